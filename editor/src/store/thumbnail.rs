//! A small picture of a new map, drawn with no window.

use std::collections::BTreeMap;

use anyhow::Result;
use egui::{Color32, ColorImage};
use rungs_game::platform::image;
use rungs_shared::map::{Content, Files, Image, Map};

use crate::cell::Block;

/// The pixels of the picture to a tile of the map.
const TILE: u32 = 16;

/// The map's image layers and tiles, with no parallax.
pub fn draw(map: &Map, files: &dyn Files) -> Result<ColorImage> {
    let decode = |it: &Image| Ok((it.path.clone(), image::decode(&it.bytes(files)?)?));
    let pictures = map.images().map(decode).collect::<Result<BTreeMap<_, _>>>()?;
    let [red, green, blue, _] = map.background.unwrap_or_default();
    let size = [map.width, map.height].map(|cells| (cells * TILE) as usize);
    let mut canvas = ColorImage::new(size, Color32::from_rgb(red, green, blue));
    let mut put = |x: u32, y: u32, image: &Image, from: [u32; 2]| {
        if let Some(&[red, green, blue, alpha]) =
            pictures[&image.path].get_pixel_checked(from[0], from[1]).map(|pixel| &pixel.0)
        {
            let pixel = &mut canvas[(x as usize, y as usize)];
            *pixel = pixel.lerp_to_gamma(Color32::from_rgb(red, green, blue), f32::from(alpha) / 255.0);
        }
    };
    let block = |width: u32, height: u32| (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)));
    for layer in &map.layers {
        if let Content::Image { image: Some(image), repeat } = &layer.content {
            for (x, y) in block(map.width * TILE, map.height * TILE) {
                let across = x * map.tile_width / TILE % image.width;
                let down = i64::from(y * map.tile_height / TILE) - layer.offset[1] as i64;
                let down = if repeat[1] { down.rem_euclid(image.height.into()) } else { down };
                put(x, y, image, [across, down as u32]);
            }
        }
        let tiles = layer.cells().into_iter().flat_map(|cells| {
            map.area().cells().filter_map(move |cell| {
                Some((
                    cell,
                    map.tile(cells.get(cell.x, cell.y)).and_then(|(tileset, id)| tileset.source(id))?,
                ))
            })
        });
        for (cell, (image, [left, top, width, height])) in tiles {
            for (x, y) in block(TILE, TILE) {
                let from = [left + x * width / TILE, top + y * height / TILE];
                put(cell.x as u32 * TILE + x, cell.y as u32 * TILE + y, image, from);
            }
        }
    }
    Ok(canvas)
}
