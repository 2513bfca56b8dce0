//! The editor without its window: events go in, the map changes, and effects come out.

mod commands;
mod gesture;
mod painting;
mod placing;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use anyhow::Result;
use egui::Pos2;
use rungs_shared::level::Roles;
use rungs_shared::map::{Area, Gid, Layer, Map, Object, Properties, Tileset};
use rungs_shared::understand::Class;

use crate::cell::{Block, Cell};
use crate::commands::{Command, Outer, Overlay};
use crate::document::{Damage, Document, Looks, tree};
use crate::tools::ladder::Ladders;
use crate::tools::roles::Census;
use crate::tools::stamp::Stamp;
use crate::tools::terrain::Terrain;
use crate::tools::{Tool, roles};
use crate::view::View;
use gesture::Gesture;

/// Where the mouse or the cell cursor points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pointer {
    /// In tiles.
    pub at: Pos2,
    /// How near it must be to grab a handle, in tiles.
    pub reach: f32,
    /// Shift: adds to the selection.
    pub adding: bool,
    /// Ctrl: ignores the grid.
    pub free: bool,
}

impl Pointer {
    /// The cell cursor, which reaches the middles of its cell's sides but not its corners.
    pub fn on(cell: Cell) -> Pointer {
        Pointer { at: cell.centre(), reach: 0.51, adding: false, free: false }
    }

    pub fn cell(self) -> Cell {
        Cell::under(self.at)
    }
}

/// Something that the user did.
#[derive(Clone, Debug)]
pub enum Event {
    Command(Command),
    Press(Pointer),
    /// A press of the right button, which picks tiles whatever the tool.
    Pick(Pointer),
    Move(Pointer),
    Release,
    /// The mouse has left the map.
    Leave,
    Choose(Choice),
    /// An edit from a panel. Those that follow join the same undo step, until `Settle`.
    Edit(Edit),
    Settle,
}

/// Something picked from a panel.
#[derive(Clone, Debug)]
pub enum Choice {
    Layer(u32),
    Tileset(usize),
    Stamp(Stamp),
    Terrain(Terrain),
    Class(Class),
    /// Moves the cursor and the view.
    Cell(Cell),
}

#[derive(Clone, Debug)]
pub enum Edit {
    Object(Object),
    Layer(u32, Looks),
    Properties(Properties),
    Resize { size: [u32; 2], shift: Cell },
    AddTileset(Box<Tileset>),
    ToggleRole(Gid, Roles),
}

/// What the editor asks of the world around it.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Do(Outer),
    /// Tell the user why nothing happened.
    Refuse(String),
}

#[derive(Clone, Debug)]
enum Clipboard {
    Tiles(Stamp),
    Objects(Vec<Object>),
}

/// What the user has chosen and selected. None of it is saved or undone.
#[derive(Debug)]
pub struct State {
    pub tool: Tool,
    pub stamp: Stamp,
    pub terrain: Option<Terrain>,
    /// Whether the rectangle, the fill and the eraser work with `terrain` rather than `stamp`.
    pub uses_terrain: bool,
    pub class: Class,
    pub tileset: usize,
    pub layer: Option<u32>,
    pub selection: Option<Area>,
    /// The ids of the selected objects.
    pub objects: BTreeSet<u32>,
    /// The selected point of the selected path.
    pub vertex: Option<usize>,
    /// Whether the next click names the gate that the selected objects open.
    pub linking: bool,
    /// The tile layer last chosen, which is still painted while a layer of another kind is the chosen one.
    tile_layer: Option<u32>,
    cursor: Cell,
    hover: Option<Pointer>,
    overlays: Vec<Overlay>,
}

pub struct Editor {
    pub view: View,
    /// A tileset with a ladder, for the ladder brush to bring in if the map has none.
    pub spare_tileset: Option<Tileset>,
    document: Document,
    state: State,
    gesture: Option<Gesture>,
    /// The name of the step that edits from a panel are joining.
    amending: Option<&'static str>,
    clipboard: Option<Clipboard>,
    census: Census,
    /// The document's `structure_clock` when the census was taken.
    census_clock: u64,
    /// What the map's ladders are made of, as learnt from the census.
    ladders: Option<Ladders>,
}

impl Editor {
    pub fn new(map: Map, census: Census, cursor: Cell) -> Editor {
        let layer = census.busiest_layer(Roles::SOLID);
        let layer = layer.or_else(|| {
            map.all_layers().filter(|layer| layer.cells().is_some()).last().map(|layer| layer.id)
        });
        let used = layer.and_then(|layer| census.favourites(layer, Roles::empty()).first().copied());
        let gid = Gid(used
            .map(|gid| gid.id())
            .or(map.tilesets.first().map(|tileset| tileset.first_gid))
            .unwrap_or(0));
        let terrain = Terrain::of(&map, gid).or(Terrain::all(&map).first().copied());
        let state = State {
            tool: if terrain.is_some() { Tool::Terrain } else { Tool::Brush },
            stamp: Stamp::single(gid),
            terrain,
            uses_terrain: terrain.is_some(),
            class: Class::Coin,
            tileset: tree::tileset_index(&map, gid).unwrap_or(0),
            layer,
            selection: None,
            objects: BTreeSet::new(),
            vertex: None,
            linking: false,
            tile_layer: layer,
            cursor,
            hover: None,
            overlays: vec![
                Overlay::Grid,
                Overlay::Minimap,
                Overlay::Route,
                Overlay::Problems,
                Overlay::Trail,
            ],
        };
        let (document, view) = (Document::new(map), View::default());
        Editor {
            view,
            spare_tileset: None,
            document,
            state,
            gesture: None,
            amending: None,
            clipboard: None,
            census,
            census_clock: 0,
            ladders: None,
        }
    }

