//! Keeps the cached layers in step with the map, and draws views of them.

use std::ops::Range;

use macroquad::math::{DVec2, IVec2, Rect, dvec2};
use macroquad::texture::Texture2D;
use rungs_shared::Level;
use rungs_shared::level::{Origin, Roles};
use rungs_shared::map::{Area, Files, Gid, Map};
use rungs_shared::understand::{TileUse, roles_on_layer, tile_roles, understand};
use rustc_hash::FxHashSet;

use super::band::{self, Band, Recipe};
use super::cache::CHUNK;
use super::depiction::{Canvas, Depiction, Depictions, Picture};
use super::gpu::{Blend, Gpu, Surface};
use super::images::Images;
use super::paint::{Brush, Guise, Painter, PlacedTiles, Stroke};
use super::plan::{self, Art, DrawnLayer};
use super::quad::{Block, Extent, nearest};
use super::tiles::{self, ImagePart, grid_size};
use super::{Depth, MapView};

/// The most window-sized textures for one depth. Further runs of layers take turns in the last.
const MOST_BANDS: usize = 8;

/// About how many tiles one band may paint in a frame. A view of more than that fills in over several frames.
const TILES_A_FRAME: f64 = 400_000.0;

/// The roles of tiles, which colour placeholders and tell scenery from what is played on.
struct TileRoles {
    /// In order of layer and tile.
    known: Vec<TileUse>,
    guess: fn(&Map, u32, Gid) -> Roles,
}

impl TileRoles {
    fn of(&self, map: &Map, layer: u32, gid: Gid) -> Roles {
        let found = self.known.binary_search_by_key(&(layer, gid.id()), |tile| (tile.layer, tile.gid.id()));
        found.map_or_else(|_| (self.guess)(map, layer, gid), |index| self.known[index].roles)
    }
}

/// Draws one map. It keeps no copy, so every call is handed the map again.
pub struct MapRenderer {
    images: Images,
    /// The map's settings and tilesets when it was last looked at.
    outline: Map,
    drawn_layers: Vec<DrawnLayer>,
    /// How many of the layers are behind the hero.
    behind: usize,
    placed_tiles: PlacedTiles,
    roles: TileRoles,
    overhang: Extent,
    hidden: FxHashSet<Origin>,
    gpu: Gpu,
    /// For each [`Depth`].
    bands: [Vec<Band>; 3],
}

impl MapRenderer {
    /// Decodes a map's images. It needs the window.
    pub fn new(map: &Map, files: &dyn Files) -> MapRenderer {
        let mut renderer =
            MapRenderer::build(map, files, TileRoles { known: Vec::new(), guess: roles_on_layer });
        // A tile's roles can depend on the whole map, which is worth reading only to colour placeholders.
        if map.images().any(|image| renderer.images.number(image).is_none()) {
            renderer.roles.known = understand(map).map(|understood| understood.tiles).unwrap_or_default();
        }
        renderer
    }

    /// The same for a map that has been understood, and whose tiles will not change.
    pub fn with_roles(map: &Map, files: &dyn Files, tiles: Vec<TileUse>) -> MapRenderer {
        MapRenderer::build(map, files, TileRoles { known: tiles, guess: |_, _, _| Roles::empty() })
    }

    fn build(map: &Map, files: &dyn Files, roles: TileRoles) -> MapRenderer {
        let mut renderer = MapRenderer {
            images: Images::new(),
            outline: Map::default(),
            drawn_layers: Vec::new(),
            behind: 0,
            placed_tiles: PlacedTiles::default(),
            roles,
            overhang: Extent::default(),
            hidden: FxHashSet::default(),
            gpu: Gpu::new(),
            bands: Default::default(),
        };
        renderer.map_changed(map, files);
        renderer
    }

    /// One line for each image that exists but cannot be shown. Placeholders stand in for its tiles.
    pub fn warnings(&self) -> &[String] {
        &self.images.warnings
    }

    /// Catches up with any edit but the painting of cells. Images that it has met are not read again.
    pub fn map_changed(&mut self, map: &Map, files: &dyn Files) {
        map.images().for_each(|image| self.images.load(image, files));
        let outline = outline(map);
        if outline != self.outline {
            self.outline = outline;
            self.placed_tiles.clear();
            self.overhang = tiles::overhang(map, &self.images);
            self.forget_all();
        }
        let drawn_layers = plan::drawn_layers(map, &self.images);
        let before = std::mem::take(&mut self.drawn_layers);
        if drawn_layers.len() == before.len()
            && drawn_layers.iter().zip(&before).all(|(now, then)| now.is_like(then))
        {
            for (index, (now, then)) in drawn_layers.iter().zip(&before).enumerate() {
                now.changes_from(then).for_each(|extent| self.forget(index, extent));
            }
        } else {
            self.forget_all();
        }
        self.behind = plan::behind_hero(map, &drawn_layers, &|layer, gid| self.roles.of(map, layer, gid));
        self.drawn_layers = drawn_layers;
    }

