//! The one mechanism behind every edit. A change holds the other value of some part of the map, and trading
//! the two both makes the edit and takes it back.

use std::mem::swap;
use std::sync::Arc;

use rungs_shared::map::{
    Area, Cells, Colour, Content, Image, Layer, Map, Object, Properties, TerrainSet, Tile, Tileset,
};

use super::Patch;
use super::files::FileEdit;

/// One part of a map, with the value that it does not have now. Layers are named by id.
#[derive(Debug)]
pub enum Change {
    Paint {
        layer: u32,
        patch: Patch,
    },
    /// All the cells of a layer, which may cover another area.
    Cells {
        layer: u32,
        cells: Cells,
    },
    Objects {
        layer: u32,
        splice: Splice<Object>,
    },
    /// The layers of a group, or of the map itself.
    Layers {
        group: Option<u32>,
        splice: Splice<Layer>,
    },
    /// Two layers of a group, by index, that trade places.
    Order {
        group: Option<u32>,
        pair: [usize; 2],
    },
    Settings {
        layer: u32,
        settings: LayerSettings,
    },
    Tilesets(Splice<Tileset>),
    /// What the tileset at an index says about one tile.
    Tile {
        tileset: usize,
        id: u32,
        tile: Option<Tile>,
    },
    /// What the tileset at an index says about its tiles together.
    Tileset {
        tileset: usize,
        settings: TilesetSettings,
    },
    Header(Header),
    /// The size of a cell in pixels, and the offsets of the layers, which follow from it.
    Grid(Grid),
    /// Another file than the map's, which the session writes at once.
    File(FileEdit),
}

/// What must be drawn or worked out again after a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    Cells(Area),
    Objects,
    /// Anything else: layers, tilesets, properties or the size.
    Structure,
}

impl Change {
    /// The index of the tileset that it edits.
    pub(super) fn tileset(&self) -> Option<usize> {
        match *self {
            Change::Tile { tileset, .. } | Change::Tileset { tileset, .. } => Some(tileset),
            _ => None,
        }
    }

    pub(super) fn swap(&mut self, map: &mut Map) -> Damage {
        match self {
            Change::File(_) => unreachable!("it is no part of the map"),
            Change::Grid(grid) => {
                grid.swap(map);
                Damage::Structure
            }
            Change::Tileset { tileset, settings } => {
                let tileset = &mut map.tilesets[*tileset];
                swap(&mut settings.fit_to_grid, &mut tileset.fit_to_grid);
                swap(&mut settings.terrains, &mut tileset.terrains);
                Damage::Structure
            }
            Change::Paint { layer, patch } => {
                patch.swap(cells_of(map, *layer));
                Damage::Cells(patch.area())
            }
            Change::Cells { layer, cells } => {
                swap(cells_of(map, *layer), cells);
                Damage::Structure
            }
            Change::Objects { layer, splice } => {
                let Content::Objects { objects, .. } = &mut layer_mut(map, *layer).content else {
                    unreachable!("layer {layer} holds no objects")
                };
                splice.swap(objects);
                Damage::Objects
            }
            Change::Layers { group, splice } => {
                splice.swap(siblings_mut(map, *group));
                Damage::Structure
            }
            Change::Order { group, pair } => {
                siblings_mut(map, *group).swap(pair[0], pair[1]);
                Damage::Structure
            }
            Change::Settings { layer, settings } => {
                settings.swap(layer_mut(map, *layer));
                Damage::Structure
            }
            Change::Tilesets(splice) => {
                splice.swap(&mut map.tilesets);
                Damage::Structure
            }
            Change::Tile { tileset, id, tile } => {
                let tiles = Arc::make_mut(&mut map.tilesets[*tileset].tiles);
                *tile = match tile.take() {
                    Some(tile) => tiles.insert(*id, tile),
                    None => tiles.remove(id),
                };
                Damage::Structure
            }
            Change::Header(header) => {
                header.swap(map);
                Damage::Structure
            }
        }
    }

    /// Whether taking this back also takes back `later`, which then need not be kept.
    pub(super) fn covers(&self, later: &Change) -> bool {
        match (self, later) {
            (Change::Header(_), Change::Header(_)) => true,
            (Change::Settings { layer: first, .. }, Change::Settings { layer: second, .. }) => {
                first == second
            }
            (Change::Objects { layer: first, splice: a }, Change::Objects { layer: second, splice: b }) => {
                first == second && (a.at, a.count) == (b.at, b.items.len()) && b.count == b.items.len()
            }
            _ => false,
        }
    }
}

fn layer_mut(map: &mut Map, id: u32) -> &mut Layer {
    map.layer_mut(id).expect("a change names a layer that exists")
}

fn siblings_mut(map: &mut Map, group: Option<u32>) -> &mut Vec<Layer> {
    let Some(group) = group else { return &mut map.layers };
    match &mut layer_mut(map, group).content {
        Content::Group(layers) => layers,
        _ => unreachable!("layer {group} is not a group"),
    }
}

