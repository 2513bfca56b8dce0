//! The per-tick physics that follows from a tuning.

use super::Tuning;
use crate::geometry::{Fixed, TICKS_PER_SECOND, TILE, fixed, per_tick};

const CAR_WIDTH: Fixed = TILE * 3 / 2;
const WHEELED_HEIGHT: Fixed = TILE * 5 / 4;
const LEGGED_HEIGHT: Fixed = TILE * 7 / 4;
const CAR_JUMP: Fixed = fixed(2.5);
pub(crate) const THROW_HEIGHT: Fixed = fixed(6.5);
const SPIDER_BOUNCE: Fixed = fixed(2.0);
/// A swimmer whose middle is this near the top of the water can jump out.
pub(crate) const SURFACE_DEPTH: Fixed = TILE / 2;
/// That jump lifts his feet this far above the water, which clears a bank a tile high.
const BREACH: Fixed = fixed(1.4);
/// A swimmer is never faster than this, so that he cannot pass the surface within a tick.
const FASTEST_SWIM: Fixed = TILE / 3;
/// Gravity is halved below this speed while jump is held, which gives time to aim a landing.
pub(crate) const APEX_SPEED: Fixed = per_tick(3.0);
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
    /// Top speed in water.
    pub swim: Fixed,
    /// The fastest fall.
    pub max_fall: Fixed,
    /// How many jumps he has in mid-air.
    pub air_jumps: u8,
    /// Whether he slides down walls and kicks off them.
    pub wall_jump: bool,
    /// Whether he has the dash.
    pub dash: bool,
    /// How much of the level is in view, from top to bottom. It changes no run.
    pub view_height: Fixed,
    /// The width and height of the box: standing, crouched, on wheels and on legs.
    pub(crate) boxes: [(Fixed, Fixed); 4],
    /// Shares of the usual grip, of which [`TILE`] is the whole.
    pub(crate) ground_grip: Fixed,
    pub(crate) air_grip: Fixed,
    pub(crate) gravity: Fixed,
    pub(crate) air_jump_launch: Fixed,
    pub(crate) kick_launch: Fixed,
    pub(crate) breach_launch: Fixed,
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
        let Tuning { width, height, walk, run, crawl, climb, jump_height, gravity, .. } = *tuning;
        let ticks = |seconds: f64| (seconds * f64::from(TICKS_PER_SECOND)).round() as u8;
        let [width, height, jump_height] =
            [width, height, jump_height].map(|size| fixed(size).max(TILE / 64));
        let [walk, run, crawl, climb] = [walk, run, crawl, climb].map(|speed| per_tick(speed).max(1));
        let gravity = per_tick(gravity / f64::from(TICKS_PER_SECOND)).max(2);
        let (width, crouch_height) =
            (width / 2 * 2, (height * 3 / 5).min((height * 7 / 16).max(TILE * 7 / 8)));
        Physics {
            width,
            height,
            crouch_height,
            boxes: [
                (width, height),
                (width, crouch_height),
                (CAR_WIDTH, WHEELED_HEIGHT),
                (CAR_WIDTH, LEGGED_HEIGHT),
            ],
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
            air_jump_launch: launch_speed(air_jump_height(jump_height), gravity, Pull::JumpHeld),
            kick_launch: launch_speed(jump_height * 4 / 5, gravity, Pull::JumpHeld),
            breach_launch: launch_speed(SURFACE_DEPTH + height / 2 + BREACH, gravity, Pull::Plain),
            coyote_ticks: ticks(tuning.coyote_time),
            buffer_ticks: ticks(tuning.jump_buffer),
            swim: (walk * 2 / 3).clamp(1, FASTEST_SWIM),
            max_fall: per_tick(tuning.max_fall).max(4),
            air_jumps: tuning.air_jumps as u8,
            wall_jump: tuning.wall_jump != 0.0,
            dash: tuning.dash != 0.0,
            view_height: fixed(tuning.view_height).max(TILE),
            ground_grip: fixed(tuning.acceleration),
            air_grip: fixed(tuning.air_control),
        }
    }
}

/// The height of a held jump in mid-air.
pub(crate) fn air_jump_height(jump_height: Fixed) -> Fixed {
    jump_height * 17 / 20
}

/// The vertical speed one tick later, before the limit on falls.
pub(crate) fn pulled(speed: Fixed, gravity: Fixed, pull: Pull) -> Fixed {
    match pull {
        Pull::JumpHeld if speed.abs() < APEX_SPEED => speed + gravity / 2,
        Pull::JumpReleased if speed < 0 => (speed + gravity * CUT_GRAVITY).min(gravity),
        _ => speed + gravity,
    }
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
