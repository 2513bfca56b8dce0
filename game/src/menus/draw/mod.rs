//! Every menu is a ladder with planks nailed to it, and the hero is its cursor.

mod card;
mod footer;
mod masthead;
mod overlays;
mod values;
mod wood;

pub use overlays::{curtain, fireworks, notice};

use macroquad::prelude::{Rect, vec2};

use super::layout::{Layout, Room};
use super::pointer::{PointerTracker, Target};
use super::{Menu, MenuAction, MenuLayout, Value};
use crate::camera::easing;
use crate::controls::{Controls, Device, Nav};
use crate::graphics::pen::Pen;
use crate::platform::input::PointerEvent;
use crate::platform::window::density;
use crate::scene::draw_climber;

const LADDER_TO_PLANKS: f32 = 14.0;

/// Draws the menu on top, and remembers where for the pointer.
#[derive(Default)]
pub struct MenuView {
    /// The first row in sight, and where the scrolling towards it has got to.
    first: f32,
    scrolled: f32,
    /// The row that the hero has climbed to.
    hero: f32,
    cursor: usize,
    age: f32,
    pointing: bool,
    /// The row that the cursor goes to, once the pointer has scrolled its own out of sight.
    dragged_along: Option<usize>,
    layout: Layout,
    tracker: PointerTracker,
}

impl MenuView {
    /// What the pointer's events in one frame do to the menu as it was last drawn.
    pub(crate) fn point(&mut self, pen: Pen, events: &[PointerEvent], seconds: f32) -> Option<MenuAction> {
        self.tracker.advance(seconds);
        let mut action = self.dragged_along.take().map(|row| MenuAction::Hover { row, part: None });
        for &event in events {
            let next = self.tracker.follow(event.scaled(1.0 / pen.scale()));
            let is_less = matches!(next, Some(MenuAction::Hover { .. }))
                && !matches!(action, Some(MenuAction::Hover { .. }));
            action = if is_less { action.or(next) } else { next.or(action) };
        }
        self.pointing = action.is_some();
        action
    }

    /// The box in points of each row in sight, with its number.
    pub(crate) fn rows_in_sight(&self, pen: Pen) -> impl Iterator<Item = (usize, Rect)> {
        let points = pen.scale() / density();
        self.tracker.targets.iter().filter_map(move |&Target { rect, action, .. }| {
            let MenuAction::Press { row, part: None } = action else { return None };
            Some((row, Rect::new(rect.x * points, rect.y * points, rect.w * points, rect.h * points)))
        })
    }

    /// Draws a menu, which names the keys of the device in use.
    pub fn draw<C: Clone>(&mut self, pen: Pen, menu: &Menu<C>, seconds: f32, controls: &Controls) {
        let (page, size) = (&menu.page, pen.size());
        let room =
            Room { size, points: pen.scale() / density(), is_touched: controls.device() == Device::Touch };
        let card = if let MenuLayout::Results(card) = &page.layout { Some(card) } else { None };
        let layout = Layout::of(page, room, card.map_or(0.0, |card| card::height(pen, card)));
        self.follow(menu, layout, seconds);
        self.tracker.targets.clear();
        self.tracker.can_scroll = layout.rows < page.rows.len();

        let Layout { list, pitch, heading, .. } = layout;
        let ladder = list.x - LADDER_TO_PLANKS;
        let is_under_heading = heading.bottom() <= list.y;
        let top = match &page.layout {
            // It leans on a logo, but would cross plain words.
            MenuLayout::Title(over) if is_under_heading && over.has_logo && over.byline.is_empty() => {
                heading.center().y
            }
            MenuLayout::Title(_) if is_under_heading => list.y - 2.0,
            MenuLayout::Results(_) if layout.card.bottom() <= list.y => layout.card.center().y,
            _ => 0.0,
        };
        wood::ladder(pen, ladder, top..size.y + 1.0, list.y - self.scrolled * pitch);
        self.rows(pen, menu);
        let feet = list.y + (self.hero - self.scrolled + 0.5) * pitch + 13.0;
        if (list.y..list.bottom() + pitch).contains(&feet) {
            draw_climber(pen, self.hero, vec2(ladder, feet));
        }

        if let MenuLayout::Title(masthead) = &page.layout {
            masthead::draw(pen, masthead, &page.heading, heading, menu.age);
        } else {
            wood::signboard(
                pen,
                &page.heading,
                heading.offset(vec2(0.0, -30.0 * (1.0 - arrival(menu.age, 0)))),
            );
        }
        if let Some(results) = card {
            card::draw(pen, results, layout.card, menu.age);
        }
        let back = footer::draw(pen, layout.footer, menu, controls);
        let action = MenuAction::Nav(Nav::Back);
        self.tracker.targets.extend(back.map(|rect| Target { rect, action, is_notch: false }));
    }

