//! Words that come and go: the level's title, notices, prompts and errors.

use macroquad::prelude::{Rect, vec2};

use super::EDGE;
use super::first_keys::{self, FirstKeys};
use super::plate::{HEIGHT, Plate};
use crate::camera::smooth;
use crate::graphics::palette::{INK, RED, WHITE, WINE, YELLOW};
use crate::graphics::pen::Pen;
use crate::graphics::text::{KeyOf, LINE, with_keys};

const SLIDE_SECONDS: f32 = 0.3;
const TITLE_SECONDS: f32 = 2.8;
const NOTICE_SECONDS: f32 = 4.0;
const TITLE_LINES: usize = 3;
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

    /// `None` when there is nothing to show.
    fn presence(&self, life: f32) -> Option<f32> {
        presence(self.age, life).filter(|_| !self.text.is_empty())
    }
}

/// From 0 to 1 and back over a life.
fn presence(age: f32, life: f32) -> Option<f32> {
    Some(smooth((age.min(life - age) / SLIDE_SECONDS).into()) as f32).filter(|&presence| presence > 0.0)
}

pub fn draw_title(pen: Pen, title: &FadingText) {
    let Some(presence) = title.presence(TITLE_SECONDS) else { return };
    let (large, under_plates) = (pen.zoomed(2.0), vec2(0.0, EDGE + HEIGHT + 6.0));
    let own = if large.text_width(&title.text) + 16.0 < large.size().x { large } else { pen };
    let lines = own.wrap_within(&title.text, own.size().x - 16.0, TITLE_LINES);
    let half = (lines.iter().map(|line| own.text_width(line)).fold(0.0, f32::max) / 2.0).ceil() + 6.0;
    let (middle, y) =
        ((own.size().x / 2.0).floor(), own.point_of(pen, under_plates).y - 4.0 * (1.0 - presence));
    let plate = Rect::new(middle - half, y - 1.0, 2.0 * half, 2.0 + LINE * lines.len() as f32);
    own.rounded(plate, INK.with_alpha(0.62 * presence));
    for (row, line) in (0u8..).zip(&lines) {
        own.text_centred(line, vec2(middle, y + LINE * f32::from(row)), YELLOW.with_alpha(presence));
    }
}

/// A notice slides up from the bottom edge. With none, the first keys may.
pub fn draw_notice(pen: Pen, notice: &FadingText, first_keys: FirstKeys, key_of: KeyOf) {
    let shown = match (notice.presence(NOTICE_SECONDS), first_keys) {
        (None, FirstKeys::Shown { age, life }) => {
            Some(first_keys::TEXT).zip(presence(age, life.unwrap_or(f32::MAX)))
        }
        (presence, _) => Some(&*notice.text).zip(presence),
    };
    let Some((text, presence)) = shown else { return };
    let lines = fitted(pen, &with_keys(text, key_of));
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
