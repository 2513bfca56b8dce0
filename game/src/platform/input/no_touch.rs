//! A desktop shows no touch buttons.

use super::Event;

#[derive(Default)]
pub struct TouchButtons {}

impl TouchButtons {
    pub fn show(&self, _buttons: &[(&str, &str)]) {}

    pub fn events(&mut self) -> Vec<Event> {
        Vec::new()
    }
}
