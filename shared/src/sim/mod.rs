//! The one step function that the game, the editor, the tests and the solver all call.

mod movers;
mod report;
mod switches;
mod touch;

pub use report::{Events, Step, Transition};
pub(crate) use switches::Switches;
pub(crate) use touch::Contacts;

use crate::Buttons;
use crate::collide::{Floors, RESPAWN_SLACK, World};
use crate::geometry::{Fixed, Point, Rect, TILE};
use crate::hero::{Cause, Senses, State, States, first_match};
use crate::level::Level;
use crate::tuning::Pull;

/// A jump still works for this many ticks after the ground or a ladder is left.
const COYOTE_TICKS: u8 = 6;
/// A press of jump is remembered for this many ticks.
const JUMP_BUFFER_TICKS: u8 = 6;

/// What is under the feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Footing {
    Air,
    Solid,
    /// A one-way platform or a ladder's top.
    Thin,
}

/// Everything that decides what happens next. It is small and owns no memory, so copy it freely.
///
/// Movers and spiders are not here, since they follow from `tick`. Nor are coins and the camera,
/// which change nothing: a [`Run`](crate::Run) adds those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Sim {
    /// The middle of the feet.
    pub feet: Point,
    /// The hero's own speed, a tick.
    pub velocity: Point,
    /// What he is doing.
    pub state: State,
    /// -1 for left, 1 for right.
    pub facing: i8,
    /// Ticks since the start or the last restart.
    pub tick: u32,
    /// The number of the thing that is the last checkpoint touched.
    pub checkpoint: Option<u32>,
    /// The number of the thing that is the dock of the car that he is in.
    pub car: Option<u32>,
    /// The assist that makes hazards and spiders harmless.
    pub invincible: bool,
    /// Where he began, or where he was when he touched the checkpoint.
    pub(crate) home: Point,
    /// The sideways speed that a mover lent to this jump.
    pub(crate) drift: Fixed,
    pub(crate) held: Buttons,
    pub(crate) footing: Footing,
    pub(crate) riding: Option<u32>,
    pub(crate) pull: Pull,
    /// The vertical speed was set this tick, and gravity starts on it the next.
    pub(crate) launched: bool,
    pub(crate) leaping: bool,
    pub(crate) coyote: u8,
    pub(crate) jump_buffer: u8,
    /// Counts down the wait of the dead, or the grace after a bounce.
    pub(crate) timer: u8,
    /// What the last move ran into, for the next tick's rules.
    pub(crate) contacts: Contacts,
    pub(crate) open_gates: Switches,
    pub(crate) keys: Switches,
}

impl Sim {
    /// The hero at the level's spawn.
    pub fn new(level: &Level) -> Sim {
        Sim::at(level, level.spawn)
    }

    /// The hero at rest at `feet`: crouched if only that fits, or else in the nearest place with room.
    pub fn at(level: &Level, feet: Point) -> Sim {
        let mut sim = Sim {
            feet,
            velocity: Point::ZERO,
            state: State::Idle,
            facing: 1,
            tick: 0,
            checkpoint: None,
            car: None,
            invincible: false,
            home: feet,
            drift: 0,
            held: Buttons::empty(),
            footing: Footing::Air,
            riding: None,
            pull: Pull::Plain,
            launched: false,
            leaping: false,
            coyote: 0,
            jump_buffer: 0,
            timer: 0,
            contacts: Contacts::empty(),
            open_gates: Switches::default(),
            keys: Switches::default(),
        };
        sim.settle(&World::at_start(level));
        sim
    }

    /// Picks the state of someone who has just been put down where he is.
    pub(crate) fn settle(&mut self, world: &World) {
        self.put_down(world);
        if self.state == State::Idle && !self.grounded() {
            self.state = State::Falling;
        }
    }

    fn put_down(&mut self, world: &World) {
        let fits = |state| world.is_free(self.rect_in(state, world.level));
        self.state =
            if !fits(State::Idle) && fits(State::Crouching) { State::Crouching } else { State::Idle };
        self.put_at(self.feet, world, RESPAWN_SLACK);
    }

    /// Brings him back at his checkpoint, or where he began.
    pub(crate) fn respawn(&mut self, world: &World) {
        let checkpoint = self.checkpoint.map(|number| world.level.things()[number as usize].rect);
        self.feet = checkpoint.map_or(self.home, |rect| world.respawn_place(rect, self.home));
        (self.car, self.contacts) = (None, Contacts::empty());
        self.put_down(world);
    }

    /// Whether he has won, or will on the next tick whatever is pressed.
    pub(crate) fn is_winning(&self) -> bool {
        self.contacts.contains(Contacts::EXIT) || self.state == State::Won
    }

