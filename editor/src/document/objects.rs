//! Edits to objects.

use std::collections::BTreeMap;

use rungs_shared::map::{Object, Value};

use super::tree::{self, PlacedObject};
use super::{Change, Document, Header, Splice};

impl Document {
    /// Adds objects at the front of an object layer, under new ids, which it returns.
    pub fn add_objects(&mut self, layer: u32, mut objects: Vec<Object>) -> Vec<u32> {
        let taken = self.map.objects().map(|object| object.id.saturating_add(1));
        let mut next_object_id = taken.fold(self.map.next_object_id.max(1), u32::max);
        for object in &mut objects {
            object.id = next_object_id;
            next_object_id = next_object_id.saturating_add(1);
        }
        let ids = objects.iter().map(|object| object.id).collect();
        let at = self.map.layer(layer).map_or(0, |layer| layer.objects().len());
        self.apply(Change::Header(Header { next_object_id, ..Header::of(&self.map) }));
        self.apply(Change::Objects { layer, splice: Splice::insert(at, objects) });
        ids
    }

    /// Replaces each object that `edit` gives a different value for.
    fn edit_objects(&mut self, mut edit: impl FnMut(PlacedObject) -> Option<Object>) {
        let change = |placed: PlacedObject| {
            let object = edit(placed).filter(|object| object != placed.object)?;
            Some(Change::Objects {
                layer: placed.layer.id,
                splice: Splice::replace(placed.index, vec![object]),
            })
        };
        let changes: Vec<Change> = tree::objects(&self.map).filter_map(change).collect();
        changes.into_iter().for_each(|change| self.apply(change));
    }

    /// Replaces the object that has this one's id.
    pub fn set_object(&mut self, object: &Object) {
        self.set_objects(vec![object.clone()]);
    }

    /// Replaces the objects that have these ones' ids.
    pub fn set_objects(&mut self, objects: Vec<Object>) {
        let mut by_id: BTreeMap<u32, Object> =
            objects.into_iter().map(|object| (object.id, object)).collect();
        self.edit_objects(|placed| by_id.remove(&placed.object.id));
    }

    /// Removes objects, and the links that others have to them.
    pub fn remove_objects(&mut self, doomed: impl Fn(u32) -> bool) {
        // Front to back, so that a removal does not move those still to come.
        let removals: Vec<Change> = tree::objects(&self.map)
            .filter(|placed| doomed(placed.object.id))
            .map(|placed| Change::Objects { layer: placed.layer.id, splice: Splice::remove(placed.index) })
            .collect();
        removals.into_iter().for_each(|change| self.apply(change));
        let dangles = |value: &Value| matches!(value, Value::Object(id) if doomed(*id));
        self.edit_objects(|PlacedObject { object, .. }| {
            object.properties.values().any(dangles).then(|| {
                let mut object = object.clone();
                object
                    .properties
                    .values_mut()
                    .filter(|value| dangles(value))
                    .for_each(|link| *link = Value::Object(0));
                object
            })
        });
    }
}
