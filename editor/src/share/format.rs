//! Version 1 of what a code holds, in postcard's encoding.
//!
//! These types are a stored format, so they are apart from the map's own, which may change. Nothing here may be
//! reordered or removed. None holds itself, so a stranger cannot make the reader recurse.

use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub(super) struct CodedLevel {
    pub size: [u32; 2],
    pub tile_size: [u32; 2],
    pub infinite: bool,
    /// A place in [`RENDER_ORDERS`].
    pub render_order: u8,
    pub background: Option<[u8; 4]>,
    pub parallax_origin: [Number; 2],
    pub properties: Vec<Property>,
    /// Built-in ones by name, each with whether its tiles are stretched to the grid.
    pub tilesets: Vec<(Text, bool)>,
    /// A group comes before what is in it.
    pub layers: Vec<Layer>,
    /// The buttons of each hold of the maker's run, and then the ticks of each.
    pub run: (Vec<u16>, Vec<u32>),
    /// Those of every tile layer in turn.
    pub cells: Vec<Tile>,
}

pub(super) const RENDER_ORDERS: [&str; 4] = ["right-down", "right-up", "left-down", "left-up"];

#[derive(Serialize, Deserialize)]
pub(super) struct Layer {
    pub name: Text,
    /// Unless they are those of a new layer.
    pub looks: Option<Looks>,
    pub content: Content,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Looks {
    pub class: Text,
    pub hidden: bool,
    pub opacity: Number,
    pub tint: Option<[u8; 4]>,
    pub blend_mode: Text,
    pub offset: [Number; 2],
    pub parallax: [Number; 2],
    pub properties: Vec<Property>,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Content {
    /// In an infinite map, its first column and row, and its size.
    Tiles(Option<([i32; 2], [u32; 2])>),
    Objects {
        top_down: bool,
        objects: Vec<Object>,
    },
    /// A built-in backdrop by name.
    Image {
        backdrop: Option<Text>,
        repeat: [bool; 2],
    },
    /// How many layers are directly in it.
    Group(u32),
}

#[derive(Serialize, Deserialize)]
pub(super) struct Object {
    /// From the id of the object before, so that most are alike.
    pub id_step: i32,
    pub class: Text,
    pub shape: Shape,
    pub size: [Number; 2],
    pub extras: Option<Extras>,
    pub properties: Vec<Property>,
    pub at: [Number; 2],
}

/// What few objects have.
#[derive(Serialize, Deserialize)]
pub(super) struct Extras {
    pub name: Text,
    pub rotation: Number,
    pub hidden: bool,
    pub opacity: Number,
}

#[derive(Serialize, Deserialize)]
pub(super) enum Shape {
    Point,
    Rectangle,
    Ellipse,
    Capsule,
    Polygon(Vec<[Number; 2]>),
    Polyline(Vec<[Number; 2]>),
    Text(Text),
    Tile(Tile),
}

pub(super) type Property = (Text, Value);

#[derive(Serialize, Deserialize)]
pub(super) enum Value {
    Text(Text),
    Bool(bool),
    Int(i64),
    Float(Number),
    Colour([u8; 4]),
    Object(u32),
}

/// 0 for none. Otherwise it counts within its own tileset, so it stays the same tile when a tileset grows.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Tile(u32);

impl Tile {
    pub const NONE: Tile = Tile(0);
    const ID_BITS: u32 = 18;

    /// `flips` are the top three bits of a gid.
    pub fn new(tileset: usize, id: u32, flips: u32, tilesets: usize) -> Tile {
        Tile(1 + (id * tilesets as u32 + tileset as u32) + (flips >> 29 << Tile::ID_BITS))
    }

    /// Its tileset, its id there and its flips.
    pub fn parts(self, tilesets: usize) -> Option<(usize, u32, u32)> {
        let (number, tilesets) = (self.0.checked_sub(1)?, tilesets.max(1) as u32);
        let place = number % (1 << Tile::ID_BITS);
        Some(((place % tilesets) as usize, place / tilesets, number >> Tile::ID_BITS << 29))
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Number {
    /// Most places are on half tiles.
    Eights(i32),
    Hundredths(i32),
    Exact(f64),
}

impl From<f64> for Number {
    fn from(number: f64) -> Number {
        let short =
            [Number::Eights((number / 8.0) as i32), Number::Hundredths((number * 100.0).round() as i32)];
        // Most of a map's numbers are read in single precision.
        let is_it = |short: &Number| short.get() == number || f64::from(short.get() as f32) == number;
        short.into_iter().find(is_it).unwrap_or(Number::Exact(number))
    }
}

impl Number {
    pub fn get(self) -> f64 {
        match self {
            Number::Eights(count) => f64::from(count) * 8.0,
            Number::Hundredths(count) => f64::from(count) / 100.0,
            Number::Exact(number) => Some(number).filter(|number| number.is_finite()).unwrap_or_default(),
        }
    }
}

/// Too little is in one code for deflate to learn the usual words, so they have numbers.
#[derive(Serialize, Deserialize)]
pub(super) enum Text {
    Usual(u8),
    Other(String),
}

const USUAL: &str = "|normal|Sky|Far|Near|Background|Scenery|Ground|Ladders|Foreground|Objects|Water|Hazards|\
    orchard|mine|belfry|harbour|clouds|orchard-sky|orchard-far|orchard-near|mine-sky|mine-far|mine-near|\
    belfry-sky|belfry-far|belfry-near|harbour-sky|harbour-far|harbour-near|clouds-sky|clouds-far|clouds-near|\
    spawn|exit|checkpoint|coin|spring|sign|gate|key|lever|mover|spider|car|stepladder|socket|room|goldenRung|\
    greatBell|tide|title|music|needs|text|opens|speed|width|height|collides|oneWay|canClimb|hazard|water|\
    airJumps|wallJump|dash|jumpHeight";

impl From<&str> for Text {
    fn from(text: &str) -> Text {
        let number = USUAL.split('|').position(|usual| usual == text);
        number.map_or_else(|| Text::Other(text.to_owned()), |number| Text::Usual(number as u8))
    }
}

impl Text {
    pub fn get(&self) -> String {
        match self {
            Text::Usual(number) => USUAL.split('|').nth(usize::from(*number)).unwrap_or_default().to_owned(),
            Text::Other(text) => text.clone(),
        }
    }
}
