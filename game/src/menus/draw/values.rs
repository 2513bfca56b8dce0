//! What is written on a plank: its label, and its switch, slider, keys or score.

use macroquad::prelude::{Rect, Vec2, vec2};

use super::wood::{BARK, DARK};
use crate::controls::PAD_SLOT;
use crate::graphics::palette::{GREEN, INK, RED, SAND, WHITE, YELLOW};
use crate::graphics::pen::{Pen, grown};
use crate::graphics::sprites::Icon;
use crate::graphics::text::LINE;
use crate::menus::{Row, Value};

const MARGIN: f32 = 10.0;
const NOTCH: f32 = 9.0;
const SLOT: f32 = 72.0;
/// The room that the name of an action needs.
const KEY_LABEL: f32 = 68.0;

/// Writes on a plank, and gives the places of its value's parts.
/// On the chosen plank, `slot` is the key under the cursor and whether it waits for a new one.
pub(super) fn draw<C>(
    pen: Pen,
    plank: Rect,
    is_stacked: bool,
    Row { label, value, .. }: &Row<C>,
    slot: Option<(usize, bool)>,
    age: f32,
) -> Vec<Rect> {
    let (middle, is_stacked) = (plank.y + ((plank.h - LINE) / 2.0).floor(), is_stacked && value.is_wide());
    let [label_top, top] = if is_stacked { [middle - 7.0, middle + 6.0] } else { [middle; 2] };
    let room = plank.w - 2.0 * MARGIN;
    let right = plank.right() - MARGIN;
    let pale = if *value == Value::Marked(Icon::Lock) { SAND } else { WHITE };
    let write_at = |text: &str, at: Vec2| match slot {
        Some(_) => pen.flat_text(text, at, DARK),
        None => pen.text(text, at, pale),
    };
    let write = |text: &str, x: f32| write_at(text, vec2(x, top));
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
            let notches = (*last + 1) as f32;
            let step = if is_stacked { ((room - 29.0) / notches).floor() } else { NOTCH };
            let left = right - 29.0 - step * notches;
            for place in 0..=*last {
                let x = left + step * place as f32;
                pen.fill(Rect::new(x, top + 3.0, step, 5.0), INK);
                pen.fill(
                    Rect::new(x, top + 4.0, step - 1.0, 3.0),
                    if place < *notch { YELLOW } else { BARK },
                );
                parts.push(Rect::new(x, plank.y, step, plank.h));
            }
            pen.card(Rect::new(left + step * *notch as f32, top - 1.0, step, 13.0), WHITE);
            write(text, right - 24.0);
            right - left
        }
        Value::Keys(legends) => {
            let step = SLOT
                .min(((room - if is_stacked { -MARGIN } else { KEY_LABEL }) / legends.len() as f32).floor());
            for (place, legend) in legends.iter().enumerate() {
                let cell = Rect::new(
                    right - step * (legends.len() - place) as f32,
                    plank.y + 1.0,
                    step,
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
            step * legends.len() as f32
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
    let label = pen.shortened(label, if is_stacked { room } else { room - taken });
    write_at(&label, vec2(plank.x + MARGIN, label_top));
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
