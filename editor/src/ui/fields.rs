//! Typed fields for numbers and properties.

use egui::text::{CCursor, CCursorRange};
use egui::{Context, DragValue, Id, Response, TextEdit, Ui};
use rungs_game::platform::fonts::composed;
use rungs_shared::map::{Properties, Value};

use super::widgets::{self, faint};
use super::{icons, theme};

/// A table of names and their fields.
pub fn grid(ui: &mut Ui, name: &str, rows: impl FnOnce(&mut Ui)) {
    egui::Grid::new(name).num_columns(2).min_col_width(84.0).spacing([8.0, 5.0]).show(ui, rows);
}

/// One row of a [`grid`]. Returns the label, and what `field` returns.
pub fn row<T>(ui: &mut Ui, name: &str, field: impl FnOnce(&mut Ui) -> T) -> (Response, T) {
    let label = ui.label(faint(name));
    let result = ui.horizontal(field).inner;
    ui.end_row();
    (label, result)
}

/// Gives a text or number field the keyboard, with all its text selected.
pub fn focus_and_select(ui: &Ui, field: &Response) {
    field.request_focus();
    select_all(ui.ctx(), field.id);
}

fn select_all(context: &Context, field: Id) {
    let mut state = TextEdit::load_state(context, field).unwrap_or_default();
    state.cursor.set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(usize::MAX))));
    state.store(context, field);
}

/// Selects the text of the field that Tab goes to, so that what is typed replaces it. egui puts the caret at its end.
#[derive(Default)]
pub struct TabSelection {
    /// Who had the focus when Tab was pressed, until it has moved on.
    left: Option<Option<Id>>,
}

impl TabSelection {
    /// Call it before any field is laid out. Tab moves the focus later in its own frame, or as the next begins.
    pub fn follow(&mut self, context: &Context) {
        let focused = context.memory(|memory| memory.focused());
        let arrived = self.left.take().zip(focused).filter(|&(left, now)| left != Some(now));
        arrived.into_iter().for_each(|(_, field)| select_all(context, field));
        if context.input(|input| input.key_pressed(egui::Key::Tab)) {
            self.left = Some(focused);
            context.request_repaint();
        }
    }
}

/// A width and a height.
pub fn pair(ui: &mut Ui, [across, down]: &mut [u32; 2], least: u32, takes_focus: bool) {
    let first = ui.add(DragValue::new(across).range(least..=100_000).speed(0.2));
    if takes_focus {
        focus_and_select(ui, &first);
    }
    ui.label(faint("×"));
    ui.add(DragValue::new(down).range(least..=100_000).speed(0.2));
}

/// A number that can be dragged or typed. One that is out of range is left alone until it is edited.
pub fn number(ui: &mut Ui, value: &mut f64, range: std::ops::RangeInclusive<f64>) -> Response {
    let mut edited = *value;
    let speed = (value.abs() / 200.0).clamp(0.02, 1.0);
    let field =
        DragValue::new(&mut edited).range(range).clamp_existing_to_range(false).speed(speed).max_decimals(3);
    let response =
        ui.add(field.custom_formatter(|number, _| format!("{}", (number * 1000.0).round() / 1000.0 + 0.0)));
    // Merely passing through the field must not round what is in it.
    if response.changed() && edited.is_finite() && (edited - *value).abs() > 0.0005 {
        *value = edited;
    }
    response
}

/// A whole number from 0. One that is out of range is left alone until it is edited.
pub fn whole<T: egui::emath::Numeric>(value: &mut T, most: u8) -> DragValue<'_> {
    DragValue::new(value).range(0..=most).clamp_existing_to_range(false).speed(0.05).max_decimals(0)
}

/// A number that is kept in pixels and shown in tiles.
pub fn tiles(ui: &mut Ui, pixels: &mut f64, tile: f64, least: f64) -> Response {
    let mut tiles = *pixels / tile;
    let response = number(ui, &mut tiles, least..=1e7);
    if tiles != *pixels / tile {
        *pixels = (tiles * tile * 100.0).round() / 100.0;
    }
    response
}

pub fn text(ui: &mut Ui, text: &mut String, room_after: f32) -> Response {
    let width = ui.available_width() - room_after - 8.0;
    composing(text, |text| {
        ui.add(TextEdit::singleline(text).desired_width(width).margin(egui::vec2(4.0, 3.0)))
    })
}

pub fn lines(ui: &mut Ui, text: &mut String, room_after: f32) -> Response {
    let width = ui.available_width() - room_after - 8.0;
    composing(text, |text| ui.add(TextEdit::multiline(text).desired_rows(2).desired_width(width)))
}

/// egui cannot stack marks, so a field shows each letter and its marks as one character. Only an edit stores them so.
fn composing(text: &mut String, field: impl FnOnce(&mut String) -> Response) -> Response {
    let mut shown = composed(text);
    let response = field(&mut shown);
    if response.changed() {
        *text = shown;
    }
    response
}

/// The field that suits a value's type.
pub fn value(ui: &mut Ui, value: &mut Value) -> Response {
    match value {
        Value::Bool(flag) => ui.checkbox(flag, ""),
        Value::Int(number) => ui.add(DragValue::new(number)),
        Value::Float(float) => number(ui, float, f64::MIN..=f64::MAX),
        Value::Object(id) => ui.add(DragValue::new(id).prefix("object ")),
        Value::Text(words) if words.contains('\n') => lines(ui, words, 28.0),
        Value::Text(words) | Value::File(words) => text(ui, words, 28.0),
        Value::Colour(colour) => {
            let mut edited = *colour;
            let response = ui.color_edit_button_srgba_unmultiplied(&mut edited);
            *colour = if response.changed() { edited } else { *colour };
            response
        }
        Value::Class(..) | Value::List(_) => ui.label(faint("edit it in Tiled")),
    }
}

pub fn remove_button(ui: &mut Ui, name: &str) -> bool {
    widgets::icon_button(ui, icons::CROSS, 20.0, name, false).on_hover_text(name).clicked()
}

/// The properties that have no field of their own, and a way to add more.
pub fn other_properties(ui: &mut Ui, properties: &mut Properties, has_own_field: impl Fn(&str) -> bool) {
    grid(ui, "others", |ui| {
        properties.retain(|name, edited| {
            let field = |ui: &mut Ui| {
                value(ui, edited);
                remove_button(ui, &format!("Remove {name}"))
            };
            has_own_field(name) || !row(ui, &name.chars().take(16).collect::<String>(), field).1
        });
    });
    let id = ui.id().with("new property");
    let mut name: String = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    ui.horizontal(|ui| {
        let hint = faint("New property").color(theme::FAINT.gamma_multiply(0.7));
        ui.add(
            TextEdit::singleline(&mut name).hint_text(hint).desired_width(90.0).margin(egui::vec2(4.0, 3.0)),
        );
        let kinds = [
            ("flag", Value::Bool(true)),
            ("number", Value::Float(0.0)),
            ("text", Value::Text(String::new())),
        ];
        let is_usable = !name.trim().is_empty() && !properties.contains_key(name.trim());
        for (kind, first) in kinds {
            if ui
                .add_enabled(is_usable, egui::Button::new(kind))
                .on_hover_text(format!("Add it as a {kind}"))
                .clicked()
            {
                properties.insert(std::mem::take(&mut name).trim().to_owned(), first);
            }
        }
    });
    ui.data_mut(|data| data.insert_temp(id, name));
}