    /// Catches up with the painting of some cells, on any layer.
    pub fn cells_changed(&mut self, map: &Map, area: Area) {
        let first = dvec2(area.x.into(), area.y.into());
        let last = first + dvec2(area.width.into(), area.height.into()) - 1.0;
        let extent =
            self.overhang.moved(first * grid_size(map)).union(self.overhang.moved(last * grid_size(map)));
        for index in 0..self.drawn_layers.len() {
            if self.drawn_layers[index].art == Art::Tiles {
                self.forget(index, extent.moved(self.drawn_layers[index].style.offset));
            }
        }
    }

    /// Hides or shows a tile that is also a thing, such as a coin. Saying it again costs nothing.
    pub fn set_hidden(&mut self, map: &Map, origin: Origin, hidden: bool) {
        let changed = if hidden { self.hidden.insert(origin) } else { self.hidden.remove(&origin) };
        match origin {
            Origin::Cell { x, y, .. } if changed => {
                self.cells_changed(map, Area { x, y, width: 1, height: 1 })
            }
            Origin::TileObject(_) if changed => {
                let found = self.drawn_layers.iter().enumerate().find_map(|(index, drawn)| {
                    Some((index, drawn.object(origin)?.extent().moved(drawn.style.offset)))
                });
                if let Some((index, extent)) = found {
                    self.forget(index, extent);
                }
            }
            _ => {}
        }
    }

    /// Shows everything that has been hidden.
    pub fn show_all(&mut self, _: &Map) {
        if !self.hidden.is_empty() {
            self.hidden.clear();
            self.forget_all();
        }
    }

    /// A tile's texture, whose alpha is premultiplied, and its rectangle there in pixels. Flips are ignored.
    pub fn tile(&self, map: &Map, gid: Gid) -> Option<(Texture2D, Rect)> {
        let (tileset, id) = map.tile(gid)?;
        let sprite = ImagePart::of_tile(tileset, id, &self.images)
            .unwrap_or_else(|| ImagePart::placeholder(tile_roles(tileset, id)));
        let page = self.images[sprite.picture]
            .pages
            .iter()
            .find(|page| !sprite.source.within(page.block).is_empty())?;
        let part = sprite.source.within(page.block).moved(-page.block.min);
        let (corner, size) = (part.min.as_vec2(), part.size().as_vec2());
        Some((page.texture(), Rect::new(corner.x, corner.y, size.x, size.y)))
    }

    /// Draws a view. Returns false if it holds so many new tiles that it needs more frames to fill in.
    pub fn draw(&mut self, map: &Map, view: &MapView, depth: Depth) -> bool {
        let (surface, density) = Surface::under_camera(view.frame);
        let (pixels, scale) = (surface.size(), view.zoom * density);
        if pixels.min_element() == 0 || scale.min_element() <= 0.0 {
            return true;
        }
        let mut ground = view
            .background
            .filter(|_| depth != Depth::Front)
            .map(|colour| [colour.r, colour.g, colour.b, 1.0]);
        let runs = self.runs(depth, ground.is_some());
        let MapRenderer { images, drawn_layers, placed_tiles, roles, overhang, hidden, gpu, bands, .. } =
            self;
        let roles = &|layer, gid| roles.of(map, layer, gid);
        let mut painter = Painter {
            map,
            placed_tiles,
            hidden,
            overhang: *overhang,
            now: (view.seconds * 1e3) as u64,
            roles,
        };
        let bands = &mut bands[depth as usize];
        bands.truncate(runs.len());
        bands.retain(|band| band.fits(pixels));
        bands.resize_with(runs.len().min(MOST_BANDS), || Band::for_view(pixels));

        let from_origin = view.corner + pixels.as_dvec2() / scale / 2.0 - DVec2::from(map.parallax_origin);
        let tiles_in_chunk = (CHUNK as f64 / (grid_size(map) * scale)).element_product();
        let mut complete = true;
        for (index, run) in runs.into_iter().enumerate() {
            let style = drawn_layers[run.clone()].first().map(|drawn| drawn.style);
            let lag = style
                .filter(|_| view.parallax)
                .map_or(DVec2::ZERO, |style| (1.0 - style.parallax) * from_origin);
            let seen = Block::new(nearest((view.corner - lag) * scale), pixels);
            // A band that others take turns in starts afresh each time, so it must finish at once.
            let allowance = if index + 1 < MOST_BANDS { TILES_A_FRAME } else { f64::INFINITY };
            let most = (allowance / tiles_in_chunk / run.len() as f64).max(1.0) as usize;
            let band = &mut bands[index.min(MOST_BANDS - 1)];
            band.follow(Recipe { drawn_layers: run, scale, ground: ground.take() });
            complete &= band.paint(seen, most, drawn_layers, images, &mut painter, gpu);
            band.show(seen, surface, style.map_or(Blend::Over, |style| style.blend), gpu);
        }
        complete
    }

