//! The file of a new game.

use std::hash::{BuildHasher, RandomState};
use std::path::{Component, Path, PathBuf};

use rungs_shared::game::maps_under;
use rungs_shared::map::Files;

const TEMPLATE: &str = include_str!("starter.toml");

/// The text of a `rungs.toml` for the maps in a folder, with an id of its own.
pub fn new_game_text(folder: &Path, files: &dyn Files) -> String {
    let title = title_of(&files.full_path(folder));
    let unique = RandomState::new().hash_one(&title) & 0xff_ffff;
    // What JSON makes of texts and lists of them is also TOML.
    let levels = serde_json::Value::from(patterns_for(&maps_under(folder, files), folder));
    TEMPLATE
        .replacen("{{levels}}", &levels.to_string(), 1)
        .replacen("{{id}}", &format!("{}-{unique:06x}", slug(&title)), 1)
        .replacen("{{title}}", &serde_json::Value::from(title).to_string(), 1)
}

/// `moth-hill` as `Moth Hill`.
fn title_of(folder: &Path) -> String {
    let name = folder.file_name().unwrap_or("My game".as_ref()).to_string_lossy().into_owned();
    let words = name.split(|letter: char| "-_ ".contains(letter) || letter.is_control());
    let capitalised = words.filter_map(|word| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    });
    Vec::from_iter(capitalised).join(" ")
}

/// A title in the letters that an id may have.
pub fn slug(title: &str) -> String {
    let words = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let letters = Vec::from_iter(words).join("-").to_lowercase();
    let slug: String = letters.chars().filter(|&it| it.is_alphanumeric() || it == '-').take(12).collect();
    if slug.is_empty() { "game".to_owned() } else { slug.trim_end_matches('-').to_owned() }
}

/// What lists these maps, and any that are later put beside them.
fn patterns_for(maps: &[PathBuf], folder: &Path) -> Vec<String> {
    let pattern = |map: &PathBuf| match Vec::from_iter(map.strip_prefix(folder).unwrap_or(map).components())[..]
    {
        [Component::Normal(inner), _, ..] => format!("{}/", inner.display()),
        _ => "*".to_owned(),
    };
    let mut patterns: Vec<_> = maps.iter().map(pattern).collect();
    patterns.dedup();
    patterns
}
