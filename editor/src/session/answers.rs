//! What the answers to a dialog do.

use super::{Departure, Dialog, Session};
use crate::cell::Cell;
use crate::document::LayerSettings;
use crate::editor::Edit;

impl Session {
    /// Gives the open dialog its main answer.
    pub fn accept(&mut self) {
        let map = self.editor.map();
        match self.dialog.take() {
            Some(Dialog::Unsaved(departure)) => {
                self.after_saving = Some(departure);
                self.save();
            }
            Some(Dialog::Conflict(_)) => self.overwrite(),
            Some(Dialog::Revert) => self.revert(),
            Some(Dialog::Replace(purpose, path)) => self.use_file(purpose, path),
            Some(Dialog::New { size }) => self.ask_to(Departure::New(size)),
            Some(Dialog::Resize { size, anchor }) => {
                let shift = |axis: usize, old: u32| (size[axis] as i32 - old as i32) * anchor[axis] / 2;
                self.edit(Edit::Resize { size, shift: Cell::new(shift(0, map.width), shift(1, map.height)) });
            }
            Some(Dialog::Rename { layer, name }) => {
                if let Some(settings) = map.layer(layer).map(LayerSettings::of) {
                    self.edit(Edit::Layer(layer, LayerSettings { name, ..settings }));
                }
            }
            Some(Dialog::Slice { image, tile, margin, spacing }) => {
                let tileset = self.store.tileset_from_image(map, &image, tile, margin, spacing);
                self.add_tileset(tileset);
            }
            _ => {}
        }
    }

    /// Gives the open dialog its other answer, which drops the unsaved work.
    pub fn decline(&mut self) {
        match self.dialog.take() {
            Some(Dialog::Unsaved(departure)) => {
                self.store.discard();
                self.depart(departure);
            }
            Some(Dialog::Conflict(_)) => self.revert(),
            _ => {}
        }
    }

    /// Closes the open dialog and does nothing.
    pub fn cancel(&mut self) {
        (self.dialog, self.after_saving) = (None, None);
    }
}
