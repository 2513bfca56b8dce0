//! From what `tiled` decoded to our own plain, editable data.

use std::collections::BTreeMap;
use std::sync::Arc;

use tiled::{LayerType, ObjectAlignment, ObjectShape, PropertyValue, TilesetLocation, WangSetType};

use super::prepare::{Prepared, index};
use crate::map::{
    Colour, Content, Gid, Image, Layer, Map, Object, Properties, RenderOrder, Shape, TerrainSet, Tile,
    Tileset, Value,
};

pub fn map(from: &tiled::Map, prepared: &mut Prepared) -> Map {
    let templates = prepared.documents.iter().filter(|document| document.tag == "template");
    let mut map = Map {
        path: prepared.documents[0].path.clone(),
        width: from.width,
        height: from.height,
        tile_width: from.tile_width,
        tile_height: from.tile_height,
        infinite: from.infinite(),
        render_order: match from.render_order {
            tiled::RenderOrder::RightDown => RenderOrder::RightDown,
            tiled::RenderOrder::RightUp => RenderOrder::RightUp,
            tiled::RenderOrder::LeftDown => RenderOrder::LeftDown,
            tiled::RenderOrder::LeftUp => RenderOrder::LeftUp,
        },
        background: from.background_color.map(colour),
        parallax_origin: [from.parallax_origin_x, from.parallax_origin_y].map(real),
        properties: properties(&from.properties),
        tilesets: (from.tilesets().iter().zip(&prepared.lifted.first_gids))
            .map(|(from, &first_gid)| Tileset { first_gid, ..tileset(from, prepared) })
            .collect(),
        layers: Vec::new(),
        next_layer_id: prepared.lifted.next_layer_id,
        next_object_id: prepared.lifted.next_object_id,
        templates: templates.map(|document| document.path.clone()).collect(),
        warnings: std::mem::take(&mut prepared.warnings),
        inherited: Default::default(),
        project: Default::default(),
    };
    let first_gids =
        from.tilesets().iter().map(|set| index(&set.source)).zip(prepared.lifted.first_gids.clone());
    let saved_end =
        from.tilesets().last().zip(map.tilesets.last()).map_or(1, |(from, last)| {
            last.first_gid + prepared.documents[index(&from.source)].saved_tile_count
        });
    let mut layers = Layers { map: &mut map, first_gids: first_gids.collect(), saved_end, prepared };
    map.layers = from.layers().map(|layer| layers.layer(layer)).collect();
    map
}

struct Layers<'a, 'f> {
    map: &'a mut Map,
    prepared: &'a mut Prepared<'f>,
    /// By the tileset's document.
    first_gids: BTreeMap<usize, u32>,
    /// Cells may hold any gid below this, also where a picture no longer has the tile.
    saved_end: u32,
}

impl Layers<'_, '_> {
    fn layer(&mut self, from: tiled::Layer) -> Layer {
        let content = match from.layer_type() {
            LayerType::Tiles(_) => {
                Content::Tiles(self.prepared.lifted.cells.remove(&from.id()).unwrap_or_default())
            }
            LayerType::Objects(layer) => Content::Objects {
                objects: layer.object_data().iter().map(|object| self.object(object)).collect(),
                top_down: layer.draw_order == tiled::DrawOrder::TopDown,
            },
            LayerType::Image(layer) => Content::Image {
                image: image(&layer.image, self.prepared),
                repeat: [layer.repeat_x, layer.repeat_y],
            },
            LayerType::Group(group) => {
                Content::Group(group.layers().map(|layer| self.layer(layer)).collect())
            }
        };
        Layer {
            id: from.id(),
            name: from.name.clone(),
            class: from.user_type.clone(),
            visible: from.visible,
            locked: self.prepared.lifted.locked.contains(&from.id()),
            opacity: real(from.opacity).clamp(0.0, 1.0),
            tint: from.tint_color.map(colour),
            blend_mode: from.blend_mode.clone(),
            offset: [from.offset_x, from.offset_y].map(real),
            parallax: [from.parallax_x, from.parallax_y].map(real),
            properties: properties(&from.properties),
            content,
        }
    }

    fn object(&mut self, from: &tiled::ObjectData) -> Object {
        let mut object = object(from);
        let Some(tile) = from.tile_data() else { return object };
        let first_gid = match tile.tileset_location() {
            TilesetLocation::Map(index) => self.map.tilesets[*index].first_gid,
            // A tileset that only a template names joins the map's, after them.
            TilesetLocation::Template(from) => {
                *self.first_gids.entry(index(&from.source)).or_insert_with(|| {
                    let first_gid = self.map.next_first_gid().max(self.saved_end);
                    self.map.tilesets.push(Tileset { first_gid, ..tileset(from, self.prepared) });
                    first_gid
                })
            }
        };
        let flips =
            [(tile.flip_h, Gid::FLIP_X), (tile.flip_v, Gid::FLIP_Y), (tile.flip_d, Gid::FLIP_DIAGONAL)];
        let flips: u32 = flips.into_iter().map(|(is_set, flip)| u32::from(is_set) * flip).sum();
        let gid = Gid(first_gid.saturating_add(tile.id()) | flips);
        object.shape = Shape::Tile(gid);
        // Old files give no size, which means the tile's.
        let size = self.map.tile(gid).map_or([0; 2], |(tileset, id)| tileset.tile_size(id));
        for (length, of_tile) in [&mut object.width, &mut object.height].into_iter().zip(size) {
            if *length == 0.0 {
                *length = f64::from(of_tile);
            }
        }
        object
    }
}

