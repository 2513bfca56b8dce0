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

const WIDTH: f32 = 208.0;
const MARGIN: f32 = 16.0;
const ROW: f32 = 15.0;
const STARS: f32 = 44.0;
const SPARKLE_ROW: u32 = 1;

pub(super) fn draw(pen: Pen, card: &Card, corner: Vec2, age: f32) {
    let remark = pen.wrap(&card.remark, WIDTH - 2.0 * MARGIN);
    let stars = if card.stars.is_empty() { 0.0 } else { STARS };
    let height = 28.0 + stars + ROW * card.lines.len() as f32 + LINE * remark.len() as f32;
    let board = Rect::new(corner.x - 60.0 * (1.0 - arrival(age, 0)), corner.y, WIDTH, height);
    wood::plank(pen, board, false, 0);
    pen.card(grown(board, -6.0), PAPER);
    pen.card(Rect::new(board.center().x - 3.0, board.y + 3.0, 6.0, 6.0), RED);

    let mut y = board.y + 13.0;
    for (place, &(label, earned)) in card.stars.iter().enumerate() {
        let x = (board.x + 8.0 + (WIDTH - 16.0) * (place as f32 + 0.5) / card.stars.len() as f32).floor();
        let since = age - Card::star_time(place);
        let large = pen.zoomed(2.0);
        star(large, large.point_of(pen, vec2(x - 12.0, y)), false);
        if earned && since >= 0.0 {
            landing_star(pen, vec2(x, y + 12.0), since);
        }
        centred(pen, label, vec2(x, y + 26.0), if earned { DARK } else { OAK });
    }
    y += stars;
    for (icon, label, figure) in &card.lines {
        let (left, right) = (board.x + MARGIN + 16.0, board.right() - MARGIN - pen.text_width(figure));
        pen.icon(*icon, vec2(board.x + MARGIN, y - 1.0));
        pen.flat_text(label, vec2(left, y), DARK);
        pen.flat_text(figure, vec2(right, y), DARK);
        let dots = (0..).map(|dot| right - 5.0 - 3.0 * dot as f32);
        for x in dots.take_while(|&x| x > left + pen.text_width(label) + 3.0) {
            pen.fill(Rect::new(x, y + 8.0, 1.0, 1.0), PINE);
        }
        y += ROW;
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
