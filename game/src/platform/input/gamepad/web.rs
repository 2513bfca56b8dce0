//! Gamepads in a browser.

use crate::platform::input::{Axis, Event, Pad, Source};
use crate::platform::page;

/// In the order of the browsers' standard layout.
const BUTTONS: [Pad; 16] = {
    use Pad::*;
    [
        South,
        East,
        West,
        North,
        LeftBumper,
        RightBumper,
        LeftTrigger,
        RightTrigger, //
        Select,
        Start,
        LeftThumb,
        RightThumb,
        Up,
        Down,
        Left,
        Right,
    ]
};

const AXES: [(usize, Axis); 3] = [(0, Axis::StickX), (1, Axis::StickY), (3, Axis::LookY)];

/// What was seen at the last look.
#[derive(Default)]
pub struct Gamepads {
    count: u32,
    buttons: u32,
    tilts: [f32; AXES.len()],
}

impl Gamepads {
    pub fn open() -> Gamepads {
        Gamepads::default()
    }

    pub fn events(&mut self) -> Vec<Event> {
        let (count, buttons) = (page::poll_pads(), page::pad_buttons());
        let now = Gamepads { count, buttons, tilts: AXES.map(|(number, _)| page::pad_axis(number)) };
        let before = std::mem::replace(self, now);
        let changed = (0..).zip(BUTTONS).filter(|(bit, _)| (before.buttons ^ buttons) >> bit & 1 == 1);
        let pushed = changed.map(|(bit, button)| Event::of(Source::Pad(button), buttons >> bit & 1 == 1));
        let moved = (0..AXES.len()).filter(|&index| self.tilts[index] != before.tilts[index]);
        let tilted = moved.map(|index| Event::Tilt(AXES[index].1, self.tilts[index]));
        pushed.chain(tilted).chain((count < before.count).then_some(Event::Unplugged)).collect()
    }
}
