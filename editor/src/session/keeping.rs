//! In a browser there is no Save: each edit is kept in the library, and nothing that another tab kept is replaced.

use std::time::Duration;

use anyhow::{Result, bail};
use rungs_game::platform::storage::Unkept;
use rungs_shared::map::Value;

use super::Session;
use crate::store::{Library, Saved, stem};

/// An edit is kept once this long has passed with no other, so that saving does not hold up a run of them.
const QUIET: Duration = Duration::from_millis(400);

impl Session {
    /// The levels that are kept as they are edited, where there is no disk.
    pub fn library(&self) -> Option<Library> {
        Library::of(self.storage())
    }

    /// Why some level will be gone when the tab closes, if one will.
    pub fn unkept(&self) -> Option<Unkept> {
        self.library()?.unkept()
    }

    /// Whether there is an edit that the library has yet to be given.
    pub fn is_keeping(&self) -> bool {
        self.editor.document().clock() != self.kept && self.library().is_some()
    }

    /// Keeps the edits once they have paused, and says whether it did.
    pub(super) fn poll_keeping(&mut self) -> bool {
        self.autosaved.1.elapsed() >= QUIET && !self.editor.is_dragging() && self.keep_now()
    }

    /// Keeps any edits at once, and says whether there were some.
    pub fn keep_now(&mut self) -> bool {
        let is_due = self.is_keeping();
        if is_due {
            self.keep();
        }
        is_due
    }

    /// Gives the library the map as it now is, and says whether that worked.
    pub(super) fn keep(&mut self) -> bool {
        let Some(library) = self.library() else { return false };
        self.kept = self.editor.document().clock();
        let outcome = self.save_in(&library);
        self.editor.set_saved(outcome.is_ok());
        self.has_failed_to_keep = outcome.is_err();
        outcome.map_err(|cause| self.warn(format!("This level is not kept: {cause:#}"))).is_ok()
    }

    fn save_in(&mut self, library: &Library) -> Result<()> {
        let map = self.editor.map();
        let (title, mut copy) = (map.properties.get("title"), None);
        let mut outcome = match (self.store.path(), title) {
            (Some(_), _) => self.store.save(map)?,
            (None, Some(Value::Text(title))) => self.store.save_as(map, &library.new_map(title))?,
            (None, _) => self.store.save_as(map, &library.new_map(""))?,
        };
        loop {
            let own = self.store.path().map(ToOwned::to_owned).unwrap_or_default();
            outcome = match outcome {
                Saved::Done => break,
                Saved::FolderGone => self.store.save_as(map, &own)?,
                // The map goes first, since the other tab's map must not be given this tab's copy of a tileset.
                Saved::Conflict(_) if copy.is_none() => {
                    self.store.save_as(map, copy.insert(library.beside(&own, &stem(&own))))?
                }
                Saved::Conflict(tileset) => self.store.save_with_copy_of(map, &tileset)?,
                Saved::Without(tileset) => bail!("{}: {}", tileset.path.display(), tileset.cause),
            };
        }
        self.store.take_restored();
        if let Some(copy) = copy {
            self.warn(format!(
                "Another tab changed this level too. Both are kept: this one is now {}.",
                stem(&copy)
            ));
        }
        Ok(())
    }
}
