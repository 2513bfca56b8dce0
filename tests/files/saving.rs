//! What a save writes, and what it leaves.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use rungs_editor::store::{MapStore, Opened, OutsideChange, Saved};
use rungs_game::platform::storage::Storage;
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::map::{Gid, Map, Object, Shape, Value, text};
use rungs_shared::understand::understand;

use super::{FORMS, Workshop, layer, make_climbable, paint, swapped, text, things};

/// The lines between the unchanged start and the unchanged end, old and new.
fn diff(old: &str, new: &str) -> [Vec<String>; 2] {
    let [old, new] = [old, new].map(|text| text.split_inclusive('\n').map(str::to_owned).collect::<Vec<_>>());
    let start = old.iter().zip(&new).take_while(|(old, new)| old == new).count();
    let end =
        old[start..].iter().rev().zip(new[start..].iter().rev()).take_while(|(old, new)| old == new).count();
    [&old, &new].map(|lines| lines[start..lines.len() - end].to_vec())
}

/// Edits and saves a form, and gives the change to one file as a diff.
fn saved_diff(name: &str, file: &str, edit: impl FnOnce(&mut Map)) -> String {
    let workshop = Workshop::new();
    let Opened { mut store, mut map, .. } = workshop.open(name);
    edit(&mut map);
    assert_eq!(store.save(&map).unwrap(), Saved::Done);
    let [old, new] = diff(&text(file), &workshop.text(file));
    let signed = |sign, lines: Vec<String>| lines.into_iter().map(move |line| format!("{sign}{line}"));
    format!("# {file}\n") + &signed('-', old).chain(signed('+', new)).collect::<String>()
}

fn next_change(store: &mut MapStore) -> Option<OutsideChange> {
    let start = Instant::now();
    while start.elapsed() < Duration::from_millis(250) {
        std::thread::sleep(Duration::from_millis(20));
        if let Some(change) = store.outside_change() {
            return Some(change);
        }
    }
    store.outside_change()
}

#[test]
fn one_cell_is_one_line_in_every_encoding() {
    for name in FORMS {
        let workshop = Workshop::new();
        let Opened { mut store, map: opened, .. } = workshop.open(name);
        for tiles in
            opened.all_layers().filter(|layer| layer.cells().is_some_and(|cells| !cells.area().is_empty()))
        {
            let mut map = opened.clone();
            paint(layer(&mut map, &tiles.name), 5, 1, 4);
            assert_eq!(store.save(&map).unwrap(), Saved::Done);
            assert_eq!(
                diff(&text(name), &workshop.text(name)).map(|lines| lines.len()),
                [1, 1],
                "{name} {}",
                tiles.name
            );
            assert_eq!(layer(&mut workshop.load(name), &tiles.name).cells().unwrap().get(5, 1), Gid(4));
        }
    }
}

#[test]
fn what_is_added_looks_like_the_rest() {
    let mover = |map: &mut Map| {
        let (id, shape) = (things(map).len() as u32 + 20, Shape::Polyline(vec![[0.0, 0.0], [8.5, 0.0]]));
        let properties = [("text".to_owned(), Value::Text("\"a\" < b\n& c".to_owned()))].into();
        things(map).push(Object { id, class: "mover".to_owned(), shape, properties, ..Object::default() });
    };
    let diffs = [
        saved_diff("modern.tmx", "modern.tmx", mover),
        saved_diff("modern.tmj", "modern.tmj", mover),
        saved_diff("endless.tmx", "endless.tmx", |map| paint(layer(map, "Ground"), 1, 1, 3)),
        saved_diff("modern.tmx", "parts/blocks.tsx", |map| make_climbable(map, 0, 2)),
        saved_diff("modern.tmj", "parts/blocks.tsj", |map| make_climbable(map, 0, 0)),
        saved_diff("old.json", "old.json", |map| make_climbable(map, 0, 1)),
        saved_diff("old.json", "old.json", |map| {
            _ = layer(map, "Sky").properties.insert("a".into(), Value::Int(1))
        }),
        saved_diff("modern.tmx", "modern.tmx", |map| things(map)[1].x = 20.0),
        saved_diff("modern.tmx", "modern.tmx", |map| things(map)[1].properties.clear()),
        saved_diff("old.tmx", "old.tmx", |map| layer(map, "Ground").name = "it's".to_owned()),
        saved_diff("old.tmx", "old.tmx", |map| {
            _ = things(map)[0].properties.insert("to".into(), Value::Object(2))
        }),
    ];
    insta::assert_snapshot!(diffs.concat());
}

