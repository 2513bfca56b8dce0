//! What the editor of the first release stored still opens whole. Its files are in `tests/released/editor`.

use std::path::Path;

use rungs_editor::store::{Opened, Saved};
use rungs_game::platform::storage::disk::{self, Disk};
use rungs_shared::map::{self, Gid, Value};
use tempfile::TempDir;

use super::{contents, layer, workspace_in};

/// Where the files were when they were written.
const OLD_HOME: &str = "/tmp/rungs-pinned";

/// A copy of them, whose paths lead into the copy.
fn relocated() -> TempDir {
    let home = tempfile::tempdir().unwrap();
    let new_home = serde_json::to_string(home.path()).unwrap();
    for (path, mut bytes) in contents(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/editor")) {
        if path.starts_with("state") {
            bytes =
                String::from_utf8(bytes).unwrap().replace(OLD_HOME, new_home.trim_matches('"')).into_bytes();
        }
        disk::write(&home.path().join(path), bytes).unwrap();
    }
    home
}

#[test]
fn its_recent_maps_are_listed() {
    let home = relocated();
    assert_eq!(
        workspace_in(home.path()).recent(),
        ["cave.tmx", "other.tmj"].map(|name| home.path().join("maps").join(name))
    );
}

#[test]
fn its_unsaved_ladder_and_mark_come_back_and_save() {
    let home = relocated();
    let path = home.path().join("maps/cave.tmx");
    let Opened { mut store, map, recovered, notices } = workspace_in(home.path()).open(&path).unwrap();
    assert!(recovered && notices.len() == 1, "{notices:?}");
    assert_eq!(store.save(&map).unwrap(), Saved::Done);
    let mut saved = map::load(&path, &Disk).unwrap();
    assert_eq!(layer(&mut saved, "Höhle").cells().unwrap().get(2, 1), Gid(2));
    assert_eq!(saved.tilesets[0].tiles[&2].properties["hazard"], Value::Bool(true));
}

/// On Windows the release named an untitled map by another path.
#[cfg(unix)]
#[test]
fn its_untitled_map_comes_back() {
    let home = relocated();
    let Opened { mut map, recovered, .. } = workspace_in(home.path()).starter().unwrap();
    assert!(recovered && map.warnings.is_empty());
    assert_eq!(layer(&mut map, "Ladders").cells().unwrap().get(10, 10), Gid(85));
}
