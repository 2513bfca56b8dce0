//! What an exported page holds: levels that are already loaded and understood, and the files that they need.
//!
//! Its images are all QOI, whatever their names say, as that decoder is a twentieth of the size of PNG's.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result, ensure};
use rungs_shared::EDITION;
use rungs_shared::map::{Files, MemoryFiles};

use super::LoadedLevel;

const DAMAGED: &str = "the page is damaged";

/// The edition, the levels, and each file with its path.
type Encoded<'a> = (&'a str, Vec<PathBuf>, Vec<(String, &'a [u8])>);

/// The content of an exported game.
#[derive(Default)]
pub struct Pack {
    /// The paths in `files` of the levels, in order of play.
    pub levels: Vec<PathBuf>,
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

    /// One of the levels in a pack's files.
    pub fn load_level(path: &Path, files: Rc<dyn Files>) -> Result<LoadedLevel> {
        let (map, level, tiles) = postcard::from_bytes(&files.read(path)?).context(DAMAGED)?;
        Ok(LoadedLevel::of_parts(map, level, tiles, files))
    }

    /// The whole pack as bytes.
    pub fn encode(&self) -> Result<Vec<u8>> {
        // A browser's paths have forward slashes, whatever system made the page.
        let portable = |path: &Path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        let files = self.files.iter().map(|(path, bytes)| (portable(path), bytes)).collect();
        Ok(postcard::to_allocvec::<Encoded>(&(EDITION, self.levels.clone(), files))?)
    }

    /// The pack that some bytes hold. Its files borrow them.
    pub fn decode(bytes: &'static [u8]) -> Result<Pack> {
        let (edition, levels, stored): Encoded = postcard::from_bytes(bytes).context(DAMAGED)?;
        ensure!(edition == EDITION, "the game was made by Rungs {edition}, but this runtime is {EDITION}");
        let mut files = MemoryFiles::default();
        stored.into_iter().for_each(|(path, bytes)| files.insert(path, bytes));
        Ok(Pack { levels, files })
    }
}
