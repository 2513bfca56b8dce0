//! Whether a level can be won.

use std::fmt;

use crate::Script;
use crate::geometry::{Point, TICKS_PER_SECOND};

/// Whether a level can be won.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Verdict {
    /// This input wins with no death. Its length is the level's par.
    Beatable(Script),
    /// Proved: no open space joins the spawn to an exit.
    Unreachable,
    /// The search ended with no route, which does not prove that there is none.
    NoRoute {
        /// The footing that came nearest to an exit.
        nearest: Point,
        /// The tiles between the hero there and the exit.
        gap: f64,
        /// Whether the search was stopped with states still to try.
        out_of_budget: bool,
    },
    /// The level has no exit.
    NoExit,
}

impl Verdict {
    /// The name in reports.
    pub fn name(&self) -> &'static str {
        match self {
            Verdict::Beatable(_) => "beatable",
            Verdict::Unreachable => "unreachable",
            Verdict::NoRoute { .. } => "no-route",
            Verdict::NoExit => "no-exit",
        }
    }

    /// The winning input.
    pub fn route(&self) -> Option<&Script> {
        if let Verdict::Beatable(route) = self { Some(route) } else { None }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Verdict::Beatable(route) => {
                write!(out, "beatable, par {:.2} s", f64::from(route.len()) / f64::from(TICKS_PER_SECOND))
            }
            Verdict::Unreachable => write!(out, "unreachable: no open space joins the spawn to an exit"),
            Verdict::NoRoute { nearest, gap, out_of_budget } => {
                let [x, y] = nearest.to_tiles();
                write!(
                    out,
                    "no route found: the nearest footing, at {x:.1}, {y:.1}, is {gap:.1} tiles from an exit"
                )?;
                out.write_str(if *out_of_budget { "; the search ran out of budget" } else { "" })
            }
            Verdict::NoExit => write!(out, "no exit: add an object of class \"exit\""),
        }
    }
}
