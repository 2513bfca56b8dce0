//! What movers do to the hero before he moves himself: carry, push and crush.

use super::*;

impl Hero {
    /// Lets the movers take their step. Returns how far the one that carries him went.
    #[inline(always)]
    pub(crate) fn meet_movers(&mut self, world: &World) -> Point {
        let is_near = world.level.grid.contents(self.rect(world.level).grown(0, 1)).has_blocker();
        if is_near || self.riding().is_some() { self.meet_near_movers(world) } else { Point::ZERO }
    }

    fn meet_near_movers(&mut self, world: &World) -> Point {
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
        let in_line = now.left < body.right && body.left < now.right;
        let in_row = now.top < body.bottom && body.top < now.bottom;
        let ways_out = [
            (
                in_line && now.top < body.bottom && body.bottom <= before.top,
                Point::new(0, now.top - body.bottom),
            ),
            (
                in_line && before.bottom <= body.top && body.top < now.bottom,
                Point::new(0, now.bottom - body.top),
            ),
            (
                in_row && now.left < body.right && body.right <= before.left,
                Point::new(now.left - body.right, 0),
            ),
            (
                in_row && before.right <= body.left && body.left < now.right,
                Point::new(now.right - body.left, 0),
            ),
        ];
        if !mover.material.roles.contains(Roles::SOLID) {
            if let (true, up) = ways_out[0]
                && self.state.has_gravity()
            {
                self.shove(world, number, up);
            }
            return false;
        }
        // He can begin a tick inside it, having come back to life there.
        let shortest =
            || ways_out.iter().filter(|_| now.overlaps(body)).min_by_key(|(_, way)| (way.x + way.y).abs());
        let Some(&(_, way_out)) = ways_out.iter().find(|(came, _)| *came).or_else(shortest) else {
            return false;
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