    /// Takes another version of the same map, with no history but the same view and choices.
    pub fn reload(&mut self, map: Map, census: Census) {
        (self.document, self.census, self.census_clock) = (Document::new(map), census, 0);
        (self.gesture, self.amending, self.ladders, self.spare_tileset) = (None, None, None, None);
        self.forget_what_is_gone();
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

    /// The mouse while it is over the map, and else the cell cursor.
    pub fn pointer(&self) -> Pointer {
        self.state.hover.unwrap_or(Pointer::on(self.state.cursor))
    }

    pub fn has_mouse(&self) -> bool {
        self.state.hover.is_some()
    }

    pub fn shows(&self, overlay: Overlay) -> bool {
        self.state.overlays.contains(&overlay)
            || overlay == Overlay::Roles && matches!(self.state.tool, Tool::Role(_))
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
        let clock = self.document.clock();
        let outcome = self.carry_out(event);
        if clock != self.document.clock() || outcome.is_err() {
            self.forget_what_is_gone();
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
            Event::Release => self.finish(),
            Event::Settle => {}
            Event::Leave => self.state.hover = None,
            Event::Choose(choice) => self.choose(choice),
            Event::Edit(edit) => self.edit(edit)?,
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
                    stamp.gids().iter().find_map(|&gid| tree::tileset_index(self.document.map(), gid));
                (state.tileset, state.stamp, state.uses_terrain) =
                    (tileset.unwrap_or(state.tileset), stamp, false);
                self.take_up(if inks_anything { self.state.tool } else { Tool::Brush });
            }
            Choice::Terrain(terrain) => {
                (state.terrain, state.uses_terrain) = (Some(terrain), true);
                self.take_up(if inks_anything { self.state.tool } else { Tool::Terrain });
            }
            Choice::Class(class) => {
                state.class = class;
                self.take_up(Tool::Place);
            }
            Choice::Cell(cell) => {
                (state.cursor, state.hover) = (cell, None);
                self.view.reveal(cell.centre());
            }
        }
    }

    fn take_up(&mut self, tool: Tool) {
        let state = &mut self.state;
        if matches!(tool, Tool::Brush | Tool::Terrain) {
            state.uses_terrain = tool == Tool::Terrain;
        }
        if !tool.is_for_objects() {
            state.objects.clear();
        }
        if !matches!(tool, Tool::Select | Tool::Fill) {
            state.selection = None;
        }
        (state.tool, state.linking) = (tool, false);
    }

    fn edit(&mut self, edit: Edit) -> Result<()> {
        self.finish();
        let document = &mut self.document;
        self.amending = Some(match edit {
            Edit::Object(object) => {
                document.set_object(&object);
                "Edit object"
            }
            Edit::Layer(id, looks) => {
                document.set_looks(id, looks);
                "Edit layer"
            }
            Edit::Properties(properties) => {
                document.set_properties(properties);
                "Edit map"
            }
            Edit::Resize { size, shift } => {
                document.resize(size, shift)?;
                self.state.cursor = self.state.cursor.moved(shift.x, shift.y);
                self.state.selection = None;
                self.view.open_on(tree::extent(document.map()).rect(), self.state.cursor.centre());
                "Resize map"
            }
            Edit::AddTileset(tileset) => {
                let index = document.add_tileset(*tileset);
                let first = Gid(document.map().tilesets[index].first_gid);
                self.choose(Choice::Stamp(Stamp::single(first)));
                "Add tileset"
            }
            Edit::ToggleRole(gid, role) => {
                roles::toggle(document, None, gid, role);
                "Mark tile"
            }
        });
        Ok(())
    }

    /// An undo or a deletion may have taken away what was chosen.
    fn forget_what_is_gone(&mut self) {
        let (map, state) = (self.document.map(), &mut self.state);
        let front_tiles =
            || map.all_layers().filter(|layer| layer.cells().is_some()).last().map(|layer| layer.id);
        state.tile_layer = state
            .tile_layer
            .filter(|&id| map.layer(id).and_then(Layer::cells).is_some())
            .or_else(front_tiles);
        state.layer = state.layer.filter(|&id| map.layer(id).is_some()).or(state.tile_layer);
        state.tileset = state.tileset.min(map.tilesets.len().saturating_sub(1));
        if !state.objects.is_empty() {
            state.objects =
                map.objects().map(|object| object.id).filter(|id| state.objects.contains(id)).collect();
        }
        if state.terrain.is_none_or(|terrain| terrain.tiles(map).is_none()) {
            state.terrain = Terrain::all(map).first().copied();
            state.uses_terrain &= state.terrain.is_some();
        }
        if !map.infinite {
            state.cursor = state.cursor.clamped(map.area());
        }
    }
}