#[test]
fn the_mark_and_the_line_ends_stay() {
    for (name, mark) in [("modern.tmx", &b"\xef\xbb\xbf"[..]), ("modern.tmj", b""), ("old.tmx", b"\xff\xfe")]
    {
        let workshop = Workshop::new();
        workshop.write(name, text::encode(mark, text(name).replace('\n', "\r\n")));
        let Opened { mut store, mut map, .. } = workshop.open(name);
        layer(&mut map, "Ground").properties.insert("a".to_owned(), Value::Int(1));
        paint(layer(&mut map, "Ground"), 7, 5, 1);
        assert_eq!(store.save(&map).unwrap(), Saved::Done);
        let bytes = fs::read(workshop.path(name)).unwrap();
        assert_eq!(text::mark(&bytes), mark);
        assert!(!text::decode(&bytes).unwrap().replace("\r\n", "").contains(['\r', '\n']));
    }
}

#[test]
fn save_as_keeps_every_path_right() {
    for (name, copy) in [("modern.tmx", "a/b/copy.tmx"), ("modern.tmj", "a/b/copy.json")] {
        let workshop = Workshop::new();
        let Opened { mut store, map, .. } = workshop.open(name);
        assert_eq!(store.save_as(&map, &workshop.path(copy)).unwrap(), Saved::Done);
        let moved = workshop.load(copy);
        assert_eq!((&moved.files()[1..], &moved.layers), (&map.files()[1..], &map.layers));
        assert_eq!(moved.properties["notes"], Value::File("../../parts/notes.txt".to_owned()));
        assert_eq!((store.path().unwrap(), workshop.text(name)), (&*workshop.path(copy), text(name)));
        assert_eq!(workshop.workspace.recent(), [workshop.path(copy), workshop.path(name)]);
    }
}

#[test]
fn save_as_keeps_the_format_of_an_opened_map() {
    let workshop = Workshop::new();
    let Opened { mut store, map, .. } = workshop.open("modern.tmx");
    for (name, wanted) in [("copy.tmj", "keeps its format"), ("parts/blocks.png", "ends in .tmx")] {
        assert!(store.save_as(&map, &workshop.path(name)).unwrap_err().to_string().contains(wanted));
    }
}

#[test]
fn a_save_that_cannot_finish_changes_no_file_and_can_be_tried_again() {
    let workshop = Workshop::new();
    let Opened { mut store, mut map, .. } = workshop.open("modern.tmx");
    make_climbable(&mut map, 0, 2);
    paint(layer(&mut map, "Ground"), 0, 0, 1);
    let (before, path) = (workshop.contents(), workshop.path("modern.tmx"));
    let writable = fs::metadata(&path).unwrap().permissions();
    let mut read_only = writable.clone();
    read_only.set_readonly(true);
    fs::set_permissions(&path, read_only).unwrap();
    assert!(
        format!("{:#}", store.save(&map).unwrap_err())
            .ends_with("modern.tmx: cannot be written: it is read-only")
    );
    assert_eq!(workshop.contents(), before);
    fs::set_permissions(&path, writable).unwrap();
    assert_eq!(store.save(&map).unwrap(), Saved::Done);
    assert_eq!(workshop.load("modern.tmx"), map);
}

