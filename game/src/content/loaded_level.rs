//! A map that is ready to play.

use std::cell::OnceCell;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use anyhow::Result;
use rungs_shared::Level;
use rungs_shared::game::{self, Game};
use rungs_shared::geometry::Point;
use rungs_shared::map::{Files, Map, Properties, Value};
use rungs_shared::understand::{TileUse, Understanding, property, understand};

use crate::draw::MapRenderer;
use crate::play::Play;

/// The music of a map that names none.
const USUAL_MUSIC: &str = "orchard";

/// A map with the level that it makes.
pub struct LoadedLevel {
    /// What is drawn.
    pub map: Map,
    /// What is played.
    pub level: Arc<Level>,
    /// The roles that its tiles were given.
    pub tiles: Vec<TileUse>,
    /// Where its images are.
    pub files: Rc<dyn Files>,
    /// What was odd about it.
    pub warnings: Vec<String>,
    edition: OnceCell<String>,
}

impl LoadedLevel {
    /// Understands a map.
    pub fn new(map: Map, files: Rc<dyn Files>) -> Result<LoadedLevel> {
        let Understanding { level, tiles, warnings, .. } = understand(&map)?;
        Ok(LoadedLevel { warnings, ..LoadedLevel::of_parts(map, level, tiles, files) })
    }

    /// Reads and understands a map's file.
    pub fn load(path: &Path, files: Rc<dyn Files>) -> Result<LoadedLevel> {
        LoadedLevel::new(game::load_map(path, &*files)?, files)
    }

    /// The same as a level of a given game.
    pub fn load_in(path: &Path, files: Rc<dyn Files>, game: &Game) -> Result<LoadedLevel> {
        LoadedLevel::new(game.load_map(path, &*files)?, files)
    }

    pub(crate) fn of_parts(map: Map, level: Level, tiles: Vec<TileUse>, files: Rc<dyn Files>) -> LoadedLevel {
        LoadedLevel {
            map,
            level: Arc::new(level),
            tiles,
            files,
            warnings: Vec::new(),
            edition: OnceCell::new(),
        }
    }

    /// A renderer for its map. It needs the window.
    pub fn renderer(&self) -> MapRenderer {
        MapRenderer::with_roles(&self.map, &*self.files, self.tiles.clone())
    }

    /// Starts it at its spawn, or with the feet in a cell.
    pub fn play(&self, at: Option<[i32; 2]>) -> Play {
        Play::new(Arc::clone(&self.level), at.map(|[column, row]| Point::foot_of_cell(column, row)))
    }

    /// Its `title` property, or else its file's name.
    pub fn title(&self) -> String {
        text_in(&self.map.properties, "title").map_or_else(|| stem(&self.map.path), str::to_owned)
    }

    /// The name of its music: its own, or else its world's or its game's.
    pub fn music(&self) -> &str {
        text_in(&self.map.properties, "music")
            .or(text_in(&self.map.inherited.properties, "music"))
            .unwrap_or(USUAL_MUSIC)
    }

    /// Changes whenever a run on it could go otherwise.
    pub fn edition(&self) -> &str {
        self.edition.get_or_init(|| {
            format!("{:08x}-{:08x}", self.level.fingerprint(), self.level.physics.fingerprint())
        })
    }
}

pub(super) fn text_in<'a>(properties: &'a Properties, name: &str) -> Option<&'a str> {
    let (Value::Text(text) | Value::File(text)) = property(properties, name)? else { return None };
    Some(text.trim()).filter(|text| !text.is_empty())
}

/// A file's name without its ending.
pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}
