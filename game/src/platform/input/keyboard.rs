//! The window's key events, by physical position.

use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{KeyCode, get_char_pressed};
use macroquad::miniquad::{EventHandler, KeyMods};

use super::focus::{drop_false_losses, is_known_to_have_keyboard};
use super::x11::TypingKeys;
use super::{Event, Source};

pub struct Keyboard {
    subscriber: usize,
    events: Vec<Event>,
    /// Only X11 needs them.
    typing_keys: Option<TypingKeys>,
}

impl Keyboard {
    pub fn open() -> Keyboard {
        Keyboard {
            subscriber: register_input_subscriber(),
            events: Vec::new(),
            typing_keys: TypingKeys::listen(),
        }
    }

    pub fn events(&mut self) -> Vec<Event> {
        // macroquad keeps every typed character until it is asked for.
        while get_char_pressed().is_some() {}
        repeat_all_miniquad_input(self, self.subscriber);
        let mut events = std::mem::take(&mut self.events);
        drop_false_losses(&mut events, is_known_to_have_keyboard);
        if let Some(typing_keys) = &self.typing_keys {
            return typing_keys.correct(events);
        }
        events
    }

    /// The character that the user's layout puts on a key, where the system tells.
    pub fn legend(&self, key: KeyCode) -> Option<char> {
        self.typing_keys.as_ref()?.legend(key)
    }
}

impl EventHandler for Keyboard {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    // The repeat flag is no use: it stays set for a key that was let go while another window had the focus.
    fn key_down_event(&mut self, key: KeyCode, _: KeyMods, _repeat: bool) {
        self.events.push(Event::Down(Source::Key(key)));
    }

    fn key_up_event(&mut self, key: KeyCode, _: KeyMods) {
        self.events.push(Event::Up(Source::Key(key)));
    }

    fn window_minimized_event(&mut self) {
        self.events.push(Event::Focus(false));
    }

    fn window_restored_event(&mut self) {
        self.events.push(Event::Focus(true));
    }
}
