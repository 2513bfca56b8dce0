//! Paints small maps and reads the quads back as letters, one for each pixel.

mod depiction;

use std::io::Cursor;

use image::{ImageFormat, RgbaImage};
use macroquad::math::{DVec2, I64Vec2, Mat2, Vec2};
use proptest::prelude::*;
use rungs_shared::level::{Origin, Roles};
use rungs_shared::map::{self, Map, MemoryFiles};
use rustc_hash::FxHashSet;

use super::images::Images;
use super::paint::{Brush, Painter, PlacedTiles, Stroke};
use super::quad::Block;
use super::{picture, placeholder, plan, tiles};
use crate::platform::image::decode;

/// A picture whose red channel holds letters.
fn lettered(rows: &str, format: ImageFormat) -> Vec<u8> {
    let rows: Vec<&[u8]> = rows.split(' ').map(str::as_bytes).collect();
    let pixel = |x: u32, y: u32| [rows[y as usize][x as usize], 0, 0, 255].into();
    let mut file = Cursor::new(Vec::new());
    let image = image::DynamicImage::from(RgbaImage::from_fn(rows[0].len() as u32, rows.len() as u32, pixel));
    image.into_rgb8().write_to(&mut file, format).unwrap();
    file.into_inner()
}

/// Tiles 1 and 2 of 2 x 2 pixels: `ab cd` and `ef gh`.
const SHEET: &str = r#"<tileset firstgid="1" name="s" tilewidth="2" tileheight="2"><image source="s.png"/>"#;

struct Scene {
    map: Map,
    images: Images,
    hidden: FxHashSet<Origin>,
    now: u64,
}

impl Scene {
    /// A map of 2 x 2 pixel cells.
    fn new(attributes: &str, body: &str) -> Scene {
        let text = format!(
            r#"<map orientation="orthogonal" tilewidth="2" tileheight="2" {attributes}>{body}</map>"#
        );
        let files = MemoryFiles::default()
            .with("m.tmx", text)
            .with("s.png", lettered("abef cdgh", ImageFormat::Png))
            .with("spaced.png", lettered("xxxxxxx xabxefx xcdxghx xxxxxxx", ImageFormat::Png))
            .with("wide.png", lettered(&("-".repeat(4094) + "wxyz"), ImageFormat::Png))
            .with("cut.png", &lettered("abef cdgh", ImageFormat::Png)[..45]);
        let map = map::load("m.tmx".as_ref(), &files).unwrap();
        let mut images = Images::new();
        map.images().for_each(|image| images.load(image, &files));
        Scene { map, images, hidden: FxHashSet::default(), now: 0 }
    }

