//! The list of a browser's levels, and the files that come into it and go out of it.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use rungs_game::platform::dialogs;
use rungs_shared::game::is_map;
use rungs_shared::map::{Files, MemoryFiles};

use super::dialog::{Deed, LevelList};
use super::{Departure, Dialog, Purpose, Session, file_name, file_names};
use crate::commands::{Command, SessionCommand};
use crate::share;
use crate::store::{Library, Saved, plain_name, stem};

impl Session {
    /// What a menu calls a command here, if it has a use here.
    pub fn label_of<'a>(&self, command: Command, usual: &'a str) -> Option<&'a str> {
        Some(match command {
            _ if self.library().is_none() => usual,
            Command::Session(SessionCommand::Open) => "My levels…",
            Command::Session(SessionCommand::SaveAs) => "Rename or copy…",
            Command::Session(SessionCommand::Export) => "Download as a zip",
            Command::Session(SessionCommand::Quit) => "Back to the game",
            Command::Session(SessionCommand::Save | SessionCommand::Revert) => return None,
            _ => usual,
        })
    }

    /// A command's key as a menu writes it, unless the browser keeps that key for itself.
    pub fn key_text_of(&self, command: Command) -> String {
        let keys = command.key_text();
        let is_taken = (keys.contains("Ctrl") || keys.contains("Cmd"))
            && ["+N", "+T", "+W", "+Q"].iter().any(|end| keys.ends_with(end));
        if is_taken && self.library().is_some() { String::new() } else { keys }
    }

    /// Carries out a command that differs where there is no disk, and says whether it is one.
    pub(super) fn library_command(&mut self, command: SessionCommand) -> bool {
        if self.library().is_none() {
            return false;
        }
        match command {
            SessionCommand::Open => self.list_levels(),
            SessionCommand::Save | SessionCommand::Revert => {
                if self.keep() && self.unkept().is_none() {
                    self.say("Kept in this browser, as every edit is. For a file of your own, use Download.");
                }
            }
            SessionCommand::SaveAs => {
                self.dialog =
                    self.keep().then(|| Dialog::Name { name: self.path().map(stem).unwrap_or_default() })
            }
            SessionCommand::Export => self.perform(Deed::Zip),
            _ => return false,
        }
        true
    }

    /// Offers the levels that are kept, if there are any, over the starter map.
    pub fn greet(&mut self) {
        if self.library().is_some_and(|library| !library.levels().is_empty()) {
            self.list_levels();
        }
    }

    /// Shows the levels that are kept, with the cursor on the open one.
    pub fn list_levels(&mut self) {
        self.keep_now();
        let levels = self.library().map(|library| library.levels()).unwrap_or_default();
        let row = levels.iter().position(|level| Some(&*level.path) == self.path()).unwrap_or(0);
        self.dialog = Some(Dialog::Levels(LevelList { levels, row }));
    }

    /// Does what a button of the open dialog asks for.
    pub fn perform(&mut self, deed: Deed) {
        match (deed, self.library()) {
            (Deed::Retitle, _) => self.retitle(),
            (_, None) => self.ask_where_to_zip(),
            (_, Some(library)) => self
                .try_to_perform(&library, deed)
                .unwrap_or_else(|cause| self.fail("That did not work", &cause)),
        }
    }

    fn try_to_perform(&mut self, library: &Library, deed: Deed) -> Result<()> {
        let listed = match &self.dialog {
            Some(Dialog::Levels(list)) => list.chosen().map(Path::to_owned),
            _ => None,
        };
        match (deed, listed) {
            (Deed::Retitle, _) => {}
            (Deed::Pick, _) => dialogs::pick_files(),
            (Deed::Delete, listed) => self.dialog = listed.map(Dialog::Delete),
            (Deed::DownloadMap, _) => {
                let map = self.kept_path()?;
                dialogs::download(&file_name(&map), &self.storage().read(&map)?);
            }
            (Deed::Zip, listed) => {
                let map = listed.map_or_else(|| self.kept_path(), Ok)?;
                dialogs::download(&(stem(&map) + ".zip"), &share::zip(&library.files_with(&map)?)?);
            }
        }
        Ok(())
    }

    /// The open map's file, with every edit in it.
    fn kept_path(&mut self) -> Result<PathBuf> {
        let is_kept = self.keep();
        self.path().filter(|_| is_kept).map(Path::to_owned).context("the level cannot be written as it is")
    }

    pub(super) fn delete_level(&mut self, map: &Path) {
        let Some(library) = self.library() else { return };
        if let Err(cause) = library.delete(map) {
            return self.fail("The level was not deleted", &cause);
        }
        if self.path() == Some(map) {
            self.depart(Departure::Starter);
        }
        self.list_levels();
    }

    /// Goes on under another name, and leaves a copy under the old one or not.
    pub(super) fn rename_level(&mut self, name: &str, leaves_a_copy: bool) {
        self.keep_now();
        let Some((library, old)) = self.library().zip(self.path().map(Path::to_owned)) else { return };
        if !leaves_a_copy && plain_name(name) == stem(&old) {
            return;
        }
        let outcome = self.store.save_as(self.editor.map(), &library.beside(&old, name));
        let is_done = matches!(outcome, Ok(Saved::Done));
        self.saved(outcome);
        if is_done && !leaves_a_copy {
            _ = self.storage().remove(&old);
        }
    }

    /// Takes any files that have been picked or dropped, and says whether there were some.
    pub(super) fn poll_picked(&mut self) -> bool {
        if let Some(Dialog::ChooseFile(purpose)) = self.dialog.clone().filter(|_| self.library().is_some()) {
            (self.dialog, self.picking) = (None, Some(purpose));
            dialogs::pick_files();
            return true;
        }
        let Some(files) = dialogs::take_files() else { return false };
        self.files_picked(files);
        true
    }

    /// Opens the map among some files or in a zip. Files with no map are for the open one.
    pub fn files_picked(&mut self, files: Result<MemoryFiles>) {
        let purpose = self.picking.take().unwrap_or(Purpose::Tileset);
        // The picker was closed.
        if files.as_ref().is_ok_and(|files| files.iter().next().is_none()) {
            return;
        }
        self.cancel();
        if let Some(Err(cause)) = self.library().map(|library| self.take_in(&library, files?, purpose)) {
            self.fail("The files were not opened", &cause);
        }
    }

    fn take_in(&mut self, library: &Library, mut files: MemoryFiles, purpose: Purpose) -> Result<()> {
        let mut name = None;
        let is_zip = |path: &Path| path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        if let [(path, bytes)] = files.iter().collect::<Vec<_>>()[..]
            && is_zip(path)
        {
            name = Some(stem(path));
            files = share::unzip(bytes).with_context(|| file_name(path))?;
        }
        let Some((first, _)) = files.iter().find(|(path, _)| is_map(path, &files)) else {
            return self.take_parts(library, &files, purpose);
        };
        let folder = first.components().next().map(|top| stem(top.as_ref())).unwrap_or_default();
        let maps = library.add(&name.unwrap_or(folder), &files)?;
        match &maps[..] {
            [map] => match self.workspace.open(map) {
                Ok(_) => self.ask_to(Departure::Open(map.clone())),
                Err(cause) => {
                    library.delete_folder_of(map)?;
                    bail!(
                        "{cause:#}\n\nPick or drop a map together with its tilesets and pictures, or as a zip."
                    );
                }
            },
            _ => {
                self.list_levels();
                if let Some(Dialog::Levels(list)) = &mut self.dialog {
                    list.row = list.levels.iter().position(|level| maps.contains(&level.path)).unwrap_or(0);
                }
            }
        }
        Ok(())
    }

    /// Files that the open map lacks go where it looks for them. Otherwise they are what was asked for, or a tileset.
    fn take_parts(&mut self, library: &Library, files: &MemoryFiles, purpose: Purpose) -> Result<()> {
        let named = |wanted: &Path| {
            let name = file_name(wanted).to_lowercase();
            files.iter().find(|(path, _)| file_name(path).to_lowercase() == name).map(|(_, bytes)| bytes)
        };
        let home = self.path().map(|map| library.folder_of(map));
        let mut lacking = self.editor.map().files();
        lacking.retain(|path| {
            let is_inside = home.as_ref().is_some_and(|home| path.starts_with(home));
            is_inside && !self.storage().exists(path) && named(path).is_some()
        });
        for path in &lacking {
            self.storage().write(path, named(path).unwrap_or_default())?;
        }
        if !lacking.is_empty() {
            self.keep();
            self.revert();
            self.say(format!("Found {}", file_names(&lacking)));
            return Ok(());
        }
        let with_ending = |ending: &&str| {
            files.iter().find(|(path, _)| path.extension().is_some_and(|it| it.eq_ignore_ascii_case(ending)))
        };
        let Some((chosen, _)) = purpose.endings().iter().find_map(with_ending) else {
            bail!("there is no Tiled map, tileset or picture among them");
        };
        let map = self.kept_path()?;
        let added =
            library.add_beside(&map, files)?.into_iter().find(|it| it.file_name() == chosen.file_name());
        added.into_iter().for_each(|path| self.use_file(purpose, path));
        Ok(())
    }
}
