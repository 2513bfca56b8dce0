//! The tiles that stand in for those of a missing image, one for each role.

use image::{Rgba, RgbaImage};
use rungs_shared::level::{MATERIALS, Pattern, Roles};

use super::quad::Block;

const SIDE: u32 = 16;

/// The part of the sheet for a tile with these roles. The sheet has a column for each role that takes room and a
/// row for each surface, and one more of each for none.
pub fn source(roles: Roles) -> Block {
    let [column, row] = [Roles::SHAPES, Roles::SURFACES].map(|among| {
        let shown = (roles & among).foremost().map(|row| row.role);
        among.rows().take_while(|row| Some(row.role) != shown).count() as u32
    });
    Block::of([column * SIDE, row * SIDE, SIDE, SIDE])
}

pub fn sheet() -> RgbaImage {
    let (shapes, surfaces) = MATERIALS.split_at(Roles::SHAPES.rows().count());
    RgbaImage::from_fn(SIDE * (shapes.len() as u32 + 1), SIDE * (surfaces.len() as u32 + 1), |x, y| {
        let pattern = shapes.get((x / SIDE) as usize).and_then(|row| row.pattern);
        let plain = colour(pattern, x % SIDE, y % SIDE).to_be_bytes();
        let Some(surface) = surfaces.get((y / SIDE) as usize) else { return Rgba(plain) };
        let brightness = plain[..3].iter().max().map_or(0, |&most| 128 + u32::from(most) / 2);
        let [_, red, green, blue] =
            surface.tint.to_be_bytes().map(|part| (u32::from(part) * brightness / 255) as u8);
        Rgba([red, green, blue, if pattern.is_some() { plain[3] } else { plain[3] + 96 }])
    })
}

/// Each role has its own shape as well as its own colour, for those who cannot tell the colours apart.
fn colour(pattern: Option<Pattern>, x: u32, y: u32) -> u32 {
    const CLEAR: u32 = 0;
    let (lit, shaded) = (x == 0 || y == 0, x == SIDE - 1 || y == SIDE - 1);
    match pattern {
        Some(Pattern::Spikes) => match (2 * (x % 8)).abs_diff(7) {
            from_tip if y < 2 + from_tip * 3 / 2 => CLEAR,
            _ if x % 8 < 4 => 0xf0584fff,
            _ => 0xb02c44ff,
        },
        Some(Pattern::Rungs) => match (x, y % 4) {
            (2 | 3 | 12 | 13, _) | (4..12, 1) => 0xf5c85cff,
            (4..12, 2) => 0xb07c3cff,
            _ => CLEAR,
        },
        Some(Pattern::Block) if lit => 0x9aa5bdff,
        Some(Pattern::Block) if shaded => 0x4c5470ff,
        Some(Pattern::Block) => 0x727d9aff,
        Some(Pattern::Ledge) => match y {
            0 => 0xa8e07aff,
            1..4 => 0x54a854ff,
            _ => CLEAR,
        },
        None if (x + y).is_multiple_of(8) => 0xb0a8d030,
        None => 0xb0a8d014,
    }
}
