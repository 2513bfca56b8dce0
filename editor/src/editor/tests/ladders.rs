use rungs_shared::level::Roles;
use rungs_shared::map::Value;

use crate::cell::Cell;
use crate::document::tree;
use crate::fixture::{TestEditor, tmx};

#[test]
fn a_ladder_is_straight_and_goes_on_the_layer_of_the_others() {
    let mut bench = TestEditor::new(".... .... H... ####");
    assert_eq!(bench.keys("L").drag(&[(2, 2), (3, 1), (0, 0)]).picture(), "..H. ..H. H.H. ####");
    assert!(!bench.tile("rungs", 2, 0).is_empty());
    assert_eq!(bench.session.editor.document().next_undo(), Some("Ladder"));
}

#[test]
fn a_cap_is_learnt_from_the_maps_own_ladders() {
    let mut bench = TestEditor::new("... ... T.. H.. H.. ###");
    assert_eq!(bench.keys("L").drag(&[(2, 4), (2, 1)]).picture(), "... ..T T.H H.H H.H ###");
    assert_eq!(bench.drag(&[(0, 0), (0, 1)]).picture(), "T.. H.T H.H H.H H.H ###");
}

#[test]
fn a_ladder_cuts_through_a_floor_and_stands_on_the_ground() {
    let mut bench = TestEditor::new("### ... H.. ### ###");
    assert_eq!(bench.keys("L").drag(&[(1, 4), (1, 0)]).picture(), "#H# .H. HH. ### ###");
    assert_eq!(bench.level().grid.roles(1, 0), Roles::LADDER);
}

#[test]
fn a_map_with_no_ladder_gets_the_built_in_one_with_its_pieces_in_one_step() {
    let text = tmx(".. .. .. .. ##").replace("canClimb", "shiny").replace("Ladder", "Lamp");
    let mut bench = TestEditor::with_file("level.tmx", &text);
    bench.keys("L").drag(&[(0, 3), (0, 1)]).drag(&[(0, 0)]).keys("Ctrl+S");
    let piece = |y| {
        let gid = tree::topmost(bench.map(), Cell::new(0, y).centre()).unwrap().gid;
        bench.map().tile_data(gid).unwrap().properties["ladderPiece"].clone()
    };
    assert_eq!(
        [0, 1, 2, 3].map(piece),
        ["top", "middle", "middle", "bottom"].map(|name| Value::Text(name.into()))
    );
    assert_eq!(bench.level().grid.roles(0, 2), Roles::LADDER);
    assert_eq!(bench.keys("Ctrl+Z Ctrl+Z Ctrl+S").text(), text);
}

#[test]
fn a_drag_that_is_all_in_rock_digs_a_shaft() {
    let mut bench = TestEditor::new("H.. ### ### ### ###");
    assert_eq!(bench.keys("L").drag(&[(1, 1), (1, 3)]).picture(), "H.. #H# #H# #H# ###");
}
