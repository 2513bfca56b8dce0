//! How hard a level is: windows, and the route that is sought for them.

use std::sync::Arc;

use rungs_shared::sketch::{Sketch, level};
use rungs_shared::solve::{Difficulty, Grading, WIDEST_WINDOW};
use rungs_shared::{Buttons, Events, Level, State};

use crate::solver::{checked, gap};
use crate::{count, end, play, wide};

fn grading(level: &Level) -> Grading {
    Grading::new(Arc::new(level.clone()), checked(level).route().unwrap())
}

/// The difficulty, having made sure that its route wins.
#[track_caller]
fn graded(level: &Level) -> Difficulty {
    let difficulty = grading(level).finish();
    let ticks = play(level, &difficulty.input.to_string());
    assert_eq!((ticks.last().unwrap().state, count(Events::DIED, &ticks)), (State::Won, 0));
    difficulty
}

#[test]
fn a_jumps_window_is_the_number_of_ticks_that_make_it() {
    for (tiles, run_speed) in [(6, 11.375), (7, 11.375), (8, 11.375), (9, 11.375), (6, 8.0), (11, 14.0)] {
        let level = gap(tiles).tuned("runSpeed", run_speed).level();
        let wins =
            |ticks: &u32| end(&level, &format!("run+right*{ticks} run+right+jump*200")).state == State::Won;
        let (wanted, found) = ((1..90).filter(wins).count() as u32, graded(&level));
        assert!(found.window.abs_diff(wanted) <= 2, "{tiles} tiles: {wanted} ticks, but {found:?}");
        assert!((found.at.to_tiles()[0] - 8.0).abs() < 4.0);
    }
}

#[test]
fn a_stroll_has_no_timed_press_and_grades_rise_as_windows_narrow() {
    let stroll = graded(&gap(0).level());
    assert_eq!((stroll.window, stroll.grade, stroll.presses.len()), (WIDEST_WINDOW, 1, 0));
    assert_eq!([30, 20, 19, 12, 11, 7, 6, 4, 3, 1].map(Difficulty::grade_of), [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]);
}

#[test]
fn a_long_easy_way_round_is_taken_over_a_short_hard_one() {
    let pit = format!("{}.........#H# ", "#".repeat(9)).repeat(14);
    let round = level(&wide(
        24,
        &format!(
            ". . S{}E. {pit} {}..........H# {}..........H# #",
            ".".repeat(21),
            "#".repeat(9),
            "#".repeat(9)
        ),
    ));
    let found = graded(&round);
    assert!(found.window >= 20, "{found:?}");
    assert!(found.input.len() > 2 * checked(&round).route().unwrap().len());
}

#[test]
fn a_mover_is_waited_for_standing_still() {
    let route = graded(&gap(30).mover(&[[36.0, 2.0], [10.0, 2.0]], 4.0, false).level()).input;
    let jumps = route.holds().iter().filter(|(buttons, _)| buttons.contains(Buttons::JUMP)).count();
    let still = route.ticks().filter(|held| held.is_empty()).count();
    assert!(jumps <= 3 && still > route.len() as usize / 2, "{route}");
}

#[test]
fn the_moment_to_pass_a_spider_is_a_timed_press() {
    let window = |speed| {
        let shaft =
            Sketch::new("######.##### ######.##### ######.##### ............ S..........E ############");
        graded(&shaft.spider(&[[6.0, 4.9], [6.0, 1.0]], speed).level()).window
    };
    assert!(window(20.0) < 20 && window(2.0) == WIDEST_WINDOW, "{} {}", window(20.0), window(2.0));
}

#[test]
fn an_air_jump_makes_a_tight_gap_easier() {
    assert!(graded(&gap(9).tuned("airJumps", 1.0).level()).window > graded(&gap(9).level()).window + 8);
}

#[test]
fn slices_of_any_size_give_the_same_answer() {
    let level = gap(8).spider(&[[2.0, 2.0], [6.0, 2.0]], 1.0).level();
    let mut sliced = grading(&level);
    while !sliced.advance(313) {}
    assert_eq!(sliced.difficulty(), Some(&graded(&level)));
}
