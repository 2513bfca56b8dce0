//! A rough guess of the ticks from each cell to a goal. It only orders the search, so it may be wrong.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::key::gates_open;
use super::terrain::{Terrain, openers};
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::hero::air_reach;
use crate::level::{Level, Roles, Touch};
use crate::sim::Sim;
use crate::world::Switches;

/// Costs of entering a cell, in ticks at the default tuning.
const ACROSS: u32 = 5;
const DOWN: u32 = 4;
const UP: u32 = 10;
const GLIDE: u32 = 16;
const THROUGH_HAZARD: u32 = 30;
const FLY_UP: u32 = 300;
/// This is on top of what all the gates are worth, so that an opener in reach always comes first.
const THROUGH_GATE: u32 = 20_000;
/// What opening a gate is worth, so that a state with the key comes before all those without.
const GATE_OPENED: u32 = 1500;
pub(super) const FAR: u32 = 1 << 24;

/// A jump's reach is a budget, which these spend for each cell up and across.
const RISE_SPENDS: u8 = 10;
const DRIFT_SPENDS: u8 = 4;

/// The latest fields for other sets of open gates are kept, up to this many cells in all.
const MOST_CELLS: usize = 4 << 20;
/// No more are worked out after this many cells, or one field for each gate if that is more.
const MOST_CELLS_WORKED: usize = 2 << 20;

#[derive(Clone, Copy, Default)]
struct Cell {
    wall: bool,
    hazard: bool,
    /// What is left of a jump from the best footing nearby.
    budget: u8,
}

pub(super) struct Guide {
    terrain: Terrain,
    cells: Vec<Cell>,
    goals: Vec<Rect>,
    all_open: Vec<u32>,
    gates: u32,
    /// How many more fields may be worked out.
    fields_left: usize,
    by_gates: Vec<(Switches, Vec<u32>)>,
}

impl Guide {
    pub fn new(level: &Level, goals: Vec<Rect>) -> Guide {
        let terrain = Terrain::of(level);
        let gates = terrain.gates(level).count() as u32;
        let fields_left = (MOST_CELLS_WORKED / terrain.count()).max(gates as usize + 1);
        let cells = survey_cells(level, terrain);
        let mut guide =
            Guide { terrain, cells, goals, all_open: Vec::new(), gates, fields_left, by_gates: Vec::new() };
        guide.all_open = guide.field(guide.goal_cells(level).collect(), &[], 0);
        guide
    }

    /// The cells that the feet can be in while the body touches a box.
    fn feet_cells(&self, level: &Level, rect: Rect) -> impl Iterator<Item = usize> {
        let below = (level.physics.height - 1) / TILE * TILE;
        let open = |&cell: &usize| !self.cells[cell].wall;
        self.terrain.cells_under(Rect { bottom: rect.bottom + below, ..rect }).filter(open)
    }

    fn goal_cells(&self, level: &Level) -> impl Iterator<Item = (u32, usize)> {
        self.goals.iter().flat_map(|&goal| self.feet_cells(level, goal)).map(|cell| (0, cell))
    }

    /// The guess for a state.
    #[inline]
    pub fn ticks_left(&mut self, sim: &Sim, level: &Level) -> u32 {
        self.ticks_from(sim.feet, sim, level)
    }

    #[inline]
    fn ticks_from(&mut self, feet: Point, sim: &Sim, level: &Level) -> u32 {
        let cell = self.terrain.cell_of_feet(feet);
        if self.gates == 0 {
            return self.all_open[cell];
        }
        if let Some((_, field)) = self.by_gates.iter().rfind(|(gates, _)| *gates == sim.changes.open_gates) {
            return field[cell];
        }
        if self.fields_left == 0 {
            return self.all_open[cell] + GATE_OPENED * self.gates.saturating_sub(gates_open(sim));
        }
        self.fields_left -= 1;
        if self.by_gates.len() >= (MOST_CELLS / self.cells.len()).clamp(2, 64) {
            self.by_gates.remove(0);
        }
        let field = self.field_with(level, sim.changes.open_gates);
        self.by_gates.push((sim.changes.open_gates, field));
        self.ticks_from(feet, sim, level)
    }

    /// -1 if the cell to the left is nearer to a goal and the one to the right is not, and 1 if the reverse.
    pub fn heading(&mut self, sim: &Sim, level: &Level) -> Option<i8> {
        let mut at = |dx| self.ticks_from(sim.feet + Point::new(dx, 0), sim, level);
        let (left, here, right) = (at(-TILE), at(0), at(TILE));
        (left.min(right) < here && left != right).then_some(if left < right { -1 } else { 1 })
    }

