//! The page's canvas as a window.

use anyhow::Result;

use super::WindowOptions;

/// Starts `body` in the page's canvas and returns at once: the browser runs the frames.
pub fn open_with(options: WindowOptions, body: impl Future<Output = Result<()>> + 'static) -> Result<()> {
    macroquad::Window::from_config(options.into_conf(), async move {
        if let Err(error) = body.await {
            macroquad::logging::error!("{:#}", error);
        }
    });
    Ok(())
}
