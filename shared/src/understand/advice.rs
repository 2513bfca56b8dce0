//! Words the line of `[names]` that would settle a guess.

use super::layer_info::{Item, LayerInfo};
use super::told::picks;
use crate::map::{Map, Selector, Value};

const PLACE: &str = "under [names] in rungs.toml: ";

/// The end of a warning, such as `under [names] in rungs.toml: solid = ["layer:geom"]`.
pub(super) fn line(key: &str, selector: &Selector) -> String {
    // A string of JSON is also one of TOML.
    format!("{PLACE}{key} = [{}]", serde_json::Value::from(selector.to_string()))
}

/// The key and the selector of the line that a warning advises, if it advises one.
pub fn advised_line(warning: &str) -> Option<(String, String)> {
    let (key, list) = warning.rsplit_once(PLACE)?.1.split_once(" = ")?;
    let [selector]: [String; 1] = serde_json::Deserializer::from_str(list).into_iter().next()?.ok()?;
    Some((key.to_owned(), selector))
}

pub(super) fn line_for_layer(key: &str, layer: &LayerInfo) -> String {
    line(key, &Selector::Layer(layer.tiled.name.clone()))
}

/// The line for one tile or object, by the plainest selector that picks no other object in its map.
pub(super) fn line_for_item(key: &str, map: &Map, layer: &LayerInfo, item: &Item) -> String {
    let of_tile = map.tile(item.gid).map(|(tileset, id)| {
        let image = tileset.tiles.get(&id).and_then(|tile| tile.image.as_ref()?.path.file_name());
        image.map_or_else(
            || Selector::Tiles(tileset.name.clone(), vec![id..=id]),
            |file| Selector::Image(file.to_string_lossy().into_owned()),
        )
    });
    let Some(object) = item.object else {
        return of_tile.map_or_else(|| line_for_layer(key, layer), |selector| line(key, &selector));
    };
    let by_value = object.properties.iter().filter_map(|(name, value)| match value {
        Value::Text(text) => Some(Selector::Property(name.clone(), Some(text.clone()))),
        Value::Bool(true) => Some(Selector::Property(name.clone(), None)),
        _ => None,
    });
    let names = [Selector::Name(object.name.clone()), Selector::Class(object.class.clone())];
    let picks_it_alone = |selector: &Selector| {
        picks(selector, map, object) && map.objects().filter(|it| picks(selector, map, it)).nth(1).is_none()
    };
    let by_id = || {
        Selector::Object(map.path.file_name().unwrap_or_default().to_string_lossy().into_owned(), object.id)
    };
    line(
        key,
        &names.into_iter().chain(of_tile).chain(by_value.take(8)).find(picks_it_alone).unwrap_or_else(by_id),
    )
}
