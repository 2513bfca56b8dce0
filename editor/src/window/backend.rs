//! The one way from the editor to miniquad's backend, which macroquad owns.

use macroquad::miniquad::RenderingBackend;
use macroquad::window::get_internal_gl;

/// Lends out the backend, once macroquad has drawn what it had waiting.
///
/// # Safety
///
/// `work` must not call macroquad, which would borrow the backend a second time. Even a texture's size does that.
pub unsafe fn with_backend<T>(work: impl FnOnce(&mut dyn RenderingBackend) -> T) -> T {
    // SAFETY: macroquad checks the thread, and the caller promises that this is the only borrow.
    let mut gl = unsafe { get_internal_gl() };
    gl.flush();
    work(gl.quad_context)
}
