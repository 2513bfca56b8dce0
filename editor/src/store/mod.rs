//! An open map's files: saving, recovery, changes from outside, and new tilesets.

mod autosave;
mod built_in;
mod file_state;
mod recovery;
mod starter;
mod workspace;

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};
use rungs_game::disk::{Disk, Staged};
use rungs_game::watch::Watcher;
use rungs_shared::map::{self, Files, Map, Overlay, Tileset};

use crate::save::{self, Baseline, Rendered, destination};
use autosave::Autosaver;
use file_state::{Checksum, FileState};
pub use workspace::{Opened, Workspace};

/// The files behind one map. The map itself belongs to the editor, and stays valid across saves.
pub struct MapStore {
    workspace: Workspace,
    state: FileState,
    autosaver: Autosaver,
    watcher: Watcher,
    /// Whether to compare the files although the watcher, which is new, has seen nothing.
    must_look: bool,
}

/// How a save ended.
#[derive(Debug, PartialEq, Eq)]
#[must_use]
pub enum Saved {
    /// Every changed file was written.
    Done,
    /// These files were changed from outside, so nothing was written.
    Conflict(Vec<PathBuf>),
}

/// What was changed from outside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutsideChange {
    /// The map, a tileset or a template.
    Text,
    /// Only pictures.
    Pictures,
}

/// Which files the user has agreed to replace, whatever they hold now.
#[derive(Clone, Copy, PartialEq)]
enum Consent {
    None,
    Map,
    All,
}

fn absolute(path: &Path) -> Result<PathBuf> {
    Ok(map::tidy(&std::path::absolute(path).with_context(|| format!("{path:?} is not a path"))?))
}

impl MapStore {
    /// The map's file, unless it has never been saved.
    pub fn path(&self) -> Option<&Path> {
        Some(self.state.path()).filter(|path| !built_in::holds(path))
    }

