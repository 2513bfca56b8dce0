//! The solver. It plays the game's own [`Sim::step`](crate::Sim::step), so a route that it finds is a proof.
//!
//! Work is counted in simulated ticks and never in time, so the answers are the same on every machine.

mod arcs;
mod check;
mod difficulty;
mod explorer;
mod footings;
mod guide;
mod key;
mod open_space;
mod passages;
mod polish;
mod problems;
mod search;
mod survey;
mod terrain;
mod verdict;

pub use arcs::{jump_arcs, trail};
pub use check::Check;
pub use difficulty::{Difficulty, Grading, Press, WIDEST_WINDOW};
pub use problems::{Problem, ProblemKind};
pub use search::Search;
pub use verdict::Verdict;
