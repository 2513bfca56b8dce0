//! A game's own cast: sprites of any size, which carry their frames, their timing and their pivot.

mod figure;
mod members;
mod replacement;
mod tags;
#[cfg(test)]
mod tests;

pub use figure::{Clip, Figure, whole_zoom};
pub use members::{CUT_CAST, Cast, is_in_cast};
pub use replacement::{check_replacement, fitting_picture};
