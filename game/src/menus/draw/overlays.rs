//! What covers the whole window, apart from a menu.

use std::f32::consts::TAU;

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::camera::smooth;
use crate::graphics::palette::{GREEN, INK, NIGHT, PINK, SAND, SKY, WHITE, YELLOW};
use crate::graphics::pen::Pen;
use crate::graphics::text::LINE;

/// The change between two screens: rungs that thicken until they meet. `closed` goes from 0 to 1.
pub fn curtain(pen: Pen, closed: f32) {
    const BAND: f32 = 24.0;
    let size = pen.size() + 1.0;
    let bands = (size.y / BAND).ceil();
    for band in (0..bands as u16).map(f32::from) {
        let thickness = (BAND
            * smooth((closed * 1.6 - 0.6 * (1.0 - band / bands)).clamp(0.0, 1.0).into()) as f32)
            .round();
        pen.fill(Rect::new(0.0, band * BAND + ((BAND - thickness) / 2.0).floor(), size.x, thickness), INK);
    }
}

/// A message along the bottom of the window.
pub fn notice(pen: Pen, text: &str) {
    let lines = pen.wrap(text, (pen.size().x - 24.0).min(360.0));
    let width = lines.iter().map(|line| pen.text_width(line)).fold(0.0, f32::max);
    let size = vec2(width + 16.0, lines.len() as f32 * LINE + 10.0);
    let corner = vec2((pen.size().x - size.x) / 2.0, pen.size().y - size.y - 24.0).floor();
    let rect = Rect::new(corner.x, corner.y, size.x, size.y);
    pen.card(rect, WHITE);
    for (number, line) in (0..).zip(&lines) {
        pen.flat_text(line, corner + Vec2::new(8.0, 5.0 + LINE * number as f32), NIGHT);
    }
}

/// Rockets that rise and burst softly, with no flash.
pub fn fireworks(pen: Pen, seconds: f32) {
    const EVERY: f32 = 0.35;
    const RISE: f32 = 0.6;
    const BURST: f32 = 1.5;
    const SPARKS: u8 = 32;
    const TAIL: u8 = 5;
    let dot =
        |at: Vec2, side: f32, colour| pen.fill(Rect::new(at.x.round(), at.y.round(), side, side), colour);
    let newest = (seconds / EVERY) as u32;
    for rocket in newest.saturating_sub(((RISE + BURST) / EVERY) as u32)..=newest {
        // Multiples of these never bunch up.
        let top =
            pen.size() * (vec2(0.04, 0.08) + (vec2(0.618, 0.414) * rocket as f32).fract() * vec2(0.92, 0.5));
        let colour = [YELLOW, PINK, SKY, GREEN][rocket as usize % 4];
        for link in (0..TAIL).rev().map(f32::from) {
            let age = seconds - rocket as f32 * EVERY - 0.04 * link;
            let (part, fade) = ((age - RISE) / BURST, 1.0 - link / f32::from(TAIL));
            if (0.0..RISE).contains(&age) {
                dot(top + vec2(0.0, 90.0 * (1.0 - age / RISE).powi(2)), 1.0, SAND.with_alpha(fade));
            }
            for spark in (0..SPARKS).filter(|_| (0.0..1.0).contains(&part)) {
                let reach = if spark % 2 == 0 { 42.0 } else { 26.0 } * (1.0 - (1.0 - part).powi(3));
                let outward = Vec2::from_angle(TAU * f32::from(spark) / f32::from(SPARKS)) * reach;
                let tint = colour.with_alpha(fade * (3.0 - 3.0 * part).min(1.0));
                dot(top + outward + vec2(0.0, 16.0 * part * part), if link < 2.0 { 2.0 } else { 1.0 }, tint);
            }
        }
    }
}
