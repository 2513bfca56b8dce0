//! Beginnings and ends: being put down, winning, dying and coming back.

use super::*;

/// How long the dead lie there.
const DEATH_TICKS: u8 = 40;

impl Hero {
    /// The hero at rest at `feet`: crouched if only that fits, or else in the nearest place with room.
    pub(crate) fn at(feet: Point, world: &World) -> Hero {
        let mut hero = Hero { feet, home: feet, facing: 1, ..Hero::default() };
        hero.settle(world);
        hero
    }

    /// Picks the state of someone who has just been put where he is.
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
        self.car = None;
        self.put_at(self.feet, world, RESPAWN_SLACK);
    }

    /// Puts him at rest at `feet`, or up to `slack` away if there is no room there.
    pub(super) fn put_at(&mut self, feet: Point, world: &World, slack: Fixed) {
        self.feet = feet;
        self.feet = world.nearest_free(self.rect(world.level), slack).unwrap_or(feet);
        (self.velocity, self.mode) = (Point::ZERO, Mode::default());
        (self.grace.coyote, self.grace.jump_buffer) = (0, 0);
        // A marker that was placed by hand is seldom exactly on the floor.
        self.stand_on(world.floor(self.rect(world.level), TILE / 32, Floors::All));
    }

    pub(super) fn restart(&mut self, cx: &mut Context) {
        (*cx.changes, *cx.tick) = (Changes::NONE, 0);
        *self =
            Hero { held: self.held, invincible: self.invincible, ..Hero::at(cx.level.spawn, &cx.world()) };
    }

    /// Brings him back at his checkpoint, or where he began.
    pub(crate) fn respawn(&mut self, cx: &mut Context) {
        cx.changes.after_death();
        let checkpoint = self.checkpoint.map(|number| cx.level.things()[number as usize].rect);
        self.feet = checkpoint.map_or(self.home, |rect| cx.world().respawn_place(rect, self.home));
        (self.contacts, self.grace, self.spent) = Default::default();
        self.put_down(&cx.world());
    }

    pub(super) fn win(&mut self, _: &mut Context) {
        (self.velocity, self.mode) = (Point::ZERO, Mode::Still(self.support(), 0));
    }

    pub(super) fn die(&mut self, _: &mut Context) {
        (self.velocity, self.car) = (Point::ZERO, None);
        self.mode = Mode::Still(self.support(), DEATH_TICKS);
    }

    /// Whether he has won, or will on the next tick whatever is pressed.
    pub(crate) fn is_winning(&self) -> bool {
        self.contacts.contains(Contacts::EXIT) || self.state == State::Won
    }

    /// Whether he is dead, or will be on the next tick whatever is pressed.
    pub(crate) fn is_dying(&self) -> bool {
        (self.contacts.intersects(Contacts::DEADLY) || self.state == State::Dead) && !self.is_winning()
    }
}
