//! Seeded levels and button mashing.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use rungs_shared::sketch::Sketch;
use rungs_shared::{Buttons, Script};

pub const WIDTH: usize = 24;
const HEIGHT: usize = 14;
/// Every material and every thing that cannot kill.
pub const EVERYTHING: &str = r"######--HHHH=X//\\__TVGlk~~WI><%%::vBZAu";

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A walled floor, with strokes of each of `cells` across or down it.
pub fn rows(cells: &'static str) -> impl Strategy<Value = Vec<String>> {
    let stroke = (select(cells.as_bytes()), 0..WIDTH, 2..HEIGHT - 1, 1..6_usize, any::<bool>());
    vec(stroke, 10..40).prop_map(|strokes| {
        let mut grid = vec![[b'.'; WIDTH]; HEIGHT];
        for (cell, x, y, length, down) in strokes {
            for step in 0..if b"#-H~WI><%:vBZ".contains(&cell) { length } else { 1 } {
                let (x, y) = if down { (x, y + step) } else { (x + step, y) };
                grid[y.min(HEIGHT - 1)][x.min(WIDTH - 1)] = cell;
            }
        }
        grid[HEIGHT - 1] = [b'#'; WIDTH];
        (grid[6][10], grid[7][10]) = (b'.', b'S');
        grid.iter().map(|row| String::from_utf8_lossy(row).into_owned()).collect()
    })
}

pub fn buttons() -> impl Strategy<Value = Buttons> {
    let part =
        |names: &'static [&'static str]| select(names).prop_map(|name| name.parse::<Buttons>().unwrap());
    let parts = (
        part(&["left", "right", "run+left", "run+right", "wait"]),
        part(&["wait", "wait", "up", "down", "crouch"]),
        part(&["wait", "wait", "wait", "jump", "jump", "use", "transform", "dash"]),
    );
    parts.prop_map(|(across, along, once)| across | along | once)
}

pub fn mashing() -> impl Strategy<Value = Script> {
    vec((buttons(), select(&[1, 2, 5, 12, 30][..])), 1..60).prop_map(|holds| {
        let mut script = Script::default();
        holds.into_iter().for_each(|(buttons, ticks)| script.hold(buttons, ticks));
        script
    })
}

/// Two points anywhere in the level, on half tiles.
pub fn course() -> impl Strategy<Value = [[f64; 2]; 2]> {
    (0..48, 0..26, 0..48, 0..26)
        .prop_map(|(a, b, c, d)| [[a, b], [c, d]].map(|at| at.map(|n| f64::from(n) / 2.0)))
}

/// The moves that a level may give the hero.
#[derive(Clone, Copy, Debug)]
pub struct Abilities([f64; 3]);

impl Abilities {
    pub fn sketch(self, rows: &[String]) -> Sketch {
        let named = ["airJumps", "wallJump", "dash"].into_iter().zip(self.0);
        named.fold(Sketch::new(&rows.join(" ")), |sketch, (name, value)| sketch.tuned(name, value))
    }
}

pub fn abilities() -> impl Strategy<Value = Abilities> {
    (0..3, 0..2, 0..2).prop_map(|(jumps, walls, dash)| Abilities([jumps, walls, dash].map(f64::from)))
}
