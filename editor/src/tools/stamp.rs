//! A block of tiles held by the brush.

use rungs_shared::map::{Area, Cells, Gid};

use crate::cell::{Block, Cell, Span};
use crate::document::Patch;

/// Tiles to paint. Its empty cells leave the map alone.
#[derive(Clone, Debug, PartialEq)]
pub struct TileStamp(Cells);

impl TileStamp {
    /// A stamp of the tiles that `tile` gives for the cells of `area`.
    pub fn new(area: Area, tile: impl Fn(Cell) -> Gid) -> TileStamp {
        TileStamp(Cells::new(Area { x: 0, y: 0, ..area }, area.cells().map(tile).collect()))
    }

    pub fn single(gid: Gid) -> TileStamp {
        TileStamp::new(Cell::default().area(), |_| gid)
    }

    pub fn copied(cells: &Cells, area: Area) -> TileStamp {
        TileStamp::new(area, |cell| cells.get(cell.x, cell.y))
    }

    pub fn gids(&self) -> &[Gid] {
        self.0.gids()
    }

    pub fn is_blank(&self) -> bool {
        self.gids().iter().all(|gid| gid.is_empty())
    }

    /// The cells that it covers when held by its middle at `cell`.
    pub fn area_at(&self, cell: Cell) -> Area {
        let area = self.0.area();
        Area { x: cell.x - (area.width as i32 - 1) / 2, y: cell.y - (area.height as i32 - 1) / 2, ..area }
    }

    /// The stamp repeated over a shape, with a top left corner at `origin`.
    pub fn tiled(&self, shape: &[Span], origin: Cell) -> Patch {
        if let &[gid] = self.gids()
            && !gid.is_empty()
        {
            return Patch::uniform(shape, gid);
        }
        let Area { width, height, .. } = self.0.area();
        let mut patch = Patch::default();
        for span in shape {
            let row = (span.start.y - origin.y).rem_euclid(height as i32) as usize;
            let tiles = self.gids()[row * width as usize..][..width as usize].iter().cycle();
            let tiles = tiles.skip((span.start.x - origin.x).rem_euclid(width as i32) as usize);
            span.cells()
                .zip(tiles)
                .filter(|(_, gid)| !gid.is_empty())
                .for_each(|(cell, &gid)| patch.push(cell, gid));
        }
        patch
    }

    /// Mirrored left to right with [`Gid::FLIP_X`], or top to bottom with [`Gid::FLIP_Y`].
    pub fn flipped(&self, flip: u32) -> TileStamp {
        let last = self.0.area().last();
        TileStamp::new(self.0.area(), |Cell { x, y }| {
            let gid = if flip == Gid::FLIP_X { self.0.get(last.x - x, y) } else { self.0.get(x, last.y - y) };
            if gid.is_empty() { gid } else { Gid(gid.0 ^ flip) }
        })
    }

    /// Turned a quarter clockwise.
    pub fn turned(&self) -> TileStamp {
        let area = self.0.area();
        let transposed = TileStamp::new(Area { width: area.height, height: area.width, ..area }, |cell| {
            let gid = self.0.get(cell.y, cell.x);
            // The diagonal flip comes first, so adding one makes the other two trade places.
            let traded =
                if gid.has(Gid::FLIP_X) == gid.has(Gid::FLIP_Y) { 0 } else { Gid::FLIP_X | Gid::FLIP_Y };
            if gid.is_empty() { gid } else { Gid(gid.0 ^ traded ^ Gid::FLIP_DIAGONAL) }
        });
        transposed.flipped(Gid::FLIP_X)
    }
}
