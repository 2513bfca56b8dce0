//! The tools and the history, with no window.

mod building;
mod decorating;
mod ladders;
mod layers;
mod materials;
mod objects;
mod painting;
mod random;
mod themes;
