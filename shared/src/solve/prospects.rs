//! What a flight from a footing could possibly come to. Steering in the air and the finer grains are most of a
//! search's work, and they are spent only where one of these things has not been reached yet.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::flight::{Flights, Range};
use super::key::mix;
use super::terrain::Terrain;
use crate::Sim;
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::hero::ARM;
use crate::level::{Kind, Level, Roles, Thing, Touch};
use crate::world::CATCH_REACH;

/// A flood stays in a square of this many cells a side, and one that would leave it may come to anything.
const WINDOW: usize = 128;
/// How many footings in a line may share a flood.
const SHARED: usize = 4;
const MOST_STEPS: usize = 24_000;
/// The lists are forgotten when they hold this many leads.
const MOST_LEADS: usize = 1 << 19;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Target {
    /// A cell to stand, climb or swim in.
    Cell(u32),
    Thing(u32),
    Death,
}

#[derive(Clone, Copy)]
struct Lead {
    target: Target,
    /// His feet must get this high, within `leeway` of it sideways.
    at: Point,
    leeway: Fixed,
}

#[derive(Default)]
struct Outlook {
    leads: Vec<Lead>,
    /// Whether something on the way can send him farther.
    is_helped: bool,
    /// Whether the footing itself can.
    is_carried: bool,
    is_boundless: bool,
    /// Those that the flood met, open or shut.
    gates: Vec<u8>,
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    struct Marks: u16 {
        const KNOWN = 1;
        const WALL = 1 << 1;
        const FLOOR = 1 << 2;
        /// A ladder or water.
        const HOLD = 1 << 3;
        const DEADLY = 1 << 4;
        /// A footing on which it matters how or when he came, or that lends him speed.
        const CARRIES = 1 << 5;
        /// A flight can go on from it with no footing: a spider, or a wall to kick.
        const BOUNCES = 1 << 6;
        const THROWS = 1 << 7;
        const GATED = 1 << 8;
        /// A floor on which it matters how he landed.
        const CRAMPED = 1 << 9;
    }
}

/// The best that a flood has brought to a cell. Less is better in both.
#[derive(Clone, Copy, Default)]
struct Label {
    flood: u32,
    /// The highest that the feet can still get.
    ceiling: Fixed,
    /// The way gone sideways, counted so that a cell is in range if this is at most the glide to its depth.
    spent: Fixed,
}

pub(super) struct Prospects {
    terrain: Terrain,
    flights: Flights,
    has_car: bool,
    /// Whether it looks on past the footings on which time matters.
    pub is_timed: bool,
    /// Each is worked out when it is first needed.
    marks: Vec<Marks>,
    labels: Vec<Label>,
    floods: u32,
    outlooks: FxHashMap<u64, Outlook>,
    leads: usize,
    /// The key of the last outlook that was asked for.
    latest: u64,
}

/// A number for the footing that `sim` is on: its cell, and whether he is above the cell's bottom.
pub(super) fn source_of(terrain: Terrain, sim: &Sim) -> u32 {
    (terrain.cell_of_feet(sim.feet) as u32) << 1 | u32::from(sim.feet.y % TILE != 0)
}

/// The cells that count as reached by someone on a footing.
pub(super) fn cells_held(terrain: Terrain, level: &Level, sim: &Sim) -> impl Iterator<Item = u32> + use<> {
    let feet = Rect::new(sim.feet.x, sim.feet.y - 1, sim.feet.x + 1, sim.feet.y);
    let body = if sim.state.has_gravity() { feet } else { sim.rect(level) };
    terrain.cells_under(body).map(|cell| cell as u32)
}

impl Prospects {
    pub fn new(level: &Level) -> Prospects {
        let terrain = Terrain::of(level);
        Prospects {
            terrain,
            flights: Flights::of(level),
            has_car: level.boxes_of(Kind::Car).next().is_some(),
            is_timed: true,
            marks: vec![Marks::empty(); terrain.count()],
            labels: vec![Label::default(); WINDOW * WINDOW.min(terrain.rows)],
            floods: 0,
            outlooks: FxHashMap::default(),
            leads: 0,
            latest: 0,
        }
    }

