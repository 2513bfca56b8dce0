//! The band along the bottom of a menu: help for the row under the cursor, and the way back.

use macroquad::prelude::{Rect, vec2};

use super::wood;
use crate::controls::{Controls, Device};
use crate::graphics::palette::{INK, WHITE};
use crate::graphics::pen::Pen;
use crate::graphics::text::{KeyLabel, LINE, with_keys};
use crate::menus::Menu;

const MARGIN: f32 = 6.0;
const BACK_PLANK: f32 = 46.0;

/// Gives the place where a press goes back, if there is a way back.
pub(super) fn draw<C: Clone>(pen: Pen, band: Rect, menu: &Menu<C>, controls: &Controls) -> Option<Rect> {
    let device = controls.device();
    let keys = |text| {
        with_keys(text, &|name| match (name, device) {
            ("choose", Device::Pad) => Some(KeyLabel::of("A")),
            ("choose", _) => Some(KeyLabel::of("Enter")),
            ("back", Device::Pad) => Some(KeyLabel::of("B")),
            ("back", _) => Some(KeyLabel::of("Esc")),
            _ => controls.label(name),
        })
    };
    let help = match menu.row().help.as_str() {
        _ if menu.listening => "Press the new key or button, or Esc to keep the old one.".to_owned(),
        "" if device != Device::Touch => keys("{choose} Choose"),
        help => keys(help),
    };
    let has_back = menu.page.back.is_some() && !menu.listening;
    if has_back || !help.is_empty() {
        pen.fill(Rect { w: band.w + 1.0, h: band.h + 1.0, ..band }, INK.with_alpha(0.8));
    }
    let top_for = |lines: usize| (band.center().y - LINE * lines as f32 / 2.0).floor();
    let back = has_back.then(|| {
        let words = if device == Device::Touch { "Back".to_owned() } else { keys("{back} Back") };
        let width = pen.text_width(&words).max(BACK_PLANK - MARGIN) + 2.0 * MARGIN;
        let place = Rect { x: band.right() - width, w: width, ..band };
        if device == Device::Touch {
            wood::plank(pen, Rect::new(place.x + 3.0, top_for(1) - 5.0, BACK_PLANK, LINE + 10.0), false, 0);
        }
        pen.text_centred(&words, vec2(place.center().x.floor(), top_for(1)), WHITE);
        place
    });
    let width = back.map_or(band.w - MARGIN, |place| place.x) - MARGIN;
    let lines = pen.wrap_within(&help, width, (band.h / LINE) as usize);
    for (row, line) in (0u8..).zip(&lines) {
        pen.text(line, vec2(MARGIN, top_for(lines.len()) + LINE * f32::from(row)), WHITE);
    }
    back
}
