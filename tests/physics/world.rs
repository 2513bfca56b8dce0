//! Slopes, movers, gates and the car.

use rungs_shared::geometry::{Point, tiles};
use rungs_shared::level::Kind;
use rungs_shared::sketch::{Sketch, level};
use rungs_shared::{Buttons, Events, Run, Sim, State};

use crate::{assert_near, count, end, highest, play, wide};

fn void() -> Sketch {
    Sketch::new(&wide(30, &". ".repeat(14)))
}

#[test]
fn a_hill_is_crossed_on_the_ground_at_any_speed() {
    for speed in [3.0, 11.0, 200.0] {
        let hill = Sketch::new(r"......... ......... ..../\... S../##\.. #########")
            .tuned("runSpeed", speed)
            .level();
        let ticks = play(&hill, "run+right*200");
        assert!(ticks.iter().all(|tick| tick.state == State::Running) && ticks[199].x > 8.0, "at {speed}");
    }
}

#[test]
fn he_rests_on_a_slope_and_is_drawn_on_its_surface() {
    let level = Sketch::new("... ... ./# ###").spawn(1.5, 1.0).level();
    let mut sim = Sim::new(&level);
    (0..120).for_each(|_| _ = sim.step(&level, Buttons::empty()));
    assert_eq!((sim.state, tiles(sim.feet.x)), (State::Idle, 1.5));
    assert_near(tiles(sim.drawn_feet(&level).y), 2.5, 0.001);
}

#[test]
fn a_slope_under_a_roof_stops_him_and_lets_him_back() {
    let level = level("###### ...../ S.../# ######");
    let ticks = play(&level, "run+right*90");
    assert!(ticks[60..].iter().all(|tick| (tick.x, tick.y) == (4.1875, 2.5)));
    assert!(end(&level, "run+right*90 left*60").x < 1.0);
}

#[test]
fn two_movers_underfoot_carry_once() {
    let pair =
        void().mover(&[[5.0, 9.0], [13.0, 9.0]], 2.0, false).mover(&[[8.0, 9.0], [16.0, 9.0]], 2.0, false);
    assert_near(end(&pair.spawn(6.5, 9.0).level(), "wait*120").x, 10.5, 0.001);
}

#[test]
fn a_mover_lends_its_speed_to_a_jump() {
    let across = void().mover(&[[5.0, 9.0], [25.0, 9.0]], 6.0, false).spawn(5.0, 9.0).level();
    assert_near(end(&across, "wait*10 jump*80").x, 14.0, 0.15);
    let rising = void().mover(&[[5.0, 13.0], [5.0, 1.0]], 4.0, false).spawn(5.0, 13.0).level();
    assert!(highest(&play(&rising, "jump*40")) < 13.0 - 4.4);
}

#[test]
fn a_solid_mover_pushes_and_crushes_and_a_one_way_mover_passes() {
    let room =
        |one_way| Sketch::new(&wide(12, ". . ..S. #")).mover(&[[9.0, 2.0], [1.0, 2.0]], 4.0, one_way).level();
    let pushed = play(&room(false), "wait*120");
    let death = pushed.iter().find(|tick| tick.state == State::Dead).unwrap();
    assert_near(death.x, 0.3125, 0.0);
    assert_eq!(end(&room(true), "wait*120").x, 2.5);
}

#[test]
fn a_one_way_mover_picks_him_up_and_can_be_dropped_through() {
    let lift =
        Sketch::new(&wide(5, ". . . . . ..S. # #")).mover(&[[2.5, 7.0], [2.5, 2.0]], 3.0, true).level();
    assert_near(end(&lift, "wait*80").y, 3.0, 0.001);
    assert_eq!(end(&lift, "wait*110 down+jump*40").y, 6.0);
}

#[test]
fn a_spider_keeps_its_body_off_floors_walls_and_ceilings() {
    let room = Sketch::new("##### #...# #...# #.S.# #####");
    let level = room.spider(&[[1.0, 4.0], [4.0, 4.0], [4.0, 1.0], [1.0, 1.0]], 3.0).level();
    let Kind::Spider(spider) = &level.things()[0].kind else { unreachable!() };
    assert_eq!(
        [30, 90, 150].map(|tick| spider.pose(tick).1.to_tiles()),
        [[0.0, -1.0], [-1.0, 0.0], [0.0, 1.0]]
    );
}

#[test]
fn a_gate_is_solid_and_does_not_shut_on_him() {
    let level = level("##### ..G.. SlG.. #####");
    assert_near(end(&level, "right*60").x, 2.0 - 0.3125, 0.0);
    let ticks = play(&level, "right*60 use*1 right*7 use*1 right*60");
    assert!(count(Events::LEVER, &ticks) == 1 && ticks.last().unwrap().x > 4.0);
}

