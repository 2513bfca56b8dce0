//! Which of a game's own pictures a level's things ask for. The rules never read it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What a thing is shown as, in place of its class's picture.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Costume {
    /// The member of the cast that has this name.
    Named(String),
    /// The tile that it was drawn with.
    Tile,
}

/// The pictures that a level asks for, and the size of their pixels.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Casting {
    /// The map's pixels across and down a tile.
    pub tile: [u32; 2],
    /// By the number of the thing.
    pub costumes: BTreeMap<u32, Costume>,
}

impl Default for Casting {
    fn default() -> Casting {
        Casting { tile: [16; 2], costumes: BTreeMap::new() }
    }
}
