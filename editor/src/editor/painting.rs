//! The tools that work on tiles.

use anyhow::{Context, Result, ensure};
use egui::{Pos2, Vec2};
use rungs_shared::map::{Area, Cells, Gid};
use rungs_shared::understand::roles_on_layer;

use super::gesture::Kind;
use super::{Choice, Editor, Pointer};
use crate::cell::{Block, Cell, Span};
use crate::document::{LayerKind, Patch, tile_ids, tree};
use crate::tools::flood::flood;
use crate::tools::home::{self, Home};
use crate::tools::props::{self, Prop};
use crate::tools::roles::TileUsage;
use crate::tools::stamp::TileStamp;
use crate::tools::terrain::{Terrain, Tiles};
use crate::tools::{Tool, roles};

impl Editor {
    /// Starts to use a tile tool at a place.
    pub(super) fn put_down(&mut self, tool: Tool, place: Pos2) -> Result<Kind> {
        let cell = Cell::under(place - tree::offset(self.map(), self.state.tile_layer));
        if matches!(tool, Tool::Brush | Tool::Terrain | Tool::Rectangle | Tool::Fill) {
            let is_known = |&gid: &Gid| gid.is_empty() || tile_ids::tileset_index(self.map(), gid).is_some();
            let has_ink = !self.state.stamp.is_blank() && self.state.stamp.gids().iter().all(is_known);
            ensure!(
                has_ink || self.terrain().is_some(),
                "Choose tiles in the palette first, or add a tileset"
            );
        }
        if matches!(tool, Tool::Build(_) | Tool::Prop) || self.terrain().is_some() {
            self.update_usage();
            self.find_terrain_home();
        }
        Ok(match tool {
            Tool::Rectangle => Kind::Rectangle,
            Tool::Material(brush) => Kind::Material(self.supplies(brush)),
            Tool::Build(structure) => Kind::Build(structure),
            Tool::Prop => Kind::Prop,
            Tool::Picker => Kind::Pick,
            Tool::Select => {
                self.state.selection.filter(|area| area.has(cell)).map_or(Kind::Select, Kind::MoveTiles)
            }
            Tool::Eraser => {
                self.update_usage();
                Kind::Erase {
                    layer: self.editable(self.layer_to_erase(place).context("There are no tiles")?)?,
                }
            }
            Tool::Fill => {
                let layer = self.layer_to_ink()?;
                self.paint(layer, |editor, cells| editor.filled(cells, cell))?;
                Kind::Fill
            }
            Tool::Role(role) => {
                let tree::PlacedTile { layer, gid, .. } =
                    tree::topmost(self.map(), place).context("There is no tile here to mark")?;
                roles::toggle(&mut self.document, Some(layer), gid, role);
                Kind::Mark
            }
            _ => Kind::Stroke { layer: self.layer_to_ink()? },
        })
    }

    /// The tile layer that is painted, which is made if there is none.
    pub(super) fn layer_to_paint(&mut self) -> Result<u32> {
        match self.state.tile_layer.filter(|&id| self.map().layer(id).is_some()) {
            Some(id) => self.editable(id),
            None => self.document.add_layer(LayerKind::Tiles, "Tiles", None),
        }
    }

    /// The layer for the stamp or the terrain in hand.
    fn layer_to_ink(&mut self) -> Result<u32> {
        match self.terrain_home {
            Some(home) => self.layer_at(home),
            None => self.layer_to_paint(),
        }
    }

    pub(super) fn find_terrain_home(&mut self) {
        let home = |(terrain, chosen)| home::for_terrain(self.map(), &self.usage, &terrain, chosen);
        self.terrain_home = self.terrain().zip(self.state.tile_layer).map(home);
    }

    /// What to tell the user if the stamp that is being painted loses its role on the chosen layer.
    pub(super) fn lost_role(&self) -> Option<String> {
        let is_stamping = matches!(self.gesture?.kind, Kind::Stroke { .. } | Kind::Rectangle | Kind::Fill);
        let layer =
            self.map().layer(self.layer_in_use()?).filter(|_| is_stamping && self.terrain().is_none())?;
        let gid = *self.state.stamp.gids().iter().find(|gid| !gid.is_empty())?;
        let lost = home::own_role(self.map(), gid) - roles_on_layer(self.map(), layer.id, gid);
        let role = lost.foremost()?.label;
        Some(format!(
            "On the layer “{}” this tile is only a picture: it has lost its role “{role}”",
            layer.name
        ))
    }

