//! What a search of the whole level notes down on its way.

use rustc_hash::FxHashMap;

use super::explorer::Watch;
use super::footings::{Fate, Footings};
use super::key::is_footed;
use super::terrain::Terrain;
use crate::geometry::Point;
use crate::level::Kind;
use crate::sim::Contacts;
use crate::{Level, Script, Sim};

pub(super) struct Survey {
    terrain: Terrain,
    /// The cells that the feet have been in.
    reached: Vec<bool>,
    /// Whether each thing is a coin that has not been touched.
    pub missing: Vec<bool>,
    pub missing_count: usize,
    /// The hero as he first touched each checkpoint.
    pub checkpoints: FxHashMap<u32, Sim>,
    pub footings: Footings,
    /// Whether to stop the search once every coin has been touched.
    pub hunting: bool,
}

impl Survey {
    pub fn new(level: &Level) -> Survey {
        let terrain = Terrain::of(level);
        let missing: Vec<bool> = level.things().iter().map(|thing| thing.kind == Kind::Coin).collect();
        Survey {
            terrain,
            reached: vec![false; terrain.count()],
            missing_count: missing.iter().filter(|&&coin| coin).count(),
            missing,
            checkpoints: FxHashMap::default(),
            footings: Footings::default(),
            hunting: false,
        }
    }

    /// Plays a route, and returns the states on its footings, from which the rest can be explored.
    pub fn follow(&mut self, level: &Level, mut sim: Sim, route: &Script) -> Vec<(Sim, u32)> {
        let mut footing = self.footings.arrive(level, &sim, None);
        let mut stops = vec![(sim, footing)];
        for held in route.ticks() {
            let step = sim.step(level, held);
            self.tick(level, &sim, step.from, footing);
            if sim.contacts.contains(Contacts::EXIT) {
                break;
            } else if is_footed(&sim) {
                footing = self.footings.arrive(level, &sim, Some(footing));
                stops.push((sim, footing));
            }
        }
        stops
    }

    /// Whether the feet have been in a cell.
    pub fn reached(&self, level: &Level, column: i32, row: i32) -> bool {
        level.grid.area().index(column, row).is_some_and(|cell| self.reached[self.terrain.columns + cell])
    }
}

impl Watch for Survey {
    #[inline]
    fn tick(&mut self, level: &Level, sim: &Sim, from: Point, footing: u32) -> bool {
        self.reached[self.terrain.cell_of_feet(sim.feet)] = true;
        if self.missing_count > 0 {
            sim.each_coin_since(level, from, |coin| {
                self.missing_count -= usize::from(std::mem::take(&mut self.missing[coin as usize]));
            });
        }
        if let Some(checkpoint) = sim.checkpoint {
            self.checkpoints.entry(checkpoint).or_insert(*sim);
        }
        if sim.contacts.contains(Contacts::EXIT) {
            self.footings.learn(footing, Fate::Win);
        } else if sim.contacts.intersects(Contacts::DEADLY) {
            self.footings.learn(footing, Fate::Death);
        }
        self.hunting && self.missing_count == 0
    }

    fn footed(&mut self, level: &Level, sim: &Sim, last: u32) -> Option<u32> {
        Some(self.footings.arrive(level, sim, Some(last)))
    }
}
