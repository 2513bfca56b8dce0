use anyhow::{Result, bail};

use super::Bitmap;

const NO_FONTS: &str = "a page reads no fonts";

/// A TrueType or OpenType font, of which a page has none.
pub enum OutlineFont {}

impl OutlineFont {
    /// Always fails.
    pub fn open(_: Vec<u8>) -> Result<OutlineFont> {
        bail!(NO_FONTS)
    }

    /// Cannot be called.
    pub fn draw(&self, _: char, _: f32, _: u8) -> Option<(Option<Bitmap>, f32)> {
        match *self {}
    }
}

/// The text as it is, since a page's glyphs are listed under the spellings that its levels use.
pub fn composed(text: &str) -> String {
    text.to_owned()
}

/// Always fails.
pub fn unzipped(_: &[u8]) -> Result<Vec<u8>> {
    bail!(NO_FONTS)
}
