use super::*;
use crate::geometry::{Point, Rect, TILE, per_tick};
use crate::level::{CLASSES, Class, MOST_SWITCHES, Origin};
use crate::understand::{Start, object_class};

pub(super) fn point(attributes: &str, x: u32, inside: &str) -> String {
    object(&format!(r#"{attributes} x="{x}" y="112""#), &format!("{inside}<point/>"))
}

pub(super) fn named(name: &str, x: u32) -> String {
    point(&format!(r#"name="{name}""#), x, "")
}

pub(super) fn among(objects: &[String]) -> Draft {
    floored().objects("Things", objects)
}

#[test]
fn each_class_is_known_by_its_own_name() {
    for (index, about) in CLASSES.iter().enumerate() {
        let draft = among(&[point(&format!(r#"type="{}""#, about.name), 96, "")]);
        let map = draft.map();
        assert_eq!(about.class as usize, index);
        assert_eq!(object_class(&map, map.objects().next().unwrap()), Some(about.class));
        assert!(about.class == Class::Spawn || draft.read().kinds() == [about.name]);
    }
}

#[test]
fn other_games_names_for_objects_are_known() {
    let class = |name| {
        let map = among(&[named(name, 0)]).map();
        object_class(&map, map.objects().next().unwrap())
    };
    for (expected, names) in [
        (
            Some(Class::Spawn),
            &["hero", "mainPlayer", "PlayerSpawnPoint", "playerspawnpoint", "Player spawn", "start"][..],
        ),
        (Some(Class::Exit), &["exitdoor", "LevelCompleteTrigger", "Door", "Goal", "ExitGate"]),
        (Some(Class::Coin), &["CoinEntity", "Diamond", "Collectable", "coin spawn"]),
        (None, &["EnemySpawn", "climb-instr", "Platform 1 Start", "Keyhole", "Boss room", "Scar"]),
    ] {
        names.iter().for_each(|name| assert_eq!(class(name), expected, "{name}"));
    }
}

#[test]
fn things_stand_on_a_point_or_on_the_middle_of_their_bottom_edge() {
    let tile = object(r#"id="2" gid="2" x="64" y="48" width="32" height="16""#, "");
    let read = draft(&[("solid", ""), ("coin", "")])
        .layer("One", "b aaa")
        .objects("Things", &[named("exit", 160), tile])
        .read();
    let things = read.level.things();
    assert_eq!((things[0].rect, &things[0].kind), (Rect::of_cell(0, 6), &Kind::Coin));
    assert_eq!(things[1].rect, Rect::standing(Point::from_tiles(10.0, 7.0), TILE, 2 * TILE));
    assert_eq!(
        (things[2].rect.feet(), things[2].origin),
        (Point::from_tiles(5.0, 3.0), Origin::TileObject(2))
    );
}

#[test]
fn a_layer_named_for_a_class_gives_it_to_what_it_holds() {
    assert_eq!(
        floored().layer("Coins", "bb .").objects("Exits", &[point("", 160, "")]).read().kinds(),
        ["coin", "coin", "exit"]
    );
}

#[test]
fn the_plainest_spawn_wins() {
    let starts_at = |objects: &[String]| among(objects).read().level.spawn.to_tiles()[0];
    assert_eq!(starts_at(&[named("Start", 16), named("BatSpawn", 32), named("Player", 48)]), 3.0);
    assert_eq!(
        starts_at(&[
            point(r#"type="spawn" name="goblin""#, 16, ""),
            point(r#"type="spawn" name="player""#, 32, "")
        ]),
        2.0
    );
    let twice = among(&[named("spawn", 16), named("spawn", 32)]).read();
    assert!(twice.level.spawn.x == TILE && twice.warnings[0].contains("second spawn"));
}

#[test]
fn start_and_end_count_unless_they_are_the_ends_of_a_path() {
    let ends = [point(r#"id="1" name="Start""#, 64, ""), point(r#"id="2" name="End""#, 160, "")];
    let read = among(&ends).read();
    assert_eq!((read.start, read.kinds()), (Start::Marked, vec!["exit"]));
    let follower = r#"<properties><property name="from" type="object" value="1"/></properties>"#;
    let read = among(&[ends.concat(), point(r#"id="3""#, 0, follower)]).read();
    assert_eq!((read.start, read.kinds()), (Start::SafeGround, vec![]));
}

#[test]
fn a_door_is_an_exit_unless_there_is_a_plainer_one_or_the_hero_starts_at_it() {
    let exits = |objects: &[String]| among(objects).read().exits();
    assert_eq!(exits(&[named("spawn", 16), named("Door", 16), named("Door", 96)]), [6]);
    assert_eq!(exits(&[named("spawn", 16), named("Door", 96), named("Goal", 160)]), [10]);
}

#[test]
fn a_guessed_class_is_overruled_by_one_of_our_properties() {
    let door = |list| {
        among(&[object(r#"name="Door" x="96" y="96" width="16" height="16""#, &properties(list))]).read()
    };
    assert_eq!(door("").kinds(), ["exit"]);
    assert_eq!(
        (door("exit=false").kinds(), door("exit=false").picture()),
        (vec![], "############".to_owned())
    );
    assert_eq!(
        (door("collides").kinds(), door("collides").picture()),
        (vec![], "......# ############".to_owned())
    );
}

#[test]
fn a_spawn_stays_in_open_air_and_is_moved_out_of_the_ground() {
    let from = |y| among(&[object(&format!(r#"type="spawn" x="40" y="{y}""#), "<point/>")]).read();
    assert_eq!((from(36).level.spawn.to_tiles(), from(36).start), ([2.5, 2.25], Start::Marked));
    assert_eq!(
        (from(120).level.spawn.to_tiles(), from(120).start),
        ([2.5, 7.0], Start::MovedFrom(Point::from_tiles(2.5, 7.5)))
    );
}

#[test]
fn a_spawn_under_the_map_gives_way_to_safe_ground() {
    let read = among(&[object(r#"type="spawn" x="40" y="400""#, "<point/>")]).read();
    assert_eq!((read.play("wait*30")[1], read.start), (7.0, Start::MovedFrom(Point::from_tiles(2.5, 25.0))));
}

#[test]
fn a_tile_that_stands_for_the_hero_is_known_but_an_entrance_is_scenery() {
    let picture = |attributes: &str| {
        let attributes = format!(r#"id="5" {attributes} x="32" y="112" width="16" height="16""#);
        among(&[object(&attributes, "")]).read().level.spawn_picture
    };
    assert_eq!(picture(r#"name="hero" gid="2""#), Some(Origin::TileObject(5)));
    assert_eq!([picture(r#"name="entrance" gid="2""#), picture(r#"name="hero""#)], [None; 2]);
}

#[test]
fn with_no_spawn_the_hero_starts_clear_of_pits_hazards_and_exits() {
    let read = draft(&[("solid", ""), ("hazard", "")])
        .layer("One", "..bb ..aaaaaaaaaa")
        .objects("Things", &[named("exit", 88)])
        .read();
    assert_eq!((read.level.spawn.to_tiles(), read.start), ([7.5, 7.0], Start::SafeGround));
    assert_eq!(draft(&[]).read().start, Start::Nowhere);
}

#[test]
fn keys_and_levers_find_their_gates_by_reference_or_by_name() {
    let reference = r#"<properties><property name="opens" type="object" value="2"/></properties>"#;
    let read = among(&[
        point(r#"id="1" type="gate" name="north""#, 96, ""),
        point(r#"id="2" type="gate""#, 128, ""),
        point(r#"id="3" type="key""#, 48, reference),
        point(r#"id="4" type="lever""#, 64, &properties("Opens=North")),
    ])
    .read();
    let kinds: Vec<&Kind> = read.level.things().iter().skip(2).map(|thing| &thing.kind).collect();
    assert_eq!(kinds, [&Kind::Key { key: 0, gate: Some(1) }, &Kind::Lever { gate: Some(0) }]);
    assert_eq!(read.warnings, [""; 0]);
}

#[test]
fn what_is_not_set_up_is_warned_of() {
    let lever = point(r#"type="lever""#, 64, &properties("opens=99"));
    let read =
        among(&[named("gate", 96), named("key", 48), lever, named("mover", 128), named("spider", 160)])
            .read();
    let faults =
        ["opens nothing", "is not a gate", "has no path", "has no path", "a gate that nothing opens"];
    assert_eq!(read.warnings.len(), faults.len());
    read.warnings
        .iter()
        .zip(faults)
        .for_each(|(warning, fault)| assert!(warning.contains(fault), "{warning}"));
}

#[test]
fn gates_and_keys_have_a_limit() {
    for class in ["gate", "key"] {
        assert!(among(&vec![named(class, 160); MOST_SWITCHES]).try_read().is_ok());
        assert!(among(&vec![named(class, 160); MOST_SWITCHES + 1]).refusal().contains("limit of 256"));
    }
}

#[test]
fn a_mover_follows_its_line_with_its_properties() {
    let path = |class: &str, list: &str, shape: &str| {
        let inside = format!(r#"{}<{shape} points="0,0 64,0 64,-32"/>"#, properties(list));
        among(&[object(&format!(r#"id="5" type="{class}" x="32" y="64""#), &inside)])
    };
    let facts = |draft: Draft| {
        let Kind::Mover(mover) = draft.read().level.things()[0].kind.clone() else { panic!("no mover") };
        assert_eq!(mover.path.points()[0], Point::from_tiles(2.0, 4.0));
        (
            mover.path.speed(),
            mover.width / TILE,
            mover.material.roles.contains(crate::level::Roles::ONE_WAY),
            mover.path.points().len(),
        )
    };
    assert_eq!(facts(path("mover", "", "polyline")), (per_tick(2.0), 3, false, 3));
    assert_eq!(facts(path("mover", "speed=4 width=2 oneWay", "polygon")), (per_tick(4.0), 2, true, 4));
    assert_eq!(facts(path("MovingPlatform", "speed=150", "polyline")), (per_tick(2.0), 3, false, 3));
    let refusal = path("mover", "speed=-1", "polyline").refusal();
    assert!(refusal.contains(r#"object 5 (mover) on layer "Things": "speed" is -1"#), "{refusal}");
}

#[test]
fn another_games_moving_platform_with_no_path_is_a_ledge() {
    let read = among(&[object(r#"type="MovingPlatform" x="0" y="32" width="32" height="8""#, "")]).read();
    assert_eq!((read.picture().as_str(), read.warnings.len()), ("-- ############", 0));
}

#[test]
fn a_sign_has_its_text() {
    let read = among(&[point(r#"type="sign""#, 96, &properties("Text=Hello"))]).read();
    assert_eq!(read.level.things()[0].kind, Kind::Sign("Hello".to_owned()));
}

fn mover_on(layer: &str, list: &str) -> (crate::level::Mover, Vec<String>) {
    let inside = properties(list) + r#"<polyline points="0,0 32,0"/>"#;
    let read = floored().objects(layer, &[object(r#"type="mover" x="32" y="16""#, &inside)]).read();
    let Kind::Mover(mover) = read.level.things()[0].kind.clone() else { panic!("it is no mover") };
    (mover, read.warnings)
}

#[test]
fn a_mover_is_a_ladder_only_if_it_says_so() {
    let form = |layer, list| {
        let (mover, _) = mover_on(layer, list);
        (mover.material.roles, [mover.width, mover.height].map(crate::geometry::tiles))
    };
    assert_eq!(form("One", "Can_Climb"), (Roles::LADDER, [1.0, 4.0]));
    assert_eq!(form("One", "canClimb oneWay width=2 height=6"), (Roles::LADDER, [2.0, 6.0]));
    assert_eq!(form("Ladders", "height=5000"), (Roles::SOLID, [3.0, 0.5]));
}

#[test]
fn a_mover_keeps_the_surfaces_that_can_move() {
    let (mover, warnings) = mover_on("One", "ice conveyor=-2 crumbles");
    assert_eq!(
        (mover.material.roles, mover.material.speed < 0),
        (Roles::SOLID | Roles::ICE | Roles::CONVEYOR, true)
    );
    assert!(matches!(&warnings[..], [only] if only.contains(r#""crumbles" is ignored"#)), "{warnings:?}");
}

#[test]
fn a_stepladder_is_as_tall_as_it_says_or_as_it_is_drawn() {
    let all = [("", ""), ("", "height=2.5"), (r#"width="16" height="48""#, "")].map(|(size, list)| {
        object(&format!(r#"type="Step Ladder" x="32" y="64" {size}"#), &properties(list))
    });
    let heights = [4.0, 2.5, 3.0].map(|height| Kind::Stepladder { height: crate::geometry::fixed(height) });
    let read = floored().objects("One", &all).read();
    assert_eq!(Vec::from_iter(read.level.things().iter().map(|thing| thing.kind.clone())), heights);
    let flat = object(r#"type="stepladder""#, &properties("height=0"));
    assert!(floored().objects("One", &[flat]).refusal().contains(r#""height" is 0"#));
}

#[test]
fn too_many_stepladders_or_sockets_are_refused() {
    let with = |stepladders, sockets| {
        let some = |class, count| vec![object(&format!(r#"type="{class}" x="32" y="112""#), ""); count];
        floored().objects("One", &[some("stepladder", stepladders), some("socket", sockets)].concat())
    };
    assert_eq!(with(8, 248).read().warnings, [""; 0]);
    assert!(with(9, 0).refusal().ends_with("9 stepladders, past the limit of 8"));
    assert!(with(1, 256).refusal().ends_with("257 sockets and stepladders, past the limit of 256"));
    assert!(with(0, 1).read().warns_of("no stepladder"));
}
