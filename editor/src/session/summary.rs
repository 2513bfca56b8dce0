//! How a session stands, for a page to show in its address and to tell its tests.

use std::path::PathBuf;

use serde::Serialize;

use super::{Dialog, Session};
use crate::store::stem;

/// What the editor shows.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// The map's file, once it has one.
    pub path: Option<PathBuf>,
    /// The check's verdict on the map as it now is.
    verdict: Option<String>,
    is_checking: bool,
    is_keeping: bool,
    unkept: Option<String>,
    /// How many edits it has had.
    clock: u64,
    /// The corner of the cell 0,0 and a tile's size, in points.
    view: [f32; 4],
    /// The open dialog, as it prints for debugging.
    dialog: Option<String>,
    /// The names in the list of levels, while that is open.
    levels: Vec<String>,
    notices: Vec<String>,
}

impl Session {
    /// How it stands now.
    pub fn summary(&self) -> Summary {
        let (corner, tile) = (self.editor.view.to_screen(egui::Pos2::ZERO), self.editor.view.tile());
        let levels = match &self.dialog {
            Some(Dialog::Levels(list)) => list.levels.iter().map(|level| stem(&level.path)).collect(),
            _ => Vec::new(),
        };
        Summary {
            path: self.path().map(ToOwned::to_owned),
            verdict: self.live.verdict().filter(|_| self.live.is_certain()).map(ToString::to_string),
            is_checking: self.live.is_busy(),
            is_keeping: self.is_keeping(),
            unkept: self.unkept().map(|why| format!("{why:?}")),
            clock: self.editor.document().clock(),
            view: [corner.x, corner.y, tile.x, tile.y],
            dialog: self.dialog.as_ref().map(|dialog| format!("{dialog:?}")),
            levels,
            notices: self.notices.iter().map(|notice| notice.text.clone()).collect(),
        }
    }
}
