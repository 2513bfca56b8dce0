//! Lines to draw over a map: a route's trail, and the jumps from a place.

use crate::geometry::Point;
use crate::hero::States;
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
/// right and running right. The hero takes off at full speed, as if there were a floor there.
pub fn jump_arcs(level: &Level, feet: Point) -> Vec<Vec<Point>> {
    let (left, right, run) = (Buttons::LEFT, Buttons::RIGHT, Buttons::RUN);
    let arc = |way: Buttons| {
        let mut sim = Sim::at(level, feet);
        sim.grace.coyote = 2;
        sim.velocity.x =
            way.horizontal() * if way.contains(run) { level.physics.run } else { level.physics.walk };
        let mut points = vec![sim.feet];
        while points.len() == 1
            || points.len() < LONGEST_ARC && States::AIRBORNE.has(sim.state) && !sim.grounded()
        {
            sim.step(level, way | Buttons::JUMP);
            points.push(sim.feet);
        }
        points
    };
    [run | left, left, Buttons::empty(), right, run | right].map(arc).into()
}
