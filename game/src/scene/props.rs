//! The look of each kind of thing. What came from a tile is drawn by the map instead, and only gets its badge here.

use macroquad::prelude::{DVec2, Rect, Vec2, vec2};
use rungs_shared::Level;
use rungs_shared::geometry::{self, Point, TICKS_PER_SECOND};
use rungs_shared::level::{Class, Kind, Look, Loop, Origin, Roles, Thing};

use super::costume::Dressed;
use super::tiling::lengths;
use super::{badge, ladders};
use crate::camera::{View, in_tiles, smooth};
use crate::graphics::palette::PLAIN;
use crate::graphics::pen::{Pen, Style};
use crate::graphics::sprites::{ART_TILE, SpriteSheet};

/// The seconds that a gate takes to open, and a lever to swing.
const CHANGE_SECONDS: f64 = 0.2;
const BECKONING: Loop = Loop { frames: 2, rate: 4 };

/// A thing that is in view.
#[derive(Clone, Copy, Debug)]
pub struct Prop {
    /// Its place in the level's list.
    pub number: u32,
    /// Whether it is taken, open, lit or driven away.
    pub used: bool,
    /// Follows `used`, from 0 to 1.
    pub change: f64,
    /// The seconds since something last happened to it.
    pub since: f64,
    /// The stepladder that stands there.
    pub stepladder: Option<geometry::Rect>,
    /// Whether the stepladder that he carries could go there.
    pub is_wanted: bool,
}

impl Prop {
    pub fn new(number: u32, used: bool) -> Prop {
        Prop { number, used, change: f64::from(used), since: f64::MAX, stepladder: None, is_wanted: false }
    }

    pub fn age(&mut self, seconds: f64) {
        self.since += seconds;
        self.change =
            (self.change + if self.used { seconds } else { -seconds } / CHANGE_SECONDS).clamp(0.0, 1.0);
    }

    /// The stretch of something that was struck and is wobbling back.
    pub fn wobble(&self) -> Vec2 {
        let since = self.since.min(1.0) as f32;
        let amount = 0.35 * (since * 26.0).cos() * (1.0 - since / 0.4).max(0.0).powi(2);
        vec2(1.0 + amount, 1.0 - amount)
    }
}

/// A moment between two ticks.
#[derive(Clone, Copy, Debug)]
pub struct Time {
    pub tick: u32,
    /// From 0 at the tick before to 1 at `tick`.
    pub blend: f64,
}

impl Time {
    pub fn at(ticks: f64) -> Time {
        Time { tick: ticks.ceil() as u32, blend: 1.0 + ticks - ticks.ceil() }
    }

    pub fn ticks(self) -> f64 {
        f64::from(self.tick) - 1.0 + self.blend
    }

    pub fn seconds(self) -> f64 {
        self.ticks() / f64::from(TICKS_PER_SECOND)
    }

    /// Where something is that has a place at each tick.
    pub fn place(self, at: impl Fn(u32) -> DVec2) -> DVec2 {
        at(self.tick.saturating_sub(1)).lerp(at(self.tick), self.blend)
    }

    /// The seconds for one of many things, which are out of step.
    pub fn staggered(self, number: u32) -> f64 {
        self.seconds() + 0.1 * f64::from(number)
    }

    /// The frame of a loop. Things with different numbers are out of step.
    pub fn cycle(self, Loop { frames, rate }: Loop, number: u32) -> u32 {
        ((self.seconds() * f64::from(rate)) as u32).wrapping_add(number) % frames
    }
}

