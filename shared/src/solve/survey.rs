//! What a search of the whole level notes down on its way, and where it is worth looking.
//!
//! A footing is visited once for each way that the switches near it can stand, and not for each way that all of
//! them can: a visit stands for every setting that agrees on the switches that its moves depended on.

use rustc_hash::FxHashMap;

use super::flood::Target;
use super::footings::{Milestone, NO_TERMS};
use super::frontier::Stall;
use super::key::{self, mix};
use super::legs::{Leg, Legs};
use super::origins::source_of;
use super::prospects::{Prospects, cells_held, has_bell_ladder};
use super::sets::Set;
use super::sights::Sights;
use super::switches::{Switch, Terms};
use super::terrain::Terrain;
use super::watch::{Candidate, Effort, Round, Watch};
use crate::level::{Kind, Roles};
use crate::{Buttons, Level, Script, Sim, Step};

pub(super) struct Survey {
    pub legs: Legs,
    pub sights: Sights,
    prospects: Prospects,
    /// For each cell and form of the hero, the ways that the switches can stand when he is on a footing there.
    held: FxHashMap<(u32, u8), Set>,
    visits: Vec<Visit>,
    visits_to: FxHashMap<u32, Vec<u32>>,
    /// The footings that may have settings for which no visit stands.
    unsettled: Vec<u32>,
    /// The visits that are to be asked again whether they are worth jumping from.
    reopened: Vec<u32>,
    stall: Stall,
}

/// How far off the nearest thing is that a flight may come to.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Prospect {
    Near,
    Far,
}

struct Visit {
    sim: Sim,
    leg: u32,
    /// The number of the terms that hold all that its moves have depended on.
    reads: u32,
    /// Whether it has been asked about for all the settings that are known. Others may have other prospects.
    is_asked: bool,
    /// Whether its plain jumps have all been played to their ends.
    has_jumped: bool,
}

impl Survey {
    /// Plays a route from the start. With the survey come the states on the route's footings and their legs, from
    /// which the rest can be explored.
    pub fn new(level: &Level, route: &Script) -> (Survey, Vec<(Sim, u32)>) {
        let (mut sights, start) = (Sights::new(level), Sim::new(level));
        let mut legs = Legs::new(level, &start);
        let mut settings = legs.switchboard.settings(&start.changes);
        settings.splice(..0, legs.has_switches().then_some((Switch::Home, 0)));
        let before = legs.footings.milestone(Milestone::Began);
        legs.footings.all[before as usize].reached = legs.footings.sets.with(&settings);
        let leg = legs.begin(before, NO_TERMS);
        let leg = legs.arrive(level, &start, leg);
        let mut stops = vec![(start, leg)];
        legs.follow(level, start, leg, route, |sim, step, leg| {
            sights.note(level, sim, step);
            stops.extend((sim.is_footed() && !sim.is_winning()).then_some((*sim, leg)));
        });
        let survey = Survey {
            legs,
            sights,
            prospects: Prospects::new(level),
            held: FxHashMap::default(),
            visits: Vec::new(),
            visits_to: FxHashMap::default(),
            unsettled: Vec::new(),
            reopened: Vec::new(),
            stall: Stall::default(),
        };
        (survey, stops)
    }

    /// Works out how the switches can stand at each footing, and returns a state that is still owed a round.
    pub fn next_owed(&mut self, level: &Level) -> Option<(Sim, u32, Round)> {
        self.spread(level);
        while let Some(&footing) = self.unsettled.last() {
            let footings = &mut self.legs.footings;
            let mut left = footings.all[footing as usize].reached;
            for &visit in self.visits_to.get(&footing).into_iter().flatten() {
                let covered = footings.cross(true, Set::ALL, self.visits[visit as usize].reads);
                left = footings.sets.without(left, covered);
            }
            if let Some(sim) = self.legs.witness(footing, left) {
                let felt = self.legs.felt(level, &sim);
                return Some((sim, self.legs.begin(footing, felt), Round::Walks));
            }
            self.unsettled.pop();
        }
        let visit = &self.visits[self.reopened.pop()? as usize];
        Some((visit.sim, visit.leg, if visit.has_jumped { Round::Steered } else { Round::Jumps }))
    }

