//! Keeps a code's level as files, so that its record and its remix are kept too.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rungs_game::platform::storage::{Storage, UserFolder};

use super::SharedLevel;

impl SharedLevel {
    /// Writes it in the library, or in the user's data folder, and gives the map's path. Nothing is replaced.
    pub fn keep_in(&self, storage: &dyn Storage) -> Result<PathBuf> {
        let data = || storage.user_folder(UserFolder::Data).ok().map(|folder| folder.join("shared"));
        let shelf =
            storage.library().or_else(data).context("this user has no home folder to keep the level in")?;
        let name = self.path.file_stem().unwrap_or_default().to_string_lossy();
        // A folder with a remix or another level in it is passed over.
        let fits = |folder: &PathBuf| {
            let is_same =
                |(path, bytes): (&Path, &[u8])| storage.read(&folder.join(path)).is_ok_and(|it| it == bytes);
            !storage.is_taken(folder) || self.files.iter().all(is_same)
        };
        let folder =
            (1..).map(|number| shelf.join(format!("{name}-{number}"))).find(fits).unwrap_or_default();
        self.write_in(storage, &folder)
    }

    /// Writes those of its files that a folder lacks, and gives the map's path.
    pub fn write_in(&self, storage: &dyn Storage, folder: &Path) -> Result<PathBuf> {
        // The map goes last, so that it is never there without its art.
        let (map, art): (Vec<_>, Vec<_>) = self.files.iter().partition(|(path, _)| *path == self.path);
        for (path, bytes) in
            art.into_iter().chain(map).filter(|(path, _)| !storage.exists(&folder.join(path)))
        {
            storage.stage(&folder.join(path), bytes)?.create()?;
        }
        Ok(folder.join(&self.path))
    }
}
