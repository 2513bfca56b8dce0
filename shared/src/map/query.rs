//! Questions about a map that the game, the renderer and the editor all ask.

use std::collections::BTreeSet;
use std::io;
use std::ops::Range;
use std::path::PathBuf;

use super::{Area, Cells, Content, Files, Gid, Image, Layer, Map, Object, Shape, Tile, Tileset};

/// The room left for a missing tileset, whose size cannot be known.
const MISSING_TILESET_IDS: u32 = 4096;

/// A layer or a group, with its looks combined with those of the groups around it.
#[derive(Clone, Debug)]
pub struct PlacedLayer<'a> {
    /// The layer itself.
    pub layer: &'a Layer,
    /// The groups around it, outermost first.
    pub parents: Vec<&'a Layer>,
    /// Whether it and all its parents are shown.
    pub visible: bool,
    /// The product of the opacities.
    pub opacity: f64,
    /// The product of the tints: red, green, blue and alpha from 0 to 1.
    pub tint: [f64; 4],
    /// The sum of the offsets, in pixels.
    pub offset: [f64; 2],
    /// The product of the parallax factors.
    pub parallax: [f64; 2],
}

impl<'a> PlacedLayer<'a> {
    fn new(layer: &'a Layer, parents: Vec<&'a Layer>) -> PlacedLayer<'a> {
        let all = || parents.iter().copied().chain([layer]);
        let tint = |channel: usize| all().flat_map(|layer| layer.tint).map(move |tint| tint[channel]);
        PlacedLayer {
            layer,
            visible: all().all(|layer| layer.visible),
            opacity: all().map(|layer| layer.opacity).product(),
            tint: [0, 1, 2, 3].map(|channel| tint(channel).map(|level| f64::from(level) / 255.0).product()),
            offset: [0, 1].map(|axis| all().map(|layer| layer.offset[axis]).sum()),
            parallax: [0, 1].map(|axis| all().map(|layer| layer.parallax[axis]).product()),
            parents,
        }
    }
}

impl Map {
    /// The tileset that holds a tile, and the tile's id within it.
    pub fn tile(&self, gid: Gid) -> Option<(&Tileset, u32)> {
        let after = self.tilesets.partition_point(|tileset| tileset.first_gid <= gid.id());
        let tileset = self.tilesets.get(after.checked_sub(1)?)?;
        Some((tileset, gid.id() - tileset.first_gid))
    }

    /// What its tileset says about a tile, if anything.
    pub fn tile_data(&self, gid: Gid) -> Option<&Tile> {
        self.tile(gid).and_then(|(tileset, id)| tileset.tiles.get(&id))
    }

    /// The `first_gid` for one more tileset.
    pub fn next_first_gid(&self) -> u32 {
        self.tilesets.len().checked_sub(1).map_or(1, |last| self.reserved_ids(last).end)
    }

    /// The gids that belong to one of `tilesets`, whether or not it has a tile for each.
    pub fn reserved_ids(&self, index: usize) -> Range<u32> {
        let tileset = &self.tilesets[index];
        let count = if tileset.missing { MISSING_TILESET_IDS } else { tileset.id_count().max(1) };
        let next = self.tilesets.get(index + 1).map(|next| next.first_gid);
        tileset.first_gid..next.unwrap_or(tileset.first_gid.saturating_add(count))
    }

    /// Every layer from the back to the front, each group just before what it holds.
    pub fn all_layers(&self) -> impl Iterator<Item = &Layer> {
        let mut open = vec![self.layers.iter()];
        std::iter::from_fn(move || {
            loop {
                let Some(layer) = open.last_mut()?.next() else {
                    open.pop();
                    continue;
                };
                open.push(layer.children().iter());
                return Some(layer);
            }
        })
    }

