//! Routes that do without what a level is about.

use std::sync::Arc;

use super::probe::win;
use super::task::Meter;
use super::{Problem, ProblemKind, trail};
use crate::geometry::{Point, TICKS_PER_SECOND};
use crate::level::Feature;
use crate::{Level, Script, Sim};

/// A win without something that the level [`needs`](Level::needs).
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Skip {
    /// What it does without.
    pub feature: Feature,
    /// The input, which wins the level [`avoiding`](Level::avoiding) that.
    pub route: Script,
    /// The feet at each tick of it.
    pub trail: Vec<Point>,
    /// It as a problem.
    pub problem: Problem,
}

pub(super) async fn find_skip(meter: &Meter, level: &Level, feature: Feature) -> Option<Skip> {
    let bare = Arc::new(level.avoiding(feature));
    let route = win(meter, bare.clone(), Sim::new(&bare), u64::MAX).await?;
    let trail = trail(&bare, &route);
    // It is marked where it passes by what it should have used.
    let passed = feature.first_place(level).unwrap_or(trail[trail.len() / 2]);
    let at = trail.iter().copied().min_by_key(|&feet| (feet - passed).length()).unwrap_or(passed);
    let seconds = f64::from(route.len()) / f64::from(TICKS_PER_SECOND);
    let message =
        format!("The level needs \"{}\", but can be won without it in {seconds:.1} s.", feature.name());
    Some(Skip { feature, route, trail, problem: Problem { kind: ProblemKind::Skip, at, message } })
}
