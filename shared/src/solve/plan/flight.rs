//! The cells that a flight can pass through, row by row and round what is in the way.

use super::chart::{Chart, Marks};
use super::leap::{Leap, MOST_COLUMNS};
use crate::geometry::{Fixed, TILE};
use crate::solve::footholds::Cell;

/// For each column of a row, how much farther across he may go there. Negative where he cannot be.
type Row = [Fixed; 2 * MOST_COLUMNS as usize + 1];

const MIDDLE: usize = MOST_COLUMNS as usize;
const NOWHERE: Row = [-1; _];
/// He takes off from the edge of a cell and lands on the edge of another. No more is saved up from row to row.
const HEAD_START: Fixed = TILE;

/// A cell that a flight is in.
#[derive(Clone, Copy)]
pub(super) struct Visit {
    pub cell: Cell,
    pub marks: Marks,
    pub is_falling: bool,
    /// Whether the flight is followed no further down.
    pub is_last: bool,
}

pub(super) struct Flight<'a> {
    pub chart: &'a Chart,
    pub leap: &'a Leap,
    /// The share of the leap's length that is counted on, in hundredths.
    pub effort: Fixed,
    pub from: Cell,
}

impl Flight<'_> {
    /// Visits the cells of every jump, from the lowest to the highest, or else of a fall.
    pub fn each_cell(&self, jumps: bool, mut visit: impl FnMut(Visit)) {
        let rows_up = if jumps { self.leap.rows_up as usize } else { 0 };
        let (mut row, mut width) = (NOWHERE, 0);
        row[MIDDLE] = if jumps { HEAD_START } else { 0 };
        let mut risen = Vec::with_capacity(rows_up + 1);
        for (up, &across) in (0..).zip(&self.leap.rising[..=rows_up]) {
            let here = Visit {
                cell: (0, self.from.1 - up),
                marks: Marks::empty(),
                is_falling: false,
                is_last: false,
            };
            self.cross(&mut row, &mut width, across, here, &mut visit);
            risen.push(row);
        }
        let falling = &self.leap.falling[self.leap.rows_up as usize - rows_up..];
        for (down, &across) in falling.iter().enumerate() {
            // A jump can be cut short in any row.
            if let Some(cut) = risen.pop() {
                (MIDDLE - width..=MIDDLE + width)
                    .for_each(|column| row[column] = row[column].max(cut[column]));
            }
            let y = self.from.1 - rows_up as i32 + down as i32;
            let here = Visit {
                cell: (0, y),
                marks: Marks::empty(),
                is_falling: true,
                is_last: down + 1 == falling.len(),
            };
            if !self.cross(&mut row, &mut width, across, here, &mut visit) && risen.is_empty() {
                return;
            }
        }
    }

    /// Spreads along one row, and leaves in it those who go on to the next. Returns whether there are any.
    #[inline]
    fn cross(
        &self,
        row: &mut Row,
        width: &mut usize,
        across: Fixed,
        here: Visit,
        visit: &mut impl FnMut(Visit),
    ) -> bool {
        let across = across * self.effort / 100;
        *width = (*width + ((HEAD_START + across) / TILE) as usize).min(MIDDLE);
        let columns = MIDDLE - *width..MIDDLE + *width + 1;
        let cell = |column: usize| (self.from.0 + column as i32 - MIDDLE as i32, here.cell.1);
        let mut marks = [Marks::empty(); 2 * MIDDLE + 1];
        for column in columns.clone() {
            marks[column] = self.chart.at(cell(column));
            if cell(column) == self.from {
                marks[column] = (marks[column] | Marks::ROOMY) - Marks::GATE;
            }
            let fits = row[column] >= 0 && marks[column].contains(Marks::ROOMY);
            row[column] = if fits { row[column].min(HEAD_START) + across } else { -1 };
        }
        let mut spread = |from: usize, to: usize| {
            if marks[to].contains(Marks::ROOMY) && !marks[from].contains(Marks::GATE) {
                row[to] = row[to].max(row[from] - TILE);
            }
        };
        columns.clone().skip(1).for_each(|column| spread(column - 1, column));
        columns.clone().skip(1).rev().for_each(|column| spread(column, column - 1));
        let mut goes_on = false;
        for column in columns {
            if row[column] < 0 {
                continue;
            }
            let (x, y) = cell(column);
            visit(Visit { cell: (x, y), marks: marks[column], ..here });
            let lands = here.is_falling
                && marks[column].contains(Marks::FOOTING)
                && (marks[column].contains(Marks::LOW) || self.chart.has((x, y + 1), Marks::ONE_WAY));
            if lands || marks[column].contains(Marks::GATE) {
                row[column] = -1;
            }
            goes_on |= row[column] >= 0;
        }
        goes_on
    }
}
