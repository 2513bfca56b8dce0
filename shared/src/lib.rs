//! The rules of Rungs: a platformer hero with ladders, who plays any Tiled map.
//!
//! There is no window, clock, file system or random number here, and lengths are integers, so the
//! same input gives the same run on every machine.
//!
//! | to | use |
//! | --- | --- |
//! | read a Tiled map | [`map::load`], from any [`map::Files`] |
//! | read it with the tuning of its game | [`game::load_map`] |
//! | turn it into a [`Level`] | [`understand::understand`], or [`sketch::level`] from text |
//! | play a tick | [`Run::step`] with the held [`Buttons`], 60 times a second |
//! | see what happened | the returned [`Step`], and the run's [`Sim`] |
//! | snapshot the changes of state | [`story::tell`] |
//! | prove it beatable | [`solve::Check`] |
//!
//! ```
//! use rungs_shared::{Buttons, Run, State, sketch};
//!
//! let level = sketch::level(
//!     ".H.
//!      .H.
//!      .s.
//!      ###",
//! );
//! let mut run = Run::new(&level);
//! run.step(&level, Buttons::UP);
//! assert_eq!(run.sim.state, State::ClimbingUp);
//! assert!(!run.sim.state.has_gravity());
//! ```
#![warn(missing_docs)]
#![forbid(unsafe_code)]

mod appearance;
mod fingerprint;
mod input;
mod run;
mod sim;
mod step;
mod world;

pub mod game;
pub mod geometry;
pub mod hero;
pub mod level;
pub mod map;
pub mod sketch;
pub mod solve;
pub mod story;
pub mod tuning;
pub mod understand;

pub use appearance::Crumbling;
pub use fingerprint::RULES_VERSION;
pub use hero::{Cause, Events, State};
pub use input::{Author, Buttons, Replay, Script};
pub use level::Level;
pub use run::{Moment, Run};
pub use sim::Sim;
pub use step::{Step, Transition};

/// The version and a checksum of this crate's source. Two programs of one edition have the same rules, and can
/// read each other's serialised [`Level`]s.
pub const EDITION: &str = concat!(env!("CARGO_PKG_VERSION"), "+", env!("SOURCE_CHECKSUM"));
