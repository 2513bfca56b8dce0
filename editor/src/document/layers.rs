//! Edits to the list of layers and the size of the map.

use anyhow::{Result, ensure};
use rungs_shared::map::{Area, Cells, Content, Layer, Object, Properties};

use super::tree::{self, LayerKind, LayerSlot};
use super::{Change, Document, Header, LayerSettings, Splice};
use crate::cell::{Block, Cell};

impl Document {
    /// Adds an empty layer in front of another, or of all, and returns its id.
    pub fn add_layer(&mut self, kind: LayerKind, name: &str, before: Option<u32>) -> Result<u32> {
        let content = match kind {
            LayerKind::Objects => Content::Objects { objects: Vec::new(), top_down: true },
            LayerKind::Tiles => {
                self.ensure_room(tree::extent(&self.map), 1)?;
                Content::Tiles(Cells::empty(if self.map.infinite {
                    Area::default()
                } else {
                    self.map.area()
                }))
            }
        };
        let behind = before.and_then(|before| tree::slot(&self.map, before));
        let (group, at) = behind.map_or((None, self.map.layers.len()), |slot| (slot.group, slot.index + 1));
        Ok(self.insert_layer(Layer::new(0, name, content), group, at))
    }

    /// Puts a layer at an index of a group, under an id and a name that are free, and returns the id.
    pub fn insert_layer(&mut self, layer: Layer, group: Option<u32>, at: usize) -> u32 {
        let name = &layer.name;
        let taken = self.map.all_layers().map(|layer| layer.id.saturating_add(1));
        let id = taken.fold(self.map.next_layer_id.max(1), u32::max);
        let mut names =
            (1..).map(|number| if number == 1 { name.to_owned() } else { format!("{name} {number}") });
        let name =
            names.find(|name| self.map.all_layers().all(|layer| layer.name != *name)).unwrap_or_default();
        self.apply(Change::Header(Header { next_layer_id: id.saturating_add(1), ..Header::of(&self.map) }));
        self.apply(Change::Layers { group, splice: Splice::insert(at, vec![Layer { id, name, ..layer }]) });
        id
    }

    pub fn remove_layer(&mut self, id: u32) {
        if let Some(LayerSlot { group, index, .. }) = tree::slot(&self.map, id) {
            self.apply(Change::Layers { group, splice: Splice::remove(index) });
        }
    }

    /// Moves a layer past its neighbour in its group, to the front or to the back.
    pub fn shift_layer(&mut self, id: u32, forward: bool) {
        let Some(LayerSlot { group, siblings, index }) = tree::slot(&self.map, id) else { return };
        let to = if forward { index + 1 } else { index.wrapping_sub(1) };
        if to < siblings.len() {
            self.apply(Change::Order { group, pair: [index, to] });
        }
    }

    pub fn set_layer_settings(&mut self, layer: u32, settings: LayerSettings) {
        if self.map.layer(layer).is_some_and(|layer| LayerSettings::of(layer) != settings) {
            self.apply(Change::Settings { layer, settings });
        }
    }

    pub fn set_properties(&mut self, properties: Properties) {
        if properties != self.map.properties {
            self.apply(Change::Header(Header { properties, ..Header::of(&self.map) }));
        }
    }

    /// Gives the map a new size, and moves its tiles, objects and pictures by `shift`.
    pub fn resize(&mut self, size: [u32; 2], shift: Cell) -> Result<()> {
        let area = Area { x: 0, y: 0, width: size[0], height: size[1] };
        ensure!(!self.map.infinite, "An infinite map has no size: it grows as you paint");
        ensure!(!area.is_empty(), "A map needs at least one cell");
        self.ensure_room(area, 0)?;
        if area == tree::extent(&self.map) && shift == Cell::default() {
            return Ok(());
        }
        let [across, down] = [(shift.x, self.map.tile_width), (shift.y, self.map.tile_height)]
            .map(|(cells, pixels)| f64::from(cells) * f64::from(pixels));
        let moved = |object: &Object| Object { x: object.x + across, y: object.y + down, ..object.clone() };
        let shifted = |[x, y]: [f64; 2]| [x + across, y + down];
        let change = |layer: &Layer| match &layer.content {
            Content::Tiles(cells) => {
                let moved = Cells::new(cells.area().shifted(shift), cells.gids().to_vec());
                Some(Change::Cells { layer: layer.id, cells: moved.reframed(area) })
            }
            Content::Objects { objects, .. } if shift != Cell::default() => {
                let splice = Splice::replace(0, objects.iter().map(moved).collect());
                Some(Change::Objects { layer: layer.id, splice })
            }
            Content::Image { .. } if shift != Cell::default() => {
                let settings = LayerSettings { offset: shifted(layer.offset), ..LayerSettings::of(layer) };
                Some(Change::Settings { layer: layer.id, settings })
            }
            _ => None,
        };
        let changes: Vec<Change> = self.map.all_layers().filter_map(change).collect();
        changes.into_iter().for_each(|change| self.apply(change));
        let mut header = Header { size, ..Header::of(&self.map) };
        // The horizon stays where it was in the level.
        if self.map.all_layers().any(|layer| layer.parallax != [1.0; 2]) {
            header.parallax_origin = shifted(header.parallax_origin);
        }
        self.apply(Change::Header(header));
        Ok(())
    }
}
