//! Opening and saving, and the questions that must be asked on the way.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Departure, Dialog, Purpose, Request, Session, file_name, file_names};
use crate::store::Saved;

const TILESET_FILES: [&str; 4] = ["tsx", "tsj", "json", "xml"];

impl Purpose {
    /// The endings of the files to offer. The first is added to a name that has none of them.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Purpose::Open | Purpose::SaveAs => &["tmx", "tmj", "json", "xml"],
            Purpose::Export => &["html", "htm"],
            Purpose::Zip => &["zip"],
            Purpose::Tileset => {
                &["tsx", "tsj", "json", "xml", "png", "gif", "jpg", "jpeg", "bmp", "webp", "aseprite", "ase"]
            }
            Purpose::Picture(_) => &Purpose::Tileset.endings()[TILESET_FILES.len()..],
        }
    }

    pub fn suits(self, path: &Path) -> bool {
        ends_in(path, self.endings())
    }

    pub fn writes(self) -> bool {
        matches!(self, Purpose::SaveAs | Purpose::Export | Purpose::Zip)
    }
}

fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

impl Session {
    pub(super) fn fail(&mut self, title: &'static str, cause: &anyhow::Error) {
        self.dialog = Some(Dialog::Failure { title, cause: format!("{cause:#}") });
        self.after_saving = None;
    }

    /// Whether leaving the map would lose an edit.
    pub fn has_unsaved_work(&self) -> bool {
        let document = self.editor.document();
        // What is being typed is kept already, though its step is still open.
        document.is_modified() && (self.library().is_none() || self.is_keeping() || self.has_failed_to_keep)
    }

    /// Leaves the open map, after asking if it has unsaved work.
    pub fn ask_to(&mut self, departure: Departure) {
        self.keep_now();
        match self.has_unsaved_work() {
            true => self.dialog = Some(Dialog::Unsaved(departure)),
            false => self.depart(departure),
        }
    }

    pub(super) fn depart(&mut self, departure: Departure) {
        let opened = match departure {
            Departure::Quit if self.finish_export() => return self.request = Some(Request::Quit),
            Departure::Quit => return self.store.autosave(self.editor.map()),
            Departure::Starter => self.workspace.starter(),
            Departure::New(new) => self.workspace.blank(new),
            Departure::Open(path) => self.workspace.open(&path),
        };
        match opened {
            Ok(opened) => {
                let (export, page) = (self.export.take(), self.page.take());
                *self = Session {
                    export,
                    page,
                    ..Session::begin(self.bundle.clone(), self.workspace.clone(), opened, None)
                };
            }
            Err(cause) => {
                // The old map stays after all, so its unsaved work must be kept again.
                self.store.autosave(self.editor.map());
                self.fail("The map was not opened", &cause);
            }
        }
    }

    /// The name to offer in the file dialog.
    pub fn suggested_name(&self, purpose: Purpose) -> String {
        let own = self.path().unwrap_or(Path::new("level.tmx"));
        match purpose {
            Purpose::Export | Purpose::Zip => file_name(&own.with_extension(purpose.endings()[0])),
            _ => file_name(own),
        }
    }

    /// Takes the answer of the file dialog, which has itself asked before replacing a file of that very name.
    pub fn file_chosen(&mut self, purpose: Purpose, path: PathBuf) {
        self.dialog = None;
        if !purpose.writes() || purpose.suits(&path) {
            return self.use_file(purpose, path);
        }
        let suggested = PathBuf::from(self.suggested_name(purpose));
        let path = path.with_added_extension(suggested.extension().unwrap_or(purpose.endings()[0].as_ref()));
        if self.storage().exists(&path) {
            self.dialog = Some(Dialog::Replace(purpose, path))
        } else {
            self.use_file(purpose, path)
        }
    }

    pub(super) fn use_file(&mut self, purpose: Purpose, path: PathBuf) {
        let map = self.editor.map();
        match purpose {
            Purpose::Open => self.ask_to(Departure::Open(path)),
            Purpose::SaveAs => {
                let outcome = self.store.save_as(map, &path);
                if let Ok(Saved::Conflict(_)) = outcome {
                    // The map is written and a tileset is not, so no state in the history is the stored one.
                    self.editor.set_saved(false);
                }
                self.saved(outcome);
            }
            // A page never asks for these, and is smaller without them.
            Purpose::Export | Purpose::Zip if !cfg!(feature = "disk") => {}
            Purpose::Export => self.export(path),
            Purpose::Picture(layer) => self.use_picture(layer, &path),
            Purpose::Tileset => self.offer_import(&path, ends_in(&path, &TILESET_FILES)),
            Purpose::Zip => self.write_zip(&path),
        }
    }

    pub(super) fn save(&mut self) {
        if self.library().is_some() {
            let departure = self.after_saving.take().filter(|_| self.keep());
            return departure.into_iter().for_each(|departure| self.depart(departure));
        }
        if self.path().is_none() {
            return self.dialog = Some(Dialog::ChooseFile(Purpose::SaveAs));
        }
        let outcome = self.store.save(self.editor.map());
        self.saved(outcome);
    }

    /// Tells the user how a save ended, or asks what it needs to go on.
    pub(super) fn saved(&mut self, outcome: Result<Saved>) {
        let restored = self.store.take_restored();
        if !restored.is_empty() {
            self.warn(format!("Written again, since the map needs what had gone: {}", file_names(&restored)));
        }
        self.dialog = Some(match outcome {
            Err(cause) => return self.fail("Not saved. Your edits are still here", &cause),
            Ok(Saved::Done) => {
                self.editor.set_saved(true);
                self.say(format!("Saved {}", self.name()));
                return self.after_saving.take().into_iter().for_each(|departure| self.depart(departure));
            }
            Ok(Saved::Conflict(path)) => Dialog::Conflict(path),
            Ok(Saved::Without(tileset)) => {
                self.editor.set_saved(false);
                Dialog::Unwritten(tileset)
            }
            Ok(Saved::FolderGone) => Dialog::FolderGone,
        });
    }

    /// The nearest folder to the map that is still there, or else the working folder.
    pub fn folder(&self) -> PathBuf {
        let mut around = self.path().into_iter().flat_map(|path| path.ancestors().skip(1));
        let nearest = around.find(|folder| self.storage().exists(folder)).unwrap_or(Path::new("."));
        self.storage().absolute(nearest).unwrap_or_default()
    }
}
