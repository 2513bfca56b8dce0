//! The hero: his body, the rules that choose his state, and one file for each way of moving.

mod air;
mod car;
mod crumble;
mod dash;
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
mod tide;
mod touch;
mod wall;
mod water;

pub use events::Events;
pub use rules::{Cause, RULES, Rule, Target};
pub use state::{State, States};
pub(crate) use {
    air::*, car::*, dash::*, hands::*, ladder::*, moves::*, rules::first_match, senses::*, touch::*,
};

use crate::geometry::{Fixed, Point, Rect, TILE, fixed, per_tick};
use crate::level::{Kind, Level, Mover, Roles, Thing, Touch, Usage};
use crate::tuning::{Physics, Pull, SURFACE_DEPTH, THROW_HEIGHT, air_jump_height, pulled};
use crate::world::{CATCH_REACH, Changes, Floor, Floors, LeftLadder, MAX_STRIDE, RESPAWN_SLACK, World};
use {crate::Buttons, grip::Grip, wall::WALL_REACH};

/// Each axis of a diagonal gets this share of the speed.
const DIAGONAL: Fixed = fixed(std::f64::consts::FRAC_1_SQRT_2);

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
    pub(crate) spent: Spent,
    /// What the last move ran into, for the next tick's rules.
    pub(crate) contacts: Contacts,
}

/// A way of moving, with its data. The state follows it a tick later, when a rule has seen the change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub(crate) enum Mode {
    Ground(Support),
    Air(Flight),
    Ladder(Hold),
    Water,
    Dash(Dash),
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
    /// What was last left is a ladder.
    pub off_ladder: bool,
}

/// What he has used up since he left the ground.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spent {
    pub air_jumps: u8,
    pub dash: bool,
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

    /// Whether he could stay where he is: on a floor or a ladder, or in water.
    pub(crate) fn is_footed(&self) -> bool {
        !matches!(self.mode, Mode::Air(_) | Mode::Dash(_) | Mode::Still(None, _))
    }

    /// The number of the mover that carries him.
    pub fn riding(&self) -> Option<u32> {
        if let Mode::Ladder(Hold { mover: Some(ladder), .. }) = self.mode {
            Some(ladder)
        } else {
            self.support()?.mover
        }
    }

    pub(crate) fn support(&self) -> Option<Support> {
        match self.mode {
            Mode::Ground(support) => Some(support),
            Mode::Air(_) | Mode::Water | Mode::Dash(_) => None,
            Mode::Ladder(Hold { support, .. }) | Mode::Still(support, _) => support,
        }
    }

    /// Puts the feet on a floor, or notes that there is none.
    pub(crate) fn stand_on(&mut self, floor: Option<Floor>) {
        self.feet.y = floor.map_or(self.feet.y, |floor| floor.y);
        let found = floor.map(|floor| Support { thin: floor.thin, mover: floor.mover });
        match &mut self.mode {
            Mode::Ladder(Hold { support, .. }) | Mode::Still(support, _) => *support = found,
            Mode::Ground(_) => self.mode = found.map_or(Mode::Air(Flight::off_an_edge()), Mode::Ground),
            Mode::Air(_) | Mode::Water | Mode::Dash(_) => self.mode = found.map_or(self.mode, Mode::Ground),
        }
    }

    /// Turns him to the left (-1) or the right (1).
    fn face(&mut self, way: Fixed) {
        if way != 0 {
            self.facing = way as i8;
        }
    }

    /// Takes the buttons of a new tick. Returns those that were pressed.
    pub(crate) fn begin_tick(&mut self, held: Buttons, level: &Level) -> Buttons {
        let pressed = held.difference(std::mem::replace(&mut self.held, held));
        let restart = |now: bool, ticks: u8, left: u8| if now { ticks + 1 } else { left.saturating_sub(1) };
        let (footed, Grace { coyote, jump_buffer, bounce, off_ladder }) = (self.is_footed(), &mut self.grace);
        if footed {
            *off_ladder = self.state.is_climbing();
            self.spent = Spent { air_jumps: 0, dash: self.spent.dash && self.state == State::Swimming };
        }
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
        if !matches!(self.mode, Mode::Dash(_) | Mode::Air(Flight { kick: 1.., .. })) {
            self.face(self.held.horizontal());
        }
        match self.mode {
            Mode::Ground(support) => self.walk(support, world),
            Mode::Air(_) => self.fly(world),
            Mode::Ladder(hold) => self.climb(hold, world),
            Mode::Water => self.swim(world),
            Mode::Dash(dash) => self.dash(dash, world),
            Mode::Still(..) => {}
        }
    }

    /// Lists the buttons that are worth trying from here, the plainest first.
    pub(crate) fn list_moves(&self, world: &World, moves: &mut Moves) {
        moves.begin(self, world.level);
        match self.mode {
            Mode::Ground(support) => self.ground_moves(support, world, moves),
            Mode::Air(_) | Mode::Dash(_) => self.air_moves(world, moves),
            Mode::Ladder(hold) => self.ladder_moves(hold, moves),
            Mode::Water => self.water_moves(world, moves),
            Mode::Still(..) => {}
        }
        self.dash_moves(world, moves);
        self.car_moves(moves);
        if self.usable(world).is_some() {
            moves.press(Buttons::USE, &[Buttons::empty()]);
        }
    }
}
