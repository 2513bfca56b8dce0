//! What the records of all a level's editions are worth on the level as it is now.

use rungs_shared::{Level, Run, Script, State};

use super::{Best, Record};

/// Nearly five hours, which bounds what a stored script can cost.
const LONGEST_RUN: usize = 1 << 20;

/// Where a player stands on a level.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The best that holds now, on whichever edition it was set.
    pub record: Record,
    /// The latest record whose run no longer wins.
    pub earlier: Option<Record>,
}

impl Standing {
    pub(super) fn of(records: &[Record], level: &Level, edition: &str) -> Standing {
        let record = Record { edition: edition.to_owned(), ..Record::default() };
        let mut standing = Standing { record, earlier: None };
        for old in records.iter().filter(|old| old.edition != edition) {
            let best = old.best.as_ref().and_then(|best| play_again(best, level));
            // The run with the most coins is not stored, so it cannot be put to the same test.
            let coins_hold = best.is_some() || old.has_layout_of(edition);
            let coins = if coins_hold { old.coins.min(level.coins()) } else { 0 };
            let is_lost = if old.best.is_some() { best.is_none() } else { old.coins > coins };
            if is_lost && (old.best.is_some() || standing.earlier_ticks().is_none()) {
                standing.earlier = Some(old.clone());
            }
            // The old par stands in until the solver has run again, so that no star goes missing.
            let par = old.par.filter(|_| best.is_some());
            standing.record.take_better_of(Record { coins, best, par, ..Record::default() });
        }
        if let Some(own) = records.iter().find(|own| own.edition == edition) {
            standing.record.take_better_of(own.clone());
        }
        standing
    }

    /// The time of the run that no longer wins.
    pub fn earlier_ticks(&self) -> Option<u32> {
        Some(self.earlier.as_ref()?.best.as_ref()?.ticks)
    }
}

/// The same input on another edition, with the time that it takes there, if it wins.
fn play_again(best: &Best, level: &Level) -> Option<Best> {
    let mut script: Script = best.script.parse().ok()?;
    let mut run = Run::new(level);
    let last = script.ticks().take(LONGEST_RUN).position(|held| {
        run.step(level, held);
        run.sim.state == State::Won
    })?;
    script.truncate(last as u32 + 1);
    Some(Best { ticks: run.sim.tick, script: script.to_string() })
}
