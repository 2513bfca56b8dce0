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
mod json_level;
mod json_text;
mod objects;
mod patch;
mod paths;
mod recorder;
mod stretch;
mod terrains;
mod tilesets;
mod xml;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use rungs_shared::map::{self, Files, Image, Map, MemoryFiles, Overlay, Tileset, text, view};

use compare::{Normalized, still_missing};
use element::Top;
use json_text::Json;
use paths::Mover;
pub use paths::{Destinations, carried_along, destination};
use recorder::Recorder;
use xml::Xml;

use crate::document::ensure_layers;

/// A map as it was opened.
#[derive(Clone, Debug)]
pub struct Baseline {
    pub map: Map,
    /// The files of the map, its tilesets and its templates.
    pub texts: MemoryFiles,
    /// Its pictures, so that a save can write them again if their folder goes.
    pub pictures: MemoryFiles,
    /// Each tileset that has a file of its own, also those that were added later.
    tilesets: BTreeMap<PathBuf, Tileset>,
    /// Those of them that were removed from the map, as they were then. Their files keep those edits.
    pub removed_tilesets: BTreeMap<PathBuf, Tileset>,
}

/// The files of an edited map.
pub struct Rendered {
    /// Each of the baseline's tilesets and templates, and then the map, at their destinations.
    pub files: Vec<(PathBuf, Vec<u8>)>,
    /// The map that they read back as, or an error if that is not the map that was meant.
    pub read_back: Result<Map>,
}

/// Whether a map's or a tileset's file is JSON and not XML.
pub fn is_json(bytes: &[u8]) -> bool {
    bytes.iter().find(|byte| b"{<".contains(byte)) == Some(&b'{')
}

/// The text of a new tileset file at `path`.
pub fn tileset_text(path: &Path, tileset: &Tileset, as_json: bool) -> Result<String> {
    fn filled<'a, E: Top<'a>>(empty: &'a str, path: &Path, tileset: &Tileset) -> Result<String> {
        E::edit_file(empty, |top| {
            tilesets::describe(top, path, tileset);
            Ok(())
        })
    }
    match as_json {
        true => filled::<Json>("{\n \"type\":\"tileset\",\n \"version\":\"1.8\"\n}\n", path, tileset),
        false => filled::<Xml>(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\">\n</tileset>\n",
            path,
            tileset,
        ),
    }
}

fn collected<'a>(files: impl Iterator<Item = (&'a Path, &'a [u8])>) -> MemoryFiles {
    files.fold(MemoryFiles::default(), |all, (path, bytes)| all.with(path, bytes))
}

impl Baseline {
    pub fn open(path: &Path, files: &dyn Files) -> Result<Baseline> {
        let (recorder, (mut texts, mut pictures)) = (Recorder::new(files), Default::default());
        let map = map::load(path, &recorder)?;
        ensure_layers(map.all_layers().count()).with_context(|| path.display().to_string())?;
        recorder.sort_into(&mut texts, &mut pictures, map.images());
        let tilesets =
            map.tilesets.iter().filter_map(|tileset| Some((tileset.path.clone()?, tileset.clone())));
        Ok(Baseline { tilesets: tilesets.collect(), removed_tilesets: BTreeMap::new(), map, texts, pictures })
    }

    /// A tileset file as it was first read, or as it was when it left the map.
    pub fn tileset(&self, path: &Path) -> Option<&Tileset> {
        self.removed_tilesets.get(path).or(self.tilesets.get(path))
    }

    pub fn tileset_paths(&self) -> impl Iterator<Item = &Path> {
        self.tilesets.keys().map(PathBuf::as_path)
    }

    /// Reads a tileset that the map may come to use.
    pub fn open_tileset(&mut self, path: &Path, files: &dyn Files) -> Result<Tileset> {
        let recorder = Recorder::new(files);
        let tileset = map::load_tileset(path, &recorder)?;
        recorder.sort_into(&mut self.texts, &mut self.pictures, tileset.images());
        self.tilesets.insert(path.to_owned(), tileset.clone());
        Ok(tileset)
    }

    /// Reads a tileset again from `path`, where the one that was first read from `old_path` is by now.
    pub fn reopen_tileset(&mut self, old_path: &Path, path: &Path, files: &dyn Files) -> Result<Tileset> {
        let tileset = self.open_tileset(path, files)?;
        self.removed_tilesets.remove(old_path);
        if old_path != path {
            self.tilesets.remove(old_path);
            _ = self.texts.take(old_path);
        }
        Ok(tileset)
    }

    /// Reads a picture that the map may come to use.
    pub fn open_picture(&mut self, path: &Path, files: &dyn Files) -> Result<Image> {
        let recorder = Recorder::new(files);
        let image = map::load_image(path, &recorder)?;
        recorder.sort_into(&mut self.texts, &mut self.pictures, [&image].into_iter());
        Ok(image)
    }

    /// Takes each picture as it now is, unless it is gone.
    pub fn reread_pictures(&mut self, destinations: &Destinations, files: &dyn Files) {
        let read = |(path, _): (&Path, _)| {
            Some((path.to_owned(), files.read(destination(destinations, path)).ok()?))
        };
        let now: Vec<_> = self.pictures.iter().filter_map(read).collect();
        now.into_iter().for_each(|(path, bytes)| self.pictures.insert(path, bytes));
    }

