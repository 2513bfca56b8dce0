//! Ladders that are drawn from our own sprites, and the sockets that a stepladder stands in.

use macroquad::prelude::{Rect, Vec2, vec2};
use rungs_shared::level::{Class, Loop, Roles, Thing, Usage};
use rungs_shared::{Level, Sim};

use super::props::{Prop, Time, lengths};
use crate::camera::View;
use crate::graphics::palette::PLAIN;
use crate::graphics::pen::{Pen, Style};
use crate::graphics::sprites::{ART_TILE, Frame, SpriteSheet};

/// What each row of [`SpriteSheet::Ladders`] stands in for. The first is a ladder that moves.
const ROWS: [Roles; 5] = [Roles::empty(), Roles::LADDER, Roles::CRUMBLES, Roles::BRASS, Roles::SILVER];
const BECKONING: Loop = Loop { frames: 2, rate: 4 };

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

/// Draws the stepladder that stands at a thing, if one does. It drops into place when it is planted.
pub fn draw_planted(pen: Pen, view: &View, prop: &Prop) {
    let Some(rect) = prop.stepladder else { return };
    let hop = (prop.wobble().x - 1.0).abs() * ART_TILE;
    draw(
        pen,
        SpriteSheet::Of(Class::Stepladder).frame(0, 0),
        view.place_rect(rect).offset(Vec2::NEG_Y * hop),
    );
}

/// Draws a socket, with an arrow over it while he has a stepladder to put there.
pub fn draw_socket(pen: Pen, feet: Vec2, prop: &Prop, time: Time) {
    let column = if prop.is_wanted { 1 + time.cycle(BECKONING, 0) } else { 0 };
    pen.styled(SpriteSheet::Of(Class::Socket).frame(column, 0), feet, Style::STANDING);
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
