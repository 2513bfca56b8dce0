//! What a game is made of: its levels, their order, and the form in which a page holds them.

mod campaign;
mod icon;
mod inspect;
mod loaded_level;
mod pack;

pub use campaign::{Campaign, packed_path};
pub use icon::icon;
pub use inspect::{inspect, missing_music_in};
pub use loaded_level::{LoadedLevel, stem};
pub use pack::Pack;
