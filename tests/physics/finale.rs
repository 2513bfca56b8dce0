//! The tide, the great bell and the golden rung.

use rungs_shared::geometry::tiles;
use rungs_shared::sketch::{Sketch, level};
use rungs_shared::solve::Verdict;
use rungs_shared::{Events, Level, Run, Script, State};

use crate::solver::{checked, route};
use crate::{assert_near, count, play};

/// A ladder 20 high, with a checkpoint half way and a bell at the top.
fn tower(speed: f64) -> Level {
    let (shaft, top) = (".H.. ".repeat(9), ".... .... ...Q .H## ");
    Sketch::new(&format!("{top}{shaft}CH.. #H.. {shaft}SH.. ####")).tide([0.0, 4.0, 4.0, 26.0], speed).level()
}

fn after(level: &Level, script: &str) -> Run {
    let (mut run, script): (_, Script) = (Run::new(level), script.parse().unwrap());
    script.ticks().for_each(|held| _ = run.step(level, held));
    run
}

#[test]
fn a_tide_rises_from_under_him_and_kills_when_his_middle_is_under() {
    let ticks = play(&tower(2.0), "wait*230");
    assert_eq!(count(Events::FLOODED, &ticks), 1);
    let death = ticks.iter().position(|tick| tick.state == State::Dead).unwrap();
    assert_near(death as f64 / 60.0, (6.0 + 0.75) / 2.0, 0.1);
}

#[test]
fn a_tide_stops_at_the_top_of_its_box() {
    let level = tower(0.5);
    let run = after(&level, "right*10 up*500 wait*4000");
    assert_eq!((run.deaths(), tiles(run.sim.flooded(&level).unwrap().top)), (0, 4.0));
    assert_eq!(run.carried_into(&level, &level).sim.flooded(&level), run.sim.flooded(&level));
}

#[test]
fn after_a_death_the_tide_is_back_under_the_checkpoint() {
    let level = tower(2.0);
    let (mut run, script) =
        (Run::new(&level), "right*10 up*190 left*20 wait*2000".parse::<Script>().unwrap());
    assert!(script.ticks().any(|held| run.step(&level, held).events.contains(Events::RESPAWNED)));
    run.step(&level, Default::default());
    assert_eq!((tiles(run.sim.feet.y), tiles(run.sim.flooded(&level).unwrap().top)), (14.0, 20.0));
}

#[test]
fn the_solver_outruns_a_slow_tide_and_not_a_fast_one() {
    assert_eq!(route(&tower(2.0)).last(), Some(&State::Won));
    assert_eq!(checked(&tower(2.0)).problems(), []);
    assert!(matches!(checked(&tower(30.0)).verdict(), Some(Verdict::NoRoute { .. })));
}

#[test]
fn a_great_bell_wins_when_it_is_used_and_not_when_it_is_passed() {
    let level = level("...... ...... S..Q.. ######");
    assert_eq!(count(Events::WON, &play(&level, "right*90")), 0);
    let rung = play(&level, "right*32 use wait");
    assert_eq!((count(Events::TOLLED, &rung), rung[33].state), (1, State::Won));
}

#[test]
fn a_golden_rung_is_no_coin_and_goes_back_with_time() {
    let level = level("...... ...... S.Ro.E ######");
    let mut run = after(&level, "right*40");
    assert_eq!((run.has_golden_rung(), run.coins(), level.coins()), (true, 1, 1));
    run.return_to(Run::new(&level).moment());
    assert_eq!((run.has_golden_rung(), run.coins()), (false, 0));
    assert!(!after(&level, "right*40 restart").has_golden_rung());
}

#[test]
fn a_golden_rung_out_of_reach_is_a_problem() {
    let check = checked(&level(&format!("..R... {} S....E ######", "...... ".repeat(8))));
    assert!(
        matches!(check.problems(), [one] if one.message.contains("golden rung")),
        "{:?}",
        check.problems()
    );
}
