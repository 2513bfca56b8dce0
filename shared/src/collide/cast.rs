//! Rays, for things that are only shown, such as the feet of a spider.

use crate::Sim;
use crate::geometry::{Point, Rect, TILE};
use crate::level::{Level, Piece, Roles};

use super::Floors;

impl Level {
    /// Where the line from `from` to `to` first enters a solid, or comes down on a platform or a
    /// ladder's top, with gates and movers as they are for `sim`.
    pub fn cast(&self, sim: &Sim, from: Point, to: Point) -> Option<Point> {
        let world = sim.world(self);
        let dot = |at: Point| Rect::new(at.x, at.y, at.x, at.y).grown(1, 1);
        let along = |share: f64| {
            from + Point::new(
                ((to.x - from.x) as f64 * share) as i64,
                ((to.y - from.y) as f64 * share) as i64,
            )
        };
        let mut first: Option<f64> = None;
        world.each_piece(
            dot(from).union(dot(to)),
            Roles::SOLID | Roles::ONE_WAY | Roles::LADDER,
            |piece, _| {
                let Some((share, through_top)) = entry(piece, from, to) else { return };
                let holds =
                    || through_top && world.holds_up(piece, dot(along(share)), piece.rect.top, Floors::All);
                if first.is_none_or(|first| share < first) && (piece.roles.contains(Roles::SOLID) || holds())
                {
                    first = Some(share);
                }
            },
        );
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sketch;

    fn cast(from: [f64; 2], to: [f64; 2]) -> Option<[f64; 2]> {
        let level = sketch::level("...... S..... .-H/#. ..H##.");
        let [from, to] = [from, to].map(|[x, y]| Point::from_tiles(x, y));
        level
            .cast(&Sim::new(&level), from, to)
            .map(|hit| hit.to_tiles().map(|n| (n * 1000.0).round() / 1000.0))
    }

    #[test]
    fn a_ray_stops_on_slopes_and_walls() {
        assert_eq!(cast([3.25, 1.0], [3.25, 4.0]), Some([3.25, 2.75]));
        assert_eq!(cast([5.9, 2.5], [4.5, 2.5]), Some([5.0, 2.5]));
        assert_eq!(cast([0.5, 0.5], [5.5, 1.5]), None);
    }

    #[test]
    fn platforms_and_ladders_stop_only_a_ray_that_comes_down_on_their_top() {
        assert_eq!(cast([1.5, 1.0], [1.5, 4.0]), Some([1.5, 2.0]));
        assert_eq!(cast([1.5, 4.0], [1.5, 1.0]), None);
        assert_eq!(cast([2.5, 1.0], [2.5, 4.0]), Some([2.5, 2.0]));
        assert_eq!(cast([2.5, 2.5], [2.5, 3.9]), None);
    }
}
