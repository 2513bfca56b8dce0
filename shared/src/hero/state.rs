//! The hero's states. Gravity and the size of his box follow from the state alone.

use std::fmt;

use crate::geometry::{Fixed, TILE};
use crate::tuning::Physics;

const CAR_WIDTH: Fixed = TILE * 3 / 2;
const WHEELED_HEIGHT: Fixed = TILE * 5 / 4;
const LEGGED_HEIGHT: Fixed = TILE * 7 / 4;

macro_rules! states {
    ($($state:ident $name:literal $doc:literal,)*) => {
        /// What the hero is doing.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum State {
            $(#[doc = $doc] $state,)*
        }

        impl State {
            /// Every state.
            pub const ALL: &[State] = &[$(State::$state,)*];

            /// The name in reports, such as `CLIMBING_UP`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(State::$state => $name,)*
                }
            }
        }
    };
}

states! {
    Idle "IDLE" "Standing.",
    Walking "WALKING" "Going along the ground.",
    Running "RUNNING" "Going along the ground with run held.",
    Crouching "CROUCHING" "Still, with a low box.",
    Crawling "CRAWLING" "Going along with a low box.",
    Jumping "JUMPING" "Rising through the air.",
    Falling "FALLING" "Coming down through the air.",
    Climbing "CLIMBING" "Hanging still on a ladder.",
    ClimbingUp "CLIMBING_UP" "Going up a ladder, straight or on a diagonal.",
    ClimbingDown "CLIMBING_DOWN" "Going down a ladder, straight or on a diagonal.",
    ClimbingLeft "CLIMBING_LEFT" "Going left on a ladder.",
    ClimbingRight "CLIMBING_RIGHT" "Going right on a ladder.",
    Driving "DRIVING" "In the car, on wheels.",
    Striding "STRIDING" "In the car, on legs.",
    Dead "DEAD" "Waiting to return.",
    Won "WON" "At the exit.",
}

/// A set of [`State`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct States(u32);

impl States {
    /// The two states with a low box.
    pub const CROUCHED: States = States::of(&[State::Crouching, State::Crawling]);
    /// The gaits on the ground.
    pub const ON_FOOT: States =
        States::of(&[State::Idle, State::Walking, State::Running]).or(States::CROUCHED);
    /// Jumping and falling.
    pub const AIRBORNE: States = States::of(&[State::Jumping, State::Falling]);
    /// The five states with gravity off.
    pub const ON_LADDER: States = States::of(&[
        State::Climbing,
        State::ClimbingUp,
        State::ClimbingDown,
        State::ClimbingLeft,
        State::ClimbingRight,
    ]);
    /// Both forms of the car.
    pub const IN_CAR: States = States::of(&[State::Driving, State::Striding]);
    /// Every state.
    pub const ANY: States = States::of(State::ALL);
    /// Every state that the player steers.
    pub const PLAYING: States = States::ANY.but(State::Dead).but(State::Won);

    /// The set of these states.
    pub const fn of(states: &[State]) -> States {
        match states {
            [] => States(0),
            [first, rest @ ..] => States(1 << *first as u32).or(States::of(rest)),
        }
    }

    /// The states of both sets.
    pub const fn or(self, other: States) -> States {
        States(self.0 | other.0)
    }

    /// The set without one state.
    pub const fn but(self, state: State) -> States {
        States(self.0 & !(1 << state as u32))
    }

    /// Whether a state is in the set.
    pub const fn has(self, state: State) -> bool {
        self.0 & 1 << state as u32 != 0
    }
}

impl State {
    /// Whether he is on a ladder.
    pub const fn is_climbing(self) -> bool {
        States::ON_LADDER.has(self)
    }

    /// Whether he is in the car.
    pub const fn is_in_car(self) -> bool {
        States::IN_CAR.has(self)
    }

    /// Gravity is off in the five climbing states and on in all others.
    pub const fn has_gravity(self) -> bool {
        !self.is_climbing()
    }

    /// The width and height of the box.
    pub const fn size(self, physics: &Physics) -> (Fixed, Fixed) {
        match self {
            State::Crouching | State::Crawling => (physics.width, physics.crouch_height),
            State::Driving => (CAR_WIDTH, WHEELED_HEIGHT),
            State::Striding => (CAR_WIDTH, LEGGED_HEIGHT),
            _ => (physics.width, physics.height),
        }
    }

    /// The highest ledge that is walked up or down, and that legs keep the car above.
    pub(crate) const fn step_height(self) -> Fixed {
        if matches!(self, State::Striding) { TILE } else { TILE / 2 }
    }
}

impl fmt::Display for State {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}
