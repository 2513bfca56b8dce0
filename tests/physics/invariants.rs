//! What must hold on any level under any input.

use proptest::prelude::*;
use rungs_shared::geometry::{Point, TILE};
use rungs_shared::level::{Kind, Roles};
use rungs_shared::sketch::{Sketch, level};
use rungs_shared::{Buttons, Level, Sim, State};

use crate::generated::{WIDTH, buttons, course, mashing, rows, seeded};

const EVERYTHING: &str = r"####--HHH=X//\\__TVGlk";

fn is_in_solid(sim: &Sim, level: &Level) -> bool {
    let body = sim.rect(level);
    let mut inside = false;
    level.grid.each_piece(body, Roles::SOLID, |piece| inside |= piece.overlaps(body));
    level.each_thing(body, |_, thing| {
        inside |= match &thing.kind {
            Kind::Gate { gate } => !sim.gate_is_open(*gate),
            Kind::Mover(mover) => !mover.one_way && mover.rect(sim.tick).overlaps(body),
            _ => false,
        }
    });
    inside
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn he_is_never_inside_a_solid_unless_it_kills_him(
        rows in rows(EVERYTHING), script in mashing(), course in course(), speed in 1.0..12.0, one_way: bool
    ) {
        let level = Sketch::new(&rows.join(" ")).mover(&course, speed, one_way).level();
        let mut sim = Sim::new(&level);
        for held in script.ticks() {
            sim.step(&level, held);
            prop_assert!(sim.state == State::Dead || !is_in_solid(&sim, &level), "{sim:?}");
        }
    }

    #[test]
    fn a_mirrored_level_and_input_give_the_mirrored_run(rows in rows(r"####--HHH//\\__T^"), script in mashing(), course in course()) {
        let flip = |cell| match cell { '/' => '\\', '\\' => '/', other => other };
        let flipped: Vec<String> = rows.iter().map(|row| row.chars().rev().map(flip).collect()).collect();
        let level = Sketch::new(&rows.join(" ")).mover(&course, 3.0, true).level();
        let mirror = Sketch::new(&flipped.join(" ")).mover(&course.map(|[x, y]| [WIDTH as f64 - x, y]), 3.0, true).level();
        let (mut sim, mut twin) = (Sim::new(&level), Sim::new(&mirror));
        for held in script.ticks() {
            sim.step(&level, held);
            twin.step(&mirror, if held.horizontal() == 0 { held } else { held ^ (Buttons::LEFT | Buttons::RIGHT) });
            prop_assert_eq!(sim.feet, Point::new(WIDTH as i64 * TILE - twin.feet.x, twin.feet.y));
        }
    }

    #[test]
    fn no_state_flickers_under_steady_input(rows in rows(EVERYTHING), script in mashing(), steady in buttons()) {
        let level = level(&rows.join(" "));
        let mut sim = Sim::new(&level);
        script.ticks().for_each(|held| _ = sim.step(&level, held));
        let entered: Vec<_> = (0..200).map(|_| sim.step(&level, steady).transition.map(|change| change.to)).collect();
        for ticks in entered.windows(8) {
            let most = State::ALL.iter().map(|&state| ticks.iter().filter(|&&to| to == Some(state)).count()).max();
            prop_assert!(most < Some(3), "{ticks:?}");
        }
    }

    #[test]
    fn gravity_is_off_only_at_a_ladder_and_every_change_has_a_cause(rows in rows(EVERYTHING), script in mashing()) {
        let level = level(&rows.join(" "));
        let mut sim = Sim::new(&level);
        for held in script.ticks() {
            let before = sim.state;
            let change = sim.step(&level, held).transition.map(|change| (change.from, change.to));
            prop_assert_eq!(change, (before != sim.state).then_some((before, sim.state)));
            let mut at_ladder = false;
            level.grid.each_piece(sim.rect(&level).grown(TILE / 4, TILE * 5 / 8), Roles::LADDER, |_| at_ladder = true);
            prop_assert!(sim.state.has_gravity() || at_ladder, "{sim:?}");
        }
    }
}

#[test]
fn the_sim_stays_small() {
    assert!(size_of::<Sim>() <= 176, "{} bytes", size_of::<Sim>());
}
