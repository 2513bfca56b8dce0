//! Writes a map's files. A save that says it is done has left a map that opens.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use rungs_game::platform::storage::Watcher;
use rungs_shared::map::{Files, Map, view};

use super::autosave::Autosaver;
use super::file_state::{Checksum, FileState};
use super::map_store::MapStore;
use super::{EmptyMap, strays};
use crate::save::{self, Rendered};

/// How a save ended.
#[derive(Debug, PartialEq, Eq)]
#[must_use]
pub enum Saved {
    /// Every changed file was written.
    Done,
    /// This file was changed from outside, and must be settled first. The map's own is named last.
    Conflict(PathBuf),
    /// The map was written, but not the edits to this tileset.
    Without(Unwritten),
    /// The map's folder is no longer there, so nothing was written.
    FolderGone,
}

/// A tileset file that could not be replaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unwritten {
    /// Its file.
    pub path: PathBuf,
    /// Why not, in words for the user.
    pub cause: String,
}

/// What a save is for, which decides what it may replace.
#[derive(Clone, Copy, PartialEq)]
enum Mode {
    /// Writes nothing while any file is in conflict.
    Save,
    /// Replaces whatever has the map's new name, and leaves a tileset that is in conflict for later.
    SaveAs,
}

struct Write {
    path: PathBuf,
    bytes: Vec<u8>,
    replaces: bool,
}

/// What a save has to do.
#[derive(Default)]
struct Plan {
    writes: Vec<Write>,
    conflicts: Vec<PathBuf>,
    unwritten: Vec<Unwritten>,
}

impl MapStore {
    /// Writes the map and its changed tilesets, unless one of those was changed from outside.
    pub fn save(&mut self, map: &Map) -> Result<Saved> {
        let path = self.path().context("the map has no file yet: use Save As")?;
        if path.parent().is_some_and(|folder| !self.state.sources.storage.exists(folder)) {
            return Ok(Saved::FolderGone);
        }
        self.write(map, self.state.clone(), Mode::Save)
    }

    /// Saves under another name, replacing any file there. The paths inside the map stay right.
    pub fn save_as(&mut self, map: &Map, path: &Path) -> Result<Saved> {
        self.write(map, self.moved_to(map, path)?, Mode::SaveAs)
    }

    /// Saves a map under a name that no file has.
    pub(super) fn save_new(&mut self, map: &Map, path: &Path) -> Result<Saved> {
        self.write(map, self.moved_to(map, path)?, Mode::Save)
    }

    /// Saves one tileset as a new file beside the map, which uses that from now on.
    pub fn save_with_copy_of(&mut self, map: &Map, tileset: &Path) -> Result<Saved> {
        let own = self.state.tileset_at(tileset).context("only a tileset can be copied")?.to_owned();
        let mut places = (1..).map(|choice| self.state.beside_map(tileset, choice));
        let copy =
            places.find(|place| !self.state.sources.storage.is_taken(place)).context("no name is free")?;
        let mut state = self.state.clone();
        state.known.remove(&copy);
        state.destinations.insert(own, copy);
        self.write(map, state, Mode::Save)
    }

    /// The state as it will be once the map is at `path`.
    fn moved_to(&self, map: &Map, path: &Path) -> Result<FileState> {
        let mut state = self.state.clone();
        let is_json = save::is_json(&view(&state.baseline.texts, &state.baseline.map.path)?);
        let extension = path.extension().unwrap_or_default().to_ascii_lowercase();
        let wants_json = match extension.to_str() {
            Some("tmj" | "json") => true,
            Some("tmx" | "xml") => false,
            _ if self.path().is_some_and(|own| own.extension() == path.extension()) => is_json,
            _ => bail!("{}: a map's name ends in .tmx, or in .tmj for JSON", path.display()),
        };
        if wants_json != is_json {
            let own = if is_json { ".tmj or .json" } else { ".tmx" };
            ensure!(
                self.path().is_none(),
                "{}: this map keeps its format, so its name ends in {own}",
                path.display()
            );
            let Map { width, height, tile_width, tile_height, .. } = state.baseline.map;
            let text = EmptyMap::new([width, height], [tile_width, tile_height]).text(wants_json);
            Arc::make_mut(&mut state.baseline).restart(text, &self.files())?;
        }
        let path = state.sources.storage.absolute(path)?;
        state.known.remove(self.state.path());
        state.destinations.insert(state.baseline.map.path.clone(), path.clone());
        state.relocate(&self.state.lost_files(map), &self.state);
        let is_needed = map.files()[1..].iter().any(|file| state.destination(file) == path);
        ensure!(!is_needed, "{}: the map needs that file, so it cannot be saved over it", path.display());
        Ok(state)
    }

