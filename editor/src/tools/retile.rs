//! Moves a map's tiles over to another tileset. A tile is only ever replaced by one that plays the same.

use std::collections::{BTreeMap, BTreeSet};

use rungs_shared::level::{Material, Roles};
use rungs_shared::map::{Cells, Gid, Layer, Map, Object, Shape, Tile, Tileset, Value};
use rungs_shared::understand::tile_material;

use super::props::Prop;
use crate::document::{Change, Document, Splice, tile_ids};

/// Replaces the tilesets that `is_replaced` with `new`. One that has a tile with no counterpart stays for that tile.
/// Returns how many such tiles there are.
pub fn retile(document: &mut Document, new: &Tileset, is_replaced: impl Fn(&Tileset) -> bool) -> usize {
    let map = document.map();
    let used = used_ids(map);
    let table = |old: &Tileset| -> BTreeMap<u32, Option<u32>> {
        let (end, matcher) =
            (old.first_gid.saturating_add(tile_ids::room(map, old)), Matcher::new(map, old, new));
        used.range(old.first_gid..end).map(|&gid| (gid, matcher.counterpart(gid - old.first_gid))).collect()
    };
    let olds = map.tilesets.iter().enumerate().filter(|(_, old)| is_replaced(old) && old.path != new.path);
    let tables: BTreeMap<usize, _> = olds.map(|(index, old)| (index, table(old))).collect();
    if tables.is_empty() && !map.tilesets.is_empty() {
        return 0;
    }
    let mut spent: Vec<usize> =
        tables.iter().filter(|(_, table)| table.values().all(Option::is_some)).map(|it| *it.0).collect();
    // In the old one's place, the cells keep their ids and the saved map hardly changes.
    let has_room = |&index: &usize| tile_ids::room(map, &map.tilesets[index]) >= new.id_count();
    let is_there = map.tilesets.iter().any(|tileset| tileset.path == new.path);
    let index = match spent.iter().position(has_room).filter(|_| !is_there).map(|at| spent.remove(at)) {
        Some(index) => {
            let new = Tileset { first_gid: map.tilesets[index].first_gid, ..new.clone() };
            document.apply(Change::Tilesets(Splice::replace(index, vec![new])));
            index
        }
        None => document.add_tileset(new.clone()),
    };
    let (first_gid, all) = (document.map().tilesets[index].first_gid, || tables.values().flatten());
    let moves = all().filter_map(|(&old, id)| Some((old, first_gid + (*id)?)));
    replace_ids(document, &moves.filter(|(old, new)| old != new).collect());
    spent.into_iter().rev().for_each(|index| document.apply(Change::Tilesets(Splice::remove(index))));
    all().filter(|(_, id)| id.is_none()).count()
}

fn tile_of(object: &Object) -> Option<Gid> {
    if let Shape::Tile(gid) = object.shape { Some(gid) } else { None }
}

fn used_ids(map: &Map) -> BTreeSet<u32> {
    let runs = map.all_layers().filter_map(Layer::cells).flat_map(|cells| cells.gids().chunk_by(Gid::eq));
    let mut used = BTreeSet::new();
    used.extend(runs.map(|run| run[0]).chain(map.objects().filter_map(tile_of)).map(Gid::id));
    used
}

fn replace_ids(document: &mut Document, moves: &BTreeMap<u32, u32>) {
    let moved = |gid: Gid| moves.get(&gid.id()).map_or(gid, |id| Gid(gid.0 - gid.id() + id));
    let change = |layer: &Layer| {
        let old = layer.cells().filter(|_| !moves.is_empty())?;
        let cells = Cells::new(old.area(), old.gids().iter().copied().map(moved).collect());
        (cells != *old).then_some(Change::Cells { layer: layer.id, cells })
    };
    let changes: Vec<Change> = document.map().all_layers().filter_map(change).collect();
    changes.into_iter().for_each(|change| document.apply(change));
    let retiled =
        |object: &Object| Some(Object { shape: Shape::Tile(moved(tile_of(object)?)), ..object.clone() });
    document.set_objects(document.map().objects().filter_map(retiled).collect());
}

/// All that decides how a tile plays. Its outlines are in 64ths of its size.
#[derive(PartialEq)]
struct Behaviour {
    material: Material,
    class: String,
    outlines: Vec<Vec<[i32; 2]>>,
}

