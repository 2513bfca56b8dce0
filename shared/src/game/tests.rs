use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::*;
use crate::map::{Files, MemoryFiles, Value};
use crate::understand;

fn map_with(properties: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="4" height="4" tilewidth="16" tileheight="16">
        <properties>{properties}</properties></map>"#
    )
}

/// The game `moth`, with some maps.
fn folder(text: &str, maps: &[&str]) -> MemoryFiles {
    let files = MemoryFiles::default().with("moth/rungs.toml", format!("version = 1\n{text}"));
    maps.iter().fold(files, |files, map| files.with(Path::new("moth").join(map), map_with("")))
}

fn levels(text: &str, maps: &[&str]) -> Vec<PathBuf> {
    let game = Game::open("moth".as_ref(), &folder(text, maps)).unwrap();
    game.worlds.into_iter().flat_map(|world| world.levels).collect()
}

fn mistake(text: &str) -> String {
    format!("{:#}", Game::open("moth".as_ref(), &folder(text, &["intro.tmx"])).unwrap_err())
        .replace('\\', "/")
}

#[test]
fn a_game_needs_only_its_version() {
    let maps = ["b10.tmx", "b2.tmj", "more/a.tmx", "assets/scenes/title.tmx", ".old/a.tmx", "other/a.tmx"];
    let files = folder("", &maps).with("moth/other/rungs.toml", "").with("moth/hero.json", "{}");
    let game = Game::open("moth".as_ref(), &files).unwrap();
    assert_eq!(game.levels(), ["moth/b2.tmj", "moth/b10.tmx", "moth/more/a.tmx"].map(PathBuf::from));
    assert_eq!((&*game.title, game.editor, game.hud.stance, game.logo), ("moth", false, false, None));
}

