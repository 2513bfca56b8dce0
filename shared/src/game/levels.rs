//! `levels` and `[[worlds]]`: which maps are played, and in what order.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::Result;
use glob::{MatchOptions, Pattern};

use super::entry::{Entry, all};
use super::model::{GAME_FILE, Game, World};
use crate::map::{Files, Locator};

/// How many folders deep `**` goes, which also ends a loop of links.
const DEEPEST: usize = 6;

const ANY_CASE: MatchOptions = MatchOptions {
    case_sensitive: false,
    require_literal_separator: true,
    require_literal_leading_dot: true,
};

/// Reads a world's table.
pub(super) fn read_world(game: &mut Game, section: &Entry) -> Result<()> {
    game.worlds.push(World::default());
    let last = game.worlds.len() - 1;
    let names = ["name", "music", "goldenRungs", "levels"];
    section.each_key(&names, |index, entry| match names[index] {
        "name" => entry.text().map(|name| game.worlds[last].name = name.to_owned()),
        "music" => read_music(game, entry).map(|music| game.worlds[last].music = Some(music)),
        "goldenRungs" => read_count(entry).map(|count| game.worlds[last].golden_rungs = count),
        _ => read_list(game, entry),
    })
}

fn read_count(entry: &Entry) -> Result<u32> {
    let number = entry.number()?;
    let is_count = number >= 0.0 && number.fract() == 0.0;
    if is_count { Ok(number as u32) } else { Err(entry.must_be("a whole number, 0 or more")) }
}

/// The name of a piece of music. It is looked for once the built-in files are at hand.
pub(super) fn read_music(game: &mut Game, entry: &Entry) -> Result<String> {
    let name = entry.text()?.to_owned();
    game.named_music.push((entry.place(), name.clone()));
    Ok(name)
}

/// Adds levels to the last world. One that is not there is a warning, so that the other maps still open.
pub(super) fn read_list(game: &mut Game, list: &Entry) -> Result<()> {
    let mut listed: BTreeSet<_> = game.worlds.iter().flat_map(|world| world.levels.clone()).collect();
    all(list.list().iter().map(|item| {
        let written = item.text()?;
        let found = item.file().map(|file| matching_folder(item, file)).or_else(|missing| {
            if written.contains(['*', '?', '[']) { matching_pattern(item, written) } else { Err(missing) }
        });
        match (found, game.worlds.last_mut()) {
            (Ok(found), _) if found.is_empty() => {
                game.warnings.push(item.mistake(format_args!("no map matches {written:?}")).to_string())
            }
            (Ok(found), world) => {
                let new = found.into_iter().filter(|level| listed.insert(level.clone()));
                world.into_iter().zip([new]).for_each(|(world, new)| world.levels.extend(new));
            }
            (Err(fault), _) => game.warnings.push(fault.to_string()),
        }
        Ok(())
    }))
}

/// A file itself, or the maps in a folder.
fn matching_folder(item: &Entry, path: PathBuf) -> Vec<PathBuf> {
    let (files, full) = (item.source.files, item.source.folder().join(&path));
    if files.list(&full).unwrap_or_default().is_empty() {
        return vec![path];
    }
    maps_under(&full, files).iter().map(|map| item.source.relative(map)).collect()
}

fn matching_pattern(item: &Entry, written: &str) -> Result<Vec<PathBuf>> {
    let (source, written) = (item.source, written.replace('\\', "/"));
    let first_wild = written.find(['*', '?', '[']).unwrap_or(0);
    let (fixed, wild) = written.split_at(written[..first_wild].rfind('/').map_or(0, |slash| slash + 1));
    let pattern =
        Pattern::new(wild).map_err(|fault| item.mistake(format_args!("{written:?}: {}", fault.msg)))?;
    let folder = Locator::new(source.files).locate(source.path, fixed);
    let depth = if wild.contains("**") { DEEPEST } else { wild.matches('/').count() };
    let matches =
        |map: &&PathBuf| map.strip_prefix(&folder).is_ok_and(|it| pattern.matches_path_with(it, ANY_CASE));
    Ok(maps_within(&folder, source.files, depth)
        .iter()
        .filter(matches)
        .map(|map| source.relative(map))
        .collect())
}

/// The maps in a folder and then those in the folders under it, in natural order: 2 before 10. Hidden folders,
/// `assets` and other games are passed over.
pub fn maps_under(folder: &Path, files: &dyn Files) -> Vec<PathBuf> {
    maps_within(folder, files, DEEPEST)
}

fn maps_within(folder: &Path, files: &dyn Files, depth: usize) -> Vec<PathBuf> {
    let name = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let mut inside = files.list(folder).unwrap_or_default();
    inside.retain(|path| !name(path).starts_with('.'));
    inside.sort_by(|one, other| alphanumeric_sort::compare_str(name(one), name(other)));
    let (mut maps, others): (Vec<_>, Vec<_>) = inside.into_iter().partition(|path| is_map(path, files));
    for inner in others.iter().filter(|path| depth > 0 && name(path) != "assets") {
        if !files.list(inner).unwrap_or_default().iter().any(|path| path.ends_with(GAME_FILE)) {
            maps.extend(maps_within(inner, files, depth - 1));
        }
    }
    maps
}

/// Whether a file is a Tiled map, going by its name, and for `.json` also by what it holds.
pub fn is_map(path: &Path, files: &dyn Files) -> bool {
    let holds_a_map = |bytes: Vec<u8>| {
        [&b"\"tilewidth\""[..], b"\"layers\""].iter().all(|key| memchr::memmem::find(&bytes, key).is_some())
    };
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("tmx" | "tmj") => true,
        Some("json") => files.read(path).is_ok_and(holds_a_map),
        _ => false,
    }
}
