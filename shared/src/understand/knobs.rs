//! Reads a map's tuning. Other games have properties with the same names, in units of their own.

use anyhow::{Result, anyhow};

use super::values::{as_number, is_flag, is_one_of, is_true, number, property, shown};
use super::{advice, same_name, told};
use crate::level::Class;
use crate::map::{Map, Properties, Selector, Value};
use crate::tuning::{KNOBS, Knob, Range, Tuning};

/// A map of ours is refused if one of these makes no sense. A bad value of a later knob is ignored, since a map
/// may have had such a property before it was one.
const STRICT_KNOBS: &str =
    "heroWidth heroHeight walkSpeed runSpeed crouchSpeed climbSpeed jumpHeight gravity";

/// A value more than this many times above or below its default looks like pixels, metres or frames.
const USUAL_FACTOR: f64 = 5.0;

/// The map property, and its value, by which a map says that its tuning is ours.
const UNITS: &str = "units";
const OUR_UNITS: &str = "tiles";

/// The tuning that a map and its game ask for.
pub fn tuning(map: &Map) -> Result<Tuning> {
    read(&super::defaults::filled_in(map), &mut Vec::new())
}

pub(super) fn read(map: &Map, warnings: &mut Vec<String>) -> Result<Tuning> {
    let mut tuning = Tuning::default();
    for knob in KNOBS {
        set(&mut tuning, knob, &map.inherited.properties)?;
        let Some(value) = property(&map.properties, knob.name) else { continue };
        if told::is_disowned(map, knob.name, value) {
            continue;
        }
        let is_vouched_for = says_its_units(map) || has_our_tiles(map);
        let is_ours = is_vouched_for || has_our_spawn(map);
        let mut changed = tuning;
        let result = set(&mut changed, knob, &map.properties);
        let is_odd = as_number(value).is_some_and(|number| !is_usual(knob, number));
        let line = || advice::line(told::NOTHING, &Selector::Property(knob.name.to_owned(), None));
        let doubt = |what_is_done: &str| {
            format!(
                "the map's {:?} of {} may be another game's, {what_is_done} ({}; usually {}). \
                 If it is ours, give the map the property {UNITS} = \"{OUR_UNITS}\". If not, say so {}",
                knob.name,
                shown(value),
                knob.help,
                shown(&knob.value()),
                line()
            )
        };
        match result {
            Err(fault) if is_ours && is_one_of(knob.name, STRICT_KNOBS) => {
                return Err(fault.context("map properties"));
            }
            Err(fault) => warnings.push(format!(
                "a map property is ignored: {fault}. If it is another game's, say so {}",
                line()
            )),
            Ok(()) if is_odd && !is_ours => warnings.push(doubt("and is not taken as ours")),
            Ok(()) => {
                let is_doubtful = !is_vouched_for && (is_odd || !is_ours) && changed != tuning;
                warnings.extend(is_doubtful.then(|| doubt("but is taken as ours")));
                tuning = changed;
            }
        }
    }
    Ok(tuning)
}

fn set(tuning: &mut Tuning, knob: &Knob, properties: &Properties) -> Result<()> {
    let value = match (knob.range, property(properties, knob.name)) {
        (Range::Switch, Some(value)) if is_flag(value) || !is_true(value) => Some(f64::from(is_true(value))),
        (Range::Switch, Some(value)) if as_number(value).is_none() => {
            return Err(anyhow!("{:?} is {}, but must be true or false", knob.name, shown(value)));
        }
        _ => number(properties, knob.name)?,
    };
    value.map_or(Ok(()), |value| tuning.set(knob.name, value))
}

fn is_usual(knob: &Knob, value: f64) -> bool {
    match knob.range {
        Range::Positive(_) => (knob.default / USUAL_FACTOR..=knob.default * USUAL_FACTOR).contains(&value),
        Range::UpTo(_) => value <= knob.default * USUAL_FACTOR,
        Range::Whole(_) | Range::Switch => true,
    }
}

fn says_its_units(map: &Map) -> bool {
    matches!(property(&map.properties, UNITS), Some(Value::Text(units)) if same_name(units, OUR_UNITS))
}

/// Only our own tilesets say which piece of a ladder a tile is.
fn has_our_tiles(map: &Map) -> bool {
    map.tilesets
        .iter()
        .flat_map(|it| it.tiles.values())
        .any(|tile| tile.properties.contains_key("ladderPiece"))
}

fn has_our_spawn(map: &Map) -> bool {
    let of_tiles = map.tilesets.iter().flat_map(|it| it.tiles.values()).map(|tile| &tile.class);
    map.objects()
        .map(|object| &object.class)
        .chain(of_tiles)
        .any(|class| same_name(class, Class::Spawn.about().name))
}
