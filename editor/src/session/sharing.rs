//! Gives the open map as a link, a code or a zip, and opens the level of a link.

use std::path::Path;

use anyhow::{Result, ensure};
use rungs_shared::Script;
use rungs_shared::map::Value;
use rungs_shared::understand::understand;

use super::dialog::Offer;
use super::{Departure, Dialog, Purpose, Session, file_name};
use crate::editor::{Edit, Event};
use crate::share::{self, SharedLevel};

const TITLE: &str = "title";

impl Session {
    /// Notes a run that has won from the spawn, for the ghost in a link.
    pub fn won(&mut self, run: Script) {
        self.runs.push(run);
    }

    /// Opens the dialog that shares the map. `stored` is the maker's record from an earlier day.
    pub fn offer(&mut self, stored: Option<Script>) {
        self.keep_now();
        let level = self.live.level_now(self.editor.document());
        let runs = self.runs.iter().cloned().chain(stored);
        let run =
            runs.filter(|run| level.as_ref().is_ok_and(|it| share::wins(run, it))).min_by_key(Script::len);
        let page = self.page.clone().unwrap_or_else(|| self.workspace.page());
        let title = match self.editor.map().properties.get(TITLE) {
            Some(Value::Text(title)) => title.clone(),
            _ => String::new(),
        };
        self.dialog = Some(Dialog::Share(Offer { code: self.code(run.as_ref()), run, page, title }));
    }

    fn code(&self, run: Option<&Script>) -> Result<String, String> {
        let map = self.editor.map();
        let code =
            understand(map).and_then(|it| share::encode(map, &it.level, run, &self.files(), &*self.bundle));
        code.map_err(|cause| format!("{cause:#}"))
    }

    /// Gives the map the title that is being typed in the dialog.
    pub(super) fn retitle(&mut self) {
        let Some(Dialog::Share(offer)) = self.dialog.take() else { return };
        let mut properties = self.editor.map().properties.clone();
        match offer.title.trim() {
            "" => properties.remove(TITLE),
            title => properties.insert(TITLE.to_owned(), Value::Text(title.to_owned())),
        };
        self.handle(Event::Edit(Edit::Properties(properties)));
        self.dialog = Some(Dialog::Share(Offer { code: self.code(offer.run.as_ref()), ..offer }));
    }

    /// Has the link put on the clipboard, or the code alone.
    pub(super) fn copy(&mut self, offer: Offer, as_link: bool) {
        let link = offer.link().filter(|_| as_link);
        let Some(text) = link.clone().or(offer.code.ok()) else { return };
        self.say(format!(
            "Copied the {}: {} characters",
            if link.is_some() { "link" } else { "code" },
            text.len()
        ));
        self.workspace.remember_page(offer.page.trim());
        self.copied = Some(text);
    }

    /// A zip is made of the files on the disk, so the map is saved first.
    pub(super) fn ask_where_to_zip(&mut self) {
        self.dialog = None;
        if self.path().is_none() || self.has_unsaved_work() {
            self.save();
        }
        match self.dialog {
            None => self.dialog = Some(Dialog::ChooseFile(Purpose::Zip)),
            Some(_) => self.say("Save the map first, and then share it again"),
        }
    }

    pub(super) fn write_zip(&mut self, path: &Path) {
        let write = || {
            ensure!(!self.store.is_part_of(self.editor.map(), path), "the map is made of that file");
            let files = share::files_of_map(self.path().unwrap_or(path), &**self.storage())?;
            self.storage().write(path, &share::zip(&files)?)
        };
        match write() {
            Ok(()) => self.say(format!("Wrote {}", file_name(path))),
            Err(cause) => self.fail("The zip was not written", &cause),
        }
    }

    pub(super) fn open_link(&mut self, text: &str) {
        let keep = |level: SharedLevel| level.keep_in(&**self.storage());
        match share::decode(text, &*self.bundle).and_then(keep) {
            Ok(path) => self.ask_to(Departure::Open(path)),
            Err(cause) => self.fail("The link was not opened", &cause),
        }
    }
}
