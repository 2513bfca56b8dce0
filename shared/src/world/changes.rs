//! What a run has changed in its level.

use super::crumbs::Crumbs;
use super::tide::Tide;
use crate::level::{MOST_STEPLADDERS, MOST_SWITCHES};

/// All that a run has changed in its level. Movers and spiders are not here, since they follow from the tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Changes {
    pub open_gates: Switches,
    pub keys: Switches,
    /// Whether the silver bell ladders are there, and not the brass ones.
    pub silver: bool,
    pub crumbs: Crumbs,
    /// For each stepladder, the socket that it stands in or last stood in.
    pub sockets: [u8; MOST_STEPLADDERS],
    /// The stepladder that he carries.
    pub carried: Option<u8>,
    pub tide: Option<Tide>,
}

impl Changes {
    pub const NONE: Changes = Changes {
        open_gates: Switches::OFF,
        keys: Switches::OFF,
        silver: false,
        crumbs: Crumbs::NONE,
        sockets: [0, 1, 2, 3, 4, 5, 6, 7],
        carried: None,
        tide: None,
    };

    /// Undoes what a death undoes.
    pub fn after_death(&mut self) {
        *self =
            Changes { open_gates: self.open_gates, keys: self.keys, sockets: self.sockets, ..Changes::NONE };
    }
}

/// A bit for each gate, or for each key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Switches(pub [u64; MOST_SWITCHES / 64]);

impl Switches {
    pub const OFF: Switches = Switches([0; _]);

    pub fn has(&self, number: u8) -> bool {
        self.0[usize::from(number / 64)] >> (number % 64) & 1 == 1
    }

    pub fn set(&mut self, number: u8, on: bool) {
        let word = &mut self.0[usize::from(number / 64)];
        *word = *word & !(1 << (number % 64)) | u64::from(on) << (number % 64);
    }
}
