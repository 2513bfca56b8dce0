//! The rising sea, which is drawn in front of everything.

use macroquad::prelude::{Rect, vec2};
use rungs_shared::geometry::{Fixed, TICKS_PER_SECOND, TILE};
use rungs_shared::level::{Class, Loop};
use rungs_shared::{Level, Sim, State};

use super::{Pose, Time};
use crate::camera::View;
use crate::graphics::palette::PLAIN;
use crate::graphics::pen::Pen;
use crate::graphics::sprites::{ART_TILE, SpriteSheet};

const WAVES: Loop = Loop { frames: 8, rate: 10 };
/// How far it goes down in each tick after a win.
const EBB: Fixed = 4 * TILE / TICKS_PER_SECOND as Fixed;

pub fn draw(pen: Pen, view: &View, (level, sim): (&Level, &Sim), hero: &Pose, time: Time) {
    let Some(mut flooded) = sim.flooded(level) else { return };
    if sim.state == State::Won {
        flooded.top += EBB * Fixed::from(hero.age);
    }
    let rect = view.place_rect(flooded);
    let seen = view.place_rect(view.rect(1.0));
    // Only the squares in view, since a tide may be as large as the map.
    let squares = |from: f32, to: f32, least: f32, most: f32| {
        let first = ((least - from) / ART_TILE).max(0.0) as u32;
        (first..)
            .map(move |step| (step, from + ART_TILE * step as f32))
            .take_while(move |&(_, at)| at < to.min(most))
    };
    for (row, y) in squares(rect.y, rect.bottom(), seen.y, seen.bottom()) {
        let frame = SpriteSheet::Of(Class::Tide).frame(time.cycle(WAVES, 0), u32::from(row == 0));
        for (_, x) in squares(rect.x, rect.right(), seen.x, seen.right()) {
            let part = Rect::new(0.0, 0.0, ART_TILE.min(rect.right() - x), ART_TILE.min(rect.bottom() - y));
            pen.cropped(frame, part, vec2(x, y), PLAIN);
        }
    }
}
