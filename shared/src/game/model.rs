//! What a game file says.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::cast::CastMember;
use super::hud::HudParts;
use crate::map::{self, Files, Inherited, Map, Value, tidy};

/// The file that makes a folder a game.
pub const GAME_FILE: &str = "rungs.toml";

/// The picture on the title screen.
pub const LOGO: &str = "assets/sprites/logo.png";

/// The path by which [`Assets`](super::Assets) give a game's own font, whatever its file is called.
pub const OWN_FONT: &str = "assets/fonts/own";

/// The built-in maps for behind the title and the ending.
pub const SCENES: [&str; 2] = ["assets/scenes/title.tmx", "assets/scenes/ending.tmx"];

/// A game. Its paths are from its `folder`. An export holds every field that is not skipped.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Game {
    /// Where its file is. A map that belongs to no game has none.
    #[serde(skip)]
    pub folder: Option<PathBuf>,
    /// Names its players' progress.
    pub id: Option<String>,
    /// Its name.
    pub title: String,
    /// Who made it, or nothing.
    pub author: String,
    /// What is said after the last level, or nothing. Of several lines, the first is the heading.
    pub ending: String,
    /// The lines that follow the ending.
    pub credits: Vec<String>,
    /// The music of its menus, and of each level that is given no other.
    pub music: Option<String>,
    /// The picture that stands for its title.
    pub logo: Option<PathBuf>,
    /// The picture of its window and its page.
    pub icon: Option<PathBuf>,
    /// The TrueType or OpenType file that it writes with. A page has the glyphs instead.
    #[serde(skip)]
    pub font: Option<PathBuf>,
    /// The maps behind the title and behind the ending. With none, the first and the last level are toured.
    pub scenes: [Option<PathBuf>; 2],
    /// Whether its menus lead to the editor and to other maps.
    pub editor: bool,
    /// What is shown over a level.
    pub hud: HudParts,
    /// Its levels. A plain list of them is one world with no name.
    pub worlds: Vec<World>,
    /// Its own pictures of the hero and of objects. An export holds them cut.
    #[serde(skip)]
    pub cast: Vec<CastMember>,
    /// What each of its maps takes from it.
    #[serde(skip)]
    pub inherited: Inherited,
    /// What looks like a mistake but stops nothing, each with its file and line.
    #[serde(skip)]
    pub warnings: Vec<String>,
    /// Each piece of music that it names, after the file and line that name it.
    #[serde(skip)]
    pub named_music: Vec<(String, String)>,
}

/// Some levels under one name.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct World {
    /// Heads the list of its levels, unless it is empty.
    pub name: String,
    /// The music of each of its levels that names none.
    pub music: Option<String>,
    /// How many golden rungs open it. Above 0 it is a bonus world, which the ending does not wait for.
    pub golden_rungs: u32,
    /// In order of play.
    pub levels: Vec<PathBuf>,
}

impl Game {
    /// What stands in for the game of a map that belongs to none.
    pub fn of_loose_maps() -> Game {
        let hud = HudParts { stance: true, ..HudParts::default() };
        let (title, logo) = ("Rungs".to_owned(), Some(LOGO.into()));
        let ending = "The top!\nThat was the last ladder. Thank you for climbing!".to_owned();
        let scenes = SCENES.map(|scene| Some(scene.into()));
        Game { title, logo, ending, scenes, editor: true, hud, ..Game::default() }
    }

    /// Where one of its paths leads.
    pub fn path_of(&self, path: impl AsRef<Path>) -> PathBuf {
        tidy(&self.folder.clone().unwrap_or_default().join(path))
    }

    /// Its `rungs.toml`, if it has one.
    pub fn file(&self) -> Option<PathBuf> {
        self.folder.as_ref().map(|_| self.path_of(GAME_FILE))
    }

    /// Where each of its levels is, in order of play.
    pub fn levels(&self) -> Vec<PathBuf> {
        self.worlds.iter().flat_map(|world| &world.levels).map(|level| self.path_of(level)).collect()
    }

    /// Reads a map as a level of this game.
    pub fn load_map(&self, path: &Path, files: &dyn Files) -> Result<Map> {
        Ok(Map { inherited: self.inherited_by(path, files), ..map::load(path, files)? })
    }

    /// What the map at `path` takes from this game and from its world in it.
    pub fn inherited_by(&self, path: &Path, files: &dyn Files) -> Inherited {
        let path = files.full_path(path);
        let is_this = |level: &PathBuf| files.full_path(&self.path_of(level)) == path;
        let world =
            self.worlds.iter().find(|world| world.music.is_some() && world.levels.iter().any(is_this));
        let music = world.map_or(&self.music, |world| &world.music).clone();
        let mut inherited = self.inherited.clone();
        inherited.cast = self.folder.as_ref().map(|_| self.cast.iter().map(|it| it.name.clone()).collect());
        inherited.properties.extend(music.map(|music| ("music".to_owned(), Value::Text(music))));
        inherited
    }
}
