//! Says, for as long as it is so, that the browser is not storing the work.

use egui::{Context, Frame, Margin, RichText};
use rungs_game::platform::storage::Unkept;

use super::{icons, theme, widgets};
use crate::session::{Deed, Session};

pub fn show(context: &Context, session: &mut Session) {
    let Some(why) = session.unkept() else { return };
    let words = match why {
        Unkept::Denied => {
            "This browser does not let the page store anything. Download your level before you close the tab."
        }
        Unkept::Full => {
            "This browser's storage is full, so your latest work is not stored. Download it, or delete other levels."
        }
    };
    let frame = Frame::new().fill(theme::CHOSEN).inner_margin(Margin::symmetric(12, 6));
    // At the foot, so that the map does not move under a stroke when it appears.
    egui::TopBottomPanel::bottom("storage").frame(frame).show(context, |ui| {
        ui.horizontal_wrapped(|ui| {
            widgets::icon(ui, icons::WARNING, theme::ACCENT);
            ui.label(RichText::new(words).color(theme::WHITE));
            if ui.button("Download").clicked() {
                session.perform(Deed::Zip);
            }
            if why == Unkept::Full && ui.button("My levels…").clicked() {
                session.list_levels();
            }
        });
    });
}
