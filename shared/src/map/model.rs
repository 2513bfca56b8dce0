//! What a map holds. Lengths are Tiled's pixels, and field names follow Tiled's own.
#![allow(missing_docs, reason = "the fields mean what they mean in Tiled's TMX reference")]

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Cells, Gid, NameLine, Project};

/// An orthogonal map, with its tilesets and templates resolved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub path: PathBuf,
    pub width: u32,
    pub height: u32,
    pub tile_width: u32,
    pub tile_height: u32,
    pub infinite: bool,
    pub render_order: RenderOrder,
    pub background: Option<Colour>,
    pub parallax_origin: [f64; 2],
    pub properties: Properties,
    /// In rising order of `first_gid`.
    pub tilesets: Vec<Tileset>,
    /// From the back to the front.
    pub layers: Vec<Layer>,
    pub next_layer_id: u32,
    pub next_object_id: u32,
    /// The template files that its objects were made from.
    pub templates: Vec<PathBuf>,
    /// What was wrong with the files but did not stop the load, such as a missing image.
    pub warnings: Vec<String>,
    pub inherited: Inherited,
    #[serde(skip)]
    pub project: Project,
}

/// What a map takes from the game that it belongs to. It is in none of the map's own files, and is never saved.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inherited {
    /// These hold wherever the map has no property of the same name.
    pub properties: Properties,
    /// The lines of `[names]`, in the file's order.
    #[serde(skip)]
    pub names: Vec<NameLine>,
    /// The names of the game's own sprites. A map of no game has no list.
    #[serde(skip)]
    pub cast: Option<Vec<String>>,
}

/// Red, green, blue and alpha.
pub type Colour = [u8; 4];

/// Custom properties by name.
pub type Properties = BTreeMap<String, Value>;

/// The value of a custom property.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Value {
    Bool(bool),
    Int(i64),
    Float(f64),
    /// A string, or the chosen values of an enum with commas between them: `None` if none is chosen.
    Text(String),
    Colour(Colour),
    File(String),
    /// The id of an object, or 0 for none.
    Object(u32),
    Class(String, Properties),
    List(Vec<Value>),
}

/// The order in which the cells of a layer are drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum RenderOrder {
    #[default]
    RightDown,
    RightUp,
    LeftDown,
    LeftUp,
}

/// A picture file.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Image {
    /// Where the file really is, in the disk's own letter case; or where it should be, if `missing`.
    pub path: PathBuf,
    pub missing: bool,
    /// The encoded picture, where the map or tileset holds it. `path` then only tells it from others.
    #[serde(skip)]
    pub embedded: Option<Arc<[u8]>>,
    pub width: u32,
    pub height: u32,
    pub transparent: Option<Colour>,
}

/// A sheet of tiles, or a collection of images if it has no `image`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tileset {
    pub first_gid: u32,
    /// Its own file, unless it is embedded in the map.
    pub path: Option<PathBuf>,
    /// Its file is not there, and no tile uses it. It has no `path` and no tiles, and only holds its place.
    pub missing: bool,
    pub name: String,
    pub tile_width: u32,
    pub tile_height: u32,
    pub margin: u32,
    pub spacing: u32,
    pub columns: u32,
    pub tile_count: u32,
    pub offset: [i32; 2],
    /// The point of a tile object that its position names, as fractions of its size: `[0, 1]` is bottom left.
    pub object_anchor: [f64; 2],
    /// Whether tiles are drawn at the size of the map's grid instead of their own.
    pub fit_to_grid: bool,
    pub preserve_aspect: bool,
    pub image: Option<Image>,
    pub properties: Properties,
    /// Only the tiles that the file says something about.
    #[serde(with = "super::cells::behind_arc")]
    pub tiles: Arc<BTreeMap<u32, Tile>>,
    pub terrains: Vec<TerrainSet>,
}

/// What a tileset says about one tile.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Tile {
    pub class: String,
    pub properties: Properties,
    pub image: Option<Image>,
    /// The part of `image` to show: x, y, width and height.
    pub source: Option<[u32; 4]>,
    /// Collision shapes, from the tile's top left corner.
    pub shapes: Vec<Object>,
    /// Tile ids, each with its time in milliseconds.
    pub animation: Vec<(u32, u32)>,
    pub probability: f64,
}

impl Default for Tile {
    fn default() -> Tile {
        Tile {
            class: String::new(),
            properties: Properties::new(),
            image: None,
            source: None,
            shapes: Vec::new(),
            animation: Vec::new(),
            probability: 1.0,
        }
    }
}

/// A terrain set, which the files call a Wang set.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct TerrainSet {
    pub name: String,
    pub by_corners: bool,
    pub by_edges: bool,
    /// The name and the sample tile of terrain 1, 2 and so on.
    pub terrains: Vec<(String, Option<u32>)>,
    /// For each tile, the terrain at its top, top right and so on clockwise; 0 is none.
    pub tiles: BTreeMap<u32, [u8; 8]>,
}

/// A layer or a group. Its looks are its own, not yet combined with its parents'.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Layer {
    /// Unique in the map, also where an old file has none.
    pub id: u32,
    pub name: String,
    pub class: String,
    pub visible: bool,
    /// Whether editors must leave its tiles and objects alone.
    pub locked: bool,
    pub opacity: f64,
    pub tint: Option<Colour>,
    pub blend_mode: String,
    pub offset: [f64; 2],
    pub parallax: [f64; 2],
    pub properties: Properties,
    pub content: Content,
}

impl Layer {
    /// A layer with the looks that Tiled gives a new one.
    pub fn new(id: u32, name: impl Into<String>, content: Content) -> Layer {
        Layer {
            id,
            name: name.into(),
            class: String::new(),
            visible: true,
            locked: false,
            opacity: 1.0,
            tint: None,
            blend_mode: "normal".to_owned(),
            offset: [0.0; 2],
            parallax: [1.0; 2],
            properties: Properties::new(),
            content,
        }
    }
}

/// What a layer holds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Content {
    Tiles(Cells),
    /// `top_down` objects are drawn in order of y, others in the order listed.
    Objects {
        objects: Vec<Object>,
        top_down: bool,
    },
    Image {
        image: Option<Image>,
        repeat: [bool; 2],
    },
    Group(Vec<Layer>),
}

/// An object, with what its template gives already filled in.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Object {
    /// Unique in the map, also where an old file has none.
    pub id: u32,
    pub name: String,
    /// Its own or its template's. A tile object with none takes its tile's, which is not copied here.
    pub class: String,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    /// Degrees clockwise about `x`, `y`.
    pub rotation: f64,
    pub visible: bool,
    pub opacity: f64,
    pub shape: Shape,
    pub properties: Properties,
}

impl Default for Object {
    fn default() -> Object {
        Object {
            id: 0,
            name: String::new(),
            class: String::new(),
            x: 0.0,
            y: 0.0,
            width: 0.0,
            height: 0.0,
            rotation: 0.0,
            visible: true,
            opacity: 1.0,
            shape: Shape::Rectangle,
            properties: Properties::new(),
        }
    }
}

/// The form of an object. Points are relative to the object's position.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    #[default]
    Rectangle,
    Ellipse,
    /// A box whose two shorter sides are half circles.
    Capsule,
    Point,
    Polygon(Vec<[f64; 2]>),
    Polyline(Vec<[f64; 2]>),
    Text(String),
    Tile(Gid),
}
