//! Every menu is a ladder with planks nailed to it, and the hero is its cursor.

mod card;
mod masthead;
mod overlays;
mod values;
mod wood;

pub use overlays::{curtain, fireworks, notice};

use macroquad::prelude::{Rect, vec2};

use super::pointer::{Pointer, PointerTracker};
use super::{Menu, MenuAction, MenuLayout, PITCH};
use crate::camera::easing;
use crate::controls::Nav;
use crate::graphics::palette::{INK, WHITE};
use crate::graphics::pen::{Pen, grown};
use crate::graphics::text::with_keys;
use crate::scene::draw_climber;

const PLANK: f32 = 18.0;
const MOST_ROWS: usize = 8;
/// The height that menus are laid out in, in the middle of a taller window.
const LAYOUT_HEIGHT: f32 = 240.0;
const LADDER_TO_PLANKS: f32 = 14.0;

/// Draws the menu on top, and remembers where for the pointer.
#[derive(Default)]
pub struct MenuView {
    /// The first row in sight, and where the scrolling towards it has got to.
    first: usize,
    scrolled: f32,
    /// The row that the hero has climbed to.
    hero: f32,
    cursor: usize,
    age: f32,
    pointing: bool,
    tracker: PointerTracker,
}

impl MenuView {
    /// What the pointer does to the menu as it was last drawn.
    pub fn point(&mut self, pointer: Pointer) -> Option<MenuAction> {
        let action = self.tracker.follow(pointer);
        self.pointing = action.is_some();
        action
    }

    /// Draws a menu. `with_pad` says which device's keys to name.
    pub fn draw<C: Clone>(&mut self, pen: Pen, menu: &Menu<C>, seconds: f32, with_pad: bool) {
        self.follow(menu, seconds);
        self.tracker.targets.clear();
        let page = &menu.page;
        let origin = (vec2(pen.size().x, (pen.size().y - LAYOUT_HEIGHT).max(0.0)) / 2.0).floor();
        let height = page.rows.len().min(MOST_ROWS) as f32 * PITCH;
        let centred = 48.0 + ((MOST_ROWS as f32 * PITCH - height) / 3.0).floor();
        let list = match page.layout {
            MenuLayout::Title(_) => Rect::new(-48.0, 86.0, 112.0, height),
            MenuLayout::Narrow => Rect::new(-52.0, centred, 124.0, height),
            MenuLayout::Wide => Rect::new(-150.0, centred, 320.0, height),
            MenuLayout::Results(_) => Rect::new(64.0, centred, 116.0, height),
        }
        .offset(origin);

        let ladder = list.x - LADDER_TO_PLANKS;
        let (top, foot) = match &page.layout {
            // It leans on a logo, but would cross plain words.
            MenuLayout::Title(over) if over.has_logo && over.byline.is_empty() => {
                (origin.y + 50.0, pen.size().y - 31.0)
            }
            MenuLayout::Title(_) => (list.y - 2.0, pen.size().y + 1.0),
            _ => (0.0, pen.size().y + 1.0),
        };
        wood::ladder(pen, ladder, top..foot, list.y - self.scrolled * PITCH);
        self.rows(pen, menu, list);
        let feet = list.y + (self.hero - self.scrolled) * PITCH + 23.0;
        if (list.y..list.bottom() + PITCH).contains(&feet) {
            draw_climber(pen, self.hero, vec2(ladder, feet));
        }

        if let MenuLayout::Title(masthead) = &page.layout {
            masthead::draw(pen, masthead, &page.heading, origin + vec2(0.0, 8.0), menu.age);
        } else {
            wood::signboard(
                pen,
                &page.heading,
                origin + vec2(0.0, 8.0 - 30.0 * (1.0 - arrival(menu.age, 0))),
            );
        }
        if let MenuLayout::Results(results) = &page.layout {
            card::draw(pen, results, origin + vec2(-184.0, 52.0), menu.age);
        }
        self.footer(pen, menu, with_pad);
    }

