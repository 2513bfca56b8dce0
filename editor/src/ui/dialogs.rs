//! Dialogs. Enter gives the main answer, and Esc closes each one.

mod library;
mod share;

use egui::{
    Align, Align2, Button, Context, FontId, Key, KeyboardShortcut, Layout, RichText, TextEdit, Ui, vec2,
};

#[cfg(feature = "disk")]
use super::file_chooser::FileChooser;
use super::widgets::{self, faint};
use super::{fields, help, icons, import, new_map, theme};
use crate::commands::{self, Command, Entry, SessionCommand};
use crate::editor::Event;
use crate::session::{Deed, Dialog, Session, file_name};
use crate::store::Unwritten;

#[derive(Clone, Copy, PartialEq)]
enum Answer {
    Accept,
    Decline,
    Cancel,
    Run(Command),
    /// Leaves the dialog open.
    Do(Deed),
}

#[derive(Default)]
pub struct Dialogs {
    #[cfg(feature = "disk")]
    chooser: Option<FileChooser>,
    preview: import::Preview,
    /// The kind of dialog that has been laid out, and for how many frames.
    age: Option<(std::mem::Discriminant<Dialog>, u8)>,
}

impl Dialogs {
    pub fn show(&mut self, context: &Context, session: &mut Session, keys: &[KeyboardShortcut]) {
        let Some(mut dialog) = session.dialog.clone().filter(|dialog| *dialog != Dialog::Sheet) else {
            *self = Dialogs::default();
            return;
        };
        let kind = std::mem::discriminant(&dialog);
        let age = self.age.filter(|&(shown, _)| shown == kind).map_or(0, |(_, age)| age.saturating_add(1));
        self.age = Some((kind, age));
        #[cfg(feature = "disk")]
        if let Dialog::ChooseFile(purpose) = dialog {
            self.chooser.get_or_insert_with(|| FileChooser::open(session, purpose));
            self.chooser.take_if(|chooser| chooser.show(context, session, purpose));
            return;
        }
        let pressed = |wanted: Key| keys.iter().any(|key| key.logical_key == wanted);
        let frame = egui::Frame::window(&context.style()).inner_margin(18);
        let modal = egui::Modal::new(egui::Id::new(kind))
            .frame(frame)
            .backdrop_color(theme::WELL.gamma_multiply(0.65));
        // egui measures a new area in an unseen first frame, which cannot take the focus.
        let form = |ui: &mut Ui| {
            Form { session, is_new: age <= 1, pressed: &pressed }.show(ui, &mut dialog, &mut self.preview)
        };
        let clicked = modal.show(context, form).inner;
        let by_key = [(Key::Escape, Answer::Cancel), (Key::Enter, Answer::Accept)]
            .into_iter()
            .find(|&(key, _)| pressed(key));
        let needs_care = matches!(
            dialog,
            Dialog::Conflict(_) | Dialog::Unwritten(_) | Dialog::Replace(..) | Dialog::Delete(_)
        );
        session.dialog = Some(dialog);
        let Some(answer) =
            clicked.or(by_key.map(|(_, answer)| if needs_care { Answer::Cancel } else { answer }))
        else {
            return;
        };
        if !matches!(answer, Answer::Do(_)) {
            context.memory_mut(|memory| memory.stop_text_input());
        }
        match answer {
            Answer::Accept => session.accept(),
            Answer::Decline => session.decline(),
            Answer::Cancel => session.cancel(),
            Answer::Do(deed) => session.perform(deed),
            Answer::Run(command) => {
                session.cancel();
                session.handle(Event::Command(command));
            }
        }
    }
}

/// The inside of a dialog.
struct Form<'a> {
    session: &'a Session,
    is_new: bool,
    pressed: &'a dyn Fn(Key) -> bool,
}

