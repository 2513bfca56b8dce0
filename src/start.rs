//! Where a run begins and what it plays back, from `--at` and `--replay`.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::game::{GAME_FILE, Game, maps_under};
use rungs_shared::map::{Files, Locator, text};
use rungs_shared::understand::{did_you_mean, understand};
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
        let replay = replay.map(read_replay).transpose()?;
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

pub fn read_replay(path: &Path) -> Result<Replay> {
    let read = || -> Result<Replay> { text::decode(&Disk.read(path)?)?.parse() };
    read().with_context(|| path.display().to_string())
}

/// The map of a game that a replay's header names: by its path from the game's folder, or by its file's name.
pub fn level_named_by(replay: &Replay, game: &Game) -> Result<PathBuf> {
    let written = &replay.map;
    ensure!(!written.is_empty(), "it names no map. Add a line such as `map: level.tmx` under its first");
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let by_path = Locator::new(&Disk).locate(&game.path_of(GAME_FILE), written);
    let mut all = [game.levels(), maps_under(&game.path_of(""), &Disk)].concat();
    all.sort();
    all.dedup();
    let mut named: Vec<_> = all.iter().filter(|map| name(map) == written.to_lowercase()).collect();
    if named.len() > 1 {
        // A recording holds only the file's name, but also the level's checksum.
        let level = |map| game.load_map(map, &Disk).and_then(|map| understand(&map)).map(|found| found.level);
        let fitting =
            named.iter().filter(|map| level(map).is_ok_and(|level| replay.mismatches(&level).is_empty()));
        named =
            Some(fitting.copied().collect::<Vec<_>>()).filter(|fitting| fitting.len() == 1).unwrap_or(named);
    }
    match named[..] {
        [only] => Ok(only.clone()),
        _ if by_path.is_file() => Ok(by_path),
        [] => {
            let names: Vec<_> = all.iter().map(|map| name(map)).collect();
            let hint = did_you_mean(written, names.iter().map(String::as_str)).unwrap_or_default();
            bail!("the game has no map {written:?}.{hint}")
        }
        _ => bail!(
            "several maps are named {written:?}. In the line `map:`, give its path from the game's folder"
        ),
    }
}
