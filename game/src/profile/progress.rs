//! The levels that have been finished, and how well.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// The records of each finished level, by the path of its map: one for each edition, oldest first.
///
/// Nothing is ever taken out or made worse, so any two can be merged, however old either is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    levels: BTreeMap<String, Vec<Record>>,
}

/// Version 1 of the file, which had room for one edition of a level.
#[derive(Deserialize)]
pub(super) struct Version1 {
    levels: BTreeMap<String, Record>,
}

impl From<Version1> for Progress {
    fn from(old: Version1) -> Progress {
        let mut progress = Progress::default();
        old.levels.into_iter().for_each(|(level, record)| progress.add(&level, record));
        progress
    }
}

/// The best that has been done in one edition of a level. An assisted finish leaves an empty one.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Record {
    /// Tells the level and its physics from their other versions.
    pub edition: String,
    /// The most coins in one run.
    pub coins: u32,
    /// Whether a finished run has had the golden rung. It opens levels, so an assisted run counts too.
    pub golden_rung: bool,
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
    pub(super) fn take_better_of(&mut self, other: Record) {
        self.coins = self.coins.max(other.coins);
        self.golden_rung |= other.golden_rung;
        self.best = self.best.take().into_iter().chain(other.best).min_by_key(|best| best.ticks);
        self.par = other.par.or(self.par);
    }

    /// Whether it was set among the same ground and things as those of an edition, under any physics.
    pub(super) fn has_layout_of(&self, edition: &str) -> bool {
        self.edition.split('-').next() == edition.split('-').next()
    }
}

impl Progress {
    /// Whether any edition of a level has been finished.
    pub fn has_finished(&self, level: &str) -> bool {
        self.levels.contains_key(level)
    }

    /// Whether the golden rung has been taken in any edition of a level.
    pub fn has_golden_rung(&self, level: &str) -> bool {
        self.records(level).iter().any(|record| record.golden_rung)
    }

    /// The record that was set on one edition of a level.
    pub fn record(&self, level: &str, edition: &str) -> Option<&Record> {
        self.records(level).iter().find(|record| record.edition == edition)
    }

    pub(super) fn records(&self, level: &str) -> &[Record] {
        self.levels.get(level).map_or(&[], Vec::as_slice)
    }

    pub(super) fn add(&mut self, level: &str, record: Record) {
        let records = self.levels.entry(level.to_owned()).or_default();
        match records.iter_mut().find(|known| known.edition == record.edition) {
            Some(known) => known.take_better_of(record),
            None => records.push(record),
        }
    }

    pub(super) fn merge(&mut self, other: Progress) {
        for (level, records) in other.levels {
            records.into_iter().for_each(|record| self.add(&level, record));
        }
    }
}
