//! Finding ladders, their tops and their middles.

use super::{Floors, World};
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::level::{Piece, Roles};

/// A ladder up to this wide is climbed along its middle; a wider one is a net.
const NARROW: Fixed = TILE * 3 / 2;
/// How far past the head or the feet a climber looks for the way on.
const LOOK_AHEAD: Fixed = TILE / 4;

impl World<'_> {
    /// The least box around the ladders that overlap a box. A solid tile hides a ladder in its cell.
    pub fn ladder(&self, rect: Rect) -> Option<Rect> {
        self.hull(rect, Roles::LADDER, |piece| !piece.roles.contains(Roles::SOLID))
    }

    /// Whether a platform or a piece of ladder, whose top is at `y`, is a floor for a body.
    pub(super) fn holds_up(&self, piece: Piece, body: Rect, y: Fixed, floors: Floors) -> bool {
        match floors {
            Floors::Solid => false,
            Floors::WhileClimbing => self.ladder(Rect::new(body.left, y, body.right, y + 1)).is_none(),
            Floors::All if piece.roles.contains(Roles::ONE_WAY) => true,
            Floors::All => {
                let (left, right) = (body.left.max(piece.rect.left), body.right.min(piece.rect.right));
                self.ladder(Rect::new(left, y - 1, right, y)).is_none()
            }
        }
    }

    /// Where a body going up (-1), down (1) or neither should have its middle: the middle of a narrow
    /// ladder, or anywhere wholly on a wide one.
    pub fn climbing_line(&self, body: Rect, way: Fixed) -> Fixed {
        let x = body.feet().x;
        let ahead = if way < 0 {
            Rect { top: body.top - LOOK_AHEAD, bottom: body.top, ..body }
        } else {
            Rect { top: body.bottom, bottom: body.bottom + LOOK_AHEAD, ..body }
        };
        let on = |rows: Rect| Some((self.ladder(rows)?, rows));
        let Some((ladder, rows)) = Some(ahead).filter(|_| way != 0).and_then(on).or_else(|| on(body)) else {
            return x;
        };
        let ends_at = |left: Fixed| self.ladder(Rect { left, right: left + 1, ..rows }).is_none();
        let (left_end, right_end) = (ends_at(ladder.left - 1), ends_at(ladder.right));
        if left_end && right_end && ladder.width() <= NARROW.max(body.width()) {
            // An odd width rounds towards the body, so that mirrored maps agree.
            return x.clamp(ladder.feet().x, ladder.feet().x + ladder.width() % 2);
        }
        let x = if left_end { x.max(ladder.left + body.width() / 2) } else { x };
        if right_end { x.min(ladder.right - body.width() / 2) } else { x }
    }

    /// Whether a ladder leads down from under a body's feet, once the body is in line with it.
    pub fn ladder_below(&self, body: Rect) -> bool {
        let under = Rect { top: body.bottom, bottom: body.bottom + 1, ..body };
        self.ladder(under).is_some()
            && self.is_free(under.moved(Point::new(self.climbing_line(body, 1) - body.feet().x, 0)))
    }
}