fn object(from: &tiled::ObjectData) -> Object {
    let path = |points: &[(f32, f32)]| points.iter().map(|&(x, y)| [real(x), real(y)]).collect();
    let (shape, width, height) = match &from.shape {
        ObjectShape::Rect { width, height } => (Shape::Rectangle, *width, *height),
        ObjectShape::Ellipse { width, height } => (Shape::Ellipse, *width, *height),
        ObjectShape::Capsule { width, height } => (Shape::Capsule, *width, *height),
        ObjectShape::Text { text, width, height, .. } => (Shape::Text(text.clone()), *width, *height),
        ObjectShape::Polyline { points } => (Shape::Polyline(path(points)), 0.0, 0.0),
        ObjectShape::Polygon { points } => (Shape::Polygon(path(points)), 0.0, 0.0),
        ObjectShape::Point(..) => (Shape::Point, 0.0, 0.0),
    };
    Object {
        id: from.id(),
        name: from.name.clone(),
        class: from.user_type.clone(),
        x: real(from.x),
        y: real(from.y),
        width: real(width),
        height: real(height),
        rotation: real(from.rotation),
        visible: from.visible,
        opacity: real(from.opacity).clamp(0.0, 1.0),
        shape,
        properties: properties(&from.properties),
    }
}

pub fn tileset(from: &tiled::Tileset, prepared: &Prepared) -> Tileset {
    let document = &prepared.documents[index(&from.source)];
    let tiles: BTreeMap<_, _> = from.tiles().map(|(id, from)| (id, tile(&from, prepared))).collect();
    let mut tileset = Tileset {
        first_gid: 1,
        path: (document.tag == "tileset").then(|| document.path.clone()),
        missing: false,
        name: from.name.clone(),
        tile_width: from.tile_width,
        tile_height: from.tile_height,
        margin: from.margin,
        spacing: from.spacing,
        columns: from.columns,
        tile_count: tiles.len() as u32,
        offset: [from.offset_x, from.offset_y],
        object_anchor: match from.object_alignment {
            ObjectAlignment::TopLeft => [0.0, 0.0],
            ObjectAlignment::Top => [0.5, 0.0],
            ObjectAlignment::TopRight => [1.0, 0.0],
            ObjectAlignment::Left => [0.0, 0.5],
            ObjectAlignment::Center => [0.5, 0.5],
            ObjectAlignment::Right => [1.0, 0.5],
            ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => [0.0, 1.0],
            ObjectAlignment::Bottom => [0.5, 1.0],
            ObjectAlignment::BottomRight => [1.0, 1.0],
        },
        fit_to_grid: from.tile_render_size == tiled::TileRenderSize::Grid,
        preserve_aspect: from.fill_mode == tiled::FillMode::PreserveAspectFit,
        image: image(&from.image, prepared),
        properties: properties(&from.properties),
        tiles: Arc::new(tiles),
        terrains: from.wang_sets.iter().map(terrain_set).collect(),
    };
    tileset.count_tiles();
    tileset
}

fn tile(from: &tiled::TileData, prepared: &Prepared) -> Tile {
    let shapes = from.collision.iter().flat_map(|layer| layer.object_data());
    Tile {
        class: from.user_type.clone(),
        properties: properties(&from.properties),
        image: image(&from.image, prepared),
        source: from
            .image_rect
            .map(|part| [part.x, part.y, part.width, part.height].map(|length| length as u32)),
        shapes: shapes.map(object).collect(),
        animation: from.animation.iter().flatten().map(|frame| (frame.tile_id, frame.duration)).collect(),
        probability: real(from.probability),
    }
}

fn terrain_set(from: &tiled::WangSet) -> TerrainSet {
    TerrainSet {
        name: from.name.clone(),
        by_corners: from.wang_set_type != WangSetType::Edge,
        by_edges: from.wang_set_type != WangSetType::Corner,
        terrains: from.wang_colors.iter().map(|terrain| (terrain.name.clone(), terrain.tile)).collect(),
        tiles: from.wang_tiles.iter().map(|(&id, tile)| (id, tile.wang_id.0)).collect(),
    }
}

fn image(from: &Option<tiled::Image>, prepared: &Prepared) -> Option<Image> {
    let from = from.as_ref()?;
    Some(Image {
        width: from.width as u32,
        height: from.height as u32,
        transparent: from.transparent_colour.map(colour),
        ..prepared.images.get(index(&from.source))?.clone()
    })
}

fn properties(from: &tiled::Properties) -> Properties {
    from.iter().map(|(name, from)| (name.clone(), value(from))).collect()
}

fn value(from: &PropertyValue) -> Value {
    match from {
        PropertyValue::BoolValue(flag) => Value::Bool(*flag),
        PropertyValue::FloatValue(number) => Value::Float(real(*number)),
        PropertyValue::IntValue(number) => Value::Int(i64::from(*number)),
        PropertyValue::ColorValue(from) => Value::Colour(colour(*from)),
        PropertyValue::StringValue(text) => Value::Text(text.clone()),
        PropertyValue::FileValue(path) => Value::File(path.clone()),
        PropertyValue::ObjectValue(id) => Value::Object(*id),
        PropertyValue::ListValue(items) => Value::List(items.iter().map(value).collect()),
        PropertyValue::ClassValue { property_type, properties: members } => {
            Value::Class(property_type.clone(), properties(members))
        }
    }
}

fn colour(from: tiled::Color) -> Colour {
    [from.red, from.green, from.blue, from.alpha]
}

/// `tiled` reads 32-bit floats. Going by their shortest spelling gives 0.1 back, not 0.10000000149.
fn real(number: f32) -> f64 {
    if number.fract() == 0.0 { f64::from(number) } else { number.to_string().parse().unwrap_or_default() }
}
