//! New tiles for some cells of one layer. The same patch is shown as a preview and then painted.

use rungs_shared::map::{Area, Cells, Gid};

use crate::cell::{Block, Cell, Span};

/// Tiles for runs of cells. No cell is named twice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Patch {
    spans: Vec<Span>,
    gids: Vec<Gid>,
}

impl Patch {
    pub fn push(&mut self, cell: Cell, gid: Gid) {
        Span::add(&mut self.spans, cell);
        self.gids.push(gid);
    }

    /// A patch that puts one tile in every cell of a shape.
    pub fn uniform(shape: &[Span], gid: Gid) -> Patch {
        Patch { spans: shape.to_vec(), gids: vec![gid; shape.iter().map(|span| span.length as usize).sum()] }
    }

    /// Each run of cells with its tiles.
    pub fn runs(&self) -> impl Iterator<Item = (Span, &[Gid])> {
        let mut rest = self.gids.as_slice();
        self.spans.iter().filter_map(move |&span| Some((span, rest.split_off(..span.length as usize)?)))
    }

    /// The least block that holds every cell.
    pub fn area(&self) -> Area {
        self.spans.iter().fold(Area::default(), |area, span| area.union(span.area()))
    }

    /// Without what lies outside `area`.
    pub fn clipped(self, area: Area) -> Patch {
        if area.union(self.area()) == area {
            return self;
        }
        self.part(area)
    }

    /// A copy of the part that lies within `area`.
    pub fn part(&self, area: Area) -> Patch {
        let mut inside = Patch::default();
        for (span, gids) in self.runs() {
            let part = span.area().intersection(area);
            if !part.is_empty() {
                inside.spans.push(Span { start: part.first(), length: part.width });
                inside.gids.extend(&gids[(part.x - span.start.x) as usize..][..part.width as usize]);
            }
        }
        inside
    }

    /// Whether painting it would change anything.
    pub fn alters(&self, cells: &Cells) -> bool {
        self.runs()
            .any(|(span, gids)| span.cells().zip(gids).any(|(cell, &gid)| cells.get(cell.x, cell.y) != gid))
    }

    /// Trades tiles with a layer that stores all its cells, so that doing it again undoes it.
    pub(super) fn swap(&mut self, cells: &mut Cells) {
        let left = cells.area().x;
        let mut rest = self.gids.as_mut_slice();
        for span in &self.spans {
            let own = rest.split_off_mut(..span.length as usize).expect("a tile for each cell");
            cells.row_mut(span.start.y)[span.start.x.abs_diff(left) as usize..][..own.len()]
                .swap_with_slice(own);
        }
    }
}

impl FromIterator<(Cell, Gid)> for Patch {
    fn from_iter<I: IntoIterator<Item = (Cell, Gid)>>(tiles: I) -> Patch {
        let mut patch = Patch::default();
        tiles.into_iter().for_each(|(cell, gid)| patch.push(cell, gid));
        patch
    }
}
