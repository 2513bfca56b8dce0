//! `rungs init`: makes a folder a game.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use rungs_editor::new_game_text;
use rungs_editor::store::Workspace;
use rungs_game::platform::storage::disk::{Disk, Staged};
use rungs_game::platform::storage::{self, Storage};
use rungs_shared::game::{GAME_FILE, Game, maps_under};
use rungs_shared::map::tidy;
use rungs_shared::solve::Search;
use rungs_shared::understand::understand;
use rungs_shared::{Replay, Sim};

use crate::bundle;
use crate::test::snapshot_of;

const FIRST_LEVEL: &str = "levels/1.tmx";
const EXAMPLE_TEST: &str = "tests/first-level.replay";

/// Make a game in a folder, with a first level or of the maps that are there; never overwrites
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  rungs init moth-hill\n  rungs init")]
pub struct Args {
    /// It is made if need be
    #[arg(default_value = ".")]
    folder: PathBuf,
}

pub fn run(args: &Args) -> Result<()> {
    let folder = tidy(&args.folder);
    let file = folder.join(GAME_FILE);
    ensure!(!Disk.is_taken(&file), "{}: it is there already, and is never overwritten", file.display());
    ensure!(!folder.is_file(), "{}: this is a file, and a game is a folder", folder.display());
    let mut maps = maps_under(&folder, &Disk);
    let levels = if maps.is_empty() {
        maps.push(folder.join(FIRST_LEVEL));
        Workspace::new(&bundle::open(), storage::open(), None)?.create(&maps[0], Default::default())?;
        format!("a first level, {}", maps[0].display())
    } else {
        format!(
            "the {} there",
            if maps.len() == 1 { "map".to_owned() } else { format!("{} maps", maps.len()) }
        )
    };
    let text = new_game_text(&folder, &Disk);
    Staged::new(&file, text.as_bytes())?.create()?;
    println!("Made {}, with {levels}.", file.display());
    match write_example_test(&folder) {
        Ok(Some(test)) => println!("{} is an example for `rungs test`.", test.display()),
        Ok(None) => {}
        Err(error) => eprintln!("warning: no example test was written: {error:#}"),
    }
    println!("In that folder, run `rungs edit .` to draw and `rungs play .` to play.");
    Ok(())
}

/// The solver's way through the first level, with its snapshot.
fn write_example_test(folder: &Path) -> Result<Option<PathBuf>> {
    let path = folder.join(EXAMPLE_TEST);
    let snapshot = path.with_extension("snap");
    if Disk.is_taken(&path) || Disk.is_taken(&snapshot) {
        return Ok(None);
    }
    let game = Game::open(folder, &Disk)?;
    let first = &game.worlds[0].levels[0];
    let level = Arc::new(understand(&game.load_map(&game.path_of(first), &Disk)?)?.level);
    let mut search = Search::new(Arc::clone(&level), Sim::new(&level));
    while !search.advance(u32::MAX) {}
    let name = first.to_string_lossy().replace('\\', "/");
    // A level that cannot be won yet still has a run to keep the same.
    let script = search.route().cloned().map_or_else(|| "right*60 right+jump*30 wait*30".parse(), Ok)?;
    let replay = Replay::of_solver(&name, &level, script);
    Staged::new(&path, replay.to_string().as_bytes())?.create()?;
    Staged::new(&snapshot, snapshot_of(&level, &replay).as_bytes())?.create()?;
    Ok(Some(path))
}
