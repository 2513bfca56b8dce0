//! Keeps the paths inside a file right when it is saved somewhere else.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use rungs_shared::map::{Files, Locator, tidy};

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

/// Where `path` is if it moves along with the file `from`, which goes to `to`.
pub fn carried_along(path: &Path, from: &Path, to: &Path) -> PathBuf {
    let way = from.parent().and_then(|folder| pathdiff::diff_paths(path, folder));
    way.zip(to.parent()).map_or_else(|| path.to_owned(), |(way, folder)| tidy(&folder.join(way)))
}

/// Rewrites the paths in a map's files for their destinations.
pub struct Mover<'a> {
    pub files: &'a dyn Files,
    pub destinations: &'a Destinations,
    /// The map's own file, and then all that it needs.
    pub map_files: Vec<PathBuf>,
}

impl Mover<'_> {
    /// What a path in `file` must become at the destinations of both, if it must change.
    pub fn repath(&self, file: &Path, written: &str) -> Option<String> {
        let (target, new_file) = (self.target(file, written)?, destination(self.destinations, file));
        // A link to the map means the old file, which stays.
        let new_target =
            if target == self.map_files[0] { &target } else { destination(self.destinations, &target) };
        let is_as_it_was = file.parent() == new_file.parent() && *new_target == target;
        let still_leads_there = tidy(&new_file.with_file_name(written.replace('\\', "/"))) == new_target;
        // A file that a property names has moved too, if the folder was renamed.
        let has_come_along = || {
            !self.map_files.contains(&target)
                && !self.files.exists(&target)
                && self.files.exists(&Locator::new(self.files).locate(new_file, written))
        };
        (!is_as_it_was && !still_leads_there && !has_come_along()).then(|| relative(new_file, new_target))
    }

    /// The file that a path in `file` leads to, unless it is empty, an address, or a path from a root that can stay.
    fn target(&self, file: &Path, written: &str) -> Option<PathBuf> {
        let first = written.split(['/', '\\']).next().unwrap_or_default();
        if written.is_empty() || (first.contains(':') && first.len() != "C:".len()) {
            return None;
        }
        let target = Locator::new(self.files).locate(file, written);
        let is_rooted = first.is_empty() || first.contains(':');
        let moves = target != self.map_files[0] && self.destinations.contains_key(&target);
        (!is_rooted || moves || (target != Path::new(written) && self.files.exists(&target)))
            .then_some(target)
    }
}
