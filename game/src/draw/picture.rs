//! A whole map as a PNG file. It is drawn a strip at a time, so no map is too large for the graphics card.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use macroquad::prelude::{
    BLANK, Camera2D, DVec2, I64Vec2, Rect, clear_background, render_target, set_camera, set_default_camera,
};
use rungs_shared::map::{Content, Layer, Map};

use super::quad::{Block, Extent};
use super::tiles::grid_size;
use super::{Depth, MapRenderer, MapView};
use crate::platform::image::png_encoder;
use crate::platform::storage;
use crate::platform::window::{self, WindowOptions};

/// The pixels drawn at once.
const PIECE: I64Vec2 = I64Vec2::new(2048, 256);

/// The most pixels on a side, and in all.
const LONGEST_SIDE: f64 = 1e6;
const MOST_PIXELS: f64 = 1e10;

/// Tiled keeps an infinite map in squares of this many cells, and pictures the whole of each.
const TILED_CHUNK: i64 = 16;

/// What to save.
#[derive(Clone, Debug)]
pub struct PictureOptions {
    pub out: PathBuf,
    /// Pixels of the picture to a pixel of the map.
    pub scale: f64,
    /// The names of layers and groups to leave out, in any letter case.
    pub hidden_layers: Vec<String>,
    /// Whether to fill in the colour that is behind the map in play. Tiled leaves it clear.
    pub background: bool,
}

/// Opens a small window, draws the map and saves it. Returns warnings.
///
/// `overlay` is called after each piece of the map, and may draw with macroquad: the pixel `p` of the map is at
/// `(p - view.corner) * view.zoom`.
pub fn save(
    mut map: Map,
    options: PictureOptions,
    mut overlay: impl FnMut(&MapView) + 'static,
) -> Result<Vec<String>> {
    let PictureOptions { out, scale, hidden_layers, background } = options;
    let whole = extent(&map);
    let size = size(whole, scale)?;
    let unknown = hidden_layers.iter().filter(|name| !hide(&mut map, name));
    let mut warnings: Vec<_> =
        unknown.map(|name| format!("there is no layer named {name:?} to hide")).collect();

    let (send, receive) = std::sync::mpsc::channel();
    let small = WindowOptions { size: [320, 180], ..WindowOptions::titled("rungs render") };
    window::open_with(small, async move {
        let storage = storage::open();
        let mut renderer = MapRenderer::new(&map, &*storage);
        let background = background.then(|| super::background(&map));
        let target = render_target(PIECE.x as u32, PIECE.y as u32);
        let frame = Rect::new(0.0, 0.0, PIECE.x as f32, PIECE.y as f32);
        let (centre, zoom) = (frame.center(), 2.0 / frame.size());
        let camera =
            Camera2D { target: centre, zoom, render_target: Some(target.clone()), ..Default::default() };
        let png = encode(size, |piece| {
            let frame = Rect { w: piece.size().x as f32, h: piece.size().y as f32, ..frame };
            let view = MapView {
                background,
                ..MapView::new(frame, whole.min + piece.min.as_dvec2() / scale, scale)
            };
            set_camera(&camera);
            loop {
                clear_background(BLANK);
                if renderer.draw(&map, &view, Depth::All) {
                    break;
                }
            }
            overlay(&view);
            set_default_camera();
            target.texture.get_texture_data().bytes
        })?;
        storage.write(&out, &png)?;
        Ok(send.send(renderer.warnings().to_vec())?)
    })?;
    warnings.extend(receive.try_recv()?);
    Ok(warnings)
}

/// The part of a map that Tiled pictures: its cells, and room for every layer's offset.
pub(super) fn extent(map: &Map) -> Extent {
    let offsets = map.walk().into_iter().filter(|placed| !matches!(placed.layer.content, Content::Group(_)));
    let offsets = offsets
        .map(|placed| DVec2::from(placed.offset))
        .fold(Extent::default(), |all, offset| all.union(Extent { min: offset.floor(), max: offset.ceil() }));
    let cells = Block::from(map.area());
    let cells = if map.infinite { cells.squares(TILED_CHUNK).times(TILED_CHUNK) } else { cells };
    let cells = Extent { min: cells.min.as_dvec2(), max: cells.max.as_dvec2() };
    Extent { min: cells.min * grid_size(map) + offsets.min, max: cells.max * grid_size(map) + offsets.max }
}

