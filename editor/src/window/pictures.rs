//! Looks up the pictures for the palettes in the game's renderer.

use egui::{TextureId, vec2};
use macroquad::math::Rect;
use macroquad::miniquad::RawId;
use macroquad::texture::Texture2D;
use rungs_game::draw::MapRenderer;
use rungs_game::sprites::{Frame, Sheet, Sprites};
use rungs_shared::map::{Gid, Map};
use rungs_shared::understand::{CLASSES, Class};

use super::backend::with_backend;
use crate::document::tile_ids;
use crate::tools::terrain::Terrain;
use crate::ui::{Picture, Pictures};

/// The pictures of every class and terrain, and of the tiles of the tileset at one index.
pub fn look_up(renderer: &MapRenderer, sprites: &Sprites, map: &Map, tileset: usize) -> Pictures {
    let of_tileset =
        map.tilesets.get(tileset).into_iter().flat_map(|tileset| {
            tile_ids::listed(map, tileset).into_iter().map(|id| Gid(tileset.first_gid + id))
        });
    let of_terrains = Terrain::all(map).into_iter().filter_map(|terrain| Some(terrain.tiles(map)?.picture()));
    let tile = |gid: Gid| {
        let (texture, source) = renderer.tile(map, gid)?;
        Some((gid.id(), picture(&texture, source)?))
    };
    let class = |class: Class| {
        let (texture, source) = sprites.source(frame_of(class)?);
        Some((class, picture(texture, source)?))
    };
    Pictures {
        tiles: of_tileset.chain(of_terrains).filter_map(tile).collect(),
        classes: CLASSES.iter().filter_map(|about| class(about.class)).collect(),
    }
}

pub fn frame_of(class: Class) -> Option<Frame> {
    let (sheet, column) = match class {
        Class::Spawn => (Sheet::Hero, 0),
        Class::Exit => (Sheet::Exit, 0),
        Class::Checkpoint => (Sheet::Checkpoint, 1),
        Class::Coin => (Sheet::Coin, 0),
        Class::Spring => (Sheet::Spring, 0),
        Class::Sign => (Sheet::Sign, 0),
        Class::Gate => (Sheet::Gate, 1),
        Class::Key => (Sheet::Key, 0),
        Class::Lever => (Sheet::Lever, 0),
        Class::Mover => (Sheet::Mover, 1),
        Class::Spider => (Sheet::Spider, 0),
        Class::Car => (Sheet::Car, 0),
        Class::Room => return None,
    };
    Some(sheet.frame(column, 0))
}

fn picture(texture: &Texture2D, source: Rect) -> Option<Picture> {
    let id = texture.raw_miniquad_id();
    // SAFETY: the closure calls only the backend, and the texture is only named, not changed.
    #[allow(irrefutable_let_patterns, reason = "Apple's systems have a second kind")]
    let RawId::OpenGl(name) = (unsafe { with_backend(|backend| backend.texture_raw_id(id)) }) else {
        return None;
    };
    let (size, whole) = (vec2(source.w, source.h), vec2(texture.width(), texture.height()));
    let uv = egui::Rect::from_min_size((vec2(source.x, source.y) / whole).to_pos2(), size / whole);
    Some(Picture { texture: TextureId::User(name.into()), uv, size })
}
