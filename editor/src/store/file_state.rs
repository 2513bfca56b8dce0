//! What is known about an open map's files: how they began, where they go, and what the storage should hold.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use rungs_game::platform::storage::{Storage, Watcher};
use rungs_shared::map::{Files, Map, MemoryFiles, Overlay};
use serde::{Deserialize, Serialize};

use super::built_in::BuiltIn;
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

    pub fn of_file(storage: &dyn Storage, path: &Path) -> io::Result<Checksum> {
        let (mut bytes, mut sum) = (0, crc32fast::Hasher::new());
        storage.scan(path, &mut |piece| {
            bytes += piece.len();
            sum.update(piece);
        })?;
        Ok(Checksum { bytes, crc32: sum.finalize() })
    }
}

/// A file with edits that the storage does not have.
#[derive(Clone)]
pub struct UnsavedFile {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// What the storage held when the edits were made.
    pub saved: Option<Checksum>,
}

/// Where maps' files are read from: the built-in ones, and the storage under them.
#[derive(Clone)]
pub struct Sources {
    pub storage: Arc<dyn Storage>,
    pub built_in: Arc<BuiltIn>,
}

impl Sources {
    pub fn files(&self) -> Overlay<'_> {
        Overlay { top: &self.built_in.files, under: &*self.storage }
    }

    /// Whether the storage has these very bytes at a path.
    pub fn holds(&self, path: &Path, bytes: &[u8]) -> bool {
        self.storage.read(path).is_ok_and(|stored| stored == bytes)
    }

    /// Reads through a new watcher, so that a change right after the read is noticed too.
    pub fn read(&self, open: impl FnOnce(&dyn Files) -> Result<Baseline>) -> Result<(FileState, Watcher)> {
        let watcher = Watcher::on(self.storage.clone(), &Map::default());
        let baseline = Arc::new(open(&Overlay { top: &self.built_in.files, under: &watcher })?);
        watcher.follow(&baseline.map);
        let (destinations, known) = Default::default();
        let mut state = FileState { sources: self.clone(), baseline, destinations, known };
        state.note_new_texts();
        Ok((state, watcher))
    }

    /// Reads a map as it would be with some edited files in place of the stored ones.
    pub fn read_with(&self, map: &Path, unsaved: &[UnsavedFile]) -> Result<(FileState, Watcher)> {
        let top = unsaved.iter().fold(MemoryFiles::default(), |top, file| top.with(&file.path, &file.bytes));
        let (mut state, watcher) = self.read(|under| Baseline::open(map, &Overlay { top: &top, under }))?;
        for file in unsaved {
            match file.saved {
                Some(saved) => state.known.insert(file.path.clone(), saved),
                None => state.known.remove(&file.path),
            };
        }
        Ok((state, watcher))
    }
}

/// It is cheap to clone, so a save works on a copy and the autosaver gets its own.
#[derive(Clone)]
pub struct FileState {
    pub sources: Sources,
    pub baseline: Arc<Baseline>,
    pub destinations: Destinations,
    /// Each file as we last read or wrote it, by its destination.
    pub known: BTreeMap<PathBuf, Checksum>,
}

impl FileState {
    /// Takes the files that have just been read to be what the storage holds.
    pub fn note_new_texts(&mut self) {
        for (path, bytes) in self.baseline.texts.iter() {
            let stored_at = destination(&self.destinations, path).to_owned();
            self.known.entry(stored_at).or_insert_with(|| Checksum::of(bytes));
        }
    }

    /// Where a file that was read from `path` is saved.
    pub fn destination<'a>(&'a self, path: &'a Path) -> &'a Path {
        destination(&self.destinations, path)
    }

    /// Where the map is saved; a made-up path while it has never been.
    pub fn path(&self) -> &Path {
        self.destination(&self.baseline.map.path)
    }

    /// The path by which the map knows the tileset file that is saved at `stored_at`, if that is one.
    pub fn tileset_at(&self, stored_at: &Path) -> Option<&Path> {
        self.baseline.tileset_paths().find(|path| self.destination(path) == stored_at)
    }

    pub fn is_known(&self, path: &Path, bytes: &[u8]) -> bool {
        self.known.get(path) == Some(&Checksum::of(bytes))
    }

    /// Where the map, its tilesets and its templates are in the storage.
    pub fn stored_texts(&self) -> impl Iterator<Item = &Path> {
        let all = self.baseline.texts.iter().map(|(path, _)| self.destination(path));
        all.filter(|path| !self.sources.built_in.holds(path))
    }

    /// Those of them that are not as we last saw them.
    pub fn changed_outside(&self) -> impl Iterator<Item = &Path> {
        let is_as_known = |path| {
            Checksum::of_file(&*self.sources.storage, path)
                .is_ok_and(|sum| self.known.get(path) == Some(&sum))
        };
        self.stored_texts().filter(move |path| !is_as_known(path))
    }

    /// The text files of `map`, the map itself last, with a built-in tileset's only while the map has it.
    pub fn render(&self, map: &Map) -> Result<Rendered> {
        let built_in = &self.sources.built_in;
        let mut rendered = self.baseline.render(map, &self.destinations, &self.sources.files())?;
        let is_used = |path: &Path| map.tilesets.iter().any(|tileset| tileset.path.as_deref() == Some(path));
        let unused = self.baseline.tileset_paths().filter(|path| built_in.holds(path) && !is_used(path));
        let unused: Vec<&Path> = unused.map(|path| self.destination(path)).collect();
        rendered.files.retain(|(path, _)| !unused.contains(&&**path));
        Ok(rendered)
    }

    /// Pairs a rendered file with what the storage should hold.
    pub fn unsaved(&self, (path, bytes): (PathBuf, Vec<u8>)) -> UnsavedFile {
        UnsavedFile { saved: self.known.get(&path).copied(), path, bytes }
    }

    /// The tileset files of `map` that have edits which are not saved.
    pub fn unsaved_tilesets(&self, map: &Map) -> Result<Vec<UnsavedFile>> {
        let files = self.render(map)?.files.into_iter();
        let edited =
            files.filter(|(path, bytes)| self.tileset_at(path).is_some() && !self.is_known(path, bytes));
        Ok(edited.map(|file| self.unsaved(file)).collect())
    }

    /// The place beside the map for a copy of `file`: under its own name, then `name-2` and so on.
    pub fn beside_map(&self, file: &Path, choice: u32) -> PathBuf {
        let mut name = file.file_stem().unwrap_or_default().to_owned();
        if choice > 1 {
            name.push(format!("-{choice}"));
        }
        self.path().with_file_name(name).with_added_extension(file.extension().unwrap_or_default())
    }
}
