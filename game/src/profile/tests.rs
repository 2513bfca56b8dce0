use std::fs;

use macroquad::input::KeyCode;
use tempfile::{TempDir, tempdir};

use super::*;
use crate::controls::Source;

fn open(home: &TempDir) -> Profile {
    Profile::from_storage(Storage::in_folder(home.path()))
}

fn record(edition: &str, coins: u32, ticks: u32) -> Record {
    Record {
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
    profile.settings.speed = 70;
    profile.settings.bindings.bind(4, 1, Source::Key(KeyCode::Comma)).unwrap();
    profile.save_settings();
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
    let files = [("{\"version\": 1, \"lev", "damaged"), ("{\"version\": 2}", "newer"), ("", "damaged")];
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
    profile.save_settings();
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
