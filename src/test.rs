//! `rungs test`: plays a game's replays, and compares each story with its snapshot.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use rungs_game::platform::storage::disk::{self, Disk};
use rungs_shared::game::Game;
use rungs_shared::map::{Files, Map, text};
use rungs_shared::understand::understand;
use rungs_shared::{Replay, story};
use similar::TextDiff;

use crate::overwrite::{Guard, Output};
use crate::start::{Start, level_named_by, read_replay};
use crate::target::Target;
use crate::{BAD_INPUT, terminal};

const DIFFERS: u8 = 1;

/// Play a game's tests/*.replay, and compare the hero's changes of state with the .snap beside each
#[derive(clap::Args)]
#[command(
    after_help = "Exit status: 0 all are the same, 1 one differs or has no snapshot, 2 one could not be read.\n\n\
    Examples:\n  rungs play levels/1.tmx --record tests/ladder.replay\n  rungs test --update\n  rungs test"
)]
pub struct Args {
    /// The game's folder
    #[arg(default_value = ".")]
    folder: PathBuf,
    /// Write the snapshots that are missing or differ
    #[arg(long)]
    update: bool,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let Target::Game(folder) = Target::of(&args.folder)? else {
        bail!("{}: this is not a game's folder", args.folder.display());
    };
    let game = Game::open(&folder, &Disk)?;
    let tests = game.path_of("tests");
    let mut replays = Disk.list(&tests).unwrap_or_default();
    replays.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("replay")));
    ensure!(
        !replays.is_empty(),
        "{}: there is no .replay file. Record one with `rungs play MAP --record tests/NAME.replay`",
        tests.display()
    );
    let mut statuses = Vec::new();
    for replay in &replays {
        statuses.push(test(&game, replay, args.update).unwrap_or_else(|error| {
            eprintln!("error: {error:#}");
            BAD_INPUT
        }));
    }
    let passed = statuses.iter().filter(|&&status| status == 0).count();
    let advice = if statuses.contains(&DIFFERS) {
        " `rungs test --update` accepts the runs as they are now."
    } else {
        ""
    };
    terminal::print(&format!("{passed} of {} passed.{advice}", statuses.len()))?;
    Ok(statuses.into_iter().max().unwrap_or(0).into())
}

/// Gives the exit status that one replay calls for.
fn test(game: &Game, path: &Path, update: bool) -> Result<u8> {
    let (name, snapshot) = (path.display(), path.with_extension("snap"));
    let level = level_named_by(&read_replay(path)?, game).with_context(|| name.to_string())?;
    let map = game.load_map(&level, &Disk)?;
    let now = story_of(&map, path)?;
    let before = read_snapshot(&snapshot)?;
    if before.as_ref() == Some(&now) {
        terminal::print(&format!("{name}: ok"))?;
    } else if update {
        Guard::of([&map]).allow(&snapshot, Output::Product)?;
        disk::write(&snapshot, now)?;
        terminal::print(&format!("{name}: wrote {}", snapshot.display()))?;
    } else {
        let fault = if before.is_some() { "differs from its snapshot" } else { "has no snapshot" };
        let before = before.unwrap_or_default();
        let diff = TextDiff::from_lines(&before, &now);
        let diff = diff.unified_diff().header(&snapshot.to_string_lossy(), "now").to_string();
        terminal::print(&format!("{name}: {fault}\n{diff}"))?;
        return Ok(DIFFERS);
    }
    Ok(0)
}

fn story_of(map: &Map, replay: &Path) -> Result<String> {
    let level = understand(map)?.level;
    // A test is there to be run on a changed map, so a mismatch of checksums is no news.
    let start = Start::new(&level, None, Some(replay)).with_context(|| map.path.display().to_string())?;
    Ok(snapshot_of(&level, &start.replay.unwrap_or_default()))
}

/// The text of a replay's snapshot.
pub fn snapshot_of(level: &rungs_shared::Level, replay: &Replay) -> String {
    tidied(&story::of_replay(level, replay))
}

fn read_snapshot(path: &Path) -> Result<Option<String>> {
    let read = || -> Result<String> { Ok(tidied(&text::decode(&Disk.read(path)?)?)) };
    path.exists().then(read).transpose().with_context(|| path.display().to_string())
}

/// Without what Git and editors change: the kind of line end, and the space before it.
fn tidied(text: &str) -> String {
    text.trim_end().lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
}
