//! The graph between footings: the places on floors and ladders, and which leads to which.
//!
//! Every edge was really played, and carries the [`Terms`] that it was played on. So a footing is one node however
//! the switches stand, and holds sets of the ways that they can stand there. States in the air are left out,
//! because two that share a key can differ by just enough to clear the rim of a pit.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use super::key::{self, GRAINS, UNTIMED, mix};
use super::sets::{Set, Sets};
use super::switches::Terms;
use crate::{Level, Sim};

/// The best end that is known to follow from a footing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    /// Part of a trap that has been reported.
    Trapped,
    Death,
    Win,
}

const FATES: [Fate; 3] = [Fate::Trapped, Fate::Death, Fate::Win];

/// The nodes that are not places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Milestone {
    Began,
    Won,
    Died,
    /// He has touched a checkpoint, and it is his home.
    Saved,
    /// He is about to take, use or be saved by this thing.
    Met(u32),
    /// He has come back at this home.
    Returned(u16),
}

/// The other end of an edge, and the number of its terms.
type Edge = (u32, u32);

#[derive(Default)]
pub(super) struct Footing {
    /// The first state that was seen here, unless it is a milestone.
    pub sim: Option<Box<Sim>>,
    /// The ways that the switches can stand here.
    pub reached: Set,
    /// Those from which each fate or a better one follows.
    fates: [Set; FATES.len()],
    sources: Vec<Edge>,
    targets: Vec<Edge>,
    /// Notes that last only for one flow.
    is_queued: [bool; 2],
    has_grown: bool,
}

/// The number of the terms that ask for nothing and set nothing.
pub(super) const NO_TERMS: u32 = 0;

#[derive(Default)]
pub(super) struct Footings {
    pub all: Vec<Footing>,
    pub sets: Sets,
    numbers: FxHashMap<u64, u32>,
    milestones: FxHashMap<Milestone, u32>,
    edges: FxHashSet<(u32, Edge)>,
    terms: Vec<Terms>,
    terms_numbers: FxHashMap<Terms, u32>,
    /// Edges whose source may have more to pass on than their target has.
    unspread: VecDeque<(u32, Edge)>,
    /// What is known of each set after, or before, each terms.
    crossings: FxHashMap<(bool, Set, u32), Set>,
}

/// Crossings are forgotten when there are this many.
const MOST_CROSSINGS: usize = 1 << 20;

/// Footings differ by the switches that are `felt` there, since the same body may not fit with both.
fn key(level: &Level, sim: &Sim, felt: u32) -> u64 {
    let grain = &GRAINS[usize::from(UNTIMED)];
    mix(grain.whole(grain.body_after(key::form(sim).into(), sim, level), sim, level), felt.into())
}

impl Footings {
    pub fn new() -> Footings {
        let mut footings = Footings::default();
        footings.number_of(Terms::default());
        let [died, won] = [Milestone::Died, Milestone::Won].map(|end| footings.milestone(end));
        footings.learn(died, Fate::Death, Set::ALL);
        footings.learn(won, Fate::Win, Set::ALL);
        footings
    }

    pub fn terms(&self, number: u32) -> &Terms {
        &self.terms[number as usize]
    }

    fn number_of(&mut self, terms: Terms) -> u32 {
        *self.terms_numbers.entry(terms).or_insert_with_key(|terms| {
            self.terms.push(terms.clone());
            self.terms.len() as u32 - 1
        })
    }

    /// The number of some terms followed by `later`.
    pub fn then(&mut self, terms: u32, later: &Terms) -> u32 {
        self.terms(terms).then(later).map_or(terms, |longer| self.number_of(longer))
    }

    /// The number of the footing that `sim` is on, where he feels the terms `felt`.
    pub fn place(&mut self, level: &Level, sim: &Sim, felt: u32) -> u32 {
        *self.numbers.entry(key(level, sim, felt)).or_insert_with(|| {
            self.all.push(Footing { sim: Some(Box::new(*sim)), ..Footing::default() });
            self.all.len() as u32 - 1
        })
    }

    /// The same, if it has one already.
    pub fn known_place(&self, level: &Level, sim: &Sim, felt: u32) -> Option<u32> {
        self.numbers.get(&key(level, sim, felt)).copied()
    }

    /// Whether a fate or a better one is known to follow from a footing, with the switches as `sim` has them.
    pub fn leads_to(&self, fate: Fate, footing: u32, sim: &Sim) -> bool {
        self.sets.contains(self.fated(footing, fate), &sim.changes)
    }

    pub fn milestone(&mut self, milestone: Milestone) -> u32 {
        *self.milestones.entry(milestone).or_insert_with(|| {
            self.all.push(Footing::default());
            self.all.len() as u32 - 1
        })
    }

    /// The ways that the switches can stand at a milestone.
    pub fn reached_at(&self, milestone: Milestone) -> Set {
        self.milestones.get(&milestone).map_or(Set::NONE, |&number| self.all[number as usize].reached)
    }

    /// The ways that the switches can stand at a death or at a checkpoint, with each of which he may come back.
    pub fn returnable(&mut self) -> Set {
        self.sets.either(self.reached_at(Milestone::Died), self.reached_at(Milestone::Saved))
    }

    /// The ways for the switches to stand at a footing from which a fate or a better one follows.
    pub fn fated(&self, footing: u32, fate: Fate) -> Set {
        self.all[footing as usize].fates[fate as usize]
    }

