//! The whole level in a corner, to see where the view is and to move it.

use egui::{
    Align2, Color32, ColorImage, Context, Rect, Sense, Stroke, StrokeKind, TextureHandle, TextureId,
    TextureOptions, Vec2, pos2, vec2,
};

use super::theme;
use crate::cell::{self, Block};
use crate::commands::MapOverlay;
use crate::live::LiveCheck;
use crate::session::Session;

const LARGEST: Vec2 = vec2(200.0, 120.0);

/// The whole of a texture.
pub const WHOLE: Rect = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));

#[derive(Default)]
pub struct Minimap {
    picture: Option<TextureHandle>,
}

impl Minimap {
    pub fn update(&mut self, context: &Context, live: &mut LiveCheck) {
        if let Some(thumbnail) = live.take_new_thumbnail() {
            let pixels = thumbnail
                .roles
                .iter()
                .map(|&roles| theme::tint(roles).unwrap_or(Color32::TRANSPARENT))
                .collect();
            self.picture = Some(context.load_texture(
                "roles",
                ColorImage { size: thumbnail.size, pixels },
                TextureOptions::NEAREST,
            ));
        }
    }

    /// A small picture of the roles of the whole level.
    pub fn texture(&self) -> Option<TextureId> {
        self.picture.as_ref().map(TextureHandle::id)
    }

    /// It shows only while some of the level is off the screen.
    pub fn show(&self, context: &Context, session: &mut Session) {
        let (Some(level), Some(texture)) = (session.live.level(), self.texture()) else { return };
        let (whole, editor) = (level.grid.area().rect(), &mut session.editor);
        if !editor.shows(MapOverlay::Minimap) || editor.view.visible().expand(0.5).contains_rect(whole) {
            return;
        }
        let size =
            (whole.size() * (LARGEST / whole.size()).min_elem().min(4.0)).max(Vec2::splat(12.0)).round();
        let corner = editor.view.frame().right_top() + vec2(-14.0, 14.0);
        egui::Area::new("minimap".into()).pivot(Align2::RIGHT_TOP).fixed_pos(corner).movable(false).show(
            context,
            |ui| {
                let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
                let to_screen = egui::emath::RectTransform::from_to(whole, rect);
                if let Some(at) = response.interact_pointer_pos() {
                    editor.view.centre = to_screen.inverse().transform_pos_clamped(at);
                }
                let painter = context.layer_painter(ui.layer_id());
                painter.rect(
                    rect.expand(4.0),
                    5.0,
                    theme::WELL.gamma_multiply(0.9),
                    Stroke::new(1.0, theme::LINE),
                    StrokeKind::Inside,
                );
                painter.image(texture, rect, WHOLE, Color32::from_gray(200));
                let exits = level.exits().map(|exit| (exit.centre(), theme::GOOD));
                for (at, colour) in exits.chain([(level.spawn, theme::WHITE)]) {
                    painter.circle_filled(to_screen * cell::place(at), 2.0, colour);
                }
                let seen = to_screen.transform_rect(editor.view.visible()).intersect(rect.expand(1.0));
                if seen.is_positive() {
                    painter.rect_stroke(seen, 1.0, Stroke::new(1.0, theme::WHITE), StrokeKind::Outside);
                }
            },
        );
    }
}
