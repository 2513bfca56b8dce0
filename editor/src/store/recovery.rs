//! The recovery file: the text of each file that a save would change, kept in the user's state folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use rungs_game::platform::storage::{Lock, Storage};
use rungs_shared::map::{Map, text};
use serde::{Deserialize, Serialize};

use super::file_state::{Checksum, FileState, UnsavedFile};
use crate::save::carried_along;

const VERSION: u32 = 1;
/// How many windows on one map, and unsaved versions of it, are told apart.
const SLOTS: u32 = 100;
/// In the name of a file that could not be used, before its number.
const SET_ASIDE: &str = "kept-";

#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Recovery {
    version: u32,
    /// The path that the map was opened by. Its text is the last of `files`.
    pub map: PathBuf,
    files: Vec<RecoveredText>,
}

#[derive(Serialize, Deserialize)]
struct RecoveredText {
    path: PathBuf,
    /// What the storage held when the work was done.
    saved: Option<Checksum>,
    /// The byte order mark.
    mark: Vec<u8>,
    text: String,
}

/// Why some work is taken to be a map's, the surest reason first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Claim {
    /// It was done on that very file, perhaps by way of a link.
    SameFile,
    /// It was done on a file that is gone, and that had this one's name and content.
    FolderRenamed,
}

impl Recovery {
    fn read(storage: &dyn Storage, path: &Path) -> Result<Recovery> {
        let bytes = storage.read(path)?;
        let Versioned { version } = serde_json::from_slice(&bytes)?;
        ensure!(version <= VERSION, "it is from a newer Rungs (version {version} of the format)");
        Ok(serde_json::from_slice(&bytes)?)
    }

    fn claim_to(&self, storage: &dyn Storage, map: &Path) -> Option<Claim> {
        if storage.real_path(&self.map) == storage.real_path(map) {
            return Some(Claim::SameFile);
        }
        let saved = self.files.last()?.saved?;
        let is_renamed = self.map.file_name() == map.file_name()
            && !storage.exists(&self.map)
            && Checksum::of_file(storage, map).is_ok_and(|sum| sum == saved);
        is_renamed.then_some(Claim::FolderRenamed)
    }

    /// Its files, each where it lies from `map`, which is the path that the map is opened by this time.
    pub fn files_around(&self, map: &Path) -> Vec<UnsavedFile> {
        let placed = |file: &RecoveredText| UnsavedFile {
            path: if file.path == self.map {
                map.to_owned()
            } else {
                carried_along(&file.path, &self.map, map)
            },
            bytes: text::encode(&file.mark, &file.text),
            saved: file.saved,
        };
        self.files.iter().map(placed).collect()
    }
}

/// A recovery file that is ready to write. Making one is the slow part.
pub struct Draft {
    json: Vec<u8>,
    read_back: Result<()>,
}

impl Draft {
    /// What is unsaved in `map`, if anything is.
    pub fn of(state: &FileState, map: &Map) -> Result<Option<Draft>> {
        let rendered = state.render(map)?;
        let (mut unsaved, read_back) = (rendered.files, rendered.read_back.map(drop));
        if unsaved.iter().all(|(path, bytes)| state.is_known(path, bytes)) {
            return Ok(None);
        }
        unsaved.retain(|(path, bytes)| path == state.path() || !state.is_known(path, bytes));
        let as_text = |file| {
            let UnsavedFile { path, bytes, saved } = state.unsaved(file);
            Ok(RecoveredText {
                path,
                saved,
                mark: text::mark(&bytes).to_vec(),
                text: text::decode(&bytes)?.into_owned(),
            })
        };
        let files = unsaved.into_iter().map(as_text).collect::<Result<_>>()?;
        let recovery = Recovery { version: VERSION, map: state.path().to_owned(), files };
        Ok(Some(Draft { json: serde_json::to_vec(&recovery)?, read_back }))
    }
}

/// One recovery file, which no other window uses while this is held.
pub struct RecoverySlot {
    storage: Arc<dyn Storage>,
    path: PathBuf,
    _lock: Lock,
}

/// The paths of the recovery files that are named after a map.
fn slots_of(folder: &Path, map: &Path) -> impl Iterator<Item = PathBuf> {
    let name: String = map.file_name().unwrap_or_default().to_string_lossy().chars().take(40).collect();
    let key = crc32fast::hash(map.as_os_str().as_encoded_bytes());
    (1..=SLOTS).map(move |number| folder.join(format!("{name}-{key:08x}-{number}.json")))
}

fn is_slot(path: &Path) -> bool {
    let stem = path.file_name().and_then(|name| name.to_str()?.strip_suffix(".json"));
    stem.is_some_and(|stem| {
        !stem.trim_end_matches(|digit: char| digit.is_ascii_digit()).ends_with(&format!(".{SET_ASIDE}"))
    })
}

impl RecoverySlot {
    fn take(storage: &Arc<dyn Storage>, path: PathBuf) -> Result<Option<RecoverySlot>> {
        let lock = storage.lock(&path.with_extension("lock"))?;
        Ok(lock.map(|lock| RecoverySlot { storage: storage.clone(), path, _lock: lock }))
    }

    /// The first free slot of a map that holds no work.
    pub fn empty(storage: &Arc<dyn Storage>, folder: &Path, map: &Path) -> Result<Option<RecoverySlot>> {
        let mut empty = slots_of(folder, map).filter(|path| !storage.exists(path));
        empty.find_map(|path| RecoverySlot::take(storage, path).transpose()).transpose()
    }

    /// The first free slot with work on a map. A map has many paths, so a file is known by what it says,
    /// and by its name only if it cannot be read.
    pub fn with_work(storage: &Arc<dyn Storage>, folder: &Path, map: &Path) -> Option<RecoverySlot> {
        let claim = |path: &Path| match Recovery::read(&**storage, path) {
            Ok(recovery) => recovery.claim_to(&**storage, map),
            Err(_) => slots_of(folder, map).any(|own| own == path).then_some(Claim::SameFile),
        };
        let slots = storage.list(folder).ok()?.into_iter().filter(|path| is_slot(path));
        let mut claims: Vec<_> = slots.filter_map(|path| Some((claim(&path)?, path))).collect();
        claims.sort();
        claims.into_iter().find_map(|(_, path)| RecoverySlot::take(storage, path).ok()?)
    }

    pub fn read(&self) -> Result<Recovery> {
        Recovery::read(&*self.storage, &self.path)
    }

    /// Writes a draft, or removes the file if nothing is unsaved.
    pub fn write(&self, draft: Option<Draft>) -> Result<()> {
        let Some(Draft { json, read_back }) = draft else { return self.clear() };
        self.storage.write(&self.path, &json)?;
        // Work that does not read back well is still better kept than not, and the user should hear now.
        read_back
    }

    pub fn clear(&self) -> Result<()> {
        self.storage.remove(&self.path)
    }

    /// Moves a file that cannot be used out of the way, and says where it is now.
    pub fn set_aside(self) -> PathBuf {
        let mut names = (1..).map(|number| self.path.with_extension(format!("{SET_ASIDE}{number}.json")));
        let free = names.find(|path| !self.storage.exists(path));
        free.filter(|aside| self.storage.rename(&self.path, aside).is_ok()).unwrap_or(self.path)
    }
}