    /// Scrolls the list and moves the hero.
    fn follow<C>(&mut self, menu: &Menu<C>, layout: Layout, seconds: f32) {
        let is_new = menu.age < std::mem::replace(&mut self.age, menu.age) || self.tracker.targets.is_empty();
        let is_resized = std::mem::replace(&mut self.layout, layout).rows != layout.rows;
        let moved = std::mem::replace(&mut self.cursor, menu.cursor) != menu.cursor;
        let (cursor, rows) = (menu.cursor as f32, layout.rows as f32);
        if is_new {
            self.tracker.change_menu();
        }
        let by_hand = std::mem::take(&mut self.tracker.dragged) / layout.pitch
            + std::mem::take(&mut self.tracker.wheeled);
        if is_new || is_resized {
            self.first = cursor - (rows / 2.0).floor();
        } else if moved && !self.pointing {
            // One row beyond the cursor stays in sight, where there is room.
            let beyond = f32::from(layout.rows > 2);
            self.first = self.first.clamp(cursor + beyond + 1.0 - rows, cursor - beyond);
        } else {
            self.first += by_hand;
        }
        self.first = self.first.clamp(0.0, menu.page.rows.len() as f32 - rows);
        let in_sight = cursor.clamp(self.first.round(), self.first.round() + rows - 1.0);
        self.dragged_along = (in_sight != cursor).then_some(in_sight as usize);

        let part = if is_new { 1.0 } else { easing(16.0, seconds.into()) as f32 };
        if self.tracker.is_scrolling() {
            self.scrolled = self.first;
        } else {
            self.first = self.first.round();
            self.scrolled += (self.first - self.scrolled) * part;
        }
        self.hero += (cursor - self.hero) * part;
    }

    /// Forgets the menu, which has gone.
    pub fn clear(&mut self) {
        self.tracker.targets.clear();
        self.dragged_along = None;
    }

    fn rows<C: Clone>(&mut self, pen: Pen, menu: &Menu<C>) {
        let Layout { list, rows, pitch, is_stacked, .. } = self.layout;
        let first = self.scrolled.round() as usize;
        for (place, (number, row)) in menu.page.rows.iter().enumerate().skip(first).take(rows).enumerate() {
            let chosen = number == menu.cursor;
            let y = list.y + (number as f32 - self.scrolled) * pitch;
            let slide = 40.0 * (1.0 - arrival(menu.age, place))
                + 4.0 * (1.0 - (number as f32 - self.hero).abs()).max(0.0);
            let plank = Rect::new(list.x + slide, y + 1.0, list.w, pitch - 2.0);
            let is_notch = matches!(row.value, Value::Slider { .. });
            let mut aim = |rect: Rect, part: Option<usize>| {
                let (rect, action) = (Rect { y, h: pitch, ..rect }, MenuAction::Press { row: number, part });
                self.tracker.targets.push(Target { rect, action, is_notch: is_notch && part.is_some() });
            };
            aim(Rect { w: list.w + 4.0, ..list }, None);
            if arrival(menu.age, place) > 0.0 {
                wood::plank(pen, plank, chosen, number);
                let slot = chosen.then_some((menu.slot, menu.listening));
                let parts = values::draw(pen, plank, is_stacked, row, slot, menu.age);
                parts.into_iter().enumerate().for_each(|(part, rect)| aim(rect, Some(part)));
            }
        }
        let x = list.right() + 10.0;
        let bob = (menu.age * 5.0).sin();
        if first > 0 {
            wood::arrow(pen, vec2(x, list.y + 4.0 - bob), 1.0);
        }
        if first + rows < menu.page.rows.len() {
            wood::arrow(pen, vec2(x, list.bottom() - 7.0 + bob), -1.0);
        }
    }
}

/// How far the plank in some place has slid in, from 0 to 1.
fn arrival(age: f32, place: usize) -> f32 {
    1.0 - (1.0 - ((age - 0.015 * place as f32) / 0.18).clamp(0.0, 1.0)).powi(3)
}
