//! The pieces that a tile's collision shapes give.

use super::cut::{Cutter, Edge, LINE, SLOPPY, Steepness};
use super::layer_info::BLOCKING;
use super::outline::Outline;
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::level::{Piece, Roles};
use crate::map::{Gid, Map};

/// A tile is small on the screen, so a slope that is meant to be 45 degrees may miss by a few pixels.
const OF_GROUND: Steepness = Steepness { leeway: TILE * 3 / 16, widths_per_leeway: 2, ..Steepness::WALL };
/// Nobody walks up a spike, so its steps can follow it closely.
const OF_THE_REST: Steepness = Steepness { step: TILE / 4, ..Steepness::WALL };

/// The pieces of a tile in cell 0,0. Shapes narrow every role but the ladder.
pub(super) fn pieces(map: &Map, gid: Gid, roles: Roles) -> Vec<Piece> {
    let cell = Rect::of_cell(0, 0);
    let narrowed = roles - Roles::LADDER;
    let shapes = Outline::of_cell(map, gid).filter(|(shapes, _)| !shapes.is_empty() && !narrowed.is_empty());
    let Some((shapes, frame)) = shapes else { return vec![Piece::block(cell, roles)] };
    let ladder = roles.contains(Roles::LADDER).then_some(Piece::block(cell, Roles::LADDER));
    let of_shape = |shape: &Outline| {
        let shape = kept_within(shape, frame);
        match as_one_piece(&shape, frame, narrowed) {
            Some(piece) => vec![piece],
            None if gid.has(Gid::FLIP_X) => cut_mirrored(&shape, frame, narrowed),
            None => cut(&shape, frame, narrowed),
        }
    };
    shapes.iter().flat_map(of_shape).chain(ladder).collect()
}

/// A polyline that ends where it began is closed too.
fn kept_within(shape: &Outline, frame: Rect) -> Outline {
    let within =
        |at: Point| Point::new(at.x.clamp(frame.left, frame.right), at.y.clamp(frame.top, frame.bottom));
    let shape = shape.mapped(within).snapped();
    let comes_round =
        matches!(shape.corners[..], [first, _, _, .., last] if (last - first).length() <= SLOPPY);
    Outline { closed: shape.closed || comes_round, ..shape }
}

/// The piece for a shape that is a box or a walkable slope, give or take an unsteady hand.
fn as_one_piece(shape: &Outline, frame: Rect, roles: Roles) -> Option<Piece> {
    let bounds = shape.bounds();
    let fall = straight_top(shape).filter(|fall| fall.abs() <= bounds.width() + SLOPPY)?;
    // A single line stands for the ground under it, and a one-way floor has no underside.
    let underside = straight_top(&Outline { closed: true, ..shape.mapped(|at| Point::new(at.x, -at.y)) });
    let is_line = !shape.closed && underside.is_some_and(|rise| (rise + fall).abs() <= SLOPPY);
    let is_filled = is_line || roles == Roles::ONE_WAY || underside.is_some_and(|rise| rise.abs() <= SLOPPY);
    let fall = fall.clamp(-bounds.width(), bounds.width());
    // An outline that goes across and back more than once has a hollow in its side.
    let travel: Fixed = shape.edges().map(|(from, to)| (to.x - from.x).abs()).sum();
    (is_filled && travel <= 2 * (bounds.width() + SLOPPY)).then(|| Piece {
        rect: with_body(bounds, frame),
        fall,
        roles,
    })
}

/// How far the top of a shape falls from left to right, if it is one straight edge.
fn straight_top(shape: &Outline) -> Option<Fixed> {
    let bounds = shape.bounds();
    let highest =
        |x: Fixed| shape.corners.iter().filter(|at| (at.x - x).abs() <= SLOPPY).min_by_key(|at| at.y);
    let top = Edge { left: *highest(bounds.left)?, right: *highest(bounds.right)? };
    let below = |at: Point| at.y - top.y_at(at.x);
    let on_top = shape.edges().filter(|&(from, to)| below(from).abs().max(below(to).abs()) <= SLOPPY);
    let is_straight = on_top.map(|(from, to)| (to.x - from.x).abs()).sum::<Fixed>()
        >= top.right.x - top.left.x
        && shape.corners.iter().all(|&at| below(at) >= -SLOPPY);
    is_straight.then_some(top.right.y - top.left.y)
}

/// Gives a level or upright line some thickness, inside `frame`.
fn with_body(rect: Rect, frame: Rect) -> Rect {
    let span = |from: Fixed, to: Fixed, end: Fixed| {
        if from < to { (from, to) } else { (from.min(end - LINE), end.min(from + LINE)) }
    };
    let ((left, right), (top, bottom)) =
        (span(rect.left, rect.right, frame.right), span(rect.top, rect.bottom, frame.bottom));
    Rect::new(left, top, right, bottom)
}

fn cut(shape: &Outline, frame: Rect, roles: Roles) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    let emit = |piece: Piece| {
        let Some(rect) = piece.rect.intersection(frame) else { return Ok(()) };
        let continues = |last: &&mut Piece| {
            let before = last.rect;
            (last.fall, piece.fall) == (0, 0)
                && (before.right, before.top, before.bottom) == (rect.left, rect.top, rect.bottom)
        };
        match pieces.last_mut().filter(continues) {
            Some(last) => last.rect.right = rect.right,
            None => pieces.push(Piece { rect, ..piece }),
        }
        Ok(())
    };
    let steepness = if roles.intersects(BLOCKING) { OF_GROUND } else { OF_THE_REST };
    Cutter { bounds: frame, roles, steepness, emit }.cut(shape).expect("only `emit` could fail");
    pieces
}

/// Cutting rounds from the left, and a mirrored level must give the exactly mirrored run.
fn cut_mirrored(shape: &Outline, frame: Rect, roles: Roles) -> Vec<Piece> {
    let mirror = |x: Fixed| frame.left + frame.right - x;
    let mut pieces = cut(&shape.mapped(|at| Point::new(mirror(at.x), at.y)), frame, roles);
    for Piece { rect, fall, .. } in &mut pieces {
        (rect.left, rect.right, *fall) = (mirror(rect.right), mirror(rect.left), -*fall);
    }
    pieces
}
