//! Unsaved work outlives the editor.

use std::path::PathBuf;
use std::time::Duration;

use rungs_editor::store::{Opened, Saved};
use rungs_shared::map::Map;

use super::{Workshop, assert_same_work, contents, layer, make_climbable, paint, swapped};

/// Edits the map and its tileset, and ends without a save.
fn abandoned(opened: Opened) -> Map {
    let Opened { mut store, mut map, .. } = opened;
    paint(layer(&mut map, "Ground"), 0, 0, 1);
    make_climbable(&mut map, 0, 2);
    store.autosave(&map);
    map
}

fn recovery_files(workshop: &Workshop) -> Vec<PathBuf> {
    let folder = workshop.home.path().join("state/recovery");
    let names =
        contents(&folder).into_keys().filter(|name| name.extension().is_some_and(|ending| ending == "json"));
    names.map(|name| folder.join(name)).collect()
}

#[test]
fn work_comes_back_until_it_is_saved() {
    let workshop = Workshop::new();
    let before = workshop.contents();
    let work = abandoned(workshop.open("modern.tmx"));
    assert!(workshop.open("modern.tmx").recovered && !workshop.open("old.tmx").recovered);
    assert_eq!(workshop.contents(), before);
    let Opened { mut store, map, recovered, notices } = workshop.open("modern.tmx");
    assert_eq!((&map, recovered, notices.len()), (&work, true, 1));
    assert_eq!(store.save(&map).unwrap(), Saved::Done);
    assert_eq!((workshop.load("modern.tmx"), recovery_files(&workshop)), (work, vec![]));
}

#[test]
fn the_file_is_written_while_the_editor_runs_and_goes_when_the_edit_is_undone() {
    let workshop = Workshop::new();
    let Opened { mut store, map: opened, .. } = workshop.open("modern.tmj");
    let mut map = opened.clone();
    paint(layer(&mut map, "Ground"), 0, 0, 1);
    for (map, files) in [(&map, 1), (&opened, 0)] {
        store.autosave(map);
        let mut looks = (0..1000).inspect(|_| std::thread::sleep(Duration::from_millis(20)));
        assert!(looks.any(|_| store.poll_autosave().is_none() && recovery_files(&workshop).len() == files));
    }
}

#[test]
fn discarded_work_stays_away() {
    let workshop = Workshop::new();
    abandoned(workshop.open("modern.tmx"));
    workshop.open("modern.tmx").store.discard();
    assert!(!workshop.open("modern.tmx").recovered);
}

#[test]
fn work_still_on_its_way_to_the_file_is_dropped_by_a_discard_and_later_work_is_not() {
    for edits_again in [false, true] {
        let workshop = Workshop::new();
        let Opened { mut store, mut map, .. } = workshop.open("modern.tmx");
        paint(layer(&mut map, "Ground"), 0, 0, 1);
        store.autosave(&map);
        store.discard();
        if edits_again {
            store.autosave(&map);
        }
        drop(store);
        assert_eq!(workshop.open("modern.tmx").recovered, edits_again);
    }
}

#[test]
fn a_map_that_changed_meanwhile_is_not_overwritten_unasked() {
    let workshop = Workshop::new();
    let work = abandoned(workshop.open("modern.tmx"));
    workshop.write("modern.tmx", swapped("modern.tmx", "Ground", "Theirs"));
    let Opened { mut store, map, notices, .. } = workshop.open("modern.tmx");
    assert!(map == work && notices[1].contains("modern.tmx has changed"));
    assert_eq!(store.save(&map).unwrap(), Saved::Conflict(workshop.path("modern.tmx")));
}

#[test]
fn work_on_a_map_that_was_never_saved_comes_back_and_saves_in_either_format() {
    for name in ["mine.tmx", "mine.tmj"] {
        let workshop = Workshop::new();
        let work = abandoned(workshop.workspace.blank([9, 9]).unwrap());
        assert!(!workshop.workspace.blank([9, 9]).unwrap().recovered);
        let Opened { mut store, map, recovered, .. } = workshop.workspace.starter().unwrap();
        assert_eq!((&map, recovered, store.path()), (&work, true, None));
        assert_eq!(store.save_as(&map, &workshop.path(name)).unwrap(), Saved::Done);
        let saved = workshop.load(name);
        assert_eq!((&saved.layers, &saved.tilesets[0].tiles), (&work.layers, &work.tilesets[0].tiles));
        assert!(!workshop.workspace.starter().unwrap().recovered);
    }
}

