//! A window of the system's.

use std::cell::Cell;
use std::panic;
use std::rc::Rc;

use anyhow::Result;

use super::{WindowOptions, allow_input_method};
use crate::platform::console;

/// Runs `body` in a window, until it ends or the window is closed.
pub fn open_with(options: WindowOptions, body: impl Future<Output = Result<()>> + 'static) -> Result<()> {
    // macroquad can only panic when there is no display, so panics are silenced until the window is up.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = Rc::new(Cell::new(None));
    let report = Rc::clone(&outcome);
    let ended = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        macroquad::Window::from_config(options.into_conf(), async move {
            panic::set_hook(usual_hook);
            console::close_if_own();
            // It would take W A S D for the start of a word.
            allow_input_method(false);
            report.set(Some(Ok(())));
            report.set(Some(body.await));
        });
    }));
    match (outcome.take(), ended) {
        (None, _) => {
            drop(panic::take_hook());
            anyhow::bail!("cannot open a window: there is no display with OpenGL (on a server, use xvfb-run)")
        }
        (Some(_), Err(fault)) => panic::resume_unwind(fault),
        (Some(outcome), Ok(())) => outcome,
    }
}

/// The display's pixels to a point, which is about a hundredth of an inch at a desk.
pub fn density() -> f32 {
    macroquad::miniquad::window::dpi_scale()
}

/// Whether the window fills the screen, given what was last asked of it. `None` if it never can.
pub fn full_screen(asked: bool) -> Option<bool> {
    Some(asked)
}
