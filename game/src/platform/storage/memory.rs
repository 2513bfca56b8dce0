//! A page's kind of store, with no page.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::KeyValueStore;

/// A store that lasts as long as the program, so that what a browser would do can be tested without one.
/// Its clones hold the same text, as the tabs of a browser do.
#[derive(Clone, Default)]
pub struct MemoryStore(Arc<Mutex<Content>>);

#[derive(Default)]
struct Content {
    /// The most bytes of text that it takes, if there is a limit.
    quota: Option<usize>,
    /// Each with its revision.
    texts: BTreeMap<String, (Vec<u8>, u32)>,
    writes: u32,
}

impl MemoryStore {
    /// Leaves room for so many more bytes. With no room and no text, it is denied.
    pub fn leave_room(&self, bytes: usize) {
        let mut content = self.content();
        content.quota = Some(content.texts.values().map(|(text, _)| text.len()).sum::<usize>() + bytes);
    }

    fn content(&self) -> MutexGuard<'_, Content> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl KeyValueStore for MemoryStore {
    fn get(&self, key: &str) -> Option<Vec<u8>> {
        Some(self.content().texts.get(key)?.0.clone())
    }

    fn set(&self, key: &str, text: &[u8]) -> bool {
        let Content { quota, texts, writes } = &mut *self.content();
        let others = texts.iter().filter(|(other, _)| *other != key).map(|(_, (text, _))| text.len());
        let fits = quota.is_none_or(|quota| others.sum::<usize>() + text.len() <= quota);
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

    fn is_denied(&self) -> bool {
        self.content().quota == Some(0)
    }
}
