//! Tells a real loss of the keyboard from a window that was only moved, which macOS reports in the same way.

use super::Event;

/// Takes out each loss of focus if the window still `has_keyboard`.
pub(super) fn drop_false_losses(events: &mut Vec<Event>, has_keyboard: impl Fn() -> bool) {
    events.retain(|&event| event != Event::Focus(false) || !has_keyboard());
}

#[cfg(target_os = "macos")]
pub(super) fn is_known_to_have_keyboard() -> bool {
    use objc2::runtime::AnyObject;
    use objc2::{class, msg_send};
    // SAFETY: both are getters of AppKit that give an object or nil, and frames run on the main thread.
    let window: *mut AnyObject = unsafe {
        let application: *mut AnyObject = msg_send![class!(NSApplication), sharedApplication];
        msg_send![application, keyWindow]
    };
    !window.is_null()
}

#[cfg(not(target_os = "macos"))]
pub(super) fn is_known_to_have_keyboard() -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_that_was_only_moved_keeps_its_focus() {
        for (has_keyboard, left) in [(true, 0), (false, 1)] {
            let mut events = vec![Event::Focus(false)];
            drop_false_losses(&mut events, || has_keyboard);
            assert_eq!(events.len(), left);
        }
    }
}
