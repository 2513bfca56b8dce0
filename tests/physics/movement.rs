//! Running, jumping and climbing.

use rungs_shared::geometry::Point;
use rungs_shared::sketch::{Sketch, level};
use rungs_shared::{Events, Level, Sim, State};

use crate::{assert_near, count, end, highest, play, wide};

fn flat() -> Sketch {
    Sketch::new(&wide(60, ". .S. #"))
}

fn speed(level: &Level, buttons: &str) -> f64 {
    let ticks = play(level, &format!("{buttons}*40"));
    (ticks[39].x - ticks[29].x).hypot(ticks[39].y - ticks[29].y) * 6.0
}

#[test]
fn each_speed_follows_its_own_property_alone() {
    let level = flat().tuned("walkSpeed", 3.0).level();
    assert_near(speed(&level, "right"), 3.0, 0.001);
    assert_near(speed(&level, "run+right"), 11.375, 0.001);
    assert_near(speed(&level, "run+crouch+right"), 3.25, 0.001);
}

#[test]
fn a_held_jump_has_its_height_under_any_gravity() {
    for gravity in [2.0, 64.0, 1000.0] {
        let level = flat().tuned("gravity", gravity).tuned("jumpHeight", 5.0).level();
        assert_near(2.0 - highest(&play(&level, "jump*400")), 5.0, 0.001);
    }
}

#[test]
fn a_tapped_jump_is_about_a_third() {
    assert_near(2.0 - highest(&play(&flat().level(), "jump*1 wait*60")), 3.4 / 3.0, 0.2);
}

#[test]
fn the_apex_is_softer_while_jump_is_held() {
    let hang = |script| {
        let ticks = play(&flat().level(), script);
        ticks.iter().filter(|tick| tick.y < highest(&ticks) + 0.1).count()
    };
    assert!(hang("jump*60") > hang("jump*10 wait*50"));
}

#[test]
fn a_thin_wall_and_a_thin_hazard_stop_any_speed() {
    let run = |cell| {
        let sketch = format!("{0}{cell}. .S{1}{cell}. #", ".".repeat(50), ".".repeat(48));
        play(&Sketch::new(&wide(60, &sketch)).tuned("runSpeed", 1000.0).level(), "run+right*20")
    };
    assert_near(run('#')[19].x, 50.0 - 0.3125, 0.0);
    assert_eq!(count(Events::DIED, &run('^')), 1);
}

#[test]
fn the_sides_are_walls_also_above_the_map() {
    assert_near(end(&flat().level(), "left+jump*25").x, 0.3125, 0.0);
}

#[test]
fn a_grazed_corner_lets_a_jump_pass_and_a_square_hit_does_not() {
    let rise =
        |x| 4.0 - highest(&play(&Sketch::new("##.. .... .... .... ####").spawn(x, 4.0).level(), "jump*40"));
    assert_near(rise(2.1), 3.4, 0.001);
    assert_near(rise(2.0), 1.5, 0.0);
}

#[test]
fn a_jump_just_short_of_a_ledge_gets_onto_it() {
    let on_top = |height| {
        end(&Sketch::new("... ..# ..# .S# ###").tuned("jumpHeight", height).level(), "right+jump*60").y
    };
    assert_eq!((on_top(2.85), on_top(2.7)), (1.0, 4.0));
}

#[test]
fn a_hole_one_tile_wide_is_fallen_into() {
    for gait in ["right", "run+right"] {
        assert_eq!(end(&level("...... S..... ###.## ###.## ######"), &format!("{gait}*60")).y, 4.0);
    }
}

#[test]
fn climbing_is_no_faster_on_a_diagonal() {
    let net = level(&wide(9, "H H H H H H sH #"));
    assert_near(speed(&net, "up"), 4.5, 0.001);
    assert_near(speed(&net, "up+right"), 4.5, 0.001);
}

#[test]
fn a_narrow_ladder_draws_him_to_its_middle_and_a_net_does_not() {
    let x =
        |row: &str| end(&Sketch::new(&format!("{} #####", row.repeat(5))).spawn(2.1, 5.0).level(), "up*20").x;
    assert_near(x("..H.. "), 2.5, 0.0);
    assert_near(x(".HHH. "), 2.1, 0.001);
}

#[test]
fn the_top_of_a_ladder_is_reached_with_no_hop_at_any_speed() {
    for speed in [4.5, 500.0] {
        let level = Sketch::new(".H. ... ... ... .H. .H. .s. ###").tuned("climbSpeed", speed).level();
        assert_eq!(highest(&play(&level, "up*90")), 4.0);
    }
}

#[test]
fn a_hero_put_in_a_tunnel_crouches_and_one_put_in_a_wall_is_moved_out() {
    let level = level("S....## ..##.## ....... #######");
    assert_eq!(Sim::at(&level, Point::foot_of_cell(2, 2)).state, State::Crouching);
    let moved = Sim::at(&level, Point::from_tiles(4.5, 3.3));
    assert_eq!((moved.feet, moved.state), (Point::from_tiles(4.5, 3.0), State::Idle));
}
