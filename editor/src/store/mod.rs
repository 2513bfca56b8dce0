//! An open map's files: saving, recovery, changes from outside, and new tilesets.

mod autosave;
mod built_in;
mod file_state;
mod layout;
mod library;
mod lost;
mod map_store;
mod names;
mod new_map;
mod next_level;
mod outside;
mod recovery;
mod saving;
mod scale;
mod starter;
mod state_folder;
mod strays;
mod themes;
mod thumbnail;
mod tilesets;
mod workspace;

pub(crate) use built_in::{BACKDROPS, TILESETS};
pub use library::{KeptLevel, Library, plain_name};
pub use map_store::MapStore;
pub(crate) use names::free_path;
pub use new_map::{NewMap, ThemeChoice};
pub use outside::{OutsideChange, Theirs};
pub(crate) use rungs_game::content::stem;
pub use saving::{Saved, Unwritten};
pub use scale::LARGEST_TILE;
pub(crate) use starter::EmptyMap;
pub use themes::Theme;
pub use tilesets::Cut;
pub use workspace::{Opened, Workspace};
