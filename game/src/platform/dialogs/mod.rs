//! The system's own dialogs, by which files get into a browser's storage and out again.
//!
//! On a desktop the storage is the user's disk, so nothing has to cross, and a program lists the files itself.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod system;

use std::path::Path;

use rungs_shared::map::MemoryFiles;

/// An open dialog in which the user picks files from outside the storage.
pub struct FilePicker(system::Picker);

impl FilePicker {
    /// Asks for files whose names end in one of these, such as `tmx`. `None` where no file is outside.
    pub fn open(endings: &[&str]) -> Option<FilePicker> {
        system::Picker::open(endings).map(FilePicker)
    }

    /// The files by name, once the dialog has closed. There are none if it was cancelled.
    pub fn poll(&mut self) -> Option<MemoryFiles> {
        self.0.poll()
    }
}

/// Lets the user have a file that was just written to the storage. In a browser that is a download.
pub fn hand_over(path: &Path, bytes: &[u8]) {
    system::hand_over(&path.file_name().unwrap_or_default().to_string_lossy(), bytes);
}
