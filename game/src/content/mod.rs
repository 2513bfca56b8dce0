//! What a game is made of: its levels, their order, and the form in which a page holds them.

mod campaign;
mod loaded_level;
mod pack;

pub use campaign::{Campaign, LevelLoader};
pub use loaded_level::LoadedLevel;
pub use pack::Pack;
