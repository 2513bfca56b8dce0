//! What is known about an open map's files: how they began, where they go, and what the disk should hold.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use rungs_game::disk::Disk;
use rungs_shared::map::{Files, Map, MemoryFiles, Overlay};
use serde::{Deserialize, Serialize};

use super::built_in;
use crate::save::{Baseline, Destinations, Rendered, destination};

/// Tells one content of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Checksum {
    bytes: usize,
    crc32: u32,
}

impl Checksum {
    pub fn of(bytes: &[u8]) -> Checksum {
        Checksum { bytes: bytes.len(), crc32: crc32fast::hash(bytes) }
    }
}

/// It is cheap to clone, so a save works on a copy and the recovery thread gets its own.
#[derive(Clone)]
pub struct FileState {
    pub baseline: Arc<Baseline>,
    pub destinations: Destinations,
    /// Each file as we last read or wrote it, by its destination.
    pub known: BTreeMap<PathBuf, Checksum>,
    pub built_in: Arc<MemoryFiles>,
}

impl FileState {
    pub fn new(baseline: Baseline, built_in: Arc<MemoryFiles>) -> FileState {
        let mut state = FileState {
            baseline: Arc::new(baseline),
            destinations: Destinations::new(),
            known: BTreeMap::new(),
            built_in,
        };
        state.note_new_texts();
        state
    }

    /// Takes the files that have just been read to be what the disk holds.
    pub fn note_new_texts(&mut self) {
        for (path, bytes) in self.baseline.texts.iter() {
            self.known
                .entry(destination(&self.destinations, path).to_owned())
                .or_insert_with(|| Checksum::of(bytes));
        }
    }

    /// Where the map is saved; a made-up path while it has never been.
    pub fn path(&self) -> &Path {
        destination(&self.destinations, &self.baseline.map.path)
    }

    pub fn files(&self) -> Overlay<'_> {
        Overlay { top: &self.built_in, under: &Disk }
    }

    pub fn is_known(&self, path: &Path, bytes: &[u8]) -> bool {
        self.known.get(path) == Some(&Checksum::of(bytes))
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
        if let Some(new_destination) = self.destinations.get(&picture).filter(|_| built_in::is_in(map)) {
            moved.insert(new_destination, self.built_in.read(&picture)?);
        }
        let mut rendered =
            self.baseline.render(map, &self.destinations, &Overlay { top: &moved, under: &self.files() })?;
        rendered
            .files
            .retain(|(path, _)| built_in::is_in(map) || path != destination(&self.destinations, &tileset));
        let unwritten = moved.iter().filter(|(path, _)| !self.known.contains_key(*path));
        rendered.files.splice(0..0, unwritten.map(|(path, bytes)| (path.to_owned(), bytes.to_vec())));
        Ok(rendered)
    }
}
