//! A run that has been played in advance, to be shown as a ghost.

use rungs_shared::{Buttons, Level, Sim, State};

use crate::scene::Pose;

/// A track ends after ten minutes, which bounds what a stored script can cost.
const LONGEST: usize = 36_000;

/// The hero's pose at each tick.
pub struct GhostTrack(Vec<Pose>);

impl GhostTrack {
    /// Plays input from a start, up to a win. A restart begins the track again.
    pub fn record(level: &Level, mut sim: Sim, input: impl Iterator<Item = Buttons>) -> GhostTrack {
        let mut poses = vec![Pose::new(&sim, level)];
        for buttons in input.take(LONGEST) {
            let step = sim.step(level, buttons);
            if sim.tick == 0 {
                poses.clear();
            }
            poses.push(
                poses.last().map_or_else(|| Pose::new(&sim, level), |last| last.next(&step, &sim, level)),
            );
            if sim.state == State::Won {
                break;
            }
        }
        GhostTrack(poses)
    }

    pub fn poses(&self) -> &[Pose] {
        &self.0
    }

    /// The pose so many ticks in, unless the track is over.
    pub fn at(&self, ticks: f64) -> Option<Pose> {
        let (before, now) = (self.0.get(ticks as usize)?, self.0.get(ticks as usize + 1)?);
        Some(before.towards(*now, ticks.fract()))
    }
}
