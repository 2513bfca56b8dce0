//! The panels, driven with no window.

mod game;
mod sheet;

use egui::accesskit::Role;
use egui::{Key, KeyboardShortcut, PointerButton};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use rungs_shared::map::{Gid, Value};

use super::{Panels, Pictures, theme};
use crate::cell::Cell;
use crate::commands::{MENUS, MapOverlay};
use crate::fixture::{CLIFF, TestEditor, shortcut};
use crate::tools::Tool;

mod looks;

struct Screen(Harness<'static, TestEditor>);

impl Screen {
    fn new(sketch: &str) -> Screen {
        let mut panels = Panels::default();
        let show = move |context: &egui::Context, bench: &mut TestEditor| {
            let pressed = |event: &egui::Event| match *event {
                egui::Event::Key { key, modifiers, pressed: true, .. } => {
                    Some(KeyboardShortcut::new(modifiers, key))
                }
                _ => None,
            };
            let keys: Vec<_> = context.input(|input| input.events.iter().filter_map(pressed).collect());
            panels.show(context, &mut bench.session, &keys, &Pictures::default());
        };
        let mut screen =
            Screen(Harness::builder().with_size([1280.0, 720.0]).build_state(show, TestEditor::new(sketch)));
        theme::apply(&screen.0.ctx);
        screen.settle();
        screen
    }

    fn settle(&mut self) -> &mut Screen {
        self.0.run_steps(3);
        self
    }

    fn bench(&mut self) -> &mut TestEditor {
        self.0.state_mut()
    }

    fn click(&mut self, label: &str) -> &mut Screen {
        self.0.get_all_by_label(label).last().unwrap().click();
        self.settle()
    }

    fn keys(&mut self, names: &str) -> &mut Screen {
        for key in names.split(' ').map(shortcut) {
            self.0.press_key_modifiers(key.modifiers, key.logical_key);
            self.settle();
        }
        self
    }

    /// Types as a keyboard does: each letter is a key and then its text.
    fn type_text(&mut self, text: &str) -> &mut Screen {
        for letter in text.chars().map(String::from) {
            Key::from_name(&letter).into_iter().for_each(|key| self.0.press_key(key));
            self.0.input_mut().events.push(egui::Event::Text(letter));
            self.settle();
        }
        self
    }

    fn drag(&mut self, button: PointerButton, from: egui::Pos2, to: egui::Pos2) -> &mut Screen {
        for (pos, pressed) in [(from, true), (to, false)] {
            self.0.input_mut().events.push(egui::Event::PointerMoved(pos));
            self.settle();
            self.0.input_mut().events.push(egui::Event::PointerButton {
                pos,
                button,
                pressed,
                modifiers: egui::Modifiers::NONE,
            });
            self.settle();
        }
        self
    }

    fn point(&mut self, x: i32, y: i32) -> egui::Pos2 {
        self.bench().session.editor.view.to_screen(Cell::new(x, y).centre())
    }
}

#[test]
fn every_menu_shows_all_its_commands() {
    let mut screen = Screen::new(CLIFF);
    for menu in MENUS.iter() {
        screen.0.get_all_by_label(menu.title).next().unwrap().click();
        screen.settle();
        for entry in menu.sections.iter().flatten() {
            assert!(screen.0.query_all_by_label(&entry.label).next().is_some(), "{}", entry.label);
        }
        screen.keys("Escape");
    }
}

#[test]
fn a_tool_is_clicked_and_then_dragged_over_the_map() {
    let mut screen = Screen::new("... ... H.. ###");
    let (from, to) = (screen.point(2, 2), screen.point(2, 0));
    screen.click("Ladder brush").drag(PointerButton::Primary, from, to);
    assert_eq!(screen.bench().picture(), "..H ..H H.H ###");
    assert_eq!(screen.click("Undo").bench().picture(), "... ... H.. ###");
    screen.drag(PointerButton::Middle, from, to);
    assert_eq!((screen.point(2, 2), screen.bench().picture().as_str()), (to, "... ... H.. ###"));
}

#[test]
fn a_stamp_is_dragged_out_of_the_palette() {
    let mut screen = Screen::new("... ###");
    let sheet = screen.0.get_by_label("Tile sheet").raw_bounds().unwrap();
    let tile = |index: f64| {
        egui::pos2((sheet.x0 + sheet.width() * (index + 0.5) / 5.0) as f32, sheet.y0 as f32 + 4.0)
    };
    screen.drag(PointerButton::Primary, tile(3.0), tile(4.0));
    assert_eq!(screen.bench().session.editor.state().stamp.gids(), [Gid(4), Gid(5)]);
}

#[test]
fn typing_in_a_field_is_one_step_and_takes_up_no_tool() {
    let mut screen = Screen::new(CLIFF);
    screen.keys("O").click("sign").keys("Right Enter").type_text("look").keys("Escape");
    assert_eq!(screen.bench().objects("sign")[0].properties["text"], Value::Text("look".to_owned()));
    assert_eq!(screen.bench().session.editor.state().tool, Tool::Place);
    assert!(screen.keys("Ctrl+Z").bench().objects("sign")[0].properties.is_empty());
}

#[test]
fn tuning_is_typed_and_reset_and_merely_passing_through_changes_nothing() {
    let mut screen = Screen::new(CLIFF);
    screen.keys("Alt+Enter Tab Tab Tab Tab Escape");
    assert!(!screen.bench().session.editor.document().is_modified());
    screen.0.get_by_role_and_label(Role::SpinButton, "gravity").focus();
    screen.settle().keys("Ctrl+A").type_text("20").keys("Enter");
    assert_eq!(screen.bench().map().properties["gravity"], Value::Float(20.0));
    assert!(screen.click("Back to 64").bench().map().properties.is_empty());
}

#[test]
fn dialogs_work_by_keyboard_alone() {
    let mut screen = Screen::new(CLIFF);
    screen.keys("F2").type_text("stone").keys("Enter");
    assert_eq!(screen.bench().map().layers[0].name, "stone");
    screen.keys("Ctrl+R").type_text("25").keys("Enter");
    assert_eq!(screen.bench().map().width, 25);
    screen.keys("Ctrl+P").type_text("reach").keys("Enter");
    assert!(screen.bench().session.editor.shows(MapOverlay::Reach));
    screen.keys("Ctrl+Q Escape Ctrl+S");
    assert!(screen.bench().session.request.is_none() && screen.bench().text().contains("stone"));
}

#[test]
fn what_is_typed_after_tab_replaces_a_number_and_undoing_a_resize_frames_the_map() {
    let mut screen = Screen::new(CLIFF);
    let view = screen.bench().session.editor.view.clone();
    screen
        .keys("Ctrl+R")
        .type_text("9")
        .keys("Tab")
        .type_text("250")
        .keys("Shift+Tab")
        .type_text("60")
        .keys("Enter");
    assert_eq!([screen.bench().map().width, screen.bench().map().height], [60, 250]);
    assert_eq!(screen.keys("Home Ctrl+Z").bench().session.editor.view, view);
}

#[test]
fn what_a_level_needs_is_chosen_from_what_it_has() {
    let mut screen = Screen::new(CLIFF);
    screen.keys("Alt+Enter").0.get_by_role_and_label(Role::ComboBox, "needs").click();
    assert!(screen.settle().0.query_by_label("spring").is_none());
    assert_eq!(screen.click("canClimb").bench().level().needs, ["canClimb".parse().unwrap()]);
}

#[test]
fn enter_does_not_overwrite_an_outside_change() {
    let mut screen = Screen::new(CLIFF);
    let theirs = screen.click("Hide rock").bench().text().replace("things", "theirs");
    std::fs::write(&screen.bench().path, &theirs).unwrap();
    assert_eq!(screen.keys("Ctrl+S Enter").bench().text(), theirs);
    assert!(screen.keys("Ctrl+S").click("Keep mine").bench().text().contains(r#"visible="0""#));
}

#[test]
fn the_badge_leads_to_a_problem_and_that_to_its_place() {
    let mut screen = Screen::new(&format!("o... {}.S.E ####", ".... ".repeat(9)));
    screen.bench().wait_until(|session| !session.live.is_busy());
    screen.settle().0.get_by_label_contains("1 problem").click();
    screen.settle().0.get_by_label_contains("0, 0:").click();
    assert_eq!(screen.settle().bench().session.editor.pointer().cell(), Cell::new(0, 0));
}

#[test]
fn a_window_with_no_room_for_the_map_still_works() {
    let mut screen = Screen::new(CLIFF);
    screen.0.set_size(egui::vec2(120.0, 60.0));
    screen.settle().keys("Home B Up Enter Plus Minus");
    assert!(screen.bench().session.editor.document().is_modified());
}

#[test]
fn a_recent_map_is_opened_by_keyboard_after_asking() {
    let mut screen = Screen::new(CLIFF);
    screen.keys("B Enter Tab Enter Tab Tab Tab Tab Enter").click("Don't save");
    assert!(!screen.bench().session.editor.document().is_modified());
}

#[test]
fn the_first_view_follows_the_windows_size_until_it_is_used() {
    let mut screen = Screen::new(CLIFF);
    let zoom_at = |screen: &mut Screen, size: [f32; 2]| {
        screen.0.set_size(size.into());
        screen.settle().bench().session.editor.view.zoom()
    };
    assert_eq!([zoom_at(&mut screen, [1280.0, 720.0]), zoom_at(&mut screen, [800.0, 400.0])], [4.0, 2.0]);
    assert_eq!(zoom_at(screen.keys("Minus"), [1280.0, 720.0]), 1.0);
}

#[test]
fn an_ability_is_switched_on_in_one_step() {
    let mut screen = Screen::new(CLIFF);
    screen.keys("Alt+Enter");
    screen.0.get_by_role_and_label(Role::CheckBox, "wallJump").click();
    screen.settle();
    assert!(screen.bench().level().physics.wall_jump);
    assert!(screen.bench().keys("Ctrl+Z").map().properties.is_empty());
}
