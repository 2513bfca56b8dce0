//! The tools and the history, with no window.

mod ladders;
mod layers;
mod objects;
mod painting;
mod random;
