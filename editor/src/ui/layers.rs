//! The list of layers.

use egui::{Align, Align2, FontId, Layout, Rect, ScrollArea, Ui, Vec2, vec2};
use rungs_game::platform::fonts::composed;
use rungs_shared::map::{Content, Layer};

use super::{icons, theme, widgets};
use crate::commands::{Command, SessionCommand};
use crate::document::{LayerKind, LayerSettings, tree};
use crate::editor::{Choice, Edit, Event};
use crate::session::Session;

const ROW: f32 = 23.0;
const ROWS_SHOWN: f32 = 5.5;

pub fn show(ui: &mut Ui, session: &mut Session) {
    ui.horizontal(|ui| {
        widgets::heading(ui, "Layers");
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            let add = [LayerKind::Objects, LayerKind::Tiles].map(Command::AddLayer);
            let add = [Command::Session(SessionCommand::AddImageLayer)].into_iter().chain(add);
            for command in
                [Command::DeleteLayer, Command::LowerLayer, Command::RaiseLayer].into_iter().chain(add)
            {
                widgets::command_button(ui, session, command, 24.0);
            }
        });
    });
    let chosen = session.editor.state().layer;
    let is_new_choice =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), chosen)) != chosen;
    let mut events = Vec::new();
    ScrollArea::vertical().id_salt("layers").max_height(ROW * ROWS_SHOWN).auto_shrink([false, true]).show(
        ui,
        |ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 1.0);
            for (depth, layer) in tree::front_to_back(&session.editor.map().layers) {
                let is_chosen = chosen == Some(layer.id);
                let line = ui.horizontal(|ui| row(ui, layer, depth, is_chosen, &mut events));
                if is_chosen && is_new_choice {
                    line.response.scroll_to_me(None);
                }
            }
        },
    );
    events.into_iter().for_each(|event| session.handle(event));
}

fn row(ui: &mut Ui, layer: &Layer, depth: usize, is_chosen: bool, events: &mut Vec<Event>) {
    let (eye, verb) = if layer.visible { (icons::EYE, "Hide") } else { (icons::EYE_SHUT, "Show") };
    let name = format!("{verb} {}", layer.name);
    if widgets::icon_button(ui, eye, ROW - 1.0, &name, false).on_hover_text(name).clicked() {
        let settings = LayerSettings { visible: !layer.visible, ..LayerSettings::of(layer) };
        events.extend([Event::Edit(Edit::Layer(layer.id, settings)), Event::Settle]);
    }
    let response =
        widgets::plate(ui, vec2(ui.available_width() - ROW - 1.0, ROW - 1.0), &layer.name, is_chosen);
    lock(ui, layer, events);
    if response.clicked() {
        events.push(Event::Choose(Choice::Layer(layer.id)));
        // There is nothing to paint on it, so it was chosen to be looked at.
        let is_picture = matches!(layer.content, Content::Image { .. });
        events.extend(is_picture.then_some(Event::Command(Command::Session(SessionCommand::Look))));
    }
    if response.double_clicked() {
        events.push(Event::Command(Command::Session(SessionCommand::RenameLayer)));
    }
    let icon = match layer.content {
        Content::Tiles(_) => icons::TILES,
        Content::Objects { .. } => icons::OBJECTS,
        Content::Image { .. } => icons::PICTURE,
        Content::Group(_) => icons::GROUP,
    };
    let painter = ui.painter().with_clip_rect(response.rect);
    let left = response.rect.left_center() + vec2(13.0 + 14.0 * depth.min(8) as f32, 0.0);
    icon.paint(
        &painter,
        Rect::from_center_size(left, Vec2::splat(12.0)),
        if is_chosen { theme::ACCENT } else { theme::FAINT },
    );
    let colour = if layer.visible { theme::TEXT } else { theme::FAINT };
    painter.text(
        left + vec2(14.0, 0.0),
        Align2::LEFT_CENTER,
        composed(&layer.name),
        FontId::proportional(13.5),
        colour,
    );
}

fn lock(ui: &mut Ui, layer: &Layer, events: &mut Vec<Event>) {
    let (icon, verb, colour) = match layer.locked {
        true => (icons::LOCK, "Unlock", theme::TEXT),
        false => (icons::LOCK_OPEN, "Lock", theme::FAINT.gamma_multiply(0.5)),
    };
    let name = format!("{verb} {}", layer.name);
    let button = widgets::plate(ui, Vec2::splat(ROW - 1.0), &name, false);
    icon.paint(ui.painter(), Rect::from_center_size(button.rect.center(), Vec2::splat(12.0)), colour);
    if button.on_hover_text(name).clicked() {
        let settings = LayerSettings { locked: !layer.locked, ..LayerSettings::of(layer) };
        events.extend([Event::Edit(Edit::Layer(layer.id, settings)), Event::Settle]);
    }
}
