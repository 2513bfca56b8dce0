use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rungs_shared::map::{self, MemoryFiles};

use super::writer::{BACKGROUND, REFERENCE, VISIBLE, Writer};
use super::*;
use crate::platform::image::decode;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const CLEAR: [u8; 4] = [0; 4];

fn frames(file: &Writer) -> Vec<Vec<[u8; 4]>> {
    let drawing = read(&file.bytes()).unwrap();
    drawing.frames.iter().map(|(frame, _)| frame.pixels().map(|pixel| pixel.0).collect()).collect()
}

#[test]
fn layers_stack_and_cels_are_cut_off_at_the_canvas() {
    let file = Writer::new([3, 1], 32).layer().layer();
    let file = file.cel(1, [-1, 0], [2, 1], &[RED, BLUE].concat()).cel(0, [0, 0], [2, 2], &[RED; 4].concat());
    assert_eq!(frames(&file), [[BLUE, RED, CLEAR]]);
}

#[test]
fn hidden_layers_hidden_groups_and_reference_layers_are_left_out() {
    let layers =
        [[0, 0, 0, 0], [0, 1, 0, 0], [VISIBLE, 0, 1, 0], [VISIBLE | REFERENCE, 0, 0, 0], [VISIBLE, 0, 0, 0]];
    let file = layers.into_iter().fold(Writer::new([4, 1], 32), |file, layer| file.layer_with(layer, 255));
    let file = [0, 2, 3, 4]
        .into_iter()
        .zip(0..)
        .fold(file, |file, (layer, x)| file.dot(layer, [x, 0, 0], 255, &RED));
    assert_eq!(frames(&file), [[CLEAR, CLEAR, CLEAR, RED]]);
}

#[test]
fn opacity_blend_modes_and_the_order_of_cels_count() {
    let two = |blend, opacity| Writer::new([1, 1], 32).layer().layer_with([VISIBLE, 0, 0, blend], opacity);
    assert_eq!(frames(&two(0, 128).dot(1, [0; 3], 128, &RED)), [[[255, 0, 0, 64]]]);
    assert_eq!(frames(&two(1, 255).dot(0, [0; 3], 255, &RED).dot(1, [0; 3], 255, &BLUE)), [[[0, 0, 0, 255]]]);
    assert_eq!(frames(&two(0, 255).dot(0, [0, 0, 1], 255, &RED).dot(1, [0; 3], 255, &BLUE)), [[RED]]);
}

#[test]
fn the_modes_of_tone_keep_a_colours_light_or_its_hue() {
    let grey = [51, 51, 51, 255];
    for (blend, wanted) in [(12, grey), (13, grey), (14, [170, 0, 0, 255]), (15, [77, 77, 77, 255])] {
        let file = Writer::new([1, 1], 32).layer().layer_with([VISIBLE, 0, 0, blend], 255);
        let pixel = frames(&file.dot(0, [0; 3], 255, &grey).dot(1, [0; 3], 255, &RED))[0][0];
        assert!(
            pixel.iter().zip(wanted).all(|(got, wanted)| got.abs_diff(wanted) <= 1),
            "{blend}: {pixel:?}"
        );
    }
}

#[test]
fn grey_and_indexed_colour_are_read() {
    let grey = Writer::new([1, 1], 16).layer().cel(0, [0, 0], [1, 1], &[90, 255]);
    assert_eq!(frames(&grey), [[[90, 90, 90, 255]]]);
    for (flags, first) in [(VISIBLE, [0, 0, 255, 0]), (VISIBLE | BACKGROUND, BLUE)] {
        let file = Writer::new([2, 1], 8).palette(&[BLUE, RED]).layer_with([flags, 0, 0, 0], 255);
        assert_eq!(frames(&file.cel(0, [0, 0], [2, 1], &[0, 1])), [[first, RED]]);
    }
}

#[test]
fn a_large_palette_and_unknown_chunks_spoil_nothing() {
    let file = Writer::new([1, 1], 32).palette(&[BLUE; 300]).chunk(0x7777, &[vec![1, 2, 3]]).layer();
    assert_eq!(frames(&file.dot(0, [0; 3], 255, &RED)), [[RED]]);
}

