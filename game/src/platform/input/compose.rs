//! The system's table of key sequences, such as ´ and then e, through the libxkbcommon that the window has loaded.

use std::ffi::{CString, c_char, c_int, c_void};

use libloading::Library;

type Handle = *mut c_void;

/// From `xkbcommon-compose.h`.
const FEED_ACCEPTED: c_int = 1;
const COMPOSING: c_int = 1;
const COMPOSED: c_int = 2;

pub struct Composer {
    state: Handle,
    feed: unsafe extern "C" fn(Handle, u32) -> c_int,
    status: unsafe extern "C" fn(Handle) -> c_int,
    text: unsafe extern "C" fn(Handle, *mut u8, usize) -> c_int,
    release: unsafe extern "C" fn(Handle),
    letter: unsafe extern "C" fn(u32) -> u32,
    _xkb: Library,
}

impl Composer {
    /// With the sequences of the user's language.
    pub fn open() -> Option<Composer> {
        let mut names = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(std::env::var);
        let locale = CString::new(names.find(|name| !name.is_empty()).unwrap_or("C".to_owned())).ok()?;
        // SAFETY: the signatures are those of the library's headers, and no handle that is null is passed on.
        unsafe {
            let xkb = Library::new("libxkbcommon.so.0").ok()?;
            let new_context: unsafe extern "C" fn(c_int) -> Handle = *xkb.get(b"xkb_context_new").ok()?;
            let new_table: unsafe extern "C" fn(Handle, *const c_char, c_int) -> Handle =
                *xkb.get(b"xkb_compose_table_new_from_locale").ok()?;
            let new_state: unsafe extern "C" fn(Handle, c_int) -> Handle =
                *xkb.get(b"xkb_compose_state_new").ok()?;
            let made = |handle: Handle| Some(handle).filter(|handle| !handle.is_null());
            let table = made(new_table(made(new_context(0))?, locale.as_ptr(), 0))?;
            Some(Composer {
                state: made(new_state(table, 0))?,
                feed: *xkb.get(b"xkb_compose_state_feed").ok()?,
                status: *xkb.get(b"xkb_compose_state_get_status").ok()?,
                text: *xkb.get(b"xkb_compose_state_get_utf8").ok()?,
                release: *xkb.get(b"xkb_compose_state_unref").ok()?,
                letter: *xkb.get(b"xkb_keysym_to_utf32").ok()?,
                _xkb: xkb,
            })
        }
    }

    /// What a key's symbol types by itself.
    pub fn letter(&self, keysym: u32) -> Option<char> {
        // SAFETY: it takes any number.
        char::from_u32(unsafe { (self.letter)(keysym) }).filter(|&letter| letter != '\0')
    }

    /// What a key types if it is part of a sequence: nothing, until it is the last.
    pub fn feed(&mut self, keysym: u32) -> Option<String> {
        let mut bytes = [0; 64];
        // SAFETY: the state is alive, and the library writes no more than the buffer holds.
        let length = unsafe {
            match ((self.feed)(self.state, keysym), (self.status)(self.state)) {
                (FEED_ACCEPTED, COMPOSING) => 0,
                (FEED_ACCEPTED, COMPOSED) => (self.text)(self.state, bytes.as_mut_ptr(), bytes.len()),
                _ => return None,
            }
        };
        Some(String::from_utf8_lossy(&bytes[..(length as usize).min(bytes.len() - 1)]).into_owned())
    }
}

impl Drop for Composer {
    fn drop(&mut self) {
        // SAFETY: the state is alive, and is not used again.
        unsafe { (self.release)(self.state) }
    }
}
