//! The graph between footings: the places on floors and ladders, and which leads to which.
//!
//! Every edge was really played. States in the air are left out, because two that share a key can
//! differ by just enough to clear the rim of a pit.

use rustc_hash::{FxHashMap, FxHashSet};

use super::key::{GRAINS, UNTIMED};
use crate::{Level, Sim};

/// The best end that is known to follow from a footing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fate {
    Unknown,
    /// Part of a trap that has been reported.
    Trapped,
    Death,
    Win,
}

pub(super) struct Footing {
    pub sim: Sim,
    pub fate: Fate,
    /// The footings that lead here.
    sources: Vec<u32>,
    /// The footings that it leads to.
    targets: Vec<u32>,
}

#[derive(Default)]
pub(super) struct Footings {
    pub all: Vec<Footing>,
    numbers: FxHashMap<u64, u32>,
}

fn key(sim: &Sim, level: &Level) -> u64 {
    GRAINS[usize::from(UNTIMED)].key(sim, level)
}

impl Footings {
    /// The number of the footing that `sim` is on, which is reached from `source`.
    pub fn arrive(&mut self, level: &Level, sim: &Sim, source: Option<u32>) -> u32 {
        let here = *self.numbers.entry(key(sim, level)).or_insert_with(|| {
            self.all.push(Footing {
                sim: *sim,
                fate: Fate::Unknown,
                sources: Vec::new(),
                targets: Vec::new(),
            });
            self.all.len() as u32 - 1
        });
        if let Some(source) =
            source.filter(|&source| source != here && !self.all[source as usize].targets.contains(&here))
        {
            self.all[source as usize].targets.push(here);
            self.all[here as usize].sources.push(source);
            self.learn(source, self.all[here as usize].fate);
        }
        here
    }

    /// The fate of the footing that `sim` is on.
    pub fn fate(&self, level: &Level, sim: &Sim) -> Fate {
        self.numbers.get(&key(sim, level)).map_or(Fate::Unknown, |&number| self.all[number as usize].fate)
    }

    /// Marks as trapped a footing that has no way out, and all that it leads to or that lead only to
    /// it. Returns whether that is a new trap, and not a further part of one that was known.
    pub fn mark_trap(&mut self, footing: u32) -> bool {
        let (mut waiting, mut trap, mut is_new) = (vec![footing], FxHashSet::default(), true);
        while let Some(next) = waiting.pop() {
            let Footing { fate, targets, .. } = &self.all[next as usize];
            if *fate == Fate::Trapped {
                is_new = false;
            } else if trap.insert(next) {
                waiting.extend(targets);
            }
        }
        trap.into_iter().for_each(|footing| self.learn(footing, Fate::Trapped));
        is_new
    }

    /// Records that a fate can follow from a footing, and so from all that lead to it.
    pub fn learn(&mut self, footing: u32, fate: Fate) {
        if self.all[footing as usize].fate >= fate {
            return;
        }
        let mut waiting = vec![footing];
        while let Some(next) = waiting.pop() {
            let footing = &mut self.all[next as usize];
            if footing.fate < fate {
                footing.fate = fate;
                waiting.extend(&footing.sources);
            }
        }
    }
}
