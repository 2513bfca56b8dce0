//! The little level that a new map starts as: a meadow, a ladder up a cliff, and an exit on top.

use anyhow::{Result, ensure};
use rungs_shared::map::{Cells, Content, Gid, Layer, Map, Object, Shape, Tileset, Value, limits};

use crate::cell::{Cell, Span};
use crate::tools::terrain::Terrain;

/// Columns and rows, unless others are asked for.
pub const SIZE: [u32; 2] = [28, 18];
const SMALLEST: u32 = 4;
const TILE: i32 = 16;
const TILE_LAYERS: [&str; 3] = ["Scenery", "Ground", "Ladders"];
const SCENERY: usize = 0;
const GROUND: usize = 1;
const LADDERS: usize = 2;
const SKY: [u8; 4] = [0x6c, 0xb8, 0xea, 0xff];

// Tiles of the built-in tileset. Each piece of scenery is its top left tile, its width and its height.
const LADDER: [u32; 3] = [84, 85, 86];
const PLANKS: [u32; 3] = [80, 81, 82];
const APPLE_TREE: (u32, i32, i32) = (256, 5, 5);
const BLOSSOM_TREE: (u32, i32, i32) = (265, 4, 5);
const BUSH: (u32, i32, i32) = (178, 2, 2);
const SUNFLOWERS: (u32, i32, i32) = (184, 2, 2);
const GRASS: (u32, i32, i32) = (160, 1, 1);
const FLOWERS: (u32, i32, i32) = (164, 1, 1);

pub fn check_size([width, height]: [u32; 2]) -> Result<()> {
    ensure!(
        width.min(height) >= SMALLEST,
        "a map of {width} x {height} is too small: the least is {SMALLEST} x {SMALLEST}"
    );
    ensure!(
        u64::from(width) * u64::from(height) <= limits::CELLS / TILE_LAYERS.len() as u64,
        "{} layers of {width} x {height} are past the limit of {} million cells",
        TILE_LAYERS.len(),
        limits::CELLS / 1_000_000
    );
    Ok(())
}

/// A map with nothing in it, as Tiled would write it.
pub fn empty_text([width, height]: [u32; 2], is_json: bool) -> String {
    if is_json {
        let map = serde_json::json!({
            "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": "right-down",
            "width": width, "height": height, "tilewidth": TILE, "tileheight": TILE, "infinite": false,
            "nextlayerid": 1, "nextobjectid": 1, "tilesets": [], "layers": [],
        });
        return format!("{map:#}\n");
    }
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" width="{width}" height="{height}" tilewidth="{TILE}" tileheight="{TILE}" infinite="0" nextlayerid="1" nextobjectid="1">
</map>
"#
    )
}

