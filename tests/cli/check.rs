//! `rungs check`.

use std::fs;

use serde_json::Value;
use tempfile::TempDir;

use crate::{TOWER, beside_tower, rungs, said};

/// The tower, the same with no ladder, and the same with a coin inside the rock.
fn three_towers() -> TempDir {
    let folder = beside_tower();
    let coin = r#"<object id="3" type="coin" x="80" y="64" width="16" height="16"/></objectgroup>"#;
    fs::write(folder.path().join("bare.tmx"), TOWER.replace(",2,", ",0,")).unwrap();
    fs::write(folder.path().join("coin.tmx"), TOWER.replace("</objectgroup>", coin)).unwrap();
    folder
}

#[test]
fn the_status_is_that_of_the_worst_map() {
    let folder = three_towers();
    let status = |more: &[&str]| said(&rungs(folder.path(), &[&["check", "tower.tmx"], more].concat())).0;
    assert_eq!([status(&["coin.tmx"]), status(&["--strict"])], [0, 0]);
    assert_eq!([status(&["coin.tmx", "--strict"]), status(&["bare.tmx"])], [1, 1]);
    assert_eq!([status(&["none.tmx", "bare.tmx"]), status(&["coin.tmx", "--replay", "out"])], [2, 2]);
}

#[test]
fn maps_are_reported_in_the_order_given_and_a_bad_one_stops_no_other() {
    let folder = three_towers();
    let (_, out, error) =
        said(&rungs(folder.path(), &["check", "--json", "bare.tmx", "none.tmx", "coin.tmx"]));
    let reports: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(reports.iter().map(|report| &report["verdict"]).collect::<Vec<_>>(), ["no-route", "beatable"]);
    assert_eq!((&reports[0]["nearest"]["y"], &reports[1]["problems"][0]["x"]), (&7.0.into(), &5.5.into()));
    assert!(error.contains("none.tmx"));
}

#[test]
fn a_saved_route_wins_and_says_when_the_map_is_another() {
    let folder = three_towers();
    rungs(folder.path(), &["check", "tower.tmx", "--replay", "route"]);
    let replay = |map| said(&rungs(folder.path(), &["sim", map, "--replay", "route", "--last"]));
    let (same, other) = (replay("tower.tmx"), replay("bare.tmx"));
    assert!(same.1.contains("WON") && !same.2.contains("replay"), "{same:?}");
    assert!(other.2.contains("made on \"tower.tmx\", and this map differs"), "{other:?}");
}

#[test]
fn a_route_is_not_written_over_a_map() {
    let folder = three_towers();
    assert_eq!(said(&rungs(folder.path(), &["check", "coin.tmx", "--replay", "tower.tmx"])).0, 2);
    assert_eq!(fs::read_to_string(folder.path().join("tower.tmx")).unwrap(), TOWER);
}

fn report(folder: &TempDir, arguments: &[&str]) -> Value {
    serde_json::from_str(&said(&rungs(folder.path(), &[&["check", "--json"], arguments].concat())).1).unwrap()
}

#[test]
fn a_failure_is_explained_and_its_fixes_are_listed_only_when_asked_for() {
    let folder = three_towers();
    let (plain, advised) = (report(&folder, &["bare.tmx"]), report(&folder, &["bare.tmx", "--suggest"]));
    assert_eq!((&plain["why"]["kind"], plain.get("fixes")), (&"wall".into(), None));
    let fixes = advised["fixes"].as_array().unwrap();
    assert!(fixes.iter().any(|fix| fix["add"][0]["role"] == "canClimb" && fix["add"][0]["x"] == 3));
    let tuned = fixes.iter().find(|fix| fix["tuning"]["airJumps"] == 1).unwrap();
    let map = fs::read_to_string(folder.path().join("bare.tmx")).unwrap();
    fs::write(folder.path().join("tuned.tmx"), with_property(&map, "airJumps", "1")).unwrap();
    let played =
        rungs(folder.path(), &["sim", "tuned.tmx", "--input", tuned["input"].as_str().unwrap(), "--last"]);
    assert!(said(&played).1.contains("WON"), "{:?}", said(&played));

    let (status, text, _) = said(&rungs(folder.path(), &["check", "bare.tmx", "--suggest"]));
    assert!(status == 1 && text.contains("  wall at ") && text.contains("    fix: Add "), "{text}");
}

#[test]
fn a_missing_exit_is_given_a_place() {
    let folder = beside_tower();
    fs::write(folder.path().join("open.tmx"), TOWER.replace("\"exit\"", "\"sign\"")).unwrap();
    let found = report(&folder, &["open.tmx", "--suggest"]);
    assert_eq!((&found["verdict"], &found["placements"][0]["class"]), (&"no-exit".into(), &"exit".into()));
}

fn with_property(map: &str, name: &str, value: &str) -> String {
    map.replacen(
        "<tileset",
        &format!(r#"<properties><property name="{name}" value="{value}"/></properties><tileset"#),
        1,
    )
}

#[test]
fn a_level_is_checked_without_a_name_and_for_what_it_needs() {
    let folder = beside_tower();
    let check = |more: &[&str]| said(&rungs(folder.path(), &[&["check"], more].concat()));
    assert_eq!(check(&["tower.tmx", "--without", "car", "--without", "canClimb"]).0, 1);
    assert_eq!(check(&["tower.tmx", "--without", "car"]).0, 0);
    assert!(
        matches!(check(&["tower.tmx", "--without", "canClim"]), (2, _, error) if error.contains("\"canClimb\""))
    );

    fs::write(folder.path().join("needy.tmx"), with_property(TOWER, "needs", "Ladder, spring, sprnig,"))
        .unwrap();
    let (status, _, warnings) = check(&["needy.tmx", "--strict"]);
    assert!(status == 1 && warnings.contains("\"sprnig\""), "{warnings}");
    let problems = &report(&folder, &["needy.tmx"])["problems"];
    assert_eq!(
        (&problems[0]["kind"], &problems[0]["without"], problems.get(1)),
        (&"skip".into(), &"spring".into(), None)
    );
}

#[test]
fn a_difficulty_is_given_when_asked_for_and_is_called_a_model() {
    let folder = three_towers();
    assert_eq!(report(&folder, &["tower.tmx", "--difficulty"])["difficulty"]["grade"], 1);
    assert_eq!(report(&folder, &["bare.tmx", "--difficulty"]).get("difficulty"), Some(&Value::Null));
    assert!(
        said(&rungs(folder.path(), &["check", "tower.tmx", "--difficulty"])).1.contains("a model of timing")
    );
}