/// Draws a thing, but of a car only the dock, and of a spider nothing.
pub fn draw(pen: Pen, view: &View, thing: &Thing, prop: &Prop, own: Option<Dressed>, time: Time) {
    let rect = view.place_rect(thing.rect);
    let feet = view.place(in_tiles(thing.rect.feet()));
    let (look, sheet) = (thing.kind.about().look, SpriteSheet::Of(thing.kind.class()));
    let stand = |column: u32, stretch: Vec2| {
        pen.styled(sheet.frame(column, 0), feet, Style { stretch, ..Style::STANDING })
    };
    if let Some(own) = own {
        draw_own(pen, view, thing, prop, own, time);
    } else if matches!(thing.origin, Origin::Shape(_)) || replaces_its_tile(look) {
        match look {
            Look::Unseen | Look::Hero | Look::Walker | Look::Flood => {}
            Look::Standing(frames) => stand(time.cycle(frames, 0), Vec2::ONE),
            Look::Pickup(_) if prop.used => {}
            Look::Pickup(frames) => {
                pen.styled(sheet.frame(time.cycle(frames, prop.number), 0), rect.center(), Style::CENTRED)
            }
            Look::Lamp(frames) => {
                let stretch = if thing.kind.is_exit() { Vec2::ONE } else { prop.wobble() };
                stand(if prop.used { 1 + time.cycle(frames, 0) } else { 0 }, stretch)
            }
            Look::Pad => {
                let shown = [(0.04, 1), (0.2, 2), (0.26, 1)].iter().find(|until| prop.since < until.0);
                stand(shown.map_or(0, |at| at.1), Vec2::ONE);
            }
            Look::Handle => stand((prop.change * 2.0).round() as u32, Vec2::ONE),
            Look::Shutter => shutter(pen, sheet, rect, smooth(prop.change) as f32),
            Look::Platform => {
                let rect = moving_rect(view, thing, time);
                if thing.roles().contains(Roles::LADDER) {
                    ladders::draw(pen, ladders::top_for(Roles::empty()), rect);
                } else {
                    platform(pen, sheet, rect, thing);
                }
            }
            Look::Stepladder | Look::Socket => draw_socket(pen, feet, prop, time),
            Look::Dock => pen.styled(SpriteSheet::Dock.frame(0, 0), feet, Style::STANDING),
        }
    }
    if let Some(gate) = gate_of(&thing.kind) {
        if look == Look::Handle {
            // Above it, whoever pulls it would be in the way.
            badge::draw(pen, gate, feet + vec2(0.0, 5.0));
        } else if !prop.used {
            badge::draw(pen, gate, rect.center() - vec2(0.0, if look == Look::Shutter { 0.0 } else { 12.0 }));
        }
    }
}

/// Draws a thing in the game's own picture.
fn draw_own(pen: Pen, view: &View, thing: &Thing, prop: &Prop, own: Dressed, time: Time) {
    let (rect, figure) = (moving_rect(view, thing, time), own.figure);
    let feet = view.place(in_tiles(thing.rect.feet()));
    let stand = |frame: u32, stretch: Vec2| own.stand(pen, frame, feet, Style { stretch, ..Style::STANDING });
    let (now, [off, on]) = (time.staggered(prop.number), &figure.switched);
    match thing.kind.about().look {
        Look::Unseen | Look::Hero | Look::Walker | Look::Flood => {}
        Look::Standing(_) => stand(figure.idle.frame(now), Vec2::ONE),
        Look::Pickup(_) if prop.used => {}
        Look::Pickup(_) => own.float(pen, figure.idle.frame(now), rect.center(), Style::CENTRED),
        Look::Lamp(_) if prop.used => {
            stand(on.frame(if prop.since < f64::MAX { prop.since } else { now }), prop.wobble())
        }
        Look::Pad if prop.since < on.seconds() => stand(on.frame_once(prop.since), prop.wobble()),
        Look::Handle if prop.used => stand(on.frame_once(prop.since), prop.wobble()),
        Look::Socket | Look::Stepladder if prop.is_wanted => stand(on.frame(now), Vec2::ONE),
        Look::Lamp(_) | Look::Pad | Look::Handle | Look::Socket | Look::Stepladder => {
            stand(off.frame(now), prop.wobble())
        }
        Look::Shutter if own.is_in_pieces() => shutter(pen, own.sheet, rect, smooth(prop.change) as f32),
        Look::Shutter => own.fill(pen, figure.idle.frame(now), rect, smooth(prop.change) as f32),
        Look::Platform if thing.roles().contains(Roles::LADDER) => ladder(pen, Some(own), rect, time),
        Look::Platform if own.is_in_pieces() => platform(pen, own.sheet, rect, thing),
        Look::Platform => {
            own.fill(pen, figure.moving.frame(now), Rect { h: figure.size.y * own.scale.y, ..rect }, 0.0)
        }
        Look::Dock => pen.styled(SpriteSheet::Dock.frame(0, 0), feet, Style::STANDING),
    }
}

