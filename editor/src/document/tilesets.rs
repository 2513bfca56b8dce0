//! Edits to the list of tilesets.

use std::path::Path;

use rungs_shared::map::Tileset;

use super::{Change, Damage, Document, Splice, tile_ids};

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
        let to_redo =
            self.undone.iter_mut().flat_map(|step| &mut step.changes).filter_map(|change| match change {
                Change::Tilesets(splice) => Some(splice.items_mut()),
                _ => None,
            });
        let mut replaced = Vec::new();
        for (index, tileset) in self.map.tilesets.iter_mut().enumerate().chain(to_redo.flatten()) {
            if tileset.path.as_deref() == Some(path) {
                *tileset = Tileset { first_gid: tileset.first_gid, ..new.clone() };
                replaced.push(index);
            }
        }
        self.forget(|change| matches!(change, Change::Tile { tileset, .. } if replaced.contains(tileset)));
        self.note(Damage::Structure);
    }
}
