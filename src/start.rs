//! Where a run begins and what it plays back, from `--at` and `--replay`.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::map::{Files, text};
use rungs_shared::{Level, Replay};

use crate::arguments::Cell;

pub struct Start {
    /// The cell, unless it is the spawn. `--at` overrules the replay's own.
    pub at: Option<[i32; 2]>,
    pub replay: Option<Replay>,
    /// Why the replay may go differently this time, each as a sentence.
    pub mismatches: Vec<String>,
}

impl Start {
    pub fn new(level: &Level, at: Option<Cell>, replay: Option<&Path>) -> Result<Start> {
        let read = |path: &Path| -> Result<Replay> { text::decode(&Disk.read(path)?)?.parse() };
        let replay = replay.map(|path| read(path).with_context(|| path.display().to_string())).transpose()?;
        let at = at.map(|cell| [cell.column, cell.row]).or(replay.as_ref().and_then(|replay| replay.at));
        if let Some([column, row]) = at {
            let area = level.grid.area();
            ensure!(
                area.index(column, row).is_some(),
                "the cell {column},{row} is outside the map, which runs from {},{} to {},{}",
                area.x,
                area.y,
                area.right() - 1,
                area.bottom() - 1
            );
        }
        let mut mismatches = replay.as_ref().map(|replay| replay.mismatches(level)).unwrap_or_default();
        if replay.as_ref().is_some_and(|replay| !replay.may_start_at(at)) {
            mismatches.push("the replay was made from another starting place".to_owned());
        }
        Ok(Start { at, replay, mismatches })
    }
}
