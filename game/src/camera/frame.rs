//! The frame around a level that is smaller than the window.

use macroquad::prelude::{Color, Rect, Vec2, vec2};
use rungs_shared::geometry;

use super::{View, corners};
use crate::graphics::palette::{INK, SILVER};
use crate::graphics::pen::{Pen, grown};
use crate::graphics::sprites::Sprites;

/// From one diamond of the wall to the next, in art pixels.
const PITCH: f32 = 16.0;
/// The moulding from the level outward, a pixel each: how much light, or with a minus shade, is on the wall's colour.
const MOULDING: [f32; 6] = [-1.0, 0.5, 0.26, 0.26, 0.12, -1.0];
/// How much of the level's background colour is in the wall.
const WALL_TINT: f32 = 0.16;

/// A wall with a window in it for the level. It is as much in the map's own colour as a dark wall can be.
pub struct LevelFrame<'a> {
    pen: Pen<'a>,
    /// The level, reaching out of the window on an axis along which it scrolls.
    opening: Rect,
    wall: Color,
}

impl<'a> LevelFrame<'a> {
    /// `None` if the level fills the view.
    pub fn around(
        level: geometry::Rect,
        background: Color,
        view: &View,
        sprites: &'a Sprites,
    ) -> Option<Self> {
        let pen = Pen::canvas(sprites);
        let [least, most] = corners(level);
        let is_small = ((most - least) * view.tile + 0.5).cmplt(view.size);
        let place = |corner| pen.point_of(view.pen(sprites), view.place(corner));
        let least = Vec2::select(is_small, place(least), Vec2::splat(-PITCH));
        let size = Vec2::select(is_small, place(most), pen.size() + PITCH) - least;
        let opening = Rect::new(least.x, least.y, size.x, size.y);
        is_small.any().then(|| LevelFrame { pen, opening, wall: mixed(INK, background, WALL_TINT) })
    }

    /// What is above the level. It goes behind the hero, who can jump out of the top.
    pub fn draw_top(&self) {
        let width = self.pen.size().x + 1.0;
        self.draw_within(Rect::new(0.0, 0.0, width, self.opening.y));
    }

    /// The sides and the bottom, which go before everything.
    pub fn draw_rest(&self) {
        let (size, opening) = (self.pen.size() + 1.0, self.opening);
        self.draw_within(Rect::new(0.0, opening.y, opening.x, opening.h));
        self.draw_within(Rect::new(opening.right(), opening.y, size.x - opening.right(), opening.h));
        self.draw_within(Rect::new(0.0, opening.bottom(), size.x, size.y - opening.bottom()));
    }

    fn draw_within(&self, strip: Rect) {
        if strip.w <= 0.0 || strip.h <= 0.0 {
            return;
        }
        let fill = |rect: Rect, light: f32| {
            let colour = mixed(self.wall, if light < 0.0 { INK } else { SILVER }, light.abs());
            rect.intersect(strip).into_iter().for_each(|part| self.pen.fill(part, colour));
        };
        fill(strip, 0.0);
        let [first, last] =
            [strip.point(), strip.point() + strip.size()].map(|at| (at / PITCH).floor().as_ivec2());
        for (column, row) in (first.y..=last.y + 1).flat_map(|y| (first.x..=last.x + 1).map(move |x| (x, y)))
        {
            let at = vec2(column as f32, row as f32) * PITCH;
            fill(Rect::new(at.x - 2.0, at.y, 5.0, 1.0), 0.07);
            fill(Rect::new(at.x, at.y - 2.0, 1.0, 5.0), 0.07);
            fill(Rect::new(at.x - 1.0, at.y - 1.0, 3.0, 3.0), 0.07);
            fill(Rect::new(at.x + PITCH / 2.0, at.y + PITCH / 2.0, 1.0, 1.0), 0.1);
        }
        fill(grown(self.opening, MOULDING.len() as f32 + 2.0), -0.45);
        for (ring, &light) in MOULDING.iter().enumerate().rev() {
            fill(grown(self.opening, ring as f32 + 1.0), light);
        }
    }
}

fn mixed(from: Color, to: Color, part: f32) -> Color {
    Color::from_vec(from.to_vec().lerp(to.to_vec(), part))
}
