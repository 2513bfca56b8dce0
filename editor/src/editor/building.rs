//! Builds a slope, a ledge or another structure, on the layer where it works.

use std::collections::HashSet;

use anyhow::{Context, Result, ensure};
use egui::Vec2;
use rungs_shared::level::Roles;
use rungs_shared::map::{Area, Cells, Content, Layer};
use rungs_shared::understand::roles_on_layer;

use super::Editor;
use crate::cell::{Block, Cell, Span};
use crate::commands::Command;
use crate::document::{Patch, tile_ids, tree};
use crate::tools::Tool;
use crate::tools::home::{self, Home};
use crate::tools::slope::{Slope, Slopes};
use crate::tools::structure::{Kit, Structure};
use crate::tools::terrain::Terrain;

/// The rows that are dug out over a slope, so that one in rock can be walked.
const HEADROOM: i32 = 3;
/// The rows of ground that the foot of a slope gets under it.
const FOUNDATION: i32 = 2;

impl Editor {
    /// The layer for a tile, which is added if need be.
    pub(super) fn layer_at(&mut self, home: Home) -> Result<u32> {
        let (name, at) = match home {
            Home::Layer(id) => return self.editable(id),
            Home::New(name, at) => (name, at),
        };
        let (map, extent) = (self.map(), tree::extent(self.map()));
        self.document.ensure_room(extent, 1)?;
        let cells = Cells::empty(if map.infinite { Area::default() } else { extent });
        Ok(self.document.insert_layer(Layer::new(0, name, Content::Tiles(cells)), None, at))
    }

    /// The solid cells in an area and just around it.
    pub(super) fn solids_near(&self, area: Area) -> HashSet<Cell> {
        let around = area.with_margin(2).intersection(tree::extent(self.map()));
        let tiles = self.usage.tiles_in(self.map(), around, Vec2::ZERO);
        tiles.filter(|(.., roles)| roles.contains(Roles::SOLID)).map(|(cell, ..)| cell).collect()
    }

    /// Builds what a drag from `start` to `end` asks for.
    pub(super) fn build(&mut self, structure: Structure, start: Cell, end: Cell) -> Result<()> {
        let role = structure.about().role;
        let mut kit = Kit::find(self.map(), &self.usage, structure);
        // Our slopes would not match anyone else's ground.
        if let Some(spare) = self.spare_tileset.clone().filter(|_| kit.is_none() && role != Roles::SOLID) {
            self.document.add_tileset(spare);
            kit = Kit::find(self.map(), &self.usage, structure);
        }
        let kit = kit.filter(|kit| !kit.sample(self.map()).is_empty()).with_context(|| match structure {
            Structure::Slope => "This map has no slope tile: give one a slope as its shape".to_owned(),
            _ => format!(
                "This map has no tile for that: mark one with {}",
                Command::Choose(Tool::Role(role)).key_text()
            ),
        })?;
        let sample = kit.sample(self.map());
        if home::own_role(self.map(), sample).intersects(Roles::SOLID | Roles::ONE_WAY) {
            self.keep_the_ground();
        }
        let layer = self.layer_at(home::for_role(self.map(), &self.usage, sample, role))?;
        ensure!(
            roles_on_layer(self.map(), layer, sample).contains(role),
            "No layer of this map gives that tile its role"
        );
        let [start, end] = [start, end].map(|cell| cell.clamped(tree::reach(self.map())));
        self.document.ensure_room(start.area_to(end), 0)?;
        if let Kit::Slopes(slopes) = &kit {
            return self.build_hill(layer, &self.hill(slopes, start, end));
        }
        let cells = tree::cells(self.map(), layer).context("There are no tiles")?;
        let patch = self.built(&kit, cells, start.area_to(structure.far_corner(start, end)));
        // A new layer or tileset is of no use if nothing is built.
        if !patch.alters(cells) {
            self.document.roll_back();
            return Ok(());
        }
        self.document.paint(layer, patch)
    }

    /// The tiles that a click would build, apart from the ground around a slope.
    pub(super) fn structure_preview(&self, structure: Structure, cell: Cell) -> Patch {
        let map = self.map();
        match Kit::find(map, &self.usage, structure) {
            None => Patch::default(),
            Some(Kit::Slopes(slopes)) => slope_tiles(&self.hill(&slopes, cell, cell)),
            Some(kit) => {
                let layer = home::for_role(map, &self.usage, kit.sample(map), structure.about().role).layer();
                self.built(
                    &kit,
                    layer.and_then(|id| tree::cells(map, id)).unwrap_or(&Cells::default()),
                    cell.area(),
                )
            }
        }
    }

