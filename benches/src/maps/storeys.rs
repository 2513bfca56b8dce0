//! Maps of any size that look alike everywhere: storeys of rolling ground, joined by ladders.

use super::{Detail, Plan, Tile};

const STOREY: i32 = 25;
/// The mean thickness of a storey's ground.
const GROUND: i32 = 8;

/// The hero starts at the left of the middle storey, and the exit is at its right. Of the `crowd` of objects,
/// one in ten is a spider and the rest are coins.
pub fn plan([width, height]: [i32; 2], crowd: usize) -> Plan {
    let mut plan = Plan::new([width, height], (width * height) as u64);
    let count = height / STOREY;
    let floors = Vec::from_iter((1..=count).map(|storey| ground(&mut plan, storey * height / count)));
    for (above, below) in floors.iter().zip(&floors[1..]) {
        for x in (plan.random.i32(20..90)..width - 1).step_by(150) {
            plan.fill(x..x + 1, above[x as usize]..below[x as usize], Tile::Ladder);
        }
    }
    plan.fill(0..1, 0..height, Tile::Rock);
    plan.fill(width - 1..width, 0..height, Tile::Rock);
    for (class, x) in [("spawn", 3), ("exit", width - 2)] {
        plan.place(class, [x, floors[floors.len() / 2][x as usize] - 1], Detail::Point);
    }
    for number in 0..crowd {
        let (floor, x) = (&floors[plan.random.usize(..floors.len())], plan.random.i32(20..width - 10));
        if number % 10 == 0 {
            let x = x / TERRACE * TERRACE;
            plan.place("spider", [x, floor[x as usize] - 1], Detail::Path(TERRACE - 1));
        } else {
            let y = floor[x as usize] - plan.random.i32(1..5);
            plan.place("coin", [x, y], Detail::Point);
        }
    }
    plan
}

/// The ground is level for this many columns at a time.
const TERRACE: i32 = 7;

/// Draws a storey above the row `bottom`, and gives the top row of its ground in each column.
fn ground(plan: &mut Plan, bottom: i32) -> Vec<i32> {
    let (mean, mut floor) = (bottom - GROUND, Vec::new());
    let mut top = mean;
    for x in (0..plan.width).step_by(TERRACE as usize) {
        let end = plan.width.min(x + TERRACE);
        top = (top + plan.random.i32(-2..=2)).clamp(mean - 3, mean + 3);
        plan.fill(x..end, top..bottom, Tile::Rock);
        floor.extend((x..end).map(|_| top));
        if end - x == TERRACE && plan.random.bool() {
            let shelf = mean - plan.random.i32(9..13);
            plan.fill(x + 2..end, shelf..shelf + 1, Tile::Rock);
            plan.fill(x + 1..x + 2, shelf..top, Tile::Ladder);
        }
    }
    floor
}
