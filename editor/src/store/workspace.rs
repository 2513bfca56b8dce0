//! Opens maps, with any unsaved work that was left in them, and remembers which.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rungs_game::platform::storage::{Storage, Watcher};
use rungs_shared::map::{Files, Map};

use super::autosave::Autosaver;
use super::built_in::BuiltIn;
use super::file_state::{Checksum, FileState, Sources, UnsavedFile};
use super::map_store::MapStore;
use super::new_map::{self, NewMap};
use super::recovery::{Recovery, RecoverySlot};
use super::saving::Saved;
use super::state_folder::StateFolder;
use super::strays;
use super::themes::{self, Theme};
use crate::save::Baseline;

/// What all open maps share: the storage, the built-in tileset, the recent maps and the recovery files.
#[derive(Clone)]
pub struct Workspace {
    sources: Sources,
    state_folder: StateFolder,
}

/// A map that is ready to edit.
pub struct Opened {
    /// Its files.
    pub store: MapStore,
    /// The map, with any recovered work in it.
    pub map: Map,
    /// Whether it holds unsaved work from an earlier run.
    pub recovered: bool,
    /// What the user should be told.
    pub notices: Vec<String>,
}

impl Workspace {
    /// `bundle` has the game's assets. With no `state_folder`, no recovery file and no recent maps are kept.
    pub fn new(
        bundle: &dyn Files,
        storage: Arc<dyn Storage>,
        state_folder: Option<PathBuf>,
    ) -> Result<Workspace> {
        let built_in = Arc::new(BuiltIn::read(bundle, &*storage)?);
        let state_folder = StateFolder::open(storage.clone(), state_folder);
        Ok(Workspace { sources: Sources { storage, built_in }, state_folder })
    }

    /// Where the maps are.
    pub fn storage(&self) -> &Arc<dyn Storage> {
        &self.sources.storage
    }

    /// Opens a map's file, or the unsaved work on it that an earlier run left.
    pub fn open(&self, path: &Path) -> Result<Opened> {
        let path = self.storage().absolute(path)?;
        let opened = self.recovered_or(&path, |files| Baseline::open(&path, files))?;
        self.state_folder.remember(&path);
        strays::remove_beside(&**self.storage(), opened.store.state.stored_texts());
        Ok(opened)
    }

    /// A small untitled map with a few signs, or the unsaved work on one that an earlier run left.
    pub fn starter(&self) -> Result<Opened> {
        self.recovered_or(&self.sources.built_in.untitled(), |files| {
            NewMap::default().open(&self.sources, true, files)
        })
    }

    /// An untitled map, which is playable if it has a theme.
    pub fn blank(&self, new: impl Into<NewMap>) -> Result<Opened> {
        self.afresh(&self.sources.built_in.untitled(), |files| new.into().open(&self.sources, false, files))
    }

    /// Writes a new map, and returns the built-in files that are beside it for it. It replaces nothing.
    pub fn create(&self, path: &Path, new: NewMap) -> Result<Vec<PathBuf>> {
        let name = || path.display().to_string();
        ensure!(!self.storage().is_taken(path), "{}: it is there already, and is never overwritten", name());
        let Opened { mut store, map, .. } = self.blank(new).with_context(name)?;
        ensure!(store.save_new(&map, path)? == Saved::Done, "{}: another program has just made it", name());
        let built_in = map.files().into_iter().skip(1).filter(|path| self.sources.built_in.holds(path));
        Ok(built_in.map(|path| store.state.destination(&path).to_owned()).collect())
    }

    /// The built-in themes, and those in the `assets` of some folders. A tileset that cannot be read is an error.
    pub fn themes(&self, folders: &[PathBuf]) -> Vec<Result<Theme>> {
        themes::all(&self.sources, folders)
    }

    /// The one of those with a name.
    pub fn theme(&self, folders: &[PathBuf], name: &str) -> Result<Theme> {
        themes::named(&self.sources, folders, Some(name))
    }

    /// A small level in a theme.
    pub fn picture_of(&self, theme: &Theme) -> Result<egui::ColorImage> {
        new_map::picture(&self.sources, theme)
    }

    /// The maps that were last opened or saved and are still there, the latest first.
    pub fn recent(&self) -> Vec<PathBuf> {
        self.state_folder.recent()
    }

    /// The page that the last link led to, or nothing.
    pub fn page(&self) -> String {
        self.state_folder.page()
    }

    /// Has the next link lead to a page.
    pub fn remember_page(&self, page: &str) {
        self.state_folder.remember_page(page);
    }

    fn opened(&self, (state, watcher): (FileState, Watcher), slot: Result<Option<RecoverySlot>>) -> Opened {
        let (map, state_folder, autosaver) =
            (state.baseline.map.clone(), self.state_folder.clone(), Autosaver::new(slot));
        let store =
            MapStore { state, state_folder, autosaver, watcher, must_look: false, restored: Vec::new() };
        Opened { store, map, recovered: false, notices: Vec::new() }
    }

    fn afresh(&self, path: &Path, open: impl FnOnce(&dyn Files) -> Result<Baseline>) -> Result<Opened> {
        Ok(self.opened(self.sources.read(open)?, self.state_folder.empty_slot(path)))
    }

    fn recovered_or(&self, path: &Path, open: impl FnOnce(&dyn Files) -> Result<Baseline>) -> Result<Opened> {
        let Some(slot) = self.state_folder.slot_with_work(path) else { return self.afresh(path, open) };
        match slot.read().and_then(|recovery| Ok((self.recover(path, &recovery)?, recovery.map))) {
            Ok((Some(read), old_path)) => {
                let mut notices = vec![match old_path == path {
                    true => "Your unsaved work from last time is back.".to_owned(),
                    false => format!("Your unsaved work from {} is back.", old_path.display()),
                }];
                let changed = |path: &Path| {
                    format!("{} has changed since then. Saving will ask first.", path.display())
                };
                notices.extend(read.0.changed_outside().map(changed));
                Ok(Opened { recovered: true, notices, ..self.opened(read, Ok(Some(slot))) })
            }
            Ok((None, _)) => {
                slot.clear()?;
                drop(slot);
                self.recovered_or(path, open)
            }
            Err(why) => {
                // If the map does not open either, the cause may be in both, so the work waits for the next try.
                let opened = self.afresh(path, open)?;
                let aside = slot.set_aside();
                let notice =
                    format!("Unsaved work could not be opened, and is kept in {}: {why:#}", aside.display());
                Ok(Opened { notices: vec![notice], ..opened })
            }
        }
    }

    /// `None` if the work was saved after all.
    fn recover(&self, path: &Path, recovery: &Recovery) -> Result<Option<(FileState, Watcher)>> {
        let is_saved = |file: &UnsavedFile| {
            let is_unedited = file.saved == Some(Checksum::of(&file.bytes));
            is_unedited && self.storage().is_file(&file.path) || self.sources.holds(&file.path, &file.bytes)
        };
        let mut unsaved = recovery.files_around(path);
        unsaved.retain(|file| !is_saved(file));
        if unsaved.is_empty() {
            return Ok(None);
        }
        // A tileset that the map names by its full path is where it was.
        if recovery.map != path {
            unsaved.extend(recovery.files_around(&recovery.map).into_iter().filter(|file| !is_saved(file)));
        }
        self.sources.read_with(path, &unsaved).map(Some)
    }
}
