//! The table of object classes. The loader, the rules, the solver, the editor and the manual all read it.

use super::{Look, Loop, Mover, Spider};
use crate::geometry::Fixed;

/// Declares [`ObjectClass`], and `Usual` with the default of each column that a row need not give.
macro_rules! columns {
    ($($(#[$help:meta])* $column:ident: $type:ty = $usual:expr,)*) => {
        /// One row of [`CLASSES`].
        #[derive(Debug)]
        pub struct ObjectClass {
            /// Which one.
            pub class: Class,
            /// Its name in a map.
            pub name: &'static str,
            /// What it does.
            pub help: &'static str,
            /// How one is made from an object.
            pub makes: Makes,
            $($(#[$help])* pub $column: $type,)*
        }

        struct Usual {
            $($column: $type,)*
        }

        const USUAL: Usual = Usual { $($column: $usual,)* };

        impl Usual {
            const fn row(self, class: Class, name: &'static str, help: &'static str, makes: Makes) -> ObjectClass {
                ObjectClass { class, name, help, makes, $($column: self.$column,)* }
            }
        }
    };
}

columns! {
    /// How a new one is drawn.
    form: Form = Form::Point,
    /// In tiles: the box of one that is a point, and the extent of a new rectangle or path.
    size: [f64; 2] = [1.0, 1.0],
    /// What can be set on it.
    properties: &'static [ClassProperty] = &[],
    /// What one of its flags makes of it.
    variant: Option<Variant> = None,
    /// Its character in a [sketch](crate::sketch).
    letter: Option<char> = None,
    /// What it does to a hero who is in its box.
    touch: Touch = Touch::Nothing,
    /// What the `use` button does beside it.
    usage: Option<Usage> = None,
    /// The word that is shown beside that button.
    prompt: &'static str = "Use",
    /// Other games' words for it, in lower case.
    words: &'static str = "",
    /// Whether a cell of a tile layer can be one.
    can_be_tile: bool = false,
    /// How the game shows it.
    look: Look = Look::Unseen,
    /// The size of a frame of its picture, in pixels.
    frame: [u16; 2] = [16, 16],
    /// Its colour in Tiled, as `0xrrggbb`.
    tint: u32 = 0xcbdbfc,
}

/// A form of a class that has a place of its own in the editor's palette, and a template of its own.
#[derive(Clone, Copy, Debug)]
pub struct Variant {
    /// It in plain words.
    pub name: &'static str,
    /// What it does.
    pub help: &'static str,
    /// The property that makes it.
    pub flag: &'static str,
    /// What can be set on it, in place of the class's own list.
    pub properties: &'static [ClassProperty],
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

/// How a [`Kind`] is made from an object. Each that has data of its own is made in a way of its own.
#[derive(Debug)]
#[allow(missing_docs, reason = "each is named after its class")]
pub enum Makes {
    /// It needs nothing but its box.
    Plain(Kind),
    Spawn,
    Sign,
    Gate,
    Key,
    Lever,
    Mover,
    Spider,
    Stepladder,
    Tide,
}

/// What a thing does to a hero who is in its box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// Nothing.
    Nothing,
    /// It holds the camera.
    Frames,
    /// It is ground, which the sweeps meet.
    Blocks,
    /// He wins.
    Wins,
    /// He returns there after a death.
    Saves,
    /// It is counted, once.
    Collected,
    /// It opens its gate, once.
    Unlocks,
    /// It throws him high.
    Throws,
    /// It kills from the side, and bounces him from above.
    Bites,
    /// It begins to fill, and kills him once his middle is under.
    Floods,
}

/// What the `use` button does beside a thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Usage {
    /// It opens or shuts a gate.
    Pull,
    /// He gets into the car.
    Drive,
    /// He lifts the stepladder that is there, or plants the one that he carries.
    Carry,
    /// He wins.
    Ring,
}

/// The type of a property, with its default.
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
#[derive(Clone, Copy, Debug)]
pub struct ClassProperty {
    /// Its name.
    pub name: &'static str,
    /// Its type and default.
    pub setting: Setting,
    /// What it means, with its unit.
    pub help: &'static str,
}

const fn property(name: &'static str, setting: Setting, help: &'static str) -> ClassProperty {
    ClassProperty { name, setting, help }
}

pub(crate) const DEFAULT_SPEED: f64 = 2.0;
pub(crate) const DEFAULT_WIDTH: f64 = 3.0;
pub(crate) const LADDER_WIDTH: f64 = 1.0;
pub(crate) const DEFAULT_HEIGHT: f64 = 4.0;

pub(crate) const HEIGHT: ClassProperty =
    property("height", Setting::Number(DEFAULT_HEIGHT), "of a ladder, in tiles");
pub(crate) const TEXT: ClassProperty = property("text", Setting::Text, "what it says");
pub(crate) const OPENS: ClassProperty = property("opens", Setting::Gate, "the gate that it opens");
pub(crate) const SPEED: ClassProperty =
    property("speed", Setting::Number(DEFAULT_SPEED), "in tiles a second");
pub(crate) const WIDTH: ClassProperty = property("width", Setting::Number(DEFAULT_WIDTH), "in tiles");
const ONE_WAY: ClassProperty = property("oneWay", Setting::Flag(false), "a floor from above only");
const CAN_CLIMB: ClassProperty =
    property("canClimb", Setting::Flag(false), "a ladder in place of a platform");

const MOVING_LADDER: Variant = Variant {
    name: "moving ladder",
    help: "a ladder that carries whoever holds it or stands on its top",
    flag: CAN_CLIMB.name,
    properties: &[
        SPEED,
        ClassProperty { setting: Setting::Number(LADDER_WIDTH), ..WIDTH },
        HEIGHT,
        ClassProperty { setting: Setting::Flag(true), ..CAN_CLIMB },
    ],
};

/// Expands the table into [`Class`], [`Kind`] and [`CLASSES`].
macro_rules! classes {
    ($(
        $class:ident $(($data:ty))? $({ $($field:ident: $type:ty),* })?,
        $name:literal, $help:literal, $makes:expr $(, $column:ident: $value:expr)*;
    )*) => {
        /// What an object can be. [`Class::about`] describes each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Class {
            $(#[doc = $help] $class,)*
        }

        /// A class with the data of one thing. Gates are numbered from 0, and so are keys. A key or a
        /// lever has no `gate` if the map does not say which it opens.
        #[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
        #[allow(missing_docs, reason = "the fields are described above")]
        pub enum Kind {
            $(#[doc = $help] $class $(($data))? $({ $($field: $type),* })?,)*
        }

        impl Kind {
            /// Its class.
            #[inline]
            pub const fn class(&self) -> Class {
                match self {
                    $(Kind::$class { .. } => Class::$class,)*
                }
            }
        }

        /// Every object class, in the order of [`Class`].
        pub static CLASSES: [ObjectClass; [$($name),*].len()] =
            [$(Usual { $($column: $value,)* ..USUAL }.row(Class::$class, $name, $help, $makes)),*];
    };
}

classes! {
    Spawn, "spawn", "where the hero starts", Makes::Spawn, size: [1.0, 1.5], letter: Some('S'),
        can_be_tile: true, look: Look::Hero, tint: 0x5fcde4;
    Exit, "exit", "wins the level", Makes::Plain(Kind::Exit),
        size: [1.0, 2.0], letter: Some('E'), touch: Touch::Wins,
        can_be_tile: true, look: Look::Standing(Loop { frames: 4, rate: 6 }), frame: [32, 32], tint: 0x6abe30;
    Checkpoint, "checkpoint", "where the dead return once it has been touched", Makes::Plain(Kind::Checkpoint),
        size: [1.0, 2.0], letter: Some('C'), touch: Touch::Saves,
        can_be_tile: true, look: Look::Lamp(Loop { frames: 4, rate: 8 }), frame: [16, 32], tint: 0x99e550;
    Coin, "coin", "collected by touch", Makes::Plain(Kind::Coin), letter: Some('o'), touch: Touch::Collected,
        can_be_tile: true, look: Look::Pickup(Loop { frames: 6, rate: 9 }), tint: 0xfbf236;
    Spring, "spring", "throws the hero 6.5 tiles high", Makes::Plain(Kind::Spring),
        size: [1.0, 0.5], letter: Some('T'), touch: Touch::Throws,
        words: "springboard trampoline jumppad bouncepad bouncer", can_be_tile: true, look: Look::Pad, tint: 0xdf7126;
    Sign(String), "sign", "shows its text", Makes::Sign, properties: &[TEXT],
        look: Look::Standing(Loop::STILL), tint: 0xd9a066;
    Gate { gate: u8 }, "gate", "solid until opened", Makes::Gate,
        form: Form::Rectangle, size: [1.0, 3.0], letter: Some('G'), touch: Touch::Blocks,
        look: Look::Shutter, tint: 0x847e87;
    Key { key: u8, gate: Option<u8> }, "key", "opens a gate when touched", Makes::Key,
        properties: &[OPENS], letter: Some('k'), touch: Touch::Unlocks,
        look: Look::Pickup(Loop { frames: 4, rate: 6 }), tint: 0xffb020;
    Lever { gate: Option<u8> }, "lever", "opens and shuts a gate when used", Makes::Lever,
        properties: &[OPENS], letter: Some('l'), usage: Some(Usage::Pull),
        prompt: "Pull", look: Look::Handle, tint: 0xb07cff;
    Mover(Mover), "mover", "a moving platform, which carries, pushes and crushes", Makes::Mover,
        form: Form::Path, size: [6.0, 0.0], properties: &[SPEED, WIDTH, ONE_WAY, CAN_CLIMB], touch: Touch::Blocks,
        variant: Some(MOVING_LADDER),
        look: Look::Platform, frame: [16, 8], tint: 0x639bff;
    Spider(Spider), "spider", "kills from the side, and bounces whoever lands on it", Makes::Spider,
        form: Form::Path, size: [4.0, 0.0], properties: &[SPEED], touch: Touch::Bites,
        look: Look::Walker, tint: 0xd95763;
    Car, "car", "the spider car's dock", Makes::Plain(Kind::Car),
        size: [2.0, 1.25], letter: Some('V'), usage: Some(Usage::Drive),
        prompt: "Drive", look: Look::Dock, frame: [32, 32], tint: 0xd77bba;
    Stepladder { height: Fixed }, "stepladder", "a ladder that he can carry to a socket", Makes::Stepladder,
        properties: &[HEIGHT], letter: Some('A'), touch: Touch::Blocks, usage: Some(Usage::Carry),
        prompt: "Lift", look: Look::Stepladder, tint: 0xeec39a;
    Socket, "socket", "a place to plant a stepladder", Makes::Plain(Kind::Socket),
        letter: Some('u'), touch: Touch::Blocks, usage: Some(Usage::Carry),
        prompt: "Plant", look: Look::Socket, frame: [32, 16], tint: 0x8f974a;
    Room, "room", "holds the camera, as the whole map does if it has none", Makes::Plain(Kind::Room),
        form: Form::Rectangle, size: [30.0, 17.0], touch: Touch::Frames;
    GoldenRung, "goldenRung", "a level's one great prize, which counts towards a bonus world", Makes::Plain(Kind::GoldenRung),
        letter: Some('R'), touch: Touch::Collected, look: Look::Pickup(Loop { frames: 6, rate: 8 }), tint: 0xffd54a;
    GreatBell, "greatBell", "wins the level when it is used", Makes::Plain(Kind::GreatBell),
        size: [2.0, 3.0], letter: Some('Q'), usage: Some(Usage::Ring),
        prompt: "Ring", look: Look::Lamp(Loop { frames: 7, rate: 9 }), frame: [64, 96], tint: 0xc8a040;
    Tide { speed: Fixed }, "tide", "a deadly sea that rises from 6 tiles under the hero when he enters or respawns",
        Makes::Tide, form: Form::Rectangle, size: [20.0, 30.0], properties: &[SPEED], touch: Touch::Floods,
        look: Look::Flood, tint: 0x306082;
}

impl Class {
    /// Its row of [`CLASSES`].
    #[inline]
    pub fn about(self) -> &'static ObjectClass {
        &CLASSES[self as usize]
    }
}

impl ObjectClass {
    /// What can be set on it or on its variant. Where both have a property, the class's own comes first.
    pub fn all_properties(&self) -> impl Iterator<Item = &'static ClassProperty> {
        self.properties.iter().chain(self.variant.into_iter().flat_map(|variant| variant.properties))
    }
}

impl Kind {
    /// The row of its class.
    #[inline]
    pub fn about(&self) -> &'static ObjectClass {
        self.class().about()
    }

    /// The name of its class.
    pub fn name(&self) -> &'static str {
        self.about().name
    }

    /// Whether it wins the level, by a touch or by being used.
    pub fn is_exit(&self) -> bool {
        self.about().touch == Touch::Wins || self.about().usage == Some(Usage::Ring)
    }

    /// Whether it is counted when it is touched, and changes nothing.
    pub fn is_collectible(&self) -> bool {
        self.about().touch == Touch::Collected
    }

    /// The gate that it opens.
    pub fn opens(&self) -> Option<u8> {
        if let Kind::Key { gate, .. } | Kind::Lever { gate } = *self { gate } else { None }
    }
}
