//! The game's title, and its levels in order of play, each with the badge of its check.

use std::path::{Path, PathBuf};
use std::time::Duration;

use egui::{Align2, FontId, Rect, Sense, Stroke, Ui, Vec2, vec2};
use rungs_game::platform::fonts::composed;

use crate::commands::{Command, SessionCommand};
use crate::game_file::{GameEdit, written};
use crate::live::levels::{LevelList, title_of};
use crate::session::{Departure, Session, file_name};
use crate::ui::icons::{self, Icon};
use crate::ui::widgets::{self, faint};
use crate::ui::{check, fields, theme};

const ROW: f32 = 38.0;
/// How often the list is drawn again while its levels are being checked.
const REFRESH: Duration = Duration::from_millis(150);

/// A place in the list: the index of a world, and an index among its levels.
type Slot = (usize, usize);

#[derive(Default)]
pub struct LevelsPage {
    list: LevelList,
    /// The title as it is being typed. The game's own has lost the space at its end.
    typed_title: Option<String>,
}

enum Action {
    Open(PathBuf),
    /// Puts a map before the level that is in a slot now, or last in that world.
    Move(PathBuf, Slot),
}

impl LevelsPage {
    pub fn show(&mut self, ui: &mut Ui, session: &mut Session) {
        self.title(ui, session);
        let game = session.assets().game.clone();
        self.list.follow(&game, session.storage());
        if self.list.is_busy() {
            ui.ctx().request_repaint_after(REFRESH);
        }
        ui.horizontal(|ui| {
            if ui.button("Add a level").on_hover_text("An empty one, with this level's tilesets").clicked() {
                session.add_level();
            }
            let keep = Command::Session(SessionCommand::KeepTest);
            widgets::obey(
                ui.add_enabled(session.last_run.is_some(), egui::Button::new("Keep the playtest")),
                session,
                keep,
            );
        });
        let mut action = None;
        ui.spacing_mut().item_spacing = vec2(0.0, 1.0);
        for (world, about) in self.list.worlds.iter().enumerate() {
            ui.add_space(6.0);
            if !about.name.is_empty() {
                widgets::heading(ui, &composed(&about.name));
            }
            for (index, level) in about.levels.iter().enumerate() {
                action = ui.horizontal(|ui| self.row(ui, session, level, (world, index))).inner.or(action);
            }
        }
        if !self.list.unlisted.is_empty() {
            ui.add_space(8.0);
            widgets::heading(ui, "Not in the game");
        }
        for map in &self.list.unlisted {
            action = ui.horizontal(|ui| self.unlisted_row(ui, &game.path_of(map), map)).inner.or(action);
        }
        match action {
            Some(Action::Open(path)) if Some(&*path) != session.path() => {
                session.ask_to(Departure::Open(path))
            }
            Some(Action::Move(level, slot)) => {
                session.edit_game(&GameEdit::Order(self.order_with(level, slot)))
            }
            _ => {}
        }
    }

    fn title(&mut self, ui: &mut Ui, session: &mut Session) {
        let mut title = self.typed_title.take().unwrap_or_else(|| session.assets().game.title.clone());
        fields::grid(ui, "game", |ui| {
            let (label, field) = fields::row(ui, "game's title", |ui| fields::text(ui, &mut title, 0.0));
            if field.changed() {
                session.edit_game(&GameEdit::Title(title.trim().to_owned()));
            }
            self.typed_title = field.labelled_by(label.id).has_focus().then_some(title);
        });
    }

