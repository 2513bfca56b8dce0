//! `rungs check`: searches maps for a winning route and for problems.

mod advice;
mod drawing;
mod picture;
mod report;
mod subjects;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use rayon::prelude::*;
use rungs_game::content::missing_music_in;
use rungs_game::platform::storage::disk::{self, Disk};
use rungs_shared::game::Assets;
use rungs_shared::level::Feature;
use rungs_shared::map::Map;
use rungs_shared::solve::{Check, Difficulty, Fix, Grading, Mending};
use rungs_shared::{Level, Replay, understand};

use crate::overwrite::{Guard, Output, is_same_place};
use crate::{BAD_INPUT, terminal};
use subjects::Subject;

const NOT_BEATABLE: u8 = 1;

/// Prove that maps can be won, or say why not and how to mend them
#[derive(clap::Args)]
#[command(after_help = "Exit status: 0 all are beatable, 1 one is not, 2 one could not be read.\n\n\
    Examples:\n  rungs check --strict moth-hill\n  rungs check cave.tmx --replay cave.replay --picture cave.png\n  \
    rungs check cave.tmx --suggest --difficulty\n  rungs check cave.tmx --without canClimb")]
pub struct Args {
    /// Tiled maps, or a game's folder for all its levels, pictures and sounds
    #[arg(default_value = ".", value_name = "MAP_OR_GAME")]
    maps: Vec<PathBuf>,
    /// Print a line of JSON for each map
    #[arg(long)]
    json: bool,
    /// Fail on any problem, not only on a level that cannot be won
    #[arg(long)]
    strict: bool,
    /// Look for small changes that make a level beatable or mend its problems, and prove each
    #[arg(long)]
    suggest: bool,
    /// Grade how hard the most forgiving route is, by a model of timing
    #[arg(long)]
    difficulty: bool,
    /// Check with a role, material, class or ability taken out, such as canClimb, car or airJumps. May be repeated
    #[arg(long, value_name = "NAME", value_delimiter = ',')]
    without: Vec<Feature>,
    /// Save the route, to watch with `rungs play MAP --replay OUT`
    #[arg(long, value_name = "OUT")]
    replay: Option<PathBuf>,
    /// Save the map with all that was found drawn on it (needs a display)
    #[arg(long, value_name = "OUT.png", value_parser = crate::arguments::ending_in(&["png"]))]
    picture: Option<PathBuf>,
}

/// One map with its finished check.
struct Checked {
    map: Map,
    assets: Assets,
    /// With nothing taken out.
    level: Arc<Level>,
    check: Check,
    /// `None` if they were not asked for.
    fixes: Option<Vec<Fix>>,
    /// `None` if it was not asked for. A level with no route has none.
    difficulty: Option<Option<Difficulty>>,
    warnings: Vec<String>,
    to_verdict: Duration,
    in_all: Duration,
}

impl Checked {
    fn new(Subject { path, assets, .. }: &Subject, args: &Args) -> Result<Checked> {
        let map = assets.game.load_map(path, &Disk)?;
        for (out, output) in [(&args.replay, Output::Route), (&args.picture, Output::Product)] {
            out.iter().try_for_each(|out| Guard::of([&map]).and_game(assets).allow(out, output))?;
        }
        let mut understanding = understand::understand(&map)?;
        understanding.warnings.extend(missing_music_in(assets, &map));
        let level = Arc::new(understanding.level);
        let start = Instant::now();
        let bare =
            args.without.iter().fold(level.clone(), |level, &feature| Arc::new(level.without(feature)));
        let mut check = Check::new(bare, None);
        let mut to_verdict = Duration::ZERO;
        check.finish_in_parts(
            || to_verdict = start.elapsed(),
            |parts| parts.into_par_iter().for_each(|part| part()),
        );
        let fixes = args.suggest.then(|| Mending::new(&check).finish());
        let difficulty = args.difficulty.then(|| grade(&check));
        Ok(Checked {
            map,
            assets: assets.clone(),
            level,
            check,
            fixes,
            difficulty,
            warnings: understanding.warnings,
            to_verdict,
            in_all: start.elapsed(),
        })
    }

    fn graded(&self) -> Option<&Difficulty> {
        self.difficulty.as_ref()?.as_ref()
    }

    fn status(&self, strict: bool) -> u8 {
        let flawed = !self.check.problems().is_empty() || self.check.cut_short();
        if self.check.route().is_none() || strict && flawed { NOT_BEATABLE } else { 0 }
    }

    fn print(&self, json: bool) -> Result<()> {
        for warning in &self.warnings {
            eprintln!("warning: {}: {warning}", self.map.path.display());
        }
        Ok(terminal::print(&if json { report::json(self)? } else { report::text(self) })?)
    }

    fn save_replay(&self, out: &Path) -> Result<()> {
        let Some(route) = self.graded().map(|difficulty| &difficulty.input).or(self.check.route()) else {
            eprintln!("warning: {} was not written, since there is no route", out.display());
            return Ok(());
        };
        let name = self.map.path.file_name().unwrap_or_default().to_string_lossy();
        // A route that does without something is a route of the whole level too, unless that gets in its way.
        let wins_whole = Check::new(self.level.clone(), Some(route)).route().is_some();
        let level = if wins_whole { &self.level } else { self.check.level() };
        disk::write(out, Replay::of_solver(&name, level, route.clone()).to_string())
    }
}

fn grade(check: &Check) -> Option<Difficulty> {
    let mut grading = Grading::new(check.level().clone(), check.route()?);
    while !grading.advance(u32::MAX) {}
    grading.difficulty().cloned()
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let Args { maps, json, strict, replay, picture, .. } = args;
    let (maps, mut status) = subjects::list(maps, *strict);
    ensure!(
        maps.len() <= 1 || replay.is_none() && picture.is_none(),
        "--replay and --picture take one map at a time"
    );
    let clash = replay.as_ref().zip(picture.as_ref()).is_some_and(|(one, other)| is_same_place(one, other));
    ensure!(!clash, "--replay and --picture name the same file");
    check_in_order(&maps, args, |checked| {
        match checked {
            Ok(checked) => {
                status = status.max(checked.status(*strict));
                checked.print(*json)?;
                replay.iter().try_for_each(|out| checked.save_replay(out))?;
                picture.iter().try_for_each(|out| picture::save(&checked, out))?;
            }
            Err(error) => {
                status = BAD_INPUT;
                eprintln!("error: {error:#}");
            }
        }
        Ok(())
    })?;
    Ok(status.into())
}

/// Checks the maps on every core, and hands each over as soon as those before it have been.
fn check_in_order(
    maps: &[Subject],
    args: &Args,
    mut hand_over: impl FnMut(Result<Checked>) -> Result<()>,
) -> Result<()> {
    let style = ProgressStyle::with_template("checking {wide_bar} {pos}/{len} {elapsed}")?;
    let bar = ProgressBar::new(maps.len() as u64).with_style(style);
    bar.enable_steady_tick(Duration::from_millis(200));
    let (senders, receivers): (Vec<_>, Vec<_>) = maps.iter().map(|_| mpsc::channel()).unzip();
    let outcome = std::thread::scope(|scope| {
        scope.spawn(|| {
            maps.iter().zip(senders).par_bridge().try_for_each(|(subject, sender)| {
                let checked = Checked::new(subject, args);
                bar.inc(1);
                sender.send(checked).ok()
            })
        });
        receivers.into_iter().flatten().try_for_each(|checked| bar.suspend(|| hand_over(checked)))
    });
    bar.finish_and_clear();
    outcome
}
