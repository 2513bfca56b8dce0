//! How far, how fast and where: the numbers that the snapshots leave out.

mod abilities;
mod allocation;
mod camera;
mod difficulty;
mod finale;
mod generated;
mod golden;
mod invariants;
mod ladders;
mod materials;
mod movement;
mod playtest;
mod prospects;
mod rays;
mod respawn;
mod solver;
mod survey;
mod switches;
mod verdicts;
mod world;

use rungs_shared::geometry::tiles;
use rungs_shared::{Events, Level, Run, Script, State};

/// One tick of a run, in tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Tick {
    x: f64,
    y: f64,
    eye: f64,
    state: State,
    events: Events,
}

/// The ticks of a script, from the first one played.
fn play(level: &Level, script: &str) -> Vec<Tick> {
    let mut run = Run::new(level);
    let script: Script = script.parse().unwrap();
    let tick = |held| {
        let events = run.step(level, held).events;
        let [x, y] = run.sim.feet.to_tiles();
        Tick { x, y, eye: tiles(run.eye()), state: run.sim.state, events }
    };
    script.ticks().map(tick).collect()
}

fn end(level: &Level, script: &str) -> Tick {
    *play(level, script).last().unwrap()
}

fn highest(ticks: &[Tick]) -> f64 {
    ticks.iter().map(|tick| tick.y).fold(f64::MAX, f64::min)
}

fn count(event: Events, ticks: &[Tick]) -> usize {
    ticks.iter().filter(|tick| tick.events.contains(event)).count()
}

/// Rows stretched to `width` by repeating their last cell.
fn wide(width: usize, rows: &str) -> String {
    let stretch = |row: &str| format!("{row}{} ", row[row.len() - 1..].repeat(width - row.len()));
    rows.split_whitespace().map(stretch).collect()
}

#[track_caller]
fn assert_near(found: f64, wanted: f64, within: f64) {
    assert!((found - wanted).abs() <= within, "{found} is not within {within} of {wanted}");
}
