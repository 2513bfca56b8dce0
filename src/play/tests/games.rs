//! A game in a folder, played and changed while it runs.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use super::corridor;
use super::player::Player;

fn describe(folder: &Path, text: &str) {
    fs::write(folder.join("rungs.toml"), format!("version = 1\nid = 'moth'\n{text}")).unwrap();
}

fn game(text: &str) -> TempDir {
    let folder = tempdir().unwrap();
    for (name, exit) in [("near.tmx", 100), ("far.tmx", 200)] {
        fs::write(folder.path().join(name), corridor(exit)).unwrap();
    }
    describe(folder.path(), text);
    folder
}

fn rows(player: &mut Player) -> Vec<String> {
    let mut labels = Vec::new();
    while let Some(label) = player.app.menu().map(|(_, row)| row.to_owned()).filter(|it| !labels.contains(it))
    {
        labels.push(label);
        player.tap(&["Down"]);
    }
    labels
}

#[test]
fn a_game_has_its_own_words_and_no_editor_unless_it_asks() {
    let text =
        "title = 'Moth Hill'\nlevels = 'near.tmx'\ncredits = ['Art by Ada']\nending = \"Dawn\\nHome.\"";
    let (home, folder) = (tempdir().unwrap(), game(text));
    let mut player = Player::in_game(home.path(), folder.path());
    assert_eq!(player.app.menu(), Some(("Moth Hill", "Play")));
    assert_eq!(rows(&mut player), ["Play", "Levels", "Settings", "Credits", "Quit"]);
    player.choose("Play");
    player.win();
    player.choose("Onward");
    assert_eq!(player.app.menu(), Some(("Dawn", "Credits")));
    player.choose("Credits");
    assert_eq!(player.app.menu(), Some(("Credits", "Art by Ada")));

    describe(folder.path(), "editor = true");
    assert!(rows(&mut Player::in_game(home.path(), folder.path())).contains(&"Make a level".to_owned()));
}

#[test]
fn progress_goes_by_the_id_wherever_the_folder_is() {
    let (home, text) = (tempdir().unwrap(), "levels = ['near.tmx', 'far.tmx']");
    let first = game(text);
    let mut player = Player::in_game(home.path(), first.path());
    player.choose("Play");
    player.win();
    let moved = game(text);
    assert_eq!(Player::in_game(home.path(), moved.path()).app.menu().unwrap().1, "Continue");
    assert!(!home.path().join("progress.json").exists());
}

#[test]
fn a_saved_game_file_shows_at_once_in_the_level_in_play() {
    let (home, folder) = (tempdir().unwrap(), game("levels = ['near.tmx']"));
    let mut player = Player::in_game(home.path(), folder.path());
    player.choose("Play");
    let before = player.session().loaded.level.physics.fingerprint();
    describe(folder.path(), "levels = ['far.tmx', 'near.tmx']\n[tuning]\ngravity = 20");
    player.wait_a_while_until(|app| app.session().unwrap().loaded.level.physics.fingerprint() != before);
    assert_eq!((&*player.session().loaded.title(), player.app.campaign().count()), ("near", 2));

    describe(folder.path(), "levels = ['far.tmx']");
    player.wait_a_while_until(|app| app.session().is_none() && app.menu().is_some());
    describe(folder.path(), "titel = 'Moth'");
    player.wait_a_while_until(|app| {
        app.notice().is_some_and(|notice| notice.contains("Did you mean \"title\""))
    });
}

#[test]
fn a_new_level_joins_the_game_as_it_runs() {
    let (home, folder) = (tempdir().unwrap(), game("levels = ['*.tmx']"));
    let mut player = Player::in_game(home.path(), folder.path());
    fs::write(folder.path().join("new.tmx"), corridor(150)).unwrap();
    player.wait_a_while_until(|app| app.campaign().count() > 2);
    assert_eq!(player.app.campaign().name(2), "new");
}

#[test]
fn golden_rungs_open_a_bonus_world_that_the_ending_does_not_wait_for() {
    let worlds = "[[worlds]]\nlevels = 'near.tmx'\n[[worlds]]\ngoldenRungs = 1\nlevels = 'far.tmx'";
    let (home, folder) = (tempdir().unwrap(), game(worlds));
    let first_row_after_a_win = || {
        let mut player = Player::in_game(home.path(), folder.path());
        player.choose("Play");
        player.win();
        player.choose("Onward");
        Player::in_game(home.path(), folder.path()).app.menu().unwrap().1.to_owned()
    };
    assert_eq!(first_row_after_a_win(), "Play");
    let rung = r#"<object id="9" type="goldenRung" x="70" y="0" width="8" height="200"/></objectgroup>"#;
    fs::write(folder.path().join("near.tmx"), corridor(100).replace("</objectgroup>", rung)).unwrap();
    assert_eq!(first_row_after_a_win(), "Continue");
}
