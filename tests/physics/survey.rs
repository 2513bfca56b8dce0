//! The search for problems leaves out the jumps that can find nothing, and must lose nothing by that.

use std::sync::Arc;

use rungs_shared::sketch::{Sketch, level};
use rungs_shared::solve::Check;

use crate::solver::problems;
use crate::wide;

#[test]
fn a_coin_beyond_a_row_of_springs_is_in_reach() {
    let springs = format!("#####^^^{}#", "T^^^^^^^".repeat(4));
    let sketch = wide(46, &format!("{} {}o. .S.E. {springs}", ". ".repeat(10), ".".repeat(43)));
    assert_eq!(problems(&level(&sketch)), []);
}

#[test]
fn a_coin_that_takes_steering_all_the_way_down_a_long_fall_is_in_reach() {
    let fall = |column: usize| {
        let coin = format!("{}o.", ".".repeat(column));
        problems(&level(&wide(60, &format!(". . . . E.S. ###. {} {coin} . .", ". ".repeat(40)))))
    };
    let farthest = (3..58).take_while(|&column| fall(column).is_empty()).last();
    assert!(farthest >= Some(28), "{farthest:?}");
}

#[test]
fn a_trap_under_a_hatch_one_tile_wide_is_found() {
    for start in 0..4 {
        let sketch = Sketch::new(&wide(14, ". . . ............E. #######-# ##......# ##..#### #"));
        let found = problems(&sketch.spawn(1.0 + f64::from(start) / 4.0, 4.0).level());
        assert!(matches!(found[..], [("trap", 2..=3)]), "{found:?}");
    }
}

#[test]
fn a_pit_whose_parts_are_joined_only_by_jumps_is_one_trap() {
    let rows = format!(
        ". . . .S.....................E. {} {} #",
        "###........# ".repeat(6),
        "###...##...# ".repeat(2)
    );
    let found = problems(&level(&wide(26, &rows)));
    assert!(matches!(found[..], [("trap", _)]), "{found:?}");
}

#[test]
fn a_pit_is_no_trap_if_a_tide_drowns_him_there() {
    let pit = Sketch::new(&wide(12, &format!(". . . .S.......E. {} #", "###...# ".repeat(6))));
    let with_tide_up_to = |top| problems(&pit.clone().tide([3.0, top, 6.0, 11.0], 0.5).level());
    assert_eq!(with_tide_up_to(6.0), []);
    assert!(matches!(with_tide_up_to(9.75)[..], [("trap", _)]));
}

#[test]
fn mapping_the_open_air_changes_no_problem() {
    let level = Arc::new(level(&wide(30, "o. . . . . . . .S..........................E. #")));
    let [plain, mapped] =
        [Check::new(level.clone(), None), Check::new(level, None).mapping_reach()].map(|mut check| {
            check.finish();
            check
        });
    assert_eq!((plain.problems(), plain.problems().len()), (mapped.problems(), 1));
    assert!((0..26).all(|column| mapped.reached(column, 5)) && !mapped.reached(20, 3));
}
