//! Maps that are ready to play, and the list of them that makes a game.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use rungs_shared::Level;
use rungs_shared::geometry::Point;

use rungs_shared::map::{self, Files, Map, Value};
use rungs_shared::understand::{TileUse, Understanding, property, understand};

use crate::draw::MapRenderer;
use crate::play::Play;

/// The music of a map that names none.
const USUAL_MUSIC: &str = "orchard";

/// A map with the level that it makes.
pub struct Stage {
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

impl Stage {
    /// Understands a map.
    pub fn new(map: Map, files: Rc<dyn Files>) -> Result<Stage> {
        let Understanding { level, tiles, warnings, .. } = understand(&map)?;
        Ok(Stage { warnings, ..Stage::of_parts(map, level, tiles, files) })
    }

    /// Reads and understands a map's file.
    pub fn load(path: &Path, files: Rc<dyn Files>) -> Result<Stage> {
        Stage::new(map::load(path, &*files)?, files)
    }

    pub(crate) fn of_parts(map: Map, level: Level, tiles: Vec<TileUse>, files: Rc<dyn Files>) -> Stage {
        Stage { map, level: Arc::new(level), tiles, files, warnings: Vec::new(), edition: OnceCell::new() }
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
        self.text("title").map_or_else(|| stem(&self.map.path), str::to_owned)
    }

    /// The name of its music, which in the campaign is also that of its world.
    pub fn music(&self) -> &str {
        self.text("music").unwrap_or(USUAL_MUSIC)
    }

    /// Changes whenever a run on it could go otherwise.
    pub fn edition(&self) -> &str {
        self.edition.get_or_init(|| {
            format!("{:08x}-{:08x}", self.level.fingerprint(), self.level.physics.fingerprint())
        })
    }

    fn text(&self, name: &str) -> Option<&str> {
        let Value::Text(text) = property(&self.map.properties, name)? else { return None };
        Some(text.trim()).filter(|text| !text.is_empty())
    }
}

fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// Turns a file into a stage: [`Stage::load`], or the reader of an exported page's stored ones.
pub type Loader = fn(&Path, Rc<dyn Files>) -> Result<Stage>;

/// The levels of a game in order. Each is read when it is first asked for.
pub struct Campaign {
    /// Holds the maps and `assets/`.
    pub files: Rc<dyn Files>,
    loader: Loader,
    levels: Vec<(PathBuf, OnceCell<Result<Rc<Stage>>>)>,
}

impl Campaign {
    /// A game of any maps.
    pub fn new(files: Rc<dyn Files>, maps: Vec<PathBuf>, loader: Loader) -> Campaign {
        Campaign { files, loader, levels: maps.into_iter().map(|path| (path, OnceCell::new())).collect() }
    }

    /// The game of the maps directly in `maps/`, in order of name.
    pub fn built_in(files: Rc<dyn Files>) -> Campaign {
        let mut maps = files.list(Path::new("maps")).unwrap_or_default();
        maps.retain(|path| path.extension().is_some_and(|extension| extension == "tmx"));
        Campaign::new(files, maps, Stage::load)
    }

    /// Reads any map among its files.
    pub fn load(&self, path: &Path) -> Result<Rc<Stage>> {
        (self.loader)(path, Rc::clone(&self.files)).map(Rc::new)
    }

    /// How many levels it has.
    pub fn count(&self) -> usize {
        self.levels.len()
    }

    /// One level.
    pub fn stage(&self, number: usize) -> Result<Rc<Stage>> {
        let (path, stage) = &self.levels[number];
        let stage = stage.get_or_init(|| self.load(path));
        stage.as_ref().cloned().map_err(|error| anyhow!("{error:#}"))
    }

    /// The name that a level's record is stored under.
    pub fn key(&self, number: usize) -> String {
        self.levels[number].0.to_string_lossy().replace('\\', "/")
    }

    /// A level's world and its place there, if its file is named like `2-3-deep.tmx`.
    pub fn world_and_place(&self, number: usize) -> Option<(u32, u32)> {
        let name = stem(&self.levels[number].0);
        let mut numbers = name.split('-').map(|part| part.parse().ok());
        numbers.next()?.zip(numbers.next()?)
    }

    /// A level's number and title, such as `2-3  Deep`.
    pub fn name(&self, number: usize) -> String {
        let title = self.stage(number).map_or_else(|_| stem(&self.levels[number].0), |stage| stage.title());
        match self.world_and_place(number) {
            Some((world, place)) => format!("{world}-{place}  {title}"),
            None => title,
        }
    }
}
