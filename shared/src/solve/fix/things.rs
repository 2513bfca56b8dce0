//! Mending with an object: an exit for a level that has none, or something to open a gate.

use super::change::Change;
use crate::geometry::{Point, TILE};
use crate::level::{Class, MOST_SWITCHES};
use crate::solve::footholds::{Footholds, cell_of_feet};
use crate::solve::plan::{Chart, Lock, Marks};
use crate::solve::probe::{THROUGHOUT, probe};
use crate::solve::task::Meter;
use crate::solve::why::{gate_thing, idle_openers};
use crate::{Level, Sim};

/// A new key is put about this far from its gate.
const KEY_DISTANCE: i64 = 4 * TILE;
/// So many places are tried for an object.
const MOST_TRIED: usize = 3;

/// The footholds where a thing could stand: on a still floor, with room and nothing else there.
fn standing_places(level: &Level, footholds: &Footholds) -> Vec<Point> {
    let chart = Chart::new(level, false);
    let stands = |sim: &&Sim| {
        let (x, y) = cell_of_feet(sim.feet);
        sim.grounded()
            && chart.has((x, y), Marks::ROOMY)
            && chart.is_vacant((x, y), Marks::LOW)
            && chart.has((x, y + 1), Marks::WALL | Marks::ONE_WAY)
    };
    let middle = |sim: &Sim| Point::new(Point::foot_of_cell(cell_of_feet(sim.feet).0, 0).x, sim.feet.y);
    footholds.all.iter().filter(stands).map(middle).collect()
}

/// Exits at the places that take longest to reach.
pub(super) async fn farthest_exits(meter: &Meter, level: &Level) -> Vec<Change> {
    let mut footholds = Footholds::default();
    probe(meter, level, &[Sim::new(level)], &[], THROUGHOUT, &mut footholds).await;
    let mut places = standing_places(level, &footholds);
    places.sort_by_key(|&at| footholds.at(cell_of_feet(at)).map(|sim| sim.tick));
    places.into_iter().rev().take(MOST_TRIED).map(Change::Exit).collect()
}

/// Ways to open a gate that cannot be opened, the likeliest first.
pub(super) fn openings(level: &Level, lock: Lock, footholds: &Footholds) -> Vec<Change> {
    let (Lock::NothingOpens(gate) | Lock::OpensFromBehind(gate)) = lock else { return Vec::new() };
    let Some((gate, thing)) = gate_thing(level, gate) else { return Vec::new() };
    let links = idle_openers(level).take(MOST_TRIED).map(|(opener, _)| Change::Link { opener, gate });
    let mut places = standing_places(level, footholds);
    places.sort_by_key(|&at| ((at - thing.rect.feet()).length() - KEY_DISTANCE).abs());
    let keys = level.things().iter().filter(|thing| thing.kind.class() == Class::Key).count();
    places.truncate(if keys < MOST_SWITCHES { MOST_TRIED } else { 0 });
    links.chain(places.into_iter().map(|at| Change::Key { at, gate })).collect()
}
