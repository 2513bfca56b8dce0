//! Air jumps, wall jumps, the dash, and the rest of the tuning.

use rungs_shared::geometry::Point;
use rungs_shared::sketch::{Sketch, level};
use rungs_shared::solve::jump_arcs;
use rungs_shared::{Buttons, Events, State};

use crate::solver::{gap, route, verdict};
use crate::{assert_near, count, end, highest, play, wide};

const TWICE: &str = "jump*22 wait*1 jump*70";

fn flat() -> Sketch {
    Sketch::new(&wide(40, ". S. #"))
}

#[test]
fn an_air_jump_is_most_of_a_jump_and_a_floor_gives_it_back() {
    assert_near(2.0 - highest(&play(&flat().level(), TWICE)), 3.4, 0.05);
    let ticks = play(&flat().tuned("airJumps", 1.0).level(), &format!("{TWICE} wait*30 {TWICE}"));
    assert_near(2.0 - highest(&ticks), 6.25, 0.1);
    assert_eq!(count(Events::JUMPED, &ticks), 4);
}

#[test]
fn a_ladder_a_spring_and_water_give_air_jumps_back() {
    for (sketch, between) in
        [("H H H H H s #", "up*2 jump*3"), (". S T #", "wait*60"), (". S ~ ~ #", "wait*60 up*40 jump*3")]
    {
        let level = Sketch::new(sketch).tuned("airJumps", 1.0).level();
        let ticks = play(&level, &format!("jump*2 wait*1 jump*2 {between} wait*8 jump*1"));
        assert!(ticks.last().unwrap().events.contains(Events::JUMPED), "{sketch}");
    }
}

#[test]
fn a_wall_slide_is_slow_and_the_sides_of_the_map_are_no_walls() {
    let shaft = Sketch::new(&"..# ".repeat(40)).tuned("wallJump", 1.0).spawn(1.0, 2.0).level();
    assert_near(end(&shaft, "right*120").y - end(&shaft, "right*60").y, 6.6, 0.01);
    assert_eq!(end(&shaft, "left*60").state, State::Falling);
}

#[test]
fn a_dash_is_four_level_tiles_and_once_in_the_air() {
    let sky = Sketch::new(&wide(30, &". ".repeat(40))).tuned("dash", 1.0).spawn(5.0, 3.0).level();
    let ticks = play(&sky, "dash*1 left*20 dash*1 wait*5");
    let dashing: Vec<_> = ticks.iter().filter(|tick| tick.state == State::Dashing).collect();
    assert_near(dashing.last().unwrap().x, 9.0, 0.001);
    assert!(dashing.iter().all(|tick| tick.y == 3.0) && count(Events::DASHED, &ticks) == 1);
}

#[test]
fn a_dash_goes_up_a_slope_and_a_jump_out_of_one_is_no_longer_than_a_run() {
    assert_eq!(end(&Sketch::new("...... ...... S./### ######").tuned("dash", 1.0).level(), "dash*14").y, 2.0);
    let level = flat().tuned("dash", 1.0).level();
    let ticks = play(&level, "dash*2 run+right+jump*3");
    assert!(ticks[4].state == State::Jumping && ticks[4].x - ticks[3].x < 11.4 / 60.0);
}

#[test]
fn the_other_knobs_do_what_they_say() {
    let sky = Sketch::new(&". ".repeat(40)).spawn(0.5, 2.0).tuned("maxFall", 8.0).level();
    assert_near(end(&sky, "wait*90").y - end(&sky, "wait*30").y, 8.0, 0.001);
    let jumps = |name, script| {
        [0.0, 0.1].map(|time| count(Events::JUMPED, &play(&gap(9).tuned(name, time).level(), script)))
    };
    assert_eq!(jumps("coyoteTime", "right*77 right+jump*2"), [0, 1]);
    assert_eq!(jumps("jumpBuffer", "jump*1 wait*10 jump*10"), [1, 2]);
    let went = |name, script| [0.5, 2.0].map(|share| end(&flat().tuned(name, share).level(), script).x);
    assert!(went("acceleration", "right*10").is_sorted_by(|a, b| a < b));
    assert!(went("airControl", "jump*1 right+jump*10").is_sorted_by(|a, b| a < b));
}

#[test]
fn the_solver_uses_each_ability_only_where_it_is_given() {
    let cliff = format!("...E {} S..# ####", "...# ".repeat(4));
    let shaft = format!("#.....E {} #.S.### #######", "#...### ".repeat(13));
    let chasm = wide(23, &format!(". S{}E. ########{}#", ".".repeat(20), ".".repeat(12)));
    for (sketch, ability) in [(cliff, "airJumps"), (shaft, "wallJump"), (chasm, "dash")] {
        assert_eq!(verdict(&sketch), "no-route");
        route(&Sketch::new(&sketch).tuned(ability, 1.0).level());
    }
}

#[test]
fn jump_arcs_show_the_abilities() {
    let farthest = |sketch: Sketch| {
        jump_arcs(&sketch.level(), Point::foot_of_cell(1, 1)).pop().unwrap().pop().unwrap().to_tiles()[0]
    };
    assert!(farthest(flat().tuned("dash", 1.0)) > farthest(flat()) + 3.0);
    assert!(farthest(flat().tuned("airJumps", 1.0)) > farthest(flat()) + 4.0);
}

#[test]
fn only_the_buttons_that_can_do_something_are_useful() {
    let optional = Buttons::DASH | Buttons::USE | Buttons::TRANSFORM;
    assert_eq!(level("S #").useful_buttons() & optional, Buttons::empty());
    assert_eq!(level("SA ##").useful_buttons() & optional, Buttons::USE);
    assert_eq!(Sketch::new("SV ##").tuned("dash", 1.0).level().useful_buttons() & optional, optional);
}
