//! Verdicts, routes and problems.

use std::sync::Arc;

use proptest::prelude::*;
use rungs_shared::geometry::{Point, cell_of};
use rungs_shared::sketch::{Sketch, level};
use rungs_shared::solve::{Check, Search, Verdict, jump_arcs};
use rungs_shared::{Events, Level, Sim, State};

use crate::generated::{mashing, rows, seeded};
use crate::{assert_near, count, end, play, wide};

const TOWER: &str = "......E ....H## ....H## ....H## ....H## ....H## .S..H## #######";

pub fn checked(level: &Level) -> Check {
    let mut check = Check::new(Arc::new(level.clone()), None);
    check.finish();
    check
}

/// The states that the route passes through, having made sure that it wins.
#[track_caller]
pub fn route(level: &Level) -> Vec<State> {
    let check = checked(level);
    let ticks = play(level, &check.route().unwrap_or_else(|| panic!("{:?}", check.verdict())).to_string());
    assert_eq!((ticks.last().unwrap().state, count(Events::DIED, &ticks)), (State::Won, 0));
    ticks.iter().map(|tick| tick.state).collect()
}

pub fn verdict(sketch: &str) -> &'static str {
    checked(&level(sketch)).verdict().unwrap().name()
}

pub fn problems(level: &Level) -> Vec<(&'static str, i64)> {
    checked(level).problems().iter().map(|problem| (problem.kind.name(), cell_of(problem.at.x))).collect()
}

pub fn gap(tiles: usize) -> Sketch {
    Sketch::new(&wide(tiles + 12, &format!(". S{}E. ########{}#", ".".repeat(tiles + 9), ".".repeat(tiles))))
}

#[test]
fn a_ladder_is_climbed_and_not_hopped_up() {
    let states = route(&level(&format!("......E {} .S..H## #######", "....H## ".repeat(30))));
    let climbing = states.iter().filter(|&&state| state == State::ClimbingUp).count();
    assert!(climbing > states.len() * 3 / 4, "{climbing} of {}", states.len());
}

#[test]
fn only_a_proof_says_unreachable() {
    assert_eq!(verdict(&TOWER.replace('H', ".")), "no-route");
    assert_eq!(verdict("..### ..#.# S.#E# #####"), "unreachable");
    assert_eq!(verdict("###### ..G... S.Gk.E ######"), "unreachable");
    assert_eq!(verdict("... .S. ###"), "no-exit");
}

#[test]
fn no_route_says_how_near_it_came() {
    let check = checked(&level(&TOWER.replace('H', ".")));
    let Some(&Verdict::NoRoute { nearest, gap, out_of_budget }) = check.verdict() else { panic!() };
    assert_eq!((nearest.to_tiles()[1], gap, out_of_budget), (7.0, 4.5, false));
}

#[test]
fn the_way_over_the_top_of_the_map_is_open() {
    route(&level("S#E ###"));
}

#[test]
fn the_maps_own_tuning_decides() {
    route(&Sketch::new(&TOWER.replace('H', ".")).tuned("jumpHeight", 7.0).level());
    route(&gap(12).tuned("walkSpeed", 20.0).level());
}

#[test]
fn any_jump_that_leaves_three_ticks_to_take_off_in_is_found() {
    let mut tight = 0;
    for percent in 0..30 {
        let level = gap(11).tuned("runSpeed", 11.0 + f64::from(percent) / 10.0).level();
        let wins = (30..60)
            .filter(|ticks| end(&level, &format!("run+right*{ticks} run+right+jump*90")).state == State::Won)
            .count();
        if wins >= 3 {
            tight += usize::from(wins == 3);
            route(&level);
        }
    }
    assert!(tight > 0);
}

#[test]
fn everything_that_the_hero_can_do_is_used() {
    assert!(route(&level("######## ..###... S......E ########")).contains(&State::Crawling));
    route(&level("... S.. --- ... .E. ###"));
    route(&level("...E ...# ...# ...# ...# ...# S.T# ####"));
    route(&level("######### ......G.. k..S..G.E #########"));
    route(&level("######### ......G.. l..S..G.E #########"));
    route(&gap(30).mover(&[[36.0, 2.0], [10.0, 2.0]], 4.0, false).level());
    let spikes = format!(". SV..{}..E. #", "^".repeat(30));
    assert!(route(&level(&wide(40, &spikes))).contains(&State::Striding));
}

#[test]
fn a_slope_under_a_low_roof_is_crawled_up() {
    assert!(route(&level(r"######## ......#. S../\..E ########")).contains(&State::Crawling));
}