fn rich() -> Writer {
    let tiles = [CLEAR, CLEAR, RED, BLUE].concat();
    let file = Writer::new([4, 2], 32).layer().layer_with([VISIBLE, 2, 0, 0], 255).slice([1, 0], [1, 2]);
    let file = file.tags(&[("run", [0, 1], 2, 0)]).cel(0, [1, 1], [1, 1], &BLUE);
    file.tiles(1, [2, 2, 1], &tiles, &[1, 1 | 1 << 31]).frame(40).link(0, [1, 1], 0)
}

#[test]
fn tiles_links_timing_and_the_pivot_are_read() {
    let [first, second] = &frames(&rich())[..] else { panic!("not two frames") };
    assert_eq!(first, &[RED, BLUE, BLUE, RED, CLEAR, BLUE, CLEAR, CLEAR]);
    assert_eq!(second, &[CLEAR, CLEAR, CLEAR, CLEAR, CLEAR, BLUE, CLEAR, CLEAR]);
    let drawing = read(&rich().bytes()).unwrap();
    assert_eq!((drawing.frames[1].1, drawing.pivot), (40, Some([2.0, 2.0])));
}

#[test]
fn as_a_tileset_it_is_its_first_frame() {
    assert_eq!(decode(&rich().bytes()).unwrap(), read(&rich().bytes()).unwrap().frames[0].0);
    let map = r#"<map orientation="orthogonal" width="1" height="1" tilewidth="2" tileheight="2">
        <tileset firstgid="1" name="t" tilewidth="2" tileheight="2"><image source="t.aseprite"/></tileset></map>"#;
    let files = MemoryFiles::default().with("a.tmx", map).with("t.aseprite", rich().bytes());
    let measured = map::load("a.tmx".as_ref(), &files).unwrap().tilesets[0].image.clone().unwrap();
    assert_eq!((measured.width, measured.height), (4, 2));
}

#[test]
fn tags_play_in_their_direction() {
    let cases: [(u8, u16, &[u32]); 6] = [
        (0, 0, &[1, 2, 3]),
        (1, 0, &[3, 2, 1]),
        (2, 0, &[1, 2, 3, 2]),
        (3, 0, &[3, 2, 1, 2]),
        (2, 2, &[1, 2, 3, 2, 1]),
        (0, 2, &[1, 2, 3, 1, 2, 3]),
    ];
    for (direction, repeats, wanted) in cases {
        let file =
            Writer::new([1, 1], 32).tags(&[("a", [1, 3], direction, repeats)]).frame(1).frame(1).frame(1);
        let tag = &read(&file.bytes()).unwrap().tags[0];
        assert_eq!((&tag.frames[..], tag.stops), (wanted, repeats > 0));
    }
}

#[test]
fn bad_files_are_refused_by_their_cause_before_memory_is_taken() {
    let small = || Writer::new([1, 1], 32).layer();
    for (file, cause) in [
        (Writer::new([65535, 65535], 32), "past the limit"),
        (small().cel(0, [0, 0], [65535, 65535], &RED), "past the limit"),
        (small().cel(0, [0, 0], [2, 2], &RED), "damaged"),
        (small().cel(1, [0, 0], [1, 1], &RED), "damaged"),
        (small().link(0, [0, 0], 9), "damaged"),
        (small().link(0, [0, 0], 0), "cannot be read"),
        (small().tags(&[("run", [0, 5], 0, 0)]), "\"run\" asks for frame 5"),
    ] {
        let fault = read(&file.bytes()).err().unwrap().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    let bytes = rich().bytes();
    assert!((0..bytes.len()).all(|length| read(&bytes[..length]).is_err()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_gives_whole_frames_or_an_error(changes in prop::collection::vec((12..rich().bytes().len(), any::<u8>()), 1..4)) {
        let mut bytes = rich().bytes();
        changes.into_iter().for_each(|(at, byte)| bytes[at] = byte);
        if let Ok(drawing) = read(&bytes) {
            prop_assert!(drawing.frames.iter().all(|(frame, _)| frame.dimensions() == (4, 2)));
        }
    }

    #[test]
    fn every_blend_mode_takes_any_colours(blend in 0..19u16, back: [u8; 4], front: [u8; 4], opacity: u8) {
        let file = Writer::new([1, 1], 32).layer().layer_with([VISIBLE, 0, 0, blend], opacity);
        let pixel = frames(&file.dot(0, [0; 3], 255, &back).dot(1, [0; 3], 255, &front))[0][0];
        prop_assert!(pixel[3] >= back[3]);
    }
}
