//! The hero's states. Gravity and the size of his box follow from the state alone.

use std::fmt;

use crate::geometry::{Fixed, TILE};
use crate::tuning::Physics;

macro_rules! states {
    ($($state:ident $name:literal $group:ident $doc:literal,)*) => {
        /// What the hero is doing.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub enum State {
            #[default]
            $(#[doc = $doc] $state,)*
        }

        impl State {
            /// Every state.
            pub const ALL: &[State] = &[$(State::$state,)*];

            /// The name in reports, such as `CLIMBING_UP`.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }
        }

        const fn group(group: Group) -> States {
            let group = group as u8;
            States(0 $(| ((Group::$group as u8 == group) as u32) << State::$state as u32)*)
        }
    };
}

#[rustfmt::skip]
enum Group { Upright, Crouched, Air, Ladder, Water, Dash, Car, Still }

states! {
    Idle "IDLE" Upright "Standing.",
    Walking "WALKING" Upright "Going along the ground.",
    Running "RUNNING" Upright "Going along the ground with run held.",
    Crouching "CROUCHING" Crouched "Still, with a low box.",
    Crawling "CRAWLING" Crouched "Going along with a low box.",
    Jumping "JUMPING" Air "Rising through the air.",
    Falling "FALLING" Air "Coming down through the air.",
    WallSliding "WALL_SLIDING" Air "Coming down slowly against a wall.",
    Dashing "DASHING" Dash "In a short, level burst.",
    Swimming "SWIMMING" Water "In water.",
    Climbing "CLIMBING" Ladder "Hanging still on a ladder.",
    ClimbingUp "CLIMBING_UP" Ladder "Going up a ladder, straight or on a diagonal.",
    ClimbingDown "CLIMBING_DOWN" Ladder "Going down a ladder, straight or on a diagonal.",
    ClimbingLeft "CLIMBING_LEFT" Ladder "Going left on a ladder.",
    ClimbingRight "CLIMBING_RIGHT" Ladder "Going right on a ladder.",
    Driving "DRIVING" Car "In the car, on wheels.",
    Striding "STRIDING" Car "In the car, on legs.",
    Dead "DEAD" Still "Waiting to return.",
    Won "WON" Still "At the exit.",
}

/// A set of [`State`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct States(u32);

impl States {
    /// The two states with a low box.
    pub const CROUCHED: States = group(Group::Crouched);
    /// The gaits on the ground.
    pub const ON_FOOT: States = group(Group::Upright).or(States::CROUCHED);
    /// Jumping, falling and sliding down a wall.
    pub const AIRBORNE: States = group(Group::Air);
    /// The five states on a ladder.
    pub const ON_LADDER: States = group(Group::Ladder);
    /// Both forms of the car.
    pub const IN_CAR: States = group(Group::Car);
    /// Every state.
    pub const ANY: States = States::PLAYING.or(group(Group::Still));
    /// Every state that the player steers.
    pub const PLAYING: States = States(((1 << State::ALL.len()) - 1) & !group(Group::Still).0);

    /// The set of one state.
    pub const fn only(state: State) -> States {
        States(1 << state as u32)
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

    /// Gravity is off in the five climbing states, in water and in a dash.
    pub const fn has_gravity(self) -> bool {
        !const { States::ON_LADDER.or(group(Group::Water)).or(group(Group::Dash)) }.has(self)
    }

    /// The width and height of the box.
    #[inline]
    pub const fn size(self, physics: &Physics) -> (Fixed, Fixed) {
        const BOX: [u8; State::ALL.len()] = {
            let mut boxes = [0; _];
            (boxes[State::Crouching as usize], boxes[State::Crawling as usize]) = (1, 1);
            (boxes[State::Driving as usize], boxes[State::Striding as usize]) = (2, 3);
            boxes
        };
        physics.boxes[BOX[self as usize] as usize % 4]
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
