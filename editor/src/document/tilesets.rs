//! Edits to tilesets and to the list of them.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use rungs_shared::map::{Gid, Layer, Object, Shape, Tile, Tileset};

use super::{Change, Damage, Document, Patch, Splice, TilesetSettings, tile_ids};
use crate::cell::Block;

impl Document {
    /// Adds a tileset unless the map has its file already, and returns its index. It takes no id that is in use.
    pub fn add_tileset(&mut self, tileset: Tileset) -> usize {
        let same_file = |other: &Tileset| other.path.is_some() && other.path == tileset.path;
        self.map.tilesets.iter().position(same_file).unwrap_or_else(|| {
            let (at, first_gid) =
                (self.map.tilesets.len(), tile_ids::first_unused(&self.map).max(tileset.first_gid));
            self.apply(Change::Tilesets(Splice::insert(at, vec![Tileset { first_gid, ..tileset }])));
            at
        })
    }

    /// Takes another version of the tileset file at `path`. The edits to the old one leave the history, since
    /// to undo them would undo someone else's work. All other edits stay.
    pub fn replace_tileset(&mut self, path: &Path, new: &Tileset) {
        let steps = self.done.iter_mut().chain(&mut self.undone).flat_map(|step| &mut step.changes);
        let in_history = steps.filter_map(|logged| match &mut logged.change {
            Change::Tilesets(splice) => Some(splice.items_mut()),
            _ => None,
        });
        for tileset in self.map.tilesets.iter_mut().chain(in_history.flatten()) {
            if tileset.path.as_deref() == Some(path) {
                *tileset = Tileset { first_gid: tileset.first_gid, ..new.clone() };
            }
        }
        self.forget(path);
        self.note(Damage::Structure);
    }

    /// Removes a tileset, with every cell and object that shows one of its tiles.
    pub fn remove_tileset(&mut self, index: usize) {
        let first = self.map.tilesets[index].first_gid;
        let ids = first..first.saturating_add(tile_ids::room(&self.map, &self.map.tilesets[index]));
        let erased = |layer: &Layer| {
            let cells = layer.cells()?;
            let own = cells.area().cells().zip(cells.gids()).filter(|(_, gid)| ids.contains(&gid.id()));
            let patch: Patch = own.map(|(cell, _)| (cell, Gid::EMPTY)).collect();
            (patch != Patch::default()).then_some(Change::Paint { layer: layer.id, patch })
        };
        let changes: Vec<Change> = self.map.all_layers().filter_map(erased).collect();
        changes.into_iter().for_each(|change| self.apply(change));
        let shows_one =
            |object: &&Object| matches!(object.shape, Shape::Tile(gid) if ids.contains(&gid.id()));
        let doomed: BTreeSet<u32> = self.map.objects().filter(shows_one).map(|object| object.id).collect();
        self.remove_objects(|id| doomed.contains(&id));
        self.apply(Change::Tilesets(Splice::remove(index)));
    }

    /// The tileset files that the steps so far have taken out of the map, each as it last was.
    pub fn removed_tilesets(&self) -> BTreeMap<PathBuf, Tileset> {
        let changes = self.done.iter().flat_map(|step| &step.changes).chain(&self.open);
        let removed = changes.filter_map(|logged| match &logged.change {
            Change::Tilesets(splice) => Some(splice.items()),
            _ => None,
        });
        removed.flatten().filter_map(|tileset| Some((tileset.path.clone()?, tileset.clone()))).collect()
    }

    /// Changes what a tileset says about one of its tiles.
    pub fn edit_tile(&mut self, tileset: usize, id: u32, edit: impl FnOnce(&mut Tile)) {
        let old = self.map.tilesets[tileset].tiles.get(&id).cloned().unwrap_or_default();
        let mut new = old.clone();
        edit(&mut new);
        if new != old {
            self.apply(Change::Tile { tileset, id, tile: Some(new).filter(|tile| *tile != Tile::default()) });
        }
    }

    pub fn edit_tileset(&mut self, tileset: usize, edit: impl FnOnce(&mut TilesetSettings)) {
        let mut settings = TilesetSettings::of(&self.map.tilesets[tileset]);
        edit(&mut settings);
        if settings != TilesetSettings::of(&self.map.tilesets[tileset]) {
            self.apply(Change::Tileset { tileset, settings });
        }
    }
}
