//! Bounds on a flight. They err on the long side, and are used only to leave out moves that can find nothing.

use crate::geometry::{Fixed, Point, TILE};
use crate::hero::air_reach;
use crate::level::{Kind, Level, Roles, Touch};
use crate::tuning::{APEX_SPEED, Physics, Pull, pulled};
use crate::{Sim, State};

/// More than the ledge that he is lifted onto in the air, or the corner that he slips round.
const FORGIVEN: Fixed = TILE * 5 / 16;
/// The length of a dash, with some to spare.
const DASH: Fixed = 5 * TILE;
/// A flight that takes longer than this may get anywhere.
const LONGEST: usize = 600;

/// How far a flight gets from where it begins.
#[derive(Clone, Copy)]
pub(super) struct Range {
    pub rise: Fixed,
    /// Sideways, by the time that he is back at the same height.
    pub across: Fixed,
}

/// The longest flights in one level.
pub(super) struct Flights {
    pub jump: Range,
    /// From something that may lend him speed: a mover, a conveyor, a spider, a wall or water.
    pub helped: Range,
    pub thrown: Range,
    /// The most that he gains sideways for each tile that he falls after that.
    pub glide: Fixed,
    /// The ground that he needs to get up to speed and to choose where he takes off.
    pub run_up: Fixed,
}

/// His height below the start after each tick, from a vertical speed.
fn depths(physics: &Physics, speed: Fixed, pull: Pull) -> impl Iterator<Item = Fixed> {
    let next = move |&(depth, speed): &(Fixed, Fixed)| {
        Some((depth + speed, pulled(speed, physics.gravity, pull).min(physics.max_fall)))
    };
    std::iter::successors(Some((0, speed)), next).skip(1).map(|(depth, _)| depth).take(LONGEST)
}

impl Flights {
    pub fn of(level: &Level) -> Flights {
        let physics = &level.physics;
        let has_car = level.boxes_of(Kind::Car).next().is_some();
        let speed = physics.run.max(physics.walk).max(if has_car { physics.drive } else { 0 });
        let launch = physics.jump_launch.max(if has_car { physics.car_launch } else { 0 });
        let movers = level.things().iter().filter(|thing| matches!(thing.kind, Kind::Mover(_)));
        let lifted = movers.clone().filter_map(|thing| thing.path()).map(|path| {
            let is_level = path.points().iter().all(|point| point.y == path.points()[0].y);
            Point::new(path.speed(), if is_level { 0 } else { path.speed() })
        });
        let lent = lifted.fold(Point::ZERO, |most, lent| Point::new(most.x.max(lent.x), most.y.max(lent.y)));
        let helped_speed = speed.max(physics.walk * 5 / 4) + lent.x + fastest_belt(level);
        let extra_rise = air_reach(physics, Touch::Blocks) - physics.jump_height;
        let range = |launch: Fixed, speed: Fixed, pull: Pull| {
            let flight = || depths(physics, -launch, pull).take_while(|&depth| depth <= 0);
            let ticks = flight().count() as Fixed * (1 + Fixed::from(physics.air_jumps));
            Range {
                rise: extra_rise + FORGIVEN + if has_car { TILE } else { 0 } - flight().min().unwrap_or(0),
                across: (ticks + Fixed::from(physics.coyote_ticks) + 2) * speed
                    + Fixed::from(physics.dash) * DASH,
            }
        };
        let breach = if level.grid.has(Roles::WATER) { physics.breach_launch } else { 0 };
        let helped_launch = (launch + lent.y).max(physics.bounce_launch).max(breach);
        Flights {
            jump: range(launch, speed, Pull::JumpHeld),
            helped: range(helped_launch, helped_speed, Pull::JumpHeld),
            thrown: range(physics.throw_launch, helped_speed, Pull::Plain),
            glide: helped_speed * TILE / launch.min(physics.max_fall).max(1),
            run_up: 2 * TILE + 3 * speed * TILE / physics.ground_grip.max(1),
        }
    }

    /// The bound on what is left of his flight, or on any jump from his footing. There is none while he has air
    /// jumps, the dash, the car or water to help him.
    pub fn bound<'a>(&self, physics: &'a Physics, sim: &Sim) -> Option<Bound<'a>> {
        if physics.air_jumps > 0 || physics.dash || sim.state.is_in_car() || sim.state == State::Swimming {
            return None;
        }
        let (flight, is_footed) = (sim.flight(), sim.is_footed());
        let (speed, pull, head_start) = match is_footed || sim.grace.coyote > 0 {
            true => (-physics.jump_launch, Pull::JumpHeld, Fixed::from(physics.coyote_ticks) + 2),
            false => (sim.velocity.y, flight.pull, 2),
        };
        // A climber may begin a little higher.
        let lift = Fixed::from(is_footed && !sim.grounded()) * TILE / 2;
        Some(Bound {
            physics,
            from: sim.feet - Point::new(0, lift + FORGIVEN),
            slack: FORGIVEN + Fixed::from(is_footed) * self.run_up,
            pace: physics.run.max(physics.walk).max(sim.velocity.x.abs()) + flight.drift.abs(),
            head_start,
            speed,
            pull,
        })
    }
}

pub(super) struct Bound<'a> {
    physics: &'a Physics,
    from: Point,
    slack: Fixed,
    pace: Fixed,
    head_start: Fixed,
    speed: Fixed,
    pull: Pull,
}

impl Bound<'_> {
    /// False only if he cannot get his feet as high as `to`, within `leeway` of it sideways.
    pub fn may_reach(&self, to: Point, leeway: Fixed) -> bool {
        let Physics { gravity, max_fall, .. } = *self.physics;
        let ticks = ((to.x - self.from.x).abs() - leeway - self.slack) / self.pace - self.head_start;
        let (mut speed, mut y, mut left) = (self.speed, self.from.y, ticks);
        // Gravity is steady but for the top of a held jump, so the flight is a few stretches of even pull.
        while speed < max_fall && (left > 0 || speed < 0) {
            let hangs = self.pull == Pull::JumpHeld && (-APEX_SPEED..APEX_SPEED).contains(&speed);
            let pull = if hangs { gravity / 2 } else { gravity };
            let until =
                [-APEX_SPEED, 0, APEX_SPEED].into_iter().find(|&until| speed < until).unwrap_or(max_fall);
            let whole = (until.min(max_fall) - speed + pull - 1) / pull;
            let stretch = if speed < 0 { whole } else { whole.min(left) };
            y += stretch * speed + stretch * (stretch - 1) / 2 * pull;
            (speed, left) = (speed + stretch * pull, left - stretch);
        }
        y + left.max(0) * max_fall <= to.y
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
