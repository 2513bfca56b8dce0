//! Procedural legs, for spiders and the car alike. They are only for show.
//!
//! Whatever has a [`Walker`] owns six [`Leg`] entities. It is told where its body is; the feet find the ground.

mod draw;
mod foothold;

use std::f64::consts::PI;

pub use draw::{Paint, draw};
pub use foothold::Ground;
use hecs::{Entity, World};
use macroquad::math::DVec2;

use crate::camera::{easing, smooth};

/// From the back to the front.
pub const LEGS: usize = 6;

/// Seconds from a foot's being left behind to its stepping.
const LAG: f64 = 0.06;
/// Each leg's steps land this far ahead of its anchor in turn, as parts of the gait's threshold.
const OFFSETS: [f64; 2] = [1.15, 0.75];
/// A step takes between these many seconds, and less the faster the body goes.
const STEP_SECONDS: [f64; 2] = [0.05, 0.13];
/// Feet aim no further ahead than they would at this many tiles a second.
const FASTEST: f64 = 20.0;
/// A leg stretches to this many times its length, which only a body that outruns its feet asks of it.
const MOST_STRETCH: f64 = 2.0;
const DANGLE_RATE: f64 = 16.0;

/// The build of a walker. Lengths are tiles.
#[derive(Debug)]
pub struct Gait {
    /// Where each leg joins the body, along it from its centre.
    pub hips: [f64; LEGS],
    /// Where each foot rests, along the ground from the body's centre.
    pub anchors: [f64; LEGS],
    /// From the body's centre to the ground.
    pub height: f64,
    /// How far an anchor gets from its planted foot before the foot steps.
    pub threshold: f64,
    /// How many times longer than need be a leg is. The more, the higher its knee.
    pub slack: f64,
    /// How high a foot is lifted.
    pub lift: f64,
}

impl Gait {
    /// The length of a straight leg: enough for a foot left well behind.
    fn reach(&self, slot: usize) -> f64 {
        ((self.anchors[slot] - self.hips[slot]).abs() + 1.5 * self.threshold).hypot(self.height) * self.slack
    }
}

/// Where a body is.
#[derive(Clone, Copy, Debug)]
pub struct Stance {
    pub centre: DVec2,
    /// The unit vector away from the surface that it walks on.
    pub up: DVec2,
    /// Over that surface, in tiles a second.
    pub velocity: DVec2,
    /// How far that surface has itself moved in this frame.
    pub carried: DVec2,
    pub airborne: bool,
}

impl Stance {
    /// The body's own rightward.
    pub fn along(&self) -> DVec2 {
        self.up.perp()
    }
}

/// A body on legs.
#[derive(Debug)]
pub struct Walker {
    pub stance: Stance,
    gait: &'static Gait,
    legs: [Entity; LEGS],
}

/// One leg of a [`Walker`].
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub foot: DVec2,
    pub doing: Doing,
    steps: usize,
}

/// What a foot is doing.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Doing {
    /// On the ground, and left behind for so many seconds.
    Planted { lag: f64 },
    /// On its way, which is `done` from 0 to 1.
    Stepping { from: DVec2, done: f64 },
    /// Hanging under a body in the air.
    Dangling,
}

impl Walker {
    fn new(world: &mut World, ground: Ground, gait: &'static Gait, stance: Stance) -> Walker {
        let legs = std::array::from_fn(|slot| {
            let foot = foothold::find(ground, gait, &stance, gait.anchors[slot]);
            world.spawn((Leg { foot, doing: Doing::Planted { lag: 0.0 }, steps: slot / 2 },))
        });
        Walker { stance, gait, legs }
    }

    /// Its legs as they are now.
    pub fn legs(&self, world: &World) -> [Leg; LEGS] {
        self.legs.map(|leg| *world.get::<&Leg>(leg).expect("a leg lives as long as its walker"))
    }

    fn hip(&self, slot: usize) -> DVec2 {
        self.stance.centre + self.stance.along() * self.gait.hips[slot]
    }

