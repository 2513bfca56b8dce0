//! Takes back a role that a doubtful name gave to a whole layer, where the layer does not look the part.

use super::layer_info::{Item, LayerInfo};
use super::names::read;
use super::rules::{Effect, Source};
use super::vocabulary::{Places, Trust};
use super::{advice, told};
use crate::level::{MATERIALS, Roles};
use crate::map::{Gid, Map};

/// In cells. Only a name that is beyond doubt makes a wider net.
const WIDEST_LADDER: usize = 3;

/// Returns a warning for each name that is taken back.
pub(super) fn withdraw(map: &Map, layers: &mut [LayerInfo]) -> Vec<String> {
    let mut warnings = Vec::new();
    for index in 0..layers.len() {
        for source in doubtful_sources(&layers[index]) {
            let Some(why) = objection(map, layers, &layers[index], source) else { continue };
            let layer = &mut layers[index];
            layer.claims.withdraw(source);
            layer.items.iter_mut().for_each(|item| item.claims.withdraw(source));
            let Source { from, name, effect } = source;
            let property = MATERIALS.iter().find(|it| Effect::Role(it.role) == effect);
            warnings.push(format!(
                "the {from} {name:?} does not give layer {:?} the role {effect}, as {why}. \
                 If it should, give the layer the property {:?}, or say so {}",
                layer.tiled.name,
                property.map_or("", |it| it.name),
                advice::line_for_layer(&property.map(told::key_of).unwrap_or_default(), layer)
            ));
        }
    }
    warnings
}

fn is_property(source: Source) -> bool {
    source.from.ends_with("property")
}

/// Another game's property on a layer or a tileset may only say what is among its tiles, as `hasLadders` does.
/// So may a layer's name that has other words too, as `Lava Caves` does.
fn doubtful_sources<'a>(layer: &LayerInfo<'a>) -> Vec<Source<'a>> {
    let of_tiles = layer.items.iter().flat_map(|item| &item.claims.sources);
    let mut sources = layer.claims.sources.clone();
    for source in of_tiles.filter(|source| source.from == "tileset property") {
        if !sources.contains(source) {
            sources.push(*source);
        }
    }
    sources.retain(|_| !layer.claims.is_told);
    sources.retain(|&source| {
        let place = if is_property(source) { Places::PROPERTY } else { Places::TILE_LAYER };
        match read(source.name, place).meaning {
            Some((_, Trust::Loose)) => true,
            Some((_, Trust::Plain)) => is_property(source) && source.effect != Effect::Role(Roles::SOLID),
            _ => false,
        }
    });
    sources
}

/// Why a layer cannot all have the role that `source` gives it.
fn objection(map: &Map, layers: &[LayerInfo], layer: &LayerInfo, source: Source) -> Option<&'static str> {
    let is_of_layer = layer.claims.sources.contains(&source);
    // An item that has the role by a name of its own loses nothing.
    let depends = |item: &Item| {
        let mut givers = item.claims.sources.iter().filter(|other| other.effect == source.effect);
        !item.claims.is_told
            && (is_of_layer || item.claims.sources.contains(&source))
            && givers.all(|other| *other == source)
    };
    let count = layer.items.iter().filter(|item| depends(item)).map(|item| item.count).sum::<usize>();
    let cells = layer.tiled.cells();
    match source.effect {
        _ if count == 0 => None,
        Effect::Role(Roles::LADDER) => {
            (broad_count(map, layer, depends) * 2 > count).then_some("most of it is too broad for a ladder")
        }
        Effect::Role(Roles::HAZARD) if cells.is_some() => {
            let played =
                || layers.iter().filter(|it| it.tiled.cells().is_some() && it.claims.scenery.is_none());
            let is_ground = |it: &LayerInfo| it.claims.hinted.contains(Roles::SOLID) || it.holds_solids();
            let has_other_ground = layers.iter().any(|it| it.tiled.id != layer.tiled.id && is_ground(it));
            let is_most = count * 2 > played().map(LayerInfo::count).sum();
            (is_most && !has_other_ground).then_some("there would be nothing safe to stand on")
        }
        Effect::Role(Roles::SOLID) => {
            cells.is_some_and(|cells| count == cells.gids().len()).then_some("it fills the whole map")
        }
        _ => None,
    }
}

/// How many of the objects or cells that `counts` are wider than a ladder, alone or in a row.
fn broad_count(map: &Map, layer: &LayerInfo, counts: impl Fn(&Item) -> bool) -> usize {
    let items = layer.items.iter().filter(|item| counts(item));
    let Some(cells) = layer.tiled.cells() else {
        let boxes = items.filter_map(|item| item.object).map(|object| object.bounds(map));
        let widest = WIDEST_LADDER as f64 * f64::from(map.tile_width);
        return boxes.filter(|[left, top, right, bottom]| right - left > widest.max(bottom - top)).count();
    };
    let ids: Vec<u32> = items.map(|item| item.gid.id()).collect();
    let is_counted = |gid: &Gid| !gid.is_empty() && ids.binary_search(&gid.id()).is_ok();
    let runs = cells.rows().flat_map(|(_, row)| row.split(|gid| !is_counted(gid)));
    runs.map(<[_]>::len).filter(|&length| length > WIDEST_LADDER).sum()
}
