//! What each command does.

use anyhow::{Context, Result, ensure};
use rungs_shared::map::{Gid, Layer, Map, Object};

use super::{Choice, Clipboard, Editor, Effect};
use crate::cell::{Block, Cell};
use crate::commands::Command;
use crate::document::{Document, LayerKind, LayerSettings, tile_ids, tree};
use crate::tools::material::MaterialBrush;
use crate::tools::objects::Placeable;
use crate::tools::props::{PROPS_A_ROW, Prop};
use crate::tools::stamp::TileStamp;
use crate::tools::terrain::Terrain;
use crate::tools::{Tool, objects};

impl Editor {
    /// Whether a command has anything to work on.
    pub fn can(&self, command: Command) -> bool {
        let state = &self.state;
        let slot = || state.layer.and_then(|id| tree::slot(self.map(), id));
        match command {
            Command::Undo => self.document.next_undo().is_some() || self.amending.is_some(),
            Command::Redo => self.document.next_redo().is_some(),
            Command::Cut | Command::Copy | Command::Delete | Command::Duplicate => {
                state.selection.is_some() || !state.objects.is_empty()
            }
            Command::Paste => self.clipboard.is_some(),
            Command::Link => self
                .selected_objects()
                .any(|placed| objects::link_property(self.map(), placed.object).is_some()),
            Command::Choose(Tool::Terrain) => state.terrain.is_some(),
            Command::DeleteLayer | Command::HideLayer | Command::LockLayer => state.layer.is_some(),
            Command::RaiseLayer => slot().is_some_and(|slot| slot.index + 1 < slot.siblings.len()),
            Command::LowerLayer => slot().is_some_and(|slot| slot.index > 0),
            _ => true,
        }
    }

    /// For a command that switches something, whether that is on.
    pub fn is_on(&self, command: Command) -> Option<bool> {
        match command {
            Command::Choose(tool) => Some(self.state.tool == tool),
            Command::Show(overlay) => Some(self.shows(overlay)),
            _ => None,
        }
    }

    pub(super) fn command(&mut self, command: Command) -> Result<Option<Effect>> {
        let pointer = self.pointer();
        match command {
            Command::Use if self.is_dragging() => return self.let_go(),
            Command::Use => {
                self.begin(self.state.tool)?;
                return self.let_go();
            }
            Command::Step(way) | Command::Drag(way) => {
                self.choose_cell(pointer.cell());
                if command == Command::Drag(way) && !self.is_dragging() {
                    self.begin(self.state.tool)?;
                }
                self.choose_cell(pointer.cell().moved(way.x, way.y));
                self.follow()?;
            }
            Command::Cancel | Command::Undo if self.is_dragging() => self.abandon(),
            Command::ZoomIn => self.view.zoom_about(pointer.at, 1),
            Command::ZoomOut => self.view.zoom_about(pointer.at, -1),
            Command::Fit => self.view.fit(self.map().area().rect()),
            Command::Show(overlay) if self.state.overlays.contains(&overlay) => {
                self.state.overlays.retain(|&shown| shown != overlay);
            }
            Command::Show(overlay) => self.state.overlays.push(overlay),
            Command::Session(outer) => {
                self.finish();
                return Ok(Some(Effect::Do(outer)));
            }
            _ => {
                self.finish();
                self.alter(command).inspect_err(|_| self.document.roll_back())?;
                self.document.ensure_openable()?;
                self.tidy_scatter();
                self.document.commit(command.label());
            }
        }
        Ok(None)
    }

    fn choose_cell(&mut self, cell: Cell) {
        let cell = cell.clamped(tree::reach(self.map()));
        (self.state.cursor, self.state.hover) = (cell, None);
        self.view.reveal(cell.centre());
    }

