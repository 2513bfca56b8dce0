//! Which part of the map is on screen. Places are in tiles, and the screen is in egui's points.

use egui::{Pos2, Rect, Vec2, vec2};

/// Screen pixels for each pixel of the map. From 1 up they are whole, so that pixel art stays even.
const ZOOMS: [f32; 18] = [
    1.0 / 256.0,
    1.0 / 128.0,
    1.0 / 64.0,
    1.0 / 32.0,
    0.0625,
    0.125,
    0.1875,
    0.25,
    0.375,
    0.5,
    0.75,
    1.0,
    2.0,
    3.0,
    4.0,
    6.0,
    8.0,
    16.0,
];

/// Tiles are at least this many points tall when a map opens, even if it then does not fit.
const READABLE_TILE: f32 = 16.0;

/// From this many pixels up, a fit makes all tiles the same size on the screen.
const EVEN_TILE: f32 = 8.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Viewport {
    /// The place at the middle of the frame.
    pub centre: Pos2,
    /// One of `ZOOMS`, or between two of them after a fit.
    zoom: f32,
    frame: Rect,
    /// A tile's size in the map's own pixels.
    tile_pixels: Vec2,
    pixels_per_point: f32,
}

impl Default for Viewport {
    fn default() -> Viewport {
        Viewport {
            centre: Pos2::ZERO,
            zoom: 1.0,
            frame: Rect::ZERO,
            tile_pixels: vec2(1.0, 1.0),
            pixels_per_point: 1.0,
        }
    }
}

impl Viewport {
    /// Where on the screen the map is shown.
    pub fn frame(&self) -> Rect {
        self.frame
    }

    pub fn lay_out(&mut self, frame: Rect, tile_pixels: Vec2, pixels_per_point: f32) {
        // A window may be too small to leave the map any room.
        let frame = Rect::from_min_size(frame.min, frame.size().max(vec2(1.0, 1.0)));
        *self = Viewport { frame, tile_pixels, pixels_per_point, ..*self };
    }

    pub fn set_tile_pixels(&mut self, tile_pixels: Vec2) {
        self.tile_pixels = tile_pixels;
    }

    /// Screen pixels for each pixel of the map.
    pub fn zoom(&self) -> f32 {
        self.zoom
    }

    /// A tile's size in points.
    pub fn tile(&self) -> Vec2 {
        self.tile_pixels * self.zoom() / self.pixels_per_point
    }

    /// The place at the frame's top left, on a whole screen pixel.
    pub fn corner(&self) -> Pos2 {
        let pixels = self.tile_pixels * self.zoom();
        let corner = self.centre - self.frame.size() / 2.0 / self.tile();
        ((corner.to_vec2() * pixels).round() / pixels).to_pos2()
    }

    pub fn to_screen(&self, place: Pos2) -> Pos2 {
        self.frame.min + (place - self.corner()) * self.tile()
    }

    pub fn rect_to_screen(&self, rect: Rect) -> Rect {
        Rect::from_min_max(self.to_screen(rect.min), self.to_screen(rect.max))
    }

    pub fn to_map(&self, point: Pos2) -> Pos2 {
        self.corner() + (point - self.frame.min) / self.tile()
    }

    /// The part of the map that is on screen.
    pub fn visible(&self) -> Rect {
        Rect::from_min_size(self.corner(), self.frame.size() / self.tile())
    }

    /// Drags the map by a distance in points.
    pub fn pan(&mut self, by: Vec2) {
        self.centre -= by / self.tile();
    }

    /// Zooms in or out by some steps, keeping `pivot` where it is on the screen.
    pub fn zoom_about(&mut self, pivot: Pos2, steps: isize) {
        let before = self.zoom();
        for _ in 0..steps.unsigned_abs() {
            let next = match steps > 0 {
                true => ZOOMS.into_iter().find(|&zoom| zoom > self.zoom),
                false => ZOOMS.into_iter().rfind(|&zoom| zoom < self.zoom),
            };
            self.zoom = next.unwrap_or(self.zoom);
        }
        self.centre = pivot + (self.centre - pivot) * before / self.zoom();
    }

