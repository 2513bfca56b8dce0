//! The solver spends its finer searches only where a flight may come to something, and must lose nothing by that.

use std::sync::Arc;

use proptest::prelude::*;
use rungs_shared::geometry::cell_of;
use rungs_shared::sketch::{Sketch, level};
use rungs_shared::solve::Check;
use rungs_shared::{Sim, State};

use crate::generated::{abilities, course, mashing, rows, seeded};
use crate::solver::{checked, problems};
use crate::wide;

#[test]
fn a_coin_a_hair_too_high_is_a_problem_and_one_a_hair_lower_is_not() {
    let sketch = Sketch::new(&wide(12, ".....o. . . . . . .S.......E. #"));
    assert_eq!(problems(&sketch.clone().tuned("jumpHeight", 4.45).level()), [("coin", 5)]);
    assert_eq!(problems(&sketch.tuned("jumpHeight", 4.55).level()), []);
}

#[test]
fn a_ledge_just_out_of_reach_does_not_use_up_the_finer_grains() {
    let wall = format!(". ...........E. {} .S........# #", "..........# ".repeat(3));
    let check = checked(&level(&wide(13, &wall)));
    assert_eq!(check.route(), None);
    assert!(check.states() < 2000, "{} states", check.states());
}

#[test]
fn a_ladder_that_swings_by_is_caught_without_the_finer_grains() {
    let chasm = format!(". . . . . .S{}E. ####{}#", ".".repeat(36), ".".repeat(32));
    let level = Sketch::new(&wide(40, &chasm)).moving_ladder(&[[31.0, 0.0], [9.0, 0.0]], 6.0).level();
    let check = checked(&level);
    assert!(check.route().is_some() && check.states() < 5000, "{} states", check.states());
}

#[test]
fn the_parts_of_a_check_give_the_same_answers_on_other_threads() {
    let mut level = level(&wide(14, "o. . . . . . . ......H. .S....H....E. #"));
    level.needs = ["canClimb", "exit"].map(|name| name.parse().unwrap()).into();
    let (whole, mut parted) = (checked(&level), Check::new(Arc::new(level), None));
    parted.finish_in_parts(
        || (),
        |parts| {
            assert_eq!(parts.len(), 3);
            std::thread::scope(|scope| parts.into_iter().for_each(|part| _ = scope.spawn(part)));
        },
    );
    assert_eq!(Vec::from_iter(whole.problems().iter().map(|it| it.kind.name())), ["coin", "skip"]);
    assert_eq!((whole.problems(), whole.skips()), (parted.problems(), parted.skips()));
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn every_coin_that_random_play_takes_is_in_reach(
        mut rows in rows(r"######--HH/\_^T~I>%BZ"),
        script in mashing(),
        beat in course(),
        able in abilities(),
    ) {
        let build = |rows: &[String]| able.sketch(rows).spider(&beat, 2.0).level();
        let open = build(&rows);
        let mut sim = Sim::new(&open);
        for held in script.ticks() {
            let centre = sim.rect(&open).centre();
            sim.step(&open, held);
            if sim.state == State::Dead {
                break;
            }
            let column = cell_of(centre.x) as usize;
            let row = usize::try_from(cell_of(centre.y)).ok().and_then(|row| rows.get_mut(row));
            if let Some(row) = row.filter(|row| row.as_bytes()[column] == b'.') {
                row.replace_range(column..=column, "o");
            }
        }
        prop_assert_eq!(problems(&build(&rows)), []);
    }
}
