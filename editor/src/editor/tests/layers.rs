use rungs_shared::map::Gid;

use crate::fixture::{TestEditor, tmx};
use crate::session::Dialog;

fn names(bench: &TestEditor) -> Vec<&str> {
    bench.map().all_layers().map(|layer| layer.name.as_str()).collect()
}

#[test]
fn layers_are_added_moved_renamed_and_deleted_and_all_of_it_is_undone() {
    let mut bench = TestEditor::new(".. ##");
    let before = bench.map().clone();
    assert_eq!(names(bench.keys("Ctrl+L Ctrl+L")), ["rock", "Tiles", "Tiles 2", "rungs", "things"]);
    assert_eq!(
        names(bench.keys("Ctrl+Shift+Up PageDown Ctrl+Delete")),
        ["rock", "Tiles", "Tiles 2", "things"]
    );
    bench.session.dialog = Some(Dialog::Rename { layer: 1, name: "<stone> & \"co\"".to_owned() });
    bench.session.accept();
    assert_eq!(names(&bench)[0], "<stone> & \"co\"");
    assert_eq!(*bench.keys("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Z").map(), before);
}

#[test]
fn a_hidden_layer_is_not_painted_and_the_user_is_told() {
    let mut bench = TestEditor::new(".. ##");
    assert_eq!(bench.keys("Ctrl+H B").drag(&[(0, 0)]).picture(), ".. ##");
    assert!(bench.session.notices[0].text.contains("“rock” is hidden"));
}

#[test]
fn painting_a_map_with_no_tile_layer_makes_one() {
    let mut bench = TestEditor::new(".. ##");
    assert_eq!(bench.keys("Ctrl+Delete Ctrl+Delete P").drag(&[(0, 0), (1, 0)]).picture(), "## ..");
    assert_eq!(names(bench.keys("Ctrl+Z")), ["things"]);
}

#[test]
fn a_resize_keeps_tiles_and_objects_together_and_undo_brings_back_what_was_cut() {
    let mut bench = TestEditor::new("a.. .S. ###");
    bench.session.dialog = Some(Dialog::Resize { size: [4, 2], anchor: [2, 2] });
    bench.session.accept();
    assert_eq!((bench.picture().as_str(), bench.level().spawn.to_tiles()), (".... .###", [2.5, 1.0]));
    assert_eq!(bench.keys("Ctrl+Z").picture(), "a.. ... ###");
    bench.session.dialog = Some(Dialog::Resize { size: [100_000, 100_000], anchor: [0, 0] });
    bench.session.accept();
    assert!(bench.session.notices[0].text.contains("limit") && bench.map().width == 3);
}

/// The rock lies 1.5 tiles to the right of the map's grid, and the ladders one tile below it.
fn with_offsets(sketch: &str) -> TestEditor {
    let text = tmx(sketch)
        .replace(r#"name="rock""#, r#"name="rock" offsetx="24""#)
        .replace(r#"name="rungs""#, r#"name="rungs" offsety="16""#);
    TestEditor::with_file("level.tmx", &text)
}

#[test]
fn tools_work_under_the_pointer_on_a_layer_with_an_offset() {
    let mut bench = with_offsets("a.... ..... ###..");
    assert_eq!(bench.keys("B").drag_through(&[(2.6, 0.5), (3.6, 0.5)]).picture(), "a##.. ..... ###..");
    assert_eq!(bench.session.editor.footprint().min, egui::pos2(3.5, 0.0));
    assert_eq!(bench.session.editor.preview().area().x, 2);
    assert_eq!(bench.keys("E").drag_through(&[(3.4, 0.5)]).picture(), "a.#.. ..... ###..");
    bench.keys("I").drag_through(&[(2.4, 0.5)]);
    assert_eq!(bench.session.editor.state().stamp.gids(), [Gid(4)]);
    assert_eq!(bench.keys("F").drag_through(&[(4.4, 0.5)]).picture(), "a.a.. ..... ###..");
    bench.keys("R").drag_through(&[(1.6, 0.5)]).drag_through(&[(1.6, 0.5), (1.6, 1.5)]);
    assert_eq!(bench.picture(), "..a.. a.... ###..");
}

#[test]
fn a_ladder_follows_its_own_layers_offset_and_cuts_the_rock_that_it_is_seen_to_cross() {
    let mut bench = with_offsets("H.... ..... ###.. ..... .....");
    assert_eq!(bench.keys("L").drag(&[(3, 1), (3, 3)]).picture(), "H..H. ...H. ##.H. ..... .....");
}

#[test]
fn a_move_that_is_refused_leaves_the_tiles_where_they_were() {
    let data = r#"<data encoding="csv"><chunk x="0" y="0" width="2" height="1">1,1</chunk></data>"#;
    let text = tmx("##").replace(r#"infinite="0""#, r#"infinite="1""#);
    let text =
        format!(r#"{}<layer id="1" name="rock">{data}</layer></map>"#, text.split("<layer").next().unwrap());
    let mut bench = TestEditor::with_file("level.tmx", &text);
    bench.keys("R").drag(&[(0, 0), (1, 0)]).drag(&[(0, 0), (90_000, 90_000)]);
    assert!(bench.session.notices[0].text.contains("limit"));
    assert!(bench.picture() == "##" && !bench.session.editor.document().is_modified());
}

#[test]
fn a_collection_of_pictures_offers_a_tile_that_it_has() {
    let text = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" name="props" tilewidth="16" tileheight="16" tilecount="1" columns="0">
        <tile id="3"><image source="prop.png" width="16" height="16"/></tile></tileset></map>"#;
    assert_eq!(TestEditor::with_file("level.tmx", text).drag(&[(0, 0)]).tile("Tiles", 0, 0), Gid(4));
}
