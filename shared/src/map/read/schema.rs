//! Checks every value, and spells it in the one way that `tiled` reads. What Rungs has no use for is dropped.

use std::borrow::Cow;

use anyhow::{Result, bail, ensure};

use super::node::Node;
use crate::map::codec::{parse_gid, quoted};

/// The greatest tile id: the four bits above it are flips.
const LAST_ID: i64 = 0x0fff_ffff;
const FARTHEST_PIXEL: f64 = 2e9;

#[derive(Clone, Copy)]
enum Kind {
    Text,
    Whole(i64, i64),
    Real,
    Flag,
    Gid,
    Points,
    /// Like Tiled, we take a colour or a word that means nothing as not given. Only `trans` may lack its `#`.
    Colour,
    OneOf(&'static [&'static str]),
}

/// What happens when an attribute is not there.
#[derive(Clone, Copy)]
enum Absent {
    Fine,
    Refused,
    Means(&'static str),
}

use Absent::{Fine, Means, Refused};
use Kind::{Colour, Flag, Gid, OneOf, Points, Real, Text, Whole};

const COUNT: Kind = Whole(0, u32::MAX as i64);
const SIGNED: Kind = Whole(i32::MIN as i64, i32::MAX as i64);
const PIXELS: Kind = Whole(0, 1 << 20);
const TILE_ID: Kind = Whole(0, LAST_ID);
const ALIGNMENTS: &[&str] =
    &["topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright"];

#[rustfmt::skip]
fn attributes_of(tag: &str) -> Option<&'static [(&'static str, Kind, Absent)]> {
    Some(match tag {
        "map" => &[
            ("version", OneOf(&[]), Means("1.0")), ("orientation", Text, Means("orthogonal")),
            ("width", COUNT, Refused), ("height", COUNT, Refused), ("infinite", Flag, Fine),
            ("tilewidth", Whole(1, 1 << 16), Refused), ("tileheight", Whole(1, 1 << 16), Refused),
            ("renderorder", OneOf(&["right-down", "right-up", "left-down", "left-up"]), Fine),
            ("backgroundcolor", Colour, Fine), ("parallaxoriginx", Real, Fine), ("parallaxoriginy", Real, Fine),
            ("nextlayerid", SIGNED, Fine), ("nextobjectid", SIGNED, Fine),
        ],
        "tileset" => &[
            ("firstgid", Whole(1, LAST_ID), Means("1")), ("source", Text, Fine), ("name", Text, Fine),
            ("tilewidth", PIXELS, Means("0")), ("tileheight", PIXELS, Means("0")),
            ("margin", PIXELS, Fine), ("spacing", PIXELS, Fine), ("tilecount", COUNT, Fine), ("columns", COUNT, Means("0")),
            ("objectalignment", OneOf(ALIGNMENTS), Fine), ("tilerendersize", OneOf(&["grid"]), Fine),
            ("fillmode", OneOf(&["preserve-aspect-fit"]), Fine),
        ],
        "tileoffset" => &[("x", SIGNED, Means("0")), ("y", SIGNED, Means("0"))],
        "image" => &[
            ("source", Text, Fine), ("trans", Colour, Fine),
            ("width", Whole(-1, 1 << 20), Means("0")), ("height", Whole(-1, 1 << 20), Means("0")),
        ],
        "tile" => &[
            ("id", TILE_ID, Refused), ("type", Text, Fine), ("probability", Real, Fine),
            ("x", PIXELS, Fine), ("y", PIXELS, Fine), ("width", PIXELS, Fine), ("height", PIXELS, Fine),
        ],
        "frame" => &[("tileid", TILE_ID, Refused), ("duration", COUNT, Means("0"))],
        "wangset" => &[("name", Text, Means("")), ("type", Text, Means("mixed")), ("tile", OneOf(&[]), Means("-1"))],
        "wangcolor" => &[
            ("name", Text, Means("")), ("color", Colour, Means("#ff0000")),
            ("tile", Whole(-1, LAST_ID), Means("-1")), ("probability", Real, Means("1")),
        ],
        "wangtile" => &[("tileid", TILE_ID, Refused), ("wangid", Text, Refused)],
        "layer" | "objectgroup" | "imagelayer" | "group" => &[
            ("id", SIGNED, Fine), ("name", Text, Fine), ("class", Text, Fine), ("visible", Flag, Fine),
            ("x", Real, Fine), ("y", Real, Fine), ("width", COUNT, Means("0")), ("height", COUNT, Means("0")),
            ("opacity", Real, Fine), ("tintcolor", Colour, Fine), ("mode", Text, Fine), ("locked", Text, Fine),
            ("offsetx", Real, Fine), ("offsety", Real, Fine), ("parallaxx", Real, Fine), ("parallaxy", Real, Fine),
            ("draworder", OneOf(&["index"]), Fine), ("repeatx", Flag, Fine), ("repeaty", Flag, Fine),
        ],
        "data" => &[("encoding", Text, Fine), ("compression", Text, Fine)],
        "chunk" => &[("x", SIGNED, Means("0")), ("y", SIGNED, Means("0")), ("width", COUNT, Refused), ("height", COUNT, Refused)],
        "object" => &[
            ("id", SIGNED, Fine), ("name", Text, Fine), ("type", Text, Fine), ("template", Text, Fine), ("gid", Gid, Fine),
            ("x", Real, Fine), ("y", Real, Fine), ("width", Real, Fine), ("height", Real, Fine),
            ("rotation", Real, Fine), ("opacity", Real, Fine), ("visible", Flag, Fine),
        ],
        "polygon" | "polyline" => &[("points", Points, Means("0,0"))],
        "property" | "item" => &[("name", Text, Means("")), ("type", Text, Fine), ("propertytype", Text, Fine), ("value", Text, Fine)],
        "template" | "properties" | "animation" | "wangsets" | "ellipse" | "capsule" | "point" | "text" => &[],
        _ => return None,
    })
}

