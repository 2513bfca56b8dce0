//! The spider car: a cab that leans with the ground, on wheels or on the spiders' legs.

use hecs::{Entity, World};
use macroquad::prelude::{Color, DVec2, Vec2, dvec2, vec2};
use rungs_shared::level::Class;
use rungs_shared::{Level, State};

use super::actor::{Actor, Part};
use super::costume::Dressed;
use super::pose::Pose;
use crate::camera::{View, easing, smooth};
use crate::graphics::palette::{ORANGE, PLAIN, WINE, YELLOW};
use crate::graphics::pen::{Pen, Style};
use crate::graphics::sprites::{ART_TILE, SpriteSheet};
use crate::legs::{self, Gait, Ground, Paint, Stance, Walker};

const GAIT: Gait = Gait {
    hips: [-0.56, -0.38, -0.14, 0.14, 0.38, 0.56],
    anchors: [-1.45, -0.95, -0.4, 0.4, 0.95, 1.45],
    height: 0.85,
    threshold: 0.4,
    slack: 1.22,
    lift: 0.3,
};
const PAINT: Paint = Paint { thigh: 2.0, edge: 2.0, sides: [WINE, ORANGE], knee: YELLOW };

const UNFOLD_SECONDS: f64 = 0.28;
/// How much higher the cab is on legs, in tiles.
const RISE: f64 = 0.5;
/// From the cab's middle to a wheel's, in art pixels.
const AXLE: f32 = 7.0;
/// How far above the ground a game's own hero sits, in art pixels.
const SEAT: f32 = 9.0;
const MOST_LEAN: f64 = 0.8;
const LEAN_RATE: f64 = 14.0;

/// The moving parts of a car that someone is in.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rig {
    /// From 0 on wheels to 1 on legs.
    unfolded: f64,
    /// Radians, clockwise.
    lean: f64,
    /// How far the cab hangs below its box, to be nearer the ground that is under its middle.
    sag: f64,
    /// In tiles, to the right.
    travelled: f64,
}

impl Rig {
    fn new(pose: &Pose) -> Rig {
        Rig { unfolded: f64::from(pose.state == State::Striding), ..Rig::default() }
    }

    fn update(&mut self, pose: &Pose, ground: Ground, seconds: f64) {
        let on_legs = pose.state == State::Striding;
        self.unfolded =
            (self.unfolded + if on_legs { seconds } else { -seconds } / UNFOLD_SECONDS).clamp(0.0, 1.0);
        self.travelled += pose.velocity.x * seconds;
        let (half, reach) = if on_legs { (0.8, 1.3) } else { (f64::from(AXLE / ART_TILE), 0.6) };
        let drop = |x: f64| {
            let ground = ground.cast(pose.feet + dvec2(x, -reach), pose.feet + dvec2(x, reach));
            ground.map_or(0.0, |ground| ground.y - pose.feet.y)
        };
        let (lean, sag) = if pose.grounded {
            let (left, right) = (drop(-half), drop(half));
            (
                (right - left).atan2(2.0 * half) * if on_legs { 0.6 } else { 1.0 },
                (left + right).max(0.0) / 2.0,
            )
        } else {
            ((pose.velocity.y * pose.velocity.x / 400.0).clamp(-0.25, 0.25), 0.0)
        };
        self.lean += (lean.clamp(-MOST_LEAN, MOST_LEAN) - self.lean) * easing(LEAN_RATE, seconds);
        self.sag += (sag - self.sag) * easing(LEAN_RATE, seconds);
    }

    fn up(&self) -> DVec2 {
        DVec2::from_angle(self.lean).rotate(DVec2::NEG_Y)
    }

    /// The bottom centre of the cab's picture.
    fn base(&self, pose: &Pose) -> DVec2 {
        // The cab overshoots as it pops up, and bobs with its stride.
        let rise = smooth(self.unfolded) + 0.35 * (self.unfolded.powi(2) * std::f64::consts::PI).sin();
        let bob =
            (self.travelled * 4.5).sin() * 0.04 * self.unfolded * (pose.velocity.x.abs() / 4.0).min(1.0);
        pose.feet + dvec2(0.0, self.sag) + self.up() * (RISE * rise + bob)
    }

