//! The cheapest way over a chart, for a hero who may pay for ledges, rungs and digging.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::chart::{Chart, Marks, cells_under};
use super::flight::{Flight, Visit};
use super::leap::Leap;
use super::prices::Prices;
use crate::geometry::{Fixed, Rect};
use crate::solve::footholds::{Cell, cell_of_feet};
use crate::solve::task::{Meter, STINT};
use crate::{Level, Sim};

/// One place with its flights takes about as long as this many ticks.
const TICKS_A_PLACE: u32 = 40;
/// These bound the time of a plan, and its memory to about 40 MB.
const MOST_PLACES: usize = 300_000;
const MOST_OPEN: usize = 1_000_000;
const GATE_TOLL: u32 = 100;
/// Nothing is built more than this many rows below a take-off.
const LOWEST_BUILT: i32 = 2;

/// How the hero is in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::solve) enum Stance {
    /// On something that the level has.
    Footed,
    Falling,
    InGate,
    /// On a new ledge, in the cell below.
    OnLedge,
    /// On a new rung, in this cell.
    OnRung,
    /// On top of a new rung.
    OnTop,
    AtGoal,
}

/// One place on a way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::solve) struct Place {
    cost: u32,
    pub cell: Cell,
    pub stance: Stance,
    /// The rows that are dug out, from this cell up.
    pub dug: u8,
    /// Whether the way here has no change and no shut gate. The real search has then tried all that follows.
    pub(super) is_tried: bool,
    /// The number of the start that the way is from.
    pub start: u32,
    before: u32,
}

impl Place {
    pub fn changes_anything(&self) -> bool {
        self.dug > 0 || matches!(self.stance, Stance::OnLedge | Stance::OnRung)
    }
}

/// What stays the same from one plan to the next.
pub(in crate::solve) struct Rules {
    pub chart: Chart,
    pub jump: Leap,
    pub throw: Option<Leap>,
    pub prices: &'static Prices,
    /// The share of a jump's length that is counted on, in hundredths.
    pub effort: Fixed,
    pub former_way: Arc<FxHashSet<Cell>>,
    /// Places that looked good on the chart, and failed in play.
    pub banned: FxHashSet<(Cell, u8)>,
}

pub(super) struct Planner<'a> {
    rules: &'a Rules,
    starts: &'a [Sim],
    /// Gates that count as walls.
    barred: &'a [u8],
    is_goal: Vec<bool>,
    /// For each cell and stance, the complement of the least cost so far, so that untouched memory means none.
    least: Vec<[u32; 4]>,
    open: BinaryHeap<Reverse<Place>>,
    settled: Vec<Place>,
    /// The place that is being left.
    here: Place,
}

impl Stance {
    /// Stances that cannot be in the same cell share a number.
    pub fn number(self) -> u8 {
        match self {
            Stance::Footed | Stance::Falling | Stance::InGate | Stance::AtGoal => 0,
            Stance::OnLedge => 1,
            Stance::OnRung => 2,
            Stance::OnTop => 3,
        }
    }
}

