//! What the session does when another program changes one of the map's files.

use std::path::{Path, PathBuf};

use anyhow::Result;
use rungs_game::platform::clock::Instant;
use rungs_shared::map::Map;

use super::{Session, file_name, file_names};
use crate::live::LiveCheck;
use crate::store::{OutsideChange, Theirs};

const NOT_LOADED: &str = "The file was not loaded. Your edits are still here";

impl Session {
    /// Looks for news from the storage, and says whether there was any.
    pub(super) fn poll_outside(&mut self) -> bool {
        match self.store.outside_change() {
            None => return false,
            Some(OutsideChange::Pictures) => self.stale_pictures = true,
            Some(OutsideChange::Texts(paths)) => {
                if let Err(cause) = self.follow_outside(paths) {
                    self.warn(format!("A change on disk could not be loaded: {cause:#}"));
                }
            }
        }
        true
    }

    /// Loads each changed file that has no unsaved edits, and warns of the others.
    fn follow_outside(&mut self, paths: Vec<PathBuf>) -> Result<()> {
        if self.library().is_some() {
            return self.follow_other_tab();
        }
        let (changed, gone): (Vec<_>, Vec<_>) =
            paths.into_iter().partition(|path| self.storage().exists(path));
        if !gone.is_empty() {
            self.warn(format!("No longer on disk: {}. Save to keep the map whole.", file_names(&gone)));
        }
        let is_modified = self.editor.document().is_modified();
        if !is_modified && changed.iter().any(|path| !self.store.is_tileset(path)) {
            self.reload()?;
            self.say(format!("{} changed on disk and was loaded again", self.name()));
            return Ok(());
        }
        for path in changed {
            let name = file_name(&path);
            if self.store.is_saved_tileset(self.editor.map(), &path) {
                self.load_theirs(&path)?;
                self.say(format!("{name} changed on disk and was loaded again"));
            } else if self.store.is_tileset(&path) || self.path() == Some(&path) {
                self.warn(format!("{name} has changed on disk. Saving will ask which version to keep."));
            } else {
                self.warn(format!("{name} has changed on disk. It will be loaded once the map is saved."));
            }
        }
        Ok(())
    }

    /// Shows what another tab has kept, unless this one has edits of its own, which then become a copy.
    fn follow_other_tab(&mut self) -> Result<()> {
        if self.keep_now() || self.has_failed_to_keep {
            return Ok(());
        }
        if self.path().is_some_and(|map| self.storage().is_file(map)) {
            self.reload()?;
            self.say("Another tab changed this level, and it shows here too");
        } else {
            self.warn(
                "Another tab renamed or deleted this level. An edit here will keep it under this name.",
            );
        }
        Ok(())
    }

    /// Drops the unsaved work and takes the files as they now are.
    pub(super) fn revert(&mut self) {
        self.after_saving = None;
        if let Err(cause) = self.reload() {
            self.fail(NOT_LOADED, &cause);
        }
    }

    /// Settles a conflict by dropping the edits to one file, and goes on to save the others.
    pub(super) fn take_theirs(&mut self, path: &Path) {
        match self.load_theirs(path) {
            Err(cause) => self.fail(NOT_LOADED, &cause),
            Ok(()) if self.editor.document().is_modified() => self.save(),
            Ok(()) => {
                self.store.discard();
                self.after_saving = None;
            }
        }
    }

    fn reload(&mut self) -> Result<()> {
        self.store.reload().map(|map| self.start_again(map))
    }

    fn load_theirs(&mut self, path: &Path) -> Result<()> {
        match self.store.take_theirs(self.editor.map(), path)? {
            Theirs::Tileset(old_path, tileset) => {
                self.editor.replace_tileset(&old_path, &tileset);
                self.stale_pictures = true;
            }
            Theirs::Map { map, is_saved } => {
                self.start_again(map);
                self.editor.set_saved(is_saved);
            }
        }
        Ok(())
    }

    /// Takes another version of the map, with a new history.
    fn start_again(&mut self, mut map: Map) {
        map.inherited = self.game.inherited.clone();
        let (live, usage) = LiveCheck::new(&map);
        self.live = live;
        self.editor.reload(map, usage);
        self.kept = 0;
        (self.autosaved, self.stale_pictures, self.ghost) = ((0, Instant::now()), true, None);
    }
}
