//! Files that went away while the map was open, as when its folder is renamed. A save finds them or writes them anew.

use std::path::{Path, PathBuf};

use rungs_shared::map::{Files, Map};

use super::file_state::FileState;
use crate::save::carried_along;

impl FileState {
    /// The files of `map` that are no longer stored, by the paths that the map knows them by.
    /// Pictures that went alone do not count: a map opens without them, so they stay gone.
    pub fn lost_files(&self, map: &Map) -> Vec<PathBuf> {
        let is_gone = |path: &Path| !self.sources.built_in.holds(path) && !self.sources.storage.exists(path);
        let mut lost = map.files();
        lost[0].clone_from(&self.baseline.map.path);
        lost.retain(|path| is_gone(self.destination(path)));
        if lost.iter().any(|path| self.baseline.texts.exists(path)) { lost } else { Vec::new() }
    }

    /// Gives lost files places near the map, which has just moved from where `before` has it.
    pub fn relocate(&mut self, lost: &[PathBuf], before: &FileState) {
        let (storage, new_map) = (&before.sources.storage, self.path().to_owned());
        let carried = |path: &Path| carried_along(before.destination(path), before.path(), &new_map);
        let is_at = |path: &Path, place: &Path| {
            storage.read(place).is_ok_and(|bytes| {
                before.is_known(before.destination(path), &bytes)
                    || before.baseline.pictures.read(path).is_ok_and(|picture| picture == bytes)
            })
        };
        let is_the_old_folder = before.path().parent() == new_map.parent();
        let is_its_new_name =
            lost.iter().any(|path| before.baseline.texts.exists(path) && is_at(path, &carried(path)));
        for path in lost.iter().filter(|path| **path != before.baseline.map.path && !is_the_old_folder) {
            let (old, same_place) = (before.destination(path), carried(path));
            let was_inside = before.path().parent().is_some_and(|folder| old.starts_with(folder));
            let place = if is_at(path, &same_place) || is_its_new_name && storage.is_file(&same_place) {
                same_place
            } else {
                let is_free = |place: &Path| {
                    !storage.is_taken(place) && !self.destinations.values().any(|other| other == place)
                };
                let beside = (1..).map(|choice| self.beside_map(old, choice));
                let mut places = was_inside.then_some(same_place).into_iter().chain(beside);
                places
                    .find(|place| is_free(place) || is_at(path, place))
                    .expect("a folder cannot hold every name")
            };
            self.known.extend(before.known.get(old).map(|&checksum| (place.clone(), checksum)));
            self.destinations.insert(path.clone(), place);
        }
    }
}
