//! Bounds on a flight. They err on the long side, and are used only to leave out moves that can find nothing.

use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::level::{Kind, Level, Roles};
use crate::tuning::{APEX_SPEED, Physics, Pull, pulled};
use crate::{Sim, State};

/// More than the ledge that he is lifted onto in the air, or the corner that he slips round.
const FORGIVEN: Fixed = TILE * 5 / 16;
/// A bound allows this much for rounding.
const MARGIN: Fixed = TILE / 64;
/// The length of a dash, with some to spare.
const DASH: Fixed = 5 * TILE;
/// About half of a running jump.
const NEAR: Fixed = 5 * TILE;

/// His feet must get as high as `at`, within `leeway` of it sideways.
#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub at: Point,
    pub leeway: Fixed,
}

impl Spot {
    pub const ANYWHERE: Spot = Spot { at: Point::new(0, Fixed::MAX / 2), leeway: Fixed::MAX / 2 };

    pub fn is_near(self, feet: Point) -> bool {
        (self.at.x - feet.x).abs() - self.leeway <= NEAR && (self.at.y - feet.y).abs() <= NEAR
    }

    /// Any way into a box for the feet.
    pub fn under(rect: Rect) -> Spot {
        Spot { at: rect.feet(), leeway: rect.width() / 2 }
    }
}

/// What a flight begins with.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Launch {
    Jump,
    /// Something that may lend him speed: a mover, a conveyor, a spider, a wall or water.
    Helped,
    Thrown,
}

/// The rest of a rise, and how the fall after it begins.
#[derive(Clone, Copy)]
struct Curve {
    rise: Fixed,
    ticks: Fixed,
    speed: Fixed,
    pull: Pull,
}

impl Curve {
    /// `speed` is that of its first tick.
    fn new(physics: &Physics, speed: Fixed, pull: Pull) -> Curve {
        let mut curve = Curve { rise: 0, ticks: 0, speed, pull };
        while curve.speed < 0 {
            curve.stretch(physics, Fixed::MAX);
        }
        curve
    }

    /// Gravity is steady but for the top of a held jump, so a flight is a few stretches of even pull. This goes
    /// through one, or through `most` ticks of it.
    fn stretch(&mut self, &Physics { gravity, max_fall, .. }: &Physics, most: Fixed) {
        let (speed, is_held) = (self.speed, self.pull == Pull::JumpHeld);
        let (pull, until) = match () {
            _ if speed >= max_fall => (0, 0),
            _ if is_held && speed <= -APEX_SPEED => (gravity, 1 - APEX_SPEED),
            _ if speed < 0 => (pulled(speed, gravity, self.pull) - speed, 0),
            _ if is_held && speed < APEX_SPEED => (gravity / 2, APEX_SPEED.min(max_fall)),
            _ => (gravity, max_fall),
        };
        let ticks = if pull == 0 { most } else { ((until - speed + pull - 1) / pull).min(most) };
        self.rise -= ticks * speed.min(max_fall) + ticks * (ticks - 1) / 2 * pull;
        self.ticks += ticks;
        self.speed = if speed < 0 { (speed + ticks * pull).min(gravity) } else { speed + ticks * pull };
    }
}

/// The longest flights in one level.
pub(super) struct Flights {
    /// The rise and the speed sideways of each [`Launch`].
    launches: [(Curve, Fixed); 3],
    /// The ground that he needs to get up to speed and to choose where he takes off.
    pub run_up: Fixed,
    physics: Physics,
    has_car: bool,
    air_jump: Curve,
}

impl Flights {
    pub fn of(level: &Level) -> Flights {
        let physics = &level.physics;
        let has_car = level.boxes_of(Kind::Car).next().is_some();
        let speed = physics.run.max(physics.walk).max(if has_car { physics.drive } else { 0 });
        let car_launch = if has_car { physics.car_launch } else { 0 };
        let launch = physics.jump_launch.max(car_launch);
        let movers = level.things().iter().filter(|thing| matches!(thing.kind, Kind::Mover(_)));
        let lifted = movers.clone().filter_map(|thing| thing.path()).map(|path| {
            let is_level = path.points().iter().all(|point| point.y == path.points()[0].y);
            Point::new(path.speed(), if is_level { 0 } else { path.speed() })
        });
        let lent = lifted.fold(Point::ZERO, |most, lent| Point::new(most.x.max(lent.x), most.y.max(lent.y)));
        let helped_speed = speed.max(physics.walk * 5 / 4) + lent.x + fastest_belt(level);
        let breach = if level.grid.has(Roles::WATER) { physics.breach_launch } else { 0 };
        let helped_launch = (launch + lent.y).max(physics.bounce_launch).max(breach);
        let held = |launch: Fixed| Curve::new(physics, -launch, Pull::JumpHeld);
        let thrown = Curve::new(physics, -physics.throw_launch, Pull::Plain);
        // There may be other help beside a spring.
        let thrown = if held(helped_launch).rise > thrown.rise { held(helped_launch) } else { thrown };
        Flights {
            launches: [(held(launch), speed), (held(helped_launch), helped_speed), (thrown, helped_speed)],
            run_up: 2 * TILE + 3 * speed * TILE / physics.ground_grip.max(1),
            physics: *physics,
            has_car,
            air_jump: held(physics.air_jump_launch.max(car_launch)),
        }
    }

    /// How far short of a ledge he may be in the air, and still get onto it. A bound leaves this to the ledge, since
    /// whoever is lifted onto one could jump higher from it.
    pub fn ledge_lift(sim: &Sim) -> Fixed {
        FORGIVEN + if sim.state.is_in_car() { TILE } else { 0 }
    }

