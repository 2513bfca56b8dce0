//! The hero: his body, the rules that choose his state, and one file for each way of moving.

mod air;
mod car;
mod events;
mod grip;
mod ground;
mod hands;
mod ladder;
mod life;
mod movers;
mod moves;
mod rules;
mod senses;
mod state;
mod touch;

pub use events::Events;
pub use rules::{Cause, RULES, Rule, Target};
pub use state::{State, States};
pub(crate) use {air::*, car::*, hands::*, ladder::*, moves::*, rules::first_match, senses::*, touch::*};

use crate::geometry::{Fixed, Point, Rect, TILE, fixed};
use crate::level::{Kind, Level, Mover, Roles, Thing, Touch, Usage};
use crate::tuning::{Physics, Pull, THROW_HEIGHT, pulled};
use crate::world::{Changes, Floor, Floors, MAX_STRIDE, RESPAWN_SLACK, World};
use {crate::Buttons, grip::Grip};

/// The hero's body, and what he is doing with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Hero {
    /// The middle of the feet.
    pub feet: Point,
    /// His own speed, a tick.
    pub velocity: Point,
    /// What he is doing.
    pub state: State,
    /// -1 for left, 1 for right.
    pub facing: i8,
    /// The number of the thing that is the last checkpoint touched.
    pub checkpoint: Option<u32>,
    /// The number of the thing that is the dock of the car that he is in.
    pub car: Option<u32>,
    /// The assist that makes hazards and spiders harmless.
    pub invincible: bool,
    /// Where he began, or where he was when he touched the checkpoint.
    pub(crate) home: Point,
    pub(crate) mode: Mode,
    pub(crate) held: Buttons,
    pub(crate) grace: Grace,
    /// What the last move ran into, for the next tick's rules.
    pub(crate) contacts: Contacts,
}

/// A way of moving, with its data. The state follows it a tick later, when a rule has seen the change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Mode {
    Ground(Support),
    Air(Flight),
    Ladder(Hold),
    /// He has won or died. The dead return after this many ticks.
    Still(Option<Support>, u8),
}

impl Default for Mode {
    fn default() -> Mode {
        Mode::Air(Flight::default())
    }
}

/// What is under the feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Support {
    /// A one-way platform or a ladder's top.
    pub thin: bool,
    pub mover: Option<u32>,
}

/// The ticks that are left of each kind of forgiveness.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Grace {
    /// A jump still works after the ground or a ladder is left.
    pub coyote: u8,
    /// A press of jump is remembered.
    pub jump_buffer: u8,
    /// Spiders cannot bite.
    pub bounce: u8,
}

/// What an effect may read and change besides the hero.
pub(crate) struct Context<'a> {
    pub level: &'a Level,
    pub tick: &'a mut u32,
    pub changes: &'a mut Changes,
    /// The state that the tick began in.
    pub from: State,
    /// How far the ground took him this tick.
    pub carried: Point,
    pub events: Events,
}

impl Context<'_> {
    pub fn world(&self) -> World<'_> {
        World::new(self.level, self.changes, *self.tick)
    }
}

impl Hero {
    /// The body's box.
    #[inline]
    pub fn rect(&self, level: &Level) -> Rect {
        self.rect_in(self.state, level)
    }

    pub(crate) fn rect_in(&self, state: State, level: &Level) -> Rect {
        let (width, height) = state.size(&level.physics);
        Rect::standing(self.feet, width, height)
    }

    /// Whether the feet are on a floor.
    #[inline]
    pub fn grounded(&self) -> bool {
        self.support().is_some()
    }

    /// Whether he could stay where he is: on a floor or a ladder.
    pub(crate) fn is_footed(&self) -> bool {
        self.grounded() || self.state.is_climbing()
    }

    /// The number of the mover that carries him.
    pub fn riding(&self) -> Option<u32> {
        self.support()?.mover
    }

    pub(crate) fn support(&self) -> Option<Support> {
        match self.mode {
            Mode::Ground(support) => Some(support),
            Mode::Air(_) => None,
            Mode::Ladder(Hold { support }) | Mode::Still(support, _) => support,
        }
    }

    /// Puts the feet on a floor, or notes that there is none.
    pub(crate) fn stand_on(&mut self, floor: Option<Floor>) {
        self.feet.y = floor.map_or(self.feet.y, |floor| floor.y);
        let found = floor.map(|floor| Support { thin: floor.thin, mover: floor.mover });
        match &mut self.mode {
            Mode::Ladder(Hold { support }) | Mode::Still(support, _) => *support = found,
            Mode::Ground(_) | Mode::Air(_) => self.mode = found.map_or(Mode::default(), Mode::Ground),
        }
    }

    /// Takes the buttons of a new tick. Returns those that were pressed.
    pub(crate) fn begin_tick(&mut self, held: Buttons, level: &Level) -> Buttons {
        let pressed = held.difference(std::mem::replace(&mut self.held, held));
        let restart = |now: bool, ticks: u8, left: u8| if now { ticks + 1 } else { left.saturating_sub(1) };
        let (footed, Grace { coyote, jump_buffer, bounce }) = (self.is_footed(), &mut self.grace);
        *coyote = restart(footed, level.physics.coyote_ticks, *coyote);
        *jump_buffer = restart(pressed.contains(Buttons::JUMP), level.physics.buffer_ticks, *jump_buffer);
        *bounce = bounce.saturating_sub(1);
        if let Mode::Still(_, wait) = &mut self.mode {
            *wait = wait.saturating_sub(1);
        }
        pressed
    }

    /// One tick of whatever way he is moving.
    #[inline(always)]
    pub(crate) fn advance(&mut self, world: &World) {
        if self.held.horizontal() != 0 {
            self.facing = self.held.horizontal() as i8;
        }
        match self.mode {
            Mode::Ground(_) => self.walk(world),
            Mode::Air(_) => self.fly(world),
            Mode::Ladder(_) => self.climb(world),
            Mode::Still(..) => {}
        }
    }

    /// Lists the buttons that are worth trying from here, the plainest first.
    pub(crate) fn list_moves(&self, world: &World, moves: &mut Moves) {
        moves.begin(self, world.level);
        match self.mode {
            Mode::Ground(support) => self.ground_moves(support, world, moves),
            Mode::Air(flight) => self.air_moves(flight, world, moves),
            Mode::Ladder(_) => self.ladder_moves(moves),
            Mode::Still(..) => {}
        }
        self.car_moves(moves);
        if self.usable(world).is_some() {
            moves.press(Buttons::USE, &[Buttons::empty()]);
        }
    }
}
