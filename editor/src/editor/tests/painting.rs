use rungs_shared::level::Roles;
use rungs_shared::map::{Gid, Value};

use crate::cell::Cell;
use crate::document::tree;
use crate::editor::{Choice, Edit, Event, Pointer};
use crate::fixture::{TestEditor, tmx};
use crate::session::Purpose;
use crate::sheet::SheetEdit;
use crate::tools::stamp::TileStamp;
use crate::tools::terrain::Terrain;

#[test]
fn a_fast_drag_leaves_no_gaps_and_is_one_step() {
    let mut bench = TestEditor::new("...... ...... ...... #.....");
    bench.keys("B").drag(&[(0, 0), (5, 0), (3, 2)]);
    assert_eq!(bench.picture(), "###### ....#. ...#.. #.....");
    assert_eq!(bench.keys("Ctrl+Z").picture(), "...... ...... ...... #.....");
    assert!(!bench.session.editor.document().is_modified());
    assert_eq!(bench.keys("Ctrl+Y").picture(), "###### ....#. ...#.. #.....");
}

#[test]
fn painting_what_is_there_already_or_outside_the_map_is_no_step() {
    let mut bench = TestEditor::new(".. ##");
    bench.keys("B").drag(&[(0, 1), (1, 1), (9, 1), (-4, 7)]);
    assert_eq!(bench.session.editor.document().next_undo(), None);
}

#[test]
fn a_picked_stamp_is_laid_side_by_side_and_can_be_flipped_and_turned() {
    let mut bench = TestEditor::new("ab.... ...... ...... ######");
    bench.keys("I").drag(&[(0, 0), (1, 0)]).drag(&[(0, 1), (4, 1)]);
    assert_eq!(bench.picture(), "ab.... ababab ...... ######");
    bench.keys("X").drag(&[(0, 2)]).keys("Z").drag(&[(5, 1)]);
    assert_eq!(bench.picture(), "ab.... ababab ba...a ######");
    assert_eq!(bench.tile("rock", 0, 2), Gid(5 | Gid::FLIP_X));
    assert_eq!(bench.tile("rock", 5, 2), Gid(4 | Gid::FLIP_X | Gid::FLIP_Y | Gid::FLIP_DIAGONAL));
}

#[test]
fn four_turns_are_none_and_two_are_both_flips() {
    let stamp =
        TileStamp::new(
            Cell::new(0, 0).area_to(Cell::new(2, 1)),
            |cell| Gid((1 + cell.x + cell.y * 3) as u32),
        );
    assert_eq!(stamp.turned().turned(), stamp.flipped(Gid::FLIP_X).flipped(Gid::FLIP_Y));
    assert_eq!(stamp.turned().turned().turned().turned(), stamp);
    assert_eq!(TileStamp::single(Gid(1)).turned().gids(), [Gid(1 | Gid::FLIP_DIAGONAL | Gid::FLIP_X)]);
}

#[test]
fn a_fill_goes_round_corners_but_not_through_them() {
    let mut bench = TestEditor::new(".#...#. .#.#.#. ...#..# #######");
    bench.session.handle(Event::Choose(Choice::Stamp(TileStamp::single(Gid(4)))));
    assert_eq!(bench.keys("F").drag(&[(0, 0)]).picture(), "a#aaa#. a#a#a#. aaa#aa# #######");
}

#[test]
fn a_rectangle_is_only_its_last_shape_and_escape_takes_it_back() {
    let mut bench = TestEditor::new(".... .... #...");
    assert_eq!(bench.keys("P").drag(&[(1, 0), (3, 2), (2, 1)]).picture(), ".##. .##. #...");
    assert_eq!(bench.keys("Right Shift+Down").picture(), ".##. .### #..#");
    assert_eq!(bench.keys("Escape").picture(), ".##. .##. #...");
}

