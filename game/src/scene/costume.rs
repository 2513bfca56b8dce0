//! Draws the hero and things in a game's own pictures, where it has them.

use std::f32::consts::PI;
use std::ops::RangeInclusive;

use macroquad::prelude::{Color, Rect, Vec2, vec2};
use rungs_shared::Level;
use rungs_shared::geometry::tiles;
use rungs_shared::level::{Class, Costume, Look, Roles};

use super::pose::Pose;
use crate::graphics::animation::Animation;
use crate::graphics::cast::{Figure, whole_zoom};
use crate::graphics::palette::PLAIN;
use crate::graphics::pen::{Pen, Style};
use crate::graphics::sprites::{ART_TILE, Frame, SpriteSheet, Sprites};

/// How many times his own height a hero's box may be while he keeps the map's pixels, and the same for a thing.
const HERO_LEEWAY: RangeInclusive<f32> = 0.625..=1.6;
const THING_LEEWAY: RangeInclusive<f32> = 0.5..=4.0;

/// The height of our hero, whom a menu's ladder was drawn for.
const CLIMBER: f32 = 24.0;

/// The height of a hero who has no picture for crouching.
const STOOP: f32 = 0.55;

/// A member of the cast at the size that it has in one level.
#[derive(Clone, Copy)]
pub struct Dressed<'a> {
    pub figure: &'a Figure,
    pub sheet: SpriteSheet,
    /// The pen's pixels to one of its own.
    pub scale: Vec2,
}

