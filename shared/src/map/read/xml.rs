//! XML to a tree. The text of a layer's cells is borrowed and not looked at yet.

use std::borrow::Cow;

use anyhow::{Context, Result, anyhow, bail, ensure};
use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;

use super::node::{Cost, Node, check_depth};
use crate::map::codec::quoted;
use crate::map::limits;

pub fn parse<'a>(text: &'a str, cost: &mut Cost) -> Result<Node<'a>> {
    let mut tree = Tree { open: vec![Node::default()], groups: 0, cost };
    let (mut rest, mut line) = (text, 1);
    while !rest.is_empty() {
        let length = tree.step(rest, line).with_context(|| format!("line {line}"))?;
        line += memchr::memchr_iter(b'\n', &rest.as_bytes()[..length]).count();
        rest = &rest[length..];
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
    /// Reads the tag or the text that `rest` starts with, and returns its length.
    fn step(&mut self, rest: &'a str, line: usize) -> Result<usize> {
        if !rest.starts_with('<') {
            let length = memchr::memchr(b'<', rest.as_bytes()).unwrap_or(rest.len());
            self.add_text(unescape(&rest[..length])?);
            return Ok(length);
        }
        let holder = self.last();
        if matches!(holder.tag, "data" | "chunk") && rest.starts_with("<tile") {
            let length = memchr::memmem::find(rest.as_bytes(), format!("</{}", holder.tag).as_bytes());
            holder.text = rest[..length.unwrap_or(rest.len())].into();
            return Ok(holder.text.len());
        }
        if rest.starts_with("<!D") || rest.starts_with("<!d") {
            let is_plain = rest[1..].chars().find(|&next| next == '<' || next == '>') == Some('>');
            ensure!(is_plain, "a DOCTYPE that defines entities or elements is not read; Tiled writes none");
        }
        let mut reader = quick_xml::Reader::from_str(rest);
        reader.check_end_names(false);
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
            Event::CData(text) => self.add_text(rest["<![CDATA[".len()..][..text.len()].into()),
            Event::Eof => return Ok(rest.len()),
            _ => {}
        }
        Ok(reader.buffer_position())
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
        if !matches!(node.tag, "data" | "chunk") && node.text.contains('\r') {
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

/// Turns the `<tile gid>` list of an old layer into CSV.
pub fn tiles_as_csv(list: &str) -> Result<String> {
    let (mut reader, mut csv) = (quick_xml::Reader::from_str(list), String::new());
    loop {
        match reader.read_event().map_err(|why| anyhow!("its tiles are not well-formed XML: {why}"))? {
            Event::Start(tile) | Event::Empty(tile) => {
                csv.extend([element(str::from_utf8(&tile)?, 0)?.get("gid").unwrap_or("0"), ","]);
            }
            Event::Eof => return Ok(csv),
            _ => {}
        }
    }
}

/// Reads what is between the angle brackets of an opening tag.
fn element(inside: &str, line: usize) -> Result<Node<'_>> {
    let tag = inside.split(|next: char| next.is_ascii_whitespace()).next().unwrap_or_default();
    let is_name = (1..256).contains(&tag.len())
        && tag.chars().all(|next| next.is_alphanumeric() || "_-.:".contains(next));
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
