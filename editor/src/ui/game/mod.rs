//! The side panel's pages about the map's game: its levels, its tuning, and how it reads this map.

mod levels;
mod names;

use egui::{ScrollArea, Ui};
use rungs_shared::map::Properties;
use rungs_shared::tuning::{KNOBS, Range};

use super::widgets::{self, faint};
use super::{fields, inspector};
use crate::commands::{Command, GamePage, SessionCommand};
use crate::game_file::GameEdit;
use crate::session::Session;

const PAGES: [(GamePage, &str); 3] =
    [(GamePage::Levels, "Levels"), (GamePage::Tuning, "Tuning"), (GamePage::Names, "Names")];

#[derive(Default)]
pub struct GameTab {
    pub page: GamePage,
    levels: levels::LevelsPage,
    names: names::NamesPage,
}

impl GameTab {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        ui.horizontal(|ui| {
            PAGES.into_iter().for_each(|(page, name)| _ = ui.selectable_value(&mut self.page, page, name))
        });
        ui.add_space(2.0);
        ScrollArea::vertical().id_salt(("game", self.page as u8)).auto_shrink(false).show(
            ui,
            |ui| match self.page {
                GamePage::Names => self.names.show(ui, session),
                _ if session.assets().game.folder.is_none() => no_game(ui, session),
                GamePage::Levels => self.levels.show(ui, session),
                GamePage::Tuning => tuning(ui, session),
            },
        );
    }
}

fn no_game(ui: &mut Ui, session: &mut Session) {
    ui.label(faint(
        "This map is in no game. A game is a folder of levels, with a title and an order of play.",
    ));
    if session.path().is_none() {
        ui.label(faint("Save the map in a folder of its own first."));
        widgets::text_button(ui, session, Command::Session(SessionCommand::Save));
    } else if ui.button("Make its folder a game").clicked() {
        session.make_game();
    }
}

fn tuning(ui: &mut Ui, session: &mut Session) {
    ui.label(faint("For every level, in tiles and seconds. A map's own value wins."));
    let before = session.assets().game.inherited.properties.clone();
    let (mut tuning, mut knobs) = (before.clone(), Vec::from_iter(KNOBS));
    knobs.sort_by_key(|knob| !matches!(knob.range, Range::Whole(_) | Range::Switch));
    fields::grid(ui, "game tuning", |ui| {
        knobs.iter().for_each(|about| inspector::knob(ui, &mut tuning, &Properties::new(), about));
    });
    for knob in knobs.into_iter().filter(|knob| tuning.get(knob.name) != before.get(knob.name)) {
        session.edit_game(&GameEdit::Tuning(knob.name, tuning.get(knob.name).cloned()));
    }
}
