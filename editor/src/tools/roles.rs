//! The roles that tiles have, and switching them in their tileset.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use egui::Vec2;
use rungs_shared::level::Roles;
use rungs_shared::map::{Area, Gid, Map, Tile, Value};
use rungs_shared::understand::{TileUse, roles_on_layer, same_name, tile_roles, understand};

use crate::cell::{Block, Cell};
use crate::document::tree::{self, PlacedTile};
use crate::document::{Change, Document, tile_ids};

/// Which tiles each layer held, and with what roles, when the map was last understood.
#[derive(Clone, Debug, Default)]
pub struct TileUsage(pub Vec<TileUse>);

impl TileUsage {
    pub fn take(map: &Map) -> TileUsage {
        TileUsage(understand(map).map(|understanding| understanding.tiles).unwrap_or_default())
    }

    /// The roles of a tile on a layer, whose name and properties count too.
    pub fn roles(&self, map: &Map, layer: Option<u32>, gid: Gid) -> Roles {
        let counted = self.0.iter().find(|tile| Some(tile.layer) == layer && tile.gid.id() == gid.id());
        let uncounted = || match layer {
            Some(layer) => roles_on_layer(map, layer, gid),
            None => map.tile(gid).map_or(Roles::empty(), |(tileset, id)| tile_roles(tileset, id)),
        };
        counted.map_or_else(uncounted, |tile| tile.roles)
    }

    /// The layer with the most cells of a role.
    pub fn busiest_layer(&self, role: Roles) -> Option<u32> {
        self.layers_with(|tile| tile.roles.contains(role)).first().copied()
    }

    /// The layers that hold tiles of some kind, that with the most cells first.
    pub fn layers_with(&self, counts: impl Fn(&TileUse) -> bool) -> Vec<u32> {
        let mut totals = BTreeMap::<u32, usize>::new();
        for tile in self.0.iter().filter(|tile| counts(tile)) {
            *totals.entry(tile.layer).or_default() += tile.cells;
        }
        let mut layers = Vec::from_iter(totals.keys().copied());
        layers.sort_by_key(|layer| Reverse((totals[layer], *layer)));
        layers
    }

    /// The tiles of some kind on a layer, the most used first.
    pub fn favourites(&self, layer: u32, counts: impl Fn(&TileUse) -> bool) -> Vec<Gid> {
        let mut tiles: Vec<_> = self.0.iter().filter(|tile| tile.layer == layer && counts(tile)).collect();
        tiles.sort_by_key(|tile| Reverse(tile.cells));
        tiles.into_iter().map(|tile| tile.gid).collect()
    }

    /// The layers that are the ground only because the map marks no other.
    pub fn guessed_ground(&self, map: &Map) -> Vec<u32> {
        self.layers_with(|tile| {
            let is_shaped = map.tile_data(tile.gid).is_some_and(|tile| !tile.shapes.is_empty());
            let is_marked = |layer| TileUsage::default().roles(map, layer, tile.gid).contains(Roles::SOLID);
            tile.roles.contains(Roles::SOLID)
                && !is_shaped
                && !is_marked(None)
                && !is_marked(Some(tile.layer))
        })
    }

    /// The tiles that show in the cells of an area, layer by layer, each with that cell and its roles. The cells
    /// are `offset` from the map's own.
    pub fn tiles_in<'a>(
        &'a self,
        map: &'a Map,
        area: Area,
        offset: Vec2,
    ) -> impl Iterator<Item = (Cell, PlacedTile, Roles)> {
        let shown = map.walk().into_iter().filter(|placed| placed.visible);
        shown.filter_map(|placed| Some((placed.layer.id, placed.layer.cells()?))).flat_map(
            move |(layer, cells)| {
                let shift = Cell::under(Cell::default().centre() + offset - tree::offset(map, Some(layer)));
                let mut known = BTreeMap::new();
                area.cells().filter_map(move |cell| {
                    let own = cell.moved(shift.x, shift.y);
                    let gid = Some(cells.get(own.x, own.y)).filter(|gid| !gid.is_empty())?;
                    let roles = *known.entry(gid.id()).or_insert_with(|| self.roles(map, Some(layer), gid));
                    Some((cell, PlacedTile { layer, cell: own, gid }, roles))
                })
            },
        )
    }
}

/// Gives a tile a role, or takes it away if it has it. With a layer, what that gives the tile counts too.
pub fn toggle(document: &mut Document, layer: Option<u32>, gid: Gid, role: Roles) {
    let Some(row) = role.foremost() else { return };
    let roles = |map: &Map| layer.map(|_| TileUsage::take(map)).unwrap_or_default().roles(map, layer, gid);
    let own = document.map().tile_data(gid).and_then(|tile| tile.properties.get(row.name));
    let (is_marked, had) = (own == Some(&row.value()), roles(document.map()));
    if !is_marked && !had.contains(role) {
        set_property(document, gid, row.name, Some(row.value()));
        // A surface alone would do nothing.
        for shape in row.surface_of.filter(|_| !had.intersects(Roles::SHAPES)).unwrap_or_default().rows() {
            set_property(document, gid, shape.name, Some(shape.value()));
        }
        return;
    }
    set_property(document, gid, row.name, None);
    // It may have the role by its class, by another game's word or from its layer. Only `false` overrules those.
    if roles(document.map()).contains(role) {
        set_property(document, gid, row.name, Some(Value::Bool(false)));
    }
}

fn set_property(document: &mut Document, gid: Gid, name: &str, value: Option<Value>) {
    let map = document.map();
    let Some((tileset, (_, id))) = tile_ids::tileset_index(map, gid).zip(map.tile(gid)) else { return };
    let mut tile = map.tile_data(gid).cloned().unwrap_or_default();
    tile.properties.retain(|other, _| !same_name(other, name));
    tile.properties.extend(value.map(|value| (name.to_owned(), value)));
    document.apply(Change::Tile { tileset, id, tile: Some(tile).filter(|tile| *tile != Tile::default()) });
}
