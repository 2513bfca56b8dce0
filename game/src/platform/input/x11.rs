//! Physical positions of the typing keys on X11, where miniquad reports only what the layout makes of them.
//!
//! Xlib lets a program see each event of its own connection as it comes off the wire, with the key's number.
//! Unlike asking for the keyboard's state, that loses no short tap and hears nothing meant for another window.

use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_uint, c_ulong, c_void};

use libloading::Library;
use macroquad::input::KeyCode;

use super::source::TYPING_KEYS;
use super::{Event, Source};

type Display = *mut c_void;
/// An event as the server sends it: its type, its key's number, and more.
type Wire = [u8; 32];
type Decoder = unsafe extern "C" fn(Display, *mut c_void, &Wire) -> c_int;
type SetDecoder = unsafe extern "C" fn(Display, c_int, Decoder) -> Option<Decoder>;
type KeysymOf = unsafe extern "C" fn(Display, c_uint, c_int, c_int) -> c_ulong;

const KEY_PRESS: u8 = 2;
const KEY_RELEASE: u8 = 3;
const FOCUS_OUT: u8 = 10;
/// Set in the type of an event that another program sent.
const SENT: u8 = 0x80;
/// Where a key's event holds the modifiers that were down, and Ctrl's bit there.
const MODIFIERS: usize = 28;
const CONTROL: u16 = 4;

thread_local! {
    static HEARD: RefCell<Vec<Event>> = const { RefCell::new(Vec::new()) };
    /// Xlib's own decoder, which is the same for all core events.
    static DECODER: Cell<Option<Decoder>> = const { Cell::new(None) };
}

/// X's numbers for [`TYPING_KEYS`], row by row.
fn numbered_keys() -> impl Iterator<Item = (u8, KeyCode)> {
    (10..=21).chain(24..=35).chain(38..=49).chain(51..=61).zip(TYPING_KEYS)
}

fn heard(wire: &Wire) -> Vec<Event> {
    let (kind, number) = (wire[0] & !SENT, wire[1]);
    if kind == FOCUS_OUT {
        return vec![Event::Focus(false)];
    }
    let Some((_, key)) = numbered_keys().find(|&(known, _)| known == number) else { return Vec::new() };
    // The window may report Ctrl a frame after its letter was heard, so Ctrl is taken from the letter's event.
    let with_control = u16::from_ne_bytes([wire[MODIFIERS], wire[MODIFIERS + 1]]) & CONTROL != 0;
    vec![
        Event::of(Source::Key(KeyCode::LeftControl), with_control),
        Event::of(Source::Key(key), kind == KEY_PRESS),
    ]
}

unsafe extern "C" fn overhear(display: Display, event: *mut c_void, wire: &Wire) -> c_int {
    // Closing the display may bring events after the thread's storage is gone.
    let _ = HEARD.try_with(|events| events.borrow_mut().extend(heard(wire)));
    // SAFETY: the arguments are Xlib's own, for the function that they were meant for.
    DECODER.get().map_or(0, |decode| unsafe { decode(display, event, wire) })
}

/// The display that this thread draws to, and Xlib, if its window is an X11 one.
pub fn connection() -> Option<(Display, Library)> {
    // SAFETY: the window has loaded both libraries already, and the signature is that of GLX's header.
    unsafe {
        let gl = Library::new("libGL.so.1").ok()?;
        let display = gl.get::<unsafe extern "C" fn() -> Display>(b"glXGetCurrentDisplay").ok()?();
        Some((display, Library::new("libX11.so.6").ok()?)).filter(|_| !display.is_null())
    }
}

