//! A game's icon, at the sizes that windows and browsers ask for.

use image::RgbaImage;
use image::imageops::{self, FilterType};
use rungs_shared::game::Game;
use rungs_shared::map::Files;

use crate::platform::image::decode;

/// The icon in the middle of a clear square, if the game has one that can be read.
pub fn icon(game: &Game, files: &dyn Files, side: u32) -> Option<RgbaImage> {
    let picture = decode(&files.read(game.icon.as_ref()?).ok()?).ok()?;
    let longest = picture.width().max(picture.height()).max(1);
    let fitted = |length: u32| (u64::from(length) * u64::from(side) / u64::from(longest)).max(1) as u32;
    let (width, height) = (fitted(picture.width()), fitted(picture.height()));
    // Pixel art stays sharp when it grows.
    let filter = if longest <= side { FilterType::Nearest } else { FilterType::Triangle };
    let mut square = RgbaImage::new(side, side);
    let [x, y] = [width, height].map(|length| i64::from((side - length) / 2));
    imageops::replace(&mut square, &imageops::resize(&picture, width, height, filter), x, y);
    Some(square)
}