impl<'a> Planner<'a> {
    pub fn new(
        level: &Level,
        rules: &'a Rules,
        starts: &'a [Sim],
        goals: &[Rect],
        barred: &'a [u8],
    ) -> Planner<'a> {
        let (chart, count) = (&rules.chart, rules.chart.area.count() as usize);
        let mut is_goal = vec![false; count];
        for (x, y) in goals.iter().flat_map(|&goal| cells_under(goal, chart.area)) {
            let rows = if chart.has((x, y), Marks::WALL) { 1 } else { chart.stand_rows };
            (0..rows)
                .filter_map(|down| chart.area.index(x, y + down))
                .for_each(|index| is_goal[index] = true);
        }
        let cell = cell_of_feet(level.spawn);
        let here = Place {
            cost: 0,
            cell,
            stance: Stance::Footed,
            dug: 0,
            is_tried: true,
            start: 0,
            before: u32::MAX,
        };
        let (least, open) = (vec![[0; 4]; count], BinaryHeap::new());
        let mut planner = Planner { rules, starts, barred, is_goal, least, open, settled: Vec::new(), here };
        for (start, sim) in (0..).zip(starts) {
            let cell = cell_of_feet(sim.feet);
            // One who overhangs an edge is left to his neighbour on it.
            if start == 0 || chart.has(cell, Marks::FOOTING) || !sim.grounded() {
                planner.keep(Place { cell, start, ..here });
            }
        }
        planner
    }

    /// The places from a start to a goal.
    pub async fn plan(mut self, meter: &Meter) -> Option<Vec<Place>> {
        while let Some(Reverse(place)) = self.open.pop() {
            if place.stance == Stance::AtGoal {
                let back =
                    std::iter::successors(Some(place), |it| self.settled.get(it.before as usize).copied());
                return Some(back.collect::<Vec<_>>().into_iter().rev().collect());
            }
            if self.least(&place).is_some_and(|least| !*least < place.cost) {
                continue;
            }
            self.here = Place { before: self.settled.len() as u32, ..place };
            self.settled.push(place);
            self.leave();
            if self.settled.len() > MOST_PLACES || self.open.len() > MOST_OPEN {
                break;
            } else if self.settled.len().is_multiple_of((STINT / TICKS_A_PLACE) as usize) {
                meter.spend(STINT.into()).await;
            }
        }
        None
    }

    #[inline]
    fn least(&mut self, place: &Place) -> Option<&mut u32> {
        let index = self.rules.chart.area.index(place.cell.0, place.cell.1)?;
        Some(&mut self.least[index][usize::from(place.stance.number())])
    }

    #[inline]
    fn keep(&mut self, mut place: Place) {
        let rules = self.rules;
        if !rules.former_way.is_empty() && place.changes_anything() && !rules.former_way.contains(&place.cell)
        {
            place.cost += rules.prices.astray;
        }
        if let Some(least) = self.least(&place).filter(|least| place.cost < !**least)
            && !rules.banned.contains(&(place.cell, place.stance.number()))
        {
            *least = !place.cost;
            self.open.push(Reverse(place));
        }
    }

    /// A place that is reached from here. Long jumps cost more than short ones, so a ledge goes midway.
    #[inline]
    fn next(&self, cell: Cell, stance: Stance, price: u32) -> Place {
        let (across, along) = (cell.0.abs_diff(self.here.cell.0), cell.1.abs_diff(self.here.cell.1));
        let cost = self.here.cost + price + across * (across + 2) + along * 3;
        Place { cost, cell, stance, dug: 0, is_tried: false, ..self.here }
    }

    fn touch_goal(&mut self, (x, y): Cell, price: u32) {
        if !self.here.is_tried && self.rules.chart.area.index(x, y).is_some_and(|index| self.is_goal[index]) {
            self.open.push(Reverse(self.next((x, y), Stance::AtGoal, price)));
        }
    }

    /// Goes into a cell as it is.
    #[inline]
    fn enter(&mut self, cell: Cell, marks: Marks, price: u32) {
        let is_tried = self.here.is_tried;
        if marks.contains(Marks::GATE) {
            let Some(gate) = self.rules.chart.gate_at(cell).filter(|gate| !self.barred.contains(gate)) else {
                return;
            };
            let is_open = self.starts[self.here.start as usize].gate_is_open(gate);
            let place = self.next(cell, Stance::InGate, price + if is_open { 0 } else { GATE_TOLL });
            self.keep(Place { is_tried: is_tried && is_open, ..place });
        } else if !marks.contains(Marks::FOOTING) {
            self.keep(Place { is_tried, ..self.next(cell, Stance::Falling, price) });
        } else if !is_tried {
            self.keep(self.next(cell, Stance::Footed, price));
        }
    }

    fn leave(&mut self) {
        let (chart, Place { cell: (x, y), stance, dug, .. }) = (&self.rules.chart, self.here);
        self.touch_goal((x, y), 0);
        self.step((x, y + 1), 1);
        // A gate is a way through, and nothing to climb or to jump from.
        let is_gate = |y| chart.has((x, y), Marks::GATE);
        let is_up_in_gate = is_gate(y) && (is_gate(y + 1) || !chart.is_floor((x, y + 1)));
        let is_climbing = stance == Stance::OnRung
            || chart.has((x, y), Marks::LADDER | Marks::HELD)
            || is_gate(y) && !is_gate(y - 1);
        if stance != Stance::Falling {
            // He cannot crouch on a ladder.
            let rows =
                if is_climbing && !chart.is_floor((x, y + 1)) { chart.stand_rows } else { chart.crawl_rows };
            [x - 1, x + 1].into_iter().for_each(|x| self.step((x, y), rows));
        }
        if is_climbing {
            self.climb();
        }
        let is_under_way = stance == Stance::OnRung && chart.has((x, y - 1), Marks::ROOMY);
        if dug == 0 && !is_under_way && !is_up_in_gate && chart.has((x, y), Marks::ROOMY | Marks::HAZARD) {
            self.fly();
        }
    }

    /// Goes to a neighbouring cell, and digs out so many rows of it if it is shut.
    fn step(&mut self, (x, y): Cell, rows: i32) {
        let Rules { chart, prices, .. } = self.rules;
        if chart.has((x, y), Marks::CRAWLABLE) {
            return self.enter((x, y), chart.at((x, y)), 0);
        }
        let shut =
            || (0..rows).map(|up| (x, y - up)).filter(|&cell| chart.has(cell, Marks::WALL | Marks::HAZARD));
        if chart.contains((x, y)) && shut().all(|cell| chart.can_dig(cell) && !chart.has(cell, Marks::GATE)) {
            let (from, beyond) = (self.here.cell.0, 2 * x - self.here.cell.0);
            let is_tunnel = |x| chart.has((x, y), Marks::FOOTING) && !chart.has((x, y - 1), Marks::ROOMY);
            let price = if is_tunnel(from) && is_tunnel(beyond) { prices.unplug } else { prices.dig };
            let stance = if chart.is_floor((x, y + 1)) { Stance::Footed } else { Stance::Falling };
            self.keep(Place { dug: rows as u8, ..self.next((x, y), stance, price * shut().count() as u32) });
        }
    }

    fn climb(&mut self) {
        let (Rules { chart, prices, .. }, (x, y)) = (self.rules, self.here.cell);
        let (above, marks) = ((x, y - 1), chart.at((x, y - 1)));
        if marks.contains(Marks::LADDER | Marks::CRAWLABLE) && !marks.intersects(Marks::ROOMY | Marks::GATE) {
            // His head stops him here, so no real search has had this cell.
            self.keep(Place { is_tried: self.here.is_tried, ..self.next(above, Stance::Footed, 0) });
        } else if marks.contains(Marks::CRAWLABLE) && marks.intersects(Marks::FOOTING | Marks::GATE) {
            self.enter(above, marks, 0);
        } else if marks.contains(Marks::ROOMY) && self.here.stance == Stance::OnRung {
            self.keep(self.next(above, Stance::OnTop, 0));
        }
        if chart.is_vacant(above, Marks::ONE_WAY) {
            self.keep(self.next(above, Stance::OnRung, prices.rung(marks)));
        } else if marks.contains(Marks::WALL) && chart.can_dig(above) {
            let price = if marks.contains(Marks::IN_LINE) { prices.unplug } else { prices.dig };
            self.keep(Place { dug: 1, ..self.next(above, Stance::OnRung, price) });
        }
    }

    fn fly(&mut self) {
        let (rules, Place { cell: from, stance, .. }) = (self.rules, self.here);
        let Rules { chart, prices, .. } = rules;
        let leap = rules.throw.as_ref().filter(|_| chart.has(from, Marks::THROWS)).unwrap_or(&rules.jump);
        let toll = if matches!(stance, Stance::OnTop | Stance::OnRung) { prices.loose_end } else { 0 };
        let flight = Flight { chart, leap, effort: rules.effort, from };
        let jumps = stance != Stance::Falling || chart.has(from, Marks::SHAFT);
        flight.each_cell(jumps, |Visit { cell: (x, y), marks, is_falling, is_last }| {
            if marks.contains(Marks::GATE)
                || is_falling && (is_last || marks.intersects(Marks::FOOTING | Marks::SHAFT))
            {
                self.enter((x, y), marks, toll);
            }
            if !is_falling || marks.contains(Marks::GATE) {
                return;
            }
            self.touch_goal((x, y), toll);
            // His hands catch what his feet do not reach.
            let hands = (x, y + 1 - chart.stand_rows);
            if chart.has(hands, Marks::LADDER) && chart.has(hands, Marks::FOOTING) {
                self.enter(hands, chart.at(hands), toll);
            }
            if y > from.1 + LOWEST_BUILT {
                return;
            }
            if chart.is_vacant((x, y + 1), Marks::empty()) && !marks.contains(Marks::FOOTING) {
                self.keep(self.next((x, y), Stance::OnLedge, toll + prices.ledge(chart.at((x, y + 1)))));
            }
            if chart.is_vacant(hands, Marks::ONE_WAY) {
                let price = prices.first_rung(chart.at(hands), x.abs_diff(from.0));
                self.keep(self.next(hands, Stance::OnRung, toll + price));
            }
        });
    }
}
