//! Turns the part of a layer that lies in a block of pixels into quads. Nothing here needs a window.

use macroquad::math::{BVec2, DAffine2, DVec2, I64Vec2, IVec2, Vec2};
use rungs_shared::level::{Origin, Roles};
use rungs_shared::map::{Cells, Gid, Map, RenderOrder};
use rustc_hash::{FxHashMap, FxHashSet};

use super::depiction::cells_under;
use super::images::{Images, TexturePage};
use super::plan::{Art, DrawnLayer};
use super::quad::{Block, Extent, Quad, Tint, UNTINTED, nearest};
use super::tiles::{ImagePart, PlacedTile, grid_size};

/// The look of each tile that has been met so far, in the cell at (0, 0).
pub type PlacedTiles = FxHashMap<Gid, Option<PlacedTile>>;

/// How a cell of ground is shown while it shakes, falls or is not there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Guise {
    /// In tiles.
    pub shift: DVec2,
    pub opacity: f32,
}

impl Guise {
    /// Just as the map has it.
    pub const PLAIN: Guise = Guise { shift: DVec2::ZERO, opacity: 1.0 };
}

/// One quad, with what its receiver needs to know.
pub struct Stroke<'a> {
    pub page: &'a TexturePage,
    pub quad: Quad,
    /// The pixels of the block that it covers, from the block's corner.
    pub covers: Block,
    /// The millisecond at which it changes.
    pub expires: u64,
}

/// Puts sprites in one block of the scaled map.
pub struct Brush<'a, F> {
    images: &'a Images,
    /// Screen pixels to a pixel of the map.
    scale: DVec2,
    block: Block,
    /// The layer's offset.
    offset: DVec2,
    pub tint: Tint,
    /// Whether upright edges go on whole pixels.
    snaps: bool,
    stroke: F,
}

