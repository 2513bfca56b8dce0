//! Which of the hero's moves a search tries in one turn.

use crate::hero::Move;
use crate::{Buttons, Level, Sim};

/// Of the jumps from a floor, the plain ones are straight up or ahead from rest, and ahead at top speed.
/// From a ladder they are to either side.
pub(super) fn is_plain(action: Move, sim: &Sim, level: &Level) -> bool {
    let (way, speed) = (action.buttons.horizontal(), sim.velocity.x);
    match () {
        _ if takes_off(action) && sim.state.is_climbing() => way != 0,
        _ if !takes_off(action) || !sim.grounded() => true,
        _ if speed == 0 => way != -i64::from(sim.facing),
        _ => speed * way >= level.physics.run.max(level.physics.walk),
    }
}

pub(super) fn takes_off(action: Move) -> bool {
    action.anew.intersects(Buttons::JUMP | Buttons::DASH)
}

/// Some of the moves from a state.
#[derive(Clone, Copy)]
pub(super) enum Share {
    All,
    Walks,
    Jumps,
    /// Those that go left (-1) or right (1), as the guide points.
    Towards(i8),
    NotTowards(i8),
}

impl Share {
    pub fn has(self, action: Move) -> bool {
        let goes = |way: i8| match action.buttons.horizontal() {
            0 => !action.buttons.difference(Buttons::JUMP).is_empty(),
            across => across == i64::from(way),
        };
        match self {
            Share::All => true,
            Share::Walks => !takes_off(action),
            Share::Jumps => takes_off(action),
            Share::Towards(way) => goes(way),
            Share::NotTowards(way) => !goes(way),
        }
    }
}
