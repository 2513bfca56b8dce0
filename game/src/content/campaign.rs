//! The list of levels that makes a game.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, anyhow};
use rungs_shared::map::Files;

use super::loaded_level::{LoadedLevel, stem};

/// Turns a file into a level: [`LoadedLevel::load`], or the reader of an exported page's stored ones.
pub type LevelLoader = fn(&Path, Rc<dyn Files>) -> Result<LoadedLevel>;

/// The levels of a game in order. Each is read when it is first asked for.
pub struct Campaign {
    /// Holds the maps and `assets/`.
    pub files: Rc<dyn Files>,
    loader: LevelLoader,
    levels: Vec<(PathBuf, OnceCell<Result<Rc<LoadedLevel>>>)>,
}

impl Campaign {
    /// A game of any maps.
    pub fn new(files: Rc<dyn Files>, maps: Vec<PathBuf>, loader: LevelLoader) -> Campaign {
        Campaign { files, loader, levels: maps.into_iter().map(|path| (path, OnceCell::new())).collect() }
    }

    /// The game of the maps directly in `maps/`, in order of name.
    pub fn built_in(files: Rc<dyn Files>) -> Campaign {
        let mut maps = files.list(Path::new("maps")).unwrap_or_default();
        maps.retain(|path| path.extension().is_some_and(|extension| extension == "tmx"));
        Campaign::new(files, maps, LoadedLevel::load)
    }

    /// Reads any map among its files.
    pub fn load(&self, path: &Path) -> Result<Rc<LoadedLevel>> {
        (self.loader)(path, Rc::clone(&self.files)).map(Rc::new)
    }

    /// How many levels it has.
    pub fn count(&self) -> usize {
        self.levels.len()
    }

    /// One level.
    pub fn level(&self, number: usize) -> Result<Rc<LoadedLevel>> {
        let (path, loaded) = &self.levels[number];
        let loaded = loaded.get_or_init(|| self.load(path));
        loaded.as_ref().cloned().map_err(|error| anyhow!("{error:#}"))
    }

    /// The name that a level's record is stored under.
    pub fn key(&self, number: usize) -> String {
        self.levels[number].0.to_string_lossy().replace('\\', "/")
    }

    /// A level's world and its place there, if its file is named like `2-3-deep.tmx`.
    pub fn world_and_place(&self, number: usize) -> Option<(u32, u32)> {
        let name = stem(&self.levels[number].0);
        let mut numbers = name.split('-').map(|part| part.parse().ok());
        numbers.next()?.zip(numbers.next()?)
    }

    /// A level's number and title, such as `2-3  Deep`.
    pub fn name(&self, number: usize) -> String {
        let title = self.level(number).map_or_else(|_| stem(&self.levels[number].0), |loaded| loaded.title());
        match self.world_and_place(number) {
            Some((world, place)) => format!("{world}-{place}  {title}"),
            None => title,
        }
    }
}
