//! Follows a file's paths, and turns it and all that it names into clean TMX for `tiled`.
//!
//! In that TMX a tileset, a template or a picture is named by its index here, so `tiled` joins no paths.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail, ensure};

use super::node::{Cost, Node};
use super::{json, json_values, lift, schema, upgrade, xml};
use crate::map::codec::{decode_base64, quoted};
use crate::map::{Cells, Files, Gid, Image, Locator, limits, text, view};

/// A map, its template, that one's template or tileset and so on.
const LONGEST_CHAIN: usize = 8;

pub struct Document {
    pub path: PathBuf,
    pub tag: &'static str,
    /// Empty while the files that it names are being read.
    xml: String,
    /// How many tiles its last tileset had when it was saved. Its picture may have shrunk since.
    pub saved_tile_count: u32,
    cost: Cost,
}

/// What was taken out of the map before `tiled` saw it, or what `tiled` does not keep.
#[derive(Default)]
pub struct Lifted {
    pub cells: BTreeMap<u32, Cells>,
    /// The ids of the layers that are locked.
    pub locked: BTreeSet<u32>,
    pub first_gids: Vec<u32>,
    pub next_layer_id: u32,
    pub next_object_id: u32,
}

pub struct Prepared<'f> {
    files: &'f dyn Files,
    pub documents: Vec<Document>,
    pub images: Vec<Image>,
    pub lifted: Lifted,
    /// The enum of each property that stores one as a number, by the property's name.
    pub enum_of: BTreeMap<String, String>,
    pub warnings: Vec<String>,
    /// For each tileset that the map lists, where its file should be if it is not there.
    pub missing_tilesets: Vec<Option<PathBuf>>,
    locator: Locator<'f>,
    /// Where each path leads, by the file that holds it and the way it is written.
    located: BTreeMap<(usize, String), PathBuf>,
    indices: BTreeMap<(PathBuf, &'static str), usize>,
    cost: Cost,
    chain: usize,
}

impl tiled::ResourceReader for &mut Prepared<'_> {
    type Resource = io::Cursor<String>;
    type Error = io::Error;

    fn read_from(&mut self, path: &Path) -> io::Result<Self::Resource> {
        let document = self.documents.get_mut(index(path)).ok_or(io::ErrorKind::NotFound)?;
        Ok(io::Cursor::new(std::mem::take(&mut document.xml)))
    }
}

/// The index that a path from `tiled` stands for.
pub fn index(path: &Path) -> usize {
    path.to_str().and_then(|index| index.parse().ok()).unwrap_or(usize::MAX)
}

