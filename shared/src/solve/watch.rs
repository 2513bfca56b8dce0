//! What a search asks of whoever it is run for.

use crate::geometry::Point;
use crate::{Buttons, Level, Sim, Step};

/// Which time it is that a state's moves are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Round {
    /// Only a survey has the first two. In this one he does not jump.
    Walks,
    /// A few jumps, with no steering.
    Jumps,
    /// At the coarsest grain.
    Steered,
    Finer,
}

/// What is done with a state in one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    Nothing,
    /// It is asked again once all others have been.
    Later,
    /// A few jumps, with the buttons left as they are until he lands.
    Plain,
    Full,
}

/// A state whose turn has come.
#[derive(Clone, Copy)]
pub(super) struct Candidate<'a> {
    pub sim: &'a Sim,
    pub round: Round,
    /// Where his flight began afresh, if he has bounced or kicked off a wall since his last footing.
    pub rebound: Option<Point>,
    /// Whether it has been given [`Effort::Later`].
    pub was_put_off: bool,
}

/// Whoever the search is run for.
pub(super) trait Watch {
    /// Plays a tick. It may change the number that came from [`footed`](Self::footed).
    #[inline]
    fn step(&mut self, level: &Level, sim: &mut Sim, held: Buttons, _footing: &mut u32) -> Step {
        sim.step(level, held)
    }

    /// Says what a state is worth, when its turn has come.
    fn effort(&mut self, _level: &Level, _candidate: Candidate, _footing: &mut u32) -> Effort {
        Effort::Full
    }

    /// Whether a flight from the state that was last asked about can find nothing more.
    fn is_in_vain(&mut self, _level: &Level, _sim: &Sim) -> bool {
        false
    }

    /// Sees every tick. Returns true to stop the search there.
    fn tick(&mut self, level: &Level, sim: &Sim, step: &Step, footing: u32) -> bool;

    /// Sees the hero on a floor or a ladder, come from the footing `last`. Returns a number for this
    /// footing, or `None` to stop the search there.
    fn footed(&mut self, _level: &Level, _sim: &Sim, last: u32) -> Option<u32> {
        Some(last)
    }
}