impl Form<'_> {
    fn show(&self, ui: &mut Ui, dialog: &mut Dialog, preview: &mut import::Preview) -> Option<Answer> {
        let width = match dialog {
            Dialog::Help | Dialog::New(_) => 520.0,
            Dialog::Import(_) => import::WIDTH,
            _ => 380.0,
        };
        ui.set_width((ui.ctx().screen_rect().width() - 48.0).clamp(100.0, width));
        ui.spacing_mut().item_spacing.y = 8.0;
        let name = self.session.name();
        let title = |ui: &mut Ui, title: &str| _ = ui.heading(RichText::new(title).color(theme::WHITE));
        let cancel = ("Cancel", Answer::Cancel);
        let answers: &[(&str, Answer)] = match dialog {
            Dialog::Unsaved(_) => {
                title(ui, "Save your changes?");
                ui.label(format!("{name} has changes that are not saved."));
                &[("Save", Answer::Accept), ("Don't save", Answer::Decline), cancel]
            }
            Dialog::Conflict(changed) => {
                title(ui, "Changed by another program");
                let advice = match self.session.path() == Some(changed) {
                    true => "To keep both versions, save yours under another name.",
                    false => "If you take theirs, you lose only your unsaved marks on its tiles.",
                };
                ui.label(format!("{} changed on disk while you were editing. {advice}", file_name(changed)));
                let save_as = ("Save as…", Answer::Run(Command::Session(SessionCommand::SaveAs)));
                &[cancel, save_as, ("Keep mine", Answer::Accept), ("Take theirs", Answer::Decline)]
            }
            Dialog::Unwritten(Unwritten { path, cause }) => {
                title(ui, "A tileset was not saved");
                ui.label(format!("{name} is saved, but {} cannot be written: {cause}.", file_name(path)));
                ui.label("Your marks on its tiles are still unsaved. They can go in a copy beside the map, which the map then uses.");
                &[("Close", Answer::Cancel), ("Save a copy", Answer::Accept)]
            }
            Dialog::FolderGone => {
                title(ui, "The map's folder is gone");
                ui.label(format!("{name} is not saved, since its folder was renamed or removed. Choose that folder under its new name, or any other. The tilesets and pictures will go with the map."));
                &[("Save as…", Answer::Accept), cancel]
            }
            Dialog::Revert => {
                title(ui, "Revert to the file?");
                ui.label(format!(
                    "{name} will be loaded again. Unsaved changes and the undo history will be lost."
                ));
                &[("Revert", Answer::Accept), cancel]
            }
            Dialog::Replace(_, path) => {
                title(ui, "Replace this file?");
                ui.label(format!("{} exists already.", path.display()));
                &[cancel, ("Replace", Answer::Accept)]
            }
            Dialog::Failure { title: what, cause } => {
                title(ui, what);
                ui.label(RichText::new(cause.as_str()).color(theme::BAD));
                &[("Close", Answer::Cancel)]
            }
            Dialog::New(new) => {
                title(ui, "New map");
                new_map::form(ui, self.session, new, |ui, size| self.pair(ui, "Size in tiles", size, 8));
                &[("Create", Answer::Accept), cancel]
            }
            Dialog::Resize { size, anchor } => {
                title(ui, "Resize the map");
                fields::grid(ui, "resize", |ui| {
                    self.pair(ui, "Size in tiles", size, 1);
                    fields::row(ui, "Keep the level at", |ui| ui.vertical(|ui| anchors(ui, anchor)));
                });
                &[("Resize", Answer::Accept), cancel]
            }
            Dialog::Rename { name, .. } => {
                title(ui, "Rename the layer");
                self.text(ui, name, "Name");
                &[("Rename", Answer::Accept), cancel]
            }
            Dialog::Import(import) => {
                title(ui, &format!("Add {}", file_name(import.file.as_ref().unwrap_or(&import.image.path))));
                import::form(ui, self.session, import, preview, self.is_new);
                &[("Add", Answer::Accept), cancel]
            }
            Dialog::Share(offer) => {
                title(ui, "Share this level");
                return self.share(ui, offer);
            }
            Dialog::OpenLink { text } => {
                title(ui, "Open a link");
                return self.open_link(ui, text);
            }
            Dialog::Levels(list) => {
                title(ui, "My levels");
                return self.levels(ui, list);
            }
            Dialog::Delete(map) => {
                title(ui, "Delete this level?");
                ui.label(format!("{} will be gone from this browser for good.", file_name(map)));
                &[("Keep it", Answer::Decline), ("Delete", Answer::Accept)]
            }
            Dialog::Name { name } => {
                title(ui, "Name the level");
                self.text(ui, name, "Name");
                &[("Rename", Answer::Accept), ("Make a copy", Answer::Decline), cancel]
            }
            Dialog::Find { words, row } => return self.find(ui, words, row),
            Dialog::Help | Dialog::ChooseFile(_) | Dialog::Sheet => {
                title(ui, "Getting started");
                help::page(ui);
                &[("Close", Answer::Cancel)]
            }
        };
        ui.add_space(6.0);
        buttons(ui, answers)
    }

    fn pair(&self, ui: &mut Ui, name: &str, size: &mut [u32; 2], least: u32) {
        fields::row(ui, name, |ui| fields::pair(ui, size, least, self.is_new));
    }

    fn text(&self, ui: &mut Ui, text: &mut String, hint: &str) -> egui::Response {
        let response =
            ui.add(TextEdit::singleline(text).hint_text(faint(hint)).desired_width(f32::INFINITY).margin(6));
        if self.is_new && !response.has_focus() {
            fields::focus_and_select(ui, &response);
        }
        response
    }

    /// Every command, narrowed by what is typed.
    fn find(&self, ui: &mut Ui, words: &mut String, row: &mut usize) -> Option<Answer> {
        let field = self.text(ui, words, "Type part of a command's name");
        field.request_focus();
        if field.changed() {
            *row = 0;
        }
        let wanted = words.to_lowercase();
        let matches = |&(group, entry): &(&str, &Entry)| {
            let name = format!("{group} {}", entry.label).to_lowercase();
            wanted.split_whitespace().all(|word| name.contains(word))
                && self.session.editor.can(entry.command)
        };
        let found: Vec<_> = commands::entries().filter(matches).map(|(_, entry)| entry).collect();
        let step = isize::from((self.pressed)(Key::ArrowDown)) - isize::from((self.pressed)(Key::ArrowUp));
        *row = row.saturating_add_signed(step).min(found.len().saturating_sub(1));
        let mut chosen = found.get(*row).filter(|_| (self.pressed)(Key::Enter));
        egui::ScrollArea::vertical().min_scrolled_height(320.0).max_height(320.0).auto_shrink(false).show(
            ui,
            |ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                for (index, entry) in found.iter().enumerate() {
                    let line =
                        widgets::plate(ui, vec2(ui.available_width(), 26.0), &entry.label, index == *row);
                    let (rect, font) = (line.rect.shrink2(vec2(8.0, 0.0)), FontId::proportional(13.5));
                    ui.painter().text(
                        rect.left_center(),
                        Align2::LEFT_CENTER,
                        &entry.label,
                        font.clone(),
                        theme::TEXT,
                    );
                    ui.painter().text(
                        rect.right_center(),
                        Align2::RIGHT_CENTER,
                        entry.command.key_text(),
                        font,
                        theme::FAINT,
                    );
                    if index == *row && (step != 0 || field.changed()) {
                        line.scroll_to_me(None);
                    }
                    if line.clicked() {
                        chosen = Some(entry);
                    }
                }
            },
        );
        chosen.map(|entry| Answer::Run(entry.command))
    }
}

