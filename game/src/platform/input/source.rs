//! The keys and gamepad buttons that can be bound, and their names.

use macroquad::input::KeyCode;
use serde::{Deserialize, Serialize};

/// Something that can be pressed. A key is known by where it is on a US keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Source {
    /// A key.
    Key(KeyCode),
    /// A button of any gamepad.
    Pad(Pad),
    /// A button on a touch screen, by number. It cannot be bound.
    Touch(u8),
}

/// A gamepad's buttons by position, and the directions of its sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the positions")]
pub enum Pad {
    South,
    East,
    West,
    North,
    LeftBumper,
    RightBumper,
    LeftTrigger,
    RightTrigger,
    Select,
    Start,
    LeftThumb,
    RightThumb,
    Up,
    Down,
    Left,
    Right,
    StickUp,
    StickDown,
    StickLeft,
    StickRight,
    LookUp,
    LookDown,
}

const PAD_PREFIX: &str = "Pad ";

/// The buttons that can be bound, with the legends of an Xbox pad.
const PAD_NAMES: [(Pad, &str); 17] = [
    (Pad::South, "A"),
    (Pad::East, "B"),
    (Pad::West, "X"),
    (Pad::North, "Y"),
    (Pad::LeftBumper, "LB"),
    (Pad::RightBumper, "RB"),
    (Pad::LeftTrigger, "LT"),
    (Pad::RightTrigger, "RT"),
    (Pad::Select, "Select"),
    (Pad::LeftThumb, "L3"),
    (Pad::RightThumb, "R3"),
    (Pad::Up, "Up"),
    (Pad::Down, "Down"),
    (Pad::Left, "Left"),
    (Pad::Right, "Right"),
    (Pad::LookUp, "RS ↑"),
    (Pad::LookDown, "RS ↓"),
];

/// The keys that type a character, which is also their code.
pub(super) const TYPING_KEYS: [KeyCode; 47] = {
    use KeyCode::*;
    [
        Key1,
        Key2,
        Key3,
        Key4,
        Key5,
        Key6,
        Key7,
        Key8,
        Key9,
        Key0,
        Minus,
        Equal, //
        Q,
        W,
        E,
        R,
        T,
        Y,
        U,
        I,
        O,
        P,
        LeftBracket,
        RightBracket, //
        A,
        S,
        D,
        F,
        G,
        H,
        J,
        K,
        L,
        Semicolon,
        Apostrophe,
        GraveAccent, //
        Backslash,
        Z,
        X,
        C,
        V,
        B,
        N,
        M,
        Comma,
        Period,
        Slash,
    ]
};

/// The other keys that can be bound. Ctrl is not among them, as Ctrl+W closes a browser's tab.
const KEY_NAMES: [(KeyCode, &str); 31] = {
    use KeyCode::*;
    [
        (Left, "Left"),
        (Right, "Right"),
        (Up, "Up"),
        (Down, "Down"),
        (Space, "Space"),
        (LeftShift, "Shift"),
        (LeftAlt, "Alt"),
        (Enter, "Enter"),
        (Tab, "Tab"),
        (Backspace, "Backspace"),
        (Insert, "Insert"),
        (Delete, "Delete"),
        (Home, "Home"),
        (End, "End"),
        (PageUp, "Page Up"),
        (PageDown, "Page Down"),
        (Kp0, "Num 0"),
        (Kp1, "Num 1"),
        (Kp2, "Num 2"),
        (Kp3, "Num 3"),
        (Kp4, "Num 4"),
        (Kp5, "Num 5"),
        (Kp6, "Num 6"),
        (Kp7, "Num 7"),
        (Kp8, "Num 8"),
        (Kp9, "Num 9"),
        (KpAdd, "Num +"),
        (KpSubtract, "Num -"),
        (KpMultiply, "Num *"),
        (KpDivide, "Num /"),
        (KpDecimal, "Num ."),
    ]
};

impl Source {
    /// Twins act as one: both Shifts, both Alts, both Enters, and the left stick with the D-pad.
    pub(crate) fn twin(self) -> Source {
        match self {
            Source::Key(KeyCode::RightShift) => Source::Key(KeyCode::LeftShift),
            Source::Key(KeyCode::RightAlt) => Source::Key(KeyCode::LeftAlt),
            // A page has no other way to tell of the backquote: see web/gl.sed.
            Source::Key(KeyCode::F24) => Source::Key(KeyCode::GraveAccent),
            Source::Key(KeyCode::KpEnter) => Source::Key(KeyCode::Enter),
            Source::Pad(Pad::StickUp) => Source::Pad(Pad::Up),
            Source::Pad(Pad::StickDown) => Source::Pad(Pad::Down),
            Source::Pad(Pad::StickLeft) => Source::Pad(Pad::Left),
            Source::Pad(Pad::StickRight) => Source::Pad(Pad::Right),
            other => other,
        }
    }

    /// Whether it is on a gamepad.
    pub fn is_pad(self) -> bool {
        matches!(self, Source::Pad(_))
    }

    /// Its name on a US keyboard or an Xbox pad, unless it cannot be bound.
    pub(crate) fn name(self) -> Option<String> {
        fn find<T: PartialEq>(names: &[(T, &str)], wanted: T) -> Option<String> {
            names.iter().find(|(source, _)| *source == wanted).map(|&(_, name)| name.to_owned())
        }
        match self {
            Source::Key(key) if TYPING_KEYS.contains(&key) => Some(char::from(key as u8).to_string()),
            Source::Key(key) => find(&KEY_NAMES, key),
            Source::Pad(button) => find(&PAD_NAMES, button),
            Source::Touch(_) => None,
        }
    }

    fn bindable() -> impl Iterator<Item = Source> {
        let keys = TYPING_KEYS.into_iter().chain(KEY_NAMES.map(|(key, _)| key));
        keys.map(Source::Key).chain(PAD_NAMES.map(|(button, _)| Source::Pad(button)))
    }
}

impl From<Source> for String {
    fn from(source: Source) -> String {
        let prefix = if source.is_pad() { PAD_PREFIX } else { "" };
        prefix.to_owned() + &source.name().unwrap_or_default()
    }
}

impl TryFrom<String> for Source {
    type Error = String;

    fn try_from(name: String) -> Result<Source, String> {
        Source::bindable()
            .find(|&source| String::from(source).eq_ignore_ascii_case(&name))
            .ok_or_else(|| format!("no key or button is called \"{name}\""))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_bindable_source_comes_back_from_its_name() {
        for source in Source::bindable() {
            assert_eq!(Source::try_from(String::from(source)), Ok(source));
        }
        assert_eq!(Source::try_from("pad lb".to_owned()), Ok(Source::Pad(Pad::LeftBumper)));
        assert!(Source::try_from("Ctrl".to_owned()).is_err());
    }
}
