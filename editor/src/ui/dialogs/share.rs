//! The dialogs that give a level as a link, and take one.

use egui::{Button, Label, RichText, TextEdit, Ui, ViewportCommand, vec2};
use rungs_game::graphics::text::time;

use super::{Answer, Form, buttons};
use crate::session::{Deed, Offer};
use crate::ui::widgets::faint;
use crate::ui::{fields, theme};

fn field<'a>(text: &'a mut dyn egui::TextBuffer, hint: &str) -> TextEdit<'a> {
    TextEdit::singleline(text).hint_text(faint(hint)).desired_width(f32::INFINITY).margin(6)
}

fn labelled(ui: &mut Ui, name: &str, field: TextEdit) -> egui::Response {
    ui.horizontal(|ui| {
        let label = ui.add_sized([36.0, 28.0], Label::new(faint(name)));
        ui.add(field).labelled_by(label.id)
    })
    .inner
}

impl Form<'_> {
    pub(super) fn share(&self, ui: &mut Ui, offer: &mut Offer) -> Option<Answer> {
        let mut answer = match offer.code.clone() {
            Ok(code) => link(ui, offer, &code),
            Err(cause) => {
                // The rest of the message names a command, where this dialog has a button.
                let cause = cause.split(". Share it as a zip").next().unwrap_or_default();
                ui.label(RichText::new(format!("No link: {cause}.")).color(theme::ACCENT));
                buttons(ui, &[("Close", Answer::Cancel)])
            }
        };
        ui.separator();
        ui.label(faint("A zip has every file that is needed to edit the level elsewhere."));
        let of_files: &[_] = match self.session.library() {
            Some(_) => &[("Download the zip", Deed::Zip), ("Download the map alone", Deed::DownloadMap)],
            None => &[("Save a zip…", Deed::Zip)],
        };
        ui.horizontal_wrapped(|ui| {
            for &(name, deed) in of_files {
                if ui.add(Button::new(name).min_size(vec2(84.0, 28.0))).clicked() {
                    answer = Some(Answer::Do(deed));
                }
            }
        });
        answer
    }

    pub(super) fn open_link(&self, ui: &mut Ui, text: &mut String) -> Option<Answer> {
        let field = self.text(ui, text, "Paste a link or a code");
        ui.label(faint("Its level opens as a copy of your own."));
        if ui.add(Button::new("Paste").min_size(vec2(84.0, 28.0))).clicked() {
            fields::focus_and_select(ui, &field);
            ui.ctx().send_viewport_cmd(ViewportCommand::RequestPaste);
        }
        buttons(ui, &[("Open", Answer::Accept), ("Cancel", Answer::Cancel)])
    }
}

fn link(ui: &mut Ui, offer: &mut Offer, code: &str) -> Option<Answer> {
    let is_retitled =
        labelled(ui, "Title", field(&mut offer.title, "What friends will see it called")).changed();
    labelled(ui, "Page", field(&mut offer.page, "The address of a Rungs page, for a link"));
    let link = offer.link();
    labelled(
        ui,
        if link.is_some() { "Link" } else { "Code" },
        field(&mut link.as_deref().unwrap_or(code), ""),
    );
    ui.label(match &offer.run {
        Some(run) => RichText::new(format!("Friends will race your ghost, who wins in {}.", time(run.len())))
            .color(theme::GOOD),
        None => RichText::new("Win it once with Play, and friends will race your ghost."),
    });
    if link.as_ref().is_some_and(|link| link.starts_with("file:")) {
        ui.label(faint("This page is a file on your computer, so its link opens only here. Send the code, or put the page on a site."));
    }
    let close = ("Close", Answer::Cancel);
    let answer = match link {
        Some(_) => buttons(ui, &[("Copy link", Answer::Accept), ("Copy code", Answer::Decline), close]),
        None => buttons(ui, &[("Copy code", Answer::Accept), close]),
    };
    answer.or(is_retitled.then_some(Answer::Do(Deed::Retitle)))
}
