//! The hero's state machine: what he senses, the rules that choose his state, and how each state moves.

mod climb;
mod effects;
mod motion;
mod rules;
mod senses;
mod state;

pub(crate) use rules::first_match;
pub use rules::{Cause, RULES, Rule, Target};
pub(crate) use senses::Senses;
pub use state::{State, States};
