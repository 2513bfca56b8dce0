//! The one shape that all ground is made of.

use super::Roles;
use crate::geometry::{Fixed, Point, Rect};

/// A box whose top edge may slope by up to 45 degrees.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct Piece {
    /// The bounding box. The higher end of the top edge is at its top.
    pub rect: Rect,
    /// How much lower the top edge is at the right end than at the left. At most the width, either way.
    pub fall: Fixed,
    /// What it does.
    pub roles: Roles,
}

impl Piece {
    /// A piece with a level top.
    pub const fn block(rect: Rect, roles: Roles) -> Piece {
        Piece { rect, fall: 0, roles }
    }

    /// The y of the highest point of the top edge between two x.
    #[inline]
    pub fn top_between(&self, left: Fixed, right: Fixed) -> Fixed {
        if self.fall == 0 {
            return self.rect.top;
        }
        // Measured from the high end, so that a mirrored slope rounds the same way.
        let from_crest = if self.fall > 0 { left - self.rect.left } else { self.rect.right - right };
        let width = self.rect.width();
        self.rect.top
            + (i128::from(from_crest.clamp(0, width)) * i128::from(self.fall.abs()) / i128::from(width))
                as Fixed
    }

    /// Whether it shares any area with a box.
    #[inline]
    pub fn overlaps(&self, other: Rect) -> bool {
        self.rect.overlaps(other) && self.top_between(other.left, other.right) < other.bottom
    }

    /// The same piece somewhere else.
    pub const fn moved(self, by: Point) -> Piece {
        Piece { rect: self.rect.moved(by), ..self }
    }
}
