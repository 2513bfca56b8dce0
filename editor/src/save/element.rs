//! One part of a file, XML or JSON, that can be changed while every other byte of it stays.

use std::rc::Rc;

use anyhow::Result;
use rungs_shared::map::{Colour, Shape, Value};

/// The value of an attribute.
#[derive(Clone, Debug, PartialEq)]
pub enum Scalar {
    Text(String),
    /// Already spelled.
    Number(String),
    Flag(bool),
    Numbers(Vec<u8>),
}

impl From<&str> for Scalar {
    fn from(text: &str) -> Scalar {
        Scalar::Text(text.to_owned())
    }
}

impl From<&String> for Scalar {
    fn from(text: &String) -> Scalar {
        Scalar::Text(text.clone())
    }
}

impl From<bool> for Scalar {
    fn from(flag: bool) -> Scalar {
        Scalar::Flag(flag)
    }
}

impl From<u32> for Scalar {
    fn from(number: u32) -> Scalar {
        Scalar::Number(number.to_string())
    }
}

impl From<i32> for Scalar {
    fn from(number: i32) -> Scalar {
        Scalar::Number(number.to_string())
    }
}

impl From<f64> for Scalar {
    fn from(number: f64) -> Scalar {
        Scalar::Number(real(number))
    }
}

/// A number with no more digits than the loader reads, and never as `-0`.
pub fn real(number: f64) -> String {
    (number as f32 + 0.0).to_string()
}

pub fn hex([red, green, blue, alpha]: Colour) -> String {
    let alpha = if alpha == u8::MAX { String::new() } else { format!("{alpha:02x}") };
    format!("#{alpha}{red:02x}{green:02x}{blue:02x}")
}

/// The name of a property's type, and its value unless it is a class or a list.
pub fn typed(value: &Value) -> (&'static str, Option<Scalar>) {
    match value {
        Value::Bool(flag) => ("bool", Some(Scalar::Flag(*flag))),
        Value::Int(number) => ("int", Some(Scalar::Number(number.to_string()))),
        Value::Float(number) => ("float", Some((*number).into())),
        Value::Text(text) => ("string", Some(text.into())),
        Value::Colour([red, green, blue, alpha]) => {
            ("color", Some(Scalar::Text(format!("#{alpha:02x}{red:02x}{green:02x}{blue:02x}"))))
        }
        Value::File(path) => ("file", Some(path.into())),
        Value::Object(id) => ("object", Some((*id).into())),
        Value::Class(..) => ("class", None),
        Value::List(_) => ("list", None),
    }
}

/// The children of one kind.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum List {
    Tilesets,
    Layers,
    Objects,
    Chunks,
    Tiles,
    Properties,
    /// Of a tile's animation.
    Frames,
    TerrainSets,
    /// Of a terrain set.
    Terrains,
    TerrainTiles,
}

/// What lies around and between cells.
#[derive(Clone, Debug)]
pub struct Layout {
    pub lead: String,
    pub between: String,
    pub row_end: String,
    pub tail: String,
    /// The length of a line of base64, which then ends with `row_end`.
    pub wrap: Option<usize>,
}

/// How a file lays out its lines, so that what is added looks like the rest.
#[derive(Clone, Debug)]
pub struct Indent {
    /// The line break and the spaces before this element; empty if it shares its line.
    pub line: String,
    /// What each level adds.
    pub step: Rc<str>,
}

impl Indent {
    /// For the top element of `text`, where `inner` is the space before one of its children.
    pub fn top(text: &str, inner: &str) -> Indent {
        let inner = line_of(inner);
        let step = inner.trim_start_matches(['\r', '\n']);
        let first_break = text.trim_end().find('\n').map_or("", |at| line_of(&text[..=at]));
        let line = if inner.is_empty() { first_break } else { &inner[..inner.len() - step.len()] };
        Indent { line: line.to_owned(), step: step.into() }
    }

    /// For a child that has `space` before it.
    pub fn after(&self, space: &str) -> Indent {
        Indent { line: line_of(space).to_owned(), step: self.step.clone() }
    }

    /// For a child with no sibling to follow.
    pub fn deeper(&self) -> Indent {
        let line = if self.line.is_empty() { String::new() } else { format!("{}{}", self.line, self.step) };
        Indent { line, step: self.step.clone() }
    }
}

/// The last line break of `space` and the spaces after it, if nothing else follows them.
fn line_of(space: &str) -> &str {
    let before = space.trim_end_matches([' ', '\t']);
    let start = before.strip_suffix("\r\n").or_else(|| before.strip_suffix(['\n', '\r']));
    start.map_or("", |start| &space[start.len()..])
}

