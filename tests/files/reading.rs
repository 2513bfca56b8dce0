//! Every form gives the same map.

use std::path::Path;

use rungs_shared::map::{self, Area, Content, Gid, Map, Properties, RenderOrder, Shape, Value, text};

use super::{forms, layer, load, swapped, text, things};

fn form(name: &str) -> Map {
    load(text(name)).unwrap()
}

fn cells(map: &Map) -> Vec<Vec<Gid>> {
    map.all_layers().filter_map(|layer| Some(layer.cells()?.gids().to_vec())).collect()
}

#[test]
fn a_map_holds_what_its_file_says() {
    let mut map = form("modern.tmx");
    assert_eq!((map.render_order, map.background), (RenderOrder::RightUp, Some([16, 32, 48, 255])));
    assert_eq!(map.properties["story"], Value::Text("two\nlines & more".into()));
    assert_eq!(map.properties["walkSpeed"], Value::Float(6.1));
    assert_eq!(map.warnings, [""; 0]);
    assert_eq!(
        map.files(),
        ["level", "parts/blocks.png", "parts/blocks.tsx", "parts/coin.tx"].map(Path::new)
    );
    assert_eq!(map.tilesets[0].source(6).unwrap().1, [32, 16, 16, 16]);
    assert_eq!(map.tilesets[0].tiles[&4].animation, [(4, 100), (5, 150)]);
    assert_eq!(map.tilesets[1].tile_size(0), [64, 32]);
    let hidden = map.walk().into_iter().find(|placed| placed.layer.name == "Décor").unwrap();
    assert_eq!((hidden.visible, hidden.opacity, hidden.tint[0], hidden.parents.len()), (false, 0.5, 1.0, 1));
    assert_eq!(layer(&mut map, "Ladders").cells().unwrap().get(4, 2), Gid(2 | Gid::FLIP_X));
    let objects = things(&mut map).clone();
    assert_eq!((&*objects[1].class, &objects[1].shape), ("coin", &Shape::Tile(Gid(7))));
    assert_eq!(objects[1].bounds(&map), [16.0, 16.0, 32.0, 32.0]);
    assert_eq!(objects[5].shape, Shape::Text("a <note>".into()));
}

#[test]
fn json_is_read_as_xml_is() {
    for (xml, json) in [("modern.tmx", "modern.tmj"), ("endless.tmx", "endless.tmj"), ("old.tmx", "old.json")]
    {
        let (xml, mut json) = (form(xml), form(json));
        json.templates.clone_from(&xml.templates);
        json.tilesets[0].path.clone_from(&xml.tilesets[0].path);
        assert_eq!(json, xml);
    }
}

#[test]
fn an_old_file_is_read_as_tiled_reads_it() {
    let (mut old, modern) = (form("old.tmx"), form("modern.tmx"));
    assert_eq!(cells(&old), cells(&modern));
    assert_eq!(
        old.tilesets.iter().map(|set| (set.first_gid, set.tile_count)).collect::<Vec<_>>(),
        [(1, 8), (9, 8)]
    );
    assert_eq!(old.tilesets[0].terrains, modern.tilesets[0].terrains);
    assert_eq!(layer(&mut old, "Sky").offset, [-8.0, 4.0]);
    assert_eq!(
        things(&mut old).iter().map(|object| (object.id, object.width)).collect::<Vec<_>>(),
        [(1, 8.0), (2, 16.0)]
    );
}

#[test]
fn wang_sets_from_before_tiled_1_5_count_their_colours_together() {
    let set = r##"<wangsets><wangset name="w" tile="-1"><wangcornercolor name="c" color="#00ff00"/>
        <wangedgecolor name="e" color="#ff0000"/><wangtile tileid="2" wangid="0x10000011"/></wangset></wangsets><terraintypes>"##;
    let map = load(swapped("old.tmx", "<terraintypes>", set)).unwrap();
    let set = &map.tilesets[0].terrains[0];
    assert_eq!((&*set.terrains[0].0, set.tiles[&2]), ("e", [1, 2, 0, 0, 0, 0, 0, 2]));
}

#[test]
fn an_infinite_map_keeps_tileds_coordinates() {
    let mut map = form("endless.tmx");
    assert_eq!(map.area(), Area { x: -4, y: -2, width: 10, height: 6 });
    assert_eq!(layer(&mut map, "Ground").cells().unwrap().get(-4, -2), Gid(2));
}

#[test]
fn marks_and_line_ends_change_nothing() {
    for name in ["modern.tmx", "old.tmx", "modern.tmj"] {
        for mark in [&b""[..], b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff"] {
            assert_eq!(load(text::encode(mark, text(name).replace('\n', "\r\n"))).unwrap(), form(name));
        }
    }
}

#[test]
fn properties_of_every_type_are_read_and_a_misfit_stays_text() {
    let xml = r##"<property name="a" type="bool" value="1"/><property name="b" type="color" value=""/>
        <property name="c" type="float" value="NaN"/><property name="d" type="list"><item type="int" value="2"/></property>
        <property name="e" type="class" propertytype="P"><properties><property name="m" type="float" value="0.5"/></properties></property>"##;
    let json = r##"{"name":"a","type":"bool","value":true},{"name":"b","type":"color","value":""},
        {"name":"c","type":"float","value":"NaN"},{"name":"d","type":"list","value":[{"type":"int","value":2}]},
        {"name":"e","type":"class","propertytype":"P","value":{"m":0.5}},"##;
    let members = Properties::from([("m".into(), Value::Float(0.5))]);
    let [empty, nan] = ["", "NaN"].map(|text| Value::Text(text.into()));
    let wanted =
        [Value::Bool(true), empty, nan, Value::List(vec![Value::Int(2)]), Value::Class("P".into(), members)];
    for text in [
        swapped("modern.tmx", "<properties>", &format!("<properties>{xml}")),
        swapped(
            "endless.tmj",
            "\"layers\"",
            &format!("\"properties\":[{json}{{\"name\":\"z\"}}],\"layers\""),
        ),
    ] {
        assert_eq!(load(text).unwrap().properties.into_values().take(5).collect::<Vec<_>>(), wanted);
    }
}

