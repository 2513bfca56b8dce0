//! Turns the window's keys into egui's.

use egui::{Key, KeyboardShortcut, Modifiers};
use macroquad::miniquad::{KeyCode, KeyMods};
use rungs_game::platform::input::uses_command_key;

/// X11 reports the modifiers as they were before the key, so Shift itself would seem to stay down.
pub fn held_after(key: KeyCode, down: bool, held: KeyMods) -> KeyMods {
    match key {
        KeyCode::LeftShift | KeyCode::RightShift => KeyMods { shift: down, ..held },
        KeyCode::LeftControl | KeyCode::RightControl => KeyMods { ctrl: down, ..held },
        KeyCode::LeftAlt | KeyCode::RightAlt => KeyMods { alt: down, ..held },
        _ => held,
    }
}

/// A key of the number pad stands for its twin.
pub fn plain(key: KeyCode) -> KeyCode {
    match key {
        KeyCode::KpEnter => KeyCode::Enter,
        KeyCode::KpSubtract => KeyCode::Minus,
        KeyCode::KpAdd => KeyCode::Equal,
        _ => key,
    }
}

/// The key that has a US keyboard's `position`, by the letter that it typed. With Ctrl, Windows gives the
/// letter's control character. The digits keep their places, as does a key that types no Latin letter.
pub fn renamed(position: KeyCode, typed: char) -> KeyCode {
    use KeyCode::*;
    const LETTERS: [KeyCode; 26] =
        [A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P, Q, R, S, T, U, V, W, X, Y, Z];
    const SIGNS: [KeyCode; 11] = [
        Minus,
        Equal,
        LeftBracket,
        RightBracket,
        Backslash,
        Semicolon,
        Apostrophe,
        GraveAccent,
        Comma,
        Period,
        Slash,
    ];
    match typed {
        _ if !LETTERS.contains(&position) && !SIGNS.contains(&position) => position,
        'a'..='z' | 'A'..='Z' | '\u{1}'..='\u{1a}' => LETTERS[typed as usize % 32 - 1],
        '+' | '=' => Equal,
        '-' => Minus,
        '/' => Slash,
        _ if typed.is_ascii_punctuation() => Unknown,
        _ => position,
    }
}

pub fn shortcut(key: KeyCode, held: KeyMods) -> Option<KeyboardShortcut> {
    let name = format!("{key:?}");
    let key = Key::from_name(name.strip_prefix("Key").unwrap_or(&name))?;
    Some(KeyboardShortcut::new(modifiers(held), key))
}

pub fn modifiers(held: KeyMods) -> Modifiers {
    let mac_cmd = uses_command_key() && held.logo;
    let command = if uses_command_key() { held.logo } else { held.ctrl };
    Modifiers { alt: held.alt, ctrl: held.ctrl, shift: held.shift, mac_cmd, command }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::commands::entries;

    #[test]
    fn the_windows_keys_reach_the_table_of_commands() {
        use KeyCode::*;
        let heard: Vec<Key> = [F5, Key1, Equal, Minus, Slash, PageUp, Up, KpEnter, Escape, Home, Delete, K]
            .into_iter()
            .map(|key| shortcut(plain(key), KeyMods::default()).expect("a key that egui has").logical_key)
            .collect();
        for key in heard {
            assert!(
                entries().flat_map(|(_, entry)| &entry.keys).any(|bound| bound.logical_key == key),
                "{key:?}"
            );
        }
    }
}
