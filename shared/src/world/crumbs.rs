//! The cells that are crumbling: each cracks, goes, and comes back.

use crate::geometry::Rect;
use crate::level::{Grid, Roles};

/// How long a cell holds after it is first stood on or held.
pub(crate) const CRACK_TICKS: u8 = 34;
/// How long it is then gone.
pub(crate) const GONE_TICKS: u8 = 120;
/// With more than this many at once, the oldest comes back early. It keeps the `Sim` small.
const MOST: usize = 24;

/// The oldest first, and then zeros. Each is the low bits of a cell's index over a byte of ticks left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Crumbs([u32; MOST]);

fn tag(cell: usize) -> u32 {
    (cell as u32) << 8
}

fn is_under(crumb: u32, body: Rect, grid: &Grid) -> bool {
    let mut found = false;
    grid.each_piece_in_cells(body, Roles::SHAPES, |piece, cell| {
        found |= tag(cell) == crumb & !0xff && piece.overlaps(body)
    });
    found
}

impl Crumbs {
    pub const NONE: Crumbs = Crumbs([0; MOST]);

    pub fn is_empty(&self) -> bool {
        self.0[0] == 0
    }

    /// The ticks until a cell is whole again, if it is not.
    pub fn ticks_left(&self, cell: usize) -> Option<u8> {
        // With no branch in it, this takes four crumbs at a time.
        let own = |&crumb: &u32| if crumb & !0xff == tag(cell) { crumb } else { 0 };
        Some(self.0.iter().map(own).fold(0, |all, crumb| all | crumb) as u8).filter(|&left| left > 0)
    }

    pub fn is_gone(&self, cell: usize) -> bool {
        self.ticks_left(cell).is_some_and(|left| left <= GONE_TICKS)
    }

    /// Starts a cell cracking. Returns whether it was whole. No cell that `body` is in comes back to make room.
    pub fn crack(&mut self, cell: usize, body: Rect, grid: &Grid) -> bool {
        if self.ticks_left(cell).is_some() {
            return false;
        }
        if self.0[MOST - 1] != 0 {
            let Some(oldest) = self.0.iter().position(|&crumb| !is_under(crumb, body, grid)) else {
                return false;
            };
            self.remove(oldest);
        }
        let free = self.0.iter().position(|&crumb| crumb == 0).unwrap_or(MOST - 1);
        self.0[free] = tag(cell) | u32::from(CRACK_TICKS + GONE_TICKS);
        true
    }

    /// Lets a tick pass. A cell that `body` is in waits to come back. Returns whether one fell.
    pub fn age(&mut self, body: Rect, grid: &Grid) -> bool {
        let mut fell = false;
        for place in (0..self.0.iter().take_while(|&&crumb| crumb != 0).count()).rev() {
            match self.0[place] as u8 {
                1 if is_under(self.0[place], body, grid) => {}
                1 => self.remove(place),
                left => {
                    self.0[place] -= 1;
                    fell |= left - 1 == GONE_TICKS;
                }
            }
        }
        fell
    }

    fn remove(&mut self, place: usize) {
        self.0.copy_within(place + 1.., place);
        self.0[MOST - 1] = 0;
    }
}
