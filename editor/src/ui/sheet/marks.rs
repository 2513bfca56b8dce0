//! What is drawn over the tiles of the tileset's page: what they are, and what a click would make them.

use std::time::Duration;

use egui::{Align2, Color32, Painter, Rect, Stroke, Ui, Vec2, vec2};
use rungs_shared::understand::tile_roles;

use super::tool::SheetTool;
use crate::cell::{Block, Cell};
use crate::sheet::{SheetEdit, Template};
use crate::ui::icons::Icon;
use crate::ui::tile_grid::{TileGrid, polygon};
use crate::ui::{Pictures, theme, widgets};

/// The colours of the terrain sets, which take turns.
const TERRAINS: [Color32; 4] = [theme::GOOD, theme::VIOLET, theme::SKY, theme::PINK];
/// The places of a tile's sides and corners in a grid of nine, clockwise from the top.
const NINTHS: [[usize; 2]; 8] = [[1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2], [0, 1], [0, 0]];

pub fn terrain_colour(set: usize) -> Color32 {
    TERRAINS[set % TERRAINS.len()]
}

/// The tiles, and over them what the tool works on.
pub fn paint(ui: &Ui, grid: &TileGrid, pictures: &Pictures, tool: SheetTool) {
    let (tileset, painter) = (grid.tileset, ui.painter());
    grid.paint(ui, pictures, |id| if tool == SheetTool::Animate { frame_now(ui, grid, id) } else { id });
    for (_, place) in grid.in_view(ui) {
        painter.rect_stroke(place, 0.0, Stroke::new(0.5, theme::WELL), egui::StrokeKind::Inside);
    }
    if matches!(tool, SheetTool::Mark(_) | SheetTool::Shape(_)) {
        grid.paint_roles(ui, 0.35);
    }
    for (id, place) in grid.in_view(ui) {
        match tool {
            SheetTool::Mark(_) | SheetTool::Shape(_) if place.width() >= 32.0 => {
                for (index, row) in tile_roles(tileset, id).rows().enumerate() {
                    let badge = Rect::from_min_size(
                        place.min + vec2(2.0 + 15.0 * index as f32, 2.0),
                        Vec2::splat(14.0),
                    );
                    painter.rect_filled(badge, 3.0, theme::WELL.gamma_multiply(0.85));
                    Icon::of_roles(row.role).paint(painter, badge.shrink(1.0), theme::rgb(row.tint));
                }
            }
            SheetTool::Terrain(_) => {
                for (index, set) in tileset.terrains.iter().enumerate() {
                    if let Some(&sides) = set.tiles.get(&id) {
                        joins(
                            painter,
                            place,
                            sides,
                            set.by_corners,
                            terrain_colour(index).gamma_multiply(0.4),
                        );
                    }
                }
            }
            SheetTool::Animate => {
                if let count @ 1.. = tileset.tiles.get(&id).map_or(0, |tile| tile.animation.len()) {
                    widgets::tag(
                        painter,
                        place.min + vec2(2.0, 2.0),
                        Align2::LEFT_TOP,
                        &count.to_string(),
                        theme::YELLOW,
                    );
                }
            }
            _ => {}
        }
    }
}

/// The frame that a tile shows by now. It asks for the screen to be drawn again when the next is due.
fn frame_now(ui: &Ui, grid: &TileGrid, id: u32) -> u32 {
    let frames = grid.tileset.tiles.get(&id).map_or(&[][..], |tile| &tile.animation);
    let length: u64 = frames.iter().map(|&(_, time)| u64::from(time)).sum();
    let Some(mut left) = ((ui.input(|input| input.time) * 1e3) as u64).checked_rem(length) else { return id };
    for &(frame, time) in frames {
        if left < time.into() {
            ui.ctx().request_repaint_after(Duration::from_millis(u64::from(time) - left));
            return frame;
        }
        left -= u64::from(time);
    }
    id
}

pub fn preview(ui: &Ui, grid: &TileGrid, edit: &SheetEdit) {
    match *edit {
        SheetEdit::Mark(area, role) => grid.frame(ui, area, theme::tint(role).unwrap_or(theme::WHITE)),
        SheetEdit::Animate(area, _) => grid.frame(ui, area, theme::YELLOW),
        SheetEdit::Shape(area, shape) => {
            for place in area.cells().map(|cell| grid.on_screen(cell.area())) {
                polygon(ui.painter(), place, shape.corners.iter().copied(), theme::ACCENT, 0.4);
            }
        }
        SheetEdit::Terrain(corner, laid) => {
            let area = laid.area_at(corner);
            let colour = if grid.table.area.has(area.last()) { theme::ACCENT } else { theme::BAD };
            template(ui.painter(), grid.on_screen(area), laid, colour.gamma_multiply(0.5));
            grid.frame(ui, area, colour);
        }
        _ => {}
    }
}

/// Draws a template to fill `place`.
pub fn template(painter: &Painter, place: Rect, template: &Template, colour: Color32) {
    let tile = place.size() / template.area_at(Cell::default()).rect().size();
    for (cell, sides) in template.tiles(Cell::default()) {
        let own = Rect::from_min_size(place.min + cell.area().rect().min.to_vec2() * tile, tile);
        joins(painter, own, sides, template.has_corners(), colour);
    }
}

/// The ground of a tile: its middle, out to each side and corner at which it goes on.
fn joins(painter: &Painter, place: Rect, sides: [u8; 8], by_corners: bool, colour: Color32) {
    const LINES: [f32; 4] = [0.0, 0.2, 0.8, 1.0];
    let goes_on = |side: usize| match side % 2 == 1 && !by_corners {
        true => sides[side - 1] != 0 && sides[(side + 1) % 8] != 0,
        false => sides[side] != 0,
    };
    let mut mesh = egui::Mesh::default();
    for [x, y] in (0..8).filter(|&side| goes_on(side)).map(|side| NINTHS[side]).chain([[1; 2]]) {
        let corner = |step: usize| place.lerp_inside(vec2(LINES[x + step], LINES[y + step]));
        mesh.add_colored_rect(Rect::from_min_max(corner(0), corner(1)), colour);
    }
    painter.add(mesh);
}
