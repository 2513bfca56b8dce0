use std::fs;
use std::sync::Arc;

use macroquad::input::KeyCode;
use rungs_shared::game::{Assets, Game, World};
use rungs_shared::map::MemoryFiles;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::audio::Volumes;
use crate::controls::Source;

const JUMP: usize = 4;
const MEADOW: &str = include_str!("../../../tests/released/meadow.tmx");
/// The path of that map in the released `progress.json`.
const MEADOW_KEY: &str = "/tmp/levels/meadow.tmx";
const RELEASED_SCRIPT: &str = "wait*205 right*182 right+jump*31 right*32";
const RELEASED_PROGRESS: &str = include_str!("../../../tests/released/progress.json");

fn open(home: &TempDir) -> Profile {
    Profile::from_storage(SavedData::in_folder(home.path()))
}

fn record(edition: &str, coins: u32, ticks: u32) -> Record {
    Record {
        golden_rung: false,
        edition: edition.into(),
        coins,
        best: Some(Best { ticks, script: format!("right*{ticks}") }),
        par: None,
    }
}

#[test]
fn settings_come_back_in_the_next_run() {
    let home = tempdir().unwrap();
    let mut profile = open(&home);
    profile.change_settings(&|settings| settings.speed = 70);
    profile
        .change_settings(&|settings| settings.bindings.bind(JUMP, 1, Source::Key(KeyCode::Comma)).unwrap());
    assert_ne!(profile.settings, Settings::default());
    assert_eq!(open(&home).settings, profile.settings);
    assert!(profile.take_troubles().is_empty());
}

#[test]
fn a_record_keeps_the_most_coins_and_the_least_time_of_its_own_edition() {
    let home = tempdir().unwrap();
    open(&home).save_record("a", record("first", 5, 900));
    open(&home).save_record("a", record("first", 2, 800));
    assert_eq!(open(&home).progress().record("a", "first"), Some(&record("first", 5, 800)));
    assert_eq!(open(&home).progress().record("a", "second"), None);
    open(&home).save_record("a", record("second", 1, 999));
    assert_eq!(open(&home).progress().record("a", "second"), Some(&record("second", 1, 999)));
    assert_eq!(open(&home).progress().record("a", "first"), Some(&record("first", 5, 800)));
}

#[test]
fn two_windows_keep_each_others_progress() {
    let home = tempdir().unwrap();
    let (mut one, mut other) = (open(&home), open(&home));
    one.save_record("a", record("", 1, 1));
    other.save_record("b", record("", 1, 1));
    assert!(["a", "b"].iter().all(|level| open(&home).progress().has_finished(level)));
}

#[test]
fn damaged_and_newer_files_are_each_kept_aside() {
    let home = tempdir().unwrap();
    let files = [("{\"version\": 1, \"lev", "damaged"), ("{\"version\": 3}", "newer"), ("", "damaged")];
    for (text, word) in files {
        fs::write(home.path().join("progress.json"), text).unwrap();
        let mut profile = open(&home);
        profile.save_record("a", record("", 1, 1));
        assert!(profile.take_troubles().concat().contains(word));
    }
    for (number, (text, _)) in (1..).zip(files) {
        assert_eq!(
            fs::read_to_string(home.path().join(format!("progress.kept-{number}.json"))).unwrap(),
            text
        );
    }
}

#[test]
fn a_newer_file_that_arrives_during_play_is_kept_too() {
    let home = tempdir().unwrap();
    let mut profile = open(&home);
    fs::write(home.path().join("settings.json"), "{\"version\": 9}").unwrap();
    profile.change_settings(&|settings| settings.calm = true);
    assert_eq!(fs::read_to_string(home.path().join("settings.kept-1.json")).unwrap(), "{\"version\": 9}");
}

