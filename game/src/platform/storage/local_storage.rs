//! The browser's local storage. `web/editor/files.js` is the other side.

use super::KeyValueStore;
use crate::platform::page::offered;

#[link(wasm_import_module = "rungs")]
unsafe extern "C" {
    safe fn files_offer(key: *const u8, length: usize) -> i32;
    safe fn files_set(key: *const u8, key_length: usize, text: *const u8, length: usize) -> bool;
    safe fn files_remove(key: *const u8, length: usize);
    /// Offers them as a list in JSON.
    safe fn files_offer_keys() -> i32;
    /// Negative if there is no such key.
    safe fn files_revision(key: *const u8, length: usize) -> i32;
    safe fn files_are_denied() -> bool;
}

pub struct LocalStorage;

impl KeyValueStore for LocalStorage {
    fn get(&self, key: &str) -> Option<Vec<u8>> {
        // SAFETY: the length is that of this offer.
        unsafe { offered(files_offer(key.as_ptr(), key.len())) }
    }

    fn set(&self, key: &str, text: &[u8]) -> bool {
        files_set(key.as_ptr(), key.len(), text.as_ptr(), text.len())
    }

    fn remove(&self, key: &str) {
        files_remove(key.as_ptr(), key.len());
    }

    fn keys(&self) -> Vec<String> {
        // SAFETY: the length is that of this offer.
        let list = unsafe { offered(files_offer_keys()) };
        serde_json::from_slice(&list.unwrap_or_default()).unwrap_or_default()
    }

    fn revision(&self, key: &str) -> Option<u32> {
        files_revision(key.as_ptr(), key.len()).try_into().ok()
    }

    fn is_denied(&self) -> bool {
        files_are_denied()
    }
}
