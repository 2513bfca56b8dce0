use macroquad::math::{DVec2, dvec2};
use rungs_shared::geometry::{Point, Rect, TILE};
use rungs_shared::level::Roles;
use rungs_shared::sketch::{self, Sketch};
use rungs_shared::{Buttons, Script};

use super::*;
use crate::legs::{Doing, LEGS, Leg, Stance};

const FRAME: f64 = 1.0 / 60.0;
const VIEW: View = View { corner: DVec2::ZERO, tile: DVec2::splat(48.0), size: dvec2(1280.0, 720.0) };

const HILL: &str = r"
    ...................
    ...................
    ...................
    ...................
    ........./##_......
    S......./#####_....
    ###################";
const BLOCK: &str = "
    ..............
    ..............
    ......###.....
    ......###.....
    S.....###.....
    ##############";
const STAIRS: &str = "
    ......................
    ......................
    ......................
    ......................
    ..............########
    ............##########
    .V........############
    ######################";

/// The one walker of a level, after each tick of a script.
fn walk(level: &Level, mut run: Run, script: &str) -> Vec<(Stance, [Leg; LEGS])> {
    let (mut scene, mut pose) = (Scene::default(), Pose::new(&run.sim, level));
    let step = |buttons| {
        pose = pose.next(&run.step(level, buttons), &run.sim, level);
        scene.update(level, &run, Time::at(run.sim.tick.into()), &VIEW, [None, None, Some(pose)], FRAME);
        let mut walkers = scene.world.query::<&Walker>();
        walkers.iter().next().map(|walker| (walker.stance, walker.legs(&scene.world)))
    };
    script.parse::<Script>().unwrap().ticks().filter_map(step).collect()
}

fn spider(sketch: &str, path: &[[f64; 2]]) -> (Level, Vec<(Stance, [Leg; LEGS])>) {
    let level = Sketch::new(sketch).spider(path, 2.0).level();
    let frames = walk(&level, Run::new(&level), "wait*900");
    (level, frames)
}

fn over_the_hill() -> (Level, Vec<(Stance, [Leg; LEGS])>) {
    spider(HILL, &[[5.0, 6.0], [8.0, 6.0], [10.0, 4.0], [12.0, 4.0], [15.5, 6.0], [17.0, 6.0]])
}

fn round_the_block() -> (Level, Vec<(Stance, [Leg; LEGS])>) {
    spider(BLOCK, &[[3.0, 5.0], [6.0, 5.0], [6.0, 2.0], [9.0, 2.0], [9.0, 5.0], [12.0, 5.0]])
}

fn up_the_stairs() -> (Level, Vec<(Stance, [Leg; LEGS])>) {
    let level = Sketch::new(STAIRS).spawn(1.5, 7.0).level();
    let frames =
        walk(&level, Run::new(&level), "use wait*5 transform wait*30 right*140 wait*30 left*130 wait*60");
    (level, frames)
}

fn is_planted(leg: &Leg) -> bool {
    matches!(leg.doing, Doing::Planted { .. })
}

fn is_stepping(leg: &Leg) -> bool {
    matches!(leg.doing, Doing::Stepping { .. })
}

/// Whether a point has ground and open air right beside it.
fn is_on_surface(level: &Level, point: DVec2) -> bool {
    let solid = [(-1.0, -0.3), (1.0, 0.3), (0.3, -1.0), (-0.3, 1.0)].map(|offset| {
        let at = point + DVec2::from(offset) * 0.01;
        let (probe, mut solid) = (Rect::standing(Point::from_tiles(at.x, at.y), 2, 1), false);
        level.grid.each_piece(probe, Roles::SOLID, |piece| solid |= piece.overlaps(probe));
        solid
    });
    solid.contains(&true) && solid.contains(&false)
}

