//! A level as it stands at one tick, and collision against it: the ground, the shut gates and the movers,
//! all seen as [`Piece`]s.

mod cast;
mod changes;
mod ladders;
mod place;
mod respawn;
mod surfaces;
mod sweep;

pub(crate) use changes::{Changes, Switches};
pub(crate) use place::RESPAWN_SLACK;
pub(crate) use sweep::{Floor, Floors, MAX_STRIDE};

use crate::geometry::Rect;
use crate::level::{Kind, Level, Piece, Roles};

#[derive(Clone, Copy)]
pub(crate) struct World<'a> {
    pub level: &'a Level,
    pub changes: &'a Changes,
    pub tick: u32,
    /// The mover that is doing the pushing, which must not block its own push.
    pub ignored: Option<u32>,
}

impl<'a> World<'a> {
    pub fn new(level: &'a Level, changes: &'a Changes, tick: u32) -> World<'a> {
        World { level, changes, tick, ignored: None }
    }

    /// The level as a run finds it.
    pub fn at_start(level: &'a Level) -> World<'a> {
        World::new(level, &Changes::NONE, 0)
    }

    /// Visits the pieces with one of `roles` that may overlap a box, each with its mover's number if it moves.
    #[inline]
    pub fn each_piece(&self, rect: Rect, roles: Roles, mut visit: impl FnMut(Piece, Option<u32>)) {
        self.level.grid.each_piece(rect, roles, |piece| visit(piece, None));
        self.level.each_blocker(rect, |number, thing| {
            let is_open = matches!(thing.kind, Kind::Gate { gate } if self.changes.open_gates.has(gate));
            if thing.roles().intersects(roles) && !is_open && self.ignored != Some(number) {
                visit(Piece::block(thing.rect_at(self.tick), thing.roles()), thing.path().map(|_| number));
            }
        });
    }

    /// Whether a box is between the map's sides and clear of all solids.
    pub fn is_free(&self, rect: Rect) -> bool {
        let bounds = self.level.bounds();
        bounds.left <= rect.left
            && rect.right <= bounds.right
            && self.hull(rect, Roles::SOLID, |_| true).is_none()
    }

    /// The least box around the pieces with one of `roles` that overlap a box and that `count`.
    pub fn hull(&self, rect: Rect, roles: Roles, count: impl Fn(Piece) -> bool) -> Option<Rect> {
        let mut hull: Option<Rect> = None;
        self.each_piece(rect, roles, |piece, _| {
            if piece.overlaps(rect) && count(piece) {
                hull = Some(hull.map_or(piece.rect, |hull| hull.union(piece.rect)));
            }
        });
        hull
    }
}
