//! A map's tree of layers as a flat list, each with the looks that its groups give it.

use macroquad::math::{BVec2, DVec2};
use rungs_shared::level::Roles;
use rungs_shared::map::{Cells, Content, Gid, Map, Object, PlacedLayer, Shape};
use rustc_hash::FxHashSet;

use super::gpu::Blend;
use super::images::Images;
use super::quad::{Extent, Tint};
use super::tiles::{Look, Sprite};

/// A layer with one of these words in its name hides the hero.
const FRONT_WORDS: [&str; 6] = ["foreground", "front", "fg", "overlay", "overhead", "above"];

/// About how many cells are looked at to tell whether a layer is scenery.
const SAMPLED_CELLS: usize = 20_000;

/// How a layer is drawn, with what it has from its groups.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub offset: DVec2,
    pub parallax: DVec2,
    pub tint: Tint,
    pub blend: Blend,
    /// Whether its name or its parallax says that it is nearer than the hero.
    pub near: bool,
}

impl Style {
    fn of(placed: &PlacedLayer) -> Style {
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
        Style {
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
pub struct Sheet {
    pub id: u32,
    pub style: Style,
    pub art: Art,
}

/// What a [`Sheet`] shows.
#[derive(Clone, Debug, PartialEq)]
pub enum Art {
    /// The cells stay in the map, so that the editor can paint them in place.
    Tiles,
    /// Tile objects by id, in the order drawn.
    Objects(Vec<(u32, Look)>),
    Image {
        sprite: Sprite,
        repeat: BVec2,
    },
}

impl Sheet {
    /// Its cells, if it is a tile layer.
    pub fn cells<'a>(&self, map: &'a Map) -> Option<&'a Cells> {
        map.layer(self.id)?.cells()
    }

    pub fn objects(&self) -> &[(u32, Look)] {
        match &self.art {
            Art::Objects(objects) => objects,
            _ => &[],
        }
    }

    /// Whether the two differ in nothing but their objects.
    pub fn is_like(&self, other: &Sheet) -> bool {
        let both_objects = matches!((&self.art, &other.art), (Art::Objects(_), Art::Objects(_)));
        (self.id, self.style) == (other.id, other.style) && (both_objects || self.art == other.art)
    }

    /// The boxes of the objects that are not as they were.
    pub fn changes_from<'a>(&'a self, before: &'a Sheet) -> impl Iterator<Item = Extent> {
        let (now, then) = (self.objects(), before.objects());
        let head = now.iter().zip(then).take_while(|(a, b)| a == b).count();
        let tail =
            now[head..].iter().rev().zip(then[head..].iter().rev()).take_while(|(a, b)| a == b).count();
        let changed = now[head..now.len() - tail].iter().chain(&then[head..then.len() - tail]);
        changed.map(|(_, look)| look.extent().moved(self.style.offset))
    }
}

/// The layers to draw, from the back.
pub fn sheets(map: &Map, images: &Images) -> Vec<Sheet> {
    let sheet = |placed: &PlacedLayer| {
        Some(Sheet {
            id: placed.layer.id,
            style: Style::of(placed),
            art: art(map, &placed.layer.content, images)?,
        })
    };
    map.walk().iter().filter(|placed| placed.visible).filter_map(sheet).collect()
}

/// How many layers are behind the hero: all but those at the very front that say they are near and are scenery.
/// Many maps call their main layer Foreground, and the hero must not vanish behind its ladders.
pub fn behind_hero(map: &Map, sheets: &[Sheet], roles: &dyn Fn(u32, Gid) -> Roles) -> usize {
    let is_played = |sheet: &Sheet| {
        let gids = sheet.cells(map).map_or(&[][..], Cells::gids);
        let sample: FxHashSet<Gid> = gids.iter().step_by((gids.len() / SAMPLED_CELLS) | 1).copied().collect();
        sample.into_iter().any(|gid| !gid.is_empty() && !roles(sheet.id, gid).is_empty())
    };
    let last_behind = sheets.iter().rposition(|sheet| !sheet.style.near || is_played(sheet));
    last_behind.map_or(sheets.len(), |index| index + 1)
}

fn art(map: &Map, content: &Content, images: &Images) -> Option<Art> {
    match content {
        Content::Tiles(_) => Some(Art::Tiles),
        Content::Objects { objects, top_down } => {
            let mut objects: Vec<&Object> = objects.iter().filter(|object| object.visible).collect();
            if *top_down {
                objects.sort_by(|a, b| a.y.total_cmp(&b.y));
            }
            let looks = objects.into_iter().filter_map(|object| match object.shape {
                Shape::Tile(gid) => Some((object.id, Look::of_object(map, object, gid, images)?)),
                _ => None,
            });
            Some(looks.collect::<Vec<_>>()).filter(|looks| !looks.is_empty()).map(Art::Objects)
        }
        Content::Image { image, repeat } => {
            let picture = images.number(image.as_ref()?)?;
            let sprite = Sprite { picture, source: images[picture].inked };
            Some(Art::Image { sprite, repeat: BVec2::new(repeat[0], repeat[1]) })
        }
        Content::Group(_) => None,
    }
}
