//! Stepladders, and the sockets that they can stand in.

use super::{Kind, Thing};
use crate::geometry::{Fixed, Rect, TILE};

/// The most stepladders that a level may have. The [`Sim`](crate::Sim) has a byte for each.
pub const MOST_STEPLADDERS: usize = 8;
/// The most sockets, counting the places where stepladders begin.
pub const MOST_SOCKETS: usize = 256;

#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub(crate) struct Stepladders {
    /// The height of each.
    pub heights: Vec<Fixed>,
    /// The numbers of the things that one can stand at. The first are the stepladders' own, in order.
    pub sockets: Vec<u32>,
}

impl Stepladders {
    pub fn among(things: &[Thing]) -> Stepladders {
        let height = |(number, thing): (u32, &Thing)| {
            if let Kind::Stepladder { height } = thing.kind { Some((number, height)) } else { None }
        };
        let (mut sockets, heights): (Vec<u32>, _) =
            (0..).zip(things).filter_map(height).take(MOST_STEPLADDERS).unzip();
        sockets.extend(
            (0..).zip(things).filter(|(_, thing)| thing.kind == Kind::Socket).map(|(number, _)| number),
        );
        sockets.truncate(MOST_SOCKETS);
        Stepladders { heights, sockets }
    }

    /// The box of a stepladder that stands at a thing.
    pub fn rect(&self, stepladder: usize, at: &Thing) -> Rect {
        Rect::standing(at.rect.feet(), TILE, self.heights[stepladder])
    }

    /// A box that holds a socket and any stepladder in it.
    pub fn reach(&self, socket: &Thing) -> Rect {
        (0..self.heights.len()).map(|stepladder| self.rect(stepladder, socket)).fold(socket.rect, Rect::union)
    }
}
