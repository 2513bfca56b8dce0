//! The mark that a gate shares with its keys and levers. Each has a shape of its own as well as a colour.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use crate::graphics::palette::{GREEN, INK, LILAC, ORANGE, PINK, SKY, TEAL, WHITE};
use crate::graphics::pen::Pen;

/// A heart, a diamond, a triangle, a cross, a ring and a moon, as rows of five bits.
const SHAPES: [([u8; 5], Color); 6] = [
    ([0b01010, 0b11111, 0b11111, 0b01110, 0b00100], PINK),
    ([0b00100, 0b01110, 0b11111, 0b01110, 0b00100], SKY),
    ([0b00100, 0b00100, 0b01110, 0b01110, 0b11111], GREEN),
    ([0b10001, 0b01010, 0b00100, 0b01010, 0b10001], ORANGE),
    ([0b01110, 0b10001, 0b10001, 0b10001, 0b01110], TEAL),
    ([0b01111, 0b11100, 0b11000, 0b11100, 0b01111], LILAC),
];

/// Draws a gate's mark about its middle. Gates past the shapes show their number.
pub fn draw(pen: Pen, gate: u8, centre: Vec2) {
    let Some((rows, colour)) = SHAPES.get(usize::from(gate)) else {
        let number = (u32::from(gate) + 1).to_string();
        let width = pen.text_width(&number) + 4.0;
        let corner = centre - vec2((width / 2.0).floor(), 5.0);
        pen.rounded(Rect::new(corner.x, corner.y, width, 11.0), INK);
        return pen.flat_text(&number, corner + vec2(2.0, 0.0), WHITE);
    };
    let corner = centre - 4.0;
    pen.rounded(Rect::new(corner.x, corner.y, 9.0, 9.0), INK);
    for (y, row) in (2u8..).zip(rows) {
        for x in (0..5u8).filter(|x| row << x & 0b10000 != 0) {
            pen.fill(Rect::new(corner.x + f32::from(x + 2), corner.y + f32::from(y), 1.0, 1.0), *colour);
        }
    }
}
