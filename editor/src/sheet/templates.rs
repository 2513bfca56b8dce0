//! The usual ways in which artists lay out the tiles of a terrain.

use anyhow::{Context, Result};
use rungs_shared::map::{Area, TerrainSet};

use super::TileTable;
use crate::cell::{Block, Cell};

/// A place in a template that holds no tile. No tile joins at a corner alone.
const GAP: u8 = 2;
/// The bits of the four corners.
const CORNERS: u8 = 0b1010_1010;
/// A tile that joins to the left, to the right and below: the top of the ground.
const SURFACE: u8 = 84;

#[derive(Debug, PartialEq)]
pub struct Template {
    pub name: &'static str,
    /// For each tile, a bit for each side and corner at which the ground goes on: 1 for the top, 2 for the top
    /// right, and so on clockwise.
    rows: &'static [&'static [u8]],
}

pub const TEMPLATES: &[Template] = &[
    Template { name: "3 x 3", rows: &[&[20, 84, 80], &[21, 85, 81], &[5, 69, 65]] },
    Template {
        name: "4 x 4",
        rows: &[&[20, 84, 80, 16], &[21, 85, 81, 17], &[5, 69, 65, 1], &[4, 68, 64, 0]],
    },
    Template {
        name: "4 x 4, pillar first",
        rows: &[&[16, 20, 84, 80], &[17, 21, 85, 81], &[1, 5, 69, 65], &[0, 4, 68, 64]],
    },
    Template {
        name: "47 in 12 x 4",
        rows: &[
            &[16, 20, 84, 80, 213, 92, 116, 87, 28, 125, 124, 112],
            &[17, 21, 85, 81, 29, 127, 253, 113, 31, 119, GAP, 245],
            &[1, 5, 69, 65, 23, 223, 247, 209, 95, 255, 221, 241],
            &[0, 4, 68, 64, 117, 71, 197, 93, 7, 199, 215, 193],
        ],
    },
    Template {
        name: "47 in 7 x 7",
        rows: &[
            &[0, 4, 92, 124, 116, 80, GAP],
            &[16, 20, 87, 223, 241, 21, 64],
            &[29, 117, 85, 71, 221, 125, 112],
            &[31, 253, 113, 28, 127, 247, 209],
            &[23, 199, 213, 95, 255, 245, 81],
            &[5, 84, 93, 119, 215, 193, 17],
            &[GAP, 1, 7, 197, 69, 68, 65],
        ],
    },
];

impl Template {
    pub fn area_at(&self, corner: Cell) -> Area {
        Area { width: self.rows[0].len() as u32, height: self.rows.len() as u32, ..corner.area() }
    }

    /// Each tile's cell, and whether the ground goes on at each of its sides and corners.
    pub fn tiles(&self, corner: Cell) -> impl Iterator<Item = (Cell, [u8; 8])> {
        let all = self.area_at(corner).cells().zip(self.rows.concat());
        all.filter(|&(_, bits)| bits != GAP).map(|(cell, bits)| (cell, sides(bits)))
    }

    /// Whether it has tiles for inner corners.
    pub fn has_corners(&self) -> bool {
        self.rows.concat().iter().any(|&bits| bits != GAP && bits & CORNERS != 0)
    }

    /// The terrain, as yet with no name, of the tiles that it covers.
    pub(super) fn laid(&self, table: &TileTable, corner: Cell) -> Result<TerrainSet> {
        let tiles = self.tiles(corner).map(|(cell, sides)| Some((table.id(cell)?, sides)));
        let tiles = tiles.collect::<Option<_>>();
        let tiles =
            tiles.with_context(|| format!("The template {} does not fit on the sheet there", self.name))?;
        let mut set =
            TerrainSet { by_edges: true, by_corners: self.has_corners(), tiles, ..TerrainSet::default() };
        // Tiled drops a tile that joins nowhere from its set, but keeps it as the sample.
        let with = |bits: u8| set.tiles.iter().find(|(_, own)| **own == sides(bits)).map(|(&id, _)| id);
        set.terrains = vec![(String::new(), with(0).or(with(SURFACE)))];
        Ok(set)
    }
}

fn sides(bits: u8) -> [u8; 8] {
    std::array::from_fn(|side| bits >> side & 1)
}
