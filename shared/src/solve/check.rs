//! The whole check of a level: first the verdict, then why it is not a win, then the problems.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::footholds::cells_near;
use super::polish::until_win;
use super::problems::Inspection;
use super::skips::find_skip;
use super::task::{STINT, Task};
use super::why::{Diagnosis, diagnose};
use super::{Problem, Search, Skip, Verdict, Why};
use crate::geometry::Point;
use crate::{Level, Script, Sim};

/// Checks a level, a slice at a time. The answers do not depend on the size of the slices.
pub struct Check {
    level: Arc<Level>,
    search: Search,
    verdict: Option<Verdict>,
    former_trail: Vec<Point>,
    maps_reach: bool,
    diagnosis: Option<Task<Diagnosis>>,
    inspection: Option<Inspection>,
    /// One for each thing that the level needs.
    skip_searches: Vec<Task<Option<Skip>>>,
    /// `None` until the check is finished.
    skips: Option<Vec<Skip>>,
}

impl Check {
    /// Begins a check. If `last_route` still wins, it is the verdict until the search has found its own.
    pub fn new(level: Arc<Level>, last_route: Option<&Script>) -> Check {
        let start = Sim::new(&level);
        let verdict = last_route.and_then(|route| until_win(&level, start, route)).map(Verdict::Beatable);
        let search = Search::new(level.clone(), start);
        let skip_search = |&feature| {
            let level = level.clone();
            Task::new(|meter| async move { find_skip(&meter, &level, feature).await })
        };
        let skip_searches = level.needs.iter().map(skip_search).collect();
        Check {
            level,
            search,
            verdict,
            former_trail: Vec::new(),
            maps_reach: false,
            diagnosis: None,
            inspection: None,
            skip_searches,
            skips: None,
        }
    }

    /// Tells it where a route went before the level was edited. If the level can no longer be won, the reason and the
    /// fix are then looked for there first.
    pub fn recalling(self, trail: &[Point]) -> Check {
        Check { former_trail: trail.to_vec(), ..self }
    }

    /// Has it also play the jumps that lead to nothing new, so that [`reached`](Self::reached) knows the open air.
    /// That changes no other answer.
    pub fn mapping_reach(self) -> Check {
        Check { maps_reach: true, ..self }
    }

    /// Works for about `ticks` simulated ticks. Returns whether the check is finished.
    pub fn advance(&mut self, ticks: u32) -> bool {
        if self.search.verdict().is_none() {
            self.search.advance(ticks);
            let latest = self.search.verdict().cloned().or_else(|| self.search.likely_verdict());
            // A route that has been played outranks a search that found none.
            if latest.as_ref().is_some_and(|latest| latest.route().is_some() || self.route().is_none()) {
                self.verdict = latest;
            }
            return false;
        }
        let level = self.level.clone();
        if self.is_diagnosing() {
            let begin = || {
                let mut footholds = self.search.take_footholds();
                footholds.former_way = Arc::new(cells_near(&self.former_trail));
                Task::new(|meter| async move { diagnose(&meter, &level, footholds).await })
            };
            self.diagnosis.get_or_insert_with(begin).advance(ticks);
            return false;
        }
        if !self.inspection.as_ref().is_some_and(Inspection::is_done) {
            self.inspect(ticks);
            return false;
        }
        let searches = if self.route().is_some() { &mut self.skip_searches[..] } else { &mut [] };
        if let Some(search) = searches.iter_mut().find(|search| search.result().is_none()) {
            search.advance(ticks);
        } else if let (None, Some(inspection)) = (&self.skips, &mut self.inspection) {
            let skips = Vec::from_iter(searches.iter().filter_map(|search| search.result()?.clone()));
            inspection.problems.extend(skips.iter().map(|skip| skip.problem.clone()));
            self.skips = Some(skips);
        }
        self.skips.is_some()
    }

    /// Looks for problems. Returns whether that is finished.
    fn inspect(&mut self, ticks: u32) -> bool {
        let begin =
            || Inspection::new(&self.level, self.verdict.as_ref().and_then(Verdict::route), self.maps_reach);
        self.inspection.get_or_insert_with(begin).advance(&self.level, ticks)
    }

    /// Whether the verdict is a failure whose reason is still to be found.
    pub fn is_diagnosing(&self) -> bool {
        matches!(self.verdict, Some(Verdict::NoRoute { .. } | Verdict::Unreachable)) && self.why().is_none()
    }

    /// Does all the work that the verdict, its reason and the problems need.
    pub fn finish(&mut self) {
        let has_coins = self.level.things().iter().any(|thing| thing.kind.is_collectible());
        let has_work = |check: &Check| {
            check.searching() || check.is_diagnosing() || has_coins || check.route().is_some()
        };
        while has_work(self) && !self.advance(u32::MAX) {}
    }

    /// The same, with the same answers, but `run` is handed the parts that can go on at once. It may call them on
    /// any threads. `on_verdict` is called as soon as the search for a route is over.
    pub fn finish_in_parts(
        &mut self,
        on_verdict: impl FnOnce() + Send,
        run: impl FnOnce(Vec<Box<dyn FnOnce() + Send + '_>>),
    ) {
        let (mut skip_searches, has_no_route) =
            (std::mem::take(&mut self.skip_searches), AtomicBool::new(false));
        let mut parts: Vec<Box<dyn FnOnce() + Send>> = vec![Box::new(|| {
            while self.searching() {
                self.advance(u32::MAX);
            }
            on_verdict();
            has_no_route.store(self.route().is_none(), Relaxed);
            while self.route().is_some() && !self.inspect(u32::MAX) {}
        })];
        for search in &mut skip_searches {
            parts.push(Box::new(|| while !search.advance(STINT) && !has_no_route.load(Relaxed) {}));
        }
        run(parts);
        self.skip_searches = skip_searches;
        self.finish();
    }

    /// The verdict so far. While [`searching`](Self::searching), `NoRoute` may still become `Beatable`.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
    }

    /// The level that is being checked.
    pub fn level(&self) -> &Arc<Level> {
        &self.level
    }

    /// The first thing in the way, for a level that has an exit and no route.
    pub fn why(&self) -> Option<&Why> {
        self.diagnosis().map(|diagnosis| &diagnosis.why)
    }

    pub(super) fn diagnosis(&self) -> Option<&Diagnosis> {
        self.diagnosis.as_ref()?.result()
    }

    /// The wins that do without something that the level needs. Each is among the problems too.
    pub fn skips(&self) -> &[Skip] {
        self.skips.as_deref().unwrap_or_default()
    }

    /// The winning input, if one is known.
    pub fn route(&self) -> Option<&Script> {
        self.verdict.as_ref()?.route()
    }

    /// Whether the search for a route is still going on.
    pub fn searching(&self) -> bool {
        self.search.verdict().is_none()
    }

    /// The number of distinct states that the search for a route has met.
    pub fn states(&self) -> usize {
        self.search.states()
    }

    /// The problems found so far.
    pub fn problems(&self) -> &[Problem] {
        self.inspection.as_ref().map_or(&[], |inspection| &inspection.problems)
    }

    /// Whether the level was too large for every problem to be looked for.
    pub fn cut_short(&self) -> bool {
        self.inspection.as_ref().is_some_and(|inspection| inspection.cut_short)
    }

    /// Whether the hero's feet have been found to reach a cell, by a check that is [`mapping_reach`](Self::mapping_reach).
    pub fn reached(&self, column: i32, row: i32) -> bool {
        self.inspection
            .as_ref()
            .is_some_and(|inspection| inspection.survey.sights.reached(&self.level, column, row))
    }
}
