//! Which animation the hero shows, and how fast it runs.

use rungs_shared::geometry::{Rect, TILE, cell_of, per_tick, tiles};
use rungs_shared::level::Roles;
use rungs_shared::{Buttons, Cause, Level, Sim, State};

use crate::graphics::animation::Animation;

/// His hands reach the top of a ladder when his feet are this share of his height below it.
const MANTLE_REACH: f64 = 0.82;
/// Slower than this many tiles a second, a slither is not worth a pose.
const LEAST_SKID: f64 = 1.5;

/// The animation that a cause begins. It plays to its end, for as long as [`may_go_on`].
pub fn flourish(cause: Cause) -> Option<Animation> {
    match cause {
        Cause::Caught => Some(Animation::Catch),
        Cause::AirJumped => Some(Animation::Somersault),
        Cause::Kicked => Some(Animation::WallKick),
        _ => None,
    }
}

/// Whether a flourish may be shown in place of the usual animation.
pub fn may_go_on(flourish: Animation, usual: Animation) -> bool {
    use Animation::*;
    match flourish {
        Catch => matches!(usual, Climb | Scramble | Lean | Traverse),
        Somersault | WallKick => matches!(usual, Jump | Fall),
        _ => false,
    }
}

/// The animation for what he is doing now.
pub fn usual(sim: &Sim, level: &Level, before: Animation) -> Animation {
    let is_fast = sim.buttons().contains(Buttons::RUN);
    let laden = |with, without| if sim.carrying(level).is_some() { with } else { without };
    match sim.state {
        State::Idle | State::Walking | State::Running if is_skidding(sim, level) => Animation::Skid,
        State::Idle => laden(Animation::CarryStill, Animation::Idle),
        State::Walking => laden(Animation::CarryWalk, Animation::Walk),
        State::Running => laden(Animation::CarryWalk, Animation::Run),
        State::Crouching => Animation::Crouch,
        State::Crawling => Animation::Crawl,
        State::Jumping => laden(Animation::CarryJump, Animation::Jump),
        State::Falling => laden(Animation::CarryJump, Animation::Fall),
        _ if over_the_top(sim, level).is_some() => Animation::Mantle,
        State::Climbing | State::ClimbingLeft | State::ClimbingRight if is_leaning(sim, level) => {
            Animation::Lean
        }
        State::Climbing if before == Animation::Traverse => before,
        State::ClimbingUp if is_fast => Animation::Scramble,
        State::ClimbingDown if is_fast => Animation::Slide,
        State::Climbing | State::ClimbingUp | State::ClimbingDown => Animation::Climb,
        State::ClimbingLeft | State::ClimbingRight => Animation::Traverse,
        State::Swimming if sim.buttons().horizontal() == 0 => Animation::Tread,
        State::Swimming => Animation::Swim,
        State::WallSliding => Animation::WallSlide,
        State::Dashing => Animation::Dash,
        State::Driving | State::Striding => Animation::Seated,
        State::Dead => Animation::Dead,
        State::Won => Animation::Win,
    }
}

/// How many times its own rate an animation runs at.
pub fn pace(animation: Animation, sim: &Sim, level: &Level) -> f64 {
    let (physics, speed) = (&level.physics, tiles(sim.velocity.length()));
    // Pushing at a wall still shuffles the feet, but hands that do not move along a ladder are still.
    match animation {
        Animation::Walk | Animation::CarryWalk => (speed / tiles(physics.walk)).clamp(0.5, 1.3),
        Animation::Run => (speed / tiles(physics.run)).clamp(0.5, 1.3),
        Animation::Climb | Animation::Traverse if sim.state == State::Climbing => 0.0,
        Animation::Climb | Animation::Scramble | Animation::Traverse => {
            speed / tiles(physics.climb) * if sim.velocity.y > 0 { -1.0 } else { 1.0 }
        }
        Animation::Catch if sim.state != State::Climbing => 1.2,
        Animation::Tread if sim.buttons().vertical() != 0 => 2.0,
        _ => 1.0,
    }
}

/// How far he is through getting over a ladder's top, from 0 as his hands reach it to 1 as his feet do.
pub fn over_the_top(sim: &Sim, level: &Level) -> Option<f64> {
    let below = tiles(sim.feet.y - held_ladder(sim, level)?.top) / tiles(level.physics.height);
    (below < MANTLE_REACH).then(|| 1.0 - below.max(0.0) / MANTLE_REACH)
}

/// The ladder that he leans out from: he has a foot on it, and holds a direction in which it does not go on.
pub fn leant_from(sim: &Sim, level: &Level) -> Option<Rect> {
    let way = sim.buttons().horizontal();
    let ladder =
        held_ladder(sim, level).filter(|ladder| way != 0 && ladder.bottom + TILE / 2 > sim.feet.y)?;
    let beyond = if way > 0 { ladder.right + TILE / 2 } else { ladder.left - TILE / 2 };
    let next = level.grid.roles(cell_of(beyond) as i32, cell_of(sim.rect(level).centre().y) as i32);
    (sim.lean().is_some() || !next.contains(Roles::LADDER)).then_some(ladder)
}

fn held_ladder(sim: &Sim, level: &Level) -> Option<Rect> {
    sim.state.is_climbing().then(|| sim.ladder_in(level, sim.rect(level).grown(0, 1))).flatten()
}

fn is_leaning(sim: &Sim, level: &Level) -> bool {
    leant_from(sim, level).is_some()
}

/// Whether a floor with little grip carries him on, though he has let go or holds the other way.
fn is_skidding(sim: &Sim, level: &Level) -> bool {
    let is_unwilling = sim.buttons().horizontal() != sim.velocity.x.signum();
    is_unwilling && sim.velocity.x.abs() > per_tick(LEAST_SKID) && sim.underfoot(level).grip() < 1.0
}
