//! Where the shapes of objects and tiles lie, in tiles.

use crate::geometry::{Fixed, Point, Rect, TILE, fixed};
use crate::map::{Gid, Map, Object, Shape, Tile, Tileset};

/// Coordinates stop here, which is past the edge of any map and far from overflow.
const FARTHEST: f64 = (1_u64 << 32) as f64;
/// A corner this near a grid line was meant to be on it.
const SNAP: Fixed = TILE / 64;

/// The corners of an ellipse within a box of side 1: twelve, so that its sides and top are level.
const ROUND: [[f64; 2]; 12] = {
    let (a, b, c, d) = (0.134, 0.366, 0.634, 0.866);
    [[b, 0.], [c, 0.], [d, a], [1., b], [1., c], [d, d], [c, 1.], [b, 1.], [a, d], [0., c], [0., b], [a, a]]
};
const SQUARE: [[f64; 2]; 4] = [[0., 0.], [1., 0.], [1., 1.], [0., 1.]];

/// A polygon, a polyline or a point. It has at least one corner.
#[derive(Clone, Debug)]
pub(super) struct Outline {
    pub corners: Vec<Point>,
    pub closed: bool,
}

impl Outline {
    /// The outline of an object on a layer that is moved by `offset` pixels.
    pub fn of_object(map: &Map, object: &Object, offset: [f64; 2]) -> Outline {
        let place = |corner| in_tiles(map, sum(object.place(corner), offset));
        match Picture::of_object(map, object) {
            Some(picture) => Outline::through(SQUARE.map(|corner| place(picture.at_fraction(corner))), true),
            None => Outline::traced(object, place),
        }
    }

    /// The collision shapes of a tile object, or else the object's own outline.
    pub fn of_collision(map: &Map, object: &Object, offset: [f64; 2]) -> Vec<Outline> {
        let place = |corner| in_tiles(map, sum(object.place(corner), offset));
        let shapes = Picture::of_object(map, object).map(|picture| picture.shapes(place)).unwrap_or_default();
        if shapes.is_empty() { vec![Outline::of_object(map, object, offset)] } else { shapes }
    }

    /// The collision shapes of a tile in cell 0,0, and the box of its picture.
    pub fn of_cell(map: &Map, gid: Gid) -> Option<(Vec<Outline>, Rect)> {
        let picture = Picture::of_cell(map, gid)?;
        let frame = Outline::through(SQUARE.map(|corner| in_tiles(map, picture.at_fraction(corner))), true);
        Some((picture.shapes(|corner| in_tiles(map, corner)), frame.bounds()))
    }

    fn traced(object: &Object, place: impl Fn([f64; 2]) -> Point) -> Outline {
        let scaled = |[x, y]: [f64; 2]| place([x * object.width, y * object.height]);
        match &object.shape {
            Shape::Polygon(corners) | Shape::Polyline(corners) if !corners.is_empty() => Outline::through(
                corners.iter().copied().map(&place),
                matches!(object.shape, Shape::Polygon(_)),
            ),
            Shape::Polygon(_) | Shape::Polyline(_) | Shape::Point => {
                Outline::through([place([0.0; 2])], false)
            }
            Shape::Ellipse => Outline::through(ROUND.map(scaled), true),
            Shape::Capsule => {
                // Each corner of a circle keeps its distance from the nearer end.
                let across = object.width.min(object.height);
                let along =
                    |at: f64, length| if at < 0.5 { at * across } else { length - (1.0 - at) * across };
                let corners = ROUND.map(|[x, y]| place([along(x, object.width), along(y, object.height)]));
                Outline::through(corners, true)
            }
            Shape::Rectangle | Shape::Text(_) | Shape::Tile(_) => Outline::through(SQUARE.map(scaled), true),
        }
    }

    fn through(corners: impl IntoIterator<Item = Point>, closed: bool) -> Outline {
        let mut corners: Vec<Point> = corners.into_iter().collect();
        corners.dedup();
        Outline { corners, closed }
    }

    pub fn mapped(&self, change: impl Fn(Point) -> Point) -> Outline {
        Outline::through(self.corners.iter().copied().map(change), self.closed)
    }

    pub fn bounds(&self) -> Rect {
        self.corners
            .iter()
            .map(|at| Rect::new(at.x, at.y, at.x, at.y))
            .reduce(Rect::union)
            .unwrap_or_default()
    }

    pub fn edges(&self) -> impl Iterator<Item = (Point, Point)> {
        let next = self.corners.iter().cycle().skip(1).take(self.corners.len() - usize::from(!self.closed));
        self.corners.iter().copied().zip(next.copied())
    }