    /// Whether `sim`, who is on the footing `source` or has flown from it, may come to a target that `is_new`.
    /// For one `context` the gates must be the same, and what has once not been new must never be so again.
    pub fn has_any(
        &mut self,
        level: &Level,
        sim: &Sim,
        source: u32,
        context: u64,
        mut is_new: impl FnMut(Target) -> bool,
    ) -> bool {
        if self.leads + self.outlooks.len() > MOST_LEADS {
            (self.outlooks, self.leads) = Default::default();
        }
        let source = self.shared_source(level, source);
        let key = mix(context, i64::from(source) << 1 | i64::from(self.is_timed));
        self.latest = key;
        if !self.outlooks.contains_key(&key) {
            let outlook = self.flood(level, sim, source, &mut is_new);
            self.leads += outlook.leads.len();
            self.outlooks.insert(key, outlook);
        }
        let Some(Outlook { leads, is_helped, is_carried, is_boundless, .. }) = self.outlooks.get_mut(&key)
        else {
            return true;
        };
        let is_on_his_own = !*is_helped && !(*is_carried && (sim.is_footed() || sim.grace.coyote > 0));
        let bound = self.flights.bound(&level.physics, sim).filter(|_| is_on_his_own);
        for number in (0..leads.len()).rev() {
            let Lead { target, at, leeway } = leads[number];
            if bound.as_ref().is_some_and(|bound| !bound.may_reach(at, leeway)) {
                continue;
            } else if is_new(target) {
                return true;
            }
            leads.swap_remove(number);
        }
        *is_boundless
    }

    /// The gates that the last answer depended on.
    pub fn gates_met(&self) -> &[u8] {
        self.outlooks.get(&self.latest).map_or(&[], |outlook| &outlook.gates)
    }

    /// Footings that are a few cells apart along a floor or a ladder share one flood, from the left or the top.
    fn shared_source(&mut self, level: &Level, source: u32) -> u32 {
        let (mut cell, columns) = ((source >> 1) as usize, self.terrain.columns);
        let is_hold = self.marks(level, cell).contains(Marks::HOLD);
        let (stride, most, like) = match is_hold {
            true => (columns, cell / columns % SHARED, Marks::HOLD),
            false => (1, cell % columns % SHARED, Marks::KNOWN),
        };
        for _ in 0..most {
            let mut is_open = |cell| self.marks(level, cell) & (like | Marks::WALL | Marks::GATED) == like;
            if is_open(cell) && is_open(cell - stride) {
                cell -= stride;
            }
        }
        (cell as u32) << 1 | source & 1 | u32::from(is_hold)
    }