#[test]
fn a_trap_at_the_far_end_of_a_mover_is_found() {
    let pit = format!("{}#...# ", ".".repeat(34)).repeat(5);
    let sketch =
        Sketch::new(&wide(39, &format!(". E..S. ######{}#...# {pit} {}#", ".".repeat(28), ".".repeat(34))));
    let found = problems(&sketch.mover(&[[31.0, 2.0], [12.0, 2.0]], 2.0, false).level());
    assert!(matches!(found[..], [("trap", 35..=37)]), "{found:?}");
}

#[test]
fn a_spider_in_a_low_passage_is_waited_for() {
    let passage =
        Sketch::new("######.##### ######.##### ######.##### ............ S..........E ############");
    route(&passage.spider(&[[3.0, 5.0], [6.0, 5.0], [6.0, 0.0]], 1.0).level());
}

#[test]
fn a_route_has_no_needless_presses() {
    assert_eq!(checked(&gap(0).level()).route().unwrap().holds().len(), 1);
    assert!(checked(&gap(5).level()).route().unwrap().holds().len() <= 3);
}

#[test]
fn a_sound_level_has_no_problems() {
    assert_eq!(problems(&level(&TOWER.replace(".S..", "oSCo"))), []);
}

#[test]
fn coins_out_of_reach_are_problems() {
    let level = level("o....... ........ ........ ........ .o...... ........ ....###. S.E.#o#. ########");
    assert_eq!(problems(&level), [("coin", 5), ("coin", 0)]);
}

#[test]
fn a_pit_just_too_deep_is_one_trap_and_a_ladder_or_spikes_cure_it() {
    let pit = |wall: &str, floor: &str| {
        level(&format!("....... S.....E {} ##{floor}## #######", format!("##{wall}## ").repeat(3)))
    };
    let found = problems(&pit("...", ".C."));
    assert!(matches!(found[..], [("checkpoint", 3), ("trap", 2..=4)]), "{found:?}");
    assert_eq!(problems(&pit("H..", "HC.")), []);
    assert_eq!(problems(&pit("...", "..^")), []);
}

#[test]
fn the_cells_in_reach_are_known_also_with_no_exit() {
    let mut check = Check::new(Arc::new(level(&wide(3, ". . . . . .S. #"))), None).mapping_reach();
    while !check.advance(1000) {}
    assert_eq!([0, 1, 2, 5, 6].map(|row| check.reached(0, row)), [false, false, true, true, false]);
}

#[test]
fn the_last_route_answers_at_once_unless_it_no_longer_wins() {
    let last = checked(&level(TOWER)).route().cloned();
    let again = |sketch: &str| Check::new(Arc::new(level(sketch)), last.as_ref()).route().cloned();
    assert_eq!(
        (again(&TOWER.replace(".S..", "oS..")), again(&TOWER.replace('H', "."))),
        (last.clone(), None)
    );
}

#[test]
fn a_search_can_start_anywhere() {
    let level = Arc::new(level(TOWER));
    let mut search = Search::new(level.clone(), Sim::at(&level, Point::foot_of_cell(5, 0)));
    while !search.advance(100) {}
    assert!(search.route().unwrap().len() < 10);
}

#[test]
fn jump_arcs_are_real_jumps() {
    let arcs = jump_arcs(&level(&wide(30, ". . . . . . #")), Point::foot_of_cell(15, 5));
    let ends: Vec<f64> = arcs.iter().map(|arc| arc.last().unwrap().to_tiles()[0] - 15.5).collect();
    assert!(ends.is_sorted() && ends[0] == -ends[4]);
    assert_near(ends[4], 8.5, 0.5);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn wherever_random_play_gets_to_is_found_in_slices_of_any_size(mut rows in rows(r"####--HH/\_T"), script in mashing()) {
        let (open, mut far) = (level(&rows.join(" ")), None);
        let mut sim = Sim::new(&open);
        for held in script.ticks() {
            sim.step(&open, held);
            let centre = sim.rect(&open).centre();
            let cell = usize::try_from(cell_of(centre.y)).ok().map(|row| (row, cell_of(centre.x) as usize));
            far = cell.filter(|&(row, column)| rows[row].as_bytes()[column] == b'.').or(far);
        }
        let (row, column) = far.unwrap_or((6, 10));
        rows[row].replace_range(column..=column, "E");
        let level = level(&rows.join(" "));
        let (whole, mut sliced) = (checked(&level), Check::new(Arc::new(level), None));
        while !sliced.advance(997) {}
        prop_assert!(whole.route().is_some());
        prop_assert_eq!((whole.verdict(), whole.problems()), (sliced.verdict(), sliced.problems()));
    }
}
