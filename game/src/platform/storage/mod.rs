//! The user's files: on the disk, or in the storage of a page.

#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
mod key_value;
#[cfg(target_arch = "wasm32")]
mod local_storage;
mod memory;
mod overflow;
#[cfg(test)]
mod tests;
mod watcher;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
pub use key_value::KeyValueStorage;
pub use memory::MemoryStore;
pub use overflow::KeyValueStore;
use rungs_shared::map::Files;
pub use watcher::Watcher;

/// This platform's own storage.
pub fn open() -> Arc<dyn Storage> {
    #[cfg(not(target_arch = "wasm32"))]
    let storage = disk::Disk;
    #[cfg(target_arch = "wasm32")]
    let storage = KeyValueStorage::new(local_storage::LocalStorage);
    Arc::new(storage)
}

/// Files that can be written as well as read.
pub trait Storage: Files + Send + Sync {
    /// What tells this version of a file from the next, without reading it. `None` if there is no such file.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    /// Shows a file to `visit` in pieces, so that a large one need not be held.
    fn scan(&self, path: &Path, visit: &mut dyn FnMut(&[u8])) -> io::Result<()> {
        self.read(path).map(|bytes| visit(&bytes))
    }

    /// Whether there is a file, as opposed to a folder or nothing.
    fn is_file(&self, path: &Path) -> bool {
        self.stamp(path).is_some()
    }

    /// Whether anything has this name, even a link that leads nowhere.
    fn is_taken(&self, path: &Path) -> bool {
        self.exists(path)
    }

    /// A path from the root, with no `.` or `..`.
    fn absolute(&self, path: &Path) -> Result<PathBuf>;

    /// Where a path leads once its links are followed, or the path itself if it leads nowhere.
    fn real_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    /// Writes `bytes` in full without touching `path` yet, and makes its folder if need be.
    fn stage(&self, path: &Path, bytes: &[u8]) -> Result<Box<dyn StagedFile + '_>>;

    /// Makes or replaces a file in one step: a crash or a full disk leaves the old one whole.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.stage(path, bytes)?.replace()
    }

    /// Removes a file, if it is there.
    fn remove(&self, path: &Path) -> Result<()>;

    /// Gives a file another name, replacing any file of that name.
    fn rename(&self, from: &Path, to: &Path) -> Result<()>;

    /// Claims a name, unless another window holds it. A crash frees it too.
    /// On a disk it is a file, which is removed when the lock is dropped.
    fn lock(&self, path: &Path) -> Result<Option<Lock>>;

    /// One of the folders in which Rungs keeps things for this user.
    fn user_folder(&self, folder: UserFolder) -> Result<PathBuf>;

    /// Where levels are kept as they are edited, if the user has no other way to see into this storage.
    fn library(&self) -> Option<PathBuf> {
        None
    }

    /// Why something that was written in a folder will last only until the window closes, if anything will.
    fn unkept(&self, _folder: &Path) -> Option<Unkept> {
        None
    }
}

/// Why a browser has not stored a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unkept {
    /// It lets the page store nothing.
    Denied,
    /// The page has used all its room.
    Full,
}

/// A file that is written in full but not yet in its place. Dropping it leaves the target as it was.
pub trait StagedFile {
    /// Puts the file in its place, in one step.
    fn replace(self: Box<Self>) -> Result<()>;

    /// Puts the file in its place, unless something is there already.
    fn create(self: Box<Self>) -> Result<()>;
}

/// Changes whenever its file is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamp {
    /// The time of the last write on a disk, and a count of writes in a page.
    revision: u128,
    bytes: u64,
}

/// A name that no other window can lock until this is dropped.
pub struct Lock(Option<Box<dyn FnOnce() + Send + Sync>>);

impl Lock {
    fn released_by(release: impl FnOnce() + Send + Sync + 'static) -> Lock {
        Lock(Some(Box::new(release)))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(|release| release());
    }
}

/// What a folder of the user's is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UserFolder {
    /// Settings.
    Config,
    /// Progress, and copies of levels.
    Data,
    /// Unsaved work, and the list of recent files.
    State,
}

fn cannot_write(path: &Path) -> String {
    format!("{}: cannot be written", path.display())
}

fn not_a_file(kind: &str) -> io::Error {
    io::Error::other(format!("it is {kind}, not a file"))
}
