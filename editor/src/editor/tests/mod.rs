//! The tools and the history, with no window.

mod ladders;
mod layers;
mod materials;
mod objects;
mod painting;
mod random;
