//! A menu is a list of rows and a cursor. Only [`MenuView`] needs a window.

mod draw;
mod layout;
mod pointer;

pub use draw::{MenuView, curtain, fireworks, notice};

use crate::audio::Click;
use crate::controls::{Nav, PAD_SLOT};
use crate::graphics::sprites::Icon;

/// A press, or the pointer on a row. `part` is a notch of its slider or one of its keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuAction {
    Nav(Nav),
    Hover { row: usize, part: Option<usize> },
    Press { row: usize, part: Option<usize> },
}

/// What a row shows after its label.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// Nothing.
    Plain,
    /// On or off.
    Switch(bool),
    /// One of the notches from 0 to `last`, and what that means.
    Slider { notch: usize, last: usize, text: String },
    /// The legends of two keys and a gamepad button.
    Keys([Option<String>; 3]),
    /// How well a level has been played. It is faded if that was on an earlier version.
    Score { coins: String, time: String, stars: [bool; 3], golden_rung: Option<bool>, faded: bool },
    /// A picture. A row with a lock cannot be chosen.
    Marked(Icon),
}

/// One plank of a menu, which gives a command `C` when it is chosen.
#[derive(Clone, Debug)]
pub struct Row<C> {
    /// What it is called.
    pub label: String,
    /// What it shows.
    pub value: Value,
    /// Shown while the cursor is on it.
    pub help: String,
    /// What it does.
    pub command: C,
}

impl<C> Row<C> {
    /// A row with only a label.
    pub fn new(label: impl Into<String>, command: C) -> Row<C> {
        Row { label: label.into(), value: Value::Plain, help: String::new(), command }
    }

    /// The same row with a value.
    pub fn showing(self, value: Value) -> Row<C> {
        Row { value, ..self }
    }

    /// The same row with help.
    pub fn helped(self, help: impl Into<String>) -> Row<C> {
        Row { help: help.into(), ..self }
    }
}

