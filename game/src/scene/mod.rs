//! The living scene, in hecs: the things in view, the hero and his ghosts, legs and particles.
//!
//! It reads the [`Sim`] and never writes back. A thing has an entity only while it is in view, so what is far
//! away costs nothing.

mod actor;
mod badge;
mod car;
mod choice;
mod costume;
mod cue;
mod effects;
pub(crate) mod ground;
mod ladders;
mod particles;
mod pose;
mod props;
mod spider;
pub(crate) mod tide;
mod tiling;

use std::collections::BTreeMap;

pub(crate) use actor::{Part, size as hero_size};
pub(crate) use costume::draw_climber;
pub use costume::draw_preview;
pub use cue::Cue;
pub(crate) use effects::{Beat, LONG_FALL};
use hecs::{Entity, World};
pub(crate) use ladders::prompt;
pub(crate) use pose::Pose;
pub(crate) use props::Time;
use rungs_shared::level::{Kind, Look, Origin, Thing};
use rungs_shared::{Level, Run, Sim, State};

use crate::camera::{View, in_tiles};
pub(crate) use crate::graphics::animation::Animation;
use crate::graphics::sprites::Sprites;
use crate::legs::{self, Ground, Walker};
use actor::Actor;
use car::Rig;
use costume::Dressed;
use props::Prop;
use spider::Heading;

/// Things have entities this many tiles outside the view, since their pictures are larger than their boxes.
const MARGIN: f64 = 3.0;

/// Draws the hero at the spawn, and the level's things as they are at a tick while nothing has been touched.
pub fn draw_things(sprites: &Sprites, level: &Level, tick: u32, view: &View) {
    Scene::untouched(level, tick, view, true).draw(sprites, view, level, Time::at(tick.into()));
}

/// The same with nobody at the spawn.
pub(crate) fn draw_things_without_hero(sprites: &Sprites, level: &Level, tick: u32, view: &View) {
    Scene::untouched(level, tick, view, false).draw(sprites, view, level, Time::at(tick.into()));
}

/// Whether a thing is taken, open, lit or driven away.
fn is_used(run: &Run, number: u32, thing: &Thing) -> bool {
    match thing.kind.about().look {
        Look::Pickup(_) if let Kind::Key { key, .. } = thing.kind => run.sim.has_key(key),
        Look::Pickup(_) => run.has_coin(number),
        Look::Shutter | Look::Handle => {
            props::gate_of(&thing.kind).is_some_and(|gate| run.sim.gate_is_open(gate))
        }
        Look::Lamp(_) if thing.kind.is_exit() => run.sim.state == State::Won,
        Look::Lamp(_) => run.sim.checkpoint == Some(number),
        Look::Dock => run.sim.car == Some(number),
        Look::Stepladder | Look::Socket | Look::Flood => false,
        Look::Unseen | Look::Hero | Look::Standing(_) | Look::Pad | Look::Platform | Look::Walker => false,
    }
}

/// Whether a thing is shown by the tile that it came from.
fn is_left_to_the_map(level: &Level, number: u32) -> bool {
    let thing = &level.things()[number as usize];
    let is_replaced =
        props::replaces_its_tile(thing.kind.about().look) && !costume::keeps_its_tile(level, number);
    !(is_replaced || matches!(thing.origin, Origin::Shape(_)) || costume::is_named(level, number))
}

/// Visits the hero's own tile and each tile in view that is a thing which can vanish, and says whether it has.
pub(crate) fn each_vanishing_tile(
    level: &Level,
    run: &Run,
    view: &View,
    mut visit: impl FnMut(Origin, bool),
) {
    level.spawn_picture.into_iter().for_each(|origin| visit(origin, true));
    level.each_thing(view.rect(MARGIN), |number, thing| {
        let look = thing.kind.about().look;
        let (is_replaced, is_tile) =
            (!is_left_to_the_map(level, number), !matches!(thing.origin, Origin::Shape(_)));
        if is_tile && (is_replaced || matches!(look, Look::Pickup(_) | Look::Shutter)) {
            visit(thing.origin, is_replaced || is_used(run, number, thing));
        }
    });
}

#[derive(Default)]
pub(crate) struct Scene {
    world: World,
    /// The entity of each thing in view, by its number.
    things: BTreeMap<u32, Entity>,
    actors: [Option<Entity>; Part::ALL.len()],
}

impl Scene {
    fn untouched(level: &Level, tick: u32, view: &View, has_hero: bool) -> Scene {
        let mut sim = Sim::new(level);
        let mut hero = Pose::new(&sim, level);
        hero.animation = Animation::Idle;
        sim.tick = tick;
        let (mut scene, ground) = (Scene::default(), Ground { level, sim: &sim });
        scene.update_things(ground, Time::at(tick.into()), view, 0.0, |_, _| false);
        scene.update_actor(Part::Hero, has_hero.then_some(hero), ground, 0.0);
        scene
    }

