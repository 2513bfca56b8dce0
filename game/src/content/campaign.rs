//! A game's levels, ready to be played in order.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, anyhow};
use rungs_shared::game::{Assets, Game, World};
use rungs_shared::map::Files;

use super::loaded_level::{LoadedLevel, stem};

/// Turns a file into a level: [`LoadedLevel::load_in`], or the reader of an export's stored ones.
pub type LevelLoader = fn(&Path, Rc<dyn Files>, &Game) -> Result<LoadedLevel>;

struct Slot {
    /// From the game's folder.
    path: PathBuf,
    world: usize,
    place: usize,
    loaded: OnceCell<Result<Rc<LoadedLevel>>>,
}

/// The levels of a game in order. Each is read when it is first asked for.
pub struct Campaign {
    /// The game, with its pictures and sounds.
    pub assets: Assets,
    loader: LevelLoader,
    slots: Vec<Slot>,
}

impl Campaign {
    /// A game whose levels are Tiled maps.
    pub fn new(assets: Assets) -> Campaign {
        Campaign::read_by(assets, LoadedLevel::load_in)
    }

    pub(super) fn read_by(assets: Assets, loader: LevelLoader) -> Campaign {
        let mut slots = Vec::new();
        for (world, World { levels, .. }) in assets.game.worlds.iter().enumerate() {
            let levels = levels.iter().cloned().enumerate();
            slots.extend(levels.map(|(place, path)| Slot { path, world, place, loaded: OnceCell::new() }));
        }
        Campaign { assets, loader, slots }
    }

    /// What its game file says.
    pub fn game(&self) -> &Game {
        &self.assets.game
    }

    /// Reads a map that stands behind the menus.
    pub fn scene(&self, path: &Path) -> Result<Rc<LoadedLevel>> {
        (self.loader)(path, Rc::new(self.assets.clone()), &Game::default()).map(Rc::new)
    }

    /// How many levels it has.
    pub fn count(&self) -> usize {
        self.slots.len()
    }

    /// One level.
    pub fn level(&self, number: usize) -> Result<Rc<LoadedLevel>> {
        let (Slot { path, loaded, .. }, game) = (&self.slots[number], self.game());
        let load = || (self.loader)(&game.path_of(path), Rc::new(self.assets.layers.own.clone()), game);
        loaded.get_or_init(|| load().map(Rc::new)).as_ref().cloned().map_err(|error| anyhow!("{error:#}"))
    }

    /// The name that a level's record is stored under. With an id, it is the same in the folder and in an export.
    pub fn key(&self, number: usize) -> String {
        match (&self.game().id, &self.game().folder) {
            (Some(_), Some(_)) => slashed(&packed_path(&self.slots[number].path)),
            _ => self.key_by_place(number),
        }
    }

    /// The names that it may have had before its game had an id: by its place, or as one of a page of maps.
    pub fn earlier_keys(&self, number: usize) -> Vec<String> {
        let in_page = || format!("maps/{}.tmx", stem(&self.slots[number].path));
        [self.key_by_place(number)].into_iter().chain(self.game().folder.is_none().then(in_page)).collect()
    }

    fn key_by_place(&self, number: usize) -> String {
        slashed(&self.assets.layers.own.full_path(&self.game().path_of(&self.slots[number].path)))
    }

    /// The world that a level is in.
    pub fn world(&self, number: usize) -> &World {
        &self.game().worlds[self.slots[number].world]
    }

    /// Its place in a named world, or else the numbers that start a file name such as `2-3-deep.tmx`.
    fn world_and_place(&self, number: usize) -> Option<(usize, usize)> {
        let (slot, name) = (&self.slots[number], stem(&self.slots[number].path));
        if !self.world(number).name.is_empty() {
            return Some((slot.world + 1, slot.place + 1));
        }
        let mut numbers = name.split('-').map(|part| part.parse().ok());
        numbers.next()?.zip(numbers.next()?)
    }

    /// A level's number and title, such as `2-3  Deep`.
    pub fn name(&self, number: usize) -> String {
        let title =
            self.level(number).map_or_else(|_| stem(&self.slots[number].path), |loaded| loaded.title());
        match self.world_and_place(number) {
            Some((world, place)) => format!("{world}-{place}  {title}"),
            None => title,
        }
    }
}

/// Where an export holds the level that a game has at `path`.
pub fn packed_path(path: &Path) -> PathBuf {
    slashed(&Path::new("maps").join(path)).into()
}

/// A browser's paths have forward slashes, whatever system made the page.
pub(super) fn slashed(path: &Path) -> String {
    path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
}
