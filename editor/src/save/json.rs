//! Where Tiled's JSON, old and new, keeps each part of a map.

use anyhow::Result;
use rungs_shared::map::{Shape, Value};

use super::element::{
    Element, Layout, List, Repath, Scalar, Top, edit_listed_property, edit_listed_tile, leading_space, typed,
};
use super::json_text::{Json, quoted};

fn key(list: List) -> &'static str {
    match list {
        List::Tilesets => "tilesets",
        List::Layers => "layers",
        List::Objects => "objects",
        List::Chunks => "chunks",
        List::Tiles => "tiles",
        List::Properties => "properties",
        List::Frames => "animation",
        List::TerrainSets => "wangsets",
        List::Terrains => "colors",
        List::TerrainTiles => "wangtiles",
    }
}

fn spelled(value: Scalar) -> String {
    match value {
        Scalar::Text(text) => quoted(&text),
        Scalar::Number(number) => number,
        Scalar::Flag(flag) => flag.to_string(),
        Scalar::Numbers(numbers) => format!("{numbers:?}"),
    }
}

impl Json<'_> {
    /// Changes the object under `key`, which is dropped if that leaves it empty.
    fn edit_object(&mut self, key: &str, edit: impl FnOnce(&mut Self)) {
        let mut object = self.object(key);
        edit(&mut object);
        if object.entries.is_empty() { self.remove(key) } else { self.set_raw(key, object.text()) }
    }

    /// Sets `key` to a property's value, with no word of its type.
    fn set_value(&mut self, key: &str, value: &Value) {
        let text = match (value, typed(value).1) {
            (Value::Class(_, members), _) => {
                let mut object = self.new_object();
                for (name, member) in members {
                    match member {
                        // Only its point tells it from an int.
                        Value::Float(number) => object.set_raw(name, format!("{:?}", *number as f32)),
                        _ => object.set_value(name, member),
                    }
                }
                object.text()
            }
            (Value::List(values), _) => {
                let mut array = self.new_array();
                let item = |value| {
                    let mut item = array.new_object();
                    item.fill(value);
                    item.text()
                };
                array.set_items(values.iter().map(item).collect::<Vec<_>>());
                array.text()
            }
            (_, scalar) => scalar.map(spelled).unwrap_or_default(),
        };
        self.set_raw(key, text);
    }

    /// For a property or an item of a list.
    fn fill(&mut self, value: &Value) {
        let kind = typed(value).0;
        if self.get("type").as_deref() != Some(kind) {
            self.remove("propertytype");
            self.set("type", kind);
        }
        if let Value::Class(class, _) = value {
            self.set("propertytype", class);
        }
        self.set_value("value", value);
    }

    /// Rewrites the files among properties as they were written before Tiled 1.2.
    fn repath_by_types(&mut self, types: &Json, repath: Repath) {
        for entry in types.entries.iter().filter(|entry| entry.value.text() == Some("\"file\"")) {
            self.repath_key(&entry.key, repath);
        }
    }

    fn repath_key(&mut self, key: &str, repath: Repath) {
        if let Some(path) = self.get(key).and_then(|path| repath(&path)) {
            self.set(key, &path);
        }
    }
}

impl<'a> Top<'a> for Json<'a> {
    fn edit_file(text: &'a str, edit: impl FnOnce(&mut Self) -> Result<()>) -> Result<String> {
        let mut top = Json::top(text.trim_ascii());
        edit(&mut top)?;
        let mut edited = String::with_capacity(text.len()) + leading_space(text);
        top.finish(&mut edited)?;
        Ok(edited + &text[text.trim_ascii_end().len()..])
    }
}

