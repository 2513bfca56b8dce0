//! The layer on which a tile does its job. A layer's name can take a role away: nothing on "Scenery" is solid.

use egui::Vec2;
use rungs_shared::level::Roles;
use rungs_shared::map::{Area, Cells, Content, Gid, Layer, Map, Tileset};
use rungs_shared::understand::{TileUse, roles_on_layer, same_name, tile_roles};

use super::roles::TileUsage;
use super::scatter;
use super::terrain::Tiles;
use crate::cell::Block;
use crate::document::tree;

const GROUND: &str = "Ground";
const LADDERS: &str = "Ladders";
const BACKGROUND: &str = "Background";
const SCENERY: &str = "Scenery";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Home {
    Layer(u32),
    /// A layer of this name must be added, at this index among the map's own.
    New(&'static str, usize),
}

impl Home {
    pub fn layer(self) -> Option<u32> {
        if let Home::Layer(id) = self { Some(id) } else { None }
    }
}

/// The shapes that a tile has by itself.
pub fn own_role(map: &Map, gid: Gid) -> Roles {
    map.tile(gid).map_or(Roles::empty(), |(tileset, id)| tile_roles(tileset, id) & Roles::SHAPES)
}

/// Whether it is a tile layer that is seen, and lies on the map's own grid.
fn is_plain(map: &Map, id: u32) -> bool {
    tree::placed(map, Some(id))
        .is_some_and(|placed| placed.visible && placed.layer.cells().is_some() && placed.parallax == [1.0; 2])
        && tree::offset(map, Some(id)) == Vec2::ZERO
}

/// The layers with a name, or with that and a number.
fn named<'a>(map: &'a Map, name: &'a str) -> impl Iterator<Item = u32> {
    let is_named = move |layer: &&Layer| same_name(layer.name.trim_end_matches(char::is_numeric), name);
    map.all_layers().filter(is_named).map(|layer| layer.id)
}

/// With the other tiles of its role, or else with the ground, wherever it keeps that role.
pub fn for_role(map: &Map, usage: &TileUsage, gid: Gid, role: Roles) -> Home {
    let (name, kin) = if role.contains(Roles::LADDER) { (LADDERS, role) } else { (GROUND, Roles::SOLID) };
    let with = |role: Roles| usage.layers_with(|tile| tile.roles.intersects(role));
    let mut layers = with(role).into_iter().chain(with(kin)).chain(named(map, name));
    let found = layers.find(|&id| is_plain(map, id) && roles_on_layer(map, id, gid) & Roles::SHAPES == role);
    found.map_or(Home::New(name, map.layers.len()), Home::Layer)
}

/// The chosen layer, unless the terrain would lose its role there, or replace tiles that have another.
pub fn for_terrain(map: &Map, usage: &TileUsage, terrain: &Tiles, chosen: u32) -> Home {
    let (gid, role) = (terrain.picture(), own_role(map, terrain.picture()));
    let on_chosen = || usage.0.iter().filter(|tile| tile.layer == chosen);
    let with_role = || on_chosen().filter(|tile| tile.roles.intersects(Roles::SHAPES));
    let there = roles_on_layer(map, chosen, gid) & Roles::SHAPES;
    // Properties on a layer are meant, as for a secret passage.
    let suits = map.layer(chosen).is_some_and(|layer| !layer.properties.is_empty())
        || if role.is_empty() {
            let marks_ground = |(tileset, _): (&Tileset, u32)| {
                tileset.tiles.keys().any(|&id| tile_roles(tileset, id).contains(Roles::SOLID))
            };
            let is_free = with_role().next().is_none() && there.is_empty();
            is_free && scatter::layer(map).is_none_or(|layer| layer.id != chosen)
                || on_chosen().any(|tile| terrain.includes(tile.gid))
                || with_role().any(|tile| own_role(map, tile.gid).is_empty())
                || !map.tile(gid).is_some_and(marks_ground)
        } else {
            let is_like = |tile: &TileUse| tile.roles.intersects(role);
            there == role
                && (with_role().any(is_like)
                    || with_role().next().is_none() && !is_for_other(map, chosen, role))
        };
    match (suits, role.is_empty()) {
        (true, _) => Home::Layer(chosen),
        (_, false) => for_role(map, usage, gid, role),
        (_, true) => {
            let layers = usage.layers_with(|tile| terrain.includes(tile.gid) && tile.roles.is_empty());
            let found = layers.into_iter().chain(named(map, BACKGROUND)).find(|&id| is_plain(map, id));
            found.map_or(Home::New(BACKGROUND, before_pictures(map)), Home::Layer)
        }
    }
}

/// Whether an empty layer's name keeps it for something else than a role.
fn is_for_other(map: &Map, layer: u32, role: Roles) -> bool {
    let own = if role.contains(Roles::LADDER) { LADDERS } else { GROUND };
    let others =
        [GROUND, LADDERS, BACKGROUND, SCENERY, scatter::LAYER].into_iter().filter(|&name| name != own);
    others.flat_map(|name| named(map, name)).any(|id| id == layer)
}

/// The first layer of scenery with room for a prop, so that it takes no piece out of another.
pub fn for_prop(map: &Map, usage: &TileUsage, area: Area) -> Home {
    let has_room = |&id: &u32| {
        let is_empty = |cells: &Cells| area.cells().all(|at| cells.get(at.x, at.y).is_empty());
        is_plain(map, id) && tree::cells(map, id).is_some_and(is_empty)
    };
    let found = named(map, SCENERY).chain(named(map, "Decoration")).find(has_room);
    found.map_or(Home::New(SCENERY, behind_ground(map, usage)), Home::Layer)
}

/// The index for a layer that is just in front of the image layers at the back.
pub fn before_pictures(map: &Map) -> usize {
    map.layers.iter().take_while(|layer| matches!(layer.content, Content::Image { .. })).count()
}

/// The index for a layer that is just behind all the tiles that the hero can meet.
pub fn behind_ground(map: &Map, usage: &TileUsage) -> usize {
    let played: Vec<u32> =
        usage.layers_with(|tile| !tile.roles.is_empty()).into_iter().chain(named(map, GROUND)).collect();
    let is_played = |layer: &Layer| {
        tree::front_to_back(std::slice::from_ref(layer)).iter().any(|(_, it)| played.contains(&it.id))
    };
    map.layers.iter().position(is_played).unwrap_or(map.layers.len())
}
