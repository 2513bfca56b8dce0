//! Our own names: the role properties, and the object classes with their properties.

use crate::level::Roles;

/// A property that gives a role.
#[derive(Debug)]
pub struct RoleProperty {
    /// The role.
    pub role: Roles,
    /// The property's name.
    pub name: &'static str,
    /// The role in plain words.
    pub label: &'static str,
    /// What it does.
    pub help: &'static str,
}

/// The property for each role.
pub const ROLE_PROPERTIES: [RoleProperty; 4] = [
    RoleProperty { role: Roles::SOLID, name: "collides", label: "solid", help: "blocks from every side" },
    RoleProperty { role: Roles::ONE_WAY, name: "oneWay", label: "one-way", help: "a floor from above only" },
    RoleProperty { role: Roles::LADDER, name: "canClimb", label: "ladder", help: "a ladder, vine or net" },
    RoleProperty { role: Roles::HAZARD, name: "hazard", label: "hazard", help: "kills" },
];

/// What an object can be. [`Class::about`] describes each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[allow(missing_docs, reason = "each has its help text in CLASSES")]
pub enum Class {
    Spawn,
    Exit,
    Checkpoint,
    Coin,
    Spring,
    Sign,
    Gate,
    Key,
    Lever,
    Mover,
    Spider,
    Car,
    Room,
}

impl Class {
    /// Its row of [`CLASSES`].
    pub fn about(self) -> &'static ObjectClass {
        &CLASSES[self as usize]
    }
}

/// How an object of some class is best drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    /// A point, which is its feet.
    Point,
    /// A rectangle.
    Rectangle,
    /// A polyline to go to and fro on, or a polygon to go round.
    Path,
}

/// The type of an object's property, with its default.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    /// A bool.
    Flag(bool),
    /// A float.
    Number(f64),
    /// A string, empty by default.
    Text,
    /// An object reference, to a gate.
    Gate,
}

/// A property of an object class.
#[derive(Debug)]
pub struct ClassProperty {
    /// Its name.
    pub name: &'static str,
    /// Its type and default.
    pub setting: Setting,
    /// What it means, with its unit.
    pub help: &'static str,
}

/// One class of object.
#[derive(Debug)]
pub struct ObjectClass {
    /// Which one.
    pub class: Class,
    /// Its name in a map.
    pub name: &'static str,
    /// How a new one is drawn.
    pub form: Form,
    /// In tiles: the box of one that is a point, and the extent of a new rectangle or path.
    pub size: [f64; 2],
    /// What can be set on it.
    pub properties: &'static [ClassProperty],
    /// What it does.
    pub help: &'static str,
}

pub(super) const DEFAULT_SPEED: f64 = 2.0;
pub(super) const DEFAULT_WIDTH: f64 = 3.0;

pub(super) const TEXT: ClassProperty =
    ClassProperty { name: "text", setting: Setting::Text, help: "what it says" };
pub(super) const OPENS: ClassProperty =
    ClassProperty { name: "opens", setting: Setting::Gate, help: "the gate that it opens" };
pub(super) const SPEED: ClassProperty =
    ClassProperty { name: "speed", setting: Setting::Number(DEFAULT_SPEED), help: "in tiles a second" };
pub(super) const WIDTH: ClassProperty =
    ClassProperty { name: "width", setting: Setting::Number(DEFAULT_WIDTH), help: "in tiles" };
const ONE_WAY: ClassProperty =
    ClassProperty { name: "oneWay", setting: Setting::Flag(false), help: "a floor from above only" };

const fn class(
    class: Class,
    name: &'static str,
    form: Form,
    size: [f64; 2],
    properties: &'static [ClassProperty],
    help: &'static str,
) -> ObjectClass {
    ObjectClass { class, name, form, size, properties, help }
}

/// Every object class, in the order of [`Class`].
pub static CLASSES: [ObjectClass; 13] = [
    class(Class::Spawn, "spawn", Form::Point, [1.0, 1.5], &[], "where the hero starts"),
    class(Class::Exit, "exit", Form::Point, [1.0, 2.0], &[], "wins the level"),
    class(Class::Checkpoint, "checkpoint", Form::Point, [1.0, 2.0], &[], "where the dead return"),
    class(Class::Coin, "coin", Form::Point, [1.0, 1.0], &[], "collected by touch"),
    class(Class::Spring, "spring", Form::Point, [1.0, 0.5], &[], "throws the hero up"),
    class(Class::Sign, "sign", Form::Point, [1.0, 1.0], &[TEXT], "shows its text"),
    class(Class::Gate, "gate", Form::Rectangle, [1.0, 3.0], &[], "solid until opened"),
    class(Class::Key, "key", Form::Point, [1.0, 1.0], &[OPENS], "opens a gate when touched"),
    class(Class::Lever, "lever", Form::Point, [1.0, 1.0], &[OPENS], "opens and shuts a gate when used"),
    class(Class::Mover, "mover", Form::Path, [6.0, 0.0], &[SPEED, WIDTH, ONE_WAY], "a moving platform"),
    class(Class::Spider, "spider", Form::Path, [4.0, 0.0], &[SPEED], "bites, and bounces who lands on it"),
    class(Class::Car, "car", Form::Point, [2.0, 1.25], &[], "the spider car's dock"),
    class(Class::Room, "room", Form::Rectangle, [30.0, 17.0], &[], "holds the camera"),
];
