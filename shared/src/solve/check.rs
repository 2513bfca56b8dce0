//! The whole check of a level: first the verdict, then the problems.

use std::fmt;
use std::sync::Arc;

use super::polish::until_win;
use super::problems::Inspection;
use super::{Problem, Search};
use crate::geometry::{Point, TICKS_PER_SECOND};
use crate::level::Kind;
use crate::{Level, Script, Sim};

/// Whether a level can be won.
#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    /// This input wins with no death. Its length is the level's par.
    Beatable(Script),
    /// Proved: no open space joins the spawn to an exit.
    Unreachable,
    /// The search ended with no route, which does not prove that there is none.
    NoRoute {
        /// The footing that came nearest to an exit.
        nearest: Point,
        /// The tiles between the hero there and the exit.
        gap: f64,
        /// Whether the search was stopped with states still to try.
        out_of_budget: bool,
    },
    /// The level has no exit.
    NoExit,
}

impl Verdict {
    /// The name in reports.
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Beatable(_) => "beatable",
            Verdict::Unreachable => "unreachable",
            Verdict::NoRoute { .. } => "no-route",
            Verdict::NoExit => "no-exit",
        }
    }

    /// The winning input.
    pub fn route(&self) -> Option<&Script> {
        if let Verdict::Beatable(route) = self { Some(route) } else { None }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::Beatable(route) => {
                write!(out, "beatable, par {:.2} s", f64::from(route.len()) / f64::from(TICKS_PER_SECOND))
            }
            Verdict::Unreachable => write!(out, "unreachable: no open space joins the spawn to an exit"),
            Verdict::NoRoute { nearest, gap, out_of_budget } => {
                let [x, y] = nearest.to_tiles();
                write!(
                    out,
                    "no route found: the nearest footing, at {x:.1}, {y:.1}, is {gap:.1} tiles from an exit"
                )?;
                out.write_str(if *out_of_budget { "; the search ran out of budget" } else { "" })
            }
            Verdict::NoExit => write!(out, "no exit: add an object of class \"exit\""),
        }
    }
}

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
