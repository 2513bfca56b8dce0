//! What a sign says, and the prompt over something that can be used.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::graphics::palette::{INK, PAPER, SAND};
use crate::graphics::pen::Pen;
use crate::graphics::text::with_keys;

/// Lines are further apart than usual, to make room for keys.
const LINE: f32 = 14.0;
const PADDING: Vec2 = vec2(7.0, 4.0);
/// The usual width of a line. A long text gets the whole window.
const WIDTH: f32 = 190.0;
const USUAL_LINES: usize = 5;
/// More than any window can show.
const MOST_CHARACTERS: usize = 4000;
const TAIL: u8 = 4;

/// Draws a speech bubble whose tail points down at a place. `grown` from 0 to 1 pops it up.
pub fn draw(pen: Pen, text: &str, key_of: &dyn Fn(&str) -> Option<String>, tip: Vec2, grown: f32) {
    let room = pen.size() - 2.0 * PADDING - 4.0;
    let text = with_keys(&text.trim().chars().take(MOST_CHARACTERS).collect::<String>(), key_of);
    let mut lines = pen.wrap(&text, WIDTH.min(room.x));
    if lines.len() > USUAL_LINES {
        lines = pen.wrap(&text, room.x);
    }
    let fitting = ((room.y / LINE) as usize).max(1);
    if lines.len() > fitting {
        lines.truncate(fitting);
        lines[fitting - 1] = "…".to_owned();
    }
    let Some(width) = lines.iter().map(|line| pen.text_width(line)).reduce(f32::max) else { return };
    let size = ((vec2(width, lines.len() as f32 * LINE - 2.0) + 2.0 * PADDING) * grown)
        .round()
        .max(Vec2::splat(12.0));
    let wanted = tip - vec2((size.x / 2.0).floor(), size.y + f32::from(TAIL));
    let corner = wanted.min(pen.size() - size - 2.0).max(Vec2::splat(2.0));
    pen.card(Rect::new(corner.x, corner.y, size.x, size.y), SAND);
    pen.rounded(Rect::new(corner.x + 1.0, corner.y + 1.0, size.x - 2.0, size.y - 3.0), PAPER);
    let middle = tip.x.min(corner.x + size.x - 7.0).max(corner.x + 6.0);
    for row in (0..=TAIL).map(f32::from) {
        let (half, y) = (f32::from(TAIL) - row, corner.y + size.y - 1.0 + row);
        pen.fill(Rect::new(middle - half, y, 2.0 * half + 1.0, 1.0), INK);
        pen.fill(Rect::new(middle - half + 1.0, y, (2.0 * half - 1.0).max(0.0), 1.0), SAND);
    }
    for (row, line) in (0u16..).zip(&lines).filter(|_| grown >= 1.0) {
        let indent = ((width - pen.text_width(line)) / 2.0).floor();
        pen.flat_text(line, corner + PADDING + vec2(indent, f32::from(row) * LINE), INK);
    }
}
