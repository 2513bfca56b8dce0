//! On a ladder, with gravity off.

use super::*;

/// How fast a climber is drawn to the middle of a ladder, a tick.
const EASING: Fixed = TILE / 10;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hold {
    /// The floor, at the ladder's foot or top.
    pub support: Option<Support>,
    /// The ladder, if it is one that moves.
    pub mover: Option<u32>,
    /// The sideways buttons that have been held since a catch. They do not carry him off the ladder.
    pub stuck: Buttons,
    /// One of those has taken him as far as it can.
    pub pinned: bool,
    /// He has caught it and has not steered since, so he is still being drawn onto it.
    pub settling: bool,
}

fn way_button(way: Fixed) -> Buttons {
    if way < 0 { Buttons::LEFT } else { Buttons::RIGHT }
}

impl Hero {
    /// The move that would put him on a ladder from the air.
    #[inline(never)]
    pub(super) fn catch_in_reach(&self, world: &World) -> Option<Point> {
        let (wary, left) = match self.mode {
            Mode::Air(flight) => (flight.wary, flight.left),
            Mode::Dash(dash) => (false, dash.left),
            Mode::Ground(_) | Mode::Ladder(_) | Mode::Water | Mode::Still(..) => return None,
        };
        world.catch(
            self.rect(world.level),
            if wary { 0 } else { CATCH_REACH },
            self.velocity.x.signum(),
            left,
        )
    }

    pub(super) fn catch(&mut self, cx: &mut Context) {
        self.feet = self.feet + self.catch_in_reach(&cx.world()).unwrap_or_default();
        self.grab(cx);
        if let Mode::Ladder(hold) = &mut self.mode {
            (hold.stuck, hold.settling) = (self.held & (Buttons::LEFT | Buttons::RIGHT), true);
        }
    }

    pub(super) fn grab(&mut self, cx: &mut Context) {
        let mover = cx.world().moving_ladder(self.rect(cx.level).grown(0, 1));
        (self.velocity, self.mode) =
            (Point::ZERO, Mode::Ladder(Hold { support: self.support(), mover, ..Hold::default() }));
    }

    pub(super) fn step_off(&mut self, _: &mut Context) {
        self.mode = self.support().map_or(Mode::Air(Flight::off_an_edge()), Mode::Ground);
        self.velocity.y = self.velocity.y.max(0);
    }

    pub(super) fn let_go(&mut self, _: &mut Context) {
        self.take_off(0, Pull::Plain);
    }

    pub(super) fn leap(&mut self, cx: &mut Context) {
        self.velocity.x = self.held.horizontal() * cx.level.physics.walk;
        self.jump(cx);
        self.ring(cx);
    }

    /// A jump that comes a moment after a ladder was left by its side is a leap to the bells too.
    pub(super) fn jump_late(&mut self, cx: &mut Context) {
        self.jump(cx);
        if self.grace.off_ladder {
            self.ring(cx);
        }
    }

    /// Swaps the bell ladders.
    fn ring(&mut self, cx: &mut Context) {
        if !cx.level.grid.has(Roles::BELLS) {
            return;
        }
        let held = cx.world().material(self.rect(cx.level), Roles::LADDER, None);
        if let Mode::Air(flight) = &mut self.mode
            && held.roles.intersects(Roles::BELLS)
        {
            // The ladder that he left is gone, and one that comes in its place is another.
            flight.left = LeftLadder::None;
        }
        cx.changes.silver ^= true;
        cx.events |= Events::RANG;
    }

    /// The way that the sideways buttons take him: none, once a stuck one has got him to the ladder's edge.
    pub(crate) fn way_across(&self) -> Fixed {
        let across = self.held.horizontal();
        let is_pinned =
            matches!(self.mode, Mode::Ladder(hold) if hold.pinned && hold.stuck.contains(way_button(across)));
        if is_pinned { 0 } else { across }
    }

