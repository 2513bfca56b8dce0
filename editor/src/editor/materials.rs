//! Lays a ladder, a floor or a pool.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use egui::Vec2;
use rungs_shared::level::Roles;
use rungs_shared::map::{Area, Cells, Gid};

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
            let is_open =
                |cell: &Cell| self.usage.tiles_at(self.map(), cell.centre() + offset, is_solid).is_empty();
            area = area.cells().filter(is_open).last().map_or(area, |foot| area.first().area_to(foot));
            let is_other_ladder = |roles: Roles| roles.contains(Roles::LADDER) && !brush.takes(roles);
            self.clear_all(area, offset, |roles| is_solid(roles) && start != end || is_other_ladder(roles))?;
        } else if !brush.is_fluid() {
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
        let is_in_the_way = |tile: tree::PlacedTile| {
            let roles = self.usage.roles(map, Some(tile.layer), tile.gid);
            let is_whole = || map.tile_data(tile.gid).is_none_or(|tile| tile.shapes.is_empty());
            roles.contains(Roles::SOLID) && is_whole()
                || Some(tile.layer) == layer && roles.intersects(Roles::SHAPES)
        };
        let around = area.with_margin(2);
        let is_blocked =
            |cell: Cell| brush.is_fluid() && tree::tiles_at(map, cell.centre() + offset).any(is_in_the_way);
        let blocked = Vec::from_iter(around.cells().map(is_blocked));
        pieces.block(cells, area, |cell| around.index(cell.x, cell.y).is_some_and(|index| blocked[index]))
    }

    fn layer_for(&mut self, Supplies { brush, layer, .. }: Supplies) -> Result<u32> {
        // A new layer must lie on the map's own grid, which it might not in the chosen layer's group. A floor or a
        // pool goes in front of all, where no group changes its roles and what is in a pool looks wet.
        let behind = self.state.tile_layer.filter(|&id| tree::offset(self.map(), Some(id)) == Vec2::ZERO);
        let behind = behind.filter(|_| brush.is_ladder());
        match layer {
            Some(layer) => self.shown(layer),
            None => self.document.add_layer(LayerKind::Tiles, &brush.layer_name(), behind),
        }
    }

    /// Takes the tiles whose roles pass a test out of an area, on every layer, and mends the terrain around them.
    fn clear_all(&mut self, area: Area, offset: Vec2, goes: impl Fn(Roles) -> bool) -> Result<()> {
        let mut shapes = BTreeMap::<(u32, u32), Vec<Span>>::new();
        for tile in
            area.cells().flat_map(|cell| self.usage.tiles_at(self.map(), cell.centre() + offset, &goes))
        {
            Span::add(shapes.entry((tile.layer, tile.gid.id())).or_default(), tile.cell);
        }
        shapes
            .into_iter()
            .try_for_each(|((layer, id), shape)| self.clear(layer, &shape, Terrain::of(self.map(), Gid(id))))
    }

    /// Ground that was only guessed would stop being so beside the first tile that is marked solid.
    fn keep_the_ground(&mut self) {
        for id in self.usage.guessed_ground(self.map()) {
            let Some(mut settings) = self.map().layer(id).map(LayerSettings::of) else { continue };
            Roles::SOLID.rows().for_each(|row| set_property(&mut settings.properties, row.name, row.value()));
            self.document.set_layer_settings(id, settings);
        }
    }
}
