//! A Tiled map as plain data, whatever form its files had.

mod cells;
mod files;
pub mod limits;
mod model;
mod query;

pub use cells::{Area, Cells, Gid};
pub use files::{Files, MemoryFiles, Overlay, locate, tidy};
pub use model::*;
pub use query::PlacedLayer;
