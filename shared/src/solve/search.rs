//! A search for a winning route.

use std::sync::Arc;

use super::Verdict;
use super::explorer::{Budget, Explorer, Progress};
use super::footholds::Footholds;
use super::frontier::Frontier;
use super::guide::Guide;
use super::key::{TIMED, gap};
use super::open_space::OpenSpace;
use super::polish::{Polisher, until_win};
use super::watch::{Candidate, Effort, Watch};

use crate::geometry::{Fixed, Point, Rect, tiles};
use crate::{Buttons, Level, Script, Sim, Step};

const BUDGET: Budget = Budget { coarse: 60_000_000, fine: 4_000_000 };

/// Looks for a way from a state to an exit, a slice at a time.
pub struct Search {
    level: Arc<Level>,
    start: Sim,
    stage: Stage,
    approach: Approach,
    states: usize,
}

enum Stage {
    Fresh,
    Exploring(Box<Explorer>),
    Polishing(Box<Polisher>),
    Done(Verdict),
}

/// Watches for an exit, and remembers how near the hero came to one.
struct Approach {
    frontier: Frontier,
    exits: Vec<Rect>,
    nearest: Point,
    gap: Fixed,
    footholds: Footholds,
}

impl Watch for Approach {
    #[inline]
    fn step(&mut self, level: &Level, sim: &mut Sim, held: Buttons, _: &mut u32) -> Step {
        self.frontier.step(level, sim, held)
    }

    fn effort(&mut self, level: &Level, candidate: Candidate, source: &mut u32) -> Effort {
        self.frontier.effort(level, candidate, *source)
    }

    fn is_in_vain(&mut self, level: &Level, sim: &Sim) -> bool {
        self.frontier.is_in_vain(level, sim)
    }

    #[inline]
    fn tick(&mut self, _: &Level, sim: &Sim, _: &Step, _: u32) -> bool {
        sim.is_winning()
    }

    fn footed(&mut self, level: &Level, sim: &Sim, _: u32) -> Option<u32> {
        self.footholds.note(sim);
        let body = sim.rect(level);
        if let Some(gap) = self.exits.iter().map(|&exit| gap(body, exit)).min().filter(|&gap| gap < self.gap)
        {
            (self.nearest, self.gap) = (sim.feet, gap);
        }
        Some(self.frontier.footed(level, sim))
    }
}

/// How near the search came is measured to this many exits at most, so that a map of exits is not slow.
const MOST_EXITS_MEASURED: usize = 16;

impl Search {
    /// A search from `start`. Nothing is done until [`advance`](Self::advance) is called.
    pub fn new(level: Arc<Level>, start: Sim) -> Search {
        let approach = Approach {
            exits: Vec::new(),
            nearest: start.feet,
            gap: Fixed::MAX,
            footholds: Footholds::default(),
            frontier: Frontier::new(&level, false),
        };
        Search { level, start, stage: Stage::Fresh, approach, states: 0 }
    }

    /// Works for about `ticks` simulated ticks. Returns whether the search is over.
    pub fn advance(&mut self, ticks: u32) -> bool {
        let level = &*self.level;
        match &mut self.stage {
            Stage::Fresh => self.stage = self.begin(),
            Stage::Exploring(explorer) => {
                let progress = explorer.advance(level, ticks, &mut self.approach);
                self.states = explorer.states();
                match progress {
                    Progress::Paused => {}
                    Progress::Found(route) => self.stage = self.polish(route),
                    end => {
                        self.stage = Stage::Done(
                            self.no_route(end == Progress::OutOfBudget || self.approach.frontier.has_skipped),
                        )
                    }
                }
            }
            Stage::Polishing(polisher) => {
                if let Some(route) = polisher.advance(level, ticks) {
                    // The proof is the replay, so nothing is reported that has not just been played.
                    let verdict = until_win(level, self.start, &route).map(Verdict::Beatable);
                    self.stage = Stage::Done(verdict.unwrap_or_else(|| self.no_route(false)));
                }
            }
            Stage::Done(_) => {}
        }
        matches!(self.stage, Stage::Done(_))
    }

    fn begin(&mut self) -> Stage {
        let level = &*self.level;
        let mut exits: Vec<Rect> = level.exits().collect();
        if exits.is_empty() {
            return Stage::Done(Verdict::NoExit);
        }
        let space = OpenSpace::around(&self.start, level);
        exits.retain(|&exit| space.touches(exit));
        if exits.is_empty() {
            return Stage::Done(Verdict::Unreachable);
        }
        self.approach.exits = exits.iter().copied().take(MOST_EXITS_MEASURED).collect();
        let source = self.approach.footed(level, &self.start, 0).unwrap_or_default();
        let mut explorer = Explorer::new(Some(Guide::new(level, exits)), TIMED, BUDGET);
        explorer.seed(level, self.start, source);
        Stage::Exploring(Box::new(explorer))
    }

    fn polish(&self, mut route: Script) -> Stage {
        // The exit has been touched, and the next tick's rule is what wins.
        route.push(route.holds().last().map(|&(buttons, _)| buttons).unwrap_or_default());
        Stage::Polishing(Box::new(Polisher::new(&self.level, self.start, &route)))
    }

    fn no_route(&self, out_of_budget: bool) -> Verdict {
        Verdict::NoRoute { nearest: self.approach.nearest, gap: tiles(self.approach.gap), out_of_budget }
    }

    /// The outcome, once the search is over.
    pub fn verdict(&self) -> Option<&Verdict> {
        if let Stage::Done(verdict) = &self.stage { Some(verdict) } else { None }
    }

    /// What the outcome will be unless the finer grains find something, once the coarse one has failed.
    pub(super) fn likely_verdict(&self) -> Option<Verdict> {
        matches!(&self.stage, Stage::Exploring(explorer) if explorer.is_looking_closer())
            .then(|| self.no_route(false))
    }

    /// Hands over the cells that it has stood in, which say why it failed.
    pub(super) fn take_footholds(&mut self) -> Footholds {
        std::mem::take(&mut self.approach.footholds)
    }

    /// The winning input, once it has been found and replayed.
    pub fn route(&self) -> Option<&Script> {
        self.verdict()?.route()
    }

    /// The number of distinct states met so far.
    pub fn states(&self) -> usize {
        self.states
    }
}
