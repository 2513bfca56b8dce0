//! What the floor under a body is made of.

use super::World;
use crate::geometry::Rect;
use crate::level::{Material, Roles};

impl World<'_> {
    /// The material under the middle of a body's feet, or else under their ends. Where two meet, both count.
    pub fn underfoot(&self, body: Rect) -> Material {
        if !self.level.grid.has(Roles::SURFACES) {
            return Material::default();
        }
        let sole = Rect { top: body.bottom, bottom: body.bottom + 1, ..body };
        let middle = Rect::standing(sole.feet(), 2, 1);
        let found =
            [middle, sole].into_iter().find_map(|rect| self.level.grid.material_in(rect, Roles::FLOORS));
        found.unwrap_or_default()
    }
}
