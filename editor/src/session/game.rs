//! The game that the open map belongs to, which is read again whenever one of its files is saved.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use rungs_game::content::inspect;
use rungs_game::platform::storage::{Storage, Watcher};
use rungs_shared::game::Assets;
use rungs_shared::map::{Inherited, Map};

use super::Bundle;

pub struct FollowedGame {
    pub assets: Assets,
    pub inherited: Inherited,
    /// What is wrong with it, until the user has been told.
    pub faults: Vec<String>,
    map: Option<PathBuf>,
    watcher: Arc<Watcher>,
}

impl FollowedGame {
    /// The game of the map at a path. With a mistake in its file, the map opens as one that has no game.
    pub fn of(map: Option<PathBuf>, storage: &Arc<dyn Storage>, bundle: &Bundle) -> FollowedGame {
        let watcher = Arc::new(Watcher::on(storage.clone(), &Map::default()));
        let (assets, inherited, faults) =
            (Assets::built_in(bundle.clone()), Inherited::default(), Vec::new());
        let mut game = FollowedGame { assets, inherited, faults, map, watcher };
        game.read();
        game
    }

    /// Reads it again if it has changed, or if the map has moved to `path`, and says whether it did.
    pub fn follow(&mut self, path: Option<PathBuf>) -> bool {
        let has_moved = std::mem::replace(&mut self.map, path) != self.map;
        (self.watcher.changed() || has_moved) && self.read()
    }

    /// Takes in a file that the editor itself has written. The pictures and sounds need no second look.
    pub fn note_written(&mut self, path: &Path) {
        self.watcher.note_written(path);
        let read = |map| Assets::of_map(map, self.watcher.clone(), self.assets.layers.under.clone());
        if let Some((map, Ok(assets))) = self.map.as_deref().map(|map| (map, read(map))) {
            (self.inherited, self.assets) = (assets.game.inherited_by(map, &*self.watcher), assets);
        }
    }

    /// After a mistake, the last good version holds.
    fn read(&mut self) -> bool {
        let Some(map) = &self.map else { return false };
        match Assets::of_map(map, self.watcher.clone(), self.assets.layers.under.clone()) {
            Ok(assets) if assets.game.folder.is_none() && self.assets.game.folder.is_none() => return false,
            Ok(assets) => {
                self.inherited = assets.game.inherited_by(map, &*self.watcher);
                self.faults = [assets.game.warnings.clone(), inspect(&assets)].concat();
                self.assets = assets;
            }
            Err(mistake) => self.faults = vec![format!("{mistake:#}")],
        }
        true
    }
}