    fn spread(&mut self, level: &Level) {
        for number in self.legs.footings.spread() {
            let footings = &mut self.legs.footings;
            let footing = &footings.all[number as usize];
            let Some(sim) = &footing.sim else { continue };
            for cell in cells_held(self.sights.terrain, level, sim) {
                let settled = settled_at(level, self.sights.terrain, cell as usize).into_iter();
                let settings = settled.fold(footing.reached, |set, switch| footings.sets.forget(set, switch));
                let held = self.held.entry((cell, key::form(sim))).or_default();
                *held = footings.sets.either(*held, settings);
            }
            if self.legs.has_switches() {
                self.unsettled.push(number);
                let visits = self.visits_to.get(&number).into_iter().flatten();
                self.reopened.extend(
                    visits.filter(|&&visit| std::mem::take(&mut self.visits[visit as usize].is_asked)),
                );
            }
        }
    }

    /// Begins a visit, unless one that stands for these settings has been made.
    fn visit(&mut self, sim: &Sim, leg: &mut u32) -> bool {
        let old = self.legs.get(*leg);
        let visits = self.visits_to.entry(old.footing).or_default();
        let terms = |&visit: &u32| self.legs.footings.terms(self.visits[visit as usize].reads);
        if visits.iter().any(|visit| terms(visit).hold_for(&sim.changes)) {
            return false;
        }
        visits.push(self.visits.len() as u32);
        *leg = self.legs.number_of(Leg { visit: visits.last().copied(), ..old });
        self.visits.push(Visit {
            sim: *sim,
            leg: *leg,
            reads: old.terms,
            is_asked: false,
            has_jumped: false,
        });
        true
    }

    /// Notes that a leg's visit has depended on some switches.
    fn depend(&mut self, leg: Leg, reads: Terms) {
        let Some(visit) = leg.visit.map(|visit| &mut self.visits[visit as usize]) else { return };
        let longer = self.legs.footings.then(visit.reads, &reads);
        if std::mem::replace(&mut visit.reads, longer) != longer
            && self.unsettled.last() != Some(&leg.footing)
        {
            self.unsettled.push(leg.footing);
        }
    }

    /// Whether a flight may come to something that has not been reached with all the settings that it can have.
    fn prospect(&mut self, level: &Level, candidate: Candidate, leg: Leg) -> Option<Prospect> {
        let Candidate { sim, round, was_put_off, .. } = candidate;
        self.prospects.is_timed = round == Round::Finer;
        let may_ring = round == Round::Jumps && sim.state.is_climbing() && level.grid.has(Roles::BELLS);
        let minds_deaths = self.legs.switchboard.outlasts_death();
        let (footings, terrain) = (&mut self.legs.footings, self.sights.terrain);
        let from = &footings.all[leg.footing as usize];
        let source = source_of(terrain, from.sim.as_deref().unwrap_or(sim));
        let reads = leg.visit.map_or(NO_TERMS, |visit| self.visits[visit as usize].reads);
        let settings = footings.cross(true, from.reached, reads);
        let settings = footings.cross(true, settings, leg.terms);
        let settings = if may_ring { footings.sets.forget(settings, Switch::Silver) } else { settings };
        // To come to a known place with another checkpoint is not worth a long steered flight.
        let minds_home = round == Round::Jumps || round == Round::Steered && !was_put_off;
        let mut is_new = |target| {
            let known = match target {
                Target::Cell(cell) => self.held.get(&(cell, key::form(sim))).copied().unwrap_or_default(),
                Target::Thing(thing) => match level.things()[thing as usize].kind {
                    Kind::Coin | Kind::GoldenRung | Kind::Mover(_) => {
                        return self.sights.is_missing(thing);
                    }
                    Kind::Exit | Kind::GreatBell | Kind::Key { gate: None, .. } => return false,
                    // It becomes his home, whichever he came with.
                    Kind::Checkpoint => {
                        let met = footings.reached_at(Milestone::Met(thing));
                        footings.sets.forget(met, Switch::Home)
                    }
                    _ => footings.reached_at(Milestone::Met(thing)),
                },
                Target::Beyond => return true,
                Target::Death if !minds_deaths => return false,
                // Once one way to die is known, the plain jumps serve for the other settings.
                Target::Death if round != Round::Jumps => {
                    return footings.reached_at(Milestone::Died) == Set::NONE;
                }
                Target::Death => {
                    let ever = footings.returnable();
                    footings.sets.forget(ever, Switch::Carried)
                }
            };
            let known = if minds_home { known } else { footings.sets.forget(known, Switch::Home) };
            // The bells count only where he comes down.
            let is_cell = matches!(target, Target::Cell(_));
            let known = if is_cell { known } else { footings.sets.forget(known, Switch::Silver) };
            footings.sets.without(settings, known) != Set::NONE
        };
        let context = mix(
            key::progress(sim),
            i64::from(settings.0) << 2 | i64::from(minds_home) << 1 | i64::from(round == Round::Jumps),
        );
        let prospect = self.prospects.has_any(level, candidate, source, context, &mut is_new).then(|| {
            if self.prospects.has_any_near(sim.feet, is_new) { Prospect::Near } else { Prospect::Far }
        });
        if leg.visit.is_some() && sim.is_footed() {
            let met = self.prospects.gates_met(level, sim).iter();
            let reads = met.map(|&(gate, is_open)| (Switch::Gate(gate, None), is_open.into())).collect();
            let met = Terms { reads, ..Terms::default() };
            self.depend(leg, met);
        }
        prospect
    }
}

