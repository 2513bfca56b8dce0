//! A game: a folder with a `rungs.toml`, which gives its maps their order, their tuning and their assets.
//!
//! | to | use |
//! | --- | --- |
//! | read a map as its game would have it | [`load_map`] |
//! | read a whole game | [`Game::open`], then [`Game::load_map`] for each of [`Game::levels`] |
//! | read its pictures and sounds | [`Assets`] |
//!
//! `read` has one row for each key of the file, and `entry` turns a wrong value into a message with its line.

mod assets;
mod cast;
mod entry;
mod hud;
mod levels;
mod model;
mod names;
mod read;
#[cfg(test)]
mod tests;
mod tuning;

pub use assets::{Assets, Layered, SharedFiles};
pub use cast::CastMember;
pub use hud::HudParts;
pub use levels::{is_map, maps_under};
pub use model::{GAME_FILE, Game, LOGO, OWN_FONT, SCENES, World};
pub use read::load_map;
