//! How the hero moves on a ladder, with gravity off.

use crate::collide::{Floors, MAX_STRIDE, World};
use crate::geometry::{Fixed, Point, Rect, TILE, fixed};
use crate::sim::Sim;

/// How fast a climber is drawn to the middle of a ladder, a tick.
const EASING: Fixed = TILE / 10;
/// Each axis of a diagonal gets this share of the speed.
const DIAGONAL: Fixed = fixed(std::f64::consts::FRAC_1_SQRT_2);

impl Sim {
    /// One tick of climbing or hanging.
    pub(crate) fn climb(&mut self, world: &World) {
        let (across, along) = (self.held.horizontal(), self.held.vertical());
        let full_speed = world.level.physics.climb;
        let speed = if across != 0 && along != 0 { full_speed * DIAGONAL / TILE } else { full_speed };
        let start = self.feet;
        let mut left_to_go = speed;
        loop {
            let distance = left_to_go.min(MAX_STRIDE);
            self.climb_by(world, across * distance, along * distance);
            left_to_go -= distance;
            let body = self.rect(world.level);
            let on_ladder = world.ladder(body).is_some();
            if left_to_go == 0 || !on_ladder {
                self.stand_on(world.floor(
                    body,
                    0,
                    if on_ladder { Floors::WhileClimbing } else { Floors::All },
                ));
                break;
            }
        }
        // Being eased to the middle is not momentum, and neither is being lifted onto a ledge.
        let moved = self.feet - start;
        self.velocity =
            Point::new(moved.x * across.abs(), if along == 0 || self.grounded() { 0 } else { moved.y });
    }

    fn climb_by(&mut self, world: &World, dx: Fixed, dy: Fixed) {
        let body = self.rect(world.level);
        let sideways = if dx == 0 && dy != 0 {
            world.stride(body, (world.climbing_line(body, dy) - self.feet.x).clamp(-EASING, EASING), 0)
        } else {
            world.stride(body, dx, self.state.step_height())
        };
        self.feet = self.feet + sideways;
        let body = body.moved(sideways);
        if dy > 0 {
            self.feet.y =
                world.floor(body, dy, Floors::WhileClimbing).map_or(body.bottom + dy, |floor| floor.y);
        } else if dy < 0 {
            // The feet stop level with the ladder's top, which is how there is no hop.
            let ladder = world.ladder(Rect { top: body.top + dy, ..body });
            let to_top = ladder.map_or(0, |ladder| body.bottom - ladder.top);
            self.feet.y -= world.headroom(body, to_top.min(-dy));
        }
    }
}
