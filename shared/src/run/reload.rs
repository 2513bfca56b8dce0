//! Carrying a run over into an edited version of its level.

use rustc_hash::FxHashMap;

use super::Run;
use crate::collide::Floors;
use crate::level::{Kind, Level, Origin};
use crate::sim::{Sim, Switches};

impl Run {
    /// This run of `old`, going on in `new`. The hero stays where he is unless that is now solid, and
    /// keeps the coins, keys, open gates and checkpoint that are still there.
    pub fn carried_into(&self, old: &Level, new: &Level) -> Run {
        let numbers: FxHashMap<Origin, u32> =
            new.things().iter().map(|thing| thing.origin).zip(0..).collect();
        let renumbered = |number: u32| {
            let was = &old.things()[number as usize];
            numbers
                .get(&was.origin)
                .copied()
                .filter(|&now| new.things()[now as usize].kind.name() == was.kind.name())
        };
        let mut sim = Sim { open_gates: Switches::default(), keys: Switches::default(), ..self.sim };
        for (number, was) in (0..).zip(old.things()) {
            match (&was.kind, renumbered(number).map(|now| &new.things()[now as usize].kind)) {
                (&Kind::Gate { gate: was }, Some(&Kind::Gate { gate })) => {
                    sim.open_gates.set(gate, self.sim.gate_is_open(was))
                }
                (&Kind::Key { key: was, .. }, Some(&Kind::Key { key, .. })) => {
                    sim.keys.set(key, self.sim.has_key(was))
                }
                _ => {}
            }
        }
        sim.car = sim.car.and_then(renumbered);
        sim.checkpoint = sim.checkpoint.and_then(renumbered);
        sim.home = match sim.checkpoint {
            Some(_) => sim.home,
            None if self.sim.checkpoint.is_some() || sim.home == old.spawn => new.spawn,
            None => sim.home,
        };
        sim.riding = None;
        let world = sim.world(new);
        if !world.is_free(sim.rect(new)) || (sim.state.is_in_car() && sim.car.is_none()) {
            sim.car = None;
            sim.settle(&world);
        } else if sim.grounded() {
            sim.stand_on(world.floor(sim.rect(new), 0, Floors::All));
        }
        let mut run = Run { eye: self.eye, deaths: self.deaths, ..Run::from_sim(new, sim) };
        self.coins.iter().filter_map(|&coin| renumbered(coin)).for_each(|coin| run.take(coin));
        run
    }
}
