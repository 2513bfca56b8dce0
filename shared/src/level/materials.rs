//! The table of materials: what ground can be made of. The loader, the editor and the manual all read it.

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
}

const PLAIN: MaterialRow = MaterialRow {
    role: Roles::empty(),
    name: "",
    label: "",
    help: "",
    letter: ' ',
    surface_of: None,
    grip: 1.0,
};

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
        pub const MATERIALS: &[MaterialRow] =
            &[$(MaterialRow { role: Roles::$role, help: $help, $($column: $value,)* ..PLAIN }),*];
    };
}

materials! {
    SOLID { help: "blocks from every side", name: "collides", label: "solid", letter: '#' }
    ONE_WAY { help: "a floor from above only", name: "oneWay", label: "one-way", letter: '-' }
    LADDER { help: "a ladder, vine or net", name: "canClimb", label: "ladder", letter: 'H' }
    HAZARD { help: "kills", name: "hazard", label: "hazard", letter: '^' }
    ICE {
        help: "a floor that is slow to start and stop on", name: "ice", label: "ice", letter: 'I',
        surface_of: Some(Roles::SOLID), grip: 0.2,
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
    /// The roles that can be stood on.
    pub const FLOORS: Roles = Roles::SOLID.union(Roles::ONE_WAY).union(Roles::LADDER);

    /// The rows of these roles.
    pub fn rows(self) -> impl Iterator<Item = &'static MaterialRow> {
        MATERIALS.iter().filter(move |row| self.contains(row.role))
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
