//! What the planner pays to change a cell. Going a tile costs about 3.

use super::chart::Marks;

pub(in crate::solve) struct Prices {
    /// A rung in line with a ladder, against a wall, and in the open.
    rung: [u32; 3],
    /// To begin a ladder that continues no other, and more for each column that he jumps to catch it.
    new_ladder: u32,
    catch: u32,
    /// To end a ladder in the air, from where he has to jump.
    pub(super) loose_end: u32,
    /// A ledge on a wall, level with a floor, and anywhere else.
    ledge: [u32; 3],
    pub(super) dig: u32,
    /// To dig a cell that plugs a tunnel or a ladder, which is likely to be there by mistake.
    pub(super) unplug: u32,
    /// For each change that is away from the route that last won.
    pub(super) astray: u32,
    /// The share of a jump's length that is counted on, in hundredths.
    pub(super) effort: i64,
}

/// What a designer would build: ladders that join two floors, ledges in line with the ground, and little digging.
pub(in crate::solve) const NATURAL: Prices = Prices {
    rung: [300, 500, 850],
    new_ladder: 1300,
    catch: 400,
    loose_end: 2600,
    ledge: [3500, 3400, 3900],
    dig: 6000,
    unplug: 2400,
    astray: 12_000,
    effort: 92,
};

/// The fewest cells, and among those the least odd.
pub(in crate::solve) const FEWEST: Prices = Prices {
    rung: [9500, 9800, 10_000],
    new_ladder: 200,
    catch: 40,
    loose_end: 400,
    ledge: [9900, 9900, 10_100],
    dig: 10_300,
    unplug: 9700,
    astray: 50,
    effort: 100,
};

impl Prices {
    pub(super) fn rung(&self, marks: Marks) -> u32 {
        self.rung[choice(marks, [Marks::IN_LINE, Marks::BY_WALL])]
    }

    /// The first rung of a ladder that is caught `columns` away.
    pub(super) fn first_rung(&self, marks: Marks, columns: u32) -> u32 {
        let begins = if marks.contains(Marks::IN_LINE) { self.new_ladder / 4 } else { self.new_ladder };
        self.rung(marks) + begins + self.catch * columns
    }

    pub(super) fn ledge(&self, marks: Marks) -> u32 {
        self.ledge[choice(marks, [Marks::BY_WALL, Marks::LEVEL])]
    }
}

fn choice(marks: Marks, wanted: [Marks; 2]) -> usize {
    wanted.iter().position(|&mark| marks.contains(mark)).unwrap_or(wanted.len())
}
