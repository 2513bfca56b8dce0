//! Turns a [`Map`] into a [`Level`], by our own names and by those that other games use.
//!
//! `layer_info` lists what each layer holds and what each of those `claims` to be, in the words of `vocabulary`.
//! `solidity` settles which layers are the ground, `ground` lays them into the grid with their `surfaces`, and
//! `markers` and
//! `things` make the objects. Guesses are tested in `overreach`, `ground_trial`, `spawns` and `exits`.
//! What a game has `told` takes the place of them all, and `advice` words the line that would.

mod advice;
mod casting;
mod claims;
mod cut;
mod defaults;
mod exits;
mod ground;
mod ground_trial;
mod hatch;
mod idle_surfaces;
mod interpretation;
mod knobs;
mod layer_info;
mod markers;
mod names;
mod needs;
mod outline;
mod overreach;
mod properties;
mod rules;
mod solidity;
mod spawns;
mod spelling;
mod start;
mod suggest;
mod surface_claims;
mod surfaces;
#[cfg(test)]
mod tests;
mod things;
mod tile_shapes;
mod told;
mod values;
mod vocabulary;

use anyhow::{Context, Result, ensure};

pub use advice::advised_line;
pub use interpretation::Interpretation;
pub use knobs::tuning;
pub use names::same_name;
pub use rules::{Effect, Rule};
pub use start::Start;
pub use suggest::did_you_mean;
pub use told::name_keys;
pub use values::{as_number, is_flag, is_true, property};

use crate::geometry::{Point, Rect, TILE, cell_of};
use crate::level::{Class, Level, Material, Roles};
use crate::map::limits::CELLS;
use crate::map::{Area, Gid, Map, Object, Tileset};
use claims::Claims;
use ground_trial::Ground;
use layer_info::LayerInfo;
use outline::Outline;
use spawns::Spawns;

/// The most coins and other things that a level may have.
const MOST_THINGS: usize = 1_000_000;

/// A level, and how it was read from its map.
#[derive(Clone, Debug)]
pub struct Understanding {
    /// What is played.
    pub level: Level,
    /// Which name gave which role.
    pub rules: Vec<Rule>,
    /// What looks like a mistake, the map's own warnings first. Empty for a sound map.
    pub warnings: Vec<String>,
    /// How the start was chosen.
    pub start: Start,
    /// The map's cells: for an infinite map, the least area that holds its tiles.
    pub area: Area,
    /// Each distinct tile of each tile layer, in order of layer id and gid.
    pub tiles: Vec<TileUse>,
    /// The ids of the layers that gave ground, ladders, hazards or the spawn, from the back to the front.
    pub played_layers: Vec<u32>,
    /// How many objects the map has, with a class or without.
    pub objects: usize,
}

/// A tile on one layer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct TileUse {
    /// The layer's id.
    pub layer: u32,
    /// The tile, without flips.
    pub gid: Gid,
    /// How many cells of the layer hold it.
    pub cells: usize,
    /// Its roles there.
    pub roles: Roles,
}

/// The roles that a tile has by itself, whatever layer it is put on.
pub fn tile_roles(tileset: &Tileset, id: u32) -> Roles {
    tile_material(tileset, id).roles
}

/// The same, with the speed of its surface.
pub fn tile_material(tileset: &Tileset, id: u32) -> Material {
    let claims = Claims::of_tile(tileset, id);
    claims.surfaces.on(layer_info::settled((claims.yes | claims.hinted) - claims.no), Gid::EMPTY)
}

/// The roles that a tile would have on a layer if it were the only one there. This reads no cells.
pub fn roles_on_layer(map: &Map, layer_id: u32, gid: Gid) -> Roles {
    let map = &*defaults::filled_in(map);
    let Some(placed) = map.walk().into_iter().find(|placed| placed.layer.id == layer_id) else {
        return Roles::empty();
    };
    let mut layer = LayerInfo::new(map, &placed, vec![layer_info::Item::of_cells(map, gid, 1)]);
    layer.take_hint();
    layer.all_roles_of(&layer.items[0])
}

/// The class that an object has by itself, whatever layer it is on.
pub fn object_class(map: &Map, object: &Object) -> Option<Class> {
    let claims =
        told::Lines::within(map, &[]).of_object(object).unwrap_or_else(|| Claims::of_object(map, object));
    claims.class.map(|(class, _)| class)
}

/// Reads a map as a level. An error names the map's file.
pub fn understand(map: &Map) -> Result<Understanding> {
    read(&defaults::filled_in(map), None).with_context(|| map.path.display().to_string())
}

/// What each layer and class of a map was taken for, and the map's warnings.
pub fn interpret(map: &Map) -> Result<(Vec<Interpretation>, Vec<String>)> {
    let mut all = Vec::new();
    let warnings = read(&defaults::filled_in(map), Some(&mut all))?.warnings;
    Ok((all, warnings))
}

