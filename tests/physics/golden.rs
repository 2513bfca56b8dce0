//! Golden runs: the same input on the same level gives the same run for as long as `RULES_VERSION` stands.

use std::fmt::Write;
use std::path::Path;

use rungs_shared::sketch::Sketch;
use rungs_shared::{Buttons, RULES_VERSION, Run};

/// The course on which he has every ability.
const ABLE: &str = "abilities";
/// Ground that meets every rule between them. Add to the end: a new run needs no new version.
const COURSES: [(&str, &str); 8] = [
    ("blocks", "######"),
    ("slopes", r"###//\\__"),
    ("ladders", "##HHH--=X"),
    ("things", "###--^!TTCoGlk"),
    ("cars", "###_^VVV-T"),
    ("materials", "##~~~~WII><%%"),
    ("acting", "##H::vBBZZAu"),
    (ABLE, "####HH-~V"),
];
const MOVES: [&str; 17] = [
    "right",
    "left",
    "run+right",
    "run+left",
    "right+jump",
    "run+left+jump",
    "jump",
    "up",
    "run+up+right",
    "up+left+jump",
    "run+down",
    "down+jump",
    "crouch+right",
    "use",
    "transform",
    "wait",
    "dash",
];

/// Numbers of our own, since a library's may change with its version.
struct Dice(u64);

impl Dice {
    fn roll(&mut self, sides: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (self.0 >> 33) as usize % sides
    }
}

fn checksum(name: &str, cells: &str, seed: u64) -> u64 {
    let mut dice = Dice(seed);
    let mut cell = |x, y| match (x, y) {
        (8, 7) => 'S',
        (8, 6) | (_, 0) => '.',
        (1.., 11) => '#',
        _ if dice.roll(5) == 0 => cells.as_bytes()[dice.roll(cells.len())].into(),
        _ => '.',
    };
    let rows: Vec<String> = (0..12).map(|y| (0..20).map(|x| cell(x, y)).collect()).collect();
    let sketch =
        Sketch::new(&rows.join(" ")).mover(&[[13.0, 10.0], [16.0, 3.0]], 3.0, seed.is_multiple_of(2));
    let abilities = ["airJumps", "wallJump", "dash"].into_iter().filter(|_| name == ABLE);
    let sketch = abilities.fold(sketch, |sketch, ability| sketch.tuned(ability, 1.0));
    let level =
        sketch.moving_ladder(&[[3.0, 3.0], [9.0, 5.0]], 2.0).spider(&[[1.0, 11.0], [6.0, 11.0]], 2.0).level();
    let (mut run, mut sum) = (Run::new(&level), 0_u64);
    for _ in 0..150 {
        let held: Buttons = MOVES[dice.roll(MOVES.len())].parse().unwrap();
        for _ in 0..=dice.roll(25) {
            let events = run.step(&level, held).event_names().concat() + run.sim.state.name();
            let numbers = [run.sim.feet.x, run.sim.feet.y].into_iter().chain(events.bytes().map(i64::from));
            sum = numbers.fold(sum, |sum, number| (sum ^ number as u64).wrapping_mul(0x100_0000_01b3));
        }
    }
    sum
}

#[test]
fn runs_change_only_with_the_version_of_the_rules() {
    let mut runs = String::new();
    for (name, cells) in COURSES {
        (0..12)
            .for_each(|seed| writeln!(runs, "{name} {seed} {:016x}", checksum(name, cells, seed)).unwrap());
    }
    let path =
        Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/physics/golden/rules-{RULES_VERSION}.txt"));
    let pinned = std::fs::read_to_string(&path).unwrap_or_default();
    let changed: Vec<_> = pinned.lines().filter(|line| !runs.lines().any(|run| run == *line)).collect();
    assert_eq!(changed, [""; 0], "these runs have changed: undo that, or raise RULES_VERSION");
    if runs.lines().count() != pinned.lines().count() {
        assert!(std::env::var_os("REWRITE_DOCS").is_some(), "pin the new runs with REWRITE_DOCS=1");
        std::fs::write(path, runs).unwrap();
    }
}