    /// The tile layer that the tool works on.
    pub fn layer_in_use(&self) -> Option<u32> {
        match (self.gesture.map(|gesture| gesture.kind), self.state.tool) {
            (Some(Kind::Stroke { layer } | Kind::Erase { layer }), _) => Some(layer),
            (Some(Kind::Material(supplies)), _) => supplies.layer,
            (Some(Kind::Pick), _) => self.state.tile_layer,
            (_, Tool::Material(_)) => self.supplies?.layer,
            (_, Tool::Build(_) | Tool::Prop) => None,
            (_, Tool::Terrain | Tool::Rectangle | Tool::Fill) if self.terrain_home.is_some() => {
                self.terrain_home.and_then(Home::layer)
            }
            (_, tool) => self.state.tile_layer.filter(|_| !tool.is_for_objects()),
        }
    }

    /// How far the cells that the tool works on lie from the map's own, in tiles.
    pub fn offset(&self) -> Vec2 {
        tree::offset(self.map(), self.layer_in_use())
    }

    /// The cell under a pointer, on the layer that the tool works on.
    pub(super) fn cell_under(&self, pointer: Pointer) -> Cell {
        Cell::under(pointer.at - self.offset())
    }

    /// Edits to a hidden layer would seem to do nothing.
    pub(super) fn editable(&self, id: u32) -> Result<u32> {
        let hidden = tree::placed(self.map(), Some(id)).filter(|placed| !placed.visible);
        ensure!(hidden.is_none(), "The layer “{}” is hidden", hidden.map_or("", |placed| &placed.layer.name));
        self.unlocked(id)
    }

    pub(super) fn unlocked(&self, id: u32) -> Result<u32> {
        let lock = tree::placed(self.map(), Some(id)).and_then(|placed| tree::lock_on(&placed));
        ensure!(lock.is_none(), "The layer “{}” is locked", lock.map_or("", |layer| &layer.name));
        Ok(id)
    }

    /// The chosen layer, unless that is empty here and another has a tile that the hero can meet, a prop or a terrain.
    fn layer_to_erase(&self, place: Pos2) -> Option<u32> {
        let tiles = || tree::tiles_at(self.map(), place);
        let chosen = tiles().find(|tile| Some(tile.layer) == self.state.tile_layer);
        let met =
            || tiles().find(|tile| !self.usage.roles(self.map(), Some(tile.layer), tile.gid).is_empty());
        let is_known = |tile: &tree::PlacedTile| {
            Prop::all(self.map()).iter().any(|prop| prop.part(tile.gid).is_some())
                || Terrain::of(self.map(), tile.gid).is_some()
        };
        chosen
            .or_else(met)
            .or_else(|| tiles().find(is_known))
            .map(|tile| tile.layer)
            .or(self.state.tile_layer)
    }

    pub(super) fn paint(&mut self, layer: u32, patch: impl FnOnce(&Editor, &Cells) -> Patch) -> Result<()> {
        let patch = tree::cells(self.map(), self.unlocked(layer)?).map(|cells| patch(self, cells));
        self.document.paint(layer, patch.unwrap_or_default())
    }

