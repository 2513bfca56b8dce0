//! Finding layers and objects in a map's tree of groups.

use egui::{Pos2, Vec2, vec2};
use rungs_shared::map::{Area, Cells, Content, Gid, Layer, Map, Object, PlacedLayer};

use crate::cell::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayerKind {
    Tiles,
    Objects,
}

pub fn cells(map: &Map, layer: u32) -> Option<&Cells> {
    map.layer(layer)?.cells()
}

pub fn holds_objects(layer: &Layer) -> bool {
    matches!(layer.content, Content::Objects { .. })
}

/// The cells of a finite map, or those that an infinite one stores. Unlike `Map::area` it takes no scan.
pub fn extent(map: &Map) -> Area {
    let stored =
        map.all_layers().filter_map(Layer::cells).map(Cells::area).fold(Area::default(), Area::union);
    if map.infinite && !stored.is_empty() {
        stored
    } else {
        Area { x: 0, y: 0, width: map.width, height: map.height }
    }
}

/// The cells that can be painted. An infinite map's stop where a place in tiles would no longer be exact.
pub fn reach(map: &Map) -> Area {
    const FAR: i32 = 1 << 22;
    if map.infinite { Cell::new(-FAR, -FAR).area_to(Cell::new(FAR, FAR)) } else { map.area() }
}

/// Where a layer is kept.
#[derive(Clone, Copy, Debug)]
pub struct LayerSlot<'a> {
    pub group: Option<u32>,
    pub siblings: &'a [Layer],
    pub index: usize,
}

pub fn slot(map: &Map, id: u32) -> Option<LayerSlot<'_>> {
    let groups = map.all_layers().map(|layer| (Some(layer.id), layer.children()));
    std::iter::once((None, map.layers.as_slice())).chain(groups).find_map(|(group, siblings)| {
        Some(LayerSlot { group, siblings, index: siblings.iter().position(|layer| layer.id == id)? })
    })
}

/// An object and where it is kept.
#[derive(Clone, Copy, Debug)]
pub struct PlacedObject<'a> {
    pub object: &'a Object,
    pub layer: &'a Layer,
    pub index: usize,
    /// The offset of its layer and groups, in pixels.
    pub offset: [f64; 2],
    /// Whether its layer and groups are visible.
    pub shown: bool,
    /// Whether any of those is locked.
    pub locked: bool,
}

/// Every object, from the front to the back.
pub fn objects(map: &Map) -> impl Iterator<Item = PlacedObject<'_>> {
    map.walk().into_iter().rev().flat_map(|placed| {
        let (layer, offset, shown) = (placed.layer, placed.offset, placed.visible);
        let locked = lock_on(&placed).is_some();
        layer.objects().iter().enumerate().rev().map(move |(index, object)| PlacedObject {
            object,
            layer,
            index,
            offset,
            shown,
            locked,
        })
    })
}

pub fn object(map: &Map, id: u32) -> Option<PlacedObject<'_>> {
    objects(map).find(|placed| placed.object.id == id)
}

/// Layers as a list shows them, each with its depth: the front one first, and a group before its layers.
pub fn front_to_back(layers: &[Layer]) -> Vec<(usize, &Layer)> {
    let with_children = |layer| {
        let children =
            front_to_back(Layer::children(layer)).into_iter().map(|(depth, child)| (depth + 1, child));
        std::iter::once((0, layer)).chain(children)
    };
    layers.iter().rev().flat_map(with_children).collect()
}

/// A layer with the looks that its groups give it.
pub fn placed(map: &Map, layer: Option<u32>) -> Option<PlacedLayer<'_>> {
    map.walk().into_iter().find(|placed| Some(placed.layer.id) == layer)
}

/// The layer itself if it is locked, or else a locked group around it.
pub fn lock_on<'a>(placed: &PlacedLayer<'a>) -> Option<&'a Layer> {
    [placed.layer].into_iter().chain(placed.parents.iter().copied()).find(|layer| layer.locked)
}

/// How far a layer's cells lie from the map's own, in tiles.
pub fn offset(map: &Map, layer: Option<u32>) -> Vec2 {
    placed(map, layer).map_or(Vec2::ZERO, |placed| offset_of(map, &placed))
}

fn offset_of(map: &Map, &PlacedLayer { offset: [x, y], .. }: &PlacedLayer) -> Vec2 {
    vec2(x as f32 / map.tile_width as f32, y as f32 / map.tile_height as f32)
}

/// A tile, and the cell of its own layer that holds it.
#[derive(Clone, Copy, Debug)]
pub struct PlacedTile {
    pub layer: u32,
    pub cell: Cell,
    pub gid: Gid,
}

/// The tiles that show at a place, from the front to the back.
pub fn tiles_at(map: &Map, place: Pos2) -> impl Iterator<Item = PlacedTile> {
    let shown = map.walk().into_iter().rev().filter(|placed| placed.visible);
    let tiles = shown.filter_map(move |placed| {
        let cell = Cell::under(place - offset_of(map, &placed));
        Some(PlacedTile { layer: placed.layer.id, cell, gid: placed.layer.cells()?.get(cell.x, cell.y) })
    });
    tiles.filter(|tile| !tile.gid.is_empty())
}

pub fn topmost(map: &Map, place: Pos2) -> Option<PlacedTile> {
    tiles_at(map, place).next()
}
