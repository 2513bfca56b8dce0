//! Turns play into edges of the graph of footings. A leg is the play since the last footing.

use rustc_hash::FxHashMap;

use super::footings::{Fate, Footings, Milestone, NO_TERMS};
use super::sets::Set;
use super::switches::{Switch, Switchboard, Terms, step_unswapped};
use crate::geometry::{Point, TILE};
use crate::hero::ARM;
use crate::level::{Kind, Touch};
use crate::{Buttons, Events, Level, Script, Sim, Step};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Leg {
    pub footing: u32,
    /// The number of what it has depended on and set so far.
    pub terms: u32,
    /// The survey's visit to the footing that it belongs to.
    pub visit: Option<u32>,
}

/// Where the dead come back: a checkpoint or the start, and where it was touched.
#[derive(Clone, Copy)]
pub(super) struct Home {
    pub checkpoint: Option<u32>,
    pub at: Point,
}

pub(super) struct Legs {
    pub footings: Footings,
    pub switchboard: Switchboard,
    /// The first is the start.
    pub homes: Vec<Home>,
    home_numbers: FxHashMap<(u32, i64), u16>,
    all: Vec<Leg>,
    numbers: FxHashMap<Leg, u32>,
    /// The terms of the last tick.
    tick: Terms,
    /// The last milestones passed, each with its leg. The next tick mostly passes the same.
    passed: [Option<(u32, Milestone)>; 2],
}

impl Legs {
    pub fn new(level: &Level, start: &Sim) -> Legs {
        Legs {
            footings: Footings::new(),
            switchboard: Switchboard::of(level),
            homes: vec![Home { checkpoint: None, at: start.home }],
            home_numbers: FxHashMap::default(),
            all: Vec::new(),
            numbers: FxHashMap::default(),
            tick: Terms::default(),
            passed: [None; 2],
        }
    }

    pub fn has_switches(&self) -> bool {
        !self.switchboard.all.is_empty()
    }

    /// The leg with a number. Without switches a leg is no more than its footing.
    pub fn get(&self, leg: u32) -> Leg {
        if self.has_switches() {
            self.all[leg as usize]
        } else {
            Leg { footing: leg, terms: NO_TERMS, visit: None }
        }
    }

    pub fn number_of(&mut self, leg: Leg) -> u32 {
        if !self.has_switches() {
            return leg.footing;
        }
        *self.numbers.entry(leg).or_insert_with(|| {
            self.all.push(leg);
            self.all.len() as u32 - 1
        })
    }

    /// The number of the terms that he feels where he stands.
    pub fn felt(&mut self, level: &Level, sim: &Sim) -> u32 {
        if !self.has_switches() {
            return NO_TERMS;
        }
        let mut felt = Terms::default();
        let read = |switch: Switch| felt.reads.push((switch, switch.get(&sim.changes)));
        self.switchboard.each_felt(level, sim, sim.rect(level), false, read);
        self.footings.then(NO_TERMS, &felt)
    }

    /// A leg that begins at a node.
    pub fn begin(&mut self, footing: u32, terms: u32) -> u32 {
        self.number_of(Leg { footing, terms, visit: None })
    }

    /// Ends a leg at the footing that `sim` is on, and begins the next.
    pub fn arrive(&mut self, level: &Level, sim: &Sim, leg: u32) -> u32 {
        let (felt, Leg { footing, mut terms, .. }) = (self.felt(level, sim), self.get(leg));
        let here = self.footings.place(level, sim, felt);
        if felt != NO_TERMS {
            terms = self.footings.then(terms, &self.footings.terms(felt).clone());
        }
        self.footings.link(footing, here, terms);
        let next = self.begin(here, felt);
        if sim.can_wait_to_drown(&sim.world(level)) {
            self.pass(next, Milestone::Died);
        }
        next
    }

    fn pass(&mut self, leg: u32, milestone: Milestone) {
        if self.passed.contains(&Some((leg, milestone))) {
            return;
        }
        self.passed = [Some((leg, milestone)), self.passed[0]];
        let (Leg { footing, terms, .. }, target) = (self.get(leg), self.footings.milestone(milestone));
        self.footings.link(footing, target, terms);
    }

    /// Plays a tick of a leg, which becomes another if it depends on more switches or sets one.
    #[inline]
    pub fn step(&mut self, level: &Level, sim: &mut Sim, held: Buttons, leg: &mut u32) -> Step {
        let used = held.difference(sim.held).contains(Buttons::USE).then(|| sim.usable(level)).flatten();
        used.into_iter().for_each(|thing| self.pass(*leg, Milestone::Met(thing)));
        let step = if self.switchboard.may_matter(level, sim, held) {
            self.traced_step(level, sim, held, used, leg)
        } else {
            sim.step(level, held)
        };
        if let Some(checkpoint) = sim.checkpoint.filter(|_| step.events.contains(Events::CHECKPOINT)) {
            self.home(checkpoint, sim.home);
            if !self.has_switches() {
                self.pass(*leg, Milestone::Met(checkpoint));
            }
        }
        if sim.is_winning() {
            self.pass(*leg, Milestone::Won);
        } else if sim.is_dying() {
            self.pass(*leg, Milestone::Died);
        }
        step
    }

