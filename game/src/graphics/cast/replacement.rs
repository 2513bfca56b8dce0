//! A game's picture that takes the place of one of ours, frame for frame.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use image::RgbaImage;
use rungs_shared::game::{Assets, LOGO};
use rungs_shared::map::Files;

use crate::graphics::animation::HERO_FRAME;
use crate::platform::image::decode;

/// The rows of the hero's picture that nothing stands in for.
const NEEDED_ROWS: u32 = 12;

fn picture(files: &dyn Files, path: &Path) -> Result<RgbaImage> {
    decode(&files.read(path)?).context("it cannot be shown")
}

/// The picture at a path of the assets, unless it is not laid out as the one that it replaces.
pub fn check_replacement(assets: &Assets, path: &Path) -> Result<RgbaImage> {
    let own = picture(assets, path)?;
    let replaced = assets.layers.own_path(path).and_then(|_| picture(&*assets.layers.under, path).ok());
    let Some(ours) = replaced.filter(|_| path != Path::new(LOGO)) else { return Ok(own) };
    let ((width, height), (wanted_width, full_height)) = (own.dimensions(), ours.dimensions());
    let least = if path.ends_with("hero.png") { NEEDED_ROWS * u32::from(HERO_FRAME) } else { full_height };
    ensure!(
        width == wanted_width && height >= least,
        "it is {width} x {height} pixels, but the sheet that it replaces is {wanted_width} x {full_height}. \
         List a hero or an object of another size under [cast]"
    );
    Ok(own)
}

/// The same, with ours in the place of one that does not fit or that is cut for the cast.
pub fn fitting_picture(assets: &Assets, path: &Path) -> Result<RgbaImage> {
    check_replacement(assets, path).or_else(|fault| picture(&*assets.layers.under, path).map_err(|_| fault))
}