    /// Spreads a flight's range through open cells from a footing, and lists the new targets that it covers.
    fn flood(
        &mut self,
        level: &Level,
        sim: &Sim,
        source: u32,
        is_new: &mut impl FnMut(Target) -> bool,
    ) -> Outlook {
        let (terrain, start) = (self.terrain, (source >> 1) as usize);
        let (column, row) = (start % terrain.columns, start / terrain.columns);
        let (start_column, start_row) = (column, row);
        let (left, top) = (column.saturating_sub(WINDOW / 2), row.saturating_sub(WINDOW / 4));
        let slot = |column: usize, row: usize| {
            let (across, down) = (column.wrapping_sub(left), row.wrapping_sub(top));
            (across < WINDOW && down < WINDOW).then(|| down * WINDOW + across)
        };
        self.floods += 1;
        let (flood, glide, run_up) = (self.floods, self.flights.glide, self.flights.run_up);
        let origin = terrain.rect(0);
        let bottom = |row: usize| origin.bottom + row as Fixed * TILE;
        let launched = |range: Range, row: usize, raised: Fixed| Label {
            flood,
            ceiling: bottom(row) - raised - range.rise,
            spent: row as Fixed * glide - range.across - run_up - (SHARED as Fixed + 1) * TILE,
        };
        let first = launched(self.flights.jump, row, Fixed::from(source & 1) * TILE);
        let (mut outlook, mut covered) = (Outlook::default(), Vec::new());
        let mut waiting = VecDeque::from([(column, row, first)]);
        let mut steps = 0;
        while let Some((column, row, mut label)) = waiting.pop_front() {
            let cell = row * terrain.columns + column;
            let marks = self.marks(level, cell);
            if cell != start
                && (marks.contains(Marks::WALL)
                    || marks.contains(Marks::GATED) && self.is_shut(level, sim, cell, &mut outlook.gates))
            {
                continue;
            }
            steps += 1;
            let Some(slot) = slot(column, row).filter(|_| steps < MOST_STEPS) else {
                return Outlook { is_boundless: true, ..outlook };
            };
            let merge = |a: Label, b: Label| Label {
                flood,
                ceiling: a.ceiling.min(b.ceiling),
                spent: a.spent.min(b.spent),
            };
            let is_at_start = column.abs_diff(start_column).max(row.abs_diff(start_row)) <= SHARED;
            if marks.intersects(Marks::BOUNCES | Marks::THROWS)
                || marks.contains(Marks::CARRIES) && (self.is_timed || is_at_start)
            {
                let range =
                    if marks.contains(Marks::THROWS) { self.flights.thrown } else { self.flights.helped };
                label = merge(label, launched(range, row, Fixed::from(!marks.contains(Marks::FLOOR)) * TILE));
                outlook.is_carried = true;
                outlook.is_helped |= self.is_timed || marks.intersects(Marks::BOUNCES | Marks::THROWS);
            }
            if marks.contains(Marks::CRAMPED) && self.is_timed {
                label = merge(label, launched(self.flights.jump, row, 0));
                (outlook.is_carried, outlook.is_helped) = (true, true);
            }
            let old = self.labels[slot];
            if old.flood != flood {
                covered.push((column, row, slot));
            } else if old.ceiling <= label.ceiling && old.spent <= label.spent {
                continue;
            } else {
                label = merge(label, old);
            }
            self.labels[slot] = label;
            let is_better = |slot: usize, spent: Fixed| {
                self.labels
                    .get(slot)
                    .is_none_or(|old| old.flood != flood || old.ceiling > label.ceiling || old.spent > spent)
            };
            if row > 0
                && bottom(row - 1) >= label.ceiling
                && is_better(slot.wrapping_sub(WINDOW), label.spent)
            {
                waiting.push_front((column, row - 1, label));
            }
            if row + 1 < terrain.rows && is_better(slot + WINDOW, label.spent) {
                waiting.push_front((column, row + 1, label));
            }
            let aside = Label { spent: label.spent + TILE, ..label };
            for way in [-1, 1].into_iter().filter(|_| aside.spent <= row as Fixed * glide) {
                let next = column.wrapping_add_signed(way);
                if next < terrain.columns && is_better(slot.wrapping_add_signed(way), aside.spent) {
                    waiting.push_back((next, row, aside));
                }
            }
        }

        let (width, height) = if self.has_car {
            (3 * TILE, level.physics.height.max(3 * TILE))
        } else {
            (level.physics.width, level.physics.height)
        };
        let (leeway, arms) = ((TILE + width) / 2 + CATCH_REACH, height + CATCH_REACH);
        let (mut hull, mut may_die) = (terrain.rect(start), false);
        for &(column, row, slot) in &covered {
            let (cell, ceiling) = (row * terrain.columns + column, self.labels[slot].ceiling);
            let rect = origin.moved(Point::new(column as Fixed * TILE, row as Fixed * TILE));
            hull = hull.union(rect);
            let mut offer = |cell: usize, y: Fixed| {
                if ceiling <= y && is_new(Target::Cell(cell as u32)) {
                    outlook.leads.push(Lead {
                        target: Target::Cell(cell as u32),
                        at: Point::new(rect.feet().x, y),
                        leeway,
                    });
                }
            };
            let marks = self.marks[cell];
            may_die |= marks.contains(Marks::DEADLY);
            if marks.contains(Marks::FLOOR) {
                offer(cell, rect.bottom);
            }
            // From the highest cells he also reaches what is over his head.
            let is_highest = rect.top < ceiling;
            for up in
                (0..=if is_highest { (arms / TILE + 1) as usize } else { 0 }).take_while(|&up| up <= row)
            {
                let above = cell - up * terrain.columns;
                let marks = self.marks(level, above);
                may_die |= marks.contains(Marks::DEADLY);
                if marks.contains(Marks::WALL) {
                    break;
                } else if marks.contains(Marks::HOLD) && !sim.state.is_in_car() {
                    offer(above, rect.bottom - up as Fixed * TILE + arms);
                }
            }
        }
        level.each_thing(hull.grown(width, height), |number, thing| {
            if !is_target(thing) || !is_new(Target::Thing(number)) {
                return;
            }
            let reach = thing.reach().grown(width / 2 + ARM, 0);
            let feet = Rect { top: reach.top - 1, bottom: reach.bottom + height, ..reach };
            let is_covered = |cell: usize| {
                let label =
                    slot(cell % terrain.columns, cell / terrain.columns).map(|slot| self.labels[slot]);
                label.is_some_and(|label| label.flood == flood && label.ceiling <= feet.bottom)
            };
            if terrain.cells_under(feet.intersection(hull).unwrap_or(feet)).any(is_covered) {
                outlook.leads.push(Lead {
                    target: Target::Thing(number),
                    at: feet.feet(),
                    leeway: feet.width() / 2,
                });
            }
        });
        if may_die && is_new(Target::Death) {
            outlook.leads.push(Lead {
                target: Target::Death,
                at: Point::new(0, Fixed::MAX / 2),
                leeway: Fixed::MAX / 2,
            });
        }
        outlook
    }

