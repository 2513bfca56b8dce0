//! What a flight from a footing could possibly come to. Steering in the air and the finer grains are most of a
//! search's work, and they are spent only where one of these things has not been reached yet.

use rustc_hash::{FxHashMap, FxHashSet};

use super::flight::{Launch, Spot};
use super::flood::{Flood, Reach, Target};
use super::key::{self, mix};
use super::origins::{Helpers, of_source, shared_source, take_offs};
use super::terrain::Terrain;
use super::watch::Candidate;
use crate::geometry::{Point, Rect, TILE};
use crate::level::Roles;
use crate::{Level, Sim};

/// The lists are forgotten when they hold this many entries.
const MOST_ENTRIES: usize = 1 << 19;

/// Where a flight begins.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Start {
    Footing(u32),
    Helper(u32),
}

/// A flood from one start.
struct View {
    targets: Vec<(Target, Spot)>,
    helpers: Vec<u32>,
    gates: Vec<(u8, bool)>,
    /// The same with those of all the helpers that it leads to, once they have been asked for.
    all_gates: Option<Vec<(u8, bool)>>,
    /// Whether the start may lend him speed.
    is_carried: bool,
}

/// What is left to be found from one start, in one context.
struct Outlook {
    view: usize,
    /// Targets that were new when they were last asked about, each with the spot that leads there.
    leads: Vec<(Target, Spot)>,
    /// Those that may still lead to something.
    helpers: Vec<u32>,
}

/// One of an outlook's leads, by its place in the list, or one of its helpers.
enum Way {
    Lead(usize),
    Helper(u32),
}

/// Who asks, and what is new to him.
struct Question<'a> {
    level: &'a Level,
    sim: &'a Sim,
    context: u64,
    is_new: &'a mut dyn FnMut(Target) -> bool,
}

pub(super) struct Prospects {
    flood: Flood,
    helpers: Helpers,
    /// Whether it looks on past the footings on which time matters.
    pub is_timed: bool,
    views: Vec<View>,
    /// By start, car and timing: one for each way that the gates there have stood.
    view_numbers: FxHashMap<(Start, bool, bool), Vec<usize>>,
    outlooks: Vec<Outlook>,
    outlook_numbers: FxHashMap<u64, usize>,
    entries: usize,
    /// The number of the last outlook that was asked for.
    latest: usize,
}

/// The cells that count as reached by someone on a footing.
pub(super) fn cells_held(terrain: Terrain, level: &Level, sim: &Sim) -> impl Iterator<Item = u32> + use<> {
    let feet = Rect::new(sim.feet.x, sim.feet.y - 1, sim.feet.x + 1, sim.feet.y);
    let body = if sim.state.has_gravity() { feet } else { sim.rect(level) };
    terrain.cells_under(body).map(|cell| cell as u32)
}

/// Whether a cell is in a bell ladder or on top of one, so that it is a footing only while that is there.
pub(super) fn has_bell_ladder(terrain: Terrain, level: &Level, cell: usize) -> bool {
    let ladders = |(x, y)| level.grid.roles(x, y) | level.grid.roles(x, y + 1);
    level.grid.has(Roles::BELLS) && ladders(terrain.place(cell)).intersects(Roles::BELLS)
}

impl Prospects {
    pub fn new(level: &Level) -> Prospects {
        Prospects {
            flood: Flood::new(level),
            helpers: Helpers::default(),
            is_timed: true,
            views: Vec::new(),
            view_numbers: FxHashMap::default(),
            outlooks: Vec::new(),
            outlook_numbers: FxHashMap::default(),
            entries: 0,
            latest: 0,
        }
    }

