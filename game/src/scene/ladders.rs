//! Ladders that are drawn from our own sprites, and the prompt at a stepladder.

use macroquad::prelude::{Rect, vec2};
use rungs_shared::level::{Class, Roles, Thing, Usage};
use rungs_shared::{Level, Sim};

use super::tiling::lengths;
use crate::graphics::palette::PLAIN;
use crate::graphics::pen::Pen;
use crate::graphics::sprites::{ART_TILE, Frame, SpriteSheet};

/// What each row of [`SpriteSheet::Ladders`] stands in for. The first is a ladder that moves.
const ROWS: [Roles; 5] = [Roles::empty(), Roles::LADDER, Roles::CRUMBLES, Roles::BRASS, Roles::SILVER];

/// The top piece of the ladder for a role. The middle and the bottom come after it.
pub fn top_for(role: Roles) -> Frame {
    SpriteSheet::Ladders.frame(0, ROWS.iter().position(|&row| row == role).unwrap_or(0) as u32)
}

/// The piece for a place in a ladder.
pub fn piece(top: Frame, is_top: bool, is_bottom: bool) -> Frame {
    Frame { column: if is_top { 0 } else { 1 + u32::from(is_bottom) }, ..top }
}

/// Fills a box with ladder: as many side by side as come nearest to its width.
pub fn draw(pen: Pen, top: Frame, rect: Rect) {
    let width = (rect.w / ART_TILE).round().max(1.0) * ART_TILE;
    let left = rect.center().x - width / 2.0;
    for (y, height) in lengths(rect.y, rect.h, pen.size().y) {
        let (is_top, is_bottom) = (y == 0.0, y + ART_TILE >= rect.h - 0.01);
        let part = Rect::new(0.0, if is_top { 0.0 } else { ART_TILE - height }, ART_TILE, height);
        for (x, _) in lengths(left, width, pen.size().x) {
            pen.cropped(piece(top, is_top, is_bottom), part, vec2(left + x, rect.y + y), PLAIN);
        }
    }
}

/// What `use` would do at a thing. A socket and a stepladder's own place are alike in that.
pub fn prompt(thing: &Thing, sim: &Sim, level: &Level) -> &'static str {
    let about = thing.kind.about();
    match (about.usage, sim.carrying(level)) {
        (Some(Usage::Carry), Some(_)) => Class::Socket.about().prompt,
        (Some(Usage::Carry), None) => Class::Stepladder.about().prompt,
        _ => about.prompt,
    }
}
