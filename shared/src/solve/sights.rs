//! Where a survey has seen the hero, whatever the switches.

use super::explorer::{Budget, Explorer};
use super::footings::Footings;
use super::terrain::Terrain;
use super::watch::{Candidate, Effort, Round, Watch};
use crate::level::Kind;
use crate::{Level, Sim, Step};

pub(super) struct Sights {
    pub terrain: Terrain,
    /// The cells that the feet have been in.
    reached: Vec<bool>,
    /// Whether each thing is a coin that has not been touched, or a mover that has not been ridden.
    missing: Vec<bool>,
    pub missing_count: usize,
}

impl Sights {
    pub fn new(level: &Level) -> Sights {
        let (terrain, things) = (Terrain::of(level), level.things().iter());
        let missing = Vec::from_iter(
            things.map(|thing| thing.kind.is_collectible() || matches!(thing.kind, Kind::Mover(_))),
        );
        let missing_count = missing.iter().filter(|&&missing| missing).count();
        Sights { terrain, reached: vec![false; terrain.count()], missing, missing_count }
    }

    #[inline]
    pub fn note(&mut self, level: &Level, sim: &Sim, step: &Step) {
        self.reached[self.terrain.cell_of_feet(sim.feet)] = true;
        if self.missing_count > 0 {
            sim.each_coin_since(level, step.from, |coin| self.cross_off(coin));
            sim.riding().into_iter().for_each(|mover| self.cross_off(mover));
        }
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

/// A search that jumps once from each footing. With [`Sights`] as its watcher, it fills in the open air.
pub(super) fn jumps_from(level: &Level, footings: &Footings, budget: Budget) -> Explorer {
    let mut explorer = Explorer::survey(budget);
    for sim in footings.all.iter().filter_map(|footing| footing.sim.as_deref()) {
        explorer.revisit(level, *sim, 0, Round::Jumps);
    }
    explorer
}

impl Watch for Sights {
    fn effort(&mut self, _: &Level, candidate: Candidate, _: &mut u32) -> Effort {
        if candidate.round == Round::Jumps { Effort::Plain } else { Effort::Nothing }
    }

    fn tick(&mut self, level: &Level, sim: &Sim, step: &Step, _: u32) -> bool {
        self.note(level, sim, step);
        false
    }
}