    /// Whether a shut gate fills a cell. It notes the gates there.
    fn is_shut(&self, level: &Level, sim: &Sim, cell: usize, met: &mut Vec<u8>) -> bool {
        let (rect, mut is_shut) = (self.terrain.rect(cell), false);
        level.each_blocker(rect, |_, thing| {
            if let Kind::Gate { gate } = thing.kind
                && thing.rect.intersection(rect) == Some(rect)
            {
                is_shut |= !sim.gate_is_open(gate);
                met.extend((!met.contains(&gate)).then_some(gate));
            }
        });
        is_shut
    }

    #[inline(always)]
    fn marks(&mut self, level: &Level, cell: usize) -> Marks {
        if self.marks[cell].is_empty() {
            self.marks[cell] = self.work_out_marks(level, cell);
        }
        self.marks[cell]
    }

    #[inline(never)]
    fn work_out_marks(&self, level: &Level, cell: usize) -> Marks {
        let (grid, rect, (column, row)) = (&level.grid, self.terrain.rect(cell), self.terrain.place(cell));
        let (roles, below) = (grid.roles(column, row), grid.roles(column, row + 1));
        if grid.filling(column, row).contains(Roles::SOLID) && !roles.contains(Roles::CRUMBLES) {
            return Marks::KNOWN | Marks::WALL;
        }
        let mut marks = Marks::KNOWN;
        let underfoot = Rect { bottom: rect.bottom + 1, ..rect };
        let is_top = |y: Fixed| rect.top < y && y <= rect.bottom;
        let is_deadly = (roles | below).contains(Roles::HAZARD);
        // Where the middle of a floor cannot be stood on, its very edge may be, with the feet in the next cell.
        let sides = [-TILE, TILE].map(|way| standing_room(level, rect.moved(Point::new(way, 0))));
        let is_by_danger = sides.contains(&Some(false));
        let is_floor = standing_room(level, rect).unwrap_or(is_by_danger);
        marks.set(Marks::FLOOR, is_floor);
        // With no room to stop and set off again, having been there does not mean that he can go on from there.
        let is_walled = [-1, 1].into_iter().any(|way| grid.filling(column + way, row).contains(Roles::SOLID));
        let is_cramped = !sides.contains(&Some(true))
            && (is_by_danger || !is_walled && !below.contains(Roles::LADDER))
            || level.physics.ground_grip < TILE;
        marks.set(Marks::HOLD, roles.intersects(Roles::LADDER | Roles::WATER));
        let beside = grid.roles(column - 1, row) | grid.roles(column + 1, row) | roles;
        marks.set(
            Marks::DEADLY,
            is_deadly
                || beside.contains(Roles::HAZARD)
                || cell + self.terrain.columns >= self.terrain.count(),
        );
        let carries = (roles | below).intersects(Roles::SURFACES - Roles::BELLS - Roles::WATER)
            || roles.contains(Roles::WATER) && !grid.roles(column, row - 1).contains(Roles::WATER)
            || self.has_car && is_deadly;
        marks.set(Marks::CARRIES, carries);
        marks.set(Marks::CRAMPED, is_floor && is_cramped);
        marks.set(Marks::BOUNCES, level.physics.wall_jump && beside.contains(Roles::SOLID));
        let body =
            Rect { top: rect.top - level.physics.height, ..underfoot }.grown(level.physics.width / 2, 0);
        level.each_thing(body, |_, thing| match thing.kind.about().touch {
            Touch::Throws => marks |= Marks::THROWS,
            Touch::Floods => marks |= Marks::DEADLY,
            Touch::Bites => marks |= Marks::BOUNCES | Marks::DEADLY,
            Touch::Blocks if thing.path().is_some() => marks |= Marks::CARRIES | Marks::DEADLY,
            Touch::Blocks if !thing.is_socket() => {
                marks |= Marks::GATED;
                if is_top(thing.rect.top) && thing.rect.overlaps(underfoot) {
                    marks |= Marks::FLOOR;
                }
                if level.physics.wall_jump {
                    marks |= Marks::BOUNCES;
                }
            }
            _ => {}
        });
        marks
    }
}

