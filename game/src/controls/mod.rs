//! Keys, gamepads and touch buttons, turned into what play and the menus ask for.

mod bindings;
#[cfg(test)]
mod tests;
mod touch;

pub use crate::platform::input::{Axis, Event, Pad, Source};
pub use bindings::{ACTIONS, Action, Bindings, PAD_SLOT, Slots};

use macroquad::input::{KeyCode, MouseButton, is_mouse_button_down, mouse_position_local};
use macroquad::math::Vec2;
use rungs_shared::Buttons;

use crate::graphics::text::KeyLabel;
use crate::platform::input::{Gamepads, Keyboard, TouchButtons};
use crate::play::PlayInput;
use bindings::Effect;

/// A press as a menu takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Nav {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Back,
}

/// What the player plays with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Device {
    #[default]
    Keyboard,
    Pad,
    Touch,
}

/// What happened since the last poll.
#[derive(Default)]
pub struct Input {
    /// For the level in play.
    pub play: PlayInput,
    /// For a menu, in order.
    pub menu: Vec<Nav>,
    /// The direction last pressed that is still held, which a menu repeats.
    pub leaning: Option<Nav>,
    /// The first key or button pressed, for remapping.
    pub first: Option<Source>,
    /// Esc or Start.
    pub pause: bool,
    /// F11.
    pub full_screen: bool,
    /// Ctrl+Q.
    pub quit: bool,
    /// The window lost the keyboard, or a gamepad in use was unplugged.
    pub lost_focus: bool,
}

/// The state of every key and button. Only [`Controls::poll`] needs a window.
#[derive(Default)]
pub struct Controls {
    /// Which keys do what.
    pub bindings: Bindings,
    /// Oldest first.
    held: Vec<Source>,
    /// Held, but already used up by a menu.
    spent: Vec<Source>,
    pressed: Vec<Source>,
    unfocused: bool,
    lost_focus: bool,
    device: Device,
    /// The useful buttons that the touch screen shows, if it shows any.
    touch_shown: Option<Buttons>,
    touch_buttons: TouchButtons,
    devices: Option<(Keyboard, Gamepads)>,
}

impl Controls {
    /// Controls with nothing held.
    pub fn new(bindings: Bindings) -> Controls {
        Controls { bindings, ..Controls::default() }
    }

    /// Reads the devices. Call it once every frame.
    pub fn poll(&mut self) -> Input {
        let (keyboard, gamepads) = self.devices.get_or_insert_with(|| (Keyboard::open(), Gamepads::open()));
        let mut events = keyboard.events();
        events.extend(gamepads.events());
        events.extend(self.touch_buttons.events());
        events.into_iter().for_each(|event| self.feed(event));
        let mut input = self.take();
        input.play.look = is_mouse_button_down(MouseButton::Right)
            .then(|| mouse_position_local().clamp(Vec2::NEG_ONE, Vec2::ONE));
        input
    }

    /// While the screen is played by touch, shows the buttons that are of use in a level, or none over a menu.
    pub fn show_touch_buttons(&mut self, useful: Option<Buttons>) {
        let shown = useful.filter(|_| self.device == Device::Touch);
        if std::mem::replace(&mut self.touch_shown, shown) != shown {
            self.touch_buttons.show(&shown.map(touch::buttons).unwrap_or_default());
        }
    }

    /// Takes in one event.
    pub fn feed(&mut self, event: Event) {
        match event {
            // Gamepads report to every program, whichever has the focus.
            Event::Down(source) if self.held.contains(&source) || (source.is_pad() && self.unfocused) => {}
            Event::Down(source) => {
                self.held.push(source);
                self.pressed.push(source.twin());
                self.device = match source {
                    Source::Key(_) => Device::Keyboard,
                    Source::Pad(_) => Device::Pad,
                    Source::Touch(_) => Device::Touch,
                };
            }
            Event::Touched => self.device = Device::Touch,
            Event::Up(source) => self.let_go(|other| other == source),
            Event::Tilt(axis, value) => {
                for (button, down) in axis.buttons(value) {
                    self.feed(Event::of(Source::Pad(button), down));
                }
            }
            Event::Unplugged => {
                self.let_go(Source::is_pad);
                if self.device == Device::Pad {
                    (self.device, self.lost_focus) = (Device::Keyboard, true);
                }
            }
            Event::Focus(true) => self.unfocused = false,
            Event::Focus(false) => {
                self.let_go(|_| true);
                (self.unfocused, self.lost_focus) = (true, true);
            }
        }
    }

    fn let_go(&mut self, which: impl Fn(Source) -> bool) {
        self.held.retain(|&source| !which(source));
        self.spent.retain(|&source| !which(source));
    }

