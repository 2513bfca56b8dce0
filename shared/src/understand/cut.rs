//! Cuts outlines into the pieces that ground is made of.

use anyhow::Result;

use super::outline::Outline;
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::level::{Piece, Roles};

/// How far a corner drawn by hand may be from where it was meant.
const SLOPPY: Fixed = TILE / 12;
/// The body given to a line, which has none.
const LINE: Fixed = TILE / 8;
/// Corners nearer than this, from left to right, share a cut.
const NARROWEST: Fixed = TILE / 32;
/// How far a piece's level underside may stray from a sloping one.
const ROUGHNESS: Fixed = TILE / 4;

/// One piece for a collision shape of a tile, kept within `frame`: a slope if it has one straight top edge
/// that can be walked, else its bounding box.
pub(super) fn tile_piece(outline: &Outline, frame: Rect, roles: Roles) -> Option<Piece> {
    let within =
        |at: &Point| Point::new(at.x.clamp(frame.left, frame.right), at.y.clamp(frame.top, frame.bottom));
    let outline =
        Outline { corners: outline.corners.iter().map(within).collect(), closed: outline.closed }.snapped();
    let bounds = outline.bounds();
    let highest =
        |x: Fixed| outline.corners.iter().filter(|at| (at.x - x).abs() <= SLOPPY).min_by_key(|at| at.y);
    let top = Edge { left: *highest(bounds.left)?, right: *highest(bounds.right)? };
    let below = |at: Point| at.y - top.y_at(at.x);
    let on_top = outline.edges().filter(|&(from, to)| below(from).abs().max(below(to).abs()) <= SLOPPY);
    let is_straight = on_top.map(|(from, to)| (to.x - from.x).abs()).sum::<Fixed>()
        >= top.right.x - top.left.x
        && outline.corners.iter().all(|&at| below(at) >= -SLOPPY);
    let fall = top.right.y - top.left.y;
    let is_slope = is_straight && fall.abs() <= bounds.width() + SLOPPY;
    let fall = if is_slope { fall.clamp(-bounds.width(), bounds.width()) } else { 0 };
    Some(Piece { rect: with_body(bounds, frame), fall, roles })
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

/// A line that is not upright.
#[derive(Clone, Copy)]
struct Edge {
    left: Point,
    right: Point,
}

impl Edge {
    fn between(one: Point, other: Point) -> Edge {
        if one.x <= other.x { Edge { left: one, right: other } } else { Edge { left: other, right: one } }
    }

    fn y_at(self, x: Fixed) -> Fixed {
        let span = self.right - self.left;
        let along = (x - self.left.x).clamp(0, span.x.max(0));
        self.left.y + (i128::from(along) * i128::from(span.y) / i128::from(span.x.max(1))) as Fixed
    }
}

/// Cuts the part of an outline that is within `bounds`, following its shape.
pub(super) struct Cutter<F> {
    pub bounds: Rect,
    pub roles: Roles,
    pub emit: F,
}

impl<F: FnMut(Piece) -> Result<()>> Cutter<F> {
    pub fn cut(&mut self, outline: &Outline) -> Result<()> {
        let outline = outline.snapped();
        let extent = outline.bounds();
        if outline.closed && extent.width() >= NARROWEST && extent.height() > 0 {
            return self.polygon(&outline);
        }
        outline.edges().filter(|(from, to)| from != to).try_for_each(|(from, to)| self.line(from, to))
    }

    fn line(&mut self, from: Point, to: Point) -> Result<()> {
        let top = Edge::between(from, to);
        if top.right.x - top.left.x >= LINE {
            let down = Point::new(0, LINE);
            let bottom = Edge { left: top.left + down, right: top.right + down };
            return self.band(top, bottom, top.left.x, top.right.x);
        }
        if self.roles == Roles::ONE_WAY {
            return Ok(());
        }
        let reach = if self.roles.contains(Roles::LADDER) { TILE / 2 } else { LINE / 2 };
        let line = Rect::new(
            top.left.x,
            from.y.min(to.y),
            top.right.x,
            from.y.max(to.y).max(from.y.min(to.y) + LINE),
        );
        (self.emit)(Piece::block(line.grown(reach, 0), self.roles))
    }

    /// Sweeps from left to right. Between two corners, the inside is a stack of bands with straight edges.
    fn polygon(&mut self, outline: &Outline) -> Result<()> {
        let mut stops: Vec<Fixed> = outline.corners.iter().map(|at| at.x).collect();
        stops.sort_unstable();
        stops.dedup_by(|next, kept| *next - *kept < NARROWEST);
        let mut waiting: Vec<Edge> = outline.edges().map(|(from, to)| Edge::between(from, to)).collect();
        waiting.sort_by_key(|edge| std::cmp::Reverse(edge.left.x));
        let mut crossing: Vec<Edge> = Vec::new();
        for pair in stops.windows(2) {
            let middle = pair[0].midpoint(pair[1]);
            crossing.extend(std::iter::from_fn(|| waiting.pop_if(|edge| edge.left.x <= middle)));
            crossing.retain(|edge| edge.right.x > middle);
            crossing.sort_by_key(|edge| edge.y_at(middle));
            for band in crossing.chunks_exact(2) {
                self.band(band[0], band[1], pair[0], pair[1])?;
            }
        }
        Ok(())
    }

    fn band(&mut self, top: Edge, bottom: Edge, left: Fixed, right: Fixed) -> Result<()> {
        let (left, right) = (left.max(self.bounds.left), right.min(self.bounds.right));
        let width = right - left;
        if width <= 0 {
            return Ok(());
        }
        let rise = |edge: Edge| (edge.y_at(right) - edge.y_at(left)).abs();
        let is_steep = rise(top) > width + SLOPPY.min(width / 4);
        // A steep top becomes steps of a tile or more, which are too tall to walk up.
        let strips = if is_steep { rise(top) / TILE } else { rise(bottom) / ROUGHNESS };
        let strips = strips.min(width / LINE).max(1);
        let stop =
            |strip: Fixed| left + (i128::from(width) * i128::from(strip) / i128::from(strips)) as Fixed;
        for strip in 0..strips {
            let (from, to) = (stop(strip), stop(strip + 1));
            let [top_from, top_to] = [from, to].map(|x| top.y_at(x));
            let rect = Rect::new(from, top_from.min(top_to), to, bottom.y_at(from).max(bottom.y_at(to)));
            let fall = if is_steep { 0 } else { (top_to - top_from).clamp(from - to, to - from) };
            (self.emit)(Piece { rect, fall, roles: self.roles })?;
        }
        Ok(())
    }
}
