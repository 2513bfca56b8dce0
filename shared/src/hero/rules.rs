//! The table of rules. Each tick the first one that matches fires, and nothing else changes the state.
//! A row may end with its effect: a method of the hero, in the file of its way of moving.

use std::fmt;

use super::State::{self, *};
use super::{Contacts, Context, Events, Hero, Senses, States};
use crate::Buttons;

/// Where a rule leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// One state.
    To(State),
    /// Whichever state on foot the buttons call for.
    Gait,
    /// Whichever state on a ladder the buttons call for.
    Steering,
    /// The same state: the car does not change its form to jump.
    Same,
}

/// One row of the table, without its condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// The states that it applies in.
    pub from: States,
    /// Its name.
    pub cause: Cause,
    /// Where it leads.
    pub to: Target,
}

/// Expands the one table into [`Cause`], [`RULES`] and a chain of tests that the compiler can inline.
macro_rules! rules {
    ($s:ident; $($from:expr, $cause:ident $name:literal, $when:expr => $to:expr $(, $effect:ident)?;)*) => {
        /// The rule that fired. Each rule has a cause of its own.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Cause {
            $(#[doc = $name] $cause,)*
        }

        impl Cause {
            /// The name in reports, such as `grabbed ladder`.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Cause::$cause => $name,)*
                }
            }

            /// Applies the rule's effect, once the state has been set.
            #[inline]
            pub(crate) fn enact(self, hero: &mut Hero, cx: &mut Context) -> Events {
                match self {
                    $(Cause::$cause => Events::empty() $(| hero.$effect(cx))?,)*
                }
            }
        }

        /// Every rule, in the order that they are tried.
        pub const RULES: &[Rule] = &[$(Rule { from: $from, cause: Cause::$cause, to: $to },)*];

        /// The rule that fires, and the state that it leads to.
        #[inline]
        pub(crate) fn first_match($s: &Senses) -> Option<(Cause, State)> {
            $(if const { $from }.has($s.hero.state) && $when {
                return Some((Cause::$cause, $to.state($s)));
            })*
            None
        }
    };
}

use Target::{Gait, Same, Steering, To};

const PLAYING: States = States::PLAYING;
const ON_FOOT: States = States::ON_FOOT;
const AIRBORNE: States = States::AIRBORNE;
const ON_LADDER: States = States::ON_LADDER;
const IN_CAR: States = States::IN_CAR;
const LOOSE: States = ON_FOOT.or(AIRBORNE);

const fn only(state: State) -> States {
    States::of(&[state])
}

rules! { s;
    States::ANY,    Restarted "restarted",             s.pressed(Buttons::RESTART) => To(Idle), restart;
    only(Dead),     Respawned "respawned",             s.waited() => To(Idle), respawn;
    PLAYING,        ReachedExit "reached exit",        s.touched(Contacts::EXIT) => To(Won), win;
    PLAYING,        TouchedHazard "touched hazard",    s.touched(Contacts::HAZARD) => To(Dead), die;
    PLAYING,        Bitten "bitten",                   s.touched(Contacts::BITE) => To(Dead), die;
    PLAYING,        Crushed "crushed",                 s.touched(Contacts::CRUSH) => To(Dead), die;
    PLAYING,        FellOut "fell out of map",         s.touched(Contacts::PIT) => To(Dead), die;

    LOOSE,          Sprang "hit spring",               s.touched(Contacts::THROW) && s.can_stand() => To(Jumping), get_thrown;
    LOOSE,          Stomped "landed on spider",        s.touched(Contacts::STOMP) && s.can_stand() => To(Jumping), bounce;
    LOOSE,          Boarded "boarded car",             s.pressed(Buttons::USE) && s.at_car() => To(Driving), board;

    ON_LADDER,      LetGo "let go",                    s.wants_jump() && s.down() => To(Falling), let_go;
    ON_LADDER,      Leapt "leapt off ladder",          s.wants_jump() => To(Jumping), leap;
    ON_LADDER,      ReachedTop "reached top",          s.grounded() && !s.on_ladder() && !s.descending() => Gait, step_off;
    ON_LADDER,      ReachedFoot "reached floor",       s.grounded() && !s.up() && !s.descending() => Gait, step_off;
    ON_LADDER,      LeftLadder "left ladder",          !s.grounded() && !s.on_ladder() => To(Falling), step_off;
    ON_LADDER.but(Climbing), Hung "no direction",      s.steering() == Climbing => To(Climbing);
    ON_LADDER,      Steered "steered",                 s.steering() != s.hero.state => Steering;

    LOOSE,          Dropped "dropped through",         s.wants_jump() && s.down() && s.on_thin_floor() && s.can_stand() => To(Falling), drop_through;
    LOOSE,          Jumped "jumped",                   s.wants_jump() && s.grounded() && s.can_stand() => To(Jumping), jump;
    LOOSE,          JumpedLate "jumped in coyote time", s.wants_jump() && s.in_coyote_time() && s.can_stand() => To(Jumping), jump;
    LOOSE,          Grabbed "grabbed ladder",          s.up() && !s.leaping() && s.on_ladder() && s.can_stand() => To(ClimbingUp), grab;
    LOOSE,          Descended "took ladder down",      s.grounded() && s.descending() && s.can_stand() => To(ClimbingDown), grab;
    AIRBORNE,       Landed "landed",                   s.grounded() => Gait;
    only(Jumping),  Peaked "stopped rising",           !s.rising() => To(Falling);
    ON_FOOT,        LostFooting "lost footing",        !s.grounded() && s.can_stand() => To(Falling);

    States::CROUCHED, Stood "stood up",                !States::CROUCHED.has(s.gait()) => Gait;
    ON_FOOT.but(Crouching), Crouched "crouched",       s.gait() == Crouching => To(Crouching);
    ON_FOOT.but(Crawling), Crawled "crawled",          s.gait() == Crawling => To(Crawling);
    ON_FOOT.but(Running), Ran "ran",                   s.gait() == Running => To(Running);
    ON_FOOT.but(Walking), Walked "walked",             s.gait() == Walking => To(Walking);
    ON_FOOT.but(Idle), Stopped "stopped",              s.gait() == Idle => To(Idle);

    IN_CAR,         CarSprang "car hit spring",        s.touched(Contacts::THROW) => Same, get_thrown;
    IN_CAR,         CarStomped "car landed on spider", s.touched(Contacts::STOMP) => Same, bounce;
    IN_CAR,         Alighted "left car",               s.pressed(Buttons::USE) && s.room_for(Idle) => To(Idle), alight;
    IN_CAR,         CrawledOut "crawled out of car",   s.pressed(Buttons::USE) && s.room_for(Crouching) => To(Crouching), alight;
    only(Driving),  Unfolded "unfolded legs",          s.pressed(Buttons::TRANSFORM) && s.room_for(Striding) => To(Striding);
    only(Striding), Folded "folded legs",              s.pressed(Buttons::TRANSFORM) => To(Driving);
    IN_CAR,         CarDropped "car dropped through",  s.wants_jump() && s.down() && s.on_thin_floor() => Same, drop_through;
    IN_CAR,         CarJumped "car jumped",            s.wants_jump() && s.in_coyote_time() => Same, jump;
}

impl Target {
    #[inline]
    fn state(self, senses: &Senses) -> State {
        match self {
            To(state) => state,
            Gait => senses.gait(),
            Steering => senses.steering(),
            Same => senses.hero.state,
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}
