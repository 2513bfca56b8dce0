//! The little level that a new map starts as: a meadow, a ladder up a cliff, and an exit on top.

use anyhow::{Result, ensure};
use rungs_shared::level::Roles;
use rungs_shared::map::{Area, Cells, Content, Gid, Layer, Map, Object, Shape, Value, limits};

use crate::cell::{Cell, Span};
use crate::document::{Document, Patch};
use crate::tools::material::{MaterialBrush, Supplies};
use crate::tools::roles::TileUsage;
use crate::tools::scatter::{self, Site};
use crate::tools::structure::{Kit, Structure};
use crate::tools::terrain::Terrain;
use crate::tools::theme::{self, ThemeArt};

/// Columns and rows, unless others are asked for.
pub const SIZE: [u32; 2] = [28, 18];
const SMALLEST: u32 = 4;
const TILE_LAYERS: [&str; 3] = ["Scenery", "Ground", "Ladders"];
const GROUND: usize = 1;
const LADDERS: usize = 2;
/// The sky of a map with no theme.
const PLAIN_SKY: [u8; 4] = [0x6c, 0xb8, 0xea, 0xff];
/// Decoration is scattered over this many columns and rows at the bottom left.
const DECORATED: [u32; 2] = [256, 24];
const SEED: u32 = 0;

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

/// What the text of a map with nothing in it says.
pub struct EmptyMap {
    pub size: [u32; 2],
    pub tile_size: [u32; 2],
    pub render_order: &'static str,
    pub infinite: bool,
}

impl EmptyMap {
    pub fn new(size: [u32; 2], tile_size: [u32; 2]) -> EmptyMap {
        EmptyMap { size, tile_size, render_order: "right-down", infinite: false }
    }

    /// As Tiled would write it.
    pub fn text(&self, is_json: bool) -> String {
        let EmptyMap { size: [width, height], tile_size: [across, down], render_order, infinite } = *self;
        if is_json {
            let map = serde_json::json!({
                "type": "map", "version": "1.10", "orientation": "orthogonal", "renderorder": render_order,
                "width": width, "height": height, "tilewidth": across, "tileheight": down, "infinite": infinite,
                "nextlayerid": 1, "nextobjectid": 1, "tilesets": [], "layers": [],
            });
            return format!("{map:#}\n");
        }
        let infinite = u8::from(infinite);
        format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="{render_order}" width="{width}" height="{height}" tilewidth="{across}" tileheight="{down}" infinite="{infinite}" nextlayerid="1" nextobjectid="1">
</map>
"#
        )
    }
}

