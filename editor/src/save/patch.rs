//! Brings a map's text from the map that was read from it to the map as it is now.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use anyhow::Result;
use rungs_shared::map::{Colour, Content, Layer, Map, Object, Properties, Value};

use super::cells::{self, Format};
use super::custom::properties;
use super::element::{Element, List, hex};
use super::{objects, paths, tilesets};

/// `anew` names the objects to write afresh, cut loose from their templates.
pub fn map<E: Element>(element: &mut E, old: &Map, new: &Map, anew: &BTreeSet<u32>) -> Result<()> {
    element.update("width", old.width, new.width);
    element.update("height", old.height, new.height);
    element.update("tilewidth", old.tile_width, new.tile_width);
    element.update("tileheight", old.tile_height, new.tile_height);
    update_colour(element, "backgroundcolor", old.background, new.background);
    element.update("parallaxoriginx", old.parallax_origin[0], new.parallax_origin[0]);
    element.update("parallaxoriginy", old.parallax_origin[1], new.parallax_origin[1]);
    for (name, old, new) in [
        ("nextlayerid", old.next_layer_id, new.next_layer_id),
        ("nextobjectid", old.next_object_id, new.next_object_id),
    ] {
        if element.get(name).is_some() {
            element.update(name, old, new);
        }
    }
    properties(element, &old.properties, &new.properties);
    tilesets::patch_list(element, old, new, !anew.is_empty());

    let mut patcher = Patcher {
        file: &old.path,
        new,
        anew,
        linked: linked_objects(new).difference(&linked_objects(old)).copied().collect(),
        usual_format: None,
        layers: BTreeMap::new(),
        objects: BTreeMap::new(),
    };
    if old.layers != new.layers || !patcher.linked.is_empty() {
        // Ids that the file does not give are counted out when it is read, so other objects would shift them.
        if !old.objects().map(|object| object.id).eq(new.objects().map(|object| object.id)) {
            patcher.linked = linked_objects(new);
        }
        patcher.gather(element, &old.layers);
        patcher.layers_in(element, &new.layers)?;
    }
    Ok(())
}

fn update_colour<E: Element>(element: &mut E, name: &str, old: Option<Colour>, new: Option<Colour>) {
    match new {
        _ if old == new => {}
        Some(colour) => element.set(name, &hex(colour)),
        None => element.remove(name),
    }
}

/// The ids that properties point to.
fn linked_objects(map: &Map) -> BTreeSet<u32> {
    let all =
        map.objects().map(|object| &object.properties).chain(map.all_layers().map(|layer| &layer.properties));
    let values = all.chain([&map.properties]).flat_map(Properties::values);
    values.filter_map(|value| if let Value::Object(id) = value { Some(*id) } else { None }).collect()
}

