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