#[test]
fn a_save_that_would_not_read_back_is_refused() {
    let workshop = Workshop::new();
    let Opened { mut store, mut map, .. } = workshop.open("modern.tmx");
    layer(&mut map, "Ground").name = "bell\u{7}".to_owned();
    assert!(format!("{:#}", store.save(&map).unwrap_err()).contains("the layer \"bell"));
    assert_eq!(workshop.text("modern.tmx"), text("modern.tmx"));
}

#[test]
fn an_outside_change_is_reported_and_never_overwritten_unasked() {
    let workshop = Workshop::new();
    let Opened { mut store, mut map, .. } = workshop.open("modern.tmx");
    paint(layer(&mut map, "Ground"), 0, 0, 1);
    assert_eq!((store.save(&map).unwrap(), next_change(&mut store)), (Saved::Done, None));

    let theirs = swapped("modern.tmx", "Ground", "Theirs");
    workshop.write("modern.tmx", &theirs);
    assert_eq!(next_change(&mut store), Some(OutsideChange::Texts(vec![workshop.path("modern.tmx")])));
    paint(layer(&mut map, "Ground"), 1, 0, 1);
    assert_eq!(store.save(&map).unwrap(), Saved::Conflict(workshop.path("modern.tmx")));
    assert_eq!(workshop.text("modern.tmx"), theirs);
    store.keep_mine(&workshop.path("modern.tmx"));
    assert_eq!(store.save(&map).unwrap(), Saved::Done);
    assert_eq!(workshop.load("modern.tmx"), map);

    workshop.write("modern.tmx", "<map");
    assert!(store.reload().is_err());
    workshop.write("modern.tmx", &theirs);
    assert_eq!(store.reload().unwrap().layers[1].name, "Theirs");
    workshop.write("parts/blocks.png", "redrawn");
    assert_eq!(next_change(&mut store), Some(OutsideChange::Pictures));
}

#[test]
fn a_tileset_changed_outside_matters_only_once_it_is_edited() {
    let workshop = Workshop::new();
    let Opened { mut store, mut map, .. } = workshop.open("modern.tmx");
    let theirs = swapped("parts/blocks.tsx", "rock", "stone");
    workshop.write("parts/blocks.tsx", &theirs);
    paint(layer(&mut map, "Ground"), 0, 0, 1);
    assert_eq!(
        (store.save(&map).unwrap(), store.outside_change()),
        (Saved::Done, Some(OutsideChange::Texts(vec![workshop.path("parts/blocks.tsx")])))
    );
    make_climbable(&mut map, 0, 2);
    assert_eq!(
        store.save_as(&map, &workshop.path("copy.tmx")).unwrap(),
        Saved::Conflict(workshop.path("parts/blocks.tsx"))
    );
    assert!(workshop.path("copy.tmx").exists());
    assert_eq!(store.save(&map).unwrap(), Saved::Conflict(workshop.path("parts/blocks.tsx")));
    assert_eq!(workshop.text("parts/blocks.tsx"), theirs);
}

#[test]
fn the_built_in_tileset_goes_beside_the_map_under_a_free_name() {
    let workshop = Workshop::new();
    workshop.write("orchard.png", "someone's own");
    let Opened { mut store, mut map, .. } = workshop.open("modern.tmj");
    map.tilesets.push(store.built_in_tileset(&map).unwrap());
    assert_eq!(store.save(&map).unwrap(), Saved::Done);
    make_climbable(&mut map, 2, 0);
    assert_eq!(store.save(&map).unwrap(), Saved::Done);
    let saved = workshop.load("modern.tmj");
    assert_eq!(
        (saved.tilesets[2].path.clone().unwrap(), saved.warnings.len()),
        (workshop.path("orchard-2.tsx"), 0)
    );
    assert_eq!(saved.tilesets[2].tiles, map.tilesets[2].tiles);
    assert_eq!(workshop.text("orchard.png"), "someone's own");
    assert_eq!(store.tileset_from_file(&map, &workshop.path("orchard-2.tsx")).unwrap(), map.tilesets[2]);
}

