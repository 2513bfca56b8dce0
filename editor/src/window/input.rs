//! The window's input in the order that it came, made the same on every system: a key is named by its letter
//! in the user's layout, and a letter is typed only if it is text.

use std::collections::VecDeque;

use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};
use rungs_game::platform::input::{
    DeadKeys, KEYS_ARE_POSITIONS, WHEEL_NOTCH, key_that_types, uses_command_key,
};

use super::keys::renamed;

#[derive(Clone, Copy)]
pub enum Input {
    Motion(f32, f32),
    Wheel(f32, f32),
    Button(MouseButton, bool, f32, f32),
    Key(KeyCode, bool, KeyMods),
    Typed(char),
    Unfocused,
}

/// What the key that has just gone down really types, given the letter that the window gave for it.
type Correction = Box<dyn FnMut(Option<char>) -> Option<String>>;

/// How a system reports its keyboard.
enum System {
    /// A key's letter comes first, and then the key, which has a name only in a Latin layout.
    X11 { key_that_types: fn(char) -> Option<KeyCode>, dead_keys: Correction },
    /// A key comes first, named by its place on a US keyboard, and then its letter.
    Positions { uses_command_key: bool },
}

pub struct Queue {
    pub inputs: VecDeque<Input>,
    system: System,
    /// On X11, the letter whose key is yet to come.
    letter: Option<char>,
    held: Vec<MouseButton>,
    mouse: [f32; 2],
}

impl Queue {
    /// It needs the window.
    pub fn open() -> Queue {
        if KEYS_ARE_POSITIONS {
            return Queue::of(System::Positions { uses_command_key: uses_command_key() });
        }
        let mut keys = DeadKeys::listen();
        Queue::of(System::X11 {
            key_that_types,
            dead_keys: Box::new(move |letter| keys.as_mut()?.correct(letter)),
        })
    }

    fn of(system: System) -> Queue {
        Queue { inputs: VecDeque::new(), system, letter: None, held: Vec::new(), mouse: [0.0; 2] }
    }

    pub fn is_dragging(&self) -> bool {
        !self.held.is_empty()
    }

    /// Ends a drag where the pointer was last seen.
    pub fn release_all(&mut self) {
        let [x, y] = self.mouse;
        self.inputs.extend(self.held.drain(..).map(|button| Input::Button(button, false, x, y)));
    }
}

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.mouse = [x, y];
        self.inputs.push_back(Input::Motion(x, y));
    }

    fn mouse_wheel_event(&mut self, x: f32, y: f32) {
        self.inputs.push_back(Input::Wheel(x / WHEEL_NOTCH, y / WHEEL_NOTCH));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button != MouseButton::Unknown {
            self.held.push(button);
            self.mouse = [x, y];
            self.inputs.push_back(Input::Button(button, true, x, y));
        }
    }

    /// On X11 a pointer that comes into the window with no button down is a release of no known button.
    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Unknown {
            return self.release_all();
        }
        self.held.retain(|&held| held != button);
        self.inputs.push_back(Input::Button(button, false, x, y));
    }

    fn char_event(&mut self, letter: char, held: KeyMods, _repeat: bool) {
        let System::Positions { uses_command_key } = self.system else { return self.letter = Some(letter) };
        // Ctrl with Alt is how Windows reports AltGr. Apple's Option key types too.
        let is_alt_gr = held.ctrl && held.alt && !uses_command_key;
        if let Some(Input::Key(key, true, _)) = self.inputs.back_mut() {
            *key = if is_alt_gr { KeyCode::Unknown } else { renamed(*key, letter) };
        }
        let is_shortcut = if uses_command_key { held.logo || held.ctrl } else { held.ctrl != held.alt };
        self.inputs.extend((!is_shortcut).then_some(Input::Typed(letter)));
    }

    fn key_down_event(&mut self, mut key: KeyCode, held: KeyMods, _repeat: bool) {
        if let System::X11 { key_that_types, dead_keys } = &mut self.system {
            let letter = self.letter.take();
            let text = dead_keys(letter).unwrap_or_else(|| String::from_iter(letter));
            self.inputs.extend(text.chars().filter(|_| held.ctrl == held.alt).map(Input::Typed));
            key = match (key, letter) {
                (KeyCode::Unknown, Some('+')) => KeyCode::Equal,
                (KeyCode::Unknown, Some(letter)) => key_that_types(letter).unwrap_or(key),
                _ => key,
            };
        }
        self.inputs.push_back(Input::Key(key, true, held));
    }

    fn key_up_event(&mut self, key: KeyCode, held: KeyMods) {
        self.inputs.push_back(Input::Key(key, false, held));
    }

    fn window_minimized_event(&mut self) {
        self.inputs.push_back(Input::Unfocused);
    }
}

#[cfg(test)]
mod tests {
    use KeyCode::*;

