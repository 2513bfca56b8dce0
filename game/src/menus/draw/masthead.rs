//! The top of the title screen: a game's logo, or else its title in large letters, and who made it.

use macroquad::prelude::{Rect, Vec2, vec2};

use crate::graphics::palette::{INK, WHITE, WINE, YELLOW};
use crate::graphics::pen::{Pen, Style};
use crate::graphics::sprites::SpriteSheet;
use crate::graphics::text::LINE;
use crate::menus::Masthead;

/// Above and below it, in art pixels.
const MARGINS: [f32; 2] = [8.0, 2.0];

pub(super) fn draw(pen: Pen, masthead: &Masthead, title: &str, place: Rect, age: f32) {
    let top = vec2(place.center().x, place.y + MARGINS[0]).floor();
    let byline = pen.shortened(&masthead.byline, place.w);
    let room =
        place.size() - vec2(0.0, MARGINS[0] + MARGINS[1] + if byline.is_empty() { 0.0 } else { LINE + 2.0 });
    let bobbing = top + vec2(0.0, (age * 1.8).sin() * 2.0);
    if masthead.has_logo {
        let size = pen.size_of(SpriteSheet::Logo);
        let stretch = Vec2::splat((room / size).min_element().min(1.0));
        let style = Style { pivot: vec2(0.5, 0.0), stretch, ..Style::STANDING };
        pen.styled(SpriteSheet::Logo.frame(0, 0), bobbing, style);
    } else {
        letter(pen, title, bobbing + vec2(0.0, room.y / 2.0), room);
    }
    outlined(pen, &byline, top + vec2(0.0, room.y));
    pen.text_centred(&byline, top + vec2(0.0, room.y), WHITE);
}

/// Writes a title as large as fits, on as many lines as it then needs.
fn letter(pen: Pen, title: &str, centre: Vec2, room: Vec2) {
    let lines_at = |zoom: f32| pen.wrap(title, room.x / zoom - 4.0);
    let fits = |&zoom: &f32| lines_at(zoom).len() as f32 * LINE * zoom <= room.y;
    let zoom = [4.0, 3.0, 2.0].into_iter().find(fits).unwrap_or(1.0);
    let (large, lines) =
        (pen.zoomed(zoom), pen.wrap_within(title, room.x / zoom - 4.0, (room.y / LINE) as usize));
    let mut at = large.point_of(pen, centre) - vec2(0.0, lines.len() as f32 * LINE / 2.0);
    for line in &lines {
        outlined(large, line, at);
        let left = at - vec2((large.text_width(line) / 2.0).floor(), 0.0);
        large.flat_text(line, left + Vec2::Y, WINE);
        large.flat_text(line, left, YELLOW);
        at.y += LINE;
    }
}

/// A dark edge for a centred line and its shadow, so that it reads over any level.
fn outlined(pen: Pen, line: &str, top: Vec2) {
    let left = top - vec2((pen.text_width(line) / 2.0).floor(), 0.0);
    for (x, y) in (-1..=1_i8).flat_map(|x| (-1..=2_i8).map(move |y| (x, y))) {
        pen.flat_text(line, left + vec2(x.into(), y.into()), INK);
    }
}
