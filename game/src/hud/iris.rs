//! The ring of darkness that closes on the hero when he dies, and opens where he starts.

use macroquad::prelude::{Rect, Vec2};

use crate::graphics::palette::INK;
use crate::graphics::pen::Pen;

/// Darkens all but a circle, which is `open` from nothing at 0 to the whole window at 1.
pub fn draw(pen: Pen, centre: Vec2, open: f32) {
    if open >= 1.0 {
        return;
    }
    let size = pen.size() + 1.0;
    let centre = centre.clamp(Vec2::ZERO, size).round();
    let radius = centre.max(size - centre).length() * open * open;
    for y in (0..size.y as u16).map(f32::from) {
        let half = (radius.powi(2) - (y + 0.5 - centre.y).powi(2)).max(0.0).sqrt().round();
        pen.fill(Rect::new(0.0, y, (centre.x - half).max(0.0), 1.0), INK);
        pen.fill(Rect::new(centre.x + half, y, (size.x - centre.x - half).max(0.0), 1.0), INK);
    }
}
