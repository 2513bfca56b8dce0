//! The terrain brush: picks edge and corner tiles from a tileset's terrain set.
//!
//! A set with edges is painted cell by cell: a side joins when the neighbour there is the same terrain. A set of
//! corners alone is painted as in Tiled: the cell's corners take the terrain, and the cells around it follow.

use std::collections::BTreeSet;
use std::collections::HashMap;

use rungs_shared::map::{Area, Cells, Gid, Map, TerrainSet, Tileset};

use crate::cell::{Block, Cell, Span};
use crate::document::{Patch, tile_ids, tree};

/// The neighbours in the order that terrain sets list a tile's sides and corners: clockwise from the top.
const AROUND: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// The terrain at each side and corner of a tile.
type Sides = [u8; 8];

/// One terrain of a map: indices of a tileset and of one of its sets, and the terrain's number from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Terrain {
    pub tileset: usize,
    pub set: usize,
    pub number: u8,
}

impl Terrain {
    pub fn all(map: &Map) -> Vec<Terrain> {
        let mut all = Vec::new();
        for (tileset, Tileset { terrains: sets, .. }) in map.tilesets.iter().enumerate() {
            for (set, TerrainSet { terrains, .. }) in sets.iter().enumerate() {
                all.extend((1..=u8::MAX).zip(terrains).map(|(number, _)| Terrain { tileset, set, number }));
            }
        }
        all.retain(|terrain| terrain.tiles(map).is_some_and(|tiles| tiles.ids().next().is_some()));
        all
    }

    /// Those that the palette shows. A newer copy of a tileset does not repeat the terrains of the first.
    pub fn offered(map: &Map) -> Vec<Terrain> {
        let (mut all, mut seen) = (Terrain::all(map), BTreeSet::new());
        all.retain(|it| {
            seen.insert((&map.tilesets[it.tileset].name, it.set, it.tiles(map).map(|tiles| tiles.name)))
        });
        all
    }

    /// The terrain that a tile belongs to.
    pub fn of(map: &Map, gid: Gid) -> Option<Terrain> {
        Terrain::all(map)
            .into_iter()
            .find(|terrain| terrain.tiles(map).is_some_and(|tiles| tiles.includes(gid)))
    }

    /// Its tiles, unless an undo has taken the tileset away.
    pub fn tiles(self, map: &Map) -> Option<Tiles<'_>> {
        let tileset = map.tilesets.get(self.tileset)?;
        let set = tileset.terrains.get(self.set)?;
        let (name, sample) = set.terrains.get(usize::from(self.number) - 1)?;
        let bounds = (!map.infinite).then(|| tree::extent(map));
        // Such a tile names no terrain, and Tiled drops it from the set when it saves. It may still be the sample.
        let listed = set.tiles.iter().find(|(_, sides)| **sides == [0; 8] && set.terrains.len() == 1);
        let unlisted = sample.filter(|id| set.tiles.get(id).is_none_or(|sides| *sides == [0; 8]));
        let lone_block = unlisted.or(listed.map(|(&id, _)| id)).filter(|_| set.by_edges);
        let room = tile_ids::room(map, tileset);
        let [sample, lone_block] = [*sample, lone_block].map(|id| id.filter(|&id| id < room));
        Some(Tiles { name, sample, room, lone_block, tileset, set, number: self.number, bounds })
    }
}

/// The tiles of one terrain.
pub struct Tiles<'a> {
    pub name: &'a str,
    sample: Option<u32>,
    /// The tile for a cell that joins on no side.
    lone_block: Option<u32>,
    tileset: &'a Tileset,
    /// How many of the tileset's tiles have an id in the map.
    room: u32,
    set: &'a TerrainSet,
    number: u8,
    /// The edges of a finite map. Terrain that touches one runs on beyond it.
    bounds: Option<Area>,
}

