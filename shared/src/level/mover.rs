//! Moving platforms and ladders.

use super::{Material, Path};
use crate::geometry::{Fixed, Point, Rect, TILE};

/// A platform or a ladder whose top centre follows a path.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Mover {
    /// The path of its top centre.
    pub path: Path,
    /// From end to end.
    pub width: Fixed,
    /// From top to bottom: [`THICKNESS`](Self::THICKNESS), unless it is a ladder.
    pub height: Fixed,
    /// Solid, one-way or a ladder, with any surface.
    pub material: Material,
}

impl Mover {
    /// From a platform's top to its underside.
    pub const THICKNESS: Fixed = TILE / 2;

    /// Its box at a tick.
    pub fn rect(&self, tick: u32) -> Rect {
        let top = self.path.progress(tick).at;
        Rect::standing(top + Point::new(0, self.height), self.width, self.height)
    }
}
