//! Themes, music, layers and a whole level, made through the panels.

use egui::PointerButton;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::level::Roles;
use rungs_shared::map::{self, Value};
use rungs_shared::understand::understand;

use super::Screen;
use crate::fixture::CLIFF;
use crate::session::Purpose;
use crate::tools::props::Prop;
use crate::tools::scatter;

/// One action a line. A drag names the cell where it begins and, unless it is a click, where it ends.
const HILLSIDE: &str = include_str!("hillside.txt");

impl Screen {
    pub(super) fn perform(&mut self, action: &str) {
        match action.split_once(' ').unwrap() {
            ("key", key) => _ = self.keys(key),
            ("type", text) => _ = self.type_text(text),
            ("click", label) => {
                // Only a real pointer gives a field the keyboard.
                self.0.get_all_by_label(label).last().unwrap().simulate_click();
                self.settle();
            }
            ("drag", cells) => {
                let cells = cells.split(' ').map(|cell| cell.split_once(',').unwrap());
                let places =
                    Vec::from_iter(cells.map(|(x, y)| self.point(x.parse().unwrap(), y.parse().unwrap())));
                self.drag(PointerButton::Primary, places[0], places[places.len() - 1]);
            }
            _ => panic!("{action}"),
        }
    }
}

#[test]
fn a_finished_level_takes_no_more_than_sixty_actions() {
    let mut screen = Screen::new(CLIFF);
    // One more accepts the file's name.
    assert!(HILLSIDE.lines().count() < 60);
    for action in HILLSIDE.lines() {
        screen.perform(action);
        assert!(screen.bench().session.notices.is_empty(), "{action}: {:?}", screen.bench().session.notices);
    }
    let bench = screen.bench();
    let path = bench.path.with_file_name("hillside.tmx");
    bench.session.file_chosen(Purpose::SaveAs, path.clone());
    let map = map::load(&path, &Disk).unwrap();
    let understood = understand(&map).unwrap();
    assert_eq!((map.width, map.height, map.images().count(), understood.warnings), (60, 25, 4, vec![]));
    for (cell, role) in [
        ((30, 13), Roles::SOLID),
        ((36, 15), Roles::LADDER),
        ((40, 12), Roles::WATER),
        ((29, 21), Roles::HAZARD),
        ((30, 18), Roles::LADDER),
        ((51, 8), Roles::LADDER),
        ((25, 9), Roles::ONE_WAY),
    ] {
        assert_eq!(understood.level.grid.roles(cell.0, cell.1), role, "{cell:?}");
    }
    assert_eq!(understood.level.grid.filling(30, 13), Roles::empty(), "it is a slope");
    let scattered = scatter::layer(&map).and_then(|layer| layer.cells()).unwrap().gids();
    assert!(Prop::all(&map).iter().filter(|prop| scattered.contains(&prop.first)).count() >= 12);
    assert!(!bench.tile("Background", 30, 19).is_empty() && !bench.tile("Scenery 2", 56, 3).is_empty());
    bench.wait_until(|session| !session.live.route().is_empty());
}

#[test]
fn a_new_map_is_given_a_theme_and_a_tile_size_and_one_click_changes_the_theme() {
    let mut screen = Screen::new(CLIFF);
    screen.keys("Ctrl+N").click("Mine").click("32").click("Create");
    let look = |screen: &mut Screen| {
        let map = screen.bench().map();
        (map.tilesets[0].name.clone(), map.tilesets[0].tile_width, map.properties["music"].clone())
    };
    assert_eq!(look(&mut screen), ("mine".to_owned(), 32, Value::Text("mine".to_owned())));
    screen.keys("Shift+T").click("Belfry");
    assert_eq!(look(&mut screen), ("belfry".to_owned(), 32, Value::Text("belfry".to_owned())));
    screen.keys("Ctrl+Z Ctrl+N").click("No theme").click("Create");
    assert!(screen.bench().map().tilesets.is_empty());
}

#[test]
fn music_is_heard_without_an_edit_and_chosen_with_one() {
    let mut screen = Screen::new(CLIFF);
    let session = &screen.keys("Shift+T").click("Hear mine").bench().session;
    assert!(session.look.listening.as_deref() == Some("mine") && !session.editor.document().is_modified());
    assert_eq!(screen.click("belfry").bench().map().properties["music"], Value::Text("belfry".to_owned()));
    assert_eq!(screen.click("Stop belfry").bench().session.look.listening, None);
    assert!(screen.click("not set").bench().map().properties.is_empty());
}

#[test]
fn a_layer_is_locked_and_given_an_opacity() {
    let mut screen = Screen::new(CLIFF);
    screen.click("Lock rock").keys("Shift+T").0.get_by_role_and_label(Role::Slider, "opacity").focus();
    let text = screen.settle().keys("Left Ctrl+S").bench().text();
    assert!(text.contains(r#"locked="1" opacity="0.9"#), "{text}");
}
