//! The map property `needs`: what every route ought to use.

use std::sync::Arc;

use egui::Ui;
use rungs_shared::Level;
use rungs_shared::level::Feature;
use rungs_shared::map::{Properties, Value};
use rungs_shared::understand::{property, same_name};

use super::fields;
use crate::tools::objects::set_property;

const NAME: &str = "needs";
const HELP: &str = "What every route ought to use. The check reports a route that wins without it.";

/// A row of a [`fields::grid`]. It offers what the level has, and whatever is named already.
pub fn row(ui: &mut Ui, level: Option<&Arc<Level>>, properties: &mut Properties) {
    let text =
        if let Some(Value::Text(text)) = property(properties, NAME) { text.clone() } else { String::new() };
    let before = Vec::from_iter(text.split([',', ';', '\n']).map(str::trim).filter(|name| !name.is_empty()));
    let mut names = before.clone();
    let list = |ui: &mut Ui| {
        let mut offered = before.clone();
        for feature in level.into_iter().flat_map(|level| Feature::all().filter(|it| it.is_in(level))) {
            let is_offered = |name: &&str| name.parse().is_ok_and(|other| feature.is_like(other));
            if !offered.iter().any(is_offered) {
                offered.push(feature.name());
            }
        }
        offered.sort_by_key(|name| name.to_lowercase());
        for name in offered {
            let mut is_needed = names.contains(&name);
            if ui.checkbox(&mut is_needed, name).changed() {
                names.retain(|other| *other != name);
                names.extend(is_needed.then_some(name));
            }
        }
    };
    let shown = if before.is_empty() { "nothing".to_owned() } else { before.join(", ") };
    let chooser = |ui: &mut Ui| {
        let chooser = egui::ComboBox::from_id_salt(NAME).selected_text(shown).truncate();
        chooser.width(ui.available_width() - 8.0).height(400.0).show_ui(ui, list).response
    };
    let (label, field) = fields::row(ui, NAME, chooser);
    field.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::ComboBox, true, NAME));
    label.on_hover_text(HELP);
    if names.is_empty() && !before.is_empty() {
        properties.retain(|name, _| !same_name(name, NAME));
    } else if names != before {
        set_property(properties, NAME, Value::Text(names.join(", ")));
    }
}
