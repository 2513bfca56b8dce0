use std::fs;
use std::path::Path;

use rungs_game::platform::storage::disk::{self, Disk};
use rungs_shared::level::Roles;
use rungs_shared::map::{self, Map, Value};

use super::building::has_no_seam;
use crate::document::LayerSettings;
use crate::editor::Edit;
use crate::fixture::{CLIFF, TestEditor, bundle, tmx};
use crate::session::{Departure, Purpose};
use crate::store::{NewMap, ThemeChoice};

fn change_to<'a>(bench: &'a mut TestEditor, name: &str) -> &'a mut TestEditor {
    let theme = bench.session.themes().iter().find(|theme| theme.name == name).unwrap().clone();
    bench.session.change_theme(&theme);
    bench
}

fn saved(mut bench: TestEditor) -> TestEditor {
    bench.session.file_chosen(Purpose::SaveAs, bench.path.clone());
    assert_eq!(bench.session.dialog, None);
    bench
}

fn file_names(map: &Map) -> Vec<String> {
    map.files()[1..].iter().map(|path| crate::session::file_name(path)).collect()
}

fn asset(path: &str) -> Vec<u8> {
    bundle().read(&Path::new("assets").join(path)).unwrap()
}

#[test]
fn a_theme_is_one_step_that_changes_every_file_and_no_route() {
    let mut bench = saved(TestEditor::starter());
    let (text, route) = (bench.text(), bench.level().fingerprint());
    for theme in bench.session.themes().iter().skip(1) {
        let name = &theme.name;
        change_to(&mut bench, name).keys("Ctrl+S");
        let map = map::load(&bench.path, &Disk).unwrap();
        let files = ["-far.png", "-near.png", "-sky.png", ".png", ".tsx"].map(|end| format!("{name}{end}"));
        assert_eq!((file_names(&map), bench.level().fingerprint()), (files.to_vec(), route));
        for file in files {
            let folder = if file.contains('-') { "backdrops" } else { "tilesets" };
            assert!(
                fs::read(bench.path.with_file_name(&file)).unwrap() == asset(&format!("{folder}/{file}"))
            );
        }
        if bench.session.music().contains(name) {
            assert_eq!(map.properties["music"], Value::Text(name.clone()));
        }
        assert_eq!(bench.keys("Ctrl+Z Ctrl+S").text(), text);
    }
}

