//! The starter has a meadow whose surface is row 15, and from column 21 a cliff whose surface is row 9.

use rungs_shared::geometry::{Rect, TILE};
use rungs_shared::level::Roles;
use rungs_shared::map::{Gid, Value};
use rungs_shared::understand::as_number;

use crate::cell::{Block, Cell};
use crate::editor::{Choice, Event};
use crate::fixture::{TestEditor, tmx};
use crate::tools::slope::Slopes;
use crate::tools::structure::STRUCTURES;
use crate::tools::terrain::Terrain;

/// The height of the ground in the middle of each of some columns, in quarters of a tile above the meadow.
fn profile(bench: &TestEditor, columns: std::ops::RangeInclusive<i64>) -> Vec<i64> {
    let grid = bench.level().grid;
    let height = |column: i64| {
        let (x, mut top) = (column * TILE + TILE / 2, i64::MAX);
        let line = Rect::new(x, 0, x + 1, grid.bounds().bottom);
        grid.each_piece(line, Roles::SOLID, |piece| top = top.min(piece.top_between(x, x)));
        (15 * TILE - top) * 4 / TILE
    };
    columns.map(height).collect()
}

/// Whether each tile of the ground's terrain shows an edge just where no ground is beside, over or under it.
pub fn has_no_seam(bench: &TestEditor) -> bool {
    let (map, grid) = (bench.map(), bench.level().grid);
    let set = &map.tilesets[0].terrains[0];
    map.area().cells().all(|cell| {
        let Some(sides) = set.tiles.get(&bench.tile("Ground", cell.x, cell.y).id().wrapping_sub(1)) else {
            return true;
        };
        [(0, 0, -1), (2, 1, 0), (4, 0, 1), (6, -1, 0)].into_iter().all(|(side, x, y)| {
            let next = cell.moved(x, y);
            let slope = Slopes::of(map).get(bench.tile("Ground", next.x, next.y));
            let joins = match slope {
                Some(slope) => y < 0 || y == 0 && slope.depths[usize::from(x < 0)] == 0,
                None => !map.area().has(next) || grid.roles(next.x, next.y).contains(Roles::SOLID),
            };
            (sides[side] != 0) == joins
        })
    })
}

fn piece(bench: &TestEditor, layer: &str, x: i32, y: i32) -> String {
    let properties = bench.map().tile_data(bench.tile(layer, x, y)).into_iter().flat_map(|it| &it.properties);
    match properties.into_iter().find(|(name, _)| name.ends_with("Piece")) {
        Some((name, Value::Text(piece))) => format!("{} {piece}", name.trim_end_matches("Piece")),
        _ => "none".to_owned(),
    }
}

fn choose_layer(bench: &mut TestEditor, name: &str) {
    let id = bench.map().all_layers().find(|layer| layer.name == name).unwrap().id;
    bench.session.handle(Event::Choose(Choice::Layer(id)));
}

fn choose_terrain(bench: &mut TestEditor, name: &str) {
    let is_it = |terrain: &Terrain| terrain.tiles(bench.map()).unwrap().name == name;
    let terrain = Terrain::all(bench.map()).into_iter().find(is_it).unwrap();
    bench.session.handle(Event::Choose(Choice::Terrain(terrain)));
}

#[test]
fn a_slope_is_as_steep_as_its_drag_and_stands_on_ground_with_no_seam() {
    for (drag, heights) in [
        ([(4, 14), (6, 12)], [0, 2, 6, 10, 12, 0]),
        ([(7, 14), (4, 13)], [8, 7, 5, 3, 1, 0]),
        ([(4, 13), (7, 14)], [8, 7, 5, 3, 1, 0]),
        // Begun in the turf, and too steep.
        ([(5, 15), (6, 8)], [0, 0, 2, 6, 8, 0]),
        ([(4, 14), (6, 14)], [0, 1, 3, 4, 4, 0]),
    ] {
        let mut bench = TestEditor::starter();
        assert_eq!(profile(bench.keys("A").drag(&drag), 3..=8), heights, "{drag:?}");
        assert!(has_no_seam(&bench), "{drag:?}");
    }
}

#[test]
fn a_slope_is_cut_into_a_cliff_and_two_make_a_hill() {
    let mut bench = TestEditor::starter();
    bench.keys("A").drag(&[(21, 11), (23, 9)]).drag(&[(4, 14), (5, 13)]).drag(&[(6, 13), (7, 14)]);
    assert_eq!([profile(&bench, 21..=24), profile(&bench, 4..=7)], [[14, 18, 22, 24], [2, 6, 6, 2]]);
    assert!(has_no_seam(&bench));
}

