//! A loose plan of how a level could be won, in whole cells. It only proposes: the real physics then decides.
//!
//! It starts from every foothold that a real search has had, so it needs to be right only about what comes next.

mod chart;
mod flight;
mod leap;
mod planner;
mod prices;

pub(super) use chart::{Chart, IN_SIGHT, Marks};
pub(super) use leap::Leap;
pub(super) use planner::{Place, Rules, Stance};
pub(super) use prices::{FEWEST, NATURAL, Prices};

use super::footholds::{Cell, Footholds};
use super::probe::Goal;
use super::task::Meter;
use crate::level::Touch;
use crate::{Level, Sim};
use planner::Planner;

/// A chain of keys behind gates is followed this far.
const MOST_GATES: usize = 12;

/// A gate that is the reason why the goal cannot be had.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Lock {
    NothingOpens(u8),
    /// What opens it is behind it.
    OpensFromBehind(u8),
    /// What opens it cannot be reached.
    OutOfReach(u8),
}

/// The first thing in the way, and how it might be passed.
pub(super) struct Obstacle {
    /// The state at the last foothold before it.
    pub start: Sim,
    /// What the way leads to: the goal, or a gate that has to be opened first.
    pub goal: Goal,
    /// From that foothold to the first footing beyond, or to the goal.
    pub crossing: Vec<Place>,
    /// The footings from there to the next obstacle.
    pub beyond: Vec<Cell>,
}

impl Rules {
    pub fn new(level: &Level, footholds: &Footholds, prices: &'static Prices) -> Rules {
        let thrower = level.things().iter().find(|thing| thing.kind.about().touch == Touch::Throws);
        Rules {
            chart: Chart::new(level, footholds.all.iter().any(|sim| sim.state.is_in_car())),
            jump: Leap::jump(level),
            throw: thrower.map(|thing| Leap::throw(level, &thing.kind)),
            prices,
            effort: prices.effort,
            former_way: footholds.former_way.clone(),
            banned: Default::default(),
        }
    }

    /// What first keeps the hero from a goal: a gate, the ground, or both.
    pub async fn first_obstacle(
        &self,
        meter: &Meter,
        level: &Level,
        footholds: &Footholds,
        goal: Goal,
    ) -> (Option<Lock>, Option<Obstacle>) {
        meter.spend(self.chart.area.count()).await;
        let (mut starts, mut barred, mut sought) = (footholds.all.clone(), Vec::new(), Vec::new());
        let mut lock = None;
        for _ in 0..MOST_GATES {
            let aim = sought.last().map_or(goal, |&gate| Goal::Open(gate));
            let Some(way) = Planner::new(level, self, &starts, &aim.boxes(level), &barred).plan(meter).await
            else {
                break;
            };
            let obstacle = Obstacle::first_on(&way, &starts, aim);
            let gates = obstacle.crossing.iter().filter_map(|place| self.chart.gate_at(place.cell));
            match gates.into_iter().find(|&gate| !obstacle.start.gate_is_open(gate)) {
                Some(gate) if starts.iter().any(|sim| sim.gate_is_open(gate)) => {
                    starts.retain(|sim| sim.gate_is_open(gate));
                }
                Some(gate) if Goal::Open(gate).boxes(level).is_empty() => {
                    lock = lock.or(Some(Lock::NothingOpens(gate)));
                    barred.push(gate);
                }
                Some(gate) if sought.contains(&gate) => {
                    lock = lock.or(Some(Lock::OpensFromBehind(gate)));
                    barred.push(gate);
                }
                Some(gate) => sought.push(gate),
                None if sought.is_empty() => return (lock, Some(obstacle)),
                None => {
                    // A gate that is only a short cut is no reason, if the long way has the same obstacle.
                    barred.extend(&sought);
                    let round =
                        Planner::new(level, self, &starts, &goal.boxes(level), &barred).plan(meter).await;
                    let round = round.map(|way| Obstacle::first_on(&way, &starts, goal));
                    let is_same = |round: &Obstacle| {
                        !round.beyond.is_empty() && round.beyond.first() == obstacle.beyond.first()
                    };
                    let out_of_reach = sought.last().map(|&gate| Lock::OutOfReach(gate));
                    return match round.filter(is_same) {
                        Some(round) if lock.is_none() => (None, Some(round)),
                        _ => (lock.or(out_of_reach), Some(obstacle)),
                    };
                }
            }
        }
        (lock.or(sought.last().map(|&gate| Lock::OutOfReach(gate))), None)
    }
}

impl Obstacle {
    fn first_on(way: &[Place], starts: &[Sim], goal: Goal) -> Obstacle {
        let is_footing = |place: &Place| place.stance == Stance::Footed && place.dug == 0 && !place.is_tried;
        let end = way.iter().skip(1).position(is_footing).map_or(way.len(), |found| found + 2);
        let beyond =
            way[end - 1..].iter().take_while(|place| !place.changes_anything()).filter(|it| is_footing(it));
        Obstacle {
            start: starts[way[0].start as usize],
            goal,
            crossing: way[..end].to_vec(),
            beyond: beyond.map(|place| place.cell).collect(),
        }
    }
}
