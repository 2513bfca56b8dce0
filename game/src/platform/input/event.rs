//! What the keyboard and gamepads report.

use super::{Pad, Source};

/// What a device reports.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    /// Pressed. A repeat of what is already held is ignored.
    Down(Source),
    /// Released.
    Up(Source),
    /// A stick, hat or trigger is now here, from -1 to 1.
    Tilt(Axis, f32),
    /// A finger is on the screen, or the screen is all that there is to play with.
    Touched,
    /// A gamepad went away.
    Unplugged,
    /// The window gained or lost the keyboard.
    Focus(bool),
}

impl Event {
    /// A press or a release.
    pub fn of(source: Source, down: bool) -> Event {
        if down { Event::Down(source) } else { Event::Up(source) }
    }
}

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
    pub(crate) fn buttons(self, value: f32) -> impl Iterator<Item = (Pad, bool)> {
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
