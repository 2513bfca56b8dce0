//! Par is the solver's time for a level. It is sought in the background, while the level is played.

use std::sync::Arc;

use rungs_shared::solve::Verdict;
use rungs_shared::{Level, Script, Sim};

use crate::platform::jobs::Job;
use crate::play::route_search;

/// The solver's share of a frame where there are no threads, in simulated ticks.
const SLICE: u32 = 10_000;

/// Setting out takes a pass over the whole map, in one slice. Past this many cells it waits for a win.
const MOST_CELLS_IN_PLAY: u64 = 100_000;

pub(super) enum Par {
    Unsought,
    Sought(Job<Option<Verdict>>),
    /// In ticks, unless no route was found.
    Settled(Option<u32>),
}

impl Par {
    pub(super) fn ticks(&self) -> Option<u32> {
        if let Par::Settled(ticks) = self { *ticks } else { None }
    }

    /// Call it in each frame. It says whether par has just been found.
    pub(super) fn search(&mut self, level: &Arc<Level>, is_won: bool) -> bool {
        match self {
            Par::Unsought if !is_won && level.grid.area().count() > MOST_CELLS_IN_PLAY => {}
            Par::Unsought => {
                *self = Par::Sought(route_search::start(Arc::clone(level), Sim::new(level), SLICE))
            }
            Par::Sought(search) => {
                if let Some(verdict) = search.poll().pop() {
                    *self = Par::Settled(verdict.as_ref().and_then(Verdict::route).map(Script::len));
                    return self.ticks().is_some();
                }
            }
            Par::Settled(_) => {}
        }
        false
    }
}

#[cfg(test)]
mod tests {
    use rungs_shared::sketch;

    use super::*;

    fn is_found(width: usize, is_won: bool) -> bool {
        let rows = [".".repeat(width), format!("{:.<width$}", "S...E"), "#".repeat(width)];
        let (level, mut par) = (Arc::new(sketch::level(&rows.join(" "))), Par::Unsought);
        let mut is_found = par.search(&level, is_won);
        while matches!(par, Par::Sought(_)) {
            std::thread::yield_now();
            is_found = par.search(&level, is_won);
        }
        is_found
    }

    #[test]
    fn a_huge_map_has_a_par_only_once_it_is_won() {
        assert_eq!(
            [is_found(10, false), is_found(40_000, false), is_found(40_000, true)],
            [true, false, true]
        );
    }
}
