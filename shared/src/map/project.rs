//! The classes and enums of a Tiled project. A map's own files leave out all that these say.

use std::collections::BTreeMap;
use std::path::PathBuf;

use super::{Properties, Value};

/// What the Tiled projects around a map add to it. None of it is ever saved in the map.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Project {
    /// The `.tiled-project` files.
    pub paths: Vec<PathBuf>,
    /// By name.
    pub classes: BTreeMap<String, CustomClass>,
    /// By the name of each property that stores one as a number.
    pub enums: BTreeMap<String, CustomEnum>,
    /// The class of the map itself.
    pub map_class: String,
    /// The class of each tileset, by the tileset's name.
    pub tileset_classes: BTreeMap<String, String>,
}

/// A class of a project.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CustomClass {
    /// What can have it as its class, such as `tile` or `object`. Anything can if this is empty.
    pub used_as: Vec<String>,
    /// Each with its default.
    pub members: Properties,
}

/// An enum of a project.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct CustomEnum {
    /// In the order of their numbers, or bits.
    pub names: Vec<String>,
    /// Whether several can be chosen at once.
    pub is_flags: bool,
}

impl CustomEnum {
    /// What Tiled would have saved for a number, had it stored the enum as text.
    pub fn named(&self, number: i64) -> Value {
        let is_chosen = |at: i64| if self.is_flags { at < 63 && number >> at & 1 == 1 } else { at == number };
        let chosen: Vec<&str> =
            (0..).zip(&self.names).filter(|it| is_chosen(it.0)).map(|it| &**it.1).collect();
        Value::Text(if chosen.is_empty() { "None".to_owned() } else { chosen.join(",") })
    }
}
