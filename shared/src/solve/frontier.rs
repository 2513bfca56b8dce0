//! Keeps a search for a way to where it has not been yet.

use rustc_hash::{FxHashMap, FxHashSet};

use super::flood::Target;
use super::key::{self, mix};
use super::origins::source_of;
use super::prospects::{Prospects, cells_held, has_bell_ladder};
use super::switches::step_unswapped;
use super::terrain::Terrain;
use super::watch::{Candidate, Effort, Round};
use crate::level::Kind;
use crate::world::Switches;
use crate::{Buttons, Events, Level, Sim, Step};

/// Most levels are won within this many states, sooner than it would pay to look ahead.
const HEADLONG_STATES: u32 = 15_000;
/// With no more gates than this, every setting of them is tried.
const FEW_GATES: usize = 8;
/// With more, this many settings are, and two for each gate. After that a setting must show something new.
const FREE_SETTINGS: usize = 32;

pub(super) struct Frontier {
    terrain: Terrain,
    wants_death: bool,
    /// The cells and things that he has come to, each with his progress.
    reached: FxHashSet<u64>,
    prospects: Option<Box<Prospects>>,
    /// Whether the last state's effort was for its prospects.
    is_steered: bool,
    states: u32,
    stall: Stall,
    gates: usize,
    settings: FxHashSet<Switches>,
    /// What has been seen of the gates at each place.
    variety: FxHashMap<u64, Variety>,
    /// Whether some state that had prospects was not tried.
    pub has_skipped: bool,
}

/// The finer grains have states without end, so they stop when this many in a row have found nothing.
const MOST_IN_VAIN: u32 = 40_000;

#[derive(Default)]
pub(super) struct Stall {
    finds: usize,
    in_vain: u32,
}

impl Stall {
    /// Whether one more state may be tried. `finds` is any count that changes when something is found.
    pub fn allows(&mut self, round: Round, finds: usize) -> bool {
        if std::mem::replace(&mut self.finds, finds) != finds {
            self.in_vain = 0;
        }
        self.in_vain += u32::from(round == Round::Finer);
        round != Round::Finer || self.in_vain <= MOST_IN_VAIN
    }
}

struct Variety {
    ever_open: Switches,
    always_open: Switches,
    most_open: u32,
    admitted: Vec<Switches>,
}

fn entry(progress: u64, target: Target) -> u64 {
    match target {
        Target::Cell(cell) => mix(progress, cell.into()),
        Target::Thing(thing) => mix(progress, -1 - i64::from(thing)),
        Target::Death | Target::Beyond => 0,
    }
}

impl Frontier {
    pub fn new(level: &Level, wants_death: bool) -> Frontier {
        Frontier {
            terrain: Terrain::of(level),
            wants_death,
            reached: FxHashSet::default(),
            prospects: None,
            is_steered: false,
            states: 0,
            stall: Stall::default(),
            gates: level.things().iter().filter(|thing| matches!(thing.kind, Kind::Gate { .. })).count(),
            settings: FxHashSet::default(),
            variety: FxHashMap::default(),
            has_skipped: false,
        }
    }

    /// Notes a footing, and returns the number that flights from it are to carry.
    pub fn footed(&mut self, level: &Level, sim: &Sim) -> u32 {
        let (progress, mover) = (key::progress(sim), sim.riding().map(Target::Thing));
        let targets = cells_held(self.terrain, level, sim).map(Target::Cell).chain(mover);
        targets.for_each(|target| _ = self.reached.insert(entry(progress, target)));
        // A bell ladder is no goal while it is away.
        for cell in cells_held(self.terrain, level, sim) {
            if has_bell_ladder(self.terrain, level, cell as usize) {
                let mut rung = *sim;
                rung.changes.silver ^= true;
                self.reached.insert(entry(key::progress(&rung), Target::Cell(cell)));
            }
        }
        source_of(self.terrain, sim)
    }

