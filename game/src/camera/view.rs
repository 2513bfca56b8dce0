//! The part of a level that the window shows, and how large it is drawn.

use macroquad::math::{DVec2, Vec2, dvec2};
use macroquad::miniquad::window::dpi_scale;
use rungs_shared::geometry::{Point, Rect, TILE, fixed};
use rungs_shared::map::Map;
use rungs_shared::tuning::{Physics, Tuning};

use crate::draw;
use crate::graphics::pen::Pen;
use crate::graphics::sprites::{ART_TILE, Sprites};

/// A window that is narrower than this many times its height shows more above and below, so that he can see ahead.
const NARROWEST: f64 = 1.2;
/// A whole zoom is worth tiles this much larger or smaller than were asked for.
const LEEWAY: f64 = 0.03;
/// The usual view is for a hero of up to this many tiles.
const TALLEST_HERO: f64 = 2.0;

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
    /// The display pixels that a map's tile covers when so many `rows` fill the window: a whole multiple of its own
    /// pixels where one is very near, and always a whole number, so that no seam shows.
    pub fn tile_for(window: DVec2, map_tile: DVec2, rows: f64) -> DVec2 {
        let height = window.y.min(window.x / NARROWEST) / rows;
        let ideal = height / map_tile.y;
        let is_near = (ideal.round() / ideal - 1.0).abs() <= LEEWAY;
        let zoom = if is_near { ideal.round() } else { height.round() / map_tile.y };
        (map_tile * zoom).round().max(DVec2::ONE)
    }

    /// The rows of a level that are in view. A giant gets more, unless the level says how many.
    pub fn rows_for(physics: &Physics, hero_height: f64) -> f64 {
        let is_usual = physics.view_height == Physics::new(&Tuning::default()).view_height;
        let rows = physics.view_height as f64 / TILE as f64;
        if is_usual { rows * (hero_height / TALLEST_HERO).max(1.0) } else { rows }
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
        Pen::new(sprites, self.tile.as_vec2() / ART_TILE).reaching(self.size.as_vec2())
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
    fn a_whole_zoom_is_taken_only_if_it_is_very_near() {
        for (height, tile) in [(720.0, 48.0), (730.0, 48.0), (1200.0, 80.0), (1080.0, 72.0), (600.0, 40.0)] {
            assert_eq!(View::tile_for(dvec2(1920.0, height), DVec2::splat(16.0), 15.0), DVec2::splat(tile));
        }
    }

    #[test]
    fn a_narrow_window_still_shows_the_way_ahead() {
        assert_eq!(View::tile_for(dvec2(720.0, 1000.0), DVec2::splat(16.0), 15.0), DVec2::splat(40.0));
    }

    #[test]
    fn a_giant_gets_a_taller_view_unless_the_level_has_its_own() {
        let physics = |rows| {
            let mut tuning = Tuning::default();
            tuning.set("viewHeight", rows).unwrap();
            Physics::new(&tuning)
        };
        let rows =
            [(15.0, 1.0), (15.0, 4.0), (9.0, 4.0)].map(|(rows, hero)| View::rows_for(&physics(rows), hero));
        assert_eq!(rows, [15.0, 30.0, 9.0]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(256))]

        #[test]
        fn any_tile_in_any_window_is_whole_pixels_and_shows_the_rows_asked_for(
            shape in 1.21..3.0f64, height in 400..2200u32, tile in [8..=128u32, 8..=128u32], rows in 6.0..24.0f64,
            x in -1e6..1e6f64,
        ) {
            let size = (dvec2(shape, 1.0) * f64::from(height)).round();
            let tile = View::tile_for(size, tile.map(f64::from).into(), rows);
            let view = View { corner: DVec2::ZERO, tile, size }.centred_on(dvec2(x, -x));
            prop_assert!((view.span().y / rows - 1.0).abs() < 0.032, "shows {}", view.span().y);
            prop_assert_eq!(tile, tile.round());
            prop_assert!((view.corner * tile).abs_diff_eq((view.corner * tile).round(), 1e-6));
        }
    }
}
