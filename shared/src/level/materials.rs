//! The table of materials: what ground can be made of. The loader, the editor and the manual all read it.

use super::Pattern;
use crate::geometry::Fixed;

/// One row of [`MATERIALS`].
#[derive(Debug)]
pub struct MaterialRow {
    /// Its flag.
    pub role: Roles,
    /// The property that gives it.
    pub name: &'static str,
    /// It in plain words.
    pub label: &'static str,
    /// What it does.
    pub help: &'static str,
    /// Its character in a [sketch](crate::sketch).
    pub letter: char,
    /// For a surface, the shape that a tile of it usually has. A surface takes no room of its own: it
    /// describes the floor or ladder in its cell.
    pub surface_of: Option<Roles>,
    /// How quickly speed changes on it, as a share of the usual.
    pub grip: f64,
    /// Whether a surface of floors is as much at home on a ladder. The editor then has a brush for each.
    pub also_on_ladders: bool,
    /// The value of its property.
    pub takes: Takes,
    /// Other games' words for it, in lower case.
    pub words: &'static str,
    /// Values of its property that say no, besides `false` and the like.
    pub opposites: &'static str,
    /// Its colour in overlays, as `0xrrggbb`.
    pub tint: u32,
    /// Where a cell has several roles, the highest is the one shown.
    pub rank: u8,
    /// How it is drawn with no tile. A surface has none, and tints the pattern that it lies on.
    pub pattern: Option<Pattern>,
    /// The letter of the editor's tool that marks it. A surface's is pressed with Shift.
    pub key: char,
    /// Its sign in the editor, in the figures of `editor/src/ui/icons.rs`.
    pub icon: &'static str,
}

/// The value that a material's property takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Takes {
    /// A yes or a no.
    Flag,
    /// Tiles a second, either way. A class or a mark gives this many.
    Speed(f64),
    /// This word. Other rows share the property, each with a word of its own.
    Word(&'static str),
}

const PLAIN: MaterialRow = MaterialRow {
    role: Roles::empty(),
    name: "",
    label: "",
    help: "",
    letter: ' ',
    surface_of: None,
    grip: 1.0,
    also_on_ladders: false,
    takes: Takes::Flag,
    words: "",
    opposites: "",
    tint: 0xffffff,
    rank: 4,
    pattern: None,
    key: ' ',
    icon: "",
};

impl MaterialRow {
    /// The class that gives it to a tile, a layer or an object.
    pub fn class_name(&self) -> String {
        let Takes::Word(word) = self.takes else { return self.name.to_owned() };
        let (initial, rest) = self.name.split_at(1);
        format!("{word}{}{rest}", initial.to_uppercase())
    }

    /// Whether it carries what is on it.
    pub fn has_speed(&self) -> bool {
        matches!(self.takes, Takes::Speed(_))
    }

    /// Whether it fills open space, and so needs no floor or ladder.
    pub fn is_fluid(&self) -> bool {
        self.surface_of == Some(Roles::empty())
    }
}

/// Expands the table into [`MATERIALS`] and a flag of [`Roles`] for each row.
macro_rules! materials {
    ($($role:ident { help: $help:literal, $($column:ident: $value:expr),* $(,)? })*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms, reason = "it only numbers the flags")]
        enum Bit { $($role),* }

        bitflags::bitflags! {
            impl Roles: u16 {
                $(#[doc = $help] const $role = 1 << Bit::$role as u16;)*
            }
        }

        /// Every material. Those that take room come first, and then the surfaces.
        #[allow(clippy::needless_update, reason = "a row may give every column")]
        pub const MATERIALS: &[MaterialRow] =
            &[$(MaterialRow { role: Roles::$role, help: $help, $($column: $value,)* ..PLAIN }),*];
    };
}

