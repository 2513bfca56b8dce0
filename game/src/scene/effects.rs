//! What the scene does when something happens: dust, sparkles, squash and stretch.

use macroquad::prelude::{DVec2, dvec2};
use rungs_shared::geometry::{TILE, per_second};
use rungs_shared::level::{Class, Look, Thing, Touch};
use rungs_shared::{Level, Sim, State, Step};

use super::actor::{self, Actor, Part};
use super::cue::Place;
use super::particles::Burst;
use super::pose::HARD_LANDING;
use super::props::Prop;
use super::{Cue, Pose, Scene, ground};
use crate::camera::in_tiles;
use crate::graphics::palette::YELLOW;

/// A fall of this many ticks is more than the end of a jump.
pub const LONG_FALL: u32 = 27;
/// The least force of anything that is shown at all.
const GENTLEST: f64 = 0.25;

/// One tick of the hero's.
#[derive(Clone, Copy)]
pub struct Beat<'a> {
    pub step: &'a Step,
    pub before: &'a Pose,
    pub now: &'a Pose,
    pub sim: &'a Sim,
    pub level: &'a Level,
}

impl Beat<'_> {
    /// How hard he met a floor or the water, up to 1.
    fn force(&self) -> f64 {
        let speed = per_second(self.step.impact.y).abs().max(self.now.velocity.y.abs());
        (speed / HARD_LANDING).clamp(GENTLEST, 1.0)
    }

    fn place(&self, place: Place) -> DVec2 {
        let size = actor::size(&self.level.physics) * dvec2(self.now.facing.into(), 1.0);
        match place {
            Place::Body(offset) => self.now.feet + offset * size,
            Place::Launch => self.before.feet,
            Place::Surface => {
                let middle = in_tiles(self.sim.rect(self.level).centre());
                dvec2(middle.x, middle.y.round())
            }
        }
    }
}

impl Scene {
    /// Shows a cue, and gives the tiles by which the view should shake.
    pub fn react(&mut self, cue: Cue, beat: Beat) -> f64 {
        let (effect, facing) = (cue.effect(), dvec2(beat.now.facing.into(), 1.0));
        let force = if effect.by_force { beat.force() } else { 1.0 };
        if effect.squash != 0.0 {
            self.squash(effect.squash * force);
        }
        for &(burst, place) in effect.bursts {
            let burst = if beat.before.is_wet { burst.submerged() } else { burst };
            let count = (f64::from(burst.count) * force) as u32;
            self.throw(Burst { count, drift: burst.drift * facing, ..burst }, beat.place(place));
        }
        match cue {
            Cue::Footstep if beat.now.state == State::Running => self
                .throw(Burst::PUFF.drifting(-2.0 * facing.x, -1.2), beat.now.feet - DVec2::X * facing * 0.2),
            Cue::Throw | Cue::Stomp => self.strike_near(beat.sim, beat.level),
            Cue::Die if beat.before.state.is_in_car() => {
                self.throw(Burst::CLOUD, beat.now.feet - DVec2::Y * 0.6)
            }
            _ => {}
        }
        let is_ordinary = effect.by_force && (force < 0.98 || beat.before.age < LONG_FALL);
        if is_ordinary { 0.0 } else { effect.jolt }
    }

    /// Shows what needs no sound: a bob as he ducks or stands, a sharp turn, a dash's trail, fireworks, exhaust
    /// and the grit of crumbling ground.
    pub fn notice(&mut self, beat: Beat) {
        let Beat { before, now, .. } = beat;
        let facing = f64::from(now.facing);
        let is_low = |pose: &Pose| matches!(pose.state, State::Crouching | State::Crawling);
        if is_low(now) != is_low(before) {
            self.squash(if is_low(now) { 0.18 } else { -0.12 });
        }
        if now.grounded && now.velocity.x * facing < -3.0 {
            self.throw(Burst { drift: dvec2(-3.0 * facing, -2.0), ..Burst::PUFF }, now.feet);
        }
        if now.state == State::Dashing {
            let height = [0.4, 1.0, 0.7][now.age as usize % 3];
            self.throw(Burst::STREAKS.drifting(3.0 * facing, 0.0), now.feet - dvec2(0.8 * facing, height));
        }
        for (burst, at) in ground::grit(beat.step.events, beat.sim, beat.level) {
            self.throw(burst, at);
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
            Look::Pickup(_) if about.class == Class::Coin => self.throw(Burst::GLINT, middle),
            Look::Pickup(_) => self.throw(Burst { tint: YELLOW, count: 10, ..Burst::FIREWORK }, middle),
            Look::Lamp(_) => self.throw(Burst { count: 10, ..Burst::FIREWORK }, feet - DVec2::Y * 1.6),
            Look::Shutter => {
                self.throw(Burst::DUST, feet);
                self.throw(Burst::RUBBLE, feet);
            }
            Look::Dock if !used => self.throw(Burst::CLOUD, feet - DVec2::Y * 0.5),
            Look::Dock | Look::Handle | Look::Pad | Look::Platform | Look::Walker | Look::Flood => {}
            Look::Unseen | Look::Hero | Look::Standing(_) | Look::Stepladder | Look::Socket => {}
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
