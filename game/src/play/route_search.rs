//! The solver's search for a way to the exit, as a background job. It serves both hints and par.

use std::sync::Arc;

use rungs_shared::solve::{Search, Verdict};
use rungs_shared::{Level, Sim};

use crate::platform::jobs::{Job, Slice};

/// Searches in slices of so many simulated ticks. It reports once: the verdict, or `None` if it has given up.
pub fn start(level: Arc<Level>, from: Sim, slice: u32, most_slices: Option<u32>) -> Job<Option<Verdict>> {
    Job::start(move || {
        let (mut search, mut slices) = (Search::new(level, from), 0);
        move || {
            slices += 1;
            let is_over = search.advance(slice) || Some(slices) == most_slices;
            if is_over { Slice::Done(search.verdict().cloned()) } else { Slice::Working }
        }
    })
}

#[cfg(test)]
mod tests {
    use rungs_shared::sketch;

    use super::*;

    #[test]
    fn it_gives_up_only_at_its_limit() {
        let level = Arc::new(sketch::level(".......... S........E ##########"));
        let verdict = |most_slices| start(level.clone(), Sim::new(&level), 10, most_slices).wait().unwrap();
        assert_eq!(verdict(Some(2)), None);
        assert!(matches!(verdict(None), Some(Verdict::Beatable(_))));
    }
}
