//! Draws legs, each jointed at a knee, from its foot to the body.

use hecs::World;
use macroquad::prelude::{Color, DVec2, Vec2};

use super::Walker;
use crate::camera::View;
use crate::pen::Pen;
use crate::sprites::ART_TILE;
use crate::sprites::palette::INK;

/// Legs are too thin to see in a view whose tiles are fewer pixels than this.
const LEAST_TILE: f64 = 10.0;

/// How a walker's legs look.
pub struct Paint {
    /// The thickness of a thigh, in art pixels. A shin is always one.
    pub thigh: f32,
    /// The legs on the far side of the body, and those on the near side.
    pub sides: [Color; 2],
    pub knee: Color,
}

/// Draws the legs on one side, `unfolded` from 0 to 1. The far ones go behind the body.
pub fn draw(pen: Pen, view: &View, world: &World, walker: &Walker, paint: &Paint, near: bool, unfolded: f64) {
    if view.tile.min_element() < LEAST_TILE {
        return;
    }
    let legs = walker.legs(world).into_iter().enumerate();
    for (slot, leg) in legs.filter(|(slot, _)| (slot % 2 == 1) == near) {
        let hip = walker.hip(slot);
        // The line's middle is half a pixel above the ground that its end rests on.
        let foot = hip.lerp(leg.foot + walker.stance.up * f64::from(1.0 / ART_TILE), unfolded);
        let outward = walker.stance.along() * walker.gait.anchors[slot].signum();
        let knee = knee(hip, foot, walker.gait.reach(slot) * unfolded, outward + walker.stance.up * 0.5);
        let [hip, foot, knee] = [hip, foot, knee].map(|point| view.place(point));
        // Both halves share the foot's pixel grid, so a planted foot does not crawl.
        let [hip, knee] = [hip, knee].map(|point| foot + (point - foot).round());
        let thigh = Vec2::splat((paint.thigh - 1.0) / 2.0);
        for (edge, colour) in [(2.0, INK), (0.0, paint.sides[usize::from(near)])] {
            pen.line(foot, knee, 1.0 + edge, colour);
            pen.line(knee + thigh, hip + thigh, paint.thigh + edge, colour);
        }
        pen.line(knee + thigh, knee + thigh, paint.thigh, paint.knee);
    }
}

/// Where a leg of two equal bones bends, on the side that `bend` points to. Too short a leg is straight.
fn knee(hip: DVec2, foot: DVec2, length: f64, bend: DVec2) -> DVec2 {
    let across = (foot - hip).normalize_or_zero().perp();
    let height = (length.powi(2) - hip.distance_squared(foot)).max(0.0).sqrt() / 2.0;
    hip.midpoint(foot) + across * height * across.dot(bend).signum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_knee_keeps_both_bones_their_length_and_bends_the_way_asked() {
        let (hip, foot) = (DVec2::ZERO, DVec2::new(6.0, 0.0));
        assert_eq!(knee(hip, foot, 10.0, DVec2::NEG_Y), DVec2::new(3.0, -4.0));
        assert_eq!(knee(hip, foot, 4.0, DVec2::NEG_Y), DVec2::new(3.0, 0.0));
    }
}
