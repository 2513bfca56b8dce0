//! Writes the order of a game's levels.

use std::path::{Path, PathBuf};

use rungs_shared::game::{GAME_FILE, Game, World, maps_under};
use rungs_shared::map::{Files, Locator};
use rungs_shared::understand::same_name;
use toml_edit::{DocumentMut, Item, TableLike};

use super::list::{Entry, List};
use super::table;

/// What a game that lists no levels has.
const EVERY_MAP: &str = "**/*";

/// The worlds of a game, also if it lists no levels or none is there.
pub fn worlds_of(game: &Game, files: &dyn Files) -> Vec<World> {
    let (Some(folder), []) = (&game.folder, &game.worlds[..]) else { return game.worlds.clone() };
    let inside = |map: &PathBuf| Some(map.strip_prefix(folder).ok()?.to_owned());
    vec![World { levels: maps_under(folder, files).iter().filter_map(inside).collect(), ..World::default() }]
}

/// Names each level of each world that is to change. A pattern stays after the names, for maps to come, if
/// `keeps_patterns`. A map that is listed twice keeps its first place, so that does no harm within a world.
pub fn spell_out(
    document: &mut DocumentMut,
    game: &Game,
    wanted: &[Vec<PathBuf>],
    keeps_patterns: bool,
    files: &dyn Files,
) {
    if game.worlds.is_empty() {
        table::set(document.as_table_mut(), "levels", EVERY_MAP.into());
    }
    let locate = |written: &str| Locator::new(files).locate(&game.path_of(GAME_FILE), written);
    let is_pattern = |written: &str| {
        let path = locate(written);
        if files.exists(&path) { files.read(&path).is_err() } else { written.contains(['*', '?', '[']) }
    };
    for (index, (old, levels)) in worlds_of(game, files).iter().zip(wanted).enumerate() {
        let Some(world) = world_at(document, index).filter(|_| old.levels != *levels) else { continue };
        let mut list = List::of(table::get(world, "levels"));
        let mut unused: Vec<_> = list.entries.drain(..).map(|entry| (locate(entry.text()), entry)).collect();
        for level in levels {
            let found = unused.iter().position(|(path, _)| *path == game.path_of(level));
            list.entries.push(found.map_or_else(|| Entry::new(&written(level)), |at| unused.remove(at).1));
        }
        list.entries.extend(unused.into_iter().map(|(_, entry)| entry));
        let has_left = |text: &str| {
            old.levels.iter().any(|level| !levels.contains(level) && game.path_of(level) == locate(text))
        };
        list.remove(|text| has_left(text) || !keeps_patterns && is_pattern(text));
        table::set(world, "levels", list.into_value());
    }
}

/// A path as a game file and a replay have it.
pub fn written(level: &Path) -> String {
    level.to_string_lossy().replace('\\', "/")
}

/// The table that has the levels of a world. The top of the file has those of a world with no name.
fn world_at(document: &mut DocumentMut, mut index: usize) -> Option<&mut dyn TableLike> {
    let keys: Vec<String> = document.iter().map(|(key, _)| key.to_owned()).collect();
    for key in keys {
        let count = match &document[&key] {
            _ if same_name(&key, "levels") => 1,
            _ if !same_name(&key, "worlds") => 0,
            Item::ArrayOfTables(tables) => tables.len(),
            other => other.as_array().map_or(1, |tables| tables.len()),
        };
        if index >= count {
            index -= count;
        } else if same_name(&key, "levels") {
            return Some(document.as_table_mut());
        } else {
            return match &mut document[&key] {
                Item::ArrayOfTables(tables) => Some(tables.get_mut(index)?),
                Item::Value(toml_edit::Value::Array(tables)) => {
                    Some(tables.get_mut(index)?.as_inline_table_mut()?)
                }
                only => only.as_table_like_mut(),
            };
        }
    }
    None
}
