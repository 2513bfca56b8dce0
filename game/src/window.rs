//! Opens the one window that a process may have.

use anyhow::Result;
use macroquad::conf::Conf;
use macroquad::miniquad;
use macroquad::texture::FilterMode;

/// What kind of window to open.
#[derive(Clone, Debug)]
pub struct Options {
    pub title: String,
    pub size: [i32; 2],
    pub fullscreen: bool,
    /// Whether each frame waits for the display.
    pub synced: bool,
}

impl Options {
    /// An ordinary window of 1280 x 720.
    pub fn titled(title: &str) -> Options {
        Options { title: title.to_owned(), size: [1280, 720], fullscreen: false, synced: true }
    }

    fn into_conf(self) -> Conf {
        let mut window = miniquad::conf::Conf {
            window_title: self.title,
            window_width: self.size[0],
            window_height: self.size[1],
            fullscreen: self.fullscreen,
            high_dpi: true,
            icon: None,
            ..Default::default()
        };
        window.platform.swap_interval = Some(self.synced.into());
        window.platform.linux_wm_class = "rungs";
        if std::env::var_os("DISPLAY").is_none() && std::env::var_os("WAYLAND_DISPLAY").is_some() {
            window.platform.linux_backend = miniquad::conf::LinuxBackend::WaylandOnly;
        }
        Conf { miniquad_conf: window, default_filter_mode: FilterMode::Nearest, ..Default::default() }
    }
}

/// Runs `body` in an ordinary window, until it ends or the window is closed.
pub fn open(title: &str, body: impl Future<Output = Result<()>> + 'static) -> Result<()> {
    open_with(Options::titled(title), body)
}

/// Runs `body` in a window, until it ends or the window is closed.
#[cfg(not(target_arch = "wasm32"))]
pub fn open_with(options: Options, body: impl Future<Output = Result<()>> + 'static) -> Result<()> {
    use std::cell::Cell;
    use std::panic;
    use std::rc::Rc;

    // macroquad can only panic when there is no display, so panics are silenced until the window is up.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = Rc::new(Cell::new(None));
    let report = Rc::clone(&outcome);
    let ended = panic::catch_unwind(panic::AssertUnwindSafe(|| {
        macroquad::Window::from_config(options.into_conf(), async move {
            panic::set_hook(usual_hook);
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

/// Starts `body` in the page's canvas and returns at once: the browser runs the frames.
#[cfg(target_arch = "wasm32")]
pub fn open_with(options: Options, body: impl Future<Output = Result<()>> + 'static) -> Result<()> {
    macroquad::Window::from_config(options.into_conf(), async move {
        if let Err(error) = body.await {
            macroquad::logging::error!("{:#}", error);
        }
    });
    Ok(())
}
