//! The built-in tileset. It lives in a folder that no disk has, until a save writes it beside the map.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rungs_game::platform::storage::Storage;
use rungs_shared::map::{Files, Map, MemoryFiles};

/// The tileset and its picture.
const NAMES: [&str; 2] = ["orchard.tsx", "orchard.png"];

pub struct BuiltIn {
    folder: PathBuf,
    pub files: MemoryFiles,
}

impl BuiltIn {
    /// Copies the two files out of the game's assets.
    pub fn read(bundle: &dyn Files, storage: &dyn Storage) -> Result<BuiltIn> {
        let (folder, mut files) = (storage.absolute("/rungs-built-in".as_ref())?, MemoryFiles::default());
        for name in NAMES {
            let from = Path::new("assets/tilesets").join(name);
            files.insert(folder.join(name), bundle.read(&from).with_context(|| from.display().to_string())?);
        }
        Ok(BuiltIn { folder, files })
    }

    /// The path of a map that has never been saved.
    pub fn untitled(&self) -> PathBuf {
        self.folder.join("untitled")
    }

    pub fn holds(&self, path: &Path) -> bool {
        path.starts_with(&self.folder)
    }

    /// The tileset and its picture.
    pub fn paths(&self) -> [PathBuf; 2] {
        NAMES.map(|name| self.folder.join(name))
    }

    pub fn is_in(&self, map: &Map) -> bool {
        map.tilesets.iter().filter_map(|tileset| tileset.path.as_deref()).any(|path| self.holds(path))
    }
}
