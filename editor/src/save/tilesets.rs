//! Brings the text of a tileset, and a map's list of them, up to date.

use std::collections::BTreeSet;
use std::path::Path;

use anyhow::Result;
use rungs_shared::map::{Layer, Map, Object, Shape, Tile, Tileset};

use super::element::{Element, List, Top};
use super::{custom, objects, paths, terrains};

/// What the editor can change in a tileset.
pub fn patch<E: Element>(element: &mut E, old: &Tileset, new: &Tileset) {
    element.update("name", &old.name, &new.name);
    if old.fit_to_grid != new.fit_to_grid {
        element.set("tilerendersize", if new.fit_to_grid { "grid" } else { "tile" });
    }
    custom::properties(element, &old.properties, &new.properties);
    let plain = Tile::default();
    for id in old.tiles.keys().chain(new.tiles.keys()).collect::<BTreeSet<_>>() {
        let [old, new] = [old, new].map(|tileset| tileset.tiles.get(id).unwrap_or(&plain));
        if old != new {
            element.edit_tile(*id, |tile| {
                custom::class(tile, &old.class, &new.class);
                tile.update("probability", old.probability, new.probability);
                custom::properties(tile, &old.properties, &new.properties);
                if old.shapes != new.shapes {
                    tile.set_collision(|group| new.shapes.iter().map(|it| shape(group, it)).collect());
                }
                if old.animation != new.animation {
                    let frames = new.animation.iter().map(|&it| frame(tile, it)).collect();
                    tile.set_list(List::Frames, frames);
                }
            });
        }
    }
    terrains::patch(element, &old.terrains, &new.terrains);
}

fn shape<E: Element>(group: &E, shape: &Object) -> E {
    let mut element = group.new_item(List::Objects, "object");
    element.set("id", shape.id);
    objects::patch(&mut element, &objects::blank(), shape);
    element
}

fn frame<E: Element>(tile: &E, (id, milliseconds): (u32, u32)) -> E {
    let mut element = tile.new_item(List::Frames, "frame");
    element.set("tileid", id);
    element.set("duration", milliseconds);
    element
}

/// A tileset's `tilecount`, from the text of its own file or of the map that holds it.
pub fn declared_count<'a, E: Top<'a>>(text: &'a str, tileset: &Tileset) -> Result<u32> {
    let mut count = 0;
    E::edit_file(text, |top| {
        let is_it = |element: &E| element.number("firstgid") as u32 == tileset.first_gid;
        count = top.list(List::Tilesets).into_iter().find(is_it).as_ref().unwrap_or(top).number("tilecount")
            as u32;
        Ok(())
    })?;
    Ok(count)
}

/// With `lists_all`, a tileset that only templates name is listed too, which fixes its ids.
pub fn patch_list<E: Element>(map: &mut E, old: &Map, new: &Map, lists_all: bool) {
    // A map holds its tilesets in order of `firstgid`, which the file need not.
    let mut listed: Vec<_> = map.list(List::Tilesets).into_iter().enumerate().collect();
    listed.sort_by_key(|(_, element)| element.number("firstgid") as u32);
    let (in_file, from_templates) = old.tilesets.split_at(listed.len().min(old.tilesets.len()));
    let may_stay_unlisted =
        !lists_all && from_templates.first().is_some_and(|first| is_only_in_templates(first, old, new));
    let mut known: Vec<_> = in_file.iter().zip(listed).collect();
    let (mut placed, mut has_changed) = (Vec::new(), false);
    for (index, tileset) in new.tilesets.iter().enumerate() {
        let is_it = |old: &Tileset| old.first_gid == tileset.first_gid && old.path == tileset.path;
        if let Some(found) = known.iter().position(|(old, _)| is_it(old)) {
            let (old, (place, mut element)) = known.remove(found);
            if tileset.path.is_none() && old != tileset {
                patch(&mut element, old, tileset);
                has_changed = true;
            }
            placed.push((place, element));
        } else if !(may_stay_unlisted && index >= in_file.len()) {
            placed.push((usize::MAX, added(map, &old.path, tileset)));
            has_changed = true;
        }
    }
    if has_changed || !known.is_empty() {
        placed.sort_by_key(|(place, _)| *place);
        map.set_list(List::Tilesets, placed.into_iter().map(|(_, element)| element).collect());
    }
}

/// Whether the tilesets from `first` on are still used just as the map's templates use them.
fn is_only_in_templates(first: &Tileset, old: &Map, new: &Map) -> bool {
    let uses = |map: &Map| -> Vec<_> {
        let is_of_them = |shape: &Shape| matches!(shape, Shape::Tile(gid) if gid.id() >= first.first_gid);
        let objects = map.objects().filter(|object| is_of_them(&object.shape));
        objects
            .map(|object| (object.id, object.shape.clone(), object.class.clone(), object.properties.clone()))
            .collect()
    };
    let mut cells = new.all_layers().filter_map(Layer::cells).flat_map(|cells| cells.gids());
    old.tilesets.len() == new.tilesets.len()
        && uses(old) == uses(new)
        && cells.all(|gid| gid.id() < first.first_gid)
}

fn added<E: Element>(map: &E, file: &Path, tileset: &Tileset) -> E {
    let mut element = map.new_item(List::Tilesets, "tileset");
    element.set("firstgid", tileset.first_gid);
    if let Some(path) = &tileset.path {
        element.set("source", &paths::relative(file, path));
    } else {
        describe(&mut element, file, tileset);
    }
    element
}

/// Writes all of a new tileset into an element of `file`.
pub fn describe<E: Element>(element: &mut E, file: &Path, tileset: &Tileset) {
    element.set("name", &tileset.name);
    for (name, number) in [
        ("tilewidth", tileset.tile_width),
        ("tileheight", tileset.tile_height),
        ("spacing", tileset.spacing),
        ("margin", tileset.margin),
        ("tilecount", tileset.tile_count),
        ("columns", tileset.columns),
    ] {
        element.set(name, number);
    }
    if let Some(image) = &tileset.image {
        element.add_image(&paths::relative(file, &image.path), [image.width, image.height]);
    }
    patch(element, &Tileset { name: tileset.name.clone(), ..Tileset::default() }, tileset);
}
