//! Finds a place on the real ground for a foot.

use macroquad::math::DVec2;
use rungs_shared::geometry::Point;
use rungs_shared::{Level, Sim};

use super::{Gait, Stance};
use crate::camera::in_tiles;

/// A foot feels for the ground down to this many body heights from the body.
const DEPTH: f64 = 2.1;

/// A level, with its gates and movers as they are now.
#[derive(Clone, Copy)]
pub struct Ground<'a> {
    pub level: &'a Level,
    pub sim: &'a Sim,
}

impl Ground<'_> {
    /// Where a line first meets it.
    pub fn cast(self, from: DVec2, to: DVec2) -> Option<DVec2> {
        self.level
            .cast(self.sim, Point::from_tiles(from.x, from.y), Point::from_tiles(to.x, to.y))
            .map(in_tiles)
    }
}

/// The foothold `offset` tiles along from a body. The foot feels outward, which finds a wall ahead; then down;
/// then back under the body, which finds the far side of an edge. With no ground at all it treads on thin air.
pub(super) fn find(ground: Ground, gait: &Gait, stance: &Stance, offset: f64) -> DVec2 {
    let out = stance.centre + stance.along() * offset;
    let down = -stance.up * gait.height;
    let under = down * (1.0 + offset.abs().min(gait.height) * 0.5 / gait.height);
    ground
        .cast(stance.centre, out)
        .or_else(|| ground.cast(out, out + down * DEPTH))
        .or_else(|| {
            ground.cast(out + under, stance.centre + under - stance.along() * offset.signum() * gait.height)
        })
        .unwrap_or(out + down)
}