    /// Carries out a command that ends any drag, and whose edits are one step.
    fn alter(&mut self, command: Command) -> Result<()> {
        match command {
            Command::Choose(Tool::Terrain) => {
                ensure!(self.can(command), "No tileset of this map has a terrain set")
            }
            Command::Link => ensure!(self.can(command), "Select a key or a lever first"),
            _ if !self.can(command) => return Ok(()),
            _ => {}
        }
        match command {
            Command::Undo => self.travel(Document::undo),
            Command::Redo => self.travel(Document::redo),
            Command::Copy => self.clipboard = self.copied(),
            Command::Cut => {
                self.clipboard = self.copied();
                self.state.vertex = None;
                self.delete()?;
            }
            Command::Delete => self.delete()?,
            Command::Paste => self.paste(self.clipboard.clone(), Some(self.pointer().cell()))?,
            Command::Duplicate => self.paste(self.copied(), None)?,
            Command::SelectAll if self.state.tool.is_for_objects() => self.lasso(egui::Rect::EVERYTHING),
            Command::SelectAll => {
                self.state.take_up(Tool::Select);
                self.select(self.map().area());
            }
            Command::Cancel if self.state.linking => self.state.linking = false,
            Command::Cancel => (self.state.selection, self.state.objects) = Default::default(),
            Command::FlipAcross => self.transform(|stamp| stamp.flipped(Gid::FLIP_X))?,
            Command::FlipDown => self.transform(|stamp| stamp.flipped(Gid::FLIP_Y))?,
            Command::Turn => self.transform(TileStamp::turned)?,
            Command::Link => self.state.linking = true,
            Command::Scatter => self.scatter()?,
            Command::Choose(tool) => self.state.take_up(tool),
            Command::Browse(way) => self.browse(way),
            Command::NextTileset => {
                let next = (self.state.tileset + 1) % self.map().tilesets.len().max(1);
                let tileset = self.map().tilesets.get(next).context("This map has no tileset yet")?;
                self.choose(Choice::Stamp(TileStamp::single(tile_ids::first_tile(self.map(), tileset))));
                self.state.tileset = next;
            }
            _ => self.alter_layers(command)?,
        }
        Ok(())
    }

    /// Undoes or redoes. A map that changes its size or its grid by that is framed afresh.
    fn travel(&mut self, step: fn(&mut Document)) {
        let shape = |map: &Map| [map.width, map.height, map.tile_width, map.tile_height];
        let before = shape(self.map());
        step(&mut self.document);
        if before != shape(self.map()) {
            self.frame_map();
        }
    }

    fn alter_layers(&mut self, command: Command) -> Result<()> {
        if let Command::AddLayer(kind) = command {
            let name = if kind == LayerKind::Tiles { "Tiles" } else { "Objects" };
            let id = self.document.add_layer(kind, name, self.state.layer)?;
            self.choose(Choice::Layer(id));
            return Ok(());
        }
        let listed: Vec<&Layer> =
            tree::front_to_back(&self.map().layers).into_iter().map(|(_, layer)| layer).collect();
        let Some(row) =
            listed.iter().position(|layer| Some(layer.id) == self.state.layer).or(listed.first().map(|_| 0))
        else {
            return Ok(());
        };
        let id = listed[row].id;
        match command {
            Command::DeleteLayer => self.document.remove_layer(id),
            Command::HideLayer => self.document.set_layer_settings(
                id,
                LayerSettings { visible: !listed[row].visible, ..LayerSettings::of(listed[row]) },
            ),
            Command::LockLayer => self.document.set_layer_settings(
                id,
                LayerSettings { locked: !listed[row].locked, ..LayerSettings::of(listed[row]) },
            ),
            Command::RaiseLayer | Command::LowerLayer => {
                self.document.shift_layer(id, command == Command::RaiseLayer)
            }
            Command::LayerAbove => self.choose(Choice::Layer(listed[row.saturating_sub(1)].id)),
            _ => self.choose(Choice::Layer(listed.get(row + 1).map_or(id, |layer| layer.id))),
        }
        Ok(())
    }

