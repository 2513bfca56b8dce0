//! Files and folders on top of a flat store of text, which is all that a page is sure to have.
//!
//! A file is kept in base64 under `file:` and its path from the root. A folder is there while it holds a file.

use std::collections::BTreeSet;
use std::io;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use rungs_shared::map::{Files, tidy};

use super::{Lock, StagedFile, Stamp, Storage, UserFolder, cannot_write, not_a_file};

const FILE: &str = "file:";
const STAGED: &str = "staged:";

/// Text under keys, such as a browser's local storage.
pub trait KeyValueStore: Send + Sync + 'static {
    /// The text under a key.
    fn get(&self, key: &str) -> Option<Vec<u8>>;

    /// Says whether it was stored. If not, the old text stays.
    fn set(&self, key: &str, text: &[u8]) -> bool;

    /// Removes a key, if it is there.
    fn remove(&self, key: &str);

    /// Every key, in any order.
    fn keys(&self) -> Vec<String>;

    /// A number that changes whenever the key is set, by any window. `None` if there is no such key.
    fn revision(&self, key: &str) -> Option<u32>;

    /// Claims a name, and says whether it was free.
    fn lock(&self, name: &str) -> bool;

    /// Frees a name.
    fn unlock(&self, name: &str);
}

/// A [`Storage`] in a [`KeyValueStore`].
pub struct KeyValueStorage<S>(Arc<S>);

fn from_root(path: &Path) -> PathBuf {
    tidy(&Path::new("/").join(path))
}

fn key(kind: &str, path: &Path) -> String {
    let path = from_root(path);
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    names.fold(kind.to_owned(), |key, name| key + "/" + &name.as_os_str().to_string_lossy())
}

impl<S: KeyValueStore> KeyValueStorage<S> {
    /// The files that a store holds.
    pub fn new(store: S) -> KeyValueStorage<S> {
        KeyValueStorage(Arc::new(store))
    }

    fn names_in(&self, folder: &Path) -> BTreeSet<String> {
        let inside = key(FILE, folder) + "/";
        let name = |key: &String| Some(key.strip_prefix(&inside)?.split('/').next()?.to_owned());
        self.0.keys().iter().filter_map(name).collect()
    }

    fn is_folder(&self, path: &Path) -> bool {
        from_root(path).parent().is_none() || !self.names_in(path).is_empty()
    }

    fn set(&self, kind: &str, path: &Path, text: &[u8]) -> Result<()> {
        let outcome = match self.is_folder(path) {
            true => Err(not_a_file("a folder")),
            false if self.0.set(&key(kind, path), text) => Ok(()),
            false => Err(io::Error::other("the browser's storage is full or switched off")),
        };
        outcome.with_context(|| cannot_write(path))
    }
}

impl<S: KeyValueStore> Files for KeyValueStorage<S> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        match self.0.get(&key(FILE, path)) {
            Some(text) => BASE64.decode(text).map_err(io::Error::other),
            None if self.is_folder(path) => Err(not_a_file("a folder")),
            None => Err(io::ErrorKind::NotFound.into()),
        }
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        if !self.is_folder(folder) {
            return Err(io::ErrorKind::NotFound.into());
        }
        Ok(self.names_in(folder).iter().map(|name| folder.join(name)).collect())
    }

    fn exists(&self, path: &Path) -> bool {
        self.is_file(path) || self.is_folder(path)
    }
}

impl<S: KeyValueStore> Storage for KeyValueStorage<S> {
    fn stamp(&self, path: &Path) -> Option<Stamp> {
        self.0.revision(&key(FILE, path)).map(|revision| Stamp { revision: revision.into(), bytes: 0 })
    }

    fn absolute(&self, path: &Path) -> Result<PathBuf> {
        Ok(from_root(path))
    }

    fn stage(&self, path: &Path, bytes: &[u8]) -> Result<Box<dyn StagedFile + '_>> {
        let text = BASE64.encode(bytes).into_bytes();
        self.set(STAGED, path, &text)?;
        Ok(Box::new(Staged { storage: self, target: path.to_owned(), text }))
    }

    /// To set a key is one step already, and this way needs no room for a second copy.
    fn write(&self, path: &Path, bytes: &[u8]) -> Result<()> {
        self.set(FILE, path, BASE64.encode(bytes).as_bytes())
    }

    fn remove(&self, path: &Path) -> Result<()> {
        self.0.remove(&key(FILE, path));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<()> {
        let bytes = self.read(from).with_context(|| from.display().to_string())?;
        if key(FILE, from) != key(FILE, to) {
            self.write(to, &bytes)?;
            self.remove(from)?;
        }
        Ok(())
    }

    fn lock(&self, path: &Path) -> Result<Option<Lock>> {
        let (store, name) = (Arc::clone(&self.0), key("", path));
        Ok(store.lock(&name).then(|| Lock::released_by(move || store.unlock(&name))))
    }

    fn user_folder(&self, folder: UserFolder) -> Result<PathBuf> {
        Ok(PathBuf::from(match folder {
            UserFolder::Config => "/.config",
            UserFolder::Data => "/.data",
            UserFolder::State => "/.state",
        }))
    }
}

/// Its copy under `staged:` holds the room that the file will need.
struct Staged<'a, S: KeyValueStore> {
    storage: &'a KeyValueStorage<S>,
    target: PathBuf,
    text: Vec<u8>,
}

impl<S: KeyValueStore> Staged<'_, S> {
    fn give_up_room(&self) {
        self.storage.0.remove(&key(STAGED, &self.target));
    }
}

impl<S: KeyValueStore> StagedFile for Staged<'_, S> {
    fn replace(self: Box<Self>) -> Result<()> {
        self.give_up_room();
        self.storage.set(FILE, &self.target, &self.text)
    }

    fn create(self: Box<Self>) -> Result<()> {
        if self.storage.is_taken(&self.target) {
            return Err(io::Error::from(io::ErrorKind::AlreadyExists)).context(cannot_write(&self.target));
        }
        self.replace()
    }
}

impl<S: KeyValueStore> Drop for Staged<'_, S> {
    fn drop(&mut self) {
        self.give_up_room();
    }
}
