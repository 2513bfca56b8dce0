//! The values that a map may change, and the per-tick physics that follows from them.

mod knobs;
mod physics;

pub use knobs::{KNOBS, Knob, Range, Tuning};
pub use physics::Physics;
pub(crate) use physics::{APEX_SPEED, Pull, SURFACE_DEPTH, THROW_HEIGHT, air_jump_height, pulled};
