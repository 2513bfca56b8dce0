//! The deadly sea that rises in a `tide` once the hero is there.

use std::num::NonZeroU32;

use super::World;
use crate::geometry::{Fixed, Rect, TILE};
use crate::level::{Kind, Level};

/// How far under his feet it begins, also when he comes back after a death.
const HEAD_START: Fixed = 6 * TILE;

/// A tide that is on its way up. Its height follows from the tick, so this does not change as it rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Tide {
    pub thing: u32,
    /// No tick that is played is 0, which leaves room in the `Sim` for there being no tide.
    since: NonZeroU32,
    from: Fixed,
}

impl World<'_> {
    /// The tide that is rising, if a box is in its bounds.
    pub fn tide_around(&self, rect: Rect) -> Option<Tide> {
        self.changes.tide.filter(|tide| self.level.things()[tide.thing as usize].rect.overlaps(rect))
    }
}

impl Tide {
    pub fn under(body: Rect, thing: u32, tick: u32) -> Tide {
        Tide {
            thing,
            since: NonZeroU32::new(tick).unwrap_or(NonZeroU32::MIN),
            from: body.bottom + HEAD_START,
        }
    }

    /// The same, in a level where its thing has another number.
    pub fn of(self, thing: u32) -> Tide {
        Tide { thing, ..self }
    }

    /// The part of its box that is flooded. Until it has come up to the box, the top is under the bottom.
    pub fn flooded(self, level: &Level, tick: u32) -> Rect {
        let thing = &level.things()[self.thing as usize];
        let speed = if let Kind::Tide { speed } = thing.kind { speed } else { 0 };
        let surface = self.from - speed * Fixed::from(tick.saturating_sub(self.since.get()));
        Rect { top: surface.max(thing.rect.top), ..thing.rect }
    }
}