#[test]
fn going_back_to_a_theme_uses_its_files_again_and_never_replaces_someone_elses() {
    let mut bench = saved(TestEditor::starter()).reopened();
    let first = file_names(bench.map());
    fs::write(bench.path.with_file_name("mine-sky.png"), "a user's own").unwrap();
    change_to(&mut bench, "mine").keys("Ctrl+S");
    assert!(bench.text().contains("mine-sky-2.png"));
    change_to(&mut bench, "orchard").keys("Ctrl+S");
    let mut bench = bench.reopened();
    assert_eq!(file_names(bench.map()), first);
    assert!(change_to(&mut bench, "mine").keys("Ctrl+S").text().contains(r#""mine.tsx""#));
    assert_eq!(fs::read(bench.path.with_file_name("mine-sky.png")).unwrap(), b"a user's own");
}

#[test]
fn a_change_of_theme_that_was_never_saved_is_recovered() {
    let mut bench = TestEditor::new(CLIFF);
    change_to(&mut bench, "belfry").session.poll();
    let mut bench = bench.reopened();
    assert!(bench.keys("Ctrl+S").text().contains(r#"source="belfry-far.png""#));
    assert!(bench.path.with_file_name("belfry-far.png").exists());
    assert_eq!(bench.picture(), TestEditor::new(CLIFF).picture(), "a map's own tiles stay");
}

#[test]
fn a_tile_that_was_given_another_role_keeps_it_through_a_change_of_theme() {
    let mut bench = TestEditor::starter();
    let route = bench.keys("H").drag(&[(20, 12)]).level().fingerprint();
    assert_eq!(change_to(&mut bench, "mine").level().fingerprint(), route);
    assert!(bench.session.notices[0].text.contains("nothing like 1 of"));
    assert_eq!(saved(bench).reopened().level().fingerprint(), route);
}

#[test]
fn a_map_with_an_older_tileset_that_names_nothing_takes_the_brushes_and_a_theme() {
    let bench = saved(TestEditor::starter());
    let file = bench.path.with_file_name("orchard.tsx");
    let is_newer =
        |line: &&str| ["ledgePiece", "tileBelow", "=\"prop", "scatter"].iter().any(|it| line.contains(it));
    let older = String::from_iter(fs::read_to_string(&file).unwrap().lines().filter(|line| !is_newer(line)));
    fs::write(&file, &older).unwrap();
    let mut bench = bench.reopened();
    bench
        .keys("A")
        .drag(&[(4, 14), (6, 12)])
        .keys("T")
        .drag(&[(4, 15), (7, 12)])
        .keys("D")
        .drag(&[(2, 3), (4, 3)]);
    assert!(has_no_seam(&bench) && bench.map().tilesets.len() == 1);
    assert_eq!([2, 3, 4].map(|x| bench.tile("Ground", x, 3).id()), [81, 82, 83]);
    let route = bench.level().fingerprint();
    change_to(&mut bench, "orchard").keys("Shift+D Ctrl+S");
    let bench = bench.reopened();
    assert_eq!((bench.level().fingerprint(), bench.map().tilesets.len()), (route, 1));
    assert_eq!(fs::read_to_string(file).unwrap(), older);
}

#[test]
fn a_new_map_at_another_tile_size_plays_the_same_and_has_art_of_that_size() {
    let mut bench = TestEditor::starter();
    bench.session.ask_to(Departure::New(NewMap::default()));
    let route = bench.level().fingerprint();
    bench.session.ask_to(Departure::New(NewMap { tile: Some(24), ..NewMap::default() }));
    change_to(&mut bench, "mine");
    let bench = saved(bench).reopened();
    let tileset = &bench.map().tilesets[0];
    assert_eq!(
        (&*tileset.name, tileset.tile_width, tileset.columns, tileset.fit_to_grid),
        ("mine", 24, 16, false)
    );
    assert_eq!((bench.level().fingerprint(), &bench.map().warnings), (route, &vec![]));
}

#[test]
fn a_games_own_theme_is_found_used_in_place_and_given_the_level_tile_for_tile() {
    let mut bench = saved(TestEditor::starter());
    let tileset = crate::fixture::TILESET.replace(r#"firstgid="1" "#, "").replace("blocks.png", "../own.png");
    for (path, bytes) in [
        ("rungs.toml", b"version = 1".to_vec()),
        ("assets/tilesets/attic.tsx", tileset.into_bytes()),
        ("assets/own.png", asset("tilesets/mine.png")),
        ("assets/backdrops/attic-far.png", asset("backdrops/mine-far.png")),
        ("assets/music/attic.ogg", asset("music/mine.ogg")),
    ] {
        disk::write(&bench.folder.path().join(path), bytes).unwrap();
    }
    bench = bench.reopened();
    let route = bench.level().fingerprint();
    let text = change_to(&mut bench, "attic").keys("Ctrl+S").text();
    assert!(
        text.contains("assets/backdrops/attic-far.png")
            && text.contains(r#"value="attic""#)
            && !text.contains("-sky")
    );
    let is_ours = |layer: &str, x, y| bench.map().tile(bench.tile(layer, x, y)).unwrap().0.name == "blocks";
    assert!(is_ours("Ground", 3, 15) && is_ours("Ladders", 20, 12) && !is_ours("Ground", 13, 12));
    assert_eq!(bench.level().fingerprint(), route);

    let theme =
        ThemeChoice::Theme(bench.session.themes().iter().find(|it| it.name == "attic").unwrap().clone());
    bench.session.ask_to(Departure::New(NewMap { theme, ..NewMap::default() }));
    let grid = bench.level().grid;
    assert_eq!([grid.roles(3, 15), grid.roles(20, 12)], [Roles::SOLID, Roles::LADDER]);
}

#[test]
fn an_image_layer_is_added_edited_and_given_another_picture_and_all_is_undone_to_the_byte() {
    let (text, hills, sky) =
        (tmx(CLIFF), asset("backdrops/orchard-near.png"), asset("backdrops/mine-sky.png"));
    let mut bench =
        TestEditor::with_files(&[("level.tmx", text.as_bytes()), ("hills.png", &hills), ("sky.png", &sky)]);
    bench.session.file_chosen(Purpose::Picture(None), bench.path.with_file_name("hills.png"));
    let mut bench = saved(bench);
    let layer = bench.map().layers[0].clone();
    let settings = LayerSettings {
        opacity: 0.25,
        parallax: [0.5, 0.125],
        repeat: [false, true],
        ..LayerSettings::of(&layer)
    };
    bench.session.edit(Edit::Layer(layer.id, settings));
    bench.session.edit(Edit::Sky(Some([1, 2, 3, 255])));
    bench.session.file_chosen(Purpose::Picture(Some(layer.id)), bench.path.with_file_name("sky.png"));
    let loaded = map::load(&bench.keys("Ctrl+S").path, &Disk).unwrap();
    assert_eq!((&loaded.layers, loaded.background), (&bench.map().layers, Some([1, 2, 3, 255])));
    assert_eq!(
        (&*layer.name, file_names(&loaded)),
        ("hills", vec!["blocks.png".to_owned(), "sky.png".to_owned()])
    );
    assert_eq!(bench.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+S").text(), text);
}

#[test]
fn the_horizon_keeps_to_the_ground_when_the_map_grows_upward() {
    let mut bench = TestEditor::starter();
    bench.session.edit(Edit::Resize { size: [28, 40], shift: crate::cell::Cell::new(0, 22) });
    let horizon =
        |map: &Map| (map.parallax_origin, Vec::from_iter(map.layers[..3].iter().map(|it| it.offset)));
    let resized = horizon(bench.map());
    assert_eq!(horizon(change_to(&mut bench, "orchard").map()), resized);
}