    /// The same layers as [`Map::all_layers`], with what their groups do to them.
    pub fn walk(&self) -> Vec<PlacedLayer<'_>> {
        fn add<'a>(layers: &'a [Layer], parents: &[&'a Layer], placed: &mut Vec<PlacedLayer<'a>>) {
            for layer in layers {
                placed.push(PlacedLayer::new(layer, parents.to_vec()));
                if !layer.children().is_empty() {
                    add(layer.children(), &[parents, &[layer]].concat(), placed);
                }
            }
        }
        let mut placed = Vec::new();
        add(&self.layers, &[], &mut placed);
        placed
    }

    /// Calls `change` on every layer, in the order of [`Map::all_layers`].
    pub fn for_each_layer_mut(&mut self, mut change: impl FnMut(&mut Layer)) {
        fn visit(layers: &mut [Layer], change: &mut dyn FnMut(&mut Layer)) {
            for layer in layers {
                change(layer);
                if let Content::Group(inside) = &mut layer.content {
                    visit(inside, change);
                }
            }
        }
        visit(&mut self.layers, &mut change);
    }

    /// The layer with this id, at any depth.
    pub fn layer(&self, id: u32) -> Option<&Layer> {
        self.all_layers().find(|layer| layer.id == id)
    }

    /// The layer with this id, to change.
    pub fn layer_mut(&mut self, id: u32) -> Option<&mut Layer> {
        fn find(layers: &mut [Layer], id: u32) -> Option<&mut Layer> {
            layers.iter_mut().find_map(|layer| match layer {
                Layer { id: own, .. } if *own == id => Some(layer),
                Layer { content: Content::Group(inside), .. } => find(inside, id),
                _ => None,
            })
        }
        find(&mut self.layers, id)
    }

    /// Every object of every layer.
    pub fn objects(&self) -> impl Iterator<Item = &Object> {
        self.all_layers().flat_map(Layer::objects)
    }

    /// The cells of the map: its size or, if it is infinite, the box around its tiles, which takes a scan.
    pub fn area(&self) -> Area {
        let size = Area { x: 0, y: 0, width: self.width.max(1), height: self.height.max(1) };
        if !self.infinite {
            return size;
        }
        let used = self.all_layers().filter_map(Layer::cells).map(Cells::used_area);
        Some(used.fold(Area::default(), Area::union)).filter(|used| !used.is_empty()).unwrap_or(size)
    }

    /// Every picture of the tilesets and the image layers.
    pub fn images(&self) -> impl Iterator<Item = &Image> {
        let of_layers = self.all_layers().filter_map(|layer| match &layer.content {
            Content::Image { image, .. } => image.as_ref(),
            _ => None,
        });
        self.tilesets.iter().flat_map(Tileset::images).chain(of_layers)
    }

    /// The map's own file, then each tileset, template and picture that it needs, missing pictures too.
    pub fn files(&self) -> Vec<PathBuf> {
        let tilesets = self.tilesets.iter().filter_map(|tileset| tileset.path.as_ref());
        let images = self.images().filter(|image| image.embedded.is_none()).map(|image| &image.path);
        let others: BTreeSet<_> =
            tilesets.chain(&self.templates).chain(&self.project.paths).chain(images).collect();
        [&self.path].into_iter().chain(others).cloned().collect()
    }
}

impl Layer {
    /// Its cells, if it is a tile layer.
    pub fn cells(&self) -> Option<&Cells> {
        if let Content::Tiles(cells) = &self.content { Some(cells) } else { None }
    }

    /// Its objects: none, unless it is an object layer.
    pub fn objects(&self) -> &[Object] {
        if let Content::Objects { objects, .. } = &self.content { objects } else { &[] }
    }

    /// The layers directly inside it: none, unless it is a group.
    pub fn children(&self) -> &[Layer] {
        if let Content::Group(layers) = &self.content { layers } else { &[] }
    }
}

impl Tileset {
    /// Fills in `columns` and `tile_count` from the size of the sheet, as Tiled does.
    pub fn count_tiles(&mut self) {
        let Some(image) = &self.image else { return };
        let fit = |length: u32, tile: u32| {
            let room = u64::from(length.saturating_sub(self.margin)) + u64::from(self.spacing);
            (room / (u64::from(tile) + u64::from(self.spacing)).max(1)) as u32
        };
        self.columns = fit(image.width, self.tile_width);
        self.tile_count = self.columns.saturating_mul(fit(image.height, self.tile_height));
    }

