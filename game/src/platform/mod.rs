//! Everything that differs between a desktop and a browser. No other module has a `#[cfg]` for a platform.
//!
//! Each folder is one service. Its `mod.rs` is the same everywhere, and picks the form for the target.

#[cfg(any(not(target_arch = "wasm32"), feature = "editing"))]
pub(crate) mod aseprite;
pub mod clock;
pub mod console;
pub(crate) mod cutting;
pub mod dialogs;
pub mod editing;
pub mod fonts;
pub mod image;
pub mod input;
pub mod jobs;
#[cfg(all(target_arch = "wasm32", not(feature = "editing")))]
mod math;
#[cfg(target_arch = "wasm32")]
pub mod page;
pub mod saved_data;
pub(crate) mod sheet;
pub(crate) mod sound;
pub mod storage;
pub mod window;

/// Whether a map can change while it is played. In the player's page none can, so it leaves out the code for that.
pub(crate) const HAS_LIVE_FILES: bool = cfg!(any(not(target_arch = "wasm32"), feature = "editing"));
