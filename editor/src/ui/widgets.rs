//! Small controls that several panels share.

use egui::{
    Align2, Color32, FontId, Painter, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2,
    WidgetInfo, WidgetType, vec2,
};

use super::icons::Icon;
use super::{Picture, theme};
use crate::commands::Command;
use crate::editor::Event;
use crate::session::Session;

/// Takes room for a control that draws itself, and paints what is behind it.
pub fn plate(ui: &mut Ui, size: Vec2, name: &str, is_on: bool) -> Response {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(WidgetType::Button, ui.is_enabled(), is_on, name));
    if is_on || response.hovered() {
        ui.painter().rect_filled(rect, 5.0, if is_on { theme::CHOSEN } else { theme::RAISED });
    }
    if response.has_focus() {
        ui.painter().rect_stroke(rect, 5.0, Stroke::new(1.5, theme::ACCENT), StrokeKind::Inside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response
}

pub fn icon_button(ui: &mut Ui, icon: Icon, side: f32, name: &str, is_on: bool) -> Response {
    let response = plate(ui, Vec2::splat(side), name, is_on);
    let size = if side < 24.0 { 13.0 } else { 16.0 };
    let colour = if is_on { theme::ACCENT } else { theme::TEXT };
    icon.paint(ui.painter(), Rect::from_center_size(response.rect.center(), Vec2::splat(size)), colour);
    response
}

/// A button with the icon, the name and the key of a command.
pub fn command_button(ui: &mut Ui, session: &mut Session, command: Command, side: f32) -> Response {
    let (icon, is_on) =
        (Icon::of(command).unwrap_or(super::icons::DOTS), session.editor.is_on(command) == Some(true));
    let button = |ui: &mut Ui| icon_button(ui, icon, side, command.label(), is_on);
    let response = ui.add_enabled(session.editor.can(command), button);
    obey(response, session, command)
}

/// A button with the name of a command, and its key beside that.
pub fn text_button(ui: &mut Ui, session: &mut Session, command: Command) {
    let button = egui::Button::new(command.label()).shortcut_text(faint(command.key_text()));
    if ui.add_enabled(session.editor.can(command), button).clicked() {
        session.handle(Event::Command(command));
    }
}

/// A line of a list, as wide as its panel. Returns whether it was clicked.
pub fn line_button(ui: &mut Ui, words: String, is_chosen: bool) -> bool {
    let line = egui::Button::new(words).wrap().selected(is_chosen);
    ui.add(line.min_size(vec2(ui.available_width(), 0.0))).clicked()
}

/// Makes a control carry out a command, and explain it when the mouse rests on it.
pub fn obey(response: Response, session: &mut Session, command: Command) -> Response {
    if response.clicked() {
        session.handle(Event::Command(command));
    }
    let explain = |ui: &mut Ui| {
        ui.horizontal(|ui| {
            ui.label(RichText::new(command.label()).color(theme::WHITE));
            keycap(ui, &command.key_text());
        });
        if let Command::Choose(tool) = command {
            ui.set_max_width(260.0);
            ui.label(faint(tool.hint()));
        }
    };
    response.on_hover_ui(explain).on_disabled_hover_ui(explain)
}

pub fn keycap(ui: &mut Ui, key: &str) {
    let text = ui.painter().layout_no_wrap(key.to_owned(), FontId::proportional(12.0), theme::ACCENT);
    let (rect, _) = ui.allocate_exact_size(vec2((text.size().x + 10.0).max(19.0), 19.0), Sense::hover());
    ui.painter().rect(rect, 4.0, theme::WELL, Stroke::new(1.0, theme::LINE), StrokeKind::Inside);
    ui.painter().galley(rect.center() - text.size() / 2.0, text, theme::ACCENT);
}

pub fn faint(text: impl Into<String>) -> RichText {
    RichText::new(text).color(theme::FAINT)
}

pub fn heading(ui: &mut Ui, title: &str) {
    ui.label(faint(title.to_uppercase()).size(11.0).extra_letter_spacing(1.0));
}

pub fn icon(ui: &mut Ui, icon: Icon, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(15.0, 15.0), Sense::hover());
    icon.paint(ui.painter(), rect.shrink(1.0), colour);
}

