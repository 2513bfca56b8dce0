//! The themes, music and pictures that a map can be given.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use egui::ColorImage;
use rungs_game::audio::{MUSIC, is_music_named};
use rungs_shared::map::Files;

use super::{Dialog, Session};
use crate::document::LayerSettings;
use crate::editor::Edit;
use crate::store::{NewMap, Theme, ThemeChoice};

/// The columns and rows that the New map dialog starts with.
const NEW_SIZE: [u32; 2] = [56, 30];

#[derive(Default)]
pub struct Look {
    /// Whether the side panel should turn to the themes.
    pub is_wanted: bool,
    /// The piece of music that is being heard.
    pub listening: Option<String>,
    themes: Option<Rc<[Theme]>>,
    music: Option<Rc<[String]>>,
}

impl Session {
    /// The built-in themes, those of the map's game, and those in the assets that its tilesets come from.
    pub fn themes(&mut self) -> Rc<[Theme]> {
        if self.look.themes.is_none() {
            let files =
                self.editor.map().tilesets.iter().filter_map(|tileset| tileset.path.as_ref()?.parent());
            let around = files
                .filter(|folder| folder.ends_with("assets/tilesets"))
                .filter_map(|it| it.ancestors().nth(2));
            let folders: Vec<PathBuf> =
                around.map(Path::to_owned).chain(self.assets().game.folder.clone()).collect();
            let all = self.workspace.themes(&folders).into_iter();
            self.look.themes =
                Some(all.filter_map(|it| it.map_err(|why| self.warn(format!("{why:#}"))).ok()).collect());
        }
        self.known_themes()
    }

    /// Takes in a change to the game's assets.
    pub(super) fn look_again(&mut self) {
        self.look.music = None;
        if self.look.themes.take().is_some() {
            self.themes();
        }
    }

    /// The themes as they were last looked for.
    pub fn known_themes(&self) -> Rc<[Theme]> {
        self.look.themes.clone().unwrap_or_default()
    }

    /// The theme whose tileset the map has.
    pub fn theme(&mut self) -> Option<Theme> {
        let themes = self.themes();
        let mut tilesets = self.editor.map().tilesets.iter();
        tilesets.find_map(|tileset| themes.iter().find(|theme| theme.tileset_name == tileset.name)).cloned()
    }

    pub fn picture_of(&self, theme: &Theme) -> Option<ColorImage> {
        self.workspace.picture_of(theme).ok()
    }

    /// The names of the pieces of music that the map can play.
    pub fn music(&mut self) -> Rc<[String]> {
        let assets = &self.game.assets;
        let name = |path: &PathBuf| {
            path.file_stem()?.to_str().filter(|name| is_music_named(path, name)).map(str::to_owned)
        };
        let list = || assets.list(Path::new(MUSIC)).unwrap_or_default().iter().filter_map(name).collect();
        self.look.music.get_or_insert_with(list).clone()
    }

    /// Changes the tiles, the backdrop, the sky and the music in one step.
    pub fn change_theme(&mut self, theme: &Theme) {
        let replaced = self.themes().iter().map(|theme| theme.tileset_name.clone()).collect();
        match self.store.theme_art(self.editor.map(), theme) {
            Ok(art) => self.edit(Edit::Theme(Box::new(art), replaced)),
            Err(cause) => self.fail("The theme was not changed", &cause),
        }
    }

    pub(super) fn ask_for_new_map(&mut self) {
        let theme = self.theme().or(self.themes().first().cloned());
        let theme = theme.map_or(ThemeChoice::None, ThemeChoice::Theme);
        self.dialog = Some(Dialog::New(NewMap { size: NEW_SIZE, tile: None, theme }));
    }

    /// Gives a picture to an image layer, or with none to a new one.
    pub(super) fn use_picture(&mut self, layer: Option<u32>, path: &Path) {
        let image = match self.store.picture_from_file(path) {
            Ok(image) => image,
            Err(cause) => return self.fail("The picture was not added", &cause),
        };
        self.edit(match layer.and_then(|id| self.editor.map().layer(id)) {
            Some(layer) => {
                Edit::Layer(layer.id, LayerSettings { image: Some(image), ..LayerSettings::of(layer) })
            }
            None => Edit::AddImageLayer(image),
        });
        self.look.is_wanted = true;
    }
}
