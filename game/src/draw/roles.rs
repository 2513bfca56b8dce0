//! The roles of tiles, which colour placeholders and tell scenery from what is played on.

use std::cell::OnceCell;

use rungs_shared::level::Roles;
use rungs_shared::map::{Gid, Map};
use rungs_shared::understand::{roles_on_layer, understand};
use rustc_hash::FxHashMap;

/// A map of more cells than this is read as a level only if it has placeholders to colour.
const CHEAP_CELLS: usize = 250_000;

/// A tile's roles can depend on the whole map, so they are worked out when first asked for.
#[derive(Default)]
pub struct TileRoles {
    has_placeholders: bool,
    by_layer_and_tile: OnceCell<FxHashMap<(u32, u32), Roles>>,
}

impl TileRoles {
    pub fn new(has_placeholders: bool) -> TileRoles {
        TileRoles { has_placeholders, ..TileRoles::default() }
    }

    /// A tile's roles on a layer.
    pub fn of(&self, map: &Map, layer: u32, gid: Gid) -> Roles {
        let known = self.by_layer_and_tile.get_or_init(|| {
            let cells: usize = map.all_layers().filter_map(|layer| Some(layer.cells()?.gids().len())).sum();
            let understood = (self.has_placeholders || cells <= CHEAP_CELLS).then(|| understand(map).ok());
            let tiles = understood.flatten().into_iter().flat_map(|understood| understood.tiles);
            tiles.map(|tile| ((tile.layer, tile.gid.id()), tile.roles)).collect()
        });
        known.get(&(layer, gid.id())).copied().unwrap_or_else(|| roles_on_layer(map, layer, gid))
    }
}
