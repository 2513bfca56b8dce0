//! Warns of surfaces that do nothing where they are.

use super::layer_info::LayerInfo;
use super::names::same_name;
use super::{advice, told};
use crate::level::{Grid, Kind, Level, MaterialRow, Roles, Takes, Thing};

pub(super) fn warnings(layers: &[LayerInfo], level: &Level) -> Vec<String> {
    let grid = &level.grid;
    let of_row =
        |row: &MaterialRow| if grid.has(row.role) { misplaced(grid, row) } else { only_named(layers, row) };
    Roles::SURFACES.rows().filter_map(of_row).chain(never_rung(level)).collect()
}

/// The cells that have a surface, row by row.
fn cells_with(grid: &Grid, surface: Roles) -> impl Iterator<Item = (i32, i32)> {
    let area = grid.area();
    let cells = (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| (x, y)));
    cells.filter(move |&(x, y)| grid.material(x, y).roles.contains(surface))
}

fn misplaced(grid: &Grid, row: &MaterialRow) -> Option<String> {
    let usual = row.surface_of?.foremost()?;
    let (needs, what) = if usual.role == Roles::LADDER {
        (Roles::LADDER, "ladder")
    } else {
        (Roles::FLOORS, "floor or ladder")
    };
    let works = |x, y| grid.roles(x, y).contains(row.role) && grid.roles(x, y).intersects(needs);
    // A shape that is drawn by hand spills into the cells beside those that it is meant for.
    let is_stray =
        |&(x, y): &(i32, i32)| !works(x, y) && !(0..9).any(|step| works(x + step % 3 - 1, y + step / 3 - 1));
    let (x, y) = cells_with(grid, row.role).find(is_stray)?;
    Some(format!(
        "{:?} at {x}, {y} is on no {what}, so it does nothing there. Give its tile the property {:?} too",
        row.name, usual.name
    ))
}

/// Silver comes only with a leap off a ladder, so there must be one that is there from the start.
fn never_rung(level: &Level) -> Option<String> {
    let grid = Some(&level.grid).filter(|grid| grid.has(Roles::SILVER))?;
    let is_there = |roles: Roles| roles.contains(Roles::LADDER) && roles & Roles::BELLS != Roles::SILVER;
    let is_ladder = |thing: &Thing| thing.kind != Kind::Socket && thing.roles() == Roles::LADDER;
    let has_other = grid.all_roles().any(is_there) || level.things().iter().any(is_ladder);
    let (x, y) = cells_with(grid, Roles::SILVER).next().filter(|_| !has_other)?;
    Some(format!(
        "the silver ladder at {x}, {y} can never appear, as there is no other ladder to leap from. Add a brass one"
    ))
}

/// A layer may be named for a surface in the hope that this gives it.
fn only_named(layers: &[LayerInfo], row: &MaterialRow) -> Option<String> {
    let is_named = |layer: &&LayerInfo| {
        same_name(&layer.tiled.name, row.name) && layer.items.iter().any(|item| !item.claims.is_told)
    };
    let is_open =
        |layer: &&LayerInfo| !layer.claims.surfaces.no.contains(row.role) && row.takes == Takes::Flag;
    let layer = layers.iter().filter(is_named).find(is_open)?;
    Some(format!(
        "layer {:?} is not {}, as a name alone gives no surface. Set its property {:?} to true or false, or say so {}",
        layer.tiled.name,
        row.label,
        row.name,
        advice::line_for_layer(&told::key_of(row), layer)
    ))
}