#[test]
fn a_file_edited_by_hand_is_brought_within_range() {
    let home = tempdir().unwrap();
    fs::write(home.path().join("settings.json"), "\u{feff}{\"version\": 1,\r\n\"speed\": 0}").unwrap();
    assert_eq!(open(&home).settings, Settings { speed: 50, ..Settings::default() });
}

#[test]
fn when_storage_fails_the_player_is_told_and_plays_on() {
    let home = tempdir().unwrap();
    fs::create_dir(home.path().join("progress.json")).unwrap();
    let mut profile = open(&home);
    profile.save_record("a", record("", 1, 1));
    assert!(profile.progress().has_finished("a"));
    assert!(profile.take_troubles().concat().contains("progress.json: cannot be read"));
}

/// A game whose one level is the meadow, with some of its text replaced.
fn meadow(from: &str, to: &str) -> Campaign {
    assert!(MEADOW.contains(from));
    let files = MemoryFiles::default().with("maps/meadow.tmx", MEADOW.replace(from, to));
    let worlds = vec![World { levels: vec!["maps/meadow.tmx".into()], ..World::default() }];
    Campaign::new(Assets::all_in(Game { worlds, ..Game::default() }, Arc::new(files)))
}

fn meadow_tuned(name: &str, value: f32) -> Campaign {
    let tuning = format!(r#"<properties><property name="{name}" value="{value}"/></properties><objectgroup"#);
    meadow("<objectgroup", &tuning)
}

fn released_home() -> TempDir {
    let home = tempdir().unwrap();
    fs::write(home.path().join("progress.json"), RELEASED_PROGRESS).unwrap();
    fs::write(home.path().join("settings.json"), include_str!("../../../tests/released/settings.json"))
        .unwrap();
    home
}

fn standing(home: &TempDir, game: &Campaign) -> Standing {
    open(home).standing(MEADOW_KEY, &game.level(0).unwrap()).unwrap()
}

#[test]
fn a_game_that_gains_an_id_takes_its_progress_along_and_then_keeps_its_own() {
    let home = tempdir().unwrap();
    open(&home).save_record("maps/meadow.tmx", record("", 1, 1));
    let enter = |id: &str| {
        let worlds = vec![World { levels: vec!["maps/levels/meadow.tmj".into()], ..World::default() }];
        let game = Game { id: Some(id.into()), worlds, ..Game::default() };
        let mut profile = open(&home);
        profile.enter(&Campaign::new(Assets::all_in(game, Arc::new(MemoryFiles::default()))));
        profile
    };
    assert!(enter("moth").progress().has_finished("maps/levels/meadow.tmj"));
    enter("moth").save_record("later", record("", 1, 1));
    let has_later = |profile: Profile| profile.progress().has_finished("later");
    assert_eq!([enter("moth"), enter("owl"), open(&home)].map(has_later), [true, false, false]);
    assert!(open(&home).progress().has_finished("maps/meadow.tmx"));
}

#[test]
fn the_released_settings_and_progress_open_whole() {
    let home = released_home();
    let mut settings = Settings { ghost: false, speed: 90, calm: true, ..Settings::default() };
    settings.volumes = Volumes { sounds: 6, music: 7 };
    settings.bindings.bind(JUMP, 0, Source::Key(KeyCode::K)).unwrap();
    let mut profile = open(&home);
    assert_eq!(profile.settings, settings);
    profile.save_record("another", record("", 1, 1));
    assert!(profile.take_troubles().is_empty());

    let Standing { record, earlier } = standing(&home, &meadow("", ""));
    let best = Some(Best { ticks: 450, script: RELEASED_SCRIPT.into() });
    assert_eq!((record.best, record.coins, record.par, earlier), (best, 1, Some(69), None));
}

#[test]
fn a_run_that_still_wins_is_still_the_record_with_the_time_that_it_now_takes() {
    let home = released_home();
    let retuned = meadow_tuned("climbSpeed", 5.0);
    open(&home).save_record(MEADOW_KEY, record(retuned.level(0).unwrap().edition(), 0, 999));
    let Standing { record, earlier } = standing(&home, &retuned);
    assert_eq!((&*record.best.unwrap().script, record.coins, earlier), (RELEASED_SCRIPT, 1, None));

    let nearer = standing(&home, &meadow(r#"x="232""#, r#"x="200""#)).record.best.unwrap();
    assert!((400..450).contains(&nearer.ticks), "{nearer:?}");
}

#[test]
fn a_run_that_no_longer_wins_is_from_an_earlier_version_and_outlives_a_new_run() {
    let home = released_home();
    let walled = meadow(r#"y="96" width="128" height="16""#, r#"y="32" width="128" height="80""#);
    let before = standing(&home, &walled);
    assert_eq!((before.earlier_ticks(), before.record.best, before.record.coins), (Some(450), None, 0));

    let new = record(walled.level(0).unwrap().edition(), 0, 999);
    open(&home).save_record(MEADOW_KEY, new.clone());
    let after = standing(&home, &walled);
    assert_eq!((after.earlier_ticks(), after.record), (Some(450), new));
    assert_eq!(standing(&home, &meadow("", "")).record.best.unwrap().ticks, 450);
}

#[test]
fn coins_hold_when_only_the_physics_has_changed() {
    let now = standing(&released_home(), &meadow_tuned("jumpHeight", 0.5));
    assert_eq!((now.earlier_ticks(), now.record.best, now.record.coins), (Some(450), None, 1));
}

#[test]
fn a_window_with_an_old_edition_erases_no_newer_record() {
    let home = tempdir().unwrap();
    let mut old_window = open(&home);
    old_window.save_record("a", record("old", 1, 900));
    open(&home).save_record("a", record("new", 2, 800));
    old_window.save_record("a", record("old", 1, 700));
    assert_eq!(open(&home).progress().records("a"), [record("old", 1, 700), record("new", 2, 800)]);
}

#[test]
fn progress_that_an_older_rungs_has_put_aside_comes_back() {
    let home = tempdir().unwrap();
    open(&home).save_record("a", record("new", 2, 800));
    fs::rename(home.path().join("progress.json"), home.path().join("progress.kept-1.json")).unwrap();
    fs::write(home.path().join("progress.json"), RELEASED_PROGRESS).unwrap();
    assert!(["a", MEADOW_KEY].iter().all(|level| open(&home).progress().has_finished(level)));
}

#[test]
fn two_windows_keep_each_others_settings() {
    let home = tempdir().unwrap();
    let (mut one, mut other) = (open(&home), open(&home));
    one.change_settings(&|settings| (settings.volumes.music, settings.invincible) = (1, true));
    other.change_settings(&|settings| settings.volumes.sounds = 2);
    one.change_settings(&|settings| settings.calm = true);
    let volumes = Volumes { sounds: 2, music: 1 };
    assert_eq!(
        open(&home).settings,
        Settings { volumes, invincible: true, calm: true, ..Settings::default() }
    );
    assert!(!other.settings.invincible, "a run under way is not assisted from another window");
}

#[test]
fn a_page_adopts_its_own_released_records_and_not_another_games() {
    let stored = RELEASED_PROGRESS.replace(MEADOW_KEY, "maps/meadow.tmx");
    let adopts = |game: &Campaign, old_title: &str, by_address: &[&str]| {
        let site =
            serde_json::json!({"title": "Now", "by_title": [[old_title, stored]], "by_address": by_address});
        let site: adopt::Site = serde_json::from_value(site).unwrap();
        site.progress_of(game).has_finished("maps/meadow.tmx")
    };
    let (same, edited) = (meadow("", ""), meadow(r#"x="232""#, r#"x="200""#));
    assert!(adopts(&same, "Any title", &[&stored]));
    assert!(adopts(&edited, "Now", &[]) && adopts(&edited, "meadow", &[]));
    assert!(!adopts(&edited, "Any title", &[]) && !adopts(&edited, "meadow", &[&stored]));
}
