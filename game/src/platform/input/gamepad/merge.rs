//! Makes several gamepads one, so that an idle pad cannot let go of what another holds.

use crate::platform::input::{Event, Source};

#[derive(Default)]
pub struct MergedPads {
    /// Each with the number of the pad that holds it.
    held: Vec<(usize, Source)>,
    last_pressed: Option<usize>,
}

impl MergedPads {
    /// What the events of numbered pads come to.
    pub fn merge(&mut self, events: impl Iterator<Item = (usize, Event)>) -> Vec<Event> {
        let mut merged = Vec::new();
        for (pad, event) in events {
            let changes: Vec<(Source, bool)> = match event {
                Event::Down(source) => vec![(source, true)],
                Event::Up(source) => vec![(source, false)],
                Event::Tilt(axis, value) => {
                    axis.buttons(value).map(|(it, down)| (Source::Pad(it), down)).collect()
                }
                _ => self.held.iter().filter(|held| held.0 == pad).map(|held| (held.1, false)).collect(),
            };
            merged.extend(changes.into_iter().filter_map(|(source, down)| self.set(pad, source, down)));
            if event == Event::Unplugged && self.last_pressed == Some(pad) {
                merged.push(event);
            }
        }
        merged
    }

    fn set(&mut self, pad: usize, source: Source, down: bool) -> Option<Event> {
        let is_held = |held: &[(usize, Source)]| held.iter().any(|held| held.1 == source);
        let was_held = is_held(&self.held);
        self.held.retain(|&held| held != (pad, source));
        if down {
            self.held.push((pad, source));
            self.last_pressed = Some(pad);
        }
        (is_held(&self.held) != was_held).then_some(Event::of(source, down))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::input::{Axis, Pad};

    #[test]
    fn an_idle_pad_neither_lets_go_of_a_stick_nor_pauses_the_game_by_leaving() {
        let (mut pads, right) = (MergedPads::default(), Source::Pad(Pad::StickRight));
        let events = [
            (0, Event::Tilt(Axis::StickX, 1.0)),
            (1, Event::Tilt(Axis::StickX, 0.02)),
            (1, Event::Unplugged),
        ];
        assert_eq!(pads.merge(events.into_iter()), [Event::Down(right)]);
        assert_eq!(pads.merge([(0, Event::Unplugged)].into_iter()), [Event::Up(right), Event::Unplugged]);
    }
}