    fn terrain(&self) -> Option<Tiles<'_>> {
        self.state.terrain.filter(|_| self.state.uses_terrain)?.tiles(self.map())
    }

    /// A shape in the chosen terrain, or in the stamp repeated from `origin`.
    pub(super) fn inked(&self, cells: &Cells, shape: &[Span], origin: Cell) -> Patch {
        self.terrain().map_or_else(
            || self.state.stamp.tiled(shape, origin),
            |terrain| terrain.patch(cells, shape, true),
        )
    }

    /// One stretch of a stroke that began at `start`. Stamps are laid side by side, not smeared.
    pub(super) fn stroked(&self, cells: &Cells, start: Cell, from: Cell, to: Cell) -> Patch {
        let first = if self.terrain().is_some() { start.area() } else { self.state.stamp.area_at(start) };
        let snapped = |along: i32, size: u32| along.div_euclid(size as i32) * size as i32;
        let stamp_over = |cell: Cell| {
            first.shifted(Cell::new(
                snapped(cell.x - first.x, first.width),
                snapped(cell.y - first.y, first.height),
            ))
        };
        let mut stamps: Vec<Area> = from.line_to(to).map(stamp_over).collect();
        stamps.dedup();
        self.inked(cells, &Vec::from_iter(stamps.into_iter().flat_map(Block::rows)), first.first())
    }

    pub(super) fn stroke(&mut self, layer: u32, start: Cell, from: Cell, to: Cell) -> Result<()> {
        // Terrain works on the box around its shape, which a long slanted line would make huge.
        let cells: Vec<Cell> = from.line_to(to).collect();
        cells.chunks(16).try_for_each(|part| {
            self.paint(layer, |editor, cells| editor.stroked(cells, start, part[0], part[part.len() - 1]))
        })
    }

    pub(super) fn erase(&mut self, layer: u32, shape: Vec<Span>) -> Result<()> {
        let first = shape
            .first()
            .and_then(|span| Some(tree::cells(self.map(), layer)?.get(span.start.x, span.start.y)));
        let terrain = first.and_then(|gid| Terrain::around(self.map(), gid)).or(self.state.terrain);
        let terrain = terrain.filter(|_| self.state.uses_terrain);
        let touched = shape.iter().flat_map(|span| span.cells());
        self.paint(layer, |editor, cells| props::erased(&Prop::all(editor.map()), cells, touched))?;
        shape.chunks(16).try_for_each(|part| self.clear(layer, part, terrain))
    }

    /// Empties a shape, and mends the edges of a terrain around it.
    pub(super) fn clear(&mut self, layer: u32, shape: &[Span], terrain: Option<Terrain>) -> Result<()> {
        self.paint(layer, |editor, cells| match terrain.and_then(|terrain| terrain.tiles(editor.map())) {
            Some(terrain) => terrain.patch(cells, shape, false),
            None => Patch::uniform(shape, Gid::EMPTY),
        })
    }

    pub(super) fn rectangle(&mut self, area: Area) -> Result<()> {
        let layer = self.layer_to_ink()?;
        let inside = area.intersection(tree::reach(self.map()));
        self.document.ensure_room(inside, 0)?;
        self.paint(layer, |editor, cells| editor.inked(cells, &Vec::from_iter(inside.rows()), area.first()))
    }

    pub(super) fn filled(&self, cells: &Cells, start: Cell) -> Patch {
        let bounds = self.state.selection.filter(|area| area.has(start)).unwrap_or_else(|| self.map().area());
        let old = cells.get(start.x, start.y);
        let region = match Terrain::of(self.map(), old).and_then(|terrain| terrain.tiles(self.map())) {
            Some(terrain) if self.state.uses_terrain => flood(cells, bounds, start, terrain.membership()),
            _ => flood(cells, bounds, start, |gid| gid == old),
        };
        self.inked(cells, &region, bounds.first())
    }

    /// Counts the tiles again if their roles may have changed.
    pub(super) fn update_usage(&mut self) {
        if self.usage_clock != self.document.structure_clock() {
            (self.usage, self.supplies) = (TileUsage::take(self.map()), None);
            self.usage_clock = self.document.structure_clock();
        }
    }

    /// Takes the tiles between two places as the stamp: from the chosen layer, or else from the topmost that
    /// has any. A click takes the topmost.
    pub(super) fn pick(&mut self, corners: [Pos2; 2]) {
        let map = self.map();
        let area_on = |layer: u32| {
            let [from, to] = corners.map(|place| Cell::under(place - tree::offset(map, Some(layer))));
            from.area_to(to).intersection(tree::extent(map))
        };
        let chosen = self.state.tile_layer.filter(|&layer| area_on(layer).count() > 1);
        let shown =
            map.walk().into_iter().rev().filter(|placed| placed.visible).map(|placed| placed.layer.id);
        let copy = |layer: u32| Some((layer, TileStamp::copied(tree::cells(map, layer)?, area_on(layer))));
        if let Some((layer, stamp)) =
            chosen.into_iter().chain(shown).filter_map(copy).find(|(_, stamp)| !stamp.is_blank())
        {
            self.choose(Choice::Layer(layer));
            self.choose(Choice::Stamp(stamp));
        }
    }

    pub(super) fn select(&mut self, area: Area) {
        self.state.selection =
            Some(area.intersection(tree::extent(self.map()))).filter(|area| !area.is_empty());
    }

    /// The selected tiles of the chosen layer.
    pub(super) fn selected_tiles(&self, area: Area) -> Option<TileStamp> {
        Some(TileStamp::copied(tree::cells(self.map(), self.state.tile_layer?)?, area))
    }

    /// Moves the tiles of an area, and the selection with them.
    pub(super) fn move_tiles(&mut self, area: Area, by: Cell) -> Result<()> {
        match self.selected_tiles(area) {
            Some(stamp) if by != Cell::default() => {
                self.replace_tiles(area, &stamp, area.shifted(by).first())
            }
            _ => Ok(()),
        }
    }

    /// Empties an area, and lays a stamp with its top left at `corner`, which becomes the selection.
    pub(super) fn replace_tiles(&mut self, area: Area, stamp: &TileStamp, corner: Cell) -> Result<()> {
        let layer = self.layer_to_paint()?;
        let target = Area { x: corner.x, y: corner.y, ..stamp.area_at(corner) };
        self.clear(layer, &Vec::from_iter(area.rows()), None)?;
        self.state.selection = Some(target);
        self.document.paint(layer, stamp.tiled(&Vec::from_iter(target.rows()), corner))
    }
}
