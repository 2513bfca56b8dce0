//! Words that come and go: the level's title, notices, prompts and errors.

use macroquad::prelude::{Rect, vec2};

use super::EDGE;
use super::plate::{HEIGHT, Plate};
use crate::camera::smooth;
use crate::graphics::palette::{INK, RED, WHITE, WINE, YELLOW};
use crate::graphics::pen::Pen;
use crate::graphics::text::{LINE, with_keys};

const SLIDE_SECONDS: f32 = 0.3;
const TITLE_SECONDS: f32 = 2.8;
const NOTICE_SECONDS: f32 = 4.0;
const MOST_LINES: usize = 6;
const MOST_CHARACTERS: usize = 800;

/// Text that is shown for a while.
#[derive(Default)]
pub struct FadingText {
    text: String,
    pub age: f32,
}

impl FadingText {
    pub fn new(text: &str) -> FadingText {
        FadingText { text: text.chars().take(MOST_CHARACTERS).collect(), age: 0.0 }
    }

    /// From 0 to 1 and back over its life. `None` when there is nothing to show.
    fn presence(&self, life: f32) -> Option<f32> {
        let presence = smooth((self.age.min(life - self.age) / SLIDE_SECONDS).into()) as f32;
        (presence > 0.0 && !self.text.is_empty()).then_some(presence)
    }
}

pub fn draw_title(pen: Pen, title: &FadingText) {
    let Some(presence) = title.presence(TITLE_SECONDS) else { return };
    let large = pen.zoomed(2.0);
    let pen = if large.text_width(&title.text) + 16.0 < large.size().x { large } else { pen };
    let (middle, width) = ((pen.size().x / 2.0).floor(), (pen.text_width(&title.text) / 2.0).ceil() + 6.0);
    let y = (pen.size().y / 9.0).round() - 4.0 * (1.0 - presence);
    pen.rounded(Rect::new(middle - width, y - 1.0, 2.0 * width, 14.0), INK.with_alpha(0.62 * presence));
    pen.text_centred(&title.text, vec2(middle, y), YELLOW.with_alpha(presence));
}

/// A notice slides up from the bottom edge.
pub fn draw_notice(pen: Pen, notice: &FadingText, key_of: &dyn Fn(&str) -> Option<String>) {
    let Some(presence) = notice.presence(NOTICE_SECONDS) else { return };
    let lines = fitted(pen, &with_keys(&notice.text, key_of));
    let top = pen.size().y - (EDGE + 2.0 + HEIGHT * (lines.len() + 1) as f32) * presence;
    for (row, line) in (0u8..).zip(&lines) {
        Plate::plain(line).draw(pen, vec2((pen.size().x / 2.0).floor(), top + f32::from(row) * HEIGHT), 0.5);
    }
}

pub fn draw_banner(pen: Pen, error: &str) {
    let lines = fitted(pen, &error.chars().take(MOST_CHARACTERS).collect::<String>());
    let (width, height) = (pen.size().x + 1.0, lines.len() as f32 * LINE + 2.0 * EDGE);
    pen.fill(Rect::new(0.0, 0.0, width, height), WINE);
    pen.fill(Rect::new(0.0, height, width, 1.0), RED);
    pen.fill(Rect::new(0.0, height + 1.0, width, 1.0), INK);
    for (row, line) in (0u8..).zip(&lines) {
        pen.text(line, vec2(2.0 * EDGE, EDGE + f32::from(row) * LINE), WHITE);
    }
}

/// Wraps text to the window. Too long a text loses its middle, since an error's cause comes last.
fn fitted(pen: Pen, text: &str) -> Vec<String> {
    let mut lines = pen.wrap(text, pen.size().x - 4.0 * EDGE);
    if lines.len() > MOST_LINES {
        lines.splice(2..lines.len() + 3 - MOST_LINES, ["…".to_owned()]);
    }
    lines
}
