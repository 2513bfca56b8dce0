//! The tool in hand, and what is chosen and selected.

use std::collections::BTreeSet;

use rungs_shared::level::{Class, Roles};
use rungs_shared::map::{Area, Gid, Layer, Map};
use rungs_shared::understand::same_name;

use super::Pointer;
use crate::cell::Cell;
use crate::commands::MapOverlay;
use crate::document::{tile_ids, tree};
use crate::tools::Tool;
use crate::tools::objects::Placeable;
use crate::tools::roles::TileUsage;
use crate::tools::stamp::TileStamp;
use crate::tools::terrain::Terrain;

const FIRST_OVERLAYS: [MapOverlay; 7] = [
    MapOverlay::Fix,
    MapOverlay::Grid,
    MapOverlay::Minimap,
    MapOverlay::Route,
    MapOverlay::Problems,
    MapOverlay::Arcs,
    MapOverlay::Trail,
];

/// What the user has chosen and selected. None of it is saved or undone.
#[derive(Debug)]
pub struct State {
    pub tool: Tool,
    pub stamp: TileStamp,
    pub terrain: Option<Terrain>,
    /// Whether the rectangle, the fill and the eraser work with `terrain` rather than `stamp`.
    pub uses_terrain: bool,
    pub placing: Placeable,
    /// The first tile of the prop that was last chosen.
    pub(super) prop: Gid,
    /// How often decoration has been scattered, which is the seed of the next time.
    pub(super) scatterings: u32,
    pub tileset: usize,
    pub layer: Option<u32>,
    pub selection: Option<Area>,
    /// The ids of the selected objects.
    pub objects: BTreeSet<u32>,
    /// The selected point of the selected path.
    pub vertex: Option<usize>,
    /// Whether the next click names the gate that the selected objects open.
    pub linking: bool,
    /// The tile layer last chosen, which is still painted while a layer of another kind is the chosen one.
    pub(super) tile_layer: Option<u32>,
    pub(super) cursor: Cell,
    pub(super) hover: Option<Pointer>,
    pub(super) overlays: Vec<MapOverlay>,
}

impl State {
    /// Ready to paint more of the map's own ground.
    pub(super) fn new(map: &Map, usage: &TileUsage, cursor: Cell) -> State {
        // An empty map's front layer is its ladders, where anything that is painted could be climbed.
        let is_ground = |layer: &&Layer| layer.cells().is_some() && same_name(&layer.name, "Ground");
        let named_ground = || map.all_layers().find(is_ground).map(|layer| layer.id);
        let layer = usage.busiest_layer(Roles::SOLID).or_else(named_ground).or_else(|| front_tile_layer(map));
        let most_used = layer.and_then(|layer| usage.favourites(layer, |_| true).first().copied());
        let gid = most_used
            .or(map
                .tilesets
                .iter()
                .find(|tileset| !tileset.missing)
                .map(|first| tile_ids::first_tile(map, first)))
            .unwrap_or_default();
        let terrain = Terrain::of(map, gid);
        State {
            tool: if terrain.is_some() { Tool::Terrain } else { Tool::Brush },
            stamp: TileStamp::single(gid),
            terrain: terrain.or_else(|| Terrain::all(map).first().copied()),
            uses_terrain: terrain.is_some(),
            placing: Class::Coin.into(),
            prop: Gid::EMPTY,
            scatterings: 0,
            tileset: tile_ids::tileset_index(map, gid).unwrap_or(0),
            layer,
            selection: None,
            objects: BTreeSet::new(),
            vertex: None,
            linking: false,
            tile_layer: layer,
            cursor,
            hover: None,
            overlays: FIRST_OVERLAYS.into(),
        }
    }

    pub(super) fn take_up(&mut self, tool: Tool) {
        if matches!(tool, Tool::Brush | Tool::Terrain) {
            self.uses_terrain = tool == Tool::Terrain;
        }
        if !tool.is_for_objects() {
            self.objects.clear();
        }
        if !matches!(tool, Tool::Select | Tool::Fill) {
            self.selection = None;
        }
        (self.tool, self.linking) = (tool, false);
    }

    /// An undo or a deletion may have taken away what was chosen.
    pub(super) fn forget_what_is_gone(&mut self, map: &Map) {
        self.tile_layer =
            self.tile_layer.filter(|&id| tree::cells(map, id).is_some()).or_else(|| front_tile_layer(map));
        self.layer = self.layer.filter(|&id| map.layer(id).is_some()).or(self.tile_layer);
        self.tileset = self.tileset.min(map.tilesets.len().saturating_sub(1));
        if !self.objects.is_empty() {
            self.objects = tree::objects(map)
                .filter(|it| !it.locked)
                .map(|it| it.object.id)
                .filter(|id| self.objects.contains(id))
                .collect();
        }
        self.linking &= !self.objects.is_empty();
        if self.terrain.is_none_or(|terrain| terrain.tiles(map).is_none()) {
            self.terrain = Terrain::all(map).first().copied();
            self.uses_terrain &= self.terrain.is_some();
        }
        self.cursor = self.cursor.clamped(tree::reach(map));
    }
}

fn front_tile_layer(map: &Map) -> Option<u32> {
    map.all_layers().filter(|layer| layer.cells().is_some()).last().map(|layer| layer.id)
}
