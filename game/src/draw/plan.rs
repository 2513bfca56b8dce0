//! A map's tree of layers as a flat list, each with the looks that its groups give it.

use macroquad::math::{BVec2, DVec2};
use rungs_shared::level::{Origin, Roles};
use rungs_shared::map::{Cells, Content, Gid, Map, Object, PlacedLayer, Shape};
use rustc_hash::FxHashSet;

use super::gpu::Blend;
use super::images::Images;
use super::quad::{Extent, Tint};
use super::tiles::{ImagePart, PlacedTile};

/// A layer with one of these words in its name hides the hero.
const FRONT_WORDS: [&str; 6] = ["foreground", "front", "fg", "overlay", "overhead", "above"];

/// About how many cells are looked at to tell whether a layer is scenery.
const SAMPLED_CELLS: usize = 20_000;

/// How a layer is drawn, with what it has from its groups.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayerStyle {
    pub offset: DVec2,
    pub parallax: DVec2,
    pub tint: Tint,
    pub blend: Blend,
    /// Whether its name or its parallax says that it is nearer than the hero.
    pub near: bool,
}

impl LayerStyle {
    fn of(placed: &PlacedLayer) -> LayerStyle {
        let inside_out = || [placed.layer].into_iter().chain(placed.parents.iter().rev().copied());
        let [red, green, blue, alpha] = placed.tint;
        let blend = inside_out().find_map(|layer| match layer.blend_mode.as_str() {
            "add" => Some(Blend::Add),
            "multiply" => Some(Blend::Multiply),
            "screen" => Some(Blend::Screen),
            _ => None,
        });
        let named_near = inside_out()
            .flat_map(|layer| layer.name.split(|letter: char| !letter.is_ascii_alphabetic()))
            .any(|word| FRONT_WORDS.iter().any(|front| word.eq_ignore_ascii_case(front)));
        LayerStyle {
            offset: placed.offset.into(),
            parallax: placed.parallax.into(),
            tint: [red, green, blue, 1.0].map(|part| (part * alpha * placed.opacity.clamp(0.0, 1.0)) as f32),
            blend: blend.unwrap_or(Blend::Over),
            near: named_near || placed.parallax[0] > 1.0,
        }
    }
}

/// A layer that has something to show.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawnLayer {
    pub id: u32,
    pub style: LayerStyle,
    pub art: Art,
}

/// What a [`DrawnLayer`] shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Art {
    /// The cells stay in the map, so that the editor can paint them in place.
    Tiles,
    /// Tile objects by id, in the order drawn.
    Objects(Vec<(u32, PlacedTile)>),
    Image {
        sprite: ImagePart,
        repeat: BVec2,
    },
}

impl DrawnLayer {
    /// Its cells, if it is a tile layer.
    pub fn cells<'a>(&self, map: &'a Map) -> Option<&'a Cells> {
        map.layer(self.id)?.cells()
    }

    pub fn objects(&self) -> &[(u32, PlacedTile)] {
        match &self.art {
            Art::Objects(objects) => objects,
            _ => &[],
        }
    }

    /// Its tile object that has an origin.
    pub fn object(&self, origin: Origin) -> Option<&PlacedTile> {
        self.objects().iter().find(|(id, _)| origin == Origin::TileObject(*id)).map(|(_, placed)| placed)
    }

    /// Whether the two differ in nothing but their objects.
    pub fn is_like(&self, other: &DrawnLayer) -> bool {
        let both_objects = matches!((&self.art, &other.art), (Art::Objects(_), Art::Objects(_)));
        (self.id, self.style) == (other.id, other.style) && (both_objects || self.art == other.art)
    }

    /// The boxes of the objects that are not as they were.
    pub fn changes_from<'a>(&'a self, before: &'a DrawnLayer) -> impl Iterator<Item = Extent> {
        let (now, then) = (self.objects(), before.objects());
        let head = now.iter().zip(then).take_while(|(a, b)| a == b).count();
        let tail =
            now[head..].iter().rev().zip(then[head..].iter().rev()).take_while(|(a, b)| a == b).count();
        let changed = now[head..now.len() - tail].iter().chain(&then[head..then.len() - tail]);
        changed.map(|(_, placed_tile)| placed_tile.extent().moved(self.style.offset))
    }
}

/// The layers to draw, from the back.
pub fn drawn_layers(map: &Map, images: &Images) -> Vec<DrawnLayer> {
    let drawn = |placed: &PlacedLayer| {
        Some(DrawnLayer {
            id: placed.layer.id,
            style: LayerStyle::of(placed),
            art: art(map, &placed.layer.content, images)?,
        })
    };
    map.walk().iter().filter(|placed| placed.visible).filter_map(drawn).collect()
}

/// How many layers are behind the hero: all but those at the very front that say they are near and are scenery or water.
/// Many maps call their main layer Foreground, and the hero must not vanish behind its ladders.
pub fn behind_hero(map: &Map, drawn_layers: &[DrawnLayer], roles: &dyn Fn(u32, Gid) -> Roles) -> usize {
    let is_played = |drawn: &DrawnLayer| {
        let gids = drawn.cells(map).map_or(&[][..], Cells::gids);
        let sample: FxHashSet<Gid> = gids.iter().step_by((gids.len() / SAMPLED_CELLS) | 1).copied().collect();
        sample.into_iter().any(|gid| !gid.is_empty() && !(roles(drawn.id, gid) - Roles::WATER).is_empty())
    };
    let last_behind = drawn_layers.iter().rposition(|drawn| !drawn.style.near || is_played(drawn));
    last_behind.map_or(drawn_layers.len(), |index| index + 1)
}

fn art(map: &Map, content: &Content, images: &Images) -> Option<Art> {
    match content {
        Content::Tiles(_) => Some(Art::Tiles),
        Content::Objects { objects, top_down } => {
            let mut objects: Vec<&Object> = objects.iter().filter(|object| object.visible).collect();
            if *top_down {
                objects.sort_by(|a, b| a.y.total_cmp(&b.y));
            }
            let placed_tiles = objects.into_iter().filter_map(|object| match object.shape {
                Shape::Tile(gid) => Some((object.id, PlacedTile::of_object(map, object, gid, images)?)),
                _ => None,
            });
            Some(placed_tiles.collect::<Vec<_>>())
                .filter(|placed_tiles| !placed_tiles.is_empty())
                .map(Art::Objects)
        }
        Content::Image { image, repeat } => {
            let picture = images.number(image.as_ref()?)?;
            let sprite = ImagePart { picture, source: images[picture].inked };
            Some(Art::Image { sprite, repeat: BVec2::new(repeat[0], repeat[1]) })
        }
        Content::Group(_) => None,
    }
}