    pub fn link(&mut self, source: u32, target: u32, terms: u32) {
        let goes_nowhere = source == target && !self.terms(terms).sets_any();
        if !goes_nowhere && self.edges.insert((source, (target, terms))) {
            self.all[source as usize].targets.push((target, terms));
            self.all[target as usize].sources.push((source, terms));
            self.unspread.push_back((source, (target, terms)));
        }
    }

    /// A set after it has gone `forwards` by some terms, or else before it did.
    pub fn cross(&mut self, forwards: bool, set: Set, terms: u32) -> Set {
        if terms == NO_TERMS || set == Set::NONE {
            return set;
        }
        if self.crossings.len() >= MOST_CROSSINGS {
            self.crossings.clear();
        }
        let by = if forwards { Sets::after } else { Sets::before };
        let work = || by(&mut self.sets, set, &self.terms[terms as usize]);
        *self.crossings.entry((forwards, set, terms)).or_insert_with(work)
    }

    /// Carries the nodes' `own` sets along the edges from `grown` until none grows. Returns the nodes that it came to.
    ///
    /// An edge that sets a switch waits until all others have nothing to carry. So a stretch of ground holds one
    /// set at a time, and not a different half-finished one at each footing.
    fn flow(
        &mut self,
        forwards: bool,
        mut grown: Vec<u32>,
        own: impl Fn(&mut Footing) -> &mut Set,
    ) -> Vec<u32> {
        let mut queues = [VecDeque::from(grown.clone()), VecDeque::new()];
        grown.iter().for_each(|&node| self.all[node as usize].is_queued[0] = true);
        while let Some((queue, node)) = (0..2).find_map(|queue| Some((queue, queues[queue].pop_front()?))) {
            self.all[node as usize].is_queued[queue] = false;
            for edge in 0.. {
                let Footing { sources, targets, .. } = &self.all[node as usize];
                let edges = if forwards { targets } else { sources };
                let Some(&(next, terms)) = edges.get(edge).filter(|_| !self.sets.is_full()) else { break };
                let (waiter, its_queue) = match (self.terms(terms).sets_any(), queue) {
                    (false, 1) => continue,
                    (true, 0) => (node, 1),
                    _ => {
                        let set = *own(&mut self.all[node as usize]);
                        let arriving = self.cross(forwards, set, terms);
                        if !self.add(next, arriving, &own) {
                            continue;
                        }
                        (next, 0)
                    }
                };
                let footing = &mut self.all[waiter as usize];
                if !std::mem::replace(&mut footing.is_queued[its_queue], true) {
                    queues[its_queue].push_back(waiter);
                }
                grown.extend((!std::mem::replace(&mut footing.has_grown, true)).then_some(waiter));
            }
        }
        grown.iter().for_each(|&node| self.all[node as usize].has_grown = false);
        grown
    }

    /// Adds to one of a node's sets. Returns whether that made it larger.
    fn add(&mut self, node: u32, more: Set, own: impl Fn(&mut Footing) -> &mut Set) -> bool {
        let set = own(&mut self.all[node as usize]);
        let sum = self.sets.either(*set, more);
        std::mem::replace(set, sum) != sum
    }

    /// Brings `reached` up to date with the edges. Returns the nodes where it grew.
    pub fn spread(&mut self) -> Vec<u32> {
        let mut grown = Vec::new();
        while let Some((source, (target, terms))) = self.unspread.pop_front() {
            let arriving = self.cross(true, self.all[source as usize].reached, terms);
            if self.add(target, arriving, |footing| &mut footing.reached) {
                grown.push(target);
            }
        }
        self.flow(true, grown, |footing| &mut footing.reached)
    }

    /// Brings the fates up to date with the edges to these nodes.
    pub fn look_back(&mut self, nodes: &[u32]) {
        for fate in FATES {
            self.flow(false, nodes.to_vec(), |footing| &mut footing.fates[fate as usize]);
        }
    }

    /// Records that a fate can follow from a footing with some settings, and so from all that lead there.
    pub fn learn(&mut self, footing: u32, fate: Fate, settings: Set) {
        for lesser in FATES.into_iter().filter(|&lesser| lesser <= fate) {
            self.add(footing, settings, |footing| &mut footing.fates[lesser as usize]);
        }
        self.look_back(&[footing]);
    }

    /// Marks as trapped footings that have no way out with some settings, and all that they lead to or that lead
    /// to them. Returns whether that is a new trap, and not a further part of one that was known.
    pub fn mark_trap(&mut self, footings: impl Iterator<Item = u32>, settings: Set) -> bool {
        let (mut waiting, mut is_new) = (Vec::from_iter(footings.map(|footing| (footing, settings))), true);
        let mut trap: FxHashMap<u32, Set> = FxHashMap::default();
        while let Some((next, arriving)) = waiting.pop().filter(|_| !self.sets.is_full()) {
            let fresh = self.sets.without(arriving, self.fated(next, Fate::Trapped));
            is_new &= fresh == arriving;
            let own = trap.entry(next).or_default();
            let sum = self.sets.either(*own, fresh);
            if std::mem::replace(own, sum) != sum {
                for (target, terms) in self.all[next as usize].targets.clone() {
                    waiting.push((target, self.cross(true, sum, terms)));
                }
            }
        }
        let mut nodes: Vec<u32> = trap.keys().copied().collect();
        nodes.sort_unstable();
        for &node in &nodes {
            self.add(node, trap[&node], |footing| &mut footing.fates[Fate::Trapped as usize]);
        }
        self.look_back(&nodes);
        is_new
    }
}
