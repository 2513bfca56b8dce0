//! Floods one flight's range through open cells. It errs on the long side.

use rustc_hash::FxHashMap;

use super::flight::{Flights, Launch, Spot};
use super::marks::{CellMarks, Marks};
use super::terrain::Terrain;
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::hero::ARM;
use crate::level::{Kind, Level, Thing, Touch};
use crate::world::CATCH_REACH;
use crate::{Sim, State};

/// A flood stays in a square of this many cells a side, and one that would leave it may come to anything.
const WINDOW: usize = 192;
/// How many rows of it are above the start.
const HEADROOM: usize = 40;
/// The label of a cell that the flood has not come to.
const DRY: u8 = u8::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    /// A cell to stand, climb or swim in.
    Cell(u32),
    Thing(u32),
    Death,
    /// Whatever is too far to look for.
    Beyond,
}

/// Cells that a flight may begin in.
pub(super) struct Origin {
    pub cells: Vec<usize>,
    /// Where his feet may be then.
    pub rect: Rect,
    pub launch: Launch,
    /// How many columns he may cross before it begins.
    pub run_up: u8,
}

/// All that one flight could come to.
#[derive(Default)]
pub(super) struct Reach {
    pub targets: Vec<(Target, Spot)>,
    /// The cells from which he may go on afresh.
    pub helping: Vec<usize>,
    /// Those that the flood met, and whether each was open.
    pub gates: Vec<(u8, bool)>,
}

pub(super) struct Flood {
    terrain: Terrain,
    pub flights: Flights,
    pub marks: CellMarks,
    /// For each cell of the window, the fewest columns that he crosses on the way there.
    labels: Vec<u8>,
    /// By launch, and by whether he is in the car.
    ranges: FxHashMap<(Launch, bool), Range>,
}

struct Range {
    /// For each row of the window, the most columns that he can have crossed.
    by_row: Vec<Option<u8>>,
    /// `None` if he can check his fall.
    plunge: Option<Plunge>,
}

/// Once he falls at full speed, the columns that he did not cross in one row are not saved up for a lower one.
#[derive(Clone, Copy)]
struct Plunge {
    /// How many rows under its lowest start a flight is sure to be that fast.
    depth: usize,
    /// The most columns that he then has in hand.
    slack: u8,
}

/// A flood under way. Its rows and columns are those of the window.
struct Spill<'a> {
    level: &'a Level,
    sim: &'a Sim,
    terrain: Terrain,
    marks: &'a mut CellMarks,
    labels: &'a mut [u8],
    range: &'a [Option<u8>],
    plunge: Option<Plunge>,
    run_up: u8,
    /// The terrain's column and row at the window's corner. They wrap round if it is outside.
    corner: [usize; 2],
    /// The first and last wet column of each row.
    spans: [(usize, usize); WINDOW],
    gates: Vec<(u8, bool)>,
    overflows: bool,
}

impl Flood {
    pub fn new(level: &Level) -> Flood {
        Flood {
            terrain: Terrain::of(level),
            flights: Flights::of(level),
            marks: CellMarks::new(level),
            labels: vec![DRY; WINDOW * WINDOW],
            ranges: FxHashMap::default(),
        }
    }

    /// Only the gates and the car count in `sim`.
    pub fn reach(&mut self, level: &Level, sim: &Sim, origin: &Origin) -> Reach {
        let (terrain, flights) = (self.terrain, &self.flights);
        let range = self.ranges.entry((origin.launch, sim.state.is_in_car()));
        let range = range.or_insert_with(|| Range::new(level, flights, sim, origin.launch));
        // The bottom of this row is level with the highest start.
        let first = terrain.rect(0);
        let row = ((origin.rect.top - first.bottom) / TILE) as usize;
        let column = ((origin.rect.feet().x - first.left) / TILE) as usize;
        let mut spill = Spill {
            level,
            sim,
            terrain,
            marks: &mut self.marks,
            labels: &mut self.labels,
            range: &range.by_row,
            plunge: range.plunge,
            run_up: origin.run_up,
            corner: [column.wrapping_sub(WINDOW / 2), row.wrapping_sub(HEADROOM)],
            spans: [(WINDOW, 0); WINDOW],
            gates: Vec::new(),
            overflows: false,
        };
        spill.run(origin);
        let bound = flights.bound_from(origin.rect, origin.launch);
        let reach = spill.harvest(bound.ceiling());
        for (row, &(first, last)) in spill.spans.iter().enumerate().filter(|(_, span)| span.0 <= span.1) {
            spill.labels[row * WINDOW + first..=row * WINDOW + last].fill(DRY);
        }
        reach
    }
}