    use super::*;
    use crate::commands::{Command, for_key};
    use crate::tools::Tool;
    use crate::window::keys::shortcut;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const CTRL: KeyMods = KeyMods { ctrl: true, ..PLAIN };
    const WINDOWS: System = System::Positions { uses_command_key: false };
    const MAC: System = System::Positions { uses_command_key: true };

    /// The keys that went down and the text that was typed, when a system reports these in its own order.
    fn heard(system: System, presses: &[(KeyCode, Option<char>, KeyMods)]) -> (Vec<KeyCode>, String) {
        let (is_x11, mut queue) = (matches!(system, System::X11 { .. }), Queue::of(system));
        for &(key, letter, held) in presses {
            letter.filter(|_| is_x11).into_iter().for_each(|letter| queue.char_event(letter, held, false));
            queue.key_down_event(key, held, false);
            letter.filter(|_| !is_x11).into_iter().for_each(|letter| queue.char_event(letter, held, false));
            queue.key_up_event(key, held);
        }
        let key = |input: &Input| if let Input::Key(key, true, _) = *input { Some(key) } else { None };
        let letter = |input: &Input| if let Input::Typed(letter) = *input { Some(letter) } else { None };
        (queue.inputs.iter().filter_map(key).collect(), queue.inputs.iter().filter_map(letter).collect())
    }

    #[test]
    fn ctrl_z_undoes_on_a_german_keyboard() {
        let (keys, text) = heard(WINDOWS, &[(Y, Some('\u{1a}'), CTRL), (Z, Some('\u{19}'), CTRL)]);
        let commands = Vec::from_iter(keys.into_iter().filter_map(|key| for_key(shortcut(key, CTRL)?)));
        assert_eq!((commands, text), (vec![Command::Undo, Command::Redo], String::new()));
        assert_eq!(heard(MAC, &[(Y, Some('z'), KeyMods { logo: true, ..PLAIN })]), (vec![Z], String::new()));
    }

    #[test]
    fn a_key_goes_by_its_letter_but_a_digit_and_a_key_with_no_latin_letter_by_their_places() {
        let french = [(Q, 'a'), (Semicolon, 'M'), (M, ','), (Key6, '-'), (Enter, '\r'), (Backspace, '\u{8}')];
        let presses =
            french.into_iter().chain([(L, 'д'), (RightBracket, '+')]).map(|(key, it)| (key, Some(it), PLAIN));
        let (keys, _) = heard(WINDOWS, &Vec::from_iter(presses));
        assert_eq!(keys, [A, M, Unknown, Key6, Enter, Backspace, L, Equal]);
        assert_eq!(for_key(shortcut(keys[6], PLAIN).unwrap()), Some(Command::Choose(Tool::LADDER)));
    }

    #[test]
    fn alt_gr_and_option_type_and_are_no_shortcuts() {
        let alt_gr = KeyMods { alt: true, ..CTRL };
        let typed = heard(WINDOWS, &[(Key7, Some('{'), alt_gr), (X, Some('ź'), alt_gr)]);
        assert_eq!(typed, (vec![Unknown, Unknown], "{ź".to_owned()));
        let alt = KeyMods { alt: true, ..PLAIN };
        assert_eq!(heard(MAC, &[(Key8, Some('{'), alt)]).1, "{");
        assert_eq!(heard(WINDOWS, &[(Key1, Some('1'), alt)]), (vec![Key1], String::new()));
    }

    #[test]
    fn on_x11_a_dead_key_joins_the_next_and_a_key_with_no_latin_name_goes_by_its_place() {
        let mut is_waiting = false;
        let acute = move |letter: Option<char>| match std::mem::replace(&mut is_waiting, letter.is_none()) {
            true => Some("é".to_owned()),
            false => is_waiting.then(String::new),
        };
        let system =
            System::X11 { key_that_types: |it| (it == 'ы').then_some(S), dead_keys: Box::new(acute) };
        let presses = [
            (Unknown, None, PLAIN),
            (E, Some('e'), PLAIN),
            (E, Some('e'), PLAIN),
            (Unknown, Some('ы'), CTRL),
        ];
        assert_eq!(heard(system, &presses), (vec![Unknown, E, E, S], "ée".to_owned()));
    }

    #[test]
    fn a_drag_that_was_let_go_outside_ends_where_it_left_the_window() {
        let mut queue = Queue::of(WINDOWS);
        queue.mouse_button_up_event(MouseButton::Unknown, 0.0, 0.0);
        assert!(queue.inputs.is_empty());
        queue.mouse_button_down_event(MouseButton::Middle, 1.0, 1.0);
        queue.mouse_motion_event(5.0, 9.0);
        queue.mouse_button_up_event(MouseButton::Unknown, 70.0, 70.0);
        assert!(matches!(queue.inputs.back(), Some(Input::Button(MouseButton::Middle, false, 5.0, 9.0))));
    }
}