#[test]
fn planted_feet_do_not_slide() {
    for (_, frames) in [over_the_hill(), round_the_block(), up_the_stairs()] {
        let pairs = frames.windows(2).flat_map(|pair| pair[0].1.into_iter().zip(pair[1].1));
        let planted: Vec<_> = pairs.filter(|(before, now)| is_planted(before) && is_planted(now)).collect();
        assert!(planted.len() > frames.len() * 2);
        assert!(planted.iter().all(|(before, now)| before.foot == now.foot));
    }
}

#[test]
fn planted_feet_rest_on_slopes_steps_walls_and_stairs() {
    for (level, frames) in [over_the_hill(), round_the_block(), up_the_stairs()] {
        for (tick, (stance, legs)) in frames.iter().enumerate() {
            for leg in legs.iter().filter(|leg| is_planted(leg)) {
                assert!(is_on_surface(&level, leg.foot), "tick {tick}: {leg:?} of {stance:?}");
                assert!(leg.foot.distance(stance.centre) < 3.0, "tick {tick}: {leg:?} of {stance:?}");
            }
        }
    }
    let feet: Vec<DVec2> =
        over_the_hill().1.iter().flat_map(|frame| frame.1).filter(is_planted).map(|leg| leg.foot).collect();
    assert!(feet.iter().any(|foot| (8.2..9.8).contains(&foot.x)), "none on the slope");
    assert!(feet.iter().any(|foot| (foot.y - 4.5).abs() < 1e-3 && foot.x > 12.0), "none on the step");
}

#[test]
fn a_spider_turns_its_body_to_the_wall_and_the_ceiling() {
    let ups: Vec<DVec2> = round_the_block().1.iter().map(|frame| frame.0.up).collect();
    assert!(
        [DVec2::NEG_X, DVec2::NEG_Y, DVec2::X].iter().all(|&way| ups.iter().any(|up| up.dot(way) > 0.999))
    );
    assert!(ups.windows(2).all(|pair| pair[0].angle_between(pair[1]).abs() < 0.2));
    let (level, frames) = spider(
        "########## .......... .......... .......... S......... ##########",
        &[[3.0, 1.0], [8.0, 1.0]],
    );
    assert!(frames.iter().all(|(stance, _)| stance.up.y > 0.999));
    assert!(
        frames.iter().flat_map(|frame| frame.1).filter(is_planted).all(|leg| is_on_surface(&level, leg.foot))
    );
}

#[test]
fn neighbours_take_turns_after_a_lag_and_strides_alternate() {
    let (_, frames) =
        spider("S......................... ##########################", &[[3.0, 1.0], [25.0, 1.0]]);
    let frames = &frames[60..600];
    assert!(frames.iter().all(|(_, legs)| !legs.windows(2).any(|pair| pair.iter().all(is_stepping))));
    for slot in 0..LEGS {
        let mut landings = Vec::new();
        for pair in frames.windows(2) {
            match (pair[0].1[slot], pair[1].1[slot]) {
                (Leg { doing: Doing::Planted { lag }, .. }, now) if is_stepping(&now) => {
                    assert!(lag + FRAME >= 0.06)
                }
                (before, now) if is_stepping(&before) && is_planted(&now) => {
                    landings.push(now.foot.x - pair[1].0.centre.x)
                }
                _ => {}
            }
        }
        assert!(landings.len() > 15);
        assert!(
            landings.windows(3).all(|three| (three[1] - three[0]) * (three[2] - three[1]) < -1e-3),
            "{landings:?}"
        );
    }
}

#[test]
fn the_fastest_spider_keeps_its_legs_under_it() {
    let level = Sketch::new(HILL).spider(&[[1.0, 6.0], [25.0, 6.0]], 1000.0).level();
    let frames = walk(&level, Run::new(&level), "wait*100");
    assert_eq!(frames.len(), 100);
    assert!(
        frames.iter().all(|(stance, legs)| legs.iter().all(|leg| leg.foot.distance(stance.centre) < 3.5))
    );
}

