//! The table of rules. Each tick the first one that matches fires, and nothing else changes the state.
//! A row may end with its effect: a method of the hero, in the file of its way of moving, and its event.

use std::fmt;

use super::{State::*, Target::*, *};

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
    ($s:ident; $($from:expr, $cause:ident $name:literal, $when:expr => $to:expr $(, $effect:ident $($event:ident)?)?;)*) => {
        /// The rule that fired. Each rule has a cause of its own.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Cause {
            $(#[doc = $name] $cause,)*
        }

        impl Cause {
            /// The name in reports, such as `grabbed ladder`.
            pub const fn name(self) -> &'static str {
                [$($name),*][self as usize]
            }

            /// Applies the rule's effect, once the state has been set.
            #[inline(never)]
            pub(crate) fn enact(self, hero: &mut Hero, cx: &mut Context) {
                match self {
                    $(Cause::$cause => { $(hero.$effect(cx); $(cx.events |= Events::$event;)?)? })*
                }
            }
        }

        /// Every rule, in the order that they are tried.
        pub const RULES: &[Rule] = &[$(Rule { from: $from, cause: Cause::$cause, to: $to },)*];

        #[inline(always)]
        fn first_match_in(state: State, $s: &Senses) -> Option<(Cause, State)> {
            $(if const { $from }.has(state) && $when {
                return Some((Cause::$cause, match $to {
                    To(state) => state,
                    Gait => $s.gait(),
                    Steering => $s.steering(),
                    Same => $s.hero.state,
                }));
            })*
            None
        }
    };
}

/// The rule that fires, and the state that it leads to.
#[inline(always)]
pub(crate) fn first_match(senses: &Senses) -> Option<(Cause, State)> {
    // The commonest states each get a copy of the chain, from which the compiler drops the other states' rows.
    match senses.hero.state {
        state if cfg!(for_size) => first_match_in(state, senses),
        Jumping => first_match_in(Jumping, senses),
        Falling => first_match_in(Falling, senses),
        Running => first_match_in(Running, senses),
        state => first_match_in(state, senses),
    }
}

const PLAYING: States = States::PLAYING;
const ON_FOOT: States = States::ON_FOOT;
const ON_LADDER: States = States::ON_LADDER;
const IN_CAR: States = States::IN_CAR;
const AIRBORNE: States = States::AIRBORNE;
const DASHING: States = States::only(Dashing);
const SWIMMING: States = States::only(Swimming);
const LOOSE: States = ON_FOOT.or(AIRBORNE).or(DASHING);

