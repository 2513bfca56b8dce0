//! An XML element that keeps its own text. Its children are parsed only when they are asked for.

use std::ops::Range;
use std::rc::Rc;

use anyhow::{Context, Result};
use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;
use rungs_shared::map::{Shape, Value};

use super::element::{
    Element, Indent, Layout, List, Repath, Scalar, Top, edit_listed_property, leading_space, real, span,
    typed,
};
use super::stretch::Stretch;

const LAYERS: &[&str] = &["layer", "objectgroup", "imagelayer", "group"];
const SHAPES: &[&str] = &["ellipse", "capsule", "point", "polygon", "polyline", "text"];

#[derive(Clone, Debug)]
pub struct Xml<'a> {
    indent: Indent,
    /// The space and comments before it.
    lead: String,
    tag: String,
    /// All of the opening tag after its name.
    attributes: String,
    inner: Inner<'a>,
    /// Empty if it closes itself.
    closing: String,
}

/// What is between an element's tags.
#[derive(Clone, Debug)]
enum Inner<'a> {
    Text(Stretch<'a>),
    /// At least one child, and what follows the last. They are not joined until the file is written.
    Split(Rc<[Xml<'a>]>, Stretch<'a>),
}

impl Default for Inner<'_> {
    fn default() -> Self {
        Inner::Text(Stretch::default())
    }
}

impl<'a> Inner<'a> {
    fn of(children: Vec<Xml<'a>>, tail: Stretch<'a>) -> Inner<'a> {
        if children.is_empty() { Inner::Text(tail) } else { Inner::Split(children.into(), tail) }
    }

    /// All of it, unless it has been split.
    fn text(&self) -> Option<&str> {
        if let Inner::Text(text) = self { Some(text) } else { None }
    }

    fn is_empty(&self) -> bool {
        self.text() == Some("")
    }

    fn is_blank(&self) -> bool {
        self.text().is_some_and(|text| text.trim_ascii().is_empty())
    }

    fn leading_space(&self) -> &str {
        leading_space(match self {
            Inner::Text(text) => text,
            Inner::Split(children, _) => &children[0].lead,
        })
    }
}

/// The elements directly in `text`, and what follows the last.
fn split<'a>(text: &Stretch<'a>, parent: &Indent) -> (Vec<Xml<'a>>, Stretch<'a>) {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.check_end_names(false);
    let (mut elements, mut done) = (Vec::new(), 0);
    loop {
        let (opening, is_empty) = match reader.read_event() {
            Ok(Event::Start(opening)) => (opening, false),
            Ok(Event::Empty(opening)) => (opening, true),
            Ok(Event::Eof) | Err(_) => return (elements, text.part(done..text.len())),
            Ok(_) => continue,
        };
        let (inside, name_length) = (span(text, &opening), opening.name().0.len());
        let after = reader.buffer_position();
        let inner =
            if is_empty { after..after } else { reader.read_to_end(opening.name()).unwrap_or(after..after) };
        let lead = &text[done..inside.start - 1];
        done = reader.buffer_position();
        elements.push(Xml {
            indent: parent.after(lead),
            lead: lead.to_owned(),
            tag: text[inside.start..][..name_length].to_owned(),
            attributes: text[inside.start + name_length..inside.end].to_owned(),
            inner: Inner::Text(text.part(inner.clone())),
            closing: text[inner.end..done].to_owned(),
        });
    }
}

/// XML has no way to write most control characters. The check of the save then names the place.
fn escape(text: &str) -> String {
    let escape = |next: char| match next {
        '&' => "&amp;".to_owned(),
        '<' => "&lt;".to_owned(),
        '>' => "&gt;".to_owned(),
        '"' => "&quot;".to_owned(),
        '\n' | '\r' | '\t' => format!("&#{};", next as u32),
        '\0'..' ' | '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER.into(),
        _ => next.into(),
    };
    text.chars().map(escape).collect()
}

