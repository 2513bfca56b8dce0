//! `rungs share`, and codes in the place of maps.

use std::fs;

use crate::{rungs, said};

#[test]
fn a_code_or_a_link_is_taken_wherever_a_map_is() {
    let folder = tempfile::tempdir().unwrap();
    let run = |arguments: &[&str]| said(&rungs(folder.path(), arguments));
    run(&["new", "cave.tmx", "--size", "60x25"]);
    let (code, link) = (run(&["share", "cave.tmx"]).1, run(&["share", "cave.tmx", "--url", "a.html"]).1);
    assert!(code.len() < 1200 && link == format!("a.html#{code}"), "{link}");
    let sim = |map: &str| run(&["sim", map, "--json", "--input", "right*200 up*90"]);
    assert_eq!(sim(&link), sim("cave.tmx"));
    assert!(run(&["check", &code]).1.contains("beatable"));
    assert_eq!(run(&["share", &code]).1, code);
    let (status, _, error) = run(&["info", &code[..code.len() / 2]]);
    assert!(status == 2 && error.contains("cut short"), "{error}");
}

#[test]
fn a_games_zip_holds_its_file_levels_and_assets() {
    let folder = tempfile::tempdir().unwrap();
    rungs(folder.path(), &["init", "moth"]);
    fs::create_dir_all(folder.path().join("moth/assets/music")).unwrap();
    for name in ["moth/assets/music/own.ogg", "moth/diary.txt"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    assert_eq!(said(&rungs(folder.path(), &["share", "moth"])).0, 2);
    assert_eq!(said(&rungs(folder.path(), &["share", "moth", "-o", "moth.zip"])).0, 0);
    let files = rungs_editor::share::unzip(&fs::read(folder.path().join("moth.zip")).unwrap()).unwrap();
    let game = rungs_shared::game::Game::open("".as_ref(), &files).unwrap();
    assert_eq!(game.load_map(&game.levels()[0], &files).unwrap().warnings, [""; 0]);
    let has = |name: &str| files.iter().any(|(path, _)| path.ends_with(name));
    assert!(has("assets/music/own.ogg") && !has("diary.txt"));
}
