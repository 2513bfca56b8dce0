//! The recovery file: the text of each file that a save would change, kept in the user's state folder.

use std::collections::BTreeMap;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rungs_game::disk::{self, Disk};
use rungs_shared::map::{Files, Map, MemoryFiles, text};
use serde::{Deserialize, Serialize};

use super::file_state::{Checksum, FileState};

const VERSION: u32 = 1;
/// How many windows on one map, and unsaved versions of it, are told apart.
const SLOTS: u32 = 100;

#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
pub struct Recovery {
    version: u32,
    /// For a person who looks into the file. The map is the last of `files`.
    map: String,
    files: Vec<Unsaved>,
}

#[derive(Serialize, Deserialize)]
struct Unsaved {
    path: PathBuf,
    /// What the disk held when the work was done.
    saved: Option<Checksum>,
    /// The byte order mark.
    mark: Vec<u8>,
    text: String,
}

impl Recovery {
    /// The edited files.
    pub fn files(&self) -> MemoryFiles {
        let mut files = MemoryFiles::default();
        self.files.iter().for_each(|file| files.insert(&file.path, text::encode(&file.mark, &file.text)));
        files
    }

    pub fn saved(&self) -> BTreeMap<PathBuf, Checksum> {
        self.files.iter().filter_map(|file| Some((file.path.clone(), file.saved?))).collect()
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
        let file = |(path, bytes): (PathBuf, Vec<u8>)| {
            let (saved, mark) = (state.known.get(&path).copied(), text::mark(&bytes).to_vec());
            Ok(Unsaved { path, saved, mark, text: text::decode(&bytes)?.into_owned() })
        };
        let files = unsaved.into_iter().map(file).collect::<Result<_>>()?;
        let recovery = Recovery { version: VERSION, map: state.path().display().to_string(), files };
        Ok(Some(Draft { json: serde_json::to_vec(&recovery)?, read_back }))
    }
}

/// One recovery file, which no other window uses while this is held.
pub struct RecoverySlot {
    path: PathBuf,
    _lock: File,
}

impl RecoverySlot {
    /// The first free slot of a map that holds unsaved work, or the first that holds none.
    pub fn take(folder: &Path, map: &Path, with_work: bool) -> Result<Option<RecoverySlot>> {
        let name: String = map.file_name().unwrap_or_default().to_string_lossy().chars().take(40).collect();
        let key = crc32fast::hash(map.as_os_str().as_encoded_bytes());
        for number in 1..=SLOTS {
            let path = folder.join(format!("{name}-{key:08x}-{number}.json"));
            if path.exists() != with_work {
                continue;
            }
            let lock = fs::create_dir_all(folder).and_then(|()| File::create(path.with_extension("lock")));
            let lock = lock.with_context(|| folder.display().to_string())?;
            // A disk that has no locks still keeps the work.
            if !matches!(lock.try_lock(), Err(TryLockError::WouldBlock)) {
                return Ok(Some(RecoverySlot { path, _lock: lock }));
            }
        }
        Ok(None)
    }

    pub fn read(&self) -> Result<Recovery> {
        let bytes = fs::read(&self.path)?;
        let Header { version } = serde_json::from_slice(&bytes)?;
        ensure!(version <= VERSION, "it is from a newer Rungs (version {version} of the format)");
        Ok(serde_json::from_slice(&bytes)?)
    }

    /// Writes a draft, or removes the file if nothing is unsaved.
    pub fn write(&self, draft: Option<Draft>) -> Result<()> {
        let Some(Draft { json, read_back }) = draft else { return self.clear() };
        disk::write(&self.path, json)?;
        // Work that does not read back well is still better kept than not, and the user should hear now.
        read_back
    }

    pub fn clear(&self) -> Result<()> {
        match fs::remove_file(&self.path) {
            Err(why) if why.kind() != io::ErrorKind::NotFound => {
                Err(why).context(self.path.display().to_string())
            }
            _ => Ok(()),
        }
    }

    /// Moves a file that cannot be used out of the way, and says where it is now.
    pub fn set_aside(self) -> PathBuf {
        let free = (1..)
            .map(|number| self.path.with_extension(format!("kept-{number}.json")))
            .find(|path| !Disk.exists(path));
        free.filter(|aside| fs::rename(&self.path, aside).is_ok()).unwrap_or_else(|| self.path.clone())
    }
}

impl Drop for RecoverySlot {
    fn drop(&mut self) {
        _ = fs::remove_file(self.path.with_extension("lock"));
    }
}
