//! The ladder brush: learns what a map's ladders are made of, and lays one with its top and bottom pieces.

use std::collections::BTreeMap;

use rungs_shared::level::Roles;
use rungs_shared::map::{Area, Cells, Gid, Map, Tileset, Value};
use rungs_shared::understand::{property, tile_roles};

use super::roles::TileUsage;
use crate::cell::{Block, Cell};
use crate::document::{Patch, tile_ids, tree};

/// The tile property that names a piece: `top`, `middle` or `bottom`.
const PIECE: &str = "ladderPiece";

/// The layer for ladders, which is `None` if one must be made, and their tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ladders {
    pub layer: Option<u32>,
    pub pieces: Option<Pieces>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pieces {
    top: Gid,
    middle: Gid,
    bottom: Gid,
    /// Whether the tileset names them. Otherwise they are a guess, and a single click changes a single cell.
    are_named: bool,
}

impl Ladders {
    pub fn learn(map: &Map, usage: &TileUsage) -> Ladders {
        let Some((layer, cells)) =
            usage.busiest_layer(Roles::LADDER).and_then(|id| Some((id, tree::cells(map, id)?)))
        else {
            let is_for_ladders = |name: &str| name.to_lowercase().contains("ladder");
            let named = map.all_layers().find(|layer| layer.cells().is_some() && is_for_ladders(&layer.name));
            return Ladders { layer: named.map(|layer| layer.id), pieces: Pieces::in_tilesets(map) };
        };
        let used = usage.favourites(layer, Roles::LADDER);
        let named = used.first().and_then(|&gid| Pieces::named_in(map, map.tile(gid)?.0));
        Ladders { layer: Some(layer), pieces: named.or_else(|| Pieces::seen_in(cells, &used)) }
    }
}

impl Pieces {
    /// Pieces for a map that has no ladder to learn from.
    pub fn in_tilesets(map: &Map) -> Option<Pieces> {
        let climbable = |tileset: &Tileset| {
            let mut tiles = tileset.tiles.range(..tile_ids::room(map, tileset));
            let (id, _) = tiles.find(|&(&id, _)| tile_roles(tileset, id).contains(Roles::LADDER))?;
            let gid = Gid(tileset.first_gid + id);
            Some(Pieces { top: gid, middle: gid, bottom: gid, are_named: false })
        };
        map.tilesets
            .iter()
            .find_map(|tileset| Pieces::named_in(map, tileset))
            .or_else(|| map.tilesets.iter().find_map(climbable))
    }

    fn named_in(map: &Map, tileset: &Tileset) -> Option<Pieces> {
        let find = |piece: &str| {
            let is_piece =
                |value: &Value| matches!(value, Value::Text(text) if text.eq_ignore_ascii_case(piece));
            let mut tiles = tileset
                .tiles
                .range(..tile_ids::room(map, tileset))
                .filter(|(_, tile)| property(&tile.properties, PIECE).is_some_and(is_piece));
            let (id, _) = tiles.find(|&(&id, _)| tile_roles(tileset, id).contains(Roles::LADDER))?;
            Some(Gid(tileset.first_gid + id))
        };
        let middle = find("middle")?;
        Some(Pieces {
            top: find("top").unwrap_or(middle),
            middle,
            bottom: find("bottom").unwrap_or(middle),
            are_named: true,
        })
    }

    /// The most used tile is the middle. An end piece is one that is seen at that end and nowhere else.
    fn seen_in(cells: &Cells, ladder_tiles: &[Gid]) -> Option<Pieces> {
        let is_ladder = |gid: Gid| !gid.is_empty() && ladder_tiles.contains(&Gid(gid.id()));
        // How often each tile is a top, a bottom, or neither.
        let mut seen = BTreeMap::<u32, [usize; 3]>::new();
        for (y, row) in cells.rows() {
            for (x, &gid) in (cells.area().x..).zip(row).filter(|&(_, &gid)| is_ladder(gid)) {
                let place = match [y - 1, y + 1].map(|y| is_ladder(cells.get(x, y))) {
                    [false, true] => 0,
                    [true, false] => 1,
                    _ => 2,
                };
                seen.entry(gid.0).or_default()[place] += 1;
            }
        }
        let busiest = seen.iter().max_by_key(|(_, counts)| (counts[2], counts[1], counts[0]));
        let middle = busiest.map(|(&gid, _)| Gid(gid)).or(ladder_tiles.first().copied())?;
        let end = |place: usize| {
            let only_there = seen.iter().filter(|(_, counts)| counts[place] == counts.iter().sum::<usize>());
            let best = only_there.max_by_key(|(_, counts)| counts[place]);
            let usual_there = seen.get(&middle.0).map_or(0, |counts| counts[place]);
            best.filter(|(_, counts)| counts[place] > usual_there).map_or(middle, |(&gid, _)| Gid(gid))
        };
        Some(Pieces { top: end(0), middle, bottom: end(1), are_named: false })
    }

    /// A ladder down a column, joined to any that it meets at either end.
    pub fn patch(self, cells: &Cells, column: Area) -> Patch {
        let is_ladder = |cell: Cell| {
            column.has(cell) || [self.top, self.middle, self.bottom].contains(&cells.get(cell.x, cell.y))
        };
        let piece = |cell: Cell| match [-1, 1].map(|step| is_ladder(cell.moved(0, step))) {
            [false, _] => self.top,
            [true, false] => self.bottom,
            [true, true] => self.middle,
        };
        let joins = !column.is_empty() && (self.are_named || column.height > 1);
        let reach =
            if joins { Area { y: column.y - 1, height: column.height + 2, ..column } } else { column };
        reach.cells().filter(|&cell| is_ladder(cell)).map(|cell| (cell, piece(cell))).collect()
    }
}
