//! Gamepads on Windows and macOS, through gilrs.

use gilrs::{Button, EventType, Gilrs};

use super::merge::MergedPads;
use crate::platform::input::{Axis, Event, Pad, Source};

pub struct Gamepads(Option<Gilrs>, MergedPads);

impl Gamepads {
    pub fn open() -> Gamepads {
        Gamepads(Gilrs::new().ok(), MergedPads::default())
    }

    pub fn events(&mut self) -> Vec<Event> {
        let events = std::iter::from_fn(|| self.0.as_mut()?.next_event());
        self.1.merge(events.filter_map(|event| Some((event.id.into(), translate(event.event)?))))
    }
}

fn translate(event: EventType) -> Option<Event> {
    Some(match event {
        EventType::ButtonPressed(pressed, _) => Event::Down(button(pressed)?),
        EventType::ButtonReleased(released, _) => Event::Up(button(released)?),
        EventType::AxisChanged(gilrs::Axis::LeftStickX, value, _) => Event::Tilt(Axis::StickX, value),
        EventType::AxisChanged(gilrs::Axis::LeftStickY, value, _) => Event::Tilt(Axis::StickY, -value),
        EventType::AxisChanged(gilrs::Axis::RightStickY, value, _) => Event::Tilt(Axis::LookY, -value),
        EventType::Disconnected => Event::Unplugged,
        _ => return None,
    })
}

fn button(button: Button) -> Option<Source> {
    Some(Source::Pad(match button {
        Button::South => Pad::South,
        Button::East => Pad::East,
        Button::West => Pad::West,
        Button::North => Pad::North,
        Button::LeftTrigger => Pad::LeftBumper,
        Button::RightTrigger => Pad::RightBumper,
        Button::LeftTrigger2 => Pad::LeftTrigger,
        Button::RightTrigger2 => Pad::RightTrigger,
        Button::Select => Pad::Select,
        Button::Start => Pad::Start,
        Button::LeftThumb => Pad::LeftThumb,
        Button::RightThumb => Pad::RightThumb,
        Button::DPadUp => Pad::Up,
        Button::DPadDown => Pad::Down,
        Button::DPadLeft => Pad::Left,
        Button::DPadRight => Pad::Right,
        _ => return None,
    }))
}
