use std::io::Read;

use ab_glyph::{Font, FontVec, ScaleFont};
use anyhow::{Context, Result};
use unicode_normalization::UnicodeNormalization;

use super::Bitmap;

/// No letter is longer than this many of its own pixels, whatever a damaged font says.
const LONGEST_SIDE: f32 = 250.0;

/// A TrueType or OpenType font.
pub struct OutlineFont(FontVec);

impl OutlineFont {
    /// Reads a `.ttf` or `.otf` file, or the first font of a `.ttc`.
    pub fn open(bytes: Vec<u8>) -> Result<OutlineFont> {
        FontVec::try_from_vec(bytes)
            .ok()
            .map(OutlineFont)
            .context("it is not a font that can be used: save it as .ttf or .otf")
    }

    /// A character at `em` pixels to the em, if the font has it: its picture, unless it is blank, and its advance.
    pub fn draw(&self, character: char, em: f32, detail: u8) -> Option<(Option<Bitmap>, f32)> {
        let id = Some(self.0.glyph_id(character)).filter(|id| id.0 != 0)?;
        let scale = em * self.0.height_unscaled() / self.0.units_per_em()?;
        let outline = self.0.outline_glyph(id.with_scale(scale * f32::from(detail)));
        let bitmap = outline.filter(|it| it.px_bounds().width().max(it.px_bounds().height()) <= LONGEST_SIDE);
        let bitmap = bitmap.map(|outline| {
            let bounds = outline.px_bounds();
            let (width, height) = (bounds.width() as usize, bounds.height() as usize);
            let mut ink = vec![0; width * height];
            outline.draw(|x, y, part| ink[y as usize * width + x as usize] = (part * 255.0).round() as u8);
            let corner = [bounds.min.x as i16, bounds.min.y as i16];
            Bitmap { corner, size: [width as u16, height as u16], detail, ink }
        });
        // A picture font, as for emoji, has letters with no outline.
        let is_drawn = bitmap.is_some() || character.is_whitespace();
        is_drawn.then(|| (bitmap, self.0.as_scaled(scale).h_advance(id)))
    }
}

/// Text with each letter and its marks as one character, where Unicode has one.
pub fn composed(text: &str) -> String {
    text.nfc().collect()
}

/// One of the built-in fonts, which are stored in gzip.
pub fn unzipped(gzip: &[u8]) -> Result<Vec<u8>> {
    let mut font = Vec::new();
    flate2::read::GzDecoder::new(gzip).read_to_end(&mut font)?;
    Ok(font)
}
