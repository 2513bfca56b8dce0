//! A player who has only the keys and what is on the screen, and no window.

use std::path::Path;
use std::sync::Arc;

use rungs_game::app::{App, Host, LevelSession};
use rungs_game::audio::Sound;
use rungs_game::content::Campaign;
use rungs_game::controls::{ACTIONS, Event, Source};
use rungs_game::platform::saved_data::SavedData;
use rungs_game::profile::Profile;
use rungs_shared::solve::Search;
use rungs_shared::{Buttons, Script, Sim};

use crate::play::desktop::Desktop;
use crate::play::followed::FollowedGame;
use crate::target::Target;

pub struct Player {
    pub app: App,
    pub heard: Vec<Sound>,
}

pub fn profile(home: &Path) -> Profile {
    Profile::from_storage(SavedData::in_folder(home))
}

pub fn campaign() -> Campaign {
    FollowedGame::new(None, None).read().unwrap().0
}

fn source(name: &str) -> Source {
    Source::try_from(name.to_owned()).unwrap()
}

impl Player {
    pub fn new(app: App) -> Player {
        Player { app, heard: Vec::new() }
    }

    /// At the title of the real game.
    pub fn at_title(home: &Path) -> Player {
        Player::new(App::new(
            campaign(),
            profile(home),
            Some(Box::new(Desktop::new(Some(home.to_owned()), None))),
        ))
    }

    /// At the title of the game in a folder.
    pub fn in_game(home: &Path, folder: &Path) -> Player {
        let game = FollowedGame::new(Some(Target::Game(folder.to_owned())), None);
        let campaign = game.read().unwrap().0;
        Player::new(App::new(campaign, profile(home), Some(Box::new(Desktop::new(None, Some(game))))))
    }

    /// As after `rungs play`.
    pub fn in_map(home: &Path, map: &Path) -> Player {
        let mut desktop = Desktop::new(None, None);
        let loaded = desktop.load(map).unwrap();
        let mut app = App::new(campaign(), profile(home), Some(Box::new(desktop)));
        app.play(loaded, None);
        Player::new(app)
    }

    pub fn session(&self) -> &LevelSession {
        self.app.session().expect("a level should be in play")
    }

    pub fn frame(&mut self) {
        let input = self.app.controls.take();
        self.heard.extend(self.app.update(1.0 / 60.0, &input, None));
    }

    pub fn wait_until(&mut self, what: &str, done: impl Fn(&App) -> bool) {
        for _ in 0..3600 {
            if done(&self.app) {
                return;
            }
            self.frame();
        }
        panic!("waited in vain for {what}, at {:?}", self.app.menu());
    }

    /// Par is sought on a thread, and files are looked at by the clock, so both need time and not only frames.
    pub fn wait_a_while_until(&mut self, done: impl Fn(&App) -> bool) {
        self.wait_until("the clock", |app| {
            done(app) || {
                std::thread::sleep(std::time::Duration::from_millis(20));
                false
            }
        });
    }

    /// Taps keys or buttons, named as in the settings file.
    pub fn tap(&mut self, names: &[&str]) {
        for name in names {
            for down in [true, false] {
                self.app.controls.feed(Event::of(source(name), down));
            }
            self.frame();
            self.wait_until("the curtain", |app| app.is_playing() || app.menu().is_some());
        }
    }

    pub fn move_to(&mut self, label: &str) {
        for _ in 0..100 {
            if self.app.menu().expect("a menu should be up").1.starts_with(label) {
                return;
            }
            self.tap(&["Down"]);
        }
        panic!("there is no \"{label}\" at {:?}", self.app.menu());
    }

    pub fn choose(&mut self, label: &str) {
        self.move_to(label);
        self.tap(&["Enter"]);
    }

    /// Holds the keys that are bound to a script's buttons, a frame for each tick.
    pub fn play(&mut self, script: &Script) {
        for held in script.ticks().chain([Buttons::empty()]) {
            for (name, button) in Buttons::NAMES {
                let action = ACTIONS.iter().position(|action| action.name == name).unwrap();
                let key = self.app.controls.bindings.slots(action)[0].unwrap();
                self.app.controls.feed(Event::of(key, held.contains(button)));
            }
            self.frame();
        }
    }

    /// The solver's way through the level in play.
    pub fn route(&self) -> Script {
        let level = &self.session().loaded.level;
        let mut search = Search::new(Arc::clone(level), Sim::new(level));
        while !search.advance(1 << 20) {}
        search.route().expect("the level should be beatable").clone()
    }

    /// Wins the level, and gives the ticks that it took.
    pub fn win(&mut self) -> u32 {
        let route = self.route();
        self.play(&route);
        self.wait_until("the results", |app| app.menu().is_some());
        route.len()
    }
}
