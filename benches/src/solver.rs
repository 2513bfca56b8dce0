//! The solver on seeded courses: a route, a whole check, and the editor's badge after an edit.

use std::sync::Arc;

use anyhow::{Result, ensure};
use rungs_editor::{Cell, Command};
use rungs_shared::solve::{Check, Search};
use rungs_shared::{Level, Sim};

use crate::editor::Driver;
use crate::maps::{self, LONG_COURSES, SHORT_COURSES, SKETCHES, Shelf, sketches};
use crate::table::{self, median, seconds, time, worst};

struct Times {
    verdict: f64,
    whole: f64,
}

fn check(level: Arc<Level>) -> Times {
    let mut check = Check::new(level, None);
    let verdict = seconds(|| {
        while check.searching() {
            check.advance(u32::MAX);
        }
    });
    Times { verdict, whole: verdict + seconds(|| check.finish()) }
}

pub fn report(name: &str, times: &[f64]) {
    let times = times.iter().copied();
    table::row(name, [times.len().to_string(), time(median(times.clone())), time(worst(times))]);
}

pub fn measure(shelf: &Shelf) -> Result<()> {
    table::heading("the solver", ["levels", "median", "worst"]);
    let mut routes = Vec::new();
    for seed in 0..SHORT_COURSES {
        let level = maps::load_level(&shelf.path(&format!("short-{seed}.tmx")))?.level;
        let mut search = Search::new(level.clone(), Sim::new(&level));
        routes.push(seconds(|| while !search.advance(u32::MAX) {}));
        ensure!(search.route().is_some(), "short course {seed} was not beaten");
    }
    report("the route through 60 x 24", &routes);

    let [plain, with_coin] = [sketches::pits_and_blocks, sketches::pits_and_a_high_coin]
        .map(|sketch| Vec::from_iter((0..SKETCHES).map(|seed| check(Arc::new(sketch(seed))))));
    report(
        "the route through 200 x 16 of pits and blocks",
        &Vec::from_iter(plain.iter().map(|it| it.verdict)),
    );
    for (name, runs) in
        [("a whole check of it", plain), ("the same with a coin just out of reach", with_coin)]
    {
        report(name, &Vec::from_iter(runs.iter().map(|times| times.whole)));
        let shares = runs.iter().map(|times| times.whole / times.verdict);
        let [median, worst] = [median(shares.clone()), worst(shares)].map(|share| format!("{share:.1}x"));
        table::row("that, against its verdict", [runs.len().to_string(), median, worst]);
    }
    let walled = (0..SKETCHES).map(|seed| check(Arc::new(sketches::too_high_a_wall(seed))).whole);
    report("no route through 200 x 40, and why", &Vec::from_iter(walled));
    let switched = [(false, false), (false, true), (true, false), (true, true)]
        .map(|(levers, together)| check(Arc::new(sketches::many_gates(24, levers, together))).whole);
    report("a whole check of 24 keys or levers, in a row or together", &switched);
    let mut campaign = Vec::new();
    for path in maps::campaign()? {
        campaign.push(check(maps::load_level(&path)?.level).whole);
    }
    report("a whole check of a campaign level, on one core", &campaign);
    report("a whole check of M", &[check(maps::load_level(&shelf.path("M.tmx"))?.level).whole]);

    let (mut checks, mut spared, mut broken) = (Vec::new(), Vec::new(), Vec::new());
    for seed in 0..LONG_COURSES {
        let path = shelf.path(&format!("long-{seed}.tmx"));
        let level = maps::load_level(&path)?.level;
        let mut check = Check::new(level.clone(), None);
        checks.push(seconds(|| check.finish()));
        ensure!(check.route().is_some() && !check.cut_short(), "long course {seed} was not wholly checked");

        let (mut driver, spawn) = (Driver::open(&path)?, Cell::holding(level.spawn));
        spared.push(badge(&mut driver, Cell::new(1, 0))?);
        driver.command(Command::Undo);
        // A block before the spawn spoils the last route, so the search starts afresh.
        broken.push(badge(&mut driver, Cell::new(spawn.x + 2, spawn.y))?);
    }
    report("a whole check of 200 x 40, with movers and a gate", &checks);
    report("an edit there to a fresh badge, if the last route still wins", &spared);
    report("the same, if the edit spoils that route", &broken);
    Ok(())
}

/// The seconds from painting a cell to a verdict on it.
fn badge(driver: &mut Driver, cell: Cell) -> Result<f64> {
    driver.wait_for(|session| !session.live.is_busy());
    let taken = seconds(|| {
        driver.drag([cell]);
        driver.wait_for(|session| session.live.is_certain());
    });
    ensure!(driver.session.editor.document().is_modified(), "painting {cell:?} changed nothing");
    ensure!(!driver.session.live.route().is_empty(), "painting {cell:?} left no route");
    Ok(taken)
}
