//! The page's surface over the canvas. `web/editor/surface.js` is the other side.

use super::{PageEvent, PageView};
use crate::platform::page::offered;

#[link(wasm_import_module = "rungs")]
unsafe extern "C" {
    /// Offers them as a list in JSON, if there are any.
    safe fn surface_offer_events() -> i32;
    safe fn surface_present(json: *const u8, length: usize);
    safe fn surface_density() -> f32;
    safe fn surface_zoom() -> f32;
    safe fn surface_copy(text: *const u8, length: usize);
    safe fn surface_ask_to_paste();
}

/// What has happened in the page since the last call.
pub fn page_events() -> Vec<PageEvent> {
    // SAFETY: the length is that of this offer.
    let json = unsafe { offered(surface_offer_events()) };
    json.and_then(|json| serde_json::from_slice(&json).ok()).unwrap_or_default()
}

/// Tells the page what to show over the canvas.
pub fn present(view: &PageView) {
    let json = serde_json::to_vec(view).unwrap_or_default();
    surface_present(json.as_ptr(), json.len());
}

/// The canvas's pixels to one of the page's, which changes when the page is zoomed.
pub fn density() -> f32 {
    surface_density()
}

/// How much larger than usual the panels should be, as they must for fingers.
pub fn zoom() -> f32 {
    surface_zoom()
}

/// Puts text on the clipboard.
pub fn copy(text: &str) {
    surface_copy(text.as_ptr(), text.len());
}

/// Asks for the clipboard's text, which comes later as [`PageEvent::Paste`].
pub fn clipboard_text() -> Option<String> {
    surface_ask_to_paste();
    None
}
