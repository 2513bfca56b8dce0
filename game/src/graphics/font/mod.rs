//! Finds the glyphs of any text, and measures it.
//!
//! A character comes from the first of these that has it: the game's own font, `font.png`, `alphabets.png`, and
//! Fusion Pixel. An exported page has only `font.png`, and the glyphs that [`Font::subset`] drew for it.

mod fitting;
mod lines;
mod outline;
mod pages;
mod sheets;
#[cfg(test)]
mod tests;

use std::cell::{LazyCell, OnceCell, RefCell};
use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;

use anyhow::Result;
use image::RgbaImage;
use macroquad::prelude::{Rect, Texture2D};
use rungs_shared::game::OWN_FONT;
use rungs_shared::map::Files;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::text::KEY_MARK;
use crate::platform::fonts::{Bitmap, composed};
use lines::{clusters, is_invisible, is_mark};
use outline::FittedFont;
use pages::GlyphPages;
use sheets::{Alphabets, LatinSheet};

/// From a key's edge to its label.
pub(crate) const KEY_PADDING: f32 = 4.0;
/// From the top of a line to the foot of its capitals.
pub(crate) const BASELINE: f32 = 9.0;

/// The font for Japanese, Chinese, Korean and symbols, in gzip.
pub const WIDE_FONT: &str = "assets/fonts/fusion-pixel-10.otf.gz";
/// The licence that goes wherever its glyphs do.
pub const WIDE_FONT_LICENSE: &str = "assets/fonts/fusion-pixel-10.license.txt";
/// Where a page keeps its [`Subset::glyphs`].
pub const PACKED_GLYPHS: &str = "assets/fonts/glyphs";
const ALPHABETS: &str = "assets/fonts/alphabets.png";

