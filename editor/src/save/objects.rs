//! Brings the text of an object up to date, in a layer or among a tile's collision shapes.

use rungs_shared::map::{Object, Shape};

use super::custom::{class, properties};
use super::element::Element;

/// What a new element stands for. No position is equal to this one, so a new object's is always written.
pub fn blank() -> Object {
    Object { x: f64::NAN, y: f64::NAN, ..Object::default() }
}

/// Everything but the id.
pub fn patch<E: Element>(element: &mut E, old: &Object, new: &Object) {
    if old == new {
        return;
    }
    element.update("name", &old.name, &new.name);
    class(element, &old.class, &new.class);
    match new.shape {
        _ if old.shape == new.shape => {}
        Shape::Tile(gid) => element.set("gid", gid.0),
        _ => element.remove("gid"),
    }
    element.update("x", old.x, new.x);
    element.update("y", old.y, new.y);
    // Tiled overrides a template's size only as a whole, and an old tile object's size is its tile's.
    let has_new_tile = old.shape != new.shape && matches!(new.shape, Shape::Tile(_));
    if [old.width, old.height] != [new.width, new.height] || has_new_tile {
        for (name, length) in [("width", new.width), ("height", new.height)] {
            if element.get(name).is_none() || element.number(name) as f32 != length as f32 {
                element.set(name, length);
            }
        }
    }
    element.update("rotation", old.rotation, new.rotation);
    element.update("opacity", old.opacity, new.opacity);
    element.update("visible", old.visible, new.visible);
    properties(element, &old.properties, &new.properties);
    if old.shape != new.shape {
        element.set_shape(&new.shape);
    }
}
