//! The ways in which materials and classes are shown. A row of either table names one, and the game draws it.

/// How ground is drawn with no tile: on a minimap, and in place of a missing picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is what it looks like")]
pub enum Pattern {
    Block,
    Ledge,
    Rungs,
    Spikes,
}

/// How the game shows a thing, from the frames of `assets/sprites/NAME.png`, where NAME is its class.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// It has no picture.
    Unseen,
    /// It has none of its own: the hero stands there.
    Hero,
    /// It stands on its feet, and plays a loop.
    Standing(Loop),
    /// It floats and plays a loop until it is taken.
    Pickup(Loop),
    /// It shows the first frame until it is lit, and then a loop of the others.
    Lamp(Loop),
    /// At rest, pressed and extended, as it throws.
    Pad,
    /// Shut, halfway and open, with its gate.
    Handle,
    /// Top, middle and bottom fill its box, and slide up as it opens.
    Shutter,
    /// Left, middle and right follow its path; then the same for a one-way one.
    Platform,
    /// A body that follows its path, on legs that the game draws.
    Walker,
    /// Top, middle and bottom make a ladder, wherever it is planted. It begins in a socket.
    Stepladder,
    /// Empty, and then a loop of two that calls for the stepladder.
    Socket,
    /// The car, parked at a dock.
    Dock,
    /// A loop of the body and, in a second row, of the crest. They fill its box as far as it is flooded.
    Flood,
}

impl Look {
    /// Whether there is nothing to see of it before a run begins.
    pub fn is_blank(self) -> bool {
        matches!(self, Look::Unseen | Look::Flood)
    }
}

/// Frames that are shown in turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loop {
    /// How many there are.
    pub frames: u32,
    /// How many are shown in a second.
    pub rate: u32,
}

impl Loop {
    /// One frame.
    pub const STILL: Loop = Loop { frames: 1, rate: 0 };
}
