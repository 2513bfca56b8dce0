//! A file as a tree in the shape of TMX, whether it was XML or JSON.

use std::borrow::Cow;
use std::fmt::Write;
use std::str::FromStr;

use anyhow::{Result, ensure};

use crate::map::codec::quoted;
use crate::map::limits;

#[derive(Debug, Default)]
pub struct Node<'a> {
    pub tag: &'a str,
    pub attributes: Vec<(&'a str, Cow<'a, str>)>,
    pub children: Vec<Node<'a>>,
    pub text: Cow<'a, str>,
    /// From 1, or 0 where it is not known.
    pub line: usize,
}

impl<'a> Node<'a> {
    pub fn new(tag: &'a str) -> Node<'a> {
        Node { tag, ..Node::default() }
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(own, _)| *own == name).map(|(_, value)| &**value)
    }

    /// An attribute, or zero or empty where there is none.
    pub fn value<T: FromStr + Default>(&self, name: &str) -> T {
        self.get(name).and_then(|value| value.parse().ok()).unwrap_or_default()
    }

    pub fn take(&mut self, name: &str) -> Option<Cow<'a, str>> {
        let index = self.attributes.iter().position(|(own, _)| *own == name)?;
        Some(self.attributes.swap_remove(index).1)
    }

    pub fn set(&mut self, name: &'a str, value: impl Into<Cow<'a, str>>) {
        self.take(name);
        self.attributes.push((name, value.into()));
    }

    #[must_use]
    pub fn with(mut self, name: &'a str, value: impl Into<Cow<'a, str>>) -> Node<'a> {
        self.set(name, value);
        self
    }

    pub fn child(&self, tag: &str) -> Option<&Node<'a>> {
        self.children.iter().find(|child| child.tag == tag)
    }

    pub fn take_child(&mut self, tag: &str) -> Option<Node<'a>> {
        let index = self.children.iter().position(|child| child.tag == tag)?;
        Some(self.children.remove(index))
    }

    pub fn is_layer(&self) -> bool {
        matches!(self.tag, "layer" | "objectgroup" | "imagelayer" | "group")
    }

    /// How a message names it: `object 7 "door" (line 12)`.
    pub fn place(&self) -> String {
        let mut place = if self.is_layer() && self.tag != "group" { "layer" } else { self.tag }.to_owned();
        if let Some(id) = self.get("id").and_then(|id| id.parse::<u32>().ok()).filter(|_| !self.is_layer()) {
            _ = write!(place, " {id}");
        }
        if let Some(name) = self.get("name").filter(|name| !name.is_empty()) {
            _ = write!(place, " {}", quoted(name));
        }
        if self.line > 0 {
            _ = write!(place, " (line {})", self.line);
        }
        place
    }

    /// Calls `visit` on this node, then on all inside it. An error gains the places that lead to it.
    pub fn visit(&mut self, visit: &mut dyn FnMut(&mut Node<'a>) -> Result<()>) -> Result<()> {
        visit(self).map_err(|error| error.context(self.place()))?;
        let inside = self.children.iter_mut().try_for_each(|child| child.visit(visit));
        let is_landmark = matches!(self.tag, "layer" | "objectgroup" | "imagelayer" | "object" | "tile");
        inside.map_err(|error| if is_landmark { error.context(self.place()) } else { error })
    }

    pub fn write_xml(&self, xml: &mut String) {
        xml.extend(["<", self.tag]);
        for (name, value) in &self.attributes {
            xml.extend([" ", name, "=\"", &quick_xml::escape::escape(value), "\""]);
        }
        if self.children.is_empty() && self.tag != "text" {
            // `tiled` would take the closing tag of a tileset reference for the map's.
            return xml.push_str("/>");
        }
        xml.push('>');
        if self.tag == "text" {
            xml.push_str(&quick_xml::escape::escape(&self.text));
        }
        self.children.iter().for_each(|child| child.write_xml(xml));
        xml.extend(["</", self.tag, ">"]);
    }
}

/// What a map's files have taken so far, apart from their cells and pictures.
#[derive(Clone, Copy, Debug, Default)]
pub struct Cost {
    pub elements: usize,
    pub bytes: usize,
}

impl Cost {
    pub fn add(&mut self, more: Cost) -> Result<()> {
        self.elements += more.elements;
        self.bytes += more.bytes;
        ensure!(
            self.elements <= limits::ELEMENTS,
            "it is past the limit of {} objects, properties and other elements",
            limits::ELEMENTS
        );
        ensure!(
            self.bytes <= limits::TEXT_BYTES,
            "it is past the limit of {} MB of names and values",
            limits::TEXT_BYTES >> 20
        );
        Ok(())
    }

    /// Counts one node without its children.
    pub fn count(&mut self, node: &Node) -> Result<()> {
        let size = |(name, value): &(&str, Cow<str>)| match *name {
            "source" if value.starts_with("data:") => 0,
            // Four bytes of text can be a point that takes many times that.
            "points" => value.len() * 4,
            _ => 16 + written_length(value),
        };
        let text = if matches!(node.tag, "data" | "chunk") { 0 } else { written_length(&node.text) };
        self.add(Cost { elements: 1, bytes: text + node.attributes.iter().map(size).sum::<usize>() })
    }
}

/// The most that `text` takes in XML, where one character may become six.
pub fn written_length(text: &str) -> usize {
    text.len() + 5 * text.bytes().filter(|byte| b"<>&'\"".contains(byte)).count()
}

/// Refuses what is nested deeply enough to overflow the stack of whatever reads it next.
pub fn check_depth(elements: usize, groups: usize) -> Result<()> {
    ensure!(groups <= limits::GROUP_DEPTH, "it is past the limit of {} nested groups", limits::GROUP_DEPTH);
    ensure!(
        elements <= limits::ELEMENT_DEPTH,
        "it is past the limit of {} nested elements",
        limits::ELEMENT_DEPTH
    );
    Ok(())
}
