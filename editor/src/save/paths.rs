//! Keeps the paths inside a file right when it is saved somewhere else.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rungs_shared::map::{Files, Locator};

/// Where files are to be written that were read from somewhere else.
pub type Destinations = BTreeMap<PathBuf, PathBuf>;

pub fn destination<'a>(destinations: &'a Destinations, path: &'a Path) -> &'a Path {
    destinations.get(path).map_or(path, PathBuf::as_path)
}

/// How `file` names `target`.
pub fn relative(file: &Path, target: &Path) -> String {
    let path = file.parent().and_then(|folder| pathdiff::diff_paths(target, folder));
    let written = path.as_deref().unwrap_or(target).to_string_lossy().replace('\\', "/");
    if written.is_empty() { ".".to_owned() } else { written }
}

/// The file that a path in `file` leads to, unless it is empty, an address, or a lost path from a root.
pub fn target(files: &dyn Files, file: &Path, written: &str) -> Option<PathBuf> {
    let first = written.split(['/', '\\']).next().unwrap_or_default();
    if written.is_empty() || (first.contains(':') && first.len() != "C:".len()) {
        return None;
    }
    let target = Locator::new(files).locate(file, written);
    let is_rooted = first.is_empty() || first.contains(':');
    (!is_rooted || (target != Path::new(written) && files.exists(&target))).then_some(target)
}

/// What a path in `file` must become at the destinations of both, if it must change.
pub fn moved(files: &dyn Files, destinations: &Destinations, file: &Path, written: &str) -> Option<String> {
    let (target, new_file) = (target(files, file, written)?, destination(destinations, file));
    let new_target = if target == file { &target } else { destination(destinations, &target) };
    let is_as_it_was = file.parent() == new_file.parent() && *new_target == target;
    (!is_as_it_was).then(|| relative(new_file, new_target))
}
