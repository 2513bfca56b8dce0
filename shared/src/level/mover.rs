//! Moving platforms.

use super::Path;
use crate::geometry::{Fixed, Point, Rect, TILE};

/// A platform whose top centre follows a path.
#[derive(Clone, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Mover {
    /// The path of its top centre.
    pub path: Path,
    /// From end to end.
    pub width: Fixed,
    /// Whether it is a floor from above only.
    pub one_way: bool,
}

impl Mover {
    /// From its top to its underside.
    pub const THICKNESS: Fixed = TILE / 2;

    /// Its box at a tick.
    pub fn rect(&self, tick: u32) -> Rect {
        let top = self.path.progress(tick).at;
        Rect::standing(top + Point::new(0, Mover::THICKNESS), self.width, Mover::THICKNESS)
    }
}