    /// The same outline without the slivers that an unsteady hand leaves beside grid lines.
    pub fn snapped(&self) -> Outline {
        let snap = |at: Fixed| {
            let line = (at + TILE / 2).div_euclid(TILE) * TILE;
            if (at - line).abs() < SNAP { line } else { at }
        };
        self.mapped(|at| Point::new(snap(at.x), snap(at.y)))
    }
}

pub(super) fn in_tiles(map: &Map, [x, y]: [f64; 2]) -> Point {
    let along = |pixels: f64, tile: u32| fixed((pixels / f64::from(tile)).clamp(-FARTHEST, FARTHEST));
    Point::new(along(x, map.tile_width), along(y, map.tile_height))
}

fn sum(one: [f64; 2], other: [f64; 2]) -> [f64; 2] {
    [one[0] + other[0], one[1] + other[1]]
}

/// A tile as it is drawn: flipped, and stretched over a box of pixels.
struct Picture<'a> {
    tile: Option<&'a Tile>,
    gid: Gid,
    own_size: [f64; 2],
    corner: [f64; 2],
    size: [f64; 2],
}

impl<'a> Picture<'a> {
    fn unplaced(map: &'a Map, gid: Gid) -> Option<(Picture<'a>, &'a Tileset)> {
        let (tileset, id) = map.tile(gid)?;
        let tile = tileset.tiles.get(&id);
        let own_size = tileset.tile_size(id).map(|side| side.max(1).into());
        Some((Picture { tile, gid, own_size, corner: [0.0; 2], size: own_size }, tileset))
    }

    fn of_cell(map: &'a Map, gid: Gid) -> Option<Picture<'a>> {
        let (mut picture, tileset) = Picture::unplaced(map, gid)?;
        if tileset.fit_to_grid {
            picture.size = [map.tile_width.into(), map.tile_height.into()];
        } else if gid.has(Gid::FLIP_DIAGONAL) {
            picture.size.reverse();
        }
        let offset = picture.scaled_offset(tileset, tileset.fit_to_grid);
        picture.corner = sum([0.0, f64::from(map.tile_height) - picture.size[1]], offset);
        Some(if tileset.fit_to_grid { picture.fitted(tileset) } else { picture })
    }

    /// Measured from the object's position, before it is turned.
    fn of_object(map: &'a Map, object: &Object) -> Option<Picture<'a>> {
        let Shape::Tile(gid) = object.shape else { return None };
        let (picture, tileset) = Picture::unplaced(map, gid)?;
        let (corner, size) = (object.top_left(map), [object.width, object.height]);
        Some(Picture { corner, size, ..picture }.fitted(tileset))
    }

    /// Its tileset's drawing offset, which grows with a picture that is stretched.
    fn scaled_offset(&self, tileset: &Tileset, is_stretched: bool) -> [f64; 2] {
        let scale = |axis: usize| if is_stretched { self.size[axis] / self.own_size[axis] } else { 1.0 };
        [0, 1].map(|axis| f64::from(tileset.offset[axis]) * scale(axis))
    }

    /// Shrinks a stretched picture about its middle to its own proportions, if its tileset keeps them.
    fn fitted(mut self, tileset: &Tileset) -> Picture<'a> {
        if !tileset.preserve_aspect {
            return self;
        }
        let (room, stretched_offset) = (self.size, self.scaled_offset(tileset, true));
        let scale = (room[0] / self.own_size[0]).min(room[1] / self.own_size[1]);
        self.size = self.own_size.map(|side| side * scale);
        let offset = self.scaled_offset(tileset, true);
        if self.gid.has(Gid::FLIP_DIAGONAL) {
            self.size.reverse();
        }
        let shift =
            |axis: usize| (room[axis] - self.size[axis]) / 2.0 + offset[axis] - stretched_offset[axis];
        Picture { corner: sum(self.corner, [0, 1].map(shift)), ..self }
    }

    fn at_fraction(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        sum(self.corner, [x * self.size[0], y * self.size[1]])
    }

    fn shapes(&self, place: impl Fn([f64; 2]) -> Point) -> Vec<Outline> {
        let drawn = |[x, y]: [f64; 2]| {
            let (x, y) = (x / self.own_size[0], y / self.own_size[1]);
            let (x, y) = if self.gid.has(Gid::FLIP_DIAGONAL) { (y, x) } else { (x, y) };
            let mirror = |flip, at: f64| if self.gid.has(flip) { 1.0 - at } else { at };
            place(self.at_fraction([mirror(Gid::FLIP_X, x), mirror(Gid::FLIP_Y, y)]))
        };
        let shapes = self.tile.iter().flat_map(|tile| &tile.shapes);
        let outlines = shapes.map(|shape| Outline::traced(shape, |corner| drawn(shape.place(corner))));
        // A stray click in the collision editor leaves a shape of no size.
        outlines.filter(|outline| outline.corners.len() > 1).collect()
    }
}
