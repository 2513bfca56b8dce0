//! Finds a map's slope tiles by their collision shapes, and lays them along a drag.

use std::collections::BTreeMap;

use rungs_shared::level::Roles;
use rungs_shared::map::{Gid, Map, Shape, Tile, Tileset};
use rungs_shared::understand::{as_number, property, tile_roles};

use crate::cell::Cell;
use crate::document::tile_ids;

/// Depths are in eighths of a tile, which forgives a shape that was drawn by hand.
const BOTTOM: u8 = 8;
/// The tile property that gives the id of the ground tile under a slope.
const TILE_BELOW: &str = "tileBelow";

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slope {
    pub gid: Gid,
    /// How far its surface is below the top of the tile, at the left and at the right.
    pub depths: [u8; 2],
    pub below: Option<Gid>,
}

impl Slope {
    fn mirrored(self) -> Slope {
        let flip = |gid: Gid| Gid(gid.0 ^ Gid::FLIP_X);
        Slope { gid: flip(self.gid), depths: [self.depths[1], self.depths[0]], below: self.below.map(flip) }
    }
}

/// The slopes of a map's tilesets, by their ids in the map.
pub struct Slopes(BTreeMap<u32, Slope>);

impl Slopes {
    pub fn of(map: &Map) -> Slopes {
        let mut slopes = BTreeMap::new();
        for tileset in &map.tilesets {
            let room = tile_ids::room(map, tileset);
            for (&id, tile) in tileset.tiles.range(..room) {
                let is_plain = |_: &[u8; 2]| (tile_roles(tileset, id) - Roles::SOLID).is_empty();
                let Some(depths) = depths(tileset, id, tile).filter(is_plain) else { continue };
                let below = property(&tile.properties, TILE_BELOW).and_then(as_number).map(|id| id as u32);
                let below = below.filter(|&id| id < room.min(tileset.id_count()));
                let in_map = |id: u32| Gid(tileset.first_gid + id);
                slopes.insert(in_map(id).0, Slope { gid: in_map(id), depths, below: below.map(in_map) });
            }
        }
        Slopes(slopes)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The slope that a cell holds, if it is one that can be walked on.
    pub fn get(&self, gid: Gid) -> Option<Slope> {
        let is_upright = !gid.has(Gid::FLIP_Y) && !gid.has(Gid::FLIP_DIAGONAL);
        let slope = *self.0.get(&gid.id()).filter(|_| is_upright)?;
        Some(if gid.has(Gid::FLIP_X) { slope.mirrored() } else { slope })
    }

    /// Whether a tile is a slope, or is drawn to go under one.
    pub fn include(&self, gid: Gid) -> bool {
        self.0.values().any(|slope| [Some(slope.gid), slope.below].contains(&Some(Gid(gid.id()))))
    }

    /// The runs of tiles that rise by one row towards a side (1 is right), foot first, by their lengths.
    /// A tile that is drawn for that side is better than a mirrored one.
    fn ramps(&self, side: i32) -> BTreeMap<usize, Vec<Slope>> {
        let all = self.0.values().copied().chain(self.0.values().map(|slope| slope.mirrored()));
        let (low, high) = if side > 0 { (0, 1) } else { (1, 0) };
        let rising: Vec<Slope> = all.filter(|slope| slope.depths[low] > slope.depths[high]).collect();
        let rise = |slope: &Slope| slope.depths[low] - slope.depths[high];
        let mut ramps = BTreeMap::new();
        for &foot in rising.iter().filter(|slope| slope.depths[low] == BOTTOM) {
            let next = |last: &Slope| {
                let joining = rising.iter().filter(|slope| slope.depths[low] == last.depths[high]);
                joining.min_by_key(|slope| rise(slope).abs_diff(rise(&foot))).copied()
            };
            let ramp: Vec<Slope> = std::iter::successors(Some(foot), next).collect();
            if ramp.last().is_some_and(|top| top.depths[high] == 0) {
                ramps.entry(ramp.len()).or_insert(ramp);
            }
        }
        ramps
    }

    /// The surface of a hill from `foot` up to `top`, a cell for each column. `None` is level ground, which makes up
    /// the width where no run of tiles is gentle enough. A hill that is too steep ends lower.
    pub fn hill(&self, foot: Cell, top: Cell, side: i32) -> Vec<(Cell, Option<Slope>)> {
        let ramps = self.ramps(side);
        let Some(&shortest) = ramps.keys().next() else { return Vec::new() };
        let width = (foot.x.abs_diff(top.x) as usize + 1).max(shortest);
        let rows = (foot.y.abs_diff(top.y) as usize + 1).min(width / shortest);
        let mut surface = Vec::new();
        for row in 0..rows {
            let (first, end) = (width * row / rows, width * (row + 1) / rows);
            let ramp = ramps.range(..=end - first).next_back().map_or(&[][..], |(_, ramp)| ramp);
            let place = |column: usize| foot.moved(side * column as i32, -(row as i32));
            surface.extend((first..end).map(|column| (place(column), ramp.get(column - first).copied())));
        }
        surface
    }
}

/// The depths of a tile whose one shape is the ground under a slanted line across it.
fn depths(tileset: &Tileset, id: u32, tile: &Tile) -> Option<[u8; 2]> {
    let [shape] = &tile.shapes[..] else { return None };
    let (Shape::Polygon(points) | Shape::Polyline(points)) = &shape.shape else { return None };
    let size = tileset.tile_size(id);
    let in_eighths = |&point: &[f64; 2]| {
        let at = shape.place(point);
        [0, 1].map(|axis| ((at[axis] / f64::from(size[axis]) * f64::from(BOTTOM)).round() as u8).min(BOTTOM))
    };
    let corners: Vec<[u8; 2]> = points.iter().map(in_eighths).collect();
    let depth_at = |side: u8| corners.iter().filter(|&&[x, _]| x == side).map(|&[_, y]| y).min();
    let [left, right] = [depth_at(0)?, depth_at(BOTTOM)?];
    let is_in_place = |&[x, y]: &[u8; 2]| {
        let surface =
            f32::from(left) + (f32::from(right) - f32::from(left)) * f32::from(x) / f32::from(BOTTOM);
        y == BOTTOM || (f32::from(y) - surface).abs() <= 0.5
    };
    (left != right && corners.iter().all(is_in_place)).then_some([left, right])
}
