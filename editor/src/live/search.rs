//! The job that looks for a route through a level, and then for its problems.

use std::sync::Arc;

use rungs_game::platform::jobs::{Job, Slice};
use rungs_shared::Script;
use rungs_shared::geometry::Point;
use rungs_shared::level::Level;
use rungs_shared::solve::{Check, Problem, Verdict, trail};

use crate::cell::{Block, Span};

/// Simulated ticks in one slice: about 2 ms.
const SLICE: u32 = 20_000;

/// What the search has found.
#[derive(Default)]
pub struct Report {
    pub clock: u64,
    pub verdict: Option<Verdict>,
    pub is_searching: bool,
    pub script: Option<Script>,
    pub route: Vec<Point>,
    /// `None` until the check is finished.
    pub findings: Option<Findings>,
}

#[derive(Default)]
pub struct Findings {
    pub problems: Vec<Problem>,
    pub unreached: Vec<Span>,
    pub cut_short: bool,
}

/// It reports each time that the verdict changes, and at the end.
pub fn start(clock: u64, level: Arc<Level>, last_route: Option<Script>) -> Job<Report> {
    Job::start(move || {
        let (mut check, mut told) = (Check::new(level.clone(), last_route.as_ref()), (None, true));
        move || {
            let has_news = |check: &Check| (check.verdict(), check.searching()) != (told.0.as_ref(), told.1);
            let is_done = !has_news(&check) && check.advance(SLICE);
            if !is_done && !has_news(&check) {
                return Slice::Working;
            }
            told = (check.verdict().cloned(), check.searching());
            let report = Report {
                clock,
                verdict: told.0.clone(),
                is_searching: check.searching() && check.route().is_none(),
                script: check.route().cloned(),
                route: check.route().map(|route| trail(&level, route)).unwrap_or_default(),
                findings: is_done.then(|| findings(&check, &level)),
            };
            if is_done { Slice::Done(report) } else { Slice::Report(report) }
        }
    })
}

fn findings(check: &Check, level: &Level) -> Findings {
    let mut unreached = Vec::new();
    level
        .grid
        .area()
        .cells()
        .filter(|cell| !check.reached(cell.x, cell.y))
        .for_each(|cell| Span::add(&mut unreached, cell));
    Findings { problems: check.problems().to_vec(), unreached, cut_short: check.cut_short() }
}
