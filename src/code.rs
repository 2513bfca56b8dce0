//! A code or a link in the place of a map: its files are put on the disk, and the command goes on with those.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rungs_editor::share::{self, SharedLevel};
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::Script;
use tempfile::TempDir;

use crate::bundle;

/// A path from the command line, or the map that a code there was written to.
pub struct MapArgument {
    pub path: PathBuf,
    /// The run that came with a code.
    pub run: Option<Script>,
    _removed_when_dropped: Option<TempDir>,
}

fn decoded(argument: &Path) -> Result<Option<SharedLevel>> {
    let code = argument.to_str().filter(|text| share::is_code(text) && !argument.exists());
    code.map(|code| share::decode(code, &bundle::embedded())).transpose()
}

impl MapArgument {
    fn unchanged(path: &Path) -> MapArgument {
        MapArgument { path: path.to_owned(), run: None, _removed_when_dropped: None }
    }
}

/// For a command that only reads the map. A code's files last as long as the result.
pub fn borrow(argument: &Path) -> Result<MapArgument> {
    let Some(level) = decoded(argument)? else { return Ok(MapArgument::unchanged(argument)) };
    let folder = tempfile::tempdir().context("no temporary folder can be made for the code's level")?;
    let path = level.write_in(&Disk, folder.path())?;
    Ok(MapArgument { path, run: level.run, _removed_when_dropped: Some(folder) })
}

/// For playing and editing. A code's files are kept, so that its record and its remix are too.
pub fn keep(argument: &Path) -> Result<MapArgument> {
    let Some(level) = decoded(argument)? else { return Ok(MapArgument::unchanged(argument)) };
    Ok(MapArgument { path: level.keep_in(&Disk)?, run: level.run, _removed_when_dropped: None })
}
