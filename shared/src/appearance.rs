//! What a picture of a tick needs to ask. Nothing here changes a run.

use crate::geometry::{Point, Rect};
use crate::input::Buttons;
use crate::level::{Level, Material, Roles, Usage};
use crate::sim::Sim;
use crate::world::{CRACK_TICKS, Floors, GONE_TICKS};

/// How far along a crumbling cell is. Each share runs from 0 to 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Crumbling {
    /// It still holds, and goes at 1.
    Cracking(f64),
    /// It is not there, and comes back at 1, once the hero is out of it.
    Gone(f64),
}

impl Sim {
    /// Where to draw the feet. On a slope the box rests on its uphill corner, and the picture is let
    /// down to the ground under its middle.
    pub fn drawn_feet(&self, level: &Level) -> Point {
        let (world, body) = (self.world(level), self.rect(level));
        let under_box = world.floor(body, 0, Floors::All).filter(|_| self.grounded());
        let under_middle = world.floor(Rect::standing(self.feet, 2, 1), body.width() / 2 + 2, Floors::All);
        let sloped = under_box.zip(under_middle).filter(|(support, ground)| support.sloped || ground.sloped);
        sloped.map_or(self.feet, |(_, ground)| Point::new(self.feet.x, ground.y))
    }

    /// The least box around the ladders that overlap a box and are there just now.
    pub fn ladder_in(&self, level: &Level, rect: Rect) -> Option<Rect> {
        self.world(level).ladder(rect)
    }

    /// What the floor that he stands on is made of.
    pub fn underfoot(&self, level: &Level) -> Material {
        let floor = || self.world(level).underfoot(self.rect(level), self.riding());
        if self.grounded() { floor() } else { Material::default() }
    }

    /// The buttons of the last tick.
    pub fn buttons(&self) -> Buttons {
        self.held
    }

    /// The way that he leans, -1 or 1, when he holds a direction at a ladder's edge and does not leave it.
    pub fn lean(&self) -> Option<i8> {
        (self.way_across() != self.held.horizontal()).then(|| self.held.horizontal() as i8)
    }

    /// The set of bell ladders that is there: [`Roles::BRASS`] or [`Roles::SILVER`].
    pub fn bell(&self) -> Roles {
        if self.changes.silver { Roles::SILVER } else { Roles::BRASS }
    }

    /// Whether any cell is crumbling.
    pub fn has_crumbling_cells(&self) -> bool {
        !self.changes.crumbs.is_empty()
    }

    /// How far along a cell is, unless it is whole.
    pub fn crumbling(&self, level: &Level, column: i32, row: i32) -> Option<Crumbling> {
        let left = self.changes.crumbs.ticks_left(level.grid.area().index(column, row)?)?;
        let done = |left: u8, of: u8| 1.0 - f64::from(left - 1) / f64::from(of);
        Some(match left {
            ..=GONE_TICKS => Crumbling::Gone(done(left, GONE_TICKS)),
            _ => Crumbling::Cracking(done(left - GONE_TICKS, CRACK_TICKS)),
        })
    }

    /// The box of the stepladder that stands at a thing: a socket, or a stepladder's own place.
    pub fn stepladder_at(&self, level: &Level, thing: u32) -> Option<Rect> {
        let stepladder = self.world(level).stepladder_at(thing)?;
        Some(level.stepladders.rect(stepladder, &level.things()[thing as usize]))
    }

    /// The part of a tide's box that is under its sea.
    pub fn flooded(&self, level: &Level) -> Option<Rect> {
        self.changes.tide.map(|tide| tide.flooded(level, self.tick)).filter(|rect| rect.top < rect.bottom)
    }

    /// The number of the thing that is the stepladder that he carries.
    pub fn carrying(&self, level: &Level) -> Option<u32> {
        self.changes.carried.map(|stepladder| level.stepladders.sockets[usize::from(stepladder)])
    }
}

impl Level {
    /// The buttons that can do something here.
    pub fn useful_buttons(&self) -> Buttons {
        let usages = || self.things().iter().filter_map(|thing| thing.kind.about().usage);
        let mut buttons = Buttons::all();
        buttons.set(Buttons::DASH, self.physics.dash);
        buttons.set(Buttons::USE, usages().next().is_some());
        buttons.set(Buttons::TRANSFORM, usages().any(|usage| usage == Usage::Drive));
        buttons
    }

    /// Where the line from `from` to `to` first enters a solid, or comes down on a platform or a
    /// ladder's top, with gates and movers as they are for `sim`.
    pub fn cast(&self, sim: &Sim, from: Point, to: Point) -> Option<Point> {
        sim.world(self).cast(from, to)
    }
}
