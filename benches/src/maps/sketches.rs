//! Levels for the solver that are drawn as text.

use rungs_shared::Level;
use rungs_shared::geometry::{Point, Rect, TILE};
use rungs_shared::level::{Kind, Origin, Thing};
use rungs_shared::sketch::level;
use rungs_shared::tuning::Tuning;

use super::{Detail, Plan, Tile};

/// Stretches of ground 200 long in all, with pits between some and blocks on or over others.
fn course(height: usize, seed: u64) -> Vec<Vec<u8>> {
    let (mut random, mut rows) = (fastrand::Rng::with_seed(seed), vec![vec![b'.'; 200]; height]);
    let (mut x, floor) = (0, height - 2);
    while x < 200 {
        let end = if x < 175 { x + random.usize(8..16) } else { 200 };
        rows[floor..].iter_mut().for_each(|row| row[x..end].fill(b'#'));
        let blocks = if random.bool() { floor - 4..floor - 3 } else { floor - random.usize(1..4)..floor };
        rows[blocks].iter_mut().for_each(|row| row[x + 4..x + 6].fill(b'#'));
        x = end + random.usize(0..5);
    }
    (rows[floor - 1][1], rows[floor - 1][198]) = (b'S', b'E');
    rows
}

fn from_rows(rows: &[Vec<u8>]) -> Level {
    level(&String::from_utf8_lossy(&rows.join(&b' ')))
}

pub fn pits_and_blocks(seed: u64) -> Level {
    from_rows(&course(16, seed))
}

/// The same with a coin whose underside is five tiles over the ground. A jump from there is a tenth of a tile short.
pub fn pits_and_a_high_coin(seed: u64) -> Level {
    let mut rows = course(16, seed);
    rows[8][196] = b'o';
    from_rows(&rows)
}

/// The same as a map.
pub(super) fn pits_and_blocks_plan(seed: u64) -> Plan {
    let mut plan = Plan::new([200, 16], seed);
    for (y, row) in (0..).zip(course(16, seed)) {
        for (x, symbol) in (0..).zip(row) {
            match symbol {
                b'#' => plan.fill(x..x + 1, y..y + 1, Tile::Rock),
                b'S' => _ = plan.place("spawn", [x, y], Detail::Point),
                b'E' => _ = plan.place("exit", [x, y], Detail::Point),
                _ => {}
            }
        }
    }
    plan
}

/// A wall near the exit is four to eight tiles high.
pub fn too_high_a_wall(seed: u64) -> Level {
    let mut rows = course(40, seed);
    rows[34 - seed as usize % 5..].iter_mut().for_each(|row| row[195] = b'#');
    from_rows(&rows)
}

/// A corridor in which each gate has its own lever, or its own key overhead. `together` puts all the gates last.
pub fn many_gates(count: u8, levers: bool, together: bool) -> Level {
    let width = usize::from(count) * if together { 5 } else { 8 } + 12;
    let (wall, air) = ("#".repeat(width), ".".repeat(width));
    let bare = level(&format!("{wall} {} .S{}E. {wall}", format!("{air} ").repeat(9), &air[4..]));
    let mut things = bare.things().to_vec();
    for number in 0..count {
        let (place, gate) = (i64::from(number), Some(number));
        let (opener, x) = if together {
            (4 * place + 4, 4 * i64::from(count) + 6 + place)
        } else {
            (8 * place + 5, 8 * place + 8)
        };
        let (kind, y) =
            if levers { (Kind::Lever { gate }, 11) } else { (Kind::Key { key: number, gate }, 8) };
        let mut add = |kind, rect| things.push(Thing { kind, rect, origin: Origin::Shape(0) });
        add(kind, Rect::standing(Point::new(opener * TILE, y * TILE), TILE, TILE));
        add(Kind::Gate { gate: number }, Rect::new(x * TILE, TILE, (x + 1) * TILE, 11 * TILE));
    }
    Level::new(bare.grid.clone(), things, bare.spawn, &Tuning::default())
}
