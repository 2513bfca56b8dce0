//! The whole game around one level's play: its screens, and what leads from one to the next.
//!
//! [`App`] needs no window, no disk and no sound card. [`show`] gives it a window, and a [`Host`] the rest.

mod actions;
mod backdrop;
mod command;
mod message;
mod pages;
mod par;
mod reload;
mod rest;
mod results;
mod session;
mod settings;
mod show;
mod unlocking;

pub use message::show_message;
pub use session::LevelSession;
pub use show::show;

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::Result;
use macroquad::math::Rect;

use crate::audio::{Click, Sound};
use crate::content::{Campaign, LoadedLevel};
use crate::controls::{Controls, Input, Nav};
use crate::menus::{Menu, MenuAction, Repeater, TapGuard, Value};
use crate::profile::Profile;
use crate::scene::Cue;
use command::{Command, LevelId, Screen};

const CURTAIN_SECONDS: f32 = 0.25;

/// What a desktop or the page with the editor offers, and an exported page does not.
pub trait Host {
    /// Reads a map from the disk, and watches its files from then on.
    fn load(&mut self, path: &Path) -> Result<LoadedLevel>;

    /// Whether a file of the map last loaded has changed since the last call.
    fn changed(&mut self) -> bool;

    /// The game afresh, with the faults in its assets, if one of its files has changed since the last call.
    fn changed_game(&mut self) -> Option<Result<(Campaign, Vec<String>)>>;

    /// The folders and then the maps inside a folder.
    fn browse(&self, folder: &Path) -> Result<[Vec<PathBuf>; 2]>;

    /// Where to start browsing.
    fn working_folder(&self) -> PathBuf;

    /// Where the copies of built-in levels are, once there is one.
    fn own_levels(&self) -> Option<PathBuf>;

    /// Where the user can save a level of the game. A built-in one is copied there, unless it has been.
    fn own_copy(&self, loaded: &LoadedLevel) -> Result<PathBuf>;

    /// Starts the editor on a map, or on a new one.
    fn edit(&mut self, map: Option<&Path>) -> Result<()>;

    /// Whether there is a window to close.
    fn can_quit(&self) -> bool {
        true
    }
}

/// The state of the game.
pub struct App {
    /// Keys and gamepads.
    pub controls: Controls,
    campaign: Campaign,
    /// Goes up each time that the game is read again.
    game_version: u32,
    profile: Profile,
    host: Option<Box<dyn Host>>,
    session: Option<LevelSession>,
    /// A paused run, while the list of levels shows its own pictures.
    waiting: Option<LevelSession>,
    /// The last is on top. With none, the session is being played.
    menus: Vec<(Screen, Menu<Command>)>,
    repeater: Repeater,
    tap_guard: TapGuard,
    /// The number of each row in sight, and its box in points.
    rows_in_sight: Vec<(usize, Rect)>,
    /// The seconds for which nothing has happened.
    undisturbed: f32,
    /// Whether the window fills the screen, unless it never can; and a change that it has yet to be asked for.
    full_screen: Option<bool>,
    full_screen_request: Option<bool>,
    /// From 0 when open to 1 when closed, and what it is closing for.
    curtain: f32,
    behind_curtain: Option<Command>,
    /// Each with the seconds that it has left.
    notices: VecDeque<(String, f32)>,
    sounds: Vec<Sound>,
    has_quit: bool,
}

impl App {
    /// A game at its title screen.
    pub fn new(campaign: Campaign, mut profile: Profile, host: Option<Box<dyn Host>>) -> App {
        profile.enter(&campaign);
        let mut app = App {
            controls: Controls::new(profile.settings.bindings.clone()),
            full_screen: Some(profile.settings.full_screen),
            full_screen_request: None,
            campaign,
            game_version: 0,
            profile,
            host,
            session: None,
            waiting: None,
            menus: Vec::new(),
            repeater: Repeater::default(),
            tap_guard: TapGuard::default(),
            rows_in_sight: Vec::new(),
            undisturbed: 0.0,
            curtain: 0.0,
            behind_curtain: None,
            notices: VecDeque::new(),
            sounds: Vec::new(),
            has_quit: false,
        };
        app.open(Screen::Title);
        app
    }

    /// Goes straight into a map that the host has loaded, at its spawn or in a cell.
    pub fn play(&mut self, loaded: LoadedLevel, at: Option<[i32; 2]>) -> &mut LevelSession {
        self.begin(LevelId::File(loaded.map.path.clone()), Rc::new(loaded), at)
    }

    /// The game that it plays.
    pub fn campaign(&self) -> &Campaign {
        &self.campaign
    }

    /// The level in play, also while a menu is over it.
    pub fn session(&self) -> Option<&LevelSession> {
        self.session.as_ref()
    }

    /// The menu on top, once it takes presses: its heading, and the label under its cursor.
    pub fn menu(&self) -> Option<(&str, &str)> {
        let (_, menu) = self.menus.last().filter(|_| self.behind_curtain.is_none())?;
        Some((&menu.page().heading, &menu.row().label))
    }

    /// Its rows as they were last drawn: each one's label, its box in points, and whether it is a switch that is on.
    pub fn rows_in_sight(&self) -> impl Iterator<Item = (&str, Rect, bool)> {
        self.rows_in_sight.iter().filter_map(|&(number, rect)| {
            let row = self.menus.last()?.1.page().rows.get(number)?;
            Some((&*row.label, rect, row.value == Value::Switch(true)))
        })
    }

