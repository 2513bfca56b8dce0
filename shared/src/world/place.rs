//! Finding room for a body that has been put somewhere tight.

use super::{Floors, World};
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::level::Level;

/// How far from a place with no room the hero may be put down instead.
pub(crate) const RESPAWN_SLACK: Fixed = 16 * TILE;
const GRAIN: Fixed = TILE / 4;

impl World<'_> {
    /// The feet of the free box that is nearest to `body` and at most `reach` away along each axis.
    pub fn nearest_free(&self, body: Rect, reach: Fixed) -> Option<Point> {
        let bounds = self.level.bounds();
        let inside = (bounds.left - body.left).max(0) + (bounds.right - body.right).min(0);
        let body = body.moved(Point::new(inside, 0));
        if self.is_free(body) {
            return Some(body.feet());
        }
        // Between equals, up beats down and the map's middle beats its edge, so that mirrored maps agree.
        let rank =
            |by: Point| (by.x * by.x + by.y * by.y, by.y, (body.feet().x + by.x - bounds.feet().x).abs());
        let mut best: Option<Point> = None;
        for ring in 1..=reach / GRAIN {
            if best.is_some_and(|best| best.length() < ring * GRAIN) {
                break;
            }
            let sides = (-ring..=ring)
                .flat_map(|along| [(along, -ring), (along, ring), (-ring, along), (ring, along)]);
            let offsets = sides.map(|(x, y)| Point::new(x * GRAIN, y * GRAIN));
            let free =
                offsets.filter(|&by| body.bottom + by.y <= bounds.bottom && self.is_free(body.moved(by)));
            best = free.chain(best).min_by_key(|&by| rank(by));
        }
        let found = body.moved(best?);
        let overshoot = (body.bottom - found.bottom).max(0);
        let y = self.floor(found, overshoot, Floors::All).map_or(found.bottom, |floor| floor.y);
        Some(Point::new(found.feet().x, y))
    }
}

impl Level {
    /// The nearest place to `feet`, within 16 tiles, where the hero can stand clear of all solids.
    pub fn free_place_near(&self, feet: Point) -> Option<Point> {
        let body = Rect::standing(feet, self.physics.width, self.physics.height);
        World::at_start(self).nearest_free(body, RESPAWN_SLACK)
    }
}
