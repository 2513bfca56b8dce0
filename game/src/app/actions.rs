//! Carries out each [`Command`].

use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use rungs_shared::map::tidy;

use super::command::{Command, LevelId, Screen, Setting};
use super::{App, LevelSession};
use crate::content::LoadedLevel;
use crate::menus::{Menu, Row};

impl App {
    /// Does a command now, or behind the curtain if it changes the whole picture.
    pub(super) fn obey(&mut self, command: Command, amount: usize) {
        match command {
            Command::Leave(_) | Command::Start(_) | Command::Restart => self.behind_curtain = Some(command),
            _ => self.perform(command, amount),
        }
    }

    pub(super) fn perform(&mut self, command: Command, amount: usize) {
        if let Err(error) = self.try_to_perform(command, amount) {
            self.refuse(&error);
        }
        self.controls.spend_menu_keys();
    }

    fn try_to_perform(&mut self, command: Command, amount: usize) -> Result<()> {
        match command {
            Command::Open(Screen::Folder(folder)) => self.open_folder(folder)?,
            Command::Open(Screen::Levels) => {
                self.open(Screen::Levels);
                self.waiting = self.session.take();
            }
            Command::Open(screen) => self.open(screen),
            Command::Back => {
                self.session = self.session.take().or(self.waiting.take());
                self.menus.pop();
                self.menus.last_mut().into_iter().for_each(|(_, menu)| menu.reappear());
                self.refresh();
            }
            Command::Leave(screen) => {
                self.menus.clear();
                if screen != Screen::Title {
                    self.open(Screen::Title);
                }
                // The list of levels opens on the one just left.
                self.open(screen);
                self.session = None;
            }
            Command::Start(id) if self.is_waiting_in(&id) => {
                self.session = self.waiting.take();
                self.menus.clear();
            }
            Command::Start(id) => {
                let loaded = match &id {
                    LevelId::Campaign(number) => self.campaign.level(*number)?,
                    LevelId::File(path) => {
                        Rc::new(self.host.as_mut().context("there is no disk")?.load(path)?)
                    }
                };
                self.notices.clear();
                loaded.warnings.iter().take(1).for_each(|warning| self.notify(warning.clone()));
                self.begin(id, loaded, None);
            }
            Command::Restart => {
                let old = self.session.take().context("no level is in play")?;
                let session = self.begin(old.id, old.loaded, old.at);
                session.par = old.par;
                old.rival.iter().for_each(|run| session.race(run));
            }
            Command::EditThis => self.edit_this_level()?,
            Command::EditNew => {
                self.host.as_mut().context("there is no editor")?.edit(None)?;
                self.notify("The editor is opening in its own window.".to_owned());
            }
            Command::Set(Setting::FullScreen) => self.toggle_full_screen(),
            Command::Set(setting) => self.change_settings(&|settings| setting.set(settings, amount)),
            Command::Rebind => self.menus.last_mut().into_iter().for_each(|(_, menu)| menu.listening = true),
            Command::ResetKeys => self.change_settings(&|settings| settings.bindings = Default::default()),
            Command::Quit => self.has_quit = true,
        }
        Ok(())
    }

    pub(super) fn open(&mut self, screen: Screen) {
        // They would show from under the menu.
        self.session.iter_mut().for_each(|session| session.play.clear_messages());
        let cursor = if screen == Screen::Levels {
            self.campaign.count().saturating_sub(1 + self.current_level())
        } else {
            0
        };
        let menu = Menu::new(self.page(&screen, cursor), cursor);
        self.menus.push((screen, menu));
    }

    /// Shows a folder, in place of the one on show. Going up leaves the cursor on the folder that was left.
    fn open_folder(&mut self, folder: PathBuf) -> Result<()> {
        let page = self.folder_page(&folder)?;
        let left = self.menus.pop_if(|(screen, _)| matches!(screen, Screen::Folder(_)));
        let back_in = left.map(|(screen, _)| Command::Open(screen));
        let is_child =
            |row: &Row<Command>| Some(&row.command) == back_in.as_ref() && row.label.ends_with('/');
        let cursor = page.rows.iter().position(is_child).unwrap_or(0);
        self.menus.push((Screen::Folder(folder), Menu::new(page, cursor)));
        Ok(())
    }

    pub(super) fn begin(
        &mut self,
        id: LevelId,
        loaded: Rc<LoadedLevel>,
        at: Option<[i32; 2]>,
    ) -> &mut LevelSession {
        let (key, title) = match &id {
            LevelId::Campaign(number) => (self.campaign.key(*number), self.campaign.name(*number)),
            LevelId::File(path) => (self.host_key(path), loaded.title()),
        };
        let is_newcomer = matches!(id, LevelId::File(_) | LevelId::Campaign(0))
            && !self.profile.progress().has_finished(&key);
        self.menus.clear();
        self.waiting = None;
        let session = self.session.insert(LevelSession::new(id, key, &title, loaded, at, &self.profile));
        session.play.set_hud(self.profile.settings.hud(self.campaign.game().hud));
        if is_newcomer {
            session.play.show_first_keys();
        }
        session
    }

    pub(super) fn is_waiting_in(&self, id: &LevelId) -> bool {
        self.waiting.as_ref().is_some_and(|session| session.id == *id)
    }

    /// A map on the disk has one record, from whichever folder it is opened.
    fn host_key(&self, path: &Path) -> String {
        let folder = self.host.as_ref().map(|host| host.working_folder()).unwrap_or_default();
        tidy(&folder.join(path)).display().to_string()
    }

    fn edit_this_level(&mut self) -> Result<()> {
        let (host, session) = self.host.as_mut().zip(self.session.as_ref()).context("there is no editor")?;
        let (path, message) = match &session.id {
            LevelId::File(path) => (path.clone(), "The editor is opening. Each save shows here.".to_owned()),
            LevelId::Campaign(_) => {
                let copy = host.own_copy(&session.loaded)?;
                let whose = if copy == session.loaded.map.path { "" } else { "your own copy, " };
                let message = format!("The editor is opening {whose}{}", copy.display());
                (copy, message)
            }
        };
        host.edit(Some(&path))?;
        self.notify(message);
        Ok(())
    }
}
