//! What a click would paint. It is worked out by the same code that paints.

use std::rc::Rc;

use egui::Rect;
use rungs_shared::map::Cells;

use super::{Editor, Preview};
use crate::cell::{Block, Cell};
use crate::document::{Patch, tree};
use crate::tools::Tool;
use crate::tools::material::Supplies;

impl Editor {
    /// The tiles that a click would paint now.
    pub fn preview(&mut self) -> Rc<Patch> {
        let supplies = match self.state.tool {
            Tool::Material(brush) if !self.is_dragging() => Some(self.supplies(brush)),
            _ => None,
        };
        let cell = self.cell_under(self.pointer());
        let kept =
            self.preview.take().filter(|preview| preview.cell == cell || self.fills_alike(preview, cell));
        let preview =
            kept.unwrap_or_else(|| Preview { cell, patch: Rc::new(self.patch_for(cell, supplies)) });
        Rc::clone(&self.preview.insert(preview).patch)
    }

    /// Whether a fill from `cell` is the one in the preview, which on a large map is dear to find again.
    fn fills_alike(&self, preview: &Preview, cell: Cell) -> bool {
        let cells = self.layer_in_use().and_then(|id| tree::cells(self.map(), id));
        let is_alike = |cells: &Cells| cells.get(cell.x, cell.y) == cells.get(preview.cell.x, preview.cell.y);
        let is_within = || preview.patch.runs().any(|(span, _)| span.area().has(cell));
        self.state.tool == Tool::Fill
            && self.state.selection.is_none()
            && cells.is_some_and(is_alike)
            && is_within()
    }

    fn patch_for(&self, cell: Cell, supplies: Option<Supplies>) -> Patch {
        if self.is_dragging() {
            return Patch::default();
        }
        let none = Cells::default();
        let cells = self.layer_in_use().and_then(|id| tree::cells(self.map(), id)).unwrap_or(&none);
        let patch = match (self.state.tool, supplies.and_then(|supplies| supplies.pieces)) {
            (Tool::Brush | Tool::Terrain, _) => self.stroked(cells, cell, cell, cell),
            (Tool::Rectangle, _) => self.inked(cells, &Vec::from_iter(cell.area().rows()), cell),
            (Tool::Fill, _) => self.filled(cells, cell),
            (Tool::Material(brush), Some([pieces, _])) => {
                self.laid(brush, pieces, self.layer_in_use(), cells, cell.area())
            }
            (Tool::Build(structure), _) => self.structure_preview(structure, cell),
            (Tool::Prop, _) => {
                self.prop().map(|prop| prop.patch(self.prop_area(&prop, cell))).unwrap_or_default()
            }
            _ => Patch::default(),
        };
        patch.clipped(tree::reach(self.map()))
    }

    /// The box of the cells that the tool would work on, apart from a fill's.
    pub fn footprint(&self) -> Rect {
        let cell = self.cell_under(self.pointer());
        let area = if self.state.tool == Tool::Brush { self.state.stamp.area_at(cell) } else { cell.area() };
        area.rect().translate(self.offset())
    }
}
