//! The terrain brush: picks edge and corner tiles from a tileset's terrain set.
//!
//! A set with edges is painted cell by cell: a side joins when the neighbour there is the same terrain. A set of
//! corners alone is painted as in Tiled: the cell's corners take the terrain, and the cells around it follow.
//! A slope counts as ground to the cells beside and under it, and stays until it is erased or buried.

use std::collections::BTreeSet;
use std::collections::HashMap;

use rungs_shared::level::Roles;
use rungs_shared::map::{Area, Cells, Gid, Map, TerrainSet, Tileset};
use rungs_shared::understand::tile_roles;

use super::depth::{DarkTiles, Darkness};
use super::mask::{AROUND, Mask};
use super::slope::Slopes;
use crate::cell::{Block, Cell, Span};
use crate::document::{Patch, tile_ids, tree};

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

    /// Those whose tiles have a role by themselves.
    pub fn with_role(map: &Map, role: Roles) -> impl Iterator<Item = Terrain> {
        Terrain::all(map)
            .into_iter()
            .filter(move |it| it.tiles(map).is_some_and(|tiles| tiles.roles() == role))
    }

    /// The terrain to mend when a tile is taken away: its own, or for a slope the ground of its tileset.
    pub fn around(map: &Map, gid: Gid) -> Option<Terrain> {
        let is_its_ground = |terrain: &Terrain| Some(terrain.tileset) == tile_ids::tileset_index(map, gid);
        let ground = || Terrain::with_role(map, Roles::SOLID).find(is_its_ground);
        Terrain::of(map, gid).or_else(|| Slopes::of(map).include(gid).then(ground)?)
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
        Some(Tiles { map, name, sample, room, lone_block, tileset, set, number: self.number, bounds })
    }
}

