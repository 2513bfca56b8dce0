//! `rungs edit`: the level editor.

use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use rungs_editor::Session;
use rungs_game::platform::storage::{self, UserFolder};

use crate::arguments::Cell;
use crate::bundle;
use crate::target::Target;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  rungs edit
  rungs edit moth-hill
  rungs edit cave.tmx --at 12,7")]
pub struct Args {
    /// A Tiled map, or a game's folder for its first level. With none, a starter map
    map: Option<PathBuf>,
    /// Put the cursor on this cell
    #[arg(long, value_name = "COL,ROW", allow_hyphen_values = true)]
    at: Option<Cell>,
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let at = args.at.map(|cell| rungs_editor::Cell::new(cell.column, cell.row));
    let map = args
        .map
        .as_deref()
        .map(|path| Target::of(&crate::code::keep(path)?.path)?.first_map())
        .transpose()?;
    open(map.as_deref(), at, |_| {}).map(|()| ExitCode::SUCCESS)
}

/// Opens the editor's window, after `prepare` has had the session.
pub fn open(
    map: Option<&Path>,
    at: Option<rungs_editor::Cell>,
    prepare: impl FnOnce(&mut Session),
) -> Result<()> {
    let storage = storage::open();
    let state = storage.user_folder(UserFolder::State).ok();
    let mut session = Session::open(bundle::open(), storage, state, map, at)?;
    prepare(&mut session);
    rungs_editor::open_window(session)
}
