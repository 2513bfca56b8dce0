//! The solver on levels with many switches.

use rungs_shared::Level;
use rungs_shared::geometry::{Rect, TILE};
use rungs_shared::level::{Kind, Origin, Thing};
use rungs_shared::sketch::level;
use rungs_shared::tuning::Tuning;

use crate::solver::{checked, problems, route};
use crate::wide;

/// A sketch with more things, each with its left, top, right and bottom in tiles.
fn with(sketch: &str, more: impl IntoIterator<Item = (Kind, [i64; 4])>) -> Level {
    let bare = level(sketch);
    let thing = |(kind, edges): (Kind, [i64; 4])| {
        let [left, top, right, bottom] = edges.map(|edge| edge * TILE);
        Thing { kind, rect: Rect::new(left, top, right, bottom), origin: Origin::Shape(0) }
    };
    let things = bare.things().iter().cloned().chain(more.into_iter().map(thing)).collect();
    Level::new(bare.grid.clone(), things, bare.spawn, &Tuning::default())
}

/// A corridor whose floor is row 4, with `ending` from column 90. Twenty levers each open a gate before that.
fn corridor(ending: &str, more: Vec<(Kind, [i64; 4])>) -> Level {
    let rows = format!("# . . .S{}{ending} #", ".".repeat(88));
    let switches = (0..20).flat_map(|gate: u8| {
        let x = 4 * i64::from(gate) + 4;
        [(Kind::Lever { gate: Some(gate) }, [x, 3, x + 1, 4]), (Kind::Gate { gate }, [x + 2, 1, x + 3, 4])]
    });
    with(&wide(112, &rows), switches.chain(more))
}

#[test]
fn twenty_levers_are_checked_in_full() {
    let check = checked(&corridor("..C..^....E.", vec![]));
    assert_eq!((check.route().is_some(), check.problems(), check.cut_short()), (true, &[][..], false));
}

#[test]
fn a_soft_lock_behind_twenty_levers_is_found() {
    // A lever shuts the last gate behind him, and the key that opened it is gone. He can jump the checkpoint.
    let last =
        vec![(Kind::Lever { gate: Some(20) }, [97, 3, 98, 4]), (Kind::Gate { gate: 20 }, [95, 1, 96, 4])];
    let opener = (Kind::Key { key: 0, gate: Some(20) }, [93, 1, 94, 4]);
    let level = corridor("..C.......^....E.", [last, vec![opener]].concat());
    assert_eq!(problems(&level), [("checkpoint", 92), ("checkpoint", 1)]);
}

#[test]
fn a_lever_is_shut_again_to_make_a_bridge() {
    // One lever works a door and the bridge beyond it, and a second is between them.
    let sketch = wide(34, &format!("# . . S{}E. ############{}#", ".".repeat(30), ".".repeat(16)));
    let (lever, gate) = (Kind::Lever { gate: Some(0) }, Kind::Gate { gate: 0 });
    let things = [
        (lever.clone(), [2, 3, 3, 4]),
        (gate.clone(), [5, 1, 6, 4]),
        (lever, [8, 3, 9, 4]),
        (gate, [12, 4, 28, 5]),
    ];
    route(&with(&sketch, things));
}

#[test]
fn a_pit_is_a_trap_only_with_the_gate_that_shuts_it() {
    let sketch = wide(16, &format!("# . . S.............E. {} #####....H# #", "#####....H# ".repeat(6)));
    let (key, gate) = (Kind::Key { key: 0, gate: Some(0) }, Kind::Gate { gate: 0 });
    let pit = |key_edges| problems(&with(&sketch, [(key.clone(), key_edges), (gate.clone(), [8, 5, 9, 11])]));
    assert_eq!(pit([2, 1, 3, 4]), []);
    assert!(matches!(pit([2, 1, 3, 2])[..], [("trap", 5..=7)]));
}

#[test]
fn the_very_edge_of_a_floor_with_spikes_is_a_footing() {
    let sketch = wide(12, "# . . . ........o.E. .....# ....^# ....# ....# .S..# #");
    assert_eq!(problems(&level(&sketch)), []);
    route(&level(&sketch));
}

#[test]
fn a_soft_lock_that_takes_going_back_over_wide_gaps_is_found() {
    // One lever works the gates on both sides of the checkpoint. If they shut behind it, the way on is still clear.
    let sketch = wide(40, "# . . . . ..S..............................C...E. #####.......###.......#");
    let (lever, gate) = (Kind::Lever { gate: Some(0) }, Kind::Gate { gate: 0 });
    let things = |exit_gate| {
        [(lever.clone(), [0, 5, 1, 6]), (gate.clone(), [28, 1, 29, 6]), (gate.clone(), exit_gate)]
    };
    assert_eq!(problems(&with(&sketch, things([35, 1, 36, 6]))), [("checkpoint", 33)]);
    assert_eq!(problems(&with(&sketch, things([30, 1, 31, 6]))), []);
}

#[test]
fn stepladders_that_are_alike_are_not_tried_in_every_order() {
    let sketch = wide(11, "# . . .SAAAAAuuE. #");
    let check = checked(&level(&sketch));
    assert_eq!((check.route().is_some(), check.problems(), check.cut_short()), (true, &[][..], false));
}
