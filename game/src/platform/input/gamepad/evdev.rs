//! Gamepads through evdev, which needs no system library. Each is read by a thread of its own.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::{Duration, SystemTime};
use std::{fs, thread};

use evdev::{AbsoluteAxisCode, Device, EventSummary, InputEvent, KeyCode};

use super::merge::MergedPads;
use crate::platform::input::{Axis, Event, Pad, Source};

const DEVICES: &str = "/dev/input";
const SCAN_EVERY: Duration = Duration::from_secs(1);
const SONY: u16 = 0x054c;
const NINTENDO: u16 = 0x057e;

/// A pad that reports as a joystick only numbers its buttons. Most cheap and retro ones do so in this order.
const JOYSTICK_BUTTONS: [Pad; 12] = [
    Pad::North,
    Pad::East,
    Pad::South,
    Pad::West,
    Pad::LeftBumper,
    Pad::RightBumper,
    Pad::LeftTrigger,
    Pad::RightTrigger,
    Pad::Select,
    Pad::Start,
    Pad::LeftThumb,
    Pad::RightThumb,
];

pub struct Gamepads(Receiver<(usize, Event)>, MergedPads);

impl Gamepads {
    pub fn open() -> Gamepads {
        let (sender, receiver) = channel();
        // Opening a device can take a tenth of a second, which a frame cannot spare.
        thread::spawn(move || scan_for_ever(&sender));
        Gamepads(receiver, MergedPads::default())
    }

    pub fn events(&mut self) -> Vec<Event> {
        self.1.merge(self.0.try_iter())
    }
}

fn scan_for_ever(sender: &Sender<(usize, Event)>) {
    // A node's time tells a new device from an earlier one of the same name.
    let mut opened: HashMap<PathBuf, SystemTime> = HashMap::new();
    let mut count = 0;
    loop {
        for entry in fs::read_dir(DEVICES).into_iter().flatten().flatten() {
            let Ok(made) = entry.metadata().and_then(|metadata| metadata.modified()) else { continue };
            let path = entry.path();
            let is_new = entry.file_name().as_encoded_bytes().starts_with(b"event")
                && opened.get(&path) != Some(&made);
            if is_new && adopt(&path, count, sender) {
                count += 1;
                opened.insert(path, made);
            }
        }
        thread::sleep(SCAN_EVERY);
    }
}

/// Listens to a device if it is a gamepad. False if it cannot be opened, as just after it is plugged in.
fn adopt(path: &Path, number: usize, sender: &Sender<(usize, Event)>) -> bool {
    let Ok(mut device) = Device::open(path) else { return false };
    let has = |key| device.supported_keys().is_some_and(|keys| keys.contains(key));
    if has(KeyCode::BTN_SOUTH) || has(KeyCode::BTN_TRIGGER) {
        let (layout, sender) = (PadLayout::of(&device), sender.clone());
        thread::spawn(move || {
            while let Ok(events) = device.fetch_events() {
                events
                    .filter_map(|event| layout.translate(event))
                    .try_for_each(|event| sender.send((number, event)))?;
            }
            sender.send((number, Event::Unplugged))
        });
    }
    true
}

/// How one device numbers its controls.
#[derive(Default)]
struct PadLayout {
    ranges: HashMap<AbsoluteAxisCode, (i32, i32)>,
    /// Xbox pads and their kin report X as north and Y as west; Sony's and Nintendo's go by position.
    by_position: bool,
    /// Its other axes are throttles and twists, which rest anywhere.
    is_joystick: bool,
}

impl PadLayout {
    fn of(device: &Device) -> PadLayout {
        let axes = device.get_absinfo().into_iter().flatten();
        PadLayout {
            ranges: axes.map(|(code, info)| (code, (info.minimum(), info.maximum()))).collect(),
            by_position: [SONY, NINTENDO].contains(&device.input_id().vendor()),
            is_joystick: !device.supported_keys().is_some_and(|keys| keys.contains(KeyCode::BTN_SOUTH)),
        }
    }

    fn translate(&self, event: InputEvent) -> Option<Event> {
        match event.destructure() {
            EventSummary::Key(_, code, value) => Some(Event::of(Source::Pad(self.button(code)?), value != 0)),
            EventSummary::AbsoluteAxis(_, code, value) => {
                let &(least, most) = self.ranges.get(&code).filter(|(least, most)| least < most)?;
                let along = (value as f32 - least as f32) / (most as f32 - least as f32);
                Some(Event::Tilt(self.axis(code)?, 2.0 * along - 1.0))
            }
            _ => None,
        }
    }