    /// Saves, and once the map is written goes on with `state`.
    fn write(&mut self, map: &Map, mut state: FileState, mode: Mode) -> Result<Saved> {
        let mut lost = self.state.lost_files(map);
        let (Rendered { files, read_back }, new_pictures) = render_with_built_in(&mut state, map)?;
        let read_back =
            read_back.with_context(|| format!("{}: nothing was saved", state.path().display()))?;
        let pictures = lost.iter().chain(&new_pictures).filter_map(|path| {
            let place = Some(state.destination(path)).filter(|place| !state.sources.storage.exists(place))?;
            Some((place.to_owned(), state.baseline.pictures.read(path).ok()?))
        });
        let files = pictures.chain(files).collect();
        let mut plan = Plan::of(files, map, &mut state, mode)?;
        if mode == Mode::Save && !plan.conflicts.is_empty() {
            return Ok(Saved::Conflict(plan.conflicts.remove(0)));
        }
        let is_made = |path: &Path| {
            plan.writes.iter().any(|write| !write.replaces && write.path == state.destination(path))
        };
        lost.retain(|path| *path != state.baseline.map.path && is_made(path));
        self.carry_out(&mut plan, &mut state)?;
        self.restored.extend(lost.iter().map(|path| state.destination(path).to_owned()));

        let unfinished = plan
            .conflicts
            .into_iter()
            .map(Saved::Conflict)
            .chain(plan.unwritten.into_iter().map(Saved::Without));
        let saved = unfinished.into_iter().next().unwrap_or(Saved::Done);
        let has_moved = state.path() != self.state.path();
        if saved == Saved::Done || has_moved {
            self.autosaver.clear();
        }
        if has_moved {
            self.autosaver = Autosaver::new(self.state_folder.empty_slot(state.path()));
            self.state_folder.remember(state.path());
        }
        strays::remove_beside(&*state.sources.storage, state.stored_texts());
        self.watcher = Watcher::on(state.sources.storage.clone(), &read_back);
        (self.state, self.must_look) = (state, true);
        if saved != Saved::Done {
            self.autosave(map);
        }
        Ok(saved)
    }

    /// Every file is written in full before any is replaced, so that if the map cannot be written, none changes.
    fn carry_out(&mut self, plan: &mut Plan, state: &mut FileState) -> Result<()> {
        let storage = state.sources.storage.clone();
        let mut staged = Vec::new();
        for write in std::mem::take(&mut plan.writes) {
            match storage.stage(&write.path, &write.bytes) {
                Ok(file) => staged.push((file, write)),
                Err(cause) => plan.go_without(state, &write.path, write.replaces, cause)?,
            }
        }
        for (file, Write { path, bytes, replaces }) in staged {
            if let Err(cause) = if replaces { file.replace() } else { file.create() } {
                plan.go_without(state, &path, replaces, cause)?;
                continue;
            }
            // Noted in the old state too, in case a later file fails.
            let checksum = Checksum::of(&bytes);
            self.state.known.entry(path.clone()).and_modify(|known| *known = checksum);
            state.known.insert(path, checksum);
        }
        Ok(())
    }
}

