//! Every file that is needed to edit a map or a game elsewhere, and zips of such files.

use std::collections::BTreeSet;
use std::io::{Cursor, Read, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rungs_shared::game::Game;
use rungs_shared::map::{self, Files, Map, MemoryFiles, limits};
use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

/// How deep a game's `assets` are followed, which also ends a loop of links.
const DEEPEST: usize = 6;

/// A map with its tilesets, templates and pictures, and what it takes from its game. Paths are from the least
/// folder that holds them all.
pub fn files_of_map(path: &Path, files: &dyn Files) -> Result<MemoryFiles> {
    gather(&Game::of_map(path, files)?, vec![path.to_owned()], Vec::new(), files)
}

/// The same for all of a game's levels, with its tests.
pub fn files_of_game(game: &Game, files: &dyn Files) -> Result<MemoryFiles> {
    let mut tests = files_under(&game.path_of("tests"), files, 0);
    tests.retain(|path| path.extension().is_some_and(|ending| ending == "replay" || ending == "snap"));
    gather(game, game.levels(), tests, files)
}

fn gather(
    game: &Game,
    mut maps: Vec<PathBuf>,
    mut paths: Vec<PathBuf>,
    files: &dyn Files,
) -> Result<MemoryFiles> {
    if let Some(file) = game.file() {
        maps.extend(game.scenes.iter().flatten().map(|scene| game.path_of(scene)));
        // A sheet may be a picture with its JSON beside it.
        let sheets = game.cast.iter().map(|member| &member.file);
        let sheets =
            sheets.flat_map(|file| [file.clone(), file.with_extension("png"), file.with_extension("json")]);
        let named = [&game.logo, &game.icon, &game.font].into_iter().flatten().cloned().chain(sheets);
        paths.extend(named.map(|path| game.path_of(path)).chain([file]));
        paths.extend(files_under(&game.path_of("assets"), files, DEEPEST));
    }
    let maps: Vec<Map> = maps.iter().map(|path| map::load(path, files)).collect::<Result<_>>()?;
    paths.extend(maps.iter().flat_map(Map::files));
    let paths: BTreeSet<_> =
        paths.iter().filter(|it| files.exists(it)).map(|it| files.full_path(it)).collect();
    let holds_all = |folder: &&Path| paths.iter().all(|path| path.starts_with(folder));
    let top = paths.first().and_then(|first| first.ancestors().skip(1).find(holds_all));
    let top = top.context("its files are on several drives, so no zip can hold them as they are named")?;
    let mut gathered = MemoryFiles::default();
    for path in &paths {
        let bytes = files.read(path).with_context(|| format!("{}: cannot be read", path.display()))?;
        gathered.insert(path.strip_prefix(top)?, bytes);
    }
    let missing = |map: &Map| map.images().filter(|image| image.missing).count();
    for map in &maps {
        let there = map::load(files.full_path(&map.path).strip_prefix(top)?, &gathered);
        ensure!(
            there.is_ok_and(|there| missing(&there) <= missing(map)),
            "{}: it names a tileset or a picture by a path from the top of this disk, which would lead nowhere on \
             another. Name that file from the map's folder",
            map.path.display()
        );
    }
    Ok(gathered)
}

fn files_under(folder: &Path, files: &dyn Files, depth: usize) -> Vec<PathBuf> {
    let is_shown = |path: &PathBuf| !path.file_name().unwrap_or_default().to_string_lossy().starts_with('.');
    let inside = |path: PathBuf| match files.list(&path) {
        Ok(listed) if !listed.is_empty() => {
            depth.checked_sub(1).map_or(Vec::new(), |it| files_under(&path, files, it))
        }
        _ => Vec::from_iter(files.read(&path).is_ok().then_some(path)),
    };
    files.list(folder).unwrap_or_default().into_iter().filter(is_shown).flat_map(inside).collect()
}

/// The same files always give the same bytes.
pub fn zip(files: &MemoryFiles) -> Result<Vec<u8>> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files.iter() {
        writer.start_file_from_path(path, SimpleFileOptions::default())?;
        writer.write_all(bytes)?;
    }
    Ok(writer.finish()?.into_inner())
}

/// The files of a stranger's zip, without links and without the litter that macOS adds.
pub fn unzip(bytes: &[u8]) -> Result<MemoryFiles> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).context("this is not a whole zip")?;
    ensure!(archive.len() <= limits::PATHS, "the zip has over {} files", limits::PATHS);
    let (mut files, mut room) = (MemoryFiles::default(), limits::FILE_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).context("a file in the zip cannot be read")?;
        let is_plain = |path: &PathBuf| path.components().all(|part| matches!(part, Component::Normal(_)));
        let path = entry.enclosed_name().map(|path| map::tidy(&path)).filter(is_plain);
        let path = path.context("the zip names a file outside its own folder")?;
        if !entry.is_file() || path.starts_with("__MACOSX") {
            continue;
        }
        let mut bytes = Vec::new();
        entry
            .take(room + 1)
            .read_to_end(&mut bytes)
            .with_context(|| format!("{} is damaged", path.display()))?;
        let left = room.checked_sub(bytes.len() as u64);
        room = left.with_context(|| format!("the zip holds over {} MB", limits::FILE_BYTES >> 20))?;
        files.insert(path, bytes);
    }
    Ok(files)
}