impl Tiles<'_> {
    fn ids(&self) -> impl Iterator<Item = u32> {
        let listed = self.set.tiles.range(..self.room).filter(|(_, sides)| sides.contains(&self.number));
        listed.map(|(&id, _)| id).chain(self.lone_block)
    }

    fn sides(&self, gid: Gid) -> Option<Sides> {
        let id = gid.id().checked_sub(self.tileset.first_gid).filter(|&id| id < self.room)?;
        self.set.tiles.get(&id).copied().or((Some(id) == self.lone_block).then_some([0; 8]))
    }

    pub fn includes(&self, gid: Gid) -> bool {
        let is_lone_block = self.lone_block.is_some_and(|id| self.tileset.first_gid + id == gid.id());
        is_lone_block || self.sides(gid).is_some_and(|sides| sides.contains(&self.number))
    }

    /// A quick [`Tiles::includes`], for asking of many cells.
    pub fn membership(&self) -> impl Fn(Gid) -> bool + use<> {
        let first_gid = self.tileset.first_gid;
        let mut included = vec![false; self.ids().max().map_or(0, |id| id as usize + 1)];
        self.ids().for_each(|id| included[id as usize] = true);
        move |gid| included.get(gid.id().wrapping_sub(first_gid) as usize) == Some(&true)
    }

    /// A tile that stands for the terrain in a list.
    pub fn picture(&self) -> Gid {
        self.lone_block
            .or(self.sample)
            .or(self.ids().next())
            .map_or(Gid::EMPTY, |id| Gid(self.tileset.first_gid + id))
    }

    /// Paints the terrain over a shape, or with `adding` false erases the shape, and mends the tiles around it.
    pub fn patch(&self, cells: &Cells, shape: &[Span], adding: bool) -> Patch {
        let spans = shape.iter().filter_map(|span| self.inside(span.area()));
        let area = spans.clone().fold(Area::default(), Area::union);
        let Some(touched) = self.inside(area.with_margin(1)).filter(|_| !area.is_empty()) else {
            return Patch::default();
        };
        let mut painted = Mask::new(touched.with_margin(1));
        spans.for_each(|span| painted.fill(span));
        match self.set.by_edges {
            true => self.by_cells(cells, touched, &painted, adding),
            false => self.by_corners(cells, touched, &painted, adding),
        }
    }

    fn inside(&self, area: Area) -> Option<Area> {
        Some(self.bounds.map_or(area, |bounds| area.intersection(bounds))).filter(|area| !area.is_empty())
    }

    fn by_cells(&self, cells: &Cells, touched: Area, painted: &Mask, adding: bool) -> Patch {
        let includes = self.membership();
        let is_member = |(cell, &is_painted): (Cell, &bool)| match is_painted {
            true => adding,
            false => {
                self.bounds.is_some_and(|bounds| !bounds.has(cell)) || includes(cells.get(cell.x, cell.y))
            }
        };
        let members =
            Mask { cells: painted.area.cells().zip(&painted.cells).map(is_member).collect(), ..*painted };
        let mut choices: Vec<Option<Variants>> = (0..=u8::MAX).map(|_| None).collect();
        let mut patch = Patch::default();
        for (cell, index) in painted.indices(touched) {
            if !members.cells[index] {
                if painted.cells[index] {
                    patch.push(cell, Gid::EMPTY);
                }
            } else if painted.cells[index] || painted.around(index) != 0 {
                let near = members.around(index);
                let choice = choices[usize::from(near)].get_or_insert_with(|| self.joining(near));
                choice.paint(&mut patch, cells, cell);
            }
        }
        patch
    }

    /// The tiles for a cell that has the terrain at the neighbours whose bits are set.
    fn joining(&self, near: u8) -> Variants {
        let corner_joins = |side: u32| near.rotate_right(side - 1) & 0b111 == 0b111;
        let joins =
            |side: u32| if side.is_multiple_of(2) { near >> side & 1 == 1 } else { corner_joins(side) };
        let misfit = |sides: Sides| {
            let wrong = (0..8).filter(|&side| (sides[side as usize] == self.number) != joins(side));
            wrong.map(|side| if side.is_multiple_of(2) { 5 } else { u32::from(self.set.by_corners) }).sum()
        };
        self.best(self.ids(), misfit)
    }

    fn by_corners(&self, cells: &Cells, touched: Area, painted: &Mask, adding: bool) -> Patch {
        let number = if adding { self.number } else { 0 };
        let mut choices: HashMap<Sides, Variants> = HashMap::new();
        let mut patch = Patch::default();
        for (cell, index) in painted.indices(touched) {
            let near = if painted.cells[index] { u8::MAX } else { painted.around(index) };
            let old = cells.get(cell.x, cell.y);
            // A tile from elsewhere is replaced only by painting right on it.
            let known = if near == u8::MAX || old.is_empty() { Some([0; 8]) } else { self.sides(old) };
            let Some(mut wanted) = known.filter(|_| near != 0) else { continue };
            for corner in [1, 3, 5, 7].into_iter().filter(|corner| near.rotate_right(corner - 1) & 0b111 != 0)
            {
                wanted[corner as usize] = number;
            }
            if wanted == [0; 8] {
                patch.push(cell, Gid::EMPTY);
                continue;
            }
            let misfit = |sides: Sides| {
                let cost = |corner: usize| if wanted[corner] == 0 { 1 } else { 5 };
                [1, 3, 5, 7].into_iter().filter(|&corner| sides[corner] != wanted[corner]).map(cost).sum()
            };
            let choice = choices
                .entry(wanted)
                .or_insert_with(|| self.best(self.set.tiles.range(..self.room).map(|(&id, _)| id), misfit));
            choice.paint(&mut patch, cells, cell);
        }
        patch
    }

    fn best(&self, ids: impl Iterator<Item = u32>, misfit: impl Fn(Sides) -> u32) -> Variants {
        let rate = |id: u32| (misfit(self.set.tiles.get(&id).copied().unwrap_or_default()), id);
        let rated: Vec<(u32, u32)> = ids.map(rate).collect();
        let least = rated.iter().map(|&(misfit, _)| misfit).min();
        let weigh = |&(_, id): &(u32, u32)| {
            (
                Gid(self.tileset.first_gid + id),
                self.tileset.tiles.get(&id).map_or(1.0, |tile| tile.probability),
            )
        };
        let tiles: Vec<(Gid, f64)> =
            rated.iter().filter(|&&(misfit, _)| Some(misfit) == least).map(weigh).collect();
        Variants { total: tiles.iter().map(|&(_, weight)| weight).sum(), tiles }
    }
}

