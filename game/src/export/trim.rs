//! Cuts a map down to what a player's browser needs, and takes every path of the maker's out of it.

use std::path::PathBuf;
use std::sync::Arc;

use rungs_shared::map::{Content, Gid, Image, Layer, Map, Object, Properties, Shape, Value};
use rustc_hash::FxHashSet;

/// Trims a map. `keep` is handed each image that can be seen in play, and gives its new path if it can be read.
pub fn trim(map: &mut Map, mut keep: impl FnMut(&Image) -> Option<PathBuf>) {
    let shown: FxHashSet<u32> =
        map.walk().iter().filter(|placed| placed.visible).map(|placed| placed.layer.id).collect();
    let used = tile_ids(map, |_| true);
    let seen = tile_ids(map, |layer| shown.contains(&layer.id));
    let seen_images: FxHashSet<PathBuf> = (seen.into_iter().filter_map(|id| map.tile(Gid(id))))
        .flat_map(|(tileset, id)| {
            let frames = tileset.tiles.get(&id).into_iter().flat_map(|tile| &tile.animation);
            frames.map(|&(id, _)| id).chain([id]).filter_map(|id| Some(tileset.source(id)?.0.path.clone()))
        })
        .collect();
    let used: FxHashSet<u32> =
        used.into_iter().filter_map(|id| Some(map.tile(Gid(id))?.0.first_gid)).collect();

    let mut rename = |image: &mut Image, is_seen: bool| {
        let path = (is_seen && !image.missing).then(|| keep(image)).flatten();
        (image.missing, image.path, image.embedded) = (path.is_none(), path.unwrap_or_default(), None);
    };
    map.tilesets.retain(|tileset| used.contains(&tileset.first_gid));
    for tileset in &mut map.tilesets {
        (tileset.path, tileset.terrains) = (None, Vec::new());
        tileset.name = last_name(&tileset.name);
        forget_folders(&mut tileset.properties);
        let tiles = Arc::make_mut(&mut tileset.tiles);
        for image in tileset.image.iter_mut().chain(tiles.values_mut().flat_map(|tile| &mut tile.image)) {
            rename(image, seen_images.contains(&image.path));
        }
        for tile in tiles.values_mut() {
            forget_folders(&mut tile.properties);
            forget_folders_of(&mut tile.shapes);
        }
    }
    map.for_each_layer_mut(|layer| {
        forget_folders(&mut layer.properties);
        match &mut layer.content {
            Content::Image { image: Some(image), .. } => rename(image, shown.contains(&layer.id)),
            Content::Objects { objects, .. } => forget_folders_of(objects),
            _ => {}
        }
    });
    forget_folders(&mut map.properties);
    (map.templates, map.warnings) = (Vec::new(), Vec::new());
}

/// The tiles, without flips, in the cells and objects of some layers.
fn tile_ids(map: &Map, wanted: impl Fn(&Layer) -> bool) -> FxHashSet<u32> {
    let mut ids = FxHashSet::default();
    for layer in map.all_layers().filter(|layer| wanted(layer)) {
        let of_objects = layer.objects().iter().filter_map(|object| match &object.shape {
            Shape::Tile(gid) => Some(gid),
            _ => None,
        });
        for gid in layer.cells().into_iter().flat_map(|cells| cells.gids()).chain(of_objects) {
            ids.insert(gid.id());
        }
    }
    ids
}

fn forget_folders_of(objects: &mut [Object]) {
    objects.iter_mut().for_each(|object| forget_folders(&mut object.properties));
}

fn forget_folders(properties: &mut Properties) {
    fn forget(value: &mut Value) {
        match value {
            Value::File(path) => *path = last_name(path),
            Value::Class(_, members) => forget_folders(members),
            Value::List(values) => values.iter_mut().for_each(forget),
            _ => {}
        }
    }
    properties.values_mut().for_each(forget);
}

fn last_name(path: &str) -> String {
    path.rsplit(['/', '\\']).next().unwrap_or_default().to_owned()
}