#[test]
fn a_tileset_that_only_a_template_names_is_listed_once_it_is_painted_with() {
    let workshop = Workshop::new();
    workshop
        .write("a.tmx", swapped("endless.tmx", "<object ", "<object template=\"parts/coin.tj\"/><object "));
    let Opened { mut store, mut map, .. } = workshop.open("a.tmx");
    for (gid, is_listed) in [(1, false), (9, true)] {
        paint(layer(&mut map, "Ground"), 4, 0, gid);
        assert_eq!(store.save(&map).unwrap(), Saved::Done);
        assert_eq!(workshop.text("a.tmx").contains("firstgid=\"9\""), is_listed);
    }
}

#[test]
fn new_makes_a_playable_map_of_any_size_and_never_overwrites() {
    let workshop = Workshop::new();
    let new = |name: &str, size: &str| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_rungs"));
        command.arg("new").arg(workshop.path(name)).args(["--size", size]).output().unwrap().status.code()
    };
    for (name, [width, height]) in
        [("a.tmx", [28, 18]), ("b.tmj", [4, 4]), ("c.tmx", [90, 7]), ("d.json", [5, 40])]
    {
        assert_eq!(new(name, &format!("{width}x{height}")), Some(0));
        let map = workshop.load(name);
        assert_eq!(([map.width, map.height], understand(&map).unwrap().warnings), ([width, height], vec![]));
        assert_eq!(map.tilesets[0].path, Some(workshop.path("orchard.tsx")));
        let check =
            Command::new(env!("CARGO_BIN_EXE_rungs")).args(["check", "--strict"]).arg(&map.path).output();
        assert!(check.unwrap().status.success(), "{name} is not beatable");
    }
    let before = workshop.contents();
    for (name, size) in
        [("a.tmx", "9x9"), ("e.txt", "9x9"), ("e.tmx", "0x9"), ("e.tmx", "9000x9000"), ("e.tmx", "9")]
    {
        assert_eq!(new(name, size), Some(2));
    }
    assert_eq!(workshop.contents(), before);
}

#[test]
fn what_a_kill_left_half_written_goes_and_what_another_window_is_writing_stays() {
    let workshop = Workshop::new();
    let strays = [".rungs-aB3xYz", "parts/.rungs-000000", "../state/recovery/.rungs-zzzzzz"]
        .map(|name| workshop.path(name));
    workshop.write(".rungs-notes.txt", "the user's own");
    let being_written = Disk.stage(&workshop.path("other.tmx"), b"<map").unwrap();
    strays.iter().for_each(|path| Disk.write(path, b"<map").unwrap());
    let Opened { mut store, map, .. } = workshop.restarted().open(&workshop.path("modern.tmx")).unwrap();
    assert!(strays.iter().all(|path| !path.exists()) && workshop.path(".rungs-notes.txt").exists());
    being_written.create().unwrap();

    workshop.write("elsewhere/.rungs-aB3xYz", "<map");
    assert_eq!(store.save_as(&map, &workshop.path("elsewhere/copy.tmx")).unwrap(), Saved::Done);
    assert!(!workshop.path("elsewhere/.rungs-aB3xYz").exists());
}

#[test]
fn a_picture_that_grows_while_a_template_has_the_next_ids_does_not_stop_a_save() {
    let workshop = Workshop::new();
    workshop
        .write("a.tmx", swapped("endless.tmx", "<object ", "<object template=\"parts/coin.tj\"/><object "));
    let Opened { mut store, mut map, .. } = workshop.open("a.tmx");
    workshop.write("parts/blocks.png", include_bytes!("../../assets/tilesets/orchard.png"));
    assert_eq!(next_change(&mut store), Some(OutsideChange::Pictures));
    paint(layer(&mut map, "Ground"), 4, 0, 1);
    assert_eq!(store.save(&map).unwrap(), Saved::Done);
    assert!(workshop.load("a.tmx").objects().eq(map.objects()));
}
