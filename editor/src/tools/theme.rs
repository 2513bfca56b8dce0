//! Gives a map a theme's backdrop, sky and music.

use rungs_shared::map::{Content, Image, Layer, Map, Tileset, Value};
use rungs_shared::understand::{property, same_name};

use super::objects::set_property;
use crate::document::{Change, Document, Header, LayerSettings};

/// A backdrop's layers from the back: the layer's name, and its parallax across and, for a horizon, up.
pub const BACKDROPS: [(&str, [f64; 2]); 3] =
    [("Sky", [0.0, 0.0]), ("Far", [0.2, 0.04]), ("Near", [0.45, 0.09])];

/// Where the middle of the view is while the hero is at the bottom left, in tiles from that corner.
const FIRST_VIEW: [f64; 2] = [20.0, 7.5];
/// How far the hills of a horizon are let down, in tiles, so that they stand behind the ground.
const HORIZON_DROP: f64 = 0.4375;

/// A theme's files, read.
#[derive(Clone, Debug)]
pub struct ThemeArt {
    pub tileset: Tileset,
    /// One for each of [`BACKDROPS`].
    pub backdrops: [Option<Image>; 3],
    pub music: Option<String>,
}

/// The layer that is that part of a map's backdrop, by its name or by its picture's.
fn backdrop_layer<'a>(map: &'a Map, name: &str) -> Option<&'a Layer> {
    map.all_layers().find(|layer| {
        let Content::Image { image, .. } = &layer.content else { return false };
        let stem = image.as_ref().and_then(|image| image.path.file_stem()?.to_str());
        same_name(&layer.name, name)
            || stem.and_then(|it| it.rsplit_once('-')).is_some_and(|it| same_name(it.1, name))
    })
}

/// Gives the layers of the backdrop other pictures, and changes nothing else.
pub fn replace_backdrops(document: &mut Document, art: &ThemeArt) {
    for ((name, _), image) in BACKDROPS.into_iter().zip(&art.backdrops) {
        if let Some(layer) = backdrop_layer(document.map(), name).filter(|_| image.is_some()) {
            document.set_layer_settings(
                layer.id,
                LayerSettings { image: image.clone(), ..LayerSettings::of(layer) },
            );
        }
    }
}

/// Sets the backdrop, the sky colour and the music. The tiles stay as they are.
pub fn dress(document: &mut Document, art: &ThemeArt) {
    let map = document.map();
    let (area, tile) = (map.area(), [map.tile_width, map.tile_height].map(f64::from));
    let view =
        [(f64::from(area.x) + FIRST_VIEW[0]) * tile[0], (f64::from(area.bottom()) - FIRST_VIEW[1]) * tile[1]];
    let own = BACKDROPS.map(|(name, _)| backdrop_layer(map, name).map(|layer| layer.id));
    let mut header = Header::of(map);
    // The origin is shared, so it moves only if that shifts no other layer.
    if map.all_layers().all(|layer| layer.parallax == [1.0; 2] || own.contains(&Some(layer.id))) {
        header.parallax_origin = view;
    }
    if let Some(&Value::Colour(sky)) = property(&art.tileset.properties, "sky") {
        header.background = Some(sky);
    }
    if let Some(music) = &art.music {
        set_property(&mut header.properties, "music", Value::Text(music.clone()));
    }
    let origin = header.parallax_origin;
    if header != Header::of(map) {
        document.apply(Change::Header(header));
    }
    let kind = property(&art.tileset.properties, "backdrop");
    let is_pattern = matches!(kind, Some(Value::Text(kind)) if same_name(kind, "pattern"));
    let mut at = 0;
    for (((name, [across, up]), image), own) in BACKDROPS.into_iter().zip(&art.backdrops).zip(own) {
        let Some(image) = image else {
            own.into_iter().for_each(|id| document.remove_layer(id));
            continue;
        };
        let blank =
            Layer { locked: true, ..Layer::new(0, name, Content::Image { image: None, repeat: [false; 2] }) };
        let id = own.unwrap_or_else(|| document.insert_layer(blank, None, at));
        at = document.map().layers.iter().position(|layer| layer.id == id).map_or(at, |index| index + 1);
        let drop = if up > 0.0 { HORIZON_DROP * tile[1] } else { 0.0 };
        let top = view[1] - f64::from(image.height) / 2.0 + drop + (origin[1] - view[1]) * (1.0 - up);
        let Some(settings) = document.map().layer(id).map(LayerSettings::of) else { continue };
        document.set_layer_settings(
            id,
            LayerSettings {
                image: Some(image.clone()),
                repeat: [true, is_pattern],
                parallax: [across, if is_pattern { across } else { up }],
                offset: [0.0, if is_pattern { 0.0 } else { top.round() }],
                ..settings
            },
        );
    }
}
