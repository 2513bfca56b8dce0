//! The keyboard, gamepads, touch buttons and the pointer, as events that are the same everywhere.

#[cfg(target_os = "linux")]
mod compose;
mod event;
mod focus;
mod gamepad;
mod keyboard;
mod pointer;
mod source;
#[cfg_attr(not(target_arch = "wasm32"), path = "no_touch.rs")]
mod touch;
#[cfg_attr(not(target_os = "linux"), path = "no_x11.rs")]
mod x11;

pub use event::{Axis, Event};
pub(crate) use gamepad::Gamepads;
pub(crate) use keyboard::Keyboard;
pub(crate) use pointer::{Pointer, PointerEvent};
pub use source::{Pad, Source};
pub(crate) use touch::TouchButtons;
#[cfg(target_os = "linux")]
pub(super) use x11::connection as x11_connection;
pub use x11::{DeadKeys, is_released_outside, key_that_types};

/// Whether the window names a key by its place on a US keyboard, and then says what it typed. On X11 the letter
/// comes first, and the key is named after it.
pub const KEYS_ARE_POSITIONS: bool = cfg!(not(target_os = "linux"));

/// Lets a drag go on outside the window, or ends that. Only Windows has to be asked.
#[cfg_attr(not(windows), allow(unused_variables, reason = "the others do it by themselves"))]
pub fn capture_pointer(is_dragging: bool) {
    #[cfg(windows)]
    {
        #[link(name = "user32")]
        unsafe extern "system" {
            safe fn GetActiveWindow() -> isize;
            safe fn SetCapture(window: isize) -> isize;
            safe fn ReleaseCapture() -> i32;
        }
        if is_dragging {
            SetCapture(GetActiveWindow());
        } else {
            ReleaseCapture();
        }
    }
}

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