    /// Where the map's pictures are: the disk, and the built-in tileset.
    pub fn files(&self) -> impl Files + '_ {
        self.state.files()
    }

    /// Writes the map and its changed tilesets, unless one of those was changed from outside.
    pub fn save(&mut self, map: &Map) -> Result<Saved> {
        ensure!(self.path().is_some(), "the map has no file yet: use Save As");
        let conflicts = self.write(map, self.state.clone(), Consent::None)?;
        Ok(if conflicts.is_empty() { Saved::Done } else { Saved::Conflict(conflicts) })
    }

    /// Saves over what was changed from outside.
    pub fn overwrite(&mut self, map: &Map) -> Result<()> {
        ensure!(self.path().is_some(), "the map has no file yet: use Save As");
        self.write(map, self.state.clone(), Consent::All).map(drop)
    }

    /// Saves under another name, replacing any file there. The paths inside the map stay right.
    pub fn save_as(&mut self, map: &Map, path: &Path) -> Result<()> {
        if let Some(tileset) = self.write(map, self.moved_to(path)?, Consent::Map)?.first() {
            self.keep(map);
            bail!(
                "the map is saved, but not {}, which was changed from outside: Save will ask",
                tileset.display()
            );
        }
        Ok(())
    }

    /// Has the unsaved work in `map` written to the recovery file, soon and on another thread.
    pub fn keep(&self, map: &Map) {
        self.autosaver.keep(&self.state, map);
    }

    /// Forgets the unsaved work, as the user has chosen to.
    pub fn discard(&self) {
        self.autosaver.clear();
    }

    /// Why the recovery file could not be written, once for each time that it could not.
    pub fn trouble(&self) -> Option<String> {
        self.autosaver.trouble()
    }

    /// Reports each change from outside once. It is cheap enough for every frame.
    pub fn outside_change(&mut self) -> Option<OutsideChange> {
        let was_touched = self.watcher.changed();
        let must_look = std::mem::take(&mut self.must_look) || was_touched;
        if must_look && self.state.changed_outside().next().is_some() {
            return Some(OutsideChange::Text);
        }
        was_touched.then_some(OutsideChange::Pictures)
    }

    /// Reads the map from the disk again, and forgets unsaved work. After an error all is as it was.
    pub fn reload(&mut self) -> Result<Map> {
        let path = self.path().context("the map has never been saved")?;
        (self.state, self.watcher) = self.workspace.read(|files| Baseline::open(path, files))?;
        self.autosaver.clear();
        Ok(self.state.baseline.map.clone())
    }

    /// A tileset file, ready to be added to `map`; or the map's own, if it has that file already.
    pub fn tileset_from_file(&mut self, map: &Map, path: &Path) -> Result<Tileset> {
        let path = absolute(path)?;
        // The built-in tileset keeps its own path in the map after it has been written.
        let path = self
            .state
            .destinations
            .iter()
            .find(|(_, destination)| **destination == path)
            .map_or(path, |(own, _)| own.clone());
        if let Some(own) = map.tilesets.iter().find(|tileset| tileset.path.as_ref() == Some(&path)) {
            return Ok(own.clone());
        }
        let files = Overlay { top: &self.workspace.built_in, under: &self.watcher };
        let tileset = match self.state.baseline.tileset(&path) {
            Some(known) => known.clone(),
            None => {
                let tileset = Arc::make_mut(&mut self.state.baseline).open_tileset(&path, &files)?;
                self.state.note_new_texts();
                tileset
            }
        };
        Ok(Tileset { first_gid: map.next_first_gid(), ..tileset })
    }

    /// A picture cut into tiles, ready to be added to `map`, which will hold the tileset itself.
    pub fn tileset_from_image(
        &mut self,
        map: &Map,
        path: &Path,
        [tile_width, tile_height]: [u32; 2],
        margin: u32,
        spacing: u32,
    ) -> Result<Tileset> {
        let image = map::load_image(&absolute(path)?, &self.watcher)?;
        let (width, height) = (image.width, image.height);
        let mut tileset = Tileset {
            first_gid: map.next_first_gid(),
            name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            tile_width,
            tile_height,
            margin,
            spacing,
            object_anchor: [0.0, 1.0],
            image: Some(image),
            ..Tileset::default()
        };
        tileset.count_tiles();
        ensure!(
            tile_width > 0 && tile_height > 0 && tileset.tile_count > 0,
            "{}: no tile of {tile_width} x {tile_height} fits in its {width} x {height} pixels",
            path.display()
        );
        Ok(tileset)
    }

    /// The built-in tileset, ready to be added to `map`. A save writes its files beside the map.
    pub fn built_in_tileset(&mut self, map: &Map) -> Result<Tileset> {
        let tileset = self.tileset_from_file(map, &built_in::paths()[0])?;
        let fit_to_grid = [tileset.tile_width, tileset.tile_height] != [map.tile_width, map.tile_height];
        Ok(Tileset { fit_to_grid, ..tileset })
    }

    /// The state as it will be once the map is at `path`.
    fn moved_to(&self, path: &Path) -> Result<FileState> {
        let mut state = self.state.clone();
        let is_json = save::is_json(&state.baseline.texts.read(&state.baseline.map.path)?);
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
            let text = starter::empty_text([state.baseline.map.width, state.baseline.map.height], wants_json);
            Arc::make_mut(&mut state.baseline).restart(text, &self.files())?;
        }
        let path = absolute(path)?;
        let is_needed = state.baseline.map.files()[1..].contains(&path);
        ensure!(!is_needed, "{}: the map needs that file, so it cannot be saved over it", path.display());
        state.known.remove(self.state.path());
        state.destinations.insert(state.baseline.map.path.clone(), path);
        Ok(state)
    }

    /// Saves, and on success goes on with `state`. Returns the files that it did not dare to replace.
    fn write(&mut self, map: &Map, mut state: FileState, consent: Consent) -> Result<Vec<PathBuf>> {
        let Rendered { files, read_back } = render_with_built_in(&mut state, map)?;
        let read_back =
            read_back.with_context(|| format!("{}: nothing was saved", state.path().display()))?;
        let (mut changed, mut conflicts) = (Vec::new(), Vec::new());
        for (path, bytes) in files {
            let is_map = path == state.path();
            let may_replace = consent == Consent::All || (consent == Consent::Map && is_map);
            let is_edited = !state.is_known(&path, &bytes);
            match on_disk(&path)? {
                Some(old) if old == bytes => _ = state.known.insert(path, Checksum::of(&bytes)),
                None if is_edited || is_map => changed.push((path, bytes, false)),
                Some(old) if is_edited && (may_replace || state.is_known(&path, &old)) => {
                    changed.push((path, bytes, true))
                }
                Some(_) if is_edited => conflicts.push(path),
                // Whatever happened to it outside, we have nothing to write in it.
                _ => {}
            }
        }
        if consent == Consent::None && !conflicts.is_empty() {
            return Ok(conflicts);
        }
        // Every file is written in full before any is replaced, so a full disk changes none.
        let staged: Vec<_> =
            changed.iter().map(|(path, bytes, _)| Staged::new(path, bytes)).collect::<Result<_>>()?;
        for (staged, (path, bytes, replaces)) in staged.into_iter().zip(changed) {
            if replaces { staged.replace() } else { staged.create() }?;
            // Noted in the old state too, in case a later file fails.
            self.state.known.entry(path.clone()).and_modify(|known| *known = Checksum::of(&bytes));
            state.known.insert(path, Checksum::of(&bytes));
        }
        self.autosaver.clear();
        if state.path() != self.state.path() {
            self.autosaver = Autosaver::new(self.workspace.slot(state.path(), false));
            self.workspace.remember(state.path());
        }
        (self.state, self.watcher, self.must_look) = (state, Watcher::new(&read_back), true);
        Ok(conflicts)
    }
}

fn on_disk(path: &Path) -> Result<Option<Vec<u8>>> {
    match Disk.read(path) {
        Err(why) if why.kind() == io::ErrorKind::NotFound => Ok(None),
        read => read.map(Some).with_context(|| format!("{}: cannot be written", path.display())),
    }
}

/// Renders `map`. If it has the built-in tileset for the first time, that is given the first names beside
/// the map that are free or hold the very same bytes.
fn render_with_built_in(state: &mut FileState, map: &Map) -> Result<Rendered> {
    let own = built_in::paths();
    if !built_in::is_in(map) || destination(&state.destinations, &own[0]) != own[0] {
        return state.render(map);
    }
    for choice in 1.. {
        let destinations = built_in::beside(state.path(), choice);
        state.destinations.extend(own.clone().into_iter().zip(destinations.clone()));
        let rendered = state.render(map)?;
        let mut new = rendered.files.iter().filter(|(path, _)| destinations.contains(path));
        let is_free = !destinations.iter().any(|destination| state.known.contains_key(destination));
        if is_free
            && new.all(|(path, bytes)| !path.exists() || Disk.read(path).is_ok_and(|old| old == *bytes))
        {
            return Ok(rendered);
        }
    }
    unreachable!("a folder cannot hold every name")
}
