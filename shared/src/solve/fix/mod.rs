//! Fixes: small changes to a level, each with an input that proves it.

mod cells;
mod change;
mod finish;
mod proof;
mod things;
mod tuning;

pub use change::{CellChange, Change, Filling, runs};

use std::sync::{Arc, mpsc};

use super::footholds::{Footholds, cell_of_feet};
use super::plan::{FEWEST, NATURAL};
use super::probe::{Goal, THROUGHOUT, probe};
use super::task::{Meter, Task};
use super::why::Diagnosis;
use super::{Check, Problem, ProblemKind, Verdict, WhyKind, trail};
use crate::geometry::{Point, TILE};
use crate::{Level, Script, Sim};
use cells::{Mender, safe_spawn, trim};
use proof::{prove, replayed};

/// So many problems are given fixes. One that is within `SAME_PLACE` of another of its kind is left to that one's.
const MOST_PROBLEMS: usize = 12;
const SAME_PLACE: i64 = 3 * TILE;
/// No further fix is begun after this many ticks.
const BUDGET: u64 = 60_000_000;
/// A change of tuning is as odd as building in this many places.
const TUNING_ODDNESS: usize = 3;

/// A change with which a level can be won, or with which one of its problems is gone.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Fix {
    /// What to change.
    pub change: Change,
    /// The input that then wins. For a problem, it takes the coin or goes into the trap on its way.
    pub route: Script,
    /// The feet at each tick of that route.
    pub trail: Vec<Point>,
    /// The change as an instruction.
    pub message: String,
    /// The problem that it mends, unless it is the verdict.
    pub problem: Option<Problem>,
    /// Of the fixes for one fault, that with the least is the likeliest to be what a designer would do.
    pub oddness: usize,
}

/// For each fault that has fixes, the one that a designer is likeliest to want.
pub fn likeliest(fixes: &[Fix]) -> impl Iterator<Item = &Fix> {
    let best =
        |fault: &Fix| fixes.iter().filter(|fix| fix.problem == fault.problem).min_by_key(|fix| fix.oddness);
    fixes.iter().filter(move |&fix| best(fix).is_some_and(|best| std::ptr::eq(best, fix)))
}

/// Looks for fixes, a slice at a time. The answers do not depend on the size of the slices.
pub struct Mending {
    task: Task<()>,
    found: mpsc::Receiver<Fix>,
    fixes: Vec<Fix>,
}

impl Mending {
    /// Fixes for what a check has found so far: for its verdict or, if the level is beatable, for its problems.
    pub fn new(check: &Check) -> Mending {
        let (level, diagnosis) = (check.level().clone(), check.diagnosis().cloned());
        let (verdict, problems) = (check.verdict().cloned(), check.problems().to_vec());
        let (sender, found) = mpsc::channel();
        let task = Task::new(|meter| async move {
            let workshop = Workshop { meter, level, sender };
            match (verdict, diagnosis) {
                (Some(Verdict::Beatable(_)), _) => workshop.mend_problems(problems).await,
                (Some(Verdict::NoExit), _) => {
                    workshop
                        .offer_first(things::farthest_exits(&workshop.meter, &workshop.level).await)
                        .await;
                }
                (verdict, Some(diagnosis)) => {
                    workshop.mend_level(diagnosis, verdict == Some(Verdict::Unreachable)).await
                }
                (_, None) => {}
            }
        });
        Mending { task, found, fixes: Vec::new() }
    }

    /// Works for about `ticks` simulated ticks. Returns whether it is finished.
    pub fn advance(&mut self, ticks: u32) -> bool {
        let is_finished = self.task.advance(ticks);
        for fix in self.found.try_iter() {
            if !self.fixes.iter().any(|known| known.change == fix.change) {
                let place = self.fixes.partition_point(|known| known.change.size() <= fix.change.size());
                self.fixes.insert(place, fix);
            }
        }
        is_finished
    }

    /// Does all the work, and gives the fixes.
    pub fn finish(mut self) -> Vec<Fix> {
        while !self.advance(u32::MAX) {}
        self.fixes
    }

    /// The fixes found so far, smallest first.
    pub fn fixes(&self) -> &[Fix] {
        &self.fixes
    }

    /// The work done so far, in simulated ticks.
    pub fn ticks(&self) -> u64 {
        self.task.spent()
    }
}

struct Workshop {
    meter: Meter,
    level: Arc<Level>,
    sender: mpsc::Sender<Fix>,
}

impl Workshop {
    fn offer(&self, change: Change, route: Script, problem: Option<&Problem>, oddness: usize) {
        let (message, trail) = (change.describe(&self.level), trail(&change.apply(&self.level), &route));
        _ = self.sender.send(Fix { change, route, trail, message, problem: problem.cloned(), oddness });
    }

    fn has_time(&self) -> bool {
        self.meter.spent() < BUDGET
    }

