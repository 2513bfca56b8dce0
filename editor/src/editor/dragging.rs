//! A press, a drag and a release, by mouse or by keyboard. However long it is, it makes one undo step.
//!
//! A drag edits the real map as it goes. One that has a shape takes its last attempt back before each new
//! one, so what is on screen at the release is exactly what stays.

use anyhow::{Result, bail, ensure};
use egui::Rect;

use super::gesture::{Gesture, Kind};
use super::{Editor, Effect, Pointer};
use crate::cell::Block;
use crate::commands::SessionCommand;
use crate::document::tree;
use crate::tools::Tool;

impl Editor {
    /// Presses the button where the pointer is.
    pub(super) fn begin(&mut self, tool: Tool) -> Result<()> {
        let start = self.pointer();
        self.state.cursor = start.cell();
        let kind = if tool.is_for_objects() { self.grab(start) } else { self.put_down(tool, start.at) };
        let begun = kind.and_then(|kind| {
            let gesture = Gesture { kind, start, last: start };
            self.gesture = Some(gesture);
            self.stretch(gesture, start)
        });
        begun.inspect_err(|_| self.abandon())
    }

    /// Carries a drag on to where the pointer now is.
    pub(super) fn follow(&mut self) -> Result<()> {
        let to = self.pointer();
        let Some(gesture) = self.gesture else { return Ok(()) };
        let is_fine = matches!(gesture.kind, Kind::MoveObjects | Kind::Reshape(_) | Kind::Lasso);
        if self.cell_under(gesture.last) == self.cell_under(to) && !(is_fine && gesture.last != to) {
            return Ok(());
        }
        self.gesture = Some(Gesture { last: to, ..gesture });
        self.state.cursor = to.cell();
        // Half of a move would have taken the tiles up and not put them down.
        self.stretch(gesture, to).inspect_err(|_| self.take_back_attempt(gesture.kind))
    }

    fn take_back_attempt(&mut self, kind: Kind) {
        if matches!(
            kind,
            Kind::Rectangle
                | Kind::Material(_)
                | Kind::Build(_)
                | Kind::Prop
                | Kind::MoveTiles(_)
                | Kind::Place
                | Kind::MoveObjects
                | Kind::Reshape(_)
        ) {
            self.document.roll_back();
        }
        if let Kind::MoveTiles(area) = kind {
            self.state.selection = Some(area);
        }
    }

    fn stretch(&mut self, gesture: Gesture, to: Pointer) -> Result<()> {
        self.take_back_attempt(gesture.kind);
        let [start, last, end] = [gesture.start, gesture.last, to].map(|pointer| self.cell_under(pointer));
        match gesture.kind {
            Kind::Stroke { layer } => self.stroke(layer, start, last, end)?,
            Kind::Erase { layer } => {
                self.erase(layer, last.line_to(end).flat_map(|cell| cell.area().rows()).collect())?
            }
            Kind::Rectangle => self.rectangle(start.area_to(end))?,
            Kind::Material(supplies) => self.lay(supplies, start, end)?,
            Kind::Build(structure) => self.build(structure, start, end)?,
            Kind::Prop => self.place_prop(end)?,
            Kind::Select => self.select(start.area_to(end)),
            Kind::MoveTiles(area) => self.move_tiles(area, end.minus(start))?,
            Kind::Place => self.place(start, end)?,
            Kind::MoveObjects => self.carry(gesture.start, to),
            Kind::Reshape(handle) => self.reshape(handle, gesture.start, to),
            Kind::Fill | Kind::Mark | Kind::Pick | Kind::Lasso | Kind::Link => {}
        }
        self.document.ensure_openable()
    }

    /// Releases the button. An eraser or a pool that could do nothing says why, or it would seem broken.
    /// A new sign asks for the keyboard.
    pub(super) fn let_go(&mut self) -> Result<Option<Effect>> {
        let wants_words = self.is_placing_words().then_some(Effect::Do(SessionCommand::Inspect));
        let effect = wants_words.or_else(|| self.lost_role().map(Effect::Refuse));
        let erased = self.gesture.filter(|gesture| matches!(gesture.kind, Kind::Erase { .. }));
        let in_vain = erased.filter(|_| !self.document.has_open_step());
        let is_pool = |gesture: Gesture| matches!(gesture.kind, Kind::Material(it) if it.brush.is_fluid());
        let stayed_dry = self.gesture.is_some_and(is_pool) && !self.document.has_open_step();
        self.finish();
        ensure!(!stayed_dry, "There is no open space to fill there. Erase some ground first");
        let missed = in_vain.and_then(|gesture| tree::topmost(self.map(), gesture.start.at));
        match missed.and_then(|tile| self.map().layer(tile.layer)) {
            Some(layer) => bail!("That tile is on the layer “{}”. Choose that layer to erase it", layer.name),
            None => Ok(effect),
        }
    }

    /// Ends the drag in progress, and keeps what it did.
    pub(super) fn finish(&mut self) {
        let Some(Gesture { kind, start, last }) = self.gesture.take() else { return };
        self.tidy_scatter();
        self.document.commit(kind.step_name());
        match kind {
            Kind::Pick => self.pick([start.at, last.at]),
            Kind::Lasso => self.lasso(Rect::from_two_pos(start.at, last.at)),
            Kind::Place => self.offer_link(),
            // A ladder is straight, so the cursor stays on it for a playtest.
            Kind::Material(supplies) if supplies.brush.is_ladder() => self.state.cursor.x = start.cell().x,
            _ => {}
        }
        self.state.forget_what_is_gone(self.document.map());
    }

    /// Takes back the drag in progress.
    pub(super) fn abandon(&mut self) {
        self.document.roll_back();
        if let Some(Gesture { kind: Kind::MoveTiles(area), .. }) = self.gesture.take() {
            self.state.selection = Some(area);
        }
    }

    /// The box that the drag in progress spans, in tiles, if it is of a kind that has one.
    pub fn band(&self) -> Option<Rect> {
        let Gesture { kind, start, last } = self.gesture?;
        let (from, to) = (self.cell_under(start), self.cell_under(last));
        let spanned = |to| Some(from.area_to(to).rect().translate(self.offset()));
        match kind {
            Kind::Rectangle | Kind::Pick => spanned(to),
            Kind::Material(supplies) => spanned(supplies.brush.far_corner(from, to)),
            Kind::Build(structure) => spanned(structure.far_corner(from, to)),
            Kind::Lasso => Some(Rect::from_two_pos(start.at, last.at)),
            _ => None,
        }
    }
}
