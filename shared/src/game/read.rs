//! Finds a game's file, and reads it key by key.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::entry::{Entry, Source, all};
use super::model::{GAME_FILE, Game, LOGO, SCENES, World};
use super::{cast, hud, levels, names, tuning};
use crate::map::{Files, Map, text, tidy};
use crate::understand::same_name;

/// The newest form of the file.
const VERSION: f64 = 1.0;

const LONGEST_ID: usize = 64;

type Reader = fn(&mut Game, &Entry) -> Result<()>;

/// Each key of the file, and what reads it. A section has a file of its own.
const KEYS: &[(&str, Reader)] = &[
    ("version", |_, _| Ok(())),
    ("id", |game, entry| read_id(entry).map(|id| game.id = Some(id))),
    ("title", |game, entry| entry.text().map(|text| game.title = text.to_owned())),
    ("author", |game, entry| entry.text().map(|text| game.author = text.to_owned())),
    ("ending", |game, entry| entry.text().map(|text| game.ending = text.to_owned())),
    ("credits", read_credits),
    ("music", |game, entry| levels::read_music(game, entry).map(|music| game.music = Some(music))),
    ("logo", |game, entry| entry.file().map(|file| game.logo = Some(file))),
    ("icon", |game, entry| entry.file().map(|file| game.icon = Some(file))),
    ("font", |game, entry| entry.file().map(|file| game.font = Some(file))),
    ("titleScene", |game, entry| entry.file().map(|file| game.scenes[0] = Some(file))),
    ("endingScene", |game, entry| entry.file().map(|file| game.scenes[1] = Some(file))),
    ("editor", |game, entry| entry.flag().map(|offered| game.editor = offered)),
    ("levels", |game, entry| {
        game.worlds.push(World::default());
        levels::read_list(game, entry)
    }),
    ("worlds", |game, entry| all(entry.list().iter().map(|world| levels::read_world(game, world)))),
    ("cast", |game, entry| cast::read(&mut game.cast, entry)),
    ("hud", |game, entry| hud::read(entry).map(|hud| game.hud = hud)),
    ("names", |game, entry| names::read(entry).map(|names| game.inherited.names = names)),
    ("tuning", |game, entry| tuning::read(entry).map(|tuning| game.inherited.properties.extend(tuning))),
];

/// Reads a map, with what it takes from the game that it belongs to.
pub fn load_map(path: &Path, files: &dyn Files) -> Result<Map> {
    Game::of_map(path, files)?.load_map(path, files)
}

impl Game {
    /// The nearest game in a map's folder or above it, or else [`Game::of_loose_maps`].
    pub fn of_map(map: &Path, files: &dyn Files) -> Result<Game> {
        let folder = Game::folder_around(map.parent().unwrap_or(Path::new("")), files);
        folder.map_or_else(|| Ok(Game::of_loose_maps()), |folder| Game::read(&folder, files))
    }

    /// The nearest folder with a game file, from `folder` up.
    pub fn folder_around(folder: &Path, files: &dyn Files) -> Option<PathBuf> {
        let upward = std::iter::successors(Some(tidy(folder)), |folder| Some(tidy(&folder.join(".."))));
        let mut folders = upward.take(files.full_path(folder).ancestors().count());
        folders.find(|folder| files.exists(&folder.join(GAME_FILE)))
    }

    /// The game in a folder, to be taken as a whole: it has levels, and each that it lists is there.
    /// If it lists none, they are all the maps under it.
    pub fn open(folder: &Path, files: &dyn Files) -> Result<Game> {
        let mut game = Game::read(&tidy(folder), files)?;
        ensure!(game.warnings.is_empty(), "{}", game.warnings.join("\n"));
        if game.worlds.is_empty() {
            let folder = game.path_of("");
            let maps = levels::maps_under(&folder, files);
            let levels =
                maps.iter().filter_map(|map| Some(map.strip_prefix(&folder).ok()?.to_owned())).collect();
            game.worlds.push(World { levels, ..World::default() });
        }
        game.worlds.retain(|world| !world.levels.is_empty());
        let file = game.path_of(GAME_FILE);
        ensure!(!game.worlds.is_empty(), "{}: the game has no levels. `rungs new` makes one", file.display());
        Ok(game)
    }

    fn read(folder: &Path, files: &dyn Files) -> Result<Game> {
        let path = &folder.join(GAME_FILE);
        let bytes = files.read(path).with_context(|| format!("{}: cannot be read", path.display()))?;
        let text = &text::decode(&bytes).with_context(|| path.display().to_string())?;
        let names: Vec<_> = KEYS.iter().map(|&(name, _)| name).collect();
        let source = Source { path, text, files, top_keys: &names };
        let parsed = source.parse()?;
        let whole = Entry::whole(&source, parsed.get_ref());
        check_version(&whole)?;

        let own = |path: &str| files.exists(&folder.join(path)).then(|| PathBuf::from(path));
        let (logo, scenes) = (own(LOGO), SCENES.map(own));
        let mut game = Game { folder: Some(folder.to_owned()), logo, scenes, ..Game::default() };
        game.cast = cast::found_in(folder, files);
        whole.each_key(&names, |index, entry| KEYS[index].1(&mut game, entry))?;
        if game.title.is_empty() {
            let folder = files.full_path(folder);
            game.title =
                folder.file_name().map_or("Untitled".into(), |name| name.to_string_lossy().into_owned());
        }
        Ok(game)
    }
}

/// Asked first, since a newer file's keys would only look like mistakes.
fn check_version(whole: &Entry) -> Result<()> {
    let Some(entry) = whole.table()?.into_iter().find(|entry| same_name(entry.key, "version")) else {
        bail!(whole.mistake(format_args!("the file must start with the line: version = {VERSION}")));
    };
    match entry.number() {
        Ok(VERSION) => Ok(()),
        Ok(newer) if newer > VERSION && newer.fract() == 0.0 => Err(entry
            .mistake(format_args!("version {newer} is for a newer Rungs. This one reads version {VERSION}"))),
        _ => {
            Err(entry.must_be(&format!("{VERSION}. It is the version of this file's form, not of the game")))
        }
    }
}

/// It becomes a folder's name, so it holds nothing that a disk would refuse or follow.
fn read_id(entry: &Entry) -> Result<String> {
    let id = entry.text()?;
    let is_plain = |letter: char| letter.is_alphanumeric() || "-_.".contains(letter);
    let fits = id.starts_with(char::is_alphanumeric) && id.chars().all(is_plain) && id.len() <= LONGEST_ID;
    let wanted = format!("up to {LONGEST_ID} letters, digits and dashes, such as \"moth-hill-7f3a9c\"");
    if fits { Ok(id.to_lowercase()) } else { Err(entry.must_be(&wanted)) }
}

fn read_credits(game: &mut Game, entry: &Entry) -> Result<()> {
    for item in entry.list() {
        game.credits.extend(item.text()?.split('\n').map(|line| line.trim().to_owned()));
    }
    Ok(())
}
