use std::io::Cursor;
use std::path::Path;
use std::sync::Arc;

use image::{ImageFormat, Rgba, RgbaImage};
use macroquad::prelude::vec2;
use rungs_shared::game::{Assets, Game};
use rungs_shared::map::MemoryFiles;

use super::*;
use crate::graphics::animation::Animation::{self, *};
use crate::platform::aseprite::writer::Writer;
use crate::platform::sheet::Tag;

/// A picture in which each digit is a pixel of that much red.
fn png(rows: &str) -> Vec<u8> {
    let rows: Vec<_> = rows.split(' ').map(str::as_bytes).collect();
    let pixel = |x: u32, y: u32| match rows[y as usize][x as usize] {
        b'.' => Rgba([0; 4]),
        digit => Rgba([digit - b'0', 0, 0, 255]),
    };
    let mut file = Cursor::new(Vec::new());
    let picture = RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, pixel);
    picture.write_to(&mut file, ImageFormat::Png).unwrap();
    file.into_inner()
}

fn assets(lines: &str, files: &[(&str, &[u8])]) -> anyhow::Result<Assets> {
    let own = MemoryFiles::default().with("g/rungs.toml", format!("version = 1\n{lines}"));
    let own = files.iter().fold(own, |own, (path, bytes)| own.with(format!("g/{path}"), bytes));
    let ours = MemoryFiles::default().with("assets/sprites/coin.png", png("1234"));
    Ok(Assets::new(Game::of_map("g/a.tmx".as_ref(), &own)?, Arc::new(own), Arc::new(ours)))
}

fn cast(lines: &str, files: &[(&str, &[u8])]) -> Cast {
    Cast::of(&assets(lines, files).unwrap())
}

fn figure(lines: &str, files: &[(&str, &[u8])]) -> Figure {
    let cast = cast(lines, files);
    assert_eq!(cast.faults, [""; 0]);
    Figure::new(&cast.members[0])
}

fn reds(cast: &Cast) -> Vec<u8> {
    cast.members[0].sheet.pixels.iter().step_by(4).copied().collect()
}

fn strip(tags: &str) -> Figure {
    figure(
        &format!("[cast.hero]\nfile = 'h.png'\nframe = 1\ntags = {{ {tags} }}"),
        &[("h.png", &png("123456"))],
    )
}

fn shown(figure: &Figure, animation: Animation) -> [u32; 3] {
    [0.05, 0.15, 0.25].map(|seconds| figure.act(animation, seconds).0)
}

#[test]
fn one_still_picture_plays_every_part_and_stands_on_its_lowest_pixel() {
    let hero = figure("[cast]\nhero = 'h.png'", &[("h.png", &png("...... ..11.. ..11.. ......"))]);
    assert_eq!((hero.size, hero.feet), (vec2(2.0, 2.0), vec2(1.0, 2.0)));
    for (place, &(animation, ..)) in tags::HERO.iter().enumerate() {
        assert_eq!((animation as usize, shown(&hero, animation)), (place, [0; 3]));
    }
    assert_eq!(tags::HERO.len(), Animation::COUNT);
}

#[test]
fn a_missing_tag_falls_back_on_the_nearest() {
    let hero = strip("idle = 0, run = '1-2', jump = [3, 4]");
    assert_eq!([Walk, Dash, Swim].map(|it| shown(&hero, it)), [[1, 2, 1]; 3]);
    assert_eq!([Jump, Somersault].map(|it| shown(&hero, it)), [[3, 4, 4]; 2]);
    assert_eq!([Fall, Climb].map(|it| shown(&hero, it)), [[4; 3], [0; 3]]);
    assert_eq!(shown(&strip("walk = '5-3'"), Idle), [5; 3]);
}

#[test]
fn tags_are_read_as_artists_name_them() {
    let names =
        ["Wall Jump", "Player_Running 2", "idle_left", "IDLE", "jumpUp", "crouch-walk", "Death", "moving"];
    let tags = names.map(|name| Tag { name: name.to_owned(), frames: vec![0], stops: false });
    let found = |animation: Animation| tags::find(&tags, tags::HERO[animation as usize].1);
    let wanted = [WallKick, Run, Climb, Idle, Jump, Crawl, Dead, Walk].map(found);
    assert_eq!(wanted, [Some(0), Some(1), None, Some(3), Some(4), Some(5), Some(6), Some(7)]);
}

#[test]
fn an_aseprite_file_needs_no_line_and_keeps_its_timing() {
    let file = Writer::new([2, 2], 16).layer().tags(&[("Idle", [0, 1], 0, 0)]).slice([0, 0], [2, 2]);
    let file = file.dot(0, [1, 1, 0], 255, &[9, 255]).frame(500).link(0, [1, 1], 0).bytes();
    let hero = figure("", &[("assets/sprites/Hero.aseprite", &file)]);
    assert_eq!([0.05, 0.55, 0.65, -0.05].map(|seconds| hero.act(Idle, seconds).0), [0, 1, 0, 1]);
    assert_eq!(hero.feet, vec2(1.0, 1.0));
    let as_source = [("assets/sprites/coin.aseprite", &file[..]), ("assets/sprites/coin.png", &png("1111"))];
    assert!(cast("", &as_source).members.is_empty());
}

