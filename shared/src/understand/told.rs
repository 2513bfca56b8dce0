//! What a game's `[names]` says of a tile, an object or a layer. It takes the place of every guess about it.

use std::path::Path;

use super::claims::Claims;
use super::names::same_name;
use super::rules::{Effect, Source};
use super::values::{as_number, choices, is_flag, is_true};
use super::vocabulary::Trust;
use crate::level::{CLASSES, Class, MATERIALS, MaterialRow, Roles};
use crate::map::{Gid, Layer, Map, NameLine, Object, Properties, Selector, Shape, Value};

pub(super) const NOTHING: &str = "nothing";
/// How a report names the source of what a line gave.
const FROM: &str = "[names] selector";

/// The key of `[names]` for a role or a surface.
pub(super) fn key_of(row: &MaterialRow) -> String {
    if matches!(row.role, Roles::SOLID | Roles::LADDER) { row.label.to_owned() } else { row.class_name() }
}

/// Every key of `[names]`.
pub fn name_keys() -> Vec<String> {
    let classes = CLASSES.iter().map(|about| about.name).chain([NOTHING]);
    MATERIALS.iter().map(key_of).chain(classes.map(str::to_owned)).collect()
}

/// Whether the game says which objects are of a class, so that no other is.
pub(super) fn is_exclusive(map: &Map, class: Class) -> bool {
    matches!(class, Class::Spawn | Class::Exit)
        && map.inherited.names.iter().any(|it| it.key == class.about().name)
}

/// Whether the game says that a property of the map itself is not ours.
pub(super) fn is_disowned(map: &Map, name: &str, value: &Value) -> bool {
    let alone = Properties::from([(name.to_owned(), value.clone())]);
    map.inherited.names.iter().any(|line| line.key == NOTHING && picks_by_property(&line.selector, &alone))
}

/// Whether some selector has a name in it, which is then no slip.
pub(super) fn mentions(map: &Map, name: &str) -> bool {
    map.inherited.names.iter().any(|line| match &line.selector {
        Selector::Layer(it) | Selector::Class(it) | Selector::Name(it) | Selector::Property(it, _) => {
            same_name(it, name)
        }
        Selector::Tiles(..) | Selector::Image(_) | Selector::Object(..) => false,
    })
}

/// The lines that hold on one layer.
pub(super) struct Lines<'a> {
    map: &'a Map,
    lines: Vec<&'a NameLine>,
}

impl<'a> Lines<'a> {
    /// `layers` are the layer and its groups.
    pub fn within(map: &'a Map, layers: &[&Layer]) -> Lines<'a> {
        let is_here = |name: &String| layers.iter().any(|layer| same_name(name, &layer.name));
        let holds = |line: &&NameLine| line.only_on.as_ref().is_none_or(is_here);
        Lines { map, lines: map.inherited.names.iter().filter(holds).collect() }
    }

    pub fn of_tile(&self, gid: Gid) -> Option<Claims<'a>> {
        self.claims(|selector| picks_tile(selector, self.map, gid))
    }

    /// An object's own line beats its tile's.
    pub fn of_object(&self, object: &Object) -> Option<Claims<'a>> {
        let of_tile = || self.claims(|selector| picks(selector, self.map, object));
        self.claims(|selector| picks_object(selector, self.map, object)).or_else(of_tile)
    }

    pub fn of_layer(&self, layer: &Layer) -> Option<Claims<'a>> {
        self.claims(|selector| match selector {
            Selector::Layer(name) => same_name(name, &layer.name),
            _ => picks_by_property(selector, &layer.properties),
        })
    }

    /// Of the lines that match one thing, `nothing` wins, and then the first class. Roles add up.
    fn claims(&self, matches: impl Fn(&Selector) -> bool) -> Option<Claims<'a>> {
        let lines: Vec<&NameLine> =
            self.lines.iter().copied().filter(|line| matches(&line.selector)).collect();
        lines.first()?;
        let mut claims = Claims { is_told: true, ..Claims::default() };
        let class_of =
            |line: &&'a NameLine| Some((*line, CLASSES.iter().find(|about| about.name == line.key)?.class));
        if let Some(line) = lines.iter().find(|line| line.key == NOTHING) {
            claims.unrelated = true;
            claims.sources.push(Source { from: FROM, name: &line.written, effect: Effect::Nothing });
        } else if let Some((line, class)) = lines.iter().find_map(class_of) {
            claims.class = Some((class, Trust::Own));
            claims.sources.push(Source { from: FROM, name: &line.written, effect: Effect::Class(class) });
        } else {
            let mut usual_shape = Roles::empty();
            for line in lines {
                let Some(row) = MATERIALS.iter().find(|row| key_of(row) == line.key) else { continue };
                if let Some(shape) = row.surface_of {
                    usual_shape |= shape;
                    claims.take_surface(row, &line.written, FROM);
                } else {
                    claims.yes |= row.role;
                    claims.sources.push(Source {
                        from: FROM,
                        name: &line.written,
                        effect: Effect::Role(row.role),
                    });
                }
            }
            claims.yes = if claims.yes.is_empty() { usual_shape } else { claims.yes };
        }
        Some(claims)
    }
}

