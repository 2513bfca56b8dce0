//! What the ground is made of: the surfaces of floors and ladders, water, and cells that are not there just now.

use super::World;
use crate::geometry::{Point, Rect, cell_of};
use crate::level::{Kind, Material, Roles};

/// The materials whose cells come and go.
pub(super) const VANISHING: Roles = Roles::CRUMBLES.union(Roles::BELLS);

impl World<'_> {
    /// The material under the middle of a body's feet, or else under their ends. Where two meet, both count.
    /// A ladder's top is plain, since the ladder's own surface runs up and down.
    #[inline(always)]
    pub fn underfoot(&self, body: Rect, mover: Option<u32>) -> Material {
        let sole = Rect { top: body.bottom, bottom: body.bottom + 1, ..body };
        let is_plain = mover.is_none() && !self.level.grid.has(Roles::SURFACES);
        if is_plain { Material::default() } else { self.material(sole, Roles::SOLID | Roles::ONE_WAY, mover) }
    }

    /// The material of a mover, or else of the pieces with one of `shapes` that a box overlaps, its middle first.
    pub fn material(&self, rect: Rect, shapes: Roles, mover: Option<u32>) -> Material {
        if let Some(Kind::Mover(mover)) = mover.map(|number| &self.level.things()[number as usize].kind) {
            return if mover.material.roles.intersects(shapes) {
                mover.material
            } else {
                Material::default()
            };
        }
        let middle = Rect::standing(rect.feet(), 2, rect.height());
        let grid = Some(&self.level.grid).filter(|grid| grid.has(Roles::SURFACES));
        [middle, rect].into_iter().find_map(|rect| grid?.material_in(rect, shapes)).unwrap_or_default()
    }

    /// Whether a point is in water, or on its side.
    #[inline]
    pub fn is_water(&self, at: Point) -> bool {
        let grid = &self.level.grid;
        let is_wet = |x| grid.material(cell_of(x) as i32, cell_of(at.y) as i32).roles.contains(Roles::WATER);
        grid.has(Roles::WATER) && (is_wet(at.x) || is_wet(at.x - 1))
    }

    /// The shapes of a cell that are not there: crumbled away, or the ladder of the other bell.
    pub(super) fn absent(&self, cell: usize) -> Roles {
        let material = self.level.grid.material_at(cell);
        let ghost = if self.changes.silver { Roles::BRASS } else { Roles::SILVER };
        if material.roles.contains(Roles::CRUMBLES) && self.changes.crumbs.is_gone(cell) {
            material.covered(Roles::SHAPES)
        } else if material.roles & Roles::BELLS == ghost {
            Roles::LADDER
        } else {
            Roles::empty()
        }
    }
}
