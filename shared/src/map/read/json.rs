//! Tiled's JSON, old and new, to the same tree as its XML.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Context, Result, anyhow, bail};
use serde_json::value::RawValue;

use super::json_values::{Object, Text, object, parsed, scalar};
use super::node::{Cost, Node, check_depth, written_length};
use crate::map::codec::quoted;

pub fn parse<'a>(text: &'a str, outline: &'a str, cost: &mut Cost) -> Result<Node<'a>> {
    let top: Object = serde_json::from_str(outline).map_err(|why| {
        // Only the whole text gives the true line and column.
        match serde_json::from_str::<&RawValue>(text) {
            Err(why) => anyhow!("this is not well-formed JSON: {why}"),
            Ok(_) => anyhow!("this JSON was not written by Tiled: {why}"),
        }
    })?;
    let mut reader = Reader { text, cost, depth: 0, groups: 0 };
    match &*top.scalar("type").unwrap_or_default() {
        "tileset" => reader.tileset(&top),
        "template" => reader.template(&top),
        kind if kind == "map" || top.has("layers") => reader.map(&top),
        _ if top.has("object") => reader.template(&top),
        _ if top.has("tilewidth") => reader.tileset(&top),
        _ => bail!("this JSON is not a Tiled map, tileset or template"),
    }
}

struct Reader<'a, 'c> {
    text: &'a str,
    cost: &'c mut Cost,
    depth: usize,
    groups: usize,
}