/// Checks one node, and drops those of its children that nothing reads.
pub fn check(node: &mut Node) -> Result<()> {
    node.children.retain(|child| attributes_of(child.tag).is_some());
    let mut checked = Vec::with_capacity(node.attributes.len());
    for &(name, kind, absent) in attributes_of(node.tag).unwrap_or_default() {
        let given = node.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| value);
        match (given.map(|value| spelled(name, kind, value)).transpose()?.flatten(), absent) {
            (Some(value), _) => checked.push((name, value)),
            (None, Means(value)) => checked.push((name, value.into())),
            (None, Refused) => bail!("it has no {name}"),
            (None, Fine) => {}
        }
    }
    node.attributes = checked;
    if matches!(node.tag, "property" | "item") {
        check_property(node);
    }
    Ok(())
}

fn spelled<'a>(name: &str, kind: Kind, value: &Cow<'a, str>) -> Result<Option<Cow<'a, str>>> {
    let word = value.trim();
    let wrong = |wanted: &str| format!("{name} is {}, but must be {wanted}", quoted(word));
    let trimmed = || if word.len() == value.len() { value.clone() } else { word.to_owned().into() };
    Ok(match kind {
        Text => Some(value.clone()),
        _ if word.is_empty() => None,
        Whole(least, most) => {
            let number =
                word.parse::<f64>().ok().filter(|number| number.fract() == 0.0).map(|number| number as i64);
            let Some(number) = number.filter(|number| (least..=most).contains(number)) else {
                bail!(wrong(&format!("a whole number within the limits of {least} and {most}")));
            };
            Some(if word.parse::<u32>().is_ok() { trimmed() } else { number.to_string().into() })
        }
        Real => {
            ensure!(is_real(word), wrong("a number, within the limit of 2 billion either way"));
            Some(trimmed())
        }
        Flag => Some(
            if flag(word).ok_or_else(|| anyhow::Error::msg(wrong("0 or 1")))? { "1" } else { "0" }.into(),
        ),
        Gid => Some(
            parse_gid(word).ok_or_else(|| anyhow::Error::msg(wrong("a tile number")))?.0.to_string().into(),
        ),
        Points => {
            let is_point = |point: &str| point.split_once(',').is_some_and(|(x, y)| is_real(x) && is_real(y));
            if let Some(point) = word.split_whitespace().find(|point| !is_point(point)) {
                bail!("{} is not a point, such as 16,-8", quoted(point));
            }
            Some(word.split_whitespace().flat_map(|point| [" ", point]).skip(1).collect::<String>().into())
        }
        Colour => colour(word).filter(|_| name == "trans" || word.starts_with('#')).map(Cow::from),
        OneOf(words) => words.iter().find(|known| **known == word).map(|&word| word.into()),
    })
}

fn is_real(word: &str) -> bool {
    word.parse::<f64>().is_ok_and(|number| number.abs() <= FARTHEST_PIXEL)
}

fn flag(word: &str) -> Option<bool> {
    let is = |digit, name| word == digit || word.eq_ignore_ascii_case(name);
    (is("1", "true") || is("0", "false")).then(|| is("1", "true"))
}

fn colour(word: &str) -> Option<String> {
    let digits = Some(word.trim_start_matches('#'))
        .filter(|digits| digits.bytes().all(|digit| digit.is_ascii_hexdigit()))?;
    match digits.len() {
        3 => Some(digits.chars().flat_map(|digit| [digit; 2]).collect()),
        6 | 8 => Some(digits.to_owned()),
        _ => None,
    }
}

/// A value that does not fit its type is kept as text, for whatever uses it to judge.
fn check_property(node: &mut Node) {
    let kind = node.take("type").unwrap_or_default();
    if kind == "class" || kind == "list" {
        return node.set("type", kind);
    }
    let value = node.take("value").unwrap_or_else(|| std::mem::take(&mut node.text));
    let word = value.trim();
    let is_enum = node.get("propertytype").is_some_and(|name| !name.is_empty());
    let typed = match &*kind {
        // `tiled` forgets that it was an enum, and an empty string with no type is a yes.
        "" | "string" if is_enum && word.is_empty() => Some(("string", "None".to_owned())),
        "bool" => flag(word).map(|flag| ("bool", flag.to_string())),
        "int" if word.parse::<i32>().is_ok() => Some(("int", word.to_owned())),
        "int" | "float" => word.parse::<f32>().is_ok_and(f32::is_finite).then(|| ("float", word.to_owned())),
        "object" => {
            (word.is_empty() || word.parse::<u32>().is_ok()).then(|| ("object", format!("{word:0>1}")))
        }
        "color" => colour(word).map(|colour| ("color", colour)),
        "file" => Some(("file", value.to_string())),
        _ => None,
    };
    let (kind, value) = typed.map_or(("string", value), |(kind, value)| (kind, value.into()));
    node.attributes.extend([("type", kind.into()), ("value", value)]);
}
