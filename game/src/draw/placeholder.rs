//! The tiles that stand in for those of a missing image, one for each role.

use image::{Rgba, RgbaImage};
use rungs_shared::level::Roles;

use super::quad::Block;

const SIDE: u32 = 16;

/// In the sheet's order, which is also the order in which a tile's roles are tried. Scenery comes last.
const ROLES: [Roles; 4] = [Roles::HAZARD, Roles::LADDER, Roles::SOLID, Roles::ONE_WAY];

/// The part of the sheet for a tile with these roles.
pub fn source(roles: Roles) -> Block {
    let column = ROLES.iter().position(|&role| roles.contains(role)).unwrap_or(ROLES.len());
    Block::of([column as u32 * SIDE, 0, SIDE, SIDE])
}

pub fn sheet() -> RgbaImage {
    RgbaImage::from_fn(SIDE * (ROLES.len() as u32 + 1), SIDE, |x, y| {
        Rgba(colour(ROLES.get((x / SIDE) as usize).copied(), x % SIDE, y).to_be_bytes())
    })
}

/// Each role has its own shape as well as its own colour, for those who cannot tell the colours apart.
fn colour(role: Option<Roles>, x: u32, y: u32) -> u32 {
    const CLEAR: u32 = 0;
    let (lit, shaded) = (x == 0 || y == 0, x == SIDE - 1 || y == SIDE - 1);
    match role {
        Some(Roles::HAZARD) => match (2 * (x % 8)).abs_diff(7) {
            from_tip if y < 2 + from_tip * 3 / 2 => CLEAR,
            _ if x % 8 < 4 => 0xf0584fff,
            _ => 0xb02c44ff,
        },
        Some(Roles::LADDER) => match (x, y % 4) {
            (2 | 3 | 12 | 13, _) | (4..12, 1) => 0xf5c85cff,
            (4..12, 2) => 0xb07c3cff,
            _ => CLEAR,
        },
        Some(Roles::SOLID) if lit => 0x9aa5bdff,
        Some(Roles::SOLID) if shaded => 0x4c5470ff,
        Some(Roles::SOLID) => 0x727d9aff,
        Some(_) => match y {
            0 => 0xa8e07aff,
            1..4 => 0x54a854ff,
            _ => CLEAR,
        },
        None if (x + y).is_multiple_of(8) => 0xb0a8d030,
        None => 0xb0a8d014,
    }
}
