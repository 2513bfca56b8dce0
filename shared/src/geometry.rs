//! Fixed-point lengths, points and boxes. Integers make a run the same on every machine.

use std::ops::{Add, Sub};

/// A length in [`TILE`]ths of a tile, or a speed in those a tick. y grows downward.
pub type Fixed = i64;

const SHIFT: u32 = 20;

/// One tile.
pub const TILE: Fixed = 1 << SHIFT;

/// Ticks in a second.
pub const TICKS_PER_SECOND: u32 = 60;

/// The nearest [`Fixed`] to a length in tiles.
pub const fn fixed(tiles: f64) -> Fixed {
    (tiles * TILE as f64).round() as Fixed
}

/// The nearest [`Fixed`] to a speed in tiles a second.
pub const fn per_tick(tiles_a_second: f64) -> Fixed {
    fixed(tiles_a_second / TICKS_PER_SECOND as f64)
}

/// A length in tiles.
pub const fn tiles(length: Fixed) -> f64 {
    length as f64 / TILE as f64
}

/// A speed in tiles a second.
pub const fn per_second(speed: Fixed) -> f64 {
    tiles(speed) * TICKS_PER_SECOND as f64
}

/// The column or row that a coordinate lies in.
pub const fn cell_of(coordinate: Fixed) -> i64 {
    coordinate >> SHIFT
}

/// A place or a velocity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Point {
    /// Rightward.
    pub x: Fixed,
    /// Downward.
    pub y: Fixed,
}

impl Point {
    /// The origin, or rest.
    pub const ZERO: Point = Point::new(0, 0);

    /// A point from fixed-point coordinates.
    pub const fn new(x: Fixed, y: Fixed) -> Point {
        Point { x, y }
    }

    /// A point from coordinates in tiles.
    pub const fn from_tiles(x: f64, y: f64) -> Point {
        Point::new(fixed(x), fixed(y))
    }

    /// The bottom centre of a cell: where the feet of someone standing in it are.
    pub const fn foot_of_cell(column: i32, row: i32) -> Point {
        Point::new(column as Fixed * TILE + TILE / 2, (row as Fixed + 1) * TILE)
    }

    /// The coordinates in tiles.
    pub const fn to_tiles(self) -> [f64; 2] {
        [tiles(self.x), tiles(self.y)]
    }

    /// The distance from the origin.
    pub fn length(self) -> Fixed {
        (i128::from(self.x).pow(2) + i128::from(self.y).pow(2)).isqrt() as Fixed
    }
}

impl Add for Point {
    type Output = Point;

    fn add(self, other: Point) -> Point {
        Point::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Point;

    fn sub(self, other: Point) -> Point {
        Point::new(self.x - other.x, self.y - other.y)
    }
}

/// An upright box. Boxes that only share an edge do not overlap.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Rect {
    /// The least x.
    pub left: Fixed,
    /// The least y.
    pub top: Fixed,
    /// The greatest x.
    pub right: Fixed,
    /// The greatest y.
    pub bottom: Fixed,
}

impl Rect {
    /// A box from its edges.
    pub const fn new(left: Fixed, top: Fixed, right: Fixed, bottom: Fixed) -> Rect {
        Rect { left, top, right, bottom }
    }

    /// A box that stands on `feet`.
    pub const fn standing(feet: Point, width: Fixed, height: Fixed) -> Rect {
        Rect::new(feet.x - (width >> 1), feet.y - height, feet.x + (width >> 1), feet.y)
    }

    /// One cell of the grid.
    pub const fn of_cell(column: i64, row: i64) -> Rect {
        Rect::new(column * TILE, row * TILE, (column + 1) * TILE, (row + 1) * TILE)
    }

    /// Whether it is as large as a cell.
    pub const fn is_one_cell(self) -> bool {
        self.width() == TILE && self.height() == TILE
    }

    /// From left to right.
    pub const fn width(self) -> Fixed {
        self.right - self.left
    }

    /// From top to bottom.
    pub const fn height(self) -> Fixed {
        self.bottom - self.top
    }

    /// The middle of the bottom edge.
    pub const fn feet(self) -> Point {
        Point::new(self.left + (self.width() >> 1), self.bottom)
    }

    /// The middle.
    pub const fn centre(self) -> Point {
        Point::new(self.feet().x, self.top + (self.height() >> 1))
    }

    /// Whether the two share any area.
    pub const fn overlaps(self, other: Rect) -> bool {
        self.left < other.right
            && other.left < self.right
            && self.top < other.bottom
            && other.top < self.bottom
    }

    /// Whether a point is inside or on an edge.
    pub const fn contains(self, point: Point) -> bool {
        self.left <= point.x && point.x <= self.right && self.top <= point.y && point.y <= self.bottom
    }

    /// The same box somewhere else.
    pub const fn moved(self, by: Point) -> Rect {
        Rect::new(self.left + by.x, self.top + by.y, self.right + by.x, self.bottom + by.y)
    }

    /// Wider by `x` on each side and taller by `y` at each end. Negative amounts shrink it.
    pub const fn grown(self, x: Fixed, y: Fixed) -> Rect {
        Rect::new(self.left - x, self.top - y, self.right + x, self.bottom + y)
    }

    /// The least box that holds both.
    pub fn union(self, other: Rect) -> Rect {
        Rect::new(
            self.left.min(other.left),
            self.top.min(other.top),
            self.right.max(other.right),
            self.bottom.max(other.bottom),
        )
    }

    /// What the two share, if they overlap.
    pub fn intersection(self, other: Rect) -> Option<Rect> {
        self.overlaps(other).then(|| {
            Rect::new(
                self.left.max(other.left),
                self.top.max(other.top),
                self.right.min(other.right),
                self.bottom.min(other.bottom),
            )
        })
    }
}
