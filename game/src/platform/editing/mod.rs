//! What an editor needs of the system beyond miniquad: the clipboard, and in a page all of its input.
//!
//! A canvas has no input method, no soft keyboard and no paste. So while the editor shows, the page lays a surface of
//! its own over the canvas, and what happens there arrives as [`PageEvent`]s. A desktop has none.

#[cfg_attr(not(target_arch = "wasm32"), path = "desktop.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod system;

use serde::{Deserialize, Serialize};
pub use system::{clipboard_text, copy, density, page_events, present, zoom};

/// The modifier keys that are down.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct Held {
    pub ctrl: bool,
    pub shift: bool,
    pub alt: bool,
    pub meta: bool,
}

/// Something that the user did in a page. Places are in the canvas's pixels.
#[derive(Clone, Debug, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum PageEvent {
    /// Comes before each event that has them.
    Held(Held),
    Moved([f32; 2]),
    /// A place, the browser's number of the button, and whether it went down.
    Button([f32; 2], u8, bool),
    /// The pointer has left, or the finger is lifted.
    Gone,
    /// In notches.
    Wheel([f32; 2]),
    /// Two fingers have taken over from one, whose stroke was not meant.
    Abandon,
    /// Two fingers about a place have moved so far, and grown apart by this factor.
    Pinch([f32; 2], [f32; 2], f32),
    /// Two fingers have tapped.
    Undo,
    /// A key by its name, and whether it went down.
    Key(String, bool),
    Text(String),
    Paste(String),
    /// The tab is hidden or has lost the keyboard. It may get no more frames.
    Left,
    /// The page's own button, which [`PageView::Playtest`] and [`PageView::Shared`] show.
    Corner,
}

/// What the page should show over the canvas.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", tag = "view")]
pub enum PageView {
    Game,
    /// A level from a link, with a button to remix it.
    Shared,
    /// With a button back to the editor.
    Playtest,
    Editor {
        /// The text cursor's left, top and height, while a field has the keyboard.
        caret: Option<[f32; 3]>,
        /// How long the picture stays right if nothing happens.
        rest_ms: u32,
        /// Whether some input waits for the next frame.
        has_input: bool,
        /// Whether closing the tab would lose work.
        is_at_risk: bool,
    },
}
