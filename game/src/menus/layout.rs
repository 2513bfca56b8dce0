//! Where the parts of a menu go, in a window of any shape.

use macroquad::math::{Rect, Vec2, vec2};

use super::{MenuLayout, Page, Value};

/// The least height of a row, in points, which is what a finger needs.
const FINGER: f32 = 44.0;
/// From one plank to the next, with one line on each and with two.
const PITCHES: [f32; 2] = [20.0, 32.0];
/// A plank that is shorter than this has its value under its label.
const LEAST_FOR_A_VALUE: f32 = 270.0;
/// The room to the left of the planks for the ladder, and to the right for arrows.
const SIDES: [f32; 2] = [25.0, 17.0];
/// The room for a heading in large letters and in small ones.
const HEADINGS: [f32; 2] = [48.0, 24.0];
/// A large heading is not worth having fewer rows than this in sight.
const ENOUGH_ROWS: usize = 7;
const MOST_ROWS: usize = 12;
/// The room for a game's logo or title, and the width of the built-in logo.
const MASTHEAD: Vec2 = vec2(384.0, 86.0);
const LOGO: f32 = 208.0;
pub(super) const CARD_WIDTH: f32 = 208.0;
/// A window that is narrower than this has nothing beside its planks, unless it is very low.
const LEAST_FOR_TWO_COLUMNS: f32 = 280.0;

/// The window that a menu is in.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    /// In art pixels.
    pub size: Vec2,
    /// The points along an art pixel.
    pub points: f32,
    pub is_touched: bool,
}

/// The places of a menu's parts, in art pixels.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Layout {
    /// The rows in sight.
    pub list: Rect,
    pub rows: usize,
    /// From one row to the next.
    pub pitch: f32,
    /// Whether a row's value is under its label.
    pub is_stacked: bool,
    /// For the heading or the masthead.
    pub heading: Rect,
    pub card: Rect,
    pub footer: Rect,
}

impl Layout {
    /// `card` is the height that the page's card would like.
    pub fn of<C>(page: &Page<C>, room: Room, card: f32) -> Layout {
        let Vec2 { x: width, y: bottom } = room.size;
        let finger = (FINGER / room.points).ceil();
        let help = if width < 260.0 && bottom > 300.0 {
            40.0
        } else if width < 400.0 {
            28.0
        } else {
            20.0_f32
        };
        let footer = if room.is_touched { help.max(finger) } else { help };
        let height = bottom - footer;

        let longest = width - SIDES[0] - SIDES[1];
        let has_wide_values = page.rows.iter().any(|row| row.value.is_wide());
        let is_stacked = has_wide_values && longest < LEAST_FOR_A_VALUE;
        let pitch = finger.max(PITCHES[usize::from(is_stacked)]);
        let wanted = page.rows.len().min(MOST_ROWS) as f32 * pitch;
        let heading_over = |below: f32| HEADINGS[usize::from(HEADINGS[0] + below > height)];
        let heading = heading_over(wanted.min(ENOUGH_ROWS as f32 * pitch));
        let has_two_columns = width >= LEAST_FOR_TWO_COLUMNS || width > 1.5 * bottom;

        // A heading, a card and planks of some length, one under another, in a column that reaches from a left edge.
        let column = |left: f32, length: f32, heading: f32, card: f32| {
            let (middle, spare) = (left.midpoint(width).floor(), (height - heading - card).max(pitch));
            let rows = (wanted.min(spare) / pitch) as usize;
            let top = ((spare - rows as f32 * pitch) / 3.0).floor();
            let length = length.min(longest - left);
            let x = (middle - length / 2.0 + 8.0).floor().min(width - SIDES[1] - length);
            let card_width = CARD_WIDTH.min(width - 4.0);
            Layout {
                list: Rect::new(x, top + heading + card, length, rows as f32 * pitch),
                rows,
                pitch,
                is_stacked,
                heading: Rect::new(left, top, width - left, heading),
                card: Rect::new(
                    (middle - card_width / 2.0).floor(),
                    top + heading,
                    card_width,
                    (card - 6.0).max(0.0),
                ),
                footer: Rect::new(0.0, height, width, footer),
            }
        };
        match page.layout {
            MenuLayout::Narrow => column(0.0, 124.0, heading, 0.0),
            MenuLayout::Wide => column(0.0, 320.0, heading, 0.0),
            MenuLayout::Title(_) if has_two_columns && MASTHEAD.y + wanted > height => {
                let left = (width - 160.0).max(LOGO).min(width - 120.0);
                let heading = Rect::new(0.0, ((height - MASTHEAD.y) / 3.0).floor(), left, MASTHEAD.y);
                Layout { heading, ..column(left, 112.0, 0.0, 0.0) }
            }
            MenuLayout::Title(_) => {
                let layout = column(0.0, 112.0, (height - wanted).clamp(HEADINGS[0], MASTHEAD.y), 0.0);
                let sides = (width - MASTHEAD.x).max(0.0);
                Layout { heading: Rect { x: sides / 2.0, w: width - sides, ..layout.heading }, ..layout }
            }
            MenuLayout::Results(_) if has_two_columns || width > bottom => {
                let card_width = (width - 132.0).clamp(100.0, CARD_WIDTH);
                let x = ((width - card_width - 160.0) / 2.0).floor().max(2.0);
                let (left, length) = (x + card_width, 116.0);
                let flush = |layout: Layout| {
                    let x = left + SIDES[0] + 2.0;
                    Layout { list: Rect { x, w: (width - x - 16.0).min(length), ..layout.list }, ..layout }
                };
                if HEADINGS[0] + card.max(wanted) > height {
                    let card = Rect::new(x, 2.0, card_width, height - 4.0);
                    let layout = flush(column(left, length, HEADINGS[1], 0.0));
                    let heading = Rect { x: layout.list.x - 4.0, w: layout.list.w + 8.0, ..layout.heading };
                    return Layout { card, heading, ..layout };
                }
                let top = ((height - HEADINGS[0] - card.max(wanted)) / 3.0).floor();
                let layout = flush(column(left, length, HEADINGS[0], 0.0));
                Layout {
                    list: Rect {
                        y: top + HEADINGS[0] + ((card - wanted).max(0.0) / 3.0).floor(),
                        ..layout.list
                    },
                    heading: Rect::new(0.0, top, width, HEADINGS[0]),
                    card: Rect::new(x, top + HEADINGS[0], card_width, card),
                    ..layout
                }
            }
            MenuLayout::Results(_) => {
                let heading = heading_over(card + 6.0 + wanted);
                column(0.0, 124.0, heading, (card + 6.0).min((height - heading - wanted).max(height / 2.0)))
            }
        }
    }
}

