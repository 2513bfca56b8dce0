//! The geometry of objects, in tiles: where they are, what can be grabbed, and new ones.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use rungs_shared::level::{CLASSES, Class, ClassProperty, Form, Setting, Touch, Variant};
use rungs_shared::map::{Map, Object, Properties, Shape, Value};
use rungs_shared::understand::{as_number, is_true, object_class, property, same_name};

use crate::cell::{Block, Cell};
use crate::document::tree::{self, PlacedObject};

/// How many classes a row of the palette shows.
pub const CLASSES_A_ROW: usize = 4;

/// The properties that size a ladder.
const WIDTH: &str = "width";
const HEIGHT: &str = "height";

/// A box of more tiles than this is grabbed by its rim, so that a room does not cover what is in it.
const LARGE: f32 = 40.0;

/// Nothing that stands on a point reaches further from it than this and its own `height`, in tiles.
const STANDING_ROOM: f32 = 4.0;

/// An entry of the palette: a class, or its variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placeable {
    pub class: Class,
    pub is_variant: bool,
}

impl From<Class> for Placeable {
    fn from(class: Class) -> Placeable {
        Placeable { class, is_variant: false }
    }
}

impl Placeable {
    /// In the order of the palette.
    pub fn all() -> Vec<Placeable> {
        let forms = |class| [false, true].map(|is_variant| Placeable { class, is_variant });
        let all = CLASSES.iter().flat_map(|about| forms(about.class));
        all.filter(|it| !it.is_variant || it.variant().is_some()).collect()
    }

    /// What an object is.
    pub fn of(map: &Map, object: &Object) -> Option<Placeable> {
        let class = object_class(map, object)?;
        let flag = class.about().variant.and_then(|variant| property(&object.properties, variant.flag));
        Some(Placeable { class, is_variant: flag.is_some_and(is_true) })
    }

    fn variant(self) -> Option<Variant> {
        self.class.about().variant.filter(|_| self.is_variant)
    }

    pub fn name(self) -> &'static str {
        self.variant().map_or(self.class.about().name, |variant| variant.name)
    }

    pub fn properties(self) -> &'static [ClassProperty] {
        self.variant().map_or(self.class.about().properties, |variant| variant.properties)
    }

    /// An object's value for one of its numbers, or else the default. `None` if its class has no such property.
    fn number(self, object: &Object, name: &str) -> Option<f32> {
        let usual = self.properties().iter().find(|property| property.name == name)?.setting.value();
        let own = property(&object.properties, name).and_then(as_number).filter(|&own| own > 0.0);
        own.or(as_number(&usual)).map(|number| number as f32)
    }

    pub fn help(self) -> &'static str {
        self.variant().map_or(self.class.about().help, |variant| variant.help)
    }
}

/// A part of an object that can be dragged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handle {
    /// Clockwise from the top left.
    Corner(usize),
    Vertex(usize),
    /// The middle of the stretch that starts at a vertex. Dragging it makes a new one.
    Between(usize),
}

pub fn tile_size(map: &Map) -> [f64; 2] {
    [map.tile_width.into(), map.tile_height.into()]
}

/// A distance in tiles, in whole pixels.
pub fn in_pixels(map: &Map, distance: Vec2) -> [f64; 2] {
    let tile = tile_size(map);
    [0, 1].map(|axis| (f64::from(distance[axis]) * tile[axis]).round() + 0.0)
}

pub fn points(object: &Object) -> Option<&Vec<[f64; 2]>> {
    if let Shape::Polygon(points) | Shape::Polyline(points) = &object.shape { Some(points) } else { None }
}

pub fn points_mut(object: &mut Object) -> Option<&mut Vec<[f64; 2]>> {
    if let Shape::Polygon(points) | Shape::Polyline(points) = &mut object.shape { Some(points) } else { None }
}

/// The fewest points that its path may have.
pub fn fewest_points(object: &Object) -> usize {
    if matches!(object.shape, Shape::Polygon(_)) { 3 } else { 2 }
}

/// The name of the property by which an object of this class opens a gate, if it does.
pub fn link_property(map: &Map, object: &Object) -> Option<&'static str> {
    let properties = object_class(map, object)?.about().properties;
    properties.iter().find(|property| property.setting == Setting::Gate).map(|property| property.name)
}

