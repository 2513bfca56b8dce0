//! Lays a ladder, a floor or a pool.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result};
use egui::Vec2;
use rungs_shared::level::Roles;
use rungs_shared::map::{Area, Cells};

use super::Editor;
use crate::cell::{Block, Cell, Span};
use crate::commands::Command;
use crate::document::{LayerKind, LayerSettings, Patch, tree};
use crate::tools::Tool;
use crate::tools::material::{MaterialBrush, Supplies};
use crate::tools::objects::set_property;
use crate::tools::pieces::Pieces;
use crate::tools::terrain::Terrain;

impl Editor {
    /// What a brush would paint on, and with.
    pub fn supplies(&mut self, brush: MaterialBrush) -> Supplies {
        self.update_usage();
        self.supplies.take_if(|kept| kept.brush != brush);
        *self.supplies.get_or_insert_with(|| Supplies::find(self.document.map(), &self.usage, brush))
    }

    /// Lays what a drag from `start` to `end` asks for.
    pub(super) fn lay(&mut self, mut supplies: Supplies, start: Cell, end: Cell) -> Result<()> {
        let (brush, end) = (supplies.brush, supplies.brush.far_corner(start, end));
        if let Some(spare) = self.spare_tileset.clone().filter(|_| supplies.pieces.is_none()) {
            self.document.add_tileset(spare);
            supplies = Supplies::find(self.map(), &self.usage, brush);
        }
        let pieces = supplies.pieces.with_context(|| {
            let mark = Command::Choose(Tool::Role(brush.surface().map_or(Roles::LADDER, |row| row.role)));
            format!("This map has no tile for that: mark one with {}", mark.key_text())
        })?[usize::from(end.x < start.x || end.y < start.y)];
        let layer = self.layer_for(supplies)?;
        let offset = tree::offset(self.map(), Some(layer));
        let mut area = start.area_to(end).intersection(tree::reach(self.map()));
        self.document.ensure_room(area, 0)?;
        if brush.is_ladder() {
            // It stands on the ground that the drag ends in, and cuts through any floor above that. A drag that
            // meets no air digs a shaft.
            let is_solid = |roles: Roles| roles.contains(Roles::SOLID);
            let solids = self.usage.tiles_in(self.map(), area, offset).filter(|&(.., roles)| is_solid(roles));
            let rows: BTreeSet<i32> = solids.map(|(cell, ..)| cell.y).collect();
            let foot = area.cells().filter(|cell| !rows.contains(&cell.y)).last();
            area = foot.map_or(area, |foot| area.first().area_to(foot));
            let is_other_ladder = |roles: Roles| roles.contains(Roles::LADDER) && !brush.takes(roles);
            self.clear_all(area, offset, |roles| is_solid(roles) && start != end || is_other_ladder(roles))?;
        } else if brush.is_fluid() {
            // A drag that meets no air digs a pool.
            let solids = self.solids_near(area);
            if start != end && area.cells().all(|cell| solids.contains(&cell)) {
                self.clear_all(area, offset, |roles| roles.contains(Roles::SOLID))?;
            }
        } else {
            self.keep_the_ground();
            self.clear_all(area, offset, |roles| {
                roles.intersects(Roles::FLOORS) && !roles.contains(Roles::LADDER)
            })?;
        }
        self.paint(layer, |editor, cells| editor.laid(supplies.brush, pieces, Some(layer), cells, area))?;
        // A new layer or tileset is of no use if nothing was laid.
        let has_tiles = |cells: &Cells| area.cells().any(|cell| pieces.include(cells.get(cell.x, cell.y)));
        if !tree::cells(self.map(), layer).is_some_and(has_tiles) {
            self.document.roll_back();
        }
        Ok(())
    }

    /// The tiles that a brush puts in an area of a layer.
    pub(super) fn laid(
        &self,
        brush: MaterialBrush,
        pieces: Pieces,
        layer: Option<u32>,
        cells: &Cells,
        area: Area,
    ) -> Patch {
        if brush.is_ladder() {
            return pieces.ladder(cells, area);
        }
        let (map, offset) = (self.map(), tree::offset(self.map(), layer));
        // A pool goes round whole blocks, and round whatever it would replace on its own layer.
        let around = area.with_margin(2).intersection(tree::extent(map));
        let mut blocked = vec![false; around.count() as usize];
        for (cell, tile, roles) in self.usage.tiles_in(map, around, offset).take_while(|_| brush.is_fluid()) {
            let is_whole = || map.tile_data(tile.gid).is_none_or(|tile| tile.shapes.is_empty());
            if roles.contains(Roles::SOLID) && is_whole()
                || Some(tile.layer) == layer && roles.intersects(Roles::SHAPES)
            {
                around.index(cell.x, cell.y).into_iter().for_each(|index| blocked[index] = true);
            }
        }
        pieces.block(cells, area, |cell| around.index(cell.x, cell.y).is_some_and(|index| blocked[index]))
    }

    fn layer_for(&mut self, Supplies { brush, layer, .. }: Supplies) -> Result<u32> {
        // A new layer must lie on the map's own grid, which it might not in the chosen layer's group. A floor or a
        // pool goes in front of all, where no group changes its roles and what is in a pool looks wet.
        let behind = self.state.tile_layer.filter(|&id| tree::offset(self.map(), Some(id)) == Vec2::ZERO);
        let behind = behind.filter(|_| brush.is_ladder());
        match layer {
            Some(layer) => self.editable(layer),
            None => self.document.add_layer(LayerKind::Tiles, &brush.layer_name(), behind),
        }
    }

    /// Takes the tiles whose roles pass a test out of an area, on every layer, and mends the terrain around them.
    pub(super) fn clear_all(&mut self, area: Area, offset: Vec2, goes: impl Fn(Roles) -> bool) -> Result<()> {
        let (map, mut terrains) = (self.map(), BTreeMap::new());
        let mut shapes = BTreeMap::<(u32, Option<Terrain>), Vec<Span>>::new();
        for (_, tile, _) in self.usage.tiles_in(map, area, offset).filter(|&(.., roles)| goes(roles)) {
            let terrain = *terrains.entry(tile.gid.0).or_insert_with(|| Terrain::around(map, tile.gid));
            Span::add(shapes.entry((tile.layer, terrain)).or_default(), tile.cell);
        }
        shapes.into_iter().try_for_each(|((layer, terrain), shape)| self.clear(layer, &shape, terrain))
    }

    /// Ground that was only guessed would stop being so beside the first tile that is marked solid.
    pub(super) fn keep_the_ground(&mut self) {
        for id in self.usage.guessed_ground(self.map()) {
            let Some(mut settings) = self.map().layer(id).map(LayerSettings::of) else { continue };
            Roles::SOLID.rows().for_each(|row| set_property(&mut settings.properties, row.name, row.value()));
            self.document.set_layer_settings(id, settings);
        }
    }
}
