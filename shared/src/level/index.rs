//! Finds the things near a box, in a time that does not depend on those far away.

use crate::geometry::{Fixed, Rect, TILE};

/// Past this many entries the buckets double in size, so that many huge things cannot exhaust memory.
const MOST_ENTRIES: usize = 1 << 22;

/// An entry says whether its bucket is in the box's first row, and in its first column.
const FIRST_ROW: u32 = 1;
const FIRST_COLUMN: u32 = 2;

/// Boxes sorted into square buckets.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(super) struct Index {
    bounds: Rect,
    /// A bucket's side is `1 << shift`.
    shift: u32,
    columns: usize,
    /// Where each bucket's entries begin.
    starts: Vec<u32>,
    /// Indices into `boxes`, each over two bits.
    entries: Vec<u32>,
    boxes: Vec<(u32, Rect)>,
}

impl Index {
    /// Indexes numbered boxes. Those outside `bounds` go in the buckets at its edge.
    pub(super) fn new(bounds: Rect, boxes: Vec<(u32, Rect)>) -> Index {
        if boxes.is_empty() {
            return Index::default();
        }
        let mut index = Index { bounds, shift: (4 * TILE).ilog2(), ..Index::default() };
        let entries_needed = |index: &Index| {
            let buckets_under = |rect: Rect| {
                let [left, top, right, bottom] = index.buckets_under(rect);
                (right - left + 1) * (bottom - top + 1)
            };
            boxes.iter().fold(0, |sum: usize, &(_, rect)| sum.saturating_add(buckets_under(rect)))
        };
        while entries_needed(&index) > MOST_ENTRIES.max(4 * boxes.len()) {
            index.shift += 1;
        }
        let [.., last_column, last_row] = index.buckets_under(bounds);
        index.columns = last_column + 1;
        let mut placed = Vec::new();
        for (entry, &(_, rect)) in (0..).zip(&boxes) {
            let [left, top, right, bottom] = index.buckets_under(rect);
            for row in top..=bottom {
                let entry = |column| {
                    entry << 2
                        | (u32::from(row == top) * FIRST_ROW)
                        | (u32::from(column == left) * FIRST_COLUMN)
                };
                placed.extend(
                    (left..=right).map(|column| ((row * index.columns + column) as u32, entry(column))),
                );
            }
        }
        placed.sort_unstable();
        index.starts = vec![0; index.columns * (last_row + 1) + 1];
        placed.iter().for_each(|&(bucket, _)| index.starts[bucket as usize + 1] += 1);
        (1..index.starts.len()).for_each(|bucket| index.starts[bucket] += index.starts[bucket - 1]);
        Index { entries: placed.into_iter().map(|(_, entry)| entry).collect(), boxes, ..index }
    }

    /// Visits, once each, the numbers of the boxes that overlap `rect`.
    #[inline(always)]
    pub(super) fn each(&self, rect: Rect, visit: impl FnMut(u32)) {
        if !self.is_empty() {
            self.search(rect, visit);
        }
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.boxes.is_empty()
    }

    #[inline(never)]
    fn search(&self, rect: Rect, mut visit: impl FnMut(u32)) {
        let [left, top, right, bottom] = self.buckets_under(rect);
        for row in top..bottom + 1 {
            // The buckets of a row are stored one after another.
            let first = row * self.columns;
            let [start, second, end] =
                [left, left + 1, right + 1].map(|column| self.starts[first + column] as usize);
            for (place, &entry) in (start..).zip(&self.entries[start..end]) {
                // A box can be in several of these buckets, and only the first of them reports it.
                let is_first =
                    (row == top || entry & FIRST_ROW != 0) && (place < second || entry & FIRST_COLUMN != 0);
                let (number, other) = self.boxes[(entry >> 2) as usize];
                if is_first && other.overlaps(rect) {
                    visit(number);
                }
            }
        }
    }

    #[inline]
    fn buckets_under(&self, rect: Rect) -> [usize; 4] {
        let bucket =
            |at: Fixed, from: Fixed, to: Fixed| ((at.max(from).min(to) - from) >> self.shift) as usize;
        let Rect { left, top, right, bottom } = self.bounds;
        [
            bucket(rect.left, left, right),
            bucket(rect.top, top, bottom),
            bucket(rect.right, left, right),
            bucket(rect.bottom, top, bottom),
        ]
    }
}
