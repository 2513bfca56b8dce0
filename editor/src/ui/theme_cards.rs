//! Themes as pictures to choose from.

use egui::{
    Align2, Color32, FontId, Rect, Response, Stroke, StrokeKind, TextureHandle, TextureOptions, Ui, pos2,
    vec2,
};

use super::{icons, theme, widgets};
use crate::session::Session;
use crate::store::Theme;

/// The height of a theme's picture, for a width of 1.
const ASPECT: f32 = 13.0 / 22.0;

/// Shows a card for each theme, where `None` is the lack of one. Returns the one that was clicked.
pub fn show<'a>(
    ui: &mut Ui,
    session: &Session,
    offered: impl Iterator<Item = Option<&'a Theme>>,
    chosen: Option<&Theme>,
) -> Option<Option<&'a Theme>> {
    let (width, mut clicked) = ((ui.available_width() / 3.0).floor() - 1.0, None);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(0.0, 0.0);
        for theme in offered {
            let is_on = theme.map(|it| &it.name) == chosen.map(|it| &it.name);
            clicked = card(ui, session, theme, width, is_on).clicked().then_some(theme).or(clicked);
        }
    });
    clicked
}

fn card(ui: &mut Ui, session: &Session, shown: Option<&Theme>, width: f32, is_on: bool) -> Response {
    let title = shown.map_or("No theme".to_owned(), Theme::title);
    let size = vec2(width - 8.0, ((width - 8.0) * ASPECT).round());
    let response = widgets::plate(ui, size + vec2(8.0, 25.0), &title, is_on);
    let (frame, painter) =
        (Rect::from_min_size(response.rect.min + vec2(4.0, 4.0), size), ui.painter_at(response.rect));
    match shown.and_then(|shown| picture(ui, session, shown)) {
        Some(texture) => {
            let whole = Rect::from_min_max(pos2(0.0, 0.0), pos2(1.0, 1.0));
            painter.image(texture.id(), frame, whole, Color32::WHITE);
        }
        None => {
            painter.rect_filled(frame, 0.0, theme::WELL);
            icons::TILES.paint(
                &painter,
                Rect::from_center_size(frame.center(), vec2(24.0, 24.0)),
                theme::FAINT,
            );
        }
    }
    if is_on {
        painter.rect_stroke(frame, 1.0, Stroke::new(2.0, theme::ACCENT), StrokeKind::Outside);
    }
    let (at, colour) =
        (response.rect.center_bottom() - vec2(0.0, 3.0), if is_on { theme::WHITE } else { theme::TEXT });
    painter.text(at, Align2::CENTER_BOTTOM, title, FontId::proportional(12.5), colour);
    response
}

/// Drawn once for each theme.
fn picture(ui: &Ui, session: &Session, shown: &Theme) -> Option<TextureHandle> {
    let id = egui::Id::new(shown);
    ui.data(|data| data.get_temp(id)).unwrap_or_else(|| {
        let texture = session
            .picture_of(shown)
            .map(|it| ui.ctx().load_texture(&shown.name, it, TextureOptions::LINEAR));
        ui.data_mut(|data| data.insert_temp(id, texture.clone()));
        texture
    })
}
