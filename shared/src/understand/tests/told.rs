//! A game's `[names]`, a Tiled project, and tuning that may be another game's.

use super::*;
use crate::game;
use crate::understand::tuning;

impl Draft {
    /// Reads it as `maps/cave.tmx`, among some other files.
    fn among(&self, others: &[(&str, &str)]) -> Result<Map> {
        let files = others.iter().fold(MemoryFiles::default(), |files, (path, text)| files.with(path, text));
        let mut map = game::load_map(Path::new("maps/cave.tmx"), &files.with("maps/cave.tmx", self.text()))?;
        map.warnings.retain(|warning| !warning.contains(".png"));
        Ok(map)
    }

    fn in_game(&self, file: &str) -> Result<Understanding> {
        understand(&self.among(&[("rungs.toml", &format!("version = 1\n{file}"))])?)
    }

    fn named(&self, lines: &str) -> Understanding {
        self.in_game(&format!("[names]\n{lines}")).unwrap()
    }

    /// Follows the advice of its one warning.
    fn settled(&self) -> Understanding {
        let warnings = self.named("").warnings;
        let [warning] = &warnings[..] else { panic!("{warnings:?}") };
        let settled = self.named(warning.split_once("under [names] in rungs.toml: ").expect(warning).1);
        assert_eq!(settled.warnings, [""; 0], "after {warning}");
        settled
    }
}

