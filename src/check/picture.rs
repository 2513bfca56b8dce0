//! `rungs check --picture`: the map with its things, and all that the check found.

use std::path::Path;

use anyhow::Result;
use macroquad::prelude::DVec2;
use rungs_game::camera::{View, tile_pixels};
use rungs_game::draw::picture;
use rungs_game::graphics::sprites::Sprites;
use rungs_game::scene::draw_things;
use rungs_shared::map::Content;

use super::Checked;
use super::drawing::Drawing;

/// Tiles are pictured at about this many pixels, by halving or doubling, unless the picture would
/// then be longer than `LONGEST_SIDE`.
const TILE_PIXELS: f64 = 16.0;
const LONGEST_SIDE: f64 = 16_384.0;

pub(super) fn save(checked: &Checked, out: &Path) -> Result<()> {
    let (mut map, level) = (checked.map.clone(), checked.check.level().clone());
    // A backdrop has its place only for a camera, and its offset would widen the picture.
    map.layers.retain(|layer| layer.parallax == [1.0; 2] || !matches!(layer.content, Content::Image { .. }));
    let tile = tile_pixels(&map);
    let extent = DVec2::new(map.area().width.into(), map.area().height.into()) * tile;
    let scale =
        (TILE_PIXELS / tile.min_element()).log2().ceil().exp2().min(LONGEST_SIDE / extent.max_element());
    let drawing = Drawing::of(checked);

    let options =
        picture::PictureOptions { out: out.to_owned(), scale, hidden_layers: Vec::new(), background: true };
    let (mut sprites, assets) = (None, checked.assets.clone());
    let warnings = picture::save(map, options, move |piece| {
        let load = || {
            Sprites::load(&assets)
                .inspect_err(|error| eprintln!("warning: the route is not drawn: {error:#}"))
        };
        let Ok(sprites) = sprites.get_or_insert_with(load) else { return };
        let view = View {
            corner: piece.corner / tile,
            tile: tile * piece.zoom,
            size: piece.frame.size().as_dvec2(),
        };
        draw_things(sprites, &level, 0, &view);
        drawing.draw(view.pen(sprites), &view);
    })?;
    warnings.iter().for_each(|warning| eprintln!("warning: {}: {warning}", checked.map.path.display()));
    Ok(())
}
