//! The table of cues: the moments of play that the scene, the HUD and the speaker answer to.

use macroquad::math::{DVec2, dvec2};

use super::particles::Burst;
use crate::graphics::palette::{RED, SILVER, SKY, YELLOW};

/// Where on the hero a burst comes from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Place {
    /// So far ahead of his feet and below them, in the tiles of a hero of the usual size.
    Body(DVec2),
    /// Where his feet were a tick ago.
    Launch,
    /// The top of the water that he is in, or has just left.
    Surface,
}

const FEET: Place = Place::Body(DVec2::ZERO);
const MIDDLE: Place = Place::Body(dvec2(0.0, -0.75));
const ABOVE: Place = Place::Body(dvec2(0.0, -1.8));
const HEELS: Place = Place::Body(dvec2(-0.3, -0.1));
const TOES: Place = Place::Body(dvec2(0.5, -0.1));
const NEAR_HAND: Place = Place::Body(dvec2(-0.45, -1.3));
const FAR_HAND: Place = Place::Body(dvec2(0.45, -1.3));

/// How a cue is shown.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effect {
    /// Makes the hero wider and lower above 0, thinner and taller below.
    pub squash: f64,
    /// The tiles by which the view shakes.
    pub jolt: f64,
    /// Whether it is only as strong as the speed that he lost.
    pub by_force: bool,
    /// A burst drifts the other way when he faces left.
    pub bursts: &'static [(Burst, Place)],
}

const NONE: Effect = Effect { squash: 0.0, jolt: 0.0, by_force: false, bursts: &[] };

macro_rules! cues {
    ($($(#[$doc:meta])* $cue:ident $(($value:ty))? { $($column:ident: $cell:expr),* })*) => {
        /// Something that happened, to be seen and heard.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Cue { $($(#[$doc])* $cue $(($value))?),* }

        impl Cue {
            /// One of each.
            #[cfg(test)]
            pub(crate) fn all() -> Vec<Cue> {
                vec![$(Cue::$cue $((<$value>::default()))?),*]
            }

            /// Its name, which is also its sound's.
            pub fn name(self) -> &'static str {
                match self { $(Cue::$cue { .. } => stringify!($cue)),* }
            }

            #[allow(clippy::needless_update, reason = "a row may give every column")]
            pub(super) fn effect(self) -> Effect {
                match self { $(Cue::$cue { .. } => const { Effect { $($column: $cell,)* ..NONE } }),* }
            }
        }
    };
}

cues! {
    Jump { squash: -0.24, bursts: &[(Burst::KICK, Place::Launch)] }
    AirJump { bursts: &[(Burst::RING, Place::Launch)] }
    Land { squash: 0.34, jolt: 0.1, by_force: true, bursts: &[(Burst { spread: dvec2(10.0, 0.8), ..Burst::DUST.of(8) }, FEET)] }
    /// His own, or the car's.
    Footstep {}
    /// Repeats while he slithers along a slippery floor.
    Skid { bursts: &[(Burst::FROST, TOES)] }
    /// Repeats while he slides down a wall.
    WallSlide { bursts: &[(Burst::PUFF, FAR_HAND), (Burst::PUFF, Place::Body(dvec2(0.3, -0.2)))] }
    WallKick { squash: -0.2, bursts: &[(Burst::OFF_WALL, Place::Body(dvec2(-0.35, -0.3)))] }
    Dash { squash: 0.2, jolt: 0.04, bursts: &[(Burst::OFF_WALL.drifting(-4.0, 0.0), HEELS)] }

    /// A hand took hold of a ladder, so many tiles above where he last stood.
    Rung(i8) {}
    /// He caught a ladder from the air.
    Catch { bursts: &[(Burst::KNOCK.drifting(-5.0, -4.0), NEAR_HAND), (Burst::KNOCK.drifting(9.0, -4.0), FAR_HAND)] }
    /// Repeats while he slides down a ladder.
    Slide { bursts: &[(Burst::PUFF.drifting(-1.5, -2.0), NEAR_HAND), (Burst::PUFF.drifting(1.5, -2.0), FAR_HAND)] }
    /// He came over the top of a ladder.
    Mantle { squash: -0.14, bursts: &[(Burst::KICK.of(2), FEET)] }
    /// The brass ladders are there now.
    Brass { bursts: &[(Burst::NOTES.tinted(YELLOW), ABOVE)] }
    /// The silver ladders are there now.
    Silver { bursts: &[(Burst::NOTES.tinted(SKY), ABOVE)] }
    /// A cell began to give way.
    Crack {}
    /// A cell fell.
    Crumble {}
    Lift { squash: 0.2, bursts: &[(Burst::KICK, FEET)] }
    Plant { squash: 0.16, jolt: 0.05, bursts: &[(Burst::DUST, FEET), (Burst::GLINT.tinted(SILVER), FEET)] }

    /// He went into water, or came out.
    Splash { by_force: true, bursts: &[(Burst::SPLASH, Place::Surface), (Burst::BUBBLES.of(4), FEET)] }
    Stroke { bursts: &[(Burst::BUBBLES.of(2), HEELS)] }

    /// Something threw him high. Its sound has the name of that class.
    Throw { squash: -0.32, jolt: 0.07, bursts: &[(Burst::DUST, Place::Launch)] }
    /// He bounced off a spider.
    Stomp { squash: -0.32, jolt: 0.07, bursts: &[(Burst::GLINT, Place::Launch)] }
    Die { squash: 0.3, jolt: 0.22, bursts: &[(Burst::FIREWORK.tinted(RED), MIDDLE), (Burst::RUBBLE, MIDDLE)] }
    Respawn { squash: -0.35, bursts: &[(Burst::GLINT, MIDDLE)] }
    Win { bursts: &[(Burst::FIREWORK, MIDDLE)] }
    Coin {}
    /// He took a golden rung.
    Golden { squash: -0.2, bursts: &[(Burst::FIREWORK.tinted(YELLOW), ABOVE)] }
    /// He rang a great bell.
    Toll { squash: 0.25, jolt: 0.3, bursts: &[(Burst::NOTES.tinted(YELLOW), Place::Body(dvec2(0.0, -4.0)))] }
    /// A tide began to rise.
    Tide { jolt: 0.15 }
    Key {}
    Lever {}
    Checkpoint {}
    Board { squash: 0.16, bursts: &[(Burst::DUST, FEET)] }
    Leave { squash: 0.16, bursts: &[(Burst::DUST, FEET)] }
    Transform { squash: 0.16, bursts: &[(Burst::DUST, FEET)] }
    /// Repeats while the car is on its wheels, at so many tiles a second.
    Engine(u8) {}
    /// Repeats while a spider is near.
    Skitter {}
    /// A sign began to speak.
    Sign {}
    /// Repeats while time runs backward.
    Rewind {}
    /// The hint is ready.
    Hint {}
}
