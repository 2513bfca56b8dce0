//! A drag in progress.

use rungs_shared::map::Area;

use super::event::Pointer;
use crate::commands::Command;
use crate::tools::Tool;
use crate::tools::material::{MaterialBrush, Supplies};
use crate::tools::objects::Handle;
use crate::tools::structure::Structure;

#[derive(Clone, Copy, Debug)]
pub(super) struct Gesture {
    pub kind: Kind,
    pub start: Pointer,
    pub last: Pointer,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Stroke {
        layer: u32,
    },
    Erase {
        layer: u32,
    },
    Rectangle,
    Fill,
    Material(Supplies),
    Build(Structure),
    Prop,
    Pick,
    Select,
    /// Moves the tiles that were selected.
    MoveTiles(Area),
    Mark,
    Place,
    MoveObjects,
    Reshape(Handle),
    Lasso,
    Link,
}

impl Kind {
    pub fn step_name(self) -> &'static str {
        match self {
            Kind::Erase { .. } => "Erase",
            Kind::Rectangle => "Rectangle",
            Kind::Fill => "Fill",
            Kind::Material(supplies) if supplies.brush == MaterialBrush::LADDER => "Ladder",
            Kind::Material(supplies) => Command::Choose(Tool::Material(supplies.brush)).label(),
            Kind::Build(structure) => structure.about().name,
            Kind::Prop => "Place prop",
            Kind::MoveTiles(_) => "Move tiles",
            Kind::Mark => "Mark tile",
            Kind::Place => "Place object",
            Kind::MoveObjects => "Move objects",
            Kind::Reshape(_) => "Reshape object",
            Kind::Link => "Link",
            Kind::Stroke { .. } | Kind::Pick | Kind::Select | Kind::Lasso => "Paint",
        }
    }
}
