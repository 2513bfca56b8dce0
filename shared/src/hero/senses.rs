//! What the rules may ask. Questions about the world are methods, so only those that are asked cost time.

use super::{Contacts, Hero, Mode, State, States};
use crate::Buttons;
use crate::geometry::{Point, Rect};
use crate::level::Usage;
use crate::world::World;

/// The hero's situation at the start of a tick.
pub(crate) struct Senses<'a> {
    pub hero: &'a Hero,
    pub world: &'a World<'a>,
    pub pressed: Buttons,
}

impl Senses<'_> {
    pub fn pressed(&self, button: Buttons) -> bool {
        self.pressed.contains(button)
    }

    pub fn touched(&self, contact: Contacts) -> bool {
        self.hero.contacts.contains(contact)
    }

    pub fn up(&self) -> bool {
        self.hero.held.vertical() < 0
    }

    pub fn down(&self) -> bool {
        self.hero.held.vertical() > 0
    }

    pub fn grounded(&self) -> bool {
        self.hero.grounded()
    }

    pub fn on_thin_floor(&self) -> bool {
        // A mover may have carried him over solid ground since he last looked.
        self.hero.support().is_some_and(|floor| floor.thin)
            && self.world.is_free(self.body(self.hero.state).moved(Point::new(0, 1)))
    }

    pub fn rising(&self) -> bool {
        self.hero.velocity.y < 0
    }

    /// Jump was pressed now, or a moment ago with no effect.
    pub fn wants_jump(&self) -> bool {
        self.hero.grace.jump_buffer > 0
    }

    /// He was on the ground or a ladder a moment ago, and has not jumped since.
    pub fn in_coyote_time(&self) -> bool {
        self.hero.grace.coyote > 0
    }

    pub fn waited(&self) -> bool {
        matches!(self.hero.mode, Mode::Still { wait: 0, .. })
    }

    /// A leap from a ladder is still rising.
    pub fn leaping(&self) -> bool {
        self.hero.flight().leaping
    }

    fn body(&self, state: State) -> Rect {
        self.hero.rect_in(state, self.world.level)
    }

    pub fn room_for(&self, state: State) -> bool {
        self.world.is_free(self.body(state))
    }

    /// He is not crouched under a roof.
    pub fn can_stand(&self) -> bool {
        !States::CROUCHED.has(self.hero.state) || self.room_for(State::Idle)
    }

    pub fn on_ladder(&self) -> bool {
        self.world.ladder(self.body(self.hero.state)).is_some()
    }

    /// Down is held over a ladder that leads down through the floor.
    pub fn descending(&self) -> bool {
        self.down() && self.world.ladder_below(self.body(self.hero.state))
    }

    pub fn at_car(&self) -> bool {
        matches!(self.hero.usable(self.world), Some((_, Usage::Drive)))
    }

    /// The state on foot that the buttons and the roof call for.
    #[inline]
    pub fn gait(&self) -> State {
        let held = self.hero.held;
        match (held.contains(Buttons::CROUCH) || !self.can_stand(), held.horizontal() != 0) {
            (true, true) => State::Crawling,
            (true, false) => State::Crouching,
            (false, true) if held.contains(Buttons::RUN) => State::Running,
            (false, true) => State::Walking,
            (false, false) => State::Idle,
        }
    }

    /// The state on a ladder that the buttons call for.
    pub fn steering(&self) -> State {
        match (self.hero.held.vertical(), self.hero.held.horizontal()) {
            (-1, _) => State::ClimbingUp,
            (1, _) => State::ClimbingDown,
            (_, -1) => State::ClimbingLeft,
            (_, 1) => State::ClimbingRight,
            _ => State::Climbing,
        }
    }
}
