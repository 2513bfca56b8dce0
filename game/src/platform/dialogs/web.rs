//! The browser's file picker, its drops and its downloads. `web/editor/dialogs.js` is the other side.

use anyhow::{Result, anyhow};
use rungs_shared::map::MemoryFiles;

use crate::platform::page::offered;

#[link(wasm_import_module = "rungs")]
unsafe extern "C" {
    #[link_name = "pick_files"]
    safe fn open_picker();
    /// Offers what went wrong, which may be nothing, then a file's path, its bytes, the next path, and so on.
    safe fn offer_picked() -> i32;
    #[link_name = "download"]
    safe fn download_at(name: *const u8, name_length: usize, bytes: *const u8, length: usize);
}

/// Opens the browser's file picker. What is picked comes from [`take_files`].
pub fn pick_files() {
    open_picker();
}

/// The files that have been picked, or dropped on the page, since the last call.
pub fn take_files() -> Option<Result<MemoryFiles>> {
    // SAFETY: the length is that of this offer.
    let next = || unsafe { offered(offer_picked()) };
    let (trouble, mut files) = (String::from_utf8_lossy(&next()?).into_owned(), MemoryFiles::default());
    while let Some((name, bytes)) = next().zip(next()) {
        files.insert(&*String::from_utf8_lossy(&name), bytes);
    }
    Some(if trouble.is_empty() { Ok(files) } else { Err(anyhow!(trouble)) })
}

/// Has the browser save a file.
pub fn download(name: &str, bytes: &[u8]) {
    download_at(name.as_ptr(), name.len(), bytes.as_ptr(), bytes.len());
}
