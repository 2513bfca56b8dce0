//! Away from X11, the window's own key codes are already positions.

use macroquad::input::KeyCode;

use super::Event;

/// The position of the key that types a letter. Only X11 needs to be asked.
pub fn key_that_types(_letter: char) -> Option<KeyCode> {
    None
}

pub enum TypingKeys {}

impl TypingKeys {
    pub fn listen() -> Option<TypingKeys> {
        None
    }

    pub fn correct(&self, _reported: Vec<Event>) -> Vec<Event> {
        match *self {}
    }

    pub fn legend(&self, _key: KeyCode) -> Option<char> {
        match *self {}
    }
}
