//! The level editor of Rungs.
//!
//! From the inside out: a `document` is a map with its history, and `tools` work out edits to it. The `editor`
//! turns events into those edits, and a `session` adds the file, the dialogs and the `live` check. None of these
//! needs a window. `ui` lays out the panels, and `window` draws them over the game's own renderer.
//!
//! The editor is handed its storage, and has its clock, jobs and window from the game's `platform`.

mod cell;
mod commands;
mod document;
mod editor;
#[cfg(test)]
mod fixture;
mod game_file;
mod live;
mod save;
mod session;
pub mod share;
mod sheet;
pub mod store;
mod tools;
mod ui;
mod view;
mod window;

pub use cell::Cell;
pub use commands::{Command, SessionCommand};
pub use editor::{Choice, Edit, Editor, Event, Pointer};
pub use game_file::{new_game_text, slug};
pub use session::{Purpose, Session, Summary};
pub use tools::Tool;
pub use ui::fonts::PANEL_FONT;
pub use window::{EditorWindow, open as open_window};
