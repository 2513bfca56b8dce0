//! Every file of the user's is on the disk already.

use anyhow::Result;
use rungs_shared::map::MemoryFiles;

/// Opens the browser's file picker. What is picked comes from [`take_files`].
pub fn pick_files() {}

/// The files that have been picked, or dropped on the page, since the last call.
pub fn take_files() -> Option<Result<MemoryFiles>> {
    None
}

/// Has the browser save a file.
pub fn download(_name: &str, _bytes: &[u8]) {}
