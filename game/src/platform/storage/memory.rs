//! A page's kind of store, with no page.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::KeyValueStore;

/// A store that lasts as long as the program, so that what a browser would do can be tested without one.
#[derive(Default)]
pub struct MemoryStore {
    /// The most bytes of text that it takes, if there is a limit.
    quota: Option<usize>,
    content: Mutex<Content>,
}

#[derive(Default)]
struct Content {
    /// Each with its revision.
    texts: BTreeMap<String, (Vec<u8>, u32)>,
    writes: u32,
    locks: BTreeSet<String>,
}

impl MemoryStore {
    /// One that is full at so many bytes.
    pub fn with_quota(bytes: usize) -> MemoryStore {
        MemoryStore { quota: Some(bytes), ..MemoryStore::default() }
    }

    fn content(&self) -> MutexGuard<'_, Content> {
        self.content.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl KeyValueStore for MemoryStore {
    fn get(&self, key: &str) -> Option<Vec<u8>> {
        Some(self.content().texts.get(key)?.0.clone())
    }

    fn set(&self, key: &str, text: &[u8]) -> bool {
        let Content { texts, writes, .. } = &mut *self.content();
        let others = texts.iter().filter(|(other, _)| *other != key).map(|(_, (text, _))| text.len());
        let fits = self.quota.is_none_or(|quota| others.sum::<usize>() + text.len() <= quota);
        if fits {
            *writes += 1;
            texts.insert(key.to_owned(), (text.to_vec(), *writes));
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.content().texts.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.content().texts.keys().cloned().collect()
    }

    fn revision(&self, key: &str) -> Option<u32> {
        Some(self.content().texts.get(key)?.1)
    }

    fn lock(&self, name: &str) -> bool {
        self.content().locks.insert(name.to_owned())
    }

    fn unlock(&self, name: &str) {
        self.content().locks.remove(name);
    }
}