/// A coloured square and what it stands for.
pub fn legend(ui: &mut Ui, name: &str, colour: Color32) {
    let (rect, _) = ui.allocate_exact_size(vec2(9.0, 9.0), Sense::hover());
    ui.painter().rect_filled(rect, 2.0, colour);
    ui.label(RichText::new(name).small());
}

/// A small button for a command: its icon in a colour, and a word.
pub fn chip(ui: &mut Ui, session: &mut Session, command: Command, word: &str, colour: Color32) {
    let is_on = session.editor.is_on(command) == Some(true);
    let ink = if is_on { theme::WHITE } else { theme::TEXT };
    let text = ui.painter().layout_no_wrap(word.to_owned(), FontId::proportional(11.5), ink);
    let response = plate(ui, vec2(text.size().x.ceil() + 30.0, 24.0), command.label(), is_on);
    let place = Rect::from_center_size(response.rect.left_center() + vec2(12.0, 0.0), Vec2::splat(16.0));
    Icon::of(command).into_iter().for_each(|icon| icon.paint(ui.painter(), place, colour));
    ui.painter().galley(response.rect.left_center() + vec2(25.0, -text.size().y / 2.0), text, ink);
    obey(response, session, command);
}

pub fn tabs<T: Copy + PartialEq>(ui: &mut Ui, chosen: &mut T, tabs: &[(T, &str)]) {
    let font = FontId::proportional(13.5);
    let length =
        |name: &str| ui.painter().layout_no_wrap(name.to_owned(), font.clone(), theme::TEXT).size().x;
    let lengths = Vec::from_iter(tabs.iter().map(|(_, name)| length(name)));
    let padding = (ui.available_width() - lengths.iter().sum::<f32>()) / tabs.len() as f32;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        for (&(tab, name), length) in tabs.iter().zip(lengths) {
            let response = plate(ui, vec2((length + padding).floor().max(1.0), 28.0), name, false);
            if response.clicked() {
                *chosen = tab;
            }
            let (text, line) = match tab == *chosen {
                true => (theme::WHITE, Stroke::new(2.0, theme::ACCENT)),
                false => (theme::FAINT, Stroke::new(1.0, theme::LINE)),
            };
            ui.painter().text(response.rect.center(), Align2::CENTER_CENTER, name, font.clone(), text);
            ui.painter().hline(response.rect.x_range(), response.rect.bottom(), line);
        }
    });
    ui.add_space(4.0);
}

/// The place of so many pixels, as large as fits in `rect` and at a whole scale if that is 1 or more.
pub fn fitted(painter: &Painter, pixels: Vec2, rect: Rect) -> Rect {
    let density = painter.pixels_per_point();
    let scale = (rect.size() * density / pixels).min_elem();
    let size = pixels * if scale >= 1.0 { scale.floor() } else { scale } / density;
    Rect::from_min_size(((rect.center() - size / 2.0) * density).round() / density, size)
}

pub fn picture(painter: &Painter, picture: Picture, rect: Rect) {
    painter.image(picture.texture, fitted(painter, picture.size, rect), picture.uv, Color32::WHITE);
}

/// Words on a dark tag, readable over any map.
pub fn tag(painter: &Painter, at: egui::Pos2, anchor: Align2, words: &str, colour: Color32) {
    let text = painter.layout(words.to_owned(), FontId::proportional(12.0), colour, 260.0);
    let rect = anchor.anchor_size(at, text.size() + vec2(10.0, 4.0));
    painter.rect_filled(rect, 4.0, theme::WELL.gamma_multiply(0.88));
    painter.galley(rect.min + vec2(5.0, 2.0), text, colour);
}
