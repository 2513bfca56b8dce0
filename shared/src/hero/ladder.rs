//! On a ladder, with gravity off.

use super::*;

/// How fast a climber is drawn to the middle of a ladder, a tick.
const EASING: Fixed = TILE / 10;
/// Each axis of a diagonal gets this share of the speed.
const DIAGONAL: Fixed = fixed(std::f64::consts::FRAC_1_SQRT_2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Hold {
    /// The floor, at the ladder's foot or top.
    pub support: Option<Support>,
}

impl Hero {
    pub(super) fn grab(&mut self, _: &mut Context) {
        (self.velocity, self.mode) = (Point::ZERO, Mode::Ladder(Hold { support: self.support() }));
    }

    pub(super) fn step_off(&mut self, _: &mut Context) {
        self.mode = self.support().map_or(Mode::default(), Mode::Ground);
        self.velocity.y = self.velocity.y.max(0);
    }

    pub(super) fn let_go(&mut self, _: &mut Context) {
        self.take_off(0, Pull::Plain);
    }

    pub(super) fn leap(&mut self, cx: &mut Context) {
        self.velocity.x = self.held.horizontal() * cx.level.physics.walk;
        self.jump(cx);
    }

    pub(super) fn is_near_ladder(&self, world: &World) -> bool {
        !self.state.is_in_car() && world.ladder(self.rect(world.level).grown(TILE, TILE)).is_some()
    }

    pub(super) fn ladder_moves(&self, moves: &mut Moves) {
        let ways = moves.ways;
        moves.hold(Buttons::empty(), &[Buttons::UP, Buttons::DOWN, ways[0], ways[1], ways[2]]);
        if moves.fussy {
            moves.hold(Buttons::UP, &ways[..2]);
            moves.hold(Buttons::DOWN, &ways[..2]);
        }
        moves.press(Buttons::JUMP, &ways);
        moves.press(Buttons::JUMP, &[Buttons::DOWN]);
    }

    /// One tick of climbing or hanging.
    pub(super) fn climb(&mut self, world: &World) {
        let (across, along) = (self.held.horizontal(), self.held.vertical());
        let full_speed = world.level.physics.climb;
        let speed = if across != 0 && along != 0 { full_speed * DIAGONAL / TILE } else { full_speed };
        let (start, mut left_to_go, mut on_ladder) = (self.feet, speed, true);
        while left_to_go > 0 && on_ladder {
            let distance = left_to_go.min(MAX_STRIDE);
            self.climb_by(world, across * distance, along * distance);
            (left_to_go, on_ladder) = (left_to_go - distance, world.ladder(self.rect(world.level)).is_some());
        }
        let floors = if on_ladder { Floors::WhileClimbing } else { Floors::All };
        self.stand_on(world.floor(self.rect(world.level), 0, floors));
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
            let rise = to_top.min(-dy);
            self.feet.y -= world.roof(body, rise).map_or(rise, |roof| body.top - roof.bottom);
        }
    }
}
