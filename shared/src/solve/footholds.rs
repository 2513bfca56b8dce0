//! The cells in which a search has stood or hung.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::Sim;
use crate::geometry::{Fixed, Point, TILE, cell_of};

/// This bounds the memory to about 25 MB.
const MOST_FOOTHOLDS: usize = 1 << 16;

/// A column and a row of the map.
pub(super) type Cell = (i32, i32);

/// A floor that is less than this far below the top of its cell counts as being at the top.
pub(super) const SUNKEN: Fixed = TILE / 4;

/// The cell just above a pair of feet.
pub(super) fn cell_of_feet(feet: Point) -> Cell {
    (cell_of(feet.x) as i32, cell_of(feet.y - SUNKEN) as i32)
}

/// The cells within a short jump of a trail.
pub(super) fn cells_near(trail: &[Point]) -> FxHashSet<Cell> {
    let cells: FxHashSet<Cell> = trail.iter().copied().map(cell_of_feet).collect();
    let around = |(x, y): Cell| (-2..=2).flat_map(move |dx| (-2..=3).map(move |dy| (x + dx, y + dy)));
    cells.into_iter().flat_map(around).collect()
}

/// One state for each cell: the earliest with the most gates open.
#[derive(Clone, Default)]
pub(super) struct Footholds {
    /// In the order in which their cells were found.
    pub all: Vec<Sim>,
    numbers: FxHashMap<Cell, u32>,
    /// The cells near a route that won before the level was edited, if one is known.
    pub former_way: Arc<FxHashSet<Cell>>,
}

impl Footholds {
    #[inline]
    pub fn note(&mut self, sim: &Sim) {
        let gates_open =
            |sim: &Sim| sim.changes.open_gates.0.iter().map(|word| word.count_ones()).sum::<u32>();
        let is_better = |known: &Sim| match known.changes.open_gates == sim.changes.open_gates {
            true => sim.tick < known.tick,
            false => gates_open(sim) > gates_open(known),
        };
        let cell = cell_of_feet(sim.feet);
        match self.numbers.get(&cell).map(|&number| &mut self.all[number as usize]) {
            Some(known) if is_better(known) => *known = *sim,
            Some(_) => {}
            None if self.numbers.len() < MOST_FOOTHOLDS => {
                self.numbers.insert(cell, self.all.len() as u32);
                self.all.push(*sim);
            }
            None => {}
        }
    }

    pub fn at(&self, cell: Cell) -> Option<&Sim> {
        self.numbers.get(&cell).map(|&number| &self.all[number as usize])
    }
}
