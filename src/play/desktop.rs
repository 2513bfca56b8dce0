//! What the game may do on a desktop: read and watch maps, browse folders and start the editor.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::rc::Rc;
use std::{env, thread};

use anyhow::{Context, Result};
use rungs_game::app::Host;
use rungs_game::content::{Campaign, LoadedLevel};
use rungs_game::platform::storage::Watcher;
use rungs_game::platform::storage::disk::{Disk, Staged};
use rungs_shared::game;
use rungs_shared::map::{Files, Map};

use super::followed::FollowedGame;

const MAP_EXTENSIONS: [&str; 3] = ["tmx", "tmj", "json"];

pub struct Desktop {
    /// The map that is watched.
    watched: Option<(PathBuf, Watcher)>,
    /// Holds copies of built-in files, each at its built-in path.
    copies: Option<PathBuf>,
    /// An exported game has no files to follow.
    game: Option<FollowedGame>,
}

impl Desktop {
    pub fn new(data_folder: Option<PathBuf>, game: Option<FollowedGame>) -> Desktop {
        Desktop { watched: None, game, copies: data_folder.map(|folder| folder.join("my-levels")) }
    }
}

impl Host for Desktop {
    fn load(&mut self, path: &Path) -> Result<LoadedLevel> {
        // Read through the watcher, so that a save during the load counts as a change.
        let load = |watcher: &Watcher| {
            let map = game::load_map(path, watcher)?;
            watcher.follow(&map);
            LoadedLevel::new(map, Rc::new(Disk))
        };
        if let Some((_, watcher)) = self.watched.as_ref().filter(|(watched, _)| watched == path) {
            return load(watcher);
        }
        // If another map fails to load, the one in play must stay watched.
        let watcher = Watcher::new(&Map::default());
        load(&watcher).inspect(|_| self.watched = Some((path.to_owned(), watcher)))
    }

    fn changed(&mut self) -> bool {
        self.watched.as_mut().is_some_and(|(_, watcher)| watcher.changed())
    }

    fn changed_game(&mut self) -> Option<Result<(Campaign, Vec<String>)>> {
        self.game.as_ref().filter(|game| game.has_changed()).map(FollowedGame::read)
    }

    fn browse(&self, folder: &Path) -> Result<[Vec<PathBuf>; 2]> {
        let mut paths = Disk.list(folder).with_context(|| format!("{}: cannot be read", folder.display()))?;
        let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        paths.retain(|path| !name(path).starts_with('.'));
        paths.sort_by_cached_key(|path| name(path));
        let (folders, mut maps): (_, Vec<_>) = paths.into_iter().partition(|path| path.is_dir());
        maps.retain(|path| name(path).rsplit_once('.').is_some_and(|(_, end)| MAP_EXTENSIONS.contains(&end)));
        Ok([folders, maps])
    }

    fn working_folder(&self) -> PathBuf {
        env::current_dir().unwrap_or_else(|_| env::home_dir().unwrap_or_default())
    }

    fn own_levels(&self) -> Option<PathBuf> {
        Some(self.copies.as_ref()?.join("maps")).filter(|folder| folder.is_dir())
    }

    fn own_copy(&self, loaded: &LoadedLevel) -> Result<PathBuf> {
        // The campaign's paths are those of the bundle, which has no folders above it.
        if loaded.files.full_path(&loaded.map.path).is_absolute() {
            return Ok(loaded.map.path.clone());
        }
        let copies = self.copies.as_ref().context("this user has no home folder to keep a copy in")?;
        for file in loaded.map.files().iter().filter(|file| !copies.join(file).exists()) {
            let bytes =
                loaded.files.read(file).with_context(|| format!("{}: cannot be read", file.display()))?;
            Staged::new(&copies.join(file), &bytes)?.create()?;
        }
        Ok(copies.join(&loaded.map.path))
    }

    fn edit(&mut self, map: Option<&Path>) -> Result<()> {
        let started =
            env::current_exe().and_then(|rungs| Command::new(rungs).args(["edit", "--"]).args(map).spawn());
        let mut editor = started.context("the editor cannot be started")?;
        thread::spawn(move || editor.wait());
        Ok(())
    }
}
