//! The level cell by cell, as the flood fill and the guide see it.

use std::ops::RangeInclusive;

use crate::geometry::{Fixed, Point, Rect, cell_of};
use crate::hero::ARM;
use crate::level::{Kind, Level, Roles};

/// Numbers the cells of a level, with one more row on top for the open sky.
#[derive(Clone, Copy, Debug)]
pub(super) struct Terrain {
    left: i64,
    top: i64,
    pub columns: usize,
    pub rows: usize,
}

impl Terrain {
    pub fn of(level: &Level) -> Terrain {
        let area = level.grid.area();
        let (columns, rows) = (area.width.max(1) as usize, area.height as usize + 1);
        Terrain { left: area.x.into(), top: i64::from(area.y) - 1, columns, rows }
    }

    pub fn count(&self) -> usize {
        self.columns * self.rows
    }

    fn column(&self, x: Fixed) -> usize {
        (cell_of(x) - self.left).clamp(0, self.columns as i64 - 1) as usize
    }

    fn row(&self, y: Fixed) -> usize {
        (cell_of(y) - self.top).clamp(0, self.rows as i64 - 1) as usize
    }

    /// The cell just above a pair of feet, or the nearest one.
    #[inline]
    pub fn cell_of_feet(&self, feet: Point) -> usize {
        self.row(feet.y - 1) * self.columns + self.column(feet.x)
    }

    /// The cells under a box. One outside the level takes the nearest.
    pub fn cells_under(&self, rect: Rect) -> impl Iterator<Item = usize> + use<> {
        let columns: RangeInclusive<usize> = self.column(rect.left)..=self.column(rect.right - 1);
        let width = self.columns;
        (self.row(rect.top)..=self.row(rect.bottom - 1))
            .flat_map(move |row| columns.clone().map(move |column| row * width + column))
    }

    /// A cell's column and row in the map.
    pub fn place(&self, cell: usize) -> (i32, i32) {
        ((self.left + (cell % self.columns) as i64) as i32, (self.top + (cell / self.columns) as i64) as i32)
    }

    /// A cell's box.
    pub fn rect(&self, cell: usize) -> Rect {
        let (column, row) = self.place(cell);
        Rect::of_cell(column.into(), row.into())
    }

    /// The cells to the left, to the right, above and below.
    #[inline]
    pub fn neighbours(&self, cell: usize) -> [Option<usize>; 4] {
        let column = cell % self.columns;
        [
            (column > 0).then(|| cell - 1),
            (column + 1 < self.columns).then_some(cell + 1),
            cell.checked_sub(self.columns),
            Some(cell + self.columns).filter(|&below| below < self.count()),
        ]
    }

    /// Whether each cell is wholly solid, for good.
    pub fn walls(&self, level: &Level) -> Vec<bool> {
        let mut walls = vec![false; self.columns];
        walls.extend(level.grid.all_fillings().map(|roles| roles.contains(Roles::SOLID)));
        walls.resize(self.count(), false);
        if level.grid.has(Roles::CRUMBLES) {
            let cells = walls[self.columns..].iter_mut().zip(level.grid.all_roles());
            cells.for_each(|(wall, roles)| *wall &= !roles.contains(Roles::CRUMBLES));
        }
        walls
    }

    /// The number of each gate, with the cells that it wholly covers.
    pub fn gates(self, level: &Level) -> impl Iterator<Item = (u8, impl Iterator<Item = usize>)> {
        level.things().iter().filter_map(move |thing| {
            let Kind::Gate { gate } = thing.kind else { return None };
            let covered = move |&cell: &usize| {
                let whole = self.rect(cell);
                cell >= self.columns && thing.rect.intersection(whole) == Some(whole)
            };
            Some((gate, self.cells_under(thing.rect).filter(covered)))
        })
    }
}

/// The gate that a key or a lever opens, and a box that the hero must overlap to work it.
pub(super) fn openers(level: &Level) -> impl Iterator<Item = (u8, Rect)> {
    level.things().iter().filter_map(|thing| {
        let reach = if thing.kind.about().usage.is_some() { ARM } else { 0 };
        Some((thing.kind.opens()?, thing.rect.grown(reach, 0)))
    })
}
