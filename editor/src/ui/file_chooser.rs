//! The dialog that chooses a file.

use std::sync::Arc;

use egui::{Align2, Context};
use egui_file_dialog::{DialogState, FileDialog};

use crate::session::{Purpose, Session};

#[derive(Default)]
pub struct FileChooser(Option<Box<FileDialog>>);

impl FileChooser {
    pub fn show(&mut self, context: &Context, session: &mut Session, purpose: Purpose) {
        let dialog = self.0.get_or_insert_with(|| Box::new(dialog_for(session, purpose)));
        match dialog.update(context).state() {
            DialogState::Open => return,
            DialogState::Picked(path) => session.file_chosen(purpose, path),
            _ => session.cancel(),
        }
        self.0 = None;
        context.memory_mut(|memory| memory.stop_text_input());
    }
}

fn dialog_for(session: &Session, purpose: Purpose) -> FileDialog {
    let (title, kind) = match purpose {
        Purpose::Open => ("Open a map", "Tiled maps"),
        Purpose::SaveAs => ("Save the map as", "Tiled maps"),
        Purpose::Export => ("Export for the web", "Web pages"),
        Purpose::Tileset => ("Add a tileset or an image", "Tilesets and images"),
    };
    let mut chooser = FileDialog::new()
        .title(title)
        .initial_directory(session.folder())
        .default_file_name(&session.suggested_name(purpose))
        .add_file_filter(kind, Arc::new(move |path| purpose.suits(path)))
        .default_file_filter(kind)
        .show_devices(false)
        .show_pinned_folders(false)
        .anchor(Align2::CENTER_CENTER, [0.0, 0.0])
        .default_size([720.0, 420.0]);
    if purpose.writes() {
        chooser.save_file()
    } else {
        chooser.pick_file()
    }
    chooser
}