/// The position of the key that types a letter in one of the user's layouts.
pub fn key_that_types(letter: char) -> Option<KeyCode> {
    const LAYOUTS: c_int = 4;
    let (display, xlib) = connection()?;
    let small = letter.to_lowercase().next()?;
    // SAFETY: the window has loaded this library too, the signatures are those of the headers, and the display
    // is this thread's.
    unsafe {
        let xkb = Library::new("libxkbcommon.so.0").ok()?;
        let letter_of = xkb.get::<unsafe extern "C" fn(u32) -> u32>(b"xkb_keysym_to_utf32").ok()?;
        let keysym_of = xlib.get::<KeysymOf>(b"XkbKeycodeToKeysym").ok()?;
        (0..LAYOUTS).find_map(|layout| {
            let typed = |number: u8| letter_of(keysym_of(display, number.into(), layout, 0) as u32);
            numbered_keys().find(|&(number, _)| typed(number) == u32::from(small)).map(|(_, key)| key)
        })
    }
}

pub(super) struct TypingKeys {
    display: Display,
    keysym_of: KeysymOf,
    _xlib: Library,
}

impl TypingKeys {
    /// Starts to listen, if this thread draws to an X11 window.
    pub(super) fn listen() -> Option<TypingKeys> {
        let (display, xlib) = connection()?;
        // SAFETY: the signatures are those of Xlib's headers, and the display is this thread's.
        unsafe {
            let keysym_of = *xlib.get::<KeysymOf>(b"XkbKeycodeToKeysym").ok()?;
            let set_decoder = *xlib.get::<SetDecoder>(b"XESetWireToEvent").ok()?;
            if DECODER.get().is_none() {
                for kind in [KEY_PRESS, KEY_RELEASE, FOCUS_OUT] {
                    DECODER.set(set_decoder(display, kind.into(), overhear));
                }
            }
            Some(TypingKeys { display, keysym_of, _xlib: xlib })
        }
    }

    /// Puts the typing keys that were heard in place of those that the window reported.
    pub(super) fn correct(&self, reported: Vec<Event>) -> Vec<Event> {
        let is_replaced = |event: &Event| match event {
            Event::Down(Source::Key(key)) | Event::Up(Source::Key(key)) => {
                TYPING_KEYS.contains(key)
                    || matches!(
                        key,
                        KeyCode::LeftControl | KeyCode::RightControl | KeyCode::Unknown | KeyCode::World1
                    )
            }
            _ => false,
        };
        // The window's events go last, as only they tell that the focus came back.
        HEARD.take().into_iter().chain(reported.into_iter().filter(|event| !is_replaced(event))).collect()
    }

    /// The capital on a key in the current layout, if that is a Latin one.
    pub(super) fn legend(&self, key: KeyCode) -> Option<char> {
        let (number, _) = numbered_keys().find(|&(_, known)| known == key)?;
        // SAFETY: the display is open for as long as the window is.
        let keysym = unsafe { (self.keysym_of)(self.display, number.into(), 0, 0) };
        let letter = char::from(u8::try_from(keysym).ok().filter(|&code| code > b' ')?);
        let mut capitals = letter.to_uppercase();
        if capitals.len() == 1 { capitals.next() } else { Some(letter) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wire(kind: u8, number: u8, modifiers: u16) -> Wire {
        let mut wire = [0; 32];
        wire[..2].copy_from_slice(&[kind, number]);
        wire[MODIFIERS..][..2].copy_from_slice(&modifiers.to_ne_bytes());
        wire
    }

    #[test]
    fn key_numbers_are_positions_on_a_us_keyboard() {
        let keys =
            [(25, KeyCode::W), (38, KeyCode::A), (39, KeyCode::S), (40, KeyCode::D), (61, KeyCode::Slash)];
        for (number, key) in keys {
            assert_eq!(heard(&wire(KEY_PRESS, number, 0))[1], Event::Down(Source::Key(key)));
        }
        assert_eq!(heard(&wire(KEY_RELEASE | SENT, 52, 0))[1], Event::Up(Source::Key(KeyCode::Z)));
        assert_eq!(heard(&wire(KEY_PRESS, 50, 0)), [], "Shift is the window's to report");
    }

    #[test]
    fn ctrl_arrives_with_its_letter() {
        let chord = [KeyCode::LeftControl, KeyCode::Q].map(|key| Event::Down(Source::Key(key)));
        assert_eq!(heard(&wire(KEY_PRESS, 24, CONTROL)), chord);
    }
}
