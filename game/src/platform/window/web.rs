//! The page's canvas as a window.

use anyhow::Result;

use super::WindowOptions;
use crate::platform::page;

/// Starts `body` in the page's canvas and returns at once: the browser runs the frames.
pub fn open_with(options: WindowOptions, body: impl Future<Output = Result<()>> + 'static) -> Result<()> {
    macroquad::Window::from_config(options.into_conf(), async move {
        if let Err(error) = body.await {
            macroquad::logging::error!("{:#}", error);
        }
    });
    Ok(())
}

/// The display's pixels to a CSS pixel. miniquad asks only once, and so misses a change of zoom.
pub fn density() -> f32 {
    page::pixel_ratio()
}

/// Whether the page fills the screen, which a browser may refuse or end at any time. `None` if it never can.
pub fn full_screen(_asked: bool) -> Option<bool> {
    page::can_fill_screen().then(|| page::fills_screen())
}
