use std::fs;
use std::process::Output;

use serde_json::{Value, json};

use crate::rungs;

const MAP: &str = r#"<map version="1.10" orientation="orthogonal" width="4" height="3" tilewidth="16" tileheight="16">
 <properties><property name="jumpHeight" value="2"/><property name="units" value="tiles"/></properties>
 <tileset firstgid="1" name="rocks" tilewidth="16" tileheight="16" tilecount="2" columns="0">
  <tile id="0"><properties><property name="collides" value="true"/></properties></tile>
  <tile id="1" type="Ladder"><properties><property name="hazzard" value="true"/></properties></tile>
 </tileset>
 <layer name="Cave" width="4" height="3"><data encoding="csv">0,0,2,0, 0,0,2,0, 1,1,1,1</data></layer>
 <objectgroup name="Things"><object id="1" name="Player" x="8" y="40"><point/></object></objectgroup>
</map>"#;

fn info(map: &str, flags: &[&str]) -> Output {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("cave.tmx"), map).unwrap();
    rungs(folder.path(), &[&["info", "cave.tmx"], flags].concat())
}

#[test]
fn tells_a_person_how_the_map_was_read() {
    insta::assert_snapshot!(String::from_utf8(info(MAP, &[]).stdout).unwrap(), @r#"
    cave.tmx
      size     4 x 3 cells of 16 x 16 pixels
      holds    6 tiles, 1 object
      cells    4 solid, 0 one-way, 2 ladder, 0 hazard
      things   no exit
      start    0.5, 2, moved from 0.5, 2.5, where the hero cannot stand
      tuning   jumpHeight 2

      role          count  from
      solid             4  tile property "collides"
      ladder            2  tile class "Ladder"
      spawn             1  object name "Player"

    warning: cave.tmx: tile 1 of "rocks" has a property "hazzard". Did you mean "hazard"?
    "#);
}

#[test]
fn gives_the_same_facts_as_json() {
    let facts: Value = serde_json::from_slice(&info(MAP, &["--json"]).stdout).unwrap();
    let numbers = ["width", "height", "tiles", "objects", "solid", "oneWay", "ladder", "hazard"];
    assert_eq!(numbers.map(|field| facts[field].as_u64().unwrap()), [4, 3, 6, 1, 4, 0, 2, 0]);
    assert_eq!(facts["spawn"], json!({ "x": 0.5, "y": 2.0 }));
    assert_eq!(
        facts["rules"][1],
        json!({ "role": "ladder", "from": "tile class", "name": "Ladder", "count": 2 })
    );
    assert_eq!(facts["warnings"].as_array().unwrap().len(), 1);
}

#[test]
fn refuses_a_senseless_number_by_file_and_property() {
    let output = info(&MAP.replace(r#"value="2""#, r#"value="-2""#), &[]);
    let said = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(said.contains("cave.tmx") && said.contains("jumpHeight"), "{said}");
}

#[test]
fn warns_of_a_picture_that_cannot_be_decoded() {
    // The header of a GIF, with no pixels after it.
    let layer =
        r#"<imagelayer><image source="data:image/gif;base64,R0lGODlhAwACAAAAAAAA"/></imagelayer></map>"#;
    let said = String::from_utf8(info(&MAP.replace("</map>", layer), &[]).stdout).unwrap();
    assert!(said.contains("picture 1 cannot be decoded"), "{said}");
}

#[test]
fn reports_surfaces_and_abilities() {
    let map = MAP
        .replace(r#""hazzard" value="true""#, r#""bell" value="Silver ""#)
        .replace(r#""jumpHeight" value="2""#, r#""dash" value="true""#);
    let said = String::from_utf8(info(&map, &[]).stdout).unwrap();
    for line in ["0 hazard, 2 silver\n", "tuning   dash true\n", "the silver ladder at 2, 0 can never appear"]
    {
        assert!(said.contains(line), "{line} is not in {said}");
    }
    let facts: Value = serde_json::from_slice(&info(&map, &["--json"]).stdout).unwrap();
    assert_eq!([&facts["silver"], &facts["water"]], [2, 0]);
}
