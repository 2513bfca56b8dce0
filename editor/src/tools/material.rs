//! The brushes that lay a material in one drag, and the layer and tiles that each finds for it in a map.

use std::cmp::Reverse;

use rungs_shared::level::{MaterialRow, Roles};
use rungs_shared::map::{Gid, Layer, Map, Properties, Tileset};
use rungs_shared::understand::{TileUse, roles_on_layer, tile_material};

use super::pieces::Pieces;
use super::roles::TileUsage;
use crate::cell::Cell;
use crate::document::{tile_ids, tree};

/// What a brush lays: a ladder, a floor or open space, with one surface or none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MaterialBrush(Roles);

impl MaterialBrush {
    /// The plain ladder brush.
    pub const LADDER: MaterialBrush = MaterialBrush(Roles::LADDER);

    /// Plain ground, for a fix in a map that has none to copy.
    pub const BLOCK: MaterialBrush = MaterialBrush(Roles::SOLID);

    /// How many brushes have a plain digit for a key.
    pub const ON_DIGITS: usize = 8;

    /// A brush for each surface on each shape that it suits. Any past the digits come last, so that no key moves.
    pub fn of_surfaces() -> Vec<MaterialBrush> {
        let shapes = |row: &MaterialRow| {
            row.surface_of.into_iter().chain(row.also_on_ladders.then_some(Roles::LADDER))
        };
        let brushes = |row: &'static MaterialRow| shapes(row).map(|shape| MaterialBrush(shape | row.role));
        let mut all: Vec<_> = Roles::SURFACES.rows().flat_map(brushes).collect();
        all[..MaterialBrush::ON_DIGITS].sort_by_key(|brush| brush.is_ladder());
        all
    }

    /// The roles of what it lays.
    pub fn roles(self) -> Roles {
        self.0
    }

    pub fn surface(self) -> Option<&'static MaterialRow> {
        (self.0 & Roles::SURFACES).foremost()
    }

    pub fn is_ladder(self) -> bool {
        self.0.contains(Roles::LADDER)
    }

    pub fn is_fluid(self) -> bool {
        !self.0.intersects(Roles::SHAPES)
    }

    /// Whether it moves, the way that it is dragged.
    pub fn has_direction(self) -> bool {
        self.surface().is_some_and(MaterialRow::has_speed)
    }

    /// In words, with a capital.
    pub fn name(self) -> String {
        let name = match self.surface() {
            None => "ladder".to_owned(),
            Some(row) if self.is_ladder() => format!("{} ladder", row.label),
            Some(row) if row.also_on_ladders => format!("{} floor", row.label),
            Some(row) => row.label.to_owned(),
        };
        name[..1].to_uppercase() + &name[1..]
    }

    /// The name of the layer that is added for it.
    pub fn layer_name(self) -> String {
        match (self.is_fluid(), self.is_ladder()) {
            (true, _) => self.name(),
            (_, true) => "Ladders".to_owned(),
            _ => "Surfaces".to_owned(),
        }
    }

    /// One line on how to use it.
    pub fn hint(self) -> &'static str {
        match (self.is_fluid(), self.is_ladder(), self.has_direction()) {
            (true, ..) => "Drag over a pit to fill it, or inside the ground to dig a pool.",
            (_, true, true) => "Drag up or down to draw a ladder that runs that way.",
            (_, true, false) => "Drag up or down to draw a ladder, then press F5 to climb it.",
            (_, false, true) => "Drag left or right to draw a floor that runs that way.",
            (_, false, false) => "Drag to draw a floor or a block. It replaces the ground that is there.",
        }
    }

    /// The corner of what a drag lays that is opposite its start. A ladder or a belt is one cell thick.
    pub fn far_corner(self, start: Cell, end: Cell) -> Cell {
        match (self.is_ladder(), self.has_direction()) {
            (true, _) => Cell::new(start.x, end.y),
            (false, true) => Cell::new(end.x, start.y),
            (false, false) => end,
        }
    }

    /// Whether a tile with these roles is what it lays.
    pub fn takes(self, roles: Roles) -> bool {
        let has_shape = match (self.is_fluid(), self.is_ladder()) {
            (true, _) => !roles.intersects(Roles::SHAPES),
            (_, true) => roles.contains(Roles::LADDER),
            _ => roles.intersects(Roles::FLOORS) && !roles.intersects(Roles::LADDER | Roles::HAZARD),
        };
        has_shape && roles & Roles::SURFACES == self.0 & Roles::SURFACES
    }
}

/// What a brush would paint on, and with.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Supplies {
    pub brush: MaterialBrush,
    /// `None` if one must be made.
    pub layer: Option<u32>,
    /// For a drag right or down, and for one the other way. `None` if the map has no such tiles.
    pub pieces: Option<[Pieces; 2]>,
}