fn cells_of(map: &mut Map, layer: u32) -> &mut Cells {
    match &mut layer_mut(map, layer).content {
        Content::Tiles(cells) => cells,
        _ => unreachable!("layer {layer} holds no tiles"),
    }
}

/// Other items for a stretch of a list.
#[derive(Debug)]
pub struct Splice<T> {
    at: usize,
    count: usize,
    items: Vec<T>,
}

impl<T> Splice<T> {
    pub fn insert(at: usize, items: Vec<T>) -> Splice<T> {
        Splice { at, count: 0, items }
    }

    pub fn remove(at: usize) -> Splice<T> {
        Splice { at, count: 1, items: Vec::new() }
    }

    pub fn replace(at: usize, items: Vec<T>) -> Splice<T> {
        Splice { at, count: items.len(), items }
    }

    /// The items that are out of the list.
    pub(super) fn items(&self) -> &[T] {
        &self.items
    }

    pub(super) fn items_mut(&mut self) -> &mut [T] {
        &mut self.items
    }

    fn swap(&mut self, list: &mut Vec<T>) {
        let count = self.items.len();
        self.items = list.splice(self.at..self.at + self.count, std::mem::take(&mut self.items)).collect();
        self.count = count;
    }
}

/// The lengths in pixels that a map and its layers have, apart from their objects.
#[derive(Debug)]
pub struct Grid {
    pub tile: [u32; 2],
    pub parallax_origin: [f64; 2],
    /// In the order of [`Map::all_layers`].
    pub offsets: Vec<[f64; 2]>,
}

impl Grid {
    fn swap(&mut self, map: &mut Map) {
        swap(&mut self.tile[0], &mut map.tile_width);
        swap(&mut self.tile[1], &mut map.tile_height);
        swap(&mut self.parallax_origin, &mut map.parallax_origin);
        let mut offsets = self.offsets.iter_mut();
        map.for_each_layer_mut(|layer| offsets.next().into_iter().for_each(|it| swap(it, &mut layer.offset)));
    }
}

/// What can be edited about a tileset, apart from single tiles.
#[derive(Clone, Debug, PartialEq)]
pub struct TilesetSettings {
    pub fit_to_grid: bool,
    pub terrains: Vec<TerrainSet>,
}

impl TilesetSettings {
    pub fn of(tileset: &Tileset) -> TilesetSettings {
        TilesetSettings { fit_to_grid: tileset.fit_to_grid, terrains: tileset.terrains.clone() }
    }
}

/// What can be edited about a layer, apart from its tiles, objects and layers.
#[derive(Clone, Debug, PartialEq)]
pub struct LayerSettings {
    pub name: String,
    pub visible: bool,
    pub locked: bool,
    pub opacity: f64,
    pub offset: [f64; 2],
    pub parallax: [f64; 2],
    pub properties: Properties,
    /// These two count only for an image layer.
    pub image: Option<Image>,
    pub repeat: [bool; 2],
}

impl LayerSettings {
    pub fn of(layer: &Layer) -> LayerSettings {
        let Layer { visible, locked, opacity, offset, parallax, .. } = *layer;
        let (image, repeat) = match &layer.content {
            Content::Image { image, repeat } => (image.clone(), *repeat),
            _ => Default::default(),
        };
        let (name, properties) = (layer.name.clone(), layer.properties.clone());
        LayerSettings { name, visible, locked, opacity, offset, parallax, properties, image, repeat }
    }

    fn swap(&mut self, layer: &mut Layer) {
        swap(&mut self.name, &mut layer.name);
        swap(&mut self.visible, &mut layer.visible);
        swap(&mut self.locked, &mut layer.locked);
        swap(&mut self.opacity, &mut layer.opacity);
        swap(&mut self.offset, &mut layer.offset);
        swap(&mut self.parallax, &mut layer.parallax);
        swap(&mut self.properties, &mut layer.properties);
        if let Content::Image { image, repeat } = &mut layer.content {
            swap(&mut self.image, image);
            swap(&mut self.repeat, repeat);
        }
    }
}

/// What can be edited about a map, apart from its layers and tilesets.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    pub size: [u32; 2],
    pub background: Option<Colour>,
    pub parallax_origin: [f64; 2],
    pub properties: Properties,
    pub next_layer_id: u32,
    pub next_object_id: u32,
}

impl Header {
    pub fn of(map: &Map) -> Header {
        let Map { background, parallax_origin, next_layer_id, next_object_id, .. } = *map;
        Header {
            size: [map.width, map.height],
            background,
            parallax_origin,
            properties: map.properties.clone(),
            next_layer_id,
            next_object_id,
        }
    }

    fn swap(&mut self, map: &mut Map) {
        swap(&mut self.size[0], &mut map.width);
        swap(&mut self.size[1], &mut map.height);
        swap(&mut self.background, &mut map.background);
        swap(&mut self.parallax_origin, &mut map.parallax_origin);
        swap(&mut self.properties, &mut map.properties);
        swap(&mut self.next_layer_id, &mut map.next_layer_id);
        swap(&mut self.next_object_id, &mut map.next_object_id);
    }
}