/// The switches that no one is in a cell without having set: by its checkpoint, its key or its bell ladder. He would
/// else be steered there in vain with each of their other values.
fn settled_at(level: &Level, terrain: Terrain, cell: usize) -> Vec<Switch> {
    let mut switches = Vec::from_iter(has_bell_ladder(terrain, level, cell).then_some(Switch::Silver));
    level.each_touchable(terrain.rect(cell), |_, thing| match thing.kind {
        Kind::Checkpoint => switches.push(Switch::Home),
        Kind::Key { key, gate: Some(gate) } => {
            switches.extend([None, Some(key)].map(|key| Switch::Gate(gate, key)))
        }
        _ => {}
    });
    switches
}

impl Watch for Survey {
    #[inline]
    fn step(&mut self, level: &Level, sim: &mut Sim, held: Buttons, leg: &mut u32) -> Step {
        let before = *leg;
        let step = self.legs.step(level, sim, held, leg);
        if *leg != before {
            let leg = self.legs.get(*leg);
            self.depend(leg, self.legs.footings.terms(leg.terms).reads_only());
        }
        step
    }

    #[inline]
    fn tick(&mut self, level: &Level, sim: &Sim, step: &Step, _: u32) -> bool {
        self.sights.note(level, sim, step);
        false
    }

    fn footed(&mut self, level: &Level, sim: &Sim, last: u32) -> Option<u32> {
        Some(self.legs.arrive(level, sim, last))
    }

    fn is_in_vain(&mut self, level: &Level, sim: &Sim) -> bool {
        !self.prospects.has_any_left(level, sim)
    }

    fn effort(&mut self, level: &Level, candidate: Candidate, leg: &mut u32) -> Effort {
        let Candidate { sim, round, was_put_off, .. } = candidate;
        if round == Round::Walks {
            let is_new = !self.legs.has_switches() || self.visit(sim, leg);
            return if is_new { Effort::Plain } else { Effort::Nothing };
        }
        let leg = self.legs.get(*leg);
        let prospect = self.prospect(level, candidate, leg);
        // What is far from here is mostly reached from nearer by, and is then no longer new.
        if prospect == Some(Prospect::Far) && !was_put_off && round != Round::Finer {
            return Effort::Later;
        }
        if let Some(visit) = leg.visit.filter(|_| round != Round::Finer && sim.is_footed()) {
            let visit = &mut self.visits[visit as usize];
            visit.has_jumped |= round == Round::Jumps && prospect.is_some() && !was_put_off;
            // Steering is still to come, so only a jump that was left out has to be asked about again till then.
            visit.is_asked |= round == Round::Steered || !visit.has_jumped;
        }
        match prospect {
            Some(_) if round == Round::Jumps => Effort::Plain,
            Some(_) if self.stall.allows(round, self.held.len().wrapping_sub(self.sights.missing_count)) => {
                Effort::Full
            }
            _ => Effort::Nothing,
        }
    }
}