    fn row(&self, ui: &mut Ui, session: &Session, level: &Path, (world, index): Slot) -> Option<Action> {
        let (path, worlds) = (session.assets().game.path_of(level), &self.list.worlds);
        let is_open = session.path() == Some(&path);
        let (title, verdict) = (self.list.title(&path).map(str::to_owned), self.list.verdict(&path));
        let (title, (icon, colour, words)) = match is_open {
            true => (title_of(session.editor.map()), check::summary(&session.live)),
            false => (title, check::verdict_summary(verdict, true)),
        };
        let name = composed(&title.unwrap_or_else(|| file_name(level)));
        let response =
            widgets::plate(ui, vec2(ui.available_width() - 30.0, ROW), &name, is_open).interact(Sense::DRAG);
        let (rect, painter) =
            (response.rect, ui.painter().with_clip_rect(response.rect.intersect(ui.clip_rect())));
        let number =
            if worlds.len() > 1 { format!("{}-{}", world + 1, index + 1) } else { (index + 1).to_string() };
        let write = |x: f32, y: f32, words: &str, size: f32, colour| {
            painter.text(
                rect.min + vec2(x, y),
                Align2::LEFT_CENTER,
                words,
                FontId::proportional(size),
                colour,
            );
        };
        write(6.0, 12.0, &number, 12.0, theme::FAINT);
        write(38.0, 12.0, &name, 13.5, if is_open { theme::WHITE } else { theme::TEXT });
        icon.paint(&painter, Rect::from_center_size(rect.min + vec2(43.0, 28.0), Vec2::splat(10.0)), colour);
        write(53.0, 28.0, &words, 11.5, colour);

        let mut action = response.clicked().then(|| Action::Open(path.clone()));
        response.dnd_set_drag_payload(level.to_owned());
        let is_below = ui.ctx().pointer_latest_pos().is_some_and(|at| at.y > rect.center().y);
        if response.dnd_hover_payload::<PathBuf>().is_some() {
            let y = if is_below { rect.bottom() } else { rect.top() };
            ui.painter().hline(rect.x_range(), y, Stroke::new(2.0, theme::ACCENT));
        }
        if let Some(dropped) = response.dnd_release_payload::<PathBuf>() {
            action = Some(Action::Move(dropped.to_path_buf(), (world, index + usize::from(is_below))));
        }
        response
            .on_hover_text(verdict.err().filter(|_| !is_open).map_or_else(|| written(level), str::to_owned));

        let count = |world: usize| worlds[world].levels.len();
        let earlier =
            index.checked_sub(1).map(|at| (world, at)).or(world.checked_sub(1).map(|it| (it, count(it))));
        let later = if index + 1 < count(world) {
            Some((world, index + 2))
        } else {
            (world + 1 < worlds.len()).then_some((world + 1, 0))
        };
        ui.vertical(|ui| {
            for (slot, command, word) in
                [(earlier, Command::RaiseLayer, "earlier"), (later, Command::LowerLayer, "later")]
            {
                let (icon, label) = (Icon::of(command).unwrap_or(icons::DOT), format!("Play {name} {word}"));
                let button = |ui: &mut Ui| widgets::icon_button(ui, icon, ROW / 2.0 - 1.0, &label, false);
                if ui.add_enabled(slot.is_some(), button).on_hover_text(&label).clicked() {
                    action = slot.map(|slot| Action::Move(level.to_owned(), slot));
                }
            }
        });
        action
    }

    fn unlisted_row(&self, ui: &mut Ui, path: &Path, map: &Path) -> Option<Action> {
        let (name, last) = (composed(&written(map)), self.list.worlds.len().saturating_sub(1));
        let label = format!("Add {name} to the game");
        if widgets::icon_button(ui, icons::PLUS, 22.0, &label, false).on_hover_text(&label).clicked() {
            return Some(Action::Move(map.to_owned(), (last, usize::MAX)));
        }
        ui.add(egui::Button::new(faint(name)).frame(false).truncate())
            .clicked()
            .then(|| Action::Open(path.to_owned()))
    }

    fn order_with(&self, moved: PathBuf, (world, index): Slot) -> Vec<Vec<PathBuf>> {
        let mut order = Vec::from_iter(self.list.worlds.iter().map(|world| world.levels.clone()));
        let before = order[world].iter().take(index).filter(|level| **level != moved).count();
        order.iter_mut().for_each(|levels| levels.retain(|level| *level != moved));
        order[world].insert(before, moved);
        order
    }
}
