//! The hero, or a ghost of him, as he is drawn between two ticks.

use std::f32::consts::FRAC_PI_2;

use macroquad::prelude::{Color, DVec2, Vec2, vec2};
use rungs_shared::Level;
use rungs_shared::geometry::{TICKS_PER_SECOND, tiles};
use rungs_shared::tuning::{Physics, Tuning};

use super::costume::Dressed;
use super::pose::Pose;
use crate::camera::{View, easing};
use crate::graphics::animation::{Animation, Load};
use crate::graphics::palette::{PINK, PLAIN, YELLOW};
use crate::graphics::pen::{Pen, Style};
use crate::graphics::sprites::SpriteSheet;

const UNSQUASH_RATE: f64 = 13.0;
/// The hero's picture may be this much narrower or wider than it was drawn, to fit his box.
const WIDTHS: [f64; 2] = [0.75, 1.5];

/// Colours him in water, which a map may draw behind him.
const WET: Color = Color::new(0.9, 0.96, 1.0, 1.0);

/// Whom an actor stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// The best run so far.
    Ghost,
    /// The solver's way.
    Guide,
    Hero,
}

impl Part {
    /// From the back to the front.
    pub const ALL: [Part; 3] = [Part::Ghost, Part::Guide, Part::Hero];

    /// The sheet that he is drawn from, and its tint.
    pub fn costume(self) -> (SpriteSheet, Color) {
        match self {
            Part::Ghost => (SpriteSheet::Ghost, PINK.with_alpha(0.8)),
            Part::Guide => (SpriteSheet::Ghost, YELLOW.with_alpha(0.75)),
            Part::Hero => (SpriteSheet::Hero, PLAIN),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Actor {
    pub part: Part,
    pub pose: Pose,
    /// Wider and lower above 0, thinner and taller below.
    pub squash: f64,
}

impl Actor {
    pub fn update(&mut self, pose: Pose, seconds: f64) {
        self.pose = pose;
        self.squash *= 1.0 - easing(UNSQUASH_RATE, seconds);
    }

    pub fn stretch(&self) -> Vec2 {
        // What is less than half a pixel would only blur him.
        let squash = if self.squash.abs() < 0.03 { 0.0 } else { self.squash as f32 };
        vec2((1.0 + squash) * f32::from(self.pose.facing), 1.0 - squash)
    }

    /// Draws him on foot.
    pub fn draw(&self, pen: Pen, view: &View, level: &Level) {
        let (sheet, tint) = self.part.costume();
        let size = size(&level.physics);
        let seconds = f64::from(self.pose.age) / f64::from(TICKS_PER_SECOND);
        let hop = match self.pose.animation {
            Animation::Dead if self.pose.grounded => (seconds * (6.0 - 27.0 * seconds)).max(0.0),
            Animation::Dead => seconds * (7.0 - 17.0 * seconds),
            _ => 0.0,
        };
        // Non-square tiles stretch his box, which is no reason to stretch his face by as much.
        let square = view.tile.y / view.tile.x * size.y;
        let size = vec2(size.x.clamp(WIDTHS[0] * square, WIDTHS[1] * square) as f32, size.y as f32);
        let at = view.place(self.pose.feet - DVec2::Y * hop * f64::from(size.y));
        let stretch = self.stretch() * size;
        let load = self.pose.is_laden.then(|| self.pose.animation.reel().load);
        let draw_load = |load: Load| {
            let (offset, angle) = match load {
                Load::Overhead => (vec2(0.0, -28.0), 0.0),
                Load::Slung => (vec2(0.0, -9.0), 0.0),
                Load::Behind => (vec2(-7.0, -16.0), FRAC_PI_2),
                Load::Along => (vec2(-4.0, -15.0), 0.0),
            };
            let style = Style { stretch: Vec2::splat(size.y), angle, tint, ..Style::CENTRED };
            pen.styled(SpriteSheet::Carried.frame(0, 0), at + offset * stretch, style);
        };
        load.filter(|&load| load != Load::Slung).into_iter().for_each(draw_load);
        let tint = if self.pose.is_wet && self.part == Part::Hero { WET } else { tint };
        match Dressed::hero(pen.sprites(), level) {
            Some(own) => {
                let style = Style { stretch: self.stretch(), tint, ..Style::STANDING };
                own.act(pen, &self.pose, self.part != Part::Hero, at, style);
            }
            None => pen.styled(self.pose.frame(sheet), at, Style { stretch, tint, ..Style::STANDING }),
        }
        load.filter(|&load| load == Load::Slung).into_iter().for_each(draw_load);
    }
}

/// How many times as wide and as tall as the usual hero this one is.
pub fn size(physics: &Physics) -> DVec2 {
    let usual = |name| Tuning::default().get(name).unwrap_or(1.0);
    DVec2::new(tiles(physics.width) / usual("heroWidth"), tiles(physics.height) / usual("heroHeight"))
}
