//! The props of the map's tilesets, by name, and a way to name one more.

use egui::{
    Align2, Color32, ComboBox, FontId, Rect, ScrollArea, TextEdit, Ui, Vec2, WidgetInfo, WidgetType, vec2,
};
use rungs_game::platform::fonts::composed;

use super::widgets::{self, faint};
use super::{Pictures, theme};
use crate::cell::Block;
use crate::commands::Command;
use crate::editor::{Choice, Edit, Event};
use crate::session::Session;
use crate::tools::props::{PROPS_A_ROW, Place, Prop};

/// The height of a card's picture, and the most that one tile of it takes.
const PICTURE: f32 = 64.0;
const LARGEST_TILE: f32 = 32.0;
const FIND: &str = "Find a prop by name";

pub fn page(ui: &mut Ui, session: &mut Session, pictures: &Pictures) {
    let id = ui.id().with("props");
    let (mut words, mut name, mut place): (String, String, Place) =
        ui.data(|it| it.get_temp(id)).unwrap_or_default();
    let mut props = Prop::all(session.editor.map());
    if props.is_empty() {
        ui.label(faint(
            "This map's tilesets name no props. Name one below, or choose a theme on the Look page.",
        ));
    } else {
        ui.horizontal(|ui| {
            widgets::command_button(ui, session, Command::Scatter, 24.0);
            let field = TextEdit::singleline(&mut words).hint_text(faint(FIND));
            let field = ui.add(field.desired_width(f32::INFINITY).margin(vec2(4.0, 3.0)));
            field.widget_info(|| WidgetInfo::labeled(WidgetType::TextEdit, true, FIND));
            props.retain(|prop| prop.name.to_lowercase().contains(&words.trim().to_lowercase()));
            if let Some(first) = props.first().filter(|_| field.changed()) {
                session.handle(Event::Choose(Choice::Prop(first.first)));
            }
        });
    }
    let chosen = session.editor.prop().map(|prop| prop.first);
    let is_new_choice =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), chosen)) != chosen;
    ScrollArea::vertical().id_salt("props").auto_shrink(false).show(ui, |ui| {
        let width = (ui.available_width() / PROPS_A_ROW as f32).floor() - 1.0;
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::ZERO;
            for prop in &props {
                let is_on = chosen == Some(prop.first);
                let card = card(ui, prop, pictures, width, is_on);
                if is_on && is_new_choice {
                    card.scroll_to_me(None);
                }
                if card.clicked() {
                    session.handle(Event::Choose(Choice::Prop(prop.first)));
                }
            }
        });
        ui.add_space(8.0);
        widgets::heading(ui, "Make a prop of the brush's tiles");
        ui.horizontal(|ui| {
            ui.add(
                TextEdit::singleline(&mut name)
                    .hint_text(faint("Name"))
                    .desired_width(100.0)
                    .margin(vec2(4.0, 3.0)),
            );
            ComboBox::from_id_salt("place").width(70.0).selected_text(place.name()).show_ui(ui, |ui| {
                Place::ALL.into_iter().for_each(|it| _ = ui.selectable_value(&mut place, it, it.name()));
            });
            if ui.add_enabled(!name.trim().is_empty(), egui::Button::new("Make")).clicked() {
                session.edit(Edit::NameProp(std::mem::take(&mut name), place));
            }
        });
    });
    ui.data_mut(|data| data.insert_temp(id, (words, name, place)));
}

fn card(ui: &mut Ui, prop: &Prop, pictures: &Pictures, width: f32, is_on: bool) -> egui::Response {
    let response = widgets::plate(ui, vec2(width, PICTURE + 24.0), &prop.name, is_on);
    if !ui.is_rect_visible(response.rect) {
        return response;
    }
    let (painter, cells) = (ui.painter_at(response.rect), prop.area().rect().size());
    let frame = Rect::from_min_size(response.rect.min + vec2(3.0, 3.0), vec2(width - 6.0, PICTURE));
    // Props are drawn to be seen against a sky or a wall, and many are lost on the panel's own colour.
    painter.rect_filled(frame, 3.0, theme::LINE);
    let side = (frame.size() / cells).min_elem().min(LARGEST_TILE).floor();
    let corner = (frame.center() - cells * side / 2.0).round();
    for (part, tile) in prop.area().cells().filter_map(|part| Some((part, pictures.tile(prop.gid(part))?))) {
        let place =
            Rect::from_min_size(corner + vec2(part.x as f32, part.y as f32) * side, Vec2::splat(side));
        match prop.area().count() {
            1 if tile.size.max_elem() > side => widgets::picture(&painter, tile, frame),
            _ => _ = painter.image(tile.texture, place, tile.uv, Color32::WHITE),
        }
    }
    let (at, colour) =
        (response.rect.center_bottom() - vec2(0.0, 4.0), if is_on { theme::WHITE } else { theme::FAINT });
    painter.text(at, Align2::CENTER_BOTTOM, composed(&prop.name), FontId::proportional(11.0), colour);
    response
}