/// Whether he can stand in the middle of a cell without dying, winning or being thrown. `None` if it has no floor.
fn standing_room(level: &Level, cell: Rect) -> Option<bool> {
    let (middle, mut top) = (cell.feet().x, None);
    let is_ladder = level.grid.material_in(cell, Roles::LADDER).is_some();
    level.grid.each_piece(
        cell.grown(0, 1),
        if is_ladder { Roles::FLOORS - Roles::LADDER } else { Roles::FLOORS },
        |piece| {
            top =
                top.or(Some(piece.top_between(middle, middle)).filter(|&y| cell.top < y && y <= cell.bottom));
        },
    );
    let feet = Rect::standing(
        Point::new(middle, top? + 1),
        level.physics.width / 2,
        level.physics.crouch_height / 2,
    );
    let mut is_safe = true;
    level.grid.each_piece(feet, Roles::HAZARD, |piece| is_safe &= !piece.overlaps(feet));
    level.each_touchable(feet.moved(Point::new(0, -1)), |_, thing| {
        is_safe &= !matches!(thing.kind.about().touch, Touch::Wins | Touch::Throws)
    });
    Some(is_safe)
}

/// Whether getting to a thing is an end in itself.
fn is_target(thing: &Thing) -> bool {
    let about = thing.kind.about();
    about.usage.is_some()
        || matches!(thing.kind, Kind::Mover(_))
        || matches!(about.touch, Touch::Wins | Touch::Saves | Touch::Unlocks | Touch::Collected)
}
