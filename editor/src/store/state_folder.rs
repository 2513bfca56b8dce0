//! The user's state folder: the list of recent maps, the page that links lead to, and the recovery files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use rungs_game::platform::storage::Storage;
use serde::{Deserialize, Serialize};

use super::recovery::RecoverySlot;
use super::strays;

const RECENT: usize = 10;

#[derive(Serialize, Deserialize)]
struct Recent {
    version: u32,
    maps: Vec<PathBuf>,
}

#[derive(Serialize, Deserialize)]
struct Sharing {
    version: u32,
    page: String,
}

#[derive(Clone)]
pub struct StateFolder {
    storage: Arc<dyn Storage>,
    /// With none, nothing is kept.
    path: Option<PathBuf>,
}

impl StateFolder {
    pub fn open(storage: Arc<dyn Storage>, path: Option<PathBuf>) -> StateFolder {
        let folder = StateFolder { storage, path };
        folder
            .path
            .iter()
            .chain(&folder.recovery())
            .for_each(|path| strays::remove_in(&*folder.storage, path));
        folder
    }

    fn recent_file(&self) -> Option<PathBuf> {
        Some(self.path.as_ref()?.join("recent.json"))
    }

    fn recovery(&self) -> Option<PathBuf> {
        Some(self.path.as_ref()?.join("recovery"))
    }

    /// The maps that were last opened or saved and are still there, the latest first.
    pub fn recent(&self) -> Vec<PathBuf> {
        let bytes = self.recent_file().and_then(|file| self.storage.read(&file).ok()).unwrap_or_default();
        let maps = serde_json::from_slice(&bytes).map_or(Vec::new(), |recent: Recent| recent.maps);
        maps.into_iter().filter(|map| self.storage.is_file(map)).collect()
    }

    /// The list is only a convenience, so a failure to write it stops nothing.
    pub fn remember(&self, map: &Path) {
        let real = self.storage.real_path(map);
        let others = self.recent().into_iter().filter(|other| self.storage.real_path(other) != real);
        let recent =
            Recent { version: 1, maps: [map.to_owned()].into_iter().chain(others).take(RECENT).collect() };
        if let (Some(file), Ok(bytes)) = (self.recent_file(), serde_json::to_vec_pretty(&recent)) {
            _ = self.storage.write(&file, &bytes);
        }
    }

    fn sharing_file(&self) -> Option<PathBuf> {
        Some(self.path.as_ref()?.join("sharing.json"))
    }

    pub fn page(&self) -> String {
        let bytes = self.sharing_file().and_then(|file| self.storage.read(&file).ok()).unwrap_or_default();
        serde_json::from_slice(&bytes).map_or(String::new(), |sharing: Sharing| sharing.page)
    }

    pub fn remember_page(&self, page: &str) {
        let sharing = Sharing { version: 1, page: page.to_owned() };
        if let (Some(file), Ok(bytes)) = (self.sharing_file(), serde_json::to_vec_pretty(&sharing)) {
            _ = self.storage.write(&file, &bytes);
        }
    }

    /// A place for a map's unsaved work.
    pub fn empty_slot(&self, map: &Path) -> Result<Option<RecoverySlot>> {
        self.recovery().map_or(Ok(None), |folder| RecoverySlot::empty(&self.storage, &folder, map))
    }

    /// Unsaved work on a map that no other window has open.
    pub fn slot_with_work(&self, map: &Path) -> Option<RecoverySlot> {
        RecoverySlot::with_work(&self.storage, &self.recovery()?, map)
    }
}
