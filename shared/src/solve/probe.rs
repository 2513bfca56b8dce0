//! Searches with the real physics, as a [task](super::task) awaits them.

use std::sync::Arc;

use super::explorer::{Budget, Explorer, Progress};
use super::footholds::{Cell, Footholds, cell_of_feet};
use super::guide::Guide;
use super::key::TIMED;
use super::task::{Meter, STINT};
use super::terrain::openers;
use super::watch::Watch;
use super::{Search, Verdict};
use crate::geometry::Rect;
use crate::{Level, Script, Sim, Step};

/// Enough to get past one obstacle.
pub(super) const NEARBY: Budget = Budget { coarse: 120_000, fine: 20_000 };
/// Enough to cover a level.
pub(super) const THROUGHOUT: Budget = Budget { coarse: 12_000_000, fine: 60_000 };

/// What a search is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Goal {
    Exit,
    /// To touch the coin with this number.
    Coin(u32),
    /// To open this gate.
    Open(u8),
    /// To stand or hang in this cell.
    Stand(Cell),
}

impl Goal {
    /// The hero has to touch one of these.
    pub fn boxes(self, level: &Level) -> Vec<Rect> {
        match self {
            Goal::Exit => level.exits().collect(),
            Goal::Coin(coin) => vec![level.things()[coin as usize].rect],
            Goal::Open(gate) => openers(level).filter(|opener| opener.0 == gate).map(|it| it.1).collect(),
            Goal::Stand((x, y)) => vec![Rect::of_cell(x.into(), y.into())],
        }
    }

    #[inline]
    pub fn is_met(self, level: &Level, sim: &Sim, step: &Step) -> bool {
        match self {
            Goal::Exit => sim.is_winning(),
            Goal::Coin(coin) => {
                let mut is_touched = false;
                sim.each_coin_since(level, step.from, |touched| is_touched |= touched == coin);
                is_touched && !sim.is_dying()
            }
            Goal::Open(gate) => sim.gate_is_open(gate),
            Goal::Stand(cell) => sim.is_footed() && cell_of_feet(sim.feet) == cell && !sim.is_dying(),
        }
    }
}

/// A goal that was met.
pub(super) struct Arrival {
    pub goal: Goal,
    pub sim: Sim,
    /// From one of the starts.
    pub script: Script,
}

struct Scout<'a> {
    goals: &'a [Goal],
    footholds: &'a mut Footholds,
    arrived: Option<(Goal, Sim)>,
}

impl Watch for Scout<'_> {
    #[inline]
    fn tick(&mut self, level: &Level, sim: &Sim, step: &Step, _: u32) -> bool {
        let met = self.goals.iter().find(|goal| goal.is_met(level, sim, step));
        met.map(|&goal| self.arrived = Some((goal, *sim))).is_some()
    }

    fn footed(&mut self, _: &Level, sim: &Sim, last: u32) -> Option<u32> {
        self.footholds.note(sim);
        Some(last)
    }
}

/// Searches until one of `goals` is met, and adds to `footholds` on the way. With no goals it spreads evenly.
pub(super) async fn probe(
    meter: &Meter,
    level: &Level,
    starts: &[Sim],
    goals: &[Goal],
    budget: Budget,
    footholds: &mut Footholds,
) -> Option<Arrival> {
    let boxes: Vec<Rect> = goals.iter().flat_map(|goal| goal.boxes(level)).collect();
    let mut explorer = Explorer::new((!boxes.is_empty()).then(|| Guide::new(level, boxes)), TIMED, budget);
    meter.spend(level.grid.area().count()).await;
    for start in starts {
        explorer.seed(level, *start, 0);
        footholds.note(start);
    }
    let mut scout = Scout { goals, footholds, arrived: None };
    loop {
        let before = explorer.work;
        let progress = explorer.advance(level, STINT, &mut scout);
        meter.spend(explorer.work - before).await;
        match progress {
            Progress::Paused => {}
            Progress::Found(script) => return scout.arrived.map(|(goal, sim)| Arrival { goal, sim, script }),
            Progress::Exhausted | Progress::OutOfBudget => return None,
        }
    }
}

/// The route that a [`Search`] finds, if it does so within `fine_ticks` at its finer grains.
pub(super) async fn win(meter: &Meter, level: Arc<Level>, start: Sim, fine_ticks: u64) -> Option<Script> {
    meter.spend(level.grid.area().count()).await;
    let (mut search, mut spent) = (Search::new(level, start), 0);
    while spent <= fine_ticks && !search.advance(STINT) {
        spent += search.likely_verdict().map_or(0, |_| u64::from(STINT));
        meter.spend(STINT.into()).await;
    }
    search.verdict().and_then(Verdict::route).cloned()
}
