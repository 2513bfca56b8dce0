//! The questions that the editor asks.

use std::path::{Path, PathBuf};

use crate::store::{KeptLevel, NewMap, Unwritten};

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
    /// How to cut an image into tiles.
    Slice {
        image: PathBuf,
        tile: [u32; 2],
        margin: u32,
        spacing: u32,
    },
    Find {
        words: String,
        row: usize,
    },
    Help,
    /// The levels that a browser keeps.
    Levels(LevelList),
    /// Delete this one of them?
    Delete(PathBuf),
    /// Give the open one this name, or a copy of it?
    Name {
        name: String,
    },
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

/// What a button asks of the library: about the level chosen in the list, or else about the open one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deed {
    Pick,
    Delete,
    DownloadMap,
    DownloadZip,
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
    Tileset,
    /// For the image layer with this id, or for a new one.
    Picture(Option<u32>),
}
