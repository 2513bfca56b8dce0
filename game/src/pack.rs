//! What an exported page holds: levels that are already loaded, and the files that they need.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rungs_shared::map::{Files, Map, MemoryFiles};

/// A page carries the runtime that reads it, so this only has to catch a runtime of another release.
const VERSION: &str = env!("CARGO_PKG_VERSION");

/// The version, the levels, and each file with its path.
type Stored<'a> = (&'a str, Vec<PathBuf>, Vec<(String, &'a [u8])>);

/// The content of an exported game.
#[derive(Default)]
pub struct Pack {
    /// The paths in `files` of the levels, in order of play.
    pub levels: Vec<PathBuf>,
    /// The levels, their images, and the game's own assets.
    pub files: MemoryFiles,
}

impl Pack {
    /// Adds a map to the files, under its own `path`.
    pub fn add_map(&mut self, map: &Map) -> Result<()> {
        self.files.insert(&map.path, postcard::to_allocvec(map)?);
        Ok(())
    }

    /// One of the maps in a pack's files.
    pub fn load_map(path: &Path, files: &dyn Files) -> Result<Map> {
        postcard::from_bytes(&files.read(path)?).with_context(|| format!("{} is damaged", path.display()))
    }

    /// The whole pack as bytes.
    pub fn encode(&self) -> Result<Vec<u8>> {
        // A browser's paths have forward slashes, whatever system made the page.
        let portable = |path: &Path| path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
        let files = self.files.iter().map(|(path, bytes)| (portable(path), bytes)).collect();
        Ok(postcard::to_allocvec::<Stored>(&(VERSION, self.levels.clone(), files))?)
    }

    /// The pack that some bytes hold. Its files borrow them.
    pub fn decode(bytes: &'static [u8]) -> Result<Pack> {
        let (version, levels, stored): Stored = postcard::from_bytes(bytes).context("the game is damaged")?;
        ensure!(version == VERSION, "the game was made by Rungs {version}, but this runtime is {VERSION}");
        let mut files = MemoryFiles::default();
        stored.into_iter().for_each(|(path, bytes)| files.insert(path, bytes));
        Ok(Pack { levels, files })
    }
}
