//! How hard a level is to play: the window of each timed press, on the most forgiving route that is found.
//!
//! It is a model of timing alone. A player's press is off by 2 to 4 ticks, so a window of 20 is never
//! missed and one of 3 often is.

mod approach;
mod corridor;
mod encounters;
mod flights;
mod forgiving;
mod trial;
mod windows;

use std::sync::Arc;

use crate::geometry::Point;
use crate::{Level, Script, Sim};
use approach::Frame;
use corridor::Corridor;
use forgiving::{ForgivingSearch, Outcome};
use windows::Measurer;

pub use windows::{Press, WIDEST_WINDOW};

/// The ticks that the first search may simulate: this many, and more for each tick of the known route.
const FIRST_BUDGET: [u64; 2] = [3_000_000, 8_000];
const MOST_BUDGET: u64 = 40_000_000;
/// The ticks for all the searches for a way round the tightest press.
const DETOUR_BUDGET: u64 = 2_000_000;
/// The least window of each grade from 1 to 4.
const GRADES: [u32; 4] = [20, 12, 7, 4];

/// How hard a level is.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Difficulty {
    /// The ticks in which the tightest press of `input` succeeds, [`WIDEST_WINDOW`] at most.
    pub window: u32,
    /// Where that press is made, or the start if none is timed.
    pub at: Point,
    /// From 1, a stroll, to 5.
    pub grade: u8,
    /// Of the routes found, the one whose tightest press is widest.
    pub input: Script,
    /// Its timed presses, in order.
    pub presses: Vec<Press>,
}

impl Difficulty {
    /// The grade of a window.
    pub fn grade_of(window: u32) -> u8 {
        1 + GRADES.iter().filter(|&&least| window < least).count() as u8
    }

    fn new(start: Point, input: Script, presses: Vec<Press>) -> Difficulty {
        let tightest = presses.iter().min_by_key(|press| press.window);
        let (window, at) = tightest.map_or((WIDEST_WINDOW, start), |press| (press.window, press.at));
        Difficulty { window, at, grade: Difficulty::grade_of(window), input, presses }
    }
}

/// Works out a [`Difficulty`], a slice at a time. The answer does not depend on the size of the slices.
pub struct Grading {
    level: Arc<Level>,
    start: Sim,
    phase: Phase,
    best: Option<Difficulty>,
    /// What is left for ways round, once the first search is over.
    detour_budget: Option<u64>,
}

enum Phase {
    Measuring(Box<Measuring>),
    Searching(Box<ForgivingSearch>),
    Done,
}

/// A route whose presses are being measured.
struct Measuring {
    route: Script,
    frames: Vec<Frame>,
    presses: Vec<Press>,
    next: usize,
}

impl Grading {
    /// Begins with a route that wins from the spawn.
    pub fn new(level: Arc<Level>, route: &Script) -> Grading {
        let start = Sim::new(&level);
        Grading::starting_at(level, start, route)
    }

    /// Begins with a route that wins from `start`.
    pub fn starting_at(level: Arc<Level>, start: Sim, route: &Script) -> Grading {
        Grading { level, start, phase: measuring(route.clone()), best: None, detour_budget: None }
    }

    /// Works for about `ticks` simulated ticks. Returns whether it is finished.
    pub fn advance(&mut self, ticks: u32) -> bool {
        match &mut self.phase {
            Phase::Measuring(measuring) => {
                if measuring.advance(&self.level, self.start, ticks) {
                    let (route, presses) =
                        (std::mem::take(&mut measuring.route), std::mem::take(&mut measuring.presses));
                    // Between equals the later is taken, since it is the one that was sought for its calm.
                    let found = Difficulty::new(self.start.feet, route, presses);
                    self.best = self.best.take().filter(|best| best.window > found.window).or(Some(found));
                    self.phase = self.next_search();
                }
            }
            Phase::Searching(search) => {
                let Some(outcome) = search.advance(ticks) else { return false };
                let spent = search.work();
                self.detour_budget =
                    Some(self.detour_budget.map_or(DETOUR_BUDGET, |left| left.saturating_sub(spent)));
                self.phase = match outcome {
                    Outcome::Found(route) => measuring(route),
                    Outcome::Failed if search.is_detour() => Phase::Done,
                    Outcome::Failed => self.next_search(),
                };
            }
            Phase::Done => {}
        }
        matches!(self.phase, Phase::Done)
    }

    fn next_search(&self) -> Phase {
        let Some(best) = &self.best else { return Phase::Done };
        let (least_window, budget) = match self.detour_budget {
            None => (0, (FIRST_BUDGET[0] + FIRST_BUDGET[1] * u64::from(best.input.len())).min(MOST_BUDGET)),
            Some(left) if left > 0 && best.window < WIDEST_WINDOW => (best.window + 1, left),
            Some(_) => return Phase::Done,
        };
        let corridor = (least_window == 0).then(|| Corridor::along(&self.level, self.start, &best.input));
        Phase::Searching(Box::new(ForgivingSearch::new(
            self.level.clone(),
            self.start,
            corridor,
            least_window,
            budget,
        )))
    }

    /// Does all the work.
    pub fn finish(mut self) -> Difficulty {
        while !self.advance(u32::MAX) {}
        self.best.expect("the first route is measured before anything else")
    }

    /// The difficulty so far. Its window only widens as the work goes on.
    pub fn difficulty(&self) -> Option<&Difficulty> {
        self.best.as_ref()
    }
}

fn measuring(route: Script) -> Phase {
    Phase::Measuring(Box::new(Measuring { route, frames: Vec::new(), presses: Vec::new(), next: 1 }))
}

impl Measuring {
    fn advance(&mut self, level: &Level, start: Sim, ticks: u32) -> bool {
        if self.frames.is_empty() {
            self.frames.push(Frame::first(start));
            self.route.ticks().for_each(|held| Frame::play(&mut self.frames, level, held));
        }
        let mut measurer = Measurer::new(level, &self.frames);
        while self.next < self.frames.len() && measurer.work < u64::from(ticks) {
            self.presses.extend(measurer.press_at(self.next));
            self.next += 1;
        }
        self.next == self.frames.len()
    }
}
