//! The sheet of results, pinned up beside the menu.

use macroquad::prelude::{Color, Rect, Vec2, vec2};

use super::arrival;
use super::values::star;
use super::wood::{self, DARK, OAK, PINE};
use crate::graphics::palette::{PAPER, RED, WINE};
use crate::graphics::pen::{Pen, Style, grown};
use crate::graphics::sprites::{Icon, SpriteSheet};
use crate::graphics::text::LINE;
use crate::menus::Card;
use crate::menus::layout::CARD_WIDTH;

const LEAST_WIDTH: f32 = 156.0;
const SPARKLE_ROW: u32 = 1;

/// How far apart the things on a card are.
#[derive(Clone, Copy)]
struct Spacing {
    /// From the sides to the text, and from the top.
    margin: Vec2,
    row: f32,
    stars: f32,
}

const LOOSE: Spacing = Spacing { margin: vec2(16.0, 13.0), row: 15.0, stars: 44.0 };
const TIGHT: Spacing = Spacing { margin: vec2(10.0, 8.0), row: 12.0, stars: 39.0 };

impl Spacing {
    fn remark(self, pen: Pen, card: &Card, width: f32) -> Vec<String> {
        pen.wrap(&card.remark, width - 2.0 * self.margin.x)
    }

    fn height(self, pen: Pen, card: &Card, width: f32) -> f32 {
        let stars = if card.stars.is_empty() { 0.0 } else { self.stars };
        let remark = LINE * self.remark(pen, card, width).len() as f32;
        2.0 * self.margin.y + 2.0 + stars + self.row * card.lines.len() as f32 + remark
    }
}

/// The height that it would like.
pub(super) fn height(pen: Pen, card: &Card) -> f32 {
    LOOSE.height(pen, card, CARD_WIDTH)
}

/// In too small a room it is set tighter, and then in smaller print.
pub(super) fn draw(pen: Pen, card: &Card, room: Rect, age: f32) {
    let fits = |spacing: &Spacing| room.w >= LEAST_WIDTH && spacing.height(pen, card, room.w) <= room.h;
    let found = [LOOSE, TIGHT].into_iter().find(fits);
    if found.is_none() && pen.scale() > 1.5 {
        let small = pen.zoomed((pen.scale() - 1.0) / pen.scale());
        let [corner, size] = [room.point(), room.size()].map(|it| small.point_of(pen, it).floor());
        return draw(small, card, Rect::new(corner.x, corner.y, size.x, size.y), age);
    }
    let spacing = found.unwrap_or(TIGHT);
    let (remark, height) = (spacing.remark(pen, card, room.w), spacing.height(pen, card, room.w));
    let y = room.y + ((room.h - height) / 2.0).max(0.0).floor();
    let board = Rect::new(room.x - 60.0 * (1.0 - arrival(age, 0)), y, room.w, height);
    wood::plank(pen, board, false, 0);
    pen.card(grown(board, -6.0), PAPER);
    pen.card(Rect::new(board.center().x - 3.0, board.y + 3.0, 6.0, 6.0), RED);

    let mut y = board.y + spacing.margin.y;
    for (place, &(label, earned)) in card.stars.iter().enumerate() {
        let x = (board.x + 8.0 + (board.w - 16.0) * (place as f32 + 0.5) / card.stars.len() as f32).floor();
        let since = age - Card::star_time(place);
        let large = pen.zoomed(2.0);
        star(large, large.point_of(pen, vec2(x - 12.0, y)), false);
        if earned && since >= 0.0 {
            landing_star(pen, vec2(x, y + 12.0), since);
        }
        centred(pen, label, vec2(x, y + 26.0), if earned { DARK } else { OAK });
    }
    y += if card.stars.is_empty() { 0.0 } else { spacing.stars };
    let margin = spacing.margin.x;
    for (icon, label, figure) in &card.lines {
        let (left, right) = (board.x + margin + 16.0, board.right() - margin - pen.text_width(figure));
        pen.icon(*icon, vec2(board.x + margin, y - 1.0));
        pen.flat_text(label, vec2(left, y), DARK);
        pen.flat_text(figure, vec2(right, y), DARK);
        let dots = (0..).map(|dot| right - 5.0 - 3.0 * dot as f32);
        for x in dots.take_while(|&x| x > left + pen.text_width(label) + 3.0) {
            pen.fill(Rect::new(x, y + 8.0, 1.0, 1.0), PINE);
        }
        y += spacing.row;
    }
    for line in remark {
        centred(pen, &line, vec2(board.center().x, y + 2.0), WINE);
        y += LINE;
    }
}

fn centred(pen: Pen, text: &str, top: Vec2, colour: Color) {
    pen.flat_text(text, top - vec2((pen.text_width(text) / 2.0).floor(), 0.0), colour);
}

/// Shrinks into its hollow, and throws a ring of sparks.
fn landing_star(pen: Pen, centre: Vec2, since: f32) {
    let size = 2.0 + 2.0 * (1.0 - arrival(since, 0));
    pen.styled(Icon::Star.frame(), centre, Style { stretch: Vec2::splat(size), ..Style::CENTRED });
    let frame = (since * 9.0) as u32;
    for spark in (0..6_u8).filter(|_| frame < 4) {
        let outward =
            Vec2::from_angle(f32::from(spark) * std::f32::consts::TAU / 6.0) * (10.0 + 36.0 * since);
        pen.styled(SpriteSheet::Particles.frame(frame, SPARKLE_ROW), centre + outward, Style::CENTRED);
    }
}
