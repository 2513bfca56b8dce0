//! Lets the inside of thick ground fall off into dark, where its tileset has tiles for that.

use std::collections::BTreeMap;

use rungs_shared::map::{Area, Cells, Gid, Tileset};
use rungs_shared::understand::{as_number, is_true};

use super::mask::Mask;
use crate::cell::{Block, Cell};

/// A tile's dark corners, as the bits 1, 2, 4 and 8, clockwise from the top left.
const DARK_CORNERS: &str = "darkCorners";
/// Marks a part of something larger, which is left where it is but never chosen.
const BY_HAND: &str = "byHand";
const ALL_CORNERS: u8 = 15;
/// From a cell to each of its corners, which has the number of the cell whose top left it is.
const CORNERS: [(i32, i32); 4] = [(0, 0), (1, 0), (1, 1), (0, 1)];

pub struct DarkTiles {
    corners: BTreeMap<u32, u8>,
    choices: [Vec<Gid>; 16],
}

impl DarkTiles {
    /// Those among some tiles of a tileset, if there is one for every set of corners.
    pub fn among(tileset: &Tileset, ids: impl Iterator<Item = u32>) -> Option<DarkTiles> {
        let mut dark = DarkTiles { corners: BTreeMap::new(), choices: Default::default() };
        for (id, tile) in ids.filter_map(|id| Some((id, tileset.tiles.get(&id)?))) {
            let Some(corners) = tile.properties.get(DARK_CORNERS).and_then(as_number) else { continue };
            let (gid, corners) = (Gid(tileset.first_gid + id), corners as u8 & ALL_CORNERS);
            dark.corners.insert(gid.0, corners);
            if !tile.properties.get(BY_HAND).is_some_and(is_true) {
                dark.choices[usize::from(corners)].push(gid);
            }
        }
        dark.choices[1..].iter().all(|choices| !choices.is_empty()).then_some(dark)
    }

    pub fn corners_of(&self, gid: Gid) -> u8 {
        self.corners.get(&gid.0).copied().unwrap_or(0)
    }

    /// A tile with these corners dark, unless none is.
    pub fn pick(&self, corners: u8, cell: Cell) -> Option<Gid> {
        let choices = self.choices.get(usize::from(corners)).filter(|_| corners != 0)?;
        // The first are the plainest, and should be the most common.
        Some(choices[(cell.noise(0).powi(2) * choices.len() as f64) as usize % choices.len()])
    }
}

/// Where the ground that is being repainted is thick enough to be dark.
pub struct Darkness {
    pub tiles: DarkTiles,
    /// The cells with ground all around them, and those with such cells all around them.
    pub inner: Mask,
    deep: Mask,
    touched: Area,
    bounds: Option<Area>,
}

impl Darkness {
    /// Only the cells of `touched` are repainted. `bounds` is the map, if it has edges.
    pub fn new(tiles: DarkTiles, inner: Mask, touched: Area, bounds: Option<Area>) -> Darkness {
        Darkness { tiles, deep: inner.eroded(), inner, touched, bounds }
    }

    /// The corners of a cell that should be dark. One that is shared with a cell that stays must match that.
    pub fn wanted(&self, cells: &Cells, cell: Cell, index: usize) -> u8 {
        let is_clear_of_rim = [-1, 1].iter().all(|&step| self.touched.has(cell.moved(step, step)));
        if is_clear_of_rim && self.deep.around(index) == u8::MAX {
            return ALL_CORNERS;
        }
        let stays = |cell: Cell| !self.touched.has(cell) && self.bounds.is_none_or(|map| map.has(cell));
        let is_dark = |corner: Cell| {
            let around = CORNERS.map(|(x, y)| corner.moved(-x, -y));
            let thick = if is_shallow(corner) { &self.deep } else { &self.inner };
            match around.iter().position(|&cell| stays(cell)) {
                Some(bit) => self.tiles.corners_of(cells.get(around[bit].x, around[bit].y)) >> bit & 1 == 1,
                None => around.iter().all(|cell| thick.has(cell.clamped(self.touched))),
            }
        };
        (0..4).zip(CORNERS).fold(0, |bits, (bit, (x, y))| bits | u8::from(is_dark(cell.moved(x, y))) << bit)
    }
}

/// The dark begins a cell further in at some places, so that its edge wanders.
fn is_shallow(corner: Cell) -> bool {
    Cell::new(corner.x.div_euclid(3), corner.y.div_euclid(2)).noise(1) < 0.35
}