    /// One tick of climbing or hanging.
    #[inline(never)]
    pub(super) fn climb(&mut self, mut hold: Hold, world: &World) {
        let (level, start, across, along) =
            (world.level, self.feet, self.held.horizontal(), self.held.vertical());
        let halves = |running: Fixed| if self.held.contains(Buttons::RUN) { running } else { 2 };
        let mut speed = Point::new(across * halves(3), along * halves(if along > 0 { 5 } else { 3 }));
        let share = if self.way_across() != 0 && along != 0 { DIAGONAL } else { TILE };
        let scaled = |halves: Fixed| halves * (level.physics.climb * share / TILE) / 2;
        let belt = world.material(self.rect(level), Roles::LADDER, hold.mover).speed;
        speed = Point::new(scaled(speed.x), scaled(speed.y) + belt);

        hold.stuck &= self.held;
        let is_stuck = across != 0 && hold.stuck.contains(way_button(across));
        hold.settling &= across == 0 || is_stuck;
        let is_guided = is_stuck || across == 0 && (along != 0 || hold.settling);
        let (parts, mut on_ladder) = (speed.x.abs().max(speed.y.abs()) / MAX_STRIDE + 1, true);
        for _ in 0..parts {
            if on_ladder {
                self.climb_by(world, speed.x / parts, speed.y / parts, is_guided);
                on_ladder = world.ladder(self.rect(level)).is_some();
            }
        }
        let (body, moved) = (self.rect(level), self.feet - start);
        hold.pinned = is_stuck && moved.x * across <= 0;
        hold.settling &= moved.x != 0;
        // He keeps to the ladder that he is on while another passes it.
        let is_still_held = |&mover: &u32| level.things()[mover as usize].rect_at(world.tick).overlaps(body);
        let another = || world.moving_ladder(body).filter(|_| world.still_ladder(body).is_none());
        hold.mover = hold.mover.filter(is_still_held).or_else(another);
        self.mode = Mode::Ladder(hold);
        self.stand_on(world.floor(body, 0, if on_ladder { Floors::WhileClimbing } else { Floors::All }));
        // Being eased to the middle is not momentum, and neither is being lifted onto a ledge.
        let across = if hold.pinned { 0 } else { moved.x * across.abs() };
        self.velocity = Point::new(across, if along == 0 || self.grounded() { 0 } else { moved.y });
    }

    /// A move that is `guided` keeps to the ladder's climbing line.
    fn climb_by(&mut self, world: &World, dx: Fixed, dy: Fixed, guided: bool) {
        let body = self.rect(world.level);
        let sideways = if guided {
            let wished = Some(body.moved(Point::new(dx, 0)))
                .filter(|&wished| dx == 0 || world.ladder(wished).is_some());
            let (line, most) = (world.climbing_line(wished.unwrap_or(body), dy), EASING.max(dx.abs()));
            world.stride(body, (line - self.feet.x).clamp(-most, most), 0)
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
            let rise = ladder.map_or(0, |ladder| body.bottom - ladder.top).min(-dy);
            self.feet.y -= world.roof(body, rise).map_or(rise, |roof| body.top - roof.bottom);
        }
    }

    pub(crate) fn is_near_ladder(&self, world: &World) -> bool {
        !self.state.is_in_car() && world.ladder(self.rect(world.level).grown(TILE, TILE)).is_some()
    }

    pub(super) fn ladder_moves(&self, hold: Hold, moves: &mut Moves) {
        let (ways, up, down) = (moves.ways, Buttons::RUN | Buttons::UP, Buttons::RUN | Buttons::DOWN);
        moves.hold(Buttons::empty(), &[up, down]);
        moves.list.extend(ways.map(|way| Move { buttons: way, anew: way & hold.stuck }));
        if moves.fussy {
            moves.hold(Buttons::UP, &ways);
            moves.hold(Buttons::DOWN, &ways);
        }
        moves.press(Buttons::JUMP, &ways);
        moves.press(Buttons::JUMP, &[Buttons::DOWN]);
    }
}
