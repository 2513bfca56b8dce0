//! The per-tick physics that follows from a tuning.

use super::Tuning;
use crate::geometry::{Fixed, TICKS_PER_SECOND, TILE, fixed, per_tick};

const CAR_JUMP: Fixed = fixed(2.5);
pub(crate) const THROW_HEIGHT: Fixed = fixed(6.5);
const SPIDER_BOUNCE: Fixed = fixed(2.0);
const MAX_FALL: Fixed = per_tick(22.0);
/// Gravity is halved below this speed while jump is held, which gives time to aim a landing.
const APEX_SPEED: Fixed = per_tick(3.0);
/// Gravity is this many times stronger on the way up once jump is let go.
const CUT_GRAVITY: Fixed = 4;

/// How gravity treats a body in the air.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum Pull {
    #[default]
    Plain,
    JumpHeld,
    JumpReleased,
}

/// A [`Tuning`] in fixed point and ticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Physics {
    /// The hero's width.
    pub width: Fixed,
    /// His standing height.
    pub height: Fixed,
    /// His crouched height.
    pub crouch_height: Fixed,
    /// Top speed when walking.
    pub walk: Fixed,
    /// Top speed when running.
    pub run: Fixed,
    /// Top speed when crawling.
    pub crawl: Fixed,
    /// Speed on a ladder.
    pub climb: Fixed,
    /// Top speed of the car on wheels.
    pub drive: Fixed,
    /// Top speed of the car on legs.
    pub stride: Fixed,
    /// The height of a held jump.
    pub jump_height: Fixed,
    pub(crate) gravity: Fixed,
    pub(crate) jump_launch: Fixed,
    pub(crate) car_launch: Fixed,
    pub(crate) throw_launch: Fixed,
    pub(crate) bounce_launch: Fixed,
    /// A jump still works for this many ticks after the ground or a ladder is left.
    pub(crate) coyote_ticks: u8,
    /// A press of jump is remembered for this many ticks.
    pub(crate) buffer_ticks: u8,
}

impl Physics {
    /// Works out the physics of a tuning.
    pub fn new(tuning: &Tuning) -> Physics {
        let Tuning { width, height, walk, run, crawl, climb, jump_height, gravity } = *tuning;
        let [width, height, jump_height] =
            [width, height, jump_height].map(|size| fixed(size).max(TILE / 64));
        let [walk, run, crawl, climb] = [walk, run, crawl, climb].map(|speed| per_tick(speed).max(1));
        let gravity = per_tick(gravity / f64::from(TICKS_PER_SECOND)).max(2);
        Physics {
            width: width / 2 * 2,
            height,
            crouch_height: (height * 3 / 5).min((height * 7 / 16).max(TILE * 7 / 8)),
            walk,
            run,
            crawl,
            climb,
            drive: run.max(walk) * 4 / 3,
            stride: walk * 9 / 8,
            jump_height,
            gravity,
            jump_launch: launch_speed(jump_height, gravity, Pull::JumpHeld),
            car_launch: launch_speed(CAR_JUMP, gravity, Pull::JumpHeld),
            throw_launch: launch_speed(THROW_HEIGHT, gravity, Pull::Plain),
            bounce_launch: launch_speed(SPIDER_BOUNCE, gravity, Pull::Plain),
            coyote_ticks: 6,
            buffer_ticks: 6,
        }
    }
}

/// The vertical speed one tick later.
pub(crate) fn pulled(speed: Fixed, gravity: Fixed, pull: Pull) -> Fixed {
    let faster = match pull {
        Pull::JumpHeld if speed.abs() < APEX_SPEED => speed + gravity / 2,
        Pull::JumpReleased if speed < 0 => (speed + gravity * CUT_GRAVITY).min(gravity),
        _ => speed + gravity,
    };
    faster.min(MAX_FALL)
}

/// The least speed that rises `height` under the stepped integration, which `sqrt(2gh)` would miss.
fn launch_speed(height: Fixed, gravity: Fixed, pull: Pull) -> Fixed {
    let rise = |launch: Fixed| -> Fixed {
        let speeds = std::iter::successors(Some(-launch), |&speed| Some(pulled(speed, gravity, pull)));
        -speeds.take_while(|&speed| speed < 0).sum::<Fixed>()
    };
    let (mut low, mut high) = (0, (2 * gravity * height).isqrt() + gravity);
    while low + 1 < high {
        let middle = (low + high) / 2;
        if rise(middle) < height { low = middle } else { high = middle }
    }
    high
}
