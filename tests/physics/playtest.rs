//! Why a level cannot be won, its fixes, and what it can be won without.

use std::sync::Arc;

use proptest::prelude::*;
use rungs_shared::geometry::{Rect, TILE, cell_of};
use rungs_shared::level::{CLASSES, Class, Feature, MATERIALS, Piece, Roles};
use rungs_shared::sketch::{Sketch, level};
use rungs_shared::solve::{Change, Check, Filling, Fix, Grading, Mending, ProblemKind, likeliest, trail};
use rungs_shared::{Events, Level, State};

use crate::generated::seeded;
use crate::solver::checked;
use crate::{count, play, wide};

const CLIFF: &str =
    "........ ......E. .....### .....### .....### .....### .....### .....### .S...### ########";

fn gap(tiles: usize) -> Level {
    level(&wide(tiles + 10, &format!(". . . . . .S{}E. #####{}#", ".".repeat(tiles + 6), ".".repeat(tiles))))
}

fn why(level: &Level) -> (&'static str, i64, String) {
    let why = checked(level).why().unwrap().clone();
    (why.kind.name(), cell_of(why.at.x), why.message)
}

/// Every fix, having made sure that each wins and that they come smallest first.
#[track_caller]
fn fixes(level: &Level) -> Vec<Fix> {
    let fixes = Mending::new(&checked(level)).finish();
    for fix in &fixes {
        let ticks = play(&fix.change.apply(level), &fix.route.to_string());
        assert_eq!(
            (ticks.last().unwrap().state, count(Events::DIED, &ticks)),
            (State::Won, 0),
            "{}",
            fix.message
        );
    }
    assert!(fixes.is_sorted_by_key(|fix| fix.change.size()));
    fixes
}

#[track_caller]
fn advice(level: &Level) -> String {
    likeliest(&fixes(level)).next().expect("a fix").message.clone()
}

fn feature(name: &str) -> Feature {
    name.parse().unwrap()
}

#[test]
fn a_wall_is_measured_and_gets_a_ladder_from_its_foot_to_its_top() {
    assert_eq!(why(&level(CLIFF)), ("wall", 4, "This wall is 7 high, and a jump clears 3.4.".to_owned()));
    assert_eq!(advice(&level(CLIFF)), "Add 7 rungs at 4, 2.");
}

#[test]
fn a_gap_is_measured_against_the_widest_that_can_be_jumped_and_gets_a_ledge() {
    let (kind, x, message) = why(&gap(13));
    let clears = message.strip_prefix("This gap is 13 wide, and a running jump clears ").unwrap();
    let clears: usize = clears.trim_end_matches('.').parse().unwrap();
    assert_eq!((kind, x), ("gap", 4));
    let can_be_jumped = |tiles| {
        let level = gap(tiles);
        let jump = |run_up| play(&level, &format!("run+right*{run_up} run+right+jump*200"));
        (10..40).any(|run_up| jump(run_up).last().unwrap().state == State::Won)
    };
    assert!(can_be_jumped(clears) && !can_be_jumped(clears + 1));
    assert_eq!(advice(&gap(13)), "Add 3 blocks at 10, 6.");
}

#[test]
fn a_broken_ladder_is_joined_and_a_blocked_one_is_cleared() {
    let broken = level("..E ... .H# .H# ..# ..# ..# ..# ..# ..# .H# SH# ###");
    assert_eq!(why(&broken).2, "This ladder is broken for 6 tiles, and a jump reaches 4.9.");
    assert_eq!(advice(&broken), "Add 6 rungs at 1, 4.");
    let blocked = level("..... ..E.. ##H## ##H## ##### ##H## ##H## .SH.. #####");
    assert_eq!(
        (why(&blocked).2, advice(&blocked)),
        ("This ladder is blocked.".into(), "Add a rung at 2, 4.".into())
    );
}

#[test]
fn a_sealed_exit_gets_a_doorway_and_the_fewest_cells_are_a_crawl() {
    let sealed = level("......... .....###. .....#.#. .S...#E#. #########");
    let sizes: Vec<usize> = fixes(&sealed).iter().map(|fix| fix.change.size()).collect();
    assert_eq!((sizes, advice(&sealed)), (vec![1, 2], "Dig out 2 cells at 5, 2.".to_owned()));
}

