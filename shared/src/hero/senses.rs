//! What the rules may ask. Each question is a method, so only those that are asked cost time.

use super::*;

/// The hero's situation at the start of a tick.
pub(crate) struct Senses<'a> {
    pub hero: &'a Hero,
    pub world: &'a World<'a>,
    pub pressed: Buttons,
}

macro_rules! questions {
    ($s:ident; $($name:ident($($argument:ident: $type:ty)?) $answer:expr;)*) => {
        impl Senses<'_> {
            $(#[inline(always)] pub fn $name(&self $(, $argument: $type)?) -> bool { let $s = self; $answer })*
        }
    };
}

questions! { s;
    pressed(button: Buttons)   s.pressed.contains(button);
    touched(contact: Contacts) s.hero.contacts.contains(contact);
    up()                       s.hero.held.vertical() < 0;
    down()                     s.hero.held.vertical() > 0;
    grounded()                 s.hero.grounded();
    rising()                   s.hero.velocity.y < 0;
    wants_jump()               s.hero.grace.jump_buffer > 0;
    in_coyote_time()           s.hero.grace.coyote > 0;
    waited()                   matches!(s.hero.mode, Mode::Still(_, 0));
    can_catch()                s.hero.catch_in_reach(s.world).is_some();
    has_air_jump()             s.hero.has_air_jump(&s.world.level.physics);
    can_kick()                 s.world.level.physics.wall_jump && s.hero.kick_way(s.world).is_some();
    pushes_wall(reach: Fixed)  s.world.level.physics.wall_jump && s.hero.has_wall(s.hero.held.horizontal(), reach, s.world);
    can_dash()                 s.hero.can_dash(&s.world.level.physics);
    dashing()                  matches!(s.hero.mode, Mode::Dash(_));
    in_water()                 s.world.level.grid.has(Roles::WATER) && s.hero.is_in_water(s.world);
    at_surface()               s.hero.is_at_surface(s.world);
    room_for(state: State)     s.world.is_free(s.hero.rect_in(state, s.world.level));
    can_stand()                !States::CROUCHED.has(s.hero.state) || s.room_for(State::Idle);
    on_ladder()                s.world.ladder(s.body()).is_some();
    descending()               s.down() && s.world.ladder_below(s.body());
    at_car()                   matches!(s.hero.usable(s.world), Some((_, Usage::Drive)));
    // A mover may have carried him over solid ground since he last looked.
    on_thin_floor()            s.hero.support().is_some_and(|floor| floor.thin) && s.world.is_free(s.body().moved(Point::new(0, 1)));
}

impl Senses<'_> {
    fn body(&self) -> Rect {
        self.hero.rect(self.world.level)
    }

    /// The state on foot that the buttons and the roof call for.
    #[cfg_attr(not(for_size), inline(always))]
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
        match (self.hero.held.vertical(), self.hero.way_across()) {
            (-1, _) => State::ClimbingUp,
            (1, _) => State::ClimbingDown,
            (_, -1) => State::ClimbingLeft,
            (_, 1) => State::ClimbingRight,
            _ => State::Climbing,
        }
    }
}
