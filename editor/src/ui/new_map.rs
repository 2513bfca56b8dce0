//! The form of the New map dialog.

use egui::{DragValue, Ui};

use super::widgets::faint;
use super::{fields, theme_cards};
use crate::session::Session;
use crate::store::{LARGEST_TILE, NewMap, ThemeChoice};

const USUAL_TILES: [u32; 6] = [8, 16, 24, 32, 48, 64];

/// `size` shows the row for the columns and rows.
pub fn form(ui: &mut Ui, session: &Session, new: &mut NewMap, size: impl FnOnce(&mut Ui, &mut [u32; 2])) {
    let chosen = if let ThemeChoice::Theme(theme) = &new.theme { Some(theme.clone()) } else { None };
    let (themes, can_scale) = (session.known_themes(), chosen.as_ref().is_none_or(|theme| theme.scales));
    let offered = themes.iter().map(Some).chain([None]);
    let cards = |ui: &mut Ui| theme_cards::show(ui, session, offered, chosen.as_ref());
    let scroll = egui::ScrollArea::vertical().max_height(300.0).min_scrolled_height(260.0);
    if let Some(theme) = scroll.show(ui, cards).inner {
        new.tile = new.tile.filter(|_| theme.is_none_or(|theme| theme.scales));
        new.theme = theme.cloned().map_or(ThemeChoice::None, ThemeChoice::Theme);
    }
    fields::grid(ui, "new", |ui| {
        size(ui, &mut new.size);
        let mut side = new.tile_side();
        fields::row(ui, "Tile in pixels", |ui| {
            if !can_scale {
                ui.disable();
            }
            ui.add(
                DragValue::new(&mut side).range(4..=LARGEST_TILE).clamp_existing_to_range(false).speed(0.2),
            );
            USUAL_TILES
                .into_iter()
                .for_each(|usual| _ = ui.selectable_value(&mut side, usual, usual.to_string()));
        });
        if side != new.tile_side() {
            new.tile = Some(side);
        }
    });
    ui.label(faint(match chosen {
        Some(_) => "It starts as a small level. The Look page changes the theme at any time.",
        None => "It starts empty, for a tileset of your own.",
    }));
}
