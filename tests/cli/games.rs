//! `rungs init`, `rungs test`, and the other commands on a game's folder.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::{TOWER, beside_tower, rungs, said};

fn write(folder: &Path, path: &str, content: impl AsRef<[u8]>) {
    fs::create_dir_all(folder.join(path).parent().unwrap()).unwrap();
    fs::write(folder.join(path), content).unwrap();
}

fn tower_game(text: &str) -> TempDir {
    let folder = beside_tower();
    write(folder.path(), "rungs.toml", format!("version = 1\n{text}"));
    folder
}

#[test]
fn a_new_game_is_sound_and_its_example_passes_from_any_folder_in_it() {
    let folder = tempdir().unwrap();
    assert_eq!(said(&rungs(folder.path(), &["init", "moth \"hill\""])).0, 0);
    let game = folder.path().join("moth \"hill\"");
    let text = fs::read_to_string(game.join("rungs.toml")).unwrap();
    // Every line that it offers must work too.
    let offered = |line: &str| line.contains(" = ") && !line.contains(".png");
    let lines = text.lines().map(|line| line.strip_prefix("# ").filter(|it| offered(it)).unwrap_or(line));
    for command in [&["test"][..], &["check", "--strict"]] {
        let (status, _, errors) = said(&rungs(&game.join("levels"), command));
        assert_eq!((status, &*errors), (0, ""));
    }
    assert_eq!(said(&rungs(&game, &["init"])).0, 2);
    assert_eq!(fs::read_to_string(game.join("rungs.toml")).unwrap(), text);
    write(&game, "rungs.toml", Vec::from_iter(lines).join("\n"));
    assert!(said(&rungs(&game, &["info", "levels/1.tmx"])).1.contains("airJumps"));
}

#[test]
fn init_takes_the_maps_that_are_there() {
    let folder = beside_tower();
    ["cave [old]/10.tmx", "cave [old]/2.tmx"].iter().for_each(|path| write(folder.path(), path, TOWER));
    assert_eq!(said(&rungs(folder.path(), &["init"])).0, 0);
    let lines = said(&rungs(folder.path(), &["check", "."])).1.replace('\\', "/");
    let maps: Vec<_> = lines.lines().filter_map(|line| Some(line.split_once(": beatable")?.0)).collect();
    assert_eq!(maps, ["tower.tmx", "cave [old]/2.tmx", "cave [old]/10.tmx"]);
}

#[test]
fn a_changed_run_fails_with_a_diff_until_it_is_accepted() {
    let game = tower_game("");
    let run = |arguments: &[&str]| said(&rungs(game.path(), arguments));
    assert_eq!(run(&["check", "tower.tmx", "--replay", "tests/up.replay"]).0, 0);
    assert_eq!([run(&["test"]).0, run(&["test", "--update"]).0], [1, 0]);
    let snapshot = fs::read_to_string(game.path().join("tests/up.snap")).unwrap();
    write(game.path(), "tests/up.snap", format!("\u{feff}{}", snapshot.replace('\n', "\r\n")));
    assert_eq!(run(&["test"]).0, 0);

    write(game.path(), "rungs.toml", "version = 1\n[tuning]\nwalkSpeed = 0.1\nrunSpeed = 0.1");
    let (status, diff, _) = run(&["test"]);
    assert!(status == 1 && diff.lines().any(|line| line.starts_with('-') && line.contains("WON")), "{diff}");
    write(game.path(), "tests/lost.replay", "rungs replay 1\nmap: towr.tmx\n\nright*5");
    let (status, _, errors) = run(&["test"]);
    assert!(status == 2 && errors.contains("Did you mean \"tower.tmx\"?"), "{errors}");
}

#[test]
fn check_names_each_fault_in_the_pictures_and_sounds() {
    let game = tower_game("music = 'belfrey'");
    let coin = include_bytes!("../../assets/sprites/coin.png");
    write(game.path(), "assets/sprites/hero.png", coin);
    write(game.path(), "assets/sprites/spdier.png", coin);
    write(game.path(), "assets/sounds/jump.ogg", "RIFF");
    write(game.path(), "assets/music/theme.mp3", "");
    let (status, _, warnings) = said(&rungs(game.path(), &["check"]));
    for wanted in [
        "rungs.toml:2: there is no music \"belfrey\". Did you mean \"belfry\"?",
        "hero.png",
        "Did you mean \"spider.png\"?",
        "jump.ogg: it is not Ogg Vorbis",
        "theme.mp3: it is not played",
    ] {
        assert!(warnings.contains(wanted), "{wanted} is not in {warnings}");
    }
    assert_eq!([status, said(&rungs(game.path(), &["check", "--strict"])).0], [0, 1]);
}

#[test]
fn a_maps_misspelt_music_and_another_kits_word_are_named() {
    let game = tower_game("");
    let own = r#"<properties><property name="music" value="orchrad"/><property name="doubleJump" value="1"/></properties>"#;
    let after_map_tag = TOWER.find("<map").map(|at| at + TOWER[at..].find('>').unwrap() + 1).unwrap();
    write(game.path(), "tower.tmx", [&TOWER[..after_map_tag], own, &TOWER[after_map_tag..]].concat());
    let warnings = said(&rungs(game.path(), &["check"])).2;
    assert!(warnings.contains("\"orchard\"?") && warnings.contains("\"airJumps\"?"), "{warnings}");
}

#[test]
fn a_desktop_export_replaces_only_an_earlier_one() {
    let game = tower_game("title = 'Moth Hill'");
    let export = |out: &str| said(&rungs(game.path(), &["export", ".", "--desktop", "-o", out])).0;
    assert_eq!([export("."), export("out")], [2, 0]);
    write(game.path(), "rungs.toml", "version = 1\ntitle = 'Owl Hill'");
    assert_eq!(export("out"), 0);
    let inside = fs::read_dir(game.path().join("out")).unwrap();
    let mut names: Vec<_> =
        inside.map(|entry| entry.unwrap().path().file_stem().unwrap().to_owned()).collect();
    names.sort();
    assert_eq!(names, ["Owl Hill", "data"]);
    let licences = fs::read_to_string(game.path().join("out/data/font-licences.txt")).unwrap();
    assert!(licences.contains("SIL OPEN FONT LICENSE") && licences.contains("UBUNTU FONT LICENCE"));
}

#[test]
#[cfg(target_os = "linux")]
fn a_desktop_export_that_has_lost_its_data_says_so() {
    let game = tower_game("title = 'Moth Hill'");
    assert!(rungs(game.path(), &["export", ".", "--desktop", "-o", "out"]).status.success());
    fs::remove_dir_all(game.path().join("out/data")).unwrap();
    let mut program = std::process::Command::new(game.path().join("out/Moth Hill"));
    let (status, _, error) =
        said(&program.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").output().unwrap());
    assert!(status == 2 && error.contains("data/game.rungs is missing"), "{error}");
}
