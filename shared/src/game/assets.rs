//! A game's pictures and sounds, over the built-in ones.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;

use super::model::{Game, LOGO, OWN_FONT};
use crate::map::{Files, MemoryFiles, tidy};

/// Files that a background job may hold.
pub type SharedFiles = Arc<dyn Files + Send + Sync>;

/// The files of one folder, which replace or add to others, path for path.
#[derive(Clone)]
pub struct Layered {
    /// With none, nothing is replaced.
    pub folder: Option<PathBuf>,
    /// Holds the folder.
    pub own: SharedFiles,
    /// Holds what the folder does not.
    pub under: SharedFiles,
}

impl Layered {
    /// Where the folder's own file or folder of this path is, if it has one.
    pub fn own_path(&self, path: &Path) -> Option<PathBuf> {
        Some(tidy(&self.folder.as_ref()?.join(path))).filter(|path| self.own.exists(path))
    }
}

impl Files for Layered {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.own_path(path).map_or_else(|| self.under.read(path), |path| self.own.read(&path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        // Listed even if it is not there, so that a watcher sees it made.
        let own = self.folder.as_ref().and_then(|top| self.own.list(&tidy(&top.join(folder))).ok());
        let own = own.iter().flatten().filter_map(|path| Some(folder.join(path.file_name()?)));
        Ok(own.chain(self.under.list(folder)?).collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn exists(&self, path: &Path) -> bool {
        self.own_path(path).is_some() || self.under.exists(path)
    }
}

/// A game with its files. As [`Files`] it takes a path from the game's folder, such as `assets/sprites/hero.png`
/// or any path that the game file gives, and falls back on the built-in file of that path.
#[derive(Clone)]
pub struct Assets {
    /// What its file says.
    pub game: Arc<Game>,
    /// The game's folder over the built-in files.
    pub layers: Layered,
}

impl Assets {
    /// Of a game whose folder is in `own`.
    pub fn new(game: Game, own: SharedFiles, built_in: SharedFiles) -> Assets {
        Assets { layers: Layered { folder: game.folder.clone(), own, under: built_in }, game: Arc::new(game) }
    }

    /// Of the game that a map belongs to, if any.
    pub fn of_map(map: &Path, own: SharedFiles, built_in: SharedFiles) -> Result<Assets> {
        Ok(Assets::new(Game::of_map(map, &*own)?, own, built_in))
    }

    /// Of a game whose levels and assets are all in one place.
    pub fn all_in(game: Game, files: SharedFiles) -> Assets {
        Assets::new(game, files.clone(), files)
    }

    /// Of maps that belong to no game.
    pub fn built_in(files: SharedFiles) -> Assets {
        Assets::new(Game::of_loose_maps(), Arc::new(MemoryFiles::default()), files)
    }

    /// The path by which a message names one of its files.
    pub fn shown(&self, path: &Path) -> PathBuf {
        self.layers.own_path(self.followed(path)).unwrap_or_else(|| path.to_owned())
    }

    fn followed<'a>(&'a self, path: &'a Path) -> &'a Path {
        let named = [(LOGO, &self.game.logo), (OWN_FONT, &self.game.font)];
        named
            .into_iter()
            .find_map(|(usual, own)| own.as_deref().filter(|_| path == Path::new(usual)))
            .unwrap_or(path)
    }
}

impl Files for Assets {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.layers.read(self.followed(path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.layers.list(folder)
    }

    fn exists(&self, path: &Path) -> bool {
        self.layers.exists(path)
    }
}
