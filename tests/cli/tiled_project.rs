//! Keeps the Tiled project, its templates and the manual in step with the code's tables.

use std::collections::BTreeMap;
use std::path::Path;

use rungs_game::platform::storage::disk::Disk;
use rungs_shared::map::{self, MemoryFiles, Overlay, Properties, Shape, Value};
use rungs_shared::tuning::KNOBS;
use rungs_shared::understand::{CLASSES, Form, ObjectClass, ROLE_PROPERTIES, Setting, object_class};

const PROJECT: &str = include_str!("../../maps/rungs.tiled-project");
const MANUAL: &str = include_str!("../../docs/maps.md");

fn defaults(class: &ObjectClass) -> Properties {
    let value = |setting| match setting {
        Setting::Flag(flag) => Value::Bool(flag),
        Setting::Number(number) => Value::Float(number),
        Setting::Text => Value::Text(String::new()),
        Setting::Gate => Value::Object(0),
    };
    class.properties.iter().map(|property| (property.name.to_owned(), value(property.setting))).collect()
}

fn listed(json: &serde_json::Value) -> impl Iterator<Item = &serde_json::Value> {
    json.as_array().unwrap().iter()
}

fn text(json: &serde_json::Value) -> String {
    json.as_str().unwrap().to_owned()
}

#[test]
fn the_project_declares_every_class_with_its_typed_properties() {
    let member = |member: &serde_json::Value| {
        let value = match (member["type"].as_str().unwrap(), &member["value"]) {
            ("bool", value) => Value::Bool(value.as_bool().unwrap()),
            ("float", value) => Value::Float(value.as_f64().unwrap()),
            ("object", value) => Value::Object(value.as_u64().unwrap() as u32),
            (_, value) => Value::Text(text(value)),
        };
        (text(&member["name"]), value)
    };
    let project: serde_json::Value = serde_json::from_str(PROJECT).unwrap();
    let declared: BTreeMap<String, Properties> = listed(&project["propertyTypes"])
        .map(|class| (text(&class["name"]), listed(&class["members"]).map(member).collect()))
        .collect();

    let knobs = KNOBS.iter().map(|knob| (knob.name.to_owned(), Value::Float(knob.default)));
    let of_map = knobs.chain(["music", "title"].map(|name| (name.to_owned(), Value::Text(String::new()))));
    let expected = CLASSES
        .iter()
        .map(|class| (class.name.to_owned(), defaults(class)))
        .chain(ROLE_PROPERTIES.iter().map(|role| (role.name.to_owned(), Properties::new())))
        .chain([("level".to_owned(), of_map.collect())]);
    assert_eq!(declared, expected.collect());
}

#[test]
fn the_projects_commands_are_ones_that_the_binary_takes() {
    let project: serde_json::Value = serde_json::from_str(PROJECT).unwrap();
    assert_eq!(project["commands"][0]["arguments"], "play %mapfile");
    for command in listed(&project["commands"]) {
        let arguments = text(&command["arguments"]);
        let ours = arguments.rsplit("-- ").next().unwrap().split(' ').chain(["--help"]);
        assert!(crate::rungs(Path::new("."), &ours.collect::<Vec<_>>()).status.success(), "{arguments}");
    }
}

#[test]
fn each_class_has_a_template_of_its_form_with_its_defaults() {
    for class in &CLASSES {
        let text = format!(
            r#"<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16"><objectgroup>
               <object id="1" template="templates/{}.tx" x="0" y="0"/></objectgroup></map>"#,
            class.name
        );
        let top = MemoryFiles::default().with("maps/trial.tmx", &text);
        let map = map::load(Path::new("maps/trial.tmx"), &Overlay { top: &top, under: &Disk }).unwrap();
        let object = map.objects().next().unwrap();
        assert_eq!((object_class(&map, object), &object.properties), (Some(class.class), &defaults(class)));
        let [.., right, bottom] = object.bounds(&map);
        match (class.form, &object.shape) {
            (Form::Point, Shape::Point) => {}
            (Form::Rectangle, Shape::Rectangle) | (Form::Path, Shape::Polyline(_)) => {
                assert_eq!([right / 16.0, bottom / 16.0], class.size, "{}", class.name);
            }
            (form, shape) => panic!("{} is a {shape:?}, not a {form:?}", class.name),
        }
    }
}

#[test]
fn the_manual_has_a_row_for_each_role_class_and_knob() {
    let row = |name: &str| {
        let start = format!("| `{name}` |");
        MANUAL.lines().rfind(|line| line.starts_with(&start)).unwrap_or_else(|| panic!("no row for {name}"))
    };
    ROLE_PROPERTIES.iter().for_each(|role| assert!(row(role.name).contains(role.label), "{}", role.name));
    for knob in KNOBS {
        assert!(
            row(knob.name).contains(&format!("| {} | {} |", knob.default, knob.range.most())),
            "{}",
            knob.name
        );
    }
    for class in &CLASSES {
        class.properties.iter().for_each(|it| assert!(row(class.name).contains(it.name), "{}", class.name));
    }
}