/// Fills an empty map. The level keeps to the bottom left of a big one, and shrinks to fit a small one.
/// What the theme has no tiles for is left out.
pub fn draw(mut map: Map, art: Option<&ThemeArt>, with_help: bool) -> Map {
    map.tilesets.extend(art.map(|art| art.tileset.clone()));
    let (area, usage) = (map.area(), TileUsage::default());
    let ladder = Supplies::find(&map, &usage, MaterialBrush::LADDER).pieces.map(|[pieces, _]| pieces);
    let (columns, rows) = (area.right().min(SIZE[0] as i32), area.bottom());
    let meadow = rows - (rows / 6).clamp(1, 3);
    let cliff = columns - (columns / 4).max(2);
    // Too high to jump, where there is room for that.
    let cliff_top = if ladder.is_some() { (meadow - 6).max(3).min(meadow) } else { meadow };

    let mut layers = TILE_LAYERS.map(|_| Cells::empty(area));
    let row = |y: i32| {
        let start = Cell::new(if y < meadow { cliff } else { 0 }, y);
        Span { start, length: map.width - start.x as u32 }
    };
    let ground = ground(&map, &layers[GROUND], &Vec::from_iter((cliff_top..rows).map(row)));
    paint(&mut layers[GROUND], &ground);
    if let Some(ladder) = ladder {
        let column = Area { x: cliff - 1, y: cliff_top, width: 1, height: (meadow - cliff_top) as u32 };
        paint(&mut layers[LADDERS], &ladder.ladder(&Cells::default(), column));
    }
    let spawn = columns / 10;
    let mut things =
        vec![("spawn", spawn, meadow, ""), ("exit", cliff + (columns - cliff) / 3, cliff_top, "")];
    if let Some(kit) =
        Kit::find(&map, &usage, Structure::Ledge).filter(|_| columns == SIZE[0] as i32 && meadow >= 9)
    {
        let ledge = Cell::new(12, meadow - 3).area_to(Cell::new(15, meadow - 3));
        paint(&mut layers[GROUND], &kit.patch(&map, &Cells::default(), ledge, |_| false));
        things
            .extend([(12, 3), (13, 4), (14, 4), (15, 3)].map(|(x, height)| ("coin", x, meadow - height, "")));
    }
    if with_help {
        things.push(("sign", spawn + 2, meadow, "{left} and {right} walk, and {jump} jumps."));
        things.push(("sign", cliff - 3, meadow, "{up} climbs a ladder."));
    }

    let objects: Vec<Object> = (1..).zip(things).map(|(id, thing)| object(&map, id, thing)).collect();
    map.next_object_id = objects.len() as u32 + 1;
    let tiles = TILE_LAYERS.into_iter().zip(layers.map(Content::Tiles));
    let contents = tiles.chain([("Objects", Content::Objects { objects, top_down: true })]);
    map.layers = (1..).zip(contents).map(|(id, (name, content))| Layer::new(id, name, content)).collect();
    (map.next_layer_id, map.background) = (map.layers.len() as u32 + 1, Some(PLAIN_SKY));
    let mut document = Document::new(map);
    if let Some(art) = art {
        decorate(&mut document);
        theme::dress(&mut document, art);
    }
    document.map().clone()
}

/// A shape in the map's first solid terrain, or else in a solid tile.
fn ground(map: &Map, cells: &Cells, shape: &[Span]) -> Patch {
    let terrain = Terrain::with_role(map, Roles::SOLID).next().and_then(|terrain| terrain.tiles(map));
    let block = || Supplies::find(map, &TileUsage::default(), MaterialBrush::BLOCK).pieces;
    terrain.map_or_else(
        || Patch::uniform(shape, block().map_or(Gid::EMPTY, |[pieces, _]| pieces.sample())),
        |terrain| terrain.patch_by_cells(cells, shape, true),
    )
}

fn decorate(document: &mut Document) {
    let (map, [width, height]) = (document.map(), DECORATED);
    if document.ensure_room(map.area(), 1).is_err() {
        return;
    }
    let area = Area { x: 0, y: map.area().bottom() - height as i32, width, height }.intersection(map.area());
    let mut cells = Cells::empty(map.area());
    let patches = Site::survey(map, &TileUsage::default(), area).scatter(&cells, area, SEED);
    patches.iter().for_each(|patch| paint(&mut cells, patch));
    if !patches.is_empty() {
        document.insert_layer(Layer::new(0, scatter::LAYER, Content::Tiles(cells)), None, GROUND);
    }
}

fn paint(cells: &mut Cells, patch: &Patch) {
    patch.runs().for_each(|(span, gids)| cells.paste(&Cells::new(span.area(), gids.to_vec())));
}

/// An object that stands on the row `floor`.
fn object(map: &Map, id: u32, (class, column, floor, text): (&str, i32, i32, &str)) -> Object {
    let text = (!text.is_empty()).then(|| ("text".to_owned(), Value::Text(text.to_owned())));
    Object {
        id,
        class: class.to_owned(),
        x: (f64::from(column) + 0.5) * f64::from(map.tile_width),
        y: f64::from(floor) * f64::from(map.tile_height),
        shape: Shape::Point,
        properties: text.into_iter().collect(),
        ..Object::default()
    }
}