    /// One row of cells.
    fn row(tileset: &str, gids: &[u32]) -> Scene {
        Scene::new(
            &format!(r#"width="{}" height="1""#, gids.len()),
            &format!("{tileset}</tileset>{}", layer("", gids)),
        )
    }

    fn strokes(&self, scale: f64, block: Block, stroke: impl FnMut(Stroke)) {
        let Scene { map, images, hidden, now } = self;
        let (placed_tiles, overhang) = (&mut PlacedTiles::default(), tiles::overhang(map, images));
        let mut painter =
            Painter { map, placed_tiles, hidden, overhang, now: *now, roles: &|_, _| Roles::LADDER };
        let mut brush = Brush::new(images, DVec2::splat(scale), block, stroke);
        plan::drawn_layers(map, images).iter().for_each(|drawn| painter.layer(drawn, &mut brush));
    }

    fn painted(&self, scale: f64, block: Block) -> String {
        let mut rows = vec![vec!['.'; block.size().x as usize]; block.size().y as usize];
        self.strokes(scale, block, |Stroke { page, quad, covers, .. }| {
            let [corner, right, _, below] = quad.vertices.map(|vertex| Vec2::from(vertex.position));
            let [from, _, to, _] =
                quad.vertices.map(|vertex| Vec2::from(vertex.source) * page.block.size().as_vec2());
            for pixel in covers.points() {
                let within = Mat2::from_cols(right - corner, below - corner).inverse()
                    * (pixel.as_vec2() + 0.5 - corner);
                let [letter, .., alpha] = page.texel(
                    (from + (to - from) * within.clamp(Vec2::ZERO, Vec2::splat(0.999_999))).as_i64vec2(),
                );
                if within.min_element() >= 0.0 && within.max_element() < 1.0 && alpha > 0 {
                    rows[pixel.y as usize][pixel.x as usize] = letter.into();
                }
            }
        });
        rows.iter().map(String::from_iter).collect::<Vec<_>>().join(" ")
    }

    fn whole(&self) -> String {
        let extent = picture::extent(&self.map);
        self.painted(1.0, Block { min: extent.min.as_i64vec2(), max: extent.max.as_i64vec2() })
    }
}

fn layer(attributes: &str, gids: &[u32]) -> String {
    let (width, csv) = (gids.len(), gids.iter().map(u32::to_string).collect::<Vec<_>>().join(","));
    format!(r#"<layer width="{width}" height="1" {attributes}><data encoding="csv">{csv}</data></layer>"#)
}

fn with_objects(objects: &str) -> Scene {
    Scene::new(r#"width="2" height="2""#, &format!("{SHEET}</tileset><objectgroup>{objects}</objectgroup>"))
}

#[test]
fn a_tile_has_eight_flips() {
    let gids: Vec<u32> = (0..8).map(|flips| flips << 29 | 1).collect();
    assert_eq!(Scene::row(SHEET, &gids).whole(), "abaccdbdbacadcdb cdbdabacdcdbbaca");
}

#[test]
fn margins_and_spacing_are_skipped() {
    let spaced = SHEET.replace("s.png", "spaced.png").replace("name=", r#"margin="1" spacing="1" name="#);
    assert_eq!(Scene::row(&spaced, &[2, 1]).whole(), "efab ghcd");
}

#[test]
fn large_tiles_overlap_in_the_render_order_and_reach_in_from_outside() {
    let body = SHEET.replace(r#"tilewidth="2""#, r#"tilewidth="4""#) + "</tileset>" + &layer("", &[1, 1, 0]);
    let scene = |order| Scene::new(&format!(r#"width="3" height="1" renderorder="{order}""#), &body);
    assert_eq!(scene("right-down").whole(), "ababef cdcdgh");
    assert_eq!(scene("left-up").whole(), "abefef cdghgh");
    assert_eq!(scene("right-down").painted(1.0, Block::of([5, 0, 1, 2])), "f h");
}

#[test]
fn tile_offsets_and_layer_offsets_add_up() {
    let body = format!(
        r#"{SHEET}<tileoffset x="1" y="0"/></tileset><group offsety="-1">{}</group>"#,
        layer(r#"offsetx="1""#, &[1, 0])
    );
    assert_eq!(Scene::new(r#"width="2" height="1""#, &body).whole(), "..ab. ..cd. .....");
}

#[test]
fn tile_objects_stretch_turn_and_sort() {
    assert_eq!(
        with_objects(r#"<object gid="1" x="0" y="2" width="4" height="2"/>"#).whole(),
        "aabb ccdd .... ...."
    );
    assert_eq!(with_objects(r#"<object gid="1" x="2" y="2" rotation="90"/>"#).whole(), ".... .... ..ca ..db");
    assert_eq!(
        with_objects(r#"<object gid="1" x="0" y="3"/><object gid="2" x="1" y="2"/>"#).whole(),
        ".ef. abh. cd.. ...."
    );
}

#[test]
fn a_stretched_object_keeps_its_fraction_of_a_pixel() {
    let scene = with_objects(r#"<object gid="1" x="0.4" y="2" width="2.6" height="2"/>"#);
    assert_eq!(scene.whole(), "aab. ccd. .... ....");
}

#[test]
fn a_hidden_origin_is_left_out() {
    let mut objects =
        with_objects(r#"<object id="7" gid="1" x="0" y="2"/><object id="8" gid="2" x="2" y="2"/>"#);
    objects.hidden.insert(Origin::TileObject(7));
    assert_eq!(objects.whole(), "..ef ..gh .... ....");
    let mut cells = Scene::row(SHEET, &[1, 2]);
    cells.hidden.insert(Origin::Cell { layer: cells.map.layers[0].id, x: 1, y: 0 });
    assert_eq!(cells.whole(), "ab.. cd..");
}

#[test]
fn an_image_layer_repeats_and_loses_its_transparent_colour() {
    let body = r#"<imagelayer offsetx="1" repeatx="1"><image source="s.png" trans="610000"/></imagelayer>"#;
    assert_eq!(Scene::new(r#"width="3" height="2""#, body).whole(), "f.bef.b hcdghcd ....... .......");
}

#[test]
fn an_image_wider_than_a_texture_is_drawn_whole() {
    let scene =
        Scene::new(r#"width="1" height="1""#, r#"<imagelayer><image source="wide.png"/></imagelayer>"#);
    assert_eq!(scene.painted(1.0, Block::of([4093, 0, 6, 1])), "-wxyz.");
}

#[test]
fn tint_and_opacity_multiply_through_groups() {
    let inner = layer(r##"opacity="0.5" tintcolor="#00ffff""##, &[1]);
    let body = format!(r##"{SHEET}</tileset><group opacity="0.5" tintcolor="#ffff00">{inner}</group>"##);
    let mut tints = Vec::new();
    Scene::new(r#"width="1" height="1""#, &body)
        .strokes(1.0, Block::of([0, 0, 2, 2]), |stroke| tints.push(stroke.quad.tint));
    assert_eq!(tints, [[0.0, 0.25, 0.0, 0.25]]);
}

#[test]
fn an_animated_tile_loops_and_says_when_it_changes() {
    let frames = r#"<frame tileid="1" duration="100"/><frame tileid="0" duration="50"/>"#;
    let mut scene =
        Scene::row(&format!(r#"{SHEET}<tile id="0"><animation>{frames}</animation></tile>"#), &[1]);
    for (now, letters, change) in [(0, "ef gh", 100), (100, "ab cd", 150), (160, "ef gh", 250)] {
        scene.now = now;
        assert_eq!(scene.whole(), letters);
        scene.strokes(1.0, Block::of([0, 0, 2, 2]), |stroke| assert_eq!(stroke.expires, change));
    }
}

#[test]
fn a_missing_or_corrupt_image_gives_placeholders_by_role() {
    for (file, warnings) in [("gone.png", 0), ("cut.png", 1)] {
        let scene =
            Scene::row(&SHEET.replace(r#""s.png""#, &format!(r#""{file}" width="4" height="2""#)), &[1]);
        assert_eq!(scene.images.warnings.iter().filter(|warning| warning.contains(file)).count(), warnings);
        let mut starts = Vec::new();
        scene.strokes(1.0, Block::of([0, 0, 2, 2]), |Stroke { page, quad, .. }| {
            starts.push((quad.vertices[0].source[0] * page.block.size().x as f32).round() as i64);
        });
        assert_eq!(starts, [placeholder::source(Roles::LADDER).min.x]);
    }
}

#[test]
fn every_promised_format_is_decoded() {
    for format in [ImageFormat::Png, ImageFormat::Gif, ImageFormat::Jpeg, ImageFormat::Bmp] {
        let image = decode(&lettered("zzz zzz", format)).unwrap();
        assert_eq!(image.dimensions(), (3, 2));
        assert!(image[(1, 1)][0].abs_diff(b'z') < 4, "{format:?}");
    }
}

#[test]
fn webp_is_decoded_with_alpha_and_without_unless_it_is_cut_short() {
    use image_webp::{ColorType, WebPEncoder};
    for (kind, pixel, alpha) in [(ColorType::Rgb8, &[1, 2, 3][..], 255), (ColorType::Rgba8, &[1, 2, 3, 4], 4)]
    {
        let mut file = Vec::new();
        WebPEncoder::new(&mut file).encode(&pixel.repeat(6), 3, 2, kind).unwrap();
        assert_eq!(decode(&file).unwrap(), RgbaImage::from_pixel(3, 2, [1, 2, 3, alpha].into()));
        assert!(decode(&file[..file.len() / 2]).is_err());
    }
}

#[test]
fn only_near_scenery_at_the_very_front_hides_the_hero() {
    let behind = |layers: &[(&str, u32)]| {
        let layers: String = layers.iter().map(|(attributes, gid)| layer(attributes, &[*gid])).collect();
        let Scene { map, images, .. } =
            Scene::new(r#"width="1" height="1""#, &format!("{SHEET}</tileset>{layers}"));
        let roles = |_, gid: map::Gid| if gid.id() == 1 { Roles::SOLID } else { Roles::empty() };
        plan::behind_hero(&map, &plan::drawn_layers(&map, &images), &roles)
    };
    let (main, front) = (r#"name="Main""#, r#"name="Foreground 2""#);
    assert_eq!(behind(&[(main, 1), (front, 2), (r#"parallaxx="1.5""#, 2)]), 1);
    assert_eq!(behind(&[(main, 2), (front, 1)]), 2);
    assert_eq!(behind(&[(front, 2), (main, 1)]), 2);
    assert_eq!(behind(&[(main, 1), (r#"name="Frontier""#, 2)]), 2);
}

proptest! {
    #![proptest_config(crate::testing::seeded(64))]

    #[test]
    fn tiles_meet_with_no_gap_or_overlap_at_any_zoom(scale in 0.3..9.0, offset in -0.99..0.0, start in 0..9_i64) {
        let body = format!("{SHEET}</tileset>{}", layer(&format!(r#"offsetx="{offset}""#), &[1; 64]));
        let mut covered = [0; 24];
        let block = Block::new(I64Vec2::new(start, 0), I64Vec2::new(24, 1));
        Scene::new(r#"width="64" height="1""#, &body).strokes(scale, block, |stroke| {
            stroke.covers.points().for_each(|pixel| covered[pixel.x as usize] += 1);
        });
        prop_assert_eq!(covered, [1; 24]);
    }
}
