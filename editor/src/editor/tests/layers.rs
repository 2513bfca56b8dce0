use crate::fixture::Bench;
use crate::session::Dialog;

fn names(bench: &Bench) -> Vec<&str> {
    bench.map().all_layers().map(|layer| layer.name.as_str()).collect()
}

#[test]
fn layers_are_added_moved_renamed_and_deleted_and_all_of_it_is_undone() {
    let mut bench = Bench::new(".. ##");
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
    let mut bench = Bench::new(".. ##");
    assert_eq!(bench.keys("Ctrl+H B").drag(&[(0, 0)]).picture(), ".. ##");
    assert!(bench.session.notices[0].text.contains("“rock” is hidden"));
}

#[test]
fn painting_a_map_with_no_tile_layer_makes_one() {
    let mut bench = Bench::new(".. ##");
    assert_eq!(bench.keys("Ctrl+Delete Ctrl+Delete P").drag(&[(0, 0), (1, 0)]).picture(), "## ..");
    assert_eq!(names(bench.keys("Ctrl+Z")), ["things"]);
}

#[test]
fn a_resize_keeps_tiles_and_objects_together_and_undo_brings_back_what_was_cut() {
    let mut bench = Bench::new("a.. .S. ###");
    bench.session.dialog = Some(Dialog::Resize { size: [4, 2], anchor: [2, 2] });
    bench.session.accept();
    assert_eq!((bench.picture().as_str(), bench.level().spawn.to_tiles()), (".... .###", [2.5, 1.0]));
    assert_eq!(bench.keys("Ctrl+Z").picture(), "a.. ... ###");
    bench.session.dialog = Some(Dialog::Resize { size: [100_000, 100_000], anchor: [0, 0] });
    bench.session.accept();
    assert!(bench.session.notices[0].text.contains("limit") && bench.map().width == 3);
}
