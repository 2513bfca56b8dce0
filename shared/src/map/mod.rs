//! A Tiled map as plain data, whatever form its files had.

mod cells;
pub mod codec;
mod files;
pub mod limits;
mod locate;
mod model;
mod project;
mod query;
mod read;
mod selector;
pub mod text;

pub use cells::{Area, Cells, Gid};
pub use files::{Files, MemoryFiles, Overlay, tidy, view};
pub use locate::Locator;
pub use model::*;
pub use project::{CustomClass, CustomEnum, Project};
pub use query::PlacedLayer;
pub use read::{load, load_image, load_tileset};
pub use selector::{NameLine, Selector};