materials! {
    SOLID {
        help: "blocks from every side", name: "collides", label: "solid", letter: '#',
        opposites: "passable sensor trigger ghost air open free ignore",
        tint: 0x5b8cff, rank: 3, pattern: Some(Pattern::Block), key: 'J', icon: "f 4 4 12 4 12 12 4 12",
    }
    ONE_WAY {
        help: "a floor from above only", name: "oneWay", label: "one-way", letter: '-',
        tint: 0x3fd6c4, rank: 1, pattern: Some(Pattern::Ledge), key: 'U',
        icon: "l 3.5 4.5 12.5 4.5; l 5 10 8 7 11 10; l 8 7 8 13",
    }
    LADDER {
        help: "a ladder, vine, rail or net, whose top is a floor", name: "canClimb", label: "ladder", letter: 'H',
        tint: 0xffe066, rank: 2, pattern: Some(Pattern::Rungs), key: 'K',
        icon: "l 5.5 3.5 5.5 12.5; l 10.5 3.5 10.5 12.5; l 5.5 6 10.5 6; l 5.5 10 10.5 10",
    }
    HAZARD {
        help: "kills, and on contact if it is also solid", name: "hazard", label: "hazard", letter: '^',
        opposites: "safe harmless",
        tint: 0xff4d5e, rank: 9, pattern: Some(Pattern::Spikes), key: 'H',
        icon: "f 3 12.5 5.5 4.5 8 12.5; f 8 12.5 10.5 4.5 13 12.5",
    }
    ICE {
        help: "a floor that is slow to start and stop on", name: "ice", label: "ice", letter: 'I',
        surface_of: Some(Roles::SOLID), grip: 0.2, words: "icy slippery",
        tint: 0xbff4ff, key: 'I', icon: "l 8 3 8 13; l 3.7 5.5 12.3 10.5; l 3.7 10.5 12.3 5.5",
    }
    WATER {
        help: "swum in four ways, with no drowning", name: "water", label: "water", letter: '~',
        surface_of: Some(Roles::empty()), words: "swimmable", tint: 0x2fb8ff, rank: 0, key: 'W',
        icon: "l 3 6 5.5 4.5 8 6 10.5 4.5 13 6; l 3 11 5.5 9.5 8 11 10.5 9.5 13 11",
    }
    CONVEYOR {
        help: "in tiles a second: a floor carries him right, and a ladder down", name: "conveyor", label: "conveyor",
        letter: '>', surface_of: Some(Roles::SOLID), also_on_ladders: true, takes: Takes::Speed(3.0),
        words: "conveyorbelt", tint: 0x9be564, key: 'C', icon: "l 4 4.5 7.5 8 4 11.5; l 8.5 4.5 12 8 8.5 11.5",
    }
    CRUMBLES {
        help: "a floor or ladder that goes half a second after he is on it, for two seconds", name: "crumbles",
        label: "crumbling", letter: '%', surface_of: Some(Roles::SOLID), also_on_ladders: true,
        words: "crumble crumbling crumbly", tint: 0xe08ad8, rank: 5, key: 'R', icon: "l 9 3 6.5 6.5 10 9 7 13; l 6.5 6.5 3.5 7.5; l 10 9 12.5 8",
    }
    BRASS {
        help: "a ladder that is there at first, and swaps with silver at each leap", name: "bell", label: "brass",
        letter: 'B', surface_of: Some(Roles::LADDER), takes: Takes::Word("brass"),
        tint: 0xff9a2e, rank: 6, key: 'B',
        icon: "f 5.2 10 5.5 5.5 8 3.5 10.5 5.5 10.8 10; l 3.8 10.5 12.2 10.5; d 8 12.4 1.1",
    }
    SILVER {
        help: "a ladder that is a ghost until a leap swaps it with brass", name: "bell", label: "silver",
        letter: 'Z', surface_of: Some(Roles::LADDER), takes: Takes::Word("silver"),
        tint: 0xdfe6f5, rank: 6, key: 'Z',
        icon: "p 3.8 10.5 5.2 9 5.5 5.5 8 3.5 10.5 5.5 10.8 9 12.2 10.5; d 8 12.4 1.1",
    }
}

/// A set of rows of [`MATERIALS`]: what a tile or an object does to the hero.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Roles(u16);

impl Roles {
    /// The roles that take room, as against the surfaces.
    pub const SHAPES: Roles = {
        let mut count = 0;
        while count < MATERIALS.len() && MATERIALS[count].surface_of.is_none() {
            count += 1;
        }
        assert!(count <= 8, "a cell of the grid has a byte for these");
        Roles((1 << count) - 1)
    };
    /// The roles that describe a floor or a ladder.
    pub const SURFACES: Roles = Roles::all().difference(Roles::SHAPES);
    /// Both sets of bell ladders.
    pub const BELLS: Roles = Roles::BRASS.union(Roles::SILVER);
    /// The roles that can be stood on.
    pub const FLOORS: Roles = Roles::SOLID.union(Roles::ONE_WAY).union(Roles::LADDER);

    /// The rows of these roles.
    pub fn rows(self) -> impl Iterator<Item = &'static MaterialRow> {
        MATERIALS.iter().filter(move |row| self.contains(row.role))
    }

    /// The row of the one that is shown for them all.
    pub fn foremost(self) -> Option<&'static MaterialRow> {
        self.rows().max_by_key(|row| row.rank)
    }

    /// How ground with these roles is drawn with no tile: its pattern, and the tint of its surface.
    pub fn drawing(self) -> (Option<Pattern>, Option<u32>) {
        let tint = self.foremost().filter(|row| row.surface_of.is_some()).map(|row| row.tint);
        ((self & Roles::SHAPES).foremost().and_then(|row| row.pattern), tint)
    }
}

impl std::fmt::Debug for Roles {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        bitflags::parser::to_writer(self, out)
    }
}

/// What some ground is made of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Material {
    /// Its surfaces, with the shapes that they were given to. With no shape, they cover all.
    pub roles: Roles,
    /// How far its surface moves in a tick.
    pub speed: Fixed,
}

impl Material {
    /// Those of some shapes that it covers.
    pub fn covered(self, shapes: Roles) -> Roles {
        if self.roles.intersects(Roles::SHAPES) { shapes & self.roles } else { shapes }
    }

    /// How quickly speed changes on it, as a share of the usual.
    pub fn grip(self) -> f64 {
        self.roles.rows().map(|row| row.grip).product()
    }
}
