//! The cells of a tile layer.

use std::sync::Arc;

/// A global tile id as Tiled stores it, with the flips in its top bits. 0 is an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[repr(transparent)]
pub struct Gid(pub u32);

impl Gid {
    /// No tile.
    pub const EMPTY: Gid = Gid(0);
    /// Mirrors left and right.
    pub const FLIP_X: u32 = 1 << 31;
    /// Mirrors top and bottom.
    pub const FLIP_Y: u32 = 1 << 30;
    /// Swaps x and y, before the other two flips.
    pub const FLIP_DIAGONAL: u32 = 1 << 29;

    /// The id without its flips.
    pub fn id(self) -> u32 {
        self.0 & 0x0fff_ffff
    }

    /// Whether the cell holds no tile.
    pub fn is_empty(self) -> bool {
        self.id() == 0
    }

    /// Whether one of the `FLIP_` bits is set.
    pub fn has(self, flip: u32) -> bool {
        self.0 & flip != 0
    }
}

/// A rectangle of cells in Tiled's coordinates, which can be negative in an infinite map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    /// The first column.
    pub x: i32,
    /// The first row.
    pub y: i32,
    /// The number of columns.
    pub width: u32,
    /// The number of rows.
    pub height: u32,
}

impl Area {
    /// The row-major index of a cell, if it is inside.
    pub fn index(self, x: i32, y: i32) -> Option<usize> {
        let (column, row) = (x.wrapping_sub(self.x) as u32, y.wrapping_sub(self.y) as u32);
        (column < self.width && row < self.height)
            .then(|| row as usize * self.width as usize + column as usize)
    }
}

/// A dense block of cells. Cloning is free until one of the clones is painted.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Cells {
    area: Area,
    gids: Arc<Vec<Gid>>,
}

impl Cells {
    /// Takes one gid for each cell of `area`, row by row.
    pub fn new(area: Area, gids: Vec<Gid>) -> Cells {
        assert_eq!(gids.len(), area.width as usize * area.height as usize);
        Cells { area, gids: Arc::new(gids) }
    }

    /// The cells that are stored. All others are empty.
    pub fn area(&self) -> Area {
        self.area
    }

    /// Every stored cell, row by row.
    pub fn gids(&self) -> &[Gid] {
        &self.gids
    }

    /// Every stored cell, to paint.
    pub fn gids_mut(&mut self) -> &mut [Gid] {
        Arc::make_mut(&mut self.gids).as_mut_slice()
    }

    /// The tile in a cell.
    pub fn get(&self, x: i32, y: i32) -> Gid {
        self.area.index(x, y).map_or(Gid::EMPTY, |index| self.gids[index])
    }
}
