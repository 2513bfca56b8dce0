//! Tilesets that a map lists, but whose files are not there.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use crate::map::{Gid, Layer, Map, Shape};

/// Tiled keeps this one inside its own program, and adds it to a map whose maker has opened it.
const BUILT_INTO_TILED: &str = ":/automap-tiles.tsx";

/// Marks the tilesets that have a path in `missing`, or refuses the map if it uses a tile of one.
pub fn excuse_unused_tilesets(map: &mut Map, missing: Vec<Option<PathBuf>>) -> Result<()> {
    if missing.iter().all(Option::is_none) {
        return Ok(());
    }
    let used = used_tilesets(map, missing.len());
    for ((tileset, path), used) in map.tilesets.iter_mut().zip(missing).zip(used) {
        let Some(path) = path else { continue };
        ensure!(!used, "{}: there is no such file, and the map uses tiles of this tileset", path.display());
        tileset.missing = true;
        tileset.name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        (tileset.tile_width, tileset.tile_height) = (map.tile_width, map.tile_height);
        if !path.ends_with(BUILT_INTO_TILED) {
            map.warnings.push(format!("the tileset {} is missing, but no tile uses it", path.display()));
        }
    }
    Ok(())
}

/// For each of the first `count` tilesets, whether a cell or an object shows one of its tiles.
fn used_tilesets(map: &Map, count: usize) -> Vec<bool> {
    let mut used = vec![false; map.tilesets.len() + 1];
    let mut mark = |gid: Gid| used[map.tilesets.partition_point(|set| set.first_gid <= gid.id())] = true;
    for cells in map.all_layers().filter_map(Layer::cells) {
        cells.gids().chunk_by(Gid::eq).for_each(|run| mark(run[0]));
    }
    for object in map.objects() {
        if let Shape::Tile(gid) = object.shape {
            mark(gid);
        }
    }
    used[1..=count].to_vec()
}