    /// The zoom at which `map` would fill the frame.
    fn filling(&self, map: Rect) -> f32 {
        (self.frame.size() * self.pixels_per_point / (map.size() * self.tile_pixels)).min_elem()
    }

    /// Shows all of `map`, as large as fits. A tile that is large enough to see takes whole pixels.
    pub fn fit(&mut self, map: Rect) {
        // The corner is on a whole pixel, so a map of just the frame's size might lose a row of them.
        let (most, side) = (self.filling(map) * 0.995, self.tile_pixels.min_elem());
        let zoom = if most * side >= EVEN_TILE { (most * side).floor() / side } else { most };
        (self.zoom, self.centre) = (zoom.clamp(ZOOMS[0], ZOOMS[ZOOMS.len() - 1]), map.center());
    }

    /// The first view of a map: all of it if that is readable, and else the part around `focus`.
    pub fn open_on(&mut self, map: Rect, focus: Pos2) {
        self.zoom = ZOOMS.into_iter().rfind(|&zoom| zoom <= self.filling(map)).unwrap_or(ZOOMS[0]);
        let is_readable = |zoom: &f32| self.tile_pixels.y * zoom / self.pixels_per_point >= READABLE_TILE;
        self.zoom = self.zoom.max(ZOOMS.into_iter().find(is_readable).unwrap_or(ZOOMS[ZOOMS.len() - 1]));
        self.centre_on(map, focus);
    }

    /// Brings `focus` as near to the middle as it can be without showing more of what is outside `map`.
    pub fn centre_on(&mut self, map: Rect, focus: Pos2) {
        let slack = (map.size() - self.visible().size()).max(Vec2::ZERO);
        self.centre = Rect::from_center_size(map.center(), slack).clamp(focus);
        self.reveal(focus);
    }

    /// Keeps something that moves away from the frame's edges.
    pub fn follow(&mut self, place: Pos2) {
        self.centre = Rect::from_center_size(place, self.visible().size() * 0.85).clamp(self.centre);
    }

    /// Scrolls no further than it must to show a place clear of the frame's edges.
    pub fn reveal(&mut self, place: Pos2) {
        let room = (self.visible().size() - vec2(1.0, 1.0)).max(Vec2::ZERO);
        self.centre = Rect::from_center_size(place, room).clamp(self.centre);
    }
}

#[cfg(test)]
mod tests {
    use egui::pos2;

    use super::*;

    fn view() -> Viewport {
        let mut view = Viewport::default();
        view.lay_out(Rect::from_min_size(pos2(40.0, 30.0), vec2(800.0, 600.0)), vec2(16.0, 16.0), 2.0);
        view
    }

    #[test]
    fn zooming_keeps_the_place_under_the_pointer() {
        let (mut view, pointer) = (view(), pos2(700.0, 100.0));
        let place = view.to_map(pointer);
        view.zoom_about(place, 3);
        assert_eq!(view.zoom(), 4.0);
        assert!(view.to_screen(place).distance(pointer) <= 0.5);
    }

    #[test]
    fn a_fit_fills_the_frame_and_zooming_goes_back_to_the_usual_steps() {
        let mut view = view();
        for size in [vec2(60.0, 25.0), vec2(110.0, 25.0), vec2(30.0, 400.0), vec2(7.0, 7.0)] {
            view.fit(Rect::from_min_size(Pos2::ZERO, size));
            let share = (size / view.visible().size()).max_elem();
            assert!((0.9..=1.001).contains(&share), "{size:?} takes {share}");
        }
        view.zoom_about(Pos2::ZERO, -1);
        assert_eq!(view.zoom(), 8.0);
    }

    #[test]
    fn fitting_shows_the_whole_map_and_opening_stays_readable() {
        let (mut view, map) = (view(), Rect::from_min_size(Pos2::ZERO, vec2(1000.0, 1000.0)));
        view.fit(map);
        assert!(view.visible().contains_rect(map));
        view.open_on(map, pos2(3.5, 990.5));
        assert!(view.tile().y >= READABLE_TILE && view.visible().contains(pos2(3.5, 990.5)));
    }
}
