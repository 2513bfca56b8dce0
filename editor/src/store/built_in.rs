//! The built-in tilesets and backdrops. They live in a folder that no disk has, until a save writes those that a map
//! uses beside it.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use rungs_game::audio::MUSIC;
use rungs_game::platform::storage::Storage;
use rungs_shared::map::{Files, MemoryFiles};

use super::scale::Scale;

pub const TILESETS: &str = "assets/tilesets";
pub const BACKDROPS: &str = "assets/backdrops";

pub struct BuiltIn {
    pub files: BuiltInFiles,
    /// The paths in the assets of those files, and of the music.
    listed: Vec<PathBuf>,
}

/// The files in one folder, and each again at another size in a folder under it that is named for the [`Scale`].
pub struct BuiltInFiles {
    folder: PathBuf,
    plain: MemoryFiles,
    scaled: Mutex<BTreeMap<PathBuf, Vec<u8>>>,
}

impl BuiltIn {
    /// Copies the files out of the game's assets.
    pub fn read(bundle: &dyn Files, storage: &dyn Storage) -> Result<BuiltIn> {
        let (folder, mut plain) = (storage.absolute("/rungs-built-in".as_ref())?, MemoryFiles::default());
        let list = |folder: &str| bundle.list(Path::new(folder)).unwrap_or_default();
        let mut listed = [list(TILESETS), list(BACKDROPS)].concat();
        listed.retain(|path| path.extension().is_some());
        for from in &listed {
            let bytes = bundle.read(from).with_context(|| from.display().to_string())?;
            plain.insert(folder.join(from.file_name().unwrap_or_default()), bytes);
        }
        listed.extend(list(MUSIC));
        Ok(BuiltIn { files: BuiltInFiles { folder, plain, scaled: Mutex::default() }, listed })
    }

    /// The path of a map that has never been saved.
    pub fn untitled(&self) -> PathBuf {
        self.files.folder.join("untitled")
    }

    pub fn holds(&self, path: &Path) -> bool {
        path.starts_with(&self.files.folder)
    }

    /// Each file by its path in the assets, with where it is here.
    pub fn assets(&self) -> impl Iterator<Item = (PathBuf, PathBuf)> {
        self.listed
            .iter()
            .map(|path| (path.clone(), self.files.folder.join(path.file_name().unwrap_or_default())))
    }

    /// Where one of these files is at another size.
    pub fn scaled(&self, path: &Path, scale: Scale) -> PathBuf {
        self.files.folder.join(scale.to_string()).join(path.file_name().unwrap_or_default())
    }
}

impl BuiltInFiles {
    /// The file that a scaled one is made from.
    fn original(&self, path: &Path) -> Option<(PathBuf, Scale)> {
        let folder = path.parent().filter(|folder| folder.parent() == Some(&self.folder))?;
        Some((self.folder.join(path.file_name()?), Scale::parse(folder.file_name()?.to_str()?)?))
    }
}

impl Files for BuiltInFiles {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let Some((original, scale)) = self.original(path) else { return self.plain.read(path) };
        let mut scaled = self.scaled.lock().unwrap_or_else(PoisonError::into_inner);
        if !scaled.contains_key(path) {
            let bytes = scale.file(&original, &self.plain.read(&original)?).map_err(io::Error::other)?;
            scaled.insert(path.to_owned(), bytes);
        }
        Ok(scaled[path].clone())
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.plain.list(folder)
    }

    fn exists(&self, path: &Path) -> bool {
        self.plain.exists(&self.original(path).map_or_else(|| path.to_owned(), |(original, _)| original))
    }
}
