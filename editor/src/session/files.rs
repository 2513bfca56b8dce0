//! Opening, saving and exporting, and the questions that must be asked on the way.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::{Result, anyhow};
use rungs_game::disk;
use rungs_game::export::{Export, Runtime};
use rungs_shared::map::{Files, MemoryFiles, Tileset};

use super::{Departure, Dialog, Purpose, Request, Session, file_name};
use crate::editor::Edit;
use crate::live::LiveCheck;
use crate::store::{OutsideChange, Saved};

const TILESET_FILES: [&str; 4] = ["tsx", "tsj", "json", "xml"];

impl Purpose {
    /// The endings of the files to offer. The first is added to a name that has none of them.
    pub fn endings(self) -> &'static [&'static str] {
        match self {
            Purpose::Open | Purpose::SaveAs => &["tmx", "tmj", "json", "xml"],
            Purpose::Export => &["html", "htm"],
            Purpose::Tileset => {
                &["tsx", "tsj", "json", "xml", "png", "gif", "jpg", "jpeg", "bmp", "webp", "tga"]
            }
        }
    }

    pub fn suits(self, path: &Path) -> bool {
        ends_in(path, self.endings())
    }

    pub fn writes(self) -> bool {
        matches!(self, Purpose::SaveAs | Purpose::Export)
    }
}