    /// What the events since the last call come to.
    pub fn take(&mut self) -> Input {
        let pressed = std::mem::take(&mut self.pressed);
        let mut input = Input { lost_focus: std::mem::take(&mut self.lost_focus), ..Input::default() };
        let control = [KeyCode::LeftControl, KeyCode::RightControl].map(Source::Key);
        let with_control = self.held.iter().chain(&pressed).any(|source| control.contains(source));
        for &source in self.held.iter().filter(|source| !self.spent.contains(source)) {
            match self.bindings.effect(source) {
                Some(Effect::Button(button)) => input.play.held |= button,
                Some(Effect::Rewind) => input.play.rewind = true,
                _ => {}
            }
            input.leaning = self.nav(source).filter(|nav| nav.is_direction()).or(input.leaning);
        }
        for &source in &pressed {
            match self.bindings.effect(source) {
                Some(Effect::Button(button)) => input.play.pressed |= button,
                Some(Effect::Hint) => input.play.hint = true,
                Some(Effect::Minimap) => input.play.minimap = true,
                _ => {}
            }
            match source {
                Source::Key(KeyCode::Escape) | Source::Pad(Pad::Start) | touch::PAUSE => input.pause = true,
                Source::Key(KeyCode::F3) => input.play.debug = true,
                Source::Key(KeyCode::F11) => input.full_screen = true,
                _ => input.quit |= with_control && self.legend(source) == "Q",
            }
            input.menu.extend(self.nav(source));
        }
        input.first = pressed.first().copied();
        input
    }

    /// Ignores the keys that confirm and go back until they are let go, so that leaving a menu is not a jump.
    pub fn spend_menu_keys(&mut self) {
        let is_menu_key = |source: &Source| self.nav(*source).is_some_and(|nav| !nav.is_direction());
        self.spent = self.held.iter().copied().filter(is_menu_key).collect();
    }

    /// The fixed keys come first, so that no remapping locks a player out of the menus.
    fn nav(&self, source: Source) -> Option<Nav> {
        Some(match (source.twin(), self.bindings.effect(source)) {
            (Source::Key(KeyCode::Up) | Source::Pad(Pad::Up), _) => Nav::Up,
            (Source::Key(KeyCode::Down) | Source::Pad(Pad::Down), _) => Nav::Down,
            (Source::Key(KeyCode::Left) | Source::Pad(Pad::Left), _) => Nav::Left,
            (Source::Key(KeyCode::Right) | Source::Pad(Pad::Right), _) => Nav::Right,
            (Source::Key(KeyCode::Enter | KeyCode::Space) | Source::Pad(Pad::South), _) => Nav::Confirm,
            (Source::Key(KeyCode::Escape) | Source::Pad(Pad::East), _) => Nav::Back,
            (_, Some(Effect::Button(Buttons::UP))) => Nav::Up,
            (_, Some(Effect::Button(Buttons::DOWN))) => Nav::Down,
            (_, Some(Effect::Button(Buttons::LEFT))) => Nav::Left,
            (_, Some(Effect::Button(Buttons::RIGHT))) => Nav::Right,
            (_, Some(Effect::Button(Buttons::JUMP))) => Nav::Confirm,
            _ => return None,
        })
    }

    /// The one that was used last.
    pub fn device(&self) -> Device {
        self.device
    }

    /// What to press for an action such as `jump`, on the device last used.
    pub fn label(&self, action: &str) -> Option<KeyLabel> {
        let number = ACTIONS.iter().position(|known| known.name == action)?;
        let mut slots = self.bindings.slots(number);
        match self.device {
            Device::Keyboard => {}
            Device::Pad => slots.rotate_left(PAD_SLOT),
            Device::Touch => return Some(touch::label(&ACTIONS[number])),
        }
        slots.into_iter().flatten().next().map(|source| KeyLabel::of(self.legend(source)))
    }

    /// What is printed on a key or a button.
    pub fn legend(&self, source: Source) -> String {
        let typed = match (source, &self.devices) {
            (Source::Key(key), Some((keyboard, _))) => keyboard.legend(key),
            _ => None,
        };
        let arrow = match source {
            Source::Key(KeyCode::Left) | Source::Pad(Pad::Left) => Some('←'),
            Source::Key(KeyCode::Right) | Source::Pad(Pad::Right) => Some('→'),
            Source::Key(KeyCode::Up) | Source::Pad(Pad::Up) => Some('↑'),
            Source::Key(KeyCode::Down) | Source::Pad(Pad::Down) => Some('↓'),
            _ => None,
        };
        typed.or(arrow).map(String::from).or_else(|| source.name()).unwrap_or_default()
    }
}

impl Nav {
    fn is_direction(self) -> bool {
        !matches!(self, Nav::Confirm | Nav::Back)
    }
}