struct Patcher<'a, E> {
    file: &'a Path,
    new: &'a Map,
    anew: &'a BTreeSet<u32>,
    /// The objects whose ids must be written.
    linked: BTreeSet<u32>,
    usual_format: Option<Format>,
    /// Everything in the old text by its id, so that what has moved keeps its text.
    layers: BTreeMap<u32, (&'a Layer, E)>,
    objects: BTreeMap<u32, (&'a Object, E)>,
}

impl<'a, E: Element> Patcher<'a, E> {
    fn gather(&mut self, parent: &E, layers: &'a [Layer]) {
        for (layer, element) in layers.iter().zip(parent.list(List::Layers)) {
            match &layer.content {
                Content::Group(inside) => self.gather(&element, inside),
                Content::Objects { objects, .. } => {
                    let objects = objects.iter().zip(element.list(List::Objects));
                    self.objects.extend(objects.map(|(object, element)| (object.id, (object, element))));
                }
                Content::Tiles(_) if self.usual_format.is_none() => self.usual_format = Format::of(&element),
                _ => {}
            }
            self.layers.insert(layer.id, (layer, element));
        }
    }

    fn layers_in(&mut self, parent: &mut E, layers: &[Layer]) -> Result<()> {
        let elements = layers.iter().map(|layer| self.layer(parent, layer)).collect::<Result<_>>()?;
        parent.set_list(List::Layers, elements);
        Ok(())
    }

    fn layer(&mut self, parent: &E, new: &Layer) -> Result<E> {
        let (tag, nothing) = match new.content {
            Content::Tiles(_) => ("layer", Content::Tiles(Default::default())),
            Content::Objects { .. } => {
                ("objectgroup", Content::Objects { objects: Vec::new(), top_down: true })
            }
            Content::Image { .. } => ("imagelayer", Content::Image { image: None, repeat: [false; 2] }),
            Content::Group(_) => ("group", Content::Group(Vec::new())),
        };
        let blank = Layer::new(0, "", nothing);
        let is_same_kind =
            |old: &Layer| std::mem::discriminant(&old.content) == std::mem::discriminant(&new.content);
        let known = self.layers.remove(&new.id).filter(|(old, _)| is_same_kind(old));
        let is_new = known.is_none();
        let (old, mut element) = known.unwrap_or_else(|| (&blank, parent.new_item(List::Layers, tag)));
        element.update("id", old.id, new.id);
        element.update("name", &old.name, &new.name);
        element.update("class", &old.class, &new.class);
        match (&old.content, &new.content) {
            (Content::Tiles(before), Content::Tiles(cells)) if is_new || before != cells => {
                if is_new {
                    element.set("width", self.new.width);
                    element.set("height", self.new.height);
                }
                let usual = self.usual_format.get_or_insert_with(Format::csv);
                cells::patch(&mut element, before, cells, usual, self.new.infinite)?;
            }
            (Content::Objects { top_down: before, .. }, Content::Objects { objects, top_down }) => {
                if before != top_down {
                    element.set("draworder", if *top_down { "topdown" } else { "index" });
                }
                let elements: Vec<_> = objects.iter().map(|object| self.object(&element, object)).collect();
                if is_new || !elements.is_empty() || !old.objects().is_empty() {
                    element.set_list(List::Objects, elements);
                }
            }
            (Content::Image { image: before, repeat: repeated }, Content::Image { image, repeat }) => {
                element.update("repeatx", repeated[0], repeat[0]);
                element.update("repeaty", repeated[1], repeat[1]);
                if let Some(image) = image.as_ref().filter(|_| before != image) {
                    element.remove("transparentcolor");
                    element.add_image(&paths::relative(self.file, &image.path), [image.width, image.height]);
                }
            }
            (Content::Group(before), Content::Group(inside)) if is_new || before.len() + inside.len() > 0 => {
                self.layers_in(&mut element, inside)?;
            }
            _ => {}
        }
        element.update("visible", old.visible, new.visible);
        element.update("locked", old.locked, new.locked);
        element.update("opacity", old.opacity, new.opacity);
        update_colour(&mut element, "tintcolor", old.tint, new.tint);
        element.update("mode", &old.blend_mode, &new.blend_mode);
        if old.offset != new.offset {
            element.set("offsetx", new.offset[0]);
            element.set("offsety", new.offset[1]);
        }
        element.update("parallaxx", old.parallax[0], new.parallax[0]);
        element.update("parallaxy", old.parallax[1], new.parallax[1]);
        properties(&mut element, &old.properties, &new.properties);
        Ok(element)
    }

    fn object(&mut self, layer: &E, new: &Object) -> E {
        let blank = objects::blank();
        let known = self.objects.remove(&new.id).filter(|_| !self.anew.contains(&new.id));
        let (old, mut element) = known.unwrap_or_else(|| (&blank, layer.new_item(List::Objects, "object")));
        if old.id != new.id || (self.linked.contains(&new.id) && element.number("id") != f64::from(new.id)) {
            element.set("id", new.id);
        }
        objects::patch(&mut element, old, new);
        element
    }
}
