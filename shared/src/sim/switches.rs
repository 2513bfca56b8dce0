//! Gates, keys, levers and docks: what the hero has changed, and what he can use.

use super::{Events, Sim};
use crate::geometry::{Fixed, Rect, TILE};
use crate::hero::{State, States};
use crate::level::{Kind, Level, MOST_SWITCHES};

/// How far past his box the hero reaches to use something.
const ARM: Fixed = TILE / 4;

/// A bit for each gate, or for each key.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Switches([u64; MOST_SWITCHES / 64]);

impl Switches {
    pub fn has(&self, number: u8) -> bool {
        self.0[usize::from(number / 64)] >> (number % 64) & 1 == 1
    }

    /// All the bits in one word, for a key.
    pub fn folded(&self) -> u64 {
        self.0
            .iter()
            .rfold(0, |sum: u64, word| sum.rotate_left(23).wrapping_mul(0xc2b2_ae3d_27d4_eb4f) ^ word)
    }

    pub fn set(&mut self, number: u8, on: bool) {
        let word = &mut self.0[usize::from(number / 64)];
        *word = *word & !(1 << (number % 64)) | u64::from(on) << (number % 64);
    }
}

impl Sim {
    /// How far from its dock the car may appear when the dock is too near a wall.
    pub(crate) const DOCK_SLACK: Fixed = TILE;

    /// Whether the gate with this number is open.
    pub fn gate_is_open(&self, gate: u8) -> bool {
        self.open_gates.has(gate)
    }

    /// Whether the key with this number has been taken.
    pub fn has_key(&self, key: u8) -> bool {
        self.keys.has(key)
    }

    /// The number of the lever or dock that `use` would act on: the nearest in reach.
    pub fn usable(&self, level: &Level) -> Option<u32> {
        if !States::PLAYING.has(self.state) || self.state.is_in_car() {
            return None;
        }
        let car_fits = |dock: Rect| {
            let car = Sim { feet: dock.feet(), ..*self }.rect_in(State::Driving, level);
            self.world(level).nearest_free(car, Sim::DOCK_SLACK).is_some()
        };
        let mut nearest: Option<(Fixed, u32)> = None;
        level.each_touchable(self.rect(level).grown(ARM, 0), |number, thing| {
            let usable = match thing.kind {
                Kind::Lever { .. } => true,
                Kind::Car => !self.state.is_climbing() && car_fits(thing.rect),
                _ => false,
            };
            if usable {
                let candidate = ((thing.rect.feet() - self.feet).length(), number);
                nearest = Some(nearest.map_or(candidate, |nearest| nearest.min(candidate)));
            }
        });
        nearest.map(|(_, number)| number)
    }

    /// Toggles the gate of the lever in reach. A gate does not shut on the hero.
    pub(super) fn pull_lever(&mut self, level: &Level) -> Events {
        let lever = self.usable(level).map(|number| &level.things()[number as usize].kind);
        let Some(&Kind::Lever { gate }) = lever else { return Events::empty() };
        if let Some(gate) = gate {
            let mut in_the_way = false;
            level.each_blocker(self.rect(level), |_, thing| in_the_way |= thing.kind == Kind::Gate { gate });
            if in_the_way {
                return Events::empty();
            }
            self.open_gates.set(gate, !self.open_gates.has(gate));
        }
        Events::LEVER
    }
}
