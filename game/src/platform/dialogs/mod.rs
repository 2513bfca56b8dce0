//! The system's own dialogs, by which files get into a browser's storage and out again.
//!
//! On a desktop the storage is the user's disk, so nothing has to cross, and a program lists the files itself.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod system;

pub use system::{download, pick_files, take_files};
