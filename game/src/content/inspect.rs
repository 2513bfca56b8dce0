//! Looks for faults in a game's own pictures and sounds, with no window and no sound card.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use rungs_shared::game::Assets;
use rungs_shared::map::{Files, Map};
use rungs_shared::understand::{did_you_mean, same_name};

use super::loaded_level::{stem, text_in};
use crate::audio::{MUSIC, SOUNDS, is_music_named};
use crate::graphics::cast::{Cast, check_replacement, is_in_cast};
use crate::platform::fonts::OutlineFont;
use crate::platform::{image, sound};

const SPRITES: &str = "assets/sprites";

/// A sentence for each fault, which starts with its file.
pub fn inspect(assets: &Assets) -> Vec<String> {
    let game = &assets.game;
    let own_files = |folder: &str| {
        let mut paths = assets.list(folder.as_ref()).unwrap_or_default();
        paths.retain(|path| !stem(path).starts_with('.') && assets.layers.own_path(path).is_some());
        paths.into_iter()
    };
    let sprites =
        own_files(SPRITES).filter(|path| has_ending(path, &["png"])).map(|path| (sheet(assets, &path), path));
    let sounds = own_files(SOUNDS).chain(own_files(MUSIC)).map(|path| (clip(assets, &path), path));
    let pictures = [&game.logo, &game.icon].into_iter().flatten().cloned();
    let pictures = pictures.map(|path| (size_of(assets, &path).map(drop), path));
    let font = game.font.iter().map(|path| (font(assets, path), path.clone()));
    let named = |(fault, path): (Result<()>, PathBuf)| {
        fault.err().map(|fault| format!("{}: {fault:#}", assets.shown(&path).display()))
    };
    let music = game
        .named_music
        .iter()
        .filter_map(|(place, name)| missing_music(assets, name).map(|fault| format!("{place}: {fault}")));
    sprites
        .chain(sounds)
        .chain(pictures)
        .chain(font)
        .filter_map(named)
        .chain(Cast::of(assets).faults)
        .chain(music)
        .collect()
}

/// Says so if a map names music that there is not.
pub fn missing_music_in(assets: &Assets, map: &Map) -> Option<String> {
    missing_music(assets, text_in(&map.properties, "music")?)
}

/// `none` asks for silence.
fn missing_music(assets: &Assets, name: &str) -> Option<String> {
    let mut pieces = assets.list(MUSIC.as_ref()).unwrap_or_default();
    pieces.retain(|path| has_ending(path, &["ogg"]));
    if name.is_empty() || same_name(name, "none") || pieces.iter().any(|path| is_music_named(path, name)) {
        return None;
    }
    let names: Vec<_> = pieces.iter().map(|path| stem(path)).collect();
    let hint = did_you_mean(name, names.iter().map(String::as_str));
    let hint = hint.unwrap_or_else(|| format!(" {MUSIC} has {}.", names.join(", ")));
    Some(format!("there is no music {name:?}.{hint}"))
}

fn has_ending(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

fn size_of(files: &dyn Files, path: &Path) -> Result<(u32, u32)> {
    Ok(image::decode(&files.read(path)?).context("it cannot be shown")?.dimensions())
}

fn font(files: &dyn Files, path: &Path) -> Result<()> {
    OutlineFont::open(files.read(path)?).map(drop)
}

/// The hint for a file that replaces no built-in one, if its name is nearly that of one.
fn near_miss(assets: &Assets, path: &Path) -> Option<String> {
    let name = |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    let built_in = assets.layers.under.list(path.parent()?).ok()?;
    let meant = built_in.iter().find(|known| {
        same_name(&stem(known), &stem(path)) || did_you_mean(&stem(path), [&*stem(known)]).is_some()
    })?;
    Some(format!(" Did you mean {:?}?", name(meant)))
}

fn sheet(assets: &Assets, path: &Path) -> Result<()> {
    if is_in_cast(assets, path) {
        return Ok(());
    }
    check_replacement(assets, path)?;
    let hint = near_miss(assets, path).filter(|_| !assets.layers.under.exists(path));
    hint.map_or(Ok(()), |hint| bail!("it replaces no built-in picture.{hint}"))
}

fn clip(assets: &Assets, path: &Path) -> Result<()> {
    let is_ogg = has_ending(path, &["ogg"]);
    if !is_ogg {
        // A composer's own files may lie beside the ones that are played.
        let is_sound = has_ending(path, &["wav", "mp3", "flac", "m4a", "opus"]);
        let is_converted = assets.layers.own_path(&path.with_extension("ogg")).is_some();
        ensure!(!is_sound || is_converted, "it is not played: save it as Ogg Vorbis, with the ending .ogg");
        return Ok(());
    }
    ensure!(sound::can_play(&assets.read(path)?), "it is not Ogg Vorbis, or is damaged");
    let is_played = path.starts_with(MUSIC) || assets.layers.under.exists(path);
    ensure!(is_played, "it replaces no built-in sound.{}", near_miss(assets, path).unwrap_or_default());
    Ok(())
}
