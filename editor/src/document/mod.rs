//! A map and its history. All edits go through [`Document::apply`], so all can be undone.

mod change;
mod files;
mod grid;
mod layers;
mod objects;
mod patch;
pub mod tile_ids;
mod tilesets;
pub mod tree;

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use rungs_shared::map::{Area, Inherited, Layer, Map, limits};

use crate::cell::Block;
pub use change::{Change, Damage, Header, LayerSettings, Splice, TilesetSettings};
pub use files::FileEdit;
pub use patch::Patch;
pub use tree::LayerKind;

/// An infinite layer grows by this many cells more than it must, so that a stroke seldom copies it.
const GROWTH_MARGIN: u32 = 16;

/// The most layers and groups that the editor takes. Each is listed, and looked through under the pointer.
const MOST_LAYERS: usize = 1_000;

/// Refuses more layers than can be edited.
pub fn ensure_layers(count: usize) -> Result<()> {
    ensure!(count <= MOST_LAYERS, "{count} layers is past the editor's limit of {MOST_LAYERS}");
    Ok(())
}

/// A change in the history.
#[derive(Debug)]
struct Logged {
    change: Change,
    /// The file that it edits, unless that is the map's own.
    file: Option<PathBuf>,
}

impl Logged {
    fn is_of_map(&self) -> bool {
        !matches!(self.change, Change::File(_))
    }
}

/// What one undo takes back.
#[derive(Debug)]
struct Step {
    name: &'static str,
    /// Names the state of the map after this step.
    revision: u64,
    changes: Vec<Logged>,
}

#[derive(Debug, Default)]
pub struct Document {
    map: Map,
    /// Changes that are in the map but not yet a step, such as those of a drag in progress.
    open: Vec<Logged>,
    done: Vec<Step>,
    undone: Vec<Step>,
    saved_revision: Option<u64>,
    /// Counts every change to the map, also undoing.
    clock: u64,
    /// The `clock` of the last change to anything but cells and objects.
    structure_clock: u64,
    damage: Vec<Damage>,
    due_files: Vec<FileEdit>,
}

impl Document {
    pub fn new(map: Map) -> Document {
        Document { map, saved_revision: Some(0), ..Document::default() }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    /// A number that grows whenever the map changes.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    /// A number that grows whenever layers, tilesets or properties change.
    pub fn structure_clock(&self) -> u64 {
        self.structure_clock
    }

    /// Makes a change as part of the open step.
    pub fn apply(&mut self, mut change: Change) {
        self.swap(&mut change);
        if !self.open.last().is_some_and(|last| last.change.covers(&change)) {
            let file = match &change {
                Change::File(edit) => Some(edit.path.clone()),
                other => other.tileset().and_then(|index| self.map.tilesets[index].path.clone()),
            };
            self.open.push(Logged { change, file });
        }
    }

    /// Changes what the map takes from its game, outside the history.
    pub fn inherit(&mut self, inherited: &Inherited) {
        if self.map.inherited != *inherited {
            self.map.inherited = inherited.clone();
            self.note(Damage::Structure);
        }
    }

    fn swap(&mut self, change: &mut Change) {
        if let Change::File(edit) = change {
            return edit.swap(&mut self.due_files);
        }
        let damage = change.swap(&mut self.map);
        self.note(damage);
    }

    fn note(&mut self, damage: Damage) {
        self.clock += 1;
        if damage == Damage::Structure {
            self.structure_clock = self.clock;
        }
        if self.damage.last() != Some(&damage) {
            self.damage.push(damage);
        }
    }

    /// Closes the open step, if it changed anything.
    pub fn commit(&mut self, name: &'static str) {
        if self.has_open_step() {
            let revision = if self.open.iter().any(Logged::is_of_map) { self.clock } else { self.revision() };
            self.done.push(Step { name, revision, changes: std::mem::take(&mut self.open) });
            self.undone.clear();
        }
    }

    /// Takes back the open step and forgets it.
    pub fn roll_back(&mut self) {
        while let Some(Logged { mut change, .. }) = self.open.pop() {
            self.swap(&mut change);
        }
    }

    pub fn undo(&mut self) {
        self.roll_back();
        if let Some(mut step) = self.done.pop() {
            step.changes.iter_mut().rev().for_each(|logged| self.swap(&mut logged.change));
            self.undone.push(step);
        }
    }

    pub fn redo(&mut self) {
        self.roll_back();
        if let Some(mut step) = self.undone.pop() {
            step.changes.iter_mut().for_each(|logged| self.swap(&mut logged.change));
            self.done.push(step);
        }
    }

    /// Takes the changes to one file out of the history, and with them each step that held nothing else.
    pub fn forget(&mut self, file: &Path) {
        let is_void = |logged: &Logged| logged.file.as_deref() == Some(file);
        self.open.retain(|change| !is_void(change));
        let mut previous = 0;
        for step in self.done.iter_mut().chain(self.undone.iter_mut().rev()) {
            step.changes.retain(|change| !is_void(change));
            if !step.changes.is_empty() {
                previous = step.revision;
            } else if self.saved_revision == Some(step.revision) {
                self.saved_revision = Some(previous);
            }
        }
        for steps in [&mut self.done, &mut self.undone] {
            steps.retain(|step| !step.changes.is_empty());
        }
    }

    /// The name of the step that `undo` would take back.
    pub fn next_undo(&self) -> Option<&'static str> {
        self.done.last().map(|step| step.name)
    }

