//! What is known about an open map's files: how they began, where they go, and what the disk should hold.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use rungs_game::disk::Disk;
use rungs_shared::map::{Files, Map, MemoryFiles, Overlay};
use serde::{Deserialize, Serialize};

use super::built_in;
use crate::save::{Homes, Origin, Rendered, home};

/// Tells one content of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fingerprint {
    bytes: usize,
    crc32: u32,
}

impl Fingerprint {
    pub fn of(bytes: &[u8]) -> Fingerprint {
        Fingerprint { bytes: bytes.len(), crc32: crc32fast::hash(bytes) }
    }
}

/// It is cheap to clone, so a save works on a copy and the recovery thread gets its own.
#[derive(Clone)]
pub struct Ledger {
    pub origin: Arc<Origin>,
    pub homes: Homes,
    /// Each file as we last read or wrote it, by its home.
    pub known: BTreeMap<PathBuf, Fingerprint>,
    pub built_in: Arc<MemoryFiles>,
}

impl Ledger {
    pub fn new(origin: Origin, built_in: Arc<MemoryFiles>) -> Ledger {
        let mut ledger =
            Ledger { origin: Arc::new(origin), homes: Homes::new(), known: BTreeMap::new(), built_in };
        ledger.note_new_texts();
        ledger
    }

    /// Takes the files that have just been read to be what the disk holds.
    pub fn note_new_texts(&mut self) {
        for (path, bytes) in self.origin.texts.iter() {
            self.known.entry(home(&self.homes, path).to_owned()).or_insert_with(|| Fingerprint::of(bytes));
        }
    }

    /// Where the map is saved; a made-up path while it has never been.
    pub fn path(&self) -> &Path {
        home(&self.homes, &self.origin.map.path)
    }

    pub fn files(&self) -> Overlay<'_> {
        Overlay { top: &self.built_in, under: &Disk }
    }

    pub fn is_known(&self, path: &Path, bytes: &[u8]) -> bool {
        self.known.get(path) == Some(&Fingerprint::of(bytes))
    }

    /// The real files that are not as we last saw them.
    pub fn changed_outside(&self) -> impl Iterator<Item = &PathBuf> {
        let real = self.known.keys().filter(|path| !built_in::holds(path));
        real.filter(|path| !Disk.read(path).is_ok_and(|bytes| self.is_known(path, &bytes)))
    }

    /// The files of `map`, the map itself last, with the built-in tileset's only while the map has it.
    pub fn render(&self, map: &Map) -> Result<Rendered> {
        let [tileset, picture] = built_in::paths();
        let mut moved = MemoryFiles::default();
        if let Some(new_home) = self.homes.get(&picture).filter(|_| built_in::is_in(map)) {
            moved.insert(new_home, self.built_in.read(&picture)?);
        }
        let mut rendered =
            self.origin.render(map, &self.homes, &Overlay { top: &moved, under: &self.files() })?;
        rendered.files.retain(|(path, _)| built_in::is_in(map) || path != home(&self.homes, &tileset));
        let unwritten = moved.iter().filter(|(path, _)| !self.known.contains_key(*path));
        rendered.files.splice(0..0, unwritten.map(|(path, bytes)| (path.to_owned(), bytes.to_vec())));
        Ok(rendered)
    }
}
