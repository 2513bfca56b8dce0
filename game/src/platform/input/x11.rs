//! What miniquad does not tell on X11: the positions of the typing keys, dead keys, and the true end of a drag.
//!
//! Xlib lets a program see each event of its own connection as it comes off the wire, with the key's number.
//! Unlike asking for the keyboard's state, that loses no short tap and hears nothing meant for another window.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ffi::{c_int, c_uint, c_ulong, c_void};

use libloading::Library;
use macroquad::input::KeyCode;

use super::compose::Composer;
use super::source::TYPING_KEYS;
use super::{Event, Source};

type Display = *mut c_void;
/// An event as the server sends it: its type, its key's number, and more.
type Wire = [u8; 32];
type Decoder = unsafe extern "C" fn(Display, *mut c_void, &Wire) -> c_int;
type SetDecoder = unsafe extern "C" fn(Display, c_int, Decoder) -> Option<Decoder>;
type KeysymOf = unsafe extern "C" fn(Display, c_uint, c_int, c_int) -> c_ulong;
type LookUp = unsafe extern "C" fn(Display, u8, c_uint, &mut c_uint, &mut c_ulong) -> c_int;
type QueryPointer = unsafe extern "C" fn(
    Display,
    c_ulong,
    &mut c_ulong,
    &mut c_ulong,
    &mut c_int,
    &mut c_int,
    &mut c_int,
    &mut c_int,
    &mut c_uint,
) -> c_int;

const KEY_PRESS: u8 = 2;
const KEY_RELEASE: u8 = 3;
const POINTER_MOVES: u8 = 6;
const POINTER_ENTERS: u8 = 7;
const POINTER_LEAVES: u8 = 8;
const FOCUS_OUT: u8 = 10;
/// Set in the type of an event that another program sent.
const SENT: u8 = 0x80;
/// Where an event holds the modifiers and buttons that were down, and their bits there.
const MODIFIERS: usize = 28;
const CONTROL: u16 = 4;
const BUTTONS: u16 = 0x1f00;

thread_local! {
    /// `None` until somebody listens.
    static HEARD: RefCell<Option<Vec<Event>>> = const { RefCell::new(None) };
    /// The number of each key that was pressed, with its modifiers. `None` until somebody listens.
    static PRESSED: RefCell<Option<VecDeque<(u8, u16)>>> = const { RefCell::new(None) };
    static IS_OUTSIDE: Cell<bool> = const { Cell::new(false) };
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
    let with_control = held(wire) & CONTROL != 0;
    vec![
        Event::of(Source::Key(KeyCode::LeftControl), with_control),
        Event::of(Source::Key(key), kind == KEY_PRESS),
    ]
}

fn held(wire: &Wire) -> u16 {
    u16::from_ne_bytes([wire[MODIFIERS], wire[MODIFIERS + 1]])
}

/// macroquad reports a release whenever the pointer comes into the window. With a button held that is false, so
/// the event becomes a motion, whose fields lie in the same places.
fn corrected(mut wire: Wire) -> Wire {
    if wire[0] & !SENT == POINTER_ENTERS && held(&wire) & BUTTONS != 0 {
        wire[0] = POINTER_MOVES;
    }
    wire
}

/// Whether the pointer has left the window and no button is down. macroquad lets go of the pointer in every frame,
/// so the window hears nothing of a release out there.
pub fn is_released_outside() -> bool {
    let buttons = || {
        let (display, xlib) = connection()?;
        let (mut windows, mut places, mut held) = ([0; 2], [0; 4], 0);
        let ([root, child], [root_x, root_y, x, y]) = (&mut windows, &mut places);
        // SAFETY: the signatures are those of Xlib's header, and the display is this thread's.
        unsafe {
            let screen =
                xlib.get::<unsafe extern "C" fn(Display) -> c_ulong>(b"XDefaultRootWindow").ok()?(display);
            xlib.get::<QueryPointer>(b"XQueryPointer").ok()?(
                display, screen, root, child, root_x, root_y, x, y, &mut held,
            );
        }
        Some(held & c_uint::from(BUTTONS))
    };
    // The question lets newer events in, which may say that the pointer is back.
    IS_OUTSIDE.get() && buttons() == Some(0) && IS_OUTSIDE.get()
}