/// The id of the gate that an object opens.
pub fn linked_gate(map: &Map, object: &Object) -> Option<u32> {
    let is_link = |value: &Value| matches!(value, Value::Object(1..));
    object.properties.values().any(is_link).then_some(())?;
    match property(&object.properties, link_property(map, object)?)? {
        Value::Object(id @ 1..) => Some(*id),
        _ => None,
    }
}

/// Sets a property under the spelling that it already has, if any.
pub fn set_property(properties: &mut Properties, name: &str, value: Value) {
    let spelling = properties.keys().find(|other| same_name(other, name)).cloned();
    properties.insert(spelling.unwrap_or_else(|| name.to_owned()), value);
}

/// The objects of visible layers that may reach into a box. It is far quicker than making their figures.
pub fn shown_near(map: &Map, rect: Rect) -> impl Iterator<Item = PlacedObject<'_>> {
    let tile = tile_size(map);
    tree::objects(map).filter(move |&PlacedObject { object, offset, shown, .. }| {
        let furthest = points(object).into_iter().flatten().map(|[x, y]| x.abs() + y.abs());
        let radius = furthest.fold(object.width + object.height, f64::max) / tile[0].min(tile[1]);
        let at = pos2(((object.x + offset[0]) / tile[0]) as f32, ((object.y + offset[1]) / tile[1]) as f32);
        let radius = radius + object.properties.get(HEIGHT).and_then(as_number).unwrap_or(0.0).max(0.0);
        shown && rect.expand(radius as f32 + STANDING_ROOM).contains(at)
    })
}

/// An object as it lies on the map.
pub struct Figure {
    /// The points of its path, or the corners of its box.
    pub outline: Vec<Pos2>,
    pub is_closed: bool,
    /// For a point, the box of what stands there.
    pub bounds: Rect,
    /// Whether it is a path rather than a box.
    is_path: bool,
    can_resize: bool,
    /// The box of a ladder that hangs from the first point of its path.
    body: Option<Rect>,
}

impl Figure {
    pub fn of(map: &Map, PlacedObject { object, offset, .. }: PlacedObject) -> Figure {
        let tile = tile_size(map);
        let in_tiles =
            |[x, y]: [f64; 2]| pos2(((x + offset[0]) / tile[0]) as f32, ((y + offset[1]) / tile[1]) as f32);
        let mut outline: Vec<Pos2> = object.outline(map).into_iter().map(in_tiles).collect();
        let mut bounds = Rect::from_points(&outline);
        let (is_path, is_point) =
            (points(object).is_some_and(|points| !points.is_empty()), bounds.size() == Vec2::ZERO);
        if is_point && !is_path {
            let class = object_class(map, object).filter(|class| class.about().form == Form::Point);
            let [width, height] = class.map_or([0.5; 2], |class| class.about().size).map(|side| side as f32);
            let height =
                class.and_then(|class| Placeable::from(class).number(object, HEIGHT)).unwrap_or(height);
            bounds = egui::Align2::CENTER_BOTTOM.anchor_size(bounds.min, vec2(width, height));
            outline = corners(bounds).to_vec();
        }
        let body = is_path.then(|| Placeable::of(map, object)).flatten().and_then(|it| {
            let size = vec2(it.number(object, WIDTH)?, it.number(object, HEIGHT)?);
            Some(egui::Align2::CENTER_TOP.anchor_size(outline[0], size))
        });
        let can_resize = !is_path && !is_point && object.rotation == 0.0;
        Figure {
            outline,
            is_closed: !matches!(object.shape, Shape::Polyline(_)),
            bounds,
            is_path,
            can_resize,
            body,
        }
    }

    fn stretches(&self) -> impl Iterator<Item = [Pos2; 2]> {
        let count = self.outline.len() - usize::from(!self.is_closed);
        (0..count).map(|index| [self.outline[index], self.outline[(index + 1) % self.outline.len()]])
    }

    pub fn handles(&self) -> Vec<(Handle, Pos2)> {
        let corners = self.outline.iter().copied().enumerate();
        if self.is_path {
            let middles = self
                .stretches()
                .enumerate()
                .map(|(index, [from, to])| (Handle::Between(index), from.lerp(to, 0.5)));
            return corners.map(|(index, at)| (Handle::Vertex(index), at)).chain(middles).collect();
        }
        corners.filter(|_| self.can_resize).map(|(index, at)| (Handle::Corner(index), at)).collect()
    }

