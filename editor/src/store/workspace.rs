//! Opens maps, with any unsaved work that was left in them, and remembers which.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rungs_game::disk::{self, Disk};
use rungs_game::watch::Watcher;
use rungs_shared::map::{Files, Map, MemoryFiles, Overlay};
use serde::{Deserialize, Serialize};

use super::autosave::Autosaver;
use super::file_state::FileState;
use super::recovery::RecoverySlot;
use super::{Consent, MapStore, absolute, built_in, starter};
use crate::save::{Baseline, Destinations};

const RECENT: usize = 10;

/// What all open maps share.
#[derive(Clone)]
pub struct Workspace {
    pub(super) built_in: Arc<MemoryFiles>,
    state_folder: Option<PathBuf>,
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

#[derive(Serialize, Deserialize)]
struct Recent {
    version: u32,
    maps: Vec<PathBuf>,
}

impl Workspace {
    /// `bundle` has the game's assets. With no `state_folder`, no recovery file and no recent maps are kept.
    pub fn new(bundle: &dyn Files, state_folder: Option<PathBuf>) -> Result<Workspace> {
        Ok(Workspace { built_in: Arc::new(built_in::read(bundle)?), state_folder })
    }

    /// Opens a map's file, or the unsaved work on it that an earlier run left.
    pub fn open(&self, path: &Path) -> Result<Opened> {
        let path = absolute(path)?;
        let opened = self.recovered_or(&path, |files| Baseline::open(&path, files))?;
        self.remember(&path);
        Ok(opened)
    }

    /// A small untitled map with a few signs, or the unsaved work on one that an earlier run left.
    pub fn starter(&self) -> Result<Opened> {
        self.recovered_or(&built_in::untitled(), |files| untitled(starter::SIZE, true, files))
    }

    /// An untitled, playable map of this many columns and rows.
    pub fn blank(&self, size: [u32; 2]) -> Result<Opened> {
        self.afresh(&built_in::untitled(), |files| untitled(size, false, files))
    }

    /// Writes a new playable map, with the built-in tileset beside it, and returns the files that it needs.
    /// It replaces nothing.
    pub fn create(&self, path: &Path, size: Option<[u32; 2]>) -> Result<Vec<PathBuf>> {
        let name = || path.display().to_string();
        ensure!(
            path.symlink_metadata().is_err(),
            "{}: it is there already, and is never overwritten",
            name()
        );
        let Opened { mut store, map, .. } = self.blank(size.unwrap_or(starter::SIZE)).with_context(name)?;
        let state = store.moved_to(path)?;
        store.write(&map, state, Consent::None)?;
        ensure!(store.path().is_some(), "{}: another program has just made it", name());
        Ok(built_in::paths().iter().flat_map(|path| store.state.destinations.get(path)).cloned().collect())
    }

    /// The maps that were last opened or saved and are still there, the latest first.
    pub fn recent(&self) -> Vec<PathBuf> {
        let bytes = self.recent_file().and_then(|file| Disk.read(&file).ok()).unwrap_or_default();
        let maps = serde_json::from_slice(&bytes).map_or(Vec::new(), |recent: Recent| recent.maps);
        maps.into_iter().filter(|map| map.is_file()).collect()
    }

    fn recent_file(&self) -> Option<PathBuf> {
        Some(self.state_folder.as_ref()?.join("recent.json"))
    }

    /// The list is only a convenience, so a failure to write it stops nothing.
    pub(super) fn remember(&self, map: &Path) {
        let others = self.recent().into_iter().filter(|other| other != map);
        let recent =
            Recent { version: 1, maps: [map.to_owned()].into_iter().chain(others).take(RECENT).collect() };
        if let (Some(file), Ok(bytes)) = (self.recent_file(), serde_json::to_vec_pretty(&recent)) {
            _ = disk::write(&file, bytes);
        }
    }

    pub(super) fn slot(&self, map: &Path, with_work: bool) -> Result<Option<RecoverySlot>> {
        let Some(folder) = &self.state_folder else { return Ok(None) };
        RecoverySlot::take(&folder.join("recovery"), map, with_work)
    }

    /// Reads through a new watcher, so that a change right after the read is noticed too.
    pub(super) fn read(
        &self,
        open: impl FnOnce(&dyn Files) -> Result<Baseline>,
    ) -> Result<(FileState, Watcher)> {
        let watcher = Watcher::new(&Map::default());
        let baseline = open(&Overlay { top: &self.built_in, under: &watcher })?;
        watcher.follow(&baseline.map);
        Ok((FileState::new(baseline, self.built_in.clone()), watcher))
    }

    fn opened(&self, (state, watcher): (FileState, Watcher), slot: Result<Option<RecoverySlot>>) -> Opened {
        let map = state.baseline.map.clone();
        let store = MapStore {
            workspace: self.clone(),
            state,
            watcher,
            autosaver: Autosaver::new(slot),
            must_look: false,
        };
        Opened { store, map, recovered: false, notices: Vec::new() }
    }

    fn afresh(&self, path: &Path, open: impl FnOnce(&dyn Files) -> Result<Baseline>) -> Result<Opened> {
        Ok(self.opened(self.read(open)?, self.slot(path, false)))
    }

    fn recovered_or(&self, path: &Path, open: impl FnOnce(&dyn Files) -> Result<Baseline>) -> Result<Opened> {
        let Ok(Some(slot)) = self.slot(path, true) else { return self.afresh(path, open) };
        match self.recover(path, &slot) {
            Ok(Some(read)) => {
                let changed: Vec<_> =
                    read.0.changed_outside().map(|path| path.display().to_string()).collect();
                let mut notices = vec!["Your unsaved work from last time is back.".to_owned()];
                notices.extend(
                    changed
                        .iter()
                        .map(|path| format!("{path} has changed since then. Saving will ask first.")),
                );
                Ok(Opened { recovered: true, notices, ..self.opened(read, Ok(Some(slot))) })
            }
            Ok(None) => {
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
    fn recover(&self, path: &Path, slot: &RecoverySlot) -> Result<Option<(FileState, Watcher)>> {
        let recovery = slot.read()?;
        let unsaved = recovery.files();
        if unsaved.iter().all(|(path, bytes)| Disk.read(path).is_ok_and(|saved| saved == bytes)) {
            return Ok(None);
        }
        let (mut state, watcher) =
            self.read(|under| Baseline::open(path, &Overlay { top: &unsaved, under }))?;
        state.known.extend(recovery.saved());
        Ok(Some((state, watcher)))
    }
}

/// The starter is written as text and opened like any other map.
fn untitled(size: [u32; 2], with_help: bool, files: &dyn Files) -> Result<Baseline> {
    let path = built_in::untitled();
    let open = |bytes: &[u8]| {
        Baseline::open(&path, &Overlay { top: &MemoryFiles::default().with(&path, bytes), under: files })
    };
    starter::check_size(size)?;
    let mut empty = open(starter::empty_text(size, false).as_bytes())?;
    let tileset = empty.open_tileset(&built_in::paths()[0], files)?;
    let mut rendered =
        empty.render(&starter::draw(empty.map.clone(), tileset, with_help), &Destinations::new(), files)?;
    rendered.read_back?;
    open(&rendered.files.pop().context("the starter has no file")?.1)
}
