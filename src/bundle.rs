//! The maps and assets inside the binary, and the user's replacements for them.

use std::path::PathBuf;
use std::sync::Arc;

use anyhow::Result;
use rungs_game::platform::storage::disk::Disk;
use rungs_game::platform::storage::{Storage, UserFolder};
use rungs_shared::game::{Assets, Game, Layered, SharedFiles};
use rungs_shared::map::MemoryFiles;

const EMBEDDED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/embedded.rs"));

/// Files such as `assets/sprites/hero.png`. One of the same path in the user's data folder is used instead.
pub fn open() -> SharedFiles {
    over(data_folder(), Arc::new(Disk))
}

pub fn data_folder() -> Option<PathBuf> {
    Disk.user_folder(UserFolder::Data).ok()
}

/// The same with the replacements in any folder of `disk`.
pub fn over(replacements: Option<PathBuf>, disk: SharedFiles) -> SharedFiles {
    Arc::new(Layered { folder: replacements, own: disk, under: Arc::new(embedded()) })
}

/// The files that are the same for everybody.
pub fn embedded() -> MemoryFiles {
    let mut embedded = MemoryFiles::default();
    EMBEDDED.iter().for_each(|&(path, bytes)| embedded.insert(path, bytes));
    embedded
}

/// The game in a bundle's folder `maps`.
pub fn campaign(bundle: SharedFiles) -> Result<Assets> {
    Ok(Assets::all_in(Game::open("maps".as_ref(), &*bundle)?, bundle))
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use rungs_game::platform::storage::disk;

    use super::*;

    #[test]
    fn the_assets_are_embedded_without_their_generators() {
        let bundle = over(None, Arc::new(Disk));
        assert!(bundle.read(Path::new("assets/sprites/hero.png")).unwrap().starts_with(b"\x89PNG"));
        assert!(!bundle.exists(Path::new("assets/source")));
    }

    #[test]
    fn a_users_file_replaces_or_joins_the_embedded_ones() {
        let home = tempfile::tempdir().unwrap();
        let [mine, added] = ["assets/music/mine.ogg", "assets/music/added.ogg"].map(Path::new);
        disk::write(&home.path().join(mine), "replaced").unwrap();
        disk::write(&home.path().join(added), "").unwrap();
        let bundle = over(Some(home.path().to_owned()), Arc::new(Disk));
        assert_eq!(bundle.read(mine).unwrap(), b"replaced");
        let music = bundle.list(Path::new("assets/music")).unwrap();
        assert_eq!((music.len(), &*music[0]), (8, added));

        disk::write(&home.path().join("maps/mine.tmx"), "").unwrap();
        let levels = campaign(bundle).unwrap().game.levels();
        assert_eq!((levels.len(), &*levels[27]), (28, Path::new("maps/mine.tmx")));
    }
}
