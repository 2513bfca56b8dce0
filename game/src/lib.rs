//! What is seen and heard of Rungs.

pub mod app;
pub mod audio;
pub mod camera;
pub mod content;
pub mod controls;
pub mod draw;
pub mod export;
pub mod graphics;
mod hud;
mod legs;
mod menus;
pub mod platform;
pub mod play;
pub mod profile;
pub mod scene;
#[cfg(test)]
mod testing;

// TEMPORARY: the old paths, until nothing uses them.
pub use graphics::{pen, sprites, text};
#[cfg(target_arch = "wasm32")]
pub use platform::page as browser;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::storage::disk;
pub mod campaign {
    pub use crate::content::{Campaign, LoadedLevel as Stage};
}
pub mod pack {
    pub use crate::content::Pack;
}
pub mod watch {
    pub use crate::platform::storage::Watcher;
}
pub mod window {
    pub use crate::platform::window::{WindowOptions as Options, open, open_with};
}
