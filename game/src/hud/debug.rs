//! The level as the rules see it: boxes, roles, and the last changes of state with their causes.

use std::collections::VecDeque;

use macroquad::prelude::{Color, Rect, Vec2, vec2};
use rungs_shared::Transition;
use rungs_shared::geometry::{Point, per_second};
use rungs_shared::level::{MaterialRow, Piece, Roles};

use super::plate::HEIGHT;
use super::{EDGE, HudFrame};
use crate::camera::{View, in_tiles};
use crate::graphics::palette::{INK, PINK, SILVER, TEAL, WHITE, YELLOW};
use crate::graphics::pen::Pen;
use crate::graphics::text::{LINE, decimal};

/// Between the entries of the legend.
const GAP: f32 = 12.0;

/// Each role has a mark as well as a colour, but for the commonest.
fn mark(row: &MaterialRow) -> String {
    if row.role == Roles::SOLID { String::new() } else { row.letter.to_string() }
}

/// Draws with the view's pen, and labels with the canvas's.
pub fn draw_boxes(pen: Pen, canvas: Pen, frame: &HudFrame) {
    let HudFrame { level, run, view, .. } = *frame;
    let label = |text: &str, at: Vec2, colour| {
        canvas.text_centred(text, canvas.point_of(pen, at) - vec2(0.0, 6.0), colour)
    };
    level.grid.each_coated_piece(view.rect(0.0), |piece, speed| {
        piece.roles.rows().for_each(|row| draw_piece(pen, view, piece, Color::from_hex(row.tint)));
        let arrows = if piece.roles.contains(Roles::LADDER) { ["↓", "↑"] } else { ["→", "←"] };
        let mark = |row: &MaterialRow| {
            if row.has_speed() { arrows[usize::from(speed < 0)].to_owned() } else { mark(row) }
        };
        let colour = piece.roles.foremost().map_or(WHITE, |row| Color::from_hex(row.tint));
        label(
            &piece.roles.rows().map(mark).collect::<String>(),
            view.place_rect(piece.rect).center(),
            colour,
        );
    });
    level.each_thing(view.rect(0.0), |_, thing| {
        let rect = view.place_rect(thing.rect_at(run.sim.tick));
        pen.outline(rect, PINK);
        label(thing.kind.name(), vec2(rect.center().x, rect.y - 5.0), PINK);
    });
    let body = run.sim.rect(level);
    pen.outline(view.place_rect(level.room_at(body.centre())), TEAL);
    pen.outline(view.place_rect(body), YELLOW);
    let eye = view.place(in_tiles(Point::new(run.sim.feet.x, run.eye())));
    pen.fill(Rect::new(eye.x - 10.0, eye.y, 20.0, 1.0), TEAL);
}

fn draw_piece(pen: Pen, view: &View, piece: Piece, colour: Color) {
    let rect = view.place_rect(piece.rect);
    if piece.fall == 0 {
        pen.fill(rect, colour.with_alpha(0.18));
        pen.outline(rect, colour.with_alpha(0.55));
    } else {
        let [left, right] =
            [piece.rect.left, piece.rect.right].map(|x| Point::new(x, piece.top_between(x, x)));
        pen.line(view.place(in_tiles(left)), view.place(in_tiles(right)), 1.0, colour);
    }
}

pub fn draw_report(pen: Pen, frame: &HudFrame, transitions: &VecDeque<(u32, Transition)>) {
    let small = pen.smaller();
    let (pen, corner) = (small, small.point_of(pen, vec2(EDGE, EDGE + HEIGHT + 2.0)).round());
    let sim = &frame.run.sim;
    let [x, y] = sim.feet.to_tiles().map(|at| decimal(at, 2));
    let [vx, vy] = [sim.total_velocity().x, sim.velocity.y].map(|speed| decimal(per_second(speed), 1));
    let gravity = if sim.state.has_gravity() { "on" } else { "off" };
    let mut lines =
        vec![(format!("tick {}   feet {x}, {y}   speed {vx}, {vy}   gravity {gravity}", sim.tick), WHITE)];
    let told = |(tick, Transition { from, to, cause }): &(u32, Transition)| {
        format!("{tick}  {from} → {to}: {cause}")
    };
    lines.extend(
        transitions.iter().rev().map(told).zip([YELLOW].into_iter().chain(std::iter::repeat(SILVER))),
    );

    let legend = Roles::all().rows().filter(|row| frame.level.grid.has(row.role));
    let legend: Vec<_> = legend.map(|row| (format!("{} {}", mark(row), row.label), row.tint)).collect();
    let legend_width = legend.iter().map(|(entry, _)| pen.text_width(entry.trim()) + GAP).sum::<f32>() - GAP;
    let width = lines.iter().map(|(line, _)| pen.text_width(line)).fold(legend_width.max(270.0), f32::max);
    let height = (lines.len() + 1) as f32 * LINE;
    pen.rounded(Rect::new(corner.x, corner.y, width + 8.0, height + 6.0), INK.with_alpha(0.8));
    let mut at = corner + vec2(4.0, 3.0);
    for (entry, tint) in legend {
        pen.text(entry.trim(), at, Color::from_hex(tint));
        at.x += pen.text_width(entry.trim()) + GAP;
    }
    for (row, (line, colour)) in (1u8..).zip(&lines) {
        pen.text(line, corner + vec2(4.0, 3.0 + f32::from(row) * LINE), *colour);
    }
}
