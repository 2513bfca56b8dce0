//! Makes the change that the check offers, in the map's own tiles.

use anyhow::{Context, Result, ensure};
use egui::Vec2;
use rungs_shared::level::{Class, Level, Origin, Roles};
use rungs_shared::map::{Area, Gid, Object, Value};
use rungs_shared::solve::{CellChange, Change, Filling, runs};
use rungs_shared::tuning::KNOBS;
use rungs_shared::understand::{TileUse, understand};

use super::Editor;
use crate::cell::{Block, Cell, Span};
use crate::document::{Patch, tree};
use crate::tools::material::MaterialBrush;
use crate::tools::objects;
use crate::tools::terrain::Terrain;

/// New ground is copied from the map's own within this many cells, if there is any.
const NEARBY: u32 = 48;

impl Editor {
    /// `level` is the map as the change was found for it. If the change cannot be made whole, none of it is.
    pub(super) fn fix(&mut self, change: &Change, level: &Level) -> Result<()> {
        let object_id = |number: u32| match level.things()[number as usize].origin {
            Origin::Shape(id) | Origin::TileObject(id) => Ok(id),
            Origin::Cell { .. } => {
                Err(anyhow::anyhow!("Only objects can be linked, and one of these is a tile"))
            }
        };
        let outcome = match *change {
            Change::Cells(ref cells) => self.fix_cells(cells),
            Change::Tuning(name, value) => self.tune(name, value),
            Change::Exit(at) => self.add_object(Class::Exit, Cell::holding(at)),
            Change::Key { at, gate } => object_id(gate)
                .and_then(|gate| self.add_object(Class::Key, Cell::holding(at)).map(|()| self.link(gate))),
            Change::Link { opener, gate } => object_id(opener).and_then(|opener| {
                self.state.objects = [opener].into();
                object_id(gate).map(|gate| self.link(gate))
            }),
        };
        self.state.objects.clear();
        outcome.inspect_err(|_| self.document.roll_back())
    }

    fn tune(&mut self, name: &str, number: f64) -> Result<()> {
        let knob = KNOBS.iter().find(|knob| knob.name == name).context("There is no such tuning")?;
        let value = match knob.value() {
            Value::Bool(_) => Value::Bool(number != 0.0),
            Value::Int(_) => Value::Int(number as i64),
            _ => Value::Float(number),
        };
        let mut properties = self.map().properties.clone();
        objects::set_property(&mut properties, name, value);
        self.document.set_properties(properties);
        Ok(())
    }

    fn add_object(&mut self, class: Class, cell: Cell) -> Result<()> {
        let object: Object = objects::new(self.map(), class.into(), cell, cell);
        self.add_objects(vec![object]).map(drop)
    }

    fn fix_cells(&mut self, cells: &[CellChange]) -> Result<()> {
        self.update_usage();
        let cell_of = |change: &CellChange| Cell::new(change.x, change.y);
        for cell in cells.iter().map(cell_of) {
            self.clear_all(cell.area(), Vec2::ZERO, |roles| roles.intersects(Roles::SOLID | Roles::HAZARD))?;
        }
        for run in runs(cells) {
            let (first, last) = (cell_of(&run[0]), cell_of(&run[run.len() - 1]));
            let brush = match run[0].filling {
                Filling::Air => continue,
                Filling::Rung => MaterialBrush::LADDER,
                floor if self.copy_ground(first.area_to(last), floor.role())? => continue,
                _ if self.copy_ground(first.area_to(last), Roles::SOLID)? => continue,
                Filling::Block | Filling::Ledge => MaterialBrush::BLOCK,
            };
            let supplies = self.supplies(brush);
            self.lay(supplies, first, last)?;
        }
        let grid = understand(self.map())?.level.grid;
        for &CellChange { x, y, filling } in cells {
            let roles = grid.roles(x, y);
            let is_made = match filling {
                Filling::Air => !roles.intersects(Roles::SOLID | Roles::HAZARD),
                Filling::Rung => roles & (Roles::LADDER | Roles::SOLID) == Roles::LADDER,
                Filling::Block | Filling::Ledge => roles.intersects(Roles::FLOORS),
            };
            ensure!(
                is_made,
                "Change the cell {x}, {y} by hand: an object or a hidden layer decides what it is"
            );
        }
        Ok(())
    }

    /// Fills an area with the terrain or the tiles that the map's nearest ground of a role is made of.
    /// Returns whether it has any.
    pub(super) fn copy_ground(&mut self, area: Area, role: Roles) -> Result<bool> {
        let map = self.map();
        let is_whole =
            |gid: Gid| role != Roles::SOLID || map.tile_data(gid).is_none_or(|tile| tile.shapes.is_empty());
        let is_plain = |tile: &TileUse| tile.roles == role && is_whole(tile.gid);
        let around = area.with_margin(NEARBY).intersection(tree::extent(map));
        let mut models: Vec<_> = (self.usage.tiles_in(map, around, Vec2::ZERO))
            .filter(|&(cell, tile, roles)| roles == role && is_whole(tile.gid) && tile.cell == cell)
            .map(|(cell, tile, _)| (cell, tile.layer, tile.gid))
            .collect();
        models.sort_by_key(|(cell, ..)| cell.x.abs_diff(area.x) + cell.y.abs_diff(area.y));
        let far_model = || {
            let is_usable =
                |&layer: &u32| self.editable(layer).is_ok() && tree::offset(map, Some(layer)) == Vec2::ZERO;
            let layer = self.usage.layers_with(is_plain).into_iter().find(is_usable)?;
            Some((area.first(), layer, *self.usage.favourites(layer, is_plain).first()?))
        };
        let Some((_, layer, nearest)) = models.first().copied().or_else(far_model) else { return Ok(false) };
        let shape: Vec<Span> = area.rows().collect();
        self.paint(layer, |editor, cells| {
            if let Some(terrain) = Terrain::of(editor.map(), nearest).and_then(|it| it.tiles(editor.map())) {
                return terrain.patch(cells, &shape, true);
            }
            // Each cell takes the nearest tile that has the same neighbours, so that a ledge gets its two ends.
            let is_ground = |cell: Cell| {
                let gid = cells.get(cell.x, cell.y);
                area.has(cell)
                    || !gid.is_empty() && editor.usage.roles(editor.map(), Some(layer), gid).contains(role)
            };
            let joins = |cell: Cell| [(0, -1), (-1, 0), (1, 0)].map(|(x, y)| is_ground(cell.moved(x, y)));
            let tile_for = |cell: Cell| {
                let alike = models.iter().filter(|model| model.1 == layer).min_by_key(|model| {
                    let (own, other) = (joins(cell), joins(model.0));
                    [0, 1, 2].map(|side| own[side] != other[side])
                });
                (cell, alike.map_or(nearest, |model| model.2))
            };
            area.cells().map(tile_for).collect::<Patch>()
        })?;
        Ok(true)
    }
}
