//! From an edited [`Map`] to the bytes of its files.
//!
//! The map is compared with the one that was read from the files as they were opened, and only the differences
//! are written into that text. So what Rungs does not understand survives, and a map whose edits are all undone
//! gives the bytes that it came from, however often it was saved in between.

mod cells;
mod compare;
mod custom;
mod element;
mod json;
mod json_text;
mod patch;
mod paths;
mod tilesets;
mod xml;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use rungs_shared::map::{self, Files, Map, MemoryFiles, Overlay, Tileset, text};

use compare::Normalized;
use element::Element;
use json_text::Json;
pub use paths::{Destinations, destination};
use xml::Xml;

/// A map as it was opened.
#[derive(Clone, Debug)]
pub struct Baseline {
    pub map: Map,
    /// The files of the map, its tilesets and its templates.
    pub texts: MemoryFiles,
    /// Each tileset that has a file of its own, also those that were added later.
    tilesets: BTreeMap<PathBuf, Tileset>,
}

/// The files of an edited map.
pub struct Rendered {
    /// Each of the baseline's tilesets and then the map, at their destinations.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// The map that they read back as, or an error if that is not the map that was meant.
    pub read_back: Result<Map>,
}

/// Keeps a copy of what a load reads, so that the text is surely the one that was parsed.
struct Recorder<'a> {
    files: &'a dyn Files,
    read: std::cell::RefCell<BTreeMap<PathBuf, Vec<u8>>>,
}

impl Files for Recorder<'_> {
    fn read(&self, path: &Path) -> std::io::Result<Vec<u8>> {
        self.files
            .read(path)
            .inspect(|bytes| _ = self.read.borrow_mut().insert(path.to_owned(), bytes.clone()))
    }

    fn list(&self, folder: &Path) -> std::io::Result<Vec<PathBuf>> {
        self.files.list(folder)
    }

    fn exists(&self, path: &Path) -> bool {
        self.files.exists(path)
    }
}

impl Recorder<'_> {
    /// Adds all but the pictures to `texts`.
    fn add_to<'a>(self, texts: &mut MemoryFiles, pictures: impl Iterator<Item = &'a map::Image>) {
        let mut read = self.read.into_inner();
        pictures.for_each(|picture| _ = read.remove(&picture.path));
        read.into_iter().for_each(|(path, bytes)| texts.insert(path, bytes));
    }
}

/// Whether a map's or a tileset's file is JSON and not XML.
pub fn is_json(bytes: &[u8]) -> bool {
    bytes.iter().find(|byte| b"{<".contains(byte)) == Some(&b'{')
}

impl Baseline {
    pub fn open(path: &Path, files: &dyn Files) -> Result<Baseline> {
        let (recorder, mut texts) = (Recorder { files, read: Default::default() }, MemoryFiles::default());
        let map = map::load(path, &recorder)?;
        recorder.add_to(&mut texts, map.images());
        let tilesets =
            map.tilesets.iter().filter_map(|tileset| Some((tileset.path.clone()?, tileset.clone())));
        Ok(Baseline { tilesets: tilesets.collect(), map, texts })
    }

    /// A tileset file as it was first read.
    pub fn tileset(&self, path: &Path) -> Option<&Tileset> {
        self.tilesets.get(path)
    }

    /// Reads a tileset that the map may come to use.
    pub fn open_tileset(&mut self, path: &Path, files: &dyn Files) -> Result<Tileset> {
        let recorder = Recorder { files, read: Default::default() };
        let tileset = map::load_tileset(path, &recorder)?;
        recorder.add_to(&mut self.texts, tileset.images());
        self.tilesets.insert(path.to_owned(), tileset.clone());
        Ok(tileset)
    }

    /// Starts the map's own file again from other text, and keeps its tilesets.
    pub fn restart(&mut self, text: String, files: &dyn Files) -> Result<()> {
        self.texts.insert(&self.map.path, text.into_bytes());
        self.map = map::load(&self.map.path, &Overlay { top: &self.texts, under: files })?;
        Ok(())
    }

