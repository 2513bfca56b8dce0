//! What a tile looks like, and where Tiled puts it in a cell or as an object.

use macroquad::math::{DAffine2, DMat2, DVec2, I64Vec2, dvec2};
use rungs_shared::level::Roles;
use rungs_shared::map::{Gid, Map, Object, Tileset};

use super::images::Images;
use super::placeholder;
use super::quad::{Block, Extent};

/// A rectangle of a picture.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ImagePart {
    pub picture: usize,
    pub source: Block,
}

impl ImagePart {
    pub fn placeholder(roles: Roles) -> ImagePart {
        ImagePart { picture: Images::PLACEHOLDERS, source: placeholder::source(roles) }
    }

    /// A tile of a tileset, unless its image is missing or does not reach that far.
    pub fn of_tile(tileset: &Tileset, id: u32, images: &Images) -> Option<ImagePart> {
        let (image, source) = tileset.source(id)?;
        let picture = images.number(image)?;
        let source = Block::of(source).within(Block::new(I64Vec2::ZERO, images[picture].size));
        (!source.is_empty()).then_some(ImagePart { picture, source })
    }
}

/// A tile in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct PlacedTile {
    pub gid: Gid,
    /// From the unit square of the sprite to pixels of the map.
    pub place: DAffine2,
    /// Whether it is an object of another size than its tile, whose edges need not be on whole pixels.
    pub stretched: bool,
    /// Each sprite with the millisecond at which it ends. `None` asks for a placeholder.
    frames: Vec<(Option<ImagePart>, u64)>,
}

impl PlacedTile {
    /// A tile in the cell whose top left corner is (0, 0).
    pub fn in_cell(map: &Map, gid: Gid, images: &Images) -> Option<PlacedTile> {
        let (tileset, id) = map.tile(gid)?;
        let grid = grid_size(map);
        let own = own_size(tileset, id, images);
        let size = own.filter(|_| !tileset.fit_to_grid).unwrap_or(grid);
        let place = DAffine2::from_translation(dvec2(0.0, grid.y - size.y)) * fitted(tileset, gid, own, size);
        Some(PlacedTile { gid, place, stretched: false, frames: frames(tileset, id, images) })
    }

    /// The tile of a tile object.
    pub fn of_object(map: &Map, object: &Object, gid: Gid, images: &Images) -> Option<PlacedTile> {
        let (tileset, id) = map.tile(gid)?;
        let own = own_size(tileset, id, images);
        let given = dvec2(object.width, object.height);
        let size = DVec2::select(given.cmpeq(DVec2::ZERO), own.unwrap_or(grid_size(map)), given);
        let across = DVec2::from(Object { rotation: object.rotation, ..Object::default() }.place([1.0, 0.0]));
        let place = DAffine2::from_cols(across, across.perp(), dvec2(object.x, object.y))
            * DAffine2::from_translation(-size * DVec2::from(tileset.object_anchor))
            * fitted(tileset, gid, own, size);
        Some(PlacedTile { gid, place, stretched: own != Some(size), frames: frames(tileset, id, images) })
    }

    /// Its sprite at a time in milliseconds, and the time at which that ends.
    #[inline]
    pub fn at(&self, now: u64) -> (Option<ImagePart>, u64) {
        let [first, .., (_, period @ 1..)] = self.frames[..] else { return (self.frames[0].0, u64::MAX) };
        let (sprite, end) = self.frames.iter().copied().find(|&(_, end)| now % period < end).unwrap_or(first);
        (sprite, now - now % period + end)
    }

    pub fn extent(&self) -> Extent {
        let DAffine2 { matrix2: DMat2 { x_axis, y_axis }, translation } = self.place;
        Extent {
            min: translation + x_axis.min(DVec2::ZERO) + y_axis.min(DVec2::ZERO),
            max: translation + x_axis.max(DVec2::ZERO) + y_axis.max(DVec2::ZERO),
        }
    }
}

pub fn grid_size(map: &Map) -> DVec2 {
    dvec2(map.tile_width.into(), map.tile_height.into())
}

/// A box that holds any of a map's tiles, flipped any way, in the cell whose top left corner is (0, 0).
pub fn overhang(map: &Map, images: &Images) -> Extent {
    let samples = map.tilesets.iter().flat_map(|tileset| {
        let collected = tileset.tiles.iter().filter(|(_, tile)| tile.image.is_some()).map(|(&id, _)| id);
        collected.chain([0]).map(|id| tileset.first_gid.saturating_add(id))
    });
    samples
        .flat_map(|id| [Gid(id), Gid(id | Gid::FLIP_DIAGONAL)])
        .filter_map(|gid| PlacedTile::in_cell(map, gid, images))
        .fold(Extent { min: DVec2::ZERO, max: grid_size(map) }, |all, placed_tile| {
            all.union(placed_tile.extent())
        })
}

fn own_size(tileset: &Tileset, id: u32, images: &Images) -> Option<DVec2> {
    ImagePart::of_tile(tileset, id, images).map(|sprite| sprite.source.size().as_dvec2())
}

fn frames(tileset: &Tileset, id: u32, images: &Images) -> Vec<(Option<ImagePart>, u64)> {
    let still = [(id, 0)];
    let animation =
        tileset.tiles.get(&id).map(|tile| &tile.animation[..]).filter(|frames| !frames.is_empty());
    let timed = animation.unwrap_or(&still).iter().scan(0, |end, &(id, milliseconds)| {
        *end += u64::from(milliseconds);
        Some((ImagePart::of_tile(tileset, id, images), *end))
    });
    timed.collect()
}

/// Puts a tile whose image has the size `own` in a box from (0, 0) to `size`, with its flips and offset.
/// A placeholder has no size of its own, and fills the box.
fn fitted(tileset: &Tileset, gid: Gid, own: Option<DVec2>, size: DVec2) -> DAffine2 {
    let Some(own) = own else { return DAffine2::from_scale(size) };
    let scale = if tileset.preserve_aspect { DVec2::splat((size / own).min_element()) } else { size / own };
    let drawn = if tileset.preserve_aspect { own * scale } else { size };
    let mut centre = size / 2.0 + dvec2(tileset.offset[0].into(), tileset.offset[1].into()) * scale;
    let mut axes = DMat2::from_diagonal(drawn);
    if gid.has(Gid::FLIP_DIAGONAL) {
        axes = DMat2::from_cols(DVec2::Y, DVec2::X) * axes;
        // The turned tile keeps its bottom left corner.
        centre += (size.y - size.x) / 2.0;
    }
    let sign = |flip| if gid.has(flip) { -1.0 } else { 1.0 };
    axes = DMat2::from_diagonal(dvec2(sign(Gid::FLIP_X), sign(Gid::FLIP_Y))) * axes;
    DAffine2::from_mat2_translation(axes, centre - axes * DVec2::splat(0.5))
}
