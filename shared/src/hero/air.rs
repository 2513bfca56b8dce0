//! In the air: jumps, bounces and falls.

use super::*;

const GRIP: Grip = Grip { speed_up: 8, stop: 8, ease_off: 24 };
/// A jump that falls this little short of a ledge still gets onto it.
const LEDGE_FORGIVENESS: Fixed = TILE / 4;
/// How long spiders cannot bite after a bounce, which begins with the feet still inside one.
const BOUNCE_GRACE_TICKS: u8 = 8;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Flight {
    /// The sideways speed that the ground lent to this jump.
    pub drift: Fixed,
    pub pull: Pull,
    /// The vertical speed was set this tick, and gravity starts on it the next.
    pub launched: bool,
    /// A jump from a ladder is still rising.
    pub leaping: bool,
}

/// About how high he gets from a floor, or from a thing with this touch.
pub(crate) fn air_reach(physics: &Physics, from: Touch) -> Fixed {
    if from == Touch::Throws { THROW_HEIGHT + TILE / 2 } else { physics.jump_height }
}

impl Hero {
    /// The speed through the world, with what the ground lent to a jump.
    pub fn total_velocity(&self) -> Point {
        self.velocity + Point::new(self.flight().drift, 0)
    }

    /// The data of his flight. That of a plain fall, if he is not in the air.
    pub(crate) fn flight(&self) -> Flight {
        if let Mode::Air(flight) = self.mode { flight } else { Flight::default() }
    }

    #[inline(always)]
    pub(super) fn fly(&mut self, world: &World) {
        self.accelerate(&GRIP, TILE, &world.level.physics);
        self.travel(world, self.total_velocity().x);
        self.rise_or_fall(world);
    }

    /// The highest ledge that he is lifted onto. Someone who has just walked into a narrow hole meant to.
    pub(super) fn step_in_air(&self) -> Fixed {
        if self.grace.coyote > 0 { 0 } else { self.state.step_height() - TILE / 2 + LEDGE_FORGIVENESS }
    }

    #[inline(always)]
    pub(super) fn rise_or_fall(&mut self, world: &World) {
        let body = self.rect(world.level);
        let Mode::Air(flight) = &mut self.mode else { return };
        if flight.pull == Pull::JumpHeld && !self.held.contains(Buttons::JUMP) {
            flight.pull = Pull::JumpReleased;
        }
        if !std::mem::take(&mut flight.launched) {
            self.velocity.y = pulled(self.velocity.y, world.level.physics.gravity, flight.pull);
        }
        let dy = self.velocity.y;
        let moved = if dy < 0 { world.rise(body, -dy, self.velocity.x) } else { Point::new(0, dy) };
        self.feet = self.feet + moved;
        flight.leaping &= dy < 0 && moved.y == dy;
        if moved.y != dy {
            self.velocity.y = 0;
        } else if dy >= 0
            && let Some(floor) = world.floor(body, dy, Floors::All)
        {
            self.stand_on(Some(floor));
            self.contacts |= Contacts::LANDING;
            self.velocity.y = 0;
        }
    }

    pub(super) fn take_off(&mut self, speed: Fixed, pull: Pull) {
        self.mode = Mode::Air(Flight { pull, launched: true, leaping: false, ..self.flight() });
        (self.velocity.y, self.grace.coyote, self.grace.jump_buffer) = (speed, 0, 0);
    }

    fn jump_launch(&self, physics: &Physics) -> Fixed {
        if self.state.is_in_car() { physics.car_launch } else { physics.jump_launch }
    }

    pub(super) fn jump(&mut self, cx: &mut Context) {
        self.take_off(cx.carried.y.min(0) - self.jump_launch(&cx.level.physics), Pull::JumpHeld);
        let leaping = !self.state.is_in_car() && cx.world().ladder(self.rect(cx.level)).is_some();
        self.mode = Mode::Air(Flight { drift: cx.carried.x, leaping, ..self.flight() });
    }

    pub(super) fn get_thrown(&mut self, cx: &mut Context) {
        self.take_off(-cx.level.physics.throw_launch, Pull::Plain);
    }

    pub(super) fn bounce(&mut self, cx: &mut Context) {
        let physics = &cx.level.physics;
        if self.held.contains(Buttons::JUMP) {
            self.take_off(-self.jump_launch(physics).max(physics.bounce_launch), Pull::JumpHeld);
        } else {
            self.take_off(-physics.bounce_launch, Pull::Plain);
        }
        self.grace.bounce = BOUNCE_GRACE_TICKS;
    }

    pub(super) fn drop_through(&mut self, cx: &mut Context) {
        // Once the feet are below a thin floor, by however little, it no longer holds them.
        self.feet.y += 1;
        self.take_off(cx.carried.y.max(0) + cx.level.physics.gravity, Pull::Plain);
    }

    pub(super) fn air_moves(&self, flight: Flight, world: &World, moves: &mut Moves) {
        let (ways, jump) = (moves.ways, self.held & Buttons::JUMP);
        moves.hold(jump, &ways);
        let can_cut = flight.pull == Pull::JumpHeld && self.velocity.y < 0;
        let may_bounce = moves.fussy && moves.watched && jump.is_empty() && self.velocity.y > 0;
        if can_cut || may_bounce {
            moves.hold(jump ^ Buttons::JUMP, &ways);
        }
        if self.is_near_ladder(world) {
            moves.hold(jump | Buttons::UP, &ways);
        }
        if self.grace.coyote > 1 {
            moves.press(Buttons::JUMP, &ways);
        }
    }
}
