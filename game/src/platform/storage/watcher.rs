//! Notices when files are saved, for hot reload.
//!
//! It asks the storage for each file's stamp a few times a second. That costs microseconds, and works the
//! same for editors that save by renaming and on network drives, where change notices do not.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use rungs_shared::map::{Files, Map};

use super::{Stamp, Storage};
use crate::platform::clock::Instant;

const INTERVAL: Duration = Duration::from_millis(100);

/// Watches a map's files. It is also the storage, as [`Files`], and watches whatever is read or listed through it:
/// after a reload that failed on a new tileset, mending that tileset counts as a change.
pub struct Watcher {
    storage: Arc<dyn Storage>,
    seen: Mutex<Seen>,
}

struct Seen {
    /// `None` while there is no such file.
    stamps: BTreeMap<PathBuf, Option<Stamp>>,
    /// What each folder held, apart from hidden files: all of it, or the files of one ending.
    listings: BTreeMap<(PathBuf, Option<&'static str>), Vec<PathBuf>>,
    last_look: Instant,
}

impl Watcher {
    /// Watches a map and its tilesets, templates and images, missing ones too.
    pub fn new(map: &Map) -> Watcher {
        Watcher::on(super::open(), map)
    }

    /// The same in any storage.
    pub fn on(storage: Arc<dyn Storage>, map: &Map) -> Watcher {
        let seen = Seen { stamps: BTreeMap::new(), listings: BTreeMap::new(), last_look: Instant::now() };
        let watcher = Watcher { storage, seen: Mutex::new(seen) };
        watcher.follow(map);
        watcher
    }

    /// Also watches the files that a reloaded map needs.
    pub fn follow(&self, map: &Map) {
        map.files().iter().for_each(|path| self.watch(path));
    }

    fn seen(&self) -> MutexGuard<'_, Seen> {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn listing(&self, (folder, ending): &(PathBuf, Option<&'static str>)) -> Vec<PathBuf> {
        let mut paths = match ending {
            Some(ending) => self.storage.list_ending_in(folder, ending),
            None => self.storage.list(folder).unwrap_or_default(),
        };
        paths.retain(|path| !path.file_name().unwrap_or_default().as_encoded_bytes().starts_with(b"."));
        paths
    }

    fn watch(&self, path: &Path) {
        self.seen().stamps.entry(path.to_owned()).or_insert_with(|| self.storage.stamp(path));
    }

    /// Takes a file that the caller has just written for no news.
    pub fn note_written(&self, path: &Path) {
        self.seen().stamps.insert(path.to_owned(), self.storage.stamp(path));
    }

    /// Whether any file has been written, made or removed since this last said so. Call it in every frame.
    pub fn changed(&self) -> bool {
        let is_due = self.seen().last_look.elapsed() >= INTERVAL;
        is_due && self.look()
    }

    fn look(&self) -> bool {
        let mut seen = self.seen();
        seen.last_look = Instant::now();
        let mut changed = false;
        for (path, known) in &mut seen.stamps {
            changed |= std::mem::replace(known, self.storage.stamp(path)) != *known;
        }
        for (folder, known) in &mut seen.listings {
            changed |= std::mem::replace(known, self.listing(folder)) != *known;
        }
        changed
    }
}

impl Files for Watcher {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.watch(path);
        self.storage.read(path)
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        if !self.storage.is_file(folder) {
            self.seen().listings.entry((folder.to_owned(), None)).or_insert_with_key(|key| self.listing(key));
        }
        self.storage.list(folder)
    }

    fn list_ending_in(&self, folder: &Path, ending: &'static str) -> Vec<PathBuf> {
        self.seen()
            .listings
            .entry((folder.to_owned(), Some(ending)))
            .or_insert_with_key(|key| self.listing(key));
        self.storage.list_ending_in(folder, ending)
    }

    fn exists(&self, path: &Path) -> bool {
        self.watch(path);
        self.storage.exists(path)
    }

    fn full_path(&self, path: &Path) -> PathBuf {
        self.storage.full_path(path)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::storage::disk::write;

    #[test]
    fn each_save_is_reported_once() {
        let folder = tempfile::tempdir().unwrap();
        let [path, template] = ["a.tmx", "coin.tx"].map(|name| folder.path().join(name));
        write(&path, "one").unwrap();
        let watcher =
            Watcher::new(&Map { path: path.clone(), templates: vec![template.clone()], ..Map::default() });
        assert!(!watcher.look());
        for (file, text) in [(&path, "longer"), (&template, "new")] {
            write(file, text).unwrap();
            assert_eq!([watcher.look(), watcher.look()], [true, false]);
        }
        std::fs::remove_file(path).unwrap();
        assert!(watcher.look());
    }

    #[test]
    fn only_a_project_counts_among_new_files_near_a_map() {
        let (folder, watcher) = (tempfile::tempdir().unwrap(), Watcher::new(&Map::default()));
        let path = folder.path().join("maps/a.tmx");
        write(&path, r#"<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>"#)
            .unwrap();
        rungs_shared::map::load(&path, &watcher).unwrap();
        for (name, counts) in [("download.zip", false), ("maps/notes.txt", false), ("a.tiled-project", true)]
        {
            write(&folder.path().join(name), "{}").unwrap();
            assert_eq!(watcher.look(), counts, "{name}");
        }
    }

    #[test]
    fn a_file_that_a_failed_load_asked_for_is_watched() {
        let folder = tempfile::tempdir().unwrap();
        let tileset = folder.path().join("new.tsx");
        let watcher = Watcher::new(&Map::default());
        assert!(watcher.read(&tileset).is_err());
        write(&tileset, "<tileset/>").unwrap();
        assert!(watcher.look());
    }
}
