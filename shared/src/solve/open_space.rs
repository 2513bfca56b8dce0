//! The flood fill: the only proof that something cannot be reached.

use super::passages::passages;
use super::terrain::{Terrain, openers};
use crate::geometry::Rect;
use crate::level::Level;
use crate::sim::Sim;
use crate::world::MAX_STRIDE;

/// Every cell that open space joins to the start, were the hero tiny and able to fly.
pub(super) struct OpenSpace {
    terrain: Terrain,
    joined: Vec<bool>,
}

impl OpenSpace {
    pub fn around(start: &Sim, level: &Level) -> OpenSpace {
        let terrain = Terrain::of(level);
        let walls = terrain.walls(level);
        let mut space = OpenSpace { terrain, joined: vec![false; terrain.count()] };
        let mut open_gates = start.changes.open_gates;
        let mut passages = passages(level, start);
        let mut edge: Vec<usize> = terrain.cells_under(start.rect(level)).collect();
        while !edge.is_empty() {
            let mut blocked = walls.clone();
            for (_, cells) in terrain.gates(level).filter(|&(gate, _)| !open_gates.has(gate)) {
                cells.for_each(|cell| blocked[cell] = true);
            }
            space.flood(&mut edge, &blocked, level.physics.width <= MAX_STRIDE);
            let before = open_gates;
            openers(level)
                .filter(|&(_, opener)| space.touches(opener))
                .for_each(|(gate, _)| open_gates.set(gate, true));
            for (_, cells) in
                terrain.gates(level).filter(|&(gate, _)| open_gates.has(gate) && !before.has(gate))
            {
                edge.extend(
                    cells
                        .flat_map(|cell| terrain.neighbours(cell))
                        .flatten()
                        .filter(|&cell| space.joined[cell]),
                );
            }
            for passage in passages.extract_if(.., |passage| space.touches(passage.from)) {
                edge.extend(
                    terrain.cells_under(passage.to).filter(|&cell| !walls[cell] && !space.joined[cell]),
                );
            }
        }
        space
    }

    /// A `tiny` hero, narrower than one stride, can step up between two cells that meet at a corner.
    fn flood(&mut self, edge: &mut Vec<usize>, blocked: &[bool], tiny: bool) {
        edge.iter().for_each(|&cell| self.joined[cell] = true);
        while let Some(cell) = edge.pop() {
            let sides = self.terrain.neighbours(cell);
            let above = sides[2].filter(|_| tiny).map_or([None; 4], |above| self.terrain.neighbours(above));
            for next in sides.into_iter().chain([above[0], above[1]]).flatten() {
                if !blocked[next] && !std::mem::replace(&mut self.joined[next], true) {
                    edge.push(next);
                }
            }
        }
    }

    /// Whether any of a box is in it.
    pub fn touches(&self, rect: Rect) -> bool {
        self.terrain.cells_under(rect).any(|cell| self.joined[cell])
    }
}
