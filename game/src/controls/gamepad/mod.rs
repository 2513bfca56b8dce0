//! Gamepads. Each platform's `Gamepads` has `open()` and `events()`, and notices a pad plugged in later.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
#[cfg_attr(not(any(target_os = "linux", target_arch = "wasm32")), path = "desktop.rs")]
mod platform;

pub(super) use platform::Gamepads;

use super::Pad;

/// A tilt presses past the first and lets go within the second, so that a trembling thumb does not chatter.
const PRESS: f32 = 0.5;
const RELEASE: f32 = 0.35;

/// Something on a gamepad that moves by degrees. Up and left are negative; a trigger rests at 0 or below.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "the names are the positions")]
pub enum Axis {
    StickX,
    StickY,
    LookY,
    HatX,
    HatY,
    LeftTrigger,
    RightTrigger,
}

impl Axis {
    /// The buttons that a tilt presses or lets go.
    pub(super) fn buttons(self, value: f32) -> impl Iterator<Item = (Pad, bool)> {
        let (negative, positive) = match self {
            Axis::StickX => (Some(Pad::StickLeft), Pad::StickRight),
            Axis::StickY => (Some(Pad::StickUp), Pad::StickDown),
            Axis::LookY => (Some(Pad::LookUp), Pad::LookDown),
            Axis::HatX => (Some(Pad::Left), Pad::Right),
            Axis::HatY => (Some(Pad::Up), Pad::Down),
            Axis::LeftTrigger => (None, Pad::LeftTrigger),
            Axis::RightTrigger => (None, Pad::RightTrigger),
        };
        let ends = negative.map(|button| (button, -value)).into_iter().chain([(positive, value)]);
        ends.filter(|(_, tilt)| !(RELEASE..PRESS).contains(tilt))
            .map(|(button, tilt)| (button, tilt >= PRESS))
    }
}