/// The tiles of one terrain.
pub struct Tiles<'a> {
    map: &'a Map,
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

    fn roles(&self) -> Roles {
        tile_roles(self.tileset, self.picture().0.saturating_sub(self.tileset.first_gid))
    }

    /// Paints the terrain over a shape, or with `adding` false erases the shape, and mends the tiles around it.
    pub fn patch(&self, cells: &Cells, shape: &[Span], adding: bool) -> Patch {
        if self.set.by_edges {
            return self.patch_by_cells(cells, shape, adding);
        }
        let patch = |(touched, painted)| self.by_corners(cells, touched, &painted, adding);
        self.masked(shape, 1).map(patch).unwrap_or_default()
    }

    /// The same, but a set of corners too covers just the cells of the shape.
    pub fn patch_by_cells(&self, cells: &Cells, shape: &[Span], adding: bool) -> Patch {
        // A painted cell may bury the slope below it, which frees the tile under that, whose neighbours follow.
        let patch = |(touched, painted)| self.by_cells(cells, touched, painted, adding);
        self.masked(shape, 3).map(patch).unwrap_or_default()
    }

    /// The cells within `margin` of a shape's box, and the shape in a mask that has a rim around those.
    fn masked(&self, shape: &[Span], margin: u32) -> Option<(Area, Mask)> {
        let spans = shape.iter().filter_map(|span| self.inside(span.area()));
        let area = spans.clone().fold(Area::default(), Area::union);
        let touched = self.inside(area.with_margin(margin)).filter(|_| !area.is_empty())?;
        let mut painted = Mask::new(touched.with_margin(2));
        spans.for_each(|span| painted.fill(span));
        Some((touched, painted))
    }

    fn inside(&self, area: Area) -> Option<Area> {
        Some(self.bounds.map_or(area, |bounds| area.intersection(bounds))).filter(|area| !area.is_empty())
    }

    fn by_cells(&self, cells: &Cells, touched: Area, mut painted: Mask, adding: bool) -> Patch {
        let includes = self.membership();
        let is_member = |(cell, &is_painted): (Cell, &bool)| match is_painted {
            true => adding,
            false => {
                self.bounds.is_some_and(|bounds| !bounds.has(cell)) || includes(cells.get(cell.x, cell.y))
            }
        };
        let mut members =
            Mask { cells: painted.area.cells().zip(&painted.cells).map(is_member).collect(), ..painted };
        let hills = self.hills(cells, &mut painted, &mut members, adding);
        let dark = DarkTiles::among(self.tileset, self.ids()).map(|tiles| {
            let mut inner = members.eroded();
            let ruled =
                hills.tiles.keys().chain(hills.open_sides.iter().filter(|it| *it.1 != 0).map(|it| it.0));
            ruled
                .filter_map(|cell| members.area.index(cell.x, cell.y))
                .for_each(|index| inner.cells[index] = false);
            Darkness::new(tiles, inner, touched, self.bounds)
        });
        let mut choices: Vec<Option<Variants>> = (0..=u8::MAX).map(|_| None).collect();
        let mut patch = Patch::default();
        for (cell, index) in painted.indices(touched) {
            if !members.cells[index] {
                if painted.cells[index] {
                    patch.push(cell, Gid::EMPTY);
                }
                continue;
            }
            let mut old = cells.get(cell.x, cell.y);
            let mut is_due = painted.cells[index] || painted.around(index) != 0;
            if let Some(dark) = dark.as_ref().filter(|dark| dark.inner.cells[index]) {
                let (had, wanted) = (dark.tiles.corners_of(old), dark.wanted(cells, cell, index));
                if let Some(gid) = dark.tiles.pick(wanted, cell) {
                    patch.push(cell, if had == wanted { old } else { gid });
                    continue;
                }
                if had != 0 {
                    (old, is_due) = (Gid::EMPTY, true);
                }
            }
            if is_due {
                if let Some(&gid) = hills.tiles.get(&cell) {
                    patch.push(cell, gid);
                    continue;
                }
                let near = members.around(index) & !hills.open_sides.get(&cell).unwrap_or(&0);
                let choice = choices[usize::from(near)].get_or_insert_with(|| self.joining(near));
                choice.paint(&mut patch, old, cell);
            }
        }
        patch
    }

    /// Makes members of the slopes that stay and of the tiles under them, and has those that go painted over.
    fn hills(&self, cells: &Cells, painted: &mut Mask, members: &mut Mask, adding: bool) -> Hills {
        let (slopes, mut hills) = (Slopes::of(self.map), Hills::default());
        let is_block = |gid: Gid| {
            let is_solid = |(tileset, id)| tile_roles(tileset, id) == Roles::SOLID;
            !self.includes(gid) && slopes.get(gid).is_none() && self.map.tile(gid).is_some_and(is_solid)
        };
        for cell in painted.area.with_margin(1).cells().take_while(|_| !slopes.is_empty()) {
            let gid = cells.get(cell.x, cell.y);
            let Some(slope) = slopes.get(gid).filter(|_| !self.includes(gid)) else { continue };
            let (above, below) = (cell.moved(0, -1), cell.moved(0, 1));
            let under = cells.get(below.x, below.y);
            let is_erased = |cell: Cell| painted.has(cell) && !adding;
            let has_footing =
                !is_erased(below) && slope.below.map_or_else(|| is_block(under), |own| own == under);
            let is_buried = adding
                && (painted.has(above) || painted.has(cell) && self.includes(cells.get(above.x, above.y)));
            let stays = !is_buried && !is_erased(cell);
            for own in [Some(cell).filter(|&cell| !is_erased(cell)), has_footing.then_some(below)]
                .into_iter()
                .flatten()
            {
                members.add(own);
                if !stays {
                    painted.add(own);
                }
            }
            if !stays {
                continue;
            }
            hills.tiles.insert(cell, gid);
            let footing = slope.below.or(has_footing.then_some(under));
            hills.tiles.extend(footing.map(|gid| (cell.moved(0, 1), gid)));
            for (side, is_open) in [(4, true), (2, slope.depths[0] > 0), (6, slope.depths[1] > 0)] {
                let (x, y) = AROUND[side];
                *hills.open_sides.entry(cell.moved(-x, -y)).or_default() |= u8::from(is_open) << side;
            }
        }
        hills
    }

    /// The tiles for a cell that has the terrain at the neighbours whose bits are set.
    fn joining(&self, near: u8) -> Variants {
        let corner_joins = |side: u32| near.rotate_right(side - 1) & 0b111 == 0b111;
        let joins =
            |side: u32| if side.is_multiple_of(2) { near >> side & 1 == 1 } else { corner_joins(side) };
        let misfit = |sides: Sides| {
            let wrong = (0..8).filter(|&side| (sides[side as usize] == self.number) != joins(side));
            // A set with no thin pieces then gives a thin floor its top, and a pillar one side all the way.
            let cost = |side: u32| [12, 9, 8, 10].get(side as usize / 2).filter(|_| side.is_multiple_of(2));
            wrong.map(|side| cost(side).map_or(u32::from(self.set.by_corners), |&cost| cost)).sum()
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
            choice.paint(&mut patch, old, cell);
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

/// What the slopes in a terrain decide.
#[derive(Default)]
struct Hills {
    /// The slopes and the tiles under them.
    tiles: HashMap<Cell, Gid>,
    /// A bit for each side of a cell that faces the air over a slope.
    open_sides: HashMap<Cell, u8>,
}

/// Tiles that fit equally well, with how likely each is.
struct Variants {
    tiles: Vec<(Gid, f64)>,
    total: f64,
}

impl Variants {
    /// Keeps a tile that fits already. The variant depends only on the cell, so a preview shows the real one.
    fn paint(&self, patch: &mut Patch, old: Gid, cell: Cell) {
        if self.tiles.iter().any(|&(gid, _)| gid == old) {
            return;
        }
        let mut left = cell.noise(0) * self.total;
        let drawn = self.tiles.iter().find(|&&(_, weight)| {
            left -= weight;
            left < 0.0
        });
        if let Some(&(gid, _)) = drawn.or(self.tiles.first()) {
            patch.push(cell, gid);
        }
    }
}
