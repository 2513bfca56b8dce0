//! Levels for the solver: a row of obstacles, each of which can be passed.

use super::{Detail, Plan, Tile};

/// The columns that an obstacle has to itself.
const SECTION: i32 = 12;

/// Pits, cliffs with ladders, crawls and stacks of ledges. With `machines`, every fourth section is a chasm that
/// only a mover crosses, and a gate before the exit opens to a key on a high ledge.
pub fn plan([width, height]: [i32; 2], seed: u64, machines: bool) -> Plan {
    let mut plan = Plan::new([width, height], seed);
    let (sections, mut floor) = (width / SECTION, height - 4);
    plan.fill(0..SECTION / 2, floor..height, Tile::Rock);
    plan.place("spawn", [2, floor - 1], Detail::Point);
    let mut key = None;
    for section in 0..sections - 1 {
        let x = SECTION / 2 + section * SECTION;
        if machines && section % 4 == 1 {
            plan.place("mover", [x + 1, floor - 1], Detail::Path(SECTION - 3));
            continue;
        }
        if machines && section == sections / 2 / 4 * 4 {
            key = Some(ledges(&mut plan, x, floor));
            continue;
        }
        floor = match plan.random.u8(..4) {
            0 => pit(&mut plan, x, floor),
            1 => cliff(&mut plan, x, floor),
            2 => crawl(&mut plan, x, floor),
            _ => {
                let top = ledges(&mut plan, x, floor);
                plan.place("coin", top, Detail::Point);
                floor
            }
        };
        if machines && section % 4 == 0 {
            plan.place("checkpoint", [x + SECTION - 2, floor - 1], Detail::Point);
        }
    }
    plan.fill(sections * SECTION - SECTION / 2..width, floor..height, Tile::Rock);
    plan.place("exit", [width - 2, floor - 1], Detail::Point);
    if let Some(key) = key {
        plan.fill(width - 5..width - 4, 0..floor - 3, Tile::Rock);
        let gate = plan.place("gate", [width - 5, floor - 3], Detail::Tall(3));
        plan.place("key", key, Detail::Opens(gate));
    }
    plan
}

/// Each obstacle draws the section from column `x`, which is entered on `floor`. This gives the floor that it ends on.
fn pit(plan: &mut Plan, x: i32, floor: i32) -> i32 {
    let (gap, beyond) =
        (plan.random.i32(2..=5), (floor + plan.random.i32(-1..=3)).clamp(12, plan.height - 2));
    plan.fill(x..x + 3, floor..plan.height, Tile::Rock);
    plan.fill(x + 3 + gap..x + SECTION, beyond..plan.height, Tile::Rock);
    beyond
}

/// A wall too tall to jump, whose ladder may hang short of the ground.
fn cliff(plan: &mut Plan, x: i32, floor: i32) -> i32 {
    let (top, foot) = (floor - plan.random.i32(6..=9), floor - plan.random.i32(0..=2));
    let beyond = (floor + plan.random.i32(-4..=3)).clamp(12, plan.height - 2);
    plan.fill(x..x + 5, floor..plan.height, Tile::Rock);
    plan.fill(x + 4..x + 5, top..foot, Tile::Ladder);
    plan.fill(x + 5..x + 7, top..plan.height, Tile::Rock);
    plan.fill(x + 7..x + SECTION, beyond..plan.height, Tile::Rock);
    beyond
}

fn crawl(plan: &mut Plan, x: i32, floor: i32) -> i32 {
    let length = plan.random.i32(2..=5);
    plan.fill(x..x + SECTION, floor..plan.height, Tile::Rock);
    plan.fill(x + 3..x + 3 + length, floor - 8..floor - 1, Tile::Rock);
    floor
}

/// Gives the cell on the highest ledge.
fn ledges(plan: &mut Plan, x: i32, floor: i32) -> [i32; 2] {
    plan.fill(x..x + SECTION, floor..plan.height, Tile::Rock);
    let mut top = [x, floor];
    for y in [floor - 3, floor - 6, floor - 9] {
        let left = x + plan.random.i32(2..7);
        plan.fill(left..left + 3, y..y + 1, Tile::Ledge);
        top = [left + 1, y - 1];
    }
    top
}
