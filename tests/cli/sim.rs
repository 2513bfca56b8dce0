//! `rungs sim`.

use serde_json::{Value, json};

use crate::{beside_tower, rungs, said};

#[test]
fn json_has_a_line_for_tick_0_and_one_after_each_tick() {
    let folder = beside_tower();
    let (status, out, _) =
        said(&rungs(folder.path(), &["sim", "tower.tmx", "--at", "3,6", "--input", "up*2", "--json"]));
    let ticks: Vec<Value> = out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!((status, ticks.len(), &ticks[2]["cause"]), (0, 3, &Value::Null));
    let climbing = json!({
        "tick": 1, "x": 3.5, "y": 6.925, "vx": 0.0, "vy": -4.5, "w": 0.625, "h": 1.5, "state": "CLIMBING_UP",
        "cause": "grabbed ladder", "gravity": false, "events": [], "eye": 5.6739,
    });
    assert_eq!(ticks[1], climbing);
}

#[test]
fn text_has_the_changes_of_state_and_last_has_only_the_end() {
    let folder = beside_tower();
    let told = |more: &[&str]| {
        said(&rungs(folder.path(), &[&["sim", "tower.tmx", "--input", "jump*60"], more].concat())).1
    };
    insta::assert_snapshot!(told(&[]), @r"
     0  IDLE at 0.50, 7.00
     1  IDLE           → JUMPING         jumped
    23  JUMPING        → FALLING         stopped rising
    45  FALLING        → IDLE            landed
    60  IDLE at 0.50, 7.00
    ");
    assert_eq!(told(&["--last"]).trim(), "60  IDLE at 0.50, 7.00");
}

#[test]
fn bad_input_is_named() {
    let folder = beside_tower();
    for (more, word) in
        [(["--input", "jmup*2"], "\"jmup\" is not a button"), (["--replay", "tower.tmx"], "not a replay")]
    {
        let (status, _, error) = said(&rungs(folder.path(), &[&["sim", "tower.tmx"][..], &more].concat()));
        assert!(status == 2 && error.contains(word), "{error}");
    }
}

#[test]
fn a_replay_typed_by_hand_plays_with_no_warning_however_it_is_saved() {
    let folder = beside_tower();
    let play =
        |more: &[&str]| said(&rungs(folder.path(), &[&["sim", "tower.tmx", "--at", "1,6"], more].concat()));
    let typed = "\u{feff}Rungs Replay 1\r\n\r\n# to the ladder\r\nRun + Right * 20, up*30\r\n";
    for bytes in [typed.as_bytes().to_vec(), typed.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        std::fs::write(folder.path().join("typed"), bytes).unwrap();
        assert_eq!(
            play(&["--replay", "typed"]),
            (0, play(&["--input", "run+right*20 up*30"]).1, String::new())
        );
    }
}
