//! The pages about the map's game.

use std::fs;

use egui::PointerButton;
use egui::accesskit::Role;
use egui_kittest::kittest::Queryable;
use rungs_shared::level::Roles;

use super::Screen;
use crate::fixture::{CLIFF, TestEditor, tmx};

impl Screen {
    fn game_file(&mut self) -> String {
        fs::read_to_string(self.bench().folder.path().join("rungs.toml")).unwrap()
    }

    /// Lets the jobs of a page work until it has a control with these words.
    fn wait_for(&mut self, words: &str) -> &mut Screen {
        for _ in 0..6000 {
            self.bench().session.poll();
            if self.settle().0.query_all_by_label_contains(words).next().is_some() {
                return self;
            }
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        panic!("{words} never came");
    }

    fn levels(&mut self) -> Vec<String> {
        self.bench().session.assets().game.worlds[0]
            .levels
            .iter()
            .map(|it| it.display().to_string())
            .collect()
    }

    fn middle_of(&mut self, label: &str) -> egui::Pos2 {
        let bounds = self.0.get_by_role_and_label(Role::Button, label).raw_bounds().unwrap();
        egui::pos2((bounds.x0 + bounds.x1) as f32 / 2.0, (bounds.y0 + bounds.y1) as f32 / 2.0)
    }
}

#[test]
fn a_game_is_made_titled_and_tuned_and_its_levels_are_added_ordered_and_opened() {
    let mut screen = Screen::new(CLIFF);
    screen.keys("F4").click("Make its folder a game").click("Add a level");
    assert_eq!(screen.levels(), ["level.tmx", "level-2.tmx"]);
    assert_eq!(screen.click("Play level-2.tmx earlier").levels(), ["level-2.tmx", "level.tmx"]);
    let (from, to) = (screen.middle_of("level-2.tmx"), screen.middle_of("level.tmx") + egui::vec2(0.0, 8.0));
    assert_eq!(screen.drag(PointerButton::Primary, from, to).levels(), ["level.tmx", "level-2.tmx"]);

    let before = screen.game_file();
    screen.0.get_by_role_and_label(Role::TextInput, "game's title").focus();
    screen.settle().keys("Ctrl+A").type_text("Moth Hill").keys("Enter");
    assert!(screen.game_file().contains("title = \"Moth Hill\"\n# author"));
    assert_eq!(screen.keys("Ctrl+Z").game_file(), before);

    screen.keys("Shift+F4").0.get_by_role_and_label(Role::CheckBox, "dash").click();
    assert!(screen.settle().game_file().contains("[tuning]\ndash = true\n# airJumps"));
    screen.keys("F4").0.get_by_role_and_label(Role::Button, "level-2.tmx").simulate_click();
    assert_eq!(screen.settle().bench().session.name(), "level-2.tmx");
}

#[test]
fn a_doubt_comes_first_and_one_click_settles_it() {
    let mut screen = Screen::new(CLIFF);
    let text = tmx(CLIFF).replace("collides", "x").replace("\"rock\"", "\"zz\"");
    *screen.bench() =
        TestEditor::with_files(&[("level.tmx", text.as_bytes()), ("rungs.toml", b"version = 1 # mine\n")]);
    screen.keys("Ctrl+Shift+G").wait_for("DOUBTS").click("layer:zz is solid");
    assert_eq!(screen.game_file(), "version = 1 # mine\n\n[names]\nsolid = [\"layer:zz\"]\n");

    assert_eq!(
        screen.click("What layer:rungs is").click("hazard").bench().level().grid.roles(0, 6),
        Roles::HAZARD
    );
    assert!(
        !screen
            .keys("Escape")
            .click("What layer:rungs is")
            .click("Let Rungs guess")
            .game_file()
            .contains("hazard")
    );
}
