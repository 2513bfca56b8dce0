//! Surfaces: the materials that take no room.

use crate::geometry::Fixed;
use crate::level::{Material, MaterialRow, Roles};
use crate::map::Gid;

/// The surfaces that a tile, an object or a layer claims.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Surfaces {
    pub yes: Roles,
    pub no: Roles,
    pub speed: Fixed,
    /// Whether the speed is a tile's, and so turns with it.
    pub turns: bool,
}

impl Surfaces {
    /// These, with those of what holds them. Where both give a property a value, the inner one counts.
    pub fn within(self, outer: Surfaces) -> Surfaces {
        let is_open = |row: &&MaterialRow| !self.yes.rows().any(|own| own.name == row.name);
        let inherited: Roles = outer.yes.rows().filter(is_open).map(|row| row.role).collect();
        let moving = if self.speed == 0 { outer } else { self };
        Surfaces { yes: self.yes | inherited, no: self.no | outer.no, ..moving }
    }

    pub fn roles(self) -> Roles {
        self.yes - self.no
    }

    pub fn is_fluid(self) -> bool {
        self.roles().rows().any(MaterialRow::is_fluid)
    }

    /// What something with these shapes is made of, where its tile is placed as `gid`.
    pub fn on(self, shapes: Roles, gid: Gid) -> Material {
        let [across, down] = [Gid::FLIP_X, Gid::FLIP_Y].map(|flip| self.turns && gid.has(flip));
        let is_reversed = if shapes.is_empty() {
            across || down
        } else if shapes.contains(Roles::LADDER) {
            down
        } else {
            across
        };
        let moves = self.roles().rows().any(MaterialRow::has_speed);
        let speed = Fixed::from(moves) * if is_reversed { -self.speed } else { self.speed };
        Material { roles: shapes | self.roles(), speed }
    }
}
