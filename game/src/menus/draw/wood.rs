//! The carpentry of the menus, in any size.

use std::ops::Range;

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use crate::graphics::palette::{INK, SAND, SILVER, WHITE, YELLOW};
use crate::graphics::pen::Pen;

pub(super) const DARK: Color = Color::from_hex(0x3a2233);
pub(super) const BARK: Color = Color::from_hex(0x5e363b);
pub(super) const OAK: Color = Color::from_hex(0x8f5540);
pub(super) const PINE: Color = Color::from_hex(0xc08552);

const RUNG_SPACING: f32 = 20.0 / 3.0;

/// A ladder centred on `x`, whose rungs are counted from the height `datum`.
pub(super) fn ladder(pen: Pen, x: f32, span: Range<f32>, datum: f32) {
    let first = span.start + (datum - span.start).rem_euclid(RUNG_SPACING);
    for y in (0..).map(|rung| first + rung as f32 * RUNG_SPACING).take_while(|&y| y + 6.0 < span.end) {
        let y = datum + (y - datum).round();
        pen.fill(Rect::new(x - 6.0, y, 12.0, 4.0), DARK);
        pen.fill(Rect::new(x - 6.0, y + 1.0, 12.0, 1.0), SAND);
        pen.fill(Rect::new(x - 6.0, y + 2.0, 12.0, 1.0), PINE);
    }
    for left in [x - 9.0, x + 5.0] {
        for (stripe, colour) in (0..).zip([DARK, PINE, OAK, DARK]) {
            pen.fill(Rect::new(left + stripe as f32, span.start, 1.0, span.end - span.start), colour);
        }
    }
}

/// A board with a lit top, grain and two nails. The seed makes each plank's grain its own.
pub(super) fn plank(pen: Pen, rect: Rect, lit: bool, seed: usize) {
    let [light, face, shade] = if lit { [WHITE, SAND, PINE] } else { [PINE, OAK, BARK] };
    let Rect { x, y, w, h } = rect;
    pen.rounded(rect.offset(vec2(1.0, 2.0)), INK.with_alpha(0.3));
    pen.card(rect, face);
    pen.fill(Rect::new(x + 2.0, y + 1.0, w - 4.0, 1.0), light);
    pen.fill(Rect::new(x + 1.0, y + h - 3.0, w - 2.0, 1.0), shade);
    pen.fill(Rect::new(x + 2.0, y + h - 2.0, w - 4.0, 1.0), shade);
    for streak in 0..w as usize / 22 {
        let chance =
            |range: f32, prime: usize| ((seed * 7 + streak + 3).pow(2) * prime % 101) as f32 * range / 101.0;
        let start = vec2(
            x + 4.0 + (22.0 * streak as f32 + chance(8.0, 13)).floor(),
            y + 3.0 + chance(h - 8.0, 37).floor(),
        );
        pen.fill(Rect::new(start.x, start.y, 4.0 + chance(7.0, 59).floor(), 1.0), shade.with_alpha(0.35));
    }
    for left in [x + 3.0, x + w - 5.0] {
        let top = y + (h / 2.0).floor() - 2.0;
        pen.fill(Rect::new(left, top, 2.0, 2.0), DARK);
        pen.fill(Rect::new(left, top, 1.0, 1.0), SILVER);
    }
}

/// A heading on a board that hangs by two ropes, in letters as large as fit in a room.
pub(super) fn signboard(pen: Pen, heading: &str, room: Rect) {
    let fits_large = room.h >= 40.0 && 2.0 * pen.text_width(heading) + 36.0 <= room.w;
    let zoom = if fits_large { 2.0 } else { 1.0 };
    let (margin, height) = (8.0 * zoom, 4.0 + 14.0 * zoom);
    let heading = pen.shortened(heading, (room.w - 4.0 - 2.0 * margin) / zoom);
    let half = (zoom * pen.text_width(&heading) / 2.0).ceil() + margin;
    let top = (room.center() - vec2(0.0, height / 2.0)).floor();
    for x in [top.x - half + margin - 4.0, top.x + half - margin] {
        pen.fill(Rect::new(x, 0.0, 4.0, top.y.max(0.0) + 1.0), DARK);
        for twist in 0..(top.y / 3.0).ceil() as u16 {
            pen.fill(Rect::new(x + 1.0, top.y - 2.0 - 3.0 * f32::from(twist), 2.0, 2.0), SAND);
        }
    }
    plank(pen, Rect::new(top.x - half, top.y, 2.0 * half, height), false, heading.len());
    let large = pen.zoomed(zoom);
    large.text_centred(&heading, large.point_of(pen, top + vec2(0.0, 2.0 + zoom)), YELLOW);
}

/// A sign that there are more rows, with its tip at a point and its base below (1) or above (-1).
pub(super) fn arrow(pen: Pen, tip: Vec2, base: f32) {
    for (rows, reach, colour) in [(-1..6, 1.0, INK), (0..5, 0.0, YELLOW)] {
        for row in rows.map(|row: i16| f32::from(row)) {
            let half = (row + reach).min(5.0);
            pen.fill(Rect::new(tip.x - half, tip.y + base * row, 2.0 * half + 1.0, 1.0), colour);
        }
    }
}
