//! Names the buttons of a touch screen, which the game takes for a gamepad's.

use rungs_shared::Buttons;

use super::Source;
use super::bindings::{ACTIONS, Bindings, PAD_SLOT, TOUCH_BUTTONS};

/// The name of what each of [`TOUCH_BUTTONS`] does, or nothing if that is of no use.
pub(super) fn captions(bindings: &Bindings, useful: Buttons) -> [&'static str; TOUCH_BUTTONS.len()] {
    TOUCH_BUTTONS.map(|button| {
        let has_it = |&number: &usize| bindings.slots(number)[PAD_SLOT] == Some(Source::Pad(button));
        let action = (0..ACTIONS.len()).find(has_it).map(|number| &ACTIONS[number]);
        action.filter(|action| action.is_among(useful)).map_or("", |action| action.name)
    })
}
