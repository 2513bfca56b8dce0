//! Lays tiles and collision objects into the grid.

use anyhow::{Context, Result};
use rustc_hash::FxHashMap;

use super::cut::{Cutter, Steepness};
use super::layer_info::{DENSE_IDS, LayerInfo};
use super::outline::{Outline, in_tiles};
use super::surfaces::Surfaces;
use super::tile_shapes::pieces;
use super::{hatch, place_of};
use crate::geometry::{Fixed, Point, Rect, TILE, cell_of};
use crate::level::{Grid, Material, Piece, Roles};
use crate::map::limits::CELLS;
use crate::map::{Area, Cells, Gid, Map};

/// In a table of tiles, marks one that does not simply fill its cell. It borrows the last bit of [`Roles`].
const SHAPED: Roles = Roles::from_bits_retain(1 << 15);
const _: () = assert!(!Roles::all().intersects(SHAPED), "there is room for fifteen materials");

pub(super) fn lay(map: &Map, layers: &[LayerInfo], area: Area, hero_width: Fixed) -> Result<Grid> {
    let mut whole = vec![Roles::empty(); area.count() as usize];
    let tile_layers: Vec<TileLayer> = layers.iter().filter_map(|layer| TileLayer::new(map, layer)).collect();
    let shaped_rows: Vec<Vec<u32>> = tile_layers.iter().map(|layer| layer.fill(area, &mut whole)).collect();
    let mut grid = Grid::from_roles(area, whole);
    for (layer, rows) in tile_layers.iter().zip(shaped_rows) {
        layer.add_pieces(map, &rows, &mut grid);
    }
    let ladders = add_objects(map, layers, &mut grid)?;
    hatch::open_all(&mut grid, ladders, hero_width);
    Ok(grid)
}

/// Adds every object that has a role, and returns the boxes of the ladders among them.
fn add_objects(map: &Map, layers: &[LayerInfo], grid: &mut Grid) -> Result<Vec<Rect>> {
    let bounds = grid.bounds();
    let mut ladders = Vec::new();
    let mut cells_left = CELLS;
    for layer in layers {
        for item in &layer.items {
            let (Some(object), roles) = (item.object, layer.roles_of(item)) else { continue };
            let material = layer.surfaces_of(item).on(roles, item.gid);
            if material.roles.is_empty() {
                continue;
            }
            let is_ladder = roles.contains(Roles::LADDER);
            let emit = |piece: Piece| {
                let seen = piece.rect.intersection(bounds).unwrap_or_default();
                let cells = (cell_of(seen.width()) + 1) * (cell_of(seen.height()) + 1);
                cells_left = cells_left.checked_sub(cells as u64).with_context(|| {
                    format!("{}: objects cover more than the limit of {CELLS} cells", place_of(layer, object))
                })?;
                if seen != Rect::default() {
                    grid.add_with_speed(coated(piece, material), material.speed);
                    ladders.extend(is_ladder.then_some(seen));
                }
                Ok(())
            };
            let mut cutter = Cutter { bounds, roles, steepness: Steepness::WALL, emit };
            if is_ladder {
                cutter.cut(&Outline::of_object(map, object, layer.offset))?;
            } else {
                Outline::of_collision(map, object, layer.offset)
                    .iter()
                    .try_for_each(|shape| cutter.cut(shape))?;
            }
        }
    }
    Ok(ladders)
}

fn coated(piece: Piece, material: Material) -> Piece {
    Piece { roles: piece.roles | material.roles & Roles::SURFACES, ..piece }
}

/// A tile layer that has some role in it.
struct TileLayer<'a> {
    cells: &'a Cells,
    offset: Point,
    /// By tile id. The last entry stands for every higher id.
    table: Vec<Roles>,
    /// The roles and surfaces of the tiles that `table` marks as `SHAPED`.
    shaped: FxHashMap<u32, (Roles, Surfaces)>,
}

