//! A guide that follows a known route: the ticks from each cell near it to its end.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::geometry::cell_of;
use crate::level::Roles;
use crate::solve::key::progress;
use crate::{Level, Script, Sim};

/// What each cell along the route is worth, and each cell off it: more, so that no corner is cut through the air.
const ALONG: u32 = 5;
const ASIDE: u32 = 12;
/// How many cells it reaches to each side of the route.
const WIDTH: u32 = 5;

type Place = (u64, i32, i32);

pub(super) struct Corridor {
    ticks_left: FxHashMap<Place, u32>,
    /// The guess for anywhere else.
    outside: u32,
}

fn place(sim: &Sim) -> Place {
    (progress(sim), cell_of(sim.feet.x) as i32, cell_of(sim.feet.y - 1) as i32)
}

impl Corridor {
    pub fn along(level: &Level, start: Sim, route: &Script) -> Corridor {
        let played = route.ticks().scan(start, |sim, held| {
            sim.step(level, held);
            Some(place(sim))
        });
        let mut places: Vec<Place> = [place(&start)].into_iter().chain(played).collect();
        places.dedup();
        let mut ticks_left = FxHashMap::default();
        for (cells_left, &place) in (0..).zip(places.iter().rev()) {
            let mut edge = VecDeque::from([(place, 0)]);
            while let Some((here @ (progress, x, y), aside)) = edge.pop_front() {
                let ticks = cells_left * ALONG + aside * ASIDE;
                if ticks_left.get(&here).is_some_and(|&known| known <= ticks) {
                    continue;
                }
                ticks_left.insert(here, ticks);
                let near = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)].into_iter();
                let open =
                    near.filter(|&(x, y)| aside < WIDTH && !level.grid.filling(x, y).contains(Roles::SOLID));
                edge.extend(open.map(|(x, y)| ((progress, x, y), aside + 1)));
            }
        }
        Corridor { ticks_left, outside: places.len() as u32 * ALONG + WIDTH * ASIDE }
    }

    /// The guess for a state. Off the route it is `before`, the guess for the state that it came from, and more.
    pub fn ticks_left(&self, sim: &Sim, before: Option<u32>) -> u32 {
        let off_route = || before.map_or(self.outside, |before| before + ASIDE);
        self.ticks_left.get(&place(sim)).copied().unwrap_or_else(off_route)
    }
}
