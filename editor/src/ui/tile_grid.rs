//! A tileset on the screen, with what is known about its tiles. The palette and the tileset's page both show it.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Response, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};
use rungs_shared::map::{self, Area, Map, Tileset};
use rungs_shared::understand::tile_roles;

use super::icons::Icon;
use super::{Pictures, theme, widgets};
use crate::cell::{Block, Cell};
use crate::commands::Command;
use crate::sheet::TileTable;

/// The widths at which a tile can be shown, in points.
const WIDTHS: [f32; 8] = [8.0, 16.0, 24.0, 32.0, 48.0, 64.0, 96.0, 128.0];

/// How large tiles are shown, once the user has said so.
#[derive(Default)]
pub struct TileZoom {
    chosen: Option<f32>,
    /// The width in the last frame.
    shown: f32,
    /// The part of a notch that a smooth wheel has turned so far.
    wheel: f32,
}

impl TileZoom {
    /// From right to left.
    pub fn buttons(&mut self, ui: &mut Ui) {
        for (command, name, steps) in
            [(Command::ZoomIn, "Larger tiles", 1), (Command::ZoomOut, "Smaller tiles", -1)]
        {
            let Some(icon) = Icon::of(command) else { continue };
            let button = widgets::icon_button(ui, icon, 24.0, name, false);
            if button.on_hover_text(format!("{name}. Ctrl and the wheel zoom too")).clicked() {
                self.step(steps);
            }
        }
    }

    fn step(&mut self, steps: i32) {
        let next = match steps.signum() {
            1 => WIDTHS.into_iter().find(|&width| width > self.shown),
            -1 => WIDTHS.into_iter().rfind(|&width| width < self.shown),
            _ => None,
        };
        self.chosen = next.or(self.chosen);
    }

    /// The size of a tile. Until the user zooms, it is the largest whole multiple that is at most `roomy` wide.
    fn cell(&mut self, ui: &Ui, tileset: &Tileset, roomy: f32) -> Vec2 {
        if ui.rect_contains_pointer(ui.clip_rect()) {
            let notches = |event: &egui::Event| match event {
                egui::Event::MouseWheel { delta, modifiers, .. } if modifiers.command => delta.y,
                _ => 0.0,
            };
            self.wheel += ui.input(|input| input.events.iter().map(notches).sum::<f32>());
            self.step(self.wheel.trunc() as i32);
            self.wheel = self.wheel.fract();
        }
        let (density, is_sheet) = (ui.pixels_per_point(), tileset.image.is_some());
        let own = vec2(tileset.tile_width.max(1) as f32, tileset.tile_height.max(1) as f32);
        let whole = (roomy * density / own.x).floor() * own.x / density;
        self.shown =
            self.chosen.unwrap_or(if is_sheet && whole >= roomy * 0.66 { whole } else { roomy.floor() });
        let size = if is_sheet { own * self.shown / own.x } else { Vec2::splat(self.shown) };
        (size * density).round().max(Vec2::splat(1.0)) / density
    }
}

/// A tileset in its place on the screen.
pub struct TileGrid<'a> {
    pub tileset: &'a Tileset,
    pub table: TileTable,
    pub response: Response,
    /// The size of a tile in points.
    cell: Vec2,
}

