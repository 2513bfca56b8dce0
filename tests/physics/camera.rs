//! The height that the camera follows.

use rungs_shared::sketch::{Sketch, level};

use crate::{assert_near, end, play, wide};

const EYE_HEIGHT: f64 = 1.5 * 7.0 / 8.0;

fn hall() -> Sketch {
    Sketch::new(&wide(9, &format!("{} .S. {}", ". ".repeat(9), "# ".repeat(9))))
}

#[test]
fn a_jump_leaves_the_eye_alone() {
    assert!(play(&hall().level(), "jump*60").iter().all(|tick| tick.eye == 10.0 - EYE_HEIGHT));
}

#[test]
fn a_crouch_lowers_it_by_the_stated_easing() {
    let (start, rest) = (10.0 - EYE_HEIGHT, 10.0 - 0.875 * 7.0 / 8.0);
    assert_near(end(&hall().level(), "crouch*6").eye, rest + (start - rest) * (-12.0_f64 * 0.1).exp(), 0.001);
}

#[test]
fn a_ladder_and_a_fall_take_it_along() {
    let shaft = level(&format!("... ... {} s.. ###", "H.. ".repeat(20)));
    let ticks = play(&shaft, "up*320 right*150");
    assert_near(ticks[319].eye, 2.0 - EYE_HEIGHT, 0.01);
    assert!(ticks.iter().all(|tick| (tick.eye - tick.y).abs() < 4.0));
}

#[test]
fn raise_and_lower_stop_at_the_room_and_let_go() {
    let level = hall().room([0.0, 6.0, 9.0, 12.0]).level();
    assert_near(end(&level, "raise*120").eye, 6.0, 0.001);
    assert_near(end(&level, "lower*120").eye, 12.0, 0.001);
    assert_near(end(&level, "lower*120 wait*90").eye, 10.0 - EYE_HEIGHT, 0.001);
}
