//! XML to a tree. The text of a layer is borrowed, not copied, and `<tile gid>` lists become CSV.

use std::borrow::Cow;

use anyhow::{Context, Result, anyhow, bail, ensure};
use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;

use super::node::{Cost, Node, check_depth};
use crate::map::codec::quoted;
use crate::map::limits;

pub fn parse<'a>(text: &'a str, cost: &mut Cost) -> Result<Node<'a>> {
    let mut tree = Tree { open: vec![Node::default()], groups: 0, cost };
    let mut reader = quick_xml::Reader::from_str(text);
    reader.check_end_names(false);
    let mut line = 1;
    while reader.buffer_position() < text.len() {
        let start = reader.buffer_position();
        tree.step(&mut reader, text, line).with_context(|| format!("line {line}"))?;
        let Some(read) = text.as_bytes().get(start..reader.buffer_position()).filter(|read| !read.is_empty())
        else {
            break;
        };
        line += memchr::memchr_iter(b'\n', read).count();
    }
    match &mut tree.open[..] {
        [_, .., last] => bail!("line {line}: the file ends inside {}: it was cut short", last.place()),
        [top] if top.children.len() == 1 => Ok(top.children.remove(0)),
        _ => bail!("it should hold one XML element, such as <map>"),
    }
}

struct Tree<'a, 'c> {
    /// The elements not yet closed, after one that stands for the file.
    open: Vec<Node<'a>>,
    groups: usize,
    cost: &'c mut Cost,
}

impl<'a> Tree<'a, '_> {
    fn step(&mut self, reader: &mut quick_xml::Reader<&'a [u8]>, text: &'a str, line: usize) -> Result<()> {
        let rest = text.get(reader.buffer_position()..).unwrap_or_default();
        if rest.starts_with("<!D") || rest.starts_with("<!d") {
            let is_plain = rest[1..].chars().find(|&next| next == '<' || next == '>') == Some('>');
            ensure!(is_plain, "a DOCTYPE that defines entities or elements is not read; Tiled writes none");
        }
        let event = reader.read_event().map_err(|why| anyhow!("this is not well-formed XML: {why}"))?;
        match &event {
            Event::Start(tag) | Event::Empty(tag) => {
                self.open(element(&rest[1..][..tag.len()], line)?)?;
                if matches!(event, Event::Empty(_)) {
                    self.close()?;
                }
            }
            Event::End(tag) => {
                let (name, last) = (String::from_utf8_lossy(tag), self.last());
                ensure!(!last.tag.is_empty(), "{} is closed, but was never opened", quoted(&name));
                ensure!(name == last.tag, "{} is closed while {} is open", quoted(&name), last.place());
                self.close()?;
            }
            Event::Text(text) => self.add_text(unescape(&rest[..text.len()])?),
            Event::CData(text) => self.add_text(rest["<![CDATA[".len()..][..text.len()].into()),
            _ => {}
        }
        Ok(())
    }

    fn last(&mut self) -> &mut Node<'a> {
        self.open.last_mut().expect("the file itself is never closed")
    }

    fn open(&mut self, node: Node<'a>) -> Result<()> {
        self.groups += usize::from(node.tag == "group");
        check_depth(self.open.len(), self.groups)?;
        self.open.push(node);
        Ok(())
    }

    fn close(&mut self) -> Result<()> {
        let mut node = self.open.pop().expect("it was opened");
        self.groups -= usize::from(node.tag == "group");
        if node.tag == "tile" && matches!(self.last().tag, "data" | "chunk") {
            self.last().text.to_mut().extend([node.get("gid").unwrap_or("0"), ","]);
            return Ok(());
        }
        if node.text.contains('\r') && !matches!(node.tag, "data" | "chunk") {
            node.text = node.text.replace("\r\n", "\n").into();
        }
        self.cost.count(&node)?;
        self.last().children.push(node);
        Ok(())
    }

    fn add_text(&mut self, text: Cow<'a, str>) {
        let node = self.last();
        let is_wanted = match node.tag {
            "data" | "chunk" => !text.trim_start().is_empty(),
            tag => matches!(tag, "property" | "item" | "text"),
        };
        if is_wanted && node.text.is_empty() {
            node.text = text;
        } else if is_wanted {
            node.text.to_mut().push_str(&text);
        }
    }
}

/// Reads what is between the angle brackets of an opening tag.
fn element(inside: &str, line: usize) -> Result<Node<'_>> {
    let tag = inside.split(|next: char| next.is_ascii_whitespace()).next().unwrap_or_default();
    let is_name = !tag.is_empty() && tag.chars().all(|next| next.is_alphanumeric() || "_-.:".contains(next));
    ensure!(is_name, "{} is not a tag", quoted(&format!("<{tag}")));
    let mut node = Node { line, ..Node::new(tag) };
    for attribute in Attributes::new(inside, tag.len()) {
        let attribute = attribute.map_err(|why| anyhow!("the attributes of <{tag}> are malformed: {why}"))?;
        ensure!(
            node.attributes.len() < limits::ATTRIBUTES,
            "<{tag}> is past the limit of {} attributes",
            limits::ATTRIBUTES
        );
        let Cow::Borrowed(value) = attribute.value else { unreachable!("the reader borrows from its text") };
        let value = str::from_utf8(value)?;
        // In XML a line break in an attribute is a space; a real one is written `&#10;`.
        let value = if value.contains(['\n', '\t']) {
            unescape(&value.replace("\r\n", " ").replace(['\n', '\t'], " "))?.into_owned().into()
        } else {
            unescape(value)?
        };
        node.attributes.push((str::from_utf8(attribute.key.0)?, value));
    }
    Ok(node)
}

fn unescape(text: &str) -> Result<Cow<'_, str>> {
    quick_xml::escape::unescape(text)
        .map_err(|_| anyhow!("an \"&\" starts no known entity: write it as \"&amp;\""))
}
