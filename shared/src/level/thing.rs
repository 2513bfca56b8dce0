//! The objects of a level.

use super::{Grid, Path, Piece, Roles};
use crate::geometry::{Fixed, Point, Rect, TILE};

/// The most gates, and the most keys, that a level may have. The [`Sim`](crate::Sim) has a bit for each.
pub const MOST_SWITCHES: usize = 256;

/// An object that the hero can meet.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Thing {
    /// What it is.
    pub kind: Kind,
    /// Its box; for a mover or a spider, at tick 0.
    pub rect: Rect,
    /// Where in the map it came from.
    pub origin: Origin,
}

/// The part of a map that a [`Thing`] came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Origin {
    /// An object with no picture of its own, by id. The game draws it with its own sprite.
    Shape(u32),
    /// A tile object, by id, which the map draws.
    TileObject(u32),
    /// A cell of a tile layer, which the map draws.
    Cell {
        /// The layer's id.
        layer: u32,
        /// The column.
        x: i32,
        /// The row.
        y: i32,
    },
}

/// The kinds of [`Thing`]. Gates are numbered from 0, and so are the keys that open one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Kind {
    /// Wins the level.
    Exit,
    /// Where the dead return once it has been touched.
    Checkpoint,
    /// Collected by touch.
    Coin,
    /// Throws the hero up.
    Spring,
    /// Shows its text.
    Sign(String),
    /// Solid until opened.
    Gate {
        /// Its number.
        gate: u8,
    },
    /// Opens a gate when touched.
    Key {
        /// Its own number.
        key: u8,
        /// The gate that it opens, unless the map does not say.
        gate: Option<u8>,
    },
    /// Opens and shuts a gate when used.
    Lever {
        /// That gate, unless the map does not say.
        gate: Option<u8>,
    },
    /// A moving platform.
    Mover(Mover),
    /// Bites from the side, and bounces who lands on it.
    Spider(Spider),
    /// The dock of the spider car.
    Car,
    /// Holds the camera.
    Room,
}

impl Kind {
    /// The object class that makes one.
    pub const fn name(&self) -> &'static str {
        match self {
            Kind::Exit => "exit",
            Kind::Checkpoint => "checkpoint",
            Kind::Coin => "coin",
            Kind::Spring => "spring",
            Kind::Sign(_) => "sign",
            Kind::Gate { .. } => "gate",
            Kind::Key { .. } => "key",
            Kind::Lever { .. } => "lever",
            Kind::Mover(_) => "mover",
            Kind::Spider(_) => "spider",
            Kind::Car => "car",
            Kind::Room => "room",
        }
    }
}

/// A platform whose top centre follows a path.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Mover {
    /// The path of its top centre.
    pub path: Path,
    /// From end to end.
    pub width: Fixed,
    /// Whether it is a floor from above only.
    pub one_way: bool,
}

impl Mover {
    /// From its top to its underside.
    pub const THICKNESS: Fixed = TILE / 2;

    /// Its box at a tick.
    pub fn rect(&self, tick: u32) -> Rect {
        let top = self.path.progress(tick).at;
        Rect::standing(top + Point::new(0, Mover::THICKNESS), self.width, Mover::THICKNESS)
    }

    pub(crate) fn piece(&self, tick: u32) -> Piece {
        Piece::block(self.rect(tick), if self.one_way { Roles::ONE_WAY } else { Roles::SOLID })
    }
}

/// A spider, whose feet follow a path over floors, walls and ceilings.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Spider {
    /// The path of its feet.
    pub path: Path,
    /// For each stretch of the path, the unit vector from the surface to the body.
    ups: Vec<Point>,
}

impl Spider {
    /// The side of its square box.
    pub const SIZE: Fixed = TILE * 3 / 4;

    /// A spider that keeps its body on whichever side of the path the ground leaves open.
    pub fn new(path: Path, ground: &Grid) -> Spider {
        let open_side = |stretch: &[Point]| {
            let along = stretch[1] - stretch[0];
            let unit =
                |part: Fixed| (i128::from(part) * i128::from(TILE) / i128::from(along.length())) as Fixed;
            let left = Point::new(unit(along.y), -unit(along.x));
            let upper = if left.y <= 0 { left } else { Point::ZERO - left };
            let solid_samples = |side: Point| {
                let is_solid = |&eighths: &Fixed| {
                    let on_path = stretch[0] + Point::new(along.x * eighths / 8, along.y * eighths / 8);
                    let probe = Rect::standing(on_path + Point::new(side.x / 3, side.y / 3), 2, 2);
                    let mut solid = !ground.bounds().grown(0, TILE).overlaps(probe);
                    ground.each_piece(probe, Roles::SOLID, |piece| solid |= piece.overlaps(probe));
                    solid
                };
                [1, 3, 5, 7].into_iter().filter(is_solid).count()
            };
            let lower = Point::ZERO - upper;
            if solid_samples(lower) < solid_samples(upper) { lower } else { upper }
        };
        let mut ups: Vec<Point> = path.points().windows(2).map(open_side).collect();
        if ups.is_empty() {
            ups.push(Point::new(0, -TILE));
        }
        Spider { path, ups }
    }

    /// Where its feet are at a tick, and the unit vector from there towards its body.
    pub fn pose(&self, tick: u32) -> (Point, Point) {
        let progress = self.path.progress(tick);
        (progress.at, self.ups[progress.segment])
    }

    /// Its box at a tick.
    pub fn rect(&self, tick: u32) -> Rect {
        let (feet, up) = self.pose(tick);
        let half = Spider::SIZE / 2;
        let centre = feet + Point::new(up.x * half / TILE, up.y * half / TILE);
        Rect::new(centre.x, centre.y, centre.x, centre.y).grown(half, half)
    }
}

impl Thing {
    /// Its box at a tick.
    pub fn rect_at(&self, tick: u32) -> Rect {
        match &self.kind {
            Kind::Mover(mover) => mover.rect(tick),
            Kind::Spider(spider) => spider.rect(tick),
            _ => self.rect,
        }
    }

    /// The path that it follows, if it moves.
    pub fn path(&self) -> Option<&Path> {
        match &self.kind {
            Kind::Mover(Mover { path, .. }) | Kind::Spider(Spider { path, .. }) => Some(path),
            _ => None,
        }
    }

    /// A box that holds it at every tick.
    pub fn reach(&self) -> Rect {
        let Some(path) = self.path() else { return self.rect };
        let corners = path.points().iter().map(|at| Rect::new(at.x, at.y, at.x, at.y));
        let course = corners.reduce(Rect::union).unwrap_or(self.rect);
        match &self.kind {
            Kind::Mover(mover) => {
                Rect { bottom: course.bottom + Mover::THICKNESS, ..course.grown(mover.width / 2, 0) }
            }
            _ => course.grown(Spider::SIZE, Spider::SIZE),
        }
    }
}