#[test]
fn a_gate_is_blamed_on_its_key_or_on_having_none() {
    let hall = |top: &str, floor: &str| {
        level(&format!("########## {top} {} {floor} ##########", "......G... ".repeat(7)))
    };
    let high = hall("..k...G...", ".S....G.E.");
    assert!(matches!(why(&high), ("key", 2, words) if words.starts_with("This key is out of reach. At ")));
    assert!(fixes(&high)[0].change.cells().iter().all(|cell| cell.x < 6));
    let behind = hall("......G...", ".S....GlE.");
    assert_eq!(why(&behind), ("key", 7, "This lever is behind the gate that it opens.".to_owned()));
    let none = hall("......G...", ".S....G.E.");
    assert_eq!(why(&none), ("gate", 6, "Nothing opens this gate.".to_owned()));
    assert_eq!(advice(&none), "Put a key at 2, 9 for the gate at 6, 9.");
}

#[test]
fn a_key_that_cannot_be_brought_back_is_blamed_on_its_pit() {
    let pit = level(&format!(
        "########### .......G... .S.....G.E. {} ###.k###### ###########",
        "###..###### ".repeat(6)
    ));
    assert!(matches!(why(&pit), ("wall", 3 | 4, words) if words.contains("7 high")));
    assert!(advice(&pit).starts_with("Add 6 rungs"));
}

#[test]
fn a_deadly_spawn_is_named_and_given_a_floor() {
    let drop = level(&wide(24, ". .S....................E. . ..................#"));
    assert_eq!(why(&drop).0, "spawn");
    assert!(fixes(&drop)[0].change.cells().iter().any(|cell| (cell.x, cell.y) == (1, 2)));
}

#[test]
fn the_least_higher_jump_and_an_air_jump_are_offered() {
    let changes: Vec<Change> = fixes(&level("..... ...E. ..### ..### ..### ..### S.### #####"))
        .into_iter()
        .map(|fix| fix.change)
        .collect();
    assert!(
        changes.contains(&Change::Tuning("jumpHeight", 5.4))
            && changes.contains(&Change::Tuning("airJumps", 1.0))
    );
}

#[test]
fn a_coin_and_a_trap_are_mended() {
    let coin = level(&format!("...o..... {} .S.....E. #########", "......... ".repeat(7)));
    let trap = level(&format!("......... ......... .S.....E. {} #########", "###..#### ".repeat(6)));
    for (level, kind) in [(coin, ProblemKind::Coin), (trap, ProblemKind::Trap)] {
        let fixes = fixes(&level);
        assert_eq!(
            likeliest(&fixes).map(|fix| fix.problem.as_ref().unwrap().kind).collect::<Vec<_>>(),
            [kind]
        );
        assert!(fixes.iter().all(|fix| checked(&fix.change.apply(&level)).problems().is_empty()));
    }
    assert_eq!(fixes(&gap(3)), []);
}

#[test]
fn with_no_exit_the_farthest_place_is_offered() {
    let bends = level("........ ........ #######H .......H .......H .S.....H ########");
    assert_eq!(advice(&bends), "Put an exit at 0, 1, the farthest place that can be reached.");
}

#[test]
fn any_row_of_the_tables_can_be_taken_out() {
    let names = MATERIALS.iter().map(|row| row.name);
    let classes = CLASSES.iter().filter(|row| row.class != Class::Spawn).map(|row| row.name);
    for name in names.chain(classes).chain(["airJumps", "wallJump", "dash"]) {
        assert_eq!(feature(&name.to_uppercase()).name(), name);
    }
    assert!("canClim".parse::<Feature>().unwrap_err().to_string().contains("did you mean \"canClimb\""));
    assert!("gravity".parse::<Feature>().is_err());

    let all = level("I>%BZ=~/");
    let roles = |level: Level| (0..8).map(|x| level.grid.roles(x, 0)).collect::<Vec<_>>();
    assert_eq!(all.without(feature("hazard")).fingerprint(), all.fingerprint());
    assert_eq!(
        [roles(all.without(feature("ice")))[0], roles(all.avoiding(feature("ice")))[0]],
        [Roles::SOLID, Roles::empty()]
    );
    assert_eq!(roles(all.without(feature("bell")))[3..5], [Roles::empty(); 2]);
    assert_eq!(
        roles(all.without(feature("ladder")))[3..7],
        [Roles::empty(), Roles::empty(), Roles::ONE_WAY, Roles::WATER]
    );
    assert!(level(".A.u").without(feature("canClimb")).things().is_empty());
    assert_eq!(
        Sketch::new(".").tuned("airJumps", 2.0).level().without(feature("airJumps")).physics.air_jumps,
        0
    );
}

