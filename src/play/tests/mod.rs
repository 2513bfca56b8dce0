//! The whole game through its real menus, keys and files.

mod games;
mod player;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, thread};

use rungs_game::app::{App, Host};
use rungs_game::audio::{Click, Sound};
use rungs_game::content::Campaign;
use rungs_game::controls::{Event, Pad, Source};
use rungs_game::profile::Record;
use rungs_game::scene::Cue;
use rungs_shared::game::{Assets, Game, SCENES, World};
use rungs_shared::{Replay, State, map};
use tempfile::tempdir;

use super::desktop::Desktop;
use super::recorder::{self, Recorder};
use player::{Player, campaign, profile};

fn stored_record(home: &Path, level: usize) -> Option<Record> {
    let campaign = campaign();
    profile(home).progress().record(&campaign.key(level), campaign.level(level).unwrap().edition()).cloned()
}

fn press_start(player: &mut Player) {
    for down in [true, false] {
        player.app.controls.feed(Event::of(Source::Pad(Pad::Start), down));
    }
    player.frame();
}

/// A floor with the exit some way along it.
fn corridor(exit_x: u32) -> String {
    format!(
        r#"<map orientation="orthogonal" width="20" height="5" tilewidth="16" tileheight="16"><objectgroup>
        <object id="1" type="collides" x="0" y="64" width="320" height="16"/>
        <object id="2" type="spawn" x="24" y="64"><point/></object>
        <object id="3" type="exit" x="{exit_x}" y="64"><point/></object></objectgroup></map>"#
    )
}

fn corridor_in(folder: &Path) -> PathBuf {
    let path = folder.join("corridor.tmx");
    fs::write(&path, corridor(200)).unwrap();
    path
}

#[test]
fn the_campaign_is_played_from_the_title_to_the_ending() {
    let home = tempdir().unwrap();
    let mut player = Player::at_title(home.path());
    let whole = campaign();
    let count = (0..whole.count()).filter(|&level| whole.world(level).golden_rungs == 0).count();
    player.choose("Play");
    for level in 0..count {
        let ticks = player.win();
        let record = stored_record(home.path(), level).expect("the record should be stored at once");
        assert_eq!(record.best.map(|best| best.ticks), Some(ticks));
        player.wait_a_while_until(|_| stored_record(home.path(), level).unwrap().par == Some(ticks));
        player.choose(if level + 1 < count { "Next level" } else { "Onward" });
    }
    assert_eq!(player.app.menu(), Some(("The bell is rung!", "Make a level")));
    assert_eq!(player.heard.iter().filter(|&&sound| sound == Sound::Play(Cue::Win)).count(), count);
    player.choose("Title screen");
    assert_eq!(player.app.menu(), Some(("Rungs", "Play")));
}

#[test]
fn the_scenes_behind_the_menus_are_sound_maps() {
    for scene in SCENES {
        assert_eq!(campaign().scene(&Path::new("..").join(scene)).unwrap().warnings, [""; 0]);
    }
}

/// A game as an exported page has it: any maps, and no host.
fn page_of_two(home: &Path) -> Player {
    let files =
        map::MemoryFiles::default().with("maps/near.tmx", corridor(100)).with("maps/far.tmx", corridor(200));
    let worlds =
        vec![World { levels: vec!["maps/near.tmx".into(), "maps/far.tmx".into()], ..World::default() }];
    let campaign =
        Campaign::new(Assets::all_in(Game { worlds, ..Game::of_loose_maps() }, std::sync::Arc::new(files)));
    Player::new(App::new(campaign, profile(home), None))
}

#[test]
fn a_level_opens_once_the_one_before_is_finished_and_stays_open() {
    let home = tempdir().unwrap();
    let mut player = page_of_two(home.path());
    player.choose("Levels");
    player.choose("far");
    assert_eq!(
        (player.app.menu(), player.heard.last()),
        (Some(("Levels", "far")), Some(&Sound::Menu(Click::Deny)))
    );
    player.choose("near");
    player.win();

    let mut player = page_of_two(home.path());
    player.choose("Continue");
    assert_eq!(player.session().loaded.title(), "far");
}

#[test]
fn a_paused_run_outlasts_a_look_at_the_levels() {
    let home = tempdir().unwrap();
    let mut player = page_of_two(home.path());
    player.choose("Play");
    player.play(&"right*20".parse().unwrap());
    press_start(&mut player);
    let paused = player.session().play.run().sim;
    player.choose("Levels");
    player.tap(&["Pad B"]);
    assert_eq!((player.app.menu(), player.session().play.run().sim), (Some(("Paused", "Levels")), paused));
    player.choose("Levels");
    player.choose("near");
    assert_eq!((player.app.is_playing(), player.session().play.run().sim), (true, paused));
}

#[test]
fn two_windows_keep_each_others_keys_and_switches() {
    let home = tempdir().unwrap();
    let [mut one, mut other] = [(); 2].map(|()| page_of_two(home.path()));
    ["Settings", "Keys and gamepad", "Jump"].iter().for_each(|label| one.choose(label));
    one.tap(&["K"]);
    ["Settings", "Ghost", "Keys and gamepad", "Use"].iter().for_each(|label| other.choose(label));
    other.tap(&["U"]);
    let keys =
        ["jump", "use"].map(|action| page_of_two(home.path()).app.controls.label(action).unwrap().legend);
    assert!(keys == ["K", "U"] && !profile(home.path()).settings.ghost, "{keys:?}");
}

