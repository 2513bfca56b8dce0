//! What each layer and class of a map was taken for, so that a wrong guess can be put right under `[names]`.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::layer_info::{Item, LayerInfo, Unmarked};
use super::markers::Marker;
use super::told::key_of;
use super::vocabulary::Trust;
use crate::level::{Class, Roles};
use crate::map::{Map, Selector};

/// What the tiles and objects of one layer, class or name were taken for.
#[derive(Clone, Debug, PartialEq)]
pub struct Interpretation {
    /// What picks them.
    pub selector: Selector,
    /// How many there are.
    pub count: usize,
    /// Each key of `[names]` that some of them stand for, with how many do.
    pub taken_for: BTreeMap<String, usize>,
    /// Whether some of that rests on a weak word, or on the want of anything better.
    pub is_guess: bool,
    /// The id of the layer that holds the first.
    pub layer: u32,
    /// The id of the first that is an object.
    pub object: Option<u32>,
}

/// The layers from the front to the back, and then what is on them.
pub(super) fn list<'s, 'a: 's>(
    map: &Map,
    layers: &[LayerInfo],
    markers: impl Iterator<Item = &'s Marker<'s, 'a>>,
) -> Vec<Interpretation> {
    let classes: FxHashMap<usize, (Class, Trust)> =
        markers.map(|marker| (address(marker.item), (marker.class, marker.trust))).collect();
    let (mut all, mut places) = (Vec::<Interpretation>::new(), FxHashMap::default());
    let items = layers.iter().rev().flat_map(|layer| layer.items.iter().map(move |item| (layer, item)));
    let of_layers = items.clone().filter(|(layer, _)| !layer.tiled.name.trim().is_empty());
    let of_layers = of_layers.map(|(layer, item)| (Selector::Layer(layer.tiled.name.clone()), layer, item));
    let of_items = items.filter_map(|(layer, item)| Some((selector_of(map, item)?, layer, item)));
    for (selector, layer, item) in of_layers.chain(of_items) {
        let is_layer = matches!(selector, Selector::Layer(_));
        let place = *places.entry(selector.to_string()).or_insert(all.len());
        if place == all.len() {
            let (layer, object) = (layer.tiled.id, item.object.filter(|_| !is_layer).map(|object| object.id));
            all.push(Interpretation {
                selector,
                count: 0,
                taken_for: BTreeMap::new(),
                is_guess: false,
                layer,
                object,
            });
        }
        let (found, class, roles) = (&mut all[place], classes.get(&address(item)), layer.all_roles_of(item));
        found.count += item.count;
        for key in roles.rows().map(key_of).chain(class.map(|(class, _)| class.about().name.to_owned())) {
            *found.taken_for.entry(key).or_default() += item.count;
        }
        let is_only_ground = layer.unmarked == Unmarked::Guessed && roles.contains(Roles::SOLID);
        let is_weakly_named = class.is_some_and(|&(_, trust)| trust <= Trust::Loose);
        let has_own_row = is_layer && selector_of(map, item).is_some();
        found.is_guess |=
            !item.claims.is_told && (is_layer && is_only_ground || is_weakly_named && !has_own_row);
    }
    all
}

fn address(item: &Item) -> usize {
    std::ptr::from_ref(item).addr()
}

/// The plainest selector that picks an item and those like it. Scenery has many pictures, so only an object's counts.
fn selector_of(map: &Map, item: &Item) -> Option<Selector> {
    let (tile, said) = (map.tile_data(item.gid), |name: &&String| !name.trim().is_empty());
    let class = item.object.map(|it| &it.class).filter(said).or(tile.map(|it| &it.class).filter(said));
    let name = || Some(Selector::Name(item.object.map(|it| &it.name).filter(said)?.clone()));
    let image = || {
        let file =
            item.object.and(tile)?.image.as_ref().filter(|it| it.embedded.is_none())?.path.file_name()?;
        Some(Selector::Image(file.to_string_lossy().into_owned()))
    };
    class.cloned().map(Selector::Class).or_else(name).or_else(image)
}
