//! Lines to draw over a map: a route's trail, and the jumps from a place.

use crate::geometry::Point;
use crate::{Buttons, Level, Script, Sim};

/// An arc that has not landed after this many ticks is cut off.
const LONGEST_ARC: usize = 150;

/// Where the feet are at the spawn and after each tick of a script.
pub fn trail(level: &Level, script: &Script) -> Vec<Point> {
    let mut sim = Sim::new(level);
    let start = sim.feet;
    let later = script.ticks().map(|held| {
        sim.step(level, held);
        sim.feet
    });
    [start].into_iter().chain(later).collect()
}

/// The feet's path in each full jump from `feet`: running left, walking left, straight up, walking
/// right and running right. The hero takes off at full speed, as if there were a floor there. Where he has
/// air jumps or the dash, three more follow that use them all: left, straight up and right.
pub fn jump_arcs(level: &Level, feet: Point) -> Vec<Vec<Point>> {
    let (left, right, run, physics) = (Buttons::LEFT, Buttons::RIGHT, Buttons::RUN, &level.physics);
    let arc = |way: Buttons, uses_all: bool| {
        let mut sim = Sim::at(level, feet);
        sim.grace.coyote = 2;
        sim.velocity.x = way.horizontal() * if way.contains(run) { physics.run } else { physics.walk };
        let mut points = vec![sim.feet];
        while points.len() == 1
            || points.len() < LONGEST_ARC && !sim.is_footed() && !sim.is_dying() && !sim.is_winning()
        {
            let is_due = uses_all && sim.velocity.y >= 0 && sim.held.contains(Buttons::JUMP);
            let held = match () {
                _ if is_due && sim.spent.air_jumps < physics.air_jumps => way,
                _ if is_due && !way.is_empty() => way | Buttons::JUMP | Buttons::DASH,
                _ => way | Buttons::JUMP,
            };
            sim.step(level, held);
            points.push(sim.feet);
        }
        points
    };
    let plain = [run | left, left, Buttons::empty(), right, run | right].map(|way| arc(way, false));
    let longest = [run | left, Buttons::empty(), run | right]
        .into_iter()
        .filter(|_| physics.air_jumps > 0 || physics.dash);
    plain.into_iter().chain(longest.map(|way| arc(way, true))).collect()
}