/// One character as it is drawn.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Glyph {
    pub shape: Shape,
    /// From its start to the next one's.
    pub advance: f32,
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) enum Shape {
    Blank,
    /// A column and row of `font.png`.
    Cell([u32; 2]),
    /// A picture, and its place on the GPU once it has been shown.
    Drawn(Bitmap, #[serde(skip)] OnceCell<(Texture2D, Rect)>),
}

impl Glyph {
    fn drawn(bitmap: Option<Bitmap>, advance: f32) -> Glyph {
        Glyph { shape: bitmap.map_or(Shape::Blank, |bitmap| Shape::Drawn(bitmap, OnceCell::new())), advance }
    }
}

/// A file that is decoded only if some text needs it.
type Lazy<T> = LazyCell<Option<T>, Box<dyn FnOnce() -> Option<T>>>;

/// The letters that a game writes with.
pub struct Font {
    own: Option<FittedFont>,
    latin: LatinSheet,
    alphabets: Lazy<Alphabets>,
    wide: Lazy<FittedFont>,
    /// The glyphs of each letter, with its marks, that has been met.
    known: RefCell<FxHashMap<String, Rc<Vec<Glyph>>>>,
    pages: RefCell<GlyphPages>,
}

/// What a page needs in order to write some texts.
#[derive(Default)]
pub struct Subset {
    /// The file for [`PACKED_GLYPHS`]. It is `None` if `font.png` is enough.
    pub glyphs: Option<Vec<u8>>,
    /// Whether any of them is from [`WIDE_FONT`].
    pub has_wide: bool,
}

impl Font {
    pub(crate) const CELL: [u16; 2] = [8, 12];

    /// The font of `font.png`, with whatever `assets/fonts` adds to it.
    pub(crate) fn new(sheet: &RgbaImage, files: &dyn Files) -> Font {
        fn lazy<T: 'static>(file: Option<Vec<u8>>, decode: fn(&[u8]) -> Result<T>) -> Lazy<T> {
            LazyCell::new(Box::new(move || decode(&file?).ok()))
        }
        let read = |path| files.read(Path::new(path)).ok();
        let packed: Vec<(String, Vec<Glyph>)> =
            read(PACKED_GLYPHS).and_then(|bytes| postcard::from_bytes(&bytes).ok()).unwrap_or_default();
        Font {
            // `content::inspect` tells of one that cannot be read.
            own: read(OWN_FONT).and_then(|file| FittedFont::own(file).ok()),
            latin: LatinSheet::measure(sheet),
            alphabets: lazy(read(ALPHABETS), Alphabets::decode),
            wide: lazy(read(WIDE_FONT), FittedFont::wide),
            known: RefCell::new(packed.into_iter().map(|(text, glyphs)| (text, Rc::new(glyphs))).collect()),
            pages: RefCell::default(),
        }
    }

    /// The font in some assets. It needs no window.
    pub fn load(files: &dyn Files) -> Result<Font> {
        let sheet = files.read(Path::new("assets/sprites/font.png"))?;
        Ok(Font::new(&crate::platform::image::decode(&sheet)?, files))
    }

    /// Visits the glyphs of one line, in order.
    pub(crate) fn each_glyph(&self, text: &str, mut visit: impl FnMut(&Glyph)) {
        for cluster in clusters(text) {
            let known = self.known.borrow().get(cluster).cloned();
            let glyphs = known.unwrap_or_else(|| {
                let glyphs = Rc::new(self.spell(cluster));
                self.known.borrow_mut().insert(cluster.to_owned(), Rc::clone(&glyphs));
                glyphs
            });
            glyphs.iter().for_each(&mut visit);
        }
    }

    /// A letter that no font has is a question mark, and such a mark is left off.
    fn spell(&self, cluster: &str) -> Vec<Glyph> {
        let or_unknown =
            |character| self.find(character).or_else(|| self.find('?').filter(|_| !is_mark(character)));
        composed(cluster).chars().filter_map(or_unknown).collect()
    }

    fn find(&self, character: char) -> Option<Glyph> {
        match character {
            KEY_MARK => Some(Glyph::drawn(None, KEY_PADDING)),
            _ if is_invisible(character) => Some(Glyph::drawn(None, 0.0)),
            _ => self.find_narrow(character).or_else(|| self.wide.as_ref()?.glyph(character)),
        }
    }

    fn find_narrow(&self, character: char) -> Option<Glyph> {
        const WIDE_SPACE: char = '\u{3000}';
        let character = if character.is_whitespace() && character != WIDE_SPACE { ' ' } else { character };
        (self.own.as_ref().and_then(|own| own.glyph(character)))
            .or_else(|| self.latin.glyph(character))
            .or_else(|| self.alphabets.as_ref()?.glyph(character))
    }

    pub(crate) fn upload(&self, bitmap: &Bitmap) -> (Texture2D, Rect) {
        self.pages.borrow_mut().add(bitmap)
    }

    fn advance(&self, text: &str) -> f32 {
        let mut sum = 0.0;
        self.each_glyph(text, |glyph| sum += glyph.advance);
        sum
    }

    pub(crate) fn width(&self, text: &str) -> f32 {
        (self.advance(text) - 1.0).max(0.0).ceil()
    }

    /// Breaks text into lines no wider than `width`.
    pub(crate) fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        lines::wrap(text, width + 1.0, &|part| self.advance(part))
    }

    /// The characters of a text that no font has, each once.
    pub fn lacks(&self, text: &str) -> BTreeSet<char> {
        let characters: BTreeSet<char> = composed(text).chars().collect();
        characters.into_iter().filter(|&character| self.find(character).is_none()).collect()
    }

    /// Draws every letter of some texts that a page could not take from `font.png`.
    pub fn subset<'a>(&self, texts: impl IntoIterator<Item = &'a str>) -> Result<Subset> {
        // The game's own words, in its menus and on its keys.
        let menus: String = (' '..='~').chain(['\u{a0}']).chain(sheets::EXTRAS.chars()).collect();
        let mut used: BTreeSet<&str> = clusters(&menus).collect();
        for cluster in texts.into_iter().flat_map(clusters) {
            // A long line may be cut between a letter and its marks.
            used.extend([cluster, cluster.trim_end_matches(is_mark)]);
        }
        let is_latin = |cluster: &str| cluster.parse().is_ok_and(|one: char| self.latin.glyph(one).is_some());
        used.retain(|cluster| {
            !cluster.chars().all(char::is_control) && (self.own.is_some() || !is_latin(cluster))
        });

        let is_wide = |it| !is_invisible(it) && self.find_narrow(it).is_none() && self.find(it).is_some();
        let has_wide = used.iter().any(|cluster| composed(cluster).chars().any(is_wide));
        let packed: Vec<_> = used.iter().map(|cluster| (cluster, self.spell(cluster))).collect();
        let glyphs = (!packed.is_empty()).then(|| postcard::to_allocvec(&packed)).transpose()?;
        Ok(Subset { glyphs, has_wide })
    }
}
