//! Flattens a map's groups, and lists what each layer holds: its distinct tiles, or its objects.

use std::collections::BTreeMap;

use super::claims::Claims;
use super::names::read;
use super::rules::{Effect, Source, Tally};
use super::surfaces::Surfaces;
use super::told::Lines;
use super::vocabulary::{Meaning, Places, Trust};
use crate::level::{Class, Roles};
use crate::map::{Content, Gid, Layer, Map, Object, PlacedLayer, Shape};

/// Tile ids below this are looked up in a table; a map seldom has others.
pub(super) const DENSE_IDS: usize = 1 << 16;

/// The most cells that a picture of the hero, or of a flag, is made of.
const MARKER_CELLS: usize = 2;

pub(super) const BLOCKING: Roles = Roles::SOLID.union(Roles::ONE_WAY);

/// What is known of a tile layer or an object layer: what it claims, and what it holds.
pub(super) struct LayerInfo<'a> {
    /// The layer as the map has it.
    pub tiled: &'a Layer,
    /// Its own and its groups'.
    pub claims: Claims<'a>,
    /// In pixels, with its groups'.
    pub offset: [f64; 2],
    pub items: Vec<Item<'a>>,
    /// Whether what is on it may block, which is not so for scenery.
    pub blocks: bool,
    pub unmarked: Unmarked,
}

/// Which of a layer's tiles are solid though they do not say so.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unmarked {
    None,
    /// All, because of the layer's name.
    Hinted,
    /// Those with collision shapes.
    Shaped,
    /// All, because the map has no other ground.
    Guessed,
}

/// An object, or all the cells of a layer that hold one tile.
pub(super) struct Item<'a> {
    pub claims: Claims<'a>,
    pub object: Option<&'a Object>,
    /// Without its flips if it stands for cells; empty for an object with no tile.
    pub gid: Gid,
    pub count: usize,
    pub has_shapes: bool,
    /// Whether the map says if it is solid, whatever the game then makes of it.
    marks_solidity: bool,
}

impl<'a> Item<'a> {
    pub fn of_cells(map: &'a Map, gid: Gid, count: usize) -> Item<'a> {
        let claims = map.tile(gid).map_or_else(Claims::default, |(tileset, id)| Claims::of_tile(tileset, id));
        Item { count, ..Item::new(map, gid, claims) }
    }

    fn new(map: &Map, gid: Gid, claims: Claims<'a>) -> Item<'a> {
        let marks_solidity = claims.says_whether_solid() && claims.surfaces.roles().is_empty();
        Item { claims, object: None, gid, count: 1, has_shapes: has_shapes(map, gid), marks_solidity }
    }

    /// A few such tiles, added to a map, say nothing of what the rest of its ground is.
    pub fn has_surface(&self) -> bool {
        !self.claims.surfaces.roles().is_empty()
    }

    fn of_object(map: &'a Map, object: &'a Object) -> Item<'a> {
        let gid = if let Shape::Tile(gid) = object.shape { gid } else { Gid::EMPTY };
        Item { object: Some(object), ..Item::new(map, gid, Claims::of_object(map, object)) }
    }
}

fn has_shapes(map: &Map, gid: Gid) -> bool {
    map.tile_data(gid).is_some_and(|tile| !tile.shapes.is_empty())
}

/// Every tile layer and object layer, from the back to the front.
pub(super) fn list_layers(map: &Map) -> Vec<LayerInfo<'_>> {
    let placed = map.walk();
    let layers = placed.iter().filter_map(|placed| {
        let items = match &placed.layer.content {
            Content::Tiles(cells) => count_tiles(cells.gids())
                .into_iter()
                .map(|(id, count)| Item::of_cells(map, Gid(id), count))
                .collect(),
            Content::Objects { objects, .. } => {
                objects.iter().map(|object| Item::of_object(map, object)).collect()
            }
            Content::Image { .. } | Content::Group(_) => return None,
        };
        let mut layer = LayerInfo::new(map, placed, items);
        layer.take_as_marker();
        Some(layer)
    });
    layers.collect()
}

/// How many cells hold each tile, in rising order of id.
fn count_tiles(gids: &[Gid]) -> Vec<(u32, usize)> {
    // Neighbours are counted apart, so that in a row of one tile no cell waits for the one before.
    const LANES: usize = 4;
    let (mut dense, mut sparse) = (Vec::<[u32; LANES]>::new(), BTreeMap::new());
    let (runs, rest) = gids.as_chunks::<64>();
    let mut last = [Gid::EMPTY; 64];
    last[..rest.len()].copy_from_slice(rest);
    for run in runs.iter().chain([&last]) {
        let (any, all) = run.iter().fold((0, u32::MAX), |(any, all), gid| (any | gid.id(), all & gid.id()));
        let highest = any as usize;
        if highest >= DENSE_IDS {
            run.iter().for_each(|gid| *sparse.entry(gid.id()).or_default() += 1);
            continue;
        }
        if highest >= dense.len() {
            dense.resize(highest + 1, [0; LANES]);
        }
        if any == all {
            // Most of a map is sky or rock.
            dense[highest][0] += run.len() as u32;
            continue;
        }
        for cells in run.as_chunks::<LANES>().0 {
            (0..LANES).for_each(|lane| dense[usize::from(cells[lane].0 as u16)][lane] += 1);
        }
    }
    for (id, lanes) in (0..).zip(dense).filter(|(_, lanes)| *lanes != [0; LANES]) {
        *sparse.entry(id).or_default() += lanes.iter().sum::<u32>() as usize;
    }
    sparse.into_iter().filter(|&(id, _)| id > 0).collect()
}

