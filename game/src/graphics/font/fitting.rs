//! Makes text fit where there is no room for all of it.

use super::Font;

impl Font {
    /// Breaks text into at most so many lines, of which the last may be shortened.
    pub fn wrap_within(&self, text: &str, width: f32, most: usize) -> Vec<String> {
        let mut lines = self.wrap(text, width);
        if lines.len() > most {
            let rest = lines.split_off(most.saturating_sub(1)).join(" ");
            lines.push(self.shortened(&rest, width));
        }
        lines
    }

    /// Cuts the middle out of a line that is too wide.
    pub fn shortened(&self, text: &str, width: f32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        let characters: Vec<char> = text.chars().collect();
        let keeping = |count: usize| -> String {
            characters[..count].iter().chain(&['…']).chain(&characters[characters.len() - count..]).collect()
        };
        (0..characters.len() / 2)
            .map(keeping)
            .take_while(|line| self.width(line) <= width)
            .last()
            .unwrap_or_default()
    }
}
