//! Saving after the map's folder, or a file that it needs, has been renamed or removed.

use std::fs;

use rungs_editor::store::{MapStore, Opened, Saved};
use rungs_shared::map::{Map, Value};

use super::{Workshop, assert_same_work, contents, layer, make_climbable, paint};

const WITH_PARTS: [&str; 2] = ["modern.tmx", "modern.tmj"];

fn edited(workshop: &Workshop, name: &str) -> (MapStore, Map) {
    let Opened { store, mut map, .. } = workshop.open(name);
    paint(layer(&mut map, "Ground"), 0, 0, 1);
    make_climbable(&mut map, 0, 2);
    (store, map)
}

#[track_caller]
fn assert_opens_whole(workshop: &Workshop, name: &str, work: &Map) {
    let saved = workshop.load(name);
    assert_same_work(&saved, work);
    assert_eq!(saved.warnings, work.warnings);
}

#[test]
fn a_map_is_saved_into_its_renamed_folder_and_not_into_the_old_one() {
    for name in WITH_PARTS {
        let workshop = Workshop::new();
        workshop.write("parts/notes.txt", "named by a property");
        workshop.write(name, workshop.text(name).replace("\"parts", "\"./parts"));
        let (mut store, map) = edited(&workshop, name);
        let (files, new_name) = (workshop.contents().len(), format!("../renamed/{name}"));
        fs::rename(workshop.path(""), workshop.path("../renamed")).unwrap();
        assert_eq!(store.save(&map).unwrap(), Saved::FolderGone);
        assert_eq!(store.save_as(&map, &workshop.path(&new_name)).unwrap(), Saved::Done);
        assert_opens_whole(&workshop, &new_name, &map);
        assert!(
            !workshop.text(&new_name).contains("\"parts"),
            "a path that is still right keeps its spelling"
        );
        assert_eq!(workshop.load(&new_name).properties["notes"], Value::File("./parts/notes.txt".to_owned()));
        assert_eq!((contents(&workshop.path("../renamed")).len(), store.take_restored()), (files, vec![]));
        assert!(!workshop.path("").exists() && store.outside_change().is_none());
    }
}

#[test]
fn a_map_whose_folder_was_removed_takes_all_its_files_along_and_replaces_no_other() {
    for (name, folder) in WITH_PARTS.into_iter().flat_map(|name| [(name, "."), (name, "../other")]) {
        let workshop = Workshop::new();
        workshop.write("../other/parts/blocks.png", "someone's own");
        let (mut store, map) = edited(&workshop, name);
        fs::remove_dir_all(workshop.path("")).unwrap();
        assert_eq!(store.save(&map).unwrap(), Saved::FolderGone);
        let new_name = format!("{folder}/{name}");
        assert_eq!(store.save_as(&map, &workshop.path(&new_name)).unwrap(), Saved::Done);
        assert_opens_whole(&workshop, &new_name, &map);
        assert_eq!(workshop.text("../other/parts/blocks.png"), "someone's own");
        assert_eq!(store.save(&map).unwrap(), Saved::Done);
    }
}

#[test]
fn tilesets_and_templates_that_went_are_written_again_and_named() {
    let workshop = Workshop::new();
    let Opened { mut store, mut map, .. } = workshop.open("modern.tmx");
    paint(layer(&mut map, "Ground"), 0, 0, 1);
    fs::rename(workshop.path("parts"), workshop.path("art")).unwrap();
    assert_eq!(store.save(&map).unwrap(), Saved::Done);
    assert_opens_whole(&workshop, "modern.tmx", &map);
    assert_eq!(store.take_restored(), map.files()[1..]);
}

#[test]
fn a_picture_that_was_removed_alone_stays_away() {
    let workshop = Workshop::new();
    let (mut store, map) = edited(&workshop, "modern.tmx");
    fs::remove_file(workshop.path("parts/blocks.png")).unwrap();
    assert_eq!(store.save(&map).unwrap(), Saved::Done);
    assert!(!workshop.path("parts/blocks.png").exists());
}

#[test]
fn the_built_in_tileset_follows_a_new_map_whose_folder_went() {
    let workshop = Workshop::new();
    let Opened { mut store, map, .. } = workshop.workspace.blank([9, 9]).unwrap();
    assert_eq!(store.save_as(&map, &workshop.path("first/a.tmx")).unwrap(), Saved::Done);
    fs::remove_dir_all(workshop.path("first")).unwrap();
    assert_eq!(store.save_as(&map, &workshop.path("second/a.tmx")).unwrap(), Saved::Done);
    assert_opens_whole(&workshop, "second/a.tmx", &map);
}