#[test]
fn the_dead_return_to_the_checkpoint_and_keep_their_coins() {
    let ticks = play(&level("......... S.C.o..^. #########"), "right*70 wait*60 right*25");
    let back = ticks.iter().find(|tick| tick.events.contains(Events::RESPAWNED)).unwrap();
    assert_eq!((back.x, count(Events::COIN, &ticks), count(Events::CHECKPOINT, &ticks)), (2.5, 1, 1));
}

#[test]
fn a_checkpoint_made_of_two_tiles_is_announced_once() {
    assert_eq!(count(Events::CHECKPOINT, &play(&level("..C S.C ###"), "right*60")), 1);
}

#[test]
fn restart_gives_everything_back() {
    let level = level("....G. SokCG. ######");
    let mut run = Run::new(&level);
    (0..60).for_each(|_| _ = run.step(&level, Buttons::RIGHT));
    run.step(&level, Buttons::RESTART);
    let sim = run.sim;
    assert_eq!(
        (run.coins(), sim.checkpoint, sim.gate_is_open(0), sim.tick, sim.feet),
        (0, None, false, 0, level.spawn)
    );
}

#[test]
fn an_invincible_hero_walks_through_spikes_and_spiders() {
    let level = Sketch::new("........ S.^^...E ########").spider(&[[5.0, 2.0], [6.0, 2.0]], 1.0).level();
    let mut sim = Sim::new(&level);
    sim.invincible = true;
    (0..80).for_each(|_| _ = sim.step(&level, Buttons::RIGHT));
    assert_eq!(sim.state, State::Won);
}

#[test]
fn wheels_outrun_him_and_legs_keep_up_with_his_walk() {
    let level = Sketch::new(&wide(60, ". .V. #")).spawn(1.5, 2.0).level();
    let far = |start: &str, held: &str| end(&level, &format!("{start} {held}*150")).x;
    assert!(far("use", "right") > 1.2 * far("wait", "run+right"));
    assert!(far("use transform", "right") > far("wait", "right"));
}

#[test]
fn a_hero_wider_than_the_car_cannot_leave_it_into_a_wall() {
    let level = Sketch::new("......# ..V...# #######").spawn(2.5, 2.0).tuned("heroWidth", 2.0).level();
    assert_eq!(end(&level, "use right*60 use wait").state, State::Driving);
}

#[test]
fn going_back_in_time_puts_coins_back() {
    let level = level("..... S.o.o #####");
    let mut run = Run::new(&level);
    (0..25).for_each(|_| _ = run.step(&level, Buttons::RIGHT));
    let (then, moment) = (run.clone(), run.moment());
    (0..40).for_each(|_| _ = run.step(&level, Buttons::RIGHT));
    assert_eq!((then.coins(), run.coins()), (1, 2));
    run.return_to(moment);
    assert_eq!(run, then);
}

#[test]
fn a_run_carries_over_into_an_edited_level() {
    let (old, new) = (level("......G ......G S.ok..G #######"), level("o.....G ......G S.ok.#G #######"));
    let mut run = Run::new(&old);
    (0..90).for_each(|_| _ = run.step(&old, Buttons::RIGHT));
    let carried = run.carried_into(&old, &new);
    assert!(carried.sim.gate_is_open(0) && carried.sim.has_key(0));
    let kept = (0..).zip(new.things()).filter(|&(number, _)| carried.has_coin(number));
    assert_eq!(kept.map(|(_, coin)| coin.rect.feet()).collect::<Vec<_>>(), [Point::foot_of_cell(2, 2)]);
    assert_eq!(carried.sim.feet, run.sim.feet);
    let buried = run.carried_into(&old, &level("....... ....... S.....# #######"));
    assert_eq!(tiles(buried.sim.feet.y), 2.0);
}

#[test]
fn a_mover_that_has_carried_him_over_rock_does_not_let_him_drop_into_it() {
    let sketch = Sketch::new(&wide(10, ". . . ###.....## ###.....## #")).spawn(4.0, 3.0);
    let level = sketch.mover(&[[4.0, 3.0], [0.0, 3.0]], 6.0, true).level();
    for wait in 1..20 {
        let ticks = play(&level, &format!("wait*{wait} down+jump*1 wait*40"));
        assert!(ticks.iter().all(|tick| tick.y <= 3.0 || tick.x > 3.3), "after {wait} ticks");
    }
}
