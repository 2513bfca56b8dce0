//! The pages of settings and of controls.

use rungs_shared::Buttons;

use super::App;
use super::command::{Command, Screen, Setting};
use crate::audio::{Click, Sound, Volumes};
use crate::controls::{ACTIONS, Action, Device, Source};
use crate::menus::{Row, Value};
use crate::profile::Settings;

const SPEED_STEP: u8 = 5;

impl Setting {
    /// `amount` is a slider's notch, or 1 for on.
    pub(super) fn set(self, settings: &mut Settings, amount: usize) {
        let (notch, on) = (amount as u8, amount != 0);
        match self {
            Setting::Sounds => settings.volumes.sounds = notch,
            Setting::Music => settings.volumes.music = notch,
            Setting::FullScreen => settings.full_screen = on,
            Setting::Ghost => settings.ghost = on,
            Setting::Speed => settings.speed = Settings::SPEEDS.start() + SPEED_STEP * notch,
            Setting::Invincible => settings.invincible = on,
            Setting::Calm => settings.calm = on,
            Setting::Stance => settings.stance = Some(on),
        }
    }
}

impl App {
    pub(super) fn settings_rows(&self) -> Vec<Row<Command>> {
        let settings = &self.profile.settings;
        let row =
            |label, setting, value, help| Row::new(label, Command::Set(setting)).showing(value).helped(help);
        let slider =
            |notch: u8, last: u8, text| Value::Slider { notch: notch.into(), last: last.into(), text };
        let volume = |volume| slider(volume, Volumes::FULL, volume.to_string());
        let notch = |speed: u8| (speed - Settings::SPEEDS.start()) / SPEED_STEP;
        let speed =
            slider(notch(settings.speed), notch(*Settings::SPEEDS.end()), format!("{}%", settings.speed));
        let on_keyboard = |help| if self.controls.device() == Device::Keyboard { help } else { "" };
        let controls = Row::new("Keys and gamepad…", Command::Open(Screen::Controls));
        let full_screen = |on| {
            row("Full screen", Setting::FullScreen, Value::Switch(on), on_keyboard("F11 does this too."))
        };
        let turning = on_keyboard("Left and right turn it down and up.");
        let first = [
            Some(controls).filter(|_| self.controls.device() != Device::Touch),
            Some(row("Sounds", Setting::Sounds, volume(settings.volumes.sounds), turning)),
            Some(row("Music", Setting::Music, volume(settings.volumes.music), turning)),
            self.full_screen.map(full_screen),
        ];
        let rest = [
            row(
                "Ghost",
                Setting::Ghost,
                Value::Switch(settings.ghost),
                "Race your best run, from the next start.",
            ),
            row("Game speed", Setting::Speed, speed, "An assist: a slowed run sets no record."),
            row(
                "Invincible",
                Setting::Invincible,
                Value::Switch(settings.invincible),
                "An assist: such a run sets no record.",
            ),
            row(
                "No shake or flashing",
                Setting::Calm,
                Value::Switch(settings.calm),
                "It gives no advantage, so your runs still set records.",
            ),
            row(
                "Stance and speed",
                Setting::Stance,
                Value::Switch(settings.hud(self.campaign.game().hud).stance),
                "Says what the hero is doing, and how fast.",
            ),
        ];
        first.into_iter().flatten().chain(rest).collect()
    }

    /// The buttons that do something in the level in play, if there is one.
    pub(super) fn useful_buttons(&self) -> Option<Buttons> {
        self.session.as_ref().map(|session| session.loaded.level.useful_buttons())
    }

    /// The actions on the page of controls, each with its number.
    fn shown_actions(&self) -> impl Iterator<Item = (usize, &'static Action)> + use<> {
        let useful = self.useful_buttons().unwrap_or(Buttons::all());
        ACTIONS.iter().enumerate().filter(move |(_, action)| action.is_among(useful))
    }

    pub(super) fn controls_rows(&self) -> Vec<Row<Command>> {
        let rows = self.shown_actions().map(|(number, action)| {
            let legends = self
                .controls
                .bindings
                .slots(number)
                .map(|slot| slot.map(|source| self.controls.legend(source)));
            let help = "Two keys and a gamepad button. Choose one to change it.";
            Row::new(action.title, Command::Rebind).showing(Value::Keys(legends)).helped(help)
        });
        rows.chain([Row::new("Put them all back as they were", Command::ResetKeys)]).collect()
    }

    /// Puts a key or a button in the slot that is waiting for one.
    pub(super) fn rebind(&mut self, source: Source) {
        let mut shown = self.shown_actions();
        let Some((_, menu)) = self.menus.last_mut() else { return };
        let (row, slot) = menu.place();
        let Some((action, _)) = shown.nth(row) else { return };
        let mut bindings = self.profile.settings.bindings.clone();
        let bound = bindings.bind(action, slot, source);
        // A player with only a gamepad, in a key's slot, has no Esc to get out with.
        menu.listening = bound.is_err() && !source.is_pad();
        if let Err(error) = bound {
            return self.refuse(&error);
        }
        self.sounds.push(Sound::Menu(Click::Confirm));
        self.change_settings(&|settings| {
            // Another window's keys may leave no room for this one, and then the later choice holds.
            if settings.bindings.bind(action, slot, source).is_err() {
                settings.bindings = bindings.clone();
            }
        });
    }

    pub(super) fn toggle_full_screen(&mut self) {
        let Some(on) = self.full_screen.map(|is_on| !is_on) else { return };
        self.full_screen_request = Some(on);
        self.change_settings(&|settings| settings.full_screen = on);
    }

    /// Takes in whether the window does fill the screen, which is what the switch shows. `None` if it never can.
    pub(super) fn see_full_screen(&mut self, now: Option<bool>) {
        if std::mem::replace(&mut self.full_screen, now) != now {
            self.refresh();
        }
    }

    /// Saves a change and puts it to use.
    pub(super) fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.profile.change_settings(change);
        self.apply_settings();
    }

    pub(super) fn apply_settings(&mut self) {
        self.controls.bindings = self.profile.settings.bindings.clone();
        for session in self.session.iter_mut().chain(&mut self.waiting) {
            session.play.set_hud(self.profile.settings.hud(self.campaign.game().hud));
            session.play.assists = self.profile.settings.assists();
        }
        self.refresh();
    }
}