#[test]
fn an_assisted_run_opens_the_next_level_but_sets_no_record() {
    let home = tempdir().unwrap();
    let mut player = Player::at_title(home.path());
    player.choose("Settings");
    player.choose("Invincible");
    assert!(profile(home.path()).settings.invincible, "a setting is stored at once");
    player.tap(&["Pad B"]);
    player.choose("Play");
    player.win();
    let record = stored_record(home.path(), 0).unwrap();
    assert_eq!((record.best, record.coins), (None, 0));
}

#[test]
fn a_restart_during_the_celebration_does_not_lose_the_win() {
    let home = tempdir().unwrap();
    let mut player = Player::at_title(home.path());
    player.choose("Play");
    let route = player.route();
    player.play(&route);
    player.tap(&["R"]);
    assert_ne!(player.session().play.run().sim.state, State::Won);
    assert_eq!(stored_record(home.path(), 0).unwrap().best.unwrap().ticks, route.len());
}

#[test]
fn a_slower_run_leaves_the_best_alone() {
    let home = tempdir().unwrap();
    let mut player = Player::at_title(home.path());
    player.choose("Play");
    let route = player.route();
    player.win();
    player.choose("Play again");
    player.play(&"wait*30".parse().unwrap());
    player.win();
    assert_eq!(stored_record(home.path(), 0).unwrap().best.unwrap().script, route.to_string());
}

#[test]
fn a_remapped_key_plays_and_is_remembered() {
    let home = tempdir().unwrap();
    let mut player = Player::at_title(home.path());
    for label in ["Settings", "Keys and gamepad", "Jump"] {
        player.choose(label);
    }
    player.tap(&["K"]);

    let mut player = Player::in_map(home.path(), &corridor_in(home.path()));
    player.tap(&["Space"]);
    assert_eq!(player.session().play.run().sim.state, State::Idle);
    player.tap(&["K"]);
    assert_eq!(player.session().play.run().sim.state, State::Jumping);
    assert_eq!(player.app.controls.label("jump").unwrap().legend, "K");
}

#[test]
fn the_controls_of_a_level_leave_out_what_does_nothing_there() {
    let home = tempdir().unwrap();
    let mut player = Player::in_map(home.path(), &corridor_in(home.path()));
    press_start(&mut player);
    for label in ["Settings", "Keys and gamepad"] {
        player.choose(label);
    }
    player.move_to("Run");
    for next in ["Crouch", "Rewind"] {
        player.tap(&["Down"]);
        assert_eq!(player.app.menu(), Some(("Controls", next)));
    }
    player.tap(&["Enter", "K"]);
    assert_eq!(["rewind", "dash"].map(|name| player.app.controls.label(name).unwrap().legend), ["K", "F"]);
}

#[test]
fn a_gamepad_pauses_and_resumes_and_time_stands_still_between() {
    let home = tempdir().unwrap();
    let mut player = Player::at_title(home.path());
    player.tap(&["Pad A"]);
    press_start(&mut player);
    let tick = player.session().play.run().sim.tick;
    player.tap(&["Pad Down", "Pad Down"]);
    assert_eq!(
        (player.app.menu(), player.session().play.run().sim.tick),
        (Some(("Paused", "Settings")), tick)
    );
    press_start(&mut player);
    assert!(player.app.is_playing());
}

#[test]
fn losing_the_focus_pauses_the_campaign_but_not_a_map_that_is_being_edited() {
    let home = tempdir().unwrap();
    let mut players = [Player::at_title(home.path()), Player::in_map(home.path(), &corridor_in(home.path()))];
    players[0].choose("Play");
    for player in &mut players {
        player.app.controls.feed(Event::Focus(false));
        player.frame();
    }
    assert_eq!(players.map(|player| player.app.is_playing()), [false, true]);
}

#[test]
fn a_saved_map_is_reloaded_around_the_hero_and_a_broken_one_is_not() {
    let home = tempdir().unwrap();
    let path = corridor_in(home.path());
    let mut player = Player::in_map(home.path(), &path);
    player.play(&"right*20 wait*30".parse().unwrap());
    let state =
        |player: &Player| (player.session().play.run().sim.feet, player.session().play.level().fingerprint());
    let before = state(&player);
    let mut save = |text: &str| {
        fs::write(&path, text).unwrap();
        // The watcher looks ten times a second.
        thread::sleep(Duration::from_millis(110));
        player.frame();
        state(&player)
    };
    assert_eq!(save(&corridor(200)[..90]), before);
    let after = save(&corridor(300));
    assert!(after.0 == before.0 && after.1 != before.1);
}

