//! What the ground is made of.

use rungs_shared::sketch::{Sketch, level};
use rungs_shared::{Events, State};

use crate::solver::{route, verdict};
use crate::{assert_near, count, end, highest, play, wide};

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

#[test]
fn a_conveyor_carries_and_lends_its_speed_to_a_jump() {
    let belt = |floor| level(&wide(20, &format!(". ..........S. {floor}")));
    assert_near(end(&belt(">"), "wait*60").x, 13.5, 0.01);
    assert_near(end(&belt("<"), "jump*60").x, 7.5, 0.06);
}

#[test]
fn he_can_walk_away_from_a_wall_that_a_conveyor_holds_him_against() {
    assert!(end(&level("......# .....S# >>>>>>#"), "wait*30 left*30").x < 4.5);
}

#[test]
fn a_crumbling_floor_holds_half_a_second_and_comes_back_once_he_is_out_of_it() {
    let ticks = play(&level(". S % . . #"), "wait*200 jump*40");
    assert_eq!(ticks.iter().position(|tick| tick.state == State::Falling), Some(36));
    assert_eq!(highest(&ticks[200..]), 4.5);
    assert_eq!(end(&level(". S % #"), "wait*600").y, 3.0);
    assert_eq!(end(&level(". S % #"), "wait*600 jump*60").y, 2.0);
}

#[test]
fn a_long_crumbling_bridge_is_run_over() {
    assert_eq!(
        end(&level(&wide(90, &format!(". S{}E. %", ".".repeat(87)))), "run+right*500").state,
        State::Won
    );
}

#[test]
fn a_swimmer_goes_four_ways_more_slowly_than_a_walk_and_floats_at_the_surface() {
    let sea = Sketch::new(&wide(21, &format!(". {} #", "~ ".repeat(16)))).spawn(10.5, 9.0).level();
    for (way, dx, dy) in [("left", -1.0, 0.0), ("right", 1.0, 0.0), ("up", 0.0, -1.0), ("down", 0.0, 1.0)] {
        let there = end(&sea, &format!("{way}*60"));
        assert_near((there.x - 10.5) * dx + (there.y - 9.0) * dy, 4.0, 0.3);
    }
    let ticks = play(&sea, "up*300");
    assert!(ticks.iter().all(|tick| tick.state == State::Swimming));
    assert_eq!(highest(&ticks), 1.75);
}

#[test]
fn a_jump_at_the_surface_clears_a_bank_a_tile_high_whatever_the_jump() {
    let pool =
        Sketch::new("..... ..... ...## ~~~## ~~~## ~~~## #####").spawn(2.5, 6.0).tuned("jumpHeight", 0.5);
    let ticks = play(&pool.level(), "up*60 right+jump*1 right*40");
    assert_eq!((count(Events::JUMPED, &ticks), ticks.last().unwrap().y), (1, 2.0));
}

#[test]
fn the_car_sinks_slowly() {
    let fallen = |below| {
        end(
            &level(&format!("... .V. {} ###", format!("{below} ").repeat(30)).replacen("...", ".S.", 1)),
            "use*1 wait*60",
        )
        .y
    };
    assert!(fallen("~~~") < fallen("...") / 2.0);
}

#[test]
fn the_solver_swims_and_waits_for_a_floor_to_go() {
    let pool = "######### #...#...# #...#...# #S..#..E# ##~~#~~## ##~~#~~## ##~~~~~## ##~~~~~## #########";
    assert!(route(&level(pool)).contains(&State::Swimming));
    route(&level("##### #...# #.S.# ##%## #...# #..E# #####"));
    assert_eq!(verdict("##### #...# #.S.# ##I## #...# #..E# #####"), "unreachable");
}
