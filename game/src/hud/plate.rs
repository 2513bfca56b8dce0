//! The dark plate that every line of the HUD is written on.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use crate::graphics::palette::{INK, WHITE};
use crate::graphics::pen::Pen;
use crate::graphics::sprites::Icon;
use crate::graphics::text::{KeyOf, with_keys};

/// The height of each plate.
pub const HEIGHT: f32 = 16.0;
const PADDING: f32 = 4.0;
const ICON: f32 = 13.0;

/// One line on a dark plate that keeps it readable over any map.
pub struct Plate<'a> {
    pub icon: Option<Icon>,
    pub text: &'a str,
    pub colour: Color,
}

impl Plate<'_> {
    pub fn plain(text: &str) -> Plate<'_> {
        Plate { icon: None, text, colour: WHITE }
    }

    /// Draws it with the point `side` of the way along its top edge at `at`, and gives its width.
    pub fn draw(&self, pen: Pen, at: Vec2, side: f32) -> f32 {
        let icon_width = if self.icon.is_some() { ICON } else { 0.0 };
        let width = icon_width + pen.text_width(self.text) + 2.0 * PADDING;
        let corner = at - vec2((width * side).floor(), 0.0);
        pen.rounded(Rect::new(corner.x, corner.y, width, HEIGHT), INK.with_alpha(0.62 * self.colour.a));
        if let Some(icon) = self.icon {
            pen.icon(icon, corner + 2.0);
        }
        pen.text(self.text, corner + vec2(PADDING + icon_width, 2.0), self.colour);
        width
    }
}

/// One line that hangs from the middle of its top edge.
pub fn draw_tag(pen: Pen, text: &str, key_of: KeyOf, at: Vec2) {
    Plate::plain(&with_keys(text, key_of)).draw(pen, at, 0.5);
}
