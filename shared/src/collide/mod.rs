//! Collision: a box against the ground, the shut gates and the movers, all seen as [`Piece`]s.

mod cast;
mod ladders;
mod place;
mod respawn;
mod sweep;

pub(crate) use respawn::RESPAWN_SLACK;
pub(crate) use sweep::{Floor, Floors, MAX_STRIDE};

use crate::geometry::Rect;
use crate::level::{Kind, Level, Piece, Roles};
use crate::sim::Switches;

/// A level as it stands at one tick.
#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub level: &'a Level,
    pub open_gates: Switches,
    pub tick: u32,
    /// The mover that is doing the pushing, which must not block its own push.
    pub ignored: Option<u32>,
}

impl<'a> World<'a> {
    /// The level as a run finds it.
    pub fn at_start(level: &'a Level) -> World<'a> {
        World { level, open_gates: Switches::default(), tick: 0, ignored: None }
    }

    /// Visits the pieces with one of `roles` that may overlap a box, each with its mover's number if it moves.
    #[inline]
    pub fn each_piece(&self, rect: Rect, roles: Roles, mut visit: impl FnMut(Piece, Option<u32>)) {
        self.level.grid.each_piece(rect, roles, |piece| visit(piece, None));
        self.level.each_blocker(rect, |number, thing| {
            let (piece, mover) = match &thing.kind {
                Kind::Gate { gate } if !self.open_gates.has(*gate) => {
                    (Piece::block(thing.rect, Roles::SOLID), None)
                }
                Kind::Mover(mover) if self.ignored != Some(number) => (mover.piece(self.tick), Some(number)),
                _ => return,
            };
            if piece.roles.intersects(roles) {
                visit(piece, mover);
            }
        });
    }

    /// Whether a box is between the map's sides and clear of all solids.
    pub fn is_free(&self, rect: Rect) -> bool {
        let bounds = self.level.bounds();
        let mut free = bounds.left <= rect.left && rect.right <= bounds.right;
        self.each_piece(rect, Roles::SOLID, |piece, _| free &= !piece.overlaps(rect));
        free
    }
}
