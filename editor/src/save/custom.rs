//! Writes the class and the custom properties, which a map, a layer, an object and a tile all have.

use rungs_shared::map::Properties;

use super::element::Element;

pub fn properties<E: Element>(element: &mut E, old: &Properties, new: &Properties) {
    for name in old.keys().filter(|name| !new.contains_key(*name)) {
        element.set_property(name, None);
    }
    for (name, value) in new.iter().filter(|(name, value)| old.get(*name) != Some(value)) {
        element.set_property(name, Some(value));
    }
}

/// For an object or a tile, whose class Tiled 1.9 alone did not call `type`.
pub fn class<E: Element>(element: &mut E, old: &str, new: &str) {
    let is_class = element.get("class").is_some() && element.get("type").is_none_or(|name| name.is_empty());
    element.update(if is_class { "class" } else { "type" }, old, new);
}