/// Whether a selector matches an object, or its tile. An object's own class hides its tile's.
pub(super) fn picks(selector: &Selector, map: &Map, object: &Object) -> bool {
    let is_hidden = matches!(selector, Selector::Class(_)) && !object.class.is_empty();
    picks_object(selector, map, object)
        || matches!(object.shape, Shape::Tile(gid) if !is_hidden && picks_tile(selector, map, gid))
}

fn picks_object(selector: &Selector, map: &Map, object: &Object) -> bool {
    match selector {
        Selector::Class(class) => !object.class.is_empty() && same_name(class, &object.class),
        Selector::Name(name) => !object.name.is_empty() && same_name(name, &object.name),
        Selector::Object(file, id) => *id == object.id && is_file(file, &map.path),
        _ => picks_by_property(selector, &object.properties),
    }
}

fn picks_tile(selector: &Selector, map: &Map, gid: Gid) -> bool {
    let Some((tileset, id)) = map.tile(gid) else { return false };
    let tile = tileset.tiles.get(&id);
    match selector {
        Selector::Class(class) => tile.is_some_and(|it| !it.class.is_empty() && same_name(class, &it.class)),
        Selector::Image(file) => {
            tile.and_then(|it| it.image.as_ref()).is_some_and(|it| is_file(file, &it.path))
        }
        Selector::Tiles(name, ids) => {
            let is_named = same_name(name, last_name(&tileset.name))
                || tileset.path.as_ref().is_some_and(|it| is_file(name, it));
            is_named && ids.iter().any(|run| run.contains(&id))
        }
        _ => tile
            .map(|it| &it.properties)
            .into_iter()
            .chain([&tileset.properties])
            .any(|it| picks_by_property(selector, it)),
    }
}

/// Some tools name a tileset by its picture's path.
fn last_name(name: &str) -> &str {
    name.rsplit(['/', '\\']).next().unwrap_or_default()
}

/// With its ending or without.
fn is_file(name: &str, path: &Path) -> bool {
    [path.file_name(), path.file_stem()]
        .into_iter()
        .flatten()
        .any(|it| same_name(name, &it.to_string_lossy()))
}

fn picks_by_property(selector: &Selector, properties: &Properties) -> bool {
    let Selector::Property(name, wanted) = selector else { return false };
    properties.iter().any(|(key, value)| {
        let fits =
            || wanted.as_ref().map_or(!is_flag(value) || is_true(value), |wanted| equals(value, wanted));
        same_name(key, name) && fits()
            || matches!(value, Value::Class(_, members) if picks_by_property(selector, members))
    })
}

fn equals(value: &Value, wanted: &str) -> bool {
    let written = Value::Text(wanted.to_owned());
    match (value, as_number(value).zip(as_number(&written))) {
        (_, Some((number, wanted))) => number == wanted,
        (Value::Text(text) | Value::File(text), _) if same_name(text, wanted) => true,
        (Value::File(path), _) => is_file(wanted, Path::new(path)),
        _ if is_flag(value) => {
            (is_flag(&written) || as_number(&written).is_some()) && is_true(value) == is_true(&written)
        }
        _ => choices(value).iter().any(|choice| same_name(choice, wanted)),
    }
}