fn ends_in(path: &Path, endings: &[&str]) -> bool {
    path.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

impl Session {
    fn fail(&mut self, title: &'static str, cause: &anyhow::Error) {
        self.dialog = Some(Dialog::Failure { title, cause: format!("{cause:#}") });
        self.after_saving = None;
    }

    /// Leaves the open map, after asking if it has unsaved work.
    pub fn ask_to(&mut self, departure: Departure) {
        match self.editor.document().is_modified() {
            true => self.dialog = Some(Dialog::Unsaved(departure)),
            false => self.depart(departure),
        }
    }

    pub(super) fn depart(&mut self, departure: Departure) {
        let opened = match departure {
            Departure::Quit if self.finish_export() => return self.request = Some(Request::Quit),
            Departure::Quit => return self.store.keep(self.editor.map()),
            Departure::New(size) => self.workspace.blank(size),
            Departure::Open(path) => self.workspace.open(&path),
        };
        match opened {
            Ok(opened) => {
                let export = self.export.take();
                *self = Session {
                    export,
                    ..Session::begin(self.bundle.clone(), self.workspace.clone(), opened, None)
                };
            }
            Err(cause) => {
                // The old map stays after all, so its unsaved work must be kept again.
                self.store.keep(self.editor.map());
                self.fail("The map was not opened", &cause);
            }
        }
    }

    /// The name to offer in the file dialog.
    pub fn suggested_name(&self, purpose: Purpose) -> String {
        let own = self.path().unwrap_or(Path::new("level.tmx"));
        if purpose == Purpose::Export { file_name(&own.with_extension("html")) } else { file_name(own) }
    }

    /// Takes the answer of the file dialog, which has itself asked before replacing a file of that very name.
    pub fn file_chosen(&mut self, purpose: Purpose, path: PathBuf) {
        self.dialog = None;
        if !purpose.writes() || purpose.suits(&path) {
            return self.use_file(purpose, path);
        }
        let suggested = PathBuf::from(self.suggested_name(purpose));
        let path = path.with_added_extension(suggested.extension().unwrap_or(purpose.endings()[0].as_ref()));
        if path.exists() {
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
                self.saved(outcome);
            }
            Purpose::Export => self.export(path),
            Purpose::Tileset if ends_in(&path, &TILESET_FILES) => {
                let tileset = self.store.tileset_from_file(map, &path);
                self.add_tileset(tileset);
            }
            Purpose::Tileset => {
                let tile = [map.tile_width, map.tile_height];
                self.dialog = Some(Dialog::Slice { image: path, tile, margin: 0, spacing: 0 });
            }
        }
    }

    pub(super) fn add_tileset(&mut self, tileset: Result<Tileset>) {
        match tileset {
            Ok(tileset) => self.edit(Edit::AddTileset(Box::new(tileset))),
            Err(cause) => self.fail("The tileset was not added", &cause),
        }
    }

    pub(super) fn save(&mut self) {
        if self.path().is_none() {
            return self.dialog = Some(Dialog::ChooseFile(Purpose::SaveAs));
        }
        match self.store.save(self.editor.map()) {
            Ok(Saved::Conflict(changed)) => self.dialog = Some(Dialog::Conflict(changed)),
            outcome => self.saved(outcome.map(drop)),
        }
    }

    pub(super) fn overwrite(&mut self) {
        let outcome = self.store.overwrite(self.editor.map());
        self.saved(outcome);
    }

    fn saved(&mut self, outcome: Result<()>) {
        if let Err(cause) = outcome {
            return self.fail("Not saved. Your edits are still here", &cause);
        }
        self.editor.set_saved(true);
        self.say(format!("Saved {}", self.name()));
        if let Some(departure) = self.after_saving.take() {
            self.depart(departure);
        }
    }

    fn reload(&mut self) -> Result<()> {
        let map = self.store.reload()?;
        let (live, usage) = LiveCheck::new(&map);
        self.live = live;
        self.editor.reload(map, usage);
        (self.kept, self.stale_pictures, self.ghost) = ((0, Instant::now()), true, None);
        Ok(())
    }

    /// Drops the unsaved work and takes the file as it now is.
    pub(super) fn revert(&mut self) {
        self.after_saving = None;
        if let Err(cause) = self.reload() {
            self.fail("The file was not loaded. Your edits are still here", &cause);
        }
    }

    /// Looks for news from the disk, and says whether there was any.
    pub(super) fn poll_files(&mut self) -> bool {
        let change = self.store.outside_change();
        let trouble = self.store.trouble();
        let is_exported = self.export.as_ref().is_some_and(|export| export.is_finished());
        let any = change.is_some() || trouble.is_some() || is_exported;
        match change {
            Some(OutsideChange::Pictures) => self.stale_pictures = true,
            Some(OutsideChange::Text) if self.editor.document().is_modified() => {
                self.warn(format!(
                    "{} has changed on disk. Saving will ask which version to keep.",
                    self.name()
                ));
            }
            Some(OutsideChange::Text) => match self.reload() {
                Ok(()) => self.say(format!("{} changed on disk and was loaded again", self.name())),
                Err(cause) => self.warn(format!("A change on disk could not be loaded: {cause:#}")),
            },
            None => {}
        }
        trouble.into_iter().for_each(|trouble| self.warn(trouble));
        if is_exported {
            self.finish_export();
        }
        any
    }

    /// Waits for any export that is running and tells the user how it ended. Gives `false` if it failed.
    fn finish_export(&mut self) -> bool {
        match self
            .export
            .take()
            .map(|export| export.join().unwrap_or_else(|_| Err(anyhow!("the export stopped"))))
        {
            Some(Ok(warnings)) => {
                self.say("Exported. Open the page in a browser to play it.");
                warnings.into_iter().for_each(|warning| self.warn(warning));
            }
            Some(Err(cause)) => {
                self.fail("Not exported", &cause);
                return false;
            }
            None => {}
        }
        true
    }

    /// An export searches for a route first, so it has a thread of its own.
    fn export(&mut self, path: PathBuf) {
        self.finish_export();
        let (map, bundle) = (self.editor.map().clone(), self.bundle.clone());
        let mut pictures = MemoryFiles::default();
        for image in map.images() {
            if let Ok(bytes) = self.files().read(&image.path) {
                pictures.insert(&image.path, bytes);
            }
        }
        self.say(format!("Exporting {}…", file_name(&path)));
        self.export = Some(std::thread::spawn(move || {
            let export = Export::new(vec![map], &pictures, &*bundle, &Runtime::find(None)?)?;
            disk::write(&path, export.page).map(|()| export.warnings)
        }));
    }
}
