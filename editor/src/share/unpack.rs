//! From what a code holds to a map and its files, which the editor's own save writes.

use std::path::{Path, PathBuf};
use std::slice;

use anyhow::{Context, Result, ensure};
use rungs_shared::map::{
    Area, Cells, Content, Files, Gid, Layer, Map, MemoryFiles, Object, Properties, Shape, Tileset, Value,
};
use rungs_shared::{Buttons, Script};

use super::art;
use super::format::{self as coded, CodedLevel, Number, RENDER_ORDERS};
use crate::save::{Baseline, Destinations};
use crate::store::{BACKDROPS, EmptyMap, TILESETS};

const MOST_CELLS: u64 = 1 << 20;
const MOST_TILESETS: usize = 16;
const MOST_LAYERS: usize = 128;
const MOST_OBJECTS: usize = 10_000;
const MOST_PROPERTIES: usize = 128;
const LARGEST_TILE: u32 = 1024;
const LONGEST_NAME: usize = 40;

pub(super) fn run(level: &CodedLevel) -> Option<Script> {
    let (buttons, ticks) = &level.run;
    let mut script = Script::default();
    for (&buttons, &ticks) in buttons.iter().zip(ticks) {
        script.len().checked_add(ticks).filter(|&length| length <= super::LONGEST_RUN)?;
        script.hold(Buttons::from_bits(buttons)?, ticks);
    }
    Some(script)
}

/// The files, and the map that they are read as.
pub(super) fn unpack(level: &CodedLevel, built_in: &dyn Files) -> Result<(MemoryFiles, Map)> {
    check_limits(level)?;
    let map_properties = properties(&level.properties)?;
    let path = file_name(&map_properties);
    let files = MemoryFiles::default().with(&path, empty_text(level)?);
    let baseline = Baseline::open(&path, &files)?;
    let map = Map {
        background: level.background,
        parallax_origin: level.parallax_origin.map(Number::get),
        properties: map_properties,
        ..baseline.map.clone()
    };
    let (layers, cells) = (level.layers.iter(), &*level.cells);
    let mut unpacker = Unpacker { built_in, files, baseline, map, layers, cells, last_id: 0 };
    for (name, fit_to_grid) in &level.tilesets {
        unpacker.add_tileset(&name.get(), *fit_to_grid)?;
    }
    while let Some(layer) = unpacker.layers.next() {
        let layer = unpacker.layer(layer)?;
        unpacker.map.layers.push(layer);
    }
    let Unpacker { mut files, baseline, map, .. } = unpacker;
    let rendered = baseline.render(&map, &Destinations::new(), &files)?;
    rendered.files.into_iter().for_each(|(path, bytes)| files.insert(path, bytes));
    Ok((files, rendered.read_back?))
}

fn check_limits(level: &CodedLevel) -> Result<()> {
    let objects = level.layers.iter().map(|layer| match &layer.content {
        coded::Content::Objects { objects, .. } => objects.len(),
        _ => 0,
    });
    let [width, height] = level.size.map(u64::from);
    for (what, count, most) in [
        ("cells", width * height, MOST_CELLS),
        ("pixels to a tile", level.tile_size[0].max(level.tile_size[1]).into(), LARGEST_TILE.into()),
        ("tilesets", level.tilesets.len() as u64, MOST_TILESETS as u64),
        ("layers", level.layers.len() as u64, MOST_LAYERS as u64),
        ("objects", objects.sum::<usize>() as u64, MOST_OBJECTS as u64),
    ] {
        ensure!(count <= most, "it has {count} {what}, past a code's limit of {most}");
    }
    Ok(())
}

/// The letters and digits of the title, so that it is a plain name on every disk.
fn file_name(properties: &Properties) -> PathBuf {
    let title = if let Some(Value::Text(title)) = properties.get("title") { title.as_str() } else { "" };
    let words: Vec<_> = title.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty()).collect();
    let name: String = words.join("-").to_lowercase().chars().take(LONGEST_NAME).collect();
    // Windows has devices named `con` and `lpt1`.
    format!("{}.tmx", if name.len() > 4 { name } else { format!("{name}-level") }.trim_matches('-')).into()
}

fn empty_text(level: &CodedLevel) -> Result<String> {
    let render_order =
        RENDER_ORDERS.get(usize::from(level.render_order)).context("it has no order of drawing")?;
    Ok(EmptyMap { size: level.size, tile_size: level.tile_size, render_order, infinite: level.infinite }
        .text(false))
}

fn properties(all: &[coded::Property]) -> Result<Properties> {
    ensure!(all.len() <= MOST_PROPERTIES, "something in it has over {MOST_PROPERTIES} properties");
    let value = |value: &coded::Value| match value {
        coded::Value::Text(text) => Value::Text(text.get()),
        coded::Value::Bool(flag) => Value::Bool(*flag),
        coded::Value::Int(number) => Value::Int(*number),
        coded::Value::Float(number) => Value::Float(number.get()),
        coded::Value::Colour(colour) => Value::Colour(*colour),
        coded::Value::Object(id) => Value::Object(*id),
    };
    Ok(all.iter().map(|(name, coded)| (name.get(), value(coded))).collect())
}

