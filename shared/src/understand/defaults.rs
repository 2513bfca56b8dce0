//! Fills in what Tiled shows but does not save: the defaults of classes, and the names in enums stored as numbers.

use std::borrow::Cow;
use std::cell::Cell;
use std::sync::Arc;

use super::values::as_number;
use crate::level::{CLASSES, MATERIALS};
use crate::map::{Content, Map, Object, Project, Properties, Shape, Value};
use crate::tuning::KNOBS;

/// Classes may hold each other in a circle, so only so many defaults are filled in, and only so deep.
const MOST_VALUES: usize = 4_000_000;
const DEEPEST: usize = 6;

/// The map as Tiled shows it with its project open.
pub(super) fn filled_in(map: &Map) -> Cow<'_, Map> {
    let project = &map.project;
    let adds = |(class, members): (&String, &Properties)| members.iter().any(|it| !is_our_default(class, it));
    if project.enums.is_empty()
        && !project.classes.iter().map(|(name, class)| (name, &class.members)).any(adds)
    {
        return Cow::Borrowed(map);
    }
    let (filler, none) = (Filler { project, room: Cell::new(MOST_VALUES) }, Properties::new());
    let mut filled = map.clone();
    filler.fill(&mut filled.properties, &project.map_class, "map", &map.inherited.properties);
    for tileset in &mut filled.tilesets {
        let class = project.tileset_classes.get(&tileset.name).map_or("", String::as_str);
        filler.fill(&mut tileset.properties, class, "tileset", &none);
        for tile in Arc::make_mut(&mut tileset.tiles).values_mut() {
            filler.fill(&mut tile.properties, &tile.class, "tile", &none);
            tile.shapes.iter_mut().for_each(|it| filler.fill(&mut it.properties, &it.class, "object", &none));
        }
    }
    filled.for_each_layer_mut(|layer| {
        filler.fill(&mut layer.properties, &layer.class, "layer", &none);
        let Content::Objects { objects, .. } = &mut layer.content else { return };
        for Object { properties, class, shape, .. } in objects {
            let tile = if let Shape::Tile(gid) = shape { map.tile_data(*gid) } else { None };
            filler.fill(properties, class, "object", tile.map_or(&none, |tile| &tile.properties));
        }
    });
    Cow::Owned(filled)
}

/// Our own project repeats our defaults, which must not then overrule a mover's drawn width or a game's tuning.
fn is_our_default(class: &str, (name, value): (&String, &Value)) -> bool {
    let is_ours = CLASSES.iter().any(|about| about.name == class);
    let of_class = CLASSES.iter().filter(|_| is_ours).flat_map(|about| about.properties);
    let of_class = of_class.filter(|it| it.name == name).map(|it| it.setting.value());
    let of_material =
        MATERIALS.iter().filter(|row| row.name == class && row.name == name).map(|row| row.value());
    let mut ours = of_class
        .chain(of_material)
        .chain(KNOBS.iter().filter(|knob| knob.name == name).map(|knob| knob.value()));
    ours.any(|ours| ours == *value || as_number(&ours).is_some_and(|number| Some(number) == as_number(value)))
}

struct Filler<'a> {
    project: &'a Project,
    room: Cell<usize>,
}

impl Filler<'_> {
    /// Completes the properties of something of a class. What it takes from `stronger` needs no default.
    fn fill(&self, properties: &mut Properties, class: &str, used_as: &str, stronger: &Properties) {
        let found = self.project.classes.get(class);
        let found =
            found.filter(|it| it.used_as.is_empty() || it.used_as.iter().any(|usage| usage == used_as));
        let defaults = found.into_iter().flat_map(|it| &it.members);
        self.merge(
            properties,
            defaults.filter(|&it| !stronger.contains_key(it.0) && !is_our_default(class, it)),
        );
        self.complete(properties, 0);
    }

    fn merge<'d>(
        &self,
        properties: &mut Properties,
        defaults: impl IntoIterator<Item = (&'d String, &'d Value)>,
    ) {
        for (name, default) in defaults {
            let Some(room) = self.room.get().checked_sub(1) else { return };
            self.room.set(room);
            match (properties.get_mut(name), default) {
                (None, _) => _ = properties.insert(name.clone(), default.clone()),
                (Some(Value::Class(class, members)), Value::Class(usual_class, usual)) => {
                    if class.is_empty() {
                        class.clone_from(usual_class);
                    }
                    self.merge(members, usual);
                }
                (Some(_), _) => {}
            }
        }
    }

    fn complete(&self, properties: &mut Properties, depth: usize) {
        for (name, value) in properties {
            match value {
                Value::Int(number) => {
                    if let Some(of_enum) = self.project.enums.get(name) {
                        *value = of_enum.named(*number);
                    }
                }
                Value::Class(class, members) if depth < DEEPEST => {
                    self.merge(
                        members,
                        self.project.classes.get(class).into_iter().flat_map(|it| &it.members),
                    );
                    self.complete(members, depth + 1);
                }
                _ => {}
            }
        }
    }
}