#[test]
fn two_windows_on_one_map_keep_their_work_apart() {
    let workshop = Workshop::new();
    let (first, mut second) = (workshop.open("modern.tmx"), workshop.open("modern.tmx"));
    abandoned(first);
    second.store.discard();
    let third = workshop.open("modern.tmx");
    assert!(third.recovered && !workshop.open("modern.tmx").recovered);
}

#[test]
fn a_file_that_cannot_be_read_is_kept_and_named() {
    for (bytes, cause) in [("{\"version\": 2}", "newer Rungs"), ("{\"vers", "EOF")] {
        let workshop = Workshop::new();
        abandoned(workshop.open("modern.tmx"));
        std::fs::write(&recovery_files(&workshop)[0], bytes).unwrap();
        let Opened { recovered, notices, .. } = workshop.open("modern.tmx");
        let kept = &recovery_files(&workshop)[0];
        assert!(!recovered && notices[0].contains(cause) && notices[0].contains(kept.to_str().unwrap()));
        assert_eq!(std::fs::read_to_string(kept).unwrap(), bytes);
    }
}

#[test]
fn a_state_folder_that_cannot_be_written_is_reported() {
    let workshop = Workshop::new();
    std::fs::write(workshop.home.path().join("state"), "a file").unwrap();
    assert!(workshop.open("modern.tmx").store.poll_autosave().unwrap().contains("not safe"));
}

#[cfg(unix)]
#[test]
fn work_comes_back_by_any_link_to_the_map() {
    let ways = ["modern.tmx", "../linked/modern.tmx", "alias.tmx"];
    for (there, back) in ways.into_iter().flat_map(|there| ways.map(|back| (there, back))) {
        let workshop = Workshop::new();
        std::os::unix::fs::symlink(workshop.path(""), workshop.path("../linked")).unwrap();
        std::os::unix::fs::symlink("modern.tmx", workshop.path("alias.tmx")).unwrap();
        let work = abandoned(workshop.open(there));
        let Opened { mut store, map, recovered, notices } = workshop.open(back);
        assert!(recovered && notices.len() == 1 && !workshop.open(there).recovered, "{there} {back}");
        assert_eq!(store.save(&map).unwrap(), Saved::Done);
        assert_same_work(&workshop.load("modern.tmx"), &work);
        assert_eq!((recovery_files(&workshop), workshop.workspace.recent().len()), (vec![], 1));
    }
}

#[test]
fn work_follows_a_renamed_folder_but_not_a_copy() {
    let workshop = Workshop::new();
    let work = abandoned(workshop.open("modern.tmx"));
    workshop
        .contents()
        .iter()
        .for_each(|(path, bytes)| workshop.write(&format!("../copy/{}", path.display()), bytes));
    assert!(!workshop.open("../copy/modern.tmx").recovered);
    std::fs::rename(workshop.path(""), workshop.home.path().join("renamed")).unwrap();
    let Opened { mut store, map, .. } = workshop.open("../renamed/modern.tmx");
    assert_eq!(store.save(&map).unwrap(), Saved::Done);
    assert_same_work(&workshop.load("../renamed/modern.tmx"), &work);
    assert!(!workshop.path("").exists());
}

#[test]
fn unsaved_marks_come_back_over_the_map_as_it_now_is() {
    let workshop = Workshop::new();
    let Opened { mut store, mut map, .. } = workshop.open("modern.tmx");
    make_climbable(&mut map, 0, 2);
    store.autosave(&map);
    drop(store);
    workshop.write("modern.tmx", swapped("modern.tmx", "Ground", "Theirs"));
    let back = workshop.open("modern.tmx").map;
    assert_eq!((&*back.layers[1].name, &back.tilesets), ("Theirs", &map.tilesets));
}