type Read<'a, 'c> = fn(&mut Reader<'a, 'c>, &Object<'a>) -> Result<Node<'a>>;

impl<'a, 'c> Reader<'a, 'c> {
    /// A node with the object's plain values as attributes, and its properties.
    fn node(&mut self, tag: &'a str, from: &Object<'a>) -> Result<Node<'a>> {
        let mut node = self.plain(tag, from)?;
        let properties = if from.is_object("properties") {
            self.members(&from.object("properties")?, &from.object("propertytypes")?)
        } else {
            self.all(from, "properties", |reader, from| reader.listed_property("property", from))
        };
        node.children.extend(wrapped("properties", properties.with_context(|| node.place())?));
        Ok(node)
    }

    fn plain(&mut self, tag: &'a str, from: &Object<'a>) -> Result<Node<'a>> {
        let attribute = |(key, value): (&Text<'a>, &&'a RawValue)| match key.0 {
            Cow::Borrowed("data" | "image" | "value") | Cow::Owned(_) => None,
            Cow::Borrowed(key) => Some((key, scalar(value)?)),
        };
        let node = Node { attributes: from.0.iter().filter_map(attribute).collect(), ..Node::new(tag) };
        self.cost.count(&node)?;
        Ok(node)
    }

    fn all(&mut self, from: &Object<'a>, key: &'a str, read: Read<'a, 'c>) -> Result<Vec<Node<'a>>> {
        from.list(key)?
            .into_iter()
            .map(|item| read(self, &object(item).with_context(|| quoted(key))?))
            .collect()
    }

    fn listed_property(&mut self, tag: &'a str, from: &Object<'a>) -> Result<Node<'a>> {
        let node = self.plain(tag, from)?;
        self.property(node, from.get("value"))
    }

    /// The members of a class, or properties as they were written before Tiled 1.2.
    fn members(&mut self, values: &Object<'a>, types: &Object<'a>) -> Result<Vec<Node<'a>>> {
        let member = |(name, value): (&Text<'a>, &&'a RawValue)| {
            let mut node = Node::new("property").with("name", name.0.clone());
            node.attributes
                .extend(types.0.get(name).and_then(|kind| scalar(kind)).map(|kind| ("type", kind)));
            self.cost.count(&node)?;
            self.property(node, Some(value))
        };
        values.0.iter().map(member).collect()
    }

    fn property(&mut self, mut node: Node<'a>, value: Option<&'a RawValue>) -> Result<Node<'a>> {
        let Some(value) = value else { return Ok(node) };
        self.depth += 2;
        check_depth(self.depth + self.groups, self.groups)?;
        let plain_kind = match value.get().as_bytes()[0] {
            b'{' => {
                node.children
                    .extend(wrapped("properties", self.members(&object(value)?, &Object::default())?));
                node.set("type", "class");
                None
            }
            b'[' => {
                for item in parsed::<Vec<&RawValue>>(value, "a list")? {
                    let item = match object(item) {
                        Ok(typed) if typed.has("value") => self.listed_property("item", &typed)?,
                        _ => self
                            .plain("item", &Object::default())
                            .and_then(|node| self.property(node, Some(item)))?,
                    };
                    node.children.push(item);
                }
                node.set("type", "list");
                None
            }
            b't' | b'f' => Some("bool"),
            b'"' | b'n' => Some("string"),
            _ => Some("int"),
        };
        self.depth -= 2;
        if let Some(kind) = plain_kind {
            node.set("value", scalar(value).unwrap_or_default());
            self.cost
                .add(Cost { elements: 0, bytes: written_length(node.get("value").unwrap_or_default()) })?;
            if node.get("type").is_none() {
                node.set("type", kind);
            }
        }
        Ok(node)
    }

    fn map(&mut self, from: &Object<'a>) -> Result<Node<'a>> {
        let mut map = self.node("map", from)?;
        map.children.extend(self.all(from, "tilesets", Reader::tileset)?);
        map.children.extend(self.all(from, "layers", Reader::layer)?);
        Ok(map)
    }

    fn template(&mut self, from: &Object<'a>) -> Result<Node<'a>> {
        let mut template = Node::new("template");
        for (key, read) in [("tileset", Reader::tileset as Read), ("object", Reader::object)] {
            if from.has(key) {
                template.children.push(read(self, &from.object(key)?)?);
            }
        }
        Ok(template)
    }

    fn layer(&mut self, from: &Object<'a>) -> Result<Node<'a>> {
        let kind = from.scalar("type").unwrap_or_default();
        let tag = match &*kind {
            "objectgroup" => "objectgroup",
            "imagelayer" => "imagelayer",
            "group" => "group",
            _ => "layer",
        };
        let mut layer = self.node(tag, from)?;
        if tag == "group" {
            self.groups += 1;
            check_depth(self.groups, self.groups)?;
            layer.children.extend(self.all(from, "layers", Reader::layer)?);
            self.groups -= 1;
            return Ok(layer);
        }
        let inside = match &*kind {
            "objectgroup" => self.all(from, "objects", Reader::object),
            "imagelayer" => Ok(Vec::from_iter(image(from))),
            "tilelayer" | "" => self.cells("data", from).map(|data| vec![data]),
            _ => Err(anyhow!("its type is {}, which is no kind of layer", quoted(&kind))),
        };
        let inside = inside.with_context(|| layer.place())?;
        layer.children.extend(inside);
        Ok(layer)
    }

    fn cells(&mut self, tag: &'a str, from: &Object<'a>) -> Result<Node<'a>> {
        let mut node = self.plain(tag, from)?;
        if let Some(data) = from.get("data") {
            let lifted = |[start, end]: [usize; 2]| self.text.get(start..end).map(Cow::from);
            let text = if data.get().starts_with('"') {
                node.set("encoding", "base64");
                scalar(data)
            } else {
                node.take("encoding");
                serde_json::from_str(data.get()).ok().and_then(lifted)
            };
            node.text = text.context("its data is neither a list of numbers nor base64")?;
        }
        if tag == "data" {
            node.children = self.all(from, "chunks", |reader, from| reader.cells("chunk", from))?;
            if node.children.iter().any(|chunk| chunk.get("encoding").is_some()) {
                node.set("encoding", "base64");
            }
        }
        Ok(node)
    }

    fn object(&mut self, from: &Object<'a>) -> Result<Node<'a>> {
        let mut node = self.node("object", from)?;
        for shape in ["ellipse", "capsule", "point"] {
            if node.get(shape) == Some("true") {
                node.children.push(Node::new(shape));
            }
        }
        for shape in ["polygon", "polyline"].into_iter().filter(|shape| from.has(shape)) {
            let mut points = String::new();
            for point in from.list(shape).with_context(|| node.place())? {
                let point = object(point).with_context(|| node.place())?;
                let [x, y] = ["x", "y"].map(|axis| point.scalar(axis).unwrap_or("0".into()));
                _ = write!(points, "{x},{y} ");
            }
            let path = Node::new(shape).with("points", points);
            self.cost.count(&path)?;
            node.children.push(path);
        }
        if from.has("text") {
            let text =
                Node { text: from.object("text")?.scalar("text").unwrap_or_default(), ..Node::new("text") };
            self.cost.count(&text)?;
            node.children.push(text);
        }
        Ok(node)
    }

    fn tileset(&mut self, from: &Object<'a>) -> Result<Node<'a>> {
        let mut tileset = self.node("tileset", from)?;
        let inside = self.tileset_parts(from).with_context(|| tileset.place())?;
        tileset.children.extend(inside);
        Ok(tileset)
    }

    fn tileset_parts(&mut self, from: &Object<'a>) -> Result<Vec<Node<'a>>> {
        let mut parts = Vec::from_iter(image(from));
        if from.has("tileoffset") {
            parts.push(self.plain("tileoffset", &from.object("tileoffset")?)?);
        }
        let terrains = self.all(from, "terrains", |reader, from| reader.plain("terrain", from))?;
        parts.extend(wrapped("terraintypes", terrains));
        parts.extend(wrapped("wangsets", self.all(from, "wangsets", Reader::wang_set)?));
        if !from.is_object("tiles") && !from.is_object("tileproperties") {
            parts.extend(self.all(from, "tiles", Reader::tile)?);
            return Ok(parts);
        }
        // Before Tiled 1.2, tiles and their properties were apart, each under its id.
        let mut tiles = BTreeMap::new();
        for tile in if from.is_object("tiles") { Vec::new() } else { self.all(from, "tiles", Reader::tile)? }
        {
            tiles.insert(Cow::from(tile.value::<String>("id")), tile);
        }
        for (id, tile) in from.object("tiles")?.0 {
            tiles.insert(id.0.clone(), self.tile(&object(tile)?)?.with("id", id.0));
        }
        let types = from.object("tilepropertytypes")?;
        for (id, values) in from.object("tileproperties")?.0 {
            let types = types.0.get(&id).and_then(|types| object(types).ok()).unwrap_or_default();
            let properties = self.members(&object(values)?, &types)?;
            let tile = tiles.entry(id.0.clone()).or_insert_with(|| Node::new("tile").with("id", id.0));
            tile.children.extend(wrapped("properties", properties));
            self.cost.count(tile)?;
        }
        parts.extend(tiles.into_values());
        Ok(parts)
    }

    fn tile(&mut self, from: &Object<'a>) -> Result<Node<'a>> {
        let mut tile = self.node("tile", from)?;
        tile.children.extend(image(from));
        if from.has("objectgroup") {
            let shapes = self.all(&from.object("objectgroup")?, "objects", Reader::object);
            tile.children.extend(wrapped("objectgroup", shapes.with_context(|| tile.place())?));
        }
        let frames = self.all(from, "animation", |reader, from| reader.plain("frame", from))?;
        tile.children.extend(wrapped("animation", frames));
        if from.has("terrain") {
            tile.set("terrain", from.joined("terrain")?);
        }
        Ok(tile)
    }

    fn wang_set(&mut self, from: &Object<'a>) -> Result<Node<'a>> {
        let mut set = self.plain("wangset", from)?;
        for (key, tag) in
            [("colors", "wangcolor"), ("edgecolors", "wangedgecolor"), ("cornercolors", "wangcornercolor")]
        {
            for colour in from.list(key)? {
                set.children.push(self.plain(tag, &object(colour)?)?);
            }
        }
        set.children.extend(self.all(from, "wangtiles", |reader, from| {
            Ok(reader.plain("wangtile", from)?.with("wangid", from.joined("wangid")?))
        })?);
        Ok(set)
    }
}

fn wrapped<'a>(tag: &'a str, children: Vec<Node<'a>>) -> Option<Node<'a>> {
    (!children.is_empty()).then(|| Node { children, ..Node::new(tag) })
}

fn image<'a>(from: &Object<'a>) -> Option<Node<'a>> {
    let names = [
        ("image", "source"),
        ("imagewidth", "width"),
        ("imageheight", "height"),
        ("transparentcolor", "trans"),
    ];
    let attributes = names.into_iter().filter_map(|(key, name)| Some((name, from.scalar(key)?)));
    from.has("image").then(|| Node { attributes: attributes.collect(), ..Node::new("image") })
}