    /// Whether he is dead, or will be on the next tick whatever is pressed.
    pub(crate) fn is_dying(&self) -> bool {
        (self.contacts.intersects(Contacts::DEADLY) || self.state == State::Dead) && !self.is_winning()
    }

    /// Puts the hero at rest at `feet`, or up to `slack` away if there is no room there.
    pub(crate) fn put_at(&mut self, feet: Point, world: &World, slack: Fixed) {
        self.feet = feet;
        self.feet = world.nearest_free(self.rect(world.level), slack).unwrap_or(feet);
        self.halt();
        (self.coyote, self.jump_buffer) = (0, 0);
        // A marker that was placed by hand is seldom exactly on the floor.
        self.stand_on(world.floor(self.rect(world.level), TILE / 32, Floors::All));
    }

    /// Plays one tick with these buttons held.
    ///
    /// The order is fixed: movers carry and push, a rule chooses the state, the state moves the
    /// body, and the body touches things.
    pub fn step(&mut self, level: &Level, held: Buttons) -> Step {
        let pressed = held.difference(self.held);
        self.held = held;
        self.tick = self.tick.wrapping_add(1);
        self.count_down(pressed);
        let mut step = Step { from: self.feet, ..Step::default() };
        let playing = States::PLAYING.has(self.state);
        if playing && pressed.contains(Buttons::USE) {
            step.events |= self.pull_lever(level);
        }
        let world = self.world(level);
        let carried =
            if playing && level.has_moving_things() { self.meet_movers(&world) } else { Point::ZERO };
        step.events.set(Events::LANDED, self.contacts.contains(Contacts::LANDING));

        let fired = first_match(&Senses { sim: self, world: &world, pressed });
        self.contacts = Contacts::empty();
        if let Some((cause, to)) = fired {
            let (from, dock) = (self.state, (cause == Cause::Boarded).then(|| self.usable(level)).flatten());
            self.state = to;
            step.events |= self.enact(cause, &world, carried);
            if let Some(dock) = dock {
                self.board(dock, &world);
            }
            step.cause = Some(cause);
            step.transition = (self.state != from).then_some(Transition { from, to: self.state, cause });
        }
        if step.events.contains(Events::RESPAWNED) {
            step.from = self.feet;
        } else if States::PLAYING.has(self.state) {
            if held.horizontal() != 0 {
                self.facing = held.horizontal() as i8;
            }
            if self.state.has_gravity() {
                self.move_under_gravity(&world)
            } else {
                self.climb(&world)
            }
            step.events |= self.touch(level, step.from);
        }
        step
    }

    fn count_down(&mut self, pressed: Buttons) {
        let restart = |now: bool, ticks: u8, left: u8| if now { ticks + 1 } else { left.saturating_sub(1) };
        self.coyote = restart(self.grounded() || self.state.is_climbing(), COYOTE_TICKS, self.coyote);
        self.jump_buffer = restart(pressed.contains(Buttons::JUMP), JUMP_BUFFER_TICKS, self.jump_buffer);
        self.timer = self.timer.saturating_sub(1);
    }

    pub(crate) fn world<'a>(&self, level: &'a Level) -> World<'a> {
        World { level, open_gates: self.open_gates, tick: self.tick, ignored: None }
    }

    /// The body's box.
    #[inline]
    pub fn rect(&self, level: &Level) -> Rect {
        self.rect_in(self.state, level)
    }

    #[inline]
    pub(crate) fn rect_in(&self, state: State, level: &Level) -> Rect {
        let (width, height) = state.size(&level.physics);
        Rect::standing(self.feet, width, height)
    }

    /// Whether the feet are on a floor.
    #[inline]
    pub fn grounded(&self) -> bool {
        self.footing != Footing::Air
    }

    /// The speed through the world, with what a mover lent to a jump.
    pub fn total_velocity(&self) -> Point {
        self.velocity + Point::new(self.drift, 0)
    }

    /// Where to draw the feet. On a slope the box rests on its uphill corner, and the picture is let
    /// down to the ground under its middle.
    pub fn drawn_feet(&self, level: &Level) -> Point {
        let (world, body) = (self.world(level), self.rect(level));
        let under_box = world.floor(body, 0, Floors::All).filter(|_| self.grounded());
        let under_middle = world.floor(Rect::standing(self.feet, 2, 1), body.width() / 2 + 2, Floors::All);
        match under_box.zip(under_middle) {
            Some((support, ground)) if support.sloped || ground.sloped => Point::new(self.feet.x, ground.y),
            _ => self.feet,
        }
    }
}
