//! A plan as Tiled's files.

use image::{Rgba, RgbaImage};
use serde_json::{Value, json};

use super::{Detail, Object, Plan, TILE, Tile, VARIANTS};

pub const IMAGE: &str = "tiles.png";
pub const LAYERS: [&str; 3] = ["backdrop", "terrain", "leaves"];

const ROWS: [Tile; 5] = [Tile::Backdrop, Tile::Rock, Tile::Ladder, Tile::Ledge, Tile::Leaves];
const IMAGE_SIZE: [i32; 2] = [VARIANTS as i32 * TILE, ROWS.len() as i32 * TILE];
const TILE_COUNT: usize = VARIANTS as usize * ROWS.len();
/// The cells along a chunk of an infinite map.
const CHUNK: i32 = 16;

pub fn tileset_image() -> RgbaImage {
    RgbaImage::from_fn(IMAGE_SIZE[0] as u32, IMAGE_SIZE[1] as u32, |x, y| {
        let side = TILE as u32;
        let (shade, tile) = ((x / side * 3) as u8, ROWS[(y / side) as usize]);
        let (x, y) = (x % side, y % side);
        Rgba(match tile {
            Tile::Backdrop => [38, 33, 64 + shade, 255],
            Tile::Rock => [110 + shade, 100, if y == 0 { 140 } else { 90 }, 255],
            Tile::Ladder if x % 11 == 2 || y % 4 == 1 => [245, 158, 49, 255],
            Tile::Ledge if y < 4 => [234, 189, 124, 255],
            Tile::Leaves if x.abs_diff(8) + y.abs_diff(8) < 7 => [60, 160 + shade, 85, 255],
            _ => [0; 4],
        })
    })
}

/// The id of each tile that has a role, with the property that gives it.
fn roles() -> impl Iterator<Item = (u8, &'static str)> {
    let rows = [(Tile::Rock, "collides"), (Tile::Ladder, "canClimb"), (Tile::Ledge, "oneWay")];
    rows.into_iter().flat_map(|(tile, name)| (0..VARIANTS).map(move |id| (tile as u8 * VARIANTS + id, name)))
}

