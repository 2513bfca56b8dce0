//! Where flights begin: on footings, and at helpers, from which a flight goes on afresh.

use rustc_hash::FxHashMap;

use super::flight::Launch;
use super::flood::Origin;
use super::marks::{CellMarks, Marks};
use super::terrain::Terrain;
use crate::Sim;
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::level::{Level, Roles};

/// Footings share a flood in lines of this many cells, and helpers in squares.
const SHARED: usize = 4;
/// A floor is followed this many cells at most, to find its edge.
const LONGEST_RUN_UP: Fixed = 8;

/// Springs, spiders and walls to kick. Where time counts, so are movers, lively floors and cramped ones.
#[derive(Default)]
pub(super) struct Helpers {
    pub all: Vec<Origin>,
    /// By cell, and by whether time counts.
    numbers: FxHashMap<(usize, bool), u32>,
}

fn help(marks: Marks, is_timed: bool) -> Option<Launch> {
    match () {
        _ if marks.contains(Marks::THROWS) => Some(Launch::Thrown),
        _ if marks.contains(Marks::BOUNCES) || is_timed && marks.contains(Marks::CARRIES) => {
            Some(Launch::Helped)
        }
        _ => (is_timed && marks.contains(Marks::CRAMPED)).then_some(Launch::Jump),
    }
}

impl Helpers {
    /// The number of the helper that a cell is part of, if it is.
    pub fn at(&mut self, level: &Level, marks: &mut CellMarks, cell: usize, is_timed: bool) -> Option<u32> {
        let launch = help(marks.of(level, cell), is_timed)?;
        if let Some(&number) = self.numbers.get(&(cell, is_timed)) {
            return Some(number);
        }
        let (terrain, number) = (Terrain::of(level), self.all.len() as u32);
        let square = |cell: usize| (cell % terrain.columns / SHARED, cell / terrain.columns / SHARED);
        let (mut cells, mut next) = (vec![cell], 0);
        while let Some(&last) = cells.get(next) {
            self.numbers.insert((last, is_timed), number);
            for near in terrain.neighbours(last).into_iter().flatten() {
                let is_alike =
                    square(near) == square(cell) && help(marks.of(level, near), is_timed) == Some(launch);
                cells.extend((is_alike && !cells.contains(&near)).then_some(near));
            }
            next += 1;
        }
        let mut feet = |cell: usize| {
            let (whole, (column, row)) = (terrain.rect(cell), terrain.place(cell));
            let lively = Marks::DEADLY | Marks::THROWS | Marks::BOUNCES | Marks::GATED;
            let is_flat = marks.of(level, cell) & (Marks::FLOOR | lively) == Marks::FLOOR
                && !level.grid.roles(column, row).intersects(Roles::FLOORS | Roles::WATER);
            Rect { top: if is_flat { whole.bottom } else { whole.top }, ..whole }
        };
        let rect = cells.iter().map(|&cell| feet(cell)).reduce(Rect::union)?;
        self.all.push(Origin { cells, rect, launch, run_up: 0 });
        Some(number)
    }
}

/// A number for the footing that `sim` is on: its cell, and whether he is above the cell's bottom.
pub(super) fn source_of(terrain: Terrain, sim: &Sim) -> u32 {
    (terrain.cell_of_feet(sim.feet) as u32) << 1 | u32::from(sim.feet.y % TILE != 0)
}

/// Footings that are a few cells apart along a floor or a ladder share one flood, from the left or the top.
pub(super) fn shared_source(level: &Level, marks: &mut CellMarks, source: u32) -> u32 {
    let (mut cell, columns) = ((source >> 1) as usize, Terrain::of(level).columns);
    let is_hold = marks.of(level, cell).contains(Marks::HOLD);
    let (stride, most) =
        if is_hold { (columns, cell / columns % SHARED) } else { (1, cell % columns % SHARED) };
    let kind = if is_hold { Marks::HOLD } else { Marks::FLOOR };
    for _ in 0..most {
        let mut is_alike = |cell| marks.of(level, cell) & (kind | Marks::HOLD | Marks::GATED) == kind;
        if is_alike(cell) && is_alike(cell - stride) {
            cell -= stride;
        }
    }
    (cell as u32) << 1 | source & 1 | u32::from(is_hold)
}

/// The cells that share a source, with those that a run-up from them may end in.
pub(super) fn of_source(level: &Level, marks: &mut CellMarks, source: u32, run_up: Fixed) -> Origin {
    let (terrain, first) = (Terrain::of(level), (source >> 1) as usize);
    let rungs = if marks.of(level, first).contains(Marks::HOLD) { SHARED - 1 } else { 0 };
    let mut line = |from: usize, side: usize, most: usize, kind: Marks| {
        let cells = std::iter::successors(Some(from), |&cell| terrain.neighbours(cell)[side]).skip(1);
        Vec::from_iter(
            cells.take(most).take_while(|&cell| marks.of(level, cell) & (kind | Marks::GATED) == kind),
        )
    };
    let mut cells = [vec![first], line(first, 3, rungs, Marks::HOLD)].concat();
    let run_up = (run_up / TILE + 1).min(LONGEST_RUN_UP) as usize;
    for cell in cells.clone() {
        cells.extend(line(cell, 0, run_up, Marks::FLOOR));
        cells.extend(line(cell, 1, run_up + SHARED - 1, Marks::FLOOR));
    }
    let hull = cells.iter().fold(terrain.rect(first), |hull, &cell| hull.union(terrain.rect(cell)));
    let is_carried = cells.iter().any(|&cell| marks.of(level, cell).contains(Marks::CARRIES));
    // A run-up over a gate, a deck or a slope is not among those cells.
    let is_on_slope = source & 1 == 1 && rungs == 0;
    let mut sides = cells.iter().flat_map(|&cell| terrain.neighbours(cell).into_iter().take(2).flatten());
    let is_uneven =
        is_on_slope || is_carried || sides.any(|cell| marks.of(level, cell).contains(Marks::GATED));
    Origin {
        run_up: if is_uneven { run_up as u8 } else { 0 },
        cells,
        rect: Rect { top: hull.top + Fixed::from(source & 1 == 0) * TILE, ..hull },
        launch: if is_carried { Launch::Helped } else { Launch::Jump },
    }
}

/// The least and the greatest x that someone on a footing can take off from, after a run-up.
pub(super) fn take_offs(level: &Level, marks: &mut CellMarks, sim: &Sim, run_up: Fixed) -> [Fixed; 2] {
    let (terrain, overhang) = (Terrain::of(level), sim.rect(level).width() / 2);
    [-1, 1].map(|way| {
        let farthest = sim.feet.x + way * run_up;
        for step in 1..=(run_up / TILE + 1).min(LONGEST_RUN_UP) {
            let cell = terrain.cell_of_feet(sim.feet + Point::new(way * step * TILE, 0));
            let (x, y) = terrain.place(cell);
            let bears = marks.of(level, cell).intersects(Marks::HOLD | Marks::CARRIES | Marks::GATED)
                || (level.grid.roles(x, y) | level.grid.roles(x, y + 1)).intersects(Roles::FLOORS);
            if !bears {
                let edge = terrain.rect(cell).feet().x - way * (TILE / 2 - overhang);
                return way * (way * edge).clamp(way * sim.feet.x, way * farthest);
            }
        }
        farthest
    })
}
