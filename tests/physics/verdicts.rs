//! The solver's word, against deaths, returns and random play.

use std::sync::Arc;

use proptest::prelude::*;
use rungs_shared::geometry::cell_of;
use rungs_shared::sketch::{Sketch, level};
use rungs_shared::solve::{Search, Verdict};
use rungs_shared::{Level, Sim, State};

use crate::generated::{abilities, course, mashing, rows, seeded};
use crate::solver::{problems, route};
use crate::{end, wide};

fn verdict(level: Level) -> Verdict {
    let start = Sim::new(&level);
    let mut search = Search::new(Arc::new(level), start);
    while !search.advance(u32::MAX) {}
    search.verdict().unwrap().clone()
}

#[test]
fn a_lift_that_could_crush_hides_no_route() {
    for (speed, depth) in [(1.0, 4), (2.0, 5), (3.0, 6), (5.0, 4)] {
        let shaft = "#######......# ".repeat(depth - 1);
        let sketch = Sketch::new(&wide(14, &format!("# ..G. ..G. E.G.S. {shaft} #######....k.# #")));
        route(&sketch.mover(&[[8.5, 4.0], [8.5, 4.0 + depth as f64]], speed, false).level());
    }
}

#[test]
fn a_pit_whose_only_way_out_is_to_be_crushed_is_no_trap() {
    let sketch = Sketch::new(&wide(12, &format!("# . S.........E. {} #", "####.....# ".repeat(8))));
    assert_eq!(problems(&sketch.mover(&[[5.5, 8.0], [5.5, 10.5]], 2.0, false).level()), []);
}

#[test]
fn a_return_on_the_far_side_of_a_wall_is_a_way_through_it() {
    let rooms = Sketch::new(&wide(14, "# .....#. .....#. ^.S..#......E. #"));
    let level = rooms.checkpoint([4.0, 2.0, 11.0, 4.0]).level();
    assert_eq!(end(&level, "right*30 left*60 wait*60 right*90").state, State::Won);
    assert_eq!(verdict(level).name(), "no-route");
}

#[test]
fn a_start_that_a_mover_covers_can_return_him_beyond_a_wall() {
    let rooms = Sketch::new("######## ######## #...#... #.S.#.E. ######## ######## ######## ########");
    let level = rooms.mover(&[[2.5, 2.0], [2.5, 3.0]], 0.25, false).level();
    assert_eq!(end(&level, "wait*200 right*60").state, State::Won);
    assert_ne!(verdict(level), Verdict::Unreachable);
}

#[test]
fn a_checkpoint_that_can_be_reached_without_the_key_is_a_problem() {
    let rooms = |key_row: &str| {
        level(&wide(
            14,
            &format!("# . . {key_row} ########..# {} ^......C...G.E #", "...........G. ".repeat(5)),
        ))
    };
    assert_eq!(problems(&rooms("k...S.")), [("checkpoint", 7)]);
    assert_eq!(problems(&level(&wide(14, "# ...........G. S.k....C...G.E #"))), []);
}

#[test]
fn a_death_after_a_lever_has_taken_the_bridge_away_is_a_problem() {
    let (sky, gap) = (". ".repeat(2), "G".repeat(16));
    let found = problems(&level(&wide(26, &format!("{sky} S{}l...E. ##{gap}#", ".".repeat(19)))));
    assert_eq!(found, [("checkpoint", 0)]);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn what_random_play_wins_is_never_unreachable_and_with_no_death_is_beatable(
        mut rows in rows(r"######--HH/\_^^!TVGGlkCC~I>%:BZAu"),
        script in mashing(),
        (lift, beat, zone) in (course(), course(), course()),
        (speed, one_way) in (1.0..6.0, any::<bool>()),
        able in abilities(),
    ) {
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let [a, b] = zone.map(|corner| corner[axis]);
            [a.min(b), a.max(b) + 0.5]
        });
        let build = |rows: &[String]| {
            let sketch = able.sketch(rows).mover(&lift, speed, one_way).spider(&beat, 2.0);
            sketch.checkpoint([left, top, right, bottom]).level()
        };
        // The exit goes in the last empty cell that he is in alive, and in the last before his first death.
        let open = build(&rows);
        let (mut sim, mut last, mut unharmed, mut has_died) = (Sim::new(&open), None, None, false);
        for held in script.ticks() {
            let centre = sim.rect(&open).centre();
            let was_alive = sim.state != State::Dead;
            sim.step(&open, held);
            has_died |= sim.state == State::Dead;
            let cell = usize::try_from(cell_of(centre.y)).ok().map(|row| (row, cell_of(centre.x) as usize));
            let is_empty = |&(row, column): &(usize, usize)| rows.get(row).is_some_and(|row| row.as_bytes()[column] == b'.');
            last = cell.filter(is_empty).filter(|_| was_alive && sim.state != State::Dead).or(last);
            unharmed = if has_died { unharmed } else { last };
        }
        let mut judged = |(row, column): (usize, usize)| {
            rows[row].replace_range(column..=column, "E");
            let level = build(&rows);
            rows[row].replace_range(column..=column, ".");
            verdict(level)
        };
        if let Some(cell) = unharmed {
            prop_assert_eq!(judged(cell).name(), "beatable");
        }
        if let Some(cell) = last.filter(|_| last != unharmed) {
            prop_assert_ne!(judged(cell), Verdict::Unreachable);
        }
    }
}