impl<'a> TileLayer<'a> {
    fn new(map: &Map, layer: &LayerInfo<'a>) -> Option<TileLayer<'a>> {
        let cells = layer.tiled.cells()?;
        let offset = in_tiles(map, layer.offset);
        let is_on_grid = offset.x % TILE == 0 && offset.y % TILE == 0;
        let highest = (layer.items.last()?.gid.id() as usize).min(DENSE_IDS);
        let mut tiles = TileLayer {
            cells,
            offset,
            table: vec![Roles::empty(); highest + 1],
            shaped: FxHashMap::default(),
        };
        for item in &layer.items {
            let (id, roles, surfaces) = (item.gid.id(), layer.roles_of(item), layer.surfaces_of(item));
            let is_bare = surfaces.roles().is_empty();
            if roles.is_empty() && is_bare {
                continue;
            }
            let fills_cell = !item.has_shapes
                || pieces(map, item.gid, roles) == [Piece::block(Rect::of_cell(0, 0), roles)];
            // A surface is added with its own tile, so that it does not spread to another layer's.
            if is_on_grid && is_bare && fills_cell && (id as usize) < DENSE_IDS {
                tiles.table[id as usize] = roles;
            } else {
                tiles.table[(id as usize).min(highest)] = SHAPED;
                tiles.shaped.insert(id, (roles, surfaces));
            }
        }
        tiles.table.iter().any(|roles| !roles.is_empty()).then_some(tiles)
    }

    fn look_up(&self, gid: Gid) -> Roles {
        self.table[(gid.id() as usize).min(self.table.len() - 1)]
    }

    fn row(&self, row: u32) -> &'a [Gid] {
        let width = self.cells.area().width as usize;
        &self.cells.gids()[row as usize * width..][..width]
    }

    /// Adds the tiles that fill their cells, and returns the rows that hold others.
    fn fill(&self, area: Area, whole: &mut [Roles]) -> Vec<u32> {
        let own = self.cells.area();
        let shift_x = i64::from(own.x) + cell_of(self.offset.x) - i64::from(area.x);
        let shift_y = i64::from(own.y) + cell_of(self.offset.y) - i64::from(area.y);
        let (skipped, start) = ((-shift_x).clamp(0, own.width.into()), shift_x.clamp(0, area.width.into()));
        let mut shaped_rows = Vec::new();
        for row in 0..own.height {
            let y = i64::from(row) + shift_y;
            if !(0..area.height.into()).contains(&y) {
                shaped_rows.extend((!self.shaped.is_empty()).then_some(row));
                continue;
            }
            let target = &mut whole[y as usize * area.width as usize..][start as usize..area.width as usize];
            let mut seen = if skipped > 0 { SHAPED } else { Roles::empty() };
            for (cell, &gid) in target.iter_mut().zip(&self.row(row)[skipped as usize..]) {
                let roles = self.look_up(gid);
                seen |= roles;
                *cell |= roles & Roles::all();
            }
            shaped_rows.extend(seen.contains(SHAPED).then_some(row));
        }
        shaped_rows
    }

    fn add_pieces(&self, map: &Map, rows: &[u32], grid: &mut Grid) {
        let own = self.cells.area();
        let mut known: FxHashMap<Gid, (Vec<Piece>, Material)> = FxHashMap::default();
        for &row in rows {
            for (x, &gid) in
                (i64::from(own.x)..).zip(self.row(row)).filter(|&(_, &gid)| self.look_up(gid) == SHAPED)
            {
                let corner = self.offset + Point::new(x * TILE, (i64::from(own.y) + i64::from(row)) * TILE);
                let Some(&(roles, surfaces)) = self.shaped.get(&gid.id()) else { continue };
                let (pieces, material) =
                    known.entry(gid).or_insert_with(|| (pieces(map, gid, roles), surfaces.on(roles, gid)));
                for piece in pieces {
                    grid.add_with_speed(coated(piece.moved(corner), *material), material.speed);
                }
            }
        }
    }
}
