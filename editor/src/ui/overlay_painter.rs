//! Lines and tints over the map.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind};

use super::theme;
use crate::view::Viewport;

/// The grid and objects' names need tiles of this many points.
const ROOMY_TILE: f32 = 8.0;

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