    /// Moves on by one frame. `cast` has the pose of each of [`Part::ALL`] that is on stage.
    /// Says whether one of the feet of the hero's car came down.
    pub fn update(
        &mut self,
        level: &Level,
        run: &Run,
        time: Time,
        view: &View,
        cast: [Option<Pose>; 3],
        seconds: f64,
    ) -> bool {
        let ground = Ground { level, sim: &run.sim };
        self.update_things(ground, time, view, seconds, |number, thing| is_used(run, number, thing));
        particles::update(&mut self.world, seconds);
        let footfalls = Part::ALL.map(|part| self.update_actor(part, cast[part as usize], ground, seconds));
        footfalls[Part::Hero as usize]
    }

    fn update_things(
        &mut self,
        ground: Ground,
        time: Time,
        view: &View,
        seconds: f64,
        is_used: impl Fn(u32, &Thing) -> bool,
    ) {
        let (seen, things) = (view.rect(MARGIN), ground.level.things());
        let stepladder = |number: u32| ground.sim.stepladder_at(ground.level, number);
        let is_seen = |number: u32| {
            stepladder(number).unwrap_or_else(|| things[number as usize].rect_at(time.tick)).overlaps(seen)
        };
        self.things.retain(|&number, &mut entity| {
            let stays = is_seen(number);
            if !stays {
                legs::despawn(&mut self.world, entity);
            }
            stays
        });
        ground.level.each_thing(seen, |number, thing| {
            if !is_seen(number) {
                return;
            }
            let used = is_used(number, thing);
            let new = Prop { stepladder: stepladder(number), ..Prop::new(number, used) };
            let entity = *self.things.entry(number).or_insert_with(|| self.world.spawn((new,)));
            let prop = self.world.query_one_mut::<&mut Prop>(entity).expect("each thing's entity is a prop");
            prop.age(seconds);
            if std::mem::replace(&mut prop.stepladder, new.stepladder) != new.stepladder {
                prop.since = 0.0;
            }
            prop.is_wanted = new.stepladder.is_none() && ground.sim.carrying(ground.level).is_some();
            if prop.used != used {
                (prop.used, prop.since) = (used, 0.0);
                self.celebrate(thing, used);
            }
            if let Kind::Spider(spider) = &thing.kind {
                spider::update(&mut self.world, entity, spider, ground, time, seconds);
            }
        });
    }

    fn update_actor(&mut self, part: Part, pose: Option<Pose>, ground: Ground, seconds: f64) -> bool {
        let (world, slot) = (&mut self.world, &mut self.actors[part as usize]);
        let Some(pose) = pose else {
            slot.take().inspect(|&entity| legs::despawn(world, entity));
            return false;
        };
        let entity = *slot.get_or_insert_with(|| world.spawn((Actor { part, pose, squash: 0.0 },)));
        world
            .query_one_mut::<&mut Actor>(entity)
            .expect("each part's entity is an actor")
            .update(pose, seconds);
        car::update(world, entity, &pose, ground, seconds)
    }

    /// Draws what goes between the map's back and front layers.
    pub fn draw(&self, sprites: &Sprites, view: &View, level: &Level, time: Time) {
        let (pen, world) = (view.pen(sprites), &self.world);
        let mut props = world.query::<&Prop>();
        let props = props.view();
        let things =
            || self.things.values().filter_map(|&entity| props.get(entity).map(|prop| (entity, prop)));
        let is_drawn = |prop: &Prop| !is_left_to_the_map(level, prop.number);
        let own = |prop: &Prop| Dressed::thing(sprites, level, prop.number).filter(|_| is_drawn(prop));
        for (_, prop) in things() {
            let thing = &level.things()[prop.number as usize];
            props::draw_planted(pen, view, level, prop, time);
            props::draw(pen, view, thing, prop, own(prop), time);
            if thing.kind.about().look == Look::Dock && !prop.used {
                car::draw_parked(pen, level, view.place(in_tiles(thing.rect.feet())), prop.wobble());
            }
        }
        for (entity, prop) in things().filter(|(_, prop)| is_drawn(prop)) {
            if let Ok((walker, heading)) = world.query_one::<(&Walker, &Heading)>(entity).get() {
                spider::draw(pen, view, world, (prop, walker, heading), own(prop), time);
            }
        }
        for &entity in self.actors.iter().flatten() {
            match world.query_one::<(&Actor, Option<&Rig>, Option<&Walker>)>(entity).get() {
                Ok((actor, Some(rig), walker)) => car::draw(pen, view, world, level, (actor, rig, walker)),
                Ok((actor, ..)) => actor.draw(pen, view, level),
                Err(_) => {}
            }
        }
        particles::draw(pen, view, world);
    }

    /// How squashed the hero is.
    #[cfg(test)]
    pub fn squash_of_hero(&self) -> f64 {
        self.world.get::<&Actor>(self.actors[Part::Hero as usize].unwrap()).unwrap().squash
    }

    /// How many entities there are.
    #[cfg(test)]
    pub fn population(&self) -> u32 {
        self.world.len()
    }
}

#[cfg(test)]
mod tests;