/// The width and height that he may have, and how far to each side of his feet he can land or catch hold.
fn size(level: &Level, sim: &Sim) -> [Fixed; 3] {
    let car = if sim.state.is_in_car() { State::Striding.size(&level.physics) } else { (0, 0) };
    let width = level.physics.width.max(car.0);
    [width, level.physics.height.max(car.1), width / 2 + CATCH_REACH]
}

impl Range {
    fn new(level: &Level, flights: &Flights, sim: &Sim, launch: Launch) -> Range {
        let (bound, leeway) = (flights.bound_from(Rect::default(), launch), size(level, sim)[2]);
        let mut columns: u8 = 0;
        let range = |row: usize| {
            let y = (row as Fixed - HEADROOM as Fixed) * TILE + Flights::ledge_lift(sim);
            let gets_past = |columns: u8| {
                bound.may_reach(Spot { at: Point::new(Fixed::from(columns) * TILE, y), leeway })
            };
            while columns < DRY - 1 && gets_past(columns) {
                columns += 1;
            }
            (columns > 0).then_some(columns)
        };
        let by_row: Vec<_> = (0..WINDOW).map(range).collect();
        // The spare rows are for a late jump, and the spare columns for rounding.
        let plunge = bound.plunge().filter(|_| by_row[WINDOW - 1] < Some(DRY - 1)).map(|fall| Plunge {
            depth: (fall.depth / TILE) as usize + 3,
            slack: ((fall.drift + leeway) / TILE + 3).min(DRY.into()) as u8,
        });
        Range { by_row, plunge }
    }
}