impl Plan {
    fn of(files: Vec<(PathBuf, Vec<u8>)>, map: &Map, state: &mut FileState, mode: Mode) -> Result<Plan> {
        let mut plan = Plan::default();
        let needed: BTreeSet<_> = map.files().iter().map(|path| state.destination(path).to_owned()).collect();
        for (path, bytes) in files {
            let (is_map, storage) = (path == state.path(), &state.sources.storage);
            let (new, known) = (Checksum::of(&bytes), state.known.get(&path).copied());
            // Whatever happened to it outside, we have nothing to write in it.
            if known == Some(new) && (storage.exists(&path) || !is_map && !needed.contains(&path)) {
                continue;
            }
            match Checksum::of_file(&**storage, &path) {
                Ok(old) if old == new && state.sources.holds(&path, &bytes) => {
                    _ = state.known.insert(path, new)
                }
                Ok(old) if is_map && mode == Mode::SaveAs || known == Some(old) => {
                    plan.writes.push(Write { path, bytes, replaces: true });
                }
                Ok(_) if is_map || state.tileset_at(&path).is_some() => plan.conflicts.push(path),
                // A template is never edited, so theirs is the later one.
                Ok(_) => {}
                Err(why) if why.kind() == io::ErrorKind::NotFound => {
                    plan.writes.push(Write { path, bytes, replaces: false })
                }
                Err(why) => {
                    let cause =
                        anyhow::Error::from(why).context(format!("{}: cannot be written", path.display()));
                    plan.go_without(state, &path, true, cause)?;
                }
            }
        }
        Ok(plan)
    }

    /// A tileset that is there already need not stop the map's save. Any other file that fails does.
    fn go_without(
        &mut self,
        state: &FileState,
        path: &Path,
        is_there: bool,
        cause: anyhow::Error,
    ) -> Result<()> {
        if !is_there || state.tileset_at(path).is_none() {
            return Err(cause);
        }
        self.unwritten.push(Unwritten { path: path.to_owned(), cause: cause.root_cause().to_string() });
        Ok(())
    }
}

/// Renders `map`. Each built-in file that it has for the first time is given the first name beside the map that is
/// free or holds the very same bytes. The pictures among them are named as ones to write.
fn render_with_built_in(state: &mut FileState, map: &Map) -> Result<(Rendered, Vec<PathBuf>)> {
    let sources = state.sources.clone();
    let is_new = |state: &FileState, path: &Path| sources.built_in.holds(state.destination(path));
    let pictures =
        BTreeSet::from_iter(map.images().map(|image| &image.path).filter(|path| is_new(state, path)));
    let fits = |place: &Path, bytes: &[u8]| !sources.storage.exists(place) || sources.holds(place, bytes);
    let picture_fits = |state: &FileState, picture: &Path, place: &Path| -> Result<bool> {
        let is_promised = state.destinations.iter().any(|(from, to)| to == place && from != picture);
        Ok(!is_promised && fits(place, &sources.built_in.files.read(picture)?))
    };
    for tileset in &map.tilesets {
        let Some(file) = tileset.path.as_ref().filter(|path| is_new(state, path)) else { continue };
        // A tileset and its picture take the same number.
        let picture = tileset.image.as_ref().map(|image| &image.path).filter(|path| is_new(state, path));
        for choice in 1.. {
            let (place, beside) =
                (state.beside_map(file, choice), picture.map(|it| (it, state.beside_map(it, choice))));
            let has_room =
                beside.as_ref().map_or(Ok(true), |(picture, place)| picture_fits(state, picture, place))?;
            if state.known.contains_key(&place) || !has_room {
                continue;
            }
            state.destinations.extend(beside.map(|(picture, place)| (picture.clone(), place)));
            state.destinations.insert(file.clone(), place.clone());
            let is_free = !sources.storage.exists(&place);
            if is_free
                || state.render(map)?.files.iter().all(|(path, bytes)| *path != place || fits(path, bytes))
            {
                break;
            }
        }
    }
    for &picture in &pictures {
        for choice in 1.. {
            if !is_new(state, picture) {
                break;
            }
            let place = state.beside_map(picture, choice);
            if picture_fits(state, picture, &place)? {
                state.destinations.insert(picture.clone(), place);
            }
        }
    }
    Ok((state.render(map)?, pictures.into_iter().cloned().collect()))
}
