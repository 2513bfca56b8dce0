//! What must hold on any level under any input.

use proptest::prelude::*;
use rungs_shared::geometry::{Point, TILE};
use rungs_shared::level::{Kind, Roles};
use rungs_shared::{Buttons, Crumbling, Level, Sim, State};

use crate::generated::{EVERYTHING, WIDTH, abilities, buttons, course, mashing, rows, seeded};

fn is_in_solid(sim: &Sim, level: &Level) -> bool {
    let body = sim.rect(level);
    let mut inside = false;
    level.grid.each_piece(body, Roles::SOLID, |piece| {
        let [column, row] = piece.rect.centre().to_tiles().map(|at| at as i32);
        inside |=
            piece.overlaps(body) && !matches!(sim.crumbling(level, column, row), Some(Crumbling::Gone(_)));
    });
    level.each_thing(body, |_, thing| {
        inside |= match &thing.kind {
            Kind::Gate { gate } => !sim.gate_is_open(*gate),
            Kind::Mover(mover) => thing.roles() == Roles::SOLID && mover.rect(sim.tick).overlaps(body),
            _ => false,
        }
    });
    inside
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn he_is_never_inside_a_solid_unless_it_kills_him(
        rows in rows(EVERYTHING), script in mashing(), (lift, ferry) in (course(), course()),
        (speed, one_way) in (1.0..12.0, any::<bool>()), able in abilities(),
    ) {
        let level = able.sketch(&rows).mover(&lift, speed, one_way).moving_ladder(&ferry, speed).level();
        let mut sim = Sim::new(&level);
        for held in script.ticks() {
            sim.step(&level, held);
            prop_assert!(sim.state == State::Dead || !is_in_solid(&sim, &level), "{sim:?}");
        }
    }

    #[test]
    fn a_mirrored_level_and_input_give_the_mirrored_run(
        rows in rows(r"####--HHH//\\__T^~~WI><%:vBZu"), script in mashing(), (lift, ferry) in (course(), course()),
        able in abilities(),
    ) {
        let flip = |cell| match cell { '/' => '\\', '\\' => '/', '>' => '<', '<' => '>', other => other };
        let mut rows = rows;
        rows[7].replace_range(11..12, "A");
        let flipped: Vec<String> = rows.iter().map(|row| row.chars().rev().map(flip).collect()).collect();
        let [far_lift, far_ferry] = [lift, ferry].map(|course| course.map(|[x, y]| [WIDTH as f64 - x, y]));
        let level = able.sketch(&rows).mover(&lift, 3.0, true).moving_ladder(&ferry, 2.0).level();
        let mirror = able.sketch(&flipped).mover(&far_lift, 3.0, true).moving_ladder(&far_ferry, 2.0).level();
        let (mut sim, mut twin) = (Sim::new(&level), Sim::new(&mirror));
        twin.facing = -1;
        for held in script.ticks() {
            sim.step(&level, held);
            twin.step(&mirror, if held.horizontal() == 0 { held } else { held ^ (Buttons::LEFT | Buttons::RIGHT) });
            prop_assert_eq!(sim.feet, Point::new(WIDTH as i64 * TILE - twin.feet.x, twin.feet.y), "{:?}", sim);
        }
    }

    #[test]
    fn no_state_flickers_under_steady_input(
        rows in rows(EVERYTHING), script in mashing(), steady in buttons(), ferry in course(), able in abilities(),
    ) {
        let level = able.sketch(&rows).moving_ladder(&ferry, 2.0).level();
        let mut sim = Sim::new(&level);
        script.ticks().for_each(|held| _ = sim.step(&level, held));
        let entered: Vec<_> = (0..200).map(|_| sim.step(&level, steady).transition).collect();
        for ticks in entered.windows(8) {
            let times = |&state| ticks.iter().flatten().filter(|change| change.to == state).count();
            prop_assert!(State::ALL.iter().map(times).max() < Some(3), "{ticks:?} {sim:?}");
        }
    }

    #[test]
    fn he_climbs_only_at_a_ladder_and_every_change_has_a_cause(
        rows in rows(EVERYTHING), script in mashing(), able in abilities(),
    ) {
        let level = able.sketch(&rows).level();
        let mut sim = Sim::new(&level);
        for held in script.ticks() {
            let (before, had_ladder) = (sim.state, sim.ladder_in(&level, sim.rect(&level).grown(TILE / 2, TILE / 2)));
            let change = sim.step(&level, held).transition.map(|change| (change.from, change.to));
            prop_assert_eq!(change, (before != sim.state).then_some((before, sim.state)));
            prop_assert!(!sim.state.is_climbing() || had_ladder.is_some() || held.contains(Buttons::USE), "{sim:?}");
        }
    }
}

#[test]
fn the_sim_stays_small() {
    assert!(size_of::<Sim>() <= 320, "{} bytes", size_of::<Sim>());
}
