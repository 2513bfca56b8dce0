//! The job that looks for a route through a level, and then for its problems, their fixes and its difficulty.

use std::sync::Arc;

use rungs_game::platform::jobs::{Job, Slice};
use rungs_shared::Script;
use rungs_shared::geometry::Point;
use rungs_shared::level::Level;
use rungs_shared::solve::{
    Check, Difficulty, Fix, Grading, Mending, Problem, Skip, Stretch, Verdict, Why, trail,
};
use serde::{Deserialize, Serialize};

use super::whole_level::WholeLevel;
use crate::cell::{Block, Span};

/// Simulated ticks in one slice: about 2 ms.
const SLICE: u32 = 20_000;

/// What the search has found.
#[derive(Default, Serialize, Deserialize)]
pub struct Report {
    pub clock: u64,
    pub verdict: Option<Verdict>,
    pub is_searching: bool,
    pub script: Option<Script>,
    pub route: Vec<Point>,
    pub why: Option<Why>,
    pub graded: Option<Graded>,
    /// Those for one fault are together, the likeliest first.
    pub fixes: Vec<Fix>,
    /// Only in the report that follows the end of the check.
    pub findings: Option<Findings>,
    pub is_last: bool,
}

/// The most forgiving route.
#[derive(Serialize, Deserialize)]
pub struct Graded {
    pub difficulty: Difficulty,
    pub stretches: Vec<Stretch>,
}

#[derive(Default, Serialize, Deserialize)]
pub struct Findings {
    pub problems: Vec<Problem>,
    pub skips: Vec<Skip>,
    pub unreached: Vec<Span>,
    pub cut_short: bool,
}

/// How far the work has got. A report is due whenever this or the verdict changes.
#[derive(Clone, Copy, Default, PartialEq)]
struct Progress {
    has_verdict: bool,
    has_why: bool,
    fixes: usize,
    is_checked: bool,
    is_mended: bool,
    is_graded: bool,
}

struct Playtester {
    clock: u64,
    check: Check,
    mending: Option<Mending>,
    grading: Option<Grading>,
    /// The grade and the problems take turns, so that neither waits for the other.
    is_gradings_turn: bool,
    progress: Progress,
    told: (Option<Verdict>, Progress),
}

pub fn start(
    clock: u64,
    level: Arc<Level>,
    last_route: Option<Script>,
    last_trail: Vec<Point>,
) -> Job<Report> {
    Job::apart((clock, WholeLevel(level), last_route, last_trail), |input| {
        let (clock, WholeLevel(level), last_route, last_trail) = input;
        let (check, progress) = (
            Check::new(level, last_route.as_ref()).recalling(&last_trail).mapping_reach(),
            Progress::default(),
        );
        let mut tester = Playtester {
            clock,
            check,
            mending: None,
            grading: None,
            is_gradings_turn: false,
            progress,
            told: (None, progress),
        };
        move || {
            if !tester.has_news() {
                tester.work();
            }
            match tester.has_news().then(|| tester.report()) {
                None => Slice::Working,
                Some(report) if report.is_last => Slice::Done(report),
                Some(report) => Slice::Report(report),
            }
        }
    })
}

impl Playtester {
    fn has_news(&self) -> bool {
        (self.check.verdict(), self.progress) != (self.told.0.as_ref(), self.told.1)
    }

    fn work(&mut self) {
        let Playtester { check, mending, grading, is_gradings_turn, progress, .. } = self;
        *is_gradings_turn = !*is_gradings_turn || progress.is_checked && progress.is_mended;
        if *is_gradings_turn && progress.has_verdict && !progress.is_graded {
            let begin = |route| Grading::new(check.level().clone(), route);
            progress.is_graded =
                check.route().is_none_or(|route| grading.get_or_insert_with(|| begin(route)).advance(SLICE));
            return;
        }
        // For a level that cannot be won, the first fix matters more than the coins.
        let is_urgent =
            progress.has_verdict && check.route().is_none() && !check.is_diagnosing() && progress.fixes == 0;
        if !progress.is_mended && (progress.is_checked || is_urgent) {
            let mending = mending.get_or_insert_with(|| Mending::new(check));
            progress.is_mended = mending.advance(SLICE);
            progress.fixes = mending.fixes().len();
        } else {
            progress.is_checked = check.advance(SLICE);
            (progress.has_verdict, progress.has_why) = (!check.searching(), check.why().is_some());
        }
    }

    fn report(&mut self) -> Report {
        let (check, progress) = (&self.check, self.progress);
        let (_, before) = std::mem::replace(&mut self.told, (check.verdict().cloned(), progress));
        let mut fixes = self.mending.as_ref().map(|mending| mending.fixes().to_vec()).unwrap_or_default();
        let fault =
            |fix: &Fix| check.problems().iter().position(|problem| Some(problem) == fix.problem.as_ref());
        fixes.sort_by_key(|fix| (fault(fix), fix.oddness));
        let difficulty = self.grading.as_ref().filter(|_| progress.is_graded).and_then(Grading::difficulty);
        Report {
            clock: self.clock,
            verdict: check.verdict().cloned(),
            is_searching: check.searching() && check.route().is_none(),
            script: check.route().cloned(),
            route: check.route().map(|route| trail(check.level(), route)).unwrap_or_default(),
            why: check.why().cloned(),
            graded: difficulty
                .map(|it| Graded { difficulty: it.clone(), stretches: it.stretches(check.level()) }),
            fixes,
            findings: (progress.is_checked && !before.is_checked).then(|| findings(check)),
            is_last: progress.is_checked && progress.is_mended && progress.is_graded,
        }
    }
}

fn findings(check: &Check) -> Findings {
    let mut unreached = Vec::new();
    let cells = check.level().grid.area().cells();
    cells.filter(|cell| !check.reached(cell.x, cell.y)).for_each(|cell| Span::add(&mut unreached, cell));
    Findings {
        problems: check.problems().to_vec(),
        skips: check.skips().to_vec(),
        unreached,
        cut_short: check.cut_short(),
    }
}