    /// Plays a tick, and notes the things that it uses or takes.
    #[inline]
    pub fn step(&mut self, level: &Level, sim: &mut Sim, held: Buttons) -> Step {
        if held.difference(sim.held).contains(Buttons::USE)
            && let Some(thing) = sim.usable(level)
        {
            self.reached.insert(entry(key::progress(sim), Target::Thing(thing)));
        }
        let gates = sim.changes.open_gates;
        let step = step_unswapped(sim, level, held);
        if step.events.contains(Events::KEY) {
            level.each_touchable(sim.rect(level), |number, thing| {
                if matches!(thing.kind, Kind::Key { .. }) {
                    self.reached.insert(entry(key::progress(sim), Target::Thing(number)));
                    // No one stands where a key is without taking it.
                    let mut before = *sim;
                    before.changes.open_gates = gates;
                    let cells = self.terrain.cells_under(thing.rect).map(|cell| Target::Cell(cell as u32));
                    self.reached.extend(cells.map(|cell| entry(key::progress(&before), cell)));
                }
            });
        }
        step
    }

    /// How much a state is worth that has come from the footing `source`.
    pub fn effort(&mut self, level: &Level, candidate: Candidate, source: u32) -> Effort {
        let Candidate { sim, round, .. } = candidate;
        if self.gates > FEW_GATES && !self.admits(sim, source) {
            self.has_skipped = true;
            return Effort::Nothing;
        }
        self.states = self.states.saturating_add(1);
        self.is_steered = false;
        if self.states < HEADLONG_STATES && round != Round::Finer {
            return Effort::Full;
        }
        let progress = key::progress(sim);
        let is_new = |target| match target {
            Target::Death => self.wants_death,
            Target::Beyond => true,
            Target::Thing(thing) => match level.things()[thing as usize].kind {
                Kind::Coin | Kind::GoldenRung | Kind::Checkpoint | Kind::Key { gate: None, .. } => false,
                Kind::Key { gate: Some(gate), .. } => {
                    let mut holder = *sim;
                    holder.changes.open_gates.set(gate, true);
                    !sim.gate_is_open(gate) && !self.reached.contains(&entry(key::progress(&holder), target))
                }
                Kind::Stepladder { .. } | Kind::Socket if !sim.world(level).can_lift_or_plant(thing) => false,
                _ => !self.reached.contains(&entry(progress, target)),
            },
            Target::Cell(_) => !self.reached.contains(&entry(progress, target)),
        };
        let prospects = self.prospects.get_or_insert_with(|| Box::new(Prospects::new(level)));
        let has_prospects = prospects.has_any(level, candidate, source, progress, is_new);
        let has_stalled = has_prospects && !self.stall.allows(round, self.reached.len());
        self.has_skipped |= has_stalled;
        self.is_steered = has_prospects && !has_stalled;
        match () {
            _ if self.is_steered => Effort::Full,
            _ if sim.is_footed() && round != Round::Finer => Effort::Plain,
            _ => Effort::Nothing,
        }
    }

    /// See [`Watch::is_in_vain`](super::watch::Watch::is_in_vain).
    pub fn is_in_vain(&mut self, level: &Level, sim: &Sim) -> bool {
        self.is_steered && self.prospects.as_mut().is_some_and(|it| !it.has_any_left(level, sim))
    }

    /// Whether the gates stand in a way that is to be tried at this place. Once there have been many, that takes
    /// a gate that has not been so there, or more of them open than ever.
    fn admits(&mut self, sim: &Sim, source: u32) -> bool {
        let open = sim.changes.open_gates;
        let is_free = self.settings.len() < FREE_SETTINGS + 2 * self.gates;
        if is_free {
            self.settings.insert(open);
        }
        let mut place = *sim;
        place.changes.open_gates = Switches::OFF;
        let fresh = || Variety { ever_open: open, always_open: open, most_open: 0, admitted: vec![open] };
        let variety = self.variety.entry(mix(key::progress(&place), source.into())).or_insert_with(fresh);
        if variety.admitted.contains(&open) {
            return true;
        }
        let before = (variety.ever_open, variety.always_open, variety.most_open);
        for (word, bits) in open.0.into_iter().enumerate() {
            variety.ever_open.0[word] |= bits;
            variety.always_open.0[word] &= bits;
        }
        variety.most_open = variety.most_open.max(key::gates_open(sim));
        let is_admitted = is_free || before != (variety.ever_open, variety.always_open, variety.most_open);
        variety.admitted.extend(is_admitted.then_some(open));
        is_admitted
    }
}