    /// Where the legs hang from.
    fn stance(&self, pose: &Pose, seconds: f64) -> Stance {
        Stance {
            centre: self.base(pose) + self.up() * (GAIT.height - RISE),
            up: self.up(),
            velocity: pose.velocity,
            carried: pose.carried * seconds,
            airborne: !pose.grounded,
        }
    }
}

/// Gives an actor a car while he is in one, and legs while they are out. Says whether a foot came down.
pub fn update(world: &mut World, actor: Entity, pose: &Pose, ground: Ground, seconds: f64) -> bool {
    if !pose.state.is_in_car() {
        world.remove_one::<Rig>(actor).ok();
        legs::remove(world, actor);
        return false;
    }
    let mut rig = world.get::<&Rig>(actor).map_or(Rig::new(pose), |rig| *rig);
    rig.update(pose, ground, seconds);
    world.insert_one(actor, rig).ok();
    if rig.unfolded == 0.0 {
        legs::remove(world, actor);
        return false;
    }
    legs::carry(world, actor, &GAIT, rig.stance(pose, seconds), ground, seconds)
}

/// Draws a car with its driver.
pub fn draw(
    pen: Pen,
    view: &View,
    world: &World,
    level: &Level,
    (actor, rig, walker): (&Actor, &Rig, Option<&Walker>),
) {
    let (sheet, tint) = actor.part.costume();
    let paint =
        if actor.part == Part::Hero { PAINT } else { Paint { sides: [tint.with_alpha(1.0); 2], ..PAINT } };
    let legs = |near| {
        walker.inspect(|walker| legs::draw(pen, view, world, walker, &paint, near, smooth(rig.unfolded)))
    };
    let angle = if rig.lean.abs() < 0.03 { 0.0 } else { rig.lean as f32 };
    let style = Style { stretch: actor.stretch(), angle, tint, ..Style::STANDING };
    let base = view.place(rig.base(&actor.pose));
    legs(false);
    match Dressed::hero(pen.sprites(), level) {
        Some(own) => own.act(pen, &actor.pose, actor.part != Part::Hero, base - Vec2::Y * SEAT, style),
        None => pen.styled(actor.pose.frame(sheet), base, style),
    }
    if let Some(own) = Dressed::class(pen.sprites(), level, Class::Car) {
        let clip = if actor.pose.velocity.x == 0.0 { &own.figure.idle } else { &own.figure.moving };
        own.stand(pen, clip.frame(actor.pose.clock.into()), base, style);
    } else {
        pen.styled(SpriteSheet::Of(Class::Car).frame(actor.pose.age / 6 % 2, 0), base, style);
        wheels(pen, base, rig, tint);
    }
    legs(true);
}

/// Draws a car that waits at its dock.
pub fn draw_parked(pen: Pen, level: &Level, feet: Vec2, stretch: Vec2) {
    if let Some(own) = Dressed::class(pen.sprites(), level, Class::Car) {
        return own.stand(pen, own.figure.idle.frame(0.0), feet, Style { stretch, ..Style::STANDING });
    }
    pen.styled(SpriteSheet::Of(Class::Car).frame(0, 0), feet, Style { stretch, ..Style::STANDING });
    wheels(pen, feet, &Rig::default(), PLAIN);
}

/// The wheels shrink into the cab as the legs come out.
fn wheels(pen: Pen, base: Vec2, rig: &Rig, tint: Color) {
    let size = (1.0 - 2.0 * rig.unfolded as f32).max(0.0);
    let frame = SpriteSheet::Wheel.frame((rig.travelled * 3.0).rem_euclid(4.0) as u32 % 4, 0);
    for x in [-AXLE, AXLE] {
        let hub = base + Vec2::from_angle(rig.lean as f32).rotate(vec2(x, -4.0));
        pen.styled(frame, hub, Style { stretch: Vec2::splat(size), tint, ..Style::CENTRED });
    }
}