unsafe extern "C" fn overhear(display: Display, event: *mut c_void, wire: &Wire) -> c_int {
    // Closing the display may bring events after the thread's storage is gone.
    let _ =
        HEARD.try_with(|events| events.borrow_mut().iter_mut().for_each(|events| events.extend(heard(wire))));
    if wire[0] & !SENT == KEY_PRESS {
        let _ = PRESSED.try_with(|keys| {
            keys.borrow_mut().iter_mut().for_each(|keys| keys.push_back((wire[1], held(wire))))
        });
    }
    if let kind @ (POINTER_ENTERS | POINTER_LEAVES) = wire[0] & !SENT {
        IS_OUTSIDE.set(kind == POINTER_LEAVES);
    }
    // SAFETY: the arguments are Xlib's own, for the function that they were meant for.
    DECODER.get().map_or(0, |decode| unsafe { decode(display, event, &corrected(*wire)) })
}

/// Has Xlib show its events to [`overhear`], if this thread draws to an X11 window.
fn overhear_events() -> Option<(Display, Library)> {
    let (display, xlib) = connection()?;
    // SAFETY: the signature is that of Xlib's header, and the display is this thread's.
    unsafe {
        let set_decoder = *xlib.get::<SetDecoder>(b"XESetWireToEvent").ok()?;
        if DECODER.get().is_none() {
            for kind in [KEY_PRESS, KEY_RELEASE, POINTER_ENTERS, POINTER_LEAVES, FOCUS_OUT] {
                DECODER.set(set_decoder(display, kind.into(), overhear));
            }
        }
    }
    Some((display, xlib))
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

/// Joins a dead key, or the Compose key, with the keys after it.
pub struct DeadKeys {
    display: Display,
    look_up: LookUp,
    composer: Composer,
    _xlib: Library,
}

impl DeadKeys {
    /// Starts to listen, if this thread draws to an X11 window. A drag then also survives leaving the window.
    pub fn listen() -> Option<DeadKeys> {
        let (display, xlib) = overhear_events()?;
        // SAFETY: the signature is that of Xlib's header.
        let look_up = unsafe { *xlib.get::<LookUp>(b"XkbLookupKeySym").ok()? };
        let composer = Composer::open()?;
        PRESSED.set(Some(VecDeque::new()));
        Some(DeadKeys { display, look_up, composer, _xlib: xlib })
    }

    /// Call it for each key that goes down, with the letter that the window gave for it. It returns what the key
    /// really types, if that is something else.
    pub fn correct(&mut self, reported: Option<char>) -> Option<String> {
        let keysym = |&(number, held): &(u8, u16)| {
            let mut keysym = 0;
            // SAFETY: the display is open for as long as the window is.
            unsafe { (self.look_up)(self.display, number, held.into(), &mut 0, &mut keysym) };
            keysym as u32
        };
        let pressed: Vec<u32> =
            PRESSED.with_borrow(|keys| keys.clone()).iter().flatten().map(keysym).collect();
        // The window drops keys while it waits for the clipboard, and may have had some before the listening began.
        let is_it = |&keysym: &u32| {
            let [own, reported] =
                [self.composer.letter(keysym), reported].map(|it| it.and_then(|it| it.to_lowercase().next()));
            own == reported
        };
        let index = pressed.iter().position(is_it)?;
        PRESSED.with_borrow_mut(|keys| keys.iter_mut().for_each(|keys| _ = keys.drain(..=index)));
        self.composer.feed(pressed[index])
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
        let (display, xlib) = overhear_events()?;
        HEARD.with_borrow_mut(|events| _ = events.get_or_insert_default());
        // SAFETY: the signature is that of Xlib's header.
        let keysym_of = unsafe { *xlib.get::<KeysymOf>(b"XkbKeycodeToKeysym").ok()? };
        Some(TypingKeys { display, keysym_of, _xlib: xlib })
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
        HEARD
            .replace(Some(Vec::new()))
            .into_iter()
            .flatten()
            .chain(reported.into_iter().filter(|event| !is_replaced(event)))
            .collect()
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
    fn a_pointer_that_comes_back_with_a_button_held_has_only_moved() {
        let kind = |kind, held| corrected(wire(kind, 0, held))[0];
        let kinds = [kind(POINTER_ENTERS, 0x100), kind(POINTER_ENTERS, CONTROL), kind(KEY_PRESS, 0x100)];
        assert_eq!(kinds, [POINTER_MOVES, POINTER_ENTERS, KEY_PRESS]);
    }

    #[test]
    fn ctrl_arrives_with_its_letter() {
        let chord = [KeyCode::LeftControl, KeyCode::Q].map(|key| Event::Down(Source::Key(key)));
        assert_eq!(heard(&wire(KEY_PRESS, 24, CONTROL)), chord);
    }
}
