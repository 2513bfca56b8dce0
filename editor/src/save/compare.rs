//! Tells whether a map that was read back is the map that was meant.

use std::path::Path;
use std::sync::Arc;

use rungs_shared::map::{Content, Files, Image, Layer, Map, Properties, Shape, Tile, Tileset, Value};

use super::paths::{self, Destinations};

/// A map without what a file does not keep, or keeps in more than one way.
pub struct Normalized(Map);

impl Normalized {
    /// `destinations` is applied to its paths.
    pub fn of(map: &Map, destinations: &Destinations, files: &dyn Files) -> Normalized {
        let mut normalized =
            Map { next_layer_id: 0, next_object_id: 0, project: Default::default(), ..map.clone() };
        (normalized.path, normalized.templates, normalized.warnings, normalized.inherited) =
            Default::default();
        let normalizer = Normalizer { destinations, files, file: &map.path };
        round(&mut normalized.parallax_origin);
        normalizer.properties(&mut normalized.properties);
        normalized.tilesets.iter_mut().for_each(|tileset| normalizer.tileset(tileset));
        normalized.for_each_layer_mut(|layer| normalizer.layer(layer));
        Normalized(normalized)
    }

    /// The positions, among all objects, of those that differ.
    pub fn differing_objects(&self, other: &Normalized) -> Vec<usize> {
        let pairs = self.0.objects().zip(other.0.objects()).enumerate();
        pairs.filter(|(_, (own, other))| own != other).map(|(index, _)| index).collect()
    }

    /// With no empty cells around its tiles, since a file need not keep those.
    fn trimmed(&self) -> Map {
        let mut map = self.0.clone();
        map.for_each_layer_mut(|layer| {
            if let Content::Tiles(cells) = &mut layer.content {
                *cells = cells.reframed(cells.used_area());
            }
        });
        map
    }

    /// Names a part that differs.
    pub fn difference(&self, other: &Normalized) -> Option<String> {
        // To trim copies every cell, and it is seldom needed.
        if self.0 == other.0 {
            return None;
        }
        let (own, other) = (&self.trimmed(), &other.trimmed());
        let tileset = own.tilesets.iter().zip(&other.tilesets).find(|(own, other)| own != other);
        let object = own.objects().zip(other.objects()).find(|(own, other)| own != other);
        let layer = own.all_layers().zip(other.all_layers()).filter(|(own, other)| own != other).last();
        (tileset.map(|(own, _)| format!("the tileset {:?}", own.name)))
            .or_else(|| object.map(|(own, _)| format!("the object at {}, {}", own.x, own.y)))
            .or_else(|| layer.map(|(own, _)| format!("the layer {:?}", own.name)))
            .or_else(|| (own != other).then(|| "the map's size, lists or properties".to_owned()))
    }
}

/// `found` without any tileset file that has turned up since `meant` was opened. No tile uses it, so it is no difference.
pub fn still_missing(found: &Map, meant: &Map) -> Map {
    let mut found = found.clone();
    for (found, meant) in found.tilesets.iter_mut().zip(&meant.tilesets).filter(|(_, meant)| meant.missing) {
        *found = Tileset { first_gid: found.first_gid, ..meant.clone() };
    }
    found
}

/// The loader reads 32-bit floats.
fn round<'a>(numbers: impl IntoIterator<Item = &'a mut f64>) {
    numbers.into_iter().for_each(|number| *number = f64::from(*number as f32));
}

struct Normalizer<'a> {
    destinations: &'a Destinations,
    files: &'a dyn Files,
    /// The file that paths in properties start from.
    file: &'a Path,
}

impl Normalizer<'_> {
    fn layer(&self, layer: &mut Layer) {
        layer.id = 0;
        round(layer.offset.iter_mut().chain(&mut layer.parallax).chain([&mut layer.opacity]));
        self.properties(&mut layer.properties);
        match &mut layer.content {
            Content::Image { image, .. } => self.image(image),
            Content::Tiles(_) | Content::Group(_) => {}
            Content::Objects { objects, .. } => {
                for object in objects {
                    object.id = 0;
                    if let Shape::Polygon(points) | Shape::Polyline(points) = &mut object.shape {
                        round(points.as_flattened_mut());
                    }
                    if matches!(object.shape, Shape::Point | Shape::Polygon(_) | Shape::Polyline(_)) {
                        (object.width, object.height) = (0.0, 0.0);
                    }
                    round([&mut object.x, &mut object.y, &mut object.width, &mut object.height]);
                    round([&mut object.rotation, &mut object.opacity]);
                    self.properties(&mut object.properties);
                }
            }
        }
    }

    fn tileset(&self, tileset: &mut Tileset) {
        let own_file = tileset.path.clone();
        let inside = Normalizer { file: own_file.as_deref().unwrap_or(self.file), ..*self };
        tileset.path = own_file.as_ref().map(|path| paths::destination(self.destinations, path).to_owned());
        // These follow from the pictures, which may have changed since the map was opened.
        (tileset.columns, tileset.tile_count) = (0, 0);
        inside.image(&mut tileset.image);
        inside.properties(&mut tileset.properties);
        Arc::make_mut(&mut tileset.tiles).retain(|_, tile| {
            tile.source = None;
            inside.image(&mut tile.image);
            inside.properties(&mut tile.properties);
            tile.shapes.iter_mut().for_each(|shape| inside.properties(&mut shape.properties));
            *tile != Tile::default()
        });
    }

    fn image(&self, image: &mut Option<Image>) {
        let Some(image) = image else { return };
        // A missing one has no real path, so only its name counts.
        let path = paths::destination(self.destinations, &image.path);
        let path = match image.embedded {
            Some(_) => Default::default(),
            None if !self.files.exists(path) => path.file_name().unwrap_or_default().into(),
            None => path.to_owned(),
        };
        *image = Image {
            path,
            embedded: image.embedded.take(),
            transparent: image.transparent,
            ..Image::default()
        };
    }

    fn properties(&self, properties: &mut Properties) {
        properties.values_mut().for_each(|value| self.value(value));
    }

    fn value(&self, value: &mut Value) {
        match value {
            Value::Int(number) if i32::try_from(*number).is_err() => {
                *value = Value::Float(f64::from(*number as f32))
            }
            Value::Float(number) => round([number]),
            // One from a template starts from the template's folder, so only its name can be compared.
            Value::File(written) => {
                *written = written.rsplit(['/', '\\']).next().unwrap_or_default().to_lowercase()
            }
            Value::Class(_, members) => self.properties(members),
            Value::List(values) => values.iter_mut().for_each(|value| self.value(value)),
            _ => {}
        }
    }
}
