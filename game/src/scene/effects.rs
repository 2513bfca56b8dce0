//! What the scene does when something happens: dust, sparkles, squash and stretch.

use macroquad::prelude::{DVec2, dvec2};
use rungs_shared::geometry::TILE;
use rungs_shared::level::{Look, Thing, Touch};
use rungs_shared::{Level, Sim, State};

use super::actor::{Actor, Part};
use super::particles::Burst;
use super::props::Prop;
use super::{Cue, Pose, Scene};
use crate::camera::in_tiles;
use crate::graphics::palette::{RED, YELLOW};

/// A landing at this many tiles a second is as hard as any.
pub const HARD_LANDING: f64 = 22.0;

impl Scene {
    /// Shows a cue. `before` is the hero a tick earlier.
    pub fn react(&mut self, cue: Cue, before: &Pose, now: &Pose, sim: &Sim, level: &Level) {
        let middle = in_tiles(sim.rect(level).centre());
        let behind = dvec2(-f64::from(now.facing), 0.0);
        match cue {
            Cue::Jump => {
                self.squash(-0.24);
                if before.grounded {
                    self.throw(Burst { count: 4, spread: dvec2(4.0, 0.6), ..Burst::DUST }, before.feet);
                }
            }
            Cue::Land => {
                let force = (before.velocity.y / HARD_LANDING).clamp(0.0, 1.0);
                self.squash(0.34 * force);
                self.throw(Burst { count: (8.0 * force) as u32, ..Burst::DUST }, now.feet);
            }
            Cue::Footstep if now.state == State::Running => {
                self.throw(
                    Burst { drift: behind * 2.0 + Burst::PUFF.drift, ..Burst::PUFF },
                    now.feet + behind * 0.2,
                );
            }
            Cue::Throw | Cue::Stomp => {
                self.squash(-0.32);
                self.throw(if cue == Cue::Stomp { Burst::GLINT } else { Burst::DUST }, before.feet);
                self.strike_near(sim, level);
            }
            Cue::Die => {
                self.squash(0.3);
                self.throw(Burst { tint: RED, ..Burst::FIREWORK }, middle);
                self.throw(if before.state.is_in_car() { Burst::CLOUD } else { Burst::RUBBLE }, middle);
            }
            Cue::Respawn => {
                self.squash(-0.35);
                self.throw(Burst::GLINT, middle);
            }
            Cue::Win => self.throw(Burst::FIREWORK, middle),
            Cue::Board | Cue::Leave | Cue::Transform => {
                self.squash(0.16);
                self.throw(Burst::DUST, now.feet);
            }
            _ => {}
        }
    }

    /// Shows what needs no sound: a bob as he ducks or stands, a skid, fireworks, the car's exhaust.
    pub fn notice(&mut self, before: &Pose, now: &Pose) {
        let facing = f64::from(now.facing);
        let is_low = |pose: &Pose| matches!(pose.state, State::Crouching | State::Crawling);
        if is_low(now) != is_low(before) {
            self.squash(if is_low(now) { 0.18 } else { -0.12 });
        }
        if now.grounded && now.velocity.x * facing < -3.0 {
            self.throw(Burst { drift: dvec2(-3.0 * facing, -2.0), ..Burst::PUFF }, now.feet);
        }
        if now.state == State::Won && matches!(now.age, 16 | 30 | 44) {
            let side = f64::from(now.age) / 10.0 - 3.0;
            self.throw(Burst::FIREWORK, now.feet + dvec2(side, side.abs() * 0.5 - 3.2));
        }
        if now.state == State::Driving && now.velocity.x != 0.0 && now.age.is_multiple_of(4) {
            self.throw(Burst::PUFF, now.feet + dvec2(-0.8 * facing, if now.grounded { -0.1 } else { -0.9 }));
        }
    }

    /// Shows that a thing in view was taken, opened or lit, or that a car is back at its dock.
    pub(super) fn celebrate(&mut self, thing: &Thing, used: bool) {
        let (middle, feet) = (in_tiles(thing.rect.centre()), in_tiles(thing.rect.feet()));
        let about = thing.kind.about();
        match about.look {
            Look::Pickup(_) | Look::Lamp(_) if !used => {}
            Look::Pickup(_) if about.touch == Touch::Collected => self.throw(Burst::GLINT, middle),
            Look::Pickup(_) => self.throw(Burst { tint: YELLOW, count: 10, ..Burst::FIREWORK }, middle),
            Look::Lamp(_) => self.throw(Burst { count: 10, ..Burst::FIREWORK }, feet - DVec2::Y * 1.6),
            Look::Shutter => {
                self.throw(Burst::DUST, feet);
                self.throw(Burst::RUBBLE, feet);
            }
            Look::Dock if !used => self.throw(Burst::CLOUD, feet - DVec2::Y * 0.5),
            Look::Dock | Look::Handle | Look::Pad | Look::Platform | Look::Walker => {}
            Look::Unseen | Look::Hero | Look::Standing(_) => {}
        }
    }

    fn throw(&mut self, burst: Burst, at: DVec2) {
        burst.throw(&mut self.world, at);
    }

    fn squash(&mut self, amount: f64) {
        for actor in self.world.query_mut::<&mut Actor>().into_iter().filter(|actor| actor.part == Part::Hero)
        {
            actor.squash = amount;
        }
    }

    /// Sets off whatever has just thrown or bounced the hero.
    fn strike_near(&mut self, sim: &Sim, level: &Level) {
        let near = sim.rect(level).grown(TILE / 4, TILE * 3 / 4);
        for prop in self.world.query_mut::<&mut Prop>() {
            let thing = &level.things()[prop.number as usize];
            if matches!(thing.kind.about().touch, Touch::Throws | Touch::Bites)
                && thing.rect_at(sim.tick).overlaps(near)
            {
                prop.since = 0.0;
            }
        }
    }
}
