use rungs_shared::level::Roles;
use rungs_shared::map::{Area, Gid};

use crate::cell::{Block, Cell};
use crate::editor::{Choice, Edit, Event};
use crate::fixture::{TestEditor, tmx};
use crate::tools::props::{self, Place, Prop};
use crate::tools::scatter;
use crate::tools::stamp::TileStamp;

fn choose<'a>(bench: &'a mut TestEditor, name: &str) -> &'a mut TestEditor {
    let prop = Prop::all(bench.map()).into_iter().find(|prop| prop.name == name).unwrap();
    bench.session.handle(Event::Choose(Choice::Prop(prop.first)));
    bench
}

/// The props on a layer, each of which must be whole.
fn props_on(bench: &TestEditor, layer: &str) -> Vec<(Prop, Area)> {
    let cells = bench.map().all_layers().find(|it| it.name == layer).and_then(|it| it.cells()).unwrap();
    let all = Prop::all(bench.map());
    let found = cells.area().cells().filter_map(|cell| {
        let (prop, area) = props::at(&all, cells, cell)?;
        assert!(!prop.patch(area).alters(cells), "{} at {cell:?} is not whole", prop.name);
        (cell == area.first()).then(|| (prop.clone(), area))
    });
    found.collect()
}

fn assert_all_are_held(bench: &TestEditor) {
    let grid = bench.level().grid;
    for (prop, area) in props_on(bench, scatter::LAYER) {
        assert!(area.cells().all(|cell| grid.roles(cell.x, cell.y).is_empty()), "{} is buried", prop.name);
        let row = match prop.place {
            Place::Floor => area.bottom(),
            Place::Ceiling => area.y - 1,
            Place::Wall | Place::Air => continue,
        };
        assert!((area.x..area.right()).all(|x| grid.filling(x, row) == Roles::SOLID), "{} floats", prop.name);
    }
}

#[test]
fn a_prop_settles_on_the_ground_keeps_clear_of_another_and_is_erased_whole() {
    let mut bench = TestEditor::starter();
    choose(&mut bench, "Apple tree").drag(&[(8, 13)]).drag(&[(8, 15)]).drag(&[(9, 16)]);
    let tree = Area { x: 6, y: 10, width: 5, height: 5 };
    let areas =
        |bench: &TestEditor, layer: &str| Vec::from_iter(props_on(bench, layer).into_iter().map(|it| it.1));
    assert_eq!(
        [areas(&bench, "Scenery"), areas(&bench, "Scenery 2")],
        [[tree], [tree.shifted(Cell::new(1, 0))]]
    );
    assert!(areas(&bench, scatter::LAYER).iter().all(|area| area.intersection(tree).is_empty()));
    assert_eq!(areas(bench.keys("E").drag(&[(6, 11)]), "Scenery"), []);
}

#[test]
fn scattering_changes_no_route_in_any_theme_and_gives_another_arrangement_each_time() {
    let mut bench = TestEditor::starter();
    bench.keys("P").drag(&[(0, 0), (15, 3)]).keys("A").drag(&[(16, 14), (17, 14)]).keys("W").drag(&[(9, 14)]);
    for theme in bench.session.themes().iter() {
        bench.session.change_theme(theme);
        let (before, first) = (bench.level().fingerprint(), props_on(bench.keys("Shift+D"), scatter::LAYER));
        assert_all_are_held(&bench);
        assert_ne!(props_on(bench.keys("Shift+D"), scatter::LAYER), first);
        for place in [Place::Floor, Place::Ceiling] {
            assert!(first.iter().any(|(prop, _)| prop.place == place), "{}: {place:?}", theme.name);
        }
        assert_eq!(bench.level().fingerprint(), before);
        assert_eq!(props_on(bench.keys("Ctrl+Z"), scatter::LAYER), first);
    }
}

#[test]
fn scattering_keeps_to_the_selection() {
    let mut bench = TestEditor::starter();
    let beyond = |bench: &TestEditor| {
        Vec::from_iter(props_on(bench, scatter::LAYER).into_iter().filter(|(_, area)| area.x > 10))
    };
    let before = beyond(&bench);
    bench.keys("R").drag(&[(0, 0), (10, 17)]).keys("Shift+D");
    assert!(!before.is_empty() && beyond(&bench) == before && bench.session.editor.document().is_modified());
}

#[test]
fn scattered_decoration_goes_with_the_ground_or_the_ledge_that_held_it() {
    let mut bench = TestEditor::starter();
    assert!(!bench.tile(scatter::LAYER, 12, 13).is_empty(), "the starter's ledge has a post");
    bench.keys("E").drag(&[(0, 15), (11, 15)]).drag(&[(12, 12)]).keys("T").drag(&[(22, 8), (27, 8)]);
    assert_all_are_held(&bench);
    assert!((12..15).all(|y| bench.tile(scatter::LAYER, 12, y).is_empty()));
    assert!(!bench.keys("Ctrl+Z Ctrl+Z Ctrl+Z").session.editor.document().is_modified());
}

fn with_own_prop(text: &str) -> TestEditor {
    let mut bench = TestEditor::with_file("level.tmx", text);
    let stamp = TileStamp::new(Cell::new(4, 0).area_to(Cell::new(5, 0)), |cell| Gid(cell.x as u32));
    bench.session.handle(Event::Choose(Choice::Stamp(stamp)));
    bench.session.edit(Edit::NameProp("Log".to_owned(), Place::Floor));
    bench
}

#[test]
fn a_prop_is_named_on_a_sheet_of_ones_own_and_then_scattered() {
    let text = tmx(&format!("{0} {0} S{1} {2}", ".".repeat(30), ".".repeat(29), "#".repeat(30)));
    let mut bench = with_own_prop(&text);
    bench.keys("Ctrl+S");
    let mut bench = bench.reopened();
    let scattered = props_on(bench.keys("Shift+D"), scatter::LAYER);
    assert!(!scattered.is_empty() && scattered.iter().all(|(prop, area)| prop.name == "Log" && area.y == 2));

    let mut bench = with_own_prop(&text.replace("</tileset>", r#"<tile id="4" type="spike"/></tileset>"#));
    assert_eq!(bench.keys("Shift+D").map().layers.len(), 3);
    assert!(bench.session.notices[0].text.contains("would change how the level plays"));
}
