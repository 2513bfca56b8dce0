//! Catches, leaps, and the ladders that act.

use rungs_shared::sketch::{Sketch, level};
use rungs_shared::{Events, Run, Script, State};

use crate::solver::{gap, route, verdict};
use crate::{Tick, assert_near, count, end, highest, play, wide};

/// `rows` under twelve of `above`, over a floor.
fn tall(width: usize, above: &str, rows: &str) -> String {
    wide(width, &format!("{} {rows} #", format!("{above} ").repeat(12)))
}

fn climbs(tick: &Tick) -> bool {
    tick.state.is_climbing()
}

#[test]
fn a_near_miss_is_a_catch_in_the_air_and_not_on_the_ground() {
    let caught = |x, y| climbs(&end(&Sketch::new(&tall(7, "...H.", "...H.")).spawn(x, y).level(), "up*12"));
    assert_eq!([2.45, 2.4, 4.55, 4.6].map(|x| caught(x, 8.0)), [true, false, true, false]);
    assert!(!caught(2.45, 13.0));
}

#[test]
fn a_near_miss_under_a_rail_is_a_catch() {
    let caught = |y| climbs(&end(&Sketch::new("HHH ... ... ... ... ###").spawn(1.5, y).level(), "up*2"));
    assert_eq!([2.7, 2.8].map(caught), [true, false]);
}

#[test]
fn a_stuck_button_takes_him_along_a_rail_and_not_off_its_end() {
    let rail = Sketch::new(&wide(12, ". HHHHHHHH. . . . . #")).spawn(1.5, 2.2).level();
    let there = end(&rail, "up+right*1 right*200");
    assert_eq!((there.state, there.x), (State::Climbing, 8.0 - 0.3125));
    assert_eq!(end(&rail, "up+right*1 right*200 wait*1 right*90").y, 6.0);
}

#[test]
fn leaving_by_the_side_or_over_the_top_with_up_held_is_not_undone_by_a_near_miss() {
    let ladder = level(&tall(9, ".H.", ".s."));
    assert!(end(&ladder, "up*40 up+right*60").x > 4.0);
    assert!(end(&ladder, "up*200 up+right*60").x > 4.0);
}

#[test]
fn a_leap_catches_any_ladder_but_the_one_that_it_left() {
    let rise_to_catch = |sketch: &str, buttons: &str| {
        let ticks = play(&level(sketch), &format!("up*10 {buttons}+up+jump*40"));
        ticks[9].y - ticks[10..].iter().find(|tick| climbs(tick)).unwrap().y
    };
    assert!(rise_to_catch(&tall(12, "H", "sH"), "right") > 3.3);
    assert!(rise_to_catch(&tall(12, "H.H.", "s.H."), "right") < 3.0);
    // One above another, with a gap, is another.
    assert!(rise_to_catch(". H . . H H s #", "wait") < 3.0);
}

#[test]
fn run_climbs_half_as_fast_again_and_slides_down() {
    let ladder = Sketch::new(&tall(1, "H H H", "H")).spawn(0.5, 18.0).level();
    let speed = |buttons| end(&ladder, &format!("up*1 {buttons}*60")).y - end(&ladder, "up*1").y;
    for (buttons, wanted) in [("up", -4.5), ("down", 4.5), ("run+up", -6.75), ("run+down", 11.25)] {
        assert_near(speed(buttons), wanted, 0.01);
    }
}

#[test]
fn a_moving_ladder_carries_its_holder_and_its_top_and_lends_its_speed() {
    let ferry = |y| {
        Sketch::new(&tall(30, ".", ".")).moving_ladder(&[[5.0, 4.0], [25.0, 4.0]], 3.0).spawn(5.0, y).level()
    };
    assert_near(end(&ferry(7.0), "up*1 wait*59").x, 8.0, 0.01);
    assert_near(end(&ferry(4.0), "wait*60").x, 8.0, 0.01);
    assert_near(end(&ferry(7.0), "up*1 wait*29 jump*30").x, 8.0, 0.06);
    assert_eq!(end(&ferry(7.0), "up*90").y, 4.0);
    assert_eq!(end(&ferry(4.0), "down*120").y, 13.0);
}