rules! { s;
    States::ANY,    Restarted "restarted",             s.pressed(Buttons::RESTART) => To(Idle), restart RESPAWNED;
    States::only(Dead), Respawned "respawned",             s.waited() => To(Idle), respawn RESPAWNED;
    PLAYING,        ReachedExit "reached exit",        s.touched(Contacts::EXIT) => To(Won), win WON;
    PLAYING,        TouchedHazard "touched hazard",    s.touched(Contacts::HAZARD) => To(Dead), die DIED;
    PLAYING,        Bitten "bitten",                   s.touched(Contacts::BITE) => To(Dead), die DIED;
    PLAYING,        Crushed "crushed",                 s.touched(Contacts::CRUSH) => To(Dead), die DIED;
    PLAYING,        FellOut "fell out of map",         s.touched(Contacts::PIT) => To(Dead), die DIED;

    LOOSE,          Sprang "hit spring",               s.touched(Contacts::THROW) && s.can_stand() => To(Jumping), get_thrown BOUNCED;
    LOOSE,          Stomped "landed on spider",        s.touched(Contacts::STOMP) && s.can_stand() => To(Jumping), bounce BOUNCED;
    LOOSE.or(SWIMMING), Boarded "boarded car",             s.pressed(Buttons::USE) && s.at_car() => To(Driving), board;

    LOOSE,          Dived "entered water",             s.in_water() && !(s.rising() && s.at_surface()) && s.can_stand() => To(Swimming), dive;
    SWIMMING,       Breached "jumped out of water",    s.wants_jump() && s.at_surface() && !s.down() => To(Jumping), breach JUMPED;
    SWIMMING,       SwamOn "swam onto ladder",         s.up() && s.on_ladder() => To(ClimbingUp), grab;
    SWIMMING,       Surfaced "left water",             !s.in_water() => To(Falling), surface;
    ON_LADDER,      SwamOff "swam off ladder",         s.in_water() && !s.descending() && (!s.on_ladder() || s.grounded() && !s.up()) => To(Swimming), dive;

    LOOSE.or(ON_LADDER), Dashed "dashed",              s.pressed(Buttons::DASH) && s.can_dash() && s.can_stand() => To(Dashing), begin_dash DASHED;

    ON_LADDER,      LetGo "let go",                    s.wants_jump() && s.down() => To(Falling), let_go;
    ON_LADDER,      Leapt "leapt off ladder",          s.wants_jump() => To(Jumping), leap JUMPED;
    ON_LADDER,      ReachedTop "reached top",          s.grounded() && !s.on_ladder() && !s.descending() => Gait, step_off;
    ON_LADDER,      ReachedFoot "reached floor",       s.grounded() && !s.up() && !s.descending() => Gait, step_off;
    ON_LADDER,      LeftLadder "left ladder",          !s.grounded() && !s.on_ladder() => To(Falling), step_off;
    ON_LADDER.but(Climbing), Hung "no direction",      s.steering() == Climbing => To(Climbing);
    ON_LADDER,      Steered "steered",                 s.steering() != s.hero.state => Steering;

    LOOSE,          Dropped "dropped through",         s.wants_jump() && s.down() && s.on_thin_floor() && s.can_stand() => To(Falling), drop_through;
    LOOSE,          Jumped "jumped",                   s.wants_jump() && s.grounded() && s.can_stand() => To(Jumping), jump JUMPED;
    LOOSE,          JumpedLate "jumped in coyote time", s.wants_jump() && s.in_coyote_time() && s.can_stand() => To(Jumping), jump_late JUMPED;
    AIRBORNE,       Kicked "kicked off wall",          s.wants_jump() && s.can_kick() => To(Jumping), kick JUMPED;
    AIRBORNE,       AirJumped "jumped in mid-air",     s.wants_jump() && s.has_air_jump() => To(Jumping), jump_in_air JUMPED;
    LOOSE,          Caught "caught ladder",            s.up() && s.can_catch() && s.can_stand() => To(ClimbingUp), catch;
    LOOSE,          Grabbed "grabbed ladder",          s.up() && s.grounded() && s.on_ladder() && s.can_stand() => To(ClimbingUp), grab;
    LOOSE,          Descended "took ladder down",      s.grounded() && s.descending() && s.can_stand() => To(ClimbingDown), grab;
    AIRBORNE,       Landed "landed",                   s.grounded() => Gait;
    States::only(Jumping), Peaked "stopped rising",           !s.rising() => To(Falling);
    States::only(Falling), MetWall "pushed at wall",   !s.rising() && s.pushes_wall(WALL_REACH) => To(WallSliding);
    States::only(WallSliding), LeftWall "left wall",   !s.pushes_wall(2 * WALL_REACH) => To(Falling);
    DASHING,        DashLanded "dash ended on floor",  s.grounded() => Gait;
    DASHING,        DashEnded "dash ended",            !s.dashing() => To(Falling);
    ON_FOOT,        LostFooting "lost footing",        !s.grounded() && s.can_stand() => To(Falling);

    States::CROUCHED, Stood "stood up",                !States::CROUCHED.has(s.gait()) => Gait;
    ON_FOOT.but(Crouching), Crouched "crouched",       s.gait() == Crouching => To(Crouching);
    ON_FOOT.but(Crawling), Crawled "crawled",          s.gait() == Crawling => To(Crawling);
    ON_FOOT.but(Running), Ran "ran",                   s.gait() == Running => To(Running);
    ON_FOOT.but(Walking), Walked "walked",             s.gait() == Walking => To(Walking);
    ON_FOOT.but(Idle), Stopped "stopped",              s.gait() == Idle => To(Idle);

    IN_CAR,         CarSprang "car hit spring",        s.touched(Contacts::THROW) => Same, get_thrown BOUNCED;
    IN_CAR,         CarStomped "car landed on spider", s.touched(Contacts::STOMP) => Same, bounce BOUNCED;
    IN_CAR,         Alighted "left car",               s.pressed(Buttons::USE) && s.room_for(Idle) => To(Idle), alight;
    IN_CAR,         CrawledOut "crawled out of car",   s.pressed(Buttons::USE) && s.room_for(Crouching) => To(Crouching), alight;
    States::only(Driving), Unfolded "unfolded legs",          s.pressed(Buttons::TRANSFORM) && s.room_for(Striding) => To(Striding);
    States::only(Striding), Folded "folded legs",              s.pressed(Buttons::TRANSFORM) => To(Driving);
    IN_CAR,         CarDropped "car dropped through",  s.wants_jump() && s.down() && s.on_thin_floor() => Same, drop_through;
    IN_CAR,         CarJumped "car jumped",            s.wants_jump() && s.in_coyote_time() => Same, jump JUMPED;
    IN_CAR,         CarAirJumped "car jumped in mid-air", s.wants_jump() && s.has_air_jump() => Same, jump_in_air JUMPED;
}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}
