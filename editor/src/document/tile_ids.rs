//! Which of a map's tile ids belong to which tileset.
//!
//! A tileset's ids end where the next one's begin. Its picture need not agree: it may be missing, or have been
//! made smaller or larger since the map was painted.

use rungs_shared::map::{Gid, Layer, Map, Shape, Tileset};

/// The index of the tileset that has a tile.
pub fn tileset_index(map: &Map, gid: Gid) -> Option<usize> {
    let (found, _) = map.tile(gid).filter(|&(tileset, id)| id < tileset.id_count())?;
    map.tilesets.iter().position(|tileset| std::ptr::eq(tileset, found))
}

/// How many ids a tileset has room for. To paint a tile past that would paint the next tileset's.
pub fn room(map: &Map, tileset: &Tileset) -> u32 {
    let next = map.tilesets.iter().find(|other| other.first_gid > tileset.first_gid);
    next.map_or(u32::MAX, |next| next.first_gid - tileset.first_gid)
}

/// The ids of the tiles of a tileset that can be painted, in the order of the palette.
pub fn listed(map: &Map, tileset: &Tileset) -> Vec<u32> {
    let room = room(map, tileset);
    if tileset.image.is_some() {
        (0..tileset.tile_count.min(room)).collect()
    } else {
        tileset.tiles.range(..room).map(|(&id, _)| id).collect()
    }
}

/// The first tile of the palette. A collection of pictures need not have a tile 0.
pub fn first_tile(map: &Map, tileset: &Tileset) -> Gid {
    listed(map, tileset).first().map_or(Gid::EMPTY, |id| Gid(tileset.first_gid + id))
}

/// How many tiles a row of the palette has: as many as the picture's, so that stamps can be cut from it.
pub fn palette_columns(tileset: &Tileset) -> u32 {
    if tileset.image.is_some() { tileset.columns.max(1) } else { 6 }
}

/// The lowest id that is above all of the tilesets' and all that a cell or an object holds. It scans the map.
pub fn first_unused(map: &Map) -> u32 {
    let cells = map.all_layers().filter_map(Layer::cells).flat_map(|cells| cells.gids()).copied();
    let objects = map.objects().filter_map(|object| match object.shape {
        Shape::Tile(gid) => Some(gid),
        _ => None,
    });
    cells.chain(objects).fold(map.next_first_gid(), |first, gid| first.max(gid.id() + 1))
}