    /// The bound on what is left of his flight, or on any jump from his footing between two `take_offs`. There is
    /// none while water may bear him.
    pub fn bound(&self, level: &Level, sim: &Sim, take_offs: [Fixed; 2]) -> Option<Bound<'_>> {
        let (physics, is_in_car) = (&self.physics, sim.state.is_in_car());
        if sim.state == State::Swimming || is_in_car && level.grid.has(Roles::WATER) {
            return None;
        }
        let (flight, is_footed) = (sim.flight(), sim.is_footed());
        let (jump, _) = self.launches[Launch::Jump as usize];
        let (curve, head_start) = match sim.grace.coyote {
            _ if is_footed => (jump, physics.coyote_ticks),
            0 => (Curve::new(physics, pulled(sim.velocity.y, physics.gravity, flight.pull), flight.pull), 0),
            ticks => (jump, ticks - 1),
        };
        let top_speed = if is_in_car { physics.drive } else { physics.run.max(physics.walk) };
        // A climber may begin a little higher.
        let lift = Fixed::from(is_footed && !sim.grounded()) * TILE / 2;
        let bound = Bound {
            physics,
            across: take_offs,
            y: sim.feet.y - lift,
            curve: Curve { ticks: curve.ticks + Fixed::from(head_start), ..curve },
            pace: top_speed.max(sim.velocity.x.abs()) + flight.drift.abs(),
            falls: 1,
        };
        let spent = if is_footed { Default::default() } else { sim.spent };
        let has_begun = is_footed || sim.state == State::Dashing;
        let dashes = if physics.dash { u8::from(!spent.dash) + u8::from(has_begun) } else { 0 };
        Some(self.with_more(bound, physics.air_jumps.saturating_sub(spent.air_jumps), dashes, is_in_car))
    }

    /// The bound on any flight that begins with the feet in a box.
    pub fn bound_from(&self, rect: Rect, launch: Launch) -> Bound<'_> {
        let (curve, pace) = self.launches[launch as usize];
        let physics = &self.physics;
        let curve = Curve { ticks: curve.ticks + Fixed::from(physics.coyote_ticks), ..curve };
        let across = [rect.left - TILE / 2, rect.right + TILE / 2];
        let bound = Bound { physics, across, y: rect.top, curve, pace, falls: 1 };
        self.with_more(bound, physics.air_jumps, 2 * u8::from(physics.dash), self.has_car)
    }

    /// Each air jump and each dash begins his fall afresh, and so does getting out of the car.
    fn with_more<'a>(&self, mut bound: Bound<'a>, air_jumps: u8, dashes: u8, may_alight: bool) -> Bound<'a> {
        let (air_jumps, dashes) = (Fixed::from(air_jumps), Fixed::from(dashes));
        bound.falls += air_jumps + dashes + Fixed::from(may_alight);
        if bound.falls > 1 {
            let Curve { rise, ticks, .. } = bound.curve;
            let (rise, ticks) =
                (rise + air_jumps * self.air_jump.rise, ticks + air_jumps * self.air_jump.ticks);
            bound.curve = Curve { rise, ticks: ticks + bound.falls, speed: 0, pull: Pull::JumpHeld };
            bound.across = [bound.across[0] - dashes * DASH, bound.across[1] + dashes * DASH];
        }
        bound
    }
}

pub(super) struct Bound<'a> {
    physics: &'a Physics,
    /// It begins at `y`, between these two x.
    across: [Fixed; 2],
    y: Fixed,
    curve: Curve,
    pace: Fixed,
    /// How often he can begin to fall. Sharing the time evenly among them loses the least height.
    falls: Fixed,
}

pub(super) struct Fall {
    /// How far he has dropped when he is at full speed.
    pub depth: Fixed,
    /// How far he can then go sideways within one row.
    pub drift: Fixed,
}

impl Bound<'_> {
    /// The least y that his feet may get to.
    pub fn ceiling(&self) -> Fixed {
        self.y - self.curve.rise - MARGIN
    }

    /// False only if he cannot get to a spot.
    #[inline]
    pub fn may_reach(&self, Spot { at, leeway }: Spot) -> bool {
        let spare = at.y - self.ceiling();
        let distance = (self.across[0] - at.x).max(at.x - self.across[1]) - leeway - FORGIVEN;
        let left = distance - self.curve.ticks * self.pace;
        spare >= 0 && (left <= 0 || self.drop(left / (self.pace * self.falls)) * self.falls <= spare)
    }

    /// How a fall from rest gets to full speed, unless he can begin it afresh.
    pub fn plunge(&self) -> Option<Fall> {
        let (mut curve, max_fall) =
            (Curve { rise: 0, ticks: 0, speed: 0, pull: Pull::JumpHeld }, self.physics.max_fall);
        while curve.speed < max_fall {
            curve.stretch(self.physics, Fixed::MAX);
        }
        (self.falls == 1)
            .then(|| Fall { depth: -curve.rise, drift: self.pace * (TILE + max_fall) / max_fall })
    }

    /// How far one fall takes him in some ticks.
    fn drop(&self, ticks: Fixed) -> Fixed {
        let mut curve = Curve { rise: 0, ticks: 0, ..self.curve };
        while curve.ticks < ticks {
            curve.stretch(self.physics, ticks - curve.ticks);
        }
        -curve.rise
    }
}

fn fastest_belt(level: &Level) -> Fixed {
    let of_movers = level.things().iter().map(|thing| match &thing.kind {
        Kind::Mover(mover) => mover.material.speed,
        _ => 0,
    });
    let area = level.grid.area();
    let cells = if level.grid.has(Roles::CONVEYOR) { area.width as usize * area.height as usize } else { 0 };
    (0..cells)
        .map(|cell| level.grid.material_at(cell).speed)
        .chain(of_movers)
        .map(Fixed::abs)
        .max()
        .unwrap_or(0)
}
