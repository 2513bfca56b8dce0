//! The ground with its surfaces, as an overlay shows it.

use super::{Grid, Piece, Roles};
use crate::geometry::{Fixed, Rect, cell_of};

impl Grid {
    /// Visits each piece under a box with the roles of its surfaces too, and with their speed. A surface that
    /// lies on no piece is a piece of its own, which fills its cell.
    pub fn each_coated_piece(&self, rect: Rect, mut visit: impl FnMut(Piece, Fixed)) {
        let Some(rect) = rect.intersection(self.bounds()) else { return };
        for row in cell_of(rect.top)..=cell_of(rect.bottom - 1) {
            for column in cell_of(rect.left)..=cell_of(rect.right - 1) {
                let (cell, material) = (Rect::of_cell(column, row), self.material(column as i32, row as i32));
                let surfaces = material.roles & Roles::SURFACES;
                let mut is_shown = surfaces.is_empty();
                self.each_piece(cell, Roles::SHAPES, |piece| {
                    let covered = material.covered(piece.roles);
                    if covered != piece.roles {
                        visit(Piece { roles: piece.roles - covered, ..piece }, 0);
                    }
                    if !covered.is_empty() {
                        is_shown = true;
                        visit(Piece { roles: covered | surfaces, ..piece }, material.speed);
                    }
                });
                if !is_shown {
                    visit(Piece::block(cell, surfaces), material.speed);
                }
            }
        }
    }
}
