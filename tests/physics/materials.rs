//! What the ground is made of.

use rungs_shared::sketch::level;

use crate::{play, wide};

/// How far he goes before he is at top speed, and how far he slides from it.
fn start_and_stop(floor: &str) -> [f64; 2] {
    let ticks = play(&level(&wide(60, &format!(". S. {floor}"))), "run+right*120 wait*120");
    let at_speed = ticks.windows(2).find(|pair| pair[1].x - pair[0].x > 11.37 / 60.0).unwrap();
    [at_speed[1].x - 0.5, ticks[239].x - ticks[119].x]
}

#[test]
fn ice_takes_three_times_as_far_to_start_and_to_stop_on() {
    let (on_ice, on_rock) = (start_and_stop("I"), start_and_stop("#"));
    assert!(on_ice[0] >= 3.0 * on_rock[0] && on_ice[1] >= 3.0 * on_rock[1], "{on_ice:?} {on_rock:?}");
}

#[test]
fn ice_under_the_floor_or_beside_it_changes_nothing() {
    assert_eq!(start_and_stop("# I"), start_and_stop("#"));
}
