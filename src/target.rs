//! What a command is pointed at: a map, or a game by its folder or its file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::game::{Assets, GAME_FILE, Game};

use crate::bundle;

pub enum Target {
    Map(PathBuf),
    /// The folder that holds the game's file.
    Game(PathBuf),
}

impl Target {
    /// Any folder inside a game stands for that game.
    pub fn of(path: &Path) -> Result<Target> {
        let folder = match path.parent() {
            Some(folder) if path.ends_with(GAME_FILE) && path.is_file() => folder,
            _ if path.is_dir() => path,
            _ => return Ok(Target::Map(path.to_owned())),
        };
        Game::folder_around(folder, &Disk).map(Target::Game).with_context(|| {
            let name = path.display();
            format!("{name}: this is a folder with no {GAME_FILE}. Name a map, or make it a game with `rungs init`")
        })
    }

    /// The map's game, or the whole game.
    pub fn assets(&self) -> Result<Assets> {
        let game = match self {
            Target::Map(map) => Game::of_map(map, &Disk)?,
            Target::Game(folder) => Game::open(folder, &Disk)?,
        };
        Ok(Assets::new(game, Arc::new(Disk), bundle::open()))
    }

    /// The map, or the game's levels in order.
    pub fn maps(&self, game: &Game) -> Vec<PathBuf> {
        match self {
            Target::Map(map) => vec![map.clone()],
            Target::Game(_) => game.levels(),
        }
    }

    /// The map, or the game's first level.
    pub fn first_map(&self) -> Result<PathBuf> {
        match self {
            Target::Map(map) => Ok(map.clone()),
            Target::Game(folder) => Ok(Game::open(folder, &Disk)?.levels().swap_remove(0)),
        }
    }
}
