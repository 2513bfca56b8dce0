//! Chooses a file: with the platform's own dialog if it has one, and else with one in the window.

use std::sync::Arc;
use std::time::Duration;

use egui::{Align2, Context};
use egui_file_dialog::{DialogState, FileDialog, FileSystem};
use rungs_game::platform::dialogs::FilePicker;

use crate::session::{Purpose, Session};

/// The folders that the dialog in the window shows. They must be those of the session's storage.
pub type Folders = Arc<dyn FileSystem + Send + Sync>;

/// How often the platform's dialog is asked for its answer.
const PICKER_POLL: Duration = Duration::from_millis(100);

pub enum FileChooser {
    Platform(FilePicker),
    InWindow(Box<FileDialog>),
}

impl FileChooser {
    pub fn open(session: &Session, folders: &Folders, purpose: Purpose) -> FileChooser {
        let picker = if purpose.writes() { None } else { FilePicker::open(&purpose.endings_with_parts()) };
        picker.map_or_else(
            || FileChooser::InWindow(Box::new(dialog_for(session, folders, purpose))),
            FileChooser::Platform,
        )
    }

    /// Gives the session the answer once there is one, and says whether there is.
    pub fn show(&mut self, context: &Context, session: &mut Session, purpose: Purpose) -> bool {
        match self {
            FileChooser::Platform(picker) => {
                context.request_repaint_after(PICKER_POLL);
                picker.poll().map(|files| session.files_picked(purpose, &files)).is_some()
            }
            FileChooser::InWindow(dialog) => {
                match dialog.update(context).state() {
                    DialogState::Open => return false,
                    DialogState::Picked(path) => session.file_chosen(purpose, path),
                    _ => session.cancel(),
                }
                context.memory_mut(|memory| memory.stop_text_input());
                true
            }
        }
    }
}

fn dialog_for(session: &Session, folders: &Folders, purpose: Purpose) -> FileDialog {
    let (title, kind) = match purpose {
        Purpose::Open => ("Open a map", "Tiled maps"),
        Purpose::SaveAs => ("Save the map as", "Tiled maps"),
        Purpose::Export => ("Export for the web", "Web pages"),
        Purpose::Tileset => ("Add a tileset or an image", "Tilesets and images"),
    };
    let mut chooser = FileDialog::with_file_system(folders.clone())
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
