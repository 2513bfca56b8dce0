//! The files behind one open map.

use std::path::{Path, PathBuf};

use anyhow::Result;
use rungs_game::platform::storage::Watcher;
use rungs_shared::map::{Files, Map, MemoryFiles};

use super::autosave::Autosaver;
use super::file_state::FileState;
use super::state_folder::StateFolder;

/// The files behind one map. The map itself belongs to the editor, and stays valid across saves.
pub struct MapStore {
    pub(super) state: FileState,
    pub(super) state_folder: StateFolder,
    pub(super) autosaver: Autosaver,
    pub(super) watcher: Watcher,
    /// Whether to compare the files although the watcher, which is new, has seen nothing.
    pub(super) must_look: bool,
    pub(super) restored: Vec<PathBuf>,
}

impl MapStore {
    /// The map's file, unless it has never been saved.
    pub fn path(&self) -> Option<&Path> {
        Some(self.state.path()).filter(|path| !self.state.sources.built_in.holds(path))
    }

    /// Where the map's pictures are: the storage, and the built-in tileset.
    pub fn files(&self) -> impl Files + '_ {
        self.state.sources.files()
    }

    /// Whether a path leads to the map's own file, or to one that it is made of.
    pub fn is_part_of(&self, map: &Map, path: &Path) -> bool {
        let storage = &self.state.sources.storage;
        let real = |path: &Path| storage.absolute(path).ok().map(|path| storage.real_path(&path));
        map.files().iter().any(|file| real(self.state.destination(file)) == real(path))
    }

    /// Whether the file at `path` is one of the map's tilesets.
    pub fn is_tileset(&self, path: &Path) -> bool {
        self.state.tileset_at(path).is_some()
    }

    /// The files of `map` as a save would leave them, for a job that reads the map's whole game.
    pub fn unsaved_files(&self, map: &Map) -> Result<MemoryFiles> {
        let mut files = MemoryFiles::default();
        for path in map.files().into_iter().filter(|path| self.state.sources.built_in.holds(path)) {
            self.files().read(&path).into_iter().for_each(|bytes| files.insert(&path, bytes));
        }
        self.state.render(map)?.files.into_iter().for_each(|(path, bytes)| files.insert(path, bytes));
        Ok(files)
    }

    /// Has the unsaved work in `map` written to the recovery file, soon and in the background.
    pub fn autosave(&mut self, map: &Map) {
        self.autosaver.request(&self.state, map);
    }

    /// Starts the autosave once it is due. Says why the last one failed, once for each time that one did.
    pub fn poll_autosave(&mut self) -> Option<String> {
        self.autosaver.poll()
    }

    /// Forgets the unsaved work, as the user has chosen to.
    pub fn discard(&mut self) {
        self.autosaver.clear();
    }

    /// The files of the map's that had gone, and that a save has written again since this was last called.
    pub fn take_restored(&mut self) -> Vec<PathBuf> {
        std::mem::take(&mut self.restored)
    }
}
