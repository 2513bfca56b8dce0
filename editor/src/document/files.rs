//! Edits to files beside the map's own, such as the game file. They are written at once, and written back by an undo.

use std::path::PathBuf;

/// What a file holds before and after an edit. `None` is no file.
#[derive(Clone, Debug, PartialEq)]
pub struct FileEdit {
    pub path: PathBuf,
    pub from: Option<Vec<u8>>,
    pub to: Option<Vec<u8>>,
}

impl FileEdit {
    /// Adds itself to the writes that are due, and becomes the edit that takes that back.
    pub(super) fn swap(&mut self, due: &mut Vec<FileEdit>) {
        match due.iter_mut().find(|earlier| earlier.path == self.path) {
            Some(earlier) => earlier.to.clone_from(&self.to),
            None => due.push(self.clone()),
        }
        std::mem::swap(&mut self.from, &mut self.to);
    }
}
