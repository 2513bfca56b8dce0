//! The part of a level that the window shows, and how large it is drawn.

use macroquad::math::{DVec2, Vec2, dvec2};
use macroquad::miniquad::window::dpi_scale;
use rungs_shared::geometry::{Point, Rect, fixed};
use rungs_shared::map::Map;

use crate::draw;
use crate::graphics::pen::Pen;
use crate::graphics::sprites::{ART_TILE, Sprites};

/// The tiles that a window should show at least, around a hero of the usual size.
const LEAST_TILES: DVec2 = dvec2(20.0, 15.0);

/// A whole zoom is worth tiles this much smaller, or failing that this much larger, than would be ideal.
const SMALLEST: f64 = 0.66;
const LARGEST: f64 = 1.35;

/// A window onto a level.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    /// What is at the window's top left corner, in tiles.
    pub corner: DVec2,
    /// The size of a tile, in pixels of the display.
    pub tile: DVec2,
    /// The size of the window, in pixels of the display.
    pub size: DVec2,
}

impl View {
    /// The display pixels that a map's tile should cover in play: a whole multiple of its own pixels where one
    /// is near enough, and always a whole number, so that no seam shows. `giant` is 1 for the usual hero.
    pub fn tile_for(window: DVec2, map_tile: DVec2, giant: f64) -> DVec2 {
        let ideal = (window / (LEAST_TILES * giant * map_tile)).min_element();
        let zoom = match ideal {
            _ if ideal.floor() >= ideal * SMALLEST => ideal.floor(),
            _ if ideal.ceil() <= ideal * LARGEST => ideal.ceil(),
            _ => ideal,
        };
        (map_tile * zoom).round().max(DVec2::ONE)
    }

    /// The width and height in tiles.
    pub fn span(&self) -> DVec2 {
        self.size / self.tile
    }

    /// The same view moved to have a point at its middle, with its corner on a whole pixel.
    pub fn centred_on(self, centre: DVec2) -> View {
        View { corner: (centre * self.tile - self.size / 2.0).round() / self.tile, ..self }
    }

    /// What it shows, and so many tiles more all round.
    pub fn rect(&self, margin: f64) -> Rect {
        let (least, most) = (self.corner - margin, self.corner + self.span() + margin);
        Rect::new(fixed(least.x), fixed(least.y), fixed(most.x), fixed(most.y))
    }

    /// The same view as the map's renderer takes it, so many seconds into the tiles' animations.
    pub(crate) fn of_map(&self, map: &Map, seconds: f64) -> draw::MapView {
        let density = f64::from(dpi_scale());
        let frame = (self.size / density).as_vec2();
        draw::MapView {
            frame: macroquad::math::Rect::new(0.0, 0.0, frame.x, frame.y),
            corner: self.corner * tile_pixels(map),
            zoom: self.tile / tile_pixels(map) / density,
            seconds,
            parallax: true,
            background: Some(draw::background(map)),
        }
    }

    /// The pen whose art pixels are sixteenths of this view's tiles.
    pub fn pen<'a>(&self, sprites: &'a Sprites) -> Pen<'a> {
        Pen::new(sprites, self.tile.as_vec2() / ART_TILE)
    }

    /// Where [`View::pen`] finds a point of the level.
    pub fn place(&self, point: DVec2) -> Vec2 {
        (point - self.corner).as_vec2() * ART_TILE
    }

    /// Where [`View::pen`] finds a box of the level.
    pub fn place_rect(&self, rect: Rect) -> macroquad::math::Rect {
        let [least, most] = corners(rect).map(|corner| self.place(corner));
        macroquad::math::Rect::new(least.x, least.y, most.x - least.x, most.y - least.y)
    }
}

/// The size of a map's tiles, in its own pixels.
pub fn tile_pixels(map: &Map) -> DVec2 {
    dvec2(map.tile_width.into(), map.tile_height.into())
}

/// A point in tiles.
pub fn in_tiles(point: Point) -> DVec2 {
    point.to_tiles().into()
}

/// The top left and bottom right of a box, in tiles.
pub fn corners(rect: Rect) -> [DVec2; 2] {
    [Point::new(rect.left, rect.top), Point::new(rect.right, rect.bottom)].map(in_tiles)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn our_own_tiles_get_the_usual_whole_zooms() {
        for (window, zoom) in [([1280.0, 720.0], 3.0), ([1920.0, 1080.0], 4.0), ([800.0, 600.0], 2.0)] {
            assert_eq!(View::tile_for(window.into(), DVec2::splat(16.0), 1.0), DVec2::splat(16.0 * zoom));
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn any_tile_in_any_window_is_whole_pixels_and_of_a_size_to_play_at(
            width in 320..4000u32, height in 240..2200u32, tile in 8..=128u32, x in -1e6..1e6f64,
        ) {
            let size = dvec2(width.into(), height.into());
            let tile = View::tile_for(size, DVec2::splat(tile.into()), 1.0);
            let view = View { corner: DVec2::ZERO, tile, size }.centred_on(dvec2(x, -x));
            let shown = (view.span() / LEAST_TILES).min_element();
            prop_assert!((0.7..1.6).contains(&shown), "shows {shown} of the ideal");
            prop_assert_eq!(tile, tile.round());
            prop_assert!((view.corner * tile).abs_diff_eq((view.corner * tile).round(), 1e-6));
        }
    }
}
