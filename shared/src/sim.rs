//! A hero and a world, and the one step function that the game, the editor, the tests and the solver all call.

use std::ops::{Deref, DerefMut};

use crate::Buttons;
use crate::geometry::Point;
use crate::hero::{Contacts, Context, Events, Hero, Senses, States, first_match};
use crate::level::{Level, Roles};
use crate::step::{Step, Transition};
use crate::world::{Changes, World};

/// Everything that decides what happens next. It is small and owns no memory, so copy it freely.
/// It dereferences to its [`Hero`], so `sim.state` is his state.
///
/// Coins and the camera change nothing, so they are not here: a [`Run`](crate::Run) adds those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sim {
    /// The hero.
    pub hero: Hero,
    /// Ticks since the start or the last restart. The places of movers and spiders follow from it.
    pub tick: u32,
    pub(crate) changes: Changes,
}

impl Sim {
    /// The hero at the level's spawn.
    pub fn new(level: &Level) -> Sim {
        Sim::at(level, level.spawn)
    }

    /// The hero at rest at `feet`: crouched if only that fits, or else in the nearest place with room.
    pub fn at(level: &Level, feet: Point) -> Sim {
        Sim { hero: Hero::at(feet, &World::at_start(level)), tick: 0, changes: Changes::NONE }
    }

    /// Plays one tick with these buttons held.
    ///
    /// The order is fixed: `use` acts, movers carry and push, a rule chooses the state, the body moves,
    /// and the body touches things.
    pub fn step(&mut self, level: &Level, held: Buttons) -> Step {
        self.step_inlined(level, held)
    }

    #[cfg_attr(not(for_size), inline(always))]
    pub(crate) fn step_inlined(&mut self, level: &Level, held: Buttons) -> Step {
        self.tick = self.tick.wrapping_add(1);
        let (hero, mut cx) = self.split(level);
        let pressed = hero.begin_tick(held, level);
        let mut from = hero.feet;
        if pressed.contains(Buttons::USE) {
            hero.use_thing(&mut cx);
        }
        if level.has_moving_things() && States::PLAYING.has(hero.state) {
            cx.carried = hero.meet_movers(&cx.world());
        }
        cx.events.set(Events::LANDED, hero.contacts.contains(Contacts::LANDING));
        let fired = first_match(&Senses { hero, world: &cx.world(), pressed });
        hero.contacts = Contacts::empty();
        let (cause, mut transition) = (fired.map(|(cause, _)| cause), None);
        if let Some((cause, to)) = fired {
            hero.state = to;
            cause.enact(hero, &mut cx);
            transition =
                (hero.state != cx.from).then_some(Transition { from: cx.from, to: hero.state, cause });
        }
        if cx.events.contains(Events::RESPAWNED) {
            from = hero.feet;
        } else if States::PLAYING.has(hero.state) {
            hero.advance(&cx.world());
            hero.touch(from, &mut cx);
            if level.grid.has(Roles::CRUMBLES) && (hero.is_footed() || !cx.changes.crumbs.is_empty()) {
                hero.wear_ground(&mut cx);
            }
        }
        Step { events: cx.events, coins: 0, impact: Point::ZERO, cause, transition, from }
    }

    /// The hero, and what an effect on him needs.
    pub(crate) fn split<'a>(&'a mut self, level: &'a Level) -> (&'a mut Hero, Context<'a>) {
        let Sim { hero, tick, changes } = self;
        let from = hero.state;
        (hero, Context { level, changes, tick, from, carried: Point::ZERO, events: Events::empty() })
    }

    pub(crate) fn world<'a>(&'a self, level: &'a Level) -> World<'a> {
        World::new(level, &self.changes, self.tick)
    }

    /// Whether the gate with this number is open.
    pub fn gate_is_open(&self, gate: u8) -> bool {
        self.changes.open_gates.has(gate)
    }

    /// Whether the key with this number has been taken.
    pub fn has_key(&self, key: u8) -> bool {
        self.changes.keys.has(key)
    }

    /// The number of the thing that `use` would act on: the nearest in reach.
    pub fn usable(&self, level: &Level) -> Option<u32> {
        self.hero.usable(&self.world(level)).map(|(number, _)| number)
    }
}

impl Deref for Sim {
    type Target = Hero;

    fn deref(&self) -> &Hero {
        &self.hero
    }
}

impl DerefMut for Sim {
    fn deref_mut(&mut self) -> &mut Hero {
        &mut self.hero
    }
}
