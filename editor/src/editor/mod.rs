//! The editor without its window: events go in, the map changes, and effects come out.

mod building;
mod commands;
mod decorating;
mod dragging;
mod event;
mod fixing;
mod gesture;
mod materials;
mod painting;
mod placing;
mod preview;
mod state;
#[cfg(test)]
mod tests;
mod theming;

use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use rungs_shared::map::{Inherited, Map, Object, Tileset};

use crate::cell::{Block, Cell};
use crate::commands::MapOverlay;
use crate::document::{Change, Damage, Document, FileEdit, Patch, ensure_layers, tile_ids, tree};
use crate::sheet::{SheetEdit, Sizing};
use crate::tools::home::Home;
use crate::tools::material::Supplies;
use crate::tools::roles::TileUsage;
use crate::tools::stamp::TileStamp;
use crate::tools::terrain::Terrain;
use crate::tools::{Tool, props};
use crate::view::Viewport;
pub use event::{Choice, Edit, Effect, Event, Pointer};
use gesture::Gesture;
use state::State;

#[derive(Clone, Debug)]
enum Clipboard {
    Tiles(TileStamp),
    Objects(Vec<Object>),
}

/// The preview for one cell, kept until anything but the pointer changes.
struct Preview {
    cell: Cell,
    patch: Rc<Patch>,
}

pub struct Editor {
    pub view: Viewport,
    /// A tileset with every material, for a brush to bring in if the map has no tile for it.
    pub spare_tileset: Option<Tileset>,
    document: Document,
    state: State,
    gesture: Option<Gesture>,
    /// The name of the step that edits from a panel are joining.
    amending: Option<&'static str>,
    clipboard: Option<Clipboard>,
    usage: TileUsage,
    /// The document's `structure_clock` when the usage was taken.
    usage_clock: u64,
    /// What the last material brush found in the usage.
    supplies: Option<Supplies>,
    /// Where the terrain in hand is painted.
    terrain_home: Option<Home>,
    preview: Option<Preview>,
}

impl Editor {
    pub fn new(map: Map, usage: TileUsage, cursor: Cell) -> Editor {
        let state = State::new(&map, &usage, cursor);
        let (document, view) = (Document::new(map), Viewport::default());
        Editor {
            view,
            spare_tileset: None,
            document,
            state,
            gesture: None,
            amending: None,
            clipboard: None,
            usage,
            usage_clock: 0,
            supplies: None,
            terrain_home: None,
            preview: None,
        }
    }

    /// Takes another version of the same map, with no history but the same view and choices.
    pub fn reload(&mut self, map: Map, usage: TileUsage) {
        (self.document, self.usage, self.usage_clock) = (Document::new(map), usage, 0);
        (self.gesture, self.amending, self.supplies, self.spare_tileset) = (None, None, None, None);
        (self.preview, self.terrain_home) = (None, None);
        self.state.forget_what_is_gone(self.document.map());
    }

    /// Takes what the map's game now gives it. This is no edit, and cannot be undone.
    pub fn inherit(&mut self, inherited: &Inherited) {
        self.document.inherit(inherited);
    }

    /// Takes another version of one tileset file, and keeps every edit but those to that tileset.
    pub fn replace_tileset(&mut self, path: &Path, new: &Tileset) {
        self.document.replace_tileset(path, new);
        (self.preview, self.spare_tileset) = (None, None);
        self.state.forget_what_is_gone(self.document.map());
    }

