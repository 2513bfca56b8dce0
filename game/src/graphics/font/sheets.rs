//! The letters that are drawn for this game: `font.png` and `alphabets.png`.

use std::ops::Range;

use anyhow::Result;
use image::{GenericImageView, RgbaImage};

use super::{BASELINE, Font, Glyph, Shape};
use crate::platform::fonts::Bitmap;

const COLUMNS: u32 = 16;
const LATIN: Range<u32> = 0x20..0x180;
pub const EXTRAS: &str = "…←↑→↓’“”–—";
const SPACE: u32 = 2;

/// The characters of `alphabets.png`. A blank cell is one that it lacks.
const BLOCKS: [Range<u32>; 2] = [0x180..0x500, 0x1e00..0x1f00];
/// Its cells have this many more rows on top, for two marks over a capital.
const HEADROOM: u32 = 2;

/// The top left corner of a cell, and the width of what is inked in it.
fn measure(sheet: &RgbaImage, number: u32, [width, height]: [u32; 2]) -> ([u32; 2], Option<u32>) {
    let (left, top) = (number % COLUMNS * width, number / COLUMNS * height);
    let inked = |x, y| sheet.get_pixel_checked(left + x, top + y).is_some_and(|pixel| pixel[3] > 0);
    ([left, top], (0..width).rfind(|&x| (0..height).any(|y| inked(x, y))).map(|x| x + 1))
}

/// How wide each character of `font.png` is.
pub struct LatinSheet(Vec<u32>);

impl LatinSheet {
    pub fn measure(sheet: &RgbaImage) -> LatinSheet {
        let count = (LATIN.len() + EXTRAS.chars().count()) as u32;
        let width = |number| measure(sheet, number, Font::CELL.map(u32::from)).1.unwrap_or(SPACE);
        LatinSheet((0..count).map(width).collect())
    }

    pub fn glyph(&self, character: char) -> Option<Glyph> {
        let latin = |character: char| character as u32 - LATIN.start;
        let number = match character {
            _ if LATIN.contains(&character.into()) => latin(character),
            '‘' => latin('\''),
            _ => (LATIN.len() + EXTRAS.chars().position(|extra| extra == character)?) as u32,
        };
        // Digits are all as wide as a zero, so that a running clock does not quiver.
        let measured = if character.is_ascii_digit() { latin('0') } else { number };
        let shape = Shape::Cell([number % COLUMNS, number / COLUMNS]);
        Some(Glyph { shape, advance: self.0[measured as usize] as f32 + 1.0 })
    }
}

/// Greek, Cyrillic and the Latin letters that `font.png` has no cell for.
pub struct Alphabets(RgbaImage);

impl Alphabets {
    pub fn decode(file: &[u8]) -> Result<Alphabets> {
        crate::platform::image::decode(file).map(Alphabets)
    }

    pub fn glyph(&self, character: char) -> Option<Glyph> {
        let number = BLOCKS.into_iter().flatten().position(|code| code == character as u32)?;
        let height = u32::from(Font::CELL[1]) + HEADROOM;
        let ([left, top], width) = measure(&self.0, number as u32, [Font::CELL[0].into(), height]);
        let width = width?;
        let fits = left + width <= self.0.width() && top + height <= self.0.height();
        let cell = fits.then(|| self.0.view(left, top, width, height))?;
        let ink = cell.pixels().map(|(.., pixel)| pixel[3]).collect();
        let corner = [0, -(BASELINE as i16 + HEADROOM as i16)];
        let bitmap = Bitmap { corner, size: [width as u16, height as u16], detail: 1, ink };
        Some(Glyph::drawn(Some(bitmap), width as f32 + 1.0))
    }
}
