//! The game in the window, read through a watcher so that it can be read again at each save.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use rungs_game::content::{Campaign, inspect};
use rungs_game::platform::storage::Watcher;
use rungs_shared::game::{Assets, Game};
use rungs_shared::map::Map;

use crate::bundle;
use crate::target::Target;

pub struct FollowedGame {
    /// With none, the campaign.
    target: Option<Target>,
    data_folder: Option<PathBuf>,
    watcher: Arc<Watcher>,
}

impl FollowedGame {
    pub fn new(target: Option<Target>, data_folder: Option<PathBuf>) -> FollowedGame {
        FollowedGame { target, data_folder, watcher: Arc::new(Watcher::new(&Map::default())) }
    }

    /// The game, and the faults in its own pictures and sounds.
    pub fn read(&self) -> Result<(Campaign, Vec<String>)> {
        let (files, built_in) =
            (&*self.watcher, bundle::over(self.data_folder.clone(), self.watcher.clone()));
        let game = match &self.target {
            Some(Target::Game(folder)) => Some(Game::open(folder, files)?),
            // A lone map's record goes by its path, and it plays even if another level of its game is missing.
            Some(Target::Map(map)) => {
                let game = Game::of_map(map, files)?;
                let whole = game.folder.clone().map(|folder| Game::open(&folder, files).unwrap_or(game));
                whole.map(|game| Game { id: None, ..game })
            }
            None => None,
        };
        let Some(game) = game else { return Ok((Campaign::new(bundle::campaign(built_in)?), Vec::new())) };
        let assets = Assets::new(game, self.watcher.clone(), built_in);
        let faults = inspect(&assets);
        Ok((Campaign::new(assets), faults))
    }

    pub fn has_changed(&self) -> bool {
        self.watcher.changed()
    }
}