fn at(column: u32, attributes: &str, inside: &str) -> String {
    object(
        &format!(r#"id="{column}" x="{}" y="96" width="16" height="16" {attributes}"#, column * 16),
        inside,
    )
}

fn column_of_spawn(understood: &Understanding) -> i64 {
    cell_of(understood.level.spawn.x)
}

#[test]
fn each_selector_picks_its_own_tiles() {
    let kind = |list| properties(list);
    let map = draft(&[
        ("", ""),
        ("Plank", ""),
        ("", &kind("kind=Liana")),
        ("", &kind("hot")),
        ("", &kind("hot=false")),
    ])
    .layer("Art", "abcdefgh ........")
    .layer("Geom 2", "aaaaaaaa");
    for (lines, picture) in [
        ("oneWay = 'CLASS: plank'", ".- ########"),
        ("ladder = ['property:Kind = liana']", "..H ########"),
        ("hazard = ['property:hot']", "...^ ########"),
        ("hazard = ['property:hot=no']", "....^ ########"),
        ("one_way = ['tiles:Rocks:1, 7-5']", ".-...--- ########"),
        ("hazard = ['tiles:rocks:0 on layer:art']", "^ ########"),
        ("oneWay = ['tiles:other:1']", "########"),
    ] {
        assert_eq!(map.named(&format!("solid = ['layer:geom_2']\n{lines}")).picture(), picture, "{lines}");
    }
}

#[test]
fn what_is_matched_has_that_meaning_alone_and_a_tile_beats_its_layer_and_a_layer_its_group() {
    let inner = layer(r#"name="Background""#, &properties("collides=false"), "abc");
    let map = draft(&[("spikes", ""), ("coin", ""), ("ladder", "")])
        .with(&format!(r#"<group name="G">{inner}</group>"#));
    let understood = map.named("solid = ['layer:g']");
    assert_eq!((understood.picture().as_str(), understood.kinds()), ("###", vec![]));
    assert_eq!(
        map.named("solid = ['layer:g']\nladder = ['layer:background']\nnothing = 'class:coin'").picture(),
        "H.H"
    );
    assert_eq!(
        map.named("solid = ['tiles:rocks:0-2']\noneWay = ['tiles:rocks:1']\nhazard = 'class:ladder'")
            .picture(),
        "#-!"
    );
    assert_eq!(map.named("coin = ['layer:g']").kinds(), ["coin"; 3]);
    assert!(map.named("water = ['layer:g']").level.grid.roles(0, 7) == Roles::WATER);
}

#[test]
fn a_line_about_one_tile_leaves_the_rest_of_its_layer_alone() {
    assert_eq!(
        draft(&[])
            .layer("Ground", "aabc")
            .named("solid = 'tiles:rocks:1'\nnothing = 'tiles:rocks:2'")
            .picture(),
        "###"
    );
}

#[test]
fn once_a_spawn_or_an_exit_is_listed_nothing_else_is_one() {
    let things = [
        at(1, r#"type="spawn""#, ""),
        at(3, r#"type="door" name="Main""#, ""),
        at(5, r#"type="exit""#, ""),
        at(7, r#"type="bus""#, ""),
    ];
    let map = floored().objects("Things", &things);
    let understood = map.named("spawn = ['name:main']\nexit = ['class:bus']");
    assert_eq!((column_of_spawn(&understood), understood.exits(), understood.warnings), (3, vec![7], vec![]));
    let understood = map.named("exit = ['class:tram']");
    assert!(understood.exits().is_empty() && understood.warns_of(r#"exit = ["class:exit"]"#));
}

#[test]
fn an_object_is_picked_by_its_picture() {
    let pictures = r#"<tileset firstgid="9" name="cast" tilewidth="16" tileheight="16" tilecount="1" columns="0">
        <tile id="0"><image source="art/Moth.png" width="16" height="16"/></tile></tileset>"#;
    let map = floored().with(pictures).objects("Things", &[at(6, r#"gid="9""#, "")]);
    assert_eq!(column_of_spawn(&map.named(r"spawn = ['image:art\moth.png']")), 6);
}

#[test]
fn the_line_in_a_warning_settles_it() {
    assert_eq!(draft(&[]).layer("Tile &quot;1&quot;", "aaa").settled().picture(), "###");
    let two = |attributes: [&str; 2]| {
        floored().objects("Things", &[at(2, attributes[0], ""), at(9, attributes[1], "")])
    };
    assert_eq!(two([r#"type="door""#; 2]).settled().exits(), [9]);
    assert_eq!(two([r#"type="door""#, r#"type="door" name="Back""#]).settled().exits(), [9]);
    assert_eq!(column_of_spawn(&two([r#"type="Player""#; 2]).settled()), 2);
    assert_eq!(column_of_spawn(&two([r#"type="spawn" name="Zorg""#, ""]).settled()), 2);
    assert_eq!(column_of_spawn(&two([r#"type="spawn" name="potion""#, ""]).settled()), 2);
    assert_eq!(two([r#"type="GoldKey""#, ""]).settled().kinds(), [""; 0]);
    let broad = floored().with(&layer(r#"name="Trees""#, &properties("hasLadders"), "bbbbbb ............"));
    assert_eq!(broad.settled().picture(), "HHHHHH ############");
}

#[test]
fn a_mistake_among_the_names_has_its_line_and_the_word_meant() {
    for (line, words) in [
        ("solid = ['leyer:two']", r#"Did you mean "layer""#),
        ("solid = ['geom']", "starts with one of layer:"),
        ("soild = ['layer:a']", r#"Did you mean "solid""#),
        ("solid = ['tiles:rocks']", "3,26-77"),
        ("solid = ['tiles:rocks:1-x']", "3,26-77"),
        ("solid = ['name:']", "needs a name"),
    ] {
        let fault = floored().in_game(&format!("[names]\n{line}")).unwrap_err().to_string();
        assert!(fault.starts_with("rungs.toml:3: ") && fault.contains(words), "{fault}");
    }
}

#[test]
fn another_games_tuning_is_never_taken_in_silence() {
    let map = |list, class: &str| {
        floored().with(&properties(list)).objects("Things", &[at(2, &format!(r#"type="{class}""#), "")])
    };
    let gravity = |map: &Draft, file: &str| {
        let map = map.among(&[("rungs.toml", &format!("version = 1\n{file}"))]).unwrap();
        (tuning(&map).unwrap().get("gravity").unwrap(), understand(&map).unwrap().warnings.len())
    };
    for foreign in ["gravity=980", "gravity=9.8", "gravity=2000", "gravity=-10", "gravity=low"] {
        assert_eq!(gravity(&map(foreign, "Player"), ""), (64.0, 1), "{foreign}");
    }
    assert_eq!(gravity(&map("gravity=30", "Player"), ""), (30.0, 1));
    assert_eq!(gravity(&map("gravity=30", "spawn"), ""), (30.0, 0));
    assert_eq!(gravity(&map("gravity=980", "spawn"), ""), (980.0, 1));
    assert_eq!(gravity(&map("gravity=9.8 units=tiles", "Player"), ""), (9.8, 0));
    assert_eq!(gravity(&map("gravity=980", "Player"), "[tuning]\ngravity = 40"), (40.0, 1));
    assert_eq!(gravity(&map("gravity=980", "spawn"), "[names]\nnothing = 'property:gravity'"), (64.0, 0));
    assert_eq!(map("walkSpeed=200", "Player").settled().level.physics, floored().read().level.physics);
}

const PROJECT: &str = r#"{"folders": ["maps"], "propertyTypes": [
    {"type": "enum", "name": "Kinds", "storageType": "int", "values": ["Air", "Solid", "Ladder"]},
    {"type": "enum", "name": "Bits", "storageType": "int", "valuesAsFlags": true, "values": ["Solid", "Shiny", "Hazard"]},
    {"type": "class", "name": "Physics", "members": [{"name": "oneWay", "type": "bool", "value": true}]},
    {"type": "class", "name": "Loop", "members": [{"name": "next", "type": "class", "propertyType": "Loop", "value": {}}]},
    {"type": "class", "name": "Rock", "useAs": ["tile"], "members": [
        {"name": "collides", "type": "bool", "value": true}, {"name": "hazard", "type": "string", "value": ""}]},
    {"type": "class", "name": "Bus", "members": [{"name": "exit", "type": "bool", "value": true}]}]}"#;

#[test]
fn a_tiled_project_gives_what_a_map_leaves_out() {
    let typed = |name, kind, of, value| {
        format!(
            r#"<properties><property name="{name}" type="{kind}" propertytype="{of}" {value}/></properties>"#
        )
    };
    let map = draft(&[
        ("Rock", ""),
        ("Rock", &properties("collides=false")),
        ("", &typed("kind", "int", "Kinds", r#"value="2""#)),
        ("", &typed("flags", "int", "Bits", r#"value="5""#)),
        ("", &typed("body", "class", "Physics", "")),
        ("Loop", ""),
    ])
    .layer("Tiles", "abcdef")
    .objects("Things", &[at(8, r#"type="Bus""#, ""), at(10, r#"type="Rock""#, "")]);
    for path in ["maps/game.tiled-project", "game.tiled-project"] {
        let loaded = map.among(&[(path, PROJECT)]).unwrap();
        let understood = understand(&loaded).unwrap();
        assert_eq!((understood.picture().as_str(), understood.exits()), ("#.H!-", vec![8]));
        assert!(loaded.files().contains(&path.into()));
        assert_eq!(loaded.tilesets, map.among(&[]).unwrap().tilesets);
    }
    let elsewhere =
        map.among(&[("game.tiled-project", &PROJECT.replace(r#""maps""#, r#""other""#))]).unwrap();
    assert!(elsewhere.project.classes.is_empty());
    assert!(map.among(&[("maps/a.tiled-project", "{")]).unwrap().warnings[0].contains("a.tiled-project"));
}

#[test]
fn our_own_tiled_project_changes_nothing() {
    let ours =
        std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("../maps/rungs.tiled-project"))
            .unwrap();
    let map = floored().among(&[("maps/rungs.tiled-project", &ours)]).unwrap();
    assert!(map.project.classes.contains_key("mover"));
    assert!(matches!(crate::understand::defaults::filled_in(&map), std::borrow::Cow::Borrowed(_)));
}
