//! The solver as a playtester, on seeded courses: why there is no route, a fix, and a difficulty.

use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rungs_shared::Level;
use rungs_shared::solve::{Check, Grading, Mending};

use crate::maps::{self, LONG_COURSES, SHORT_COURSES, Shelf};
use crate::solver::report;
use crate::table::{self, median, seconds};

/// Small enough that the first fix is timed to within a millisecond.
const SLICE: u32 = 4_000;

/// A check that has got as far as its route, or as the reason why there is none.
fn diagnosed(level: Level) -> Check {
    let mut check = Check::new(Arc::new(level), None);
    while check.searching() || check.is_diagnosing() {
        check.advance(u32::MAX);
    }
    check
}

pub fn measure(shelf: &Shelf) -> Result<()> {
    table::heading("the playtester", ["levels", "median", "worst"]);
    let course = |name: String| maps::load_level(&shelf.path(&name)).map(|loaded| loaded.level);
    let mut reasons = Vec::new();
    for seed in 0..LONG_COURSES {
        let (broken, mut why) = (course(format!("long-{seed}.tmx"))?.without("mover".parse()?), None);
        reasons.push(seconds(|| why = diagnosed(broken).why().cloned()));
        ensure!(why.is_some(), "long course {seed} needs no mover");
    }
    report("no route and why, on 200 x 40 with its movers taken out", &reasons);

    let (mut first, mut all, mut sizes, mut gradings) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for seed in 0..SHORT_COURSES {
        let level = course(format!("short-{seed}.tmx"))?;
        let route = diagnosed((*level).clone()).route().context("a short course was not beaten")?.clone();
        let mut grading = Grading::new(level.clone(), &route);
        gradings.push(seconds(|| while !grading.advance(u32::MAX) {}));

        let broken = diagnosed(level.without("canClimb".parse()?));
        if broken.route().is_none() {
            let mut mending = Mending::new(&broken);
            let to_first = seconds(|| while mending.fixes().is_empty() && !mending.advance(SLICE) {});
            first.push(to_first);
            all.push(to_first + seconds(|| while !mending.advance(u32::MAX) {}));
            sizes.extend(
                mending.fixes().iter().map(|fix| fix.change.cells().len() as f64).find(|&size| size > 0.0),
            );
        }
    }
    report("the first fix, on 60 x 24 with its ladders taken out", &first);
    report("every fix there, tunings included", &all);
    report("a difficulty, on 60 x 24", &gradings);
    println!("\n{} of {} were mended with cells, {} at the median.", sizes.len(), first.len(), median(sizes));
    Ok(())
}