/// Tiles that fit equally well, with how likely each is.
struct Variants {
    tiles: Vec<(Gid, f64)>,
    total: f64,
}

impl Variants {
    /// Keeps a tile that fits already. The variant depends only on the cell, so a preview shows the real one.
    fn paint(&self, patch: &mut Patch, cells: &Cells, cell: Cell) {
        let old = cells.get(cell.x, cell.y);
        if self.tiles.iter().any(|&(gid, _)| gid == old) {
            return;
        }
        let mixed = (cell.x as u32).wrapping_mul(0x9e37_79b1) ^ (cell.y as u32).wrapping_mul(0x85eb_ca6b);
        let mut left =
            f64::from((mixed ^ mixed >> 15).wrapping_mul(0x2c1b_3c6d)) / f64::from(u32::MAX) * self.total;
        let drawn = self.tiles.iter().find(|&&(_, weight)| {
            left -= weight;
            left < 0.0
        });
        if let Some(&(gid, _)) = drawn.or(self.tiles.first()) {
            patch.push(cell, gid);
        }
    }
}

/// A yes or no for each cell of an area.
struct Mask {
    area: Area,
    cells: Vec<bool>,
}

impl Mask {
    fn new(area: Area) -> Mask {
        Mask { area, cells: vec![false; area.count() as usize] }
    }

    fn fill(&mut self, row: Area) {
        if let Some(start) = self.area.index(row.x, row.y) {
            self.cells[start..][..row.width as usize].fill(true);
        }
    }

    fn indices(&self, part: Area) -> impl Iterator<Item = (Cell, usize)> {
        part.cells().filter_map(|cell| Some((cell, self.area.index(cell.x, cell.y)?)))
    }

    /// A bit for each neighbour that is set, of a cell that is not on the rim.
    fn around(&self, index: usize) -> u8 {
        let at = |(x, y): (i32, i32)| {
            index.wrapping_add_signed(y as isize * self.area.width as isize + x as isize)
        };
        (0..8).fold(0, |bits, side| bits | u8::from(self.cells[at(AROUND[side])]) << side)
    }
}
