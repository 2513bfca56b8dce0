//! The pixel font's measures, and the layout of text in it.

use image::RgbaImage;

use super::text::KEY_MARK;

const COLUMNS: u32 = 16;
const LATIN: std::ops::Range<char> = ' '..'\u{180}';
const EXTRAS: &str = "…←↑→↓’“”–—";
const SPACE: u8 = 2;

/// From a key's edge to its label.
pub(crate) const KEY_PADDING: f32 = 4.0;

/// How wide each character of `font.png` is.
pub(crate) struct Font {
    widths: Vec<u8>,
}

impl Font {
    pub(crate) const CELL: [u16; 2] = [8, 12];

    pub(crate) fn measure(sheet: &RgbaImage) -> Font {
        let [width, height] = Font::CELL.map(u32::from);
        let measure = |glyph: u32| {
            let (left, top) = (glyph % COLUMNS * width, glyph / COLUMNS * height);
            let inked = |x, y| sheet.get_pixel_checked(left + x, top + y).is_some_and(|pixel| pixel[3] > 0);
            (0..width).rfind(|&x| (0..height).any(|y| inked(x, y))).map_or(SPACE, |x| x as u8 + 1)
        };
        let count = LATIN.chain(EXTRAS.chars()).count() as u32;
        Font { widths: (0..count).map(measure).collect() }
    }

    /// A character's column and row in `font.png`, and the distance from its left edge to the next character's.
    pub(crate) fn glyph(&self, character: char) -> ([u32; 2], f32) {
        let latin = |character: char| character as u32 - LATIN.start as u32;
        let glyph = match character {
            KEY_MARK => return ([0, 0], KEY_PADDING),
            _ if character.is_whitespace() => latin(' '),
            _ if LATIN.contains(&character) => latin(character),
            '‘' => latin('\''),
            _ => EXTRAS
                .chars()
                .zip(latin(LATIN.end)..)
                .find(|&(extra, _)| extra == character)
                .map_or(latin('?'), |found| found.1),
        };
        // Digits are all as wide as a zero, so that a running clock does not quiver.
        let measured = if character.is_ascii_digit() { latin('0') } else { glyph };
        ([glyph % COLUMNS, glyph / COLUMNS], f32::from(self.widths[measured as usize]) + 1.0)
    }

    pub(crate) fn width(&self, text: &str) -> f32 {
        (text.chars().map(|character| self.glyph(character).1).sum::<f32>() - 1.0).max(0.0)
    }

    /// Breaks text into lines at its own line ends, between words, and within a word too long for a line.
    pub(crate) fn wrap(&self, text: &str, width: f32) -> Vec<String> {
        let mut lines = Vec::new();
        for paragraph in text.lines() {
            let mut line = String::new();
            for word in paragraph.split(' ').filter(|word| !word.is_empty()) {
                if !line.is_empty() {
                    line.push(' ');
                    if self.width(&line) + 1.0 + self.width(word) > width {
                        line.pop();
                        lines.push(std::mem::take(&mut line));
                    }
                }
                for character in word.chars() {
                    if !line.is_empty() && self.width(&line) + self.glyph(character).1 > width {
                        lines.push(std::mem::take(&mut line));
                    }
                    line.push(character);
                }
            }
            lines.push(line);
        }
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn font() -> Font {
        Font::measure(
            &image::load_from_memory(include_bytes!("../../../assets/sprites/font.png"))
                .unwrap()
                .into_rgba8(),
        )
    }

    #[test]
    fn widths_come_from_the_pixels_but_digits_are_all_alike() {
        let font = font();
        assert!(font.width("i") < font.width("M"));
        assert_eq!(font.width("111"), font.width("808"));
        assert_eq!(font.width(""), 0.0);
    }

    #[test]
    fn a_character_outside_the_font_is_a_question_mark() {
        let font = font();
        assert_eq!(font.glyph('語'), font.glyph('?'));
        assert_ne!(font.glyph('→'), font.glyph('?'));
        assert_eq!(font.glyph('\t'), font.glyph(' '));
    }

    #[test]
    fn text_wraps_between_words_and_keeps_its_own_line_ends() {
        let font = font();
        assert_eq!(
            font.wrap("one two three\r\n\nfour", font.width("one two")),
            ["one two", "three", "", "four"]
        );
    }

    #[test]
    fn a_word_longer_than_a_line_is_split() {
        let font = font();
        assert_eq!(font.wrap("a 0000000", font.width("000")), ["a", "000", "000", "0"]);
    }
}