    /// Offers the first of some changes that wins.
    async fn offer_first(&self, changes: Vec<Change>) {
        for change in changes {
            if let Some(route) = prove(&self.meter, change.apply(&self.level), None).await {
                return self.offer(change, route, None, 0);
            }
        }
    }

    async fn mend_level(&self, Diagnosis { why, lock, footholds }: Diagnosis, is_walled_off: bool) {
        if let Some(lock) = lock {
            self.offer_first(things::openings(&self.level, lock, &footholds)).await;
        }
        if why.kind == WhyKind::Spawn {
            self.mend_cells(safe_spawn(&self.level), None, None).await;
        } else {
            self.mend_cells(Vec::new(), None, Some(&footholds)).await;
        }
        for (name, values) in tuning::candidates(&self.level.tuning).into_iter().filter(|_| !is_walled_off) {
            if self.has_time()
                && let Some((change, route)) =
                    tuning::least_that_wins(&self.meter, &self.level, name, &values).await
            {
                self.offer(change, route, None, 2 * TUNING_ODDNESS - 1);
            }
        }
    }

    async fn mend_problems(&self, problems: Vec<Problem>) {
        let (mut tried, mut survey): (Vec<&Problem>, Option<Footholds>) = (Vec::new(), None);
        for problem in &problems {
            let is_coin = |problem: &Problem| problem.kind == ProblemKind::Coin;
            let is_same = |old: &&Problem| {
                is_coin(old) == is_coin(problem) && (old.at - problem.at).length() < SAME_PLACE
            };
            let Some(errand) = self.errand(problem).filter(|_| !tried.iter().any(is_same)) else { continue };
            if tried.len() == MOST_PROBLEMS || !self.has_time() {
                break;
            }
            tried.push(problem);
            if is_coin(problem) && survey.is_none() {
                let (start, footholds) = ([Sim::new(&self.level)], survey.insert(Footholds::default()));
                probe(&self.meter, &self.level, &start, &[errand], THROUGHOUT, footholds).await;
            }
            self.mend_cells(
                Vec::new(),
                Some((problem, errand)),
                survey.as_ref().filter(|_| is_coin(problem)),
            )
            .await;
        }
    }

    /// What a route has to do on its way, to show that a problem is gone.
    fn errand(&self, problem: &Problem) -> Option<Goal> {
        let mut things = (0..).zip(self.level.things());
        match problem.kind {
            ProblemKind::Coin => things
                .find(|(_, thing)| thing.kind.is_collectible() && thing.rect.feet() == problem.at)
                .map(|(coin, _)| Goal::Coin(coin)),
            ProblemKind::Trap | ProblemKind::Checkpoint => Some(Goal::Stand(cell_of_feet(problem.at))),
            ProblemKind::Skip => None,
        }
    }

    /// Offers the cells that a designer would choose, and then the fewest.
    async fn mend_cells(
        &self,
        first: Vec<CellChange>,
        fault: Option<(&Problem, Goal)>,
        known: Option<&Footholds>,
    ) {
        let (meter, level, (problem, errand)) = (&self.meter, &*self.level, fault.unzip());
        let mut fewest: Option<(Vec<CellChange>, Script)> = None;
        for prices in [&NATURAL, &FEWEST] {
            let mender = Mender::new(meter, level, prices, first.clone());
            let Some((cells, route)) = mender.mend(errand, known.cloned()).await else { continue };
            if fewest.is_none() {
                let (change, route) = self.finish(&cells, &route, errand).await;
                let oddness = 2 * runs(change.cells()).len() - 1;
                self.offer(change, route, problem, oddness);
            }
            let singly = cells.iter().map(|&cell| vec![cell]).collect();
            let (cells, route) = trim(meter, level, singly, route, errand).await;
            if fewest.as_ref().is_none_or(|(best, _)| cells.len() < best.len()) {
                fewest = Some((cells, route));
            }
            if fewest.as_ref().is_some_and(|(best, _)| best.len() == 1) || !self.has_time() {
                break;
            }
        }
        if let Some((cells, route)) = fewest {
            self.offer(Change::Cells(sorted(cells)), route, problem, usize::MAX);
        }
    }

    /// The first finished form of some cells that is proved too, or else those cells.
    async fn finish(&self, cells: &[CellChange], route: &Script, errand: Option<Goal>) -> (Change, Script) {
        for form in finish::finished(&self.level, cells) {
            let change = Change::Cells(sorted(form));
            let level = change.apply(&self.level);
            let old_route = replayed(&level, route, errand);
            // A fresh route uses the whole ladder, where the old one jumps for its last rungs.
            if let Some(route) = prove(&self.meter, level, errand).await.or(old_route) {
                return (change, route);
            }
        }
        (Change::Cells(sorted(cells.to_vec())), route.clone())
    }
}

fn sorted(mut cells: Vec<CellChange>) -> Vec<CellChange> {
    cells.sort_unstable();
    cells
}
