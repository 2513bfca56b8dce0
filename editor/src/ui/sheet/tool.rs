//! What a drag over the tileset's page does.

use rungs_shared::level::Roles;
use rungs_shared::map::Area;

use crate::cell::{Block, Cell};
use crate::sheet::{SheetEdit, Template, TileShape};

#[derive(Clone, Copy, PartialEq)]
pub enum SheetTool {
    Mark(Roles),
    Shape(&'static TileShape),
    Terrain(&'static Template),
    Animate,
}

impl Default for SheetTool {
    fn default() -> SheetTool {
        SheetTool::Mark(Roles::SOLID)
    }
}

impl SheetTool {
    /// The edit for a drag over `area` that ends on a cell of a sheet that is `whole`.
    pub fn edit(self, area: Area, end: Cell, whole: Area, milliseconds: u32) -> SheetEdit {
        match self {
            SheetTool::Mark(role) => SheetEdit::Mark(area, role),
            SheetTool::Shape(shape) => SheetEdit::Shape(area, shape),
            SheetTool::Animate => SheetEdit::Animate(area, milliseconds),
            SheetTool::Terrain(template) => {
                let over = template.area_at(end).last().minus(whole.last());
                let corner = end.moved(-over.x.max(0), -over.y.max(0));
                SheetEdit::Terrain(corner.clamped(whole), template)
            }
        }
    }

    pub fn hint(self) -> &'static str {
        match self {
            SheetTool::Mark(_) => {
                "Drag over tiles to give them this role. Drag over them again to take it away."
            }
            SheetTool::Shape(_) => {
                "Click the tiles that have this shape. One that has no role becomes solid."
            }
            SheetTool::Terrain(_) => "Lay the template over the tiles that look like it, and click.",
            SheetTool::Animate => {
                "Drag over a run of tiles, and the first will play them all. Click it to stop it."
            }
        }
    }
}
