//! What the answers to a dialog do.

use super::{Departure, Dialog, Purpose, Session};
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
            Some(Dialog::Conflict(path)) => {
                self.store.keep_mine(&path);
                self.save();
            }
            Some(Dialog::Unwritten(tileset)) => {
                let outcome = self.store.save_with_copy_of(map, &tileset.path);
                self.saved(outcome);
            }
            Some(Dialog::FolderGone) => self.dialog = Some(Dialog::ChooseFile(Purpose::SaveAs)),
            Some(Dialog::Revert) => self.revert(),
            Some(Dialog::Replace(purpose, path)) => self.use_file(purpose, path),
            Some(Dialog::New(new)) => self.ask_to(Departure::New(new)),
            Some(Dialog::Resize { size, anchor }) => {
                let shift = |axis: usize, old: u32| (size[axis] as i32 - old as i32) * anchor[axis] / 2;
                self.edit(Edit::Resize { size, shift: Cell::new(shift(0, map.width), shift(1, map.height)) });
            }
            Some(Dialog::Rename { layer, name }) => {
                if let Some(settings) = map.layer(layer).map(LayerSettings::of) {
                    self.edit(Edit::Layer(layer, LayerSettings { name, ..settings }));
                }
            }
            Some(Dialog::Import(import)) => self.import(import),
            Some(Dialog::Levels(list)) => {
                let other = list.chosen().filter(|&path| Some(path) != self.path());
                other.into_iter().for_each(|path| self.ask_to(Departure::Open(path.to_owned())));
            }
            Some(Dialog::Share(offer)) => self.copy(offer, true),
            Some(Dialog::OpenLink { text }) => self.open_link(&text),
            Some(Dialog::Delete(map)) => self.delete_level(&map),
            Some(Dialog::Name { name }) => self.rename_level(&name, false),
            _ => {}
        }
    }

    /// Gives the open dialog its other answer, such as to drop unsaved work.
    pub fn decline(&mut self) {
        match self.dialog.take() {
            Some(Dialog::Unsaved(departure)) => {
                self.store.discard();
                self.depart(departure);
            }
            Some(Dialog::Conflict(path)) => self.take_theirs(&path),
            Some(Dialog::Share(offer)) => self.copy(offer, false),
            Some(Dialog::Delete(_)) => self.list_levels(),
            Some(Dialog::Name { name }) => self.rename_level(&name, true),
            _ => {}
        }
    }

    /// Closes the open dialog and does nothing.
    pub fn cancel(&mut self) {
        (self.dialog, self.after_saving) = (None, None);
    }
}