impl<'a, F: FnMut(Stroke<'_>)> Brush<'a, F> {
    pub fn new(images: &'a Images, scale: DVec2, block: Block, stroke: F) -> Self {
        Brush { images, scale, block, offset: DVec2::ZERO, tint: UNTINTED, snaps: true, stroke }
    }

    /// The block in the layer's own pixels.
    fn extent(&self) -> Extent {
        let [min, max] = [self.block.min, self.block.max].map(|corner| corner.as_dvec2() / self.scale);
        Extent { min, max }.moved(-self.offset)
    }

    /// Draws a tile at a time in milliseconds, moved by `shift`. `roles` is asked only for a placeholder.
    #[inline]
    fn tile(&mut self, placed_tile: &PlacedTile, shift: DVec2, now: u64, roles: impl FnOnce() -> Roles) {
        // Averaging needs whole pixels, or it would reach into the next tile of the sheet.
        self.snaps = !placed_tile.stretched || self.scale.min_element() < 1.0;
        let (sprite, expires) = placed_tile.at(now);
        let sprite = sprite.unwrap_or_else(|| ImagePart::placeholder(roles()));
        self.sprite(
            sprite,
            DAffine2 { translation: placed_tile.place.translation + shift, ..placed_tile.place },
            expires,
        );
    }

    /// Draws the part of a tile object that lies in a box.
    fn tile_within(
        &mut self,
        placed_tile: &PlacedTile,
        bounds: Extent,
        shift: DVec2,
        now: u64,
        roles: Roles,
    ) {
        self.snaps = true;
        let sprite = placed_tile.at(now).0.unwrap_or_else(|| ImagePart::placeholder(roles));
        let (whole, back) = (sprite.source, placed_tile.place.inverse());
        let [first, last] = [bounds.min, bounds.max]
            .map(|corner| whole.min + nearest(back.transform_point2(corner) * whole.size().as_dvec2()));
        let source = Block { min: first.min(last), max: first.max(last) }.within(whole);
        if !source.is_empty() {
            let place = DAffine2::from_translation(shift) * placed_tile.place * share(whole, source);
            self.sprite(ImagePart { source, ..sprite }, place, u64::MAX);
        }
    }

    #[inline]
    fn sprite(&mut self, sprite: ImagePart, place: DAffine2, expires: u64) {
        let source = sprite.source;
        for page in &self.images[sprite.picture].pages {
            let part = source.within(page.block);
            if part == source {
                return self.part(page, part, place, expires);
            } else if !part.is_empty() {
                self.part(page, part, place * share(source, part), expires);
            }
        }
    }

    #[inline]
    fn part(&mut self, page: &TexturePage, source: Block, place: DAffine2, expires: u64) {
        let (start, across, down) = (place.translation, place.matrix2.x_axis, place.matrix2.y_axis);
        let on_screen = |point: DVec2| (point + self.offset) * self.scale;
        let texels = source.size().as_vec2();
        let upright = across.y == 0.0 && down.x == 0.0;
        let snaps = self.snaps && (upright || across.x == 0.0 && down.y == 0.0);
        let (corners, bounds, texels_per_pixel) = if snaps {
            // Edges go on whole pixels: neighbours then meet with no seam, and never sample each other.
            let [first, last] =
                [start, start + across + down].map(|point| nearest(on_screen(point)) - self.block.min);
            let bounds = Block { min: first.min(last), max: first.max(last) };
            let (first, last, size) = (first.as_vec2(), last.as_vec2(), bounds.size().as_vec2());
            let (beside, below) = (Vec2::new(last.x, first.y), Vec2::new(first.x, last.y));
            if upright {
                ([first, beside, last, below], bounds, texels / size)
            } else {
                ([first, below, last, beside], bounds, texels / Vec2::new(size.y, size.x))
            }
        } else {
            let corners = [start, start + across, start + across + down, start + down];
            let corners = corners.map(|point| on_screen(point) - self.block.min.as_dvec2());
            let extent = corners.iter().fold(Extent { min: corners[0], max: corners[0] }, |all, &corner| {
                all.union(Extent { min: corner, max: corner })
            });
            (corners.map(|corner| corner.as_vec2()), extent.covering(DVec2::ONE), Vec2::ZERO)
        };
        let covers = bounds.within(Block::new(I64Vec2::ZERO, self.block.size()));
        if !covers.is_empty() {
            let texel = page.block.size().as_vec2().recip();
            let [from, to] = [source.min, source.max].map(|corner| (corner - page.block.min).as_vec2());
            // A pixel's centre can lie right on a loose edge, and must not read the texel beyond it.
            let inset = if snaps { 0.0 } else { 1.0 / 512.0 };
            let source = [(from + inset) * texel, (to - inset) * texel];
            let quad = Quad::new(corners, source, texels_per_pixel * texel / 4.0, self.tint);
            (self.stroke)(Stroke { page, quad, covers, expires });
        }
    }

    fn image(&mut self, sprite: ImagePart, repeat: BVec2) {
        self.snaps = true;
        let period = self.images[sprite.picture].size.as_dvec2();
        let needed = self.extent().covering(period.recip());
        let copies = Block {
            min: I64Vec2::select(repeat, needed.min, I64Vec2::ZERO),
            max: I64Vec2::select(repeat, needed.max, I64Vec2::ONE),
        };
        for copy in copies.points() {
            let corner = copy.as_dvec2() * period + sprite.source.min.as_dvec2();
            let place =
                DAffine2 { translation: corner, ..DAffine2::from_scale(sprite.source.size().as_dvec2()) };
            self.sprite(sprite, place, u64::MAX);
        }
    }
}

/// Where a part of a block lies in the unit square that stands for the whole.
fn share(whole: Block, part: Block) -> DAffine2 {
    let fraction = |pixels: I64Vec2| pixels.as_dvec2() / whole.size().as_dvec2();
    DAffine2::from_translation(fraction(part.min - whole.min)) * DAffine2::from_scale(fraction(part.size()))
}

/// Draws the layers of one map at one moment.
pub struct Painter<'a> {
    pub map: &'a Map,
    pub placed_tiles: &'a mut PlacedTiles,
    pub hidden: &'a FxHashSet<Origin>,
    /// How far a tile may reach from its cell.
    pub overhang: Extent,
    /// In milliseconds.
    pub now: u64,
    /// The roles of a tile on a layer, by its id.
    pub roles: &'a dyn Fn(u32, Gid) -> Roles,
}

