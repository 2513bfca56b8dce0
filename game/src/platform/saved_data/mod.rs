//! The game's saved data: texts under short names, such as `progress`.
//!
//! Each form's [`SavedData`] can `read`, `write` and `rename` one, and say whether it `has` it.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod system;

pub use system::SavedData;

/// What is saved under a name that begins with this is kept apart from the rest, as the system's custom is.
pub(crate) const SETTINGS: &str = "settings";
