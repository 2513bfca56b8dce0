//! Lines and tints over the map.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, vec2};
use rungs_shared::geometry::Point;

use super::theme;
use crate::cell;
use crate::view::Viewport;

/// The grid and objects' names need tiles of this many points.
const ROOMY_TILE: f32 = 8.0;
/// A trail that moves further than this in a tick, in tiles, has respawned.
const JUMP_CUT: f32 = 1.5;

/// Paints in the map's own units.
pub struct OverlayPainter<'a> {
    pub painter: Painter,
    pub view: &'a Viewport,
}

impl OverlayPainter<'_> {
    pub fn tint(&self, boxes: impl Iterator<Item = Rect>, colour: Color32) {
        let (mut mesh, visible) = (Mesh::default(), self.view.visible());
        for rect in boxes.filter(|rect| rect.is_positive() && rect.intersects(visible)) {
            mesh.add_colored_rect(self.view.rect_to_screen(rect.intersect(visible.expand(1.0))), colour);
        }
        self.painter.add(mesh);
    }

    /// A line with a dark edge, which shows on any background.
    pub fn line(&self, points: Vec<Pos2>, is_closed: bool, width: f32, colour: Color32) {
        for stroke in [Stroke::new(width + 2.0, theme::WELL.gamma_multiply(0.7)), Stroke::new(width, colour)]
        {
            self.painter.add(if is_closed {
                Shape::closed_line(points.clone(), stroke)
            } else {
                Shape::line(points.clone(), stroke)
            });
        }
    }

    /// The way that the feet went, drawn a little above them so that it is not lost in the ground.
    pub fn path(&self, feet: &[Point], colour: Color32) {
        let visible = self.view.visible().expand(1.0);
        let places: Vec<Pos2> = feet.iter().map(|&feet| cell::place(feet) - vec2(0.0, 0.2)).collect();
        for stretch in places.chunk_by(|from, to| from.distance(*to) < JUMP_CUT && visible.contains(*from)) {
            let mut points: Vec<Pos2> = stretch.iter().map(|&place| self.view.to_screen(place)).collect();
            points.dedup_by(|next, last| next.distance(*last) < 3.0);
            if points.len() > 1 {
                self.line(points, false, 2.0, colour);
            }
        }
    }

    pub fn frame(&self, rect: Rect, colour: Color32) {
        let rect = self.view.rect_to_screen(rect);
        self.painter.rect_stroke(
            rect,
            1.0,
            Stroke::new(3.0, theme::WELL.gamma_multiply(0.55)),
            StrokeKind::Outside,
        );
        self.painter.rect_stroke(rect, 1.0, Stroke::new(2.0, colour), StrokeKind::Outside);
    }

    /// Whether tiles are large enough for fine marks.
    pub fn is_roomy(&self) -> bool {
        self.view.tile().min_elem() >= ROOMY_TILE
    }
}
