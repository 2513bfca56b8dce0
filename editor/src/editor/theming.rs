//! Changes how a map looks as a whole: its theme, its sky and its image layers.

use rungs_shared::map::{Colour, Content, Image, Layer, Tileset};

use super::{Choice, Editor};
use crate::document::{Change, Header};
use crate::tools::theme::{self, ThemeArt};
use crate::tools::{home, retile};

/// The parallax of a new image layer: it drifts sideways, and stays at the bottom of the map.
const NEW_PARALLAX: [f64; 2] = [0.5, 1.0];

impl Editor {
    /// Gives the map a theme in place of any tileset with one of the names `replaced`. Says what stays as it was.
    pub(super) fn change_theme(&mut self, art: &ThemeArt, replaced: &[String]) -> Option<String> {
        let (map, Tileset { tile_width, tile_height, .. }) = (self.map(), &art.tileset);
        let is_replaced = |tileset: &Tileset| replaced.contains(&tileset.name);
        let remark = if !map.tilesets.is_empty() && !map.tilesets.iter().any(is_replaced) {
            Some("The tiles stay, since they are this map's own".to_owned())
        } else if [*tile_width, *tile_height] != [map.tile_width, map.tile_height] {
            Some(format!("The tiles stay, since this theme's are {tile_width} x {tile_height} pixels"))
        } else {
            let kept = retile::retile(&mut self.document, &art.tileset, is_replaced);
            (kept > 0)
                .then(|| format!("This theme has nothing like {kept} of the map's tiles, so those stay"))
        };
        theme::dress(&mut self.document, art);
        (self.spare_tileset, self.supplies) = (None, None);
        remark
    }

    /// Puts another size of the theme's tiles and backdrops in the place of those that the map has.
    pub(super) fn redraw_theme(&mut self, art: &ThemeArt) {
        retile::retile(&mut self.document, &art.tileset, |old| old.name == art.tileset.name);
        theme::replace_backdrops(&mut self.document, art);
        (self.spare_tileset, self.supplies) = (None, None);
    }

    pub(super) fn set_sky(&mut self, background: Option<Colour>) {
        if background != self.map().background {
            self.document.apply(Change::Header(Header { background, ..Header::of(self.map()) }));
        }
    }

    /// Adds a picture behind the tiles, repeated along the bottom of the map.
    pub(super) fn add_image_layer(&mut self, image: Image) {
        let map = self.map();
        let name = image.path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let top = f64::from(map.area().bottom()) * f64::from(map.tile_height) - f64::from(image.height);
        let content = Content::Image { image: Some(image), repeat: [true, false] };
        let layer = Layer { offset: [0.0, top], parallax: NEW_PARALLAX, ..Layer::new(0, name, content) };
        let at = home::before_pictures(map);
        let id = self.document.insert_layer(layer, None, at);
        self.choose(Choice::Layer(id));
    }
}
