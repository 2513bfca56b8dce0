//! Looks up the pictures for the palettes in the game's renderer.

use std::collections::HashMap;

use egui::{Pos2, TextureId, Vec2, vec2};
use macroquad::math::Rect;
use macroquad::miniquad::RawId;
use macroquad::texture::Texture2D;
use rungs_game::draw::MapRenderer;
use rungs_game::graphics::sprites::{Frame, SpriteSheet, Sprites};
use rungs_shared::level::Look;
use rungs_shared::map::{Gid, Map};

use super::backend::with_backend;
use crate::cell::Block;
use crate::document::tile_ids;
use crate::tools::objects::Placeable;
use crate::tools::props::Prop;
use crate::tools::terrain::Terrain;
use crate::ui::{Picture, Pictures};

/// The pictures of every class, terrain and prop, and of the tiles of the tileset at one index.
pub fn look_up(renderer: &MapRenderer, sprites: &Sprites, map: &Map, tileset: usize) -> Pictures {
    let of_tileset =
        map.tilesets.get(tileset).into_iter().flat_map(|tileset| {
            tile_ids::listed(map, tileset).into_iter().map(|id| Gid(tileset.first_gid + id))
        });
    let of_terrains = Terrain::all(map).into_iter().filter_map(|terrain| Some(terrain.tiles(map)?.picture()));
    let props = Prop::all(map);
    let of_props = props.iter().flat_map(|prop| prop.area().cells().map(|part| prop.gid(part)));
    let mut textures = HashMap::new();
    let tile = |gid: Gid| {
        let (texture, source) = renderer.tile(map, gid)?;
        let whole = textures.entry(texture.raw_miniquad_id()).or_insert_with(|| whole(&texture));
        Some((gid.id(), part((*whole)?, source)))
    };
    let placeable = |it: Placeable| {
        let own = sprites.portrait(it.class).filter(|_| !it.is_variant);
        let (texture, source) = sprites.source(own.or_else(|| portrait(it))?);
        Some((it, part(whole(texture)?, source)))
    };
    Pictures {
        tiles: of_tileset.chain(of_terrains).chain(of_props).filter_map(tile).collect(),
        placeables: Placeable::all().into_iter().filter_map(placeable).collect(),
    }
}

/// The frame by which an entry of the palette is known. A platform's variant is a ladder.
pub fn portrait(Placeable { class, is_variant }: Placeable) -> Option<Frame> {
    let is_ladder = is_variant && class.about().look == Look::Platform;
    if is_ladder { Some(SpriteSheet::Ladders.frame(0, 0)) } else { Frame::portrait(class) }
}

/// The whole of a texture, by the name that egui knows it by.
fn whole(texture: &Texture2D) -> Option<Picture> {
    let id = texture.raw_miniquad_id();
    // SAFETY: the closure calls only the backend, and the texture is only named, not changed.
    #[allow(irrefutable_let_patterns, reason = "Apple's systems have a second kind")]
    let RawId::OpenGl(name) = (unsafe { with_backend(|backend| backend.texture_raw_id(id)) }) else {
        return None;
    };
    let uv = egui::Rect::from_min_size(Pos2::ZERO, Vec2::splat(1.0));
    Some(Picture { texture: TextureId::User(name.into()), uv, size: vec2(texture.width(), texture.height()) })
}

fn part(whole: Picture, source: Rect) -> Picture {
    let size = vec2(source.w, source.h);
    let uv = egui::Rect::from_min_size((vec2(source.x, source.y) / whole.size).to_pos2(), size / whole.size);
    Picture { uv, size, ..whole }
}
