//! The maps and assets inside the binary, and the user's replacements for them.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};

use rungs_game::platform::storage::disk::Disk;
use rungs_game::platform::storage::{Storage, UserFolder};
use rungs_shared::map::{Files, MemoryFiles};

const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// Files such as `assets/sprites/hero.png`. One of the same path in the user's data folder is used instead.
pub struct Bundle {
    embedded: MemoryFiles,
    replacements: Option<PathBuf>,
}

impl Bundle {
    pub fn new() -> Bundle {
        Bundle::replaced_from(Disk.user_folder(UserFolder::Data).ok())
    }

    pub fn replaced_from(replacements: Option<PathBuf>) -> Bundle {
        let mut embedded = MemoryFiles::default();
        EMBEDDED.iter().for_each(|&(path, bytes)| embedded.insert(path, bytes));
        Bundle { embedded, replacements }
    }

    fn replacement(&self, path: &Path) -> Option<PathBuf> {
        Some(self.replacements.as_ref()?.join(path)).filter(|path| path.exists())
    }
}

impl Files for Bundle {
    fn read(&self, path: &Path) -> io::Result<Vec<u8>> {
        self.replacement(path).map_or_else(|| self.embedded.read(path), |path| Disk.read(&path))
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let added = self.replacement(folder).and_then(|folder| Disk.list(&folder).ok()).unwrap_or_default();
        let added = added.iter().filter_map(|path| Some(folder.join(path.file_name()?)));
        Ok(added.chain(self.embedded.list(folder)?).collect::<BTreeSet<_>>().into_iter().collect())
    }

    fn exists(&self, path: &Path) -> bool {
        self.embedded.exists(path) || self.replacement(path).is_some()
    }
}

#[cfg(test)]
mod tests {
    use rungs_game::platform::storage::disk;

    use super::*;

    #[test]
    fn the_assets_are_embedded_without_their_generators() {
        let bundle = Bundle::replaced_from(None);
        assert!(bundle.read(Path::new("assets/sprites/hero.png")).unwrap().starts_with(b"\x89PNG"));
        assert!(!bundle.exists(Path::new("assets/source")));
    }

    #[test]
    fn a_users_file_replaces_or_joins_the_embedded_ones() {
        let home = tempfile::tempdir().unwrap();
        let [mine, added] = ["assets/music/mine.ogg", "assets/music/added.ogg"].map(Path::new);
        disk::write(&home.path().join(mine), "replaced").unwrap();
        disk::write(&home.path().join(added), "").unwrap();
        let bundle = Bundle::replaced_from(Some(home.path().to_owned()));
        assert_eq!(bundle.read(mine).unwrap(), b"replaced");
        let music = bundle.list(Path::new("assets/music")).unwrap();
        assert_eq!((music.len(), &*music[0]), (4, added));
    }
}
