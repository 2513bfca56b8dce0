//! Whatever is done, saving and loading gives the same level, and undoing it all gives the original bytes.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rungs_game::platform::storage::disk::Disk;
use rungs_shared::map::{self, Cells, Layer, Map, Value};
use rungs_shared::tuning::KNOBS;
use rungs_shared::understand::understand;

use crate::cell::Cell;
use crate::commands::{self, Command};
use crate::editor::{Choice, Edit, Event, Pointer};
use crate::fixture::{CLIFF, TestEditor, tmx};
use crate::tools::Tool;
use crate::tools::material::MaterialBrush;
use crate::tools::objects::Placeable;

const JSON: &str = r#"{"type":"map", "orientation":"orthogonal", "width":3, "height":2, "tilewidth":8, "tileheight":8,
 "nextlayerid":2, "nextobjectid":1, "infinite":false, "editorsettings":{"kept":[1,2]},
 "tilesets":[{"firstgid":1, "name":"t", "tilewidth":8, "tileheight":8, "tilecount":2, "columns":2,
   "image":"t.png", "imagewidth":16, "imageheight":8}],
 "layers":[{"id":1, "type":"tilelayer", "name":"Platforms", "width":3, "height":2, "visible":true, "opacity":1,
   "data":[0, 2, 0,
           1, 1, 1]}]}"#;

/// An infinite map with a group, offsets and a locked layer.
const ENDLESS: &str = r#"<map orientation="orthogonal" width="4" height="4" tilewidth="8" tileheight="8" infinite="1">
 <tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="2" columns="2">
  <image source="t.png" width="16" height="8"/>
 </tileset>
 <group id="1" name="all" offsetx="12" offsety="-3">
  <layer id="2" name="Platforms" locked="1" offsetx="8">
   <data encoding="csv"><chunk x="-2" y="2" width="2" height="2">0,2,1,1</chunk></data>
  </layer>
  <objectgroup id="3" name="Objects"/>
 </group>
</map>"#;

fn gesture() -> impl Strategy<Value = Vec<Event>> {
    let pointer = || {
        (-1.0..11.0f32, -1.0..9.0f32, any::<u8>()).prop_map(|(x, y, keys)| Pointer {
            at: egui::pos2(x, y),
            reach: 0.4,
            adding: keys < 30,
            free: keys > 225,
        })
    };
    let all = commands::entries()
        .map(|(_, entry)| entry.command)
        .filter(|command| !matches!(command, Command::Session(_)));
    let way = || (-1..=1, -1..=1).prop_map(|(x, y)| Cell::new(x, y));
    let command = prop_oneof![
        8 => prop::sample::select(Vec::from_iter(all)),
        1 => way().prop_map(Command::Drag),
        1 => way().prop_map(Command::Browse),
    ];
    let resize = (1..14u32, 1..12u32, way()).prop_map(|(x, y, shift)| Edit::Resize { size: [x, y], shift });
    let tune = (0..KNOBS.len(), 1..4u8).prop_map(|(index, step)| {
        let value = match KNOBS[index].value() {
            Value::Bool(_) => Value::Bool(step > 1),
            Value::Int(_) => Value::Int(step.into()),
            _ => Value::Float(KNOBS[index].default * f64::from(step) / 3.0),
        };
        Edit::Properties([(KNOBS[index].name.to_owned(), value)].into())
    });
    prop_oneof![
        8 => command.prop_map(|command| vec![Event::Command(command)]),
        8 => (pointer(), pointer(), pointer()).prop_map(|(a, b, c)| vec![Event::Press(a), Event::Move(b), Event::Move(c), Event::Release]),
        1 => (pointer(), pointer()).prop_map(|(a, b)| vec![Event::Pick(a), Event::Move(b)]),
        2 => prop::sample::select(Placeable::all()).prop_map(|it| vec![Event::Choose(Choice::Place(it))]),
        2 => prop::sample::select(MaterialBrush::of_surfaces()).prop_map(|it| vec![Event::Command(Command::Choose(Tool::Material(it)))]),
        1 => prop_oneof![resize, tune].prop_map(|edit| vec![Event::Edit(edit)]),
    ]
}

fn outline(map: &Map) -> impl PartialEq + std::fmt::Debug {
    let used = |cells: &Cells| cells.reframed(cells.used_area());
    let layer = |layer: &Layer| {
        (layer.name.clone(), layer.visible, layer.cells().map(used), layer.objects().to_vec())
    };
    (Vec::from_iter(map.all_layers().map(layer)), understand(map).ok().map(|found| found.level.fingerprint()))
}

proptest! {
    #![proptest_config(Config { cases: 72, rng_seed: RngSeed::Fixed(5), failure_persistence: None, ..Config::default() })]

    #[test]
    fn random_edits_survive_a_save_and_are_undone_to_the_byte(kind in 0..3usize, gestures in prop::collection::vec(gesture(), 1..60)) {
        let cliff = tmx(CLIFF);
        let (name, text) = [("level.tmj", JSON), ("level.tmx", &cliff), ("level.tmx", ENDLESS)][kind];
        let mut bench = TestEditor::with_file(name, text);
        gestures.into_iter().flatten().for_each(|event| bench.session.handle(event));
        bench.keys("Ctrl+S");
        prop_assert_eq!(&bench.session.dialog, &None);
        let loaded = map::load(&bench.path, &Disk).unwrap();
        prop_assert_eq!(outline(&loaded), outline(bench.map()));
        while bench.session.editor.can(Command::Undo) {
            bench.keys("Ctrl+Z");
        }
        prop_assert_eq!(bench.keys("Ctrl+S").text(), text);
    }
}
