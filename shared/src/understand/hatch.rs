//! Opens the floors that a ladder object runs through.

use crate::geometry::{Fixed, Rect, TILE, cell_of};
use crate::level::{Grid, Piece, Roles};

/// A ladder may reach this far into a wall or a ceiling without opening it.
const OVERLAP: Fixed = TILE / 4;

/// Works upward, so that a ladder which stands on another carries on the way that the lower one opened.
pub(super) fn open_all(grid: &mut Grid, mut ladders: Vec<Rect>, hero_width: Fixed) {
    ladders.sort_by_key(|ladder| std::cmp::Reverse(ladder.bottom));
    for ladder in ladders {
        let middle = ladder.centre().x;
        let under = Rect::new(middle - 1, ladder.bottom, middle + 1, ladder.bottom + OVERLAP);
        let bottom = if holds(grid, under, Roles::LADDER) { under.bottom } else { ladder.bottom };
        open(grid, Rect { bottom, ..ladder }, hero_width);
    }
}

fn holds(grid: &Grid, part: Rect, role: Roles) -> bool {
    let mut found = false;
    grid.each_piece(part, role, |piece| found |= piece.overlaps(part));
    found
}

/// Makes the solids across a ladder one-way. Those that its foot is sunk into stay solid.
fn open(grid: &mut Grid, ladder: Rect, hero_width: Fixed) {
    let middle = ladder.centre().x;
    let reach = (ladder.width() / 2 - OVERLAP).max(hero_width / 2);
    let spine = Rect { left: middle - 1, right: middle + 1, ..ladder };
    let is_blocked = |grid: &Grid, row: i64| {
        let part =
            Rect { top: spine.top.max(row * TILE), bottom: spine.bottom.min((row + 1) * TILE), ..spine };
        holds(grid, part, Roles::SOLID)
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
    grid.each_coated_piece(Rect::of_cell(column, row), |piece, speed| pieces.push((piece, speed)));
    grid.clear(column as i32, row as i32);
    for (piece, speed) in pieces {
        let floor = if piece.roles.contains(Roles::SOLID) { Roles::ONE_WAY } else { Roles::empty() };
        grid.add_with_speed(Piece { roles: (piece.roles - Roles::SOLID) | floor, ..piece }, speed);
    }
}
