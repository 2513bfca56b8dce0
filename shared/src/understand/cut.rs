//! Cuts outlines into the pieces that ground is made of.

use anyhow::Result;

use super::outline::Outline;
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::level::{Piece, Roles};

/// How far a corner drawn by hand may be from where it was meant.
pub(super) const SLOPPY: Fixed = TILE / 12;
/// The body given to a line, which has none.
pub(super) const LINE: Fixed = TILE / 8;
/// Corners nearer than this, from left to right, share a cut.
const NARROWEST: Fixed = TILE / 32;
/// How far a piece's level underside may stray from a sloping one.
const ROUGHNESS: Fixed = TILE / 4;

/// A line that is not upright.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub left: Point,
    pub right: Point,
}

impl Edge {
    fn between(one: Point, other: Point) -> Edge {
        if one.x <= other.x { Edge { left: one, right: other } } else { Edge { left: other, right: one } }
    }

    pub fn y_at(self, x: Fixed) -> Fixed {
        let span = self.right - self.left;
        let along = (x - self.left.x).clamp(0, span.x.max(0));
        self.left.y + (i128::from(along) * i128::from(span.y) / i128::from(span.x.max(1))) as Fixed
    }
}

/// What becomes of a top edge that is steeper than 45 degrees.
#[derive(Clone, Copy)]
pub(super) struct Steepness {
    /// It is still a slope if it rises no more than this beyond its width.
    pub leeway: Fixed,
    /// The leeway of a short edge is its width divided by this.
    pub widths_per_leeway: Fixed,
    /// Otherwise it becomes steps that are at least this tall.
    pub step: Fixed,
}

impl Steepness {
    /// Steps that are too tall to walk up.
    pub const WALL: Steepness = Steepness { leeway: SLOPPY, widths_per_leeway: 4, step: TILE };
}

/// Cuts the part of an outline that is within `bounds`, following its shape.
pub(super) struct Cutter<F> {
    pub bounds: Rect,
    pub roles: Roles,
    pub steepness: Steepness,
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
        let Steepness { leeway, widths_per_leeway, step } = self.steepness;
        let is_steep = rise(top) > width + leeway.min(width / widths_per_leeway);
        let strips = if is_steep { rise(top) / step } else { rise(bottom) / ROUGHNESS };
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
