//! The rules of Rungs.

mod collide;
mod fingerprint;
mod input;
mod run;
mod sim;

pub mod geometry;
pub mod hero;
pub mod level;
pub mod map;
pub mod sketch;
pub mod solve;
pub mod story;
pub mod tuning;
pub mod understand;

pub use hero::{Cause, State};
pub use input::{Buttons, Replay, Script};
pub use level::Level;
pub use run::{Moment, Run};
pub use sim::{Events, Sim, Step, Transition};
