//! The solver. It plays the game's own [`Sim::step`](crate::Sim::step), so a route that it finds is a proof.
//!
//! Work is counted in simulated ticks and never in time, so the answers are the same on every machine.

mod arcs;
mod check;
mod choices;
mod difficulty;
mod explorer;
mod fix;
mod flight;
mod flood;
mod footholds;
mod footings;
mod frontier;
mod guide;
mod key;
mod legs;
mod marks;
mod open_space;
mod origins;
mod passages;
mod plan;
mod polish;
mod probe;
mod problems;
mod prospects;
mod returns;
mod search;
mod sets;
mod sights;
mod skips;
mod stretches;
mod survey;
mod switches;
mod task;
mod terrain;
mod verdict;
mod watch;
mod why;

pub use arcs::{jump_arcs, trail};
pub use check::Check;
pub use difficulty::{Difficulty, Grading, Press, WIDEST_WINDOW};
pub use fix::{CellChange, Change, Filling, Fix, Mending, likeliest, runs};
pub use problems::{Problem, ProblemKind};
pub use search::Search;
pub use skips::Skip;
pub use stretches::Stretch;
pub use verdict::Verdict;
pub use why::{Why, WhyKind};
