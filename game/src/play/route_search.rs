//! The solver's search for a way to the exit, as a background job. It serves both hints and par.

use std::sync::Arc;

use rungs_shared::solve::{Grading, Search, Verdict};
use rungs_shared::{Level, Sim};

use crate::platform::jobs::{Job, Slice};

/// Searches in slices of so many simulated ticks. It reports once, with the verdict.
pub fn start(level: Arc<Level>, from: Sim, slice: u32) -> Job<Option<Verdict>> {
    Job::start(move || {
        let mut search = Search::new(level, from);
        move || if search.advance(slice) { Slice::Done(search.verdict().cloned()) } else { Slice::Working }
    })
}

/// The same, but it then makes the route as forgiving as it can within `most_slices`. It reports `None` if
/// those run out before there is a verdict.
pub fn start_forgiving(level: Arc<Level>, from: Sim, slice: u32, most_slices: u32) -> Job<Option<Verdict>> {
    Job::start(move || {
        let (mut search, mut grading, mut slices) = (Search::new(level.clone(), from), None, 0);
        move || {
            slices += 1;
            let is_over = match search.route() {
                Some(route) => grading
                    .get_or_insert_with(|| Grading::starting_at(level.clone(), from, route))
                    .advance(slice),
                None => search.advance(slice) && search.route().is_none(),
            };
            if !is_over && slices < most_slices {
                return Slice::Working;
            }
            let forgiving =
                grading.as_ref().and_then(Grading::difficulty).map(|it| Verdict::Beatable(it.input.clone()));
            Slice::Done(forgiving.or(search.verdict().cloned()))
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
        let verdict =
            |most_slices| start_forgiving(level.clone(), Sim::new(&level), 10, most_slices).wait().unwrap();
        assert_eq!(verdict(2), None);
        assert!(matches!(verdict(10_000), Some(Verdict::Beatable(_))));
    }

    #[test]
    fn a_hint_stands_still_while_it_waits_for_a_mover() {
        let gap = sketch::Sketch::new(&format!(".{0}... S{0}..E ##{0}##", ".".repeat(30)));
        let level = Arc::new(gap.mover(&[[30.0, 2.0], [4.0, 2.0]], 4.0, false).level());
        let verdict =
            start_forgiving(level.clone(), Sim::new(&level), 10_000, 1000).wait().flatten().unwrap();
        let route = verdict.route().unwrap();
        assert!(route.ticks().filter(|held| held.is_empty()).count() > route.len() as usize / 2, "{route}");
    }
}
