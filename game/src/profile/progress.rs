//! The levels that have been finished, and how well.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// A record for each finished level, by the path of its map.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    levels: BTreeMap<String, Record>,
}

/// The best that has been done in one level. An assisted finish leaves an empty one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// Tells the level and its physics from their other versions, whose records cannot be compared.
    pub edition: String,
    /// The most coins in one run.
    pub coins: u32,
    /// The fastest run.
    pub best: Option<Best>,
    /// The solver's time in ticks, once it is known.
    pub par: Option<u32>,
}

/// A run that the ghost can repeat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Best {
    /// Its time.
    pub ticks: u32,
    /// Its input.
    pub script: String,
}

impl Record {
    fn take_better_of(&mut self, other: Record) {
        self.coins = self.coins.max(other.coins);
        self.best = self.best.take().into_iter().chain(other.best).min_by_key(|best| best.ticks);
        self.par = other.par.or(self.par);
    }
}

impl Progress {
    /// Whether any edition of a level has been finished.
    pub fn has_finished(&self, level: &str) -> bool {
        self.levels.contains_key(level)
    }

    /// The record of one edition of a level.
    pub fn record(&self, level: &str, edition: &str) -> Option<&Record> {
        self.levels.get(level).filter(|record| record.edition == edition)
    }

    /// Improves a level's record, or replaces that of another edition.
    pub(super) fn add(&mut self, level: &str, record: Record) {
        match self.levels.get_mut(level) {
            Some(known) if known.edition == record.edition => known.take_better_of(record),
            _ => _ = self.levels.insert(level.to_owned(), record),
        }
    }

    pub(super) fn fill_in_from(&mut self, stored: Progress) {
        for (level, record) in std::mem::replace(self, stored).levels {
            self.add(&level, record);
        }
    }
}
