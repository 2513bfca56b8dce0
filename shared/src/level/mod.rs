//! A level as the rules see it: ground, things and physics, fixed once it is built.

mod casting;
pub(crate) mod classes;
mod coated;
mod feature;
mod grid;
mod index;
mod look;
mod materials;
mod mover;
mod path;
mod piece;
mod spider;
mod stepladders;
mod surfaces;
mod thing;

pub use casting::{Casting, Costume};
pub use classes::{
    CLASSES, Class, ClassProperty, Form, Kind, Makes, ObjectClass, Setting, Touch, Usage, Variant,
};
pub use feature::Feature;
pub use grid::Grid;
pub use look::{Look, Loop, Pattern};
pub use materials::{MATERIALS, Material, MaterialRow, Roles, Takes};
pub use mover::Mover;
pub use path::{Path, Progress};
pub use piece::Piece;
pub use spider::Spider;
pub use stepladders::{MOST_SOCKETS, MOST_STEPLADDERS};
pub use thing::{MOST_SWITCHES, Origin, Thing};

use crate::geometry::{Point, Rect};
use crate::tuning::{Physics, Tuning};
use grid::Contents;
use index::Index;
use stepladders::Stepladders;

/// Everything that a [`Sim`](crate::Sim) plays in. Lengths are tiles, whatever the map's tile size.
#[derive(Clone, Debug, serde::Serialize, serde::Deserialize)]
pub struct Level {
    /// The ground.
    pub grid: Grid,
    /// Where the hero's feet start.
    pub spawn: Point,
    /// The tile that stands for the hero in the map, which is not drawn while he plays.
    pub spawn_picture: Option<Origin>,
    /// The game's own pictures that its things ask for.
    pub casting: Casting,
    /// How the hero moves here.
    pub physics: Physics,
    /// What `physics` was worked out from. Only a check reads it, so an exported page does not carry it.
    #[serde(skip)]
    pub tuning: Tuning,
    /// What every route ought to use. An exported page does not carry this either.
    #[serde(skip)]
    pub needs: Vec<Feature>,
    things: Vec<Thing>,
    pub(crate) stepladders: Stepladders,
    has_moving_things: bool,
    /// Gates, movers and sockets, which every sweep asks for.
    blockers: Index,
    /// Rooms and tides are large, so they would crowd the buckets of the others.
    rooms: Index,
    tides: Index,
    others: Index,
}

impl Level {
    /// Puts a level together.
    pub fn new(mut grid: Grid, things: Vec<Thing>, spawn: Point, tuning: &Tuning) -> Level {
        let stepladders = Stepladders::among(&things);
        let [mut blockers, mut rooms, mut tides, mut others] = [const { Vec::new() }; 4];
        for (number, thing) in (0..).zip(&things) {
            let list = match thing.kind.about().touch {
                Touch::Blocks => &mut blockers,
                Touch::Frames => &mut rooms,
                Touch::Floods => &mut tides,
                _ => &mut others,
            };
            list.push((number, if thing.is_socket() { stepladders.reach(thing) } else { thing.reach() }));
        }
        let noted = [(&blockers, grid::BLOCKER), (&others, grid::TOUCHABLE)];
        grid.note_things(noted.iter().flat_map(|&(boxes, bit)| boxes.iter().map(move |it| (it.1, bit))));
        let [blockers, rooms, tides, others] =
            [blockers, rooms, tides, others].map(|boxes| Index::new(grid.bounds(), boxes));
        let has_moving_things = things.iter().any(|thing| thing.path().is_some());
        Level {
            grid,
            spawn,
            spawn_picture: None,
            casting: Casting::default(),
            physics: Physics::new(tuning),
            tuning: *tuning,
            needs: Vec::new(),
            things,
            stepladders,
            has_moving_things,
            blockers,
            rooms,
            tides,
            others,
        }
    }

    /// The map's box. Its sides are walls, its top is open and its bottom is a pit.
    pub fn bounds(&self) -> Rect {
        self.grid.bounds()
    }

