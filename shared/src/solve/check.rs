//! The whole check of a level: first the verdict, then the problems.

use std::sync::Arc;

use super::polish::until_win;
use super::problems::Inspection;
use super::{Problem, Search, Verdict};
use crate::level::Kind;
use crate::{Level, Script, Sim};

/// Checks a level, a slice at a time. The answers do not depend on the size of the slices.
pub struct Check {
    level: Arc<Level>,
    search: Search,
    verdict: Option<Verdict>,
    inspection: Option<Inspection>,
}

impl Check {
    /// Begins a check. If `last_route` still wins, it is the verdict until the search has found its own.
    pub fn new(level: Arc<Level>, last_route: Option<&Script>) -> Check {
        let start = Sim::new(&level);
        let verdict = last_route.and_then(|route| until_win(&level, start, route)).map(Verdict::Beatable);
        Check { search: Search::new(level.clone(), start), level, verdict, inspection: None }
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
        let route = self.verdict.as_ref().and_then(Verdict::route);
        self.inspection.get_or_insert_with(|| Inspection::new(&self.level, route)).advance(&self.level, ticks)
    }

    /// Does all the work that the verdict and the problems need.
    pub fn finish(&mut self) {
        let has_coins = self.level.things().iter().any(|thing| thing.kind == Kind::Coin);
        while (self.searching() || has_coins || self.route().is_some()) && !self.advance(u32::MAX) {}
    }

    /// The verdict so far. While [`searching`](Self::searching), `NoRoute` may still become `Beatable`.
    pub fn verdict(&self) -> Option<&Verdict> {
        self.verdict.as_ref()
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

    /// Whether the hero's feet have been found to reach a cell.
    pub fn reached(&self, column: i32, row: i32) -> bool {
        self.inspection.as_ref().is_some_and(|inspection| inspection.survey.reached(&self.level, column, row))
    }
}
