//! Picks out tiles, objects and layers in a line of text, such as `layer:geom`.

use std::fmt;
use std::ops::RangeInclusive;

/// One selector of a game's `[names]`, under its key.
#[derive(Clone, Debug, PartialEq)]
pub struct NameLine {
    /// What it makes of all that it matches, such as `solid` or `exit`.
    pub key: String,
    /// What it matches.
    pub selector: Selector,
    /// The layer or group outside which it matches nothing, if it ends in `on layer:NAME`.
    pub only_on: Option<String>,
    /// The selector as the file spells it.
    pub written: String,
}

/// A way to pick out some parts of any map.
#[derive(Clone, Debug, PartialEq)]
pub enum Selector {
    /// All in a layer or group of this name.
    Layer(String),
    /// A tile or object of this class.
    Class(String),
    /// An object of this name.
    Name(String),
    /// A tile, object or layer that has this property, or has it with this value.
    Property(String, Option<String>),
    /// Tiles by their tileset's name and their ids in it.
    Tiles(String, Vec<RangeInclusive<u32>>),
    /// A tile whose own picture has this file name.
    Image(String),
    /// One object, by its map's file name and its id.
    Object(String, u32),
}

impl fmt::Display for Selector {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Selector::Layer(name) => write!(out, "layer:{name}"),
            Selector::Class(name) => write!(out, "class:{name}"),
            Selector::Name(name) => write!(out, "name:{name}"),
            Selector::Property(name, None) => write!(out, "property:{name}"),
            Selector::Property(name, Some(value)) => write!(out, "property:{name}={value}"),
            Selector::Image(file) => write!(out, "image:{file}"),
            Selector::Object(map, id) => write!(out, "object:{map}:{id}"),
            Selector::Tiles(tileset, ids) => {
                let run = |ids: &RangeInclusive<u32>| match (ids.start(), ids.end()) {
                    (first, last) if first == last => first.to_string(),
                    (first, last) => format!("{first}-{last}"),
                };
                write!(out, "tiles:{tileset}:{}", ids.iter().map(run).collect::<Vec<_>>().join(","))
            }
        }
    }
}
