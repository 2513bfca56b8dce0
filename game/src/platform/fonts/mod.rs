//! Reads TrueType and OpenType fonts. A page comes with its letters already drawn, so the web form reads none.

#[cfg_attr(any(not(target_arch = "wasm32"), feature = "editing"), path = "desktop.rs")]
#[cfg_attr(all(target_arch = "wasm32", not(feature = "editing")), path = "web.rs")]
mod system;

use macroquad::math::Rect;
use serde::{Deserialize, Serialize};
pub use system::{OutlineFont, composed, unzipped};

/// The picture of one character.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Bitmap {
    /// From the start of its baseline to its top left corner, in its own pixels.
    pub corner: [i16; 2],
    pub size: [u16; 2],
    /// Its own pixels to one of the text's.
    pub detail: u8,
    /// How much of each pixel is inked, row by row.
    pub ink: Vec<u8>,
}

impl Bitmap {
    /// What it covers, from the start of its baseline, in the text's pixels.
    pub fn rect(&self) -> Rect {
        let scaled = |length: f32| length / f32::from(self.detail);
        let ([x, y], [w, h]) = (self.corner.map(f32::from).map(scaled), self.size.map(f32::from).map(scaled));
        Rect::new(x, y, w, h)
    }
}
