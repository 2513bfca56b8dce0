//! Finds the member of the game's cast that each object asks for.

use rustc_hash::FxHashMap;

use super::names::same_name;
use super::suggest::did_you_mean;
use super::values::property;
use crate::level::{Casting, Costume, Look, Origin, Thing};
use crate::map::{Map, Object, Shape, Value};

/// The property by which an object, or its tile, names a member of the cast.
const SPRITE: &str = "sprite";

pub(super) fn casting(map: &Map, things: &[Thing], warnings: &mut Vec<String>) -> Casting {
    let mut casting = Casting { tile: [map.tile_width, map.tile_height], ..Casting::default() };
    let Some(cast) = &map.inherited.cast else { return casting };
    let objects: FxHashMap<u32, &Object> =
        map.all_layers().flat_map(|layer| layer.objects()).map(|object| (object.id, object)).collect();
    let member = |name: &str| cast.iter().find(|member| !name.is_empty() && same_name(member, name));
    for (number, thing) in (0..).zip(things) {
        let (Origin::Shape(id) | Origin::TileObject(id)) = thing.origin else { continue };
        let Some(object) = objects.get(&id) else { continue };
        let asked = asked_for(map, object);
        let found = member(asked.unwrap_or(&object.name));
        // Another game's `sprite` means nothing to a game with no cast.
        if let Some(name) = asked.filter(|_| found.is_none() && !cast.is_empty()) {
            let hint = did_you_mean(name, cast.iter().map(String::as_str)).unwrap_or_default();
            warnings
                .push(format!("object {id} asks for the {SPRITE} {name:?}, which is not in the cast.{hint}"));
        }
        let keeps_tile = thing.origin == Origin::TileObject(id) && thing.kind.about().look == Look::Walker;
        let costume = found.cloned().map(Costume::Named).or(keeps_tile.then_some(Costume::Tile));
        casting.costumes.extend(costume.map(|costume| (number, costume)));
    }
    casting
}

/// The name in its property. One that is a file, such as `../art/moth.aseprite`, names `moth`.
fn asked_for<'a>(map: &'a Map, object: &'a Object) -> Option<&'a str> {
    let tile = if let Shape::Tile(gid) = object.shape { map.tile_data(gid) } else { None };
    let of_tile = || property(&tile?.properties, SPRITE);
    let (Value::Text(name) | Value::File(name)) = property(&object.properties, SPRITE).or_else(of_tile)?
    else {
        return None;
    };
    let name = name.rsplit(['/', '\\']).next()?.trim();
    Some(name.rsplit_once('.').map_or(name, |(stem, _)| stem)).filter(|name| !name.is_empty())
}