fn tags(list: List) -> &'static [&'static str] {
    match list {
        List::Tilesets => &["tileset"],
        List::Layers => LAYERS,
        List::Objects => &["object"],
        List::Chunks => &["chunk"],
        List::Tiles => &["tile"],
        List::Properties => &["property"],
        List::Frames => &["frame"],
        List::TerrainSets => &["wangset"],
        List::Terrains => &["wangcolor"],
        List::TerrainTiles => &["wangtile"],
    }
}

/// The element that holds the items of a list, if their owner does not hold them itself.
fn wrapper(list: List) -> Option<&'static str> {
    match list {
        List::Frames => Some("animation"),
        List::TerrainSets => Some("wangsets"),
        _ => None,
    }
}

impl<'a> Xml<'a> {
    fn write(&self, text: &mut String) {
        text.extend([&self.lead, "<", &self.tag, &self.attributes]);
        if self.inner.is_empty() && self.closing.is_empty() {
            return text.push_str("/>");
        }
        text.push('>');
        match &self.inner {
            Inner::Text(inner) => text.push_str(inner),
            Inner::Split(children, tail) => {
                children.iter().for_each(|child| child.write(text));
                text.push_str(tail);
            }
        }
        match &*self.closing {
            "" => text.extend(["</", &self.tag, ">"]),
            closing => text.push_str(closing),
        }
    }

    /// All its children, and what follows the last.
    fn parts(&self) -> (Vec<Self>, Stretch<'a>) {
        match &self.inner {
            Inner::Text(text) => split(text, &self.indent),
            Inner::Split(children, tail) => {
                let placed = |child: &Self| Xml { indent: self.indent.after(&child.lead), ..child.clone() };
                (children.iter().map(placed).collect(), tail.clone())
            }
        }
    }

    /// Where an attribute's name starts, and where its value is, inside the quotes.
    fn find(&self, name: &str) -> Option<(usize, Range<usize>)> {
        let found =
            Attributes::new(&self.attributes, 0).flatten().find(|found| found.key.0 == name.as_bytes())?;
        Some((span(&self.attributes, found.key.0).start, span(&self.attributes, &found.value)))
    }

    fn children(&self, tags: &[&str]) -> Vec<Self> {
        let (mut children, _) = self.parts();
        children.retain(|child| tags.contains(&&*child.tag));
        children
    }

    /// Puts `items` where the children with these tags were, or else where Tiled would.
    fn set_children(&mut self, tags: &[&str], items: Vec<Self>) {
        let (old, tail) = self.parts();
        let is_replaced = |child: &Xml| tags.contains(&&*child.tag);
        let comes_later = |child: &Xml| match tags[0] {
            "properties" => !matches!(&*child.tag, "editorsettings" | "tileoffset" | "grid"),
            "tileset" => LAYERS.contains(&&*child.tag),
            "objectgroup" => child.tag == "animation",
            tag => tag == "tile" && child.tag == "wangsets",
        };
        let last = old.iter().rposition(is_replaced).or_else(|| old.iter().position(comes_later));
        let tail = if self.inner.is_blank() { self.indent.line.clone().into() } else { tail };
        let (mut items, mut children) = (items.into_iter(), Vec::new());
        for (index, child) in old.into_iter().enumerate() {
            let count = if Some(index) == last { usize::MAX } else { usize::from(is_replaced(&child)) };
            children.extend(items.by_ref().take(count));
            if !is_replaced(&child) {
                children.push(child);
            }
        }
        children.extend(items);
        self.inner = Inner::of(children, tail);
        if self.inner.is_blank() {
            (self.inner, self.closing) = Default::default();
        }
    }

    fn new_child(&self, tag: &str) -> Self {
        let indent = if self.inner.is_blank() {
            self.indent.deeper()
        } else {
            self.indent.after(self.inner.leading_space())
        };
        let (attributes, inner, closing) = Default::default();
        Xml { lead: indent.line.clone(), indent, tag: tag.to_owned(), attributes, inner, closing }
    }

