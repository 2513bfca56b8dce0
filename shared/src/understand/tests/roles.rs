use super::*;
use crate::understand::{roles_on_layer, tile_roles};

/// What a tile is beside a solid one, on a layer whose name says nothing.
fn tile(class: &str, list: &str) -> String {
    draft(&[("solid", ""), (class, &properties(list))]).layer("One", "ba").read().picture()[..1].to_owned()
}

/// What a plain tile is on a layer of this name, in a map that has other ground.
fn on_layer(name: &str) -> String {
    draft(&[("solid", "")]).layer("One", ".a").layer(name, "b").read().picture()[..1].to_owned()
}

#[test]
fn properties_give_roles_in_any_spelling() {
    for (expected, lists) in [
        (
            "H",
            &["canClimb", "Can_Climb", "CANCLIMB", "can-climb=1", "canClimb=", "isLadder", "TileType=Ladder"]
                [..],
        ),
        ("#", &["collides", "collider=", "Solid=True", "ge_collide", "collision=full", "passable=false"]),
        ("#", &["collidesUp collidesDown collidesLeft collidesRight", "collides slope=0"]),
        ("-", &["oneWay", "isPlatform collides", "collidesUp collidesDown=false", "collision=platform"]),
        ("^", &["hazard", "isSpike", "Damage=10", "isLethal isSpike=false", "killsPlayer"]),
        ("!", &["collides hazard"]),
        ("H", &["collides canClimb"]),
        (
            ".",
            &["canClimb=false", "canClimb=0", "wallClimb", "climbSpeed=3", "collisionGroup=2", "noCollide"],
        ),
        (".", &["collision=none", "solid collides=false", "damageSound=ow"]),
    ] {
        lists.iter().for_each(|list| assert_eq!(tile("", list), expected, "{list}"));
    }
}

#[test]
fn classes_give_roles_by_whole_words() {
    for (expected, classes) in [
        ("H", "Ladder BasicLadder basicladder ladder_top Vines"),
        ("#", "Geometry Slope SOLID Wall"),
        ("-", "platform OneWayTopPlatform onewaytopplatform jump-through"),
        ("^", "Spikes Hazard lava2"),
        (".", "Bladder Console climb-instr FakeWall Firefly"),
    ] {
        classes.split(' ').for_each(|class| assert_eq!(tile(class, ""), expected, "{class}"));
    }
}

#[test]
fn layer_names_give_roles_to_all_they_hold() {
    for (expected, names) in [
        ("H", &["Ladders", "Background Ladders"][..]),
        ("#", &["Collision", "Platforms", "Ground", "main layer", "Foreground collision"]),
        ("^", &["Lava", "Bombs", "Don't Touch"]),
        (
            ".",
            &[
                "Background",
                "BackGround",
                "Ground Decoration",
                "Enemy Collision",
                "Lava Backdrop",
                "Tile Layer 1",
            ],
        ),
    ] {
        names.iter().for_each(|name| assert_eq!(on_layer(name), expected, "{name}"));
    }
}

