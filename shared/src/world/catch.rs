//! Catching a ladder from the air, and telling the one that was left from the others.

use super::World;
use crate::geometry::{Fixed, Point, Rect, TILE, cell_of};
use crate::level::{Piece, Roles};

/// A miss by up to this much, to either side or below a ladder's end, is still a catch.
pub(crate) const CATCH_REACH: Fixed = TILE / 4 + 1;
/// How far onto the ladder a near miss is pulled.
const BITE: Fixed = TILE / 16;
/// How many cells a ladder is followed to each side, and past the height of a jump.
const TRACED: Fixed = 16;

/// The ladder that a leap left, which it cannot catch while it rises.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) enum LeftLadder {
    #[default]
    None,
    /// All that is in or against these columns, from this row down.
    Cells {
        left: i32,
        right: i32,
        top: i32,
    },
    Mover(u32),
}

impl LeftLadder {
    fn has(self, piece: Piece, mover: Option<u32>) -> bool {
        match self {
            LeftLadder::None => false,
            LeftLadder::Mover(number) => mover == Some(number),
            LeftLadder::Cells { left, right, top } => {
                let [left, right, top] = [left, right + 1, top].map(|cell| Fixed::from(cell) * TILE);
                mover.is_none()
                    && piece.rect.right >= left
                    && piece.rect.left <= right
                    && piece.rect.bottom >= top
            }
        }
    }
}

impl World<'_> {
    /// The least move that puts a body on a ladder within `reach`, other than the one that it left.
    pub fn catch(&self, body: Rect, reach: Fixed, heading: Fixed, left: LeftLadder) -> Option<Point> {
        let around = Rect { top: body.top - reach, ..body.grown(reach, 0) };
        // Between equals the way that he goes wins, and then the map's middle, so that mirrored maps agree.
        let to_middle = self.level.bounds().feet().x - body.feet().x;
        let rank =
            |by: &Point| (by.x.abs() - by.y, by.y, -by.x.signum() * heading, -by.x.signum() * to_middle);
        let mut best: Option<Point> = None;
        self.each_piece(around, Roles::LADDER, |piece, mover| {
            if piece.roles.contains(Roles::SOLID) || !piece.overlaps(around) || left.has(piece, mover) {
                return;
            }
            let across = |gap: Fixed| if gap < 0 { 0 } else { gap + BITE };
            let dx = across(piece.rect.left - body.right) - across(body.left - piece.rect.right);
            let by = Point::new(dx, -across(body.top - piece.rect.bottom));
            if by == Point::ZERO || self.is_free(body.moved(by)) {
                best = best.into_iter().chain([by]).min_by_key(rank);
            }
        });
        best
    }

    /// The ladder that a body is on, as far as a leap from there could reach.
    pub fn ladder_to_leave(&self, body: Rect) -> LeftLadder {
        let Some(held) = self.ladder(body) else { return LeftLadder::None };
        let still = |rect: Rect| self.still_ladder(rect);
        if still(body).is_none()
            && let Some(mover) = self.moving_ladder(body)
        {
            return LeftLadder::Mover(mover);
        }
        let trace = |most: Fixed, beyond: &dyn Fn(Rect) -> Rect| {
            let farther = std::iter::successors(Some(held), |&last| still(beyond(last)));
            farther.take(most as usize).last().unwrap_or(held)
        };
        let left = trace(TRACED, &|last| Rect { left: last.left - 1, right: last.left, ..body }).left;
        let right = trace(TRACED, &|last| Rect { left: last.right, right: last.right + 1, ..body }).right;
        let rows = cell_of(self.level.physics.jump_height) + TRACED;
        let top = trace(rows, &|last| Rect { top: last.top - 1, bottom: last.top, ..held }).top;
        let [left, right, top] = [left, right - 1, top].map(|edge| cell_of(edge) as i32);
        LeftLadder::Cells { left, right, top }
    }

    /// The least box around the ladders that overlap a box and do not move.
    pub fn still_ladder(&self, rect: Rect) -> Option<Rect> {
        self.hull_of(rect, Roles::LADDER, |piece, mover| {
            mover.is_none() && !piece.roles.contains(Roles::SOLID)
        })
    }

    /// The first moving ladder that overlaps a box.
    pub fn moving_ladder(&self, rect: Rect) -> Option<u32> {
        let mut first = None;
        self.level.each_blocker(rect, |number, thing| {
            if thing.path().is_some()
                && thing.roles() == Roles::LADDER
                && thing.rect_at(self.tick).overlaps(rect)
            {
                first = Some(first.map_or(number, |first: u32| first.min(number)));
            }
        });
        first
    }
}
