//! A new level beside the open one, with its tilesets, its layers and its backdrop.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use rungs_shared::level::{Class, Roles};
use rungs_shared::map::{Area, Cells, Content, Layer, Map, Object, Shape};
use rungs_shared::understand::same_name;

use super::map_store::MapStore;
use super::names::next_path;
use crate::cell::Block;
use crate::document::{Document, LayerKind, Patch, tree};
use crate::tools::roles::TileUsage;
use crate::tools::terrain::Terrain;

const FLOOR_ROWS: u32 = 2;
/// The properties that say how a map looks and sounds, and not what its level is.
const KEPT_PROPERTIES: [&str; 3] = ["music", "units", "viewHeight"];

impl MapStore {
    /// The path and the text of the level after `map`. It has a floor of the same ground, a spawn and an exit.
    pub fn next_level(&self, map: &Map) -> Result<(PathBuf, Vec<u8>)> {
        let storage = &*self.state.sources.storage;
        let path = next_path(storage, self.path().context("Save the map first")?);
        let mut level = emptied(map)?;
        let is_stored = |file: &PathBuf| storage.exists(self.state.destination(file));
        let needs_save =
            level.files()[1..].iter().any(|file| self.state.sources.built_in.holds(file) && !is_stored(file));
        ensure!(!needs_save, "Save the map first, since the new level shares its tilesets");
        level.properties.retain(|name, _| KEPT_PROPERTIES.iter().any(|kept| same_name(kept, name)));
        let mut rendered = self.state.render(&level)?;
        rendered.read_back?;
        Ok((path, rendered.files.pop().context("the map has no file")?.1))
    }
}

fn emptied(map: &Map) -> Result<Map> {
    let (usage, mut empty) = (TileUsage::take(map), map.clone());
    empty.for_each_layer_mut(|layer| match &mut layer.content {
        Content::Tiles(cells) => *cells = Cells::empty(cells.area()),
        Content::Objects { objects, .. } => objects.clear(),
        Content::Image { .. } | Content::Group(_) => {}
    });
    let (mut document, whole) =
        (Document::new(empty), Area { x: 0, y: 0, width: map.width, height: map.height });
    let floor = Area { y: map.height.saturating_sub(FLOOR_ROWS) as i32, ..whole }.intersection(whole);
    let layer = usage.busiest_layer(Roles::SOLID);
    let ground =
        layer.and_then(|layer| usage.favourites(layer, |tile| tile.roles == Roles::SOLID).first().copied());
    if let Some((layer, gid)) = layer.zip(ground) {
        let (rows, terrain) =
            (Vec::from_iter(floor.rows()), Terrain::of(map, gid).and_then(|it| it.tiles(map)));
        let patch =
            terrain.map_or_else(|| Patch::uniform(&rows, gid), |it| it.patch(&Cells::default(), &rows, true));
        document.paint(layer, patch)?;
    }
    let is_plain = |layer: &&Layer| tree::holds_objects(layer) && layer.offset == [0.0; 2];
    let layer = match map.layers.iter().rfind(is_plain) {
        Some(layer) => layer.id,
        None => document.add_layer(LayerKind::Objects, "Objects", None)?,
    };
    let marker = |(class, share): (Class, f64)| Object {
        class: class.about().name.to_owned(),
        x: ((f64::from(map.width) * share).floor() + 0.5) * f64::from(map.tile_width),
        y: f64::from(floor.y) * f64::from(map.tile_height),
        shape: Shape::Point,
        ..Object::default()
    };
    document.add_objects(layer, [(Class::Spawn, 0.1), (Class::Exit, 0.9)].map(marker).into());
    Ok(document.map().clone())
}
