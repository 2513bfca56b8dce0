//! How far a jump goes, measured by playing one in an empty level.

use crate::geometry::{Fixed, Point, Rect, TILE, cell_of};
use crate::hero::Moves;
use crate::level::{Grid, Kind, Origin, Thing};
use crate::map::Area;
use crate::{Buttons, Level, Sim};

/// A flight is followed this many rows up and down, and this many columns to each side.
pub(super) const MOST_ROWS_UP: i32 = 24;
pub(super) const ROWS_DOWN: i32 = 8;
pub(super) const MOST_COLUMNS: i32 = 40;
const LONGEST_FLIGHT: usize = 900;

/// The longest and highest flight that a tuning allows.
pub(in crate::solve) struct Leap {
    /// The feet at each tick, from the take-off. Up is positive.
    trail: Vec<Point>,
    /// What the hero's width and the ticks of grace add to the gap that he clears.
    margin: Fixed,
    /// The whole rows that it rises.
    pub rows_up: i32,
    /// How far it goes across in each row on the way up, from the row of the take-off.
    pub rising: Vec<Fixed>,
    /// The same on the way down, from its top row.
    pub falling: Vec<Fixed>,
}

impl Leap {
    /// A running jump.
    pub fn jump(level: &Level) -> Leap {
        Leap::measure(level, None)
    }

    /// The flight from a thing that throws him.
    pub fn throw(level: &Level, thrower: &Kind) -> Leap {
        Leap::measure(level, Some(thrower))
    }

    fn measure(level: &Level, thrower: Option<&Kind>) -> Leap {
        let area = Area { x: -2, y: -2, width: 2 * MOST_COLUMNS as u32, height: ROWS_DOWN as u32 + 8 };
        let rect = Rect::standing(Point::ZERO, TILE, TILE);
        let things = thrower.map(|kind| Thing { kind: kind.clone(), rect, origin: Origin::Shape(0) });
        let void = Level::new(Grid::new(area), Vec::from_iter(things), Point::ZERO, &level.tuning);
        let (mut sim, mut moves) = (Sim::new(&void), Moves::default());
        let (start, speed) = (sim.feet, void.physics.run.max(void.physics.walk));
        let way = Buttons::RIGHT | if speed > void.physics.walk { Buttons::RUN } else { Buttons::empty() };
        (sim.velocity.x, sim.grace.coyote) = (speed, if thrower.is_none() { 2 } else { 0 });
        let mut trail = vec![Point::ZERO];
        while trail.len() < LONGEST_FLIGHT && sim.feet.y - start.y <= Fixed::from(ROWS_DOWN) * TILE {
            let mut held = way | Buttons::JUMP;
            // At the top he does whatever more the air allows, such as a second jump.
            if trail.len() > 3 && sim.velocity.y >= 0 {
                sim.list_moves(&sim.world(&void), &mut moves);
                let more = moves.list.iter().find(|it| !it.anew.is_empty() && it.buttons.horizontal() >= 0);
                let anew = more.map_or(Buttons::empty(), |more| more.anew);
                held = (held | anew) - (anew & sim.held);
            }
            sim.step(&void, held);
            trail.push(Point::new(sim.feet.x - start.x, start.y - sim.feet.y));
        }
        let top = trail.iter().map(|at| at.y).max().unwrap_or(0);
        let rows_up = (cell_of(top + TILE / 8) as i32).min(MOST_ROWS_UP);
        let margin = void.physics.width + speed * Fixed::from(void.physics.coyote_ticks) / 2;
        let mut leap = Leap { trail, margin, rows_up, rising: Vec::new(), falling: Vec::new() };
        let first_at = |row: i32| leap.above(row).next().unwrap_or(0);
        let last_at = |row: i32| leap.above(row).last().unwrap_or(0);
        let rising = (0..rows_up).map(|row| first_at(row + 1) - first_at(row)).chain([0]).collect();
        let entered = |row: i32| if row == rows_up { first_at(row) } else { last_at(row + 1) };
        let falling = (-ROWS_DOWN..=rows_up).rev().map(|row| last_at(row) - entered(row)).collect();
        (leap.rising, leap.falling) = (rising, falling);
        leap
    }

    /// The distance across at each tick that is at least `rows` up, or else at the top.
    fn above(&self, rows: i32) -> impl Iterator<Item = Fixed> {
        let least = (Fixed::from(rows) * TILE).min(self.height());
        self.trail.iter().filter(move |at| at.y >= least).map(|at| at.x)
    }

    pub fn height(&self) -> Fixed {
        self.trail.iter().map(|at| at.y).max().unwrap_or(0)
    }

    /// The whole tiles of gap that it clears, to a floor that is `rows` higher.
    pub fn clears(&self, rows: i32) -> i32 {
        cell_of(self.above(rows).last().unwrap_or(0) + self.margin) as i32
    }
}
