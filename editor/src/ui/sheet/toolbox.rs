//! The column of tools beside the tileset.

use egui::{Align2, DragValue, FontId, Rect, Ui, Vec2, vec2};
use rungs_shared::level::MATERIALS;
use rungs_shared::map::{Map, Tileset};

use super::marks;
use super::tool::SheetTool;
use crate::cell::{Block, Cell};
use crate::sheet::{SHAPES, SheetEdit, TEMPLATES};
use crate::ui::icons::Icon;
use crate::ui::tile_grid::polygon;
use crate::ui::widgets::{self, faint};
use crate::ui::{fields, theme};

/// How long each frame of a new animation lasts, in milliseconds.
pub struct FrameTime(pub u32);

impl Default for FrameTime {
    fn default() -> FrameTime {
        FrameTime(150)
    }
}

/// Returns the edit that one of its fields or buttons makes.
pub fn show(
    ui: &mut Ui,
    map: &Map,
    tileset: &Tileset,
    tool: &mut SheetTool,
    time: &mut FrameTime,
) -> Option<SheetEdit> {
    let mut edit = None;
    let width = ui.available_width() - 8.0;
    section(ui, "Role", |ui| {
        for row in MATERIALS {
            let rect = choice(ui, tool, SheetTool::Mark(row.role), vec2(width / 3.0, 24.0), row.label);
            let place = Rect::from_center_size(rect.left_center() + vec2(12.0, 0.0), Vec2::splat(14.0));
            Icon::of_roles(row.role).paint(ui.painter(), place, theme::rgb(row.tint));
            caption(ui, rect.left_center() + vec2(24.0, 0.0), Align2::LEFT_CENTER, row.label);
        }
    });
    section(ui, "Shape", |ui| {
        for shape in SHAPES {
            let rect = choice(ui, tool, SheetTool::Shape(shape), vec2(width / 6.0, 36.0), shape.name);
            let tile = Rect::from_center_size(rect.center().round(), Vec2::splat(24.0));
            ui.painter().rect_filled(tile, 0.0, theme::WELL);
            polygon(ui.painter(), tile, shape.corners.iter().copied(), theme::SKY, 0.5);
        }
    });
    section(ui, "Terrain", |ui| {
        for template in TEMPLATES {
            let tiles = template.area_at(Cell::default()).rect().size();
            let is_small = !template.has_corners();
            let size = vec2(width / if is_small { 3.0 } else { 2.0 }, 62.0);
            let rect = choice(ui, tool, SheetTool::Terrain(template), size, template.name);
            let drawn = tiles * (40.0 / tiles.y).floor().min(10.0);
            let place =
                Rect::from_min_size((rect.center_top() + vec2(0.0, 24.0) - drawn / 2.0).round(), drawn);
            marks::template(ui.painter(), place, template, theme::GOOD.gamma_multiply(0.8));
            caption(ui, rect.center_bottom() - vec2(0.0, 2.0), Align2::CENTER_BOTTOM, template.name);
        }
    });
    for (index, set) in tileset.terrains.iter().enumerate() {
        ui.horizontal(|ui| {
            widgets::legend(ui, "", marks::terrain_colour(index));
            let mut name = set.name.clone();
            if fields::text(ui, &mut name, 32.0).changed() {
                edit = Some(SheetEdit::RenameTerrain(index, name));
            }
            if fields::remove_button(ui, &format!("Remove the terrain {}", set.name)) {
                edit = Some(SheetEdit::RemoveTerrain(index));
            }
        });
    }
    section(ui, "Animation", |ui| {
        let rect = choice(ui, tool, SheetTool::Animate, vec2(width / 2.0, 24.0), "Animate a run");
        caption(ui, rect.center(), Align2::CENTER_CENTER, "Animate a run of tiles");
        ui.add_space(8.0);
        ui.add(DragValue::new(&mut time.0).range(10..=10_000).suffix(" ms"));
        ui.label(faint("  a frame"));
    });
    ui.separator();
    let mut fits = tileset.fit_to_grid;
    let is_other_size = [tileset.tile_width, tileset.tile_height] != [map.tile_width, map.tile_height];
    if is_other_size && ui.checkbox(&mut fits, "Draw each tile at the size of a cell").changed() {
        edit = Some(SheetEdit::FitToGrid(fits));
    }
    if ui
        .button("Remove from the map")
        .on_hover_text("Erases its tiles from this map. Its file stays")
        .clicked()
    {
        edit = Some(SheetEdit::Remove);
    }
    edit
}

fn section(ui: &mut Ui, title: &str, choices: impl FnOnce(&mut Ui)) {
    widgets::heading(ui, title);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = Vec2::ZERO;
        choices(ui);
    });
    ui.add_space(2.0);
}

/// A button that takes up a tool, and leaves the keyboard to the tiles. Returns its place.
fn choice(ui: &mut Ui, held: &mut SheetTool, tool: SheetTool, size: Vec2, name: &str) -> Rect {
    let response = widgets::plate(ui, size.floor(), name, *held == tool).on_hover_text(name);
    if response.clicked() {
        *held = tool;
        ui.memory_mut(|memory| memory.stop_text_input());
    }
    response.rect
}

fn caption(ui: &Ui, at: egui::Pos2, anchor: Align2, words: &str) {
    ui.painter().text(at, anchor, words, FontId::proportional(11.5), theme::TEXT);
}