/// Where a thing's box is between two ticks.
fn moving_rect(view: &View, thing: &Thing, time: Time) -> Rect {
    let rect = view.place_rect(thing.rect);
    let top = view.place(time.place(|tick| {
        let rect = thing.rect_at(tick);
        in_tiles(Point::new(rect.centre().x, rect.top))
    }));
    Rect::new(top.x - rect.w / 2.0, top.y, rect.w, rect.h)
}

/// Fills a box with the game's own ladder, or else with our stepladder.
fn ladder(pen: Pen, own: Option<Dressed>, rect: Rect, time: Time) {
    match own {
        Some(own) if !own.is_in_pieces() => own.fill(pen, own.figure.idle.frame(time.seconds()), rect, 0.0),
        _ => ladders::draw(
            pen,
            own.map_or(SpriteSheet::Of(Class::Stepladder), |own| own.sheet).frame(0, 0),
            rect,
        ),
    }
}

/// The gate that a thing is, or opens.
pub fn gate_of(kind: &Kind) -> Option<u8> {
    if let Kind::Gate { gate } = *kind { Some(gate) } else { kind.opens() }
}

/// What moves is drawn with our own sprites even if it came from a tile, which would be left behind.
pub fn replaces_its_tile(look: Look) -> bool {
    match look {
        Look::Platform | Look::Walker | Look::Dock | Look::Stepladder | Look::Flood => true,
        Look::Unseen | Look::Hero | Look::Standing(_) | Look::Pickup(_) => false,
        Look::Lamp(_) | Look::Pad | Look::Handle | Look::Shutter | Look::Socket => false,
    }
}

/// Draws the stepladder that stands at a thing, if one does. It drops into place when it is planted.
pub fn draw_planted(pen: Pen, view: &View, level: &Level, prop: &Prop, time: Time) {
    let Some(rect) = prop.stepladder else { return };
    let hop = (prop.wobble().x - 1.0).abs() * ART_TILE;
    let own = Dressed::class(pen.sprites(), level, Class::Stepladder);
    ladder(pen, own, view.place_rect(rect).offset(Vec2::NEG_Y * hop), time);
}

/// Draws a socket, with an arrow over it while he has a stepladder to put there.
fn draw_socket(pen: Pen, feet: Vec2, prop: &Prop, time: Time) {
    let column = if prop.is_wanted { 1 + time.cycle(BECKONING, 0) } else { 0 };
    pen.styled(SpriteSheet::Of(Class::Socket).frame(column, 0), feet, Style::STANDING);
}

/// A gate slides up into its top edge as it opens.
fn shutter(pen: Pen, sheet: SpriteSheet, rect: Rect, open: f32) {
    let risen = (rect.h * open).round();
    for (y, height) in lengths(rect.y - risen, rect.h, pen.size().y) {
        let column = if y + ART_TILE >= rect.h { 2 } else { u32::from(y > 0.0) };
        let cut = (risen - y).max(0.0);
        for (x, width) in lengths(rect.x, rect.w, pen.size().x).filter(|_| cut < height) {
            let part = Rect::new((ART_TILE - width) / 2.0, ART_TILE - height + cut, width, height - cut);
            pen.cropped(sheet.frame(column, 0), part, rect.point() + vec2(x, y + cut - risen), PLAIN);
        }
    }
}

fn platform(pen: Pen, sheet: SpriteSheet, rect: Rect, thing: &Thing) {
    let first_column = 3 * u32::from(thing.roles() == Roles::ONE_WAY);
    let piece = |column: u32, from: f32, at: f32, width: f32| {
        let part = Rect::new(from, 0.0, width, pen.size_of(sheet).y);
        pen.cropped(sheet.frame(first_column + column, 0), part, rect.point() + vec2(at, 0.0), PLAIN);
    };
    let end = (rect.w / 2.0).min(ART_TILE);
    for (at, width) in lengths(rect.x + end, rect.w - 2.0 * end, pen.size().x) {
        piece(1, 0.0, end + at, width);
    }
    piece(0, 0.0, 0.0, end);
    piece(2, ART_TILE - end, rect.w - end, end);
}
