//! A level as it stands at one tick, and collision against it: the ground, the shut gates, the movers
//! and the stepladders, all seen as [`Piece`]s.

mod cast;
mod catch;
mod changes;
mod crumbs;
mod ladders;
mod place;
mod respawn;
mod surfaces;
mod sweep;
mod tide;

pub(crate) use catch::{CATCH_REACH, LeftLadder};
pub(crate) use changes::{Changes, Switches};
pub(crate) use crumbs::{CRACK_TICKS, GONE_TICKS};
pub(crate) use place::RESPAWN_SLACK;
pub(crate) use sweep::{Floor, Floors, MAX_STRIDE};
pub(crate) use tide::Tide;

use crate::geometry::Rect;
use crate::level::{Kind, Level, Piece, Roles, Thing};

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
        let near = self.level.grid.contents(rect);
        let may_vanish = self.level.grid.has(surfaces::VANISHING);
        if near.has_ground(roles) {
            self.level.grid.each_piece_in_cells(
                rect,
                roles,
                #[cfg_attr(not(for_size), inline(always))]
                |mut piece, cell| {
                    if may_vanish {
                        piece.roles -= self.absent(cell);
                    }
                    if piece.roles.intersects(roles) {
                        visit(piece, None);
                    }
                },
            );
        }
        self.level.each_blocker_among(near, rect, |number, thing| {
            if thing.roles().intersects(roles)
                && self.ignored != Some(number)
                && let Some(rect) = self.rect_of(number, thing)
            {
                visit(Piece::block(rect, thing.roles()), thing.path().map(|_| number));
            }
        });
    }

    /// The box of a thing that blocks, unless it is an open gate or an empty socket.
    fn rect_of(&self, number: u32, thing: &Thing) -> Option<Rect> {
        if thing.is_socket() {
            return self
                .stepladder_at(number)
                .map(|stepladder| self.level.stepladders.rect(stepladder, thing));
        }
        let is_open = matches!(thing.kind, Kind::Gate { gate } if self.changes.open_gates.has(gate));
        (!is_open).then(|| thing.rect_at(self.tick))
    }

    /// The stepladder that stands at a thing.
    pub fn stepladder_at(&self, thing: u32) -> Option<usize> {
        let all = &self.level.stepladders;
        let stands_there =
            |&stepladder: &usize| all.sockets[usize::from(self.changes.sockets[stepladder])] == thing;
        (0..all.heights.len()).filter(|&it| self.changes.carried != Some(it as u8)).find(stands_there)
    }

    /// Whether a stepladder stands at a thing and his hands are free, or the reverse.
    pub fn can_lift_or_plant(&self, thing: u32) -> bool {
        self.stepladder_at(thing).is_some() != self.changes.carried.is_some()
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
        self.hull_of(rect, roles, |piece, _| count(piece))
    }

    fn hull_of(&self, rect: Rect, roles: Roles, count: impl Fn(Piece, Option<u32>) -> bool) -> Option<Rect> {
        let mut hull: Option<Rect> = None;
        self.each_piece(rect, roles, |piece, mover| {
            if piece.overlaps(rect) && count(piece, mover) {
                hull = Some(hull.map_or(piece.rect, |hull| hull.union(piece.rect)));
            }
        });
        hull
    }
}