    /// Draws tiles that are on no layer yet, each as column, row and tile, just as a layer would.
    pub fn draw_tiles(
        &mut self,
        map: &Map,
        view: &MapView,
        tiles: impl IntoIterator<Item = (i32, i32, Gid)>,
        opacity: f32,
    ) {
        self.draw_loose(map, view, |painter, _, brush| {
            brush.tint = [opacity; 4];
            tiles.into_iter().for_each(|tile| painter.cell(0, tile, brush));
        });
    }

    /// How the map shows a role in a cell of its level. `known` remembers the answers.
    pub(crate) fn depiction<'a>(
        &self,
        known: &'a mut Depictions,
        (map, level): (&Map, &Level),
        cell: IVec2,
        role: Roles,
    ) -> &'a Depiction {
        let roles = &|layer, gid| self.roles.of(map, layer, gid);
        known.of(Canvas { map, level, layers: &self.drawn_layers, roles }, cell, role)
    }

    /// Draws what hidden pictures have in some cells, each moved and faded in its own way.
    pub(crate) fn draw_guised(&mut self, map: &Map, view: &MapView, parts: &[(Picture, IVec2, Guise)]) {
        if !parts.is_empty() {
            self.draw_loose(map, view, |painter, layers, brush| {
                for &(picture, cell, guise) in parts {
                    painter.guised(&layers[picture.layer], picture.origin, cell, guise, brush);
                }
            });
        }
    }

    /// Paints straight to the window, past the cache.
    fn draw_loose(
        &mut self,
        map: &Map,
        view: &MapView,
        paint: impl FnOnce(&mut Painter, &[DrawnLayer], &mut Brush<&mut dyn FnMut(Stroke)>),
    ) {
        let (surface, density) = Surface::under_camera(view.frame);
        let scale = view.zoom * density;
        let MapRenderer { images, drawn_layers, placed_tiles, roles, overhang, hidden, gpu, .. } = self;
        let roles = &|layer, gid| roles.of(map, layer, gid);
        let mut painter = Painter {
            map,
            placed_tiles,
            hidden,
            overhang: *overhang,
            now: (view.seconds * 1e3) as u64,
            roles,
        };
        let mut batch = gpu.batch(surface, band::shading(scale), Blend::Over);
        let seen = Block::new(nearest(view.corner * scale), surface.size());
        let mut add = |stroke: Stroke| batch.add(stroke.page.id(), &stroke.quad);
        paint(&mut painter, drawn_layers, &mut Brush::new(images, scale, seen, &mut add));
    }

    /// The runs of layers at a depth. A background goes under the first, so that one must not blend with it.
    fn runs(&self, depth: Depth, on_background: bool) -> Vec<Range<usize>> {
        let layers = match depth {
            Depth::All => 0..self.drawn_layers.len(),
            Depth::Behind => 0..self.behind,
            Depth::Front => self.behind..self.drawn_layers.len(),
        };
        let is_plain =
            self.drawn_layers[layers.clone()].first().is_some_and(|drawn| drawn.style.blend == Blend::Over);
        (on_background && !is_plain)
            .then_some(0..0)
            .into_iter()
            .chain(band::runs(&self.drawn_layers, layers))
            .collect()
    }

    fn forget(&mut self, drawn: usize, extent: Extent) {
        self.bands.iter_mut().flatten().for_each(|band| band.forget(drawn, extent));
    }

    fn forget_all(&mut self) {
        self.bands.iter_mut().flatten().for_each(Band::forget_all);
    }
}

/// The parts of a map, other than its layers, that every tile's look depends on.
fn outline(map: &Map) -> Map {
    let Map { width, height, tile_width, tile_height, render_order, .. } = *map;
    Map {
        width,
        height,
        tile_width,
        tile_height,
        render_order,
        tilesets: map.tilesets.clone(),
        ..Map::default()
    }
}