/// An infinite map is centred on the origin, and its sides must be whole chunks.
pub fn tmx(plan: &Plan, infinite: bool) -> String {
    let Plan { width, height, .. } = *plan;
    let origin = [width, height].map(|side| if infinite { -side / 2 / CHUNK * CHUNK } else { 0 });
    let (size, tile) = (
        format!(r#"width="{width}" height="{height}""#),
        format!(r#"tilewidth="{TILE}" tileheight="{TILE}""#),
    );
    let mut lines = vec![
        format!(
            r#"<map version="1.8" orientation="orthogonal" {size} {tile} infinite="{}" nextlayerid="5" nextobjectid="{}">"#,
            u8::from(infinite),
            plan.objects.len() + 1
        ),
        format!(
            r#"<tileset firstgid="1" name="tiles" {tile} tilecount="{TILE_COUNT}" columns="{VARIANTS}">"#
        ),
        format!(r#"<image source="{IMAGE}" width="{}" height="{}"/>"#, IMAGE_SIZE[0], IMAGE_SIZE[1]),
    ];
    lines.extend(
        roles().map(|(id, name)| format!(r#"<tile id="{id}">{}</tile>"#, property(name, "bool", "true"))),
    );
    lines.push("</tileset>".to_owned());
    let numbers = Vec::from_iter((0..=TILE_COUNT).map(|gid| gid.to_string()));
    for (id, (name, gids)) in (1..).zip(LAYERS.iter().zip(&plan.layers)) {
        let csv = |[left, top]: [i32; 2], [columns, rows]: [i32; 2]| {
            let row = |y: i32| gids[(y * width + left) as usize..][..columns as usize].iter();
            let line = |y| Vec::from_iter(row(y).map(|&gid| &*numbers[usize::from(gid)])).join(",");
            Vec::from_iter((top..top + rows).map(line)).join(",\n")
        };
        lines.push(format!(r#"<layer id="{id}" name="{name}" {size}><data encoding="csv">"#));
        if infinite {
            let starts = |side| (0..side).step_by(CHUNK as usize);
            lines.extend(starts(height).flat_map(|y| starts(width).map(move |x| (x, y))).map(|(x, y)| {
                let (place, cells) = ([origin[0] + x, origin[1] + y], csv([x, y], [CHUNK; 2]));
                let [x, y] = place;
                format!("<chunk x=\"{x}\" y=\"{y}\" width=\"{CHUNK}\" height=\"{CHUNK}\">\n{cells}\n</chunk>")
            }));
        } else {
            lines.push(csv([0, 0], [width, height]));
        }
        lines.push("</data></layer>".to_owned());
    }
    lines.push(r#"<objectgroup id="4" name="things">"#.to_owned());
    lines.extend((1..).zip(&plan.objects).map(|(id, object)| element(id, object, origin)));
    lines.push("</objectgroup>\n</map>\n".to_owned());
    lines.join("\n")
}

fn property(name: &str, kind: &str, value: &str) -> String {
    format!(r#"<properties><property name="{name}" type="{kind}" value="{value}"/></properties>"#)
}

/// The middle of the bottom of a cell, in pixels.
fn feet([x, y]: [i32; 2]) -> [i32; 2] {
    [x * TILE + TILE / 2, (y + 1) * TILE]
}

fn element(id: usize, object: &Object, origin: [i32; 2]) -> String {
    let [x, y] = feet([origin[0] + object.cell[0], origin[1] + object.cell[1]]);
    let place = format!(r#"x="{x}" y="{y}""#);
    let (place, content) = match object.detail {
        Detail::Point => (place, "<point/>".to_owned()),
        Detail::Path(cells) => (place, format!(r#"<polyline points="0,0 {},0"/>"#, cells * TILE)),
        Detail::Opens(gate) => (place, property("opens", "object", &gate.to_string()) + "<point/>"),
        Detail::Tall(cells) => (
            format!(r#"x="{}" y="{}" width="{TILE}" height="{}""#, x - TILE / 2, y - TILE, cells * TILE),
            String::new(),
        ),
    };
    format!(r#"<object id="{id}" type="{}" {place}>{content}</object>"#, object.class)
}

/// Every object is written as a point. A `plain` map has no objects and only text properties, which is all that
/// macroquad-tiled reads.
pub fn json(plan: &Plan, plain: bool) -> String {
    let Plan { width, height, .. } = *plan;
    let mut layers = Vec::from_iter((1..).zip(LAYERS.iter().zip(&plan.layers)).map(|(id, (name, gids))| {
        json!({
            "id": id, "name": name, "type": "tilelayer", "x": 0, "y": 0, "width": width, "height": height,
            "opacity": 1, "visible": true, "data": gids,
        })
    }));
    if !plain {
        let point = |(id, object): (usize, &Object)| {
            let [x, y] = feet(object.cell);
            json!({ "id": id, "type": object.class, "point": true, "x": x, "y": y })
        };
        let objects = Vec::from_iter((1..).zip(&plan.objects).map(point));
        layers.push(json!({ "id": 4, "name": "things", "type": "objectgroup", "objects": objects }));
    }
    let (kind, yes) = if plain { ("string", Value::from("true")) } else { ("bool", Value::from(true)) };
    let tile = |(id, name)| json!({ "id": id, "properties": [{ "name": name, "type": kind, "value": yes }] });
    let tileset = json!({
        "firstgid": 1, "name": "tiles", "tilewidth": TILE, "tileheight": TILE, "tilecount": TILE_COUNT,
        "columns": VARIANTS, "margin": 0, "spacing": 0, "image": IMAGE, "imagewidth": IMAGE_SIZE[0],
        "imageheight": IMAGE_SIZE[1], "tiles": Vec::from_iter(roles().map(tile)),
    });
    let map = json!({
        "type": "map", "version": "1.8", "orientation": "orthogonal", "renderorder": "right-down",
        "width": width, "height": height, "tilewidth": TILE, "tileheight": TILE, "infinite": false,
        "nextlayerid": 5, "nextobjectid": plan.objects.len() + 1, "tilesets": [tileset], "layers": layers,
    });
    map.to_string()
}