    /// Writes `map` and reads it back. `files` holds its pictures, also those that are given a new destination.
    pub fn render(&self, map: &Map, destinations: &Destinations, files: &dyn Files) -> Result<Rendered> {
        let mut map = Map { path: self.map.path.clone(), ..map.clone() };
        let mut rendered = Vec::new();
        for (path, old) in &self.tilesets {
            // A map may list one file twice. The edits of either are the file's.
            let mut uses: Vec<_> =
                map.tilesets.iter_mut().filter(|new| new.path.as_ref() == Some(path)).collect();
            let as_opened = |new: &Tileset| Tileset { first_gid: old.first_gid, ..new.clone() };
            let new =
                uses.iter().map(|new| as_opened(new)).find(|new| new != old).unwrap_or_else(|| old.clone());
            uses.iter_mut().for_each(|used| **used = Tileset { first_gid: used.first_gid, ..new.clone() });
            rendered.push(self.rewrite(path, Rewrite::Tileset(old, &new), destinations, files)?);
        }
        let (meant, mut anew) = (Normalized::of(&map, destinations, files), BTreeSet::new());
        loop {
            rendered.push(self.rewrite(
                &map.path,
                Rewrite::Map(&self.map, &map, &anew),
                destinations,
                files,
            )?);
            let (mut texts, under) = (MemoryFiles::default(), &Overlay { top: &self.texts, under: files });
            rendered.iter().for_each(|(path, bytes)| texts.insert(path, bytes.clone()));
            let read_back = map::load(destination(destinations, &map.path), &Overlay { top: &texts, under });
            let Ok(found) =
                read_back.as_ref().map(|found| Normalized::of(found, &Destinations::new(), files))
            else {
                return Ok(Rendered { files: rendered, read_back });
            };
            // What a template gives cannot be taken from an object while it is made from that template.
            let (ids, before): (Vec<_>, _) = (map.objects().map(|object| object.id).collect(), anew.len());
            anew.extend(meant.differing_objects(&found).into_iter().map(|index| ids[index]));
            if anew.len() == before {
                let fault =
                    meant.difference(&found).map(|part| anyhow!("{part} would not read back as it is now"));
                return Ok(Rendered { files: rendered, read_back: fault.map_or(read_back, Err) });
            }
            rendered.pop();
        }
    }

    fn rewrite(
        &self,
        path: &Path,
        edit: Rewrite,
        destinations: &Destinations,
        files: &dyn Files,
    ) -> Result<(PathBuf, Vec<u8>)> {
        let bytes = self.texts.read(path)?;
        let old = text::decode(&bytes)?;
        let is_moved = destinations.iter().any(|(from, to)| from != to);
        let repath = |written: &str| paths::moved(files, destinations, path, written);
        let repath = is_moved.then_some(&repath as element::Repath);
        let new =
            if is_json(&bytes) { edit.apply::<Json>(&old, repath) } else { edit.apply::<Xml>(&old, repath) };
        let new = new.with_context(|| path.display().to_string())?;
        Ok((destination(destinations, path).to_owned(), text::encode(text::mark(&bytes), &new)))
    }
}

/// From the old to the new.
#[derive(Clone, Copy)]
enum Rewrite<'a> {
    Map(&'a Map, &'a Map, &'a BTreeSet<u32>),
    Tileset(&'a Tileset, &'a Tileset),
}

impl Rewrite<'_> {
    fn apply<E: Element>(self, text: &str, repath: Option<element::Repath>) -> Result<String> {
        E::edit_file(text, |top| {
            match self {
                Rewrite::Map(old, new, anew) => patch::map(top, old, new, anew)?,
                Rewrite::Tileset(old, new) => tilesets::patch(top, old, new),
            }
            repath.into_iter().for_each(|repath| top.repath(repath));
            Ok(())
        })
    }
}