impl<'a> Dressed<'a> {
    /// The game's own hero.
    pub fn hero(sprites: &'a Sprites, level: &Level) -> Option<Dressed<'a>> {
        let (sheet, figure) = sprites.cast_as(Class::Spawn)?;
        let height = tiles(level.physics.height) as f32 * level.casting.tile[1] as f32;
        Some(Dressed::new(figure, sheet, figure.zoom(figure.body.h, height, HERO_LEEWAY), level))
    }

    /// The game's own picture of a class.
    pub fn class(sprites: &'a Sprites, level: &Level, class: Class) -> Option<Dressed<'a>> {
        Some(Dressed::fitted(sprites.cast_as(class)?, class, level))
    }

    /// The picture that a thing asks for, or else the game's own for its class.
    pub fn thing(sprites: &'a Sprites, level: &Level, number: u32) -> Option<Dressed<'a>> {
        let thing = &level.things()[number as usize];
        // A stepladder's own place is a socket.
        let class = if thing.is_socket() { Class::Socket } else { thing.kind.class() };
        let named = match level.casting.costumes.get(&number) {
            Some(Costume::Named(name)) => sprites.member(name),
            _ => None,
        };
        // A platform's picture is no ladder's.
        let is_ladder = class == Class::Mover && thing.roles().contains(Roles::LADDER);
        let of_class = || sprites.cast_as(class).filter(|_| !is_ladder);
        Some(Dressed::fitted(named.or_else(of_class)?, class, level))
    }

    fn fitted((sheet, figure): (SpriteSheet, &'a Figure), class: Class, level: &Level) -> Dressed<'a> {
        let usual = f32::from(class.about().frame[0].max(class.about().frame[1])) / ART_TILE;
        let zoom =
            figure.zoom(figure.body.size().max_element(), usual * level.casting.tile[1] as f32, THING_LEEWAY);
        Dressed::new(figure, sheet, zoom, level)
    }

    fn new(figure: &'a Figure, sheet: SpriteSheet, zoom: f32, level: &Level) -> Dressed<'a> {
        let [width, height] = level.casting.tile.map(|pixels| pixels.max(1) as f32);
        Dressed { figure, sheet, scale: zoom * ART_TILE / vec2(width, height) }
    }

    /// Draws a frame with its feet at a point.
    pub fn stand(self, pen: Pen, frame: u32, at: Vec2, style: Style) {
        self.draw(pen, self.sheet.frame(frame, 0), self.figure.feet, at, style);
    }

    /// Draws a frame with its middle at a point.
    pub fn float(self, pen: Pen, frame: u32, at: Vec2, style: Style) {
        self.draw(pen, self.sheet.frame(frame, 0), self.figure.centre, at, style);
    }

    fn draw(self, pen: Pen, frame: Frame, pivot: Vec2, at: Vec2, style: Style) {
        let Vec2 { x, y } = pivot / self.figure.size;
        let pivot = vec2(if style.stretch.x < 0.0 { 1.0 - x } else { x }, y);
        pen.styled(frame, at, Style { pivot, stretch: style.stretch * self.scale, ..style });
    }

    /// How far it reaches above its feet, in the pen's pixels.
    pub fn height(self) -> f32 {
        (self.figure.feet.y - self.figure.body.y) * self.scale.y
    }

    /// Draws the hero. What no tag shows is acted: he stoops, bobs along, or turns over.
    pub fn act(self, pen: Pen, pose: &Pose, is_ghost: bool, mut at: Vec2, mut style: Style) {
        let (frame, drawn_for) = self.figure.act(pose.animation, pose.clock.into());
        match pose.animation {
            _ if drawn_for != Animation::Idle => {}
            Animation::Crouch | Animation::Crawl | Animation::Seated => style.stretch.y *= STOOP,
            Animation::Dead => (style.angle, at.y) = (PI, at.y - self.height()),
            Animation::Walk
            | Animation::Run
            | Animation::CarryWalk
            | Animation::Climb
            | Animation::Scramble => {
                at.y -= (pose.clock * 8.0).rem_euclid(2.0).floor();
            }
            _ => {}
        }
        self.draw(pen, self.sheet.frame(frame, is_ghost.into()), self.figure.feet, at, style);
    }

    /// Whether its frames are the ends and the middle of something of any length, as against a picture of it all.
    pub fn is_in_pieces(self) -> bool {
        let Vec2 { x: width, y: height } = self.figure.size;
        self.figure.loose_frames.is_some_and(|count| count >= 3 || width == height)
    }

    /// Stretches a frame over a box, less a share that has slid up out of it.
    pub fn fill(self, pen: Pen, frame: u32, rect: Rect, risen: f32) {
        let whole = pen.size_of(self.sheet);
        let part = Rect::new(0.0, whole.y * risen, whole.x, whole.y * (1.0 - risen));
        pen.covering(self.sheet.frame(frame, 0), part, Rect { h: rect.h * (1.0 - risen), ..rect }, PLAIN);
    }
}

/// Whether a thing is left to the map to draw.
pub fn keeps_its_tile(level: &Level, number: u32) -> bool {
    level.casting.costumes.get(&number) == Some(&Costume::Tile)
}

/// Whether a thing asks for a member of the cast, which then takes the place of any tile.
pub fn is_named(level: &Level, number: u32) -> bool {
    matches!(level.casting.costumes.get(&number), Some(Costume::Named(_)))
}

/// Draws the game's own picture of a class where one is about to be put. Says whether it has one.
pub fn draw_preview(pen: Pen, level: &Level, class: Class, feet: Vec2, tint: Color) -> bool {
    let dressed = match class.about().look {
        Look::Hero => Dressed::hero(pen.sprites(), level),
        _ => Dressed::class(pen.sprites(), level, class),
    };
    dressed
        .inspect(|it| it.stand(pen, it.figure.idle.frame(0.0), feet, Style { tint, ..Style::STANDING }))
        .is_some()
}

/// Draws the hero on a menu's ladder, so many strides up it.
pub fn draw_climber(pen: Pen, strides: f32, feet: Vec2) {
    let reel = Animation::Climb.reel();
    let phase = (strides * reel.frames as f32).round();
    let Some((sheet, figure)) = pen.sprites().cast_as(Class::Spawn) else {
        let column = phase.rem_euclid(reel.frames as f32) as u32;
        return pen.styled(SpriteSheet::Hero.frame(column, Animation::Climb as u32), feet, Style::STANDING);
    };
    let own = Dressed { figure, sheet, scale: Vec2::splat(whole_zoom(CLIMBER / figure.body.h)) };
    own.stand(pen, figure.act(Animation::Climb, (phase / reel.rate).into()).0, feet, Style::STANDING);
}
