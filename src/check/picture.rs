//! `rungs check --picture`: the map with its things, the route and the problems.

use std::path::Path;

use anyhow::Result;
use macroquad::prelude::{Color, DVec2, Rect, vec2};
use rungs_game::camera::{View, in_tiles, tile_pixels};
use rungs_game::draw::picture;
use rungs_game::graphics::palette;
use rungs_game::graphics::pen::grown;
use rungs_game::graphics::sprites::Sprites;
use rungs_game::graphics::text::LINE;
use rungs_game::scene::draw_things;
use rungs_shared::geometry::Point;
use rungs_shared::map::Content;
use rungs_shared::solve::{Verdict, trail};

use super::Checked;
use crate::bundle::Bundle;

/// Tiles are pictured at about this many pixels, by halving or doubling, unless the picture would
/// then be longer than `LONGEST_SIDE`.
const TILE_PIXELS: f64 = 16.0;
const LONGEST_SIDE: f64 = 16_384.0;

pub(super) fn save(checked: &Checked, out: &Path) -> Result<()> {
    let (mut map, level) = (checked.map.clone(), checked.level.clone());
    // A backdrop has its place only for a camera, and its offset would widen the picture.
    map.layers.retain(|layer| layer.parallax == [1.0; 2] || !matches!(layer.content, Content::Image { .. }));
    let tile = tile_pixels(&map);
    let extent = DVec2::new(map.area().width.into(), map.area().height.into()) * tile;
    let scale =
        (TILE_PIXELS / tile.min_element()).log2().ceil().exp2().min(LONGEST_SIDE / extent.max_element());
    let route = checked.check.route().map(|route| trail(&level, route)).unwrap_or_default();
    let mut marks: Vec<_> =
        checked.check.problems().iter().map(|problem| (problem.at, problem.kind.name())).collect();
    if let Some(&Verdict::NoRoute { nearest, .. }) = checked.check.verdict() {
        marks.push((nearest, "nearest"));
    }

    let options =
        picture::PictureOptions { out: out.to_owned(), scale, hidden_layers: Vec::new(), background: true };
    let mut sprites = None;
    let warnings = picture::save(map, options, move |piece| {
        let load = || {
            Sprites::load(&Bundle::new())
                .inspect_err(|error| eprintln!("warning: the route is not drawn: {error:#}"))
        };
        let Ok(sprites) = sprites.get_or_insert_with(load) else { return };
        let view = View {
            corner: piece.corner / tile,
            tile: tile * piece.zoom,
            size: piece.frame.size().as_dvec2(),
        };
        draw_things(sprites, &level, 0, &view);
        draw_route(sprites, &view, &route);
        marks.iter().for_each(|&(at, label)| draw_mark(sprites, &view, at, label));
    })?;
    warnings.iter().for_each(|warning| eprintln!("warning: {}: {warning}", checked.map.path.display()));
    Ok(())
}

/// At waist height, where the line does not hide in the floor.
fn draw_route(sprites: &Sprites, view: &View, route: &[Point]) {
    let place = |feet: Point| view.place(in_tiles(feet)) - vec2(0.0, 8.0);
    let shown = view.rect(4.0);
    for (width, colour) in [(4.0, palette::INK), (2.0, palette::YELLOW)] {
        for pair in route.windows(2).filter(|pair| shown.contains(pair[0]) || shown.contains(pair[1])) {
            view.pen(sprites).line(place(pair[0]), place(pair[1]), width, colour);
        }
    }
}

fn draw_mark(sprites: &Sprites, view: &View, at: Point, label: &str) {
    let (pen, feet) = (view.pen(sprites), view.place(in_tiles(at)));
    let frame = Rect::new(feet.x - 11.0, feet.y - 19.0, 22.0, 22.0);
    pen.fill(frame, Color { a: 0.35, ..palette::RED });
    pen.outline(frame, palette::WHITE);
    pen.outline(grown(frame, 1.0), palette::RED);
    let width = pen.text_width(label) + 6.0;
    let card = Rect::new(feet.x - width / 2.0, frame.y - LINE - 4.0, width, LINE + 2.0);
    pen.card(card, palette::WINE);
    pen.text_centred(label, vec2(feet.x, card.y + 1.0), palette::WHITE);
}