    /// The field that leads to a goal if one is open, and else to a key or a lever.
    fn field_with(&self, level: &Level, open_gates: Switches) -> Vec<u32> {
        let mut gated = vec![false; self.cells.len()];
        let mut shut = 0;
        for (_, cells) in self.terrain.gates(level).filter(|&(gate, _)| !open_gates.has(gate)) {
            shut += 1;
            cells.for_each(|cell| gated[cell] = true);
        }
        let wanted = openers(level).filter(|&(gate, _)| !open_gates.has(gate));
        let via_openers = wanted.flat_map(|(_, opener)| self.feet_cells(level, opener));
        let via_openers = via_openers.map(|cell| (self.all_open[cell] + GATE_OPENED * shut, cell));
        self.field(
            self.goal_cells(level).chain(via_openers).collect(),
            &gated,
            THROUGH_GATE + GATE_OPENED * shut,
        )
    }

    /// Dijkstra's algorithm, backwards from the sources.
    fn field(&self, sources: Vec<(u32, usize)>, gated: &[bool], gate_toll: u32) -> Vec<u32> {
        let mut field = vec![FAR; self.cells.len()];
        let mut queue = BinaryHeap::new();
        let offer = |field: &mut [u32], queue: &mut BinaryHeap<_>, ticks: u32, cell: usize| {
            if ticks < field[cell] {
                field[cell] = ticks;
                queue.push(Reverse(u64::from(ticks) << 32 | cell as u64));
            }
        };
        sources.into_iter().for_each(|(ticks, cell)| offer(&mut field, &mut queue, ticks, cell));
        while let Some(Reverse(entry)) = queue.pop() {
            let (ticks, cell) = ((entry >> 32) as u32, entry as u32 as usize);
            if ticks > field[cell] {
                continue;
            }
            let toll = u32::from(self.cells[cell].hazard) * THROUGH_HAZARD
                + u32::from(gated.get(cell) == Some(&true)) * gate_toll;
            for (side, from) in self.terrain.neighbours(cell).into_iter().enumerate() {
                let Some(from) = from.filter(|&from| !self.cells[from].wall) else { continue };
                let budget = self.cells[from].budget;
                let cost = match side {
                    0 | 1 if budget > 0 => ACROSS,
                    0 | 1 => GLIDE,
                    2 => DOWN,
                    _ if budget > RISE_SPENDS => UP,
                    _ => FLY_UP,
                };
                offer(&mut field, &mut queue, ticks + cost + toll, from);
            }
        }
        field
    }
}

/// Marks walls and hazards, and spreads a jump's budget up and out from everything that can be stood on.
fn survey_cells(level: &Level, terrain: Terrain) -> Vec<Cell> {
    let budget_from =
        |touch| (air_reach(&level.physics, touch) * Fixed::from(RISE_SPENDS) / TILE + 5).clamp(5, 255) as u8;
    let jump = budget_from(Touch::Blocks);
    let mut cells: Vec<Cell> =
        terrain.walls(level).into_iter().map(|wall| Cell { wall, ..Cell::default() }).collect();
    for (cell, roles) in (terrain.columns..).zip(level.grid.all_roles()) {
        cells[cell].hazard = roles.contains(Roles::HAZARD);
        if roles.intersects(Roles::FLOORS) && !cells[cell].hazard {
            cells[cell - terrain.columns].budget = jump;
        }
        let is_wall = |side: &Option<usize>| side.is_some_and(|side| cells[side].wall);
        let can_kick = level.physics.wall_jump && terrain.neighbours(cell)[..2].iter().any(is_wall);
        if (roles.intersects(Roles::SOLID | Roles::LADDER | Roles::WATER) || can_kick) && !cells[cell].wall {
            cells[cell].budget = jump;
        }
        // A block that crumbles is a way through only from above, and after a wait.
        cells[cell].hazard |= roles.contains(Roles::SOLID | Roles::CRUMBLES);
    }
    for thing in level.things() {
        let touch = thing.kind.about().touch;
        if touch != Touch::Throws && thing.path().is_none() && !thing.is_socket() {
            continue;
        }
        let budget = budget_from(touch);
        let reach = if thing.is_socket() { level.stepladders.reach(thing) } else { thing.reach() };
        let above = reach.moved(Point::new(0, -1));
        terrain.cells_under(above).for_each(|cell| cells[cell].budget = cells[cell].budget.max(budget));
    }
    for row in (0..terrain.rows).rev() {
        let line = row * terrain.columns..(row + 1) * terrain.columns;
        for cell in line.clone() {
            let below = cells.get(cell + terrain.columns).map_or(0, |below| below.budget);
            cells[cell].budget = cells[cell].budget.max(below.saturating_sub(RISE_SPENDS));
        }
        let mut carried = 0_u8;
        let mut spread = |cell: usize| {
            carried = if cells[cell].wall {
                0
            } else {
                cells[cell].budget.max(carried.saturating_sub(DRIFT_SPENDS))
            };
            cells[cell].budget = carried;
        };
        line.clone().chain(line.rev()).for_each(&mut spread);
    }
    cells
}
