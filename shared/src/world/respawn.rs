//! Where a checkpoint puts the hero down. Other games draw them as tall lines and wide zones, whose
//! foot may be under the floor or over a pit.

use super::{Floors, RESPAWN_SLACK, World};
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::level::Roles;

/// How far to each side of a box's middle, and up and down from the touch, a safer place is looked for.
const SEARCH: Fixed = 32 * TILE;

impl World<'_> {
    /// Where the dead return to a checkpoint that was touched with the feet at `touched`: its foot, unless
    /// that kills or is on another storey. Then it is the first safe floor under the touch.
    pub fn respawn_place(&self, checkpoint: Rect, touched: Point) -> Point {
        let foot = self.nearest_free(self.standing_at(checkpoint.feet()), RESPAWN_SLACK);
        if foot.is_some_and(|foot| self.is_safe(foot) && !self.is_parted(checkpoint, foot, touched)) {
            return checkpoint.feet();
        }
        let middle = checkpoint.feet().x;
        let reach = (checkpoint.width() / 2).min(SEARCH) / (TILE / 2);
        let columns = (-reach..=reach).map(|step| middle + step * (TILE / 2));
        let top = checkpoint.top.max(touched.y - SEARCH);
        let bottom = checkpoint.bottom.min(touched.y + SEARCH);
        let places = columns.flat_map(|x| {
            let floor_from = move |y: Fixed| {
                let floor = self.floor(self.standing_at(Point::new(x, y)), bottom - y, Floors::All);
                floor.filter(|_| y <= bottom).map(|floor| floor.y)
            };
            let floors = std::iter::successors(floor_from(top), move |&y| floor_from(y + 1));
            floors.chain([bottom]).map(move |y| Point::new(x, y))
        });
        let rank = |at: &Point| {
            let drop = at.y - touched.y;
            (drop < -TILE, drop.abs() / (2 * TILE), (at.x - middle).abs(), (at.x - touched.x).abs())
        };
        let safe = places.filter(|&at| self.is_free(self.standing_at(at)) && self.is_safe(at));
        safe.min_by_key(rank).unwrap_or(checkpoint.feet())
    }

    fn standing_at(&self, feet: Point) -> Rect {
        Rect::standing(feet, self.level.physics.width, self.level.physics.height)
    }

    /// Whether someone who is let go here comes down on a floor, past no hazard.
    fn is_safe(&self, feet: Point) -> bool {
        let mut body = self.standing_at(feet);
        while body.bottom <= self.level.bounds().bottom {
            let floor = self.floor(body, TILE, Floors::All);
            let next = body.moved(Point::new(0, floor.map_or(TILE, |floor| floor.y - body.bottom)));
            let way = Rect { bottom: next.bottom + 1, ..body }.grown(-body.width() / 4, 0);
            let hurt = self.hull(way, Roles::HAZARD, |_| true).is_some();
            if hurt || floor.is_some() {
                return !hurt;
            }
            body = next;
        }
        false
    }

    /// Whether a floor lies across the checkpoint between the heights of two heads.
    fn is_parted(&self, checkpoint: Rect, foot: Point, touched: Point) -> bool {
        let [one, other] =
            [foot, touched].map(|feet| self.standing_at(feet).top.clamp(checkpoint.top, checkpoint.bottom));
        one != other && !self.is_free(Rect::new(foot.x - 1, one.min(other), foot.x + 1, one.max(other)))
    }
}
