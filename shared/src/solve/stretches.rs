//! A difficulty as it is shown: its route in stretches from easy to tight, and its grade in words.

use std::fmt;

use super::{Difficulty, WIDEST_WINDOW, trail};
use crate::Level;
use crate::geometry::Point;

/// A press colours the route for this many ticks before it, and after it.
const LEAD_IN: u32 = 6;
const FOLLOW_THROUGH: u32 = 30;

/// The word for each grade, and its colour as `0xrrggbb`.
const GRADES: [(&str, u32); 5] =
    [("easy", 0x6ee07a), ("fair", 0xc8e04e), ("tricky", 0xffe066), ("hard", 0xf59e31), ("tight", 0xff4d5e)];

/// Part of a route that is all of one grade.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Stretch {
    /// The feet at each tick. It begins where the one before ends.
    pub trail: Vec<Point>,
    /// The colour of its grade, as `0xrrggbb`.
    pub tint: u32,
}

impl Difficulty {
    /// Its grade in a word.
    pub fn word(&self) -> &'static str {
        GRADES[usize::from(self.grade) - 1].0
    }

    /// The colour of its grade, as `0xrrggbb`.
    pub fn tint(&self) -> u32 {
        GRADES[usize::from(self.grade) - 1].1
    }

    /// Whether any press has less than the widest window, and so a place worth marking.
    pub fn is_timed(&self) -> bool {
        self.window < WIDEST_WINDOW
    }

    /// Its route, graded at each tick by the tightest press nearby.
    pub fn stretches(&self, level: &Level) -> Vec<Stretch> {
        let trail = trail(level, &self.input);
        let mut grades = vec![1; trail.len()];
        for press in &self.presses {
            let ticks = grades.iter_mut().take((press.tick + FOLLOW_THROUGH) as usize);
            for grade in ticks.skip(press.tick.saturating_sub(LEAD_IN) as usize) {
                *grade = Difficulty::grade_of(press.window).max(*grade);
            }
        }
        let mut end = 0_usize;
        let stretch = |alike: &[u8]| {
            let start = end.saturating_sub(1);
            end += alike.len();
            Stretch { trail: trail[start..end].to_vec(), tint: GRADES[usize::from(alike[0]) - 1].1 }
        };
        grades.chunk_by(PartialEq::eq).map(stretch).collect()
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "Grade {} of {} ({}), by a model of timing: ", self.grade, GRADES.len(), self.word())?;
        match self.window {
            _ if !self.is_timed() => write!(out, "every press has {WIDEST_WINDOW} ticks or more."),
            1 => write!(out, "the tightest press has a single tick."),
            window => write!(out, "the tightest press has {window} ticks."),
        }
    }
}
