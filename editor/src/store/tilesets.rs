//! Reads tilesets and pictures that are to be added to a map.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use rungs_shared::map::{self, Files, Gid, Image, Map, Overlay, Tileset};

use super::map_store::MapStore;
use super::themes::{self, Theme};
use crate::document::tile_ids;
use crate::tools::theme::ThemeArt;

/// The ids that are left to a tileset whose picture is missing, if nothing says how many tiles that has.
const ROOM_FOR_UNKNOWN: u32 = 10_000;

impl MapStore {
    /// A tileset file, ready to be added to `map`; or the map's own, if it has that file already.
    pub fn tileset_from_file(&mut self, map: &Map, path: &Path) -> Result<Tileset> {
        let path = self.state.sources.storage.absolute(path)?;
        // A tileset keeps its first path in the map after it has been written somewhere else.
        let path = self.state.tileset_at(&path).unwrap_or(&path).to_owned();
        if let Some(own) = map.tilesets.iter().find(|tileset| tileset.path.as_ref() == Some(&path)) {
            return Ok(own.clone());
        }
        let files = Overlay { top: &self.state.sources.built_in.files, under: &self.watcher };
        let tileset = match self.state.baseline.tileset(&path) {
            Some(known) => known.clone(),
            None => {
                let tileset = Arc::make_mut(&mut self.state.baseline).open_tileset(&path, &files)?;
                self.state.note_new_texts();
                tileset
            }
        };
        self.numbered(map, tileset)
    }

    /// A picture cut into tiles, ready to be added to `map`, which will hold the tileset itself.
    pub fn tileset_from_image(
        &mut self,
        map: &Map,
        path: &Path,
        [tile_width, tile_height]: [u32; 2],
        margin: u32,
        spacing: u32,
    ) -> Result<Tileset> {
        let whole_path = self.state.sources.storage.absolute(path)?;
        let image = Arc::make_mut(&mut self.state.baseline).open_picture(&whole_path, &self.watcher)?;
        let (width, height) = (image.width, image.height);
        let mut tileset = Tileset {
            name: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
            tile_width,
            tile_height,
            margin,
            spacing,
            object_anchor: [0.0, 1.0],
            image: Some(image),
            ..Tileset::default()
        };
        tileset.count_tiles();
        ensure!(
            tile_width > 0 && tile_height > 0 && tileset.tile_count > 0,
            "{}: no tile of {tile_width} x {tile_height} fits in its {width} x {height} pixels",
            path.display()
        );
        self.numbered(map, tileset)
    }

    /// The built-in tileset that `map` has a copy of, or else the usual one, ready to be added. A save writes its files beside the map.
    pub fn built_in_tileset(&mut self, map: &Map) -> Result<Tileset> {
        let is_in_map = |name: &str| map.tilesets.iter().any(|tileset| tileset.name == name);
        let tileset =
            self.tileset_from_file(map, &themes::built_in_tileset(&self.state.sources, is_in_map)?)?;
        let fit_to_grid = [tileset.tile_width, tileset.tile_height] != [map.tile_width, map.tile_height];
        Ok(Tileset { fit_to_grid, ..tileset })
    }

    /// A picture, ready to be shown by an image layer.
    pub fn picture_from_file(&mut self, path: &Path) -> Result<Image> {
        let path = self.state.sources.storage.absolute(path)?;
        let files = Overlay { top: &self.state.sources.built_in.files, under: &self.watcher };
        Arc::make_mut(&mut self.state.baseline).open_picture(&path, &files)
    }

    /// A theme's files at the size of the tiles of `map`, ready to be given to it.
    pub(crate) fn theme_art(&mut self, map: &Map, theme: &Theme) -> Result<ThemeArt> {
        let sources = self.state.sources.clone();
        let mut art = theme.load(&sources.built_in, &sources.files(), [map.tile_width, map.tile_height])?;
        let files = art.tileset.path.iter().chain(art.tileset.images().map(|image| &image.path));
        let copies: Option<Vec<PathBuf>> = files.map(|path| self.copy_beside(path)).collect();
        let file = copies.and_then(|it| it.into_iter().next()).or(art.tileset.path).unwrap_or_default();
        art.tileset = self.tileset_from_file(map, &file)?;
        for image in art.backdrops.iter_mut().flatten() {
            *image = self.picture_from_file(self.copy_beside(&image.path).as_ref().unwrap_or(&image.path))?;
        }
        Ok(art)
    }

    /// The copy of a built-in file that an earlier run left beside the map, which spares writing another.
    fn copy_beside(&self, path: &Path) -> Option<PathBuf> {
        let (sources, place) = (&self.state.sources, self.state.beside_map(path, 1));
        let bytes =
            sources.built_in.files.read(path).ok().filter(|_| self.state.destination(path) == path)?;
        sources.holds(&place, &bytes).then_some(place)
    }

    /// Gives a tileset ids that no tile of the map has, nor will have when a picture is put right.
    fn numbered(&self, map: &Map, tileset: Tileset) -> Result<Tileset> {
        let after_last = map.tilesets.last().map(|last| last.first_gid.saturating_add(self.most_tiles(last)));
        let first_gid = tile_ids::first_unused(map).max(after_last.unwrap_or(1));
        let last = first_gid.saturating_add(tileset.id_count());
        ensure!(
            Gid(last).id() == last,
            "the map uses tile ids up to {}, which leaves too few for more",
            first_gid - 1
        );
        Ok(Tileset { first_gid, ..tileset })
    }

    /// The larger of what a tileset's text says that it has, and what its picture has by now.
    fn most_tiles(&self, tileset: &Tileset) -> u32 {
        let declared = self.state.baseline.declared_tile_count(tileset);
        let Some(picture) = tileset.image.as_ref().filter(|image| image.embedded.is_none()) else {
            return declared;
        };
        let Ok(image) = map::load_image(&picture.path, &self.files()) else {
            return if declared.max(tileset.tile_count) == 0 { ROOM_FOR_UNKNOWN } else { declared };
        };
        let mut measured = Tileset { image: Some(image), ..tileset.clone() };
        measured.count_tiles();
        declared.max(measured.tile_count)
    }
}
