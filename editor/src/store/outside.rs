//! Changes that other programs make to a map's files. Each file is settled on its own.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use rungs_shared::map::{Files, Map, Tileset};

use super::file_state::{Checksum, UnsavedFile};
use super::map_store::MapStore;

/// What was changed from outside.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum OutsideChange {
    /// These of the map, its tilesets and its templates. Some may be gone.
    Texts(Vec<PathBuf>),
    /// Only pictures.
    Pictures,
}

/// Another program's version of one file.
pub enum Theirs {
    /// The map, whose tilesets still have any unsaved edits.
    Map {
        /// It takes the place of the open one.
        map: Map,
        /// Whether they have none.
        is_saved: bool,
    },
    /// A tileset, after the path by which the map knows its old version.
    Tileset(PathBuf, Tileset),
}

impl MapStore {
    /// Reports each change from outside once. It is cheap enough for every frame.
    pub fn outside_change(&mut self) -> Option<OutsideChange> {
        let was_touched = self.watcher.changed();
        if was_touched {
            Arc::make_mut(&mut self.state.baseline)
                .reread_pictures(&self.state.destinations, &*self.state.sources.storage);
        }
        let must_look = std::mem::take(&mut self.must_look) || was_touched;
        let texts: Vec<_> =
            if must_look { self.state.changed_outside().map(Path::to_owned).collect() } else { Vec::new() };
        if texts.is_empty() {
            was_touched.then_some(OutsideChange::Pictures)
        } else {
            Some(OutsideChange::Texts(texts))
        }
    }

    /// Whether `path` is a tileset that has no unsaved edits in `map`, so that to take theirs loses nothing.
    pub fn is_saved_tileset(&self, map: &Map, path: &Path) -> bool {
        let is_not_among = |unsaved: Vec<UnsavedFile>| unsaved.iter().all(|file| file.path != path);
        self.is_tileset(path) && self.state.unsaved_tilesets(map).is_ok_and(is_not_among)
    }

    /// Reads the map from the storage again, and forgets unsaved work. After an error all is as it was.
    pub fn reload(&mut self) -> Result<Map> {
        let path = self.path().context("the map has never been saved")?;
        (self.state, self.watcher) = self.state.sources.read_with(path, &[])?;
        self.autosaver.clear();
        Ok(self.state.baseline.map.clone())
    }

    /// Lets the next save replace what one file holds now.
    pub fn keep_mine(&mut self, path: &Path) {
        if let Ok(theirs) = Checksum::of_file(&*self.state.sources.storage, path) {
            self.state.known.insert(path.to_owned(), theirs);
        }
    }

    /// Reads the map's file or a tileset's again, and drops the edits to that file alone.
    /// After an error all is as it was.
    pub fn take_theirs(&mut self, map: &Map, path: &Path) -> Result<Theirs> {
        let Some(old_path) = self.state.tileset_at(path).map(Path::to_owned) else {
            let unsaved = self.state.unsaved_tilesets(map)?;
            (self.state, self.watcher) = self.state.sources.read_with(self.state.path(), &unsaved)?;
            let map = self.state.baseline.map.clone();
            self.autosave(&map);
            return Ok(Theirs::Map { map, is_saved: unsaved.is_empty() });
        };
        let tileset =
            Arc::make_mut(&mut self.state.baseline).reopen_tileset(&old_path, path, &self.watcher)?;
        self.state.destinations.remove(&old_path);
        self.state.known.insert(path.to_owned(), Checksum::of(&self.state.baseline.texts.read(path)?));
        Ok(Theirs::Tileset(old_path, tileset))
    }
}