impl Painter<'_> {
    pub fn layer(&mut self, drawn: &DrawnLayer, brush: &mut Brush<'_, impl FnMut(Stroke<'_>)>) {
        (brush.offset, brush.tint) = (drawn.style.offset, drawn.style.tint);
        match &drawn.art {
            Art::Tiles => {
                if let Some(cells) = drawn.cells(self.map) {
                    self.cells(drawn.id, cells, brush);
                }
            }
            Art::Objects(objects) => {
                let extent = brush.extent();
                for (id, placed_tile) in objects {
                    if placed_tile.extent().overlaps(extent)
                        && !self.hidden.contains(&Origin::TileObject(*id))
                    {
                        brush.tile(placed_tile, DVec2::ZERO, self.now, || {
                            (self.roles)(drawn.id, placed_tile.gid)
                        });
                    }
                }
            }
            Art::Image { sprite, repeat } => brush.image(*sprite, *repeat),
        }
    }

    /// Draws what a tile or a tile object has in one cell of the level.
    pub fn guised(
        &mut self,
        drawn: &DrawnLayer,
        origin: Origin,
        cell: IVec2,
        guise: Guise,
        brush: &mut Brush<'_, impl FnMut(Stroke<'_>)>,
    ) {
        let (grid, cell) = (grid_size(self.map), I64Vec2::from(cell));
        (brush.offset, brush.tint) = (drawn.style.offset, drawn.style.tint.map(|part| part * guise.opacity));
        if let (Origin::Cell { x, y, .. }, Some(cells)) = (origin, drawn.cells(self.map)) {
            brush.offset += guise.shift * grid;
            self.cell(drawn.id, (x, y, cells.get(x, y)), brush);
        } else if let Some(placed_tile) = drawn.object(origin) {
            let (whole, corner) = (placed_tile.extent(), cell.as_dvec2() * grid - drawn.style.offset);
            let cells = cells_under(self.map, drawn, whole);
            // Whatever overhangs goes with the cell at that edge.
            let bounds = Extent {
                min: DVec2::select(cell.cmpeq(cells.min), whole.min, corner),
                max: DVec2::select(cell.cmpeq(cells.max - 1), whole.max, corner + grid),
            };
            let roles = (self.roles)(drawn.id, placed_tile.gid);
            brush.tile_within(placed_tile, bounds, guise.shift * grid, self.now, roles);
        }
    }

    fn cells(&mut self, layer: u32, cells: &Cells, brush: &mut Brush<'_, impl FnMut(Stroke<'_>)>) {
        let (seen, grid) = (brush.extent(), grid_size(self.map));
        let reaching = Extent { min: seen.min - self.overhang.max + grid, max: seen.max - self.overhang.min };
        let block = reaching.covering(grid.recip()).within(cells.area().into());
        let leftward = matches!(self.map.render_order, RenderOrder::LeftDown | RenderOrder::LeftUp);
        let upward = matches!(self.map.render_order, RenderOrder::RightUp | RenderOrder::LeftUp);
        for row in 0..block.size().y {
            let y = if upward { block.max.y - 1 - row } else { block.min.y + row } as i32;
            for column in 0..block.size().x {
                let x = if leftward { block.max.x - 1 - column } else { block.min.x + column } as i32;
                let gid = cells.get(x, y);
                if !gid.is_empty() && !self.hidden.contains(&Origin::Cell { layer, x, y }) {
                    self.cell(layer, (x, y, gid), brush);
                }
            }
        }
    }

    #[inline]
    pub fn cell(
        &mut self,
        layer: u32,
        (x, y, gid): (i32, i32, Gid),
        brush: &mut Brush<'_, impl FnMut(Stroke<'_>)>,
    ) {
        if let Some(placed_tile) =
            self.placed_tiles.entry(gid).or_insert_with(|| PlacedTile::in_cell(self.map, gid, brush.images))
        {
            let corner = DVec2::new(x.into(), y.into()) * grid_size(self.map);
            brush.tile(placed_tile, corner, self.now, || (self.roles)(layer, gid));
        }
    }
}
