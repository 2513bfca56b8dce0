//! Chooses a file on the disk, in a dialog in the window. A page has its library instead.

use std::sync::Arc;

use egui::{Align2, Context};
use egui_file_dialog::{DialogState, FileDialog};

use crate::session::{Purpose, Session};

pub struct FileChooser(Box<FileDialog>);

impl FileChooser {
    pub fn open(session: &Session, purpose: Purpose) -> FileChooser {
        FileChooser(Box::new(dialog_for(session, purpose)))
    }

    /// Gives the session the answer once there is one, and says whether there is.
    pub fn show(&mut self, context: &Context, session: &mut Session, purpose: Purpose) -> bool {
        match self.0.update(context).state() {
            DialogState::Open => return false,
            DialogState::Picked(path) => session.file_chosen(purpose, path),
            _ => session.cancel(),
        }
        context.memory_mut(|memory| memory.stop_text_input());
        true
    }
}

fn dialog_for(session: &Session, purpose: Purpose) -> FileDialog {
    let (title, kind) = match purpose {
        Purpose::Open => ("Open a map", "Tiled maps"),
        Purpose::SaveAs => ("Save the map as", "Tiled maps"),
        Purpose::Export => ("Export for the web", "Web pages"),
        Purpose::Picture(_) => ("Choose a picture", "Images"),
        Purpose::Zip => ("Save a zip", "Zips"),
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