    /// A line that is dragged just inside a floor, a ceiling or a wall is built on its face.
    fn built(&self, kit: &Kit, cells: &Cells, area: Area) -> Patch {
        let solids = self.solids_near(area);
        let has_room = |area: &Area| {
            area.cells().any(|cell| !solids.contains(&cell) && tree::reach(self.map()).has(cell))
        };
        let ways = if area.height > 1 { [(0, 0), (-1, 0), (1, 0)] } else { [(0, 0), (0, -1), (0, 1)] };
        let area =
            ways.into_iter().map(|(x, y)| area.shifted(Cell::new(x, y))).find(has_room).unwrap_or(area);
        kit.patch(self.map(), cells, area, |cell| solids.contains(&cell))
    }

    /// The surface that a drag asks for. Each end is moved by a row if that makes it meet the ground there.
    fn hill(&self, slopes: &Slopes, start: Cell, end: Cell) -> Vec<(Cell, Option<Slope>)> {
        let solids = &self.solids_near(start.area()) | &self.solids_near(end.area());
        let is_solid = |cell: Cell, x: i32, y: i32| solids.contains(&cell.moved(x, y));
        let is_surface = |cell: Cell, y: i32| is_solid(cell, 0, y) && !is_solid(cell, 0, y - 1);
        let (mut foot, mut top) = if start.y >= end.y { (start, end) } else { (end, start) };
        let way = if top.x < foot.x { -1 } else { 1 };
        let leads_away = is_solid(foot, -way, 0) && !is_solid(top, way, 0) && foot.y == top.y;
        if leads_away && !is_surface(foot, 0) {
            return slopes.hill(top, foot, -way);
        }
        if is_surface(foot, 0) && (foot.y > top.y || is_solid(foot, -way, 0)) {
            foot.y -= 1;
        }
        if is_surface(top, 1) && top.y < foot.y {
            top.y += 1;
        }
        slopes.hill(foot, Cell::new(top.x, top.y.min(foot.y)), way)
    }

    /// Digs out what is over a surface, lays its slopes, and fills in the ground under it and at its ends.
    fn build_hill(&mut self, layer: u32, surface: &[(Cell, Option<Slope>)]) -> Result<()> {
        let (Some(&(foot, Some(first))), Some(&(top, _))) = (surface.first(), surface.last()) else {
            return Ok(());
        };
        let way = if first.depths[0] > first.depths[1] { 1 } else { -1 };
        let solids = self.solids_near(foot.area_to(top).with_margin(HEADROOM as u32));
        let (map, reach) = (self.map(), tree::reach(self.map()));
        let tileset = tile_ids::tileset_index(map, first.gid);
        let grounds: Vec<Terrain> = Terrain::with_role(map, Roles::SOLID).collect();
        let terrain = (self.state.terrain.filter(|chosen| grounds.contains(chosen)))
            .or(grounds.iter().copied().find(|ground| Some(ground.tileset) == tileset))
            .or(grounds.first().copied());

        let over = |&(cell, _): &(Cell, _)| cell.line_to(Cell::new(cell.x, top.y.min(cell.y - HEADROOM)));
        let dug = Span::of(surface.iter().flat_map(over).filter(|cell| solids.contains(cell)));
        let depth = foot.y + FOUNDATION;
        let under =
            |&(cell, slope): &(Cell, Option<Slope>)| (cell.moved(0, i32::from(slope.is_some())), true);
        let ends = [(foot.moved(-way, 1), false), (top.moved(way, 0), false)];
        let columns = surface.iter().map(under).chain(ends);
        // Beside the hill, and deep under it, what is solid already stays as it is.
        let filled = columns.flat_map(|(first, is_own)| {
            let cells = first.line_to(Cell::new(first.x, depth));
            cells.filter(|cell| reach.has(*cell)).map(move |cell| (cell, is_own))
        });
        let filled: Vec<Cell> = filled
            .filter(|(cell, is_own)| !solids.contains(cell) || *is_own && cell.y <= foot.y)
            .map(|(cell, _)| cell)
            .collect();

        let Some(terrain) = terrain else {
            self.clear(layer, &dug, None)?;
            for cell in filled {
                self.copy_ground(cell.area(), Roles::SOLID)?;
            }
            let below = |&(cell, slope): &(Cell, Option<Slope>)| Some((cell.moved(0, 1), slope?.below?));
            self.document.paint(layer, surface.iter().filter_map(below).collect())?;
            return self.document.paint(layer, slope_tiles(surface));
        };
        let reshape = |editor: &mut Editor, shape: &[Span], adding: bool| {
            editor.paint(layer, |editor, cells| {
                let tiles = terrain.tiles(editor.map());
                tiles.map(|tiles| tiles.patch_by_cells(cells, shape, adding)).unwrap_or_default()
            })
        };
        reshape(self, &dug, false)?;
        self.document.paint(layer, slope_tiles(surface))?;
        let slopes = surface.iter().filter(|(_, slope)| slope.is_some()).map(|&(cell, _)| cell);
        reshape(self, &Span::of(filled.into_iter().chain(slopes)), true)
    }
}

fn slope_tiles(surface: &[(Cell, Option<Slope>)]) -> Patch {
    surface.iter().filter_map(|&(cell, slope)| Some((cell, slope?.gid))).collect()
}