    /// Its child with a tag, or else a new one that is not in it yet.
    fn child(&self, tag: &str) -> Self {
        self.children(&[tag]).into_iter().next().unwrap_or_else(|| self.new_child(tag))
    }

    /// Puts `items` in a child that is there only for them, and goes when they do.
    fn set_wrapped(&mut self, mut wrapper: Self, tags: &[&str], items: Vec<Self>) {
        let (tag, is_needed) = (wrapper.tag.clone(), !items.is_empty());
        wrapper.set_children(tags, items);
        self.set_children(&[&tag], Vec::from_iter(is_needed.then_some(wrapper)));
    }

    /// For a `<property>` or an `<item>`.
    fn fill(&mut self, value: &Value) {
        let (kind, scalar) = typed(value);
        (self.inner, self.closing) = Default::default();
        if self.get("type").as_deref().unwrap_or("string") != kind {
            ["type", "propertytype", "value"].into_iter().for_each(|name| self.remove(name));
            self.update("type", "string", kind);
        }
        match (value, scalar) {
            (Value::Class(class, members), _) => {
                self.set("propertytype", class);
                members.iter().for_each(|(name, member)| self.set_property(name, Some(member)));
            }
            (Value::List(values), _) => {
                let item = |value| {
                    let mut item = self.new_child("item");
                    item.fill(value);
                    item
                };
                self.set_children(&["item"], values.iter().map(item).collect());
            }
            (_, Some(Scalar::Flag(flag))) => self.set("value", &flag.to_string()),
            (_, scalar) => scalar.into_iter().for_each(|scalar| self.set("value", scalar)),
        }
    }
}

impl<'a> Top<'a> for Xml<'a> {
    fn edit_file(text: &'a str, edit: impl FnOnce(&mut Self) -> Result<()>) -> Result<String> {
        let (mut elements, tail) = split(&Stretch::Read(text), &Indent::top(text, ""));
        let top = elements.first_mut().context("the file has no element")?;
        // An empty map has no child to learn from, and is indented as Tiled would.
        let space = top.inner.leading_space().to_owned() + if top.inner.is_blank() { " " } else { "" };
        top.indent = Indent::top(text, &space);
        // Every edit asks for these, and to find them is a pass over the file.
        let (children, last) = top.parts();
        top.inner = Inner::of(children, last);
        edit(top)?;
        let mut edited = String::with_capacity(text.len());
        top.write(&mut edited);
        Ok(edited + &tail)
    }
}

