//! A Tiled map as plain data, whatever form its files had.

mod cells;
pub mod codec;
mod files;
pub mod limits;
mod locate;
mod model;
mod query;
mod read;
pub mod text;

pub use cells::{Area, Cells, Gid};
pub use files::{Files, MemoryFiles, Overlay, tidy};
pub use locate::Locator;
pub use model::*;
pub use query::PlacedLayer;
pub use read::{load, load_image, load_tileset};