impl Element for Json<'_> {
    fn get(&self, name: &str) -> Option<String> {
        let value = self.raw(name).filter(|value| !value.starts_with(['{', '[', 'n']))?;
        Some(serde_json::from_str(value).unwrap_or_else(|_| value.to_owned()))
    }

    fn set(&mut self, name: &str, value: impl Into<Scalar>) {
        self.set_raw(name, spelled(value.into()));
    }

    fn remove(&mut self, name: &str) {
        self.entries.retain(|entry| entry.key != name);
    }

    fn list(&self, list: List) -> Vec<Self> {
        let array = self.array(key(list));
        array.entries.iter().map(|item| array.open(&item.value)).collect()
    }

    fn set_list(&mut self, list: List, items: Vec<Self>) {
        if items.is_empty() && matches!(list, List::Properties | List::Frames | List::TerrainSets) {
            return self.remove(key(list));
        }
        let mut array = self.array(key(list));
        array.set_items(items);
        self.set_raw(key(list), array);
    }

    /// With the keys that Tiled always writes, which other engines count on.
    fn new_item(&self, list: List, tag: &str) -> Self {
        let mut item = self.new_object_in(key(list));
        let always: &[_] = match list {
            List::Layers => {
                &[("name", "\"\""), ("opacity", "1"), ("visible", "true"), ("x", "0"), ("y", "0")]
            }
            List::Objects => &[
                ("height", "0"),
                ("name", "\"\""),
                ("rotation", "0"),
                ("type", "\"\""),
                ("visible", "true"),
                ("width", "0"),
            ],
            _ => &[],
        };
        always.iter().for_each(|(key, value)| item.set_raw(key, *value));
        if list == List::Layers {
            item.set("type", if tag == "layer" { "tilelayer" } else { tag });
        }
        item
    }

    fn set_property(&mut self, name: &str, value: Option<&Value>) {
        if !self.is_object("properties") {
            return edit_listed_property(
                self,
                name,
                value.map(|value| |property: &mut Json| property.fill(value)),
            );
        }
        // Before Tiled 1.2, values and types were two objects by name.
        let mut values = self.object("properties");
        match value {
            Some(value) => values.set_value(name, value),
            None => values.remove(name),
        }
        self.set_raw("properties", values.text());
        self.edit_object("propertytypes", |types| match value {
            Some(value) => types.set(name, typed(value).0),
            None => types.remove(name),
        });
    }

    fn set_shape(&mut self, shape: &Shape) {
        let (key, value) = match shape {
            Shape::Rectangle | Shape::Tile(_) => ("", String::new()),
            Shape::Ellipse => ("ellipse", true.to_string()),
            Shape::Capsule => ("capsule", true.to_string()),
            Shape::Point => ("point", true.to_string()),
            Shape::Text(words) => {
                let mut text = self.object("text");
                text.set("text", words);
                ("text", text.text())
            }
            Shape::Polygon(points) | Shape::Polyline(points) => {
                let key = if matches!(shape, Shape::Polygon(_)) { "polygon" } else { "polyline" };
                let mut array = self.array(key);
                let point = |(index, [x, y]): (usize, &[f64; 2])| {
                    let old = array.entries.get(index);
                    let mut point = old.map_or_else(|| array.new_object(), |old| array.open(&old.value));
                    for (axis, new) in [("x", *x), ("y", *y)] {
                        if point.raw(axis).is_none() || point.number(axis) as f32 != new as f32 {
                            point.set(axis, new);
                        }
                    }
                    point.text()
                };
                array.set_items(points.iter().enumerate().map(point).collect::<Vec<_>>());
                (key, array.text())
            }
        };
        for other in ["ellipse", "capsule", "point", "polygon", "polyline", "text"] {
            if other == key { self.set_raw(key, value.clone()) } else { self.remove(other) }
        }
    }

    fn add_image(&mut self, source: &str, [width, height]: [u32; 2]) {
        self.set("image", source);
        self.set("imagewidth", width);
        self.set("imageheight", height);
    }

    fn edit_tile(&mut self, id: u32, edit: impl FnOnce(&mut Self)) {
        let is_listed =
            self.value("tiles").is_some_and(|tiles| tiles.is_array() && tiles.text() != Some("[]"));
        if is_listed || !(self.is_object("tiles") || self.is_object("tileproperties")) {
            return edit_listed_tile(self, id, edit);
        }
        // Before Tiled 1.2 a tile was in three objects by id. It is put together, changed and taken apart.
        let parts = [("tileproperties", "properties"), ("tilepropertytypes", "propertytypes")];
        let (id, before) = (id.to_string(), self.object("tiles").object(&id.to_string()));
        let mut tile = before.clone();
        for (outer, inner) in parts {
            tile.set_raw(inner, self.object(outer).object(&id).text());
        }
        edit(&mut tile);
        for (outer, inner) in parts {
            let part = tile.object(inner);
            tile.remove(inner);
            self.edit_object(outer, |by_id| by_id.edit_object(&id, |old| old.entries = part.entries));
        }
        if tile.text() != before.text() {
            self.edit_object("tiles", |by_id| by_id.set_raw(&id, tile.text()));
        }
    }

    fn set_collision(&mut self, make: impl FnOnce(&Self) -> Vec<Self>) {
        let mut group = self.object("objectgroup");
        let shapes = make(&group);
        if shapes.is_empty() {
            return self.remove("objectgroup");
        }
        if group.entries.is_empty() {
            group.entries = self.new_item(List::Layers, "objectgroup").entries;
            group.set("draworder", "index");
        }
        group.set_list(List::Objects, shapes);
        self.set_raw("objectgroup", group.text());
    }

    fn remove_old_terrains(&mut self) {
        self.remove("terrains");
        let Some(tiles) = self.value("tiles") else { return };
        let mut tiles = self.open(tiles);
        for index in 0..tiles.entries.len() {
            let mut tile = tiles.open(&tiles.entries[index].value);
            tile.remove("terrain");
            tiles.entries[index].value = tile.into();
        }
        self.set_raw("tiles", tiles.text());
    }

    fn data(&self) -> Self {
        self.clone()
    }

    fn set_data(&mut self, data: Self) {
        *self = data;
    }

    fn cells_text(&self) -> &str {
        self.raw("data")
            .filter(|data| data.starts_with(['[', '"']))
            .map_or("", |data| &data[1..data.len() - 1])
    }

    fn set_cells_text(&mut self, text: String, is_base64: bool) {
        match (&*text, is_base64) {
            ("", _) => self.remove("data"),
            (_, true) if self.cells_text().contains("\\/") => {
                self.set_raw("data", quoted(&text).replace('/', "\\/"))
            }
            (_, true) => self.set_raw("data", quoted(&text)),
            (_, false) => self.set_raw("data", ["[", &text, "]"].concat()),
        }
    }

    fn usual_layout(&self, _: bool) -> Layout {
        let line = self.inner().deeper().line;
        let between = if line.is_empty() { "," } else { ", " }.to_owned();
        Layout { lead: String::new(), between, row_end: format!(",{line}"), tail: String::new(), wrap: None }
    }

    fn repath(&mut self, repath: Repath) {
        for key in ["source", "image", "template", "target"] {
            self.repath_key(key, repath);
        }
        if self.get("type").as_deref() == Some("file") {
            self.repath_key("value", repath);
        }
        for index in 0..self.entries.len() {
            let entry = &self.entries[index];
            if !(entry.value.is_object() || entry.value.is_array())
                || matches!(&*entry.key, "data" | "chunks")
            {
                continue;
            }
            let mut inner = self.open(&entry.value);
            // In these objects the keys are the user's names, not Tiled's.
            match &*entry.key {
                _ if inner.is_array => inner.repath(repath),
                "value" | "propertytypes" | "tilepropertytypes" => {}
                "properties" => inner.repath_by_types(&self.object("propertytypes"), repath),
                "tileproperties" => {
                    let types = self.object("tilepropertytypes");
                    for id in types.entries.iter().map(|entry| &entry.key) {
                        inner.edit_object(id, |values| values.repath_by_types(&types.object(id), repath));
                    }
                }
                _ => inner.repath(repath),
            }
            self.entries[index].value = inner.into();
        }
    }
}
