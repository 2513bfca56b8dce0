//! The first things to know: a page of them, and a card of the very first over the starter map.

use egui::{Context, RichText, Ui, vec2};

use super::{fields, theme, widgets};
use crate::commands::{Command, SessionCommand};
use crate::session::Session;
use crate::tools::Tool;

const FIRST_STEPS: [(Command, &str); 4] = [
    (Command::Choose(Tool::Terrain), "Drag to paint ground."),
    (Command::Choose(Tool::LADDER), "Drag to draw a ladder."),
    (Command::Choose(Tool::Place), "Place coins, gates, spiders and more."),
    (Command::Session(SessionCommand::PlayHere), "Play from the cursor. Esc comes back."),
];

const FURTHER_STEPS: [(Command, &str); 4] = [
    (Command::Session(SessionCommand::Look), "Choose a theme and the music."),
    (Command::Scatter, "Scatter trees, grass and other decoration."),
    (Command::Session(SessionCommand::Ghost), "Watch the route that proves your level beatable."),
    (Command::Session(SessionCommand::Find), "Find any command by name."),
];

const GETTING_ABOUT: [(&str, &str); 6] = [
    ("Wheel", "Zoom. Drag with the middle button, or with Space, to pan."),
    ("Right button", "Pick tiles from the map."),
    ("Arrows", "Move the cursor, by eight cells with Ctrl. Enter uses the tool."),
    ("Shift+arrows", "Drag without a mouse. Enter lets go."),
    ("Alt+arrows", "Choose in the palette."),
    ("Tab", "Go through the panels. Esc comes back to the map."),
];

fn line(ui: &mut Ui, key: &str, words: &str) {
    widgets::keycap(ui, key);
    ui.label(words);
    ui.end_row();
}

pub fn page(ui: &mut Ui) {
    fields::grid(ui, "help", |ui| {
        FIRST_STEPS
            .iter()
            .chain(&FURTHER_STEPS)
            .for_each(|(command, words)| line(ui, &command.key_text(), words));
        GETTING_ABOUT.iter().for_each(|(key, words)| line(ui, key, words));
    });
}

/// It takes no keys, and goes away at a click on it or at the first playtest.
pub fn welcome(context: &Context, session: &mut Session) {
    if !session.welcoming {
        return;
    }
    let card = |ui: &mut Ui| {
        ui.label(RichText::new("Make a level").size(16.0).color(theme::WHITE));
        egui::Grid::new("welcome").min_col_width(0.0).show(ui, |ui| {
            let more = (Command::Session(SessionCommand::Help), "More help. Click here to put this away.");
            FIRST_STEPS
                .iter()
                .chain([&more])
                .for_each(|(command, words)| line(ui, &command.key_text(), words));
        });
    };
    let corner = session.editor.view.frame().left_top() + vec2(30.0, 38.0);
    let area = egui::Area::new("welcome".into()).fixed_pos(corner).movable(false).sense(egui::Sense::CLICK);
    session.welcoming =
        !area.show(context, |ui| egui::Frame::window(ui.style()).show(ui, card)).response.clicked();
}