impl Element for Xml<'_> {
    fn get(&self, name: &str) -> Option<String> {
        Some(quick_xml::escape::unescape(&self.attributes[self.find(name)?.1]).ok()?.into_owned())
    }

    fn set(&mut self, name: &str, value: impl Into<Scalar>) {
        let value = match value.into() {
            Scalar::Text(text) => escape(&text),
            Scalar::Number(number) => number,
            Scalar::Flag(flag) => u8::from(flag).to_string(),
            Scalar::Numbers(numbers) => Vec::from_iter(numbers.iter().map(u8::to_string)).join(","),
        };
        match self.find(name) {
            Some((_, old)) if self.attributes[old.end..].starts_with('\'') => {
                self.attributes.replace_range(old, &value.replace('\'', "&apos;"));
            }
            Some((_, old)) => self.attributes.replace_range(old, &value),
            None => {
                self.attributes.insert_str(self.attributes.trim_end().len(), &format!(" {name}=\"{value}\""))
            }
        }
    }

    fn remove(&mut self, name: &str) {
        if let Some((start, value)) = self.find(name) {
            self.attributes.replace_range(self.attributes[..start].trim_end().len()..=value.end, "");
        }
    }

    fn list(&self, list: List) -> Vec<Self> {
        wrapper(list).map_or_else(|| self.children(tags(list)), |tag| self.child(tag).children(tags(list)))
    }

    fn set_list(&mut self, list: List, items: Vec<Self>) {
        match wrapper(list) {
            Some(tag) => self.set_wrapped(self.child(tag), tags(list), items),
            None => self.set_children(tags(list), items),
        }
    }

    fn new_item(&self, list: List, tag: &str) -> Self {
        wrapper(list).map_or_else(|| self.new_child(tag), |wrapper| self.child(wrapper).new_child(tag))
    }

    fn set_property(&mut self, name: &str, value: Option<&Value>) {
        let mut holders = self.children(&["properties"]);
        if holders.is_empty() {
            holders.push(self.new_child("properties"));
        }
        // Where there are several, the last one counts.
        let last = holders.len() - 1;
        for (index, holder) in holders.iter_mut().enumerate() {
            let fill = value.filter(|_| index == last).map(|value| |property: &mut Xml| property.fill(value));
            edit_listed_property(holder, name, fill);
        }
        holders.retain(|holder| !holder.inner.is_empty());
        self.set_children(&["properties"], holders);
    }

    fn set_shape(&mut self, shape: &Shape) {
        let tag = match shape {
            Shape::Rectangle | Shape::Tile(_) => return self.set_children(SHAPES, Vec::new()),
            Shape::Ellipse => "ellipse",
            Shape::Capsule => "capsule",
            Shape::Point => "point",
            Shape::Polygon(_) => "polygon",
            Shape::Polyline(_) => "polyline",
            Shape::Text(_) => "text",
        };
        let mut child = self.children(&[tag]).pop().unwrap_or_else(|| self.new_child(tag));
        if let Shape::Polygon(points) | Shape::Polyline(points) = shape {
            let points: Vec<_> = points.iter().map(|point| point.map(real).join(",")).collect();
            child.set("points", &points.join(" "));
        } else if let Shape::Text(text) = shape {
            child.inner = Inner::Text(escape(text).into());
        }
        self.set_children(SHAPES, vec![child]);
    }

    fn add_image(&mut self, source: &str, [width, height]: [u32; 2]) {
        let mut image = self.new_child("image");
        image.set("source", source);
        image.set("width", width);
        image.set("height", height);
        self.set_children(&["image"], vec![image]);
    }

    fn set_collision(&mut self, make: impl FnOnce(&Self) -> Vec<Self>) {
        let mut group = self.child("objectgroup");
        if group.attributes.is_empty() {
            group.set("draworder", "index");
        }
        let shapes = make(&group);
        self.set_wrapped(group, tags(List::Objects), shapes);
    }

    fn remove_old_terrains(&mut self) {
        let mut tiles = self.list(List::Tiles);
        tiles.iter_mut().for_each(|tile| tile.remove("terrain"));
        self.set_list(List::Tiles, tiles);
        self.set_children(&["terraintypes"], Vec::new());
    }

    fn data(&self) -> Self {
        self.child("data")
    }

    fn set_data(&mut self, data: Self) {
        self.set_children(&["data"], vec![data]);
    }

    fn cells_text(&self) -> &str {
        self.inner.text().unwrap_or_default()
    }

    fn set_cells_text(&mut self, text: String, _: bool) {
        self.inner = Inner::Text(text.into());
    }

    fn usual_layout(&self, is_base64: bool) -> Layout {
        let line_break = self.indent.line.trim_end_matches([' ', '\t']);
        let (lead, tail) = match is_base64 {
            true => (self.indent.deeper().line, self.indent.line.clone()),
            false => (line_break.to_owned(), line_break.to_owned()),
        };
        Layout { lead, between: ",".to_owned(), row_end: format!(",{line_break}"), tail, wrap: None }
    }

    fn repath(&mut self, repath: Repath) {
        let name = match &*self.tag {
            "data" => return,
            "tileset" | "image" => Some("source"),
            "object" => Some("template"),
            "export" => Some("target"),
            _ => self.get("type").filter(|kind| kind == "file").map(|_| "value"),
        };
        if let Some((name, path)) = name.and_then(|name| Some((name, repath(&self.get(name)?)?))) {
            self.set(name, &path);
        }
        let (mut children, tail) = self.parts();
        children.iter_mut().for_each(|child| child.repath(repath));
        self.inner = Inner::of(children, tail);
    }
}
