//! What is written on a plank: its label, and its switch, slider, keys or score.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::shortened;
use super::wood::{BARK, DARK};
use crate::controls::PAD_SLOT;
use crate::graphics::palette::{GREEN, INK, RED, SAND, WHITE, YELLOW};
use crate::graphics::pen::{Pen, grown};
use crate::graphics::sprites::Icon;
use crate::menus::Value;

const MARGIN: f32 = 10.0;
const NOTCH: f32 = 9.0;
const SLOT: f32 = 72.0;

/// Writes on a plank, and gives the places of its value's parts.
/// On the chosen plank, `slot` is the key under the cursor and whether it waits for a new one.
pub(super) fn draw(
    pen: Pen,
    plank: Rect,
    label: &str,
    value: &Value,
    slot: Option<(usize, bool)>,
    age: f32,
) -> Vec<Rect> {
    let top = plank.y + 3.0;
    let right = plank.right() - MARGIN;
    let pale = if *value == Value::Marked(Icon::Lock) { SAND } else { WHITE };
    let write = |text: &str, x: f32| match slot {
        Some(_) => pen.flat_text(text, vec2(x, top), DARK),
        None => pen.text(text, vec2(x, top), pale),
    };
    let mut parts = Vec::new();
    let taken = match value {
        Value::Plain => 0.0,
        Value::Marked(icon) => {
            pen.icon(*icon, vec2(right - 12.0, top - 1.0));
            16.0
        }
        Value::Switch(on) => {
            let track = Rect::new(right - 52.0, top, 22.0, 11.0);
            pen.card(track, if *on { GREEN } else { BARK });
            pen.card(Rect::new(track.x + if *on { 11.0 } else { 0.0 }, top, 11.0, 11.0), WHITE);
            write(if *on { "On" } else { "Off" }, right - 24.0);
            56.0
        }
        Value::Slider { notch, last, text } => {
            let left = right - 29.0 - NOTCH * (*last + 1) as f32;
            for place in 0..=*last {
                let x = left + NOTCH * place as f32;
                pen.fill(Rect::new(x, top + 3.0, NOTCH, 5.0), INK);
                pen.fill(
                    Rect::new(x, top + 4.0, NOTCH - 1.0, 3.0),
                    if place < *notch { YELLOW } else { BARK },
                );
                parts.push(Rect::new(x, plank.y, NOTCH, plank.h));
            }
            pen.card(Rect::new(left + NOTCH * *notch as f32, top - 1.0, NOTCH, 13.0), WHITE);
            write(text, right - 24.0);
            right - left
        }
        Value::Keys(legends) => {
            for (place, legend) in legends.iter().enumerate() {
                let cell = Rect::new(
                    right - SLOT * (legends.len() - place) as f32,
                    plank.y + 1.0,
                    SLOT,
                    plank.h - 2.0,
                );
                let here = slot.filter(|&(slot, _)| slot == place);
                let legend =
                    if here.is_some_and(|(_, listening)| listening) { Some("?") } else { legend.as_deref() };
                let mut left = cell.x + 12.0;
                if place == PAD_SLOT {
                    write("Pad", left);
                    left += 21.0;
                }
                key(pen, vec2(left, top), legend, place == PAD_SLOT);
                if here.is_some() {
                    pen.icon(Icon::Pointer, vec2(cell.x - 1.0 + (age * 6.0).sin(), top));
                }
                parts.push(cell);
            }
            SLOT * legends.len() as f32
        }
        Value::Score { coins, time, stars, golden_rung, faded } => {
            let tint = WHITE.with_alpha(if *faded { 0.45 } else { 1.0 });
            for (icon, text, x) in [(Icon::Coin, coins, right - 154.0), (Icon::Clock, time, right - 102.0)] {
                pen.picture(icon.frame(), vec2(x, top - 1.0), tint);
                match (faded, slot) {
                    (false, _) => write(text, x + 15.0),
                    (true, Some(_)) => pen.flat_text(text, vec2(x + 15.0, top), DARK.with_alpha(0.6)),
                    (true, None) => pen.flat_text(text, vec2(x + 15.0, top), WHITE.with_alpha(0.6)),
                }
            }
            for (place, &earned) in (0..).zip(stars) {
                let at = vec2(right - 36.0 + 12.0 * place as f32, top - 1.0);
                star(pen, at, earned && !faded);
                if earned && *faded {
                    pen.picture(Icon::Star.frame(), at, tint);
                }
            }
            if let Some(taken) = *golden_rung {
                let tint = if taken { WHITE } else { INK.with_alpha(0.35) };
                pen.picture(Icon::GoldenRung.frame(), vec2(right - 169.0, top - 1.0), tint);
            }
            if golden_rung.is_some() { 173.0 } else { 158.0 }
        }
    };
    write(&shortened(pen, label, plank.w - 2.0 * MARGIN - taken), plank.x + MARGIN);
    parts
}

/// A star, or the dark hollow where one would be.
pub(super) fn star(pen: Pen, at: Vec2, earned: bool) {
    if earned {
        pen.icon(Icon::Star, at);
    } else {
        pen.picture(Icon::Star.frame(), at, INK.with_alpha(0.35));
    }
}

/// A keycap, a gamepad's button or an empty socket.
fn key(pen: Pen, at: Vec2, legend: Option<&str>, on_pad: bool) {
    let cap = Rect::new(at.x, at.y - 1.0, pen.keycap_width(legend.unwrap_or("–")), 14.0);
    match legend {
        None => pen.rounded(grown(cap, -1.0), INK.with_alpha(0.25)),
        Some(legend) if on_pad => {
            pen.card(cap, RED);
            pen.text(legend, at + vec2(4.0, 0.0), WHITE);
        }
        Some(legend) => _ = pen.keycap(legend, at),
    }
}
