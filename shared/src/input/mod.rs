//! What the player presses: buttons, scripts of them, and replay files.

mod buttons;
mod replay;
mod script;

pub use buttons::Buttons;
pub use replay::{Author, Replay};
pub use script::Script;
