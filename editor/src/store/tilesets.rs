//! Reads tilesets and pictures that are to be added to a map.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Result, ensure};
use rungs_shared::map::{self, Files, Gid, Image, Map, Overlay, Tileset};

use super::map_store::MapStore;
use super::names::free_path;
use super::themes::{self, Theme};
use crate::document::tile_ids;
use crate::save;
use crate::tools::theme::ThemeArt;

/// The ids that are left to a tileset whose picture is missing, if nothing says how many tiles that has.
const ROOM_FOR_UNKNOWN: u32 = 10_000;

/// The most tiles that a picture is cut into. More is a slip in the size, and would stall the palette.
const MOST_TILES: u32 = 100_000;

/// How a picture is cut into tiles, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    /// The width and height of a tile.
    pub tile: [u32; 2],
    /// Before the first row and column.
    pub margin: u32,
    /// Between tiles.
    pub spacing: u32,
}

impl Cut {
    /// The cut of a tileset.
    pub fn used_by(&Tileset { tile_width, tile_height, margin, spacing, .. }: &Tileset) -> Cut {
        Cut { tile: [tile_width, tile_height], margin, spacing }
    }

    /// The tileset that it makes of a picture.
    pub fn of(self, image: Image) -> Tileset {
        let Cut { tile: [tile_width, tile_height], margin, spacing } = self;
        let (object_anchor, image) = ([0.0, 1.0], Some(image));
        let mut tileset =
            Tileset { tile_width, tile_height, margin, spacing, object_anchor, image, ..Tileset::default() };
        tileset.count_tiles();
        tileset
    }
}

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

    /// A picture cut into tiles, ready to be added to `map`. It has a file of its own, so that other maps can
    /// share it: the one that cuts the picture in this way already, or else a new one.
    pub fn tileset_from_image(&mut self, map: &Map, path: &Path, cut: Cut) -> Result<Tileset> {
        let storage = self.state.sources.storage.clone();
        let path = storage.absolute(path)?;
        if let Some((file, _)) = self.tilesets_of(&path).into_iter().find(|&(_, own)| own == cut) {
            return self.tileset_from_file(map, &file);
        }
        let image = map::load_image(&path, &*storage)?;
        let (Image { width, height, .. }, [across, down]) = (image.clone(), cut.tile);
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let tileset = Tileset { name: name.clone(), ..cut.of(image) };
        ensure!(
            across > 0 && down > 0 && tileset.tile_count > 0,
            "{}: no tile of {across} x {down} fits in its {width} x {height} pixels",
            path.display()
        );
        ensure!(
            tileset.tile_count <= MOST_TILES,
            "{}: {} tiles of {across} x {down} is past the limit of {MOST_TILES}",
            path.display(),
            tileset.tile_count
        );
        let as_json = save::is_json(&self.state.baseline.texts.read(&self.state.baseline.map.path)?);
        let create_beside = |other: &Path| -> Result<PathBuf> {
            let file =
                free_path(&*storage, &other.with_file_name(&name), &[if as_json { "tsj" } else { "tsx" }]);
            storage.stage(&file, save::tileset_text(&file, &tileset, as_json)?.as_bytes())?.create()?;
            Ok(file)
        };
        // A bought or installed picture may lie where nothing can be written.
        let file = create_beside(&path).or_else(|cause| self.path().map_or(Err(cause), create_beside))?;
        self.tileset_from_file(map, &file)
    }

    /// The tileset files of a picture, beside it or beside the map, each with its cut.
    pub fn tilesets_of(&self, picture: &Path) -> Vec<(PathBuf, Cut)> {
        let storage = &*self.state.sources.storage;
        let folders = BTreeSet::from_iter([picture].into_iter().chain(self.path()).filter_map(Path::parent));
        let files = folders.into_iter().flat_map(|folder| storage.list(folder).unwrap_or_default());
        let is_tileset = |file: &PathBuf| file.extension().is_some_and(|own| own == "tsx" || own == "tsj");
        let with_cut = |file: PathBuf| {
            let tileset = map::load_tileset(&file, storage).ok()?;
            (tileset.image.as_ref()?.path == picture).then(|| (file, Cut::used_by(&tileset)))
        };
        files.filter(is_tileset).filter_map(with_cut).collect()
    }

    /// Whether a picture is one of ours, or the copy of one that a save has put beside a map.
    pub fn is_built_in(&self, image: &Image) -> bool {
        let (files, built_in) = (self.files(), &self.state.sources.built_in);
        let is_ours = |bytes| {
            built_in.assets().any(|(_, path)| built_in.files.read(&path).is_ok_and(|ours| ours == bytes))
        };
        image.bytes(&files).is_ok_and(is_ours)
    }

    /// Lets the files of tilesets that have left the map keep their edits.
    pub fn keep_removed(&mut self, tilesets: BTreeMap<PathBuf, Tileset>) {
        if self.state.baseline.removed_tilesets != tilesets {
            Arc::make_mut(&mut self.state.baseline).removed_tilesets = tilesets;
        }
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
