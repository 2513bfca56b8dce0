use super::objects::{among, named, point};
use super::*;
use crate::understand::Start;

const SHAPE: &str = r#"<objectgroup><object x="0" y="8" width="16" height="8"/></objectgroup>"#;

fn spawn_named(name: &str, x: u32) -> String {
    point(&format!(r#"type="spawn" name="{name}""#), x, "")
}

/// The column of the start, and how many warnings there are.
fn start_of(draft: &Draft) -> (f64, usize) {
    let read = draft.read();
    (read.level.spawn.to_tiles()[0], read.warnings.len())
}

#[test]
fn a_spawn_for_something_else_is_not_the_start() {
    let brings = point(r#"type="spawn""#, 96, &properties("entity=slime"));
    for other in [spawn_named("red_potion", 96), named("meteor-spawns", 96), named("itemspawn", 96), brings] {
        assert_eq!(among(std::slice::from_ref(&other)).read().start, Start::SafeGround, "{other}");
        assert_eq!(start_of(&among(&[other, named("Start", 48)])), (3.0, 0));
    }
    assert!(among(&[spawn_named("red_potion", 96)]).read().warns_of("named for something else"));
    assert_eq!(start_of(&among(&[spawn_named("before the boss", 96)])), (6.0, 0));
}

#[test]
fn a_start_that_was_a_real_choice_is_warned_of() {
    assert_eq!(start_of(&among(&[named("ZorgSpawn", 96)])), (6.0, 1));
    assert_eq!(start_of(&among(&[named("ZorgSpawn", 96), named("Begin", 48)])), (3.0, 0));
    assert_eq!(start_of(&among(&[named("Player 2", 96), named("Player 1", 48)])), (3.0, 1));
    assert_eq!(start_of(&among(&[named("spawn", 96), named("spawn", 128), named("Player", 48)])), (3.0, 1));
}

#[test]
fn a_guessed_start_gives_way_to_one_that_he_survives() {
    let cliff = |objects: &[String]| draft(&[("solid", "")]).layer("One", "aaaaa").objects("Things", objects);
    assert_eq!(start_of(&cliff(&[named("Start", 160)])), (1.5, 1));
    assert_eq!(start_of(&cliff(&[named("Player", 160), named("Player", 48)])), (3.0, 1));
}

#[test]
fn a_start_that_kills_is_warned_of() {
    let line = |class: &str, at: &str, to: &str| {
        object(&format!(r#"type="{class}" {at}"#), &format!(r#"<polyline points="0,0 {to}"/>"#))
    };
    let spikes = object(r#"type="hazard" x="32" y="96" width="32" height="16""#, "");
    for (cause, draft) in [
        ("touched hazard", among(&[spikes])),
        ("bitten", among(&[line("spider", r#"x="128" y="112""#, "-112,0")])),
        ("crushed", among(&[line("mover", r#"x="48" y="32""#, "0,72")])),
        ("fell out", draft(&[("solid", "")]).layer("One", "a")),
    ] {
        let read = draft.objects("Hero", &[named("spawn", 48)]).read();
        assert!(read.start == Start::Marked && read.warns_of(cause), "{cause}: {:?}", read.warnings);
    }
}

#[test]
fn the_usual_words_for_a_goal_are_the_exit() {
    for name in ["end", "End Point", "ending", "player_end", "StageClear", "win"] {
        let read = among(&[named("spawn", 16), named(name, 160)]).read();
        assert_eq!((read.exits(), read.warnings.len()), (vec![10], 0), "{name}");
    }
}

#[test]
fn of_many_doors_one_is_the_exit() {
    let hotel = |more: &str| {
        among(&[named("spawn", 16), [64, 160, 96].map(|x| named("Door", x)).concat(), more.to_owned()]).read()
    };
    assert!(hotel("").exits() == [10] && hotel("").warns_of("2 others could be"));
    assert_eq!(hotel(&named("End", 128)).exits(), [8]);
    assert_eq!(hotel(&point(r#"name="Door""#, 128, &properties("to=next.tmx"))).exits(), [8]);

    let tall = floored().layer("Doors", "........b ........b .").read();
    assert_eq!((tall.exits(), tall.warnings.len()), (vec![8, 8], 0));
}

#[test]
fn a_door_that_leads_to_another_object_is_no_exit() {
    let door = |name: &str| {
        let link = format!(r#"<properties><property name="{name}" type="object" value="9"/></properties>"#);
        among(&[point(r#"id="1" name="Door""#, 96, &link), point(r#"id="9""#, 160, "")]).read().exits()
    };
    assert_eq!([door("target"), door("key")], [vec![], vec![6]]);
}

#[test]
fn a_doubtful_name_makes_ladders_only_of_what_is_narrow() {
    for list in ["build_ladders", "hasLadders"] {
        let read = |rows| draft(&[]).with(&layer(r#"name="Ground""#, &properties(list), rows)).read();
        assert_eq!(read("a aaaaaa").picture(), "# ######");
        assert!(read("a aaaaaa").warns_of(list));
        assert_eq!(read("a.a a.a").picture(), "H.H H.H");
    }
    let net = layer(r#"name="One""#, &properties("canClimb"), "bbbbbb .");
    assert_eq!(floored().with(&net).read().picture(), "HHHHHH ############");
}

#[test]
fn a_doubtful_name_does_not_make_the_only_ground_deadly() {
    assert_eq!(draft(&[]).layer("Lava Caves", "aaaa").read().picture(), "####");
    assert_eq!(floored().layer("Hot Lava", "....bb .").read().picture(), "....^^ ############");
}

#[test]
fn stray_shapes_are_not_the_whole_ground() {
    let art = || draft(&[("", SHAPE)]).layer("Art", "..........a . bbbbbbbbbbbb bbbbbbbbbbbb");
    let stray = object(r#"x="160" y="16" width="16" height="8""#, "");
    let boxed = draft(&[]).layer("Art", "bbbbbbbbbbbb").objects("Collision", &[stray]);
    for draft in [art(), art().objects("Things", &[named("Player", 16)]), boxed] {
        let read = draft.read();
        assert!(
            read.picture().ends_with("############") && read.warns_of("too little"),
            "{:?}",
            read.warnings
        );
    }
    let traced = draft(&[("", SHAPE)]).layer("Art", "bbbbbbbbbbbb aaaaaaaa").read();
    assert_eq!((traced.picture().as_str(), traced.warnings.len()), ("########", 0));
}

#[test]
fn the_guessed_ground_is_the_layer_that_he_stands_on() {
    let read = draft(&[])
        .layer("Cave", "aaaa aaaa aaaa aaaa")
        .layer("Two", "bbb")
        .objects("Things", &[named("Player", 24)])
        .read();
    assert!(read.picture() == "###" && read.warns_of(r#"layer "Two" is taken"#), "{:?}", read.warnings);
}

#[test]
fn a_spawn_over_a_pit_does_not_make_the_art_solid_where_the_ground_is_traced() {
    let floor = object(r#"x="0" y="112" width="160" height="16""#, "");
    let read = draft(&[])
        .layer("Art", &"bbbbbbbbbbbb ".repeat(3))
        .objects("Collision", &[floor])
        .objects("Things", &[object(r#"name="Player" x="184" y="32""#, "<point/>")])
        .read();
    assert!(read.picture() == "##########" && read.warns_of("fell out"), "{:?}", read.warnings);
}

#[test]
fn a_tile_layer_marks_the_start_or_the_end_only_if_it_is_all_but_empty() {
    let read = floored().layer("Player", "....b .").layer("End", ".........b .").read();
    assert_eq!((read.level.spawn.to_tiles(), read.exits()), ([4.5, 7.0], vec![9]));
    assert_eq!(draft(&[]).layer("Player", "aaaa").read().picture(), "####");
}

#[test]
fn another_games_exit_that_he_starts_in_is_the_way_in() {
    let exits = [named("Player", 32), named("ExitToHall", 32), named("ExitToRoof", 160)];
    assert_eq!(among(&exits).read().exits(), [10]);
}
