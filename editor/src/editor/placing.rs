//! The tools that work on objects.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use egui::{Rect, Vec2};
use rungs_shared::level::{Class, Setting};
use rungs_shared::map::{Object, Shape, Value};
use rungs_shared::understand::object_class;

use super::gesture::Kind;
use super::{Editor, Pointer};
use crate::cell::{Block, Cell};
use crate::document::LayerKind;
use crate::document::tile_ids;
use crate::document::tree::{self, PlacedObject};
use crate::tools::Tool;
use crate::tools::objects::{self, Figure, Handle, Placeable};

impl Editor {
    /// The selected objects, from the front to the back.
    pub fn selected_objects(&self) -> impl Iterator<Item = PlacedObject<'_>> {
        let some = (!self.state.objects.is_empty()).then(|| tree::objects(self.map()));
        some.into_iter().flatten().filter(|placed| self.state.objects.contains(&placed.object.id))
    }

    /// The selected object, if there is just one.
    pub fn only_object(&self) -> Option<PlacedObject<'_>> {
        self.selected_objects().next().filter(|_| self.state.objects.len() == 1)
    }

    /// The object that a click would take: the smallest there. While linking that is a gate, and while placing
    /// it is one of the class being placed.
    pub fn object_under_pointer(&self) -> Option<PlacedObject<'_>> {
        let (map, state, pointer) = (self.map(), &self.state, self.pointer());
        if !state.tool.is_for_objects() || self.is_dragging() {
            return None;
        }
        let wanted = if state.linking {
            Some(Class::Gate)
        } else {
            (state.tool == Tool::Place).then_some(state.placing.class)
        };
        let near = Rect::from_center_size(pointer.at, Vec2::splat(2.0 * pointer.reach));
        let hits = objects::shown_near(map, near)
            .filter(|placed| state.linking || !placed.locked)
            .filter_map(|placed| {
                let figure = Figure::of(map, placed);
                let reach = if state.tool == Tool::Place && objects::points(placed.object).is_none() {
                    0.0
                } else {
                    pointer.reach
                };
                let is_hit =
                    figure.is_hit(pointer.at, reach) || state.linking && figure.bounds.contains(pointer.at);
                let is_wanted = || wanted.is_none() || object_class(map, placed.object) == wanted;
                (is_hit && is_wanted()).then_some((placed, figure.bounds))
            });
        let rank =
            |bounds: &Rect| bounds.distance_to_pos(pointer.at) * 100.0 + bounds.width() + bounds.height();
        hits.min_by(|(_, one), (_, other)| rank(one).total_cmp(&rank(other))).map(|(placed, _)| placed)
    }

    /// Whether a click would place a new object.
    pub fn would_place(&self) -> bool {
        self.state.tool == Tool::Place
            && !self.state.linking
            && !self.is_dragging()
            && self.object_under_pointer().is_none()
    }

    /// Starts to use an object tool.
    pub(super) fn grab(&mut self, pointer: Pointer) -> Result<Kind> {
        let hit = self.object_under_pointer().map(|placed| placed.object.id);
        if std::mem::take(&mut self.state.linking) {
            self.link(hit.context("That is not a gate. Press G to try again")?);
            return Ok(Kind::Link);
        }
        let handles =
            self.only_object().map(|placed| Figure::of(self.map(), placed).handles()).unwrap_or_default();
        self.state.vertex = None;
        if let Some(&(handle, _)) = handles.iter().find(|(_, at)| at.distance(pointer.at) <= pointer.reach) {
            return Ok(Kind::Reshape(handle));
        }
        let selected = &mut self.state.objects;
        if !pointer.adding && hit.is_none_or(|id| !selected.contains(&id)) {
            selected.clear();
        }
        Ok(match hit {
            Some(id) if pointer.adding && selected.remove(&id) => Kind::Lasso,
            Some(id) => {
                selected.insert(id);
                Kind::MoveObjects
            }
            None if self.state.tool == Tool::Place => Kind::Place,
            None => Kind::Lasso,
        })
    }

    pub(super) fn link(&mut self, gate: u32) {
        let linked = self.selected_objects().filter_map(|PlacedObject { object, .. }| {
            let (name, mut object) = (objects::link_property(self.map(), object)?, object.clone());
            objects::set_property(&mut object.properties, name, Value::Object(gate));
            Some(object)
        });
        linked.collect::<Vec<_>>().iter().for_each(|object| self.document.set_object(object));
    }

    /// After a key or a lever is placed, the next click names its gate, if there is one to name.
    pub(super) fn offer_link(&mut self) {
        let map = self.map();
        let needs_gate =
            self.only_object().is_some_and(|placed| objects::link_property(map, placed.object).is_some());
        self.state.linking =
            needs_gate && map.objects().any(|object| object_class(map, object) == Some(Class::Gate));
    }

    /// Whether the drag in progress places something whose first field is text, such as a sign.
    pub(super) fn is_placing_words(&self) -> bool {
        self.gesture.is_some_and(|gesture| gesture.kind == Kind::Place)
            && self.only_object().is_some()
            && self.state.placing.properties().first().is_some_and(|it| matches!(it.setting, Setting::Text))
    }

    /// The chosen layer if it holds objects, else the one that holds most of ours, else a new one.
    fn layer_for_objects(&mut self) -> Result<u32> {
        let map = self.map();
        let chosen = self.state.layer.filter(|&id| map.layer(id).is_some_and(tree::holds_objects));
        let usual = || {
            let layers =
                map.walk().into_iter().filter(|placed| placed.visible && tree::holds_objects(placed.layer));
            let ours = |objects: &[Object]| {
                objects.iter().take(100).filter(|it| object_class(map, it).is_some()).count()
            };
            let counted = layers.map(|placed| (ours(placed.layer.objects()), placed.layer));
            // A layer of other things may make all its objects solid.
            let fit =
                counted.filter(|(ours, layer)| *ours > 0 || layer.name.to_lowercase().contains("object"));
            fit.max_by_key(|&(ours, _)| ours).map(|(_, layer)| layer.id)
        };
        match chosen.or_else(usual) {
            Some(id) => self.editable(id),
            None => self.document.add_layer(LayerKind::Objects, "Objects", None),
        }
    }

    pub(super) fn place(&mut self, from: Cell, to: Cell) -> Result<()> {
        let (map, placing @ Placeable { class, .. }) = (self.map(), self.state.placing);
        let [from, to] = [from, to].map(|cell| cell.clamped(tree::reach(map)));
        let placed: Vec<Object> = if class == Class::Coin {
            from.line_to(to).map(|cell| objects::new(map, placing, cell, cell)).collect()
        } else {
            vec![objects::new(map, placing, from, to)]
        };
        // A level has one start, so placing it moves it.
        let is_spawn = |placed: &PlacedObject| object_class(map, placed.object) == Some(Class::Spawn);
        if let Some(spawn) =
            (class == Class::Spawn).then(|| tree::objects(map).filter(is_spawn).last()).flatten()
        {
            self.unlocked(spawn.layer.id)?;
            let by = to.area().rect().center_bottom() - Figure::of(map, spawn).bounds.center_bottom();
            let spawn = objects::moved(map, spawn.object, by);
            self.document.set_object(&spawn);
            self.state.objects = [spawn.id].into();
            return Ok(());
        }
        self.add_objects(placed).map(drop)
    }

    /// Adds objects whose positions are on the map itself, selects them, and gives their new ids.
    pub(super) fn add_objects(&mut self, objects: Vec<Object>) -> Result<Vec<u32>> {
        let layer = self.layer_for_objects()?;
        let [x, y] = tree::placed(self.map(), Some(layer)).map_or([0.0; 2], |placed| placed.offset);
        let on_layer =
            objects.into_iter().map(|object| Object { x: object.x - x, y: object.y - y, ..object });
        let ids = self.document.add_objects(layer, on_layer.collect());
        self.state.objects = ids.iter().copied().collect();
        Ok(ids)
    }

    pub(super) fn carry(&mut self, from: Pointer, to: Pointer) {
        let by = if to.free { to.at - from.at } else { (to.at - from.at).round() };
        let moved: Vec<Object> =
            self.selected_objects().map(|placed| objects::moved(self.map(), placed.object, by)).collect();
        self.document.set_objects(moved);
    }

    pub(super) fn reshape(&mut self, handle: Handle, from: Pointer, to: Pointer) {
        let Some(placed) = self.only_object() else { return };
        let handles = Figure::of(self.map(), placed).handles();
        let Some(&(_, at)) = handles.iter().find(|&&(other, _)| other == handle) else { return };
        let (dragged, steps) = (to.at - from.at, if matches!(handle, Handle::Corner(_)) { 1.0 } else { 2.0 });
        // A click only selects: the handle goes to the grid once it has really been dragged.
        let has_moved = dragged.length() >= to.reach.min(0.25);
        let by = if to.free { dragged } else { ((at + dragged) * steps).round() / steps - at };
        let reshaped = objects::reshaped(self.map(), placed.object, handle, by);
        self.state.vertex = match handle {
            Handle::Vertex(index) => Some(index),
            Handle::Between(index) if has_moved => Some(index + 1),
            _ => None,
        };
        if has_moved {
            self.document.set_object(&reshaped);
        }
    }

    /// Adds the objects that lie wholly or, if they are small, partly in a box to the selection.
    pub(super) fn lasso(&mut self, rect: Rect) {
        let is_caught = |&placed: &PlacedObject| {
            let bounds = Figure::of(self.map(), placed).bounds;
            placed.shown
                && !placed.locked
                && rect.area() > 0.01
                && (rect.contains_rect(bounds) || rect.contains(bounds.center()) && bounds.area() <= 4.0)
        };
        let caught: Vec<u32> =
            tree::objects(self.map()).filter(is_caught).map(|placed| placed.object.id).collect();
        self.state.objects.extend(caught);
    }

    /// Deletes the selected point of a path, or else the selected objects.
    pub(super) fn delete_objects(&mut self) {
        let path =
            self.only_object().zip(self.state.vertex).and_then(|(PlacedObject { object, .. }, vertex)| {
                let (fewest, mut object) = (objects::fewest_points(object), object.clone());
                objects::points_mut(&mut object)
                    .filter(|points| points.len() > fewest.max(vertex))?
                    .remove(vertex);
                Some(object)
            });
        self.state.vertex = None;
        match path {
            Some(path) => self.document.set_object(&path),
            None => self.document.remove_objects(|id| self.state.objects.contains(&id)),
        }
    }

    /// Adds copies with the first one's feet in `cell`, or else one tile to the right of the originals.
    pub(super) fn paste_objects(&mut self, copies: Vec<Object>, cell: Option<Cell>) -> Result<()> {
        let map = self.map();
        let has_tile = |object: &Object| match object.shape {
            Shape::Tile(gid) => tile_ids::tileset_index(map, gid).is_some(),
            _ => true,
        };
        ensure!(copies.iter().all(has_tile), "The tileset of those objects is no longer in the map");
        let ([left, _, right, bottom], tile) =
            (copies.first().context("Nothing to paste")?.bounds(map), objects::tile_size(map));
        let feet = egui::pos2(((left + right) / 2.0 / tile[0]) as f32, (bottom / tile[1]) as f32);
        let by = cell.map_or(Vec2::X, |cell| (cell.area().rect().center_bottom() - feet).round());
        let ids = self.add_objects(copies.iter().map(|object| objects::moved(map, object, by)).collect())?;
        // A key that was copied with its gate opens the copy.
        let renamed: BTreeMap<u32, u32> = copies.iter().map(|object| object.id).zip(ids).collect();
        let relinked = self.selected_objects().map(|placed| {
            let mut object = placed.object.clone();
            for value in object.properties.values_mut() {
                if let Value::Object(id) = value {
                    *id = renamed.get(id).copied().unwrap_or(*id);
                }
            }
            object
        });
        self.document.set_objects(relinked.collect());
        if !self.state.tool.is_for_objects() {
            self.state.take_up(Tool::Objects);
        }
        Ok(())
    }
}