#[test]
fn levels_come_as_listed_and_each_only_once() {
    let maps = ["z.tmx", "Deep/9.tmx", "Deep/10.tmx", "Deep/er/1.tmx", "[old].tmx"];
    assert_eq!(
        levels(r#"levels = ['.\DEEP\10.tmx', "deep/*", "Z.tmx", "[old].tmx", "**/1.tmx"]"#, &maps),
        ["Deep/10.tmx", "Deep/9.tmx", "z.tmx", "[old].tmx", "Deep/er/1.tmx"].map(PathBuf::from)
    );
    assert_eq!(levels("levels = 'Deep/er'", &maps), [Path::new("Deep/er/1.tmx")]);
}

#[test]
fn a_map_takes_the_tuning_and_music_of_the_nearest_game() {
    let text = "music = 'mine'\n[tuning]\njump_height = '5'\ngravity = 30\n[[worlds]]\nmusic = 'belfry'\nlevels = 'a/*'";
    let own = map_with(r#"<property name="Gravity" value="40"/>"#);
    let files = folder(text, &["a/1.tmx"]).with("moth/b/2.tmx", own).with("rungs.toml", "not read");
    for (path, gravity, music) in [("moth/a/1.tmx", 30.0, "belfry"), ("moth/b/2.tmx", 40.0, "mine")] {
        let map = load_map(path.as_ref(), &files).unwrap();
        let tuning = understand::tuning(&map).unwrap();
        assert_eq!([tuning.get("jumpHeight"), tuning.get("gravity")], [Some(5.0), Some(gravity)]);
        assert_eq!(map.inherited.properties["music"], Value::Text(music.into()));
    }
}

#[test]
fn a_mistake_has_its_line_and_the_name_meant() {
    for (text, wanted) in [
        ("title = Moth Hill", "moth/rungs.toml:2: "),
        ("\nmuisc = 'mine'", r#"moth/rungs.toml:3: a game has no "muisc". Did you mean "music"?"#),
        ("[tuning]\njumpHieght = 5", r#":3: [tuning] has no "jumpHieght". Did you mean "jumpHeight"?"#),
        ("[tuning]\ngravity = -1", r#":3: "gravity" is -1, but must be above 0"#),
        ("[tuning]\ngravity = 1\nGravity = 2", r#":4: "gravity" is given twice"#),
        ("[hud]\ntime = 'maybe'", r#":3: "time" must be true or false"#),
        ("[hud]\ndoubleJump = 1", r#"Did you mean "airJumps"? That goes under [tuning]."#),
        ("[tuning]\ntitle = 'Moth'", "Move its line above the first section."),
        ("[hud]\nscore = true", "It takes coins, deaths, time, stance."),
        (
            "levels = [\n'intro.tmx',\n'inrto.tmx']",
            r#":4: there is no file "inrto.tmx". Did you mean "intro.tmx"?"#,
        ),
        ("levels = ['x/*.tmx']", r#":2: no map matches "x/*.tmx""#),
        ("levels = [\"levels\\one.tmx\"]", "Write a path with /"),
        ("id = '../up'", r#":2: "id" must be"#),
        ("title = true\nauthor = []", "in quotes\nmoth/rungs.toml:3: "),
    ] {
        assert!(mistake(text).contains(wanted), "{text:?} gives {:?}", mistake(text));
    }
}

#[test]
fn a_newer_file_is_refused_for_its_version_alone() {
    let files = MemoryFiles::default().with("rungs.toml", "shiny = 1\nversion = 2");
    let error = Game::open("".as_ref(), &files).unwrap_err().to_string();
    assert_eq!(error, "rungs.toml:2: version 2 is for a newer Rungs. This one reads version 1");
}

#[test]
fn a_missing_level_stops_the_game_but_not_its_other_maps() {
    let files = folder("levels = ['gone.tmx']", &["here.tmx"]);
    assert!(Game::open("moth".as_ref(), &files).is_err());
    assert!(load_map("moth/here.tmx".as_ref(), &files).is_ok());
}

#[test]
fn a_games_assets_replace_and_add_to_the_built_in_ones() {
    let built_in = MemoryFiles::default().with("assets/music/a.ogg", "ours").with(LOGO, "ours");
    let own = folder("logo = 'art/Sign.png'", &[]).with("moth/art/sign.png", "theirs");
    let own = own.with("moth/assets/music/b.ogg", "theirs");
    let assets = Assets::of_map("moth/a.tmx".as_ref(), Arc::new(own), Arc::new(built_in)).unwrap();
    let music = assets.list("assets/music".as_ref()).unwrap();
    let read = [&*music[0], &music[1], LOGO.as_ref()].map(|path| assets.read(path).unwrap());
    assert_eq!(read, ["ours", "theirs", "theirs"].map(Vec::from));
}

#[test]
fn an_object_asks_for_a_member_of_the_cast_by_property_or_by_name() {
    use crate::level::Costume;

    let map = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="32" tileheight="32">
        <tileset firstgid="1" name="t" tilewidth="32" tileheight="32" tilecount="1" columns="0"><tile id="0"/></tileset>
        <objectgroup id="1">
        <object id="1" type="spider" name="Moth"/>
        <object id="2" type="coin"><properties><property name="Sprite" value="art/moth.ase"/></properties></object>
        <object id="3" type="spider" gid="1" width="32" height="32"/>
        <object id="4" type="spider"><properties><property name="sprite" value="mothh"/></properties></object>
        </objectgroup></map>"#;
    let files =
        folder("", &[]).with("moth/a.tmx", map).with("a.tmx", map).with("moth/assets/sprites/moth.ase", "");
    let read = |path: &str| understand::understand(&load_map(path.as_ref(), &files).unwrap()).unwrap();
    let (in_game, moth) = (read("moth/a.tmx"), Costume::Named("moth".to_owned()));
    assert_eq!(in_game.level.casting.tile, [32; 2]);
    assert_eq!(in_game.level.casting.costumes, [(0, moth.clone()), (1, moth), (2, Costume::Tile)].into());
    let of_sprites: Vec<_> =
        in_game.warnings.iter().filter(|it| it.to_lowercase().contains("sprite")).collect();
    assert!(of_sprites.len() == 1 && of_sprites[0].contains("Did you mean \"moth\""), "{of_sprites:?}");
    assert!(read("a.tmx").level.casting.costumes.is_empty());
}