impl Spill<'_> {
    /// A flight rises once and falls once, and again for each air jump.
    fn run(&mut self, origin: &Origin) {
        let (mut top, mut lowest_start) = (WINDOW, 0);
        for &cell in &origin.cells {
            let (column, row) = self.place(cell);
            self.wet(column, row, 0);
            (top, lowest_start) = (top.min(row), lowest_start.max(row));
        }
        let mut bottom = lowest_start;
        for _ in 0..=self.level.physics.air_jumps {
            let mut row = bottom;
            self.spread(row);
            while (self.pour(row, row.wrapping_sub(1), lowest_start) || row > top) && row > 0 {
                row -= 1;
                self.spread(row);
            }
            top = row;
            while (self.pour(row, row + 1, lowest_start) || row < bottom) && row + 1 < WINDOW {
                row += 1;
                self.spread(row);
            }
            bottom = row;
        }
    }

    fn place(&self, cell: usize) -> (usize, usize) {
        let columns = self.terrain.columns;
        ((cell % columns).wrapping_sub(self.corner[0]), (cell / columns).wrapping_sub(self.corner[1]))
    }

    /// The terrain's cell at a place, if it has one there.
    #[inline(always)]
    fn cell(&self, column: usize, row: usize) -> Option<usize> {
        let (column, row) = (column.wrapping_add(self.corner[0]), row.wrapping_add(self.corner[1]));
        (column < self.terrain.columns && row < self.terrain.rows)
            .then(|| row * self.terrain.columns + column)
    }

    #[inline(always)]
    fn label(&self, column: usize, row: usize) -> u8 {
        if column < WINDOW && row < WINDOW { self.labels[row * WINDOW + column] } else { DRY }
    }

    #[inline(always)]
    fn wet(&mut self, column: usize, row: usize, label: u8) {
        self.labels[row * WINDOW + column] = label;
        self.spans[row] = (self.spans[row].0.min(column), self.spans[row].1.max(column));
    }

    /// Brings a label to a cell, unless it has a better one, is out of range, or has one of the marks `barred`.
    #[inline(always)]
    fn enter(&mut self, column: usize, row: usize, label: u8, barred: Marks) -> bool {
        let range = self.range.get(row).unwrap_or(&self.range[if row == WINDOW { WINDOW - 1 } else { 0 }]);
        if label >= self.label(column, row) || Some(label.saturating_sub(self.run_up)) > *range {
            return false;
        }
        let Some(cell) = self.cell(column, row) else { return false };
        // Only who sets out crouched is still so in the air.
        let barred = barred | Marks::WALL | if label > 1 { Marks::LOW } else { Marks::empty() };
        let marks = self.marks.of(self.level, cell);
        if marks.intersects(barred) || marks.contains(Marks::GATED) && self.is_shut(cell) {
            return false;
        }
        let is_inside = column < WINDOW && row < WINDOW;
        self.overflows |= !is_inside;
        if is_inside {
            self.wet(column, row, label);
        }
        is_inside
    }

    /// Carries a row's labels up or down to the next. Returns whether any was better there.
    fn pour(&mut self, from: usize, to: usize, lowest_start: usize) -> bool {
        let (mut has_poured, is_down) = (false, to == from + 1);
        let plunge = self.plunge.filter(|plunge| is_down && from > lowest_start + plunge.depth);
        let least = plunge
            .zip(self.range[from])
            .map_or(0, |(plunge, range)| range.saturating_add(self.run_up).saturating_sub(plunge.slack));
        for column in self.spans[from].0..self.spans[from].1 + 1 {
            let label = self.label(column, from).max(least);
            // He can drop through what he starts on.
            let lands = is_down && !(from <= lowest_start && label == 0);
            has_poured |= self.enter(column, to, label, if lands { Marks::SHELF } else { Marks::empty() });
        }
        has_poured
    }

    fn spread(&mut self, row: usize) {
        let mut column = self.spans[row].0;
        while column <= self.spans[row].1 {
            self.enter(column + 1, row, self.label(column, row).saturating_add(1), Marks::empty());
            column += 1;
        }
        while column > self.spans[row].0 {
            column -= 1;
            self.enter(
                column.wrapping_sub(1),
                row,
                self.label(column, row).saturating_add(1),
                Marks::empty(),
            );
        }
    }

    /// Whether a shut gate fills a cell.
    #[inline(never)]
    fn is_shut(&mut self, cell: usize) -> bool {
        let rect = self.terrain.rect(cell);
        self.has_shut_gate(rect, |gate| gate.intersection(rect) == Some(rect))
    }

    /// Whether the top of a shut gate is a floor in a cell.
    fn is_on_gate(&mut self, cell: usize) -> bool {
        let rect = self.terrain.rect(cell);
        self.has_shut_gate(Rect { bottom: rect.bottom + 1, ..rect }, |gate| rect.top < gate.top)
    }

    /// Whether a gate in a box `counts` and is shut. It notes all that count.
    fn has_shut_gate(&mut self, rect: Rect, counts: impl Fn(Rect) -> bool) -> bool {
        let mut is_shut = false;
        self.level.each_blocker(rect, |_, thing| {
            if let Kind::Gate { gate } = thing.kind
                && counts(thing.rect)
            {
                let seen = (gate, self.sim.gate_is_open(gate));
                is_shut |= !seen.1;
                self.gates.extend((!self.gates.contains(&seen)).then_some(seen));
            }
        });
        is_shut
    }

    /// Lists what is in the wet cells or within his reach of them. His feet get no higher than `ceiling`.
    fn harvest(&mut self, ceiling: Fixed) -> Reach {
        let (level, terrain) = (self.level, self.terrain);
        let [width, height, aside] = size(level, self.sim);
        // How far to the side of a cell, and how far under it, his feet may be when he gets hold of it or onto it.
        let arms = Point::new(aside, height + CATCH_REACH);
        let toes = Point::new(width / 2, Flights::ledge_lift(self.sim));
        let (mut reach, mut hull, mut all) = (Reach::default(), None::<Rect>, Marks::empty());
        let holds = if self.sim.state.is_in_car() { Marks::empty() } else { Marks::HOLD };
        for row in 0..WINDOW {
            let (first, last) = self.spans[row];
            for column in first..last + 1 {
                let Some(cell) = self.cell(column, row).filter(|_| self.label(column, row) != DRY) else {
                    continue;
                };
                if column == first || column == last {
                    hull = Some(hull.map_or(terrain.rect(cell), |hull| hull.union(terrain.rect(cell))));
                }
                let mut offer = |cell: usize, allowance: Point| {
                    let at = terrain.rect(cell).feet() + Point::new(0, allowance.y);
                    let lead = (Target::Cell(cell as u32), Spot { at, leeway: TILE / 2 + allowance.x });
                    reach.targets.extend((ceiling <= at.y).then_some(lead));
                };
                let marks = self.marks.of(level, cell);
                all |= marks;
                if marks.intersects(holds) {
                    offer(cell, arms);
                } else if marks.contains(Marks::FLOOR)
                    || marks.contains(Marks::GATED) && self.is_on_gate(cell)
                {
                    offer(cell, toes);
                }
                // From the highest cells he also reaches what is over his head, or beside it.
                for above in (1..=(arms.y / TILE + 1) as usize).map(|up| row.wrapping_sub(up)) {
                    let dry = |spill: &Self, column| {
                        spill.cell(column, above).filter(|_| spill.label(column, above) == DRY)
                    };
                    if dry(self, column).is_none_or(|cell| self.marks.of(level, cell).contains(Marks::WALL)) {
                        break;
                    }
                    for cell in [column.wrapping_sub(1), column, column + 1]
                        .map(|it| dry(self, it))
                        .into_iter()
                        .flatten()
                    {
                        let marks = self.marks.of(level, cell);
                        all |= marks;
                        if marks.intersects(holds) {
                            offer(cell, arms);
                        }
                    }
                }
                if marks.intersects(Marks::BOUNCES | Marks::THROWS | Marks::CARRIES | Marks::CRAMPED) {
                    reach.helping.push(cell);
                }
            }
        }
        let hull = hull.unwrap_or_default();
        level.each_thing(hull.grown(width + ARM, height), |number, thing| {
            let arm = if thing.kind.about().usage.is_some() { ARM } else { 0 };
            let around = thing.reach().grown(width / 2 + arm, 0);
            let feet = Rect { top: around.top - 1, bottom: around.bottom + height, ..around };
            let is_wet = |cell| {
                let (column, row) = self.place(cell);
                self.label(column, row) != DRY
            };
            // He has to get out of the car to use anything.
            if is_target(thing)
                && (arm == 0 || !self.sim.state.is_in_car())
                && ceiling <= feet.bottom
                && terrain.cells_under(feet.intersection(hull).unwrap_or(feet)).any(is_wet)
            {
                reach.targets.push((Target::Thing(number), Spot::under(feet)));
            }
        });
        reach.targets.extend(all.contains(Marks::DEADLY).then_some((Target::Death, Spot::ANYWHERE)));
        reach.targets.extend(self.overflows.then_some((Target::Beyond, Spot::ANYWHERE)));
        Reach { gates: std::mem::take(&mut self.gates), ..reach }
    }
}

/// Whether getting to a thing is an end in itself.
fn is_target(thing: &Thing) -> bool {
    let about = thing.kind.about();
    about.usage.is_some()
        || matches!(thing.kind, Kind::Mover(_))
        || matches!(about.touch, Touch::Wins | Touch::Saves | Touch::Unlocks | Touch::Collected)
}