#[test]
fn the_cars_feet_ride_a_mover_without_stepping() {
    let sketch = "............ ............ ............ ..V......... ............ ............";
    let level = Sketch::new(sketch).spawn(2.5, 4.0).mover(&[[2.5, 4.0], [9.0, 3.0]], 2.0, false).level();
    let frames = walk(&level, Run::new(&level), "use transform wait*150");
    assert!(frames[60..].iter().all(|(_, legs)| legs.iter().all(is_planted)));
    assert!(frames[140].1[0].foot.x > frames[60].1[0].foot.x + 2.0);
}

#[test]
fn the_cars_legs_hang_in_a_jump_and_go_when_it_folds_them() {
    let level = Sketch::new(STAIRS).spawn(1.5, 7.0).level();
    let frames = walk(&level, Run::new(&level), "use transform wait*29 jump*10");
    assert!(frames[39].1.iter().all(|leg| leg.doing == Doing::Dangling));
    let with_legs = walk(&level, Run::new(&level), "use transform wait*29 transform wait*100").len();
    assert!((40..55).contains(&with_legs), "{with_legs} ticks");
}

#[test]
fn only_things_in_view_have_entities() {
    let ground = format!("S{} {}", "o".repeat(4999), "#".repeat(5000));
    let spiders = (0..500).map(|number| f64::from(number) * 10.0 + 5.0);
    let level = spiders
        .fold(Sketch::new(&ground), |sketch, x| sketch.spider(&[[x, 1.0], [x + 2.0, 1.0]], 2.0))
        .level();
    let (mut scene, run) = (Scene::default(), Run::new(&level));
    for left in (0..4900).step_by(7) {
        scene.update(
            &level,
            &run,
            Time::at(1.0),
            &View { corner: dvec2(left.into(), 0.0), ..VIEW },
            [None; 3],
            FRAME,
        );
        assert!((30..70).contains(&scene.population()), "{} at {left}", scene.population());
    }
}

#[test]
fn a_tile_is_hidden_once_it_is_taken_or_opened() {
    let level = sketch::level("........ Sok..G.o ########");
    let mut run = Run::new(&level);
    while run.sim.feet.x < 3 * TILE {
        run.step(&level, Buttons::RIGHT);
    }
    let mut columns = Vec::new();
    each_vanishing_tile(&level, &run, &VIEW, |origin, gone| match origin {
        Origin::Cell { x, .. } => columns.push((x, gone)),
        _ => panic!("{origin:?} is not in the sketch"),
    });
    columns.sort();
    assert_eq!(columns, [(1, true), (2, true), (5, true), (7, false)]);
}

#[test]
fn the_tile_of_the_spawn_is_hidden_so_that_there_is_one_hero() {
    let mut level = sketch::level("... .S. ###");
    level.spawn_picture = Some(Origin::TileObject(7));
    let mut visited = Vec::new();
    each_vanishing_tile(&level, &Run::new(&level), &VIEW, |origin, gone| visited.push((origin, gone)));
    assert_eq!(visited, [(Origin::TileObject(7), true)]);
}

#[test]
fn a_tile_is_hidden_for_a_thing_that_asks_for_a_sprite() {
    let mut level = sketch::level("........ S......o ########");
    level.casting.costumes.insert(0, rungs_shared::level::Costume::Named("pearl".to_owned()));
    let mut hidden = Vec::new();
    each_vanishing_tile(&level, &Run::new(&level), &VIEW, |_, gone| hidden.push(gone));
    assert_eq!(hidden, [true]);
}

#[test]
fn a_level_behind_the_menus_has_its_things_but_no_second_hero() {
    let level = rungs_shared::sketch::level("..... S.o.E #####");
    let view = View { corner: Default::default(), tile: [16.0; 2].into(), size: [400.0, 240.0].into() };
    let [with, without] = [true, false].map(|has_hero| Scene::untouched(&level, 0, &view, has_hero));
    assert_eq!([&with, &without].map(|scene| scene.actors.iter().flatten().count()), [1, 0]);
    assert_eq!(with.things.len(), without.things.len());
}