#[test]
fn the_eraser_takes_a_ladder_from_another_layer_but_spares_scenery() {
    let mut bench = TestEditor::new("Ha H. ##");
    assert_eq!(bench.keys("E").drag(&[(0, 0), (0, 1)]).picture(), ".a .. ##");
    assert_eq!(bench.keys("PageUp").drag(&[(1, 0)]).picture(), ".a .. ##");
    assert!(bench.session.notices[0].text.contains("on the layer “rock”"));
}

#[test]
fn a_selection_is_moved_copied_pasted_and_deleted() {
    let mut bench = TestEditor::new("ab... ..... #####");
    bench.keys("R").drag(&[(0, 0), (1, 0)]).drag(&[(0, 0), (3, 1), (1, 0)]);
    assert_eq!(bench.picture(), ".ab.. ..... #####");
    assert_eq!(bench.keys("Ctrl+X").picture(), "..... ..... #####");
    assert_eq!(bench.keys("Ctrl+V").drag(&[(3, 1)]).picture(), "..... ...ab #####");
    assert_eq!(bench.keys("Ctrl+A Delete").picture(), "..... ..... .....");
}

#[test]
fn the_keyboard_alone_paints_drags_and_chooses_tiles() {
    let mut bench = TestEditor::new(".... .... S... ####");
    bench.keys("B Enter Alt+Right Alt+Right Alt+Right P Right Shift+Right Right Up Enter");
    assert_eq!(bench.picture(), ".... .aaa #aaa ####");
    assert_eq!(bench.keys("Ctrl+Z").picture(), ".... .... #... ####");
}

#[test]
fn the_preview_is_exactly_what_is_painted() {
    for tool in ["T", "B", "P", "F", "L"] {
        let mut bench = TestEditor::starter();
        let before = bench.keys(tool).map().clone();
        bench.session.handle(Event::Move(Pointer::on(Cell::new(3, 2))));
        let preview = bench.session.editor.preview();
        bench.keys("Enter");
        // The scattered decoration, which makes way, lies behind what is painted.
        let changed = bench.map().all_layers().filter(|layer| before.layer(layer.id) != Some(layer)).last();
        let changed = changed.expect("a change");
        let mut expected = before.layer(changed.id).and_then(|layer| layer.cells()).unwrap().clone();
        for (cell, &gid) in preview.runs().flat_map(|(span, gids)| span.cells().zip(gids)) {
            let index = expected.area().index(cell.x, cell.y).unwrap();
            expected.gids_mut()[index] = gid;
        }
        assert_eq!(changed.cells(), Some(&expected), "{tool}");
    }
}

/// The sides of the terrain tile in a cell, clockwise from the top.
fn sides(bench: &TestEditor, x: i32, y: i32) -> [u8; 8] {
    let gid = tree::topmost(bench.map(), Cell::new(x, y).centre()).expect("a tile").gid;
    let (tileset, id) = bench.map().tile(gid).unwrap();
    tileset.terrains[Terrain::of(bench.map(), gid).expect("a terrain's tile").set].tiles[&id]
}

#[test]
fn terrain_picks_its_edges_and_corners_and_mends_them_when_erased() {
    let mut bench = TestEditor::starter();
    bench.keys("T").drag(&[(2, 1)]);
    assert_eq!(sides(&bench, 2, 1), [0; 8]);
    bench.keys("P").drag(&[(2, 1), (4, 3)]);
    assert_eq!([sides(&bench, 2, 1), sides(&bench, 3, 2)], [[0, 0, 1, 1, 1, 0, 0, 0], [1; 8]]);
    bench.keys("E").drag(&[(4, 1)]);
    assert_eq!(
        [sides(&bench, 3, 1), sides(&bench, 3, 2)],
        [[0, 0, 0, 0, 1, 1, 1, 0], [1, 0, 1, 1, 1, 1, 1, 1]]
    );
}

