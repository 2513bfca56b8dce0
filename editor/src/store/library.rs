//! The levels that a browser keeps. Each has a folder of its own with all that it needs, so none can spoil another.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, ensure};
use rungs_game::platform::storage::{Storage, Unkept};
use rungs_shared::game::is_map;
use rungs_shared::map::{Files, MemoryFiles, tidy};

use super::layout::laid_out;

#[derive(Clone)]
pub struct Library {
    storage: Arc<dyn Storage>,
    root: PathBuf,
}

/// A line of the list of levels.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptLevel {
    pub path: PathBuf,
    /// Its folder's name, if that is not its own.
    pub group: Option<String>,
    pub is_at_risk: bool,
}

/// A name, and then the same with 2, 3 and so on after it.
fn numbered(name: &str) -> impl Iterator<Item = String> {
    [name.to_owned()].into_iter().chain((2..).map(move |number| format!("{name} {number}")))
}

/// A name as a file may have it on any system, since it will be downloaded.
pub fn plain_name(name: &str) -> String {
    let name = name.replace(|letter: char| letter.is_control() || r#"/\:*?"<>|"#.contains(letter), " ");
    let name: String = name.trim_matches([' ', '.']).chars().take(60).collect();
    if name.is_empty() { "Level".to_owned() } else { name.trim_end().to_owned() }
}

impl Library {
    /// The library of a storage, if it has one.
    pub fn of(storage: &Arc<dyn Storage>) -> Option<Library> {
        Some(Library { root: storage.library()?, storage: storage.clone() })
    }

    fn files_under(&self, folder: &Path) -> Vec<PathBuf> {
        let inside = self.storage.list(folder).unwrap_or_default().into_iter();
        inside
            .flat_map(|it| if self.storage.is_file(&it) { vec![it] } else { self.files_under(&it) })
            .collect()
    }

    fn maps_under(&self, folder: &Path) -> Vec<PathBuf> {
        self.files_under(folder).into_iter().filter(|path| is_map(path, &*self.storage)).collect()
    }

    /// The level's folder that a file is somewhere in.
    pub fn folder_of(&self, path: &Path) -> PathBuf {
        path.ancestors().find(|folder| folder.parent() == Some(&self.root)).unwrap_or(path).to_owned()
    }

    pub fn levels(&self) -> Vec<KeptLevel> {
        let line = |path: PathBuf| {
            let folder = self.folder_of(&path);
            let is_alone = self.maps_under(&folder).len() == 1;
            let group =
                folder.file_name().filter(|_| !is_alone).map(|name| name.to_string_lossy().into_owned());
            KeptLevel { group, is_at_risk: self.storage.unkept(&folder).is_some(), path }
        };
        self.maps_under(&self.root).into_iter().map(line).collect()
    }

    /// Why some level will be gone when the tab closes, if one will.
    pub fn unkept(&self) -> Option<Unkept> {
        self.storage.unkept(&self.root)
    }

    fn free_name(&self, name: &str) -> String {
        numbered(&plain_name(name))
            .find(|name| !self.storage.is_taken(&self.root.join(name)))
            .unwrap_or_default()
    }

    /// The path for a map that has none.
    pub fn new_map(&self, name: &str) -> PathBuf {
        let name = self.free_name(name);
        self.root.join(&name).join(name + ".tmx")
    }

    /// A free path beside a map, under this name or the nearest to it.
    pub fn beside(&self, map: &Path, name: &str) -> PathBuf {
        let path = |name| map.with_file_name(name).with_added_extension(map.extension().unwrap_or_default());
        numbered(&plain_name(name)).map(path).find(|path| !self.storage.is_taken(path)).unwrap_or_default()
    }

    /// Puts some files in a new folder, so that none is replaced, and gives the maps among them.
    pub fn add(&self, name: &str, files: &MemoryFiles) -> Result<Vec<PathBuf>> {
        let folder = self.root.join(self.free_name(name));
        self.write_in(&folder, &laid_out(files))?;
        Ok(self.maps_under(&folder))
    }

    /// Puts some files beside a map, in a new folder if any of their names is taken, and gives their paths.
    pub fn add_beside(&self, map: &Path, files: &MemoryFiles) -> Result<Vec<PathBuf>> {
        let (files, own) = (laid_out(files), map.parent().context("the map has no folder")?);
        let mut folders = [own.to_owned()].into_iter().chain(numbered("art").map(|name| own.join(name)));
        let fits = |folder: &PathBuf| {
            let is_free = |path: PathBuf, bytes| {
                !self.storage.is_taken(&path) || self.storage.read(&path).is_ok_and(|own| own == bytes)
            };
            files.iter().all(|(path, bytes)| is_free(folder.join(path), bytes))
        };
        let folder = folders.find(fits).unwrap_or_default();
        self.write_in(&folder, &files)?;
        Ok(files.iter().map(|(path, _)| folder.join(path)).collect())
    }

    fn write_in(&self, folder: &Path, files: &MemoryFiles) -> Result<()> {
        for (path, _) in files.iter() {
            ensure!(
                tidy(&folder.join(path)).starts_with(folder),
                "{}: it leads out of its folder",
                path.display()
            );
        }
        // Maps go last, so that a storage that fills up never holds one without its files.
        let (maps, others): (Vec<_>, Vec<_>) = files.iter().partition(|(path, _)| is_map(path, files));
        others
            .into_iter()
            .chain(maps)
            .try_for_each(|(path, bytes)| self.storage.write(&folder.join(path), bytes))
    }

    /// All that is in a map's folder, by paths from there.
    pub fn files_with(&self, map: &Path) -> Result<MemoryFiles> {
        let (folder, mut files) = (self.folder_of(map), MemoryFiles::default());
        for path in self.files_under(&folder) {
            let bytes = self.storage.read(&path).with_context(|| path.display().to_string())?;
            files.insert(path.strip_prefix(&folder)?, bytes);
        }
        Ok(files)
    }

    /// Removes a map, and with the last one its whole folder.
    pub fn delete(&self, map: &Path) -> Result<()> {
        let folder = self.folder_of(map);
        self.storage.remove(map)?;
        if self.maps_under(&folder).is_empty() { self.delete_folder_of(map) } else { Ok(()) }
    }

    pub fn delete_folder_of(&self, map: &Path) -> Result<()> {
        self.files_under(&self.folder_of(map)).iter().try_for_each(|path| self.storage.remove(path))
    }
}
