//! Holds in memory what a page's store has refused, and offers it again whenever there may be room.
//!
//! Each folder of the library goes in whole or not at all from its first refusal on. So the store never has a map
//! without its new tileset, nor loses a map's old name before it has the new one.

use std::collections::{BTreeMap, BTreeSet};

use super::Unkept;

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

    /// Whether it takes nothing at all, as opposed to being full.
    fn is_denied(&self) -> bool;
}

/// A write or a removal that waits for room.
struct Waiting {
    text: Option<Vec<u8>>,
    /// What the store held before. If another window has changed that since, its version is left alone.
    replaces: Option<Vec<u8>>,
    revision: u64,
}

pub struct Overflow<S> {
    store: S,
    waiting: BTreeMap<String, Waiting>,
    /// Starts above any revision of the store's.
    last_revision: u64,
}

/// A key up to the end of its folder in the library.
fn folder_of(key: &str) -> &str {
    key.match_indices('/').nth(2).map_or(key, |(at, _)| &key[..=at])
}

impl<S: KeyValueStore> Overflow<S> {
    pub fn new(store: S) -> Overflow<S> {
        Overflow { store, waiting: BTreeMap::new(), last_revision: u32::MAX.into() }
    }

    pub fn get(&self, key: &str) -> Option<Vec<u8>> {
        self.waiting.get(key).map_or_else(|| self.store.get(key), |waiting| waiting.text.clone())
    }

    pub fn keys(&self) -> Vec<String> {
        let stored = self.store.keys().into_iter().filter(|key| !self.waiting.contains_key(key));
        let waiting = self.waiting.iter().filter(|(_, it)| it.text.is_some()).map(|(key, _)| key.clone());
        stored.chain(waiting).collect()
    }

    pub fn revision(&self, key: &str) -> Option<u64> {
        match self.waiting.get(key) {
            Some(waiting) => waiting.text.as_ref().map(|_| waiting.revision),
            None => self.store.revision(key).map(u64::from),
        }
    }

    pub fn set(&mut self, key: String, text: Vec<u8>) {
        self.enqueue(key.clone(), Some(text));
        self.offer(folder_of(&key));
    }

    pub fn remove(&mut self, key: &str) {
        self.enqueue(key.to_owned(), None);
        self.offer(folder_of(key));
        let folders: BTreeSet<_> = self.waiting.keys().map(|key| folder_of(key).to_owned()).collect();
        folders.iter().for_each(|folder| self.offer(folder));
    }

    /// Why some text whose key begins so is only in memory, if any is.
    pub fn unkept(&self, start: &str) -> Option<Unkept> {
        let mut inside = self.waiting.iter().filter(|(key, _)| key.starts_with(start));
        let is_any = inside.any(|(_, waiting)| waiting.text.is_some());
        is_any.then(|| if self.store.is_denied() { Unkept::Denied } else { Unkept::Full })
    }

    fn enqueue(&mut self, key: String, text: Option<Vec<u8>>) {
        self.last_revision += 1;
        let replaces = self.waiting.remove(&key).map_or_else(|| self.store.get(&key), |old| old.replaces);
        self.waiting.insert(key, Waiting { text, replaces, revision: self.last_revision });
    }

    fn offer(&mut self, folder: &str) {
        let store = &self.store;
        let put = |key: &str, text: &Option<Vec<u8>>| match text {
            Some(text) => store.set(key, text),
            None => (store.remove(key), true).1,
        };
        let mut changes: Vec<_> = self.waiting.iter().filter(|(key, _)| folder_of(key) == folder).collect();
        if changes.iter().any(|(key, it)| it.text.is_some() && store.get(key) != it.replaces) {
            return;
        }
        // Removals make room, so they go first.
        changes.sort_by_key(|(_, it)| it.text.is_some());
        match changes.iter().position(|(key, it)| !put(key, &it.text)) {
            Some(refused) => changes[..refused].iter().rev().for_each(|(key, it)| _ = put(key, &it.replaces)),
            None => self.waiting.retain(|key, _| folder_of(key) != folder),
        }
    }
}
