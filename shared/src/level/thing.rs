//! The objects of a level.

use super::{Kind, Mover, Path, Roles, Spider};
use crate::geometry::Rect;

/// The most gates, and the most keys, that a level may have. The [`Sim`](crate::Sim) has a bit for each.
pub const MOST_SWITCHES: usize = 256;

/// An object that the hero can meet.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Thing {
    /// What it is.
    pub kind: Kind,
    /// Its box; for a mover or a spider, at tick 0.
    pub rect: Rect,
    /// Where in the map it came from.
    pub origin: Origin,
}

/// The part of a map that a [`Thing`] came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub enum Origin {
    /// An object with no picture of its own, by id. The game draws it with its own sprite.
    Shape(u32),
    /// A tile object, by id, which the map draws.
    TileObject(u32),
    /// A cell of a tile layer, which the map draws.
    Cell {
        /// The layer's id.
        layer: u32,
        /// The column.
        x: i32,
        /// The row.
        y: i32,
    },
}

impl Thing {
    /// Its box at a tick.
    pub fn rect_at(&self, tick: u32) -> Rect {
        match &self.kind {
            Kind::Mover(mover) => mover.rect(tick),
            Kind::Spider(spider) => spider.rect(tick),
            _ => self.rect,
        }
    }

    /// The path that it follows, if it moves.
    pub fn path(&self) -> Option<&Path> {
        match &self.kind {
            Kind::Mover(Mover { path, .. }) | Kind::Spider(Spider { path, .. }) => Some(path),
            _ => None,
        }
    }

    /// For a thing that blocks, what it is to the sweeps.
    #[inline]
    pub fn roles(&self) -> Roles {
        if let Kind::Mover(mover) = &self.kind {
            return mover.material.roles & Roles::FLOORS;
        }
        if self.is_socket() { Roles::LADDER } else { Roles::SOLID }
    }

    /// Whether a stepladder can stand at it.
    #[inline]
    pub fn is_socket(&self) -> bool {
        matches!(self.kind, Kind::Stepladder { .. } | Kind::Socket)
    }

    /// A box that holds it at every tick.
    pub fn reach(&self) -> Rect {
        let Some(path) = self.path() else { return self.rect };
        let corners = path.points().iter().map(|at| Rect::new(at.x, at.y, at.x, at.y));
        let course = corners.reduce(Rect::union).unwrap_or(self.rect);
        match &self.kind {
            Kind::Mover(mover) => {
                Rect { bottom: course.bottom + mover.height, ..course.grown(mover.width / 2, 0) }
            }
            _ => course.grown(Spider::SIZE, Spider::SIZE),
        }
    }
}
