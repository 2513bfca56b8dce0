//! What a search of the whole level notes down on its way.

use rustc_hash::FxHashMap;

use super::explorer::Watch;
use super::footings::{Fate, Footings};
use super::key::is_footed;
use super::terrain::Terrain;

use crate::level::Kind;
use crate::sim::Contacts;
use crate::{Events, Level, Script, Sim, Step};

pub(super) struct Survey {
    terrain: Terrain,
    /// The cells that the feet have been in.
    reached: Vec<bool>,
    /// Whether each thing is a coin that has not been touched, or a mover that has not been ridden.
    missing: Vec<bool>,
    missing_count: usize,
    /// The hero as he first touched each checkpoint.
    pub checkpoints: FxHashMap<u32, Sim>,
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
            checkpoints: FxHashMap::default(),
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
            if sim.contacts.contains(Contacts::EXIT) {
                break;
            } else if is_footed(&sim) {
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
            sim.riding.into_iter().for_each(|mover| self.cross_off(mover));
        }
        if let Some(checkpoint) = sim.checkpoint.filter(|_| step.events.contains(Events::CHECKPOINT)) {
            self.checkpoints.entry(checkpoint).or_insert(*sim);
        }
        if sim.contacts.contains(Contacts::EXIT) {
            self.footings.learn(footing, Fate::Win);
        } else if sim.contacts.intersects(Contacts::DEADLY) {
            self.footings.learn(footing, Fate::Death);
        }
        false
    }

    fn footed(&mut self, level: &Level, sim: &Sim, last: u32) -> Option<u32> {
        Some(self.footings.arrive(level, sim, Some(last)))
    }
}
