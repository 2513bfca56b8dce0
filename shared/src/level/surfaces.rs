//! The material of each cell that has a surface, such as a slippery one. Most levels have none.

use super::Material;

#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(super) struct Surfaces {
    /// For each cell, an index into `materials`. Not allocated until some cell has a surface.
    numbers: Vec<u16>,
    materials: Vec<Material>,
}

/// Past this many distinct materials, a cell keeps the one that it has.
const MOST_MATERIALS: usize = 1 << 10;

impl Surfaces {
    #[inline]
    pub fn of(&self, cell: usize) -> Material {
        self.numbers.get(cell).map_or(Material::default(), |&number| self.materials[usize::from(number)])
    }

    /// Adds to what one of `count` cells is made of. A later speed replaces an earlier one.
    pub fn add(&mut self, cell: usize, count: usize, more: Material) {
        if self.numbers.is_empty() {
            (self.numbers, self.materials) = (vec![0; count], vec![Material::default()]);
        }
        let had = self.of(cell);
        let both = Material {
            roles: had.roles | more.roles,
            speed: if more.speed == 0 { had.speed } else { more.speed },
        };
        if self.materials.len() < MOST_MATERIALS && !self.materials.contains(&both) {
            self.materials.push(both);
        }
        if let Some(number) = self.materials.iter().position(|&known| known == both) {
            self.numbers[cell] = number as u16;
        }
    }

    pub fn clear(&mut self, cell: usize) {
        if let Some(number) = self.numbers.get_mut(cell) {
            *number = 0;
        }
    }
}
