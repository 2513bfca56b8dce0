//! A code or a link in the place of a map: its files are put on the disk, and the command goes on with those.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use rungs_editor::share::{self, SharedLevel};
use rungs_game::platform::storage::disk::{Disk, Staged};
use rungs_shared::Script;
use rungs_shared::map::Files;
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

    fn written(level: SharedLevel, folder: &Path) -> Result<MapArgument> {
        for (path, bytes) in level.files.iter().filter(|(path, _)| !folder.join(path).exists()) {
            Staged::new(&folder.join(path), bytes)?.create()?;
        }
        Ok(MapArgument { run: level.run, ..MapArgument::unchanged(&folder.join(level.path)) })
    }
}

/// For a command that only reads the map. A code's files last as long as the result.
pub fn borrow(argument: &Path) -> Result<MapArgument> {
    let Some(level) = decoded(argument)? else { return Ok(MapArgument::unchanged(argument)) };
    let folder = tempfile::tempdir().context("no temporary folder can be made for the code's level")?;
    let written = MapArgument::written(level, folder.path())?;
    Ok(MapArgument { _removed_when_dropped: Some(folder), ..written })
}

/// For playing and editing. A code's files are kept, so that its record and its remix are too.
pub fn keep(argument: &Path) -> Result<MapArgument> {
    let Some(level) = decoded(argument)? else { return Ok(MapArgument::unchanged(argument)) };
    let shelf =
        bundle::data_folder().context("this user has no home folder to keep the level in")?.join("shared");
    let name = level.path.file_stem().unwrap_or_default().to_string_lossy();
    // A folder with a remix or another level in it is passed over.
    let fits = |folder: &PathBuf| {
        let is_free = |(path, bytes): (&Path, &[u8])| {
            Disk.read(&folder.join(path)).map_or(true, |there| there == bytes)
        };
        level.files.iter().all(is_free)
    };
    let folder = (1..).map(|number| shelf.join(format!("{name}-{number}"))).find(fits).unwrap_or_default();
    MapArgument::written(level, &folder)
}
