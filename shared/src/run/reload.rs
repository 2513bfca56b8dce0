//! Carrying a run over into an edited version of its level.

use rustc_hash::FxHashMap;

use super::{Run, take};
use crate::hero::Mode;
use crate::level::{Kind, Level, Origin};
use crate::sim::Sim;
use crate::world::{Changes, Floors, World};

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
                .filter(|&now| new.things()[now as usize].kind.class() == was.kind.class())
        };
        let mut sim =
            Sim { changes: Changes { silver: self.sim.changes.silver, ..Changes::NONE }, ..self.sim };
        let sockets = old.stepladders.sockets.iter().map(|&socket| renumbered(socket));
        if sockets.eq(new.stepladders.sockets.iter().copied().map(Some)) {
            let Changes { sockets, carried, .. } = self.sim.changes;
            sim.changes = Changes { sockets, carried, ..sim.changes };
        }
        sim.changes.tide = self.sim.changes.tide.and_then(|tide| Some(tide.of(renumbered(tide.thing)?)));
        if let Mode::Ladder(hold) = &mut sim.hero.mode {
            hold.mover = hold.mover.and_then(renumbered);
        }
        for (number, was) in (0..).zip(old.things()) {
            match (&was.kind, renumbered(number).map(|now| &new.things()[now as usize].kind)) {
                (&Kind::Gate { gate: was }, Some(&Kind::Gate { gate })) => {
                    sim.changes.open_gates.set(gate, self.sim.gate_is_open(was))
                }
                (&Kind::Key { key: was, .. }, Some(&Kind::Key { key, .. })) => {
                    sim.changes.keys.set(key, self.sim.has_key(was))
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
        let (hero, world) = (&mut sim.hero, World::new(new, &sim.changes, sim.tick));
        if !world.is_free(hero.rect(new)) || (hero.state.is_in_car() && hero.car.is_none()) {
            hero.settle(&world);
        } else if hero.grounded() {
            hero.stand_on(world.floor(hero.rect(new), 0, Floors::All));
        }
        let mut run = Run { eye: self.eye, deaths: self.deaths, ..Run::from_sim(new, sim) };
        self.coins
            .iter()
            .filter_map(|&coin| renumbered(coin))
            .for_each(|coin| take(coin, &mut run.taken, &mut run.coins));
        Run { golden: run.golden_since(0, new), ..run }
    }
}