/// Fills an empty map. The level keeps to the bottom left of a big one, and shrinks to fit a small one.
pub fn draw(mut map: Map, tileset: Tileset, with_help: bool) -> Map {
    let area = map.area();
    let (columns, rows) = (area.right().min(SIZE[0] as i32), area.bottom());
    let meadow = rows - (rows / 6).clamp(1, 3);
    // Too high to jump, where there is room for that.
    let (cliff, cliff_top) = (columns - (columns / 4).max(2), (meadow - 6).max(3).min(meadow));
    let top_of = |x: i32| if x < cliff { meadow } else { cliff_top };

    map.tilesets.push(tileset);
    let mut drawn =
        Layers { layers: TILE_LAYERS.map(|_| Cells::empty(area)), objects: Vec::new(), map: &map };
    drawn.ground((cliff_top..rows).map(|y| Cell::new(if y < meadow { cliff } else { 0 }, y)));
    drawn.line(LADDERS, (cliff_top..meadow).map(|y| (cliff - 1, y)).collect(), LADDER);
    let spawn = columns / 10;
    drawn.object("spawn", spawn, meadow);
    drawn.object("exit", cliff + (columns - cliff) / 3, cliff_top);
    if columns == SIZE[0] as i32 && meadow >= 9 {
        drawn.line(GROUND, (12..16).map(|x| (x, meadow - 3)).collect(), PLANKS);
        for (x, height) in [(12, 4), (13, 5), (14, 5), (15, 4)] {
            drawn.object("coin", x, meadow - height + 1);
        }
        for (piece, x) in [(APPLE_TREE, 5), (BUSH, 0), (SUNFLOWERS, 16), (BLOSSOM_TREE, 24)] {
            drawn.scenery(piece, x, top_of(x));
        }
    }
    for x in (0..area.right()).filter(|x| matches!(x % 7, 1 | 3 | 4)) {
        drawn.scenery(if x % 7 == 3 { FLOWERS } else { GRASS }, x, top_of(x));
    }
    let help =
        [(spawn + 2, "{left} and {right} walk, and {jump} jumps."), (cliff - 3, "{up} climbs a ladder.")];
    for (x, text) in help.into_iter().filter(|_| with_help) {
        drawn.object("sign", x, meadow).properties.insert("text".to_owned(), Value::Text(text.to_owned()));
    }

    let Layers { layers, objects, .. } = drawn;
    map.properties.insert("music".to_owned(), Value::Text("orchard".to_owned()));
    map.next_object_id = objects.len() as u32 + 1;
    let tiles = TILE_LAYERS.into_iter().zip(layers.map(Content::Tiles));
    let contents = tiles.chain([("Objects", Content::Objects { objects, top_down: true })]);
    map.layers = (1..).zip(contents).map(|(id, (name, content))| Layer::new(id, name, content)).collect();
    Map { next_layer_id: map.layers.len() as u32 + 1, background: Some(SKY), ..map }
}

struct Layers<'a> {
    layers: [Cells; 3],
    objects: Vec<Object>,
    map: &'a Map,
}

impl Layers<'_> {
    /// Paints a cell that is still empty.
    fn put(&mut self, layer: usize, x: i32, y: i32, tile: u32) {
        let cells = &mut self.layers[layer];
        if let Some(index) = cells.area().index(x, y).filter(|_| cells.get(x, y).is_empty()) {
            cells.gids_mut()[index] = Gid(self.map.tilesets[0].first_gid + tile);
        }
    }

    /// Paints the first terrain from each of these cells to the right side of the map.
    fn ground(&mut self, starts: impl Iterator<Item = Cell>) {
        let shape: Vec<_> =
            starts.map(|start| Span { start, length: self.map.width - start.x as u32 }).collect();
        let Some(terrain) = Terrain::all(self.map).first().and_then(|terrain| terrain.tiles(self.map)) else {
            return;
        };
        for (span, gids) in terrain.patch(&self.layers[GROUND], &shape, true).runs() {
            self.layers[GROUND].paste(&Cells::new(span.area(), gids.to_vec()));
        }
    }

    /// A run of cells with a tile of its own at each end.
    fn line(&mut self, layer: usize, cells: Vec<(i32, i32)>, [first, middle, last]: [u32; 3]) {
        for (index, &(x, y)) in cells.iter().enumerate() {
            let tile = if index == 0 {
                first
            } else if index + 1 == cells.len() {
                last
            } else {
                middle
            };
            self.put(layer, x, y, tile);
        }
    }

    /// Stands a piece on the row `floor`, with its left side in column `left`.
    fn scenery(&mut self, (corner, width, height): (u32, i32, i32), left: i32, floor: i32) {
        for (column, row) in (0..height).flat_map(|row| (0..width).map(move |column| (column, row))) {
            let tile = corner + row as u32 * self.map.tilesets[0].columns + column as u32;
            self.put(SCENERY, left + column, floor - height + row, tile);
        }
    }

    /// Stands an object on the row `floor`.
    fn object(&mut self, class: &str, column: i32, floor: i32) -> &mut Object {
        self.objects.push_mut(Object {
            id: self.objects.len() as u32 + 1,
            class: class.to_owned(),
            x: f64::from(column * TILE + TILE / 2),
            y: f64::from(floor * TILE),
            shape: Shape::Point,
            ..Object::default()
        })
    }
}
