//! A set of cells that can be asked quickly about a cell's neighbours.

use rungs_shared::map::Area;

use crate::cell::{Block, Cell};

/// The neighbours in the order that terrain sets list a tile's sides and corners: clockwise from the top.
pub const AROUND: [(i32, i32); 8] = [(0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1)];

/// A yes or no for each cell of an area.
pub struct Mask {
    pub area: Area,
    pub cells: Vec<bool>,
}

impl Mask {
    pub fn new(area: Area) -> Mask {
        Mask { area, cells: vec![false; area.count() as usize] }
    }

    pub fn fill(&mut self, row: Area) {
        if let Some(start) = self.area.index(row.x, row.y) {
            self.cells[start..][..row.width as usize].fill(true);
        }
    }

    pub fn indices(&self, part: Area) -> impl Iterator<Item = (Cell, usize)> {
        part.cells().filter_map(|cell| Some((cell, self.area.index(cell.x, cell.y)?)))
    }

    /// Sets a cell, if it is in the area.
    pub fn add(&mut self, cell: Cell) {
        self.fill(cell.area());
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.area.index(cell.x, cell.y).is_some_and(|index| self.cells[index])
    }

    /// The cells that are set and have all their neighbours set. None on the rim is.
    pub fn eroded(&self) -> Mask {
        let mut eroded = Mask::new(self.area);
        for (_, index) in self.indices(self.area.first().moved(1, 1).area_to(self.area.last().moved(-1, -1)))
        {
            eroded.cells[index] = self.cells[index] && self.around(index) == u8::MAX;
        }
        eroded
    }

    /// A bit for each neighbour that is set, of a cell that is not on the rim.
    pub fn around(&self, index: usize) -> u8 {
        let at = |(x, y): (i32, i32)| {
            index.wrapping_add_signed(y as isize * self.area.width as isize + x as isize)
        };
        (0..8).fold(0, |bits, side| bits | u8::from(self.cells[at(AROUND[side])]) << side)
    }
}