fn size(whole: Extent, scale: f64) -> Result<I64Vec2> {
    ensure!(scale > 0.0 && scale.is_finite(), "--scale must be a number above 0, not {scale}");
    let size = ((whole.max - whole.min) * scale).floor().max(DVec2::ONE);
    if size.max_element() > LONGEST_SIDE || size.element_product() > MOST_PIXELS {
        bail!(
            "a picture of {} x {} is past the limit of {LONGEST_SIDE} pixels a side and {MOST_PIXELS} in all: use a smaller --scale",
            size.x,
            size.y
        );
    }
    Ok(size.as_i64vec2())
}

/// Hides every layer of this name or, if there is none, every group. Says whether it found any.
fn hide(map: &mut Map, name: &str) -> bool {
    let is_named = |layer: &Layer| layer.name.to_lowercase() == name.to_lowercase();
    let names_a_layer = map.all_layers().any(|layer| is_named(layer) && layer.children().is_empty());
    map.for_each_layer_mut(|layer| {
        layer.visible &= !is_named(layer) || layer.children().is_empty() != names_a_layer
    });
    map.all_layers().any(is_named)
}

/// Builds a PNG from pieces. `draw` gives premultiplied pixels in rows of the full width of a piece.
fn encode(size: I64Vec2, mut draw: impl FnMut(Block) -> Vec<u8>) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut encoder = png_encoder(&mut file, [size.x as u32, size.y as u32]);
    // A map may be painted with anything.
    encoder.set_adaptive_filter(png::AdaptiveFilterType::Adaptive);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(1 << 16)?;
    let (stride, whole) = (4 * size.x as usize, Block::new(I64Vec2::ZERO, size));
    for top in (0..size.y).step_by(PIECE.y as usize) {
        let mut strip = vec![0; stride * PIECE.y.min(size.y - top) as usize];
        for left in (0..size.x).step_by(PIECE.x as usize) {
            let piece = Block::new(I64Vec2::new(left, top), PIECE).within(whole);
            let length = 4 * piece.size().x as usize;
            for (row, drawn) in strip.chunks_mut(stride).zip(draw(piece).chunks(4 * PIECE.x as usize)) {
                row[4 * left as usize..][..length].copy_from_slice(&drawn[..length]);
            }
        }
        for pixel in strip.as_chunks_mut::<4>().0 {
            if let [red, green, blue, alpha @ 1..=254] = *pixel {
                let straight = |part: u8| {
                    ((u16::from(part) * 255 + u16::from(alpha / 2)) / u16::from(alpha)).min(255) as u8
                };
                *pixel = [straight(red), straight(green), straight(blue), alpha];
            }
        }
        rows.write_all(&strip)?;
    }
    rows.finish()?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pieces_join_into_one_picture_with_straight_alpha() {
        let piece = |block: Block| {
            let corner = (block.min / PIECE).as_u16vec2();
            [20 * corner.x as u8, 20 * corner.y as u8, 0, 51].repeat(PIECE.element_product() as usize)
        };
        let picture = crate::platform::image::decode(&encode(PIECE + 1, piece).unwrap()).unwrap();
        let (right, bottom) = PIECE.as_uvec2().into();
        let pixels = [(right - 1, 0), (right, bottom - 1), (right, bottom)].map(|at| picture[at].0);
        assert_eq!(pixels, [[0, 0, 0, 51], [100, 0, 0, 51], [100, 100, 0, 51]]);
    }

    #[test]
    fn a_senseless_scale_or_size_is_refused() {
        let whole = Extent { min: DVec2::ZERO, max: DVec2::new(160.0, 90.0) };
        assert_eq!(size(whole, 0.25).unwrap(), I64Vec2::new(40, 22));
        assert!([0.0, -1.0, f64::NAN].iter().all(|&scale| size(whole, scale).is_err()));
        assert!(size(whole, 5000.0).unwrap_err().to_string().contains("limit"));
    }

    #[test]
    fn a_name_hides_its_group_only_if_no_layer_has_it() {
        let group = |name, inner| {
            Layer::new(
                1,
                name,
                Content::Group(vec![Layer::new(2, inner, Content::Tiles(Default::default()))]),
            )
        };
        let mut map = Map { layers: vec![group("Sky", "sky"), group("Props", "Trees")], ..Map::default() };
        assert_eq!(["SKY", "props", "Sea"].map(|name| hide(&mut map, name)), [true, true, false]);
        assert_eq!(
            map.all_layers().map(|layer| layer.visible).collect::<Vec<_>>(),
            [true, false, false, true]
        );
    }
}
