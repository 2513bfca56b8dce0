//! A desktop's window takes its own input.

use macroquad::miniquad::window;

use super::{PageEvent, PageView};

/// What has happened in the page since the last call.
pub fn page_events() -> Vec<PageEvent> {
    Vec::new()
}

/// Tells the page what to show over the canvas.
pub fn present(_: &PageView) {}

/// The window's pixels to a point.
pub fn density() -> f32 {
    window::dpi_scale()
}

/// How much larger than usual the panels should be, as they must for fingers.
pub fn zoom() -> f32 {
    1.0
}

/// Puts text on the clipboard.
pub fn copy(text: &str) {
    #[cfg(target_os = "macos")]
    let _ = copypasta::ClipboardContext::new()
        .and_then(|mut board| copypasta::ClipboardProvider::set_contents(&mut board, text.to_owned()));
    #[cfg(not(target_os = "macos"))]
    window::clipboard_set(text);
}

/// The clipboard's text. A page must ask first, so there it comes later, as [`PageEvent::Paste`].
pub fn clipboard_text() -> Option<String> {
    #[cfg(target_os = "macos")]
    return copypasta::ClipboardProvider::get_contents(&mut copypasta::ClipboardContext::new().ok()?).ok();
    #[cfg(not(target_os = "macos"))]
    window::clipboard_get()
}