/// The first answer is the one that Enter gives.
fn buttons(ui: &mut Ui, answers: &[(&str, Answer)]) -> Option<Answer> {
    let row = |ui: &mut Ui| {
        let mut clicked = None;
        for (index, &(name, answer)) in answers.iter().enumerate() {
            let button = match index {
                0 => Button::new(RichText::new(name).color(theme::ACCENT)).fill(theme::CHOSEN),
                _ => Button::new(name),
            };
            clicked = ui.add(button.min_size(vec2(84.0, 28.0))).clicked().then_some(answer).or(clicked);
        }
        clicked
    };
    let layout = Layout::right_to_left(Align::Center).with_main_align(Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), 28.0), layout, row).inner
}

fn anchors(ui: &mut Ui, anchor: &mut [i32; 2]) {
    egui::Grid::new("anchors").spacing([2.0, 2.0]).min_col_width(0.0).show(ui, |ui| {
        for (y, down) in (0..).zip(["top", "middle", "bottom"]) {
            for (x, across) in (0..).zip(["left", "centre", "right"]) {
                let is_on = *anchor == [x, y];
                let icon = if is_on { icons::TILES } else { icons::DOT };
                if widgets::icon_button(ui, icon, 26.0, &format!("{down} {across}"), is_on).clicked() {
                    *anchor = [x, y];
                }
            }
            ui.end_row();
        }
    });
}
