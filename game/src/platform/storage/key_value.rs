//! Files and folders on top of a flat store of text, which is all that a page is sure to have.
//!
//! A file is kept deflated and in base64, under the format's name and its path from the root. A folder is there while
//! it holds a file. What the store refuses stays in memory, so the work goes on and can still be downloaded.

use std::collections::BTreeSet;
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use anyhow::{Context, Result};
use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::Compression;
use flate2::read::{DeflateDecoder, DeflateEncoder};
use rungs_shared::map::{Files, tidy};

use super::overflow::{KeyValueStore, Overflow};
use super::{Lock, StagedFile, Stamp, Storage, Unkept, UserFolder, cannot_write, not_a_file};

/// With the version of the format.
const FILE: &str = "file1:";

/// A [`Storage`] in a [`KeyValueStore`].
pub struct KeyValueStorage<S> {
    store: Mutex<Overflow<S>>,
    locks: Arc<Mutex<BTreeSet<String>>>,
}

fn from_root(path: &Path) -> PathBuf {
    tidy(&Path::new("/").join(path))
}

fn key(path: &Path) -> String {
    let path = from_root(path);
    let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
    names.fold(FILE.to_owned(), |key, name| key + "/" + &name.as_os_str().to_string_lossy())
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn read_all(mut reader: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).map(|_| bytes)
}

impl<S: KeyValueStore> KeyValueStorage<S> {
    /// The files that a store holds.
    pub fn new(store: S) -> KeyValueStorage<S> {
        KeyValueStorage { store: Mutex::new(Overflow::new(store)), locks: Arc::default() }
    }

    fn names_in(&self, folder: &Path) -> BTreeSet<String> {
        let inside = key(folder) + "/";
        let name = |key: &String| Some(key.strip_prefix(&inside)?.split('/').next()?.to_owned());
        locked(&self.store).keys().iter().filter_map(name).collect()
    }

    fn is_folder(&self, path: &Path) -> bool {
        from_root(path).parent().is_none() || !self.names_in(path).is_empty()
    }
}

impl<S: KeyValueStore> Files for KeyValueStorage<S> {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        let text = locked(&self.store).get(&key(path));
        match text {
            Some(text) => read_all(DeflateDecoder::new(&*BASE64.decode(text).map_err(io::Error::other)?)),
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
        locked(&self.store).revision(&key(path)).map(|revision| Stamp { revision: revision.into(), bytes: 0 })
    }

    fn absolute(&self, path: &Path) -> Result<PathBuf> {
        Ok(from_root(path))
    }

    fn stage(&self, path: &Path, bytes: &[u8]) -> Result<Box<dyn StagedFile + '_>> {
        if self.is_folder(path) {
            return Err(not_a_file("a folder")).context(cannot_write(path));
        }
        let text = BASE64.encode(read_all(DeflateEncoder::new(bytes, Compression::fast()))?).into_bytes();
        Ok(Box::new(Staged { storage: self, target: path.to_owned(), text }))
    }

    fn remove(&self, path: &Path) -> Result<()> {
        locked(&self.store).remove(&key(path));
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> Result<()> {
        let bytes = self.read(from).with_context(|| from.display().to_string())?;
        if key(from) != key(to) {
            self.write(to, &bytes)?;
            self.remove(from)?;
        }
        Ok(())
    }

    /// It holds for this window alone. A page keeps no recovery files, which are what windows would compete for.
    fn lock(&self, path: &Path) -> Result<Option<Lock>> {
        let (locks, name) = (Arc::clone(&self.locks), key(path));
        let is_free = locked(&locks).insert(name.clone());
        Ok(is_free.then(|| Lock::released_by(move || _ = locked(&locks).remove(&name))))
    }

    fn user_folder(&self, folder: UserFolder) -> Result<PathBuf> {
        Ok(PathBuf::from(match folder {
            UserFolder::Config => "/.config",
            UserFolder::Data => "/.data",
            UserFolder::State => "/.state",
        }))
    }

    fn library(&self) -> Option<PathBuf> {
        Some("/levels".into())
    }

    fn unkept(&self, folder: &Path) -> Option<Unkept> {
        locked(&self.store).unkept(&(key(folder) + "/"))
    }
}

struct Staged<'a, S> {
    storage: &'a KeyValueStorage<S>,
    target: PathBuf,
    text: Vec<u8>,
}

impl<S: KeyValueStore> StagedFile for Staged<'_, S> {
    fn replace(self: Box<Self>) -> Result<()> {
        locked(&self.storage.store).set(key(&self.target), self.text);
        Ok(())
    }

    fn create(self: Box<Self>) -> Result<()> {
        if self.storage.is_taken(&self.target) {
            return Err(io::Error::from(io::ErrorKind::AlreadyExists)).context(cannot_write(&self.target));
        }
        self.replace()
    }
}