/// The white space that `text` starts with.
pub fn leading_space(text: &str) -> &str {
    &text[..text.len() - text.trim_ascii_start().len()]
}

/// Where `part`, which was borrowed from `whole`, lies in it.
pub fn span(whole: &str, part: &[u8]) -> std::ops::Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// Gives a path as it is to be written, or `None` to leave it.
pub type Repath<'a> = &'a dyn Fn(&str) -> Option<String>;

/// An element that can be the top one of a text, which it borrows.
pub trait Top<'a>: Element {
    /// Changes the top element of a file.
    fn edit_file(text: &'a str, edit: impl FnOnce(&mut Self) -> Result<()>) -> Result<String>;
}

/// The names are TMX's. The text has been through the loader, so it is known to be well-formed.
pub trait Element: Clone {
    fn get(&self, name: &str) -> Option<String>;

    fn set(&mut self, name: &str, value: impl Into<Scalar>);

    fn remove(&mut self, name: &str);

    fn list(&self, list: List) -> Vec<Self>;

    fn set_list(&mut self, list: List, items: Vec<Self>);

    /// An element to put in one of its lists.
    fn new_item(&self, list: List, tag: &str) -> Self;

    /// Sets or removes a custom property.
    fn set_property(&mut self, name: &str, value: Option<&Value>);

    /// For an object: all of its shape but a tile's `gid`.
    fn set_shape(&mut self, shape: &Shape);

    /// For a new tileset or image layer.
    fn add_image(&mut self, source: &str, size: [u32; 2]);

    /// For a tileset: changes what it says about one tile.
    fn edit_tile(&mut self, id: u32, edit: impl FnOnce(&mut Self)) {
        edit_listed_tile(self, id, edit);
    }

    /// For a tile: replaces its collision shapes with those that `make` makes for the group that holds them.
    fn set_collision(&mut self, make: impl FnOnce(&Self) -> Vec<Self>);

    /// For a tileset: removes its terrains as they were written before Tiled 1.5.
    fn remove_old_terrains(&mut self);

    /// For a tile layer: the element that has its encoding and its cells or chunks.
    fn data(&self) -> Self;

    fn set_data(&mut self, data: Self);

    /// For data or a chunk: the text of its cells, inside its tags, brackets or quotes.
    fn cells_text(&self) -> &str;

    fn set_cells_text(&mut self, text: String, is_base64: bool);

    /// How Tiled would lay out that text.
    fn usual_layout(&self, is_base64: bool) -> Layout;

    /// Rewrites every path in it, at any depth.
    fn repath(&mut self, repath: Repath);

    /// Sets an attribute only if it has changed, so that its spelling otherwise stays.
    fn update<T: Into<Scalar> + PartialEq>(&mut self, name: &str, old: T, new: T) {
        if old != new {
            self.set(name, new);
        }
    }

    /// An attribute as a number, or 0.
    fn number(&self, name: &str) -> f64 {
        self.get(name).and_then(|number| number.trim().parse().ok()).unwrap_or_default()
    }
}

pub fn edit_listed_tile<E: Element>(tileset: &mut E, id: u32, edit: impl FnOnce(&mut E)) {
    let mut tiles = tileset.list(List::Tiles);
    let index = tiles.iter().rposition(|tile| tile.number("id") == f64::from(id)).unwrap_or_else(|| {
        let index = tiles.partition_point(|tile| tile.number("id") < f64::from(id));
        tiles.insert(index, tileset.new_item(List::Tiles, "tile"));
        tiles[index].set("id", id);
        index
    });
    edit(&mut tiles[index]);
    tileset.set_list(List::Tiles, tiles);
}

/// Replaces, adds in order of name, or removes the property `name` among the children of `holder`.
pub fn edit_listed_property<E: Element>(holder: &mut E, name: &str, fill: Option<impl FnOnce(&mut E)>) {
    let mut properties = holder.list(List::Properties);
    let name_of = |property: &E| property.get("name").unwrap_or_default();
    match fill {
        None => properties.retain(|property| name_of(property) != name),
        Some(fill) => {
            let index =
                properties.iter().rposition(|property| name_of(property) == name).unwrap_or_else(|| {
                    let index = properties.partition_point(|property| *name_of(property) < *name);
                    properties.insert(index, holder.new_item(List::Properties, "property"));
                    properties[index].set("name", name);
                    index
                });
            fill(&mut properties[index]);
        }
    }
    holder.set_list(List::Properties, properties);
}