    fn copied(&self) -> Option<Clipboard> {
        let Some(area) = self.state.selection else {
            let on_map = |tree::PlacedObject { object, offset: [x, y], .. }| Object {
                x: object.x + x,
                y: object.y + y,
                ..object.clone()
            };
            let mut objects: Vec<Object> = self.selected_objects().map(on_map).collect();
            objects.reverse();
            return Some(Clipboard::Objects(objects));
        };
        self.selected_tiles(area).map(Clipboard::Tiles)
    }

    /// Tiles go onto the brush. Objects go to `cell`, or else just beside where they were.
    fn paste(&mut self, clipboard: Option<Clipboard>, cell: Option<Cell>) -> Result<()> {
        match clipboard {
            Some(Clipboard::Tiles(stamp)) => {
                ensure!(!stamp.is_blank(), "The selection held no tiles of the chosen layer");
                self.state.take_up(Tool::Brush);
                self.choose(Choice::Stamp(stamp));
                Ok(())
            }
            Some(Clipboard::Objects(objects)) => self.paste_objects(objects, cell),
            None => Ok(()),
        }
    }

    fn delete(&mut self) -> Result<()> {
        let Some(area) = self.state.selection else {
            self.delete_objects();
            return Ok(());
        };
        let layer = self.layer_to_paint()?;
        let terrain = self.state.terrain.filter(|_| self.state.uses_terrain);
        self.clear(layer, &Vec::from_iter(area.rows()), terrain)
    }

    /// Flips or turns the selected tiles, or else the stamp.
    fn transform(&mut self, change: impl Fn(&TileStamp) -> TileStamp) -> Result<()> {
        match self.state.selection.and_then(|area| Some((area, self.selected_tiles(area)?))) {
            Some((area, stamp)) => self.replace_tiles(area, &change(&stamp), area.first())?,
            None => self.state.stamp = change(&self.state.stamp),
        }
        Ok(())
    }

    /// Moves to the next class, material, prop, terrain or tile of the palette.
    fn browse(&mut self, way: Cell) {
        let step = |at: usize, by: i32, count: usize| {
            at.saturating_add_signed(by as isize).min(count.saturating_sub(1))
        };
        let (map, state) = (self.map(), &self.state);
        let choice = if state.tool.is_for_objects() {
            let all = Placeable::all();
            let at = all.iter().position(|&it| it == state.placing).unwrap_or(0);
            Some(Choice::Place(all[step(at, way.x + way.y * objects::CLASSES_A_ROW as i32, all.len())]))
        } else if let Tool::Material(brush) = state.tool {
            let all = MaterialBrush::of_surfaces();
            let next =
                all.iter().position(|&it| it == brush).map_or(0, |at| step(at, way.x + way.y, all.len()));
            return self.state.take_up(Tool::Material(all[next]));
        } else if state.tool == Tool::Prop {
            let all = Prop::all(map);
            let at = all.iter().position(|prop| prop.first == state.prop).unwrap_or(0);
            all.get(step(at, way.x + way.y * PROPS_A_ROW as i32, all.len()))
                .map(|prop| Choice::Prop(prop.first))
        } else if state.uses_terrain {
            let all = Terrain::offered(map);
            let at = all.iter().position(|&terrain| Some(terrain) == state.terrain).unwrap_or(0);
            all.get(step(at, way.x + way.y, all.len())).copied().map(Choice::Terrain)
        } else {
            map.tilesets.get(state.tileset).and_then(|tileset| {
                let ids = tile_ids::listed(map, tileset);
                let held = state.stamp.gids().first().map(|gid| gid.id().wrapping_sub(tileset.first_gid));
                let at = ids.iter().position(|&id| Some(id) == held).unwrap_or(0);
                let id =
                    ids.get(step(at, way.x + way.y * tile_ids::palette_columns(tileset) as i32, ids.len()))?;
                Some(Choice::Stamp(TileStamp::single(Gid(tileset.first_gid + id))))
            })
        };
        choice.into_iter().for_each(|choice| self.choose(choice));
    }
}