#[test]
fn a_false_wins_at_any_level() {
    let tiles =
        draft(&[("", &properties("canClimb=false")), ("solid", ""), ("platform", ""), ("ladder", "")]);
    let scenery = layer(r#"name="Furniture""#, &properties("collides=false"), "bcd .");
    assert_eq!(tiles.layer("Ladders", "aeb").with(&scenery).read().picture(), "..H .HH");

    let group =
        format!(r#"<group name="G">{}{}</group>"#, properties("hazard=0"), layer(r#"name="Lava""#, "", "b"));
    assert_eq!(draft(&[("solid", "")]).layer("One", ".a").with(&group).read().picture(), ".#");
}

#[test]
fn a_group_speaks_for_its_layers_and_hidden_layers_count() {
    let hidden = layer(r#"name="One" visible="0""#, "", "b .");
    let group = format!(r#"<group name="Ladders">{hidden}</group>"#);
    assert_eq!(floored().with(&group).read().picture(), "H ############");
}

#[test]
fn a_weak_layer_name_gives_way_to_tiles_that_speak_for_themselves() {
    let tiles = || draft(&[("", &properties("collides")), ("Slope", ""), ("Hazard", "")]);
    assert_eq!(tiles().layer("Ground", "ad").read().picture(), "#");
    assert_eq!(tiles().layer("Ground", "bcd").read().picture(), "#^#");
    assert_eq!(tiles().layer("Collision", "acd").read().picture(), "#!#");
}

#[test]
fn scenery_does_not_block_unless_it_says_so_or_is_all_there_is() {
    let tiles = || draft(&[("solid", ""), ("ladder", ""), ("platform", "")]).layer("Background", "abc");
    assert_eq!(tiles().layer("One", "...a").read().picture(), ".H.#");
    assert_eq!(tiles().layer("Foreground", "...a").read().picture(), ".H.#");
    assert_eq!(tiles().read().picture(), "#H-");
    let insists = layer(r#"name="Decor""#, &properties("collides"), "....a");
    assert_eq!(tiles().layer("One", "...a").with(&insists).read().picture(), ".H.##");
    let far = layer(r#"name="Hills" parallaxx="0.5""#, "", "....a");
    assert_eq!(tiles().layer("One", "...a").with(&far).read().picture(), ".H.#");
}

#[test]
fn shapes_are_solid_when_nothing_else_is() {
    let shaped = r#"<objectgroup><object id="1" x="0" y="8" width="16" height="8"/></objectgroup>"#;
    let tiles = || draft(&[("", shaped), ("solid", "")]);
    assert_eq!(tiles().layer("One", "ac").read().picture(), "#");
    assert_eq!(tiles().layer("One", "acb").read().picture(), "..#");
    assert_eq!(tiles().layer("Terrain", "aaaac").read().picture(), "####");
}

#[test]
fn a_map_with_nothing_solid_is_warned_of_and_stands_on_its_fullest_layer() {
    let read = draft(&[]).layer("Sky", "aaaaa").layer("One", "..aa").layer("Two", "a").read();
    assert_eq!(read.picture(), "..##");
    assert!(read.warnings[0].contains(r#"nothing is marked solid, so layer "One""#), "{:?}", read.warnings);
    assert!(draft(&[]).read().warnings[0].contains("nothing is solid"));
}

#[test]
fn a_foreground_is_the_ground_in_spite_of_an_odd_wall_object() {
    let wall = object(r#"type="wall" x="64" y="112" width="16" height="16""#, "");
    let read = draft(&[]).layer("Foreground", "aa").objects("Things", &[wall]).read();
    assert_eq!((read.picture().as_str(), read.warnings.len()), ("##..#", 0));
}

#[test]
fn a_collision_layer_replaces_the_ground_only_where_it_traces_it() {
    let traced = |width| {
        let shape = object(&format!(r#"x="0" y="112" width="{width}" height="16""#), "");
        draft(&[]).layer("Ground", "aaaaaa").objects("Collision", &[shape]).read().picture()
    };
    assert_eq!([traced(64), traced(16)], ["####", "######"]);
}

#[test]
fn a_solid_on_another_layer_covers_a_ladder_tile() {
    assert_eq!(draft(&[("solid", "")]).layer("Ladders", "bb").layer("One", "a").read().picture(), "XH");
}

#[test]
fn tiles_with_very_high_ids_have_roles_too() {
    let mut map = draft(&[("ladder", "")]).layer("Collision", "ab").map();
    map.tilesets[0].first_gid = 1_000_000;
    let map::Content::Tiles(cells) = &mut map.layers[0].content else { unreachable!() };
    cells.gids_mut().iter_mut().filter(|gid| !gid.is_empty()).for_each(|gid| gid.0 += 999_999);
    assert_eq!(understand(&map).unwrap().picture(), "H#");
}

#[test]
fn the_rules_say_which_name_gave_which_role() {
    let read = draft(&[("", &properties("collides"))])
        .layer("Back", "a")
        .layer("One", "aaa")
        .layer("Ladders", "b .")
        .read();
    let rules = read.rules.iter().map(|it| format!("{} {} {} {}", it.effect, it.count, it.from, it.name));
    assert_eq!(
        rules.collect::<Vec<_>>(),
        ["solid 3 tile property collides", "ladder 1 layer name Ladders", "scenery 1 layer name Back"]
    );
}

#[test]
fn one_tile_can_be_asked_about_without_reading_the_map() {
    let map = draft(&[("solid", "")]).layer("One", "a").layer("Ladders", "a .").map();
    let ladders = map.layers[1].id;
    assert_eq!(tile_roles(&map.tilesets[0], 0), Roles::SOLID);
    assert_eq!(roles_on_layer(&map, ladders, Gid(1)), Roles::LADDER);
    assert!(
        understand(&map).unwrap().tiles.iter().any(|it| (it.layer, it.roles) == (ladders, Roles::LADDER))
    );
}

#[test]
fn near_misses_are_pointed_out_once_with_the_name_meant() {
    let slip = properties("canClim");
    let read = draft(&[("solid", ""), ("", &slip), ("", &slip)])
        .with(&properties("jumpHieght=2"))
        .layer("Laders", "a")
        .objects("Things", &[object(r#"id="7" type="spwan""#, "")])
        .read();
    assert_eq!(
        read.warnings,
        [
            r#"the map has a property "jumpHieght". Did you mean "jumpHeight"?"#,
            r#"tile 1 of "rocks" has a property "canClim". Did you mean "canClimb"?"#,
            r#"a layer has the name "Laders". Did you mean "Ladders"?"#,
            r#"object 7 (spwan) on layer "Things" has the class "spwan". Did you mean "spawn"?"#,
        ]
    );
}

#[test]
fn other_words_raise_no_alarm() {
    let names = ["level", "roof", "string", "cover", "icon", "cat", "wizard", "slider"];
    let objects = names.map(|name| object(&format!(r#"name="{name}""#), &properties("canSwim colour")));
    let read = floored().with(&properties("gravityX=0 gunSpeed=3")).objects("Things", &objects).read();
    assert_eq!(read.warnings, [""; 0]);
}

#[test]
fn tuning_is_read_in_any_spelling_and_refused_when_senseless() {
    assert_eq!(
        floored().with(&properties("Hero_Height=2")).read().level.physics.height,
        2 * crate::geometry::TILE
    );
    for (list, cause) in [
        ("gravity=-5", r#""gravity" is -5"#),
        ("runSpeed=fast", r#""runSpeed" is "fast""#),
        ("walkSpeed=NaN", "walkSpeed"),
    ] {
        let refusal = floored().with(&properties(&format!("{list} units=tiles"))).refusal();
        assert!(refusal.starts_with("cave.tmx: map properties") && refusal.contains(cause), "{refusal}");
    }
}
