//! The fields of the selected object, and of the map.

use egui::{Align, ComboBox, Layout, Response, RichText, Ui};
use rungs_shared::level::{CLASSES, Class, Setting};
use rungs_shared::map::{Map, Object, Properties, Shape, Value};
use rungs_shared::tuning::{KNOBS, Knob, Range};
use rungs_shared::understand::{is_true, object_class, property, same_name};

use super::widgets::{self, faint};
use super::{fields, theme};
use crate::commands::{Command, SessionCommand};
use crate::editor::{Edit, Event};
use crate::session::Session;
use crate::tools::objects::{self, Placeable, set_property};

/// The least speed or size that a field allows: the game refuses 0.
const LEAST: f64 = 0.01;
/// A path with more points than this is edited on the map only.
const MOST_LISTED_POINTS: usize = 40;

pub fn objects(ui: &mut Ui, session: &mut Session) {
    ui.separator();
    let count = session.editor.state().objects.len();
    if count == 0 {
        ui.label(faint("Choose a class above and click the map to place it. Press S to select an object and edit it here."));
        return;
    }
    let before = session.editor.only_object().map(|placed| placed.object.clone());
    ui.horizontal(|ui| {
        let kind = before.as_ref().and_then(|object| Placeable::of(session.editor.map(), object));
        let title =
            before.as_ref().map(|object| format!("{} {}", kind.map_or("object", Placeable::name), object.id));
        ui.label(
            RichText::new(title.unwrap_or_else(|| format!("{count} objects"))).size(15.0).color(theme::WHITE),
        );
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            [Command::Delete, Command::Duplicate]
                .map(|command| widgets::command_button(ui, session, command, 24.0))
        });
    });
    if let Some(before) = before.filter(|object| session.editor.state().objects.contains(&object.id)) {
        let (mut object, takes_focus) = (before.clone(), std::mem::take(&mut session.inspecting));
        ui.push_id(object.id, |ui| object_fields(ui, session.editor.map(), &mut object, takes_focus));
        if object != before {
            session.handle(Event::Edit(Edit::Object(object)));
        }
    }
    if session.editor.can(Command::Link) {
        widgets::text_button(ui, session, Command::Link);
    }
}

fn object_fields(ui: &mut Ui, map: &Map, object: &mut Object, takes_focus: bool) {
    let kind = Placeable::of(map, object);
    let own = kind.map_or(&[][..], Placeable::properties);
    let [across, down] = objects::tile_size(map);
    let mut first = None;
    fields::grid(ui, "object", |ui| {
        for about in own {
            let (label, field) = fields::row(ui, about.name, |ui| {
                setting(ui, map, &mut object.properties, about.name, about.setting)
            });
            first.get_or_insert(field.labelled_by(label.on_hover_text(about.help).id));
        }
        fields::row(ui, "position", |ui| {
            first.get_or_insert(fields::tiles(ui, &mut object.x, across, -1e7));
            fields::tiles(ui, &mut object.y, down, -1e7);
        });
        if objects::points(object).is_none() && object.shape != Shape::Point {
            fields::row(ui, "size", |ui| {
                fields::tiles(ui, &mut object.width, across, LEAST);
                fields::tiles(ui, &mut object.height, down, LEAST);
            });
        }
        fields::row(ui, "name", |ui| fields::text(ui, &mut object.name, 0.0));
        fields::row(ui, "class", |ui| {
            ComboBox::from_id_salt("class").selected_text(&object.class).truncate().show_ui(ui, |ui| {
                CLASSES.iter().for_each(|about| {
                    _ = ui.selectable_value(&mut object.class, about.name.to_owned(), about.name)
                });
            });
        });
        path_fields(ui, object, [across, down]);
    });
    if let Some(first) = first.filter(|_| takes_focus) {
        fields::focus_and_select(ui, &first);
        first.scroll_to_me(None);
    }
    fields::other_properties(ui, &mut object.properties, |name| {
        own.iter().any(|about| same_name(about.name, name))
    });
}

/// The field of a class's property. It shows the default until it is edited.
fn setting(ui: &mut Ui, map: &Map, properties: &mut Properties, name: &str, setting: Setting) -> Response {
    defaulted(properties, name, setting.value(), |value| match (setting, value) {
        (Setting::Gate, Value::Object(id)) => gate_chooser(ui, map, id),
        (Setting::Number(_), Value::Float(number)) => fields::number(ui, number, LEAST..=1000.0),
        (Setting::Text, Value::Text(text)) => fields::lines(ui, text, 0.0),
        (_, other) => fields::value(ui, other),
    })
}

fn defaulted(
    properties: &mut Properties,
    name: &str,
    default: Value,
    field: impl FnOnce(&mut Value) -> Response,
) -> Response {
    let before = property(properties, name).cloned().unwrap_or(default);
    let mut value = before.clone();
    let response = field(&mut value);
    if value != before && response.changed() {
        set_property(properties, name, value);
    }
    response
}

