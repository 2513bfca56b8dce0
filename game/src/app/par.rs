//! Par is the solver's time for a level. It is sought a little in each frame, while the level is played.

use std::sync::Arc;

use rungs_shared::solve::Search;
use rungs_shared::{Level, Script, Sim};

/// The solver's share of a frame, in simulated ticks.
const SLICE: u32 = 10_000;

/// Setting out takes a pass over the whole map. Past this many cells that would stall play, so it waits for a win.
const MOST_CELLS_IN_PLAY: u64 = 100_000;

pub(super) enum Par {
    Unsought,
    Sought(Box<Search>),
    /// In ticks, unless no route was found.
    Settled(Option<u32>),
}

impl Par {
    pub(super) fn ticks(&self) -> Option<u32> {
        if let Par::Settled(ticks) = self { *ticks } else { None }
    }

    /// Searches a little more, and says whether that found it.
    pub(super) fn search(&mut self, level: &Arc<Level>, is_won: bool) -> bool {
        match self {
            Par::Unsought if !is_won && level.grid.area().count() > MOST_CELLS_IN_PLAY => {}
            Par::Unsought => *self = Par::Sought(Box::new(Search::new(Arc::clone(level), Sim::new(level)))),
            Par::Sought(search) => {
                if search.advance(SLICE) {
                    *self = Par::Settled(search.route().map(Script::len));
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
        (0..1000).any(|_| par.search(&level, is_won))
    }

    #[test]
    fn a_huge_map_has_a_par_only_once_it_is_won() {
        assert_eq!(
            [is_found(10, false), is_found(40_000, false), is_found(40_000, true)],
            [true, false, true]
        );
    }
}
