//! Away from X11, the window's own key codes are already positions.

use macroquad::input::KeyCode;

use super::Event;

/// The position of the key that types a letter. Only X11 needs to be asked.
pub fn key_that_types(_letter: char) -> Option<KeyCode> {
    None
}

/// Whether a button was let go outside the window, unheard. That happens only on X11.
pub fn is_released_outside() -> bool {
    false
}

/// The system joins them to their letters by itself.
pub enum DeadKeys {}

impl DeadKeys {
    /// Only X11 needs it.
    pub fn listen() -> Option<DeadKeys> {
        None
    }

    /// What a key really types, if that is not what the window gave.
    pub fn correct(&mut self, _reported: Option<char>) -> Option<String> {
        match *self {}
    }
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