#[test]
fn the_terrain_brush_leaves_a_slope_until_it_is_buried_and_the_eraser_mends_after_one() {
    let mut bench = TestEditor::starter();
    let hill = bench.keys("A").drag(&[(4, 14), (6, 12)]).map().clone();
    bench.keys("T").drag(&[(3, 16), (4, 15), (4, 14), (5, 14), (5, 13), (6, 13), (7, 12), (7, 15)]);
    assert_eq!(bench.map(), &hill);
    bench.drag(&[(8, 12), (8, 14)]).drag(&[(6, 11)]);
    assert_eq!(profile(&bench, 4..=8), [2, 6, 16, 12, 12]);
    assert!(has_no_seam(&bench) && Terrain::of(bench.map(), bench.tile("Ground", 6, 13)).is_some());
    bench.keys("E").drag(&[(4, 14)]);
    assert!(has_no_seam(&bench) && Terrain::of(bench.map(), bench.tile("Ground", 4, 15)).is_some());
}

#[test]
fn one_slope_tile_on_a_sheet_of_ones_own_serves_both_ways() {
    let slope = r#"<tile id="3" type="solid"><objectgroup><object x="0.5" y="16"><polygon points="0,0 15,-15.5 15.5,0"/></object>
        </objectgroup></tile></tileset>"#;
    let text = tmx("...... ...... ...... ######").replace("</tileset>", slope);
    let mut bench = TestEditor::with_file("level.tmx", &text);
    bench.keys("A").drag(&[(0, 2), (1, 1)]).drag(&[(4, 2), (3, 1)]);
    assert_eq!(bench.picture(), "...... .a#a.. a###a. ######");
    assert_eq!([1, 3].map(|x| bench.tile("rock", x, 1)), [Gid(4), Gid(4 | Gid::FLIP_X)]);
    let mut bench = TestEditor::new("... ###");
    assert!(bench.keys("A").drag(&[(1, 0)]).session.notices[0].text.contains("no slope tile"));
}

#[test]
fn a_ledge_a_rail_and_a_rope_get_their_ends_and_stop_at_rock() {
    let mut bench = TestEditor::starter();
    bench.keys("D").drag(&[(3, 4)]);
    assert_eq!(piece(&bench, "Ground", 3, 4), "ledge single");
    bench.drag(&[(4, 4), (5, 6)]).drag(&[(18, 10), (24, 10)]);
    let ledges = [(3, 4), (4, 4), (5, 4), (20, 10), (21, 10)].map(|(x, y)| piece(&bench, "Ground", x, y));
    assert_eq!(ledges, ["ledge left", "ledge middle", "ledge right", "ledge middle", "none"]);
    bench.keys("Q").drag(&[(8, 2), (10, 2)]).keys("9").drag(&[(1, 12), (1, 17)]);
    let others = [(8, 2), (10, 2), (1, 12), (1, 14), (1, 15)].map(|(x, y)| piece(&bench, "Ladders", x, y));
    assert_eq!(others, ["rail left", "rail right", "rope top", "rope bottom", "none"]);
}

#[test]
fn spikes_point_away_from_what_holds_them_even_if_dragged_inside_it() {
    let mut bench = TestEditor::starter();
    bench.keys("T").drag(&[(4, 3), (4, 8), (8, 8)]).keys("W");
    bench.drag(&[(6, 15), (7, 15)]).drag(&[(6, 9), (7, 9)]).drag(&[(3, 4), (3, 6)]).drag(&[(5, 4), (5, 6)]);
    let grid = bench.level().grid;
    let touched_side = |(x, y): (i64, i64)| {
        let (cell, mut sides) = (Rect::of_cell(x, y), [false; 4]);
        grid.each_piece(cell, Roles::HAZARD, |piece| {
            let rect = piece.rect;
            sides = [
                rect.bottom == cell.bottom,
                rect.top == cell.top,
                rect.right == cell.right,
                rect.left == cell.left,
            ];
        });
        sides.iter().position(|&touches| touches)
    };
    assert_eq!([(6, 14), (6, 9), (3, 5), (5, 5)].map(touched_side), [0, 1, 2, 3].map(Some));
}

#[test]
fn each_brush_works_whatever_layer_is_chosen_and_is_one_step() {
    for row in STRUCTURES {
        let mut bench = TestEditor::starter();
        choose_layer(&mut bench, "Scenery");
        assert_eq!(
            bench.keys(row.key).drag(&[(5, 6), (7, 4)]).level().grid.roles(5, 6),
            row.role,
            "{}",
            row.name
        );
        assert_eq!(bench.session.editor.document().next_undo(), Some(row.name));
        assert!(!bench.keys("Ctrl+Z").session.editor.document().is_modified());
    }
}

