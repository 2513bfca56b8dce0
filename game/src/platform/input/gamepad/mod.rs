//! Gamepads. Each platform's `Gamepads` has `open()` and `events()`, and notices a pad plugged in later.

#[cfg(not(target_arch = "wasm32"))]
mod merge;
#[cfg_attr(target_os = "linux", path = "evdev.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(any(target_os = "linux", target_arch = "wasm32")), path = "gilrs.rs")]
mod system;

pub use system::Gamepads;
