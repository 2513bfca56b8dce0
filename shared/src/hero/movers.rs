//! What movers do to the hero before he moves himself: carry, push and crush.

use super::{Contacts, Hero};
use crate::geometry::{Point, Rect};
use crate::level::{Kind, Mover};
use crate::world::{Floors, MAX_STRIDE, World};

impl Hero {
    /// Lets the movers take their step. Returns how far the one underfoot went.
    #[inline]
    pub(crate) fn meet_movers(&mut self, world: &World) -> Point {
        let level = world.level;
        let mut carried = Point::ZERO;
        if let Some(number) = self.riding() {
            let mover = &level.things()[number as usize];
            carried = mover.rect_at(world.tick).feet() - mover.rect_at(world.tick.wrapping_sub(1)).feet();
            self.shove(world, number, carried);
        }
        let mut pushed = false;
        level.each_blocker(self.rect(level).grown(0, 1), |number, thing| {
            if let Kind::Mover(mover) = &thing.kind {
                pushed |= self.get_pushed(world, number, mover);
            }
        });
        if pushed && !world.is_free(self.rect(level)) {
            self.contacts |= Contacts::CRUSH;
        }
        carried
    }

    /// Moves the hero out of a mover's way, as far as he can go. Returns whether a solid one pushed.
    fn get_pushed(&mut self, world: &World, number: u32, mover: &Mover) -> bool {
        let (before, now) = (mover.rect(world.tick.wrapping_sub(1)), mover.rect(world.tick));
        let body = self.rect(world.level);
        let swept = before.union(now);
        let in_line = now.left < body.right && body.left < now.right;
        let in_row = now.top < body.bottom && body.top < now.bottom;
        let from_below = in_line && now.top < body.bottom && body.bottom <= before.top;
        if mover.one_way {
            if from_below && self.state.has_gravity() {
                self.shove(world, number, Point::new(0, now.top - body.bottom));
            }
            return false;
        }
        let from_above = in_line && before.bottom <= body.top && body.top < now.bottom;
        let from_left = in_row && before.right <= body.left && body.left < now.right;
        let from_right = in_row && now.left < body.right && body.right <= before.left;
        let way_out = match () {
            _ if !swept.overlaps(body) => return false,
            _ if from_below => Point::new(0, now.top - body.bottom),
            _ if from_above => Point::new(0, now.bottom - body.top),
            _ if from_left => Point::new(now.right - body.left, 0),
            _ if from_right => Point::new(now.left - body.right, 0),
            _ if now.overlaps(body) => shortest_way_out(body, now),
            _ => return false,
        };
        self.shove(world, number, way_out);
        let body = self.rect(world.level);
        if now.overlaps(body) {
            self.feet.x += world.slip(body, now, 0).unwrap_or(0);
        }
        true
    }

    /// Moves the hero on a mover's behalf, until anything else stops him.
    fn shove(&mut self, world: &World, mover: u32, by: Point) {
        let world = World { ignored: Some(mover), ..*world };
        let mut distance = by.x;
        while distance != 0 {
            let dx = distance.clamp(-MAX_STRIDE, MAX_STRIDE);
            self.feet = self.feet + world.stride(self.rect(world.level), dx, 0);
            distance -= dx;
        }
        let body = self.rect(world.level);
        if by.y < 0 {
            self.feet = self.feet + world.rise(body, -by.y, 0);
        } else if by.y > 0 {
            self.feet.y = world.floor(body, by.y, Floors::All).map_or(body.bottom + by.y, |floor| floor.y);
        }
    }
}

/// For a hero who began the tick inside a mover, having come back to life there.
fn shortest_way_out(body: Rect, mover: Rect) -> Point {
    let ways = [
        Point::new(0, mover.top - body.bottom),
        Point::new(0, mover.bottom - body.top),
        Point::new(mover.left - body.right, 0),
        Point::new(mover.right - body.left, 0),
    ];
    ways.into_iter().min_by_key(|way| (way.x + way.y).abs()).unwrap_or_default()
}
