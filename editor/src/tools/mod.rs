//! What each tool does to a map, worked out without changing it.

mod depth;
pub mod flood;
pub mod home;
mod mask;
pub mod material;
pub mod objects;
pub mod pieces;
pub mod props;
pub mod retile;
pub mod roles;
pub mod scatter;
pub mod slope;
pub mod stamp;
pub mod structure;
pub mod terrain;
pub mod theme;

use material::MaterialBrush;
use rungs_shared::level::Roles;
use structure::Structure;

/// What a click on the map does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Terrain,
    /// Lays a ladder, a floor or a pool in one drag.
    Material(MaterialBrush),
    /// Builds a slope, a ledge or the like in one drag.
    Build(Structure),
    /// Places a tree or another named picture, whole.
    Prop,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    Select,
    Place,
    Objects,
    /// Gives a role to a tile in its tileset, or takes it away.
    Role(Roles),
}

impl Tool {
    pub const LADDER: Tool = Tool::Material(MaterialBrush::LADDER);

    /// One line on how to use it.
    pub fn hint(self) -> &'static str {
        match self {
            Tool::Brush => {
                "Drag to paint. Right-click picks tiles from the map. X, Y and Z flip and turn them."
            }
            Tool::Terrain => "Drag to paint ground. Its edges and corners are chosen for you.",
            Tool::Material(brush) => brush.hint(),
            Tool::Build(structure) => structure.about().hint,
            Tool::Prop => "Choose a prop by name, and click to place it. The eraser takes it whole.",
            Tool::Rectangle => "Drag to fill a rectangle with the chosen tiles or terrain.",
            Tool::Fill => "Click to fill everything that is joined and alike.",
            Tool::Eraser => "Drag to erase tiles.",
            Tool::Picker => "Click a tile, or drag over several, to paint with them.",
            Tool::Select => "Drag to select tiles, then drag the selection to move it.",
            Tool::Place => {
                "Click to place an object. Drag to draw a box, a path, a height or a row of coins."
            }
            Tool::Objects => "Click or drag to select. Drag to move, with Ctrl off the grid. Handles resize.",
            Tool::Role(_) => {
                "Click a tile on the map, or drag over tiles in the palette, to switch this role in their tileset."
            }
        }
    }

    pub fn is_for_objects(self) -> bool {
        matches!(self, Tool::Place | Tool::Objects)
    }
}
