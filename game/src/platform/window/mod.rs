//! Opens the one window that a process may have.

mod idle;
#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod system;

use anyhow::Result;
pub use idle::IdleWait;
use macroquad::conf::Conf;
use macroquad::miniquad;
use macroquad::texture::FilterMode;
pub use system::{density, full_screen, open_with};

/// What kind of window to open.
#[derive(Clone, Debug)]
pub struct WindowOptions {
    pub title: String,
    pub size: [i32; 2],
    pub fullscreen: bool,
    /// Whether each frame waits for the display.
    pub synced: bool,
    /// Its icon at 16, 32 and 64 pixels square, as RGBA.
    pub icon: Option<[Vec<u8>; 3]>,
}

impl WindowOptions {
    /// An ordinary window of 1280 x 720.
    pub fn titled(title: &str) -> WindowOptions {
        WindowOptions {
            title: title.to_owned(),
            size: [1280, 720],
            fullscreen: false,
            synced: true,
            icon: None,
        }
    }

    fn into_conf(self) -> Conf {
        let mut window = miniquad::conf::Conf {
            window_title: self.title,
            window_width: self.size[0],
            window_height: self.size[1],
            fullscreen: self.fullscreen,
            high_dpi: true,
            icon: self.icon.and_then(|[small, medium, big]| {
                let (small, medium, big) =
                    (small.try_into().ok()?, medium.try_into().ok()?, big.try_into().ok()?);
                Some(miniquad::conf::Icon { small, medium, big })
            }),
            ..Default::default()
        };
        window.platform.swap_interval = Some(self.synced.into());
        window.platform.linux_wm_class = "rungs";
        if std::env::var_os("DISPLAY").is_none() && std::env::var_os("WAYLAND_DISPLAY").is_some() {
            window.platform.linux_backend = miniquad::conf::LinuxBackend::WaylandOnly;
        }
        Conf { miniquad_conf: window, default_filter_mode: FilterMode::Nearest, ..Default::default() }
    }
}

/// Lets the system's input method compose what is typed, or not. Only Windows opens it unasked.
pub fn allow_input_method(is_typing: bool) {
    if cfg!(windows) {
        miniquad::window::set_ime_enabled(is_typing);
    }
}

/// Runs `body` in an ordinary window, until it ends or the window is closed.
pub fn open(title: &str, body: impl Future<Output = Result<()>> + 'static) -> Result<()> {
    open_with(WindowOptions::titled(title), body)
}