impl<'a> LayerInfo<'a> {
    /// What the game says of the layer, or else of its nearest group, holds for each item that has no line of its own.
    pub fn new(map: &'a Map, placed: &PlacedLayer<'a>, mut items: Vec<Item<'a>>) -> LayerInfo<'a> {
        let outward = || [&placed.layer].into_iter().chain(placed.parents.iter().rev());
        let lines = Lines::within(map, &outward().copied().collect::<Vec<_>>());
        let claims = outward().find_map(|layer| lines.of_layer(layer)).unwrap_or_else(|| {
            let mut claims = Claims::of_layer(placed.layer);
            outward().skip(1).for_each(|group| claims.inherit(&Claims::of_layer(group)));
            claims
        });
        for item in &mut items {
            let own = item.object.map_or_else(|| lines.of_tile(item.gid), |object| lines.of_object(object));
            if let Some(told) = own.or_else(|| claims.is_told.then(|| claims.clone())) {
                item.claims = told;
            }
        }
        let blocks = claims.scenery.is_none() || claims.yes.intersects(BLOCKING);
        LayerInfo {
            tiled: placed.layer,
            claims,
            offset: placed.offset,
            items,
            blocks,
            unmarked: Unmarked::None,
        }
    }

    /// A tile layer named `Player` or `End` marks a place if it is all but empty. A fuller one is the level.
    fn take_as_marker(&mut self) {
        let name = &self.tiled.name;
        if self.tiled.cells().is_some() && self.count() <= MARKER_CELLS && self.claims.is_silent() {
            let meaning = read(name, Places::OBJECT_LAYER).meaning;
            if matches!(meaning, Some((Meaning::Class(Class::Spawn | Class::Exit), trust)) if trust != Trust::Loose)
            {
                self.claims.hear_name(name, Places::OBJECT_LAYER, "layer name");
            }
        }
    }

    /// What an item is, if it is not mere ground.
    pub fn class_of(&self, item: &Item) -> Option<(Class, Trust)> {
        if item.claims.is_told {
            return item.claims.class;
        }
        let is_nameless = item.claims.is_silent() && item.object.is_none_or(|object| object.class.is_empty());
        let of_layer =
            self.claims.class.filter(|_| is_nameless).map(|(class, trust)| (class, trust.min(Trust::Loose)));
        item.claims.class.or(of_layer).filter(|&(class, trust)| match (class, item.object) {
            // Another game's moving platform keeps its course in code, so here it stands still.
            (Class::Mover, Some(object)) => trust == Trust::Own || is_path(object),
            _ if trust <= Trust::Loose && item.claims.has_own_role() => false,
            (Class::Spawn, Some(object)) => trust == Trust::Own || !is_path(object),
            (_, Some(_)) => true,
            (Class::Coin, None) => !item.claims.yes.contains(Roles::SOLID),
            (_, None) => class.about().can_be_tile,
        })
    }

    /// The surfaces that an item has on this layer.
    pub fn surfaces_of(&self, item: &Item) -> Surfaces {
        let own = item.claims.surfaces;
        let surfaces = if item.claims.is_told { own } else { own.within(self.claims.surfaces) };
        // A floor that is only scenery here does not coat the real one in its cell.
        let is_picture = || self.roles_of(item).is_empty() && !self.offered(item).is_empty();
        if surfaces.yes.is_empty() || !self.is_ground(item) || is_picture() {
            Surfaces::default()
        } else {
            surfaces
        }
    }

    /// An item's roles and surfaces together.
    pub fn all_roles_of(&self, item: &Item) -> Roles {
        self.roles_of(item) | self.surfaces_of(item).roles()
    }

    /// Whether an item covers some area, and is no thing.
    fn is_ground(&self, item: &Item) -> bool {
        let has_no_extent = item.object.is_some_and(|it| matches!(it.shape, Shape::Point | Shape::Text(_)));
        !has_no_extent && self.class_of(item).is_none()
    }

    /// The roles that an item has on this layer, apart from its surfaces.
    pub fn roles_of(&self, item: &Item) -> Roles {
        let (own, layer) = (&item.claims, &self.claims);
        let mut roles = self.offered(item);
        if own.is_told {
            return settled(roles);
        }
        if !self.blocks && !own.speaks_as_object() {
            roles -= BLOCKING;
        }
        if layer.no.contains(Roles::SOLID) && !layer.yes.contains(Roles::ONE_WAY) {
            roles -= BLOCKING;
        }
        settled(roles - own.no - layer.no)
    }

    /// The roles that an item would have if nothing took any away.
    fn offered(&self, item: &Item) -> Roles {
        let own = &item.claims;
        if !self.is_ground(item) {
            return Roles::empty();
        }
        if own.is_told {
            return own.yes;
        }
        let mut roles = own.yes | own.hinted | self.claims.yes;
        if matches!(own.class.or(self.claims.class), Some((Class::Mover, _))) && roles.is_empty() {
            roles = Roles::ONE_WAY;
        }
        if roles.is_empty() && self.takes_as_solid(item) { Roles::SOLID } else { roles }
    }

    fn takes_as_solid(&self, item: &Item) -> bool {
        let is_fluid = item.claims.surfaces.within(self.claims.surfaces).is_fluid();
        let is_bare = item.claims.is_silent() && item.claims.scenery.is_none() && !is_fluid;
        let is_surface = |name| !read(name, Places::OBJECT).surfaces.is_empty();
        let is_nameless =
            item.object.is_none_or(|object| object.class.is_empty() || is_surface(&object.class));
        match self.unmarked {
            Unmarked::None => false,
            Unmarked::Shaped => is_bare && item.has_shapes,
            Unmarked::Hinted | Unmarked::Guessed => is_bare && is_nameless,
        }
    }

    /// Lets a weak name such as `Ground` count, unless something on the layer says whether it is solid.
    pub fn take_hint(&mut self) {
        if self.claims.hinted.contains(Roles::SOLID) && !self.items.iter().any(|it| it.marks_solidity) {
            // Where most of the ground has been given shapes, what has none is grass and flowers.
            let cells = |shaped| {
                self.items.iter().filter(move |it| it.has_shapes == shaped).map(|it| it.count).sum::<usize>()
            };
            self.unmarked = if cells(true) > 3 * cells(false) { Unmarked::Shaped } else { Unmarked::Hinted };
        }
    }

    /// How many filled cells or objects it has.
    pub fn count(&self) -> usize {
        self.items.iter().map(|item| item.count).sum()
    }

    pub fn holds_solids(&self) -> bool {
        self.items.iter().any(|item| self.roles_of(item).contains(Roles::SOLID))
    }

    /// Whether it has solids besides those that bring a surface.
    pub fn holds_plain_solids(&self) -> bool {
        self.items.iter().any(|item| !item.has_surface() && self.roles_of(item).contains(Roles::SOLID))
    }

    /// Notes the names that gave an item its roles, or took them away.
    pub fn credit_roles(&self, item: &Item<'a>, tally: &mut Tally<'a>) {
        let (roles, offered) = (self.roles_of(item), self.offered(item));
        let own = item.claims.yes | item.claims.hinted;
        let by_default = roles.contains(Roles::SOLID) && !(own | self.claims.yes).contains(Roles::SOLID);
        let of_layer =
            if by_default && self.unmarked == Unmarked::Hinted { roles } else { roles & self.claims.yes };
        let givers = [(&item.claims, roles), (&self.claims, of_layer)];
        for (claims, given) in givers.into_iter().take(if item.claims.is_told { 1 } else { 2 }) {
            let counts = |source: &&Source| match source.effect {
                Effect::Role(role) => given.contains(role),
                Effect::Surface(role) => self.surfaces_of(item).roles().contains(role),
                Effect::Denial(role) => offered.contains(role),
                Effect::Scenery => !self.blocks && (settled(offered) - roles).intersects(BLOCKING),
                Effect::Nothing => true,
                Effect::Class(_) => false,
            };
            claims.sources.iter().filter(counts).for_each(|&source| tally.add(source, item.count));
        }
        let from = match self.unmarked {
            Unmarked::Shaped if by_default => "collision shapes on layer",
            Unmarked::Guessed if by_default => "for want of other ground, layer",
            _ => return,
        };
        tally.add(Source { from, name: &self.tiled.name, effect: Effect::Role(Roles::SOLID) }, item.count);
    }

    /// Notes the name that gave an item its class.
    pub fn credit_class(&self, item: &Item<'a>, class: Class, tally: &mut Tally<'a>) {
        let mut sources = item.claims.sources.iter().chain(&self.claims.sources);
        if let Some(&source) = sources.find(|source| source.effect == Effect::Class(class)) {
            tally.add(source, 1);
        }
    }
}

/// A ladder that cannot be climbed, or a one-way platform that blocks every way, is never what was meant.
pub(super) fn settled(roles: Roles) -> Roles {
    if roles.intersects(Roles::LADDER | Roles::ONE_WAY) { roles - Roles::SOLID } else { roles }
}

pub(super) fn is_path(object: &Object) -> bool {
    matches!(object.shape, Shape::Polyline(_) | Shape::Polygon(_))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tiles_are_counted_in_even_runs_in_mixed_ones_and_past_the_table() {
        let high = DENSE_IDS as u32 + 7;
        let cells = [vec![7; 130], [7 | Gid::FLIP_X, 0, 300].repeat(40), vec![high, 7, high]].concat();
        let gids = Vec::from_iter(cells.into_iter().map(Gid));
        assert_eq!(count_tiles(&gids), [(7, 171), (300, 40), (high, 2)]);
    }
}