    /// Whether the level takes presses.
    pub fn is_playing(&self) -> bool {
        self.menus.is_empty() && self.behind_curtain.is_none()
    }

    /// Whether the settings ask for the whole screen.
    pub fn wants_full_screen(&self) -> bool {
        self.profile.settings.full_screen
    }

    /// The message on show.
    pub fn notice(&self) -> Option<&str> {
        self.notices.front().map(|(text, _)| text.as_str())
    }

    /// Shows a message for about as long as it takes to read.
    pub fn notify(&mut self, text: String) {
        if self.notices.iter().all(|(shown, _)| *shown != text) {
            let seconds = 2.5 + text.len() as f32 / 25.0;
            self.notices.push_back((text, seconds));
        }
    }

    /// Says why something cannot be done, ahead of any other message.
    fn refuse(&mut self, error: &anyhow::Error) {
        self.sounds.push(Sound::Menu(Click::Deny));
        self.notices.clear();
        self.notify(format!("{error:#}"));
    }

    /// Lets one frame pass, and gives its sounds.
    pub fn update(&mut self, seconds: f32, input: &Input, pointer: Option<MenuAction>) -> Vec<Sound> {
        if input.quit && self.can_quit() {
            // Q is also the key that rewinds, which would cut the end off a recording.
            self.has_quit = true;
            return Vec::new();
        }
        if input.full_screen {
            self.toggle_full_screen();
        }
        self.reload_if_changed();
        let is_tapped =
            input.menu.contains(&Nav::Confirm) || matches!(pointer, Some(MenuAction::Press { .. }));
        let takes_taps = self.tap_guard.advance(seconds, is_tapped);
        if self.behind_curtain.is_some() {
            self.close_curtain(seconds);
        } else {
            self.curtain = (self.curtain - seconds / CURTAIN_SECONDS).max(0.0);
            if self.menus.is_empty() {
                self.update_play(seconds, input)
            } else {
                self.update_menu(seconds, input, pointer, takes_taps)
            }
        }
        if self
            .session
            .as_mut()
            .is_some_and(|session| session.par.search(&session.loaded.level, session.finish.is_some()))
        {
            self.save_par();
        }
        self.profile.take_troubles().into_iter().for_each(|trouble| self.notify(trouble));
        self.notices.pop_front_if(|(_, left)| {
            *left -= seconds;
            *left <= 0.0
        });
        self.count_rest(seconds, input);
        std::mem::take(&mut self.sounds)
    }

    fn can_quit(&self) -> bool {
        self.host.as_ref().is_some_and(|host| host.can_quit())
    }

    fn close_curtain(&mut self, seconds: f32) {
        self.curtain = (self.curtain + seconds / CURTAIN_SECONDS).min(1.0);
        if let Some(command) = self.behind_curtain.take_if(|_| self.curtain == 1.0) {
            self.perform(command, 0);
        }
    }

    fn update_play(&mut self, seconds: f32, input: &Input) {
        let is_on_a_desktop = self.can_quit();
        let Some(session) = &mut self.session else { return };
        // A map from the disk plays on without the focus, which is often with the editor that is changing it.
        let plays_on = is_on_a_desktop && matches!(session.id, LevelId::File(_));
        if input.pause || (input.lost_focus && !plays_on) {
            self.sounds.push(Sound::Menu(Click::Back));
            return self.open(Screen::Pause);
        }
        let cues = session.play.update(seconds, &input.play);
        self.sounds.extend(cues.iter().copied().map(Sound::Play));
        // The record does not wait for the results: a restart or a quit may cut the celebration short.
        if cues.contains(&Cue::Win) {
            self.save_win();
        } else if session.play.outcome().is_some() {
            self.open(Screen::Results);
            self.tap_guard.raise();
        }
    }

    fn update_menu(&mut self, seconds: f32, input: &Input, pointer: Option<MenuAction>, takes_taps: bool) {
        let Some((screen, menu)) = self.menus.last_mut() else { return };
        self.sounds.extend(menu.advance(seconds).map(Sound::Menu));
        if menu.listening {
            menu.listening =
                !(input.pause || input.lost_focus || matches!(pointer, Some(MenuAction::Press { .. })));
            if let Some(source) = input.first.filter(|_| menu.listening) {
                self.rebind(source);
            }
            return;
        }
        if input.pause && *screen == Screen::Pause {
            self.sounds.push(Sound::Menu(Click::Confirm));
            return self.obey(Command::Back, 0);
        }
        let repeated = self.repeater.advance(seconds, &input.menu, input.leaning);
        for action in input.menu.iter().copied().chain(repeated).map(MenuAction::Nav).chain(pointer) {
            if !takes_taps && matches!(action, MenuAction::Nav(Nav::Confirm) | MenuAction::Press { .. }) {
                continue;
            }
            let Some((_, menu)) = self.menus.last_mut().filter(|_| self.behind_curtain.is_none()) else {
                break;
            };
            let (click, choice) = menu.handle(action);
            self.sounds.extend(click.map(Sound::Menu));
            match choice {
                Some((command, amount)) => self.obey(command, amount),
                // The heading over the levels follows the cursor.
                None => self.refresh(),
            }
        }
    }
}
