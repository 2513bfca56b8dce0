//! Names for new files.

use std::path::{Path, PathBuf};

use rungs_game::platform::storage::Storage;

/// The first of `stem`, `stem-2` and so on that is free with each of the endings. It is given the first of them.
pub fn free_path(storage: &dyn Storage, stem: &Path, endings: &[&str]) -> PathBuf {
    let name = stem.file_name().unwrap_or_default().to_string_lossy();
    let numbered = (2..).map(|number| stem.with_file_name(format!("{name}-{number}")));
    let is_free = |stem: &PathBuf| endings.iter().all(|it| !storage.is_taken(&stem.with_added_extension(it)));
    let free = [stem.to_owned()].into_iter().chain(numbered).find(is_free);
    free.unwrap_or_default().with_added_extension(endings[0])
}

/// The name of the level after the one at `path`: its last number counts up, if it has one.
pub(super) fn next_path(storage: &dyn Storage, path: &Path) -> PathBuf {
    let [stem, ending] =
        [path.file_stem(), path.extension()].map(|part| part.unwrap_or_default().to_string_lossy());
    let end = stem.rfind(|letter: char| letter.is_ascii_digit()).map_or(0, |last| last + 1);
    let start = stem[..end].trim_end_matches(|letter: char| letter.is_ascii_digit());
    let Ok(number) = stem[start.len()..end].parse::<u32>() else {
        return free_path(storage, &path.with_extension(""), &[&ending]);
    };
    let digits = end - start.len();
    let mut paths =
        (u64::from(number) + 1..).map(|next| path.with_file_name(format!("{start}{next:0digits$}.{ending}")));
    paths.find(|path| !storage.is_taken(path)).unwrap_or_default()
}