struct Unpacker<'a> {
    built_in: &'a dyn Files,
    files: MemoryFiles,
    baseline: Baseline,
    map: Map,
    /// Those that have not been taken yet.
    layers: slice::Iter<'a, coded::Layer>,
    cells: &'a [coded::Tile],
    last_id: u32,
}

impl Unpacker<'_> {
    fn copy(&mut self, name: &str, ending: &str, folder: &str) -> Result<PathBuf> {
        let (path, bytes) = art::find(name, ending, folder, self.built_in)?;
        self.files.insert(&path, bytes);
        Ok(path)
    }

    fn add_tileset(&mut self, name: &str, fit_to_grid: bool) -> Result<()> {
        self.copy(name, "png", TILESETS)?;
        let path: &Path = &self.copy(name, "tsx", TILESETS)?;
        let (tileset, first_gid) =
            (self.baseline.open_tileset(path, &self.files)?, self.map.next_first_gid());
        self.map.tilesets.push(Tileset { first_gid, fit_to_grid, ..tileset });
        Ok(())
    }

    fn gid(&self, tile: coded::Tile) -> Result<Gid> {
        let Some((index, id, flips)) = tile.parts(self.map.tilesets.len()) else { return Ok(Gid::EMPTY) };
        let tileset = self.map.tilesets.get(index).filter(|tileset| id < tileset.id_count());
        Ok(Gid((tileset.context("it needs a tile that a newer Rungs may have")?.first_gid + id) | flips))
    }

    fn layer(&mut self, layer: &coded::Layer) -> Result<Layer> {
        let id = self.map.next_layer_id;
        self.map.next_layer_id += 1;
        let plain = Layer::new(id, layer.name.get(), self.content(&layer.content)?);
        let Some(looks) = &layer.looks else { return Ok(plain) };
        Ok(Layer {
            class: looks.class.get(),
            visible: !looks.hidden,
            opacity: looks.opacity.get(),
            tint: looks.tint,
            blend_mode: looks.blend_mode.get(),
            offset: looks.offset.map(Number::get),
            parallax: looks.parallax.map(Number::get),
            properties: properties(&looks.properties)?,
            ..plain
        })
    }

    fn content(&mut self, content: &coded::Content) -> Result<Content> {
        Ok(match content {
            coded::Content::Tiles(area) => {
                let whole = ([0, 0], [self.map.width, self.map.height]);
                let ([x, y], [width, height]) = area.filter(|_| self.map.infinite).unwrap_or(whole);
                let area = Area { x, y, width, height };
                let farthest = [x.unsigned_abs(), y.unsigned_abs(), width, height].into_iter().max();
                ensure!(farthest <= Some(MOST_CELLS as u32), "a layer is too far out");
                let tiles = self.cells.split_off(..area.count().min(MOST_CELLS + 1) as usize);
                let gids = tiles.context("it has too few cells")?.iter().map(|&tile| self.gid(tile));
                Content::Tiles(Cells::new(area, gids.collect::<Result<_>>()?))
            }
            coded::Content::Objects { top_down, objects } => Content::Objects {
                top_down: *top_down,
                objects: objects.iter().map(|object| self.object(object)).collect::<Result<_>>()?,
            },
            coded::Content::Image { backdrop, repeat } => {
                let path =
                    backdrop.as_ref().map(|name| self.copy(&name.get(), "png", BACKDROPS)).transpose()?;
                let image = path.map(|path| self.baseline.open_picture(&path, &self.files)).transpose()?;
                Content::Image { image, repeat: *repeat }
            }
            coded::Content::Group(count) => {
                let mut next =
                    || self.layers.next().context("a group lacks its layers").and_then(|it| self.layer(it));
                Content::Group((0..*count).map(|_| next()).collect::<Result<_>>()?)
            }
        })
    }

    fn object(&mut self, object: &coded::Object) -> Result<Object> {
        self.last_id = self.last_id.wrapping_add_signed(object.id_step);
        let next_id = self.last_id.checked_add(1).context("an object has no id")?;
        self.map.next_object_id = self.map.next_object_id.max(next_id);
        let points = |points: &[[Number; 2]]| points.iter().map(|point| point.map(Number::get)).collect();
        let ([x, y], [width, height]) = (object.at.map(Number::get), object.size.map(Number::get));
        let shape = match &object.shape {
            coded::Shape::Point => Shape::Point,
            coded::Shape::Rectangle => Shape::Rectangle,
            coded::Shape::Ellipse => Shape::Ellipse,
            coded::Shape::Capsule => Shape::Capsule,
            coded::Shape::Polygon(corners) => Shape::Polygon(points(corners)),
            coded::Shape::Polyline(corners) => Shape::Polyline(points(corners)),
            coded::Shape::Text(text) => Shape::Text(text.get()),
            coded::Shape::Tile(tile) => Shape::Tile(self.gid(*tile)?),
        };
        let (id, class, properties) = (self.last_id, object.class.get(), properties(&object.properties)?);
        let plain = Object { id, class, x, y, width, height, shape, properties, ..Object::default() };
        let Some(extras) = &object.extras else { return Ok(plain) };
        let (rotation, opacity) = (extras.rotation.get(), extras.opacity.get());
        Ok(Object { name: extras.name.get(), rotation, visible: !extras.hidden, opacity, ..plain })
    }
}