    /// Whether a click at a place means this object.
    pub fn is_hit(&self, at: Pos2, reach: f32) -> bool {
        let is_near = |[from, to]: [Pos2; 2]| {
            let along = ((at - from).dot(to - from) / from.distance_sq(to).max(f32::EPSILON)).clamp(0.0, 1.0);
            from.lerp(to, along).distance(at) <= reach
        };
        match self.is_path {
            _ if self.body.is_some_and(|body| body.contains(at)) => true,
            // What follows a path is drawn at its first point.
            true => self.stretches().any(is_near) || self.outline[0].distance(at) < 0.8,
            false if self.bounds.area() > LARGE => self.stretches().any(is_near),
            false => self.bounds.expand(reach.min(0.25)).contains(at),
        }
    }
}

fn corners(rect: Rect) -> [Pos2; 4] {
    [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom()]
}

pub fn moved(map: &Map, object: &Object, by: Vec2) -> Object {
    let [x, y] = in_pixels(map, by);
    Object { x: object.x + x, y: object.y + y, ..object.clone() }
}

/// An object with one handle dragged by a distance.
pub fn reshaped(map: &Map, object: &Object, handle: Handle, by: Vec2) -> Object {
    let mut object = object.clone();
    // Points are stored as they are before the object's rotation.
    let by = in_pixels(map, egui::emath::Rot2::from_angle(-(object.rotation as f32).to_radians()) * by);
    match (handle, points_mut(&mut object)) {
        (Handle::Vertex(index), Some(points)) => {
            points[index] = [0, 1].map(|axis| points[index][axis] + by[axis])
        }
        (Handle::Between(index), Some(points)) => {
            let (from, to) = (points[index], points[(index + 1) % points.len()]);
            points.insert(index + 1, [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0 + by[axis]));
        }
        (Handle::Corner(index), _) => {
            let (before, corners) = (object.top_left(map), object.corners(map));
            let (held, fixed) =
                ([0, 1].map(|axis| corners[index][axis] + by[axis]), corners[(index + 2) % 4]);
            if held[0] != fixed[0] && held[1] != fixed[1] {
                [object.width, object.height] = [0, 1].map(|axis| (held[axis] - fixed[axis]).abs());
                let after = object.top_left(map);
                let shift =
                    |axis: usize| held[axis].min(fixed[axis]) - corners[0][axis] + before[axis] - after[axis];
                (object.x, object.y) = (object.x + shift(0), object.y + shift(1));
            }
        }
        _ => {}
    }
    object
}

/// A new object, for a drag from one cell to another. A click, which has one cell, gives the usual size,
/// or as much of that as is on the map.
pub fn new(map: &Map, placeable: Placeable, from: Cell, to: Cell) -> Object {
    let about = placeable.class.about();
    let mut properties =
        Properties::from_iter(placeable.variant().map(|it| (it.flag.to_owned(), Value::Bool(true))));
    let usual = vec2(about.size[0] as f32, about.size[1] as f32);
    let feet = |cell: Cell| cell.area().rect().center_bottom();
    let (position, size, shape) = match about.form {
        Form::Point if about.properties.iter().any(|it| it.name == HEIGHT) && from.y != to.y => {
            let column = from.area_to(Cell::new(from.x, to.y));
            properties.insert(HEIGHT.to_owned(), Value::Float(column.height.into()));
            (feet(column.last()), Vec2::ZERO, Shape::Point)
        }
        Form::Point => (feet(to), Vec2::ZERO, Shape::Point),
        Form::Rectangle if from == to => {
            let corner = to.area().rect().left_bottom() - vec2(0.0, usual.y);
            let inside = Rect::from_min_size(corner, usual).intersect(tree::reach(map).rect());
            (inside.min, inside.size(), Shape::Rectangle)
        }
        Form::Rectangle => (from.area_to(to).rect().min, from.area_to(to).rect().size(), Shape::Rectangle),
        Form::Path => {
            let way = if from == to { usual } else { feet(to) - feet(from) };
            // A platform fills the top of its cell, level with the ground beside it.
            let start =
                if about.touch == Touch::Blocks { from.area().rect().center_top() } else { feet(from) };
            (start, Vec2::ZERO, Shape::Polyline(vec![[0.0; 2], in_pixels(map, way)]))
        }
    };
    let tile = tile_size(map);
    let ([x, y], [width, height]) =
        ([0, 1].map(|axis| f64::from(position[axis]) * tile[axis]), in_pixels(map, size));
    Object { class: about.name.to_owned(), x, y, width, height, shape, properties, ..Object::default() }
}
