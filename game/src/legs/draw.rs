//! Draws legs, each jointed at a knee, from its foot to the body.

use hecs::World;
use macroquad::prelude::{Color, DVec2, Vec2};

use super::Walker;
use crate::camera::View;
use crate::graphics::palette::INK;
use crate::graphics::pen::Pen;
use crate::graphics::sprites::ART_TILE;

/// Legs are too thin to see in a view whose tiles are fewer pixels than this.
const LEAST_TILE: f64 = 10.0;

/// The part of a leg that is above the knee. A long shin lifts the knee over the hip.
const THIGH: f64 = 0.41;

/// How a walker's legs look.
pub struct Paint {
    /// The thickness of a thigh, in art pixels. A shin is always one.
    pub thigh: f32,
    /// The dark pixels across a leg: 1 is a shadow, and 2 an outline.
    pub edge: f32,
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
        for (edge, colour) in [(paint.edge, INK), (0.0, paint.sides[usize::from(near)])] {
            let shift = Vec2::splat(edge % 2.0 / 2.0);
            pen.line(foot + shift, knee + shift, 1.0 + edge, colour);
            pen.line(knee + thigh + shift, hip + thigh + shift, paint.thigh + edge, colour);
        }
        pen.line(knee + thigh, knee + thigh, paint.thigh, paint.knee);
    }
}

/// Where a leg bends, on the side that `bend` points to. Too short a leg is straight.
fn knee(hip: DVec2, foot: DVec2, length: f64, bend: DVec2) -> DVec2 {
    let Some(along) = (foot - hip).try_normalize() else { return hip };
    let span = hip.distance(foot);
    let [thigh, shin] = [THIGH, 1.0 - THIGH].map(|part| part * length.max(span));
    let reach = ((span.powi(2) + thigh.powi(2) - shin.powi(2)) / (2.0 * span)).clamp(-thigh, thigh);
    let height = (thigh.powi(2) - reach.powi(2)).sqrt();
    hip + along * reach + along.perp() * height * along.perp().dot(bend).signum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_knee_keeps_both_bones_their_length_and_bends_the_way_asked() {
        let (hip, foot) = (DVec2::ZERO, DVec2::new(6.0, 0.0));
        let bent = knee(hip, foot, 10.0, DVec2::NEG_Y);
        let bones = DVec2::new(bent.distance(hip), bent.distance(foot));
        assert!(bent.y < 0.0 && bones.abs_diff_eq(DVec2::new(THIGH, 1.0 - THIGH) * 10.0, 1e-9));
        assert!(knee(hip, foot, 4.0, DVec2::NEG_Y).abs_diff_eq(foot * THIGH, 1e-6));
    }
}