fn read(map: &Map, interpretations: Option<&mut Vec<Interpretation>>) -> Result<Understanding> {
    let mut warnings = map.warnings.clone();
    let tuning = knobs::read(map, &mut warnings)?;
    let hero_width = crate::tuning::Physics::new(&tuning).width;
    let mut layers = layer_info::list_layers(map);
    spelling::near_misses(map, &layers, &mut warnings);
    warnings.extend(overreach::withdraw(map, &mut layers));
    let warning = solidity::settle(&mut layers);

    let area = map.area();
    let played = if map.infinite { area.union(reach_of_objects(map, &layers)) } else { area };
    let played = Area { width: played.width.max(1), height: played.height.max(1), ..played };
    ensure!(
        played.count() <= CELLS,
        "its tiles and objects span {} x {} cells, past the limit of {CELLS}",
        played.width,
        played.height
    );
    let lay = |layers: &[LayerInfo]| ground::lay(map, layers, played, hero_width);
    if solidity::has_rival_grounds(&layers) {
        solidity::drop_traced_layers(&mut layers, lay)?;
    }
    let ground = Ground { grid: lay(&layers)?, warning };
    let find_start = |layers: &[LayerInfo]| {
        let mut markers = markers::find(map, layers)?;
        markers::drop_unlisted(map, &mut markers);
        Ok(Spawns::take_from(&mut markers).likeliest())
    };
    let Ground { grid, warning } = ground_trial::reconsider(&mut layers, ground, find_start, lay)?;
    warnings.extend(warning);

    let mut markers = markers::find(map, &layers)?;
    warnings.extend(markers::drop_unlisted(map, &mut markers));
    let spawns = Spawns::take_from(&mut markers);
    warnings.extend(exits::choose(map, &mut markers, spawns.likeliest()));
    let things = things::build(map, &markers, &grid, &mut warnings)?;
    let mut level = Level::new(grid, things, Point::ZERO, &tuning);
    level.needs = needs::read(&map.properties, &mut warnings);
    level.casting = casting::casting(map, level.things(), &mut warnings);
    warnings.extend(idle_surfaces::warnings(&layers, &level));
    let (start, spawn) = spawns.place_hero(map, &mut level, &mut warnings);

    if let Some(all) = interpretations {
        *all = interpretation::list(map, &layers, markers.iter().chain(spawn));
    }

    let mut tally = rules::Tally::default();
    for marker in markers.iter().chain(spawn) {
        marker.layer.credit_class(marker.item, marker.class, &mut tally);
    }
    let (mut tiles, mut objects) = (Vec::new(), 0);
    for layer in &layers {
        for item in &layer.items {
            layer.credit_roles(item, &mut tally);
            match item.object {
                Some(_) => objects += 1,
                None => tiles.push(TileUse {
                    layer: layer.tiled.id,
                    gid: item.gid,
                    cells: item.count,
                    roles: layer.all_roles_of(item),
                }),
            }
        }
    }
    tiles.sort_by_key(|tile| tile.layer);
    let is_played = |layer: &&LayerInfo| {
        layer.items.iter().any(|item| {
            !layer.roles_of(item).is_empty() || matches!(layer.class_of(item), Some((Class::Spawn, _)))
        })
    };
    let played_layers = layers.iter().filter(is_played).map(|layer| layer.tiled.id).collect();
    Ok(Understanding {
        level,
        played_layers,
        rules: tally.into_rules(),
        warnings,
        start,
        area,
        tiles,
        objects,
    })
}

/// An infinite map has no edges of its own: it reaches as far as its tiles, and the objects that can be met.
fn reach_of_objects(map: &Map, layers: &[LayerInfo]) -> Area {
    let of_objects = layers.iter().flat_map(|layer| {
        let is_met = |item: &&layer_info::Item| {
            layer.all_roles_of(item).intersects(Roles::FLOORS | Roles::SURFACES)
                || layer.class_of(item).is_some_and(|(class, _)| class != Class::Room)
        };
        let objects = layer.items.iter().filter(is_met).filter_map(|item| item.object);
        objects.map(|object| Outline::of_object(map, object, layer.offset).bounds())
    });
    let all = of_objects.reduce(Rect::union).unwrap_or_default();
    let cell = |at| cell_of(at).clamp((i32::MIN / 2).into(), (i32::MAX / 2).into()) as i32;
    let (x, y) = (cell(all.left), cell(all.top));
    let extent = |from: i32, to| cell(to + TILE - 1).abs_diff(from);
    Area { x, y, width: extent(x, all.right), height: extent(y, all.bottom) }
}

/// How a message names an object.
fn place_of(layer: &LayerInfo, object: &Object) -> String {
    let title = [&object.name, &object.class].into_iter().find(|title| !title.is_empty());
    let title = title.map_or_else(String::new, |title| format!(" ({title})"));
    format!("object {}{title} on layer {:?}", object.id, layer.tiled.name)
}