impl Supplies {
    /// The tiles that the map uses for the material, or else any that its tilesets have.
    pub fn find(map: &Map, usage: &TileUsage, brush: MaterialBrush) -> Supplies {
        let search = Search { map, usage, brush };
        let is_it = |tile: &TileUse| {
            brush.takes(tile.roles) && (!brush.has_direction() || search.way_of(tile.gid) != 0)
        };
        let used_on = usage.layers_with(is_it).into_iter().find(|&id| tree::cells(map, id).is_some());
        let used = used_on.map(|layer| (layer, usage.favourites(layer, is_it)));
        let find = |way| used.as_ref().and_then(|(layer, tiles)| search.as_used(*layer, tiles, way));
        let find = |way| find(way).or_else(|| search.in_tilesets(way));
        let flip = if brush.is_ladder() { Gid::FLIP_Y } else { Gid::FLIP_X };
        let pieces = match if brush.has_direction() { [find(1), find(-1)] } else { [find(0); 2] } {
            [Some(forward), back] => Some([forward, back.unwrap_or(forward.flipped(flip))]),
            [None, back] => back.map(|back| [back.flipped(flip), back]),
        };
        Supplies { brush, layer: used_on.or_else(|| search.layer_for(pieces)), pieces }
    }
}

struct Search<'a> {
    map: &'a Map,
    usage: &'a TileUsage,
    brush: MaterialBrush,
}

impl Search<'_> {
    /// The sign of a tile's own speed.
    fn way_of(&self, gid: Gid) -> i64 {
        self.map.tile(gid).map_or(0, |(tileset, id)| tile_material(tileset, id).speed.signum())
    }

    /// Pieces from the tiles of a layer, which are listed with the most used first.
    fn as_used(&self, layer: u32, tiles: &[Gid], way: i64) -> Option<Pieces> {
        let favourite = *tiles.iter().find(|&&gid| self.way_of(gid) == way)?;
        let (tileset, id) = self.map.tile(favourite)?;
        // The layer may be what gives these tiles their surface.
        let own =
            MaterialBrush(self.brush.0 & Roles::SHAPES | tile_material(tileset, id).roles & Roles::SURFACES);
        let named = Pieces::named_among(&Search { brush: own, ..*self }.tiles_in(tileset, way));
        let seen = || if way == 0 { Pieces::seen_in(tree::cells(self.map, layer)?, tiles) } else { None };
        named.or_else(seen).or(Some(Pieces::all(favourite)))
    }

    /// Pieces for a map that has no such material to learn from, from the tileset that it uses most.
    fn in_tilesets(&self, way: i64) -> Option<Pieces> {
        let mut tilesets = Vec::from_iter(self.map.tilesets.iter().enumerate());
        tilesets.sort_by_cached_key(|&(index, _)| {
            let own =
                self.usage.0.iter().filter(|tile| tile_ids::tileset_index(self.map, tile.gid) == Some(index));
            Reverse(own.map(|tile| tile.cells).sum::<usize>())
        });
        let tiles = Vec::from_iter(tilesets.iter().map(|(_, tileset)| self.tiles_in(tileset, way)));
        let any = || tiles.iter().flatten().next().map(|&(gid, _)| Pieces::all(gid));
        // Named pieces make a better ladder than one tile does, but a map's own art comes before ours.
        let is_first =
            |index: usize| self.brush.surface().is_none() || tiles[..index].iter().all(Vec::is_empty);
        (0..tiles.len())
            .filter(|&index| is_first(index))
            .find_map(|index| Pieces::named_among(&tiles[index]))
            .or_else(any)
    }

    fn tiles_in<'t>(&self, tileset: &'t Tileset, way: i64) -> Vec<(Gid, &'t Properties)> {
        let suits = |id| {
            let material = tile_material(tileset, id);
            self.brush.takes(material.roles) && material.speed.signum() == way
        };
        let tiles = tileset.tiles.range(..tile_ids::room(self.map, tileset)).filter(|&(&id, _)| suits(id));
        tiles.map(|(id, tile)| (Gid(tileset.first_gid + id), &tile.properties)).collect()
    }

    /// The layer for a material that the map does not use yet: that of its other ladders, or of its ground.
    fn layer_for(&self, pieces: Option<[Pieces; 2]>) -> Option<u32> {
        let Search { map, usage, brush } = *self;
        let shape = brush.0 & Roles::SHAPES;
        let with_shape = usage.layers_with(|tile| tile.roles.intersects(shape));
        let is_named = |layer: &&Layer| match brush.is_ladder() {
            true => layer.name.to_lowercase().contains("ladder"),
            false => layer.name == brush.layer_name() && usage.0.iter().all(|tile| tile.layer != layer.id),
        };
        let named = map.all_layers().filter(is_named).map(|layer| layer.id);
        let suits = |&id: &u32| {
            let keeps_roles = match pieces {
                Some([pieces, _]) => brush.takes(roles_on_layer(map, id, pieces.sample())),
                None => (roles_on_layer(map, id, Gid::EMPTY) - shape).is_empty(),
            };
            // A layer of collisions is often hidden, and is no place for what must be seen.
            let is_seen =
                brush.is_ladder() || tree::placed(map, Some(id)).is_some_and(|placed| placed.visible);
            tree::cells(map, id).is_some() && keeps_roles && is_seen
        };
        with_shape.into_iter().chain(named).find(suits)
    }
}
