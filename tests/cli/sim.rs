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
