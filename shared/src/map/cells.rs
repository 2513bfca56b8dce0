//! The cells of a tile layer.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// A global tile id as Tiled stores it, with the flips in its top bits. 0 is an empty cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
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
    /// The number of cells.
    pub fn count(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    /// Whether it has no cells.
    pub fn is_empty(self) -> bool {
        self.count() == 0
    }

    /// The first column past it.
    pub fn right(self) -> i32 {
        self.x.saturating_add_unsigned(self.width)
    }

    /// The first row past it.
    pub fn bottom(self) -> i32 {
        self.y.saturating_add_unsigned(self.height)
    }

    /// The smallest area that holds both.
    #[must_use]
    pub fn union(self, other: Area) -> Area {
        if self.is_empty() || other.is_empty() {
            return if other.is_empty() { self } else { other };
        }
        let (x, y) = (self.x.min(other.x), self.y.min(other.y));
        let (right, bottom) = (self.right().max(other.right()), self.bottom().max(other.bottom()));
        Area { x, y, width: right.abs_diff(x), height: bottom.abs_diff(y) }
    }

    /// The cells that are in both.
    #[must_use]
    pub fn intersection(self, other: Area) -> Area {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (right, bottom) = (self.right().min(other.right()), self.bottom().min(other.bottom()));
        if right <= x || bottom <= y {
            return Area::default();
        }
        Area { x, y, width: right.abs_diff(x), height: bottom.abs_diff(y) }
    }

    /// The row-major index of a cell, if it is inside.
    pub fn index(self, x: i32, y: i32) -> Option<usize> {
        let (column, row) = (x.wrapping_sub(self.x) as u32, y.wrapping_sub(self.y) as u32);
        (column < self.width && row < self.height)
            .then(|| row as usize * self.width as usize + column as usize)
    }
}

/// A dense block of cells. Cloning is free until one of the clones is painted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cells {
    area: Area,
    #[serde(with = "behind_arc")]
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

    /// An area with no tiles.
    pub fn empty(area: Area) -> Cells {
        Cells::new(area, vec![Gid::EMPTY; area.count() as usize])
    }

    /// Each stored row, with its y.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = (i32, &[Gid])> {
        let rows = self.gids.chunks_exact(self.area.width.max(1) as usize);
        rows.enumerate().map(|(row, gids)| (self.area.y + row as i32, gids))
    }

    /// Copies the cells of `other`, empty ones too, where the two overlap.
    pub fn paste(&mut self, other: &Cells) {
        let (area, both) = (self.area, self.area.intersection(other.area));
        let (gids, width) = (self.gids_mut(), both.width as usize);
        for y in both.y..both.bottom() {
            if let (Some(to), Some(from)) = (area.index(both.x, y), other.area.index(both.x, y)) {
                gids[to..to + width].copy_from_slice(&other.gids[from..from + width]);
            }
        }
    }

    /// The same tiles in the same places, stored over another area. Those outside it are cut off.
    #[must_use]
    pub fn reframed(&self, area: Area) -> Cells {
        if area == self.area {
            return self.clone();
        }
        let mut cells = Cells::empty(area);
        cells.paste(self);
        cells
    }

    /// The box around the cells that hold a tile.
    pub fn used_area(&self) -> Area {
        let used = self.rows().filter_map(|(y, row)| {
            let first = row.iter().position(|gid| !gid.is_empty())?;
            let last = row.iter().rposition(|gid| !gid.is_empty())?;
            Some(Area { x: self.area.x + first as i32, y, width: (last - first + 1) as u32, height: 1 })
        });
        used.fold(Area::default(), Area::union)
    }
}

/// Stores what an `Arc` holds as if there were no `Arc`.
pub(super) mod behind_arc {
    use super::{Arc, Deserialize, Serialize};

    pub fn serialize<T: Serialize, S: serde::Serializer>(value: &Arc<T>, to: S) -> Result<S::Ok, S::Error> {
        T::serialize(value, to)
    }

    pub fn deserialize<'a, T: Deserialize<'a>, D: serde::Deserializer<'a>>(
        from: D,
    ) -> Result<Arc<T>, D::Error> {
        T::deserialize(from).map(Arc::new)
    }
}
