//! An open map's files: saving, recovery, changes from outside, and new tilesets.

mod autosave;
mod built_in;
mod file_state;
mod layout;
mod library;
mod lost;
mod map_store;
mod outside;
mod recovery;
mod saving;
mod starter;
mod state_folder;
mod strays;
mod tilesets;
mod workspace;

pub use library::{KeptLevel, Library, plain_name, stem};
pub use map_store::MapStore;
pub use outside::{OutsideChange, Theirs};
pub use saving::{Saved, Unwritten};
pub use workspace::{Opened, Workspace};
