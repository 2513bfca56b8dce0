//! The buttons that a page shows on a touch screen. `web/page/touch.js` is the other side.

use super::{Event, Source};
use crate::platform::page;

/// What was seen at the last look.
#[derive(Default)]
pub struct TouchButtons {
    touches: u32,
    held: u32,
}

impl TouchButtons {
    /// Shows each button that has a caption, given with its name. Its place in the list is its number.
    pub fn show(&self, buttons: &[(&str, &str)]) {
        let lines: String = buttons.iter().flat_map(|&(name, caption)| [name, " ", caption, "\n"]).collect();
        page::show_touch_buttons(lines.as_ptr(), lines.len());
    }

    /// A button that is down is reported every time, so that one which stays lit through a loss of focus still acts.
    pub fn events(&mut self) -> Vec<Event> {
        let now = TouchButtons { touches: page::count_touches(), held: page::touch_buttons() };
        let before = std::mem::replace(self, now);
        let numbers = (0..u32::BITS as u8).filter(|number| (before.held | self.held) >> number & 1 == 1);
        let pushed = numbers.map(|number| Event::of(Source::Touch(number), self.held >> number & 1 == 1));
        (self.touches != before.touches).then_some(Event::Touched).into_iter().chain(pushed).collect()
    }
}