#[test]
fn json_gives_the_same_sheet_as_an_array_or_a_hash_trimmed_or_not() {
    let frame = |x, w, left| {
        format!(
            r#"{{"frame":{{"x":{x},"y":0,"w":{w},"h":1}},"spriteSourceSize":{{"x":{left},"y":0,"w":{w},"h":1}},
            "sourceSize":{{"w":2,"h":1}},"duration":70}}"#
        )
    };
    let meta = r#""meta":{"image":"C:\\old.png","frameTags":[{"name":"run","from":0,"to":1,"direction":"reverse"}]}"#;
    let array = format!("{{\"frames\":[{},{}],{meta}}}", frame(0, 2, 0), frame(2, 2, 0));
    let hash =
        format!("\u{feff}{{\"frames\":{{\"h 9\":{},\"h 10\":{}}},{meta}}}", frame(1, 1, 0), frame(0, 1, 1));
    let whole = cast("[cast]\nhero = 'h.png'", &[("h.png", &png("1..2")), ("h.json", array.as_bytes())]);
    let trimmed =
        cast("", &[("assets/sprites/hero.png", &png("21")), ("assets/sprites/hero.json", hash.as_bytes())]);
    assert_eq!(whole.members, trimmed.members);
    let sheet = &whole.members[0].sheet;
    assert_eq!(
        (reds(&whole), &sheet.durations, &sheet.tags[0].frames),
        (vec![1, 0, 0, 2], &vec![70; 2], &vec![1, 0])
    );
}

#[test]
fn a_row_of_squares_is_cut_but_a_wide_picture_is_not() {
    let frames = |rows| figure("[cast]\nmoth = 'm.png'", &[("m.png", &png(rows))]).loose_frames;
    assert_eq!([frames("1.2.3. 1.2.3."), frames("112233 112233")], [Some(3), Some(1)]);
}

#[test]
fn a_sprite_that_faces_left_is_turned_round() {
    assert_eq!(
        reds(&cast("[cast.moth]\nfile = 'm.png'\nfaces = 'Left'", &[("m.png", &png("123"))])),
        [3, 2, 1]
    );
}

#[test]
fn a_sheet_that_does_not_fit_is_named_and_left_out() {
    let stale = br#"{"frames":[{"frame":{"x":0,"y":0,"w":2,"h":1}}],"meta":{"size":{"w":9,"h":1}}}"#;
    let outside = br#"{"frames":[{"frame":{"x":2,"y":0,"w":2,"h":1}}]}"#;
    for (lines, rows, json, cause) in [
        ("frame = '2x1'", "111", &b""[..], "not a whole number of 2 x 1 frames"),
        ("tags.run = '0-3'", "111", b"", "Give its frame size"),
        ("", "...", b"", "blank"),
        ("", "111", stale, "Export both again"),
        ("", "111", outside, "frame 0 lies outside"),
        ("", "111", b"{", "h.json: it is not the JSON"),
    ] {
        let files = [("h.png", &png(rows)[..]), (if json.is_empty() { "other" } else { "h.json" }, json)];
        let Cast { members, faults } = cast(&format!("[cast.hero]\nfile = 'h.png'\n{lines}"), &files);
        let is_named = faults[0].replace('\\', "/").starts_with("g/h.png: ") && faults[0].contains(cause);
        assert!(members.is_empty() && is_named, "{faults:?}");
    }
}

#[test]
fn a_mistake_in_the_section_has_its_line() {
    for (line, cause) in
        [("frames = 2", "\"frame\""), ("frame = [0, 2]", "pixels"), ("tags.run = 'a'", "from 0")]
    {
        let lines = format!("[cast.hero]\nfile = 'h.png'\n{line}");
        let fault = assets(&lines, &[("h.png", &png("1"))]).err().unwrap().to_string();
        assert!(fault.contains("rungs.toml:4") && fault.contains(cause), "{fault}");
    }
}

#[test]
fn ours_is_shown_in_place_of_a_replacement_of_another_size() {
    let (path, assets) =
        (Path::new("assets/sprites/coin.png"), assets("", &[("assets/sprites/coin.png", &png("99"))]));
    assert!(check_replacement(assets.as_ref().unwrap(), path).is_err());
    assert_eq!(fitting_picture(&assets.unwrap(), path).unwrap().width(), 4);
}

#[test]
fn an_export_needs_none_of_the_sheets() {
    let cut = cast("[cast.spider]\nfile = 's.png'\nlegs = true", &[("s.png", &png("12"))]);
    let page = MemoryFiles::default().with(CUT_CAST, cut.encode().unwrap());
    assert!(cut.members[0].legs);
    assert_eq!(Cast::of(&Assets::built_in(Arc::new(page))).members, cut.members);
}

#[test]
fn a_sprite_keeps_the_maps_pixels_unless_it_is_far_from_its_box() {
    let zoom = |[own, wanted]: [f32; 2]| strip("idle = 0").zoom(own, wanted, 0.6..=1.6);
    assert_eq!([[16.0, 24.0], [64.0, 48.0], [8.0, 24.0], [64.0, 24.0]].map(zoom), [1.0, 1.0, 3.0, 1.0 / 3.0]);
}
