//! What a new map is to be, and its first text.

use anyhow::{Context, Result, ensure};
use egui::ColorImage;
use rungs_shared::map::{Files, Map, MemoryFiles, Overlay};

use super::file_state::Sources;
use super::scale::LARGEST_TILE;
use super::themes::{self, Theme};
use super::{starter, thumbnail};
use crate::save::{Baseline, Destinations};

/// The side of a tile in a map with no theme, unless another is asked for, and the limits of that.
const PLAIN_TILE: u32 = 16;
const SMALLEST_TILE: u32 = 4;
const LARGEST_PLAIN_TILE: u32 = 1024;
/// The columns and rows of the map that a theme's picture shows.
const PICTURED: [u32; 2] = [22, 13];

/// What to make.
#[derive(Clone, Debug, PartialEq)]
pub struct NewMap {
    /// Columns and rows.
    pub size: [u32; 2],
    /// The side of a tile in pixels. With none, it is the theme's.
    pub tile: Option<u32>,
    /// Its look.
    pub theme: ThemeChoice,
}

/// The look of a new map.
#[derive(Clone, Debug, PartialEq)]
pub enum ThemeChoice {
    /// The first built-in theme.
    Usual,
    /// This one.
    Theme(Theme),
    /// No tiles and no backdrop, for a map that is to have its own.
    None,
}

impl Default for NewMap {
    fn default() -> NewMap {
        starter::SIZE.into()
    }
}

impl From<[u32; 2]> for NewMap {
    fn from(size: [u32; 2]) -> NewMap {
        NewMap { size, tile: None, theme: ThemeChoice::Usual }
    }
}

impl NewMap {
    /// The side of a tile that the map gets.
    pub fn tile_side(&self) -> u32 {
        let of_theme = if let ThemeChoice::Theme(theme) = &self.theme { theme.tile[0] } else { PLAIN_TILE };
        self.tile.unwrap_or(of_theme)
    }

    /// The starter is written as text and opened like any other map.
    pub(super) fn open(&self, sources: &Sources, with_help: bool, files: &dyn Files) -> Result<Baseline> {
        starter::check_size(self.size)?;
        let theme = match &self.theme {
            ThemeChoice::Usual => Some(themes::named(sources, &[], None)?),
            ThemeChoice::Theme(theme) => Some(theme.clone()),
            ThemeChoice::None => None,
        };
        let tile =
            self.tile.map(|side| [side; 2]).or(theme.as_ref().map(|it| it.tile)).unwrap_or([PLAIN_TILE; 2]);
        let largest = if theme.is_some() { LARGEST_TILE } else { LARGEST_PLAIN_TILE };
        ensure!(
            theme.as_ref().is_some_and(|theme| theme.tile == tile)
                || (SMALLEST_TILE..=largest).contains(&tile[0]),
            "a tile's side must be from {SMALLEST_TILE} to {largest} pixels"
        );
        if let Some(Theme { name, tile: [width, height], .. }) = theme.as_ref().filter(|it| !it.scales) {
            ensure!(tile == [*width, *height], "the tiles of the theme {name} are {width} x {height} pixels");
        }
        let art = theme.map(|theme| theme.load(&sources.built_in, files, tile)).transpose()?;

        let path = sources.built_in.untitled();
        let open = |bytes: &[u8]| {
            Baseline::open(&path, &Overlay { top: &MemoryFiles::default().with(&path, bytes), under: files })
        };
        let mut empty = open(starter::EmptyMap::new(self.size, tile).text(false).as_bytes())?;
        for path in art.iter().filter_map(|art| art.tileset.path.as_ref()) {
            empty.open_tileset(path, files)?;
        }
        let map = starter::draw(empty.map.clone(), art.as_ref(), with_help);
        let mut rendered = empty.render(&map, &Destinations::new(), files)?;
        rendered.read_back?;
        open(&rendered.files.pop().context("the starter has no file")?.1)
    }
}

/// A small new map in a theme, as a picture.
pub fn picture(sources: &Sources, theme: &Theme) -> Result<ColorImage> {
    let ([width, height], [tile_width, tile_height], files) = (PICTURED, theme.tile, sources.files());
    let art = theme.load(&sources.built_in, &files, theme.tile)?;
    let empty = Map { width, height, tile_width, tile_height, ..Map::default() };
    thumbnail::draw(&starter::draw(empty, Some(&art), false), &files)
}
