//! On a floor: walking, running, crawling and driving.

use super::*;

const GRIP: Grip = Grip { speed_up: 6, stop: 4, ease_off: 10 };

impl Hero {
    #[inline(always)]
    pub(super) fn walk(&mut self, support: Support, world: &World) {
        let floor = world.underfoot(self.rect(world.level), support.mover);
        let grip = world.level.physics.ground_grip;
        let share =
            if floor.roles.intersects(Roles::SURFACES) { grip * fixed(floor.grip()) / TILE } else { grip };
        self.accelerate(&GRIP, share, &world.level.physics);
        self.travel(world, self.velocity.x + floor.speed);
        self.rise_or_fall(world);
    }

    pub(super) fn ground_moves(&self, support: Support, world: &World, moves: &mut Moves) {
        let ways = moves.ways;
        moves.hold(Buttons::empty(), &ways);
        if !self.state.is_in_car() {
            if moves.fussy {
                moves.hold(Buttons::empty(), &[ways[0] ^ Buttons::RUN, ways[1] ^ Buttons::RUN]);
            }
            if moves.fussy && moves.watched || self.needs_to_duck(world) {
                moves.hold(Buttons::CROUCH, &ways.map(|way| way - Buttons::RUN));
            }
            if self.is_near_ladder(world) {
                moves.hold(Buttons::empty(), &[Buttons::UP, Buttons::DOWN]);
            }
        }
        if support.thin {
            moves.press(Buttons::JUMP, &[Buttons::DOWN]);
        }
        moves.press(Buttons::JUMP, &ways);
    }

    /// Whether a hazard is at head height close by, or crawling gets farther than walking does.
    fn needs_to_duck(&self, world: &World) -> bool {
        let [standing, crouched] =
            [State::Idle, State::Crouching].map(|state| self.rect_in(state, world.level));
        let at_head = Rect { bottom: crouched.top, ..standing }.grown(TILE, 0);
        let reach = |body: Rect, dx: Fixed| {
            (0..4).fold(body, |body, _| body.moved(world.stride(body, dx, State::Idle.step_height()))).left
        };
        world.hull(at_head, Roles::HAZARD, |_| true).is_some()
            || !world.is_free(standing)
            || [-MAX_STRIDE, MAX_STRIDE].into_iter().any(|dx| reach(standing, dx) != reach(crouched, dx))
    }
}