impl Value {
    /// Whether it takes half of a long plank.
    pub(super) fn is_wide(&self) -> bool {
        matches!(self, Value::Slider { .. } | Value::Keys(_) | Value::Score { .. })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::canvas::{SCREENS, canvas_scale};
    use crate::graphics::pen::grown;
    use crate::menus::{Card, Masthead, Row};

    #[test]
    fn on_any_screen_rows_are_a_finger_high_and_no_part_is_covered_or_cut_off() {
        let slider = Value::Slider { notch: 0, last: 10, text: String::new() };
        let pages = [
            (MenuLayout::Title(Masthead { has_logo: true, byline: String::new() }), 6, Value::Plain),
            (MenuLayout::Narrow, 8, Value::Plain),
            (MenuLayout::Wide, 27, slider),
            (MenuLayout::Results(Card::default()), 4, Value::Plain),
        ];
        for ((size, density), is_touched) in SCREENS.into_iter().flat_map(|it| [(it, false), (it, true)]) {
            let points = canvas_scale(size * density, density) / density;
            let room = Room { size: (size / points).floor(), points, is_touched };
            for (layout, count, value) in pages.clone() {
                let rows = vec![Row::new("", ()).showing(value); count];
                let placed =
                    Layout::of(&Page { heading: String::new(), layout, rows, back: None }, room, 171.0);
                let Layout { list, heading, card, footer, pitch, rows, .. } = placed;
                assert!(pitch * points >= 44.0 && rows >= 2, "{placed:?} in {room:?}");
                assert!(!is_touched || footer.h * points >= 44.0, "{placed:?} in {room:?}");

                let with_ladder = Rect { x: list.x - 23.0, w: list.w + 23.0, ..list };
                let mut parts = vec![with_ladder, heading, card, footer];
                parts.retain(|part| part.h > 0.0);
                let window = Rect::new(0.0, 0.0, room.size.x, room.size.y);
                for (number, &part) in parts.iter().enumerate() {
                    let is_clear = parts[..number].iter().all(|other| !other.overlaps(&grown(part, -0.5)));
                    assert!(is_clear && window.combine_with(part) == window, "{placed:?} in {room:?}");
                }
            }
        }
    }
}
