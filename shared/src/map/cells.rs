//! The cells of a tile layer.

use std::sync::{Arc, OnceLock};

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

/// About how many cells a stroke copies, when it paints a row that a clone shares.
const BAND_CELLS: u32 = 4096;

/// A dense block of cells. Cloning is nearly free, and so is painting a few rows of a clone.
#[derive(Debug, Default, Deserialize)]
pub struct Cells {
    area: Area,
    #[serde(with = "behind_arc")]
    gids: Arc<Vec<Gid>>,
    /// Bands of rows that have been painted, which hide those of `gids`. Empty until one is.
    #[serde(skip)]
    bands: Arc<Vec<Option<Arc<[Gid]>>>>,
    /// Both in one piece, once that has been asked for. Each clone makes its own, on its own thread.
    #[serde(skip)]
    whole: OnceLock<Vec<Gid>>,
}

impl Clone for Cells {
    fn clone(&self) -> Cells {
        Cells { area: self.area, gids: self.gids.clone(), bands: self.bands.clone(), whole: OnceLock::new() }
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Cells) -> bool {
        let is_same = |((_, own), (_, other))| Cells::is_same_row(own, other);
        self.area == other.area && self.rows().zip(other.rows()).all(is_same)
    }
}

impl Eq for Cells {}

impl Serialize for Cells {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        (self.area, self.gids()).serialize(to)
    }
}

impl Cells {
    /// Takes one gid for each cell of `area`, row by row.
    pub fn new(area: Area, gids: Vec<Gid>) -> Cells {
        assert_eq!(gids.len(), area.width as usize * area.height as usize);
        Cells { area, gids: Arc::new(gids), ..Cells::default() }
    }

    /// The cells that are stored. All others are empty.
    pub fn area(&self) -> Area {
        self.area
    }

    /// Every stored cell, row by row.
    pub fn gids(&self) -> &[Gid] {
        if self.bands.is_empty() {
            return &self.gids;
        }
        self.whole.get_or_init(|| self.rows().map(|(_, row)| row).collect::<Vec<_>>().concat())
    }

    /// A band is 2 to this power rows high.
    fn band_shift(&self) -> u32 {
        BAND_CELLS.ilog2().saturating_sub(self.area.width.max(1).ilog2())
    }

    /// A row, counted from the first that is stored.
    #[inline]
    fn row(&self, row: usize) -> &[Gid] {
        let (width, shift) = (self.area.width as usize, self.band_shift());
        match self.bands.get(row >> shift) {
            Some(Some(band)) => &band[(row & ((1 << shift) - 1)) * width..][..width],
            _ => &self.gids[row * width..][..width],
        }
    }

    /// The stored cells of the row `y`, to paint.
    pub fn row_mut(&mut self, y: i32) -> &mut [Gid] {
        let (row, width, shift) =
            (y.abs_diff(self.area.y) as usize, self.area.width as usize, self.band_shift());
        self.whole.take();
        let bands = Arc::make_mut(&mut self.bands);
        bands.resize((self.area.height as usize).div_ceil(1 << shift), None);
        let first = (row >> shift << shift) * width;
        let copy = || self.gids[first..self.gids.len().min(first + (width << shift))].into();
        &mut Arc::make_mut(bands[row >> shift].get_or_insert_with(copy))[row * width - first..][..width]
    }

    /// Every stored cell, to paint.
    pub fn gids_mut(&mut self) -> &mut [Gid] {
        if !self.bands.is_empty() {
            *self = Cells::new(self.area, self.gids().to_vec());
        }
        Arc::make_mut(&mut self.gids).as_mut_slice()
    }

    /// The tile in a cell.
    pub fn get(&self, x: i32, y: i32) -> Gid {
        match self.area.index(x, y) {
            Some(index) if self.bands.is_empty() => self.gids[index],
            Some(_) => self.row(y.abs_diff(self.area.y) as usize)[x.abs_diff(self.area.x) as usize],
            None => Gid::EMPTY,
        }
    }

    /// An area with no tiles.
    pub fn empty(area: Area) -> Cells {
        Cells::new(area, vec![Gid::EMPTY; area.count() as usize])
    }

    /// Each stored row, with its y.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = (i32, &[Gid])> {
        let rows = if self.area.is_empty() { 0 } else { self.area.height };
        (0..rows).map(|row| (self.area.y + row as i32, self.row(row as usize)))
    }

    /// Whether two rows hold the same tiles. One that two clones share is not read.
    pub fn is_same_row(own: &[Gid], other: &[Gid]) -> bool {
        // With no early way out, several cells are compared at a step.
        let differences = || own.iter().zip(other).fold(0, |bits, (own, other)| bits | own.0 ^ other.0);
        std::ptr::eq(own, other) || own.len() == other.len() && differences() == 0
    }

    /// Copies the cells of `other`, empty ones too, where the two overlap.
    pub fn paste(&mut self, other: &Cells) {
        let (area, both) = (self.area, self.area.intersection(other.area));
        let (gids, width) = (self.gids_mut(), both.width as usize);
        for y in both.y..both.bottom() {
            if let Some(to) = area.index(both.x, y) {
                let row = other.row(y.abs_diff(other.area.y) as usize);
                gids[to..to + width].copy_from_slice(&row[both.x.abs_diff(other.area.x) as usize..][..width]);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn painting_rows_changes_no_clone_and_shows_in_every_view() {
        let before = Cells::empty(Area { x: -3, y: -2, width: 1500, height: 11 });
        let (mut by_rows, mut whole) = (before.clone(), before.clone());
        for (y, gid) in [(-2, 1), (8, 2), (3, 3), (8, 4)] {
            let earlier = by_rows.clone();
            by_rows.row_mut(y)[7] = Gid(gid);
            whole.gids_mut()[before.area().index(4, y).unwrap()] = Gid(gid);
            assert_eq!((by_rows.get(4, y), by_rows.gids()), (Gid(gid), whole.gids()));
            assert!(by_rows == whole && by_rows != earlier);
        }
        assert_eq!(by_rows.reframed(by_rows.used_area()), whole.reframed(whole.used_area()));
        assert_eq!(by_rows.gids_mut(), whole.gids());
        assert!(before.used_area().is_empty());
    }
}
