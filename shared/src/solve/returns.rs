//! Where the dead come back, and how the switches can stand when they do.

use super::footings::Milestone;
use super::legs::{Home, Legs};
use super::sets::Set;
use super::switches::{Switch, Terms};
use crate::level::Kind;
use crate::{Level, Sim};

#[derive(Clone, Copy)]
pub(super) struct Return {
    pub home: Home,
    /// Its node in the graph of footings.
    pub node: u32,
    pub settings: Set,
}

impl Return {
    /// The hero as he comes back, with one of some settings.
    pub fn start(&self, level: &Level, legs: &Legs, settings: Set) -> Sim {
        let mut sim = Sim::new(level);
        legs.set_switches(&mut sim, settings);
        let (hero, mut cx) = sim.split(level);
        (hero.checkpoint, hero.home) = (self.home.checkpoint, self.home.at);
        hero.respawn(&mut cx);
        sim
    }
}

/// Each home that the survey has met. A checkpoint that was never reached is tried with every gate open.
pub(super) fn returns(level: &Level, legs: &mut Legs) -> Vec<Return> {
    let mut changes = Sim::new(level).changes;
    let at_first = legs.switchboard.settings(&changes);
    let undone = at_first.iter().filter(|(switch, _)| matches!(switch, Switch::Carried | Switch::Silver));
    let writes: Vec<_> = undone.copied().collect();
    (0..=u8::MAX).for_each(|gate| changes.open_gates.set(gate, true));
    let all_open = legs.switchboard.settings(&changes);

    let (met, has_switches) = (legs.homes.len(), legs.switchboard.outlasts_death());
    let mut is_met = vec![false; level.things().len()];
    legs.homes.iter().filter_map(|home| home.checkpoint).for_each(|thing| is_met[thing as usize] = true);
    for (number, thing) in (0..).zip(level.things()) {
        if thing.kind == Kind::Checkpoint && !is_met[number as usize] {
            legs.home(number, thing.rect.feet());
        }
    }
    let footings = &mut legs.footings;
    let ever = footings.returnable();
    let to_return = |(number, &home): (u16, &Home)| {
        let sets = &mut footings.sets;
        let mut settings = if has_switches && usize::from(number) < met {
            let here = sets.after(
                ever,
                &Terms { reads: vec![(Switch::Home, number)], writes: writes.clone(), rings: false },
            );
            sets.forget(here, Switch::Home)
        } else {
            sets.with(&all_open)
        };
        if home.checkpoint.is_none() {
            // The route is the proof for these.
            let proved = sets.with(&at_first);
            settings = sets.without(settings, proved);
        }
        Return { home, node: footings.milestone(Milestone::Returned(number)), settings }
    };
    (0..=u16::MAX).zip(&legs.homes).map(to_return).collect()
}
