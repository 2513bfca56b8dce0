//! Draws a TrueType or OpenType font at the size of our own letters.

use anyhow::Result;

use super::Glyph;
use crate::platform::fonts::{Bitmap, OutlineFont, unzipped};

/// The height of a smooth font's capitals. Ours have 7 pixels.
const CAPITALS: f32 = 7.5;
/// A pixel font with taller capitals does not fit a line at its own size.
const TALLEST_CAPITALS: f32 = 9.0;
/// A smooth font is drawn this many times finer than the art.
const DETAIL: u8 = 4;
/// Fusion Pixel's own size, and that of a font with no capitals to measure.
const WIDE_EM: f32 = 10.0;

/// A font, and the size that suits it.
pub struct FittedFont {
    font: OutlineFont,
    em: f32,
    detail: u8,
}

impl FittedFont {
    pub fn wide(gzip: &[u8]) -> Result<FittedFont> {
        Ok(FittedFont { font: OutlineFont::open(unzipped(gzip)?)?, em: WIDE_EM, detail: 1 })
    }

    /// A pixel font is known by having a size at which its letters fall on whole pixels, and is drawn at that size.
    pub fn own(file: Vec<u8>) -> Result<FittedFont> {
        let font = OutlineFont::open(file)?;
        let bitmap = |letter, em| font.draw(letter, em, 1)?.0;
        let capitals = |em| {
            bitmap('H', em).map(|it| {
                it.ink.chunks(it.size[0].max(1).into()).filter(|row| row.iter().any(|&ink| ink > 127)).count()
                    as f32
            })
        };
        let is_own_size = |&em: &f32| {
            let mut samples = "ASgあЖ".chars().filter_map(|letter| bitmap(letter, em)).peekable();
            samples.peek().is_some()
                && samples.all(|it| is_crisp(&it))
                && capitals(em).is_none_or(|it| it <= TALLEST_CAPITALS)
        };
        let (em, detail) = match (5..=32u8).map(f32::from).find(is_own_size) {
            Some(em) => (em, 1),
            None => (capitals(100.0).map_or(WIDE_EM, |tall| CAPITALS * 100.0 / tall.max(25.0)), DETAIL),
        };
        Ok(FittedFont { font, em, detail })
    }

    pub fn glyph(&self, character: char) -> Option<Glyph> {
        let (mut bitmap, mut advance) = self.font.draw(character, self.em, self.detail)?;
        if self.detail == 1 {
            advance = advance.round();
            bitmap
                .iter_mut()
                .flat_map(|it| &mut it.ink)
                .for_each(|ink| *ink = if *ink > 127 { 255 } else { 0 });
        }
        Some(Glyph::drawn(bitmap, advance))
    }
}

fn is_crisp(bitmap: &Bitmap) -> bool {
    bitmap.ink.iter().all(|ink| !(24..232).contains(ink)) && bitmap.ink.iter().any(|&ink| ink > 127)
}
