//! Warns of names that nearly are one of ours, and of values that our names cannot take.

use rustc_hash::FxHashSet;

use super::layer_info::LayerInfo;
use super::names::{letters, read};
use super::suggest::ours_for;
use super::values::{property, shown};
use super::vocabulary::Places;
use super::{place_of, surface_claims, told};
use crate::level::{CLASSES, MATERIALS};
use crate::map::{Map, Properties};
use crate::tuning::KNOBS;

/// Words in their own right that are one slip away from a name of ours.
const ORDINARY_WORDS: &str = "level lover move moved movie mower game gale gaze grate roof root rook string \
    sprint sprig spiker slider spier exist edit emit corn chin coil con sing sigh sin test tent spend sped steed \
    collided collapses leader larder latter lander loader with gravel spam spawned \
    ball belt bill bull wafer wager waiter waver";

const LAYER_NAMES: [&str; 4] = ["Ladders", "Collision", "Hazards", "Platforms"];
/// The names that a tile or an object is most often given for a role.
const ROLE_NAMES: [&str; 3] = ["ladder", "collision", "hazard"];

pub(super) fn near_misses(map: &Map, layers: &[LayerInfo], warnings: &mut Vec<String>) {
    let mut checker = Checker { map, seen: FxHashSet::default(), warnings };
    for name in map.properties.keys() {
        let ours = KNOBS.iter().map(|knob| knob.name).chain(["music"]);
        // Other games' maps have their own `jumpSpeed` and `zoom`, but an ability is asked for by any name.
        let ability = ours_for(name).filter(|ours| ["airJumps", "wallJump", "dash"].contains(ours));
        if let Some(meant) = ability.filter(|meant| property(&map.properties, meant).is_none()) {
            checker.warnings.push(format!("the map has a property {name:?}. Did you mean {meant:?}?"));
            continue;
        }
        checker.check(name, ours, || "the map has a property".to_owned());
    }
    for tileset in &map.tilesets {
        checker.role_properties(&tileset.properties, || format!("tileset {:?}", tileset.name));
        for (id, tile) in tileset.tiles.iter() {
            let place = || format!("tile {id} of {:?}", tileset.name);
            checker.role_properties(&tile.properties, place);
            checker
                .unknown(&tile.class, Places::OBJECT, class_names(), || format!("{} has the class", place()));
        }
    }
    for layer in map.all_layers() {
        checker.role_properties(&layer.properties, || format!("layer {:?}", layer.name));
        checker.unknown(&layer.name, Places::TILE_LAYER, LAYER_NAMES.into_iter(), || {
            "a layer has the name".to_owned()
        });
    }
    for layer in layers {
        for (item, object) in layer.items.iter().filter_map(|item| Some((item, item.object?))) {
            let place = || place_of(layer, object);
            checker.role_properties(&object.properties, place);
            if let Some((class, _)) = layer.class_of(item) {
                for name in object.properties.keys() {
                    let ours = class.about().all_properties().map(|property| property.name);
                    checker.check(name, ours, || format!("{} has a property", place()));
                }
            } else if item.claims.is_silent() {
                let (name, what) =
                    if object.class.is_empty() { (&object.name, "name") } else { (&object.class, "class") };
                checker
                    .unknown(name, Places::OBJECT, class_names(), || format!("{} has the {what}", place()));
            }
        }
    }
}

fn class_names() -> impl Iterator<Item = &'static str> {
    CLASSES.iter().map(|class| class.name).chain(ROLE_NAMES)
}

struct Checker<'a> {
    map: &'a Map,
    /// Each name is looked at once for each kind of place, which also keeps to one warning for it.
    seen: FxHashSet<(&'a str, u8)>,
    warnings: &'a mut Vec<String>,
}

impl<'a> Checker<'a> {
    fn role_properties(&mut self, properties: &'a Properties, place: impl Fn() -> String) {
        for (name, value) in properties {
            if let Some(wanted) =
                surface_claims::wanted_instead(name, value).filter(|_| self.seen.insert((name, 0)))
            {
                let (place, value) = (place(), shown(value));
                self.warnings.push(format!(
                    "{place} has {name:?} set to {value}, which is ignored. It must be {wanted}"
                ));
            }
            let ours = MATERIALS.iter().map(|property| property.name);
            self.unknown(name, Places::PROPERTY, ours, || format!("{} has a property", place()));
        }
    }

    /// Checks a name unless it means something as it stands.
    fn unknown(
        &mut self,
        name: &'a str,
        place: Places,
        ours: impl Iterator<Item = &'static str>,
        has: impl Fn() -> String,
    ) {
        if self.seen.insert((name, place.bits())) && read(name, place).meaning.is_none() {
            self.check(name, ours, has);
        }
    }

    fn check(&mut self, name: &str, mut ours: impl Iterator<Item = &'static str>, has: impl Fn() -> String) {
        if let Some(meant) = ours.find(|ours| is_near(name, ours)).filter(|_| !told::mentions(self.map, name))
        {
            self.warnings.push(format!("{} {name:?}. Did you mean {meant:?}?", has()));
        }
    }
}

fn is_near(name: &str, ours: &str) -> bool {
    if name == ours || name.len() > 2 * ours.len() {
        return false;
    }
    let [name, ours]: [String; 2] = [name, ours].map(|name| letters(name).collect());
    let slips = match ours.len() {
        0..=3 => return false,
        4..=7 => 1,
        _ => 2,
    };
    // `gravityX` and `speed2` are other properties, where `hazardd` is a slip.
    let is_longer_name =
        name.strip_prefix(&ours).is_some_and(|rest| rest.is_empty() || !ours.ends_with(rest));
    let starts_alike = name.chars().next() == ours.chars().next();
    let singular = name.strip_suffix('s').unwrap_or(&name);
    let is_a_word = || ORDINARY_WORDS.split_whitespace().any(|word| word == name || word == singular);
    starts_alike && strsim::osa_distance(&name, &ours) <= slips && !is_longer_name && !is_a_word()
}
