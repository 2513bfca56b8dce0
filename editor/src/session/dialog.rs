//! The questions that the editor asks.

use std::path::{Path, PathBuf};

use rungs_shared::Script;
use rungs_shared::map::Image;

use crate::share;
use crate::sheet::Sizing;
use crate::store::{Cut, KeptLevel, NewMap, Unwritten};

/// A question for the user, with the answer so far.
#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    /// Save before going on?
    Unsaved(Departure),
    /// This file has changed on disk. Overwrite it?
    Conflict(PathBuf),
    /// The map is saved, but not this tileset. Save a copy of it?
    Unwritten(Unwritten),
    /// The map's folder is gone. Save it somewhere else?
    FolderGone,
    Revert,
    /// This file exists. Replace it?
    Replace(Purpose, PathBuf),
    Failure {
        title: &'static str,
        cause: String,
    },
    ChooseFile(Purpose),
    New(NewMap),
    /// `anchor` is where the old map goes in the new one: 0, 1 or 2 for the start, middle or end of each axis.
    Resize {
        size: [u32; 2],
        anchor: [i32; 2],
    },
    Rename {
        layer: u32,
        name: String,
    },
    /// How to cut a picture into tiles, and fit them to the map.
    Import(Import),
    /// The tileset in the palette, large and with its tools.
    Sheet,
    Find {
        words: String,
        row: usize,
    },
    Help,
    Share(Offer),
    OpenLink {
        text: String,
    },
    /// The levels that a browser keeps.
    Levels(LevelList),
    /// Delete this one of them?
    Delete(PathBuf),
    /// Give the open one this name, or a copy of it?
    Name {
        name: String,
    },
}

/// The open map as it would be shared.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub title: String,
    /// Where a link leads. With none, there is only the code.
    pub page: String,
    /// Or why no code can hold it.
    pub code: Result<String, String>,
    /// The maker's best, which is in the code.
    pub run: Option<Script>,
}

impl Offer {
    pub fn link(&self) -> Option<String> {
        self.code
            .as_ref()
            .ok()
            .filter(|_| !self.page.trim().is_empty())
            .map(|code| share::link(&self.page, code))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct LevelList {
    pub levels: Vec<KeptLevel>,
    pub row: usize,
}

impl LevelList {
    pub fn chosen(&self) -> Option<&Path> {
        Some(&self.levels.get(self.row)?.path)
    }
}

/// What a dialog asks for while it stays open: about the level chosen in the list, or else about the open one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Pick,
    Delete,
    DownloadMap,
    Zip,
    Retitle,
}

/// A sheet of tiles on its way into the map.
#[derive(Clone, Debug, PartialEq)]
pub struct Import {
    pub image: Image,
    pub cut: Cut,
    /// The tileset file that was chosen, whose cut is settled.
    pub file: Option<PathBuf>,
    /// The tileset files that the picture has already, each with its cut.
    pub known: Vec<(PathBuf, Cut)>,
    /// `None` until the user chooses.
    pub sizing: Option<Sizing>,
    /// Whether the map has only built-in art so far.
    pub is_first_art: bool,
}

/// What would leave the open map behind.
#[derive(Clone, Debug, PartialEq)]
pub enum Departure {
    Quit,
    Starter,
    New(NewMap),
    Open(PathBuf),
}

/// What a file is being chosen for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    SaveAs,
    Export,
    Zip,
    Tileset,
    /// For the image layer with this id, or for a new one.
    Picture(Option<u32>),
}