    /// Whether someone who is on the footing `source`, or has flown from it, may come to a target that `is_new`.
    /// For one `context` the gates must be the same, and what has once not been new must never be so again.
    pub fn has_any(
        &mut self,
        level: &Level,
        Candidate { sim, rebound, .. }: Candidate,
        source: u32,
        context: u64,
        mut is_new: impl FnMut(Target) -> bool,
    ) -> bool {
        if self.entries + self.outlooks.len() > MOST_ENTRIES {
            (self.views, self.view_numbers, self.outlooks, self.outlook_numbers) = Default::default();
            self.entries = 0;
        }
        let question = &mut Question { level, sim, context, is_new: &mut is_new };
        let marks = &mut self.flood.marks;
        let helper_at =
            |feet| self.helpers.at(level, marks, Terrain::of(level).cell_of_feet(feet), self.is_timed);
        let start = rebound.and_then(helper_at).map(Start::Helper);
        let start = start.unwrap_or_else(|| Start::Footing(shared_source(level, marks, source)));
        self.latest = self.outlook(question, start);
        while let Some(way) = self.way_on(level, sim) {
            let outlook = &mut self.outlooks[self.latest];
            match way {
                // The lead that serves is tried first the next time.
                Way::Lead(number) if (question.is_new)(outlook.leads[number].0) => {
                    let last = outlook.leads.len() - 1;
                    outlook.leads.swap(number, last);
                    return true;
                }
                Way::Lead(number) => _ = outlook.leads.swap_remove(number),
                Way::Helper(helper) => self.follow(question, helper),
            }
        }
        false
    }

    /// Whether any of what it has just found is near his feet.
    pub fn has_any_near(&self, feet: Point, mut is_new: impl FnMut(Target) -> bool) -> bool {
        self.outlooks[self.latest]
            .leads
            .iter()
            .rev()
            .any(|&(target, spot)| spot.is_near(feet) && is_new(target))
    }

    /// The same for a later state of a flight from the one that was last asked about. It may say so of a target
    /// that is no longer new.
    pub fn has_any_left(&mut self, level: &Level, sim: &Sim) -> bool {
        self.way_on(level, sim).is_some()
    }

    /// The gates that the last answer may have depended on, each with whether it was open.
    pub fn gates_met(&mut self, level: &Level, sim: &Sim) -> &[(u8, bool)] {
        let first = self.outlooks[self.latest].view;
        let holds =
            |gates: &Vec<(u8, bool)>| gates.iter().all(|&(gate, is_open)| sim.gate_is_open(gate) == is_open);
        if !self.views[first].all_gates.as_ref().is_some_and(holds) {
            let (mut gates, mut waiting, mut met) = (Vec::new(), vec![first], FxHashSet::default());
            while let Some(view) = waiting.pop() {
                gates.extend(&self.views[view].gates);
                for helper in
                    self.views[view].helpers.clone().into_iter().filter(|&helper| met.insert(helper))
                {
                    waiting.push(self.view(level, sim, Start::Helper(helper)));
                }
            }
            gates.sort_unstable();
            gates.dedup();
            self.views[first].all_gates = Some(gates);
        }
        self.views[first].all_gates.as_deref().unwrap_or_default()
    }

    /// A lead of the latest outlook that is within his bound, or else a helper that is.
    fn way_on(&mut self, level: &Level, sim: &Sim) -> Option<Way> {
        let (Outlook { view, leads, helpers }, flights) = (&self.outlooks[self.latest], &self.flood.flights);
        if leads.is_empty() && helpers.is_empty() {
            return None;
        }
        let [left, right] = match sim.is_footed() {
            true => take_offs(level, &mut self.flood.marks, sim, flights.run_up),
            false => [sim.feet.x; 2],
        };
        let bound = match flights.bound(level, sim, [left, right]) {
            Some(_) if self.views[*view].is_carried && (sim.is_footed() || sim.grace.coyote > 0) => {
                let top = sim.feet.y - if sim.grounded() { 0 } else { TILE / 2 };
                Some(flights.bound_from(Rect::new(left, top, right, sim.feet.y), Launch::Helped))
            }
            bound => bound,
        };
        let is_within = |spot| bound.as_ref().is_none_or(|bound| bound.may_reach(spot));
        let helper = || helpers.iter().copied().rfind(|&helper| is_within(self.spot_of(helper)));
        leads
            .iter()
            .rposition(|&(_, spot)| is_within(spot))
            .map(Way::Lead)
            .or_else(|| helper().map(Way::Helper))
    }

