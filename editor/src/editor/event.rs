//! What goes into the editor and what comes out.

use std::sync::Arc;

use egui::Pos2;
use rungs_shared::level::Level;
use rungs_shared::map::{Colour, Gid, Image, Object, Properties, Tileset};
use rungs_shared::solve::Change;

use crate::cell::Cell;
use crate::commands::{Command, SessionCommand};
use crate::document::{FileEdit, LayerSettings};
use crate::sheet::{SheetEdit, Sizing};
use crate::tools::objects::Placeable;
use crate::tools::props::Place;
use crate::tools::stamp::TileStamp;
use crate::tools::terrain::Terrain;
use crate::tools::theme::ThemeArt;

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
    Stamp(TileStamp),
    Terrain(Terrain),
    Place(Placeable),
    /// By its first tile.
    Prop(Gid),
    /// Moves the cursor and the view.
    Cell(Cell),
}

#[derive(Clone, Debug)]
pub enum Edit {
    Object(Object),
    Layer(u32, LayerSettings),
    Properties(Properties),
    Sky(Option<Colour>),
    /// A theme, and the names of the tilesets that its own replaces.
    Theme(Box<ThemeArt>, Vec<String>),
    AddImageLayer(Image),
    /// Makes a prop of the stamp.
    NameProp(String, Place),
    Resize {
        size: [u32; 2],
        shift: Cell,
    },
    AddTileset(Box<Tileset>, Sizing),
    /// The map's own theme, at the size that its cells are about to get.
    RedrawTheme(Box<ThemeArt>),
    /// To the tileset in the palette.
    Sheet(SheetEdit),
    /// To other files than the map's, after the name of the step.
    Files(&'static str, Vec<FileEdit>),
    /// A change that the check has found for this level.
    Fix(Change, Arc<Level>),
}

/// What the editor asks of the world around it.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    Do(SessionCommand),
    /// Tell the user why nothing happened, or less than they may think.
    Refuse(String),
}
