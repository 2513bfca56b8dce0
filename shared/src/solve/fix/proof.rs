//! The proof of a fix: an input that does what was wanted in the changed level, and wins.

use std::sync::Arc;

use crate::solve::footholds::Footholds;
use crate::solve::polish::until_win;
use crate::solve::probe::{Goal, THROUGHOUT, probe, win};
use crate::solve::task::Meter;
use crate::{Level, Script, Sim};

/// What a proof may spend on jumps that the coarse search misses.
pub(super) const FINE_TICKS: u64 = 1_000_000;

/// A route that meets `errand`, if there is one, and then wins.
pub(super) async fn prove(meter: &Meter, level: Level, errand: Option<Goal>) -> Option<Script> {
    let (mut sim, mut route) = (Sim::new(&level), Script::default());
    if let Some(errand) = errand {
        let arrival = probe(meter, &level, &[sim], &[errand], THROUGHOUT, &mut Footholds::default()).await?;
        (sim, route) = (arrival.sim, arrival.script);
    }
    let level = Arc::new(level);
    let rest = win(meter, level.clone(), sim, FINE_TICKS).await?;
    rest.holds().iter().for_each(|&(buttons, ticks)| route.hold(buttons, ticks));
    replayed(&level, &route, errand)
}

/// The route up to its win, if it still meets `errand` and wins.
pub(super) fn replayed(level: &Level, route: &Script, errand: Option<Goal>) -> Option<Script> {
    let mut sim = Sim::new(level);
    let route = until_win(level, sim, route)?;
    let meets = |errand: Goal| {
        route.ticks().any(|held| {
            let step = sim.step(level, held);
            errand.is_met(level, &sim, &step)
        })
    };
    errand.is_none_or(meets).then_some(route)
}