impl<'a> TileGrid<'a> {
    /// Takes room for it. `roomy` is the width of a tile that suits the panel.
    pub fn new(
        ui: &mut Ui,
        map: &Map,
        tileset: &'a Tileset,
        zoom: &mut TileZoom,
        roomy: f32,
    ) -> TileGrid<'a> {
        let (table, cell) = (TileTable::of(map, tileset), zoom.cell(ui, tileset, roomy));
        let (_, response) =
            ui.allocate_exact_size(table.area.rect().size() * cell, Sense::CLICK | Sense::DRAG);
        response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Other, true, "Tile sheet"));
        TileGrid { tileset, table, response, cell }
    }

    pub fn on_screen(&self, area: Area) -> Rect {
        let corner = self.response.rect.min + area.rect().min.to_vec2() * self.cell;
        Rect::from_min_size(corner, area.rect().size() * self.cell)
    }

    pub fn under(&self, at: Pos2) -> Cell {
        Cell::under(((at - self.response.rect.min) / self.cell).to_pos2()).clamped(self.table.area)
    }

    /// The cells that a drag spans, and whether it has just ended. `anchor` remembers where it began.
    pub fn dragged(&self, ui: &Ui, anchor: &mut Option<Cell>) -> Option<(Area, bool)> {
        let Some(cell) = self.response.interact_pointer_pos().map(|at| self.under(at)) else {
            *anchor = None;
            return None;
        };
        let pressed = ui.input(|input| input.pointer.press_origin()).map_or(cell, |at| self.under(at));
        let area = anchor.get_or_insert(pressed).area_to(cell);
        let has_ended = !self.response.is_pointer_button_down_on();
        anchor.take_if(|_| has_ended);
        Some((area, has_ended))
    }

    /// The tiles that are in view, each with its id and its place.
    pub fn in_view(&self, ui: &Ui) -> impl Iterator<Item = (u32, Rect)> {
        let seen = self.under(ui.clip_rect().min).area_to(self.under(ui.clip_rect().max));
        seen.cells().filter_map(|cell| Some((self.table.id(cell)?, self.on_screen(cell.area()))))
    }

    /// Draws each tile as the one that `shown_as` gives for it.
    pub fn paint(&self, ui: &Ui, pictures: &Pictures, shown_as: impl Fn(u32) -> u32) {
        ui.painter().rect_filled(self.response.rect, 0.0, theme::RAISED);
        for (id, place) in self.in_view(ui) {
            match pictures.tile(map::Gid(self.tileset.first_gid + shown_as(id))) {
                Some(tile) if self.tileset.image.is_some() => {
                    _ = ui.painter().image(tile.texture, place, tile.uv, Color32::WHITE)
                }
                Some(tile) => widgets::picture(ui.painter(), tile, place.shrink(2.0)),
                None => {}
            }
        }
    }

    /// Tints each tile in the colour of its role, within its collision shapes if it has any.
    pub fn paint_roles(&self, ui: &Ui, strength: f32) {
        let mut tints = Mesh::default();
        for (id, place) in self.in_view(ui) {
            let tint = theme::tint(tile_roles(self.tileset, id));
            let shapes = self.tileset.tiles.get(&id).map_or(&[][..], |tile| &tile.shapes);
            let size = self.tileset.tile_size(id).map(|side| f64::from(side.max(1)));
            for shape in shapes {
                let corners =
                    shape.outline(&Map::default()).into_iter().map(|[x, y]| [x / size[0], y / size[1]]);
                polygon(ui.painter(), place, corners, tint.unwrap_or(theme::FAINT), strength);
            }
            if let Some(tint) = tint.filter(|_| shapes.is_empty()) {
                tints.add_colored_rect(place, tint.gamma_multiply(strength));
            }
        }
        ui.painter().add(tints);
    }

    pub fn frame(&self, ui: &Ui, area: Area, colour: Color32) {
        for (width, colour) in [(3.0, theme::WELL), (2.0, colour)] {
            ui.painter().rect_stroke(
                self.on_screen(area),
                1.0,
                Stroke::new(width, colour),
                StrokeKind::Middle,
            );
        }
    }
}

/// Draws corners that are fractions of `place`.
pub fn polygon(
    painter: &Painter,
    place: Rect,
    corners: impl Iterator<Item = [f64; 2]>,
    colour: Color32,
    fill: f32,
) {
    let points = corners.map(|[x, y]| place.shrink(0.75).lerp_inside(vec2(x as f32, y as f32))).collect();
    painter.add(Shape::convex_polygon(points, colour.gamma_multiply(fill), Stroke::new(1.5, colour)));
}
