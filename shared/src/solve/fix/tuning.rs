//! Mending with a tuning: the least change of one property with which the level is won.

use std::sync::Arc;

use super::change::Change;
use crate::solve::probe::win;
use crate::solve::task::Meter;
use crate::tuning::{KNOBS, Range, Tuning};
use crate::{Level, Script, Sim};

/// A tuning that leaves the level needing a very tight jump is no fix.
const FINE_TICKS: u64 = 20_000;
/// The tiles by which a jump is raised. It is then rounded to clear a whole number with this to spare.
const HIGHER_BY: [f64; 7] = [1.0, 2.0, 3.0, 4.0, 5.0, 7.0, 9.0];
const TO_SPARE: f64 = 0.4;
/// A hero of this height walks through the gaps of games whose own is one tile tall.
const SHORT_HERO: f64 = 0.9;

/// For each property that is worth trying, its values from the least change to the greatest.
pub(super) fn candidates(tuning: &Tuning) -> Vec<(&'static str, Vec<f64>)> {
    let now = |name| tuning.get(name).unwrap_or_default();
    let whole_rows = (now("jumpHeight") + 0.25).floor();
    let mut all = vec![("jumpHeight", HIGHER_BY.map(|more| whole_rows + more + TO_SPARE).to_vec())];
    let abilities = KNOBS.iter().filter(|knob| matches!(knob.range, Range::Switch | Range::Whole(_)));
    all.extend(abilities.map(|knob| (knob.name, vec![now(knob.name) + 1.0])));
    all.push(("runSpeed", [1.15, 1.3, 1.5].map(|times| (now("runSpeed") * times).ceil()).to_vec()));
    all.extend((now("heroHeight") > 1.0).then(|| ("heroHeight", vec![SHORT_HERO])));
    for (name, values) in &mut all {
        values.retain(|&value| tuning.clone().set(name, value).is_ok());
    }
    all
}

/// The first of `values` that wins. If the last does not, none is taken to.
pub(super) async fn least_that_wins(
    meter: &Meter,
    level: &Level,
    name: &'static str,
    mut values: &[f64],
) -> Option<(Change, Script)> {
    let mut best = None;
    while !values.is_empty() {
        let index = if best.is_none() { values.len() - 1 } else { (values.len() - 1) / 2 };
        let change = Change::Tuning(name, values[index]);
        let tuned = Arc::new(change.apply(level));
        match win(meter, tuned.clone(), Sim::new(&tuned), FINE_TICKS).await {
            Some(route) => (best, values) = (Some((change, route)), &values[..index]),
            None => values = &values[index + 1..],
        }
    }
    best
}