#[test]
fn a_terrain_of_corners_spreads_to_the_cells_around() {
    let corners = |id: u32| [0, 1, 2, 3].map(|corner| format!("0,{}", (id + 1) >> corner & 1)).join(",");
    let tiles: String =
        (0..15).map(|id| format!(r#"<wangtile tileid="{id}" wangid="{}"/>"#, corners(id))).collect();
    let tileset = format!(
        r##"<tileset name="sand" tilewidth="16" tileheight="16" tilecount="15" columns="15">
        <image source="sand.png" width="240" height="16"/><wangsets><wangset name="sand" type="corner" tile="-1">
        <wangcolor name="sand" color="#ffffff" tile="-1" probability="1"/>{tiles}</wangset></wangsets></tileset>"##
    );
    let mut bench = TestEditor::new("..... ..... ..... .#...");
    std::fs::write(bench.folder.path().join("sand.tsx"), tileset).unwrap();
    bench.session.file_chosen(Purpose::Tileset, bench.folder.path().join("sand.tsx"));
    assert_eq!(bench.keys("T").drag(&[(2, 2)]).picture(), "..... .???. .???. .#??.");
    assert_eq!(
        [sides(&bench, 1, 1), sides(&bench, 2, 1)],
        [[0, 0, 0, 1, 0, 0, 0, 0], [0, 0, 0, 1, 0, 1, 0, 0]]
    );
}

#[test]
fn an_infinite_map_grows_under_the_brush() {
    let chunk = r#"<chunk x="0" y="0" width="2" height="1">1,1</chunk>"#;
    let text = tmx("##")
        .replace(r#"infinite="0""#, r#"infinite="1""#)
        .replace("\n1,1\n", chunk)
        .replace("\n0,0\n", "");
    let mut bench = TestEditor::with_file("level.tmx", &text);
    bench.keys("B").drag(&[(-40, -3)]).keys("Ctrl+S");
    let mut bench = bench.reopened();
    assert_eq!([bench.tile("rock", -40, -3), bench.tile("rock", 1, 0)], [Gid(1); 2]);
    bench.drag(&[(900_000, 900_000)]);
    assert!(bench.session.notices.iter().any(|notice| notice.text.contains("limit")));
}

#[test]
fn a_role_is_switched_on_the_topmost_tile_in_its_tileset() {
    let mut bench = TestEditor::new("aT ##");
    let before = bench.map().clone();
    bench.keys("K").drag(&[(0, 0)]);
    assert_eq!(bench.map().tile_data(Gid(4)).unwrap().properties["canClimb"], Value::Bool(true));
    assert_eq!(*bench.drag(&[(0, 0)]).map(), before);
    // This one is a ladder by its class, which only `false` can overrule.
    assert_eq!(bench.drag(&[(1, 0)]).level().grid.roles(1, 0), Roles::empty());
    bench.session.edit(Edit::Sheet(SheetEdit::Mark(Cell::new(3, 0).area(), Roles::HAZARD)));
    assert_eq!(bench.level().grid.roles(0, 0), Roles::HAZARD);
}

#[test]
fn marking_a_surface_gives_a_bare_tile_its_usual_shape_too() {
    for row in Roles::SURFACES.rows() {
        let mut bench = TestEditor::new("aH ..  ##");
        let before = bench.level().grid.roles(0, 0);
        bench.keys(&format!("Shift+{}", row.key)).drag(&[(0, 0)]).drag(&[(1, 0)]);
        let roles = [0, 1].map(|x| bench.level().grid.roles(x, 0));
        assert_eq!(roles, [row.surface_of.unwrap() | row.role, Roles::LADDER | row.role], "{}", row.label);
        assert_eq!(bench.drag(&[(1, 0)]).level().grid.roles(1, 0), Roles::LADDER);
        assert_eq!(bench.keys("Ctrl+Z Ctrl+Z Ctrl+Z").level().grid.roles(0, 0), before);
    }
}
