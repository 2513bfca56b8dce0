//! A Tiled map as plain data, whatever form its files had.

mod cells;
mod model;

pub use cells::{Area, Cells, Gid};
pub use model::*;
