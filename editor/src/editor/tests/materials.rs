use rungs_game::platform::storage::disk::Disk;
use rungs_shared::level::Roles;
use rungs_shared::map::{self, Gid, Value};
use rungs_shared::understand::understand;

use crate::cell::Cell;
use crate::commands::Command;
use crate::document::tree;
use crate::editor::Event;
use crate::fixture::{TestEditor, tmx};
use crate::tools::Tool;
use crate::tools::material::MaterialBrush;

const FIELD: &str = "...... ...... ...... H....S ######";

fn with_brush(bench: &mut TestEditor, roles: Roles) -> &mut TestEditor {
    let brush = MaterialBrush::of_surfaces().into_iter().find(|brush| brush.roles() == roles).unwrap();
    bench.session.handle(Event::Command(Command::Choose(Tool::Material(brush))));
    bench
}

/// A sketch whose tile `a` has these properties.
fn with_tile(sketch: &str, properties: &[(&str, &str)]) -> TestEditor {
    let property = |(name, value): &(&str, &str)| format!(r#"<property name="{name}" value="{value}"/>"#);
    let tile = format!(
        r#"<tile id="3"><properties>{}</properties></tile></tileset>"#,
        String::from_iter(properties.iter().map(property))
    );
    TestEditor::with_file("level.tmx", &tmx(sketch).replace("</tileset>", &tile))
}

fn piece(bench: &TestEditor, x: i32, y: i32) -> String {
    let tile =
        tree::topmost(bench.map(), Cell::new(x, y).centre()).and_then(|tile| bench.map().tile_data(tile.gid));
    match tile.into_iter().flat_map(|tile| &tile.properties).find(|(name, _)| name.ends_with("Piece")) {
        Some((_, Value::Text(piece))) => piece.clone(),
        _ => "none".to_owned(),
    }
}

#[test]
fn each_brush_brings_in_its_tiles_saves_them_and_is_undone_in_one_step() {
    for brush in MaterialBrush::of_surfaces() {
        let mut bench = TestEditor::new(FIELD);
        with_brush(&mut bench, brush.roles()).drag(&[(2, 1), (3, 3), (3, 2)]).keys("Ctrl+S");
        let saved = understand(&map::load(&bench.path, &Disk).unwrap()).unwrap();
        let (grid, far) = (saved.level.grid, brush.far_corner(Cell::new(2, 1), Cell::new(3, 2)));
        assert_eq!([grid.roles(2, 1), grid.roles(far.x, far.y)], [brush.roles(); 2], "{}", brush.name());
        assert_eq!(grid.roles(far.x, 3), Roles::empty(), "{}", brush.name());
        assert_eq!(bench.session.editor.document().next_undo(), Some(&*brush.name()));
        assert_eq!(bench.keys("Ctrl+Z Ctrl+S").text(), tmx(FIELD));
    }
}

#[test]
fn a_conveyor_runs_the_way_that_it_is_dragged() {
    let mut bench = TestEditor::new(FIELD);
    with_brush(&mut bench, Roles::SOLID | Roles::CONVEYOR).drag(&[(1, 4), (2, 4)]).drag(&[(4, 4), (3, 3)]);
    with_brush(&mut bench, Roles::LADDER | Roles::CONVEYOR).drag(&[(2, 0), (2, 2)]).drag(&[(3, 2), (3, 0)]);
    let grid = bench.level().grid;
    assert_eq!(
        [(1, 4), (3, 4), (2, 1), (3, 1)].map(|(x, y)| grid.material(x, y).speed.signum()),
        [1, -1, 1, -1]
    );
}

#[test]
fn the_maps_own_tile_is_used_and_flipped_to_run_back() {
    let mut bench = with_tile(FIELD, &[("collides", "true"), ("conveyor", "-5")]);
    with_brush(&mut bench, Roles::SOLID | Roles::CONVEYOR).drag(&[(1, 1), (2, 1)]).drag(&[(4, 1), (3, 1)]);
    assert_eq!([1, 3].map(|x| bench.tile("rock", x, 1)), [Gid(4 | Gid::FLIP_X), Gid(4)]);
    assert_eq!((bench.level().grid.material(1, 1).speed.signum(), bench.map().tilesets.len()), (1, 1));
}

#[test]
fn the_plain_ladder_brush_never_lays_a_special_one_and_replaces_it() {
    let mut bench = with_tile("a.. a.. a.H ###", &[("canClimb", "true"), ("crumbles", "true")]);
    let grid = bench.keys("L").drag(&[(0, 0), (0, 1)]).level().grid;
    assert_eq!([0, 2].map(|y| grid.roles(0, y)), [Roles::LADDER, Roles::LADDER | Roles::CRUMBLES]);
}

#[test]
fn water_fills_a_pit_around_what_is_in_it_and_has_a_surface_only_under_air() {
    let mut bench = TestEditor::new("..... #..## #.H.# #####");
    with_brush(&mut bench, Roles::WATER).drag(&[(0, 2), (4, 3)]).drag(&[(0, 1), (4, 1)]);
    assert_eq!(
        [(1, 1), (1, 2), (3, 2), (3, 1)].map(|(x, y)| piece(&bench, x, y)),
        ["surface", "body", "body", "none"]
    );
    assert_eq!(bench.level().grid.roles(2, 2), Roles::LADDER | Roles::WATER);
    assert_eq!(bench.map().all_layers().filter(|layer| layer.name.starts_with("Water")).count(), 1);
    assert_eq!(
        bench.drag(&[(0, 3)]).keys("Ctrl+Z Ctrl+Z").map().tilesets.len(),
        1,
        "a click on rock is no step"
    );
    assert!(bench.session.notices.iter().any(|notice| notice.text.contains("no open space")));
}

#[test]
fn a_floor_joins_the_one_beside_it() {
    let mut bench = TestEditor::new(FIELD);
    assert_eq!(piece(with_brush(&mut bench, Roles::SOLID | Roles::ICE).drag(&[(1, 1)]), 1, 1), "single");
    bench.drag(&[(2, 1), (3, 2)]);
    assert_eq!(
        [(1, 1), (2, 1), (3, 1), (2, 2)].map(|(x, y)| piece(&bench, x, y)),
        ["left", "top", "right", "body"]
    );
}

#[test]
fn a_floor_leaves_the_ground_solid_however_the_map_says_that_it_is() {
    for name in ["Ground", "Collision", "Tile Layer 1"] {
        let text = tmx(FIELD).replace("collides", "shiny").replace("rock", name);
        let mut bench = TestEditor::with_file("level.tmx", &text);
        let grid = with_brush(&mut bench, Roles::SOLID | Roles::ICE).drag(&[(1, 4), (2, 4)]).level().grid;
        assert_eq!([0, 1].map(|x| grid.roles(x, 4)), [Roles::SOLID, Roles::SOLID | Roles::ICE], "{name}");
    }
}

#[test]
fn an_older_copy_of_our_tileset_beside_the_map_is_left_alone() {
    let older = r#"<tileset name="orchard" tilewidth="16" tileheight="16" tilecount="1" columns="1">
        <image source="orchard.png" width="16" height="16"/></tileset>"#;
    let text = tmx(FIELD).replace("</tileset>", r#"</tileset><tileset firstgid="6" source="orchard.tsx"/>"#);
    let mut bench =
        TestEditor::with_files(&[("level.tmx", text.as_bytes()), ("orchard.tsx", older.as_bytes())]);
    with_brush(&mut bench, Roles::LADDER | Roles::BRASS).drag(&[(2, 1), (2, 3)]).keys("Ctrl+S");
    let mut bench = bench.reopened();
    let grid = with_brush(&mut bench, Roles::WATER).drag(&[(2, 3)]).level().grid;
    assert_eq!(
        (grid.roles(2, 3), bench.map().tilesets.len()),
        (Roles::LADDER | Roles::BRASS | Roles::WATER, 3)
    );
    assert_eq!(std::fs::read_to_string(bench.folder.path().join("orchard.tsx")).unwrap(), older);
}
