//! `rungs sim`: plays a script with no window.

use std::io::{BufWriter, Write, stdout};
use std::path::PathBuf;

use anyhow::{Context, Result};
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::geometry::{Fixed, Point, per_second, tiles};
use rungs_shared::{Level, Run, Step, game, story, understand};
use serde::Serialize;

use crate::arguments::Cell;
use crate::start::Start;

/// Play a script or a replay with no window, and print the changes of state
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  rungs sim cave.tmx --input 'right*30 up*60 wait*10'\n  rungs sim cave.tmx --replay best.replay --json --last"
)]
pub struct Args {
    /// A Tiled map
    map: PathBuf,
    /// Buttons joined by +, each held for a number of ticks: 'right*30 up+right*20 wait*10'
    #[arg(long, value_name = "SCRIPT", required_unless_present = "replay", conflicts_with = "replay")]
    input: Option<String>,
    /// A file written by `play --record` or `check --replay`
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Start in this cell instead of at the spawn
    #[arg(long, value_name = "COL,ROW", allow_hyphen_values = true)]
    at: Option<Cell>,
    /// Print every tick, as a line of JSON
    #[arg(long)]
    json: bool,
    /// Print only the last tick
    #[arg(long)]
    last: bool,
}

#[derive(Serialize)]
struct Tick {
    tick: u32,
    x: f64,
    y: f64,
    vx: f64,
    vy: f64,
    w: f64,
    h: f64,
    state: &'static str,
    cause: Option<&'static str>,
    gravity: bool,
    events: Vec<String>,
    eye: f64,
}

impl Tick {
    fn new(tick: u32, run: &Run, step: &Step, level: &Level) -> Tick {
        let rounded = |number: f64| (number * 1e4).round() / 1e4 + 0.0;
        let length = |length: Fixed| rounded(tiles(length));
        let (sim, body, velocity) = (&run.sim, run.sim.rect(level), run.sim.total_velocity());
        Tick {
            tick,
            x: length(sim.feet.x),
            y: length(sim.feet.y),
            vx: rounded(per_second(velocity.x)),
            vy: rounded(per_second(velocity.y)),
            w: length(body.width()),
            h: length(body.height()),
            state: sim.state.name(),
            cause: step.transition.map(|change| change.cause.name()),
            gravity: sim.state.has_gravity(),
            events: step.event_names(),
            eye: length(run.eye()),
        }
    }
}

pub fn run(args: &Args) -> Result<()> {
    let map = crate::code::borrow(&args.map)?;
    let level = understand::understand(&game::load_map(&map.path, &Disk)?)?.level;
    let name = map.path.display();
    let Start { at, replay, mismatches } =
        Start::new(&level, args.at, args.replay.as_deref()).with_context(|| name.to_string())?;
    mismatches.iter().for_each(|mismatch| eprintln!("warning: {name}: {mismatch}"));
    let mut run = Run::at(&level, at.map_or(level.spawn, |[column, row]| Point::foot_of_cell(column, row)));
    run.sim.invincible = replay.as_ref().is_some_and(|replay| replay.invincible);
    let script = match replay {
        Some(replay) => replay.script,
        None => args.input.as_deref().unwrap_or_default().parse().context("--input")?,
    };

    let mut out = BufWriter::new(stdout().lock());
    let mut ticks = script.ticks();
    let mut step = Step::default();
    for tick in 0..=script.len() {
        let is_last = tick == script.len();
        if is_last || !args.last {
            let mut lines = Vec::new();
            if args.json {
                writeln!(out, "{}", serde_json::to_string(&Tick::new(tick, &run, &step, &level))?)?;
            } else if !args.last {
                lines = story::lines(&step);
            }
            if !args.json && (tick == 0 || is_last) {
                let [x, y] = run.sim.feet.to_tiles();
                lines.push(format!("{} at {x:.2}, {y:.2}", run.sim.state));
            }
            lines.iter().try_for_each(|line| writeln!(out, "{tick:>6}  {line}"))?;
        }
        step = ticks.next().map_or(step, |held| run.step(&level, held));
    }
    Ok(out.flush()?)
}
