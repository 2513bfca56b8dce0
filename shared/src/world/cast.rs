//! Rays, for things that are only shown, such as the feet of a spider.

use super::{Floors, World};
use crate::geometry::{Point, Rect, TILE};
use crate::level::{Piece, Roles};

impl World<'_> {
    /// Where a line first enters a solid, or comes down on a platform or a ladder's top.
    pub fn cast(&self, from: Point, to: Point) -> Option<Point> {
        let dot = |at: Point| Rect::new(at.x, at.y, at.x, at.y).grown(1, 1);
        let part = |length: i64, share: f64| (length as f64 * share) as i64;
        let along = |share| from + Point::new(part(to.x - from.x, share), part(to.y - from.y, share));
        let mut first: Option<f64> = None;
        self.each_piece(dot(from).union(dot(to)), Roles::FLOORS, |piece, _| {
            let Some((share, through_top)) = entry(piece, from, to) else { return };
            let holds =
                || through_top && self.holds_up(piece, dot(along(share)), piece.rect.top, Floors::All);
            if first.is_none_or(|first| share < first) && (piece.roles.contains(Roles::SOLID) || holds()) {
                first = Some(share);
            }
        });
        first.map(along)
    }
}

/// The share of the way at which a line enters a piece from outside, and whether it is through the top.
fn entry(piece: Piece, from: Point, to: Point) -> Option<(f64, bool)> {
    let Piece { rect, fall, .. } = piece;
    let top_at_left = rect.top - fall.min(0);
    // How far outside each edge a point is.
    let outside = |at: Point| {
        let top = top_at_left as f64 + fall as f64 * (at.x - rect.left) as f64 / rect.width() as f64;
        let sides = [rect.left - at.x, at.x - rect.right, at.y - rect.bottom].map(|gap| gap as f64);
        [top - at.y as f64, sides[0], sides[1], sides[2]].map(|gap| gap / TILE as f64)
    };
    let (mut enters, mut leaves) = (None::<(f64, bool)>, 1.0_f64);
    for (edge, (start, end)) in outside(from).into_iter().zip(outside(to)).enumerate() {
        let share = start / (start - end);
        if start > 0.0 && end > 0.0 {
            return None;
        } else if start >= 0.0 && end < start && enters.is_none_or(|(latest, _)| share > latest) {
            enters = Some((share, edge == 0));
        } else if end > 0.0 {
            leaves = leaves.min(share);
        }
    }
    enters.filter(|&(share, _)| share <= leaves)
}
