//! A run that has been played in advance, to be shown as a ghost.

use rungs_shared::{Buttons, Level, Sim, State};

use crate::scene::Figure;

/// A film ends after ten minutes, which bounds what a stored script can cost.
const LONGEST: usize = 36_000;

/// The hero's figure at each tick.
pub struct Film(Vec<Figure>);

impl Film {
    /// Plays input from a start, up to a win. A restart begins the film again.
    pub fn shoot(level: &Level, mut sim: Sim, input: impl Iterator<Item = Buttons>) -> Film {
        let mut figures = vec![Figure::new(&sim, level)];
        for buttons in input.take(LONGEST) {
            sim.step(level, buttons);
            if sim.tick == 0 {
                figures.clear();
            }
            figures
                .push(figures.last().map_or_else(|| Figure::new(&sim, level), |last| last.next(&sim, level)));
            if sim.state == State::Won {
                break;
            }
        }
        Film(figures)
    }

    pub fn figures(&self) -> &[Figure] {
        &self.0
    }

    /// The figure so many ticks in, unless the film is over.
    pub fn at(&self, ticks: f64) -> Option<Figure> {
        let (before, now) = (self.0.get(ticks as usize)?, self.0.get(ticks as usize + 1)?);
        Some(before.towards(*now, ticks.fract()))
    }
}
