//! The Tiled project and its templates.

use std::path::Path;

use rungs_game::platform::storage::disk::Disk;
use rungs_shared::level::{CLASSES, ClassProperty, Form, MATERIALS, ObjectClass};
use rungs_shared::map::{self, MemoryFiles, Overlay, Properties, Shape, Value};
use rungs_shared::tuning::KNOBS;
use rungs_shared::understand::object_class;
use serde::Serialize;
use serde_json::json;

use crate::generated::keep_up_to_date;

const PROJECT: &str = include_str!("../../maps/rungs.tiled-project");
/// The size of a tile that the templates are made for, in pixels.
const TILE: f64 = 16.0;

/// Where a name is there twice, the first counts.
fn defaults<'a>(properties: impl IntoIterator<Item = &'a ClassProperty>) -> Properties {
    let all = Vec::from_iter(properties).into_iter().rev();
    all.map(|property| (property.name.to_owned(), property.setting.value())).collect()
}

fn listed(json: &serde_json::Value) -> impl Iterator<Item = &serde_json::Value> {
    json.as_array().unwrap().iter()
}

fn text(json: &serde_json::Value) -> String {
    json.as_str().unwrap().to_owned()
}

/// Tiled's name for a value's type, and the value.
fn typed(value: &Value) -> (&'static str, serde_json::Value) {
    match value {
        Value::Bool(flag) => ("bool", json!(flag)),
        Value::Int(number) => ("int", json!(number)),
        Value::Float(number) => ("float", serde_json::from_str(&number.to_string()).unwrap()),
        Value::Object(id) => ("object", json!(id)),
        Value::Text(text) => ("string", json!(text)),
        other => panic!("no table has a default such as {other:?}"),
    }
}

fn class(name: &str, tint: u32, members: &Properties, use_as: &[&str]) -> serde_json::Value {
    let member = |(name, value)| json!({ "name": name, "type": typed(value).0, "value": typed(value).1 });
    json!({
        "color": format!("#ff{tint:06x}"), "drawFill": name != "room", "id": 0,
        "members": Vec::from_iter(members.iter().map(member)), "name": name, "type": "class", "useAs": use_as,
    })
}

#[test]
fn the_projects_classes_are_made_from_the_code() {
    let objects = CLASSES.iter().map(|about| {
        class(
            about.name,
            about.tint,
            &defaults(about.all_properties()),
            if about.can_be_tile { &["object", "tile"] } else { &["object"] },
        )
    });
    let materials = MATERIALS.iter().map(|row| {
        let speed = row.has_speed().then(|| (row.name.to_owned(), row.value()));
        class(&row.class_name(), row.tint, &speed.into_iter().collect(), &["object", "tile", "layer"])
    });
    let knobs = KNOBS.iter().map(|knob| (knob.name.to_owned(), knob.value()));
    let of_map =
        knobs.chain(["music", "needs", "title"].map(|name| (name.to_owned(), Value::Text(String::new()))));
    let mut all = Vec::from_iter(objects.chain(materials).chain([class(
        "level",
        0xa0a0a4,
        &of_map.collect(),
        &["map"],
    )]));
    (1..).zip(&mut all).for_each(|(id, class)| class["id"] = json!(id));

    keep_up_to_date("maps/rungs.tiled-project", |text| {
        let mut project: serde_json::Value = serde_json::from_str(text).unwrap();
        project["propertyTypes"] = all.into();
        let as_tiled_does = serde_json::ser::PrettyFormatter::with_indent(b"    ");
        let mut out = serde_json::Serializer::with_formatter(Vec::new(), as_tiled_does);
        project.serialize(&mut out).unwrap();
        String::from_utf8(out.into_inner()).unwrap() + "\n"
    });
}

fn template(about: &ObjectClass, properties: &Properties) -> String {
    let property = |(name, value)| match typed(value) {
        ("string", value) => format!("   <property name=\"{name}\" value={value}/>\n"),
        (kind, value) => format!("   <property name=\"{name}\" type=\"{kind}\" value=\"{value}\"/>\n"),
    };
    let mut inside: String = properties.iter().map(property).collect();
    if !inside.is_empty() {
        inside = format!("  <properties>\n{inside}  </properties>\n");
    }
    let [width, height] = about.size.map(|side| side * TILE);
    let (size, shape) = match about.form {
        Form::Point => (String::new(), "  <point/>\n".to_owned()),
        Form::Rectangle => (format!(r#" width="{width}" height="{height}""#), String::new()),
        Form::Path => (String::new(), format!("  <polyline points=\"0,0 {width},{height}\"/>\n")),
    };
    inside += &shape;
    let rest = if inside.is_empty() { "/>".to_owned() } else { format!(">\n{inside} </object>") };
    let name = about.name;
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<template>\n <object type=\"{name}\"{size}{rest}\n</template>\n"
    )
}

#[test]
fn the_templates_are_made_from_the_code_and_load_as_their_class() {
    let variants = CLASSES.iter().filter_map(|class| class.variant.map(|it| (class, it.name, it.properties)));
    for (class, name, properties) in CLASSES.iter().map(|it| (it, it.name, it.properties)).chain(variants) {
        let name = name.replace(' ', "-");
        keep_up_to_date(&format!("maps/templates/{name}.tx"), |_| template(class, &defaults(properties)));
        let text = format!(
            r#"<map orientation="orthogonal" width="9" height="9" tilewidth="16" tileheight="16"><objectgroup>
               <object id="1" template="templates/{name}.tx" x="0" y="0"/></objectgroup></map>"#
        );
        let top = MemoryFiles::default().with("maps/trial.tmx", &text);
        let map = map::load(Path::new("maps/trial.tmx"), &Overlay { top: &top, under: &Disk }).unwrap();
        let object = map.objects().next().unwrap();
        assert_eq!(
            (object_class(&map, object), &object.properties),
            (Some(class.class), &defaults(properties))
        );
        let [.., right, bottom] = object.bounds(&map);
        match (class.form, &object.shape) {
            (Form::Point, Shape::Point) => {}
            (Form::Rectangle, Shape::Rectangle) | (Form::Path, Shape::Polyline(_)) => {
                assert_eq!([right / TILE, bottom / TILE], class.size, "{}", class.name);
            }
            (form, shape) => panic!("{} is a {shape:?}, not a {form:?}", class.name),
        }
    }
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