    /// One more than its highest tile id. A collection may have gaps below that.
    pub fn id_count(&self) -> u32 {
        self.tile_count.max(self.tiles.keys().next_back().map_or(0, |id| id.saturating_add(1)))
    }

    /// The picture of a tile and its part of it: x, y, width and height.
    pub fn source(&self, id: u32) -> Option<(&Image, [u32; 4])> {
        if let Some(Tile { image: Some(image), source, .. }) = self.tiles.get(&id) {
            return Some((image, source.unwrap_or([0, 0, image.width, image.height])));
        }
        let image = self.image.as_ref().filter(|_| id < self.tile_count)?;
        let x = self.margin + id.checked_rem(self.columns)? * (self.tile_width + self.spacing);
        let y = self.margin + id / self.columns * (self.tile_height + self.spacing);
        Some((image, [x, y, self.tile_width, self.tile_height]))
    }

    /// The width and height of a tile's picture.
    pub fn tile_size(&self, id: u32) -> [u32; 2] {
        match self.source(id) {
            Some((_, [_, _, width, height])) if width > 0 && height > 0 => [width, height],
            _ => [self.tile_width, self.tile_height],
        }
    }

    /// Its sheet, or the pictures of its tiles.
    pub fn images(&self) -> impl Iterator<Item = &Image> {
        self.image.iter().chain(self.tiles.values().filter_map(|tile| tile.image.as_ref()))
    }
}

impl Image {
    /// The encoded picture.
    pub fn bytes(&self, files: &dyn Files) -> io::Result<Vec<u8>> {
        self.embedded.as_ref().map_or_else(|| files.read(&self.path), |bytes| Ok(bytes.to_vec()))
    }
}

impl Object {
    /// Where a point that is given from the object's position is, once the object is rotated.
    pub fn place(&self, [x, y]: [f64; 2]) -> [f64; 2] {
        // Quarter turns are exact, so that a turned wall still meets the grid.
        let (sin, cos) = match self.rotation.rem_euclid(360.0) {
            0.0 => (0.0, 1.0),
            90.0 => (1.0, 0.0),
            180.0 => (0.0, -1.0),
            270.0 => (-1.0, 0.0),
            degrees => degrees.to_radians().sin_cos(),
        };
        [self.x + x * cos - y * sin, self.y + x * sin + y * cos]
    }

    /// The top left of its box before rotation, from its position. Only a tile object's is not zero:
    /// it has its tileset's anchor, and its offset scaled with the tile.
    pub fn top_left(&self, map: &Map) -> [f64; 2] {
        let Shape::Tile(gid) = self.shape else { return [0.0; 2] };
        let Some((tileset, id)) = map.tile(gid) else { return [0.0, -self.height] };
        let (size, tile) = ([self.width, self.height], tileset.tile_size(id));
        let offset = |axis: usize| f64::from(tileset.offset[axis]) / f64::from(tile[axis].max(1));
        [0, 1].map(|axis| (offset(axis) - tileset.object_anchor[axis]) * size[axis])
    }

    /// The corners of its box in its layer's pixels, clockwise from the top left, rotated.
    pub fn corners(&self, map: &Map) -> [[f64; 2]; 4] {
        let [left, top] = self.top_left(map);
        let (right, bottom) = (left + self.width, top + self.height);
        [[left, top], [right, top], [right, bottom], [left, bottom]].map(|corner| self.place(corner))
    }

    /// The points of a polygon or a polyline, or else its corners, in its layer's pixels.
    pub fn outline(&self, map: &Map) -> Vec<[f64; 2]> {
        match &self.shape {
            Shape::Polygon(points) | Shape::Polyline(points) if !points.is_empty() => {
                points.iter().map(|&point| self.place(point)).collect()
            }
            _ => self.corners(map).to_vec(),
        }
    }

    /// The left, top, right and bottom of its outline.
    pub fn bounds(&self, map: &Map) -> [f64; 4] {
        let nothing = [f64::INFINITY, f64::INFINITY, f64::NEG_INFINITY, f64::NEG_INFINITY];
        self.outline(map).into_iter().fold(nothing, |[left, top, right, bottom], [x, y]| {
            [left.min(x), top.min(y), right.max(x), bottom.max(y)]
        })
    }
}