/// A sheet of results beside the rows.
#[derive(Clone, Debug, Default)]
pub struct Card {
    /// An icon, a label and a figure each.
    pub lines: Vec<(Icon, &'static str, String)>,
    /// What each star is for, and whether it was earned.
    pub stars: Vec<(&'static str, bool)>,
    /// A closing word.
    pub remark: String,
}

impl Card {
    /// The age of the menu at which a star lands.
    fn star_time(place: usize) -> f32 {
        0.7 + 0.3 * place as f32
    }
}

/// What stands over the title screen's rows.
#[derive(Clone, Debug)]
pub struct Masthead {
    /// Whether the logo stands for the heading.
    pub has_logo: bool,
    /// Who made the game, or nothing.
    pub byline: String,
}

/// How a menu is laid out.
#[derive(Clone, Debug)]
pub enum MenuLayout {
    /// Under the logo, or under the heading in large letters.
    Title(Masthead),
    /// Short planks under a heading.
    Narrow,
    /// Long planks with values.
    Wide,
    /// Short planks beside a card.
    Results(Card),
}

/// What a menu holds, which is made afresh after each change.
#[derive(Clone, Debug)]
pub struct Page<C> {
    /// Over the rows.
    pub heading: String,
    /// Its layout.
    pub layout: MenuLayout,
    /// From the top down. Never empty.
    pub rows: Vec<Row<C>>,
    /// What Esc does.
    pub back: Option<C>,
}

/// A page with a cursor on it.
pub struct Menu<C> {
    page: Page<C>,
    cursor: usize,
    /// Which of a row's keys the cursor is on.
    slot: usize,
    age: f32,
    /// Whether the slot under the cursor is waiting for its new key.
    pub listening: bool,
}

impl<C: Clone> Menu<C> {
    /// A menu that has just appeared.
    pub fn new(page: Page<C>, cursor: usize) -> Menu<C> {
        Menu { cursor: cursor.min(page.rows.len() - 1), page, slot: 0, age: 0.0, listening: false }
    }

    /// What it holds.
    pub fn page(&self) -> &Page<C> {
        &self.page
    }

    /// Changes what it holds, leaving the cursor where it is.
    pub fn refresh(&mut self, page: Page<C>) {
        self.cursor = self.cursor.min(page.rows.len() - 1);
        self.page = page;
    }

    /// The row under the cursor.
    pub fn row(&self) -> &Row<C> {
        &self.page.rows[self.cursor]
    }

    /// The number of that row, and which of its keys the cursor is on.
    pub fn place(&self) -> (usize, usize) {
        (self.cursor, self.slot)
    }

    /// Plays its entrance again.
    pub fn reappear(&mut self) {
        self.age = 0.0;
    }

    /// Lets time pass, and gives the sound of a star that has just landed.
    pub fn advance(&mut self, seconds: f32) -> Option<Click> {
        let passed = self.age..self.age + seconds;
        self.age = passed.end;
        let MenuLayout::Results(card) = &self.page.layout else { return None };
        let lands = |(place, &(_, earned)): (usize, &(&str, bool))| {
            earned && passed.contains(&Card::star_time(place))
        };
        card.stars.iter().enumerate().any(lands).then_some(Click::Star)
    }

    /// Gives the sound of a press and the command that it chose, with a slider's new notch or a switch's 0 or 1.
    pub fn handle(&mut self, action: MenuAction) -> (Option<Click>, Option<(C, usize)>) {
        let before = self.place();
        let count = self.page.rows.len();
        match (action, &self.row().value) {
            (MenuAction::Nav(Nav::Up), _) => self.cursor = (self.cursor + count - 1) % count,
            (MenuAction::Nav(Nav::Down), _) => self.cursor = (self.cursor + 1) % count,
            (MenuAction::Nav(Nav::Left), Value::Keys(_)) => self.slot = self.slot.saturating_sub(1),
            (MenuAction::Nav(Nav::Right), Value::Keys(_)) => self.slot = PAD_SLOT.min(self.slot + 1),
            (MenuAction::Nav(Nav::Left), &Value::Slider { notch, .. }) => {
                return self.choose(notch.saturating_sub(1));
            }
            (MenuAction::Nav(Nav::Right), &Value::Slider { notch, last, .. }) => {
                return self.choose(last.min(notch + 1));
            }
            (MenuAction::Nav(Nav::Left | Nav::Right), Value::Switch(_))
            | (MenuAction::Nav(Nav::Confirm), _) => {
                return self.confirm(None);
            }
            (MenuAction::Nav(Nav::Left | Nav::Right), _) => {}
            (MenuAction::Nav(Nav::Back), _) => {
                return self.page.back.clone().map(|back| (Click::Back, (back, 0))).unzip();
            }
            (MenuAction::Hover { row, part } | MenuAction::Press { row, part }, _) if row < count => {
                self.cursor = row;
                if let (Value::Keys(_), Some(slot)) = (&self.row().value, part) {
                    self.slot = slot;
                }
                if matches!(action, MenuAction::Press { .. }) {
                    return self.confirm(part);
                }
            }
            (MenuAction::Hover { .. } | MenuAction::Press { .. }, _) => {}
        }
        ((self.place() != before).then_some(Click::Move), None)
    }

    fn confirm(&self, part: Option<usize>) -> (Option<Click>, Option<(C, usize)>) {
        match self.row().value {
            Value::Marked(Icon::Lock) => (Some(Click::Deny), None),
            Value::Switch(on) => self.choose(usize::from(!on)),
            Value::Slider { .. } => part.map_or((None, None), |notch| self.choose(notch)),
            _ => self.choose(0),
        }
    }

    fn choose(&self, amount: usize) -> (Option<Click>, Option<(C, usize)>) {
        match self.row().value {
            Value::Slider { notch, .. } if notch == amount => (None, None),
            Value::Slider { .. } => (Some(Click::Move), Some((self.row().command.clone(), amount))),
            _ => (Some(Click::Confirm), Some((self.row().command.clone(), amount))),
        }
    }
}

/// Repeats a direction that is held.
#[derive(Default)]
pub struct Repeater {
    held: Option<Nav>,
    wait: f32,
}

impl Repeater {
    const DELAY: f32 = 0.4;
    const INTERVAL: f32 = 0.09;

    /// The press to repeat in this frame. Only a direction that was pressed in a menu repeats.
    pub fn advance(&mut self, seconds: f32, pressed: &[Nav], held: Option<Nav>) -> Option<Nav> {
        if let Some(&nav) = pressed.last() {
            (self.held, self.wait) = (Some(nav), Repeater::DELAY + seconds);
        }
        self.held = self.held.filter(|&nav| Some(nav) == held);
        self.wait -= seconds;
        self.held.filter(|_| self.wait < 0.0).inspect(|_| self.wait = Repeater::INTERVAL)
    }
}

/// Keeps taps that were meant for play out of a menu that has come up by itself, until they stop.
#[derive(Default)]
pub struct TapGuard {
    /// The seconds for which the last tap may still be followed by another.
    lingering: f32,
    is_up: bool,
}

impl TapGuard {
    const LULL: f32 = 0.7;

    /// Call it as such a menu comes up.
    pub fn raise(&mut self) {
        self.is_up = true;
    }

    /// Call it in every frame, of play too. Says whether a tap in this one is for the menu.
    pub fn advance(&mut self, seconds: f32, is_tapped: bool) -> bool {
        self.lingering -= seconds;
        self.is_up &= self.lingering > 0.0;
        if is_tapped {
            self.lingering = TapGuard::LULL;
        }
        !self.is_up
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn menu() -> Menu<char> {
        let rows = vec![
            Row::new("switch", 's').showing(Value::Switch(true)),
            Row::new("slider", 'v').showing(Value::Slider { notch: 3, last: 3, text: String::new() }),
            Row::new("locked", 'l').showing(Value::Marked(Icon::Lock)),
        ];
        Menu::new(Page { heading: String::new(), layout: MenuLayout::Wide, rows, back: None }, 0)
    }

    #[test]
    fn the_cursor_wraps_and_a_locked_row_refuses() {
        let mut menu = menu();
        assert_eq!(menu.handle(MenuAction::Nav(Nav::Up)), (Some(Click::Move), None));
        assert_eq!(menu.handle(MenuAction::Nav(Nav::Confirm)), (Some(Click::Deny), None));
    }

    #[test]
    fn the_pointer_flips_a_switch_and_sets_a_slider_that_stops_at_its_end() {
        let mut menu = menu();
        assert_eq!(menu.handle(MenuAction::Press { row: 0, part: None }).1, Some(('s', 0)));
        assert_eq!(menu.handle(MenuAction::Press { row: 1, part: Some(1) }).1, Some(('v', 1)));
        assert_eq!(menu.handle(MenuAction::Nav(Nav::Right)).1, None);
        assert_eq!(menu.handle(MenuAction::Nav(Nav::Left)).1, Some(('v', 2)));
    }

    #[test]
    fn a_direction_repeats_after_a_delay_unless_it_was_held_before_the_menu() {
        let mut repeater = Repeater::default();
        let held = Some(Nav::Down);
        assert_eq!(repeater.advance(1.0, &[], held), None);
        let frames = [&[Nav::Down][..], &[], &[]].map(|pressed| repeater.advance(0.3, pressed, held));
        assert_eq!(frames, [None, None, held]);
    }
}
