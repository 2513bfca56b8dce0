//! The one guard that every command asks before it writes a file.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rungs_game::platform::storage::disk::{self, Disk, Staged};
use rungs_shared::game::Assets;
use rungs_shared::map::{Files, Map, text};
use rungs_shared::{Author, Replay};

/// What a command is about to write.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Output {
    /// A picture or a page.
    Product,
    /// The solver's replay.
    Route,
    /// A player's replay, which [`write_recording`] stores.
    Recording,
}

/// Knows the files that a command reads.
pub struct Guard {
    inputs: BTreeSet<PathBuf>,
}

impl Guard {
    /// Protects all that some maps are made of.
    pub fn of<'a>(maps: impl IntoIterator<Item = &'a Map>) -> Guard {
        Guard { inputs: maps.into_iter().flat_map(Map::files).map(|file| resolved(&file)).collect() }
    }

    /// Also protects a game's file and its own pictures.
    pub fn and_game(mut self, assets: &Assets) -> Guard {
        let game = &assets.game;
        let mut paths = assets.list("assets/sprites".as_ref()).unwrap_or_default();
        paths.extend([&game.logo, &game.icon].into_iter().flatten().cloned());
        let own = paths.iter().filter_map(|path| assets.layers.own_path(path)).chain(game.file());
        self.inputs.extend(own.map(|file| resolved(&file)));
        self
    }

    /// Refuses an output that would replace an input or somebody's run. A replay replaces no other kind of file.
    pub fn allow(&self, path: &Path, output: Output) -> Result<()> {
        let (name, target) = (path.display(), resolved(path));
        ensure!(!self.is_input(&target), "{name}: the map is made of this file, so it will not be replaced");
        match (Occupant::of(&target), output) {
            (Occupant::Nothing | Occupant::Replay(Author::Solver), _)
            | (Occupant::Replay(Author::Recorder), Output::Recording)
            | (Occupant::Other, Output::Product) => Ok(()),
            (Occupant::Other, _) => bail!("{name}: is not a replay, so it will not be replaced by one"),
            (Occupant::Replay(_), _) => bail!(
                "{name}: holds a run that somebody recorded or wrote, so it will not be replaced. \
                 Choose another name, or delete it"
            ),
        }
    }

    /// The same for the numbered pictures that `--frames` puts in a folder.
    pub fn allow_frames(&self, folder: &Path) -> Result<()> {
        let is_frame = |path: &&PathBuf| {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            name.strip_suffix(".png").is_some_and(|number| number.len() >= 5 && number.parse::<u64>().is_ok())
        };
        let files = Disk.list(&resolved(folder)).unwrap_or_default();
        files.iter().filter(is_frame).try_for_each(|frame| self.allow(frame, Output::Product))
    }

    fn is_input(&self, target: &Path) -> bool {
        // A hard link, a second mount or a disk that ignores case gives one file several real paths.
        let is_same = |input| target.is_file() && same_file::is_same_file(input, target).unwrap_or(false);
        self.inputs.contains(target) || self.inputs.iter().filter(|input| input.is_file()).any(is_same)
    }
}

/// Whether two paths lead to one place, even if no file is there yet.
pub fn is_same_place(one: &Path, other: &Path) -> bool {
    resolved(one) == resolved(other)
}

/// Writes a player's run. A run that was there is kept beside it, as `FILE.kept-1` or the next free number.
pub fn write_recording(path: &Path, replay: &Replay) -> Result<()> {
    let (target, new) = (resolved(path), replay.to_string());
    if !matches!(Occupant::of(&target), Occupant::Nothing | Occupant::Replay(Author::Solver)) {
        let old = Disk.read(&target).with_context(|| format!("{}: cannot be read", path.display()))?;
        let mut names = (1..).map(|number| target.with_added_extension(format!("kept-{number}")));
        Staged::new(&names.find(|name| !name.exists()).unwrap_or_default(), &old)?.create()?;
    }
    disk::write(path, new)
}

/// What is at a path.
enum Occupant {
    Nothing,
    Replay(Author),
    Other,
}

impl Occupant {
    fn of(path: &Path) -> Occupant {
        if !path.exists() {
            return Occupant::Nothing;
        }
        let Ok(bytes) = Disk.read(path) else { return Occupant::Other };
        match text::decode(&bytes) {
            Ok(text) if text.trim().is_empty() => Occupant::Nothing,
            Ok(text) => Replay::author_of(&text).map_or(Occupant::Other, Occupant::Replay),
            Err(_) => Occupant::Other,
        }
    }
}

/// Where a write would land. It makes missing folders first, so `new/../art.png` is `art.png`.
fn resolved(path: &Path) -> PathBuf {
    let mut place = PathBuf::new();
    for part in std::path::absolute(path).as_deref().unwrap_or(path).components() {
        match part {
            Component::ParentDir => _ = place.pop(),
            _ => place.push(part),
        }
        place = fs::canonicalize(&place).unwrap_or(place);
    }
    place
}

#[cfg(test)]
mod tests {
    use rungs_shared::map::limits::FILE_BYTES;

    use super::*;

    #[test]
    fn a_file_that_cannot_be_read_is_not_taken_for_an_empty_one() {
        let (file, guard) = (tempfile::NamedTempFile::new().unwrap(), Guard::of([]));
        assert!(guard.allow(file.path(), Output::Route).is_ok());
        file.as_file().set_len(FILE_BYTES + 1).unwrap();
        assert!(guard.allow(file.path(), Output::Route).is_err());
    }
}