    fn button(&self, code: KeyCode) -> Option<Pad> {
        Some(match code {
            KeyCode::BTN_SOUTH => Pad::South,
            KeyCode::BTN_EAST => Pad::East,
            KeyCode::BTN_NORTH | KeyCode::BTN_WEST if (code == KeyCode::BTN_NORTH) == self.by_position => {
                Pad::North
            }
            KeyCode::BTN_NORTH | KeyCode::BTN_WEST => Pad::West,
            KeyCode::BTN_TL => Pad::LeftBumper,
            KeyCode::BTN_TR => Pad::RightBumper,
            KeyCode::BTN_TL2 => Pad::LeftTrigger,
            KeyCode::BTN_TR2 => Pad::RightTrigger,
            KeyCode::BTN_SELECT => Pad::Select,
            KeyCode::BTN_START => Pad::Start,
            KeyCode::BTN_THUMBL => Pad::LeftThumb,
            KeyCode::BTN_THUMBR => Pad::RightThumb,
            KeyCode::BTN_DPAD_UP => Pad::Up,
            KeyCode::BTN_DPAD_DOWN => Pad::Down,
            KeyCode::BTN_DPAD_LEFT => Pad::Left,
            KeyCode::BTN_DPAD_RIGHT => Pad::Right,
            _ => *JOYSTICK_BUTTONS.get(usize::from(code.0.checked_sub(KeyCode::BTN_TRIGGER.0)?))?,
        })
    }

    fn axis(&self, code: AbsoluteAxisCode) -> Option<Axis> {
        // Where there is no RY, as over Bluetooth, Z and RZ are the right stick and not the triggers.
        let has_ry = self.ranges.contains_key(&AbsoluteAxisCode::ABS_RY);
        Some(match code {
            AbsoluteAxisCode::ABS_X => Axis::StickX,
            AbsoluteAxisCode::ABS_Y => Axis::StickY,
            AbsoluteAxisCode::ABS_HAT0X => Axis::HatX,
            AbsoluteAxisCode::ABS_HAT0Y => Axis::HatY,
            _ if self.is_joystick => return None,
            AbsoluteAxisCode::ABS_RY => Axis::LookY,
            AbsoluteAxisCode::ABS_Z if has_ry && !self.by_position => Axis::LeftTrigger,
            AbsoluteAxisCode::ABS_RZ if has_ry && !self.by_position => Axis::RightTrigger,
            AbsoluteAxisCode::ABS_RZ if !has_ry => Axis::LookY,
            AbsoluteAxisCode::ABS_BRAKE => Axis::LeftTrigger,
            AbsoluteAxisCode::ABS_GAS => Axis::RightTrigger,
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use evdev::EventType;

    use super::*;

    #[test]
    fn the_left_face_button_is_west_on_either_make() {
        let press = |code: KeyCode| InputEvent::new(EventType::KEY.0, code.0, 1);
        let west = Some(Event::Down(Source::Pad(Pad::West)));
        assert_eq!(PadLayout::default().translate(press(KeyCode::BTN_NORTH)), west);
        assert_eq!(
            PadLayout { by_position: true, ..PadLayout::default() }.translate(press(KeyCode::BTN_WEST)),
            west
        );
    }

    #[test]
    fn a_joystick_has_buttons_and_its_throttle_presses_nothing() {
        let ranges = [(AbsoluteAxisCode::ABS_RZ, (0, 255))].into();
        let layout = PadLayout { ranges, is_joystick: true, ..PadLayout::default() };
        let third = InputEvent::new(EventType::KEY.0, KeyCode::BTN_THUMB2.0, 1);
        assert_eq!(layout.translate(third), Some(Event::Down(Source::Pad(Pad::South))));
        assert_eq!(
            layout.translate(InputEvent::new(EventType::ABSOLUTE.0, AbsoluteAxisCode::ABS_RZ.0, 0)),
            None
        );
    }

    #[test]
    fn a_stick_is_scaled_by_its_own_range() {
        let layout =
            PadLayout { ranges: [(AbsoluteAxisCode::ABS_X, (0, 200))].into(), ..PadLayout::default() };
        let tilt = |value| {
            layout.translate(InputEvent::new(EventType::ABSOLUTE.0, AbsoluteAxisCode::ABS_X.0, value))
        };
        assert_eq!(
            [0, 100, 200].map(tilt),
            [-1.0, 0.0, 1.0].map(|value| Some(Event::Tilt(Axis::StickX, value)))
        );
    }
}
