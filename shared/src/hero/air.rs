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
    /// The ladder that he jumped from, for as long as he rises.
    pub left: LeftLadder,
    /// He went off an edge with Up held, and a near miss would only put him back where he chose to leave.
    pub wary: bool,
    /// The ticks that a kick off a wall still carries him.
    pub kick: u8,
}

impl Flight {
    pub fn off_an_edge() -> Flight {
        Flight { wary: true, ..Flight::default() }
    }
}

/// About how high he gets from a floor, or from a thing with this touch. A dash counts as the height that
/// would carry him as far.
pub(crate) fn air_reach(physics: &Physics, from: Touch) -> Fixed {
    let first = if from == Touch::Throws { THROW_HEIGHT + TILE / 2 } else { physics.jump_height };
    first
        + Fixed::from(physics.air_jumps) * air_jump_height(physics.jump_height)
        + Fixed::from(physics.dash) * DASH_LENGTH / 4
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
        match &mut self.mode {
            Mode::Air(Flight { kick: kick @ 1.., .. }) => *kick -= 1,
            _ => self.accelerate(&GRIP, world.level.physics.air_grip, &world.level.physics),
        }
        self.travel(world, self.total_velocity().x);
        self.rise_or_fall(world);
    }

    /// The highest ledge that he is lifted onto. Someone who has just walked into a narrow hole meant to.
    pub(super) fn step_in_air(&self) -> Fixed {
        if self.grace.coyote > 0 { 0 } else { self.state.step_height() - TILE / 2 + LEDGE_FORGIVENESS }
    }

    #[inline(always)]
    pub(super) fn rise_or_fall(&mut self, world: &World) {
        let (body, max_fall) = (self.rect(world.level), self.fastest_fall(world));
        let Mode::Air(flight) = &mut self.mode else { return };
        flight.wary = flight.wary
            && self.held.vertical() < 0
            && world.ladder(body.grown(CATCH_REACH, CATCH_REACH)).is_some();
        if flight.pull == Pull::JumpHeld && !self.held.contains(Buttons::JUMP) {
            flight.pull = Pull::JumpReleased;
        }
        if !std::mem::take(&mut flight.launched) {
            self.velocity.y = pulled(self.velocity.y, world.level.physics.gravity, flight.pull).min(max_fall);
        }
        let dy = self.velocity.y;
        let moved = if dy < 0 { world.rise(body, -dy, self.velocity.x) } else { Point::new(0, dy) };
        self.feet = self.feet + moved;
        if dy >= 0 || moved.y != dy {
            flight.left = LeftLadder::None;
        }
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

    #[inline(always)]
    fn fastest_fall(&self, world: &World) -> Fixed {
        let physics = &world.level.physics;
        match self.state {
            State::WallSliding => physics.max_fall * 3 / 10,
            // The car does not swim: it sinks, slowly.
            state if state.is_in_car() && self.is_in_water(world) => physics.max_fall.min(physics.swim),
            _ => physics.max_fall,
        }
    }

    pub(super) fn take_off(&mut self, speed: Fixed, pull: Pull) {
        self.mode =
            Mode::Air(Flight { pull, launched: true, drift: self.flight().drift, ..Flight::default() });
        (self.velocity.y, self.grace.coyote, self.grace.jump_buffer) = (speed, 0, 0);
    }

    fn jump_launch(&self, physics: &Physics) -> Fixed {
        if self.state.is_in_car() { physics.car_launch } else { physics.jump_launch }
    }

    pub(super) fn jump(&mut self, cx: &mut Context) {
        let (world, body, physics) = (cx.world(), self.rect(cx.level), &cx.level.physics);
        let belt =
            if let Mode::Ground(floor) = self.mode { world.underfoot(body, floor.mover).speed } else { 0 };
        let left = match self.mode {
            Mode::Ladder(Hold { mover: Some(mover), .. }) => LeftLadder::Mover(mover),
            _ => world.ladder_to_leave(body),
        };
        self.end_dash(physics);
        self.take_off(cx.carried.y.min(0) - self.jump_launch(physics), Pull::JumpHeld);
        self.mode = Mode::Air(Flight { drift: cx.carried.x + belt, left, ..self.flight() });
    }

    pub(super) fn has_air_jump(&self, physics: &Physics) -> bool {
        self.spent.air_jumps < physics.air_jumps && matches!(self.mode, Mode::Air(_))
    }

    pub(super) fn jump_in_air(&mut self, cx: &mut Context) {
        let physics = &cx.level.physics;
        let launch = if self.state.is_in_car() { physics.car_launch } else { physics.air_jump_launch };
        // It never slows a throw.
        self.take_off(self.velocity.y.min(-launch), Pull::JumpHeld);
        self.spent.air_jumps += 1;
    }

    pub(super) fn get_thrown(&mut self, cx: &mut Context) {
        self.take_off(-cx.level.physics.throw_launch, Pull::Plain);
        self.spent.air_jumps = 0;
    }

    pub(super) fn bounce(&mut self, cx: &mut Context) {
        let physics = &cx.level.physics;
        if self.held.contains(Buttons::JUMP) {
            self.take_off(-self.jump_launch(physics).max(physics.bounce_launch), Pull::JumpHeld);
        } else {
            self.take_off(-physics.bounce_launch, Pull::Plain);
        }
        (self.grace.bounce, self.spent.air_jumps) = (BOUNCE_GRACE_TICKS, 0);
    }

    pub(super) fn drop_through(&mut self, cx: &mut Context) {
        // Once the feet are below a thin floor, by however little, it no longer holds them.
        self.feet.y += 1;
        self.take_off(cx.carried.y.max(0) + cx.level.physics.gravity, Pull::Plain);
    }

    pub(super) fn air_moves(&self, world: &World, moves: &mut Moves) {
        let (ways, jump) = (moves.ways, self.held & Buttons::JUMP);
        moves.hold(jump, &ways);
        let can_cut = self.flight().pull == Pull::JumpHeld && self.velocity.y < 0;
        let may_bounce = moves.fussy && moves.watched && jump.is_empty() && self.velocity.y > 0;
        if can_cut || may_bounce {
            moves.hold(jump ^ Buttons::JUMP, &ways);
        }
        if self.is_near_ladder(world) {
            moves.hold(jump | Buttons::UP, &ways);
        }
        let can_kick = !self.state.is_in_car() && self.kick_way(world).is_some();
        if self.grace.coyote > 1 || can_kick || self.has_air_jump(&world.level.physics) {
            moves.press(Buttons::JUMP, &ways);
        }
    }
}
