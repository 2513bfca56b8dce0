//! The height that the camera follows.

use crate::geometry::{Fixed, TILE, fixed, per_tick};
use crate::{Buttons, Level, Sim, State};

/// `1 - exp(-12 / 60)`: the share of the way that the eye goes in a tick.
const EASING: Fixed = fixed(0.181_269_247);
/// Raising and lowering stop here, or at the room's bounds, so that the hero stays in view.
const MOST_PEEK: Fixed = 5 * TILE;
const PEEK_SPEED: Fixed = per_tick(14.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Eye {
    pub y: Fixed,
    /// The floor that the eye stands on, which a jump leaves alone.
    floor: Fixed,
    peek: Fixed,
}

impl Eye {
    pub fn resting(sim: &Sim, level: &Level) -> Eye {
        let eye = Eye { y: 0, floor: sim.feet.y, peek: 0 };
        Eye { y: eye.target(sim, level), ..eye }
    }

    #[inline(always)]
    pub fn follow(&mut self, sim: &Sim, level: &Level) {
        if sim.state == State::Dead {
            return;
        }
        self.floor = if sim.is_footed() {
            sim.feet.y
        } else {
            // A fall takes the eye along, and so does a throw that goes higher than the usual jump.
            self.floor.min(sim.feet.y + (level.physics.jump_height + TILE / 4).min(4 * TILE)).max(sim.feet.y)
        };
        self.peek = match sim.held & (Buttons::LOWER | Buttons::RAISE) {
            Buttons::LOWER => (self.peek + PEEK_SPEED).min(MOST_PEEK),
            Buttons::RAISE => (self.peek - PEEK_SPEED).max(-MOST_PEEK),
            _ => 0,
        };
        self.y += (self.target(sim, level) - self.y) * EASING / TILE;
    }

    #[inline(always)]
    fn target(&self, sim: &Sim, level: &Level) -> Fixed {
        let body = sim.rect(level);
        let room = level.room_at(body.centre());
        (self.floor - body.height() * 7 / 8 + self.peek).min(room.bottom).max(room.top)
    }
}