#[test]
fn a_picture_may_be_inside_the_file() {
    // A GIF's header, which says 3 by 2.
    let gif = "R0lGODlhAwACAAAAAAAA";
    for image in [
        format!(r#"<image format="gif"><data encoding="base64">{gif}</data></image>"#),
        format!(r#"<image source="data:image/gif;base64,{gif}"/>"#),
    ] {
        let map = load(swapped(
            "modern.tmx",
            r#"<image width="64" height="32" source="parts/blocks.png"/>"#,
            &image,
        ));
        let map = map.unwrap();
        let (image, part) = map.tilesets[1].source(0).unwrap();
        assert_eq!((&image.bytes(&forms()).unwrap()[..3], part), (&b"GIF"[..], [0, 0, 3, 2]));
        assert_eq!(map.files().len(), 4);
    }
}

#[test]
fn tiles_are_counted_from_the_real_picture() {
    let stale = swapped("parts/blocks.tsx", r#"width="64" height="32""#, r#"width="32" height="16""#);
    let stale = stale.replace(r#"tilecount="8" columns="4""#, r#"tilecount="4000000000" columns="2""#);
    let tileset = map::load_tileset("parts/a".as_ref(), &forms().with("parts/a", stale)).unwrap();
    assert_eq!((tileset.columns, tileset.tile_count), (4, 8));
}

#[test]
fn a_tileset_that_only_a_template_names_joins_the_map() {
    let mut map =
        load(swapped("endless.tmx", "<object ", r#"<object template="parts/coin.tj"/><object "#)).unwrap();
    assert_eq!(things(&mut map)[0].shape, Shape::Tile(Gid(9 + 6)));
    assert_eq!(map.tilesets[1].path.as_deref(), Some(Path::new("parts/blocks.tsj")));
}

#[test]
fn a_colour_without_its_hash_is_ignored_as_in_tiled() {
    let mut map = load(swapped("modern.tmx", "#ff8080", "ff8080")).unwrap();
    assert_eq!(layer(&mut map, "Front").tint, None);
    let Content::Image { image: Some(image), .. } = &layer(&mut map, "Sky").content else {
        panic!("no image")
    };
    assert_eq!(image.transparent, Some([255, 0, 255, 255]));
}

#[test]
fn what_tiled_opens_in_spite_of_a_fault_gives_a_warning() {
    for (old, new, wanted) in [
        ("parts/blocks.png", "gone.png", "the image gone.png is missing"),
        ("parts/coin.tx", "gone.tx", "the template gone.tx is missing"),
        ("1,1,1,1,1,1", "1,1,1,1,1,99", "layer \"Ground\" uses tile 99"),
    ] {
        let warnings = load(swapped("modern.tmx", old, new)).unwrap().warnings;
        assert!(warnings.len() == 1 && warnings[0].starts_with(wanted), "{warnings:?}");
    }
}

#[test]
fn a_missing_tileset_is_refused_only_if_a_tile_uses_it() {
    let with = |first: u32, source: &str, old: &str, new: &str| {
        let tileset = format!(r#"<tileset firstgid="{first}" source="{source}"/></map>"#);
        load(swapped("modern.tmx", old, new).replace("</map>", &tileset))
    };
    let map = with(50, "gone.tsx", "", "").unwrap();
    assert_eq!(map.warnings, ["the tileset gone.tsx is missing, but no tile uses it"]);
    assert!(map.tilesets[2].missing && map.reserved_ids(1).end == 50);
    assert!(map.reserved_ids(2).contains(&1000) && map.next_first_gid() == map.reserved_ids(2).end);
    assert_eq!(with(50, ":/automap-tiles.tsx", "", "").unwrap().warnings, [""; 0]);
    for (old, new) in [
        ("1,1,1,1,1,1", "1,1,1,1,1,51"),
        ("</objectgroup>\n", "</objectgroup><objectgroup><object gid=\"50\"/></objectgroup>"),
    ] {
        let refusal = format!("{:#}", with(50, "gone.tsx", old, new).unwrap_err());
        assert!(refusal.contains("gone.tsx: there is no such file"), "{refusal}");
    }
}

#[test]
fn an_empty_name_does_not_hide_a_templates() {
    let files = forms()
        .with("hero.tx", r#"<template><object name="player"/></template>"#)
        .with("level", swapped("endless.tmx", "<object ", r#"<object name="" template="hero.tx"/><object "#));
    assert_eq!(things(&mut map::load("level".as_ref(), &files).unwrap())[0].name, "player");
}

#[test]
fn a_templates_tileset_takes_no_id_that_a_shrunk_picture_has_lost() {
    let text = r#"<map width="1" height="1" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16" tilecount="40"><image source="parts/blocks.png"/></tileset>
        <objectgroup><object template="parts/coin.tx"/></objectgroup></map>"#;
    assert_eq!(load(text).unwrap().tilesets[1].first_gid, 41);
}