    /// Scrolls the list and moves the hero.
    fn follow<C>(&mut self, menu: &Menu<C>, seconds: f32) {
        let is_new = menu.age < std::mem::replace(&mut self.age, menu.age) || self.tracker.targets.is_empty();
        let moved = std::mem::replace(&mut self.cursor, menu.cursor) != menu.cursor;
        if is_new {
            self.first = menu.cursor.saturating_sub(MOST_ROWS / 2);
        } else if moved && !self.pointing {
            // One row beyond the cursor stays in sight.
            self.first =
                self.first.clamp((menu.cursor + 2).saturating_sub(MOST_ROWS), menu.cursor.saturating_sub(1));
        }
        self.first = self.first.saturating_add_signed(std::mem::take(&mut self.tracker.scroll));
        self.first = self.first.min(menu.page.rows.len().saturating_sub(MOST_ROWS));
        let part = if is_new { 1.0 } else { easing(16.0, seconds.into()) as f32 };
        self.scrolled += (self.first as f32 - self.scrolled) * part;
        self.hero += (menu.cursor as f32 - self.hero) * part;
    }

    /// Forgets the menu, which has gone.
    pub fn clear(&mut self) {
        self.tracker.targets.clear();
    }

    fn rows<C: Clone>(&mut self, pen: Pen, menu: &Menu<C>, list: Rect) {
        let first = self.scrolled.round() as usize;
        for (place, (number, row)) in
            menu.page.rows.iter().enumerate().skip(first).take(MOST_ROWS).enumerate()
        {
            let chosen = number == menu.cursor;
            let y = list.y + (number as f32 - self.scrolled) * PITCH;
            let rest = Rect::new(list.x, y, list.w, PLANK);
            let slide = 40.0 * (1.0 - arrival(menu.age, place))
                + 4.0 * (1.0 - (number as f32 - self.hero).abs()).max(0.0);
            let plank = rest.offset(vec2(slide, 0.0));
            self.tracker.targets.push((grown(rest, 1.0), MenuAction::Press { row: number, part: None }));
            if arrival(menu.age, place) > 0.0 {
                wood::plank(pen, plank, chosen, number);
                let slot = chosen.then_some((menu.slot, menu.listening));
                let parts = values::draw(pen, plank, &row.label, &row.value, slot, menu.age);
                let press = |(part, rect)| (rect, MenuAction::Press { row: number, part: Some(part) });
                self.tracker.targets.extend(parts.into_iter().enumerate().map(press));
            }
        }
        let x = list.right() + 14.0;
        let bob = (menu.age * 5.0).sin();
        if self.first > 0 {
            wood::arrow(pen, vec2(x, list.y + 4.0 - bob), 1.0);
        }
        if self.first + MOST_ROWS < menu.page.rows.len() {
            wood::arrow(pen, vec2(x, list.bottom() - 7.0 + bob), -1.0);
        }
    }

    fn footer<C: Clone>(&mut self, pen: Pen, menu: &Menu<C>, with_pad: bool) {
        let size = pen.size();
        let y = size.y - 16.0;
        pen.fill(Rect::new(0.0, y - 4.0, size.x + 1.0, 22.0), INK.with_alpha(0.8));
        let keys = |text| {
            let (choose, back) = if with_pad { ("A", "B") } else { ("Enter", "Esc") };
            with_keys(text, &|name| Some(if name == "choose" { choose } else { back }.to_owned()))
        };
        let back =
            if menu.page.back.is_some() && !menu.listening { keys("{back} Back") } else { String::new() };
        let back_width = pen.text_width(&back);
        pen.text(&back, vec2(size.x - back_width - 8.0, y), WHITE);
        self.tracker
            .targets
            .push((Rect::new(size.x - back_width - 20.0, y - 10.0, 99.0, 30.0), MenuAction::Nav(Nav::Back)));
        let help = match menu.row().help.as_str() {
            _ if menu.listening => "Press the new key or button, or Esc to keep the old one.".to_owned(),
            "" => keys("{choose} Choose"),
            help => shortened(pen, help, size.x - back_width - 24.0),
        };
        pen.text(&help, vec2(8.0, y), WHITE);
    }
}

/// How far the plank in some place has slid in, from 0 to 1.
fn arrival(age: f32, place: usize) -> f32 {
    1.0 - (1.0 - ((age - 0.015 * place as f32) / 0.18).clamp(0.0, 1.0)).powi(3)
}

/// Cuts the middle out of a line that is too wide, as both ends of a name or a path matter.
fn shortened(pen: Pen, text: &str, width: f32) -> String {
    if pen.text_width(text) <= width {
        return text.to_owned();
    }
    let characters: Vec<char> = text.chars().collect();
    let keeping = |count: usize| -> String {
        characters[..count].iter().chain(&['…']).chain(&characters[characters.len() - count..]).collect()
    };
    (0..characters.len() / 2)
        .map(keeping)
        .take_while(|line| pen.text_width(line) <= width)
        .last()
        .unwrap_or_default()
}
