//! The tiles that a ladder, a floor or a pool is put together from, and where each goes.

use std::collections::BTreeMap;

use rungs_shared::map::{Area, Cells, Gid, Properties, Value};
use rungs_shared::understand::{property, same_name};

use crate::cell::{Block, Cell};
use crate::document::Patch;

/// The tile properties that name a piece.
const PIECE_PROPERTIES: [&str; 3] = ["ladderPiece", "floorPiece", "waterPiece"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pieces {
    top: Gid,
    middle: Gid,
    bottom: Gid,
    /// The ends of a top row, and a top that is both.
    left: Gid,
    right: Gid,
    single: Gid,
    /// Whether the tileset names them. Otherwise they are a guess, and a single click changes a single cell.
    are_named: bool,
}

impl Pieces {
    fn guessed(top: Gid, middle: Gid, bottom: Gid) -> Pieces {
        Pieces { top, middle, bottom, left: top, right: top, single: top, are_named: false }
    }

    /// One tile for every place.
    pub fn all(gid: Gid) -> Pieces {
        Pieces::guessed(gid, gid, gid)
    }

    /// A left end, a middle, a right end, and one that is both ends.
    pub fn of_row([left, middle, right, single]: [Gid; 4]) -> Pieces {
        Pieces { left, right, single, ..Pieces::all(middle) }
    }

    /// The pieces among some tiles, if the middle one is named.
    pub fn named_among(tiles: &[(Gid, &Properties)]) -> Option<Pieces> {
        Pieces::named_by(&PIECE_PROPERTIES, tiles)
    }

    /// The same, by other properties than those of ladders, floors and water.
    pub fn named_by(keys: &[&str], tiles: &[(Gid, &Properties)]) -> Option<Pieces> {
        let find = |names: &[&str]| {
            let is_named = |text: &str| names.iter().any(|name| same_name(text, name));
            let is_it = |value: &Value| matches!(value, Value::Text(text) if is_named(text));
            let is_piece = |properties| keys.iter().filter_map(|name| property(properties, name)).any(is_it);
            tiles.iter().find(|(_, properties)| is_piece(properties)).map(|&(gid, _)| gid)
        };
        let middle = find(&["middle", "body"])?;
        let top = find(&["top", "surface"]).unwrap_or(middle);
        let [left, right, single] = ["left", "right", "single"].map(|name| find(&[name]).unwrap_or(top));
        Some(Pieces {
            top,
            middle,
            bottom: find(&["bottom"]).unwrap_or(middle),
            left,
            right,
            single,
            are_named: true,
        })
    }

    /// The most used tile is the middle. An end piece is one that is seen at that end and nowhere else.
    pub fn seen_in(cells: &Cells, tiles: &[Gid]) -> Option<Pieces> {
        let is_one = |gid: Gid| !gid.is_empty() && tiles.contains(&Gid(gid.id()));
        // How often each tile is a top, a bottom, or neither.
        let mut seen = BTreeMap::<u32, [usize; 3]>::new();
        for (y, row) in cells.rows() {
            for (x, &gid) in (cells.area().x..).zip(row).filter(|&(_, &gid)| is_one(gid)) {
                let place = match [y - 1, y + 1].map(|y| is_one(cells.get(x, y))) {
                    [false, true] => 0,
                    [true, false] => 1,
                    _ => 2,
                };
                seen.entry(gid.0).or_default()[place] += 1;
            }
        }
        let busiest = seen.iter().max_by_key(|(_, counts)| (counts[2], counts[1], counts[0]));
        let middle = busiest.map(|(&gid, _)| Gid(gid)).or(tiles.first().copied())?;
        let end = |place: usize| {
            let only_there = seen.iter().filter(|(_, counts)| counts[place] == counts.iter().sum::<usize>());
            let best = only_there.max_by_key(|(_, counts)| counts[place]);
            let usual_there = seen.get(&middle.0).map_or(0, |counts| counts[place]);
            best.filter(|(_, counts)| counts[place] > usual_there).map_or(middle, |(&gid, _)| Gid(gid))
        };
        Some(Pieces::guessed(end(0), middle, end(1)))
    }

    /// The same pieces with [`Gid::FLIP_X`] or [`Gid::FLIP_Y`], each in the place that it then suits.
    pub fn flipped(self, flip: u32) -> Pieces {
        let [mut top, middle, mut bottom, mut left, mut right, single] =
            self.gids().map(|gid| Gid(gid.0 ^ flip));
        if flip == Gid::FLIP_X {
            (left, right) = (right, left)
        } else {
            (top, bottom) = (bottom, top)
        }
        Pieces { top, middle, bottom, left, right, single, ..self }
    }

    fn gids(self) -> [Gid; 6] {
        [self.top, self.middle, self.bottom, self.left, self.right, self.single]
    }

    pub fn include(self, gid: Gid) -> bool {
        self.gids().contains(&gid)
    }

    /// The tile that stands for them all.
    pub fn sample(self) -> Gid {
        self.middle
    }

    /// A ladder down a column, joined to any that it meets at either end.
    pub fn ladder(self, cells: &Cells, column: Area) -> Patch {
        let is_ladder = |cell: Cell| column.has(cell) || self.include(cells.get(cell.x, cell.y));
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

    /// A row, joined to any that it meets at either end. It keeps out of the cells that `is_blocked`, and has no end
    /// piece against those.
    pub fn row(self, cells: &Cells, row: Area, is_blocked: impl Fn(Cell) -> bool) -> Patch {
        let is_part =
            |cell: Cell| row.has(cell) && !is_blocked(cell) || self.include(cells.get(cell.x, cell.y));
        let piece =
            |cell: Cell| match [-1, 1].map(|x| is_part(cell.moved(x, 0)) || is_blocked(cell.moved(x, 0))) {
                [false, false] => self.single,
                [false, true] => self.left,
                [true, false] => self.right,
                [true, true] => self.top,
            };
        let reach = Area { x: row.x - 1, width: row.width + 2, ..row };
        reach.cells().filter(|&cell| is_part(cell)).map(|cell| (cell, piece(cell))).collect()
    }

    /// A block over an area, joined to any that it meets. It keeps out of the cells that `is_blocked`, and has
    /// no top under those.
    pub fn block(self, cells: &Cells, area: Area, is_blocked: impl Fn(Cell) -> bool) -> Patch {
        let is_part =
            |cell: Cell| area.has(cell) && !is_blocked(cell) || self.include(cells.get(cell.x, cell.y));
        let piece = |cell: Cell| match [(0, -1), (-1, 0), (1, 0)].map(|(x, y)| is_part(cell.moved(x, y))) {
            _ if is_blocked(cell.moved(0, -1)) => self.middle,
            [true, ..] => self.middle,
            [false, false, false] => self.single,
            [false, false, true] => self.left,
            [false, true, false] => self.right,
            [false, true, true] => self.top,
        };
        let reach = area.with_margin(u32::from(self.are_named && !area.is_empty()));
        reach.cells().filter(|&cell| is_part(cell)).map(|cell| (cell, piece(cell))).collect()
    }
}