    /// The `tilecount` in a tileset's text, which the loader passes over for the size of its picture; or else 0.
    pub fn declared_tile_count(&self, tileset: &Tileset) -> u32 {
        let read = || {
            let bytes = view(&self.texts, tileset.path.as_ref().unwrap_or(&self.map.path))?;
            let text = text::decode(&bytes)?;
            match is_json(&bytes) {
                true => tilesets::declared_count::<Json>(&text, tileset),
                false => tilesets::declared_count::<Xml>(&text, tileset),
            }
        };
        read().unwrap_or(0)
    }

    /// Starts the map's own file again from other text, and keeps its tilesets.
    pub fn restart(&mut self, text: String, files: &dyn Files) -> Result<()> {
        self.texts.insert(&self.map.path, text.into_bytes());
        self.map = map::load(&self.map.path, &Overlay { top: &self.texts, under: files })?;
        Ok(())
    }

    /// Writes `map` and reads it back.
    pub fn render(&self, map: &Map, destinations: &Destinations, files: &dyn Files) -> Result<Rendered> {
        let mut map = Map { path: self.map.path.clone(), ..map.clone() };
        let moved =
            self.pictures.iter().filter_map(|(path, bytes)| Some((&**destinations.get(path)?, bytes)));
        // Paths are followed as they were when the files were read, though those may be gone by now.
        let (moved, with_pictures) = (collected(moved), Overlay { top: &self.pictures, under: files });
        let with_moved = Overlay { top: &moved, under: &with_pictures };
        let files = &Overlay { top: &self.texts, under: &with_moved };
        let mover = Mover { files, destinations, map_files: map.files() };
        let mut rendered = Vec::new();
        for (path, old) in &self.tilesets {
            // A map may list one file twice. The edits of either are the file's.
            let mut uses: Vec<_> =
                map.tilesets.iter_mut().filter(|new| new.path.as_ref() == Some(path)).collect();
            let as_opened = |new: &Tileset| Tileset { first_gid: old.first_gid, ..new.clone() };
            let removed = self.removed_tilesets.get(path).filter(|_| uses.is_empty());
            let mut versions = uses.iter().map(|new| &**new).chain(removed).map(as_opened);
            let new = versions.find(|new| new != old).unwrap_or_else(|| old.clone());
            uses.iter_mut().for_each(|used| **used = Tileset { first_gid: used.first_gid, ..new.clone() });
            rendered.push(self.rewrite(path, Rewrite::Tileset(old, &new), &mover)?);
        }
        for path in self.map.templates.iter().filter(|path| self.texts.exists(path)) {
            rendered.push(match destinations.contains_key(path) {
                true => self.rewrite(path, Rewrite::OnlyPaths, &mover)?,
                false => (path.clone(), self.texts.read(path)?),
            });
        }
        let (meant, mut anew) = (Normalized::of(&map, destinations, files), BTreeSet::new());
        let mut texts = collected(rendered.iter().map(|(path, bytes)| (&**path, &**bytes)));
        let (path, read_back) = loop {
            let (path, bytes) = self.rewrite(&map.path, Rewrite::Map(&self.map, &map, &anew), &mover)?;
            texts.insert(&path, bytes);
            let read_back = map::load(&path, &Overlay { top: &texts, under: files });
            let Ok(found) = read_back
                .as_ref()
                .map(|found| Normalized::of(&still_missing(found, &map), &Destinations::new(), files))
            else {
                break (path, read_back);
            };
            // What a template gives cannot be taken from an object while it is made from that template.
            let (ids, before): (Vec<_>, _) = (map.objects().map(|object| object.id).collect(), anew.len());
            anew.extend(meant.differing_objects(&found).into_iter().map(|index| ids[index]));
            if anew.len() == before {
                let fault =
                    meant.difference(&found).map(|part| anyhow!("{part} would not read back as it is now"));
                break (path, fault.map_or(read_back, Err));
            }
        };
        rendered.push((path.clone(), texts.take(&path)?));
        Ok(Rendered { files: rendered, read_back })
    }

    fn rewrite(&self, path: &Path, edit: Rewrite, mover: &Mover) -> Result<(PathBuf, Vec<u8>)> {
        let bytes = view(&self.texts, path)?;
        let old = text::decode(&bytes)?;
        let is_moved = mover.destinations.iter().any(|(from, to)| from != to);
        let repath = |written: &str| mover.repath(path, written);
        let repath = is_moved.then_some(&repath as element::Repath);
        let new =
            if is_json(&bytes) { edit.apply::<Json>(&old, repath) } else { edit.apply::<Xml>(&old, repath) };
        let new = new.with_context(|| path.display().to_string())?;
        Ok((destination(mover.destinations, path).to_owned(), text::encode(text::mark(&bytes), new)))
    }
}

/// From the old to the new.
#[derive(Clone, Copy)]
enum Rewrite<'a> {
    Map(&'a Map, &'a Map, &'a BTreeSet<u32>),
    Tileset(&'a Tileset, &'a Tileset),
    OnlyPaths,
}

impl Rewrite<'_> {
    fn apply<'a, E: Top<'a>>(self, text: &'a str, repath: Option<element::Repath>) -> Result<String> {
        E::edit_file(text, |top| {
            match self {
                Rewrite::Map(old, new, anew) => patch::map(top, old, new, anew)?,
                Rewrite::Tileset(old, new) => tilesets::patch(top, old, new),
                Rewrite::OnlyPaths => {}
            }
            repath.into_iter().for_each(|repath| top.repath(repath));
            Ok(())
        })
    }
}
