//! Brings a picture or a tileset file into the map.

use std::path::Path;

use anyhow::Result;
use rungs_shared::map::{self, Image, Map, Tileset};

use super::{Dialog, Import, Session};
use crate::editor::{Edit, Event};
use crate::sheet::Sizing;
use crate::store::Cut;

const NOT_ADDED: &str = "The tileset was not added";

/// The sizes that most sheets' tiles have.
const USUAL_TILES: [u32; 8] = [8, 16, 24, 32, 48, 64, 70, 128];

impl Import {
    pub fn sizing(&self, map: &Map) -> Sizing {
        self.sizing.unwrap_or_else(|| Sizing::likeliest(map, self.cut.tile, self.is_first_art))
    }

    /// The usual sizes of tile that leave nothing of the picture over.
    pub fn even_sizes(&self) -> impl Iterator<Item = u32> {
        USUAL_TILES.into_iter().filter(|&side| self.is_even([side; 2]))
    }

    fn is_even(&self, tile: [u32; 2]) -> bool {
        let (Cut { margin, spacing, .. }, Image { width, height, .. }) = (self.cut, &self.image);
        let divides = |length: u32, tile: u32| {
            (length + spacing).saturating_sub(2 * margin).is_multiple_of(tile + spacing)
        };
        divides(*width, tile[0]) && divides(*height, tile[1])
    }
}

impl Session {
    /// Asks how to cut a picture. Of a tileset file it asks only if its tiles do not fit the map's cells.
    pub(super) fn offer_import(&mut self, path: &Path, is_tileset: bool) {
        let offered = if is_tileset { self.offer_tileset(path) } else { self.offer_picture(path) };
        offered.unwrap_or_else(|cause| self.fail(NOT_ADDED, &cause));
    }

    fn offer_picture(&mut self, path: &Path) -> Result<()> {
        let path = self.storage().absolute(path)?;
        let (map, known) = (self.editor.map(), self.store.tilesets_of(&path));
        let cut = Cut { tile: [map.tile_width, map.tile_height], margin: 0, spacing: 0 };
        let mut import = Import { known, ..self.import_of(map::load_image(&path, &**self.storage())?, cut) };
        let nearest = import.even_sizes().min_by_key(|side| side.abs_diff(cut.tile[0]));
        import.cut = match (import.known.first(), nearest) {
            (Some(&(_, known)), _) => known,
            (None, Some(side)) if !import.is_even(cut.tile) => Cut { tile: [side; 2], ..cut },
            _ => cut,
        };
        self.dialog = Some(Dialog::Import(import));
        Ok(())
    }

    fn offer_tileset(&mut self, path: &Path) -> Result<()> {
        let map = self.editor.map();
        let (tileset, grid) = (self.store.tileset_from_file(map, path)?, [map.tile_width, map.tile_height]);
        let cut = Cut::used_by(&tileset);
        let is_settled = cut.tile == grid || tileset.fit_to_grid || map.tilesets.contains(&tileset);
        match tileset.image.clone().filter(|_| !is_settled) {
            Some(image) => {
                self.dialog =
                    Some(Dialog::Import(Import { file: Some(path.to_owned()), ..self.import_of(image, cut) }))
            }
            None => self.add_tileset(tileset, Sizing::OwnSize),
        }
        Ok(())
    }

    fn import_of(&self, image: Image, cut: Cut) -> Import {
        let is_first_art = self.editor.map().images().all(|it| self.store.is_built_in(it));
        Import { image, cut, file: None, known: Vec::new(), sizing: None, is_first_art }
    }

    pub(super) fn import(&mut self, import: Import) {
        let map = self.editor.map();
        let tileset = match &import.file {
            Some(file) => self.store.tileset_from_file(map, file),
            None => self.store.tileset_from_image(map, &import.image.path, import.cut),
        };
        let sizing = import.sizing(map);
        let added = tileset.and_then(|tileset| {
            if sizing == Sizing::ChangeGrid && import.is_first_art {
                self.redraw_theme(import.cut.tile)?;
            }
            self.add_tileset(tileset, sizing);
            Ok(())
        });
        added.unwrap_or_else(|cause| self.fail(NOT_ADDED, &cause));
    }

    /// Begins a step by taking the map's theme at another size of tile.
    fn redraw_theme(&mut self, [tile_width, tile_height]: [u32; 2]) -> Result<()> {
        if let Some(theme) = self.theme() {
            let map = Map { tile_width, tile_height, ..self.editor.map().clone() };
            let art = self.store.theme_art(&map, &theme)?;
            self.handle(Event::Edit(Edit::RedrawTheme(Box::new(art))));
        }
        Ok(())
    }

    /// A sheet that says nothing about its tiles yet opens with the tools for that.
    fn add_tileset(&mut self, tileset: Tileset, sizing: Sizing) {
        let is_bare = tileset.tiles.is_empty() && tileset.terrains.is_empty();
        self.edit(Edit::AddTileset(Box::new(tileset), sizing));
        self.dialog = is_bare.then_some(Dialog::Sheet);
    }
}