    /// Moves each foot on by one frame, and says whether any came down.
    fn walk(&self, world: &World, ground: Ground, seconds: f64) -> bool {
        let mut legs = self.legs(world);
        let mut footfall = false;
        for slot in 0..LEGS {
            let stepping = |leg: &Leg| matches!(leg.doing, Doing::Stepping { .. });
            let neighbours = [slot.wrapping_sub(1), slot + 1].map(|beside| legs.get(beside));
            // Whichever neighbour has waited longer goes first, so that none is starved.
            let lag = |leg: &Leg| if let Doing::Planted { lag } = leg.doing { lag } else { 0.0 };
            let mine = lag(&legs[slot]) + seconds;
            let my_turn = neighbours.iter().flatten().all(|leg| !stepping(leg) && lag(leg) <= mine + 1e-9);
            let mut moved = self.moved(ground, slot, legs[slot], my_turn, seconds);
            let (hip, longest) = (self.hip(slot), MOST_STRETCH * self.gait.reach(slot));
            if moved.foot.distance(hip) > longest {
                moved.foot = hip.move_towards(moved.foot, longest);
            }
            footfall |= moved.steps != legs[slot].steps;
            legs[slot] = moved;
            if let Ok(mut leg) = world.get::<&mut Leg>(self.legs[slot]) {
                *leg = moved;
            }
        }
        footfall
    }

    fn moved(&self, ground: Ground, slot: usize, leg: Leg, my_turn: bool, seconds: f64) -> Leg {
        let Walker { stance, gait, .. } = self;
        let foot = leg.foot + stance.carried;
        let speed = stance.velocity.dot(stance.along()).clamp(-FASTEST, FASTEST);
        let step_seconds = (1.3 * gait.threshold / speed.abs()).clamp(STEP_SECONDS[0], STEP_SECONDS[1]);
        let foothold = |ahead: f64| foothold::find(ground, gait, stance, gait.anchors[slot] + ahead);
        let step = |from: DVec2, done: f64| {
            let done = (done + seconds / step_seconds).min(1.0);
            let offset = OFFSETS[leg.steps % 2] * gait.threshold * speed.clamp(-1.0, 1.0);
            // The aim is renewed in every frame, so a step still lands well when the body stops or turns.
            let target = foothold(offset + speed * step_seconds * (1.0 - done));
            if done == 1.0 {
                return Leg { foot: target, doing: Doing::Planted { lag: 0.0 }, steps: leg.steps + 1 };
            }
            let foot = from.lerp(target, smooth(done)) + stance.up * gait.lift * (done * PI).sin();
            Leg { foot, doing: Doing::Stepping { from, done }, ..leg }
        };
        match leg.doing {
            _ if stance.airborne => {
                // Feet trail under a rising body, and spread to meet the ground under a falling one.
                let falling = (-stance.velocity.dot(stance.up) / 12.0).clamp(-1.0, 1.0);
                let spread = stance.along() * gait.anchors[slot] * (0.8 + 0.25 * falling);
                let hanging = stance.centre + spread - stance.up * gait.height * (1.0 - 0.25 * falling);
                let foot = (foot + stance.velocity * seconds).lerp(hanging, easing(DANGLE_RATE, seconds));
                Leg { foot, doing: Doing::Dangling, ..leg }
            }
            Doing::Dangling => step(foot, 0.6),
            Doing::Stepping { from, done } => step(from + stance.carried, done),
            Doing::Planted { lag } => {
                // The anchor runs ahead by the lag, and a body at rest tidies its feet.
                let anchor = foothold(speed * LAG);
                let threshold = gait.threshold * if speed == 0.0 { 0.5 } else { 1.0 };
                let left_behind =
                    anchor.distance(foot) > threshold && (anchor - foot).dot(stance.velocity) >= 0.0;
                let lag = if left_behind || lag > 0.0 { lag + seconds } else { 0.0 };
                let torn = foot.distance(self.hip(slot)) > 1.5 * gait.reach(slot);
                if torn || lag >= LAG && my_turn {
                    step(foot, 0.0)
                } else {
                    Leg { foot, doing: Doing::Planted { lag }, ..leg }
                }
            }
        }
    }
}

/// Puts a body in a new stance and lets its legs follow, growing them first if it has none.
/// Says whether a foot came down.
pub fn carry(
    world: &mut World,
    body: Entity,
    gait: &'static Gait,
    stance: Stance,
    ground: Ground,
    seconds: f64,
) -> bool {
    if let Ok(mut walker) = world.get::<&mut Walker>(body) {
        walker.stance = stance;
        return walker.walk(world, ground, seconds);
    }
    let walker = Walker::new(world, ground, gait, stance);
    world.insert_one(body, walker).ok();
    false
}

/// Takes away a body's legs, if it has any.
pub fn remove(world: &mut World, body: Entity) {
    for leg in world.remove_one::<Walker>(body).into_iter().flat_map(|walker| walker.legs) {
        world.despawn(leg).ok();
    }
}

/// Removes a body with its legs.
pub fn despawn(world: &mut World, body: Entity) {
    remove(world, body);
    world.despawn(body).ok();
}
