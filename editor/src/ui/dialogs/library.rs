//! The list of the levels that a browser keeps.

use egui::{Align2, FontId, Key, ScrollArea, Ui, vec2};
use rungs_game::platform::fonts::composed;

use super::{Answer, Form, buttons};
use crate::commands::{Command, SessionCommand};
use crate::session::{Deed, LevelList};
use crate::store::stem;
use crate::ui::theme;
use crate::ui::widgets::{self, faint};

const ROW: f32 = 34.0;

impl Form<'_> {
    pub(super) fn levels(&self, ui: &mut Ui, LevelList { levels, row }: &mut LevelList) -> Option<Answer> {
        let step = isize::from((self.pressed)(Key::ArrowDown)) - isize::from((self.pressed)(Key::ArrowUp));
        *row = row.saturating_add_signed(step).min(levels.len().saturating_sub(1));
        let mut answer = (self.pressed)(Key::Delete).then_some(Answer::Do(Deed::Delete));
        let tallest = (ui.ctx().screen_rect().height() - 260.0).clamp(2.0 * ROW, 9.5 * ROW);
        ScrollArea::vertical().min_scrolled_height(tallest).max_height(tallest).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (index, level) in levels.iter().enumerate() {
                let name = composed(&stem(&level.path));
                let line = widgets::plate(ui, vec2(ui.available_width(), ROW), &name, index == *row);
                let (note, colour) = match &level.group {
                    _ if level.is_at_risk => ("not stored".to_owned(), theme::BAD),
                    group => (composed(group.as_deref().unwrap_or_default()), theme::FAINT),
                };
                let (rect, font) = (line.rect.shrink2(vec2(10.0, 0.0)), FontId::proportional(14.0));
                let note =
                    ui.painter().text(rect.right_center(), Align2::RIGHT_CENTER, note, font.clone(), colour);
                let room = ui.painter().with_clip_rect(rect.with_max_x(note.left() - 8.0));
                room.text(rect.left_center(), Align2::LEFT_CENTER, name, font, theme::WHITE);
                if index == *row && (step != 0 || self.is_new) {
                    line.scroll_to_me(None);
                }
                if line.clicked() {
                    answer = line.double_clicked().then_some(Answer::Accept);
                    *row = index;
                }
            }
        });
        if levels.is_empty() {
            ui.label("None yet. A level is kept here from its first edit.");
        } else {
            let of_level = [
                ("Open", Answer::Accept),
                ("Download", Answer::Do(Deed::Zip)),
                ("Delete…", Answer::Do(Deed::Delete)),
            ];
            answer = buttons(ui, &of_level).or(answer);
        }
        ui.separator();
        ui.label(faint(
            "They are only in this browser, which may clear them: download those that matter. \
             To bring one in, pick or drop a map with its files, a folder or a zip.",
        ));
        ui.horizontal(|ui| {
            let new = Answer::Run(Command::Session(SessionCommand::New));
            for (name, given) in
                [("New…", new), ("Pick files…", Answer::Do(Deed::Pick)), ("Close", Answer::Cancel)]
            {
                answer = ui
                    .add(egui::Button::new(name).min_size(vec2(84.0, 28.0)))
                    .clicked()
                    .then_some(given)
                    .or(answer);
            }
        });
        answer
    }
}
