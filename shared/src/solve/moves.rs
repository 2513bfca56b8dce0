//! The buttons that are worth holding from a state.

use crate::collide::MAX_STRIDE;
use crate::geometry::{Fixed, Rect, TILE};
use crate::level::{Level, Roles};
use crate::sim::Footing;
use crate::tuning::Pull;
use crate::{Buttons, Sim, State};

const ONE_SHOT: Buttons = Buttons::JUMP.union(Buttons::USE).union(Buttons::TRANSFORM);
const NONE: Buttons = Buttons::empty();

/// Buttons to hold for a while.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Move {
    pub buttons: Buttons,
    /// Its one-shot button must be a new press, and not the old one held on.
    pub fresh: bool,
}

impl Move {
    /// The buttons of its first tick, which lets go of one that has to be pressed anew.
    pub fn first_buttons(self, before: Buttons) -> Buttons {
        if self.fresh { self.buttons.difference(before & ONE_SHOT) } else { self.buttons }
    }

    /// Whether it leaves the ground or a ladder by a jump.
    pub fn takes_off(self) -> bool {
        self.fresh && self.buttons.contains(Buttons::JUMP)
    }
}

/// Some of the moves from a state, by whether they go left (-1) or right (1) as the guide points.
#[derive(Clone, Copy)]
pub(super) enum Share {
    All,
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
            Share::Towards(way) => goes(way),
            Share::NotTowards(way) => !goes(way),
        }
    }
}

/// Lists the moves from `sim`, the plainest first. `fussy` adds those that seldom help, and `watched`
/// says that a mover or a spider comes near.
pub(super) fn list(sim: &Sim, level: &Level, fussy: bool, watched: bool, moves: &mut Vec<Move>) {
    moves.clear();
    let (world, body, physics) = (sim.world(level), sim.rect(level), &level.physics);
    let in_car = sim.state.is_in_car();
    let fast = if physics.run > physics.walk && !in_car { Buttons::RUN } else { NONE };
    let [ahead, back] =
        if sim.facing < 0 { [Buttons::LEFT, Buttons::RIGHT] } else { [Buttons::RIGHT, Buttons::LEFT] };
    let ways = [fast | ahead, fast | back, NONE];
    let mut add = |fresh: bool, extra: Buttons, ways: &[Buttons]| {
        moves.extend(ways.iter().map(|&way| Move { buttons: way | extra, fresh }));
    };

    if sim.state.is_climbing() {
        add(false, NONE, &[Buttons::UP, Buttons::DOWN, ways[0], ways[1], NONE]);
        if fussy {
            add(false, Buttons::UP, &ways[..2]);
            add(false, Buttons::DOWN, &ways[..2]);
        }
        add(true, Buttons::JUMP, &ways);
        add(true, Buttons::JUMP | Buttons::DOWN, &[NONE]);
    } else {
        let near_ladder = !in_car && world.ladder(body.grown(TILE, TILE)).is_some();
        if sim.grounded() {
            add(false, NONE, &ways);
            if fussy && !in_car {
                add(false, fast ^ Buttons::RUN, &[ahead, back]);
            }
            if !in_car && ((fussy && watched) || needs_to_duck(sim, level)) {
                add(false, Buttons::CROUCH, &[ahead, back, NONE]);
            }
            if near_ladder {
                add(false, NONE, &[Buttons::UP, Buttons::DOWN]);
            }
            if sim.footing == Footing::Thin {
                add(true, Buttons::JUMP | Buttons::DOWN, &[NONE]);
            }
        } else {
            let jump = sim.held & Buttons::JUMP;
            add(false, jump, &ways);
            let can_cut = sim.pull == Pull::JumpHeld && sim.velocity.y < 0;
            let may_bounce = fussy && watched && jump.is_empty() && sim.velocity.y > 0;
            if can_cut || may_bounce {
                add(false, jump ^ Buttons::JUMP, &ways);
            }
            if near_ladder {
                add(false, jump | Buttons::UP, &ways);
            }
        }
        if sim.grounded() || sim.coyote > 1 {
            add(true, Buttons::JUMP, &ways);
        }
    }
    if in_car && (fussy || sim.grounded()) {
        add(true, NONE, &[Buttons::TRANSFORM, Buttons::USE]);
    } else if sim.usable(level).is_some() {
        add(true, NONE, &[Buttons::USE]);
    }
}

/// Whether a hazard is at head height close by, or crawling gets farther than walking does.
fn needs_to_duck(sim: &Sim, level: &Level) -> bool {
    let (standing, crouched) = (sim.rect_in(State::Idle, level), sim.rect_in(State::Crouching, level));
    let world = sim.world(level);
    let mut hazard = false;
    level.grid.each_piece(Rect { bottom: crouched.top, ..standing }.grown(TILE, 0), Roles::HAZARD, |_| {
        hazard = true
    });
    let reach = |mut body: Rect, dx: Fixed| {
        (0..4).for_each(|_| body = body.moved(world.stride(body, dx, State::Idle.step_height())));
        body.left
    };
    hazard
        || !world.is_free(standing)
        || [-MAX_STRIDE, MAX_STRIDE].into_iter().any(|dx| reach(standing, dx) != reach(crouched, dx))
}
