//! The buttons of a touch screen: one for each action, under that action's number, and one that pauses.

use rungs_shared::Buttons;

use super::Source;
use super::bindings::{ACTIONS, Action};
use crate::graphics::text::KeyLabel;

pub(super) const PAUSE: Source = Source::Touch(ACTIONS.len() as u8);

/// What is written on an action's button.
fn caption(action: &Action) -> &'static str {
    match action.name {
        "left" => "←",
        "right" => "→",
        "up" => "↑",
        "down" => "↓",
        "transform" => "Swap",
        "raise" => "Look ↑",
        "lower" => "Look ↓",
        // Too costly a slip of the thumb to have a button.
        "restart" => "Pause, Start again",
        _ => action.title,
    }
}

/// One thumb cannot hold Run and also tap Jump, so Run is a switch.
pub(super) fn label(action: &Action) -> KeyLabel {
    KeyLabel { legend: caption(action).to_owned(), is_switch: action.name == "run" }
}

/// Each button's name and caption. One that is of no use has no caption.
pub(super) fn buttons(useful: Buttons) -> Vec<(&'static str, &'static str)> {
    let button = |action: &Action| (action.name, if action.is_among(useful) { caption(action) } else { "" });
    ACTIONS.iter().map(button).chain([("pause", "Pause")]).collect()
}
