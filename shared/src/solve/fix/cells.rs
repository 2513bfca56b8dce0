//! Mending with cells, one obstacle at a time: the planner proposes, and a real search tries it.

use super::change::{CellChange, Change, Filling, runs};
use super::proof::{prove, replayed};
use crate::geometry::TILE;
use crate::solve::footholds::{Footholds, cell_of_feet};
use crate::solve::plan::{Chart, Marks, Obstacle, Prices, Rules, Stance};
use crate::solve::probe::{Goal, NEARBY, THROUGHOUT, probe};
use crate::solve::task::Meter;
use crate::{Level, Script, Sim};

/// A level that needs more than this is not being mended, but made.
const MOST_CELLS: usize = 80;
/// The proposals for one obstacle that may fail. After each, jumps are counted on to go less far.
const MOST_FAILURES: usize = 10;
const EFFORT_LOST: i64 = 5;
/// The ticks that one fix may take.
const BUDGET: u64 = 30_000_000;
/// A trial starts from the footholds within this many tiles, so that he has a run-up.
const RUN_UP: i64 = 4;

/// A level that is being mended.
pub(super) struct Mender<'a> {
    meter: &'a Meter,
    original: &'a Level,
    prices: &'static Prices,
    level: Level,
    cells: Vec<CellChange>,
    stop: u64,
}

impl<'a> Mender<'a> {
    /// It begins with `cells` changed.
    pub fn new(
        meter: &'a Meter,
        original: &'a Level,
        prices: &'static Prices,
        cells: Vec<CellChange>,
    ) -> Mender<'a> {
        let level = Change::Cells(cells.clone()).apply(original);
        Mender { meter, original, prices, level, cells, stop: meter.spent() + BUDGET }
    }

    /// Cells with which the hero can meet `errand` and then win, and the proof.
    /// `known` are the footholds of a search for the first of those that has already failed.
    pub async fn mend(
        mut self,
        errand: Option<Goal>,
        mut known: Option<Footholds>,
    ) -> Option<(Vec<CellChange>, Script)> {
        let mut sim = Sim::new(&self.level);
        for goal in errand.into_iter().chain([Goal::Exit]) {
            sim = self.reach(sim, goal, known.take()).await?;
        }
        let route = prove(self.meter, self.level, errand).await?;
        // A later change can make an earlier one needless.
        let mended = trim(self.meter, self.original, runs(&self.cells), route, errand).await;
        (!mended.0.is_empty()).then_some(mended)
    }

    /// Changes cells until a goal can be met from `start`. Returns the state there.
    async fn reach(&mut self, start: Sim, goal: Goal, known: Option<Footholds>) -> Option<Sim> {
        let mut starts = if known.is_some() { Vec::new() } else { vec![start] };
        let mut footholds = known.unwrap_or_default();
        loop {
            if !starts.is_empty()
                && let Some(arrival) =
                    probe(self.meter, &self.level, &starts, &[goal], THROUGHOUT, &mut footholds).await
            {
                return Some(arrival.sim);
            }
            let (beyond, has_arrived) = self.pass_obstacle(&footholds, goal).await?;
            if has_arrived {
                return Some(beyond);
            }
            starts = vec![beyond];
        }
    }

    /// Returns a state beyond the first obstacle, and whether that is at the goal.
    async fn pass_obstacle(&mut self, footholds: &Footholds, goal: Goal) -> Option<(Sim, bool)> {
        let mut rules = Rules::new(&self.level, footholds, self.prices);
        for failures in 0..MOST_FAILURES {
            let obstacle = rules.first_obstacle(self.meter, &self.level, footholds, goal).await.1?;
            let more = changes_for(&rules.chart, &obstacle);
            let mut cells = self.cells.clone();
            cells.retain(|old| !more.iter().any(|new| (new.x, new.y) == (old.x, old.y)));
            cells.extend(&more);
            if more.is_empty() || cells.len() > MOST_CELLS || self.meter.spent() > self.stop {
                break;
            }
            let level = Change::Cells(cells.clone()).apply(self.original);
            let is_near = |sim: &&Sim| {
                (sim.feet - obstacle.start.feet).length() < RUN_UP * TILE
                    && sim.changes.open_gates == obstacle.start.changes.open_gates
                    && !more.iter().any(|cell| {
                        (cell.x, cell.y - 1) == cell_of_feet(sim.feet) && cell.filling == Filling::Air
                    })
            };
            let starts: Vec<Sim> =
                footholds.all.iter().filter(is_near).copied().chain([obstacle.start]).collect();
            let beyond = obstacle.beyond.iter().take(3).map(|&cell| Goal::Stand(cell));
            let goals: Vec<Goal> = [obstacle.goal].into_iter().chain(beyond).collect();
            if let Some(arrival) =
                probe(self.meter, &level, &starts, &goals, NEARBY, &mut Footholds::default()).await
            {
                (self.level, self.cells) = (level, cells);
                return Some((arrival.sim, arrival.goal == goal));
            }
            // Either the change is to blame, or the footing beyond it is none.
            let first_change = obstacle.crossing.iter().find(|place| place.changes_anything());
            let landing =
                obstacle.crossing.last().filter(|_| failures % 2 == 1 && !obstacle.beyond.is_empty());
            rules
                .banned
                .extend(first_change.into_iter().chain(landing).map(|it| (it.cell, it.stance.number())));
            rules.effort -= EFFORT_LOST;
        }
        None
    }
}

/// The cells of those groups that a route cannot do without.
pub(super) async fn trim(
    meter: &Meter,
    level: &Level,
    mut groups: Vec<Vec<CellChange>>,
    mut route: Script,
    errand: Option<Goal>,
) -> (Vec<CellChange>, Script) {
    for index in (0..groups.len()).rev() {
        let group = std::mem::take(&mut groups[index]);
        match replayed(&Change::Cells(groups.concat()).apply(level), &route, errand) {
            Some(same) => route = same,
            None => groups[index] = group,
        }
        meter.spend(u64::from(route.len()) + level.grid.area().count() / 64).await;
    }
    (groups.concat(), route)
}

fn changes_for(chart: &Chart, obstacle: &Obstacle) -> Vec<CellChange> {
    let mut cells: Vec<CellChange> = Vec::new();
    for place in &obstacle.crossing {
        let (x, y) = place.cell;
        let built = match place.stance {
            Stance::OnLedge => Some((y + 1, Filling::Ledge)),
            Stance::OnRung => Some((y, Filling::Rung)),
            _ => None,
        };
        let dug = (0..i32::from(place.dug)).map(|up| (y - up, Filling::Air));
        for (y, filling) in dug.filter(|&(y, _)| chart.has((x, y), Marks::WALL | Marks::HAZARD)).chain(built)
        {
            cells.retain(|cell| (cell.x, cell.y) != (x, y));
            cells.push(CellChange { x, y, filling });
        }
    }
    cells
}

/// What makes a deadly spawn safe: no hazard where he stands, and a floor under him.
pub(super) fn safe_spawn(level: &Level) -> Vec<CellChange> {
    let (chart, (x, y)) = (Chart::new(level, false), cell_of_feet(level.spawn));
    let body = (0..chart.stand_rows).map(|up| y - up).filter(|&y| chart.has((x, y), Marks::HAZARD));
    let floor =
        (!chart.is_floor((x, y + 1)) && chart.contains((x, y + 1))).then_some((y + 1, Filling::Block));
    body.map(|y| (y, Filling::Air)).chain(floor).map(|(y, filling)| CellChange { x, y, filling }).collect()
}
