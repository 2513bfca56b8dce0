//! Settles which layers are the ground, from the plainest evidence down to a guess.

use super::advice;
use super::layer_info::{BLOCKING, Item, LayerInfo, Unmarked};
use super::vocabulary::Scenery;
use crate::level::{Grid, Roles};
use crate::map::Cells;

const CURE: &str = "Give the tiles of the ground, or their layer, the property \"collides\"";

/// A layer that fills more of the map than this is a backdrop, and never guessed to be the ground.
const BACKDROP_PERCENT: usize = 85;

/// This many objects with weak names may be just the bounds of a level whose ground is tiles.
const ODD_OBJECTS: usize = 3;

/// Sets each layer's `blocks` and `unmarked`, and returns a warning if the map leaves its ground in doubt.
pub(super) fn settle(layers: &mut [LayerInfo]) -> Option<String> {
    layers.iter_mut().for_each(LayerInfo::take_hint);
    // A stray solid object, such as a crate, does not make a map's main layer scenery.
    let can_be_ground = |layer: &LayerInfo| {
        layer.tiled.cells().is_some()
            || layer.claims.says_whether_solid()
            || layer.unmarked == Unmarked::Hinted
    };
    for scenery in [Scenery::Front, Scenery::Back] {
        // A backdrop of plain rock must not wall in a level whose floors all have surfaces.
        let holds =
            if scenery == Scenery::Front { LayerInfo::holds_plain_solids } else { LayerInfo::holds_solids };
        if !layers.iter().any(|layer| can_be_ground(layer) && holds(layer)) {
            for layer in layers.iter_mut().filter(|layer| layer.claims.scenery == Some(scenery)) {
                let blocked = std::mem::replace(&mut layer.blocks, true);
                layer.blocks = blocked || layer.holds_solids();
            }
        }
    }
    for scenery in [None, Some(Scenery::Front), Some(Scenery::Back)] {
        if has_ground(layers, |item| !item.has_surface()) {
            return None;
        }
        // Scenery is tried only if nothing at all is solid.
        let is_open = scenery.is_none() || !has_ground(layers, |_| true);
        for layer in layers.iter_mut().filter(|layer| is_open && layer.claims.scenery == scenery) {
            try_as_ground(layer, Unmarked::Shaped);
        }
    }
    if has_ground(layers, |_| true) { None } else { guess(layers) }
}

/// Whether anything that `counts` is solid, apart from the odd object with a weak name such as `wall`.
fn has_ground(layers: &[LayerInfo], counts: impl Fn(&Item) -> bool) -> bool {
    let solids = layers
        .iter()
        .flat_map(|layer| layer.items.iter().filter(|item| layer.roles_of(item).contains(Roles::SOLID)));
    let is_odd =
        |item: &Item| item.object.is_some() && item.claims.yes.is_empty() && !item.claims.hinted.is_empty();
    solids
        .filter(|item| counts(item))
        .enumerate()
        .any(|(before, item)| before == ODD_OBJECTS || !is_odd(item))
}

/// Keeps the change only if it makes something solid.
pub(super) fn try_as_ground(layer: &mut LayerInfo, unmarked: Unmarked) -> bool {
    let before = (layer.blocks, layer.unmarked);
    (layer.blocks, layer.unmarked) = (true, unmarked);
    let works = layer.holds_solids();
    if !works {
        (layer.blocks, layer.unmarked) = before;
    }
    works
}

/// The tile layers that could be the ground though nothing says so, by index, the fullest first.
pub(super) fn candidates(layers: &[LayerInfo]) -> Vec<usize> {
    let could_be_ground = |layer: &LayerInfo| {
        let is_no_backdrop = |cells: &Cells| layer.count() * 100 <= cells.gids().len() * BACKDROP_PERCENT;
        layer.claims.scenery != Some(Scenery::Back)
            && !layer.claims.unrelated
            && !layer.claims.is_told
            && layer.tiled.cells().is_some_and(is_no_backdrop)
    };
    let mut candidates: Vec<usize> = (0..layers.len()).filter(|&at| could_be_ground(&layers[at])).collect();
    candidates.sort_by_cached_key(|&at| std::cmp::Reverse(layers[at].count()));
    candidates
}

fn guess(layers: &mut [LayerInfo]) -> Option<String> {
    match candidates(layers).into_iter().find(|&at| try_as_ground(&mut layers[at], Unmarked::Guessed)) {
        Some(at) => warning_of_guess(&layers[at]),
        None => (!layers.iter().any(LayerInfo::holds_solids)).then(|| {
            let fullest =
                layers.iter().filter(|layer| !layer.claims.is_told).max_by_key(|layer| layer.count());
            format!("nothing is solid. {}", fullest.map_or(CURE.to_owned(), cure))
        }),
    }
}

/// How to make a layer the ground beyond doubt.
pub(super) fn cure(layer: &LayerInfo) -> String {
    format!("{CURE}, or say so {}", advice::line_for_layer("solid", layer))
}

/// Many games make their foreground the ground, so that needs no warning.
pub(super) fn warning_of_guess(layer: &LayerInfo) -> Option<String> {
    let name = &layer.tiled.name;
    (layer.claims.scenery != Some(Scenery::Front)).then(|| {
        format!("nothing is marked solid, so layer {name:?} is taken as the ground. {}", cure(layer))
    })
}

/// Whether the map has both a collision layer and tile layers that are solid only by a weak name.
pub(super) fn has_rival_grounds(layers: &[LayerInfo]) -> bool {
    layers.iter().any(|layer| layer.claims.yes.contains(Roles::SOLID) && layer.holds_solids())
        && layers.iter().any(is_hinted_tiles)
}

/// Where a collision layer traces the floors of a layer such as `Ground`, that layer is only the picture: its
/// square cells would spoil the slopes and ledges that were traced. `lay` builds the ground as things stand.
pub(super) fn drop_traced_layers<E>(
    layers: &mut [LayerInfo],
    lay: impl FnOnce(&[LayerInfo]) -> Result<Grid, E>,
) -> Result<(), E> {
    let hinted: Vec<usize> = (0..layers.len()).filter(|&index| is_hinted_tiles(&layers[index])).collect();
    hinted.iter().for_each(|&index| layers[index].unmarked = Unmarked::None);
    let traced = lay(layers)?;
    for index in hinted {
        let Some(cells) = layers[index].tiled.cells() else { continue };
        let area = cells.area();
        let (mut floors, mut covered) = (0, 0);
        for y in area.y + 1..area.bottom() {
            for x in area.x..area.right() {
                if !cells.get(x, y).is_empty() && cells.get(x, y - 1).is_empty() {
                    floors += 1;
                    covered +=
                        usize::from((traced.roles(x, y) | traced.roles(x, y + 1)).intersects(BLOCKING));
                }
            }
        }
        if covered * 2 < floors {
            layers[index].unmarked = Unmarked::Hinted;
        }
    }
    Ok(())
}

fn is_hinted_tiles(layer: &LayerInfo) -> bool {
    layer.unmarked == Unmarked::Hinted && layer.tiled.cells().is_some()
}