#[test]
fn the_browser_lists_folders_and_maps_and_nothing_else() {
    let home = tempdir().unwrap();
    for name in ["b.TMX", "A.tmj", "tiles.tsx", ".hidden.tmx", "inner/c.tmx"] {
        rungs_game::platform::storage::disk::write(&home.path().join(name), "").unwrap();
    }
    let within = |names: &[&str]| names.iter().map(|name| home.path().join(name)).collect::<Vec<_>>();
    assert_eq!(
        Desktop::new(None, None).browse(home.path()).unwrap(),
        [within(&["inner"]), within(&["A.tmj", "b.TMX"])]
    );
}

#[test]
fn a_copied_level_is_whole_is_never_overwritten_and_is_found_by_the_browser() {
    let home = tempdir().unwrap();
    let mut desktop = Desktop::new(Some(home.path().to_owned()), None);
    let loaded = campaign().level(0).unwrap();
    let copy = desktop.own_copy(&loaded).unwrap();
    let copied = desktop.load(&copy).unwrap();
    assert_eq!((copied.edition(), copied.warnings.len()), (loaded.edition(), 0));

    fs::write(&copy, "<map").unwrap();
    desktop.own_copy(&loaded).unwrap();
    let mut player = Player::at_title(home.path());
    for label in ["Play a map", "My levels", "1-1"] {
        player.choose(label);
    }
    assert!(
        player.app.notice().is_some_and(|error| error.contains("1-1")),
        "the user's broken copy is still there"
    );
    fs::write(&copy, corridor(100)).unwrap();
    player.choose("1-1");
    assert!(player.app.is_playing());
}

#[test]
fn a_recording_replays_to_the_same_place_and_replaces_only_a_replay() {
    let home = tempdir().unwrap();
    let (map, file) = (corridor_in(home.path()), home.path().join("run.replay"));
    let mut player = Player::in_map(home.path(), &map);
    assert!(Recorder::new(map.clone(), &player.session().loaded).is_err());
    let mut recorder = Recorder::new(file.clone(), &player.session().loaded).unwrap();
    // The run that counts is the one begun last, here on a map that has changed since.
    fs::write(&map, corridor(300)).unwrap();
    recorder.follow(player.app.play(Desktop::new(None, None).load(&map).unwrap(), None));
    player.play(&"right*10 right+jump*10".parse().unwrap());
    recorder.follow(player.session());
    recorder::write().unwrap();

    let first = fs::read_to_string(&file).unwrap();
    Recorder::new(file.clone(), &player.session().loaded).unwrap().follow(player.session());
    recorder::write().unwrap();
    assert_eq!(fs::read_to_string(home.path().join("run.replay.kept-1")).unwrap(), first);

    let replay: Replay = first.parse().unwrap();
    assert_eq!(replay.mismatches(&player.session().loaded.level), [""; 0]);
    let mut watcher = Player::at_title(home.path());
    watcher.app.play(Desktop::new(None, None).load(&map).unwrap(), None).watch(&replay);
    (0..21).for_each(|_| watcher.frame());
    assert_eq!(watcher.session().play.run().sim, player.session().play.run().sim);
}

#[test]
fn the_q_of_ctrl_q_does_not_rewind_the_recording() {
    let home = tempdir().unwrap();
    let mut player = Player::in_map(home.path(), &corridor_in(home.path()));
    player.play(&"right*10".parse().unwrap());
    let recorded = player.session().play.script().clone();
    let mut chord = player.app.controls.take();
    (chord.quit, chord.play.rewind) = (true, true);
    player.app.update(0.1, &chord, None);
    assert_eq!(*player.session().play.script(), recorded);
}

#[test]
fn a_jump_that_is_tapped_through_a_win_does_not_leave_the_results() {
    let home = tempdir().unwrap();
    let mut player = page_of_two(home.path());
    player.choose("Play");
    player.play(&player.route());
    player.play(&"jump*4 wait*11 ".repeat(12).parse().unwrap());
    assert_eq!(player.app.menu(), Some(("Well climbed!", "Next level")));
    player.play(&"wait*40".parse().unwrap());
    player.tap(&["Space"]);
    assert_eq!(player.session().loaded.title(), "far");
}

#[test]
fn a_paused_game_comes_to_rest_until_a_key_or_a_saved_map_and_play_never_does() {
    let home = tempdir().unwrap();
    let path = corridor_in(home.path());
    let mut player = Player::in_map(home.path(), &path);
    let rests_within_a_second = |player: &mut Player| {
        let was_awake = !player.app.is_at_rest();
        (0..60).for_each(|_| player.frame());
        was_awake && player.app.is_at_rest()
    };
    assert!(!rests_within_a_second(&mut player));
    press_start(&mut player);
    assert!(rests_within_a_second(&mut player));
    player.tap(&["Down"]);
    assert!(rests_within_a_second(&mut player));
    fs::write(&path, corridor(3000)).unwrap();
    player.wait_a_while_until(|app| !app.is_at_rest());
}

#[test]
fn settings_by_touch_have_no_keys_to_remap() {
    let home = tempdir().unwrap();
    let mut player = page_of_two(home.path());
    player.move_to("Settings");
    player.app.controls.feed(Event::Down(Source::Touch(4)));
    player.frame();
    assert_eq!(player.app.menu(), Some(("Settings", "Sounds")));
}
