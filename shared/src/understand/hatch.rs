//! Opens the floors that a ladder object runs through.

use crate::geometry::{Fixed, Rect, TILE, cell_of};
use crate::level::{Grid, Piece, Roles};

/// A ladder may reach this far into a wall or a ceiling without opening it.
const OVERLAP: Fixed = TILE / 4;

/// Makes the solids across a ladder one-way. Those that its foot is sunk into stay solid.
pub(super) fn open(grid: &mut Grid, ladder: Rect, hero_width: Fixed) {
    let middle = ladder.centre().x;
    let reach = (ladder.width() / 2 - OVERLAP).max(hero_width / 2);
    let spine = Rect { left: middle - 1, right: middle + 1, ..ladder };
    let is_blocked = |grid: &Grid, row: i64| {
        let part =
            Rect { top: spine.top.max(row * TILE), bottom: spine.bottom.min((row + 1) * TILE), ..spine };
        let mut blocked = false;
        grid.each_piece(part, Roles::SOLID, |piece| blocked |= piece.overlaps(part));
        blocked
    };
    let rows = cell_of(ladder.top)..=cell_of(ladder.bottom - 1);
    let Some(lowest_open) = rows.clone().rev().find(|&row| !is_blocked(grid, row)) else { return };
    for row in *rows.start()..lowest_open {
        let only_touches_ceiling = ladder.top > (row + 1) * TILE - OVERLAP && !is_blocked(grid, row + 1);
        if is_blocked(grid, row) && !only_touches_ceiling {
            for column in cell_of(middle - reach)..=cell_of(middle + reach - 1) {
                open_cell(grid, column, row);
            }
        }
    }
}

fn open_cell(grid: &mut Grid, column: i64, row: i64) {
    let mut pieces = Vec::new();
    grid.each_piece(Rect::of_cell(column, row), Roles::all(), |piece| pieces.push(piece));
    grid.clear(column as i32, row as i32);
    for piece in pieces {
        let floor = if piece.roles.contains(Roles::SOLID) { Roles::ONE_WAY } else { Roles::empty() };
        grid.add(Piece { roles: (piece.roles - Roles::SOLID) | floor, ..piece });
    }
}
