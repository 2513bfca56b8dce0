//! Dust, sparkles and debris.

use hecs::World;
use macroquad::prelude::{Color, DVec2, dvec2};
use macroquad::rand::gen_range;

use crate::camera::{View, easing};
use crate::graphics::palette::PLAIN;
use crate::graphics::pen::{Pen, Style};
use crate::graphics::sprites::SpriteSheet;

const FRAMES: f64 = 4.0;

/// The rows of [`SpriteSheet::Particles`].
#[derive(Clone, Copy, Debug)]
pub enum Stuff {
    Dust,
    Sparkle,
    Debris,
}

/// A handful of particles thrown out in a fan. Speeds are tiles a second.
#[derive(Clone, Copy, Debug)]
pub struct Burst {
    pub stuff: Stuff,
    pub count: u32,
    /// The speed of the fastest particle, each way.
    pub spread: DVec2,
    /// The speed that they all share.
    pub drift: DVec2,
    pub seconds: f64,
    /// How far through its frames each begins, from 0 to 1. They shrink as they age.
    pub aged: f64,
    pub tint: Color,
}

impl Burst {
    pub const PUFF: Burst = Burst {
        stuff: Stuff::Dust,
        count: 1,
        spread: dvec2(0.5, 0.3),
        drift: dvec2(0.0, -1.2),
        seconds: 0.3,
        aged: 0.4,
        tint: PLAIN,
    };
    pub const DUST: Burst =
        Burst { count: 6, spread: dvec2(7.0, 0.8), seconds: 0.36, aged: 0.2, ..Burst::PUFF };
    pub const CLOUD: Burst =
        Burst { count: 10, spread: DVec2::splat(9.0), seconds: 0.5, aged: 0.0, ..Burst::PUFF };
    pub const GLINT: Burst =
        Burst { stuff: Stuff::Sparkle, count: 6, spread: DVec2::splat(6.0), ..Burst::CLOUD };
    pub const FIREWORK: Burst = Burst { count: 16, spread: DVec2::splat(13.0), seconds: 0.9, ..Burst::GLINT };
    pub const RUBBLE: Burst = Burst {
        stuff: Stuff::Debris,
        count: 5,
        spread: dvec2(4.0, 3.0),
        drift: dvec2(0.0, -6.0),
        ..Burst::CLOUD
    };

    /// Throws it from a place.
    pub fn throw(self, world: &mut World, at: DVec2) {
        let first = gen_range(0.0, 1.0);
        for number in 0..self.count {
            let angle = (first + f64::from(number)) / f64::from(self.count) * std::f64::consts::TAU;
            let velocity = self.drift + DVec2::from_angle(angle) * self.spread * gen_range(0.55, 1.0);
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
        let (drag, gravity) = match particle.stuff {
            Stuff::Dust => (7.0, -3.0),
            Stuff::Sparkle => (5.5, 4.0),
            Stuff::Debris => (0.5, 40.0),
        };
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
        let frame = SpriteSheet::Particles.frame((particle.age * FRAMES) as u32, particle.stuff as u32);
        pen.styled(frame, view.place(particle.at), Style { tint: particle.tint, ..Style::CENTRED });
    }
}
