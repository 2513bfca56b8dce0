//! Gives the map's cells another size in pixels. The level, which is measured in tiles, stays as it is.

use rungs_shared::map::{Object, Shape};

use super::change::Grid;
use super::{Change, Document, Splice, TilesetSettings};

impl Document {
    /// Objects keep their cells, and the tiles that filled a cell are stretched to fill it still.
    pub fn set_grid(&mut self, tile: [u32; 2]) {
        let map = &self.map;
        let old = [map.tile_width, map.tile_height];
        if old == tile {
            return;
        }
        let scaled = |point: [f64; 2]| {
            [0, 1]
                .map(|axis| (point[axis] * f64::from(tile[axis]) / f64::from(old[axis]) * 1e3).round() / 1e3)
        };
        let object = |object: &Object| {
            let ([x, y], [width, height]) =
                (scaled([object.x, object.y]), scaled([object.width, object.height]));
            let mut shape = object.shape.clone();
            if let Shape::Polygon(points) | Shape::Polyline(points) = &mut shape {
                points.iter_mut().for_each(|point| *point = scaled(*point));
            }
            Object { x, y, width, height, shape, ..object.clone() }
        };
        let objects = map.all_layers().filter(|layer| !layer.objects().is_empty()).map(|layer| {
            let splice = Splice::replace(0, layer.objects().iter().map(object).collect());
            Change::Objects { layer: layer.id, splice }
        });
        let tilesets = map.tilesets.iter().enumerate();
        let stretched = tilesets.filter(|(_, it)| [it.tile_width, it.tile_height] == old && !it.fit_to_grid);
        let stretched = stretched.map(|(tileset, it)| Change::Tileset {
            tileset,
            settings: TilesetSettings { fit_to_grid: true, ..TilesetSettings::of(it) },
        });
        let offsets = map.all_layers().map(|layer| scaled(layer.offset)).collect();
        let changes: Vec<_> = objects
            .chain(stretched)
            .chain([Change::Grid(Grid { tile, parallax_origin: scaled(map.parallax_origin), offsets })])
            .collect();
        changes.into_iter().for_each(|change| self.apply(change));
    }
}
