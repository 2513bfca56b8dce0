//! The region that a fill covers.

use rungs_shared::map::{Area, Cells, Gid};

use crate::cell::{Block, Cell, Span};

/// The cells within `bounds` that are joined to `start` by their sides and hold a tile that is `alike`.
pub fn flood(cells: &Cells, bounds: Area, start: Cell, alike: impl Fn(Gid) -> bool) -> Vec<Span> {
    let mut open: Vec<bool> = match cells.area() == bounds {
        true => cells.gids().iter().map(|&gid| alike(gid)).collect(),
        false => bounds.cells().map(|cell| alike(cells.get(cell.x, cell.y))).collect(),
    };
    let width = bounds.width as usize;
    let mut seeds = Vec::from_iter(bounds.index(start.x, start.y));
    let mut region = Vec::new();
    while let Some(seed) = seeds.pop() {
        if !open[seed] {
            continue;
        }
        let row = seed / width * width;
        let from = open[row..seed].iter().rposition(|open| !open).map_or(row, |wall| row + wall + 1);
        let to =
            open[seed..row + width].iter().position(|open| !open).map_or(row + width, |wall| seed + wall);
        open[from..to].fill(false);
        let start = bounds.first().moved((from - row) as i32, (seed / width) as i32);
        region.push(Span { start, length: (to - from) as u32 });
        for beside in [from.checked_sub(width), Some(from + width).filter(|&below| below < open.len())] {
            let Some(beside) = beside else { continue };
            let begins_run = |&index: &usize| open[index] && (index == beside || !open[index - 1]);
            seeds.extend((beside..beside + to - from).filter(begins_run));
        }
    }
    region
}
