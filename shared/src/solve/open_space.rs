//! The flood fill: the only proof that something cannot be reached.

use super::terrain::{Terrain, openers};
use crate::geometry::Rect;
use crate::level::{Kind, Level};
use crate::sim::Sim;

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
        let mut open_gates = start.open_gates;
        let mut docks: Vec<Rect> = level.boxes_of(Kind::Car).collect();
        let mut edge: Vec<usize> = terrain.cells_under(start.rect(level)).collect();
        while !edge.is_empty() {
            let mut blocked = walls.clone();
            for (_, cells) in terrain.gates(level).filter(|&(gate, _)| !open_gates.has(gate)) {
                cells.for_each(|cell| blocked[cell] = true);
            }
            space.flood(&mut edge, &blocked);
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
            // Boarding moves the hero to the dock, which may be across a thin wall.
            let slack = 2 * Sim::DOCK_SLACK;
            for dock in docks.extract_if(.., |dock| space.touches(dock.grown(slack, 0))) {
                edge.extend(terrain.cells_under(dock.grown(slack, slack)).filter(|&cell| !blocked[cell]));
            }
        }
        space
    }

    fn flood(&mut self, edge: &mut Vec<usize>, blocked: &[bool]) {
        edge.iter().for_each(|&cell| self.joined[cell] = true);
        while let Some(cell) = edge.pop() {
            for next in self.terrain.neighbours(cell).into_iter().flatten() {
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