    fn traced_step(
        &mut self,
        level: &Level,
        sim: &mut Sim,
        held: Buttons,
        used: Option<u32>,
        leg: &mut u32,
    ) -> Step {
        let before = *sim;
        let step = step_unswapped(sim, level, held);
        self.switchboard.trace(level, &before, sim, &step, used, &mut self.tick);
        // Touching a key or a checkpoint counts even if this hero has it already, since another here may not.
        let mut is_saved = false;
        level.each_touchable(sim.rect(level), |number, thing| {
            if thing.kind == Kind::Checkpoint || thing.kind.about().touch == Touch::Unlocks {
                self.pass(*leg, Milestone::Met(number));
                is_saved |= sim.checkpoint == Some(number);
            }
        });
        // So does being at a socket, even if there is nothing to lift or plant.
        let reach = sim.rect(level).grown(ARM, 0);
        level.each_blocker(reach, |number, thing| {
            if thing.is_socket() && thing.rect.overlaps(reach) && !sim.state.is_climbing() {
                self.pass(*leg, Milestone::Met(number));
            }
        });
        let saved = sim.checkpoint.filter(|_| is_saved || step.events.contains(Events::CHECKPOINT));
        if let Some(checkpoint) = saved {
            let home = self.home(checkpoint, sim.home);
            self.tick.writes.extend(self.switchboard.outlasts_death().then_some((Switch::Home, home)));
        }
        let old = self.get(*leg);
        let terms = self.footings.then(old.terms, &self.tick);
        if terms != old.terms {
            *leg = self.number_of(Leg { terms, ..old });
        }
        saved.into_iter().for_each(|_| self.pass(*leg, Milestone::Saved));
        step
    }

    /// The number of a home. A tall checkpoint can return him to more than one storey.
    pub fn home(&mut self, checkpoint: u32, at: Point) -> u16 {
        *self.home_numbers.entry((checkpoint, at.y / (2 * TILE))).or_insert_with(|| {
            self.homes.push(Home { checkpoint: Some(checkpoint), at });
            self.homes.truncate(usize::from(u16::MAX));
            self.homes.len() as u16 - 1
        })
    }

    /// Plays a script from the beginning of a leg, and shows `see` each tick with the leg after it.
    pub fn follow(
        &mut self,
        level: &Level,
        mut sim: Sim,
        mut leg: u32,
        script: &Script,
        mut see: impl FnMut(&Sim, &Step, u32),
    ) {
        for held in script.ticks() {
            let step = self.step(level, &mut sim, held, &mut leg);
            let is_over = sim.is_winning() || sim.is_dying();
            if sim.is_footed() && !is_over {
                leg = self.arrive(level, &sim, leg);
            }
            see(&sim, &step, leg);
            if is_over {
                break;
            }
        }
    }

    /// Sets the switches as some member of a set has them.
    pub fn set_switches(&self, sim: &mut Sim, settings: Set) {
        self.footings.sets.pick(settings, &mut sim.changes);
        self.switchboard.return_keys(&mut sim.changes);
    }

    /// A state on a footing with one of some settings, unless there are none or it is not a place.
    pub fn witness(&self, footing: u32, settings: Set) -> Option<Sim> {
        let sim = self.footings.all[footing as usize].sim.as_deref();
        let mut sim = *sim.filter(|_| settings != Set::NONE && !self.footings.sets.is_full())?;
        self.set_switches(&mut sim, settings);
        Some(sim)
    }

    /// Adds a way that was found from `start`, who is at the node `origin`, to an end or to a footing with a `fate`.
    pub fn add_way(&mut self, level: &Level, origin: u32, start: Sim, way: &Script, fate: Fate) {
        let (felt, mut passed, mut end) = (self.felt(level, &start), Vec::new(), None);
        let mut leg = self.begin(origin, felt);
        if start.is_footed() {
            leg = self.arrive(level, &start, leg);
        }
        passed.push(leg);
        self.follow(level, start, leg, way, |sim, _, leg| {
            passed.push(leg);
            end = (sim.is_winning() || sim.is_dying()).then_some(leg);
        });
        if let Some(Leg { footing, terms, .. }) = end.map(|leg| self.get(leg)) {
            let settings = self.footings.cross(false, Set::ALL, terms);
            self.footings.learn(footing, fate, settings);
        }
        let mut footings: Vec<u32> = passed.into_iter().rev().map(|leg| self.get(leg).footing).collect();
        footings.dedup();
        self.footings.look_back(&footings);
        let own = self.footings.sets.with(&self.switchboard.settings(&start.changes));
        self.footings.learn(origin, fate, own);
    }

    /// The number of the footing that `sim` is on, if it has been met.
    pub fn known_footing(&mut self, level: &Level, sim: &Sim) -> Option<u32> {
        let felt = self.felt(level, sim);
        self.footings.known_place(level, sim, felt)
    }
}
