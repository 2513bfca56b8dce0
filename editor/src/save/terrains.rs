//! Brings a tileset's terrain sets up to date. The files call them Wang sets.

use rungs_shared::map::TerrainSet;

use super::element::{Element, List, Scalar};

/// What Tiled tints a new terrain's tiles with.
const TINT: &str = "#5cab4a";

/// A set that has the same tiles as before keeps its text. Any other is written afresh.
pub fn patch<E: Element>(tileset: &mut E, old: &[TerrainSet], new: &[TerrainSet]) {
    if old == new {
        return;
    }
    let listed = tileset.list(List::TerrainSets);
    // Terrains from before Tiled 1.5 are read as one more set. Tiled too writes them as a set from then on.
    if old.len() > listed.len() {
        tileset.remove_old_terrains();
    }
    let mut known: Vec<_> = old.iter().zip(listed).collect();
    let element = |set: &TerrainSet| match known.iter().position(|(old, _)| has_same_tiles(old, set)) {
        Some(index) => {
            let (old, element) = known.remove(index);
            renamed(element, old, set).unwrap_or_else(|| added(tileset, set))
        }
        None => added(tileset, set),
    };
    let elements = new.iter().map(element).collect();
    tileset.set_list(List::TerrainSets, elements);
}

fn has_same_tiles(old: &TerrainSet, new: &TerrainSet) -> bool {
    (old.by_corners, old.by_edges, &old.tiles) == (new.by_corners, new.by_edges, &new.tiles)
        && old.terrains.iter().map(|(_, sample)| sample).eq(new.terrains.iter().map(|(_, sample)| sample))
}

/// `None` for a set from before Tiled 1.5, which lists its terrains in another way.
fn renamed<E: Element>(mut element: E, old: &TerrainSet, new: &TerrainSet) -> Option<E> {
    element.update("name", &old.name, &new.name);
    if old.terrains != new.terrains {
        let mut terrains = element.list(List::Terrains);
        if terrains.len() != old.terrains.len() {
            return None;
        }
        for (terrain, (old, new)) in terrains.iter_mut().zip(old.terrains.iter().zip(&new.terrains)) {
            terrain.update("name", &old.0, &new.0);
        }
        element.set_list(List::Terrains, terrains);
    }
    Some(element)
}

fn added<E: Element>(tileset: &E, set: &TerrainSet) -> E {
    let mut element = tileset.new_item(List::TerrainSets, "wangset");
    let sample = |id: Option<u32>| id.map_or(Scalar::from(-1), Scalar::from);
    element.set("name", &set.name);
    let kind = match (set.by_corners, set.by_edges) {
        (true, true) => "mixed",
        (true, false) => "corner",
        (false, _) => "edge",
    };
    element.set("type", kind);
    element.set("tile", sample(set.terrains.first().and_then(|&(_, id)| id)));
    let terrain = |(name, id): &(String, Option<u32>)| {
        let mut terrain = element.new_item(List::Terrains, "wangcolor");
        terrain.set("name", name);
        terrain.set("color", TINT);
        terrain.set("tile", sample(*id));
        terrain.set("probability", 1);
        terrain
    };
    let terrains = set.terrains.iter().map(terrain).collect();
    element.set_list(List::Terrains, terrains);
    let tile = |(&id, sides): (&u32, &[u8; 8])| {
        let mut tile = element.new_item(List::TerrainTiles, "wangtile");
        tile.set("tileid", id);
        tile.set("wangid", Scalar::Numbers(sides.to_vec()));
        tile
    };
    let tiles = set.tiles.iter().map(tile).collect();
    element.set_list(List::TerrainTiles, tiles);
    element
}
