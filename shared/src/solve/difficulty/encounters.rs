//! Where a stretch of play crosses the course of a mover or a spider.

use super::approach::Frame;
use crate::Level;
use crate::geometry::{Rect, TILE};
use crate::level::Thing;
use crate::solve::switches::FEELERS;

/// Each is a moving thing, a tick, and a box outside which the thing can do nothing to him in that tick.
pub(super) struct Encounters<'a>(Vec<(&'a Thing, u32, Rect)>);

impl<'a> Encounters<'a> {
    pub fn along(level: &'a Level, frames: &[Frame]) -> Encounters<'a> {
        let mut encounters = Vec::new();
        for pair in frames.windows(2) {
            let [before, after] = [&pair[0].sim, &pair[1].sim];
            let swept = before.rect(level).union(after.rect(level));
            level.each_thing(swept.grown(TILE, TILE), |_, thing| {
                let feelers = thing.path().map(|path| FEELERS + path.speed());
                encounters.extend(feelers.map(|feelers| (thing, after.tick, swept.grown(feelers, feelers))));
            });
        }
        Encounters(encounters)
    }

    /// Whether any of them is near him, if they are all `shift` ticks further on their way.
    pub fn meet(&self, shift: i32) -> bool {
        self.0
            .iter()
            .any(|(thing, tick, near)| thing.rect_at(tick.wrapping_add_signed(shift)).overlaps(*near))
    }
}
