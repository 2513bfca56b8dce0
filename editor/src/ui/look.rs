//! The page for how a level looks and sounds: its theme, sky and music, and the chosen layer.

use egui::{Slider, Ui, vec2};
use rungs_game::audio::{MUSIC, is_music_named};
use rungs_game::draw::background;
use rungs_game::platform::fonts::composed;
use rungs_shared::map::{Content, Value};
use rungs_shared::understand::{property, same_name};

use super::inspector::section;
use super::{fields, icons, theme_cards, widgets};
use crate::commands::Command;
use crate::document::LayerSettings;
use crate::editor::{Edit, Event};
use crate::session::{Dialog, Purpose, Session, file_name};
use crate::tools::objects::set_property;

const ROW: f32 = 22.0;

pub fn page(ui: &mut Ui, session: &mut Session) {
    // An image layer is chosen only for these fields, so they come first.
    let chosen = session.editor.state().layer.and_then(|id| session.editor.map().layer(id));
    let is_picture = chosen.is_some_and(|layer| matches!(layer.content, Content::Image { .. }));
    if is_picture {
        layer(ui, session);
    }
    section(ui, "Theme");
    let (themes, current) = (session.themes(), session.theme());
    if let Some(Some(theme)) = theme_cards::show(ui, session, themes.iter().map(Some), current.as_ref()) {
        session.change_theme(theme);
    }
    ui.horizontal(|ui| {
        sky(ui, session);
        widgets::text_button(ui, session, Command::Scatter);
    });
    section(ui, "Music");
    music(ui, session);
    if !is_picture {
        layer(ui, session);
    }
}

fn sky(ui: &mut Ui, session: &mut Session) {
    let [red, green, blue, _]: [u8; 4] = background(session.editor.map()).into();
    let mut colour = session.editor.map().background.map_or([red, green, blue], |[r, g, b, _]| [r, g, b]);
    let label = ui.label(widgets::faint("sky"));
    if ui.color_edit_button_srgb(&mut colour).labelled_by(label.id).changed() {
        let [red, green, blue] = colour;
        session.handle(Event::Edit(Edit::Sky(Some([red, green, blue, u8::MAX]))));
    }
}

/// A click on a name gives the map that piece, and the button beside it plays it.
fn music(ui: &mut Ui, session: &mut Session) {
    let own = match property(&session.editor.map().properties, "music") {
        Some(Value::Text(name) | Value::File(name)) => Some(name.clone()),
        _ => None,
    };
    let is_own = |name: &str| {
        let file = std::path::Path::new(MUSIC).join(format!("{name}.ogg"));
        own.as_ref().is_some_and(|own| is_music_named(&file, own))
    };
    let (pieces, mut clicked) = (session.music(), None);
    let width = (ui.available_width() / 2.0).floor() - ROW - 5.0;
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
        let button = |ui: &mut Ui, name: &str, is_on: bool| {
            ui.add_sized([width, ROW], egui::Button::new(composed(name)).truncate().selected(is_on)).clicked()
        };
        for name in pieces.iter() {
            let is_heard = session.look.listening.as_ref() == Some(name);
            let (icon, verb) = if is_heard { (icons::STOP, "Stop") } else { (icons::PLAY, "Hear") };
            let label = format!("{verb} {name}");
            if widgets::icon_button(ui, icon, ROW, &label, is_heard).on_hover_text(label).clicked() {
                session.look.listening = (!is_heard).then(|| name.clone());
            }
            clicked = button(ui, name, is_own(name)).then_some(Some(name)).or(clicked);
        }
        ui.allocate_space(vec2(ROW, ROW));
        clicked = button(ui, "not set", own.is_none()).then_some(None).or(clicked);
    });
    if let Some(own) = own.as_ref().filter(|_| !pieces.iter().any(|name| is_own(name))) {
        ui.label(widgets::faint(format!("The map asks for “{own}”, which is not in {MUSIC}.")));
    }
    let Some(name) = clicked else { return };
    let mut properties = session.editor.map().properties.clone();
    match name {
        Some(name) => set_property(&mut properties, "music", Value::Text(name.clone())),
        None => properties.retain(|name, _| !same_name(name, "music")),
    }
    session.look.listening = session.look.listening.take().and(name.cloned());
    session.edit(Edit::Properties(properties));
}

fn layer(ui: &mut Ui, session: &mut Session) {
    let Some(layer) = session.editor.state().layer.and_then(|id| session.editor.map().layer(id)) else {
        return;
    };
    let (id, before, mut asks_for_file) = (layer.id, LayerSettings::of(layer), false);
    let mut settings = before.clone();
    section(ui, &format!("The layer {}", composed(&layer.name).chars().take(20).collect::<String>()));
    let rows = |ui: &mut Ui| {
        if matches!(layer.content, Content::Image { .. }) {
            let name = settings.image.as_ref().map_or("Choose…".to_owned(), |image| file_name(&image.path));
            let button = egui::Button::new(composed(&name)).truncate();
            asks_for_file =
                fields::row(ui, "picture", |ui| ui.add(button).on_hover_text("Choose another").clicked()).1;
            fields::row(ui, "repeat", |ui| {
                ui.checkbox(&mut settings.repeat[0], "across");
                ui.checkbox(&mut settings.repeat[1], "down");
            });
        }
        let mut percent = (settings.opacity * 100.0).round();
        let slider = Slider::new(&mut percent, 0.0..=100.0).integer().suffix("%");
        let (label, field) = fields::row(ui, "opacity", |ui| ui.add(slider));
        if field.labelled_by(label.id).changed() {
            settings.opacity = percent / 100.0;
        }
        let pairs = [
            (
                "parallax",
                &mut settings.parallax,
                100.0,
                "Across and down: 1 moves with the level, and 0 stands still",
            ),
            ("offset", &mut settings.offset, 1e7, "Across and down, in pixels"),
        ];
        for (name, pair, most, help) in pairs {
            let numbers =
                |ui: &mut Ui| pair.each_mut().map(|number| fields::number(ui, number, -most..=most));
            let (label, numbers) = fields::row(ui, name, numbers);
            let label = label.on_hover_text(help).id;
            numbers.into_iter().for_each(|field| _ = field.labelled_by(label));
        }
    };
    ui.push_id(id, |ui| fields::grid(ui, "layer", rows));
    ui.push_id(("properties", id), |ui| fields::other_properties(ui, &mut settings.properties, |_| false));
    if settings != before {
        session.handle(Event::Edit(Edit::Layer(id, settings)));
    }
    if asks_for_file {
        session.dialog = Some(Dialog::ChooseFile(Purpose::Picture(Some(id))));
    }
}
