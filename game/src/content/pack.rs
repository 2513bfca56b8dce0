//! What an export holds: a game and its levels, already read and understood, and the files that they need.
//!
//! Its images are all QOI, whatever their names say, as that decoder is a twentieth of the size of PNG's.

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rungs_shared::EDITION;
use rungs_shared::game::{Assets, Game};
use rungs_shared::map::{Files, MemoryFiles};

use super::LoadedLevel;
use super::campaign::{Campaign, slashed};

const DAMAGED: &str = "the game is damaged";

/// The edition, the game, and each file with its path.
type Encoded<'a> = (&'a str, Game, Vec<(String, &'a [u8])>);

/// The content of an exported game.
#[derive(Default)]
pub struct Pack {
    /// Its paths are those of `files`.
    pub game: Game,
    /// The levels, their images, and the game's own assets.
    pub files: MemoryFiles,
}

impl Pack {
    /// Adds a level to the files, under its map's `path`.
    pub fn add_level(&mut self, loaded: &LoadedLevel) -> Result<()> {
        self.files
            .insert(&loaded.map.path, postcard::to_allocvec(&(&loaded.map, &*loaded.level, &loaded.tiles))?);
        Ok(())
    }

    /// The game, ready to play.
    pub fn into_campaign(self) -> Campaign {
        Campaign::read_by(Assets::all_in(self.game, Arc::new(self.files)), Pack::load_level)
    }

    fn load_level(path: &Path, files: Rc<dyn Files>, _: &Game) -> Result<LoadedLevel> {
        let (map, level, tiles) = postcard::from_bytes(&files.read(path)?).context(DAMAGED)?;
        Ok(LoadedLevel::of_parts(map, level, tiles, files))
    }

    /// The whole pack as bytes.
    pub fn encode(&self) -> Result<Vec<u8>> {
        let files = self.files.iter().map(|(path, bytes)| (slashed(path), bytes)).collect();
        Ok(postcard::to_allocvec::<Encoded>(&(EDITION, self.game.clone(), files))?)
    }

    /// The pack that some bytes hold. Its files borrow them.
    pub fn decode(bytes: &'static [u8]) -> Result<Pack> {
        let edition: &str = postcard::from_bytes(bytes).context(DAMAGED)?;
        ensure!(edition == EDITION, "the game was made by Rungs {edition}, but this runtime is {EDITION}");
        let (_, game, stored): Encoded = postcard::from_bytes(bytes).context(DAMAGED)?;
        let mut files = MemoryFiles::default();
        stored.into_iter().for_each(|(path, bytes)| files.insert(path, bytes));
        Ok(Pack { game, files })
    }
}