    fn spot_of(&self, helper: u32) -> Spot {
        Spot::under(self.helpers.all[helper as usize].rect.grown(TILE / 2, TILE / 2))
    }

    /// Looks on from a helper of the latest outlook, breadth first. What it finds becomes a lead at each step of
    /// the way there. If that is nothing, they are all struck off.
    fn follow(&mut self, question: &mut Question, first: u32) {
        // Each is a helper, and the outlook that it was met in with that one's place in this list.
        let (mut met, mut seen) = (vec![(first, self.latest, usize::MAX)], FxHashSet::from_iter([first]));
        let mut followed = Vec::new();
        while let Some(&(helper, ..)) = met.get(followed.len()) {
            let (place, number) = (followed.len(), self.outlook(question, Start::Helper(helper)));
            let Outlook { leads, helpers, .. } = &mut self.outlooks[number];
            while leads.pop_if(|lead| !(question.is_new)(lead.0)).is_some() {}
            if let Some(&(target, _)) = leads.last() {
                for &(helper, outlook, _) in std::iter::successors(met.get(place), |step| met.get(step.2)) {
                    let spot = self.spot_of(helper);
                    self.outlooks[outlook].leads.push((target, spot));
                    self.entries += 1;
                }
                return;
            }
            met.extend(helpers.iter().filter(|&&next| seen.insert(next)).map(|&next| (next, number, place)));
            followed.push(number);
        }
        followed.into_iter().for_each(|number| self.outlooks[number].helpers.clear());
        self.outlooks[self.latest].helpers.retain(|helper| !seen.contains(helper));
    }

    fn outlook(&mut self, question: &mut Question, start: Start) -> usize {
        let place = match start {
            Start::Footing(source) => i64::from(source),
            Start::Helper(helper) => -1 - i64::from(helper),
        };
        let key = mix(question.context, place << 1 | i64::from(self.is_timed));
        if let Some(&number) = self.outlook_numbers.get(&key) {
            return number;
        }
        let view = self.view(question.level, question.sim, start);
        let View { targets, helpers, .. } = &self.views[view];
        let leads = Vec::from_iter(targets.iter().copied().filter(|lead| (question.is_new)(lead.0)));
        self.entries += leads.len() + helpers.len();
        self.outlooks.push(Outlook { view, leads, helpers: helpers.clone() });
        self.outlook_numbers.insert(key, self.outlooks.len() - 1);
        self.outlooks.len() - 1
    }

    /// The number of the view from a start, with the gates as `sim` has them.
    fn view(&mut self, level: &Level, sim: &Sim, start: Start) -> usize {
        let known = self.view_numbers.entry((start, key::form(sim) != 0, self.is_timed)).or_default();
        let holds = |&(gate, is_open): &(u8, bool)| sim.gate_is_open(gate) == is_open;
        if let Some(&number) = known.iter().rfind(|&&number| self.views[number].gates.iter().all(holds)) {
            return number;
        }
        let footing;
        let origin = match start {
            Start::Helper(helper) => &self.helpers.all[helper as usize],
            Start::Footing(source) => {
                footing = of_source(level, &mut self.flood.marks, source, self.flood.flights.run_up);
                &footing
            }
        };
        let is_carried = origin.launch != Launch::Jump;
        let Reach { targets, helping, gates } = self.flood.reach(level, sim, origin);
        let helper_at = |cell| self.helpers.at(level, &mut self.flood.marks, cell, self.is_timed);
        let mut helpers = Vec::from_iter(helping.into_iter().filter_map(helper_at));
        helpers.sort_unstable();
        helpers.dedup();
        self.entries += targets.len() + helpers.len();
        known.push(self.views.len());
        self.views.push(View { targets, helpers, gates, all_gates: None, is_carried });
        self.views.len() - 1
    }
}
