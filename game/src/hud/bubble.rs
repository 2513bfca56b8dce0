//! What a sign says, and the prompt over something that can be used.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::graphics::palette::{INK, PAPER, SAND};
use crate::graphics::pen::Pen;
use crate::graphics::text::{KeyOf, with_keys};

/// Lines are further apart than usual, to make room for keys.
const LINE: f32 = 14.0;
const PADDING: Vec2 = vec2(7.0, 4.0);
/// The usual width of a line. A long text gets the whole window.
const WIDTH: f32 = 190.0;
const USUAL_LINES: usize = 5;
/// More than any window can show.
const MOST_CHARACTERS: usize = 4000;
const TAIL: u8 = 4;
const GROWS_IN: f32 = 0.09;

/// Where a bubble is from its sign: whether below it, and the part of its width that is left of its tail.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Side(bool, f32);

impl Side {
    /// The best first.
    const ALL: [Side; 6] = [
        Side(false, 0.5),
        Side(false, 0.92),
        Side(false, 0.08),
        Side(true, 0.5),
        Side(true, 0.92),
        Side(true, 0.08),
    ];

    /// The box of a bubble beside a sign, kept inside a window.
    fn place(self, size: Vec2, sign: Rect, window: Vec2) -> Rect {
        let (Side(is_below, left), gap) = (self, f32::from(TAIL) + 4.0);
        let y = if is_below { sign.bottom() + gap } else { sign.y - gap - size.y };
        let corner =
            vec2(sign.center().x - (size.x * left).floor(), y).min(window - size - 2.0).max(Vec2::splat(2.0));
        Rect::new(corner.x, corner.y, size.x, size.y)
    }

    /// The side on which a bubble hides the least of its reader and of what he has to see.
    fn clearest(size: Vec2, sign: Rect, window: Vec2, in_view: &[Rect]) -> Side {
        let hidden = |side: &Side| {
            let bubble = side.place(size, sign, window);
            in_view.iter().chain([&sign]).filter(|thing| thing.overlaps(&bubble)).count()
        };
        Side::ALL.into_iter().min_by_key(hidden).unwrap_or(Side::ALL[0])
    }
}

/// A sign that is being read.
pub struct Bubble {
    pub sign: u32,
    pub age: f32,
    /// It is chosen once, so that the bubble does not hop about.
    pub side: Option<Side>,
}

/// Draws a speech bubble whose tail points at the box of a sign and its reader, clear of the boxes `in_view`.
pub fn draw(pen: Pen, bubble: &mut Bubble, text: &str, key_of: KeyOf, sign: Rect, in_view: &[Rect]) {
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
    let whole = vec2(width, lines.len() as f32 * LINE - 2.0) + 2.0 * PADDING;
    let side = *bubble.side.get_or_insert_with(|| Side::clearest(whole, sign, pen.size(), in_view));
    let grown = (bubble.age / GROWS_IN).min(1.0);
    let size = (whole * grown).round().max(Vec2::splat(12.0));
    let corner = side.place(size, sign, pen.size()).point();
    pen.card(Rect::new(corner.x, corner.y, size.x, size.y), SAND);
    pen.rounded(Rect::new(corner.x + 1.0, corner.y + 1.0, size.x - 2.0, size.y - 3.0), PAPER);
    let middle = sign.center().x.min(corner.x + size.x - 7.0).max(corner.x + 6.0);
    for row in (0..=TAIL).map(f32::from) {
        let (half, y) =
            (f32::from(TAIL) - row, if side.0 { corner.y - row } else { corner.y + size.y - 1.0 + row });
        pen.fill(Rect::new(middle - half, y, 2.0 * half + 1.0, 1.0), INK);
        pen.fill(Rect::new(middle - half + 1.0, y, (2.0 * half - 1.0).max(0.0), 1.0), SAND);
    }
    for (row, line) in (0u16..).zip(&lines).filter(|_| grown >= 1.0) {
        let indent = ((width - pen.text_width(line)) / 2.0).floor();
        pen.flat_text(line, corner + PADDING + vec2(indent, f32::from(row) * LINE), INK);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bubble_moves_aside_for_a_key_and_goes_below_rather_than_cover_its_reader() {
        let (size, window) = (vec2(150.0, 34.0), vec2(426.0, 240.0));
        let sign = |y| Rect::new(200.0, y, 16.0, 24.0);
        let key = |x| Rect::new(x, 100.0, 16.0, 16.0);
        let side = |sign, in_view: &[Rect]| Side::clearest(size, sign, window, in_view);
        assert_eq!(side(sign(140.0), &[]), Side(false, 0.5));
        assert_eq!(side(sign(140.0), &[key(250.0)]), Side(false, 0.92));
        assert_eq!(side(sign(140.0), &[key(200.0)]), Side(true, 0.5));
        assert_eq!(side(sign(20.0), &[]), Side(true, 0.5));
    }
}