    /// Every thing. A thing's number is its place in this list.
    pub fn things(&self) -> &[Thing] {
        &self.things
    }

    /// The box of each thing of one kind.
    pub fn boxes_of(&self, kind: Kind) -> impl Iterator<Item = Rect> {
        self.things.iter().filter(move |thing| thing.kind == kind).map(|thing| thing.rect)
    }

    /// The box of each thing that wins it.
    pub fn exits(&self) -> impl Iterator<Item = Rect> {
        self.things.iter().filter(|thing| thing.kind.is_exit()).map(|thing| thing.rect)
    }

    /// Whether it holds a golden rung.
    pub fn has_golden_rung(&self) -> bool {
        self.boxes_of(Kind::GoldenRung).next().is_some()
    }

    /// How many coins it holds.
    pub fn coins(&self) -> u32 {
        self.boxes_of(Kind::Coin).count() as u32
    }

    pub(crate) fn has_moving_things(&self) -> bool {
        self.has_moving_things
    }

    /// Visits each thing but rooms that is ever within a box, with its number.
    #[inline]
    pub fn each_thing<'a>(&'a self, rect: Rect, mut visit: impl FnMut(u32, &'a Thing)) {
        self.each_blocker(rect, &mut visit);
        self.each_touchable(rect, &mut visit);
        self.tides.each(rect, |number| visit(number, &self.things[number as usize]));
    }

    #[inline(always)]
    pub(crate) fn has_tides(&self) -> bool {
        !self.tides.is_empty()
    }

    /// The number of the first tide that a box is in.
    pub(crate) fn tide_at(&self, rect: Rect) -> Option<u32> {
        let mut first = None;
        self.tides.each(rect, |number| first = first.or(Some(number)));
        first
    }

    /// False only if nothing in a box, still or moving, has one of `roles`.
    #[inline(always)]
    pub(crate) fn may_have(&self, rect: Rect, roles: Roles) -> bool {
        self.grid.contents(rect).may_have(roles)
    }

    #[inline]
    pub(crate) fn each_blocker<'a>(&'a self, rect: Rect, visit: impl FnMut(u32, &'a Thing)) {
        if !self.blockers.is_empty() {
            self.each_blocker_among(self.grid.contents(rect), rect, visit);
        }
    }

    /// The same, where what is `near` the box is known.
    #[inline]
    pub(crate) fn each_blocker_among<'a>(
        &'a self,
        near: Contents,
        rect: Rect,
        mut visit: impl FnMut(u32, &'a Thing),
    ) {
        if near.has_blocker() {
            self.blockers.each(rect, |number| visit(number, &self.things[number as usize]));
        }
    }

    #[inline]
    pub(crate) fn each_touchable<'a>(&'a self, rect: Rect, visit: impl FnMut(u32, &'a Thing)) {
        self.each_touchable_among(self.grid.contents(rect), rect, visit);
    }

    #[inline]
    pub(crate) fn each_touchable_among<'a>(
        &'a self,
        near: Contents,
        rect: Rect,
        mut visit: impl FnMut(u32, &'a Thing),
    ) {
        if near.has_touchable() {
            self.others.each(rect, |number| visit(number, &self.things[number as usize]));
        }
    }

    /// The smallest room around a point, or else the map.
    #[inline]
    pub fn room_at(&self, point: Point) -> Rect {
        if self.rooms.is_empty() {
            return self.bounds();
        }
        let mut smallest: Option<Rect> = None;
        let size = |room: Rect| i128::from(room.width()) * i128::from(room.height());
        self.rooms.each(Rect::new(point.x, point.y, point.x + 1, point.y + 1), |number| {
            let room = self.things[number as usize].rect;
            smallest = Some(smallest.filter(|&other| size(other) <= size(room)).unwrap_or(room));
        });
        smallest.unwrap_or(self.bounds())
    }
}
