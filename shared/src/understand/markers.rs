//! Finds the objects and cells that have a class.

use anyhow::{Result, ensure};
use rustc_hash::{FxHashMap, FxHashSet};

use super::layer_info::{Item, LayerInfo};
use super::names::read;
use super::outline::{Outline, in_tiles};
use super::vocabulary::{Meaning, Places, Trust};
use super::{MOST_THINGS, advice, place_of, told};
use crate::geometry::{Rect, fixed};
use crate::level::{Class, Origin};
use crate::map::{Map, Object, Shape, Value};

/// An object or a cell with a class.
pub(super) struct Marker<'s, 'a> {
    pub class: Class,
    pub trust: Trust,
    pub rect: Rect,
    pub origin: Origin,
    pub layer: &'s LayerInfo<'a>,
    pub item: &'s Item<'a>,
}

impl Marker<'_, '_> {
    /// Whether a spawn has a picture, and is not a `Start` flag or an `Entrance`, which belong to the scenery.
    pub fn shows_the_hero(&self) -> bool {
        self.trust > Trust::Weak && !matches!(self.origin, Origin::Shape(_))
    }

    /// The line that would list it under a key of `[names]`.
    pub fn line(&self, key: &str, map: &Map) -> String {
        advice::line_for_item(key, map, self.layer, self.item)
    }

    /// How a message names it.
    pub fn place(&self) -> String {
        match self.item.object {
            Some(object) => place_of(self.layer, object),
            None => format!("a tile on layer {:?}", self.layer.tiled.name),
        }
    }
}

/// Every marker, in the order of the map.
pub(super) fn find<'s, 'a>(map: &Map, layers: &'s [LayerInfo<'a>]) -> Result<Vec<Marker<'s, 'a>>> {
    let mut markers = Vec::new();
    for layer in layers {
        let classed = || layer.items.iter().filter_map(|item| Some((item, layer.class_of(item)?)));
        ensure!(
            markers.len() + classed().map(|(item, _)| item.count).sum::<usize>() <= MOST_THINGS,
            "layer {:?} takes the map past the limit of {MOST_THINGS} coins and other objects",
            layer.tiled.name
        );
        let mut by_tile = FxHashMap::default();
        for (item, (class, trust)) in classed() {
            let Some(object) = item.object else {
                by_tile.insert(item.gid.id(), (item, class, trust));
                continue;
            };
            let rect = with_size(Outline::of_object(map, object, layer.offset).bounds(), class);
            let has_picture = matches!(object.shape, Shape::Tile(_));
            let origin = if has_picture { Origin::TileObject(object.id) } else { Origin::Shape(object.id) };
            markers.push(Marker { class, trust, rect, origin, layer, item });
        }
        let Some(cells) = layer.tiled.cells().filter(|_| !by_tile.is_empty()) else { continue };
        let (area, offset) = (cells.area(), in_tiles(map, layer.offset));
        for (index, gid) in (0..).zip(cells.gids()).filter(|(_, gid)| !gid.is_empty()) {
            let Some(&(item, class, trust)) = by_tile.get(&gid.id()) else { continue };
            let (x, y) = (area.x + (index % area.width) as i32, area.y + (index / area.width) as i32);
            let rect = Rect::of_cell(x.into(), y.into()).moved(offset);
            markers.push(Marker {
                class,
                trust,
                rect,
                origin: Origin::Cell { layer: layer.tiled.id, x, y },
                layer,
                item,
            });
        }
    }
    drop_linked(layers, &mut markers);
    Ok(markers)
}

/// Once a game lists its spawns or its exits, nothing else is one. Warns where that leaves a map with none.
pub(super) fn drop_unlisted(map: &Map, markers: &mut Vec<Marker>) -> Vec<String> {
    let drop_class = |class: Class| {
        let dropped = markers.extract_if(.., |it| it.class == class && !it.item.claims.is_told);
        let likeliest = dropped.max_by_key(|it| it.trust).filter(|it| it.trust > Trust::Weak)?;
        let (name, place) = (class.about().name, likeliest.place());
        (!markers.iter().any(|it| it.class == class)).then(|| {
            let line = likeliest.line(name, map);
            format!("the game's {name} is not in this map, and {place} is not listed as one. To list it, add {line}")
        })
    };
    [Class::Spawn, Class::Exit]
        .into_iter()
        .filter(|&class| told::is_exclusive(map, class))
        .filter_map(drop_class)
        .collect()
}

/// A point or a line gets the class's usual extent, standing on it.
fn with_size(drawn: Rect, class: Class) -> Rect {
    let [width, height] = class.about().size.map(fixed);
    let or_usual = |side, usual| if side > 0 { side } else { usual };
    if drawn.width() > 0 && drawn.height() > 0 {
        return drawn;
    }
    Rect::standing(drawn.feet(), or_usual(drawn.width(), width), or_usual(drawn.height(), height))
}

/// A `Start` or an `End` that another object refers to belongs to that object, and so does the `End` of such
/// a `Start`. A door that refers to another object leads there, and not out of the level.
fn drop_linked(layers: &[LayerInfo], markers: &mut Vec<Marker>) {
    let objects = layers.iter().flat_map(|layer| &layer.items).filter_map(|item| item.object);
    let referred: FxHashSet<u32> = objects.flat_map(references).map(|(_, id)| id).collect();
    let is_referred = |it: &Marker| it.item.object.is_some_and(|object| referred.contains(&object.id));
    let has_path_start =
        markers.iter().any(|it| (it.class, it.trust) == (Class::Spawn, Trust::Faint) && is_referred(it));
    let leads_within = |it: &Marker| {
        // A door may point at its key or its switch too.
        let is_a_place = |(name, _): (&str, u32)| {
            let meaning = read(name, Places::OBJECT).meaning;
            !matches!(meaning, Some((Meaning::Class(Class::Key | Class::Lever), _)))
        };
        it.item.object.is_some_and(|object| references(object).any(is_a_place))
    };
    markers.retain(|it| match (it.class, it.trust) {
        (Class::Exit, Trust::Faint) => !has_path_start && !is_referred(it),
        (_, Trust::Faint) => !is_referred(it),
        (Class::Exit, Trust::Weak) => !leads_within(it),
        _ => true,
    });
}

/// The properties of an object that point at another, with that one's id.
fn references(object: &Object) -> impl Iterator<Item = (&str, u32)> {
    object.properties.iter().filter_map(|(name, value)| match value {
        Value::Object(id) if *id != 0 => Some((name.as_str(), *id)),
        _ => None,
    })
}