impl Behaviour {
    fn of(map: &Map, tileset: &Tileset, id: u32) -> Behaviour {
        let Tile { class, shapes, .. } = tileset.tiles.get(&id).cloned().unwrap_or_default();
        let size = tileset.tile_size(id).map(f64::from);
        let corner = |at: [f64; 2]| [0, 1].map(|axis| (at[axis] / size[axis] * 64.0).round() as i32);
        let outline = |shape: &Object| BTreeSet::from_iter(shape.outline(map).into_iter().map(corner));
        let outlines = shapes.iter().map(|shape| Vec::from_iter(outline(shape))).collect();
        Behaviour { material: tile_material(tileset, id), class, outlines }
    }
}

struct Matcher<'a> {
    map: &'a Map,
    old: &'a Tileset,
    new: &'a Tileset,
    props: [Vec<Prop>; 2],
    behaviours: BTreeMap<u32, Behaviour>,
    /// Whether their tiles are in the same places, though one sheet may be longer.
    same_layout: bool,
}

impl<'a> Matcher<'a> {
    fn new(map: &'a Map, old: &'a Tileset, new: &'a Tileset) -> Matcher<'a> {
        let ids = (0..new.tile_count).chain(new.tiles.keys().copied());
        let behaviours = ids.map(|id| (id, Behaviour::of(map, new, id))).collect();
        let same_ground =
            old.terrains.first().zip(new.terrains.first()).is_some_and(|(one, other)| {
                one.tiles.iter().zip(&other.tiles).all(|(one, other)| one == other)
            });
        let (props, same_layout) =
            ([old, new].map(|it| Prop::of(it).collect()), same_ground && old.columns == new.columns);
        Matcher { map, old, new, props, behaviours, same_layout }
    }

    fn counterpart(&self, id: u32) -> Option<u32> {
        let behaviour = Behaviour::of(self.map, self.old, id);
        let plays_alike = |id: &u32| self.behaviours.get(id) == Some(&behaviour);
        let prop = self.prop_part(id).filter(plays_alike);
        if prop.is_some() || self.same_layout {
            return prop.or(Some(id).filter(plays_alike));
        }
        let is_scenery = behaviour.material.roles == Roles::empty() && behaviour.outlines.is_empty();
        let (own_sides, own_piece) = (sides(self.old, id), piece(self.old, id));
        let is_akin = |&id: &u32| {
            !is_scenery
                || own_sides.is_some() && sides(self.new, id).is_some()
                || own_piece.is_some() && own_piece == piece(self.new, id)
        };
        let misfit = |&id: &u32| {
            let [own, other] = [own_sides, sides(self.new, id)].map(|sides| sides.unwrap_or([true; 8]));
            let wrong = |first: usize| (first..8).step_by(2).filter(|&side| own[side] != other[side]).count();
            (own_piece != piece(self.new, id), wrong(0), wrong(1), sides(self.new, id).is_none())
        };
        self.behaviours.keys().copied().filter(plays_alike).filter(is_akin).min_by_key(misfit)
    }

    /// The same part of a prop of the same size and place, so that what stood does not come to hang.
    fn prop_part(&self, id: u32) -> Option<u32> {
        let [old, new] = &self.props;
        let (number, prop, part) = old
            .iter()
            .enumerate()
            .find_map(|(number, prop)| Some((number, prop, prop.part(Gid(self.old.first_gid + id))?)))?;
        let alike: Vec<&Prop> =
            new.iter().filter(|it| (it.size, it.place) == (prop.size, prop.place)).collect();
        let twin = alike.iter().find(|it| self.same_layout && it.gid(part).0 - self.new.first_gid == id);
        let chosen = twin.or(alike.get(number % alike.len().max(1)))?;
        Some(chosen.gid(part).0 - self.new.first_gid)
    }
}

/// Where a tile of a terrain joins its neighbours.
fn sides(tileset: &Tileset, id: u32) -> Option<[bool; 8]> {
    tileset.terrains.iter().find_map(|set| Some(set.tiles.get(&id)?.map(|terrain| terrain != 0)))
}

/// The property that says which piece of a ladder, a ledge or the like a tile is.
fn piece(tileset: &Tileset, id: u32) -> Option<(&String, &Value)> {
    tileset.tiles.get(&id)?.properties.iter().find(|(name, _)| name.ends_with("Piece"))
}