#[test]
fn a_moving_ladder_does_not_snatch_him_from_a_still_one() {
    let crossing =
        Sketch::new(&tall(12, ".....H.", ".....s.")).moving_ladder(&[[1.0, 7.0], [11.0, 7.0]], 3.0);
    assert_eq!(end(&crossing.level(), "up*30 wait*300").x, 5.5);
}

#[test]
fn a_conveyor_ladder_carries_him_down() {
    let ladder = Sketch::new(&tall(1, "v", "v")).spawn(0.5, 5.0).level();
    assert_near(end(&ladder, "up*1 wait*60").y, 8.0, 0.05);
}

#[test]
fn a_crumbling_ladder_holds_a_steady_climber_to_its_top() {
    let tower = Sketch::new(&format!(".. .. {} ##", ":# ".repeat(9))).spawn(0.5, 11.0).level();
    assert_eq!(highest(&play(&tower, "up*125")), 2.0);
    assert_eq!(end(&tower, "up*60 wait*90").y, 11.0);
}

#[test]
fn brass_is_back_after_a_death_and_a_late_leap_rings_too() {
    let bells = Sketch::new(&tall(9, "B.", "B..^.")).spawn(0.5, 13.0).level();
    let after = |script: &str| {
        let mut run = Run::new(&bells);
        script.parse::<Script>().unwrap().ticks().for_each(|held| _ = run.step(&bells, held));
        format!("{:?}", run.sim.bell())
    };
    assert_eq!(after("jump*60"), "BRASS");
    assert_eq!(after("up*20 jump*60"), "SILVER");
    assert_eq!(after("up*60 right*14 jump*5"), "SILVER");
    assert_eq!(after("up*20 jump*60 right*40 wait*60"), "BRASS");
}

#[test]
fn after_a_death_a_stepladder_is_where_it_last_stood() {
    let yard = level("......... SA..u..^. #########");
    let (lifted, planted) = ("right*8 use*1", "right*8 use*1 right*28 wait*5 use*1");
    let stands_at = |script: String| {
        let mut run = Run::new(&yard);
        script.parse::<Script>().unwrap().ticks().for_each(|held| _ = run.step(&yard, held));
        (0..2).find_map(|thing| run.sim.stepladder_at(&yard, thing)).map(|rect| rect.feet().to_tiles()[0])
    };
    assert_eq!(stands_at(lifted.into()), None);
    assert_eq!(stands_at(format!("{lifted} right*70 wait*60")), Some(1.5));
    assert_eq!(stands_at(format!("{planted} wait*1 use*1 right*40 wait*60")), Some(4.5));
    assert_eq!(count(Events::PLANTED, &play(&yard, &format!("{lifted} wait*1 use*1"))), 1);
}

#[test]
fn a_socket_takes_one_stepladder() {
    let ticks = play(&level("..... SA.A. #####"), "right*8 use*1 right*20 wait*5 use*1");
    assert_eq!((count(Events::LIFTED, &ticks), count(Events::PLANTED, &ticks)), (1, 0));
}

#[test]
fn the_solver_uses_every_ladder_that_acts() {
    route(&gap(24).moving_ladder(&[[9.0, -3.0], [31.0, -3.0]], 2.0).level());
    route(&level(&format!("...E {} S.:# ####", "..:# ".repeat(9))));
    let belfry = format!("........E {} .B.....Z# SB.....Z# #########", ".......Z# ".repeat(8));
    route(&level(&belfry));
    assert_eq!(verdict(&belfry.replace('B', ".")), "no-route");
    let far = ".".repeat(18);
    let cliff = format!("{far}E {} SA{}u# #", format!("{far}# ").repeat(6), &far[3..]);
    route(&level(&wide(19, &cliff)));
    assert_eq!(verdict(&wide(19, &cliff.replace('u', "."))), "no-route");
}