    /// The name of the step that `redo` would make again.
    pub fn next_redo(&self) -> Option<&'static str> {
        self.undone.last().map(|step| step.name)
    }

    fn revision(&self) -> u64 {
        self.done.last().map_or(0, |step| step.revision)
    }

    pub fn has_open_step(&self) -> bool {
        !self.open.is_empty()
    }

    /// The least block that holds all that the open step has painted on some layers.
    pub fn painted(&self, counts: impl Fn(u32) -> bool) -> Area {
        let areas = self.open.iter().filter_map(|logged| match &logged.change {
            Change::Paint { layer, patch } if counts(*layer) => Some(patch.area()),
            _ => None,
        });
        areas.fold(Area::default(), Area::union)
    }

    pub fn is_modified(&self) -> bool {
        self.open.iter().any(Logged::is_of_map) || Some(self.revision()) != self.saved_revision
    }

    pub fn mark_saved(&mut self) {
        self.saved_revision = Some(self.revision());
    }

    /// Notes that the file holds none of the states in the history.
    pub fn mark_unsaved(&mut self) {
        self.saved_revision = None;
    }

    /// What has changed since this was last called.
    pub fn take_damage(&mut self) -> Vec<Damage> {
        std::mem::take(&mut self.damage)
    }

    /// The writes to other files that edits and undos have asked for since this was last called.
    pub fn take_due_files(&mut self) -> Vec<FileEdit> {
        std::mem::take(&mut self.due_files)
    }

    /// Paints a tile layer. A finite map cuts the patch at its edges, and an infinite one grows.
    pub fn paint(&mut self, layer: u32, patch: Patch) -> Result<()> {
        let patch = patch.clipped(tree::reach(&self.map));
        let Some(cells) = tree::cells(&self.map, layer).filter(|cells| patch.alters(cells)) else {
            return Ok(());
        };
        if cells.area().union(patch.area()) != cells.area() {
            let area = match self.map.infinite {
                true => cells.area().union(patch.area().with_margin(GROWTH_MARGIN)),
                false => tree::extent(&self.map),
            };
            self.ensure_room(area.union(tree::extent(&self.map)), 0)?;
            self.apply(Change::Cells { layer, cells: cells.reframed(area) });
        }
        self.apply(Change::Paint { layer, patch });
        Ok(())
    }

    /// Takes back the open step if it leaves more layers than the editor would open again.
    pub fn ensure_openable(&mut self) -> Result<()> {
        ensure_layers(self.map.all_layers().count()).inspect_err(|_| self.roll_back())
    }

    /// Refuses a size at which the map could not be opened again.
    pub fn ensure_room(&self, area: Area, more_layers: u64) -> Result<()> {
        let layers = self.map.all_layers().filter_map(Layer::cells).count() as u64 + more_layers;
        ensure!(
            area.count().saturating_mul(layers.max(1)) <= limits::CELLS,
            "{} x {} cells on {layers} layers is past the limit of {} million cells",
            area.width,
            area.height,
            limits::CELLS / 1_000_000
        );
        Ok(())
    }
}