#[test]
fn a_map_with_only_blocks_and_a_ladder_gets_the_rest_from_its_ladder_or_from_ours() {
    for row in STRUCTURES.iter().filter(|row| row.role != Roles::SOLID) {
        let mut bench = TestEditor::new(".... .... H... ####");
        assert_eq!(
            bench.keys(row.key).drag(&[(2, 0), (3, 1)]).level().grid.roles(2, 0),
            row.role,
            "{}",
            row.name
        );
        assert_eq!(bench.map().tilesets.len(), if row.role == Roles::LADDER { 1 } else { 2 }, "{}", row.name);
    }
}

#[test]
fn a_terrain_goes_to_the_layer_where_it_works() {
    let mut bench = TestEditor::starter();
    for (layer, terrain, x, role) in [
        ("Scenery", "Ground", 2, Roles::SOLID),
        ("Ladders", "Ground", 4, Roles::SOLID),
        ("Ground", "Net", 6, Roles::LADDER),
        ("Ground", "Wall", 2, Roles::SOLID),
    ] {
        choose_layer(&mut bench, layer);
        choose_terrain(&mut bench, terrain);
        assert_eq!(bench.drag(&[(x, 3)]).level().grid.roles(x, 3), role, "{terrain} on {layer}");
    }
    let holds = |layer: &str, x: i32| !bench.tile(layer, x, 3).is_empty();
    assert!(holds("Ground", 4) && holds("Ladders", 6) && holds("Background", 2) && !holds("Scenery", 2));
}

#[test]
fn a_solid_stamp_on_scenery_is_painted_with_a_warning() {
    let mut bench = TestEditor::starter();
    assert!(bench.keys("B").drag(&[(2, 3)]).session.notices.is_empty());
    choose_layer(&mut bench, "Scenery");
    assert!(bench.drag(&[(4, 3)]).session.notices[0].text.contains("only a picture"));
    assert!(!bench.tile("Scenery", 4, 3).is_empty());
}

#[test]
fn water_that_is_dragged_inside_the_ground_digs_a_pool() {
    let mut bench = TestEditor::starter();
    let grid = bench.keys("2").drag(&[(5, 15), (8, 16)]).level().grid;
    assert_eq!(
        [(5, 15), (8, 16), (8, 17)].map(|(x, y)| grid.roles(x, y)),
        [Roles::WATER, Roles::WATER, Roles::SOLID]
    );
    assert!(has_no_seam(&bench));
}

#[test]
fn nothing_on_a_locked_layer_is_changed_by_any_tool() {
    let text = tmx("o... .... H..S ####").replace(" name=\"rock\"", " name=\"rock\" locked=\"1\"");
    let mut bench =
        TestEditor::with_file("level.tmx", &text.replace("name=\"things\"", "name=\"things\" locked=\"1\""));
    for tool in ["B", "P", "F", "E", "L", "D", "W", "1", "O"] {
        bench.session.notices.clear();
        bench.keys(tool).drag(&[(1, 3), (2, 3)].map(|(x, y)| if tool == "L" { (1, 5 - x) } else { (x, y) }));
        assert!(bench.session.notices[0].text.contains("is locked"), "{tool}");
    }
    bench.keys("R Ctrl+A Delete X S Ctrl+A Delete").drag(&[(0, 0), (1, 1)]);
    assert!(!bench.session.editor.document().is_modified());
    assert_eq!(bench.keys("Ctrl+K B").drag(&[(1, 1)]).picture(), ".... .#.. H... ####");
    assert!(bench.keys("Ctrl+S").text().contains("name=\"rock\" locked=\"0\""));
}

#[test]
fn thick_ground_is_dark_inside_and_the_dark_draws_back_from_a_tunnel() {
    let dark = |bench: &TestEditor, x: i32, y: i32| {
        let tile = bench.map().tile_data(bench.tile("Ground", x, y));
        tile.and_then(|tile| tile.properties.get("darkCorners")).and_then(as_number).unwrap_or(0.0) as u8
    };
    let mut bench = TestEditor::starter();
    bench.keys("P").drag(&[(0, 2), (15, 14)]);
    assert_eq!([2, 9].map(|y| dark(&bench, 7, y)), [0, 15]);
    bench.keys("E").drag(&[(15, 8), (6, 8), (4, 11)]).keys("A").drag(&[(12, 8), (9, 6)]);
    assert_eq!(dark(&bench, 7, 9), 0);
    bench.keys("A").drag(&[(21, 8), (27, 5)]).keys("R").drag(&[(22, 11), (26, 13)]).keys("Delete");
    for cell in Cell::new(0, 0).area_to(Cell::new(26, 16)).cells() {
        let around = [(0, 0), (1, 0), (1, 1), (0, 1)].map(|(x, y)| dark(&bench, cell.x + x, cell.y + y));
        let shared = [0, 1, 2, 3].map(|index| around[index] >> ((index + 2) % 4) & 1);
        assert!(shared == [0; 4] || shared == [1; 4], "a hard edge at {cell:?}");
    }
}