impl<'f> Prepared<'f> {
    /// Prepares a file whose top element must be `tag`, as document 0.
    pub fn new(path: &Path, tag: &'static str, files: &'f dyn Files) -> Result<Prepared<'f>> {
        let mut prepared = Prepared {
            files,
            documents: Vec::new(),
            images: Vec::new(),
            lifted: Lifted::default(),
            enum_of: BTreeMap::new(),
            warnings: Vec::new(),
            missing_tilesets: Vec::new(),
            locator: Locator::new(files),
            located: BTreeMap::new(),
            indices: BTreeMap::new(),
            cost: Cost::default(),
            chain: 0,
        };
        prepared.document(path, tag)?;
        Ok(prepared)
    }

    fn document(&mut self, path: &Path, tag: &'static str) -> Result<usize> {
        let name = || path.display().to_string();
        if let Some(&known) = self.indices.get(&(path.to_owned(), tag)) {
            ensure!(!self.documents[known].xml.is_empty(), "the {tag} {} names itself", name());
            return Ok(known);
        }
        ensure!(
            self.chain < LONGEST_CHAIN,
            "{} is past the limit of {LONGEST_CHAIN} files that each name the next",
            name()
        );
        let index = self.documents.len();
        self.indices.insert((path.to_owned(), tag), index);
        self.documents.push(Document {
            path: path.to_owned(),
            tag,
            xml: String::new(),
            saved_tile_count: 0,
            cost: Cost::default(),
        });
        self.chain += 1;
        let bytes = match view(self.files, path) {
            // Tiled opens such a map too.
            Err(why) if tag == "template" && why.kind() == io::ErrorKind::NotFound => {
                self.warnings
                    .push(format!("the template {} is missing, so its objects lack what it gave", name()));
                b"<template><object/></template>".into()
            }
            read => read.map_err(unreadable).with_context(name)?,
        };
        self.documents[index].xml = self.clean(index, &bytes).with_context(name)?;
        self.chain -= 1;
        Ok(index)
    }

    fn clean(&mut self, index: usize, bytes: &[u8]) -> Result<String> {
        let wanted = self.documents[index].tag;
        let text = &*text::decode(bytes).with_context(|| format!("it cannot be read as a Tiled {wanted}"))?;
        let (outline, mut cost) = (std::cell::OnceCell::new(), Cost::default());
        let parsed = match text.trim_start().chars().next() {
            None => bail!("the file is empty"),
            Some('<') => xml::parse(text, &mut cost),
            Some('{') => json_values::outline(text)
                .and_then(|made| json::parse(text, outline.get_or_init(|| made), &mut cost)),
            Some(_) => bail!("it is not a Tiled {wanted}: it is neither XML nor JSON"),
        };
        let cleaned = parsed.and_then(|mut top| {
            self.cost.add(cost)?;
            self.documents[index].cost = cost;
            self.clean_tree(index, &mut top)?;
            let mut xml = String::new();
            top.write_xml(&mut xml);
            Ok(xml)
        });
        cleaned.map_err(|error| merge_conflict(text).unwrap_or(error))
    }

    fn clean_tree(&mut self, index: usize, top: &mut Node) -> Result<()> {
        let wanted = self.documents[index].tag;
        match top.tag {
            tag if tag == wanted => {}
            "map" | "tileset" | "template" => bail!("it is a {}, not a {wanted}", top.tag),
            tag => bail!("it is not a Tiled {wanted}: its top element is {}", quoted(tag)),
        }
        if let Some(other) = top.get("orientation").filter(|name| wanted == "map" && *name != "orthogonal") {
            let kind = if other == "staggered" { " (isometric)" } else { "" };
            bail!("its orientation is {}{kind}, and Rungs plays only orthogonal maps", quoted(other));
        }
        top.visit(&mut |node| {
            upgrade::upgrade(node);
            if let Some(of_enum) = node.get("propertytype").filter(|_| node.get("type") == Some("int")) {
                self.enum_of.insert(node.get("name").unwrap_or_default().to_owned(), of_enum.to_owned());
            }
            schema::check(node)
        })?;
        // `tiled` finds a tile among the tilesets that it has read so far, from the last.
        top.children.sort_by_cached_key(|child| (child.tag != "tileset", child.value::<u32>("firstgid")));
        let first_gids: Vec<u32> = top
            .children
            .iter()
            .filter(|child| child.tag == "tileset")
            .map(|set| set.value("firstgid"))
            .collect();
        ensure!(
            first_gids.len() <= limits::TILESETS,
            "it is past the limit of {} tilesets",
            limits::TILESETS
        );
        let first_gid = first_gids.first().copied();
        match wanted {
            "map" => {
                let (next_layer_id, next_object_id) = (lift::number(top, false)?, lift::number(top, true)?);
                let (cells, locked) = (lift::cells(top)?, lift::locked(top)?);
                self.lifted = Lifted { cells, locked, first_gids, next_layer_id, next_object_id };
            }
            "tileset" => _ = top.take("source"),
            _ => ensure!(top.child("object").is_some(), "the template holds no object"),
        }
        top.visit(&mut |node| match node.tag {
            "tileset" => self.link_tileset(index, node),
            "object" => self.link_object(index, node, first_gid),
            "tile" | "imagelayer" => self.link_image(index, node),
            _ => Ok(()),
        })
    }

    fn locate(&mut self, from: usize, written: &str) -> Result<PathBuf> {
        ensure!(written.len() <= 4096, "a path is past the limit of 4096 bytes");
        let found = self.located.entry((from, written.to_owned()));
        let path = found.or_insert_with(|| self.locator.locate(&self.documents[from].path, written)).clone();
        ensure!(self.located.len() <= limits::PATHS, "it is past the limit of {} paths", limits::PATHS);
        Ok(path)
    }

    fn link_tileset(&mut self, from: usize, tileset: &mut Node) -> Result<()> {
        let written = tileset.take("source").filter(|written| !written.is_empty());
        let mut path = written.map(|written| self.locate(from, &written)).transpose()?;
        if self.documents[from].tag == "map" {
            let missing = path.take_if(|path| !self.files.exists(path));
            if missing.is_some() {
                // It goes on as an embedded tileset with no tiles.
                tileset.children.clear();
                ["tilewidth", "tileheight"].into_iter().for_each(|side| tileset.set(side, "1"));
            }
            self.missing_tilesets.push(missing);
        }
        if let Some(path) = path {
            let index = self.document(&path, "tileset")?;
            if from == 0 {
                self.cost.add(self.documents[index].cost)?;
            }
            tileset.attributes.retain(|(name, _)| *name == "firstgid");
            tileset.children.clear();
            tileset.set("source", index.to_string());
            return Ok(());
        }
        let [tile_width, tile_height, margin, spacing, count, columns] =
            ["tilewidth", "tileheight", "margin", "spacing", "tilecount", "columns"]
                .map(|name| tileset.value::<u64>(name));
        self.documents[from].saved_tile_count = count.min(1 << 20) as u32;
        // `tiled` would make an entry for every tile. They are counted from the picture instead, as Tiled does.
        tileset.set("tilecount", "0");
        self.link_image(from, tileset)?;
        let Some(sheet) = tileset.children.iter_mut().find(|child| child.tag == "image") else {
            return Ok(());
        };
        ensure!(
            tile_width > 0 && tile_height > 0,
            "its tile width and height are {tile_width} x {tile_height}"
        );
        if sheet.value::<u32>("width") == 0 || sheet.value::<u32>("height") == 0 {
            // The picture is missing and its size is not given, but its tiles still have their roles.
            let columns = if columns == 0 { count.min(16) } else { columns };
            let length = |tiles: u64, tile: u64| (margin + tiles * (tile + spacing)).min(1 << 20).to_string();
            sheet.set("width", length(columns, tile_width));
            sheet.set("height", length(count.div_ceil(columns.max(1)), tile_height));
        }
        Ok(())
    }

    fn link_object(&mut self, from: usize, object: &mut Node, first_gid: Option<u32>) -> Result<()> {
        let (gid, holder) = (Gid(object.value("gid")), self.documents[from].tag);
        if !gid.is_empty() && holder != "tileset" {
            let first_gid = first_gid.filter(|&first| first <= gid.id());
            let first_gid = first_gid.with_context(|| format!("its tile {} is in no tileset", gid.id()))?;
            // `tiled` takes a template's tileset to start at 1.
            let base = if holder == "template" { first_gid - 1 } else { 0 };
            object.set("gid", (gid.0 - base).to_string());
        } else {
            object.take("gid");
        }
        if let Some(written) = object.take("template").filter(|written| !written.is_empty()) {
            let path = self.locate(from, &written)?;
            let index = self.document(&path, "template")?;
            let cost = self.documents[index].cost;
            self.cost.add(cost)?;
            self.documents[from].cost.add(cost)?;
            object.set("template", index.to_string());
        }
        Ok(())
    }

    /// Finds the picture of a tileset, a tile or an image layer.
    fn link_image(&mut self, from: usize, owner: &mut Node) -> Result<()> {
        let Some(mut node) = owner.take_child("image") else { return Ok(()) };
        owner.children.retain(|child| child.tag != "image");
        let written = node.take("source").unwrap_or_default();
        let address = written.strip_prefix("data:").and_then(|address| address.split_once(";base64,"));
        let index = match address.map(|(_, data)| data).or(node.child("data").map(|data| &*data.text)) {
            Some(data) => {
                let bytes: Arc<[u8]> = decode_base64(data).context("its picture")?.into();
                let path = self.documents[from].path.join(format!("picture {}", self.images.len() + 1));
                self.images.push(Image { embedded: Some(bytes.clone()), ..measured(path, &bytes) });
                self.images.len() - 1
            }
            None if written.is_empty() => return Ok(()),
            None => self.locate(from, &written).map(|path| self.image_file(from, path))?,
        };
        // Tiled goes by the picture's real size, and so must we where it has changed since the save.
        for (name, real) in [("width", self.images[index].width), ("height", self.images[index].height)] {
            node.set(name, if real > 0 { real } else { node.value(name) }.to_string());
        }
        node.children.clear();
        owner.children.push(node.with("source", index.to_string()));
        Ok(())
    }

    fn image_file(&mut self, from: usize, path: PathBuf) -> usize {
        *self.indices.entry((path.clone(), "image")).or_insert_with(|| {
            self.images.push(match self.files.read(&path) {
                Ok(bytes) => measured(path, &bytes),
                Err(why) => {
                    let holder =
                        Some(from).filter(|&from| from > 0).map(|from| self.documents[from].path.display());
                    let holder = holder.map_or(String::new(), |holder| format!(" of {holder}"));
                    self.warnings.push(format!(
                        "the image {}{holder} is missing: {}",
                        path.display(),
                        unreadable(why)
                    ));
                    Image { path, missing: true, ..Image::default() }
                }
            });
            self.images.len() - 1
        })
    }
}

/// A picture with the size that its header gives, or with none if that cannot be read.
pub fn measured(path: PathBuf, bytes: &[u8]) -> Image {
    let size = imagesize::blob_size(bytes).ok().filter(|size| size.width.max(size.height) <= 1 << 20);
    let (width, height) = size.map_or((0, 0), |size| (size.width as u32, size.height as u32));
    Image { path, width, height, ..Image::default() }
}

pub fn unreadable(why: io::Error) -> anyhow::Error {
    if why.kind() == io::ErrorKind::NotFound {
        anyhow::Error::msg("there is no such file")
    } else {
        why.into()
    }
}

/// Such a file fails in many ways, and this is the cause of them all.
fn merge_conflict(text: &str) -> Option<anyhow::Error> {
    let before = &text.as_bytes()[..memchr::memmem::find(text.as_bytes(), b"\n<<<<<<< ")?];
    let line = memchr::memchr_iter(b'\n', before).count() + 2;
    Some(anyhow::anyhow!("line {line}: a merge conflict starts here; resolve it first"))
}
