//! A tileset in a file of its own, which others change or which cannot be written.

use std::fs;
use std::path::PathBuf;

use rungs_shared::map::{self, Gid, Map};

use super::{change_outside, is_modified};
use crate::fixture::{TILESET, TestEditor, tmx};
use crate::session::{Dialog, Purpose, Request};

const LEVEL: &str = ".... .... HSab ####";
const WITH_LADDER: &str = ".... .H.. H.ab ####";
const MINE: Gid = Gid(4);
const THEIRS: Gid = Gid(5);

fn opened() -> TestEditor {
    let map = tmx(LEVEL).replace(TILESET, r#" <tileset firstgid="1" source="blocks.tsx"/>"#);
    TestEditor::with_files(&[
        ("level.tmx", map.as_bytes()),
        ("blocks.tsx", TILESET.replace(r#"firstgid="1" "#, "").as_bytes()),
    ])
}

/// With a ladder, and after that a mark.
fn edited() -> TestEditor {
    let mut bench = opened();
    bench.keys("L").drag(&[(1, 1)]).keys("H").drag(&[(2, 2)]);
    bench
}

fn tileset(bench: &TestEditor) -> PathBuf {
    bench.folder.path().join("blocks.tsx")
}

fn mark_outside(bench: &TestEditor) {
    let theirs = r#"<tile id="4"><properties><property name="hazard" type="bool" value="true"/></properties></tile></tileset>"#;
    fs::write(tileset(bench), fs::read_to_string(tileset(bench)).unwrap().replace("</tileset>", theirs))
        .unwrap();
}

fn marks(map: &Map) -> Vec<Gid> {
    [MINE, THEIRS]
        .into_iter()
        .filter(|&gid| map.tile_data(gid).is_some_and(|tile| !tile.properties.is_empty()))
        .collect()
}

fn stored(bench: &TestEditor) -> Map {
    map::load(bench.session.path().unwrap(), &**bench.session.storage()).unwrap()
}

fn make_read_only(bench: &TestEditor) {
    let mut permissions = fs::metadata(tileset(bench)).unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(tileset(bench), permissions).unwrap();
}

#[test]
fn taking_their_tileset_saves_the_map_and_keeps_its_history() {
    let mut bench = edited();
    mark_outside(&bench);
    assert_eq!(bench.keys("Ctrl+S").session.dialog.clone(), Some(Dialog::Conflict(tileset(&bench))));
    bench.session.decline();
    assert_eq!(
        (bench.picture(), marks(bench.map()), is_modified(&bench)),
        (WITH_LADDER.into(), vec![THEIRS], false)
    );
    assert_eq!(stored(&bench).layers, bench.map().layers);
    assert_eq!(bench.keys("Ctrl+Z Ctrl+S").picture(), LEVEL.replace('S', "."));
    assert_eq!(marks(&stored(&bench)), [THEIRS]);
    assert_eq!(bench.keys("Ctrl+Y Ctrl+Y").picture(), WITH_LADDER);
    assert_eq!(marks(bench.map()), [THEIRS]);
}

#[test]
fn two_conflicts_are_answered_one_by_one() {
    for (keeps_tileset, keeps_map) in [(false, false), (false, true), (true, false), (true, true)] {
        let mut bench = edited();
        mark_outside(&bench);
        change_outside(&bench);
        bench.keys("Ctrl+S");
        for (path, keeps) in [(tileset(&bench), keeps_tileset), (bench.path.clone(), keeps_map)] {
            assert_eq!(bench.session.dialog, Some(Dialog::Conflict(path)));
            if keeps { bench.session.accept() } else { bench.session.decline() }
        }
        assert!(bench.session.dialog.is_none() && !is_modified(&bench) && stored(&bench) == *bench.map());
        assert_eq!(marks(bench.map()), [if keeps_tileset { MINE } else { THEIRS }]);
        assert_eq!(
            (bench.picture() == WITH_LADDER, bench.text().contains("renamed")),
            (keeps_map, !keeps_map)
        );
    }
}

#[test]
fn work_can_still_be_recovered_between_two_answers() {
    let mut bench = edited();
    bench.session.poll();
    mark_outside(&bench);
    change_outside(&bench);
    bench.keys("Ctrl+S").session.decline();
    bench.session.poll();
    let bench = bench.reopened();
    assert_eq!((bench.picture(), marks(bench.map())), (WITH_LADDER.into(), vec![THEIRS]));
}

#[test]
fn their_tileset_is_loaded_unasked_if_that_loses_nothing() {
    for is_saved in [false, true] {
        let mut bench = opened();
        bench.keys("L").drag(&[(1, 1)]).keys(if is_saved { "Ctrl+S" } else { "L" });
        mark_outside(&bench);
        bench.wait_until(|session| marks(session.editor.map()) == [THEIRS]);
        assert_eq!((bench.picture(), is_modified(&bench)), (WITH_LADDER.into(), !is_saved));
        bench.keys("H").drag(&[(2, 2)]).keys("Ctrl+S");
        assert_eq!(marks(&stored(&bench)), [MINE, THEIRS]);
        assert_ne!(bench.keys("Ctrl+Z Ctrl+Z").picture(), WITH_LADDER);
    }
}

#[test]
fn the_built_in_tileset_is_settled_too_once_it_is_a_file() {
    let mut bench = TestEditor::starter();
    bench.session.file_chosen(Purpose::SaveAs, bench.path.clone());
    bench.keys("L").drag(&[(9, 9)]).keys("H").drag(&[(3, 16)]);
    let file = bench.folder.path().join("orchard.tsx");
    let theirs = fs::read_to_string(&file).unwrap().replacen(r#"name="orchard""#, r#"name="theirs""#, 1);
    fs::write(&file, &theirs).unwrap();
    bench.keys("Ctrl+S").session.decline();
    let saved = stored(&bench);
    assert!(saved.all_layers().map(|it| it.cells()).eq(bench.map().all_layers().map(|it| it.cells())));
    assert_eq!(saved.tilesets, bench.map().tilesets);
    assert!(!bench.tile("Ladders", 9, 9).is_empty() && fs::read_to_string(file).unwrap() == theirs);
}

#[test]
fn a_read_only_tileset_stops_neither_save_nor_save_as_and_its_marks_stay_unsaved() {
    for name in [None, Some("copy.tmx")] {
        let mut bench = edited();
        make_read_only(&bench);
        match name {
            None => _ = bench.keys("Ctrl+S"),
            Some(name) => {
                bench.path.set_file_name(name);
                bench.session.file_chosen(Purpose::SaveAs, bench.path.clone());
            }
        }
        assert!(
            matches!(&bench.session.dialog, Some(Dialog::Unwritten(file)) if file.cause.contains("read-only"))
        );
        assert!(
            stored(&bench).layers == bench.map().layers
                && marks(&stored(&bench)).is_empty()
                && is_modified(&bench)
        );
        assert_eq!(marks(bench.reopened().map()), [MINE]);
    }
}

#[test]
fn the_marks_on_a_read_only_tileset_can_go_in_a_copy() {
    let mut bench = edited();
    make_read_only(&bench);
    bench.keys("Ctrl+Q").session.accept();
    assert!(bench.session.request.is_none());
    bench.session.accept();
    assert!(matches!(bench.session.request, Some(Request::Quit)) && bench.text().contains("blocks-2.tsx"));
    assert_eq!(marks(&stored(&bench)), [MINE]);
}
