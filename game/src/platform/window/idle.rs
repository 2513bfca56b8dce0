//! Waiting for input without drawing. miniquad's own blocking loop cannot be woken by a timer or a changed file.

use std::time::Duration;

/// Where input cannot be waited for, the window looks for it this often.
const BLIND_NAP: Duration = Duration::from_millis(40);

/// A window at rest looks at its gamepads and files this often.
const REST: Duration = Duration::from_millis(50);

/// Lets the window's thread sleep until there may be input.
pub struct IdleWait {
    #[cfg(target_os = "linux")]
    connection: Option<x11::Connection>,
}

impl IdleWait {
    /// It needs the window to be open.
    #[allow(clippy::new_without_default, reason = "it needs a window")]
    pub fn new() -> IdleWait {
        IdleWait {
            #[cfg(target_os = "linux")]
            connection: x11::Connection::current(),
        }
    }

    /// Call it while the picture on show is still right. Says whether the next frame can be left out.
    /// A page stops its own frames instead, until there is input.
    pub fn rest(&self) -> bool {
        #[cfg(target_arch = "wasm32")]
        crate::platform::page::rest();
        !self.until_input(REST)
    }

    /// Sleeps for at most `longest`, and says whether there may be input. A page cannot sleep, and returns at once.
    pub fn until_input(&self, longest: Duration) -> bool {
        #[cfg(target_os = "linux")]
        if let Some(connection) = &self.connection {
            return connection.wait(longest);
        }
        #[cfg(windows)]
        if let Some(has_input) = windows::wait(longest) {
            return has_input;
        }
        if cfg!(not(target_arch = "wasm32")) {
            std::thread::sleep(longest.min(BLIND_NAP));
        }
        true
    }
}

#[cfg(windows)]
mod windows {
    use std::ffi::c_void;
    use std::time::Duration;

    const QS_ALLINPUT: u32 = 0x04ff;
    const MWMO_INPUTAVAILABLE: u32 = 4;
    const WAIT_TIMEOUT: u32 = 0x102;

    #[link(name = "user32")]
    unsafe extern "system" {
        fn MsgWaitForMultipleObjectsEx(
            count: u32,
            handles: *const c_void,
            millis: u32,
            mask: u32,
            flags: u32,
        ) -> u32;
    }

    /// Says whether the thread has a message, unless the wait failed.
    pub fn wait(longest: Duration) -> Option<bool> {
        let (millis, none) = (longest.as_millis() as u32, std::ptr::null());
        // SAFETY: with a count of zero, no handle is read.
        let woken = unsafe { MsgWaitForMultipleObjectsEx(0, none, millis, QS_ALLINPUT, MWMO_INPUTAVAILABLE) };
        (woken != u32::MAX).then_some(woken != WAIT_TIMEOUT)
    }
}

#[cfg(target_os = "linux")]
mod x11 {
    use std::ffi::{c_int, c_void};
    use std::time::Duration;

    use libloading::Library;

    type Ask = unsafe extern "C" fn(*mut c_void) -> c_int;

    /// The window's own connection to the X server.
    pub struct Connection {
        display: *mut c_void,
        pending: Ask,
        socket: c_int,
        _xlib: Library,
    }

    impl Connection {
        pub fn current() -> Option<Connection> {
            let (display, xlib) = crate::platform::input::x11_connection()?;
            // SAFETY: the signatures are those of Xlib's header, and the display is this thread's.
            unsafe {
                let socket = xlib.get::<Ask>(b"XConnectionNumber").ok()?(display);
                Some(Connection { display, pending: *xlib.get(b"XPending").ok()?, socket, _xlib: xlib })
            }
        }

        pub fn wait(&self, longest: Duration) -> bool {
            let mut socket = libc::pollfd { fd: self.socket, events: libc::POLLIN, revents: 0 };
            // SAFETY: the display is open for as long as the window is, and `socket` is one valid `pollfd`.
            unsafe {
                (self.pending)(self.display) > 0
                    || libc::poll(&raw mut socket, 1, longest.as_millis() as c_int) > 0
            }
        }
    }
}