fn gate_chooser(ui: &mut Ui, map: &Map, chosen: &mut u32) -> Response {
    let (before, title) =
        (*chosen, |id: u32| if id == 0 { "nothing".to_owned() } else { format!("gate {id}") });
    let list = |ui: &mut Ui| {
        let gates = map.objects().filter(|object| object_class(map, object) == Some(Class::Gate));
        [0].into_iter()
            .chain(gates.map(|gate| gate.id))
            .for_each(|id| _ = ui.selectable_value(chosen, id, title(id)));
    };
    let mut response = ComboBox::from_id_salt("gate").selected_text(title(before)).show_ui(ui, list).response;
    if *chosen != before {
        response.mark_changed();
    }
    response
}

fn path_fields(ui: &mut Ui, object: &mut Object, tile: [f64; 2]) {
    let (fewest, mut is_loop) = (objects::fewest_points(object), matches!(object.shape, Shape::Polygon(_)));
    let Some(points) = objects::points_mut(object).filter(|points| points.len() <= MOST_LISTED_POINTS) else {
        return;
    };
    let (count, mut number) = (points.len(), 0);
    points.retain_mut(|point| {
        number += 1;
        let point_row = |ui: &mut Ui| {
            (0..2).for_each(|axis| _ = fields::tiles(ui, &mut point[axis], tile[axis], -1e7));
            count > fewest && fields::remove_button(ui, &format!("Remove point {number}"))
        };
        !fields::row(ui, &format!("point {number}"), point_row).1
    });
    fields::row(ui, "", |ui| {
        if ui.button("Add a point").clicked() {
            points.push(points.last().map_or([0.0; 2], |&[x, y]| [x, y - 2.0 * tile[1]]));
        }
        ui.add_enabled(points.len() > 2, egui::Checkbox::new(&mut is_loop, "loop"));
    });
    let points = std::mem::take(points);
    object.shape = if is_loop { Shape::Polygon(points) } else { Shape::Polyline(points) };
}

pub fn map(ui: &mut Ui, session: &mut Session) {
    let takes_focus = std::mem::take(&mut session.inspecting);
    let mut properties = session.editor.map().properties.clone();
    fields::grid(ui, "map", |ui| {
        let title = |ui: &mut Ui| {
            defaulted(&mut properties, "title", Value::Text(String::new()), |title| fields::value(ui, title))
        };
        let (label, field) = fields::row(ui, "title", title);
        if takes_focus {
            fields::focus_and_select(ui, &field);
        }
        field.labelled_by(label.id);
        super::needs::row(ui, session.live.level(), &mut properties);
    });
    widgets::text_button(ui, session, Command::Session(SessionCommand::Resize));
    let of_game = &session.editor.map().inherited.properties;
    let (abilities, tuning): (Vec<_>, _) =
        KNOBS.iter().partition(|knob| matches!(knob.range, Range::Whole(_) | Range::Switch));
    for (title, knobs) in [("Abilities", abilities), ("Tuning, in tiles and seconds", tuning)] {
        section(ui, title);
        fields::grid(ui, title, |ui| {
            knobs.into_iter().for_each(|about| knob(ui, &mut properties, of_game, about))
        });
    }
    section(ui, "Other properties of the map");
    let has_field = |name: &str| {
        KNOBS.iter().map(|knob| knob.name).chain(["title", "music", "needs"]).any(|own| same_name(own, name))
    };
    fields::other_properties(ui, &mut properties, has_field);
    if properties != session.editor.map().properties {
        session.handle(Event::Edit(Edit::Properties(properties)));
    }
}

pub(super) fn section(ui: &mut Ui, title: &str) {
    ui.add_space(8.0);
    widgets::heading(ui, title);
}

pub fn knob(ui: &mut Ui, properties: &mut Properties, of_game: &Properties, about: &Knob) {
    let usual = of_game.get(about.name).cloned().unwrap_or_else(|| about.value());
    let usual_number = rungs_shared::understand::as_number(&usual).unwrap_or(about.default);
    let (label, field) = fields::row(ui, about.name, |ui| {
        let field = defaulted(properties, about.name, usual, |value| match (about.range, value) {
            (Range::Positive(most), Value::Float(number)) => fields::number(ui, number, LEAST..=most),
            (Range::UpTo(most), Value::Float(number)) => fields::number(ui, number, 0.0..=most),
            (Range::Whole(most), Value::Int(number)) => ui.add(fields::whole(number, most)),
            (Range::Whole(most), Value::Float(number)) => ui.add(fields::whole(number, most)),
            (Range::Switch, value) => {
                let mut is_on = is_true(value);
                let field = ui.checkbox(&mut is_on, "");
                field.widget_info(|| {
                    egui::WidgetInfo::selected(egui::WidgetType::Checkbox, true, is_on, about.name)
                });
                *value = Value::Bool(is_on);
                field
            }
            (_, other) => fields::value(ui, other),
        });
        if about.range != Range::Switch
            && property(properties, about.name).is_some()
            && fields::remove_button(ui, &format!("Back to {usual_number}"))
        {
            properties.retain(|name, _| !same_name(name, about.name));
        }
        field
    });
    field.labelled_by(label.on_hover_text(about.help).id);
}