    pub fn map(&self) -> &Map {
        self.document.map()
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// Notes whether the file now holds what the editor does.
    pub fn set_saved(&mut self, saved: bool) {
        if saved { self.document.mark_saved() } else { self.document.mark_unsaved() }
    }

    /// What has changed in the map since this was last called.
    pub fn take_damage(&mut self) -> Vec<Damage> {
        self.document.take_damage()
    }

    /// The writes to other files that edits and undos have asked for since this was last called.
    pub fn take_due_files(&mut self) -> Vec<FileEdit> {
        self.document.take_due_files()
    }

    /// Takes the edits to a file out of the history, since they can no longer be undone.
    pub fn forget_edits_to(&mut self, file: &Path) {
        self.document.forget(file);
    }

    /// The mouse while it is over the map, and else the cell cursor.
    pub fn pointer(&self) -> Pointer {
        self.state.hover.unwrap_or(Pointer::on(self.state.cursor))
    }

    pub fn has_mouse(&self) -> bool {
        self.state.hover.is_some()
    }

    pub fn shows(&self, overlay: MapOverlay) -> bool {
        self.state.overlays.contains(&overlay)
            || overlay == MapOverlay::Roles && matches!(self.state.tool, Tool::Role(_))
    }

    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn handle(&mut self, event: Event) -> Option<Effect> {
        if !matches!(event, Event::Edit(_) | Event::Move(_) | Event::Leave)
            && let Some(name) = self.amending.take()
        {
            self.document.commit(name);
        }
        let is_news = !matches!(event, Event::Move(_) | Event::Leave | Event::Settle);
        if is_news {
            self.preview = None;
        }
        let clock = self.document.clock();
        let outcome = self.carry_out(event);
        if clock != self.document.clock() || outcome.is_err() {
            self.state.forget_what_is_gone(self.document.map());
        }
        if is_news && !self.is_dragging() {
            self.find_terrain_home();
        }
        outcome.unwrap_or_else(|refusal| Some(Effect::Refuse(refusal.to_string())))
    }

    fn carry_out(&mut self, event: Event) -> Result<Option<Effect>> {
        match event {
            Event::Command(command) => return self.command(command),
            Event::Press(pointer) | Event::Pick(pointer) => {
                self.finish();
                self.state.hover = Some(pointer);
                self.begin(if matches!(event, Event::Pick(_)) { Tool::Picker } else { self.state.tool })?;
            }
            Event::Move(pointer) => {
                self.state.hover = Some(pointer);
                self.follow()?;
            }
            Event::Release => return self.let_go(),
            Event::Settle => {}
            Event::Leave => self.state.hover = None,
            Event::Choose(choice) => self.choose(choice),
            Event::Edit(edit) => {
                let remark = self.edit(edit)?;
                self.document.ensure_openable()?;
                return Ok(remark.map(Effect::Refuse));
            }
        }
        Ok(None)
    }

    fn choose(&mut self, choice: Choice) {
        self.finish();
        let state = &mut self.state;
        let inks_anything = matches!(state.tool, Tool::Rectangle | Tool::Fill);
        match choice {
            Choice::Layer(id) => {
                state.layer = Some(id);
                state.tile_layer = tree::cells(self.document.map(), id).map(|_| id).or(state.tile_layer);
            }
            Choice::Tileset(index) => state.tileset = index,
            Choice::Stamp(stamp) => {
                let tileset =
                    stamp.gids().iter().find_map(|&gid| tile_ids::tileset_index(self.document.map(), gid));
                (state.tileset, state.stamp, state.uses_terrain) =
                    (tileset.unwrap_or(state.tileset), stamp, false);
                self.state.take_up(if inks_anything { self.state.tool } else { Tool::Brush });
            }
            Choice::Terrain(terrain) => {
                (state.terrain, state.uses_terrain) = (Some(terrain), true);
                self.state.take_up(if inks_anything { self.state.tool } else { Tool::Terrain });
            }
            Choice::Place(placeable) => {
                state.placing = placeable;
                self.state.take_up(Tool::Place);
            }
            Choice::Prop(first) => {
                state.prop = first;
                self.state.take_up(Tool::Prop);
            }
            Choice::Cell(cell) => {
                (state.cursor, state.hover) = (cell, None);
                self.view.reveal(cell.centre());
            }
        }
    }

    /// Shows the map as it would be shown if it had just been opened.
    fn frame_map(&mut self) {
        let map = self.document.map();
        self.state.cursor = self.state.cursor.clamped(tree::reach(map));
        self.view.set_tile_pixels(egui::vec2(map.tile_width as f32, map.tile_height as f32));
        self.view.open_on(map.area().rect(), self.state.cursor.centre());
    }

    /// Takes up a terrain that the edit makes. Returns the name of the step.
    fn edit_sheet(&mut self, edit: SheetEdit) -> Result<&'static str> {
        let (name, tileset) = (edit.step_name(), self.state.tileset);
        let makes_terrain = matches!(edit, SheetEdit::Terrain(..));
        edit.apply(&mut self.document, tileset)?;
        if makes_terrain {
            let set = self.map().tilesets[tileset].terrains.len() - 1;
            self.choose(Choice::Terrain(Terrain { tileset, set, number: 1 }));
        }
        Ok(name)
    }

    /// Returns anything that the user should know about how it went.
    fn edit(&mut self, edit: Edit) -> Result<Option<String>> {
        self.finish();
        let mut remark = None;
        let document = &mut self.document;
        self.amending = Some(match edit {
            Edit::Object(object) => {
                document.set_object(&object);
                "Edit object"
            }
            Edit::Layer(id, settings) => {
                document.set_layer_settings(id, settings);
                "Edit layer"
            }
            Edit::Properties(properties) => {
                document.set_properties(properties);
                "Edit map"
            }
            Edit::Sky(colour) => {
                self.set_sky(colour);
                "Edit sky"
            }
            Edit::Theme(art, replaced) => {
                ensure_layers(document.map().all_layers().count() + art.backdrops.len())?;
                remark = self.change_theme(&art, &replaced);
                "Change theme"
            }
            Edit::RedrawTheme(art) => {
                self.redraw_theme(&art);
                "Change theme"
            }
            Edit::AddImageLayer(image) => {
                ensure_layers(document.map().all_layers().count() + 1)?;
                self.add_image_layer(image);
                "New image layer"
            }
            Edit::NameProp(name, place) => {
                let first = props::name(document, &self.state.stamp, &name, place)?;
                self.choose(Choice::Prop(first));
                "Name prop"
            }
            Edit::Resize { size, shift } => {
                document.resize(size, shift)?;
                self.state.cursor = self.state.cursor.moved(shift.x, shift.y);
                self.state.selection = None;
                self.frame_map();
                "Resize map"
            }
            Edit::AddTileset(tileset, sizing) => {
                let index = document.add_tileset(*tileset);
                sizing.apply(document, index);
                let first = tile_ids::first_tile(document.map(), &document.map().tilesets[index]);
                if sizing == Sizing::ChangeGrid {
                    self.frame_map();
                }
                self.choose(Choice::Stamp(TileStamp::single(first)));
                "Add tileset"
            }
            Edit::Fix(change, level) => {
                self.fix(&change, &level)?;
                "Apply the fix"
            }
            Edit::Sheet(edit) => self.edit_sheet(edit)?,
            Edit::Files(name, edits) => {
                edits.into_iter().for_each(|edit| document.apply(Change::File(edit)));
                name
            }
        });
        Ok(remark)
    }
}
