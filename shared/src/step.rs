//! What a tick reports.

use std::fmt;

use crate::geometry::Point;
use crate::hero::{Cause, Events, State};

/// A change of state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition {
    /// The state before.
    pub from: State,
    /// The state after.
    pub to: State,
    /// The rule that changed it.
    pub cause: Cause,
}

impl fmt::Display for Transition {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let Transition { from, to, cause } = self;
        match (from.has_gravity(), to.has_gravity()) {
            (true, false) => write!(out, "{from:14} → {to:14}  {cause:22} gravity off"),
            (false, true) => write!(out, "{from:14} → {to:14}  {cause:22} gravity on"),
            _ => write!(out, "{from:14} → {to:14}  {cause}"),
        }
    }
}

/// The outcome of one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// What happened.
    pub events: Events,
    /// How many coins were taken.
    pub coins: u32,
    /// The velocity that a landing, a catch or a dive took away. Only a [`Run`](crate::Run) reports it.
    pub impact: Point,
    /// The rule that fired, also if it kept the state.
    pub cause: Option<Cause>,
    /// The change of state, if there was one.
    pub transition: Option<Transition>,
    /// Where the feet set out from. After a respawn it is the new place, so nothing is drawn in between.
    pub from: Point,
}

impl Step {
    /// The events in lower case, with `coin` once for each coin.
    pub fn event_names(&self) -> Vec<String> {
        let times = |event| if event == Events::COIN { self.coins as usize } else { 1 };
        let names = self.events.iter_names();
        names.flat_map(|(name, event)| std::iter::repeat_n(name.to_ascii_lowercase(), times(event))).collect()
    }
}
