//! A spider's body, which rounds the corners of its path and carries six legs.

use hecs::{Entity, World};
use macroquad::prelude::{DVec2, vec2};
use rungs_shared::geometry::{TICKS_PER_SECOND, tiles};
use rungs_shared::level::{Class, Loop, Spider};

use super::costume::Dressed;
use super::props::{Prop, Time};
use crate::camera::{View, easing, in_tiles};
use crate::graphics::palette::{LILAC, PINK, PLUM};
use crate::graphics::pen::{Pen, Style};
use crate::graphics::sprites::SpriteSheet;
use crate::legs::{self, Gait, Ground, Paint, Stance, Walker};

const GAIT: Gait = Gait {
    hips: [-0.25, -0.2, -0.1, 0.1, 0.2, 0.25],
    anchors: [-1.0, -0.7, -0.4, 0.4, 0.7, 1.0],
    height: 0.47,
    threshold: 0.2,
    slack: 1.17,
    lift: 0.16,
};
const PAINT: Paint = Paint { thigh: 1.0, edge: 1.0, sides: [PLUM, LILAC], knee: PINK };

/// The body begins to turn this many tiles before a corner.
const CORNER: f64 = 0.45;
const TURN_RATE: f64 = 5.0;

/// Which way a spider looks: 1 for its own right, -1 for its left.
pub struct Heading(pub f32);

/// Moves a spider's entity on by one frame.
pub fn update(world: &mut World, entity: Entity, spider: &Spider, ground: Ground, time: Time, seconds: f64) {
    let before = world.get::<&Walker>(entity).ok().map(|walker| walker.stance);
    let stance = stance(spider, time, before.as_ref(), seconds);
    legs::carry(world, entity, &GAIT, stance, ground, seconds);
    // It looks the way of its path, which turns at once where the body slows and swings round.
    let [here, next] = [time.tick, time.tick.saturating_add(1)].map(|tick| spider.pose(tick));
    let way = in_tiles(next.0 - here.0).dot(in_tiles(here.1).perp());
    world.insert_one(entity, Heading(if way < 0.0 { -1.0 } else { 1.0 })).ok();
}

/// Where the body is, given where it was `seconds` ago.
fn stance(spider: &Spider, time: Time, before: Option<&Stance>, seconds: f64) -> Stance {
    let speed = tiles(spider.path.speed());
    let window = (CORNER / speed).min(120.0) as u32;
    let around = |tick: u32| {
        [tick.saturating_sub(window), tick, tick.saturating_add(window)].map(|at| spider.pose(at))
    };
    let feet_at = |tick| around(tick).iter().map(|pose| in_tiles(pose.0)).sum::<DVec2>() / 3.0;
    let ups = around(time.tick).map(|pose| in_tiles(pose.1));
    let up = ups.iter().sum::<DVec2>().try_normalize().unwrap_or(ups[1]);
    let rate = TURN_RATE * (speed * f64::from(TICKS_PER_SECOND)).max(1.0);
    let up = before
        .map_or(up, |was| DVec2::from_angle(was.up.angle_between(up) * easing(rate, seconds)).rotate(was.up));
    let centre = time.place(feet_at) + up * GAIT.height;
    let velocity =
        before.filter(|_| seconds > 0.0).map_or(DVec2::ZERO, |was| (centre - was.centre) / seconds);
    Stance { centre, up: up.normalize(), velocity, carried: DVec2::ZERO, airborne: false }
}

/// Draws a spider on its legs, which a game's own picture has only if it asks.
pub fn draw(
    pen: Pen,
    view: &View,
    world: &World,
    (prop, walker, heading): (&Prop, &Walker, &Heading),
    own: Option<Dressed>,
    time: Time,
) {
    if own.is_none_or(|own| own.figure.legs) {
        legs::draw(pen, view, world, walker, &PAINT, false, 1.0);
        legs::draw(pen, view, world, walker, &PAINT, true, 1.0);
    }
    // Close to a quarter turn is drawn as one, which keeps the pixels square.
    let angle = walker.stance.along().to_angle() as f32;
    let square = (angle / std::f32::consts::FRAC_PI_2).round() * std::f32::consts::FRAC_PI_2;
    let angle = if (angle - square).abs() < 0.06 { square } else { angle };
    let style = Style { stretch: prop.wobble() * vec2(heading.0, 1.0), angle, ..Style::CENTRED };
    if let Some(own) = own {
        let (Stance { centre, up, .. }, figure) = (walker.stance, own.figure);
        let frame = figure.moving.frame(time.staggered(prop.number));
        return if figure.legs {
            own.float(pen, frame, view.place(centre), style)
        } else {
            own.stand(pen, frame, view.place(centre - up * GAIT.height), style)
        };
    }
    pen.styled(
        SpriteSheet::Of(Class::Spider).frame(time.cycle(Loop { frames: 4, rate: 7 }, prop.number), 0),
        view.place(walker.stance.centre),
        style,
    );
}
