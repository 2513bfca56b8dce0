//! Dust, sparkles, debris, spray and notes.

use hecs::World;
use macroquad::prelude::{Color, DVec2, dvec2};
use macroquad::rand::gen_range;

use crate::camera::{View, easing};
use crate::graphics::palette::PLAIN;
use crate::graphics::pen::{Pen, Style};
use crate::graphics::sprites::SpriteSheet;

const FRAMES: f64 = 4.0;
/// A burst begins this many seconds spread out, or its first frames would be one blob.
const HEAD_START: f64 = 0.07;

/// What a particle is: a row of frames, and how it flies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stuff {
    sheet: SpriteSheet,
    row: u32,
    drag: f64,
    gravity: f64,
}

const DUST: Stuff = Stuff { sheet: SpriteSheet::Particles, row: 0, drag: 7.0, gravity: -3.0 };
const SPARKLE: Stuff = Stuff { row: 1, drag: 5.5, gravity: 4.0, ..DUST };
const DEBRIS: Stuff = Stuff { row: 2, drag: 0.5, gravity: 40.0, ..DUST };
const DROP: Stuff = Stuff { sheet: SpriteSheet::Spray, row: 0, ..DEBRIS };
const BUBBLE: Stuff = Stuff { row: 1, drag: 4.0, gravity: -5.0, ..DROP };
const STREAK: Stuff = Stuff { row: 2, drag: 6.0, gravity: 0.0, ..DROP };
const NOTE: Stuff = Stuff { row: 3, drag: 5.0, gravity: -4.0, ..DROP };

/// A handful of particles thrown out in a fan. Speeds are tiles a second.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub stuff: Stuff,
    pub count: u32,
    /// The speed of the fastest particle, each way.
    pub spread: DVec2,
    /// The speed of the slowest, as a share of that.
    pub slowest: f64,
    /// The speed that they all share.
    pub drift: DVec2,
    pub seconds: f64,
    /// How far through its frames each begins, from 0 to 1. They shrink as they age.
    pub aged: f64,
    pub tint: Color,
}

impl Burst {
    pub const PUFF: Burst = Burst {
        stuff: DUST,
        count: 1,
        spread: dvec2(0.5, 0.3),
        slowest: 0.55,
        drift: dvec2(0.0, -1.2),
        seconds: 0.3,
        aged: 0.4,
        tint: PLAIN,
    };
    pub const DUST: Burst =
        Burst { count: 6, spread: dvec2(7.0, 0.8), seconds: 0.36, aged: 0.2, ..Burst::PUFF };
    pub const CLOUD: Burst =
        Burst { count: 10, spread: DVec2::splat(9.0), seconds: 0.5, aged: 0.0, ..Burst::PUFF };
    pub const GLINT: Burst = Burst { stuff: SPARKLE, count: 6, spread: DVec2::splat(6.0), ..Burst::CLOUD };
    pub const FIREWORK: Burst = Burst { count: 16, spread: DVec2::splat(13.0), seconds: 0.9, ..Burst::GLINT };
    pub const RUBBLE: Burst =
        Burst { stuff: DEBRIS, count: 5, spread: dvec2(4.0, 3.0), drift: dvec2(0.0, -6.0), ..Burst::CLOUD };
    pub const KICK: Burst = Burst { count: 4, spread: dvec2(5.0, 0.6), aged: 0.35, ..Burst::DUST };
    pub const RING: Burst = Burst { count: 10, spread: dvec2(9.0, 2.0), ..Burst::DUST.drifting(0.0, 2.0) };
    pub const OFF_WALL: Burst = Burst { count: 5, spread: dvec2(1.0, 6.0), ..Burst::DUST.drifting(1.0, 0.0) };
    pub const KNOCK: Burst = Burst { count: 2, spread: dvec2(1.0, 3.0), seconds: 0.25, ..Burst::GLINT };
    pub const CHIPS: Burst =
        Burst { count: 2, aged: 0.5, spread: dvec2(2.0, 1.0), ..Burst::RUBBLE.drifting(0.0, 0.0) };
    pub const FROST: Burst =
        Burst { stuff: DROP, count: 3, seconds: 0.25, ..Burst::CHIPS.drifting(5.0, -5.0) };
    pub const SPLASH: Burst = Burst {
        stuff: DROP,
        count: 16,
        spread: dvec2(7.0, 4.0),
        slowest: 0.0,
        seconds: 0.42,
        ..Burst::RUBBLE.drifting(0.0, -8.0)
    };
    pub const BUBBLES: Burst =
        Burst { stuff: BUBBLE, spread: dvec2(2.0, 1.0), seconds: 0.5, aged: 0.0, ..Burst::PUFF };
    pub const STREAKS: Burst =
        Burst { stuff: STREAK, spread: dvec2(1.0, 3.0), seconds: 0.22, aged: 0.0, ..Burst::PUFF };
    pub const NOTES: Burst =
        Burst { stuff: NOTE, count: 3, spread: dvec2(6.0, 2.0), seconds: 0.6, ..Burst::CLOUD };

    /// The same with another number of particles.
    pub const fn of(self, count: u32) -> Burst {
        Burst { count, ..self }
    }

    pub const fn tinted(self, tint: Color) -> Burst {
        Burst { tint, ..self }
    }

    pub const fn drifting(self, x: f64, y: f64) -> Burst {
        Burst { drift: dvec2(x, y), ..self }
    }

    /// The same under water, where dust is bubbles.
    pub fn submerged(self) -> Burst {
        if self.stuff == DUST { Burst { stuff: BUBBLE, ..self } } else { self }
    }

    /// Throws it from a place.
    pub fn throw(self, world: &mut World, at: DVec2) {
        let first = gen_range(0.0, 1.0);
        for number in 0..self.count {
            let angle = (first + f64::from(number)) / f64::from(self.count) * std::f64::consts::TAU;
            let outward = DVec2::from_angle(angle) * self.spread * gen_range(self.slowest, 1.0);
            let (at, velocity) = (at + outward * HEAD_START, self.drift + outward);
            let ageing = (1.0 - self.aged) / (self.seconds * gen_range(0.75, 1.2));
            world.spawn((Particle {
                stuff: self.stuff,
                at,
                velocity,
                age: self.aged,
                ageing,
                tint: self.tint,
            },));
        }
    }
}

pub(super) struct Particle {
    stuff: Stuff,
    at: DVec2,
    velocity: DVec2,
    /// It is gone at 1.
    age: f64,
    ageing: f64,
    tint: Color,
}

pub fn update(world: &mut World, seconds: f64) {
    let mut gone = Vec::new();
    for (entity, particle) in world.query_mut::<(hecs::Entity, &mut Particle)>() {
        let Stuff { drag, gravity, .. } = particle.stuff;
        particle.velocity *= 1.0 - easing(drag, seconds);
        particle.velocity.y += gravity * seconds;
        particle.at += particle.velocity * seconds;
        particle.age += particle.ageing * seconds;
        if particle.age >= 1.0 {
            gone.push(entity);
        }
    }
    for entity in gone {
        world.despawn(entity).ok();
    }
}

pub fn draw(pen: Pen, view: &View, world: &World) {
    for particle in &mut world.query::<&Particle>() {
        let frame = particle.stuff.sheet.frame((particle.age * FRAMES) as u32, particle.stuff.row);
        pen.styled(frame, view.place(particle.at), Style { tint: particle.tint, ..Style::CENTRED });
    }
}
