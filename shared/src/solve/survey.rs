//! What a search of the whole level notes down on its way.

use rustc_hash::FxHashSet;

use super::explorer::Watch;
use super::footings::{Fate, Footings};
use super::terrain::Terrain;

use crate::geometry::TILE;
use crate::level::Kind;
use crate::world::Switches;
use crate::{Events, Level, Script, Sim, Step};

pub(super) struct Survey {
    terrain: Terrain,
    /// The cells that the feet have been in.
    reached: Vec<bool>,
    /// Whether each thing is a coin that has not been touched, or a mover that has not been ridden.
    missing: Vec<bool>,
    missing_count: usize,
    /// The hero as he touched a checkpoint or died: once for each place of return and set of open gates.
    pub returns: Vec<Sim>,
    known_returns: FxHashSet<(Option<u32>, Switches, i64)>,
    pub footings: Footings,
}

impl Survey {
    pub fn new(level: &Level) -> Survey {
        let terrain = Terrain::of(level);
        let missing: Vec<bool> =
            level.things().iter().map(|thing| matches!(thing.kind, Kind::Coin | Kind::Mover(_))).collect();
        Survey {
            terrain,
            reached: vec![false; terrain.count()],
            missing_count: missing.iter().filter(|&&missing| missing).count(),
            missing,
            returns: Vec::new(),
            known_returns: FxHashSet::default(),
            footings: Footings::default(),
        }
    }

    /// Plays a route, and returns the states on its footings, from which the rest can be explored.
    pub fn follow(&mut self, level: &Level, mut sim: Sim, route: &Script) -> Vec<(Sim, u32)> {
        let mut footing = self.footings.arrive(level, &sim, None);
        let mut stops = vec![(sim, footing)];
        for held in route.ticks() {
            let step = sim.step(level, held);
            self.tick(level, &sim, &step, footing);
            if sim.is_winning() {
                break;
            } else if sim.is_footed() {
                footing = self.footings.arrive(level, &sim, Some(footing));
                stops.push((sim, footing));
            }
        }
        stops
    }

    pub fn misses_anything(&self) -> bool {
        self.missing_count > 0
    }

    pub fn is_missing(&self, thing: u32) -> bool {
        self.missing[thing as usize]
    }

    pub fn cross_off(&mut self, thing: u32) {
        self.missing_count -= usize::from(std::mem::take(&mut self.missing[thing as usize]));
    }

    /// Whether the feet have been in a cell.
    pub fn reached(&self, level: &Level, column: i32, row: i32) -> bool {
        level.grid.area().index(column, row).is_some_and(|cell| self.reached[self.terrain.columns + cell])
    }
}

impl Watch for Survey {
    #[inline]
    fn tick(&mut self, level: &Level, sim: &Sim, step: &Step, footing: u32) -> bool {
        self.reached[self.terrain.cell_of_feet(sim.feet)] = true;
        if self.missing_count > 0 {
            sim.each_coin_since(level, step.from, |coin| self.cross_off(coin));
            sim.riding().into_iter().for_each(|mover| self.cross_off(mover));
        }
        // A tall checkpoint can return him to more than one storey.
        if (step.events.contains(Events::CHECKPOINT) || sim.is_dying())
            && (sim.checkpoint.is_some() || sim.changes.open_gates != Switches::OFF)
            && self.known_returns.insert((sim.checkpoint, sim.changes.open_gates, sim.home.y / (2 * TILE)))
        {
            self.returns.push(*sim);
        }
        if sim.is_winning() {
            self.footings.learn(footing, Fate::Win);
        } else if sim.is_dying() {
            self.footings.learn(footing, Fate::Death);
        }
        false
    }

    fn footed(&mut self, level: &Level, sim: &Sim, last: u32) -> Option<u32> {
        Some(self.footings.arrive(level, sim, Some(last)))
    }
}