#[test]
fn a_win_without_what_is_needed_is_a_problem_with_its_route() {
    let skips = |sketch: &str| {
        let mut level = level(sketch);
        level.needs = vec![feature("spring")];
        let check = checked(&level);
        assert_eq!(
            check.problems().iter().filter(|it| it.kind == ProblemKind::Skip).count(),
            check.skips().len()
        );
        let bare = level.avoiding(feature("spring"));
        check
            .skips()
            .iter()
            .map(|skip| play(&bare, &skip.route.to_string()).last().unwrap().state)
            .collect::<Vec<_>>()
    };
    assert_eq!(skips("...... ....E. ....## S.T.## ######"), [State::Won]);
    assert_eq!(skips("...... ....E. ....## ....## ....## ....## S.T.## ######"), []);
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn walls_in_a_row_are_all_passed_whatever_the_slices(heights in prop::array::uniform2(5..9_usize), slice in 1..9000_u32) {
        let row = |up: usize| heights.map(|height| if up < height { "...##" } else { "....." }).concat() + "...";
        let rows: Vec<String> = (1..11).rev().map(row).collect();
        let level = level(&format!("{} S..##...##.E. #############", rows.join(" ")));
        let whole = fixes(&level);
        prop_assert!(whole.iter().any(|fix| (1..=4).contains(&fix.change.cells().len())));
        prop_assert!(likeliest(&whole).all(|fix| fix.change.cells().iter().all(|cell| cell.filling == Filling::Rung)));

        let mut check = Check::new(Arc::new(level), None);
        while check.why().is_none() {
            check.advance(slice);
        }
        let mut sliced = Mending::new(&check);
        while !sliced.advance(slice) {}
        prop_assert_eq!(sliced.fixes(), whole);
    }
}

#[test]
fn a_route_is_coloured_tight_only_around_its_tight_jump() {
    let level = Arc::new(level(&wide(
        40,
        ". . . . . .S...................................E. ###############.........#",
    )));
    let mut grading = Grading::new(level.clone(), checked(&level).route().unwrap());
    while !grading.advance(u32::MAX) {}
    let difficulty = grading.difficulty().unwrap();
    let stretches = difficulty.stretches(&level);
    let tightest = stretches.iter().find(|stretch| stretch.trail.contains(&difficulty.at)).unwrap();
    assert!(tightest.tint == difficulty.tint() && stretches[0].tint != tightest.tint);
    assert!(stretches.windows(2).all(|pair| pair[0].trail.last() == pair[1].trail.first()));
}

#[test]
fn a_fix_keeps_to_the_route_that_last_won() {
    let hill = |tunnel: &str| {
        level(&format!("............ {} .S..{tunnel}..E. ############", "....####.... ".repeat(8)))
    };
    let (open, shut) = (hill("...."), hill(".##."));
    let mut check =
        Check::new(Arc::new(shut.clone()), None).recalling(&trail(&open, checked(&open).route().unwrap()));
    check.finish();
    let digs = |fixes: &[Fix]| likeliest(fixes).next().unwrap().change.cells()[0].filling == Filling::Air;
    assert!(digs(&Mending::new(&check).finish()) && !digs(&fixes(&shut)));
}

#[test]
fn spikes_that_spoil_a_short_jump_are_named() {
    let spiked =
        level("############## ....^^^^^^.... .............. .S..........E. #####^^^^##### ##############");
    assert!(matches!(why(&spiked), ("gap", 4, words) if words.contains("hazards")));
}

#[test]
fn a_platform_that_lies_low_in_its_cell_is_no_obstacle() {
    let mut low =
        level(&format!(".............E {} .S...........# ##...........#", ".............# ".repeat(7)));
    low.grid
        .add(Piece::block(Rect::new(4 * TILE, 9 * TILE + TILE / 3, 13 * TILE, 10 * TILE), Roles::ONE_WAY));
    assert!(matches!(why(&low), ("wall", 12, _)));
}

#[test]
fn a_step_under_a_low_ceiling_is_named() {
    let squeeze = level("########## #####..... .......... .S...#..E. ##########");
    assert!(matches!(why(&squeeze), ("wall", 4, words) if words.contains("too low")));
}
