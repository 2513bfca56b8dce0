//! The keyboard and gamepads, as events that are the same everywhere.

mod event;
mod focus;
mod gamepad;
mod keyboard;
mod source;
#[cfg_attr(not(target_os = "linux"), path = "no_x11.rs")]
mod x11;

pub use event::{Axis, Event};
pub(crate) use gamepad::Gamepads;
pub(crate) use keyboard::Keyboard;
pub use source::{Pad, Source};
#[cfg(target_os = "linux")]
pub(super) use x11::connection as x11_connection;
pub use x11::key_that_types;

/// What miniquad reports for one notch of the wheel.
pub const WHEEL_NOTCH: f32 = if cfg!(windows) {
    120.0
} else if cfg!(target_os = "macos") {
    10.0
} else {
    1.0
};

/// Whether shortcuts are typed with Apple's Command key, and not with Ctrl.
pub fn uses_command_key() -> bool {
    #[cfg(target_arch = "wasm32")]
    return super::page::is_on_apple();
    #[cfg(not(target_arch = "wasm32"))]
    cfg!(target_os = "macos")
}

/// Says what each on-screen button does, in the order of the browsers' standard layout. One with no name is hidden.
#[cfg_attr(not(target_arch = "wasm32"), allow(unused_variables, reason = "a desktop has no such buttons"))]
pub(crate) fn caption_touch_buttons(names: &[&str]) {
    #[cfg(target_arch = "wasm32")]
    super::page::caption_touch_buttons(&names.join(","));
}
